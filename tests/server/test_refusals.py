import json
import socket
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from fastapi.testclient import TestClient

from nl2sql.errors import InputError
from nl2sql.server import workers
from nl2sql.server.api import create_app
from nl2sql.server.gate import check_access

TOKEN = "0123456789abcdef"
FOR_THE_MODEL = {"question": "平安银行的护城河有多宽"}


@pytest.fixture(scope="module")
def client(demo):
    with TestClient(create_app(demo), "http://127.0.0.1:8000") as client:
        yield client


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "localhost:8000", "Origin": "http://localhost:8000"}, 200),
        ({"Host": "[::1]:8000"}, 200),
        ({"Host": "[::1]"}, 200),
        ({"Host": "other.invalid:8000"}, 403),
        ({"Host": "127.0.0.1.other.invalid"}, 403),
        ({"Origin": "http://other.invalid"}, 403),
        ({"Origin": "http://127.0.0.1:9000"}, 403),
        ({"Origin": "null"}, 403),
        ({"Sec-Fetch-Site": "cross-site"}, 403),
    ],
)
def test_host_and_origin(client, headers, status):
    reply = client.get("/api/health", headers=headers)
    assert reply.status_code == status
    assert "default-src 'none'" in reply.headers["content-security-policy"]


def test_a_token_guards_every_route_of_the_api(demo, client_of):
    client = client_of(demo, TOKEN)
    for path, methods in client.get("/openapi.json").json()["paths"].items():
        for method in methods:
            assert client.request(method, path, headers={"Authorization": "Bearer wrong"}).status_code == 401
    assert client.get("/").status_code == 200
    assert client.get("/api/health", headers={"Authorization": f"Bearer {TOKEN}", "Host": "desk.invalid"}).is_success


@pytest.mark.parametrize(("host", "token"), [("0.0.0.0", ""), ("::", ""), ("", ""), ("127.0.0.1", "short")])
def test_other_addresses_need_a_good_token(host, token):
    with pytest.raises(InputError, match="token"):
        check_access(host, token)


def test_a_taken_port_is_one_clear_line(run, demo):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        ended = run("serve", "--demo", "--port", taken.getsockname()[1])
    assert (ended.status, ended.err.count("\n")) == (1, 1)
    assert "--port" in ended.err


@pytest.mark.parametrize(
    ("route", "body", "status", "cause"),
    [
        ("ask", "{", 422, "JSON"),
        ("ask", "[" * 50_000, 400, "body"),
        ("ask", "{}", 422, "question"),
        ("ask", '{"question": "  "}', 422, "question"),
        ("ask", '{"question": "\\ud800"}', 422, "question"),
        ("ask", '{"question": "a", "conversation_id": "b"}', 422, "conversation_id"),
        ("ask", json.dumps({"question": "价" * 2001}), 422, "2000"),
        ("ask", json.dumps({"question": "a" * 70_000}), 413, "64 KiB"),
        ("ask", '{"question": "a", "conversation": "../store"}', 404, "no such conversation"),
        ("ask/stream", json.dumps({"question": "a", "conversation": "0" * 32}), 404, "no such conversation"),
        ("sql", '{"sql": "DROP TABLE SecuMain"}', 400, ""),
        ("sql", '{"sql": "SELECT * FROM nowhere"}', 400, "nowhere"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_bad_requests(client, route, body, status, cause):
    reply = client.post(f"/api/{route}", content=body, headers={"Content-Type": "application/json"})
    assert (reply.status_code, cause in reply.json()["error"]) == (status, True)


def test_a_long_body_is_refused_without_a_stated_length(client):
    reply = client.post("/api/ask", content=iter([b" " * 70_000]), headers={"Content-Type": "application/json"})
    assert reply.status_code == 413


def test_busy_and_full_are_refused_at_once_and_stop_still_works(stuck, client_of, monkeypatch):
    client = client_of(stuck)
    id = client.post("/api/ask", json={"question": "平安银行2020年3月2日的收盘价"}).json()["conversation"]
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(client.post, "/api/ask", json=FOR_THE_MODEL | {"conversation": id})
        assert stuck.calls.acquire(timeout=60)
        busy = client.post("/api/ask", json=FOR_THE_MODEL | {"conversation": id})
        monkeypatch.setattr(workers, "MOST_AT_ONCE", 1)
        full = client.post("/api/ask/stream", json=FOR_THE_MODEL)
        assert client.post(f"/api/conversations/{id}/stop").json() == {"stopped": True}
    assert (busy.status_code, full.status_code, waiting.result().json()["status"]) == (409, 429, "failed")
    assert client.post("/api/ask", json={"question": "平安银行2020年3月3日的收盘价", "conversation": id}).is_success


@pytest.mark.parametrize("route", ["ask", "ask/stream"])
def test_hanging_up_stops_the_turn(stuck, serve, monkeypatch, route):
    watches, answer = [], stuck.answer
    monkeypatch.setattr(stuck, "answer", lambda *arguments: (watches.append(arguments[3]), answer(*arguments)))
    connection = HTTPConnection(urlsplit(serve(stuck)).netloc)
    connection.request("POST", f"/api/{route}", json.dumps(FOR_THE_MODEL), {"Content-Type": "application/json"})
    assert stuck.calls.acquire(timeout=60)
    connection.close()
    assert watches[0].stopped.wait(60)
