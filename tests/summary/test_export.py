import csv
from datetime import date
from decimal import Decimal

import openpyxl
import pytest
from lxml import etree, html

from nl2sql.errors import InputError
from nl2sql.summary.charts import chart_svg
from nl2sql.summary.export import export
from tests.summary.made import monthly, report_of, result_of

MARKUP = "<script>alert(1)</script>|![x](y)"
ROWS = [
    ["000001", "=1+1", 1.23e20, date(2020, 1, 2)],
    ["000002", MARKUP, -1.23e-10, None],
    ["000003", "平安\x0b", Decimal("12345678901234567890.12"), None],
]
RESULT = result_of(
    ["代码", {"label": "名称", "axis": "group"}, {"label": "金额", "unit": "元"}, "日期"], ROWS, sql="SELECT 1"
)


def test_xlsx_keeps_numbers_codes_and_text(tmp_path):
    export(tmp_path / "a.xlsx", "=问题", "口径", [RESULT])
    data, about = openpyxl.load_workbook(tmp_path / "a.xlsx")
    assert [(cell.value, cell.data_type) for cell in data[2][:3]] == [("000001", "s"), ("=1+1", "s"), (1.23e20, "n")]
    assert data["D2"].value.date() == date(2020, 1, 2) and data["C4"].value == "12345678901234567890.12"
    assert (about["B1"].value, about["B1"].data_type, about["B3"].value, about["B4"].value) == (
        "=问题",
        "s",
        "口径",
        "SELECT 1",
    )


def test_csv_keeps_values_and_disarms_formulas(tmp_path):
    export(tmp_path / "a.csv", "问题", "", [RESULT])
    header, *rows = csv.reader((tmp_path / "a.csv").open(encoding="utf-8-sig", newline=""))
    assert header[2] == "金额(元)" and rows[0] == ["000001", "'=1+1", "123000000000000000000", "2020-01-02"]
    assert [row[2] for row in rows[1:]] == ["-0.000000000123", "12345678901234567890.12"]


def test_pages_hold_no_markup_from_data(tmp_path):
    for name in ("a.html", "a.md"):
        export(tmp_path / name, MARKUP, MARKUP, [RESULT], report_of(RESULT))
    page = html.parse(tmp_path / "a.html")
    assert page.xpath("//svg") and not page.xpath("//script | //*[@src or @href]") and page.findtext(".//h1") == MARKUP
    assert "<script>" not in (tmp_path / "a.md").read_text("utf-8")


def test_a_chart_is_well_formed_and_of_its_own_result():
    assert "客流" in etree.fromstring(chart_svg(monthly([1.0, 2.0], "客流"))).findtext("{*}title")
    assert etree.fromstring(chart_svg(result_of(["名称", "值"], [[MARKUP, 1.0], ["\x0b", -2.0]]))) is not None
    assert chart_svg(result_of(["值"], [[1.0]])) is None
    assert chart_svg(result_of(["名称", "值"], [["甲", 1.0], ["乙", 2.0]], cut=True, total=9)) is None


@pytest.mark.parametrize("name", ["a.pdf", "absent/a.xlsx", "absent/a.html"])
def test_a_bad_path_is_an_input_error(tmp_path, name):
    with pytest.raises(InputError):
        export(tmp_path / name, "问题", "", [RESULT])
    assert not list(tmp_path.iterdir())
