"""Faults that users of other products have reported, asked end to end. The rest are tested with the part at fault."""

import json

import pytest

NAMES = ["O'Neil科技", "100%_纯果", "100X1纯果", '甲"<b>&乙\\']


def test_a_growth_shows_both_periods_and_both_values(demo):
    turn = demo.conversation().ask("贵州茅台2021年1到7月成交额同比")
    now, before = (demo.conversation().ask(f"贵州茅台{year}年1到7月的成交额合计").rows[0][0] for year in (2021, 2020))
    for figure in (now, before, (now / before - 1) * 100):
        assert pytest.approx(figure) in turn.rows[0]
    for day in ("2021-01-01", "2020-01-01"):
        assert day in turn.reading and day in turn.sql


def test_a_complete_question_holds_nothing_of_the_one_before(demo):
    talk, second = demo.conversation(), "贵州茅台2019年2月的成交额合计"
    talk.ask("安井食品2019年1月的最高价")
    turn, alone = talk.ask(second), demo.conversation().ask(second)
    assert turn.status == "answered"
    assert (turn.sql, turn.answer, turn.reading) == (alone.sql, alone.answer, alone.reading)


def test_an_export_belongs_to_its_own_question(demo, tmp_path):
    talk = demo.conversation()
    talk.ask("分析安井食品2019年一季度的走势")
    demo.export(talk.ask("分析贵州茅台2020年二季度的走势"), tmp_path / "page.html")
    page = (tmp_path / "page.html").read_text("utf-8")
    assert "<svg" in page and "贵州茅台" in page
    assert "安井" not in page and "2019-0" not in page


def test_the_top_fifty_are_all_listed(market):
    turn = market.conversation().ask("2019年1月4日成交额前50名")
    assert len(turn.rows) == 50
    assert all(row[0] in turn.answer for row in turn.rows)


def test_quotes_and_wildcards_in_a_name_and_brackets_in_a_header_are_text(run, tmp_path):
    rows = [f'2019-01-02,600{n}00,"{name.replace(chr(34), chr(34) * 2)}",1{n}' for n, name in enumerate(NAMES, 1)]
    (tmp_path / "a.csv").write_text("\n".join(["日期,代码,名称,收盘价(元)", *rows]), "utf-8")
    assert run("load", tmp_path / "a.csv", "-w", tmp_path / "w").status == 0
    shown = run("ask", *(f"{name}2019-01-02的收盘价" for name in NAMES), "--json", "-w", tmp_path / "w").out
    turns = [json.loads(line) for line in shown.splitlines()]
    assert [turn["rows"] for turn in turns] == [[[11]], [[12]], [[13]], [[14]]]
    assert all(name in turn["answer"] for name, turn in zip(NAMES, turns, strict=True))
