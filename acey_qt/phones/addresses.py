"""Where phones could reach this computer. Nothing here sends a packet."""

import errno
import re
import socket
from ipaddress import IPv4Address, IPv4Network
from typing import TYPE_CHECKING, NamedTuple

from acey_qt.i18n.translation import quoted, tr
from acey_qt.model.errors import AceyError, SetupError

if TYPE_CHECKING:
    from PySide6.QtNetwork import QNetworkInterface

USUAL_PORT = 8123

# Some routers, hotels and campuses hand these out. So do VPNs, which a guest's phone is not on.
_SHARED_ADDRESSES = IPv4Network("100.64.0.0/10")

# Most virtual adapters claim to be Ethernet, so only their names and hardware addresses tell.
# A plain `br0` or `vEthernet (External)` is not here, because it carries the real network.
_VIRTUAL_NAME = re.compile(
    r"""
      ^(docker|podman|cni|flannel|veth(?!ernet)|lx[cd]br|incusbr|waydroid|br-[0-9a-f]{12})
    | ^(virbr|vboxnet|vmnet|vnic|mpqemubr|bridge1\d\d) | virtualbox | vmware
    | ^vethernet\ \((wsl|default\ switch|docker|nat)
    | ^(u?tun|tap|wg|zt|ham\d|feth|ipsec|cscotun|nordlynx|proton|mullvad)
    | vpn | wireguard | tailscale | zerotier | hamachi | cloudflare
    """,
    re.IGNORECASE | re.VERBOSE,
)
_VIRTUAL_HARDWARE = (
    "02:42:",  # Docker
    "0A:00:27:",  # VirtualBox's host-only adapter, which Windows calls "Ethernet 2"
    "00:50:56:C0:",  # VMware's adapters on the host
    "00:15:5D:",  # Hyper-V and WSL
    "00:FF:",  # the TAP adapter of many VPNs on Windows
)


class Endpoint(NamedTuple):
    address: str = ""  # Without one, the likeliest is taken.
    port: int | None = None  # Without one, the usual port or else any.


class CannotListenError(AceyError):
    pass


def read_endpoint(text: str) -> Endpoint:
    """`ADDRESS:PORT`, or nothing."""
    if not text:
        return Endpoint()
    address, _, port = text.rpartition(":")
    try:
        parsed = IPv4Address(address)
        if not (parsed.is_unspecified or parsed.is_multicast) and int(port) in range(65_536):
            return Endpoint(str(parsed), int(port))
    except ValueError:
        pass
    problem = tr(
        "{text} is not one IPv4 address of this computer and a port from 0 to 65535, "
        "such as 192.168.1.20:8123."
    )
    raise SetupError(problem.format(text=quoted(text)))


def home_addresses() -> list[str]:
    """The likeliest first: Wi-Fi, then wired, and last those of virtual machines and VPNs."""
    try:
        from PySide6.QtNetwork import QNetworkInterface
    except ImportError as error:
        raise CannotListenError(
            tr("The networks cannot be listed: {cause}.").format(cause=error)
        ) from None

    flag, ranks = QNetworkInterface.InterfaceFlag, {}
    for interface in QNetworkInterface.allInterfaces():
        flags = interface.flags()
        if flags & (flag.IsLoopBack | flag.IsPointToPoint) or not flags & flag.IsRunning:
            continue
        virtual = _is_virtual(interface)
        wired = interface.type() != QNetworkInterface.InterfaceType.Wifi
        for entry in interface.addressEntries():
            if is_home_address(text := entry.ip().toString(), virtual=virtual):
                address = IPv4Address(text)
                shared = address in _SHARED_ADDRESSES
                # A computer takes the first address of a network that it has made itself.
                own_network = text.endswith(".1")
                ranks[text] = (virtual, wired, shared, entry.isPermanent(), own_network, address)
    return sorted(ranks, key=lambda text: ranks[text])


def _is_virtual(interface: "QNetworkInterface") -> bool:
    kinds = interface.InterfaceType
    return (
        interface.type() not in (kinds.Wifi, kinds.Ethernet)
        or bool(_VIRTUAL_NAME.search(interface.humanReadableName()))
        or interface.hardwareAddress().startswith(_VIRTUAL_HARDWARE)
    )


def is_home_address(text: str, *, virtual: bool = False) -> bool:
    try:
        address = IPv4Address(text)
    except ValueError:
        return False
    if address in _SHARED_ADDRESSES:
        return not virtual
    return address.is_private and not (address.is_loopback or address.is_link_local)


def bind(place: Endpoint) -> socket.socket:
    """On the caller's thread, so that the port and any fault are known at once."""
    address = place.address or next(iter(home_addresses()), "")
    if not address:
        raise CannotListenError(tr("This computer is on no home network. Join the Wi-Fi first."))
    try:
        return socket.create_server((address, USUAL_PORT if place.port is None else place.port))
    except OSError as error:
        if place.port is None:
            return bind(Endpoint(address, 0))
        words = (
            tr("Port {port} is busy: another program is using it.")
            if error.errno == errno.EADDRINUSE
            else tr("Acey cannot listen at {address}:{port}: {cause}.")
        )
        # `os.strerror` has no words for Windows' socket errors. Python adds the address to these.
        cause = str(error.strerror).partition(" (while")[0].rstrip(".")
        raise CannotListenError(
            words.format(address=address, port=place.port, cause=cause)
        ) from None
