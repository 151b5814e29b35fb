"""Question files as people save them."""

import json

import pytest
import xlsxwriter

from nl2sql import Error
from nl2sql.evaluate.dialogues import first_turns, read_dialogues

TALK = [
    {"tid": "a", "team": [{"id": "1", "question": "茅台的股价"}, {"id": "2", "question": "And BYD, too?"}]},
    {"tid": "b", "team": [{"id": "3", "question": "五粮液呢"}]},
]
LINES = [
    {"tid": "1", "team": [{"id": "1", "question": "茅台的股价"}]},
    {"tid": "2", "team": [{"id": "2", "question": "And BYD, too?"}]},
]
CSV = 'tid,id,question\na,1,茅台的股价\na,2,"And BYD, too?"\nb,3,五粮液呢\n'
FLAT = [{"tid": talk["tid"], **turn} for talk in TALK for turn in talk["team"]]
READ = [
    ("q.json", json.dumps(TALK), TALK),
    ("q.json", f"```json\n{json.dumps(TALK)}\n```\n", TALK),
    ("q.jsonl", "\n\n".join(map(json.dumps, TALK)), TALK),
    ("q.txt", "\n".join(map(json.dumps, FLAT)), TALK),
    ("q.csv", CSV, TALK),
    ("q.csv", f"```\n{CSV}```", TALK),
    (
        "q.csv",
        "试题\r\n\r\n对话;序号;问题;备注\r\na;1; 茅台的股价 ;\r\n;2;And BYD, too?;x\r\n;;;\r\nb;3;五粮液呢\r\n",
        TALK,
    ),
    ("q.txt", "TID\tQuestion\na\t茅台的股价\na\tAnd BYD, too?\nb\t五粮液呢", TALK),
    ("q.json", '["茅台的股价", "And BYD, too?"]', LINES),
    ("q.txt", "茅台的股价\n\n And BYD, too?\r\n", LINES),
    ("q.csv", "问题\n茅台的股价\nAnd BYD, too?\n", LINES),
    ("q.csv", '茅台的股价\n"And BYD, too?"\n', LINES),
]
REFUSED = [
    ("q.json", "", "holds no questions"),
    ("q.json", '[{"question": "a"},]', "line 1, column 20"),
    ("q.json", "[1]", "item 1"),
    ("q.json", "[" * 100_000, "too large or deep"),
    ("q.json", '["\\ud800"]', "broken character"),
    ("q.json", '[{"tid": 1, "team": "a"}]', "not a list"),
    ("q.json", '[{"id": "x", "question": 5}]', 'x has no "question"'),
    ("q.csv", "id,question\n1,a\n1,b\n", "id 1 is used 2 times"),
    ("q.csv", "id,question\n1,And BYD, too?\n", "row 2: more cells"),
    ("q.csv", 'id,question\n1,"a\n2,b\n', "never closed"),
    ("q.csv", "1,茅台的股价\n2,五粮液呢\n", "Add a header"),
    ("q.csv", "id,question\n1,\n", "holds no questions"),
    ("q.xlsx", "not a workbook", "not a workbook"),
]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "gbk", "utf-16"])
@pytest.mark.parametrize(("name", "text", "dialogues"), READ)
def test_every_form_gives_the_same_conversations(tmp_path, name, text, dialogues, encoding):
    (tmp_path / name).write_bytes(text.encode(encoding))
    assert read_dialogues(tmp_path / name) == dialogues


@pytest.mark.parametrize(("name", "text", "cause"), REFUSED, ids=[cause for *_, cause in REFUSED])
def test_a_bad_file_is_refused_with_its_cause(tmp_path, name, text, cause):
    (tmp_path / name).write_text(text, "utf-8")
    with pytest.raises(Error, match=cause):
        read_dialogues(tmp_path / name)


def test_a_workbook_may_have_a_cover_a_title_numeric_ids_and_merged_cells(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "q.xlsx") as book:
        book.add_worksheet().write(0, 0, "说明")
        sheet = book.add_worksheet()
        rows = [
            ["试题"],
            ["对话", "编号", "问题"],
            ["a", 1, "茅台的股价"],
            [None, 2, "And BYD, too?"],
            ["b", 3, "五粮液呢"],
        ]
        for number, row in enumerate(rows):
            sheet.write_row(number + 1, 1, row)
    assert read_dialogues(tmp_path / "q.xlsx") == TALK


def test_the_first_questions_keep_their_conversations():
    assert [len(talk["team"]) for talk in first_turns(TALK, 1)] == [1]
    assert first_turns(TALK, 10) == TALK
