"""The demo's rows agree with each other, and hold the traps and market events that questions are about."""

import duckdb
import pytest

from nl2sql.ingest.demo import build_demo

DAYS = """
CREATE TEMP VIEW days AS
SELECT *, lag(ClosePrice) OVER earlier AS last_close, lag(LowPrice) OVER earlier AS last_low,
       CASE WHEN ListedSector = 7 OR ListedSector = 6 AND TradingDay >= '2020-08-24' THEN 0.2
            WHEN SecuAbbr LIKE 'ST%' THEN 0.05 ELSE 0.1 END AS band,
       round(PrevClosePrice::DECIMAL(12, 2) * (1 + band), 2)::DOUBLE AS ceiling_price
FROM QT_StockPerformance JOIN SecuMain USING (InnerCode)
WINDOW earlier AS (PARTITION BY InnerCode ORDER BY TradingDay)
"""
NEVER = [
    "days WHERE LowPrice > least(OpenPrice, ClosePrice) OR LowPrice <= 0",
    "days WHERE HighPrice < greatest(OpenPrice, ClosePrice)",
    "days WHERE HighPrice > ceiling_price AND last_close IS NOT NULL",
    "days WHERE hour(TradingDay) <> 12 OR TradingDay < ListedDate",
    "days WHERE (TurnoverVolume = 0) <> (Ifsuspend = 1)",
    "days JOIN QT_TradingDayNew ON TradingDate = TradingDay WHERE IfTradingDay <> 1",
    "days d WHERE (PrevClosePrice <> last_close)"
    " <> EXISTS (FROM LC_Dividend WHERE InnerCode = d.InnerCode AND ExDiviDate = d.TradingDay)",
    "days d ASOF JOIN LC_ShareStru s ON s.CompanyCode = d.CompanyCode AND d.TradingDay >= s.EndDate"
    " WHERE abs(TotalMV - ClosePrice * TotalShares) > 1",
    "LC_BalanceSheetAll WHERE abs(TotalAssets - TotalLiability - TotalShareholderEquity) > 0.1",
    "LC_IncomeStatementAll WHERE abs(TotalProfit - IncomeTaxCost - NetProfit) > 0.1 OR OperatingCost <= 0",
    "LC_IncomeStatementAll QUALIFY OperatingRevenue"
    " <= lag(OperatingRevenue) OVER (PARTITION BY CompanyCode, year(EndDate), IfMerged, IfAdjusted ORDER BY EndDate)",
    "LC_CashFlowStatementAll GROUP BY CompanyCode, EndDate HAVING count(*) <> 4",
    "LC_MainSHListNew GROUP BY CompanyCode, EndDate, InfoTypeCode HAVING count(*) <> 10 OR sum(PCTOfTotalShares) > 100",
    "LC_StockArchives ANTI JOIN LC_AreaCode ON State = AreaInnerCode",
    "LC_COConcept ANTI JOIN LC_ConceptList USING (ConceptCode)",
    "duckdb_columns() WHERE NOT internal AND database_name <> 'temp' AND comment IS NULL AND column_name <> 'ID'",
]
SOMETIMES = [
    "days WHERE Ifsuspend = 1 AND SecuCode = '603345'",
    "days WHERE ClosePrice = ceiling_price AND band = 0.05",
    "days WHERE ClosePrice = ceiling_price AND band = 0.2",
    "days WHERE SecuCode = '603290' AND TradingDay < '2020-02-15' HAVING count_if(ClosePrice = ceiling_price) >= 7",
    "days QUALIFY count_if(OpenPrice < last_low) OVER "
    "(PARTITION BY InnerCode ORDER BY TradingDay ROWS 2 PRECEDING) = 3",
    "days WHERE PrevClosePrice < last_close * 0.8",
    "LC_TransferPlan JOIN LC_SMAttendInfo USING (CompanyCode) JOIN LC_Warrant USING (CompanyCode)",
]


@pytest.fixture(scope="module")
def database(demo):
    with duckdb.connect(demo.parts.snapshot.target, read_only=True) as connection:
        schemas = connection.execute("SELECT string_agg(DISTINCT schema_name) FROM duckdb_tables()").fetchall()[0][0]
        connection.execute(f"SET search_path = '{schemas}'")
        connection.execute(DAYS)
        yield connection


@pytest.mark.parametrize("rows", NEVER)
def test_the_rows_are_coherent(database, rows):
    assert database.execute(f"SELECT 1 FROM {rows} LIMIT 1").fetchall() == []


@pytest.mark.parametrize("rows", SOMETIMES)
def test_market_events_occur(database, rows):
    assert database.execute(f"SELECT 1 FROM {rows} LIMIT 1").fetchall()


def test_another_build_has_the_same_rows_and_no_empty_column(database, tmp_path):
    build_demo(tmp_path / "again.duckdb")
    with duckdb.connect(tmp_path / "again.duckdb", read_only=True) as again:
        for (table,) in again.execute("SELECT schema_name || '.' || table_name FROM duckdb_tables()").fetchall():
            query = f"SELECT sum(hash(COLUMNS(*), ID)), count(COLUMNS(*)) FROM {table}"
            digest = again.execute(query).fetchall()
            assert digest == database.execute(query).fetchall()
            assert all(digest[0]), table
