import subprocess
import sys
from dataclasses import replace

import pytest

from nl2sql.errors import Error, InputError
from nl2sql.fewshot import Examples
from nl2sql.fewshot.example import shape_of_grounded, shipped
from nl2sql.query.document import parse_links
from nl2sql.query.result import Exchange
from nl2sql.watch import Watch

LINKS = '<links><step id="q1"><entity name="五粮液"/><select>LC_StockArchives.Email</select></step></links>'
WRITER = """
import sys
from pathlib import Path
from nl2sql.fewshot.example import Example
from nl2sql.fewshot.store import Store
for number in range(int(sys.argv[4])):
    Store(Path(sys.argv[1])).put(Example(f"{sys.argv[2]}{number}", "问", sys.argv[3], "问"))
    print(flush=True)
"""


@pytest.fixture
def path(tmp_path):
    return tmp_path / "examples.jsonl"


@pytest.fixture
def examples(demo, path):
    return Examples(path, demo.parts.indexes, demo.settings)


def nearest(examples, demo, question, can_use=lambda ref: True):
    return examples.for_linking(demo.parts.grounder.ground(question), can_use, follows=False)


@pytest.mark.parametrize("example", shipped(), ids=lambda example: example.id)
def test_every_shipped_example_runs_on_the_demo(demo, example):
    history = []
    for one in filter(None, (example.earlier, example)):
        links = parse_links(one.links)
        results = demo.parts.runner.run(links, history, "zh", Watch())
        history.append(Exchange(demo.parts.grounder.ground(one.question), one.question, links, results))
    assert all(result.rows and not result.empty and None not in result.rows[0] for result in results)


def test_examples_are_found_by_shape_not_by_name(demo, examples):
    shapes = {
        shape_of_grounded(demo.parts.grounder.ground(question))
        for question in ("五粮液2020年涨幅超过5%的天数", "600519 2021年3月涨幅超过2.5%的天数")
    }
    assert len({"".join(shape.split()) for shape in shapes}) == 1
    assert "单季" in nearest(examples, demo, "五粮液2020年二季度单季的营收和同比")[0].question


def test_examples_name_only_what_the_database_has(demo, examples):
    chosen = nearest(examples, demo, "万科A最近一次股东大会", lambda ref: ref.startswith(("role.", "measure.")))
    assert len(chosen) == 3 and not any("LC_" in example.links for example in chosen)


def test_a_users_example_is_used_replaced_and_removed(demo, examples, path):
    other = Examples(path, demo.parts.indexes, demo.settings)
    nearest(other, demo, "贵州茅台的信箱")
    examples.add("五粮液的信箱", LINKS.replace("Email", "Website"))
    added = examples.add("五粮液的信箱", LINKS)
    assert other.all() == [added] and nearest(other, demo, "贵州茅台的信箱")[0] == added
    private = Examples(path, demo.parts.indexes, replace(demo.settings, share_values=False))
    assert added not in nearest(private, demo, "贵州茅台的信箱")
    other.remove(added.id)
    assert examples.all() == []
    with pytest.raises(InputError, match="no example"):
        examples.remove(added.id)


@pytest.mark.parametrize(
    "links", ["<links>", LINKS.replace('name="五粮液"', 'of="q0"'), LINKS + " " * 30_000], ids=range(3)
)
def test_unusable_examples_are_refused(examples, links):
    with pytest.raises(Error):
        examples.add("信箱", links)
    assert examples.all() == []


def test_a_damaged_line_is_skipped_and_kept(examples, path):
    path.write_text('{"question": "半\n[1]\n', "utf-8")
    assert [examples.add("五粮液的\u2028信箱", LINKS)] == examples.all()
    assert path.read_text("utf-8").startswith('{"question": "半\n[1]\n')


def test_a_full_disk_loses_nothing(examples, monkeypatch):
    def fail(_):
        raise OSError(28, "No space left on device")

    kept = examples.add("五粮液的信箱", LINKS)
    monkeypatch.setattr("os.fsync", fail)
    with pytest.raises(InputError, match="No space"):
        examples.add("另一个", LINKS)
    assert examples.all() == [kept]


def test_two_writers_and_a_kill_lose_nothing(examples, path):
    def writer(name, count):
        return subprocess.Popen([sys.executable, "-c", WRITER, path, name, LINKS, str(count)], stdout=subprocess.PIPE)

    with writer("a", 15) as steady, writer("b", 10**6) as killed:
        for _ in range(15):
            killed.stdout.readline()
        killed.kill()
        steady.communicate()
    assert {example.id for example in examples.all()} >= {f"{name}{number}" for name in "ab" for number in range(15)}
