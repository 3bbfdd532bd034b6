"""The addresses at which phones could reach this computer. Nothing here sends a packet."""

import errno
import os
import re
import socket
from contextlib import suppress
from ipaddress import IPv4Address, IPv4Network
from typing import TYPE_CHECKING, NamedTuple

from acey_qt.i18n.translation import quoted, tr
from acey_qt.model.errors import AceyError, SetupError

if TYPE_CHECKING:
    from PySide6.QtNetwork import QNetworkInterface

USUAL_PORT = 8123

# Some routers, hotels and campuses use this range. So do VPNs, which a guest's phone is not on.
_SHARED_ADDRESSES = IPv4Network("100.64.0.0/10")

# Most virtual adapters claim to be Ethernet, so they are known by name or hardware address.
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
    """The address and port at which the server is to listen."""

    address: str = ""  # If it is empty, the first of `home_addresses` is used.
    port: int | None = None  # If it is None, the usual port is used, or any free one.


class CannotListenError(AceyError):
    """The server for phones cannot start. The message says why."""


def read_endpoint(text: str) -> Endpoint:
    """Parse `ADDRESS:PORT`. An empty text leaves both to be chosen automatically."""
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
    """Return this computer's private addresses: Wi-Fi first, then wired, then virtual ones."""
    try:
        from PySide6.QtNetwork import QNetworkInterface
    except ImportError as error:
        raise CannotListenError(
            tr("The networks cannot be listed: {cause}.").format(cause=error)
        ) from None

    flag = QNetworkInterface.InterfaceFlag
    ranks = {}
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
                # False sorts first. `isPermanent` puts a fixed address after one from DHCP.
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


def bind(endpoint: Endpoint) -> socket.socket:
    """Return a listening socket. The caller learns its port, or any fault, at once."""
    address = endpoint.address or next(iter(home_addresses()), "")
    if not address:
        raise CannotListenError(tr("This computer is on no home network. Join the Wi-Fi first."))
    # `socket.create_server` would add an English remark of its own to the system's error text.
    listener = socket.socket()
    try:
        if os.name == "posix":  # The port is then free again as soon as Acey has closed.
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind((address, USUAL_PORT if endpoint.port is None else endpoint.port))
        listener.listen()
    except OSError as error:
        listener.close()
        if endpoint.port is None:
            return bind(Endpoint(address, 0))
        message = (
            tr("Port {port} is busy: another program is using it.")
            if error.errno == errno.EADDRINUSE
            else tr("Acey cannot listen at {address}:{port}: {cause}.")
        )
        cause = str(error.strerror).rstrip(".")  # Windows ends some of its texts with a full stop.
        raise CannotListenError(
            message.format(address=address, port=endpoint.port, cause=cause)
        ) from None
    return listener


def bind_again(wanted: Endpoint, before: Endpoint | None) -> socket.socket:
    """Return a listening socket as near to `before` as `wanted` and the network allow."""
    if before and not wanted.port:
        address = wanted.address or before.address
        for endpoint in (Endpoint(address, before.port), Endpoint(address, 0)):
            with suppress(CannotListenError):
                return bind(endpoint)
    return bind(wanted)


def moved_text(before: Endpoint | None, now: Endpoint) -> str:
    """Say what guests must do because the link has changed, if it has."""
    if not before or before == now:
        return ""
    if before.address == now.address:
        text = tr(
            "Acey is no longer at port {port}. Guests get their seats back by scanning this code."
        )
    else:
        text = tr(
            "Acey is no longer at {address}. Guests must scan this code and ask for their seats."
        )
    return text.format(address=before.address, port=before.port)
