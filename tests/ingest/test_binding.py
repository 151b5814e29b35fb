"""Connected tables that the pack does not know."""

import duckdb
import pytest

import nl2sql
from nl2sql.workspace import Workspace

DAYS = "(VALUES (DATE '2019-01-02', 10.0, 20), ('2019-01-03', 0, 0), ('2019-01-04', 11, 30)) AS t(day, price, lots)"
SCHEMAS = {
    "by shared code": f"""
        CREATE TABLE stock_basic AS FROM (VALUES ('600100.SH', '600100', '甲乙股份', '电力'),
            ('000100.SZ', '000100', '丙丁股份', '家电')) AS t(ts_code, symbol, name, industry);
        CREATE TABLE daily AS SELECT ts_code, day AS trade_date, price AS close, lots AS vol,
            price * lots / 10 AS amount FROM stock_basic, {DAYS}""",
    "by foreign key and comments": f"""
        CREATE TABLE firm (id INTEGER PRIMARY KEY, ticker TEXT, f1 TEXT);
        INSERT INTO firm VALUES (1, '600100', '甲乙股份'), (2, '000100', '丙丁股份');
        CREATE TABLE bar (firm_id INTEGER REFERENCES firm(id), d DATE, p DOUBLE, v DOUBLE);
        INSERT INTO bar SELECT id, day, price, lots FROM firm, {DAYS};
        COMMENT ON COLUMN firm.f1 IS '证券简称'; COMMENT ON COLUMN bar.d IS '交易日期';
        COMMENT ON COLUMN bar.p IS '收盘价(元)'; COMMENT ON COLUMN bar.v IS '成交量(手)'""",
    "one table of quotes": f"""
        CREATE TABLE 行情 AS SELECT 代码, 名称, day AS 日期, price AS 收盘价, lots AS 成交量,
            price * lots * 100 AS 成交额
        FROM (VALUES ('600100', '甲乙股份'), ('000100', '丙丁股份')) AS s(代码, 名称), {DAYS}""",
}


def connected(folder, statements):
    with duckdb.connect(folder / "own.duckdb") as database:
        database.execute(statements)
    Workspace(folder / "workspace").connect(str(folder / "own.duckdb"))
    return nl2sql.open(folder / "workspace")


@pytest.mark.parametrize("statements", SCHEMAS.values(), ids=SCHEMAS)
def test_questions_work_with_no_modelling(tmp_path, statements):
    with connected(tmp_path, statements) as agent:
        for question, wanted in (
            ("甲乙股份2019年1月4日的成交量是多少股？", 3000),
            ("000100在2019年1月2日至4日的最低收盘价", 10),
        ):
            turn = agent.conversation().ask(question)
            assert turn.status == "answered" and wanted in turn.rows[0], turn.answer


def test_a_unit_that_cannot_be_told_is_not_claimed(tmp_path):
    statements = SCHEMAS["by foreign key and comments"].replace("成交量(手)", "成交量")
    with connected(tmp_path, statements) as agent:
        turn = agent.conversation().ask("甲乙股份2019年1月4日的成交量是多少股？")
        assert "30股" not in turn.answer
