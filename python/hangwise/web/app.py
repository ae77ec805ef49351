"""Puts the server together: its store, caches, routes, middleware and error handlers."""

import asyncio
import os
from collections.abc import AsyncIterator, Awaitable
from contextlib import asynccontextmanager
from http import HTTPStatus
from pathlib import Path
from typing import TypeVar

import platformdirs
from pydantic_core import to_json
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from .. import HangwiseError
from .addresses import checked_address
from .errors import handle_error
from .middleware import RequestChecks
from .openapi import Operation, description
from .routes.page import page_routes
from .routes.table import operations
from .store import Store

_Result = TypeVar("_Result")
_HANDLED_ERRORS = (HTTPException, HangwiseError, ClientDisconnect, OSError, Exception)


def create_app(
    *, store: str | os.PathLike[str] | None = None, address: str | None = None
) -> Starlette:
    """The page and its API, to run or to mount in another app.

    `store` is the SQLite file, by default in the user's data folder. `address` is where people
    open the page, such as `https://example.org/hangman/`: links use it, and its host is let in.
    """
    if address is not None:
        address = checked_address(address)
    if store is None:
        store = platformdirs.user_data_path("hangwise", appauthor=False) / "store.sqlite3"
    opened = Store(Path(store))
    api = operations(opened, address)
    described = description(api)

    async def openapi(request: Request) -> Response:
        return JSONResponse(described)

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        opened.database.connect()
        yield
        opened.database.close()

    app = Starlette(
        routes=[*map(_route, api), Route("/openapi.json", openapi), *page_routes()],
        middleware=[Middleware(RequestChecks, address=address)],
        exception_handlers=dict.fromkeys(_HANDLED_ERRORS, handle_error),
        lifespan=lifespan,
    )
    # A function that gives the page's addresses on the network. `hangwise serve` replaces it.
    app.state.network_addresses = list
    return app


def _route(operation: Operation) -> Route:
    async def endpoint(request: Request) -> Response:
        if operation.abandonable:
            await request.body()
            result = await _until_disconnected(request, operation.handler(request))
        else:
            result = await operation.handler(request)
        if isinstance(result, Response):
            return result
        headers = {"Cache-Control": "no-store"}
        return Response(to_json(result), HTTPStatus.OK, headers, "application/json")

    return Route(operation.path, endpoint, methods=[operation.method])


async def _until_disconnected(request: Request, work: Awaitable[_Result]) -> _Result:
    """Cancels `work` if the client leaves first. The request's body must have been read."""
    working, leaving = asyncio.ensure_future(work), asyncio.ensure_future(request.receive())
    try:
        await asyncio.wait((working, leaving), return_when=asyncio.FIRST_COMPLETED)
        if not working.done() and leaving.result()["type"] == "http.disconnect":
            raise ClientDisconnect
        return await working
    finally:
        working.cancel()
        leaving.cancel()
