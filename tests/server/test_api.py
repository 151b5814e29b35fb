import io
import json
from concurrent.futures import ThreadPoolExecutor

import openpyxl
import pytest

import nl2sql
from nl2sql.server import conversations, service

HIGHEST = "平安银行2020年3月2日至5日的最高收盘价"


def ask(client, question, after=None, route="ask", **more):
    reply = client.post(
        f"/api/{route}", json={"question": question, "conversation": after and after["conversation"], **more}
    )
    assert reply.status_code == 200, reply.text
    return reply.json()


def path_of(turn):
    return f"/api/conversations/{turn['conversation']}/turns/{turn['number']}"


@pytest.mark.parametrize("restarting", [False, True])
def test_the_anjing_conversation(market, client_of, anjing, restarting):
    client, turn = client_of(market), None
    for question, expected in anjing:
        turn = ask(client_of(market) if restarting else client, question, turn)
        assert turn["status"] == "answered"
        assert [part for part in expected if part not in turn["answer"]] == []


def test_a_stream_has_its_stages_and_then_the_turn(client):
    reply = client.post("/api/ask/stream", json={"question": HIGHEST})
    blocks = [block.split("\n") for block in reply.text.strip().split("\n\n")]
    events = [(name.removeprefix("event: "), json.loads(data.removeprefix("data: "))) for name, data in blocks]
    assert [data["stage"] if name == "stage" else name for name, data in events] == [
        "begun",
        "ground",
        "read",
        "run",
        "summarize",
        "turn",
    ]
    assert events[0][1]["conversation"] == events[-1][1]["conversation"]
    assert "100.25" in events[-1][1]["answer"]


def test_conversations_keep_apart_in_and_out_of_memory(client, monkeypatch):
    monkeypatch.setattr(conversations, "MOST_KEPT", 2)

    def follow_up(name):
        return ask(client, "3月4日呢？", ask(client, f"{name}2020年3月2日的收盘价"))["rows"][0][-1]

    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(follow_up, ["平安银行", "绿水电力", "中国平安"] * 4)) == [20.75, 7.5, 3.75] * 4
    assert len(client.app.state.service.conversations._kept) == 2
    assert ask(client, "3月4日呢？")["status"] != "answered"


def test_a_clarification_survives_a_restart(client, client_of, agent):
    unclear = ask(client, "平安2020年3月2日的收盘价")
    assert (unclear["status"], set(unclear["options"])) == ("clarify", {"平安银行", "中国平安"})
    assert "3.50" in ask(client_of(agent), "中国平安", unclear)["answer"]


def test_turns_added_by_another_server_are_taken_up(client, client_of, agent):
    first = ask(client, "平安银行2020年3月2日的收盘价")
    ask(client_of(agent), "绿水电力呢？", first)
    third = ask(client, "3月4日呢？", first)
    assert (third["number"], third["rows"][0][-1]) == (2, 7.5)


def test_conversations_are_listed_read_and_deleted(client, small):
    turn, damaged = ask(client, HIGHEST, view=True), ask(client, HIGHEST)
    (small / "conversations" / damaged["conversation"] / "0000.json").write_text('{"turn": [')
    assert "0000.json" in client.get(f"/api/conversations/{damaged['conversation']}").json()["error"]
    (listed,) = client.get("/api/conversations").json()["conversations"]
    path = f"/api/conversations/{listed['conversation']}"
    assert (listed["title"], client.get(path).json()["turns"]) == (HIGHEST, [turn])
    assert client.delete(path).status_code == 204
    assert client.get(path).status_code == 404
    assert client.post("/api/ask", json={"question": HIGHEST, "conversation": turn["conversation"]}).status_code == 404


def test_a_full_conversation_and_an_unwritable_workspace_say_so(client, small, monkeypatch):
    (small / "conversations").touch()
    assert "cannot be saved" in client.post("/api/ask", json={"question": HIGHEST}).json()["error"]
    assert "event: error" in client.post("/api/ask/stream", json={"question": HIGHEST}).text
    (small / "conversations").unlink()
    monkeypatch.setattr(service, "MOST_TURNS", 1)
    again = client.post("/api/ask", json={"question": HIGHEST, "conversation": ask(client, HIGHEST)["conversation"]})
    assert again.status_code == 409


def test_after_a_load_answers_are_new_and_old_ones_are_not_exported_with_new_rows(client, load_a_day):
    old = ask(client, HIGHEST)
    unchanged = ask(client, "平安银行2020年3月2日的收盘价", old)
    load_a_day()
    assert "200.50" in ask(client, HIGHEST, old)["answer"]
    assert "100.25" in client.get(f"/api/conversations/{old['conversation']}").json()["turns"][0]["answer"]
    assert client.get(f"{path_of(old)}/export").status_code == 409
    assert client.post(f"{path_of(old)}/remember").status_code == 409
    assert client.get(f"{path_of(unchanged)}/export").status_code == 200


def test_exports_hold_every_row_also_after_a_restart(small, client_of):
    with nl2sql.open(small, max_rows=2) as agent:
        turn = ask(client_of(agent), "平安银行2020年3月2日至4日每天的收盘价", view=True)
        assert (len(turn["rows"]), turn["view"]["tables"][0]["total"]) == (2, 3)
        client = client_of(agent)
        files = {form: client.get(f"{path_of(turn)}/export?format={form}") for form in ("xlsx", "csv", "html")}
    sheet = openpyxl.load_workbook(io.BytesIO(files["xlsx"].content)).active
    assert [row[-1] for row in sheet.values][1:] == [9.5, 100.25, 20.75]
    assert "2020-03-04,20.75" in files["csv"].text
    assert files["html"].headers["content-disposition"].startswith("attachment")
    assert client.get(f"/api/conversations/{turn['conversation']}/turns/-1/export").status_code == 404


def test_a_follow_up_is_remembered_as_its_completed_question(client, small):
    turn = ask(client, "绿水电力呢？", ask(client, "平安银行2020年3月2日的收盘价"))
    stored = client.post(f"{path_of(turn)}/remember").json()["question"]
    assert "绿水电力" in stored and "收盘价" in stored
    assert stored in (small / "examples.jsonl").read_text("utf-8")


def test_report_schema_sql_and_health(demo, client_of):
    client = client_of(demo)
    report = ask(client, "安井食品2019年一季度的收盘价", route="report", view=True)
    assert report["view"]["report"] and report["view"]["charts"][0].startswith("<svg")
    assert "ClosePrice" in [field["name"] for field in client.get("/api/schema?q=收盘价").json()["fields"]]
    assert client.get("/api/schema?table=SecuMain").json()["columns"]
    assert client.get("/api/health").json()["tables"] == len(client.get("/api/schema").json()["tables"])
    query = "SELECT SecuCode, ListedDate FROM SecuMain WHERE SecuAbbr = '五粮液'"
    ((code, listed),) = client.post("/api/sql", json={"sql": query, "dialect": "mysql"}).json()["rows"]
    assert (code, listed[:10]) == ("000858", "1998-04-27")
    assert set(client.get("/openapi.json").json()["components"]["schemas"]["Turn"]["properties"]) == set(report)


@pytest.mark.parametrize("language", ["zh", "en"])
def test_starters_are_answered_and_call_no_model(stuck, client_of, client, language):
    questions = client_of(stuck).get(f"/api/starters?language={language}").json()["questions"]
    assert any("平安银行" in question for question in questions)
    assert {(turn["status"], turn["language"]) for turn in (ask(client, one) for one in questions)} == {
        ("answered", language)
    }
    assert not stuck.calls.acquire(blocking=False)
