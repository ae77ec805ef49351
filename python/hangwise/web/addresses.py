"""The address in a set's link, and its QR code."""

import ipaddress
from collections.abc import Sequence
from functools import lru_cache
from typing import Any
from urllib.parse import urlsplit

import segno

from .. import OptionError


def checked_address(address: str) -> str:
    """The `address` of `create_app`, with a slash at its end."""
    try:
        parts = urlsplit(address)
    except ValueError:
        parts = urlsplit("")
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.query or parts.fragment:
        raise OptionError(f"address must be like https://example.org/hangman/, not {address!r}")
    return address.removesuffix("/") + "/"


def page_addresses(opened: str, on_the_network: Sequence[str]) -> list[str]:
    """Where pupils may find the page, best first. `opened` is where the teacher found it."""
    if on_the_network and _is_local(opened):
        return list(on_the_network)
    return list(dict.fromkeys([opened, *on_the_network]))


def describe_link(id: str, pages: Sequence[str]) -> dict[str, Any]:
    """The link at the best of the page's addresses, and at each of them."""
    links = [
        {"address": address, "local": _is_local(address), "qr": _qr_rows(address)}
        for address in (f"{page}#join/{id}" for page in pages)
    ]
    return {"id": id, **links[0], "addresses": links}


@lru_cache(maxsize=256)
def is_loopback(host: str) -> bool:
    """Whether a name or an IP address can only mean this machine."""
    ip = ip_or_none(host)
    return host == "localhost" or (ip is not None and ip.is_loopback)


def ip_or_none(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(host)
    except ValueError:
        return None


def _is_local(address: str) -> bool:
    return is_loopback(urlsplit(address).hostname or "")


@lru_cache(maxsize=64)
def _qr_rows(address: str) -> tuple[str, ...]:
    return tuple("".join(map(str, row)) for row in segno.make_qr(address).matrix)
