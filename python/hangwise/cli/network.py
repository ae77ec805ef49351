"""This machine's addresses on its networks, for a server that listens on all of them."""

import socket

import ifaddr

# From a range that is reserved for documentation, so only the default route leads there.
_ANYWHERE_ELSE = ("198.51.100.1", 9)
_UNREACHABLE_PREFIXES = ("127.", "169.254.")


def page_address(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def network_addresses(port: int) -> list[str]:
    """The page's IPv4 addresses. The default route's is first: others may be a VM's or Docker's."""
    adapters = ifaddr.get_adapters()
    found = [each.ip for adapter in adapters for each in adapter.ips if isinstance(each.ip, str)]
    hosts = [ip for ip in dict.fromkeys(found) if not ip.startswith(_UNREACHABLE_PREFIXES)]
    default = _default_route_address()
    hosts.sort(key=lambda ip: ip != default)
    return [page_address(host, port) for host in hosts or [socket.gethostname()]]


def _default_route_address() -> str | None:
    """Connecting a UDP socket sends nothing. It only makes the system choose a source address."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.connect(_ANYWHERE_ELSE)
            return str(probe.getsockname()[0])
    except OSError:
        return None
