"""Who may ask, and how much. No request here leaves the process."""

import asyncio
import re
import threading
from pathlib import Path

import pytest
from starlette.applications import Starlette
from starlette.routing import Mount

import hangwise.web
from hangwise import OptionError
from hangwise.web import create_app, limits
from hangwise.web.errors import ApiError
from hangwise.web.middleware import RateLimiter
from hangwise.web.pools import Pool, check_still_wanted

WEB = Path(hangwise.web.__file__).parent


@pytest.mark.parametrize("host", ["localhost:8000", "LOCALHOST", "127.0.0.1:9", "[::1]:8000"])
def test_loopback_names_are_let_in(api, host):
    assert api.http.get("", headers={"Host": host}).status_code == 200


@pytest.mark.parametrize(
    "host", ["other.test", "localhost.other.test", "a@localhost", "localhost/a", "[", "192.0.2.7"]
)
def test_other_hosts_are_refused(api, host):
    assert "name" in api.line(400, api.http.get("", headers={"Host": host}))


def test_on_a_network_numbers_are_let_in_and_strange_names_are_not(open_api):
    api = open_api("http://192.0.2.7:8000/")
    assert not api.post("links", secret="otter")["local"]
    assert api.http.get("", headers={"Host": "192.0.2.8:80"}).status_code == 200
    api.line(400, api.http.get("", headers={"Host": "other.test"}))


@pytest.mark.parametrize("origin", ["http://other.test", "null", "http://127.0.0.1:8001", ""])
def test_other_origins_are_refused(api, origin):
    api.line(403, api.http.post("api/lists", json={"text": "cat"}, headers={"Origin": origin}))


def test_the_app_can_be_mounted_under_a_public_address(open_api, store):
    inner = create_app(store=store, address="https://school.test/hangman")
    api = open_api("http://127.0.0.1/hangman/", app=Starlette(routes=[Mount("/hangman", inner)]))
    api.http.headers.update({"Host": "school.test", "Origin": "https://school.test"})
    link = api.post("links", list=api.post("lists", text="cat\n" * 9000)["id"])
    assert link["address"] == f"https://school.test/hangman/#join/{link['id']}"
    for file in re.findall(r'(?:href|src)="([^#"]+)"', api.http.get("").text):
        assert api.http.get(file).status_code == 200
    with pytest.raises(OptionError, match="address must be like"):
        create_app(store=store, address="school.test")


@pytest.mark.parametrize("path", ["", "page/scripts/main.js", "api/languages", "missing"])
def test_every_reply_has_the_policy(api, path):
    headers = api.http.get(path).headers
    assert headers["Content-Security-Policy"].startswith("default-src 'none'; script-src 'self';")
    assert "unsafe" not in headers["Content-Security-Policy"]
    assert headers["X-Content-Type-Options"] == "nosniff"


def test_only_the_pages_files_are_served(api):
    script = api.http.get("page/scripts/main.js")
    assert script.headers["Content-Type"].startswith("text/javascript")
    again = api.http.get(script.url, headers={"If-None-Match": script.headers["ETag"]})
    assert again.status_code == 304
    for path in ("page/%2e%2e/store.py", "page/scripts", "api/games/%00", "api/games/'%20OR%201"):
        api.line(404, api.http.get(path))
    api.line(405, api.http.get("api/suggest"))


@pytest.mark.parametrize(
    "body", [b"{", b"[]", b"null", b"\xff", b'{"pattern": "\\ud800"}', b"[" * 9000, b'{"a\\nb": 1}']
)
def test_a_broken_body_gets_one_line(api, body):
    api.line(400, api.http.post("api/suggest", content=body))


def test_a_large_body_is_refused_whether_declared_or_not(api):
    body = b'{"secret": "otter"}'.ljust(limits.BODY_BYTES)
    assert api.http.post("api/games", content=body).status_code == 200
    for content in (body + b" ", iter([body, b" "])):
        assert "16 KB" in api.line(413, api.http.post("api/games", content=content))


def test_a_client_that_asks_too_much_is_refused_alone(open_api, store, monkeypatch):
    monkeypatch.setattr(limits, "REQUESTS_AT_ONCE", 3)
    monkeypatch.setattr(limits, "REQUESTS_A_SECOND", 0)
    app = create_app(store=store)
    greedy, other = open_api(app=app), open_api(app=app, client="127.0.0.2")
    assert [greedy.http.get("").status_code for _ in range(3)] == [200] * 3
    refusal = greedy.http.get("")
    assert "too many requests" in greedy.line(429, refusal)
    assert refusal.headers["Retry-After"] == "1"
    assert other.http.get("").status_code == 200


def test_200_pupils_stay_within_the_allowance_and_a_flood_does_not():
    allowances, files = RateLimiter(), len(list((WEB / "page").rglob("*.*")))
    assert all(allowances.spend("class", 1, now=0) for _ in range(200 * files))
    assert all(allowances.spend("class", 200 * 2, now=second) for second in range(1, 3600))
    flood = [allowances.spend("flood", 1, now=second) for second in (0, 1) for _ in range(16_000)]
    assert sum(flood) == limits.REQUESTS_AT_ONCE + limits.REQUESTS_A_SECOND


def test_a_full_pool_refuses_at_once_and_recovers():
    async def crowd():
        pool, go_on = Pool("searches", threads=1, most_waiting=1), threading.Event()
        waiting = [asyncio.ensure_future(pool.run(lambda: go_on.wait(60))) for _ in range(2)]
        await asyncio.sleep(0)
        with pytest.raises(ApiError, match="too many searches"):
            await pool.run(int)
        go_on.set()
        return [*await asyncio.gather(*waiting), await pool.run(int)]

    assert asyncio.run(crowd()) == [True, True, 0]


def test_a_job_stops_when_its_client_leaves_or_its_time_is_up(monkeypatch):
    started = threading.Event()

    def endless():
        started.set()
        while True:
            check_still_wanted()

    async def leave_and_overstay():
        pool = Pool("ratings", threads=1, most_waiting=1)
        abandoned = asyncio.ensure_future(pool.run(endless))
        await asyncio.to_thread(started.wait)
        abandoned.cancel()
        monkeypatch.setattr(limits, "WORK_SECONDS", 0)
        with pytest.raises(ApiError, match="longer than the limit"):
            await asyncio.wait_for(pool.run(endless), 20)

    asyncio.run(leave_and_overstay())


def test_the_api_describes_itself(api):
    reply = api.http.get("openapi.json")
    paths, schemas = reply.json()["paths"], reply.json()["components"]["schemas"]
    assert {"/api/suggest", "/api/games", "/api/games/{id}/guesses"} <= set(paths)
    assert "multipart/form-data" in paths["/api/lists"]["post"]["requestBody"]["content"]
    assert set(re.findall(r'"\$ref":"#/components/schemas/(\w+)"', reply.text)) <= set(schemas)
    assert {"host", "give", "list", "secret"} <= set(schemas["NewGame"]["properties"])


def test_the_manual_states_the_limits():
    manual = (Path(__file__).parents[2] / "docs" / "web.md").read_text("utf-8")
    for name, value in vars(limits).items():
        if name.endswith("BYTES"):
            unit = "MB" if value >= limits.MB else "KB"
            assert f"{value // getattr(limits, unit)} {unit}" in manual, name
        elif "_" in name.strip("_"):
            assert f"{value:,}" in manual, name
