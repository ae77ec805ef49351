"""The SQLite file: the check made before it is touched, and its transactions."""

import asyncio
import os
import sqlite3
import threading
import time
from collections.abc import Callable
from contextlib import closing, suppress
from http import HTTPStatus
from pathlib import Path, PurePath
from typing import TypeVar

from ... import FileError, SavedDataError
from ..errors import ApiError, damaged, disk_full
from ..pools import Pool
from . import schema

_Result = TypeVar("_Result")
_Work = Callable[[sqlite3.Connection], _Result]

# How long to wait for another process's write, in seconds.
_LOCK_TIMEOUT = 10


class Database:
    """A file that any number of processes share.

    A short transaction takes less time than handing it to a thread would, so it runs on the event
    loop. It never blocks there: if another process is writing, it is tried again a moment later.
    """

    def __init__(self, path: Path) -> None:
        self._path = path.absolute()
        self._lock = threading.Lock()
        self._long_reads = Pool("reports", threads=1, most_waiting=200)
        # Opened on first use, because a connection must not cross a fork.
        self._connection: sqlite3.Connection | None = None
        try:
            self._prepare()
        except sqlite3.Error as error:
            if _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                raise self._unusable(f"is damaged ({error})") from None
            raise FileError(f"cannot open the store {self._path}: {error}") from None
        except OSError as error:
            cause = (error.strerror or str(error)).lower()
            raise FileError(f"cannot open the store {self._path}: {cause}") from None

    async def row(self, query: str, *values: object) -> sqlite3.Row | None:
        """The first row of a short query."""
        return next(iter(await self.rows(query, *values)), None)

    async def rows(self, query: str, *values: object) -> list[sqlite3.Row]:
        return await self._retrying(lambda connection: connection.execute(query, values).fetchall())

    async def read_in_thread(self, read: _Work[_Result]) -> _Result:
        """For queries over many rows. They all see the store as it was at one moment."""

        def snapshot() -> _Result:
            try:
                with closing(self._open("ro")) as connection:
                    connection.row_factory = sqlite3.Row
                    connection.execute("BEGIN")
                    return read(connection)
            except sqlite3.Error as error:
                raise _api_error(error) from None

        return await self._long_reads.run(snapshot)

    async def write(self, change: _Work[_Result]) -> _Result:
        """Makes all of a change or none. Once it returns, killing the process loses nothing."""

        def transaction(connection: sqlite3.Connection) -> _Result:
            with connection:
                connection.execute("BEGIN IMMEDIATE")
                return change(connection)

        return await self._retrying(transaction)

    async def erase_deleted(self) -> None:
        """Empties the write-ahead log, which still holds copies of deleted rows."""
        for _ in range(50):
            is_busy, *_pages = (await self.rows("PRAGMA wal_checkpoint(TRUNCATE)"))[0]
            if not is_busy:
                return
            await asyncio.sleep(0.02)

    def connect(self) -> None:
        """Takes its files now, before a crowd of clients can use up those that may be open."""
        # If it fails, the first request tries again and reports why.
        with self._lock, suppress(sqlite3.Error):
            self._connection = self._connection or self._connect()

    def close(self) -> None:
        with self._lock:
            if self._connection is not None:
                self._connection.close()
                self._connection = None

    async def _retrying(self, work: _Work[_Result]) -> _Result:
        deadline, pause = time.monotonic() + _LOCK_TIMEOUT, 0.001
        while time.monotonic() < deadline:
            try:
                with self._lock:
                    self._connection = self._connection or self._connect()
                    return work(self._connection)
            except sqlite3.Error as error:
                if _code(error) != sqlite3.SQLITE_BUSY:
                    raise _api_error(error) from None
            await asyncio.sleep(pause)
            pause = min(2 * pause, 0.02)
        line = "the store is locked by another program"
        raise ApiError(HTTPStatus.SERVICE_UNAVAILABLE, line, retry_after=1)

    def _connect(self) -> sqlite3.Connection:
        connection = self._open("rw", timeout=0)
        connection.row_factory = sqlite3.Row
        connection.execute("PRAGMA foreign_keys = ON")
        # Deleted rows are overwritten, so that a deleted set leaves no pupil's name in the file.
        connection.execute("PRAGMA secure_delete = ON")
        # A commit outlives the process. A power cut may take the last few, but damages nothing.
        connection.execute("PRAGMA synchronous = NORMAL")
        return connection

    def _open(self, mode: str, timeout: float = _LOCK_TIMEOUT) -> sqlite3.Connection:
        address = f"{_file_uri(self._path)}?mode={mode}"
        return sqlite3.connect(
            address, timeout=timeout, isolation_level=None, check_same_thread=False, uri=True
        )

    def _prepare(self) -> None:
        if not self._path.exists():
            self._path.parent.mkdir(parents=True, exist_ok=True)
            # It will hold secrets, so only its owner may read it.
            os.close(os.open(self._path, os.O_CREAT | os.O_WRONLY, 0o600))
        if not self._path.is_file():
            raise OSError("it is not a file")
        with closing(self._open("ro")) as connection:
            connection.execute("BEGIN")
            self._check(connection)
        with closing(self._open("rw")) as connection:
            # The write-ahead log needs shared memory, which a network drive does not have.
            if not _is_on_a_share(self._path):
                _use_write_ahead_log(connection)
            schema.migrate(connection)

    def _check(self, connection: sqlite3.Connection) -> None:
        """Raises unless the file is empty, or a sound store of a known version."""
        (application,) = connection.execute("PRAGMA application_id").fetchone()
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        names = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
        # SQLite takes a file of one byte for an empty one.
        if (application, version, names) == (0, 0, set()) and self._path.stat().st_size != 1:
            return
        if application != schema.APPLICATION_ID:
            raise self._unusable("is some other program's file")
        if version > schema.VERSION:
            raise self._unusable(
                f"is of version {version}, which takes a newer hangwise: "
                f"this one reads up to {schema.VERSION}"
            )
        if version < 1 or not names >= schema.TABLES[version]:
            raise self._unusable("is damaged (its schema is incomplete)")
        if connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise self._unusable("is damaged (it fails SQLite's check)")

    def _unusable(self, state: str) -> SavedDataError:
        return SavedDataError(f"the store {self._path} {state}; it is left as it is")


def _is_on_a_share(path: PurePath) -> bool:
    return path.drive.startswith("\\\\") and not path.drive.endswith(":")


def _file_uri(path: Path) -> str:
    """SQLite refuses a URI that has a host, so a Windows share's server goes into the path."""
    uri = path.as_uri()
    return uri.replace("file://", "file:////", 1) if _is_on_a_share(path) else uri


def _code(error: sqlite3.Error) -> int:
    """SQLite's primary result code, or 0 for an error of Python's own."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _api_error(error: sqlite3.Error) -> ApiError:
    if _code(error) == sqlite3.SQLITE_FULL:
        return disk_full()
    if _code(error) == 0:
        # Python could not decode a value, and its message would quote that value.
        return damaged("data")
    return ApiError(HTTPStatus.INTERNAL_SERVER_ERROR, f"the store cannot be used: {error}")


def _use_write_ahead_log(connection: sqlite3.Connection) -> None:
    """Retries, because SQLite does not wait for this lock, which every starting worker needs."""
    deadline = time.monotonic() + _LOCK_TIMEOUT
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.Error as error:
            if _code(error) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
        time.sleep(0.01)
