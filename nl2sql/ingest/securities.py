"""Which security a row is about, and the master table of each kind."""

import re
from typing import TYPE_CHECKING

from nl2sql.ingest.sql import name, text
from nl2sql.schema.catalog import Catalog, Column, Kind, Table
from nl2sql.schema.codes import kind_of, read_code
from nl2sql.schema.layouts import split, vocabulary

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection

LISTED_NAME = "文件中的证券简称"  # the note of a list's column of names
_TITLE_CODE = re.compile(
    r"(?<!\d)(?:(?:S[HZ]|BJ)[#._]?\d{6}|\d{6}(?:\.(?:S[HZS]|BJ|OF|CSI|XSH[GE]))?|\d{4,5}\.HK|HK[#._]?\d{5}|0\d{4})(?!\d)",
    re.I,
)
_TITLE_TICKER = re.compile(
    r"(?:HistoricalData_)?(\^?[A-Z]{1,5}(?:-[A-C])?)(?:\.US)?"
    r"(?: Historical Data| Stock Price History|_daily|_income|_balance|_cashflow| ?\(\d+\))?"
)
_TITLE_NAME = re.compile(r"(?:\*?ST)?[A-Z]{0,3}[\u4e00-\u9fff]{2,8}(?:[AB](?![A-Za-z])|[135]00?0?(?!\d))?")


def code_in(header: str) -> str:
    """The code in a header such as `贵州茅台 600519.SH`. It must have its exchange, or any number would do."""
    found = [code for code in _TITLE_CODE.findall(header) if not code.isdigit()]
    return found[0] if len(found) == 1 else ""


def named_in(titles: list[str], tickers: bool) -> tuple[str, str]:
    """The code and the name that a title, sheet name or file name gives; either may be empty."""
    noise = "|".join(sorted(vocabulary().lists["title_words"], key=len, reverse=True))
    names = []
    for title in titles:
        found = [match[0] for match in _TITLE_CODE.finditer(title)]
        codes = [one for one in found if (code := read_code(one)) and kind_of(code, "", 0) != "security"]
        if (
            tickers
            and (ticker := _TITLE_TICKER.fullmatch(title))
            and title not in ("DATA", "TABLE", "STOCK", "TEST", "PRICE")
        ):
            codes.append(ticker[1])
        words = _TITLE_NAME.findall(re.sub(rf"{noise}|(?<=\d)指数", " ", _TITLE_CODE.sub(" ", title)))
        label = words[0] if len(words) == 1 else ""
        if len({code.key for one in codes if (code := read_code(one))}) == 1:
            return codes[0], label
        if known := [code for code, index in vocabulary().indexes.items() if index["name"] == label]:
            return f"{known[0]}.SH" if known[0].startswith("000") else known[0], label
        names.append(label)
    return "", next(filter(None, names), "")


def master_name(kind: str) -> str:
    return f"{kind}_master"


def build_masters(database: "DuckDBPyConnection", tables: list[Table]) -> Catalog:
    """One row for each security in any table. Its name is a list's, or else its latest."""
    catalog = Catalog()
    for kind, entry in vocabulary().kinds.items():
        master, own = master_name(kind), [table for table in tables if table.kinds == [kind]]
        database.execute(f"DROP TABLE IF EXISTS {master}")
        if not own:
            continue
        # A longer list is a later one. XD, XR, DR and N mark a single day.
        seen = " UNION ALL ".join(_names(table) for table in own)
        usual = ", ".join(f"({text(code)}, {text(one['name'])})" for code, one in vocabulary().indexes.items())
        database.execute(f"""
            CREATE TABLE {master} AS
            SELECT code, coalesce(best, usual, code) AS name
            FROM (SELECT code, arg_max(name, (NOT regexp_matches(name, '^(XD|XR|DR|N)[^ -~]'), listed, day, size, name))
                         FILTER (name IS NOT NULL) AS best
                  FROM ({seen}) GROUP BY code)
            LEFT JOIN (FROM (VALUES {usual}) AS known(code, usual) WHERE {kind == "index"}) USING (code)
            ORDER BY code""")
        columns = [
            Column(master, "code", "text", "代码", role="code"),
            Column(master, "name", "text", "简称", role="name"),
        ]
        catalog.tables.append(
            Table(master, label=entry["label"], columns=columns, grain="entity", kinds=[kind], key="code")
        )
        names = [column.ref for table in own if (column := name_column(table))]
        catalog.kinds.append(Kind(kind, master, "code", entry["label"], split(entry, "words"), names=names))
    return catalog


def name_column(table: Table) -> Column | None:
    return table.role("day_name") or next((column for column in table.columns if column.note == LISTED_NAME), None)


def _names(table: Table) -> str:
    column = name_column(table)
    return f"""
        SELECT {name(table.key)} AS code, {name(column.name) if column else "NULL::VARCHAR"} AS name,
               {table.grain == "entity"} AS listed, {table.rows} AS size,
               {f"max({name(table.date)})::DATE" if table.date else "DATE '1900-01-01'"} AS day
        FROM {name(table.name)} GROUP BY 1, 2"""
