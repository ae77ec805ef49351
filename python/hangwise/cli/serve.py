"""`hangwise serve`: the page, for this machine or for a class."""

from __future__ import annotations

import errno
import gc
import ipaddress
import logging
import os
import socket
import sys
import threading
import webbrowser
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from functools import partial
from typing import Any

from .. import OptionError
from .arguments import options
from .screens.terminal import print_lines

_THIS_MACHINE_ONLY = ("127.0.0.1", "::1", "localhost")
# Each connection is an open file. A browser keeps up to 6, and 200 pupils are to get in.
_FILES_FOR_A_SCHOOL = 1400
# The most that macOS grants.
_FILES_WANTED = 10_240
_FEW_FILES = (
    "This system allows only {} open files, so a large class may have to wait: "
    "`ulimit -n 4096` allows more."
)
_OUT_OF_FILES = "Too many open files: new visitors have to wait. `ulimit -n 4096` allows more."


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--port",
        metavar="N",
        type=options.whole_number,
        default=8000,
        help="the port; 0 takes any free one (default: 8000)",
    )
    add(
        "--bind",
        metavar="ADDRESS",
        default="127.0.0.1",
        help="where to listen; 0.0.0.0 lets the network in (default: 127.0.0.1)",
    )
    add(
        "--store",
        metavar="FILE",
        help="where games are kept (default: in your data folder)",
    )
    add("--no-browser", action="store_true", help="do not open the page")
    options.add_examples(
        parser,
        ("hangwise serve", "Solve and play in your browser."),
        ("hangwise serve --bind 0.0.0.0", "Let a class on your network join in."),
    )


def run(args: Namespace) -> int:
    from ..web import create_app  # First, because it says what to install.

    import uvicorn  # isort: skip

    from .network import network_addresses, page_address

    open_files = _raise_open_file_limit()
    with _listen(args.bind, args.port) as listener:
        bound, port = listener.getsockname()[:2]
        if ipaddress.ip_address(bound).is_unspecified:
            here, for_the_class = page_address("127.0.0.1", port), network_addresses(port)
            app = create_app(store=args.store)
            # Asked anew for each link, because a laptop moves from one network to another.
            app.state.network_addresses = partial(network_addresses, port)
        else:
            here = page_address(args.bind, port)
            for_the_class = [] if args.bind in _THIS_MACHINE_ONLY else [here]
            app = create_app(store=args.store, address=next(iter(for_the_class), None))

        config = uvicorn.Config(app, **_server_options(open_files))
        logging.getLogger("uvicorn.error").addFilter(_is_fault)
        logging.getLogger("asyncio").addFilter(_OutOfFilesNotice())
        lines = [f"hangwise is at {here}", *(f"For the class: {each}" for each in for_the_class)]
        if open_files < _FILES_FOR_A_SCHOOL:
            lines.append(_FEW_FILES.format(open_files))
        print_lines([*lines, "Ctrl-C stops it."])
        sys.stdout.flush()
        if not args.no_browser:
            threading.Thread(target=_open_browser, args=(here,), daemon=True).start()
        # By default a busy thread holds the interpreter for 5 ms at a time, while guesses wait.
        sys.setswitchinterval(0.0005)
        # The imported modules are never freed, so the collector need not spend time on them.
        gc.freeze()
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])
    return 0


def _server_options(open_files: int) -> dict[str, Any]:
    options: dict[str, Any] = {
        "log_level": "error",
        "access_log": False,
        # No proxy stands in front, so a client may not name its own address.
        "proxy_headers": False,
        "server_header": False,
        "ws": "none",
        "timeout_keep_alive": 75,
        "timeout_graceful_shutdown": 0.5,
    }
    if open_files < _FILES_FOR_A_SCHOOL:
        # No connection is kept open after its response. When the files run out even so, asyncio
        # lets new connections wait, where uvloop would reset them.
        options |= {"headers": [("connection", "close")], "loop": "asyncio"}
    return options


def _raise_open_file_limit() -> int:
    """Returns the new limit. macOS starts a program with 256, which 40 browsers use up."""
    if sys.platform == "win32":
        return _FILES_WANTED
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = _FILES_WANTED if hard == resource.RLIM_INFINITY else min(_FILES_WANTED, hard)
    if soft == resource.RLIM_INFINITY or soft >= wanted:
        return wanted
    try:
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
    except (OSError, ValueError):
        return soft
    return wanted


class _OutOfFilesNotice(logging.Filter):
    """Replaces asyncio's traceback for each connection that it cannot accept by a single line."""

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
            print(_OUT_OF_FILES, file=sys.stderr, flush=True)
        return False


def _listen(bind: str, port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise OptionError(f"--port must be from 0 to 65535, not {port}")
    try:
        found = socket.getaddrinfo(bind, port, type=socket.SOCK_STREAM)
        family, *_, address = min(found, key=lambda each: each[0] != socket.AF_INET)
        both = bind == "::" and socket.has_dualstack_ipv6()
        listener = socket.create_server(address, family=family, backlog=2048, dualstack_ipv6=both)
    except (socket.gaierror, ValueError):
        raise OptionError(f"--bind takes an address of this machine, not {bind!r}") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise OptionError(f"port {port} is in use: choose another with --port") from None
        cause = os.strerror(error.errno or 0).lower()
        raise OptionError(f"cannot listen on {bind}, port {port}: {cause}") from None
    # Connections inherit this. Without it, a write may wait 40 ms behind the one before.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _is_fault(record: logging.LogRecord) -> bool:
    """uvicorn logs each request that Ctrl-C cuts short as an error, and those are no faults."""
    error = record.exc_info[1] if record.exc_info else record.msg
    return "graceful shutdown" not in str(error)


def _open_browser(address: str) -> None:
    # Without a display, `webbrowser` would start a text browser in this very terminal.
    has_display = any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
    if has_display or sys.platform in ("win32", "darwin"):
        with suppress(webbrowser.Error):
            webbrowser.open(address)
