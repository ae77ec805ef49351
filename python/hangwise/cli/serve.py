"""`hangwise serve`: the page, for this machine or for a class."""

from __future__ import annotations

import gc
import ipaddress
import logging
import os
import sys
import threading
import webbrowser
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from functools import partial
from typing import Any

from .arguments import options
from .listening import CONNECTIONS_FOR_A_SCHOOL, CrowdNotice, allow_many_connections, listen
from .screens.terminal import print_lines

_THIS_MACHINE_ONLY = ("127.0.0.1", "::1", "localhost")
_FEW_FILES = (
    "This system allows only {} connections at once, so a large class may have to wait: "
    "`ulimit -n 4096` allows more."
)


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

    connections = allow_many_connections()
    are_scarce = connections < CONNECTIONS_FOR_A_SCHOOL
    with listen(args.bind, args.port, connections) as listener:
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

        config = uvicorn.Config(app, **_server_options(are_scarce))
        logging.getLogger("uvicorn.error").addFilter(_is_fault)
        logging.getLogger("asyncio").addFilter(CrowdNotice())
        lines = [f"hangwise is at {here}", *(f"For the class: {each}" for each in for_the_class)]
        if are_scarce and sys.platform != "win32":
            lines.append(_FEW_FILES.format(connections))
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


def _server_options(connections_are_scarce: bool) -> dict[str, Any]:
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
    if connections_are_scarce:
        options["headers"] = [("connection", "close")]
        # This loop lets a new connection wait, where uvloop would reset it. On Windows, the usual
        # loop stops accepting after one connection is dropped (CPython issue 93821).
        options["loop"] = "asyncio:SelectorEventLoop"
    return options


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
