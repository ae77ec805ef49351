"""The socket on which `hangwise serve` listens, and how many connections it can hold."""

from __future__ import annotations

import errno
import logging
import os
import socket
import sys
from typing import Any
from weakref import WeakSet

from .. import OptionError

# A browser keeps up to 6 connections open, and 200 pupils are to get in.
CONNECTIONS_FOR_A_SCHOOL = 1200
# The most open files that macOS grants a program.
_FILES_WANTED = 10_240
# For the store, uploads and Python's own use.
_FILES_IN_RESERVE = 40
# On Windows, `select` takes at most 512 sockets.
_CONNECTIONS_ON_WINDOWS = 500
_CLIENT_HAS_LEFT = (errno.ECONNRESET, errno.ENOTCONN)


class Listener(socket.socket):
    """Leaves new connections waiting while `most_connections` are open.

    Only asyncio's own event loop calls `accept`. On this error it pauses for a second.
    """

    def __init__(self, listening: socket.socket, most_connections: int) -> None:
        super().__init__(fileno=listening.detach())
        self._most_connections = most_connections
        self._accepted: WeakSet[socket.socket] = WeakSet()

    def accept(self) -> tuple[socket.socket, Any]:
        if len(self._accepted) >= self._most_connections:
            self._accepted = WeakSet(each for each in self._accepted if each.fileno() != -1)
        if len(self._accepted) >= self._most_connections:
            raise OSError(errno.EMFILE, "too many connections")
        try:
            connection, address = super().accept()
        except OSError as error:
            # asyncio prints a traceback for a client that has left, unless it is told so this way.
            if error.errno in _CLIENT_HAS_LEFT:
                raise ConnectionAbortedError from error
            raise
        self._accepted.add(connection)
        return connection, address


def listen(bind: str, port: int, most_connections: int) -> Listener:
    if not 0 <= port <= 65535:
        raise OptionError(f"--port must be from 0 to 65535, not {port}")
    try:
        found = socket.getaddrinfo(bind, port, type=socket.SOCK_STREAM)
        family, *_, address = min(found, key=lambda each: each[0] != socket.AF_INET)
        both = bind == "::" and socket.has_dualstack_ipv6()
        listening = socket.create_server(address, family=family, backlog=2048, dualstack_ipv6=both)
    except (socket.gaierror, ValueError):
        raise OptionError(f"--bind takes an address of this machine, not {bind!r}") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise OptionError(f"port {port} is in use: choose another with --port") from None
        cause = os.strerror(error.errno or 0).lower()
        raise OptionError(f"cannot listen on {bind}, port {port}: {cause}") from None
    # Connections inherit this. Without it, a write may wait 40 ms behind the one before.
    listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return Listener(listening, most_connections)


def allow_many_connections() -> int:
    """Raises the limit of open files, and returns how many connections then fit.

    macOS starts a program with 256 files, which 40 browsers use up.
    """
    if sys.platform == "win32":
        return _CONNECTIONS_ON_WINDOWS
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    files = _FILES_WANTED if hard == resource.RLIM_INFINITY else min(_FILES_WANTED, hard)
    if soft != resource.RLIM_INFINITY and soft < files:
        try:
            resource.setrlimit(resource.RLIMIT_NOFILE, (files, hard))
        except (OSError, ValueError):
            files = soft
    return max(1, files - _FILES_IN_RESERVE)


class CrowdNotice(logging.Filter):
    """Replaces asyncio's traceback for each connection that has to wait by a single line."""

    is_told = False

    def filter(self, record: logging.LogRecord) -> bool:
        # asyncio tries again a second later, and complains if the server has stopped by then.
        if self.is_told and "_start_serving" in record.getMessage():
            return False
        error = record.exc_info[1] if record.exc_info else None
        if not (isinstance(error, OSError) and error.errno in (errno.EMFILE, errno.ENFILE)):
            return True
        if not self.is_told:
            self.is_told = True
            line = "This system allows no more connections at once: some visitors have to wait."
            print(line, file=sys.stderr, flush=True)
        return False
