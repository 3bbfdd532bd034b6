"""Tests of which address goes into the QR code, with made-up network interfaces."""

from itertools import permutations
from types import SimpleNamespace

import pytest
from PySide6.QtNetwork import QHostAddress, QNetworkInterface

from acey_qt.phones.addresses import home_addresses

Type, Flag = QNetworkInterface.InterfaceType, QNetworkInterface.InterfaceFlag


def interface(
    name, address, kind=Type.Ethernet, hardware="3C:7C:3F:01:02:03", leased=False, flags=None
):
    entry = SimpleNamespace(ip=lambda: QHostAddress(address), isPermanent=lambda: not leased)
    return SimpleNamespace(
        InterfaceType=Type,
        humanReadableName=lambda: name,
        type=lambda: kind,
        hardwareAddress=lambda: hardware,
        flags=lambda: Flag.IsUp | Flag.IsRunning if flags is None else flags,
        addressEntries=lambda: [entry],
    )


@pytest.fixture
def offered(monkeypatch):
    def addresses(*interfaces):
        """Return the offered addresses, and check that the interfaces' order does not matter."""
        results = []
        for order in permutations(interfaces):
            monkeypatch.setattr(QNetworkInterface, "allInterfaces", lambda order=order: order)
            results.append(home_addresses())
        assert all(result == results[0] for result in results)
        return results[0]

    return addresses


VIRTUAL = [
    *((name, {}) for name in ("docker0", "br-3f2a9c81d0e4", "podman0", "lxdbr0", "virbr0")),
    *((name, {}) for name in ("vboxnet0", "vmnet8", "bridge100", "tap0", "ztks5abcde")),
    ("VirtualBox Host-Only Network", {}),
    ("VMware Network Adapter VMnet1", {}),
    ("vEthernet (WSL (Hyper-V firewall))", {}),
    ("vEthernet (Default Switch)", {}),
    ("vEthernet (Lab)", {"hardware": "00:15:5D:01:02:03"}),
    ("Ethernet 2", {"hardware": "0A:00:27:00:00:0B"}),
    ("Ethernet 3", {"hardware": "00:FF:12:34:56:78"}),
    ("OpenVPN TAP-Windows6", {}),
    ("Tailscale", {}),
    ("office", {"kind": Type.Virtual}),
    ("Office", {"kind": Type.Unknown}),
]


@pytest.mark.parametrize(("name", "details"), VIRTUAL, ids=[name for name, _ in VIRTUAL])
def test_a_virtual_adapter_comes_last_and_its_shared_address_is_left_out(offered, name, details):
    virtual = interface(name, "172.17.0.2", leased=True, **details)
    assert offered(virtual, interface("eth0", "192.168.1.20")) == ["192.168.1.20", "172.17.0.2"]
    assert offered(interface(name, "100.101.102.103", **details)) == []


@pytest.mark.parametrize("name", ["enp3s0", "br0", "br-lan", "Ethernet 2", "vEthernet (External)"])
def test_a_static_wired_address_comes_before_dockers(offered, name):
    docker = interface("docker0", "172.17.0.1", hardware="02:42:AC:11:00:01")
    assert offered(docker, interface(name, "192.168.1.20"))[0] == "192.168.1.20"


def test_an_unknown_bridge_is_told_by_its_first_address(offered):
    assert offered(interface("lab", "10.0.3.1"), interface("eth0", "10.9.0.20"))[0] == "10.9.0.20"


@pytest.mark.parametrize("kind", [Type.Wifi, Type.Ethernet])
def test_a_shared_address_on_a_real_network_is_offered(offered, kind):
    real, docker = interface("en0", "100.72.3.9", kind), interface("docker0", "172.17.0.1")
    assert offered(real, docker) == ["100.72.3.9", "172.17.0.1"]
    assert offered(interface("en0", "100.128.0.9", kind)) == []


def test_wifi_comes_first_then_leased_addresses_and_ties_go_by_number(offered):
    assert offered(
        interface("wlan0", "192.168.9.9", Type.Wifi),
        interface("eth0", "192.168.5.5", leased=True),
        interface("eth1", "10.0.0.9"),
        interface("eth2", "10.0.0.10"),
    ) == ["192.168.9.9", "192.168.5.5", "10.0.0.9", "10.0.0.10"]


def test_an_interface_that_is_down_or_point_to_point_is_left_out(offered):
    down = interface("eth0", "192.168.1.20", flags=Flag.IsUp)
    tunnel = interface("tun0", "10.8.0.6", flags=Flag.IsRunning | Flag.IsPointToPoint)
    assert offered(down, tunnel) == []
