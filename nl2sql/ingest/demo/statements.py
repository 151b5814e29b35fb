"""The three statements. They add up, accumulate from January, and hold the duplicates that default filters remove."""

from datetime import date, timedelta
from itertools import product
from random import Random

from nl2sql.ingest.demo.quotes import Tape
from nl2sql.ingest.demo.world import HUNDRED_MILLION, YEARS, Row, Rows

# The month and day on which each report ends, its code and name, and the days until it is published.
REPORTS = [
    (3, 31, 110103, "第一季报", 28),
    (6, 30, 110102, "半年度报告", 55),
    (9, 30, 110104, "第三季报", 27),
    (12, 31, 110101, "年度报告", 88),
]
# The range of each expense, as a part of what lies between revenue and profit. The cost of sales is the rest.
EXPENSES = {
    "OperatingExpense": (0.05, 0.14),
    "AdministrationExpense": (0.03, 0.07),
    "FinancialExpense": (0.002, 0.015),
    "RAndD": (0.01, 0.06),
}
MERGED = {1: 1.0, 2: 0.62}  # IfMerged, and the size of those figures
ADJUSTED = {2: 1.0, 1: 1.013}  # IfAdjusted


def statement_rows(tape: Tape) -> Rows:
    stock, dice = tape.security, tape.security.dice("statements")
    yearly, growth = float(stock["revenue"]) * HUNDRED_MILLION, dice.uniform(0.02, 0.3)
    is_lender = stock["industry"].startswith(("银行", "非银金融"))
    size, debt = (dice.uniform(12, 25), 0.9) if is_lender else (dice.uniform(1, 2), dice.uniform(0.2, 0.65))
    expenses = {name: dice.uniform(*bounds) for name, bounds in EXPENSES.items()}
    for year in YEARS:
        yearly *= 1 + growth + dice.uniform(-0.12, 0.12)
        flows: dict[str, Row] = {"LC_IncomeStatementAll": {}, "LC_CashFlowStatementAll": {}}
        for month, day, code, source, delay in REPORTS:
            end = date(year, month, day)
            income = _income(yearly / 4 * dice.uniform(0.85, 1.15), float(stock["margin"]), expenses, dice)
            for total, quarter in zip(flows.values(), (income, _cash(income, dice)), strict=True):
                total |= {name: total.get(name, 0) + amount for name, amount in quarter.items()}
            balance = _balance(yearly * size * (0.94 + month / 200), debt * dice.uniform(0.97, 1.03), dice)
            for (table, amounts), merged, adjusted in product(
                [*flows.items(), ("LC_BalanceSheetAll", balance)], MERGED, ADJUSTED
            ):
                scale = MERGED[merged] * ADJUSTED[adjusted]
                row: Row = {name: round(amount * scale, 2) for name, amount in amounts.items()}
                row |= {
                    "CompanyCode": stock.company,
                    "EndDate": end,
                    "InfoPublDate": end + timedelta(delay + (365 if adjusted == 1 else 0)),
                    "InfoSource": source,
                    "InfoSourceCode": code,
                    "BulletinType": 20,
                    "IfMerged": merged,
                    "IfAdjusted": adjusted,
                }
                if table == "LC_IncomeStatementAll":
                    row["BasicEPS"] = round(row["NPParentCompanyOwners"] / tape.shares(end), 4)
                elif table == "LC_BalanceSheetAll":
                    row["PaidInCapital"] = tape.shares(end)
                yield table, row


def _income(revenue: float, margin: float, expenses: dict[str, float], dice: Random) -> Row:
    """One quarter's."""
    total_revenue = revenue * 1.004
    operating = revenue * margin * dice.uniform(1.0, 1.4)
    costs = total_revenue - operating
    spent = {name: costs * part * dice.uniform(0.9, 1.1) for name, part in expenses.items()}
    before_tax = operating + revenue * dice.uniform(-0.002, 0.004)
    tax = max(before_tax, 0) * 0.17
    net = before_tax - tax
    return spent | {
        "TotalOperatingRevenue": total_revenue,
        "OperatingRevenue": revenue,
        "TotalOperatingCost": costs,
        "OperatingCost": costs - sum(spent.values()),
        "OperatingProfit": operating,
        "TotalProfit": before_tax,
        "IncomeTaxCost": tax,
        "NetProfit": net,
        "NPParentCompanyOwners": net * 0.96,
        "MinorityProfit": net * 0.04,
    }


def _cash(income: Row, dice: Random) -> Row:
    operating = income["NetProfit"] * dice.uniform(0.5, 1.7)
    capex = income["OperatingRevenue"] * dice.uniform(0.02, 0.09)
    investing, financing = -capex * dice.uniform(1, 1.5), operating * dice.uniform(-0.6, 0.2)
    return {
        "NetOperateCashFlow": operating,
        "FixIntanOtherAssetAcquiCash": capex,
        "NetInvestCashFlow": investing,
        "NetFinanceCashFlow": financing,
        "CashEquivalentIncrease": operating + investing + financing,
    }


def _balance(assets: float, debt: float, dice: Random) -> Row:
    current, liabilities = assets * dice.uniform(0.55, 0.65), assets * debt
    due = liabilities * dice.uniform(0.7, 0.8)
    return {
        "CashEquivalents": current * dice.uniform(0.3, 0.4),
        "AccountReceivable": current * dice.uniform(0.12, 0.18),
        "Inventories": current * dice.uniform(0.2, 0.28),
        "TotalCurrentAssets": current,
        "FixedAssets": (assets - current) * 0.6,
        "TotalNonCurrentAssets": assets - current,
        "TotalAssets": assets,
        "TotalCurrentLiability": due,
        "TotalNonCurrentLiability": liabilities - due,
        "TotalLiability": liabilities,
        "SEWithoutMI": (assets - liabilities) * 0.96,
        "TotalShareholderEquity": assets - liabilities,
    }
