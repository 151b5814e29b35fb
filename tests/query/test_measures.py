"""Every measure against plain Python over the demo's raw rows."""

import math
from datetime import date, timedelta
from decimal import ROUND_HALF_UP, Decimal
from functools import cache
from itertools import pairwise
from statistics import fmean, stdev
from types import SimpleNamespace

import pytest

from tests.measure_cases import END, MEASURES, OF_TABLES, START, measure_links

FIRST, LAST = date.fromisoformat(START), date.fromisoformat(END)


@cache
def quotes(agent, name):
    rows = agent.sql(
        "SELECT CAST(TradingDay AS DATE), OpenPrice, HighPrice, LowPrice, ClosePrice, PrevClosePrice, TurnoverVolume,"
        f" TurnoverValue, SecuCode FROM QT_DailyQuote JOIN SecuMain USING (InnerCode)"
        f" WHERE SecuAbbr = '{name}' ORDER BY 1"
    )
    assert not rows.cut
    keys = ("day", "open", "high", "low", "close", "prev", "volume", "amount", "code")
    numbers = [[row[0], *map(float, row[1:-1]), row[-1]] for row in rows.rows]
    return [SimpleNamespace(name=name, **dict(zip(keys, row, strict=True))) for row in numbers]


def change(q):
    return (q.close / q.prev - 1) * 100


def ma(past, n):
    return fmean(q.close for q in past[-n:])


def ema(values, n):
    smoothed = values[:1]
    for value in values[1:]:
        smoothed.append(smoothed[-1] + (value - smoothed[-1]) * 2 / (n + 1))
    return smoothed


def macd(past):
    closes = [q.close for q in past]
    dif = [short - long for short, long in zip(ema(closes, 12), ema(closes, 26), strict=True)]
    return dif[-1], ema(dif, 9)[-1]


def streak(past, test):
    count = 0
    while count < len(past) and test(past[: len(past) - count]):
        count += 1
    return count


def crosses(past, gap):
    return gap(past) > 1e-9 and gap(past[:-1]) <= 1e-9


def rate(q):
    if q.code.startswith("688") or (q.code.startswith("300") and q.day >= date(2020, 8, 24)):
        return 20
    return 5 if "ST" in q.name else 10


def limit(q, sign):
    price = Decimal(str(q.prev)) * (100 + sign * rate(q)) / 100
    return float(price.quantize(Decimal("0.01"), ROUND_HALF_UP))


def inside(past):
    return [q for q in past if q.day >= FIRST]


def index(rows):
    levels = [1.0]
    for q in rows:
        levels.append(levels[-1] * q.close / q.prev)
    return levels[1:]


def last_months(past, months):
    today = past[-1].day
    year, month = divmod(today.year * 12 + today.month - 1 - months, 12)
    return [q for q in past[-31 * months :] if (q.day.year, q.day.month, q.day.day) >= (year, month + 1, today.day)]


def bullish(past):
    return past[-1].close > past[-1].open


def at_limit(past):
    return past[-1].close == limit(past[-1], 1)


def peak_date(past):
    levels = index(inside(past))
    return max(q.day for q, level in zip(inside(past), levels, strict=True) if level >= max(levels) * (1 - 1e-12))


# Each takes the traded days up to today, and today.
DAILY = {
    "lag": lambda p, q: p[-3].close,
    "growth": lambda p, q: (q.close / q.open - 1) * 100,
    "ma": lambda p, q: ma(p, 5),
    "moving_sum": lambda p, q: sum(one.volume for one in p[-3:]),
    "moving_deviation": lambda p, q: stdev(one.close for one in p[-10:]),
    "ema": lambda p, q: ema([one.close for one in p], 12)[-1],
    "streak": lambda p, q: streak(p, bullish),
    "run": lambda p, q: streak(inside(p), bullish),
    "run_start": lambda p, q: next((x.day for x, y in reversed(list(zip(inside(p), [None, *inside(p)], strict=False)))
                                    if bullish([x]) and not (y and bullish([y]))), None),
    "cross_above": lambda p, q: crosses(p, lambda r: r[-1].close - r[-1].open),
    "cross_below": lambda p, q: crosses(p, lambda r: r[-1].open - r[-1].close),
    "prior_high": lambda p, q: max(one.high for one in p[-21:-1]),
    "prior_low": lambda p, q: min((one.low for one in p[:-1] if one.day > q.day - timedelta(30)), default=None),
    "new_high": lambda p, q: q.high > max(one.high for one in last_months(p, 2)[:-1]),
    "new_low": lambda p, q: q.close < min(one.close for one in p[-11:-1]),
    "prev_close": lambda p, q: q.prev,
    "change": lambda p, q: change(q),
    "change_amount": lambda p, q: q.close - q.prev,
    "amplitude": lambda p, q: (q.high - q.low) / q.prev * 100,
    "average_price": lambda p, q: q.amount / q.volume,
    "hundred_yuan": lambda p, q: q.close >= 100,
    "up": lambda p, q: q.close > q.prev,
    "down": lambda p, q: q.close < q.prev,
    "flat": lambda p, q: q.close == q.prev,
    "bullish_candle": lambda p, q: q.close > q.open,
    "bearish_candle": lambda p, q: q.close < q.open,
    "open_change": lambda p, q: (q.open / q.prev - 1) * 100,
    "intraday_change": lambda p, q: (q.close / q.open - 1) * 100,
    "open_high": lambda p, q: q.open > q.prev,
    "open_low": lambda p, q: q.open < q.prev,
    "gap_up": lambda p, q: q.open > p[-2].high,
    "gap_down": lambda p, q: q.open < p[-2].low,
    "gap_up_days": lambda p, q: streak(p, lambda r: r[-1].open > r[-2].high),
    "gap_down_days": lambda p, q: streak(p, lambda r: r[-1].open < r[-2].low),
    "limit_rate": lambda p, q: rate(q),
    "limit_up_price": lambda p, q: limit(q, 1),
    "limit_down_price": lambda p, q: limit(q, -1),
    "limit_up": lambda p, q: at_limit(p),
    "limit_down": lambda p, q: q.close == limit(q, -1),
    "one_price_limit_up": lambda p, q: q.low == limit(q, 1),
    "failed_limit_up": lambda p, q: q.close < q.high == limit(q, 1),
    "limit_up_days": lambda p, q: streak(p, at_limit),
    "limit_up_again": lambda p, q: at_limit(p) and at_limit(p[:-1]),
    "up_days": lambda p, q: streak(p, lambda r: change(r[-1]) > 0),
    "down_days": lambda p, q: streak(p, lambda r: change(r[-1]) < 0),
    "volume_up": lambda p, q: q.volume > p[-2].volume,
    "volume_down": lambda p, q: q.volume < p[-2].volume,
    "volume_up_days": lambda p, q: streak(p, lambda r: r[-1].volume > r[-2].volume),
    "volume_down_days": lambda p, q: streak(p, lambda r: r[-1].volume < r[-2].volume),
    "volume_ratio": lambda p, q: q.volume / fmean(one.volume for one in p[-6:-1]),
    "bias": lambda p, q: (q.close / ma(p, 10) - 1) * 100,
    "golden_cross": lambda p, q: crosses(p, lambda r: ma(r, 5) - ma(r, 20)),
    "death_cross": lambda p, q: crosses(p, lambda r: ma(r, 20) - ma(r, 5)),
    "bull_alignment": lambda p, q: ma(p, 5) - ma(p, 10) > 1e-9 < ma(p, 10) - ma(p, 20),
    "bear_alignment": lambda p, q: ma(p, 10) - ma(p, 5) > 1e-9 < ma(p, 20) - ma(p, 10),
    "macd_dif": lambda p, q: macd(p)[0],
    "macd_dea": lambda p, q: macd(p)[1],
    "macd": lambda p, q: (lambda dif, dea: 2 * (dif - dea))(*macd(p)),
    "macd_golden_cross": lambda p, q: crosses(p, lambda r: (lambda dif, dea: dif - dea)(*macd(r))),
    "macd_death_cross": lambda p, q: crosses(p, lambda r: (lambda dif, dea: dea - dif)(*macd(r))),
    "bollinger_upper": lambda p, q: ma(p, 20) + 2 * stdev(one.close for one in p[-20:]),
    "bollinger_lower": lambda p, q: ma(p, 20) - 2 * stdev(one.close for one in p[-20:]),
    "ex_rights": lambda p, q: q.prev != p[-2].close,
    "log_return": lambda p, q: math.log(q.close / q.prev),
    "adjusted_close": lambda p, q: index(p)[-1],
    "rolling_return": lambda p, q: (index(p[-5:])[-1] - 1) * 100,
    "drawdown": lambda p, q: (lambda levels: (1 - levels[-1] / max(levels)) * 100)(index(inside(p))),
    "peak_date": lambda p, q: peak_date(p),
}  # fmt: skip
WHOLE_PERIOD = {
    "first": lambda rows: rows[0].close,
    "last": lambda rows: rows[-1].close,
    "longest_streak": lambda rows: max(streak(rows[: n + 1], bullish) for n in range(len(rows))),
    "compound": lambda rows: (index(rows)[-1] - 1) * 100,
    "period_return": lambda rows: (index(rows)[-1] - 1) * 100,
    "period_amplitude": lambda rows: (max(q.high for q in rows) - min(q.low for q in rows)) / rows[0].prev * 100,
    "period_average_price": lambda rows: sum(q.amount for q in rows) / sum(q.volume for q in rows),
    "max_drawdown": lambda rows: (lambda x: max(1 - x[n] / max(x[: n + 1]) for n in range(len(x))) * 100)(index(rows)),
    "volatility": lambda rows: stdev(map(change, rows)) * 252**0.5,
    "win_rate": lambda rows: fmean(q.close > q.prev for q in rows) * 100,
    "trading_days": len,
}


def single(r, back, figure):
    now = getattr(r(back), figure)
    return now if r(back).day.month == 3 else now - getattr(r(back + 1), figure)


def average(r, figure):
    return (getattr(r(0), figure) + getattr(r(r(0).day.month // 3), figure)) / 2


# Each takes r(n), the report n quarters back, and this report.
REPORTED = {
    "months_ago": lambda r, s: r(2).revenue,
    "last_year_end": lambda r, s: r(s.day.month // 3).assets,
    "average_balance": lambda r, s: average(r, "assets"),
    "single_quarter": lambda r, s: single(r, 0, "revenue"),
    "ttm": lambda r, s: sum(single(r, back, "net_profit") for back in range(4)),
    "yoy": lambda r, s: (s.revenue / r(4).revenue - 1) * 100,
    "qoq": lambda r, s: (single(r, 0, "revenue") / single(r, 1, "revenue") - 1) * 100,
    "mom": lambda r, s: None,  # no report ends a month before another
    "cagr": lambda r, s: (s.revenue / r(4).revenue - 1) * 100,
    "period_expenses": lambda r, s: s.selling_expense + s.admin_expense + s.finance_expense,
    "loss": lambda r, s: s.net_profit < 0,
    "parent_loss": lambda r, s: s.parent_profit < 0,
    "profitable": lambda r, s: s.net_profit > 0,
    "turned_around": lambda r, s: r(4).net_profit < 0 < s.net_profit,
    "gross_profit": lambda r, s: s.revenue - s.cost,
    "gross_margin": lambda r, s: 100 - s.cost / s.revenue * 100,
    "parent_margin": lambda r, s: s.parent_profit / s.revenue * 100,
    "net_margin": lambda r, s: s.net_profit / s.revenue * 100,
    "operating_margin": lambda r, s: s.operating_profit / s.revenue * 100,
    "selling_expense_ratio": lambda r, s: s.selling_expense / s.revenue * 100,
    "admin_expense_ratio": lambda r, s: s.admin_expense / s.revenue * 100,
    "finance_expense_ratio": lambda r, s: s.finance_expense / s.revenue * 100,
    "rd_expense_ratio": lambda r, s: s.rd_expense / s.revenue * 100,
    "tax_rate": lambda r, s: s.income_tax / s.total_profit * 100,
    "roe": lambda r, s: s.parent_profit / s.parent_equity * 100,
    "average_roe": lambda r, s: s.parent_profit / average(r, "parent_equity") * 100,
    "roa": lambda r, s: s.net_profit / s.assets * 100,
    "debt_ratio": lambda r, s: s.liabilities / s.assets * 100,
    "debt_to_equity": lambda r, s: s.liabilities / s.equity * 100,
    "equity_multiplier": lambda r, s: s.assets / s.equity,
    "current_ratio": lambda r, s: s.current_assets / s.current_liabilities,
    "quick_ratio": lambda r, s: (s.current_assets - s.inventory) / s.current_liabilities,
    "cash_ratio": lambda r, s: s.cash / s.current_liabilities,
    "working_capital": lambda r, s: s.current_assets - s.current_liabilities,
    "asset_turnover": lambda r, s: s.revenue / average(r, "assets"),
    "inventory_turnover": lambda r, s: s.cost / average(r, "inventory"),
    "receivables_turnover": lambda r, s: s.revenue / average(r, "receivables"),
    "inventory_days": lambda r, s: 30 * s.day.month * average(r, "inventory") / s.cost,
    "receivables_days": lambda r, s: 30 * s.day.month * average(r, "receivables") / s.revenue,
    "free_cash_flow": lambda r, s: s.operating_cash - s.capex,
    "cash_to_profit": lambda r, s: s.operating_cash / s.net_profit,
    "book_value_per_share": lambda r, s: s.parent_equity / s.shares,
}


@cache
def reports(agent):
    catalog, found = agent.parts.catalog, {}
    company = "CompanyCode = (SELECT CompanyCode FROM SecuMain WHERE SecuCode = '603345')"
    for table in ("LC_IncomeStatementAll", "LC_BalanceSheetAll", "LC_CashFlowStatementAll"):
        columns = {one.role: one.name for one in catalog[table].columns if one.role and one.type == "number"}
        query = f"SELECT CAST(EndDate AS DATE), {', '.join(columns.values())} FROM {table}"
        for day, *cells in agent.sql(f"{query} WHERE IfMerged = 1 AND IfAdjusted = 2 AND {company}").rows:
            found.setdefault(day, {"day": day}).update(zip(columns, map(float, cells), strict=True))
    shares = agent.sql(f"SELECT CAST(EndDate AS DATE), TotalShares FROM LC_ShareStru WHERE {company} ORDER BY 1").rows
    held = {day: [float(count) for since, count in shares if since <= day][-1:] or [None] for day in found}
    return [SimpleNamespace(shares=held[day][0], **found[day]) for day in sorted(found)]


def computed(agent, name, entity="安井食品"):
    (result,) = agent.parts.runner.run(measure_links(name, entity))
    return result.rows


def agree(got, wanted):
    # The vendor's stored percentages have four decimals.
    number = isinstance(wanted, int | float) and not isinstance(wanted, bool) and got is not None
    return float(got) == pytest.approx(wanted, rel=1e-5, abs=1e-3) if number else got == wanted


def check_daily(agent, name, entity):
    traded = [q for q in quotes(agent, entity) if q.volume]
    step = 7 if name.startswith("macd") and "cross" not in name else 1
    wanted = {q.day: DAILY[name](traded[: n + 1], q) for n, q in enumerate(traded) if q.day >= FIRST and n % step == 0}
    got = dict(computed(agent, name, entity))
    assert len(got) == len(inside(traded))
    assert [(day, got[day], value) for day, value in wanted.items() if not agree(got[day], value)] == []
    return wanted


@pytest.mark.parametrize("name", DAILY)
def test_daily(demo, name):
    check_daily(demo, name, "安井食品")


@pytest.mark.parametrize("where", ["SecuCode LIKE '688%'", "SecuCode = '300750'", "SecuAbbr LIKE '%ST%'"])
def test_price_limits_follow_board_date_and_status(demo, where):
    ((entity,),) = demo.sql(f"SELECT SecuAbbr FROM SecuMain WHERE SecuCategory = 1 AND {where} ORDER BY 1 LIMIT 1").rows
    assert set(check_daily(demo, "limit_rate", entity).values()) != {10}
    assert any(check_daily(demo, "limit_up", entity).values())


@pytest.mark.parametrize("name", WHOLE_PERIOD)
def test_whole_period(demo, name):
    ((got,),) = computed(demo, name)
    assert agree(got, WHOLE_PERIOD[name](inside([q for q in quotes(demo, "安井食品") if q.volume])))


@pytest.mark.parametrize("name", REPORTED)
def test_reported(demo, name):
    rows, got = reports(demo), dict(computed(demo, name))
    wanted = {s.day: REPORTED[name](lambda back, n=n: rows[n - back], s) for n, s in enumerate(rows) if s.day >= FIRST}
    assert len(wanted) == len(got) == 8
    assert [(day, got[day], value) for day, value in wanted.items() if not agree(got[day], value)] == []


def test_lead_looks_past_the_period(demo):
    traded = inside([q for q in quotes(demo, "安井食品") if q.volume])
    assert [value for _, value in computed(demo, "lead")] == [*(q.close for q in traded[1:]), None]


def test_suspension_and_resumption(demo):
    query = "SELECT SecuAbbr FROM QT_DailyQuote JOIN SecuMain USING (InnerCode) WHERE TurnoverVolume = 0"
    ((entity,),) = demo.sql(f"{query} AND TradingDay > '{START}' ORDER BY 1 LIMIT 1").rows
    rows = quotes(demo, entity)
    resumed = [q.day for before, q in pairwise(rows) if q.volume and not before.volume]
    assert [day for day, so in computed(demo, "suspended", entity) if so] == [
        q.day for q in inside(rows) if not q.volume
    ]
    assert [day for day, so in computed(demo, "resumed", entity) if so] == [day for day in resumed if day >= FIRST]


def test_every_measure_is_checked():
    parts_of_others = {"month_number", "ema_in_block", "ema_of_blocks"}
    checked = {*DAILY, *WHOLE_PERIOD, *REPORTED, *OF_TABLES["measures"], "lead", "suspended", "resumed"}
    assert set(MEASURES) - parts_of_others == checked
