"""The page's files. Each is a route of its own, so a request's path never reaches the disk."""

import hashlib
from http import HTTPStatus
from pathlib import Path

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

_PAGE = Path(__file__).parents[1] / "page"
# `mimetypes` is not used, because on Windows it may give a script the type text/plain.
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
}


def page_routes() -> list[Route]:
    files = (file for file in sorted(_PAGE.rglob("*.*")) if file.suffix in _TYPES)
    return [_route(file) for file in files]


def _route(file: Path) -> Route:
    content = file.read_bytes()
    headers = {"ETag": f'"{hashlib.sha256(content).hexdigest()[:20]}"', "Cache-Control": "no-cache"}

    async def send(request: Request) -> Response:
        if request.headers.get("If-None-Match") == headers["ETag"]:
            return Response(None, HTTPStatus.NOT_MODIFIED, headers)
        return Response(content, HTTPStatus.OK, headers, _TYPES[file.suffix])

    name = file.relative_to(_PAGE).as_posix()
    return Route("/" if name == "index.html" else f"/page/{name}", send)
