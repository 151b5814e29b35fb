"""Daily prices: a random walk within the price limits, with suspensions, streaks, gaps and ex-rights days."""

import math
from dataclasses import dataclass, field
from datetime import date
from random import Random
from typing import NamedTuple

from nl2sql.ingest.demo.world import DAYS, HUNDRED_MILLION, MAINLAND_DAYS, OVERSEAS_DAYS, YEARS, Rows, Security

FLOATING = 0.8  # the part of the shares that trades
CHINEXT_WIDENED = date(2020, 8, 24)
# What can happen to a stock in a year: the chance, and the most days that it lasts.
EPISODES = {"suspended": (0.3, 8), "up": (0.7, 4), "down": (0.35, 2), "gap down": (0.7, 4), "gap up": (0.7, 3)}
_dice = Random("market")
MARKET_MOVES = {day: _dice.gauss(0, 0.009) for day in DAYS}


class Bar(NamedTuple):
    day: date
    previous: float  # the reference price: the last close, less any dividend and bonus
    open: float
    high: float
    low: float
    close: float
    volume: int
    shares: int


class Payout(NamedTuple):
    registered: date
    day: date
    cash: float  # per 10 shares
    bonus: int  # per 10 shares
    shares: int  # before the bonus


@dataclass
class Tape:
    security: Security
    bars: list[Bar] = field(default_factory=list)
    payouts: list[Payout] = field(default_factory=list)

    def shares(self, day: date) -> int:
        return next((payout.shares for payout in self.payouts if day < payout.day), self.bars[-1].shares)


def trade(security: Security) -> Tape:
    dice, tape = security.dice("prices"), Tape(security)
    calendar = OVERSEAS_DAYS if security.kind in ("hk", "us") else MAINLAND_DAYS
    days = [day for day in calendar if day >= security.listed]
    episodes = _episodes(security, days, dice) if security.kind == "stock" else {}
    price = fair = float(security["price"])
    shares = round(float(security["shares"]) * HUNDRED_MILLION)
    growth = -0.001 if "ST" in security["name"] else dice.uniform(0, 0.0011)
    spread = 0.004 if security.kind == "index" else dice.uniform(0.011, 0.02)
    for day in days:
        episode = episodes.get(day, "")
        if episode == "payout":
            bonus = dice.choice([2, 4, 5]) if dice.random() < 0.15 else 0
            payout = Payout(tape.bars[-1].day, day, round(price * dice.uniform(0.04, 0.16), 1), bonus, shares)
            tape.payouts.append(payout)
            price = _fen((price - payout.cash / 10) / (1 + bonus / 10))
            fair, shares = fair / (1 + bonus / 10), shares * (10 + bonus) // 10
        if episode == "suspended":
            tape.bars.append(Bar(day, price, price, price, price, price, 0, shares))
            continue
        fair = max(fair, price) if episode == "debut run" else fair * (1 + growth)
        move = MARKET_MOVES[day] + dice.gauss(0, spread) + 0.01 * math.log(fair / price)
        prices = _prices(tape, day, price, move, episode, dice)
        activity = dice.lognormvariate(0, 0.35) * (1 + 25 * abs(prices[-1] / price - 1))
        lots = round(shares**0.7 * 0.03 * activity)
        tape.bars.append(Bar(day, price, *prices, lots * 100, shares))
        price = prices[-1]
    return tape


def _episodes(security: Security, days: list[date], dice: Random) -> dict[date, str]:
    plan: dict[date, str] = {}
    for year in YEARS:
        within = [day for day in days[30:] if day.year == year]
        for episode, (chance, longest) in EPISODES.items():
            if len(within) > longest and dice.random() < chance:
                start = dice.randrange(len(within) - longest)
                plan |= dict.fromkeys(within[start : start + dice.randint(1, longest)], episode)
        summer = [day for day in within if day.month in (6, 7) and day not in plan]
        if summer and float(security["margin"]) > 0 and security.listed.year < year:
            plan[dice.choice(summer)] = "payout"
    if days[0] == security.listed:
        run = 0 if security.sector == 7 else dice.randint(7, 14)
        plan |= {days[0]: "debut"} | dict.fromkeys(days[1 : 1 + run], "debut run")
    return plan


def _prices(
    tape: Tape, day: date, previous: float, move: float, episode: str, dice: Random
) -> tuple[float, float, float, float]:
    """The open, high, low and close."""
    if episode == "debut":
        return _fen(previous * 1.2), _fen(previous * 1.44), _fen(previous * 1.2), _fen(previous * 1.44)
    limit = _limit(tape.security, day)
    floor, ceiling = _fen(previous * (1 - limit)), _fen(previous * (1 + limit))
    opening, close = previous * (1 + move * 0.3 + dice.gauss(0, 0.003)), previous * (1 + move)
    match episode:
        case "debut run":
            return ceiling, ceiling, ceiling, ceiling
        case "up" | "down":
            close = ceiling if episode == "up" else floor
        case "gap up":
            opening = tape.bars[-1].high * dice.uniform(1.01, 1.02)
            close = opening * (1 + abs(move) / 2)
        case "gap down":
            opening = tape.bars[-1].low * dice.uniform(0.98, 0.99)
            close = opening * (1 - abs(move) / 2)
    high = max(opening, close) * (1 + dice.random() * 0.009)
    low = min(opening, close) * (1 - dice.random() * 0.009)
    opening, high, low, close = (_fen(min(max(price, floor), ceiling)) for price in (opening, high, low, close))
    return opening, high, low, close


def _limit(security: Security, day: date) -> float:
    if security.kind != "stock":
        return 0.5
    if security.sector == 7 or (security.sector == 6 and day >= CHINEXT_WIDENED):
        return 0.2
    return 0.05 if "ST" in security["name"] else 0.1


def _fen(price: float) -> float:
    """Halves round up, as on the exchanges."""
    return math.floor(price * 100 + 0.500001) / 100


def quote_rows(tape: Tape) -> Rows:
    kind = tape.security.kind
    for bar in tape.bars:
        key = {"InnerCode": tape.security.inner, "TradingDay": bar.day.isoformat(), "PrevClosePrice": bar.previous}
        change, worth = round((bar.close / bar.previous - 1) * 100, 4), round(bar.close * bar.shares, 2)
        if kind == "us":
            prices = {"Open": bar.open, "High": bar.high, "Low": bar.low, "Close": bar.close}
            yield "US_DailyQuote", key | prices | {"Volume": bar.volume, "ChangePCT": change, "MarketCap": worth}
            continue
        # An index's volume is its members' shares, which cost far less than its level.
        average = 15 if kind == "index" else (bar.high + bar.low + bar.close) / 3
        quote = key | {
            "OpenPrice": bar.open,
            "HighPrice": bar.high,
            "LowPrice": bar.low,
            "ClosePrice": bar.close,
            "TurnoverVolume": bar.volume,
            "TurnoverValue": round(bar.volume * average, 2),
        }
        performance = quote | {
            "ChangePCT": change,
            "RangePCT": round((bar.high - bar.low) / bar.previous * 100, 4),
            "TurnoverRate": round(bar.volume / (bar.shares * FLOATING) * 100, 4),
            "TotalMV": worth,
        }
        if kind == "hk":
            yield "CS_HKStockPerformance", performance | {"CurrencyUnitCode": 1100}
            continue
        yield "QT_DailyQuote", quote | {"TurnoverDeals": bar.volume // 900}
        if kind == "stock":
            floating = {"NegotiableMV": round(worth * FLOATING, 2), "Ifsuspend": int(bar.volume == 0)}
            yield "QT_StockPerformance", performance | floating
