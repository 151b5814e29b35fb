"""A scripted model on loopback, so that a command in another process can reach it. It proves plumbing only."""

import json
import re
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

DAYS = [f"2019-01-{day:02}" for day in (2, 3, 4, 7, 8, 9, 10, 11, 14, 15)]
LINKS = (
    """<links><step id="q"><entity name="贵州茅台"/><period from="{0}" to="{0}"/><select>{1}</select></step></links>"""
)


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        messages = request["messages"]
        self.server.keys.add((request["model"], self.headers["Authorization"]))
        system, status, text = messages[0]["content"], 200, self.server.other
        if system.startswith("Links say"):
            self.server.prompt = "".join(one["content"] for one in messages)
            asked = re.findall(r"贵州茅台(\d{4}-\d\d-\d\d)的收盘价", self.server.prompt)[-1]
            self.server.linked.append(asked)
            text = self.server.link(asked)
            if isinstance(text, int):
                status = text
            elif text.startswith("role."):
                text = LINKS.format(asked, text)
        choice = {"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": text}}
        body = json.dumps({"choices": [choice]} if status == 200 else {"error": {"message": "no"}}).encode()
        with suppress(OSError):
            self.send_response(status)
            self.send_header("Content-Type", "application/json")
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def model(monkeypatch, demo):
    """`model.link(day)` gives the role to select, any other text to reply with, or an HTTP status to fail with."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.linked, server.link = [], lambda day: "role.close"
        server.keys, server.other = set(), "<plan/>"  # the reply to every agent but the linker
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setenv("NL2SQL_MODEL", "scripted")
        monkeypatch.setenv("NL2SQL_ENGINE", "model")
        monkeypatch.setenv("NL2SQL_SHARE_VALUES", "false")  # which leaves the wording to code
        monkeypatch.setenv("NL2SQL_BASE_URL", f"http://127.0.0.1:{server.server_port}/v1")
        yield server
        server.shutdown()


@pytest.fixture
def days(tmp_path, monkeypatch):
    """In a new current folder: q.json, five conversations of two days' closes; and gold.jsonl for them."""
    monkeypatch.chdir(tmp_path)
    turns = [{"id": day, "question": f"贵州茅台{day}的收盘价"} for day in DAYS]
    dialogues = [{"tid": at, "note": "kept", "team": turns[at : at + 2]} for at in range(0, len(DAYS), 2)]
    (tmp_path / "q.json").write_text(json.dumps(dialogues), "utf-8")
    sql = (
        "SELECT ClosePrice FROM AStockMarketQuotesDB.QT_DailyQuote JOIN ConstantDB.SecuMain USING (InnerCode)"
        " WHERE SecuCode = '600519' AND TradingDay::DATE = '{}'"
    )
    gold = [json.dumps({"id": day, "sql": sql.format(day)}) for day in DAYS]
    (tmp_path / "gold.jsonl").write_text("\n".join(gold), "utf-8")
    return DAYS
