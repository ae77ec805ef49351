"""Just enough of Marionette, Firefox's own protocol: Playwright cannot drive a stock Firefox."""

import json
import socket
import subprocess
import time
from contextlib import contextmanager

# Any free port, and no name lookups, so that Firefox talks to nothing but the test's server.
PREFERENCES = {"marionette.port": 0, "network.dns.disabled": True}
ENTER = "\ue007"


def eventually(attempt, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := attempt()):
        assert time.monotonic() < deadline, "Firefox did not get there in time"
        time.sleep(0.05)
    return result


class Firefox:
    def __init__(self, stream):
        self._stream = stream
        self._receive()
        self.command("WebDriver:NewSession", timeouts={"implicit": 30_000})

    def command(self, name, **parameters):
        message = json.dumps([0, 1, name, parameters]).encode()
        self._stream.write(b"%d:%s" % (len(message), message))
        self._stream.flush()
        *_, error, result = self._receive()
        assert error is None, error
        return result.get("value")

    def evaluate(self, expression):
        return self.command("WebDriver:ExecuteScript", script=f"return {expression}", args=[])

    def click(self, selector):
        self.command("WebDriver:ElementClick", id=self._visible(selector))

    def type(self, selector, text):
        self.command("WebDriver:ElementSendKeys", id=self._visible(selector), text=text)

    def _visible(self, selector):
        found = f"document.querySelector({json.dumps(selector)})"
        element = eventually(lambda: self.evaluate(f"{found}?.offsetParent && {found}"))
        return next(iter(element.values()))

    def _receive(self):
        length = b"".join(iter(lambda: self._stream.read(1) or b":", b":"))
        return json.loads(self._stream.read(int(length)))


@contextmanager
def running(program, profile):
    lines = (f"user_pref({json.dumps(key)}, {json.dumps(on)});" for key, on in PREFERENCES.items())
    (profile / "user.js").write_text("\n".join(lines), "utf-8")
    command = [program, "--headless", "--marionette", "--no-remote", "--profile", profile]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, **quiet) as process:
        try:
            port_file = profile / "MarionetteActivePort"
            port = eventually(lambda: port_file.exists() and port_file.read_text("ascii"))
            with (
                socket.create_connection(("127.0.0.1", int(port)), 90) as connection,
                connection.makefile("rwb") as stream,
            ):
                yield Firefox(stream)
        finally:
            process.terminate()
