"""The manual's examples run, and its lists are complete. `python -m tests.test_docs` rewrites the list of measures."""

import re
from dataclasses import fields
from pathlib import Path

import pytest

from nl2sql.query.document import parse_links
from nl2sql.schema.concepts import load_concepts
from nl2sql.settings import Settings

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("README*.md"), *sorted(ROOT.glob("docs/*.md"))]
MEASURES_PAGE = ROOT / "docs" / "measures.md"
HEADING = "| Measure | 名称 | Unit | Convention | Formula |\n|---|---|---|---|---|\n"


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text("utf-8"), re.S)


def measures_table():
    lines = []
    for one in load_concepts().measures.values():
        if one.helper and not one.note:
            continue
        parameters = ", ".join(f"{name}={default}" if default else name for name, default in one.parameters.items())
        formula = " ".join(one.formulas[0].replace("role.", "").replace("measure.", "").split())
        call = f"{one.name}({parameters})" if parameters else one.name
        lines.append(f"| `{call}` | {one.label} | {one.unit} | {one.note} | `{formula}` |\n")
    return HEADING + "".join(lines)


def test_the_list_of_measures_is_current():
    assert MEASURES_PAGE.read_text("utf-8").endswith(measures_table())


def test_the_python_example_runs(demo, capsys):
    exec(blocks("docs/api.md", "python")[0], {})
    assert capsys.readouterr().out.count("合成演示数据") == 3


def test_the_links_example_runs(demo):
    results = demo.parts.runner.run(parse_links(blocks("docs/links.md", "xml")[0]))
    high, low, spread = results[0].rows[0]
    assert spread == pytest.approx(high - low)
    assert len(results[1].rows) >= 1


def test_every_setting_is_in_the_manual():
    page = (ROOT / "docs" / "api.md").read_text("utf-8")
    assert [one.name for one in fields(Settings) if f"`{one.name}`" not in page] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_relative_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#\s]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


if __name__ == "__main__":
    MEASURES_PAGE.write_text(MEASURES_PAGE.read_text("utf-8").partition(HEADING)[0] + measures_table(), "utf-8")
