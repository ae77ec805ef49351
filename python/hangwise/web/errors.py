"""Error responses. Each is a status and `{"error": one line}`."""

import errno
from collections.abc import Mapping
from http import HTTPStatus

from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse

from .. import FileError, HangwiseError

_LONGEST_LINE = 500


class ApiError(HTTPException):
    """Ends a request from anywhere. `retry_after` is in seconds."""

    def __init__(self, status: HTTPStatus, line: str, *, retry_after: int | None = None) -> None:
        headers = None if retry_after is None else {"Retry-After": str(retry_after)}
        super().__init__(status, line, headers)


def not_found(kind: str) -> ApiError:
    return ApiError(HTTPStatus.NOT_FOUND, f"there is no such {kind}: it may have expired")


def conflict(line: str) -> ApiError:
    return ApiError(HTTPStatus.CONFLICT, line)


def damaged(kind: str) -> ApiError:
    """Gives no detail, because the detail could quote a secret."""
    return ApiError(HTTPStatus.INTERNAL_SERVER_ERROR, f"the stored {kind} is damaged")


def disk_full() -> ApiError:
    return ApiError(HTTPStatus.INSUFFICIENT_STORAGE, "the server's disk is full")


def error_response(error: HTTPException) -> JSONResponse:
    return _response(error.status_code, error.detail, error.headers)


async def handle_error(request: Request, error: Exception) -> JSONResponse:
    if isinstance(error, HTTPException):
        return error_response(error)
    if isinstance(error, ClientDisconnect):
        return _response(HTTPStatus.BAD_REQUEST, "the request broke off")
    if isinstance(error, FileError):
        return _response(HTTPStatus.INTERNAL_SERVER_ERROR, str(error))
    if isinstance(error, HangwiseError):
        return _response(HTTPStatus.BAD_REQUEST, str(error))
    if isinstance(error, OSError):
        return error_response(_system_error(error))
    return _response(HTTPStatus.INTERNAL_SERVER_ERROR, "the server failed: its log has the cause")


def _system_error(error: OSError) -> ApiError:
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return disk_full()
    # Not `str(error)`, which names the server's files.
    cause = (error.strerror or type(error).__name__).lower()
    return ApiError(HTTPStatus.SERVICE_UNAVAILABLE, f"the server cannot do that now: {cause}")


def _response(status: int, line: str, headers: Mapping[str, str] | None = None) -> JSONResponse:
    line = " ".join(line.split())[:_LONGEST_LINE].encode(errors="replace").decode()
    return JSONResponse({"error": line}, status, headers)
