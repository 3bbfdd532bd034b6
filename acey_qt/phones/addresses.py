"""Where phones could reach this computer. Nothing here sends a packet."""

import errno
import socket
from ipaddress import IPv4Address
from typing import NamedTuple

from acey_qt.language import quoted, tr
from acey_qt.model.errors import AceyError, SetupError

USUAL_PORT = 8123


class Place(NamedTuple):
    address: str = ""  # Without one, the likeliest is taken.
    port: int | None = None  # Without one, the usual port or else any.


class CannotListenError(AceyError):
    pass


def read_place(text: str) -> Place:
    """`ADDRESS:PORT`, or nothing."""
    if not text:
        return Place()
    address, _, port = text.rpartition(":")
    try:
        parsed = IPv4Address(address)
        if not (parsed.is_unspecified or parsed.is_multicast) and int(port) in range(65_536):
            return Place(str(parsed), int(port))
    except ValueError:
        pass
    problem = tr(
        "{text} is not one IPv4 address of this computer and a port from 0 to 65535, "
        "such as 192.168.1.20:8123."
    )
    raise SetupError(problem.format(text=quoted(text)))


def home_addresses() -> list[str]:
    """The likeliest first: Wi-Fi, and then leased ones. Bridges also claim to be Ethernet."""
    try:
        from PySide6.QtNetwork import QNetworkInterface
    except ImportError as error:
        raise CannotListenError(
            tr("The networks cannot be listed: {cause}.").format(cause=error)
        ) from None

    flag, found = QNetworkInterface.InterfaceFlag, []
    for interface in QNetworkInterface.allInterfaces():
        flags = interface.flags()
        if flags & (flag.IsLoopBack | flag.IsPointToPoint) or not flags & flag.IsRunning:
            continue
        wired = interface.type() != QNetworkInterface.InterfaceType.Wifi
        for entry in interface.addressEntries():
            if is_home_address(address := entry.ip().toString()):
                found.append((wired, entry.isPermanent(), address))
    return [address for *_, address in sorted(found)]


def is_home_address(text: str) -> bool:
    try:
        address = IPv4Address(text)
    except ValueError:
        return False
    return address.is_private and not (address.is_loopback or address.is_link_local)


def bind(place: Place) -> socket.socket:
    """On the caller's thread, so that the port and any fault are known at once."""
    address = place.address or next(iter(home_addresses()), "")
    if not address:
        raise CannotListenError(tr("This computer is on no home network. Join the Wi-Fi first."))
    try:
        return socket.create_server((address, USUAL_PORT if place.port is None else place.port))
    except OSError as error:
        if place.port is None:
            return bind(Place(address, 0))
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
