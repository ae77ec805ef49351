"""The checks on every request (host, origin, rate and size), and every response's headers."""

import re
import socket
import time
from collections import OrderedDict
from functools import lru_cache
from http import HTTPStatus
from urllib.parse import urlsplit

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from . import limits
from .addresses import ip_or_none, is_loopback
from .errors import ApiError, error_response

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
]
_REMEMBERED_CLIENTS = 10_000
# The routes whose body may hold a whole list.
_TAKES_A_LIST = re.compile(r"/api/(lists|lists/check|links|sets/[^/]+)\Z")


class RateLimiter:
    """A token bucket for each client: a number of requests that refills at a steady rate."""

    def __init__(self) -> None:
        self._buckets: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def spend(self, client: str, cost: int, now: float) -> bool:
        left, then = self._buckets.pop(client, (limits.REQUESTS_AT_ONCE, now))
        left = min(limits.REQUESTS_AT_ONCE, left + (now - then) * limits.REQUESTS_A_SECOND)
        allowed = left >= cost
        self._buckets[client] = (left - cost if allowed else left, now)
        if len(self._buckets) > _REMEMBERED_CLIENTS:
            self._buckets.popitem(last=False)
        return allowed


class RequestChecks:
    """ASGI middleware. `address` is the page's public address, whose host name is accepted."""

    def __init__(self, app: ASGIApp, address: str | None) -> None:
        self._app = app
        self._public = urlsplit((address or "").lower())
        machine = socket.gethostname().lower()
        self._machine_names = (machine, f"{machine.partition('.')[0]}.local")
        self._rate_limiter = RateLimiter()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message.get("headers", ()), *_HEADERS]
            await send(message)

        try:
            receive = self._check(scope, receive)
        except ApiError as error:
            await error_response(error)(scope, receive, send_with_headers)
        else:
            await self._app(scope, receive, send_with_headers)

    def _check(self, scope: Scope, receive: Receive) -> Receive:
        """Raises if the request is refused. Returns a `receive` that enforces the size limit."""
        headers = dict(scope["headers"])
        self._check_site(scope, headers)

        limit = limits.UPLOAD_BYTES if _TAKES_A_LIST.search(scope["path"]) else limits.BODY_BYTES
        declared = headers.get(b"content-length", b"")
        size = int(declared[:20]) if declared.isdigit() else 0
        if size > limit:
            raise _too_large(limit)

        may_be_large = size > limits.BODY_BYTES or b"transfer-encoding" in headers
        is_upload = may_be_large or scope["path"].endswith("/api/lists")
        client = (scope.get("client") or [""])[0]
        cost = limits.UPLOAD_AS_REQUESTS if is_upload else 1
        if not self._rate_limiter.spend(client, cost, time.monotonic()):
            line = "too many requests from this address: wait a moment"
            raise ApiError(HTTPStatus.TOO_MANY_REQUESTS, line, retry_after=1)
        return _limited(receive, limit)

    def _check_site(self, scope: Scope, headers: dict[bytes, bytes]) -> None:
        host = headers.get(b"host", b"").decode("latin-1").lower()
        if not self._is_ours(_name_in(host), (scope.get("server") or [""])[0]):
            line = f"this server does not go by the name {host[:80]!r}"
            raise ApiError(HTTPStatus.BAD_REQUEST, line)
        if b"origin" in headers:
            origin = headers[b"origin"].decode("latin-1").lower().partition("://")[2]
            if not origin or origin not in (host, self._public.netloc):
                raise ApiError(HTTPStatus.FORBIDDEN, "requests from other sites are refused")

    def _is_ours(self, name: str | None, local: str) -> bool:
        """Only known names pass, because anyone can point a domain at this machine.

        `local` is the address at which the request arrived.
        """
        if not name:
            return False
        if name in ("localhost", local, self._public.hostname) or is_loopback(name):
            return True
        # Other machines reach this one by its name, or by any IP address that a router forwards.
        return not is_loopback(local) and (
            name in self._machine_names or ip_or_none(name) is not None
        )


@lru_cache(maxsize=256)
def _name_in(host: str) -> str | None:
    """A Host header without its port, or None if it holds anything else."""
    try:
        parts = urlsplit(f"//{host}")
        _ = parts.port
    except ValueError:
        return None
    return parts.hostname if parts.netloc == host and "@" not in host else None


def _too_large(limit: int) -> ApiError:
    size = f"{limit // limits.MB} MB" if limit >= limits.MB else f"{limit // limits.KB} KB"
    return ApiError(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, f"the request passes the limit of {size}")


def _limited(receive: Receive, limit: int) -> Receive:
    """Counts the body as it arrives, since one that is sent in chunks declares no length."""
    size = 0

    async def counted() -> Message:
        nonlocal size
        message = await receive()
        size += len(message.get("body", b""))
        if size > limit:
            raise _too_large(limit)
        return message

    return counted
