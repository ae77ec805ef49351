"""The API's routes as data, from which both the router and /openapi.json are made."""

from collections.abc import Awaitable, Callable, Sequence
from inspect import getdoc
from typing import Any, NamedTuple

from pydantic import BaseModel
from pydantic.json_schema import models_json_schema
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import compile_path

from .. import __version__
from .schemas.requests import Body, PastedList, UploadedList
from .schemas.responses import Error

_SCHEMAS = "#/components/schemas/"


class Operation(NamedTuple):
    """A route. `handler` returns JSON data in the shape of `gives`, or without one a CSV file.

    An `abandonable` route's work stops when its client disconnects.
    """

    method: str
    path: str
    handler: Callable[[Request], Awaitable[dict[str, Any] | Response]]
    takes: type[Body] | None
    gives: type[BaseModel] | None
    abandonable: bool = False


def description(operations: Sequence[Operation]) -> dict[str, Any]:
    models: list[type[BaseModel]] = [UploadedList, Error]
    models += [model for each in operations for model in (each.takes, each.gives) if model]
    _, schemas = models_json_schema(
        [(model, "validation") for model in dict.fromkeys(models)],
        ref_template=_SCHEMAS + "{model}",
    )
    paths: dict[str, dict[str, Any]] = {}
    for operation in operations:
        paths.setdefault(operation.path, {})[operation.method.lower()] = _described(operation)
    return {
        "openapi": "3.1.0",
        "info": {"title": "hangwise", "version": __version__},
        "servers": [{"url": "."}],
        "paths": paths,
        "components": {"schemas": schemas["$defs"]},
    }


def _described(operation: Operation) -> dict[str, Any]:
    success = _json(operation.gives) if operation.gives else {"text/csv": {}}
    described: dict[str, Any] = {
        "operationId": operation.handler.__name__,
        "summary": getdoc(operation.handler),
        "parameters": [
            {"name": name, "in": "path", "required": True, "schema": {"type": "string"}}
            for name in compile_path(operation.path)[2]
        ],
        "responses": {
            "200": {"description": "Done", "content": success},
            "default": {"description": "Refused", "content": _json(Error)},
        },
    }
    if operation.takes:
        content = _json(operation.takes)
        if operation.takes is PastedList:
            schema = UploadedList.model_json_schema()
            schema["properties"]["file"] = {"type": "string", "format": "binary"}
            content["multipart/form-data"] = {"schema": schema | {"required": ["file"]}}
        required = any(field.is_required() for field in operation.takes.model_fields.values())
        described["requestBody"] = {"required": required, "content": content}
    return described


def _json(model: type[BaseModel]) -> dict[str, Any]:
    return {"application/json": {"schema": {"$ref": _SCHEMAS + model.__name__}}}
