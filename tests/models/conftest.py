"""A chat endpoint on loopback that does what each test tells it to."""

import json
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from nl2sql.models import Meter, Usage, open_model
from nl2sql.settings import Settings
from nl2sql.watch import Watch


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append((dict(self.headers), body))
        script = self.server.script
        act = script.pop(0) if len(script) > 1 else script[0]
        with suppress(OSError):
            act(self) if callable(act) else self.answer(**act)

    def answer(self, status=200, headers=None, body=None, finish="stop", usage=None, **message):
        choice = {"index": 0, "finish_reason": finish, "message": {"role": "assistant", **message}}
        data = (json.dumps({"choices": [choice], "usage": usage}) if body is None else body).encode()
        self.send_response(status)
        for name, value in {"Content-Type": "application/json", "Content-Length": len(data), **(headers or {})}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *_):
        pass


class Endpoint(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.script, self.requests = [], []
        self.url = f"http://127.0.0.1:{self.server_port}/v1"

    def meter(self, *script, **settings):
        """The last act of the script repeats."""
        self.script = list(script)
        return Meter(open_model(Settings(**{"model": "m", "base_url": self.url} | settings)), Usage(), Watch())


@pytest.fixture
def endpoint(monkeypatch):
    monkeypatch.setattr("nl2sql.models.model.FIRST_PAUSE", 0.001)
    with Endpoint() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()
