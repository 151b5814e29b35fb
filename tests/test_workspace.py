"""A workspace survives kills, full disks, damage and other processes."""

import errno
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import nl2sql
from nl2sql.workspace import Workspace

QUESTION = "贵州茅台2020年1月2日的收盘价"


def quotes(folder, close, code="600519", name="贵州茅台"):
    file = folder / f"quotes{code}.csv"
    rows = [f"2020-01-0{day},{code},{name},{close},{close},{close},{close}" for day in (2, 3, 6)]
    file.write_text("\n".join(["日期,股票代码,名称,开盘价,最高价,最低价,收盘价", *rows]), "utf-8")
    return file


def close(agent):
    return agent.conversation().ask(QUESTION).rows[0][-1]


@pytest.fixture
def workspace(tmp_path):
    made = Workspace(tmp_path / "w")
    made.load([quotes(tmp_path, 100)])
    return made


def test_a_missing_workspace_is_an_error_and_is_not_created(tmp_path):
    with pytest.raises(nl2sql.Error, match="no workspace"):
        nl2sql.open(tmp_path / "nowhere")
    assert not (tmp_path / "nowhere").exists()


def test_a_newer_format_is_refused(workspace):
    (workspace.path / "workspace.json").write_text(json.dumps({"format": 99, "generation": "x"}))
    with pytest.raises(nl2sql.Error, match="format 99"):
        nl2sql.open(workspace.path)


def test_an_open_agent_sees_each_new_load(workspace, tmp_path):
    with nl2sql.open(workspace.path) as agent:
        assert close(agent) == 100
        for price in (200, 300):
            workspace.load([quotes(tmp_path, price)])
            assert close(agent) == price
    assert len(list((workspace.path / "store").iterdir())) == 2


def test_a_full_disk_leaves_the_workspace_as_it_was(workspace, tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch, pytest.raises(nl2sql.Error, match="No space left"):
        patch.setattr(os, "fsync", full)
        workspace.load([quotes(tmp_path, 200)])
    with nl2sql.open(workspace.path) as agent:
        assert close(agent) == 100


def test_two_processes_load_at_once_and_neither_is_lost(tmp_path):
    files = [quotes(tmp_path, 100), quotes(tmp_path, 50, "000858", "五粮液")]
    command = [sys.executable, "-m", "nl2sql", "load", "-w", tmp_path / "w"]
    loads = [subprocess.Popen([*command, file], stdout=subprocess.DEVNULL) for file in files]
    assert [load.wait() for load in loads] == [0, 0]
    with nl2sql.open(tmp_path / "w") as agent:
        assert agent.sql("SELECT COUNT(*) FROM quotes").rows == [[6]]


def test_a_damaged_index_is_rebuilt(workspace):
    for file in workspace.path.glob("store/*/index-*/*"):
        if file.is_file():
            file.write_bytes(file.read_bytes()[:20])
    with nl2sql.open(workspace.path) as agent:
        assert close(agent) == 100


def test_a_failed_first_load_leaves_no_workspace(tmp_path):
    with pytest.raises(nl2sql.Error):
        Workspace(tmp_path / "w").load([Path("missing.csv")])
    assert not (tmp_path / "w" / "workspace.json").exists()


def test_the_manuals_measure_can_be_asked_for(workspace):
    page = (Path(__file__).parents[1] / "docs" / "measures.md").read_text("utf-8")
    with nl2sql.open(workspace.path) as agent:
        (workspace.path / "pack.xml").write_text(page.split("```xml\n")[1].split("```")[0], "utf-8")
        assert agent.conversation().ask("贵州茅台2020年1月3日的上影线").rows == [[0]]


@pytest.mark.parametrize(
    ("text", "words"),
    [("colour = 1", "Unknown setting 'colour'"), ("max_rows = 'x'", "max_rows must be"), ("= 1", "settings.toml")],
)
def test_bad_settings_name_their_cause(workspace, text, words):
    (workspace.path / "settings.toml").write_text(text)
    with pytest.raises(nl2sql.Error, match=words):
        nl2sql.open(workspace.path)


def test_a_weeks_figure_is_not_given_as_a_days(tmp_path):
    rows = [f"2020-01-{day},600519,贵州茅台,100,110,90,105" for day in ("03", "10", "17", "23", "31")]
    (file := tmp_path / "周线.csv").write_text(
        "\n".join(["日期,股票代码,名称,开盘价,最高价,最低价,收盘价", *rows]), "utf-8"
    )
    Workspace(tmp_path / "w").load([file])
    with nl2sql.open(tmp_path / "w") as agent:
        assert agent.conversation().ask("贵州茅台2020年1月10日的最高价").status == "declined"
        assert agent.conversation().ask("贵州茅台2020年1月10日的收盘价").rows == [[105]]
