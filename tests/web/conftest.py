"""The server, in this process and in another. It only ever listens on loopback."""

import os
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from importlib.util import find_spec

import httpx2
import pytest
from starlette.testclient import TestClient

from hangwise.web import create_app
from hangwise.web.schemas import responses

# Playwright has no wheel for some platforms.
if not (find_spec("playwright") or os.environ.get("HANGWISE_REQUIRE_BROWSER")):
    collect_ignore = ["browser"]


class Api:
    """A client that expects success, unless it is asked for a refusal."""

    def __init__(self, http):
        self.http = http

    def get(self, route):
        return self._accepted(self.http.get(f"api/{route}"))

    def post(self, route, **keys):
        return self._accepted(self.http.post(f"api/{route}", json=keys))

    def put(self, route, **keys):
        return self._accepted(self.http.put(f"api/{route}", json=keys))

    def upload(self, name, content, **fields):
        return self.http.post("api/lists", files={"file": (name, content)}, data=fields)

    def play(self, game, guesses):
        for guess in guesses:
            game = self.post(f"games/{game['id']}/guesses", guess=guess)
        return game

    def refused(self, status, route, **keys):
        return self.line(status, self.http.post(f"api/{route}", json=keys))

    @staticmethod
    def line(status, reply):
        assert reply.status_code == status, reply.text
        line = responses.Error.model_validate_json(reply.text, extra="forbid").error
        assert len(line.splitlines()) == 1
        return line

    @staticmethod
    def _accepted(reply):
        assert reply.status_code == 200, reply.text
        return reply.json()


@pytest.fixture
def store(tmp_path):
    return tmp_path / "store.sqlite3"


@pytest.fixture
def open_api(store):
    """Each call starts another app on the same store, as a second worker or a restart does."""
    with ExitStack() as stack:

        def start(at="http://127.0.0.1:8000/", client="127.0.0.1", app=None, **options):
            app = app or create_app(store=store, **options)
            return Api(stack.enter_context(TestClient(app, at, client=(client, 1))))

        yield start


@pytest.fixture
def api(open_api):
    return open_api()


@contextmanager
def _serving(store, *options, **popen):
    command = [sys.executable, "-m", "hangwise", "serve", "--port", "0", "--no-browser"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([*command, "--store", store, *options], **pipes, **popen) as process:
        try:
            process.greeting = []
            for line in process.stdout:
                process.greeting.append(line.strip())
                if line.startswith("Ctrl-C"):
                    break
            assert process.greeting, process.stderr.read()
            process.address = process.greeting[0].split()[-1]
            with httpx2.Client(base_url=process.address, timeout=60, trust_env=False) as http:
                process.api = Api(http)
                yield process
        finally:
            process.kill()


@pytest.fixture(scope="session")
def serving():
    """`with serving(store) as process` runs `hangwise serve`, and gives its `api` and `address`."""
    return _serving
