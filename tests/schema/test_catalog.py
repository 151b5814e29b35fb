"""A catalog from comments, dictionaries, rows, the pack and the user's corrections."""

import json
import re
import sqlite3

import duckdb
import openpyxl
import pytest

from nl2sql.errors import InputError
from nl2sql.schema.building import build_catalog
from nl2sql.schema.concepts import load_concepts
from nl2sql.schema.dictionary import read_dictionary
from nl2sql.schema.indexing import CATALOG, DamagedIndex, Indexes, build_indexes
from nl2sql.schema.notes import read_codes, split_comment, tidy
from nl2sql.schema.overview import overview
from nl2sql.settings import Settings
from nl2sql.warehouse import open_warehouse

# Lower-case names and text dates, as a MySQL or PostgreSQL copy has them.
DATABASE = """
CREATE TABLE secumain (innercode INT, companycode INT, secucode TEXT, secuabbr TEXT, secucategory INT, xgrq TEXT);
INSERT INTO secumain VALUES (1, 11, '600001', '甲公司', 1, '2024-01-01 08:00:00.000');
CREATE TABLE qt_dailyquote (innercode INT, tradingday TEXT, closeprice REAL, turnovervolume REAL, highprice REAL);
INSERT INTO qt_dailyquote VALUES (1, '2021-01-04 12:00:00.000', 10, 500, NULL),
  (1, '2021-03-05 12:00:00.000', 11, 0, NULL);
CREATE TABLE lc_stockarchives (companycode INT, state INT, legalrepr TEXT);
INSERT INTO lc_stockarchives VALUES (11, 7, '2020-01-01 起由张三担任');
CREATE TABLE lc_areacode (areainnercode INT, areachiname TEXT);
INSERT INTO lc_areacode VALUES (7, '福建省'), (8, '海南省');
CREATE TABLE lc_esop (innercode INT, iniinfopubldate TEXT, sharecelling REAL, fundcelling REAL);
INSERT INTO lc_esop VALUES (1, '2020-05-06', 2500000, 3000);
CREATE TABLE lc_stockholdingst (companycode INT, enddate TEXT);
INSERT INTO lc_stockholdingst VALUES (11, '2020-12-31'), (11, '2020-12-31');
CREATE TABLE orders (buyer INT, state INT, paid REAL);
INSERT INTO orders VALUES (1, 0, 2.5);
"""
FIELDS = [
    ["table_name", "column_name", "column_description", "注释"],
    ["Orders", "Paid", "其中:已付金额（万元）", ""],
    ["Orders", "State", "状态", "取值：0-未付，1-已付。"],
    ["Orders", "Buyer", "买方", "与主表（SecuMain）的内码（InnerCode）关联"],
    ["LC_StockArchives", "LegalRepr", "法人", "1-有，2-无"],
    ["SecuMain", "XGRQ", "修改日期", ""],
]


@pytest.fixture(scope="module", params=["duckdb", "sqlite"])
def engine(request, tmp_path_factory):
    file = tmp_path_factory.mktemp("data") / f"data.{request.param}"
    if request.param == "duckdb":
        duckdb.connect(file).execute(DATABASE).close()
    else:
        sqlite3.connect(file).executescript(DATABASE).connection.close()
    warehouse = open_warehouse(str(file) if request.param == "duckdb" else f"sqlite:///{file}", Settings())
    yield warehouse
    warehouse.close()


@pytest.fixture(scope="module")
def catalog(engine, tmp_path_factory):
    book, path = openpyxl.Workbook(), tmp_path_factory.mktemp("dictionary") / "dictionary.xlsx"
    for row in [["字段说明"], [], *FIELDS]:
        book.active.append(row)
    book.save(path)
    return build_catalog(engine, load_concepts(), path)


def corrected(engine, folder, body):
    (folder / "pack.xml").write_text(f"<pack>\n{body}\n</pack>", "utf-8")
    return build_catalog(engine, load_concepts(), packs=[folder / "pack.xml"])


def test_the_pack_applies_in_the_spelling_of_the_database(catalog):
    quotes = catalog["QT_DailyQuote"]
    assert (quotes.grain, quotes.key, quotes.date, quotes.kinds[0]) == ("day", "innercode", "tradingday", "stock")
    assert [(one.filter, one.traded) for one in quotes.defaults] == [("turnovervolume > 0", True)]
    assert quotes.column("innercode").references == "secumain.innercode"
    assert catalog.kind("stock").filter == "secucategory = 1"
    assert catalog.kind("hk") is None


def test_rows_are_profiled(catalog):
    quotes = catalog["qt_dailyquote"]
    assert (quotes.rows, quotes.first, quotes.last) == (2, "2021-01-04", "2021-03-05")
    assert quotes.column("tradingday").text_date
    assert catalog.column("lc_stockarchives.legalrepr").type == "text"
    assert quotes.column("highprice").empty
    assert catalog.bindings("high") == []
    assert catalog["lc_stockholdingst"].many


def test_codes_get_their_names_from_the_look_up_table(catalog):
    assert catalog.column("lc_stockarchives.state").codes == {"7": "福建省"}


def test_the_rows_settle_a_doubtful_unit(catalog):
    assert catalog.column("lc_esop.sharecelling").scale == 1
    assert catalog.column("lc_esop.fundcelling").scale == 1e4


def test_a_dictionary_gives_labels_units_codes_and_keys(catalog):
    paid = catalog.column("orders.paid")
    assert (paid.label, paid.unit, paid.scale) == ("已付金额", "元", 1e4)
    assert catalog.column("orders.state").codes == {"0": "未付", "1": "已付"}
    assert catalog.column("orders.buyer").references == "secumain.innercode"
    assert catalog.column("lc_stockarchives.legalrepr").codes == {}  # the rows hold none of them
    assert catalog.column("secumain.xgrq").label == ""  # still there for SQL


def test_corrections_come_last(engine, tmp_path):
    catalog = corrected(
        engine,
        tmp_path,
        """<table name="QT_DailyQuote"><default label="放量日">TurnoverVolume > 100</default>
             <column name="ClosePrice" label="结算价" words="结算"/></table>
           <table name="orders"><column name="buyer" references="SecuMain.CompanyCode"/>
             <column name="paid" hidden="true"/></table>
           <table name="LC_AreaCode" hidden="true"/>""",
    )
    assert [one.filter for one in catalog["qt_dailyquote"].defaults] == ["turnovervolume > 100"]
    assert (catalog.column("qt_dailyquote.closeprice").label, catalog.column("orders.paid")) == ("结算价", None)
    assert catalog.column("orders.buyer").references == "secumain.companycode"
    state = catalog.column("lc_stockarchives.state")
    assert (state.codes, state.references) == ({}, "")  # nothing of a hidden table leaks
    assert "lc_areacode" not in json.dumps(overview(catalog))
    assert [one["name"] for one in overview(catalog, "Orders")["columns"]] == ["buyer", "state"]


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ('<table name="order"/>', "no table named 'order'. Did you mean orders?"),
        ('<table name="orders"><column name="payed"/></table>', "Did you mean paid?"),
        ('<table name="orders" lable="x"/>', "no attribute 'lable'"),
        ('<column name="paid"/>', "<pack> cannot hold <column>"),
        ('<table name="orders" grain="daily"/>', "grain is one of"),
        ('<table name="orders" date="paid"/>', "does not hold dates"),
        ('<table name="orders" kinds="stocks"/>', "Did you mean stock?"),
        ('<table name="orders" hidden="yes"/>', "true or false"),
        ('<table name="orders"><column name="paid" scale="万"/></table>', "scale is a number"),
        ('<table name="orders"><column name="paid" role="closing"/></table>', "no role named"),
        ('<table name="orders"><column name="paid" references="nowhere.id"/></table>', "no table named 'nowhere'"),
        ('<table name="orders"><default>state = </default></table>', "as a SQL expression"),
        ('<table name="orders"><default>state IN (SELECT 1)</default></table>', "plain expression"),
        ('<table name="orders"><default>status = 1</default></table>', "named 'status'"),
        ('<table name="orders"><default>state = 1; DROP TABLE orders</default></table>', "expression"),
    ],
)
@pytest.mark.parametrize("engine", ["duckdb"], indirect=True)
def test_a_bad_correction_is_named_with_its_line(engine, tmp_path, body, message):
    with pytest.raises(InputError, match=f"line 2: .*{re.escape(message)}"):
        corrected(engine, tmp_path, body)


@pytest.mark.parametrize("engine", ["duckdb"], indirect=True)
def test_every_damaged_file_is_noticed_on_opening(engine, tmp_path):
    build_indexes(tmp_path, engine, None, None, [], Settings())
    for file in [path for path in tmp_path.rglob("*") if path.is_file()]:
        whole = file.read_bytes()
        for damaged in (whole[:-1], bytes(len(whole))):
            file.write_bytes(damaged)
            with pytest.raises(DamagedIndex):
                Indexes(tmp_path, [], tmp_path / "aliases.json", Settings())
        file.write_bytes(whole)
    assert Indexes(tmp_path, [], tmp_path / "aliases.json", Settings()).catalog.table("orders")
    (tmp_path / CATALOG).unlink()
    with pytest.raises(DamagedIndex):
        Indexes(tmp_path, [], tmp_path / "aliases.json", Settings())


@pytest.mark.parametrize(
    ("note", "codes"),
    [
        ("令LB = 12 AND DM IN (1,2)，得到：1-甲，2-乙（旧）。别的话", {"1": "甲", "2": "乙(旧)"}),
        ("状态(0=正常, 1=停用)", {"0": "正常", "1": "停用"}),
        ("1：开；0：关", {"1": "开", "0": "关"}),
        ("口径：2-否，4-否(7-9月)", {"2": "否", "4": "否(7-9月)"}),
        ("期限：1-3个月，2-6个月", {"1": "3个月", "2": "6个月"}),
        ("覆盖 2019-2021，更新于 2022-01-04 09:30", {}),
        ("税后利润（1-税率）", {}),
    ],
)
def test_enums_are_read_from_notes(note, codes):
    assert read_codes(tidy(note)) == codes


@pytest.mark.parametrize(
    ("comment", "label"),
    [
        ("收盘价(元)", "收盘价(元)"),
        ("是否合并。1-合并，2-母公司", "是否合并"),
        ("状态(0=正常,1=停用)", "状态"),
        ("近1月评级：1-低，2-高", "近1月评级"),
    ],
)
def test_a_comment_begins_with_the_label(comment, label):
    assert split_comment(comment)[0] == label


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("d.csv", "\r\n".join(map(",".join, FIELDS)).encode("gb18030")),
        ("d.txt", "\n\n".join(map("\t".join, FIELDS)).encode("utf-16")),
        (
            "d.txt",
            "=== shop.orders 表结构 ===\n列名  注释  数据示例\n-----\nState      状态       0\n".encode("utf-8-sig"),
        ),
    ],
)
def test_text_dictionaries(tmp_path, name, data):
    (tmp_path / name).write_bytes(data)
    assert read_dictionary(tmp_path / name)["orders"].columns["state"].label == "状态"


@pytest.mark.parametrize(("name", "message"), [("d.xlsx", "as a workbook"), ("d.txt", "describes no fields")])
def test_what_is_no_dictionary_is_refused(tmp_path, name, message):
    (tmp_path / name).write_text("hello")
    with pytest.raises(InputError, match=message):
        read_dictionary(tmp_path / name)
