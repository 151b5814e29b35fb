"""A small made-up warehouse whose names collide with ordinary words in the ways that real ones do."""

import duckdb
import pytest

from nl2sql.schema.catalog import Catalog, Column, Kind, Table
from nl2sql.schema.concepts import load_concepts
from nl2sql.schema.grounding import Grounder, build_lexicon
from nl2sql.settings import Settings
from nl2sql.warehouse import open_warehouse

# kind, code, name, full name, English name, industry, area
SECURITIES = """
stock|600519|贵州茅台|贵州茅台酒股份有限公司|Kweichow Moutai Co., Ltd.|白酒Ⅱ|贵州省
stock|000858|五粮液|||白酒Ⅱ|四川省
stock|000001|平安银行|||银行|深圳市
stock|601318|中国平安|||保险|深圳市
stock|600036|招商银行|招商银行股份有限公司||银行|深圳市
stock|600000|浦发银行|||银行|上海市
stock|601988|中国银行|||银行|北京市
stock|600030|中信证券|||证券Ⅱ|深圳市
stock|000002|万 科Ａ|||房地产|深圳市
stock|000725|京东方A|||电子|北京市
stock|000651|格力电器|||家用电器|广东省
stock|000333|美的集团|||家用电器|广东省
stock|600031|三一重工|||机械设备|北京市
stock|601857|中国石油|||石油石化|北京市
stock|600028|中国石化|||石油石化|北京市
stock|300024|机器人|||机器人概念|辽宁省
stock|000061|农产品|||农产品|深圳市
stock|300532|今天国际|||计算机|深圳市
stock|600518|*ST康美|||医药生物|广东省
stock|300102|乾照光电|||电子|福建省
stock|002531|天顺风能||Titan Wind Energy (Suzhou) Co.,Ltd.|化工|南京市
stock|603893|瑞芯微|||电子|福建省
stock|002593|日上集团|||机械设备|福建省
stock|600308|华泰股份|||化工|山东省
stock|601888|中国中免|||商贸零售|北京市
hk|03968|招商银行|招商银行股份有限公司|||
hk|00700|腾讯控股||||
hk|03690|美团-W||||
us|TSLA|特斯拉||Tesla, Inc.||
us|TOUR|途牛||||
us|ALL|好事达||||
us|TGT|塔吉特||Target Corporation||
fund|008647|天弘增利短债债券C||||
fund|008646|天弘增利短债债券A||||
fund_company|90|博时基金|博时基金管理有限公司|||
index|000001|上证指数||||
index|000300|沪深300||||
"""


def _catalog():
    def text(name, label="", **more):
        return Column("securities", name, "text", label, **more)

    securities = [
        Column("securities", "id", "integer"),
        text("kind"),
        *(text(role, role=role) for role in ("code", "name", "full_name", "english_name")),
        text("industry", "行业", category=True),
        text("area", "省份", category=True),
    ]
    facts = [
        Column("facts", "owner", "integer", references="securities.id"),
        Column("facts", "called", "text", role="day_name"),
        Column("facts", "shut", "number", "今收盘(元)", role="close"),
        Column("facts", "notes", "number", "其中:应收票据合计"),
        Column("facts", "monthly", "number", "近一个月成交金额"),
        Column("facts", "sort", "integer", "基金类别", codes={"1": "债券型", "2": "股票型"}),
        Column("facts", "counsel", "text", "律师事务所", category=True),
        Column("facts", "JSID", "integer", "序列号"),
    ]
    tables = [
        Table("securities", columns=securities, grain="entity", key="id"),
        Table("facts", label="担保", columns=facts, kinds=["stock"], key="owner"),
    ]
    labels = {"stock": "A股", "hk": "港股", "us": "美股", "fund": "基金", "fund_company": "基金公司", "index": "指数"}
    return Catalog(
        tables, [Kind(kind, "securities", "id", label, filter=f"kind = '{kind}'") for kind, label in labels.items()]
    )


@pytest.fixture(scope="session")
def saved(tmp_path_factory):
    """The arguments of a Grounder."""
    folder, catalog, concepts = tmp_path_factory.mktemp("lexicon"), _catalog(), load_concepts()
    rows = [[number, *line.split("|")] for number, line in enumerate(SECURITIES.strip().splitlines(), 1)]
    with duckdb.connect(folder / "data.duckdb") as database:
        texts = ", ".join(f"{column.name} TEXT" for column in catalog["securities"].columns[1:])
        database.execute(f"CREATE TABLE securities (id INTEGER, {texts})")
        database.executemany("INSERT INTO securities VALUES (?, ?, ?, ?, ?, ?, ?, ?)", rows)
        database.execute(
            "CREATE TABLE facts AS FROM (VALUES (25, '中国国旅', '北京青松律师事务所'), (1, 'XD贵州茅', NULL))"
            " AS given(owner, called, counsel)"
        )
    warehouse = open_warehouse(str(folder / "data.duckdb"), Settings())
    build_lexicon(folder, catalog, concepts, warehouse)
    warehouse.close()
    return folder, catalog, concepts


@pytest.fixture(scope="session")
def grounder(saved):
    return Grounder(*saved)
