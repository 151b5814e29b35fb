"""What a listed company announces: dividends, share counts, holders, meetings, holders' plans and guarantees."""

from datetime import date, timedelta
from itertools import product

from nl2sql.ingest.demo.quotes import FLOATING, Tape
from nl2sql.ingest.demo.statements import REPORTS
from nl2sql.ingest.demo.world import YEARS, Rows, Security

INVESTORS = [
    f"示例{name}{trade}"
    for name, trade in product(["启明", "望海", "听涛", "知秋", "映雪"], ["投资有限公司", "资产管理计划", "保险资金"])
]


def event_rows(tape: Tape) -> Rows:
    for part in (_dividends, _holders, _meetings, _plans, _guarantees):
        for table, row in part(tape):
            yield table, row | {"CompanyCode": tape.security.company, "InnerCode": tape.security.inner}


def _dividends(tape: Tape) -> Rows:
    for day in [tape.bars[0].day, *(payout.day for payout in tape.payouts if payout.bonus)]:
        shares = tape.shares(day)
        yield "LC_ShareStru", {"EndDate": day, "TotalShares": shares, "AFloats": round(shares * FLOATING)}
    payouts = {payout.day.year: payout for payout in tape.payouts}
    for year in range(max(YEARS[0], tape.security.listed.year + 1), YEARS.stop):
        plan = {"EndDate": date(year - 1, 12, 31), "AdvanceDate": date(year, 3, 29)}
        if not (payout := payouts.get(year)):
            yield "LC_Dividend", plan | {"IfDividend": 0, "EventProcedure": 1001}
            continue
        paid = {
            "IfDividend": 1,
            "EventProcedure": 3131,
            "DividendImplementDate": payout.day - timedelta(7),
            "RightRegDate": payout.registered,
            "ExDiviDate": payout.day,
            "CashDiviRMB": payout.cash,
            "TranAddShareRaio": payout.bonus or None,
            "DiviBase": payout.shares,
            "TotalCashDiviComRMB": round(payout.cash * payout.shares / 10, 2),
        }
        yield "LC_Dividend", plan | paid


def _holder_names(stock: Security) -> list[str]:
    return [stock.firm("控股集团有限公司"), stock.person("LegalRepr"), *stock.dice("investors").sample(INVESTORS, 9)]


def _holders(tape: Tape) -> Rows:
    dice, names = tape.security.dice("holders"), _holder_names(tape.security)
    largest = dice.uniform(21, 45)
    for year, (month, day, _, _, delay) in product(YEARS, REPORTS):
        if (end := date(year, month, day)) < tape.security.listed:
            continue
        stakes = {name: 9 / rank * dice.uniform(0.85, 1.15) for rank, name in enumerate(names[1:], 1)}
        ranked = sorted((stakes | {names[0]: largest}).items(), key=lambda stake: -stake[1])
        tradable = [stake for stake in ranked if stake[0] != names[1]]  # the founder's shares are locked up
        for kind, listed in ((1, ranked[:10]), (2, tradable)):
            for rank, (name, percent) in enumerate(listed, 1):
                row = {
                    "EndDate": end,
                    "InfoPublDate": end + timedelta(delay),
                    "InfoTypeCode": kind,
                    "SHNo": rank,
                    "SHList": name,
                    "HoldSum": round(tape.shares(end) * percent / 100),
                    "PCTOfTotalShares": round(percent, 4),
                }
                yield "LC_MainSHListNew", row


def _some_days(tape: Tape, topic: str, most: int) -> list[date]:
    """Up to `most` trading days in each year."""
    dice = tape.security.dice(f"days of {topic}")
    years = [[bar.day for bar in tape.bars if bar.day.year == year] for year in YEARS]
    return sorted(day for days in years if days for day in dice.sample(days, dice.randint(0, most)))


def _meetings(tape: Tape) -> Rows:
    stock, dice = tape.security, tape.security.dice("meetings")
    annual = {bar.day.year: bar.day for bar in tape.bars if bar.day.month == 5 and bar.day.day <= 20}
    for day, kind in sorted(
        (dict.fromkeys(_some_days(tape, "meetings", 3), 3) | dict.fromkeys(annual.values(), 1)).items()
    ):
        row = {
            "InitialInfoPublDate": day - timedelta(21),
            "MeetingDate": day,
            "Year": day.year - (kind == 1),  # an annual meeting is named for the year that it reviews
            "MeetingType": kind,
            "IfEffected": 1,
            "Address": f"{stock['city']}示例大厦会议室",
            "Presider": stock.person("LegalRepr"),
            "TestmonyLawOffice": stock.firm("律师事务所"),
            "AttendanceNumber": dice.randint(15, 600),
            "RatioInTotalShare": round(dice.uniform(46, 75), 4),
        }
        yield "LC_SMAttendInfo", row


def _plans(tape: Tape) -> Rows:
    dice = tape.security.dice("plans")
    for day in _some_days(tape, "plans", 3):
        kind, percent = dice.choice([127, 127, 127, 128, 201]), round(dice.uniform(0.1, 1), 2)
        way = "Increase" if kind == 201 else "Reduce"
        row = {
            "InitialInfoPublDate": day,
            "InfoPublDate": day,
            "SHName": dice.choice(_holder_names(tape.security)[:6]),
            "TransferPlanType": kind,
            "IfEffected": 1,
            "PromiseBeginDate": day + timedelta(21),
            "PromiseEndDate": day + timedelta(201),
            f"{way}ShareCeiling": round(tape.shares(day) * percent / 100),
            f"{way}RatioCeiling": percent,
        }
        yield "LC_TransferPlan", row


def _guarantees(tape: Tape) -> Rows:
    stock, dice = tape.security, tape.security.dice("guarantees")
    for day in _some_days(tape, "guarantees", 4):
        amount = dice.randint(2, 90) * 5_000_000
        row = {
            "InitialInfoPublDate": day,
            "InfoPublDate": day,
            "GuarantorCompany": stock["full_name"],
            "SecuredParty": f"示例第{dice.choice('一二三四')}子公司",
            "GuaranteeReason": dice.choice(["银行借款", "综合授信", "项目融资"]),
            "FirstGuaranteeSum": amount,
            "LatestGuaranteeSum": amount * dice.choice([1, 1, 1, 0.5]),
            "CurrencyUnit": 1420,
            "GuaranteeBeginDate": day,
            "GuaranteeEndDate": day + timedelta(365 * dice.randint(1, 3)),
        }
        yield "LC_Warrant", row
