"""What the rows of all tables share: random ids, checked values, and a time of last use."""

import secrets
import time
from http import HTTPStatus
from sqlite3 import Connection, Row
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from .. import limits
from ..errors import ApiError, damaged, not_found
from .database import Database

_Model = TypeVar("_Model", bound=BaseModel)


def new_id() -> str:
    """128 random bits: knowing an id is the only permission there is."""
    return secrets.token_urlsafe(16)


def now() -> int:
    return int(time.time())


def days_ago(days: int) -> int:
    return now() - days * limits.DAY


def parsed(model: type[_Model], stored: Row | str, kind: str) -> _Model:
    """A row, or a column of JSON, with its types checked: SQLite lets a column hold anything."""
    try:
        if isinstance(stored, str):
            return model.model_validate_json(stored)
        return model.model_validate(dict(stored))
    except ValidationError:
        raise damaged(kind) from None


async def renew(database: Database, kind: str, id: str) -> None:
    """Postpones the expiry of a "list" or a "link". Raises if it has expired already."""
    row = await database.row(
        f"SELECT used < ? AS is_stale FROM {kind}s WHERE id = ? AND used >= ?",
        *(days_ago(1), id, days_ago(limits.LIST_DAYS)),
    )
    if row is None:
        raise not_found(kind)
    # Only once a day, because SQLite may have to write the whole list again.
    if row["is_stale"]:
        update = f"UPDATE {kind}s SET used = ? WHERE id = ?"
        await database.write(lambda connection: connection.execute(update, (now(), id)))


def require(connection: Connection, kind: str, id: str | None) -> None:
    """Raises if the "list" or "link" that a new row refers to has just been deleted."""
    if id and not connection.execute(f"SELECT 1 FROM {kind}s WHERE id = ?", (id,)).fetchone():
        raise not_found(kind)


def delete_expired(connection: Connection) -> None:
    """Deletes old players, sets and lists. Their results and games go with them."""
    connection.execute("DELETE FROM players WHERE used < ?", (days_ago(limits.PLAYER_DAYS),))
    for table in ("links", "lists"):
        connection.execute(f"DELETE FROM {table} WHERE used < ?", (days_ago(limits.LIST_DAYS),))


def store_full(content: str) -> ApiError:
    return ApiError(HTTPStatus.INSUFFICIENT_STORAGE, f"the store is full: it holds {content}")
