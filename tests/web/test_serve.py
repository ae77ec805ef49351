"""`hangwise serve`, as a process."""

import asyncio
import signal
import socket
import struct
import subprocess
import sys
from types import SimpleNamespace

import ifaddr
import pytest

from commands import needs_posix, run
from hangwise.cli import network
from hangwise.web import create_app


def test_an_answered_guess_and_a_result_survive_a_kill(serving, store):
    with serving(store) as first:
        assert first.greeting == [f"hangwise is at {first.address}", "Ctrl-C stops it."]
        assert first.address.startswith("http://127.0.0.1:")
        words = first.api.post("lists", text="otter\n")["id"]
        game = first.api.play(first.api.post("games", list=words, lives=6), "tz")
        link = first.api.post("links", list=words)
        first.api.play(first.api.post("games", link=link["code"], player="Ann"), ["otter"])
        first.kill()
    with serving(store) as second:
        assert second.api.get(f"games/{game['id']}") | {"outcome": "miss"} == game
        assert second.api.get(f"sets/{link['key']}")["players"][0]["won"] == 1


@needs_posix
@pytest.mark.skipif(sys.platform != "linux", reason="needs a second loopback address")
def test_another_address_is_printed_for_the_class_and_a_signal_stops_it_quietly(serving, store):
    with serving(store, "--bind", "127.0.0.2") as process:
        assert process.greeting[1] == f"For the class: {process.address}"
        link = process.api.post("links", secret="otter")
        assert link["address"].startswith("http://127.0.0.2:")
        with socket.create_connection(("127.0.0.2", process.api.http.base_url.port)) as slow:
            head = "POST /api/games HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n"
            slow.sendall(f"{head}Expect: 100-continue\r\n\r\n".encode())
            assert b"100 Continue" in slow.recv(100)
            process.send_signal(signal.SIGINT)
            assert process.communicate(timeout=60) == ("", "")
        assert process.returncode == 0


def test_a_link_has_the_address_that_was_opened_or_else_the_default_routes(
    monkeypatch, open_api, store
):
    ips = ["127.0.0.1", "192.168.56.1", ("fe80::1", 0, 0), "169.254.3.3", "172.20.10.5"]
    adapter = SimpleNamespace(ips=[SimpleNamespace(ip=ip) for ip in ips])
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [adapter])
    monkeypatch.setattr(network, "_default_route_address", lambda: "172.20.10.5")
    app = create_app(store=store)
    app.state.network_addresses = lambda: network.network_addresses(81)

    def hosts(opened):
        link = open_api(f"http://{opened}:81/", app=app).post("links", secret="otter")
        assert (link["address"], link["local"]) == (link["addresses"][0]["address"], False)
        return [each["address"].split("/")[2] for each in link["addresses"]]

    assert hosts("127.0.0.1") == ["172.20.10.5:81", "192.168.56.1:81"]
    assert hosts("192.168.56.1") == ["192.168.56.1:81", "172.20.10.5:81"]


@needs_posix
@pytest.mark.parametrize("can_be_raised", [True, False])
def test_200_pupils_get_in_with_256_open_files(serving, store, can_be_raised):
    import resource

    _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if hard < 2000:
        pytest.skip("the pupils need more open files than this machine allows")
    resource.setrlimit(resource.RLIMIT_NOFILE, (hard, hard) if hard < 10_000 else (10_000, hard))

    def limit():
        resource.setrlimit(resource.RLIMIT_NOFILE, (256, hard if can_be_raised else 256))

    async def crowd(port):
        """Each pupil's browser has three connections, and leaves them open."""
        streams = [await asyncio.open_connection("127.0.0.1", port) for _ in range(600)]
        for _, writer in streams:
            writer.write(b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n")
        lines = [await asyncio.wait_for(reader.readline(), 60) for reader, _ in streams]
        for _, writer in streams:
            writer.close()
        return set(lines)

    with serving(store, preexec_fn=limit) as process:
        assert any("ulimit" in line for line in process.greeting) != can_be_raised
        assert asyncio.run(crowd(process.api.http.base_url.port)) == {b"HTTP/1.1 200 OK\r\n"}
        process.terminate()
        assert len(process.communicate(timeout=60)[1].splitlines()) <= 1


def test_what_keeps_it_from_starting_gets_one_line(store):
    def refusal(*options):
        return run("serve", "--no-browser", "--store", store, *options).refusal

    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"port {port} is in use" in refusal("--port", port)
    assert "0 to 65535" in refusal("--port", 65536)
    assert "--bind takes an address" in refusal("--port", 0, "--bind", "a..b")
    store.write_text("my diary\n" * 99)
    assert "is damaged" in refusal("--port", 0)


def test_without_the_extra_it_says_what_to_install():
    program = (
        "import sys, hangwise.cli; sys.modules['uvicorn'] = None;"
        "sys.exit(hangwise.cli.main(['serve', '--port', '0']))"
    )
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert done.returncode == 2
    assert done.stderr.endswith("extra 'web', which is not installed: pip install uvicorn\n")
    assert done.stderr.count("\n") == 1


def test_connections_that_are_dropped_at_once_leave_it_serving_in_silence(serving, store):
    # With no time to linger, closing a socket resets its connection.
    reset = struct.pack("hh" if sys.platform == "win32" else "ii", 1, 0)
    with serving(store) as process:
        port = int(process.address.rstrip("/").rpartition(":")[2])
        for _ in range(20):
            with socket.create_connection(("127.0.0.1", port)) as dropped:
                dropped.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, reset)
        assert process.api.post("games", secret="otter")["pattern"] == "_____"
        process.kill()
        assert "Traceback" not in process.stderr.read()
