"""Settling units from the rows. A column whose unit cannot be told loses its role: no measure is built on a guess."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from statistics import median
from typing import Any

from nl2sql.schema.headers import PRICES, Header
from nl2sql.schema.layouts import vocabulary

Row = dict[str, Any]  # role → stored value

# Scales of (amount, volume) that market software uses, the likelier first: 元 and 股, 元 and 手, 千元 and 手...
_PAIRS = [(1.0, 1.0), (1.0, 100.0), (1e3, 100.0), (1e4, 100.0), (1e4, 1.0), (1e3, 1.0), (1e6, 1.0), (1e8, 1.0)]
_VOLUME_SCALES, _AMOUNT_SCALES = (1.0, 100.0, 1e4, 1e6), (1.0, 1e3, 1e4, 1e6, 1e8)
_WORDS = {("元", 1e3): "千元", ("元", 1e4): "万元", ("元", 1e6): "百万元", ("元", 1e8): "亿元", ("股", 100.0): "手"}
_WORDS |= {("股", 1e4): "万股", ("股", 1e6): "万手", ("%", 100.0): "fraction"}
_EDGE = 15  # rows at each end of a series; adjusted prices are true prices at one end only
_MIDDLE = 300  # rows that are looked at between the ends
# Without a unit, totals are taken as 元 (or 股) only if they are too large to be a company's in 万元.
_LEAST_TOTAL = 1e8
UNIT_ASSUMED = "报表未标单位，按原值计，未乘千、万或亿"  # in a column's note
_PER_SHARE = (*PRICES, "eps")


@dataclass
class Findings:
    checked: list[str] = field(default_factory=list)
    assumed: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    untold: list[Header] = field(default_factory=list)
    adjusted: bool = False  # the prices are not those that were paid


def unit_word(unit: str, scale: float) -> str:
    return _WORDS.get((unit, scale), unit if scale == 1 else f"{scale:g} {unit}")


def settle_units(headers: Sequence[Header], rows: list[Row], kind: str = "") -> Findings:
    """`rows` are a sample in the order of subject and date, with the subject under "code"."""
    bound = {header.column.role: header for header in headers if header.column.role}
    series = [
        [row for row in group if row.get("close") != 0] for _, group in groupby(rows, lambda row: row.get("code"))
    ]
    for one in series:
        for before, row in zip([{}, *one], one, strict=False):
            row["before"] = row.get("prev_close") or (before.get("close") if "date" in row else None)
        one[_EDGE:-_EDGE] = one[_EDGE : -_EDGE : len(one) // _MIDDLE + 1]
    rows = [row for one in series for row in one]
    found = Findings()
    if kind != "index" and {"amount", "volume", "close"} <= bound.keys():
        _settle_trading(bound["amount"], bound["volume"], series, found)
    elif kind == "index" and {"amount", "volume"} <= bound.keys():
        _settle_index_volume(bound["amount"], bound["volume"], rows, found)
    if "volume" in bound and not bound["volume"].column.unit:  # only mainland software counts in lots
        bound["volume"].column.unit = vocabulary().kinds.get(kind, {}).get("volume", "")
    _settle_ratios(bound, rows, found)
    sizes = {role: [abs(row[role]) for row in rows if isinstance(row.get(role), int | float)] for role in bound}
    typical = {role: median(values) for role, values in sizes.items() if values and not bound[role].column.unit}
    daily = vocabulary().lists["daily_roles"]
    lines = [size for role, size in typical.items() if role not in daily and vocabulary().roles[role].unit == "元"]
    for role, header in bound.items():
        # The lines of a statement share a unit, so the largest speaks for all.
        size = max(lines, default=0) if role not in (*daily, "shares") else typical.get(role, 0)
        least = _LEAST_TOTAL * (1 if role != "amount" else 10 if kind == "index" else 0.1)
        if header not in found.untold:
            _settle_alone(header, sizes[role], size >= least, found)
    for header in found.untold:
        header.column.role, header.column.unit, header.column.scale = "", "", 1.0
        header.column.note = f"{header.column.note} 单位未知".strip()
    _set_currency(headers, kind)
    return found


def _settle_trading(amount: Header, volume: Header, series: list[list[Row]], found: Findings) -> None:
    """amount ÷ volume is the day's mean price, which lies between its low and its high."""
    series = [
        kept
        for one in series
        if (kept := [row for row in one if all(row.get(role) for role in ("amount", "volume", "close"))])
    ]
    if not series:
        return
    ends = [[row for one in series for row in one[part]] for part in (slice(-_EDGE, None), slice(_EDGE))]
    usual = [(amount.column.scale, volume.column.scale)] if amount.column.unit and volume.column.unit else []
    pairs = usual + _PAIRS
    if amount.stated or volume.stated:
        amounts = [amount.column.scale] if amount.stated else _AMOUNT_SCALES
        volumes = [volume.column.scale] if volume.stated else _VOLUME_SCALES
        pairs = [(one, other) for one in amounts for other in volumes]

    def fits(pair: tuple[float, float], rows: list[Row], slack: float, share: float = 0.8) -> bool:
        def fit(row: Row) -> bool:
            low, high = row.get("low") or row["close"] * 0.9, row.get("high") or row["close"] * 1.1
            return bool(low / slack <= row["amount"] * pair[0] / (row["volume"] * pair[1]) <= high * slack)

        return sum(map(fit, rows)) >= share * len(rows)

    exact = [next((pair for pair in pairs if fits(pair, rows, 1.005)), None) for rows in ends]
    if all(exact) and exact[0] != exact[1]:  # the unit changes along the file
        found.untold += [amount, volume]
        found.remarks.append(f"the unit of {amount.column.name} or {volume.column.name} changes along the file")
        return
    pair = exact[0] or exact[1]
    found.adjusted = not pair or not fits(pair, [row for one in series for row in one], 1.005, 0.95)
    if pair is None and (usual or (amount.stated and volume.stated)):
        found.assumed.append(f"{amount.column.name} ÷ {volume.column.name} is not the price: prices may be adjusted")
        return
    pair = pair or next((pair for pair in pairs[:5] for rows in ends if fits(pair, rows, 1.5)), None)
    if pair is None:
        found.adjusted = False
        return
    for header, unit, scale in zip((amount, volume), ("元", "股"), pair, strict=True):
        header.column.unit, header.column.scale = header.column.unit or unit, scale
    units = [f"{one.column.name} in {unit_word(one.column.unit, one.column.scale)}" for one in (amount, volume)]
    found.checked.append(f"{' and '.join(units)} (amount ≈ volume × price)")


def _settle_index_volume(amount: Header, volume: Header, rows: list[Row], found: Findings) -> None:
    """An index's level is no price, but its members' mean price is one. NetEase counts some indexes in lots."""
    prices = [row["amount"] * amount.column.scale / row["volume"] for row in rows if row["amount"] and row["volume"]]
    if (
        prices
        and not volume.stated
        and (scale := next((one for one in _VOLUME_SCALES[:3] if 2 < median(prices) / one < 150), 0))
    ):
        volume.column.unit, volume.column.scale = "股", scale
        unit, price = unit_word("股", scale), median(prices) / scale
        found.assumed.append(f"{volume.column.name} is in {unit}, for a mean share price of {price:.0f}")


def _settle_ratios(bound: dict[str, Header], rows: list[Row], found: Findings) -> None:
    def scale(role: str) -> float:
        return bound[role].column.scale

    identities: dict[str, tuple[tuple[str, ...], Callable[[Row], float]]] = {
        "change": (("close", "before"), lambda row: row["close"] / row["before"] - 1),
        "amplitude": (("high", "low", "before"), lambda row: (row["high"] - row["low"]) / row["before"]),
        "turnover_rate": (
            ("amount", "float_cap"),
            lambda row: row["amount"] * scale("amount") / (row["float_cap"] * scale("float_cap")),
        ),
        "debt_ratio": (
            ("liabilities", "assets"),
            lambda row: row["liabilities"] * scale("liabilities") / (row["assets"] * scale("assets")),
        ),
    }
    for role, (needs, fraction) in identities.items():
        usable = [row for row in rows if all(row.get(name) for name in (role, *needs))]
        ratios = [fraction(row) / row[role] for row in usable if fraction(row)]
        if role not in bound or not ratios:
            continue
        column = bound[role].column
        # English "change" is as often the difference as the ratio. Near a price of 100 the two look alike.
        if (
            role == "change"
            and not column.unit
            and all(abs(row["close"] - row["before"] - row[role]) < 0.011 for row in usable)
        ):
            column.role, column.label = (
                "" if "change_amount" in bound else "change_amount",
                vocabulary().roles["change_amount"].label,
            )
            column.synonyms = []
        elif factor := next((one for one in (1.0, 100.0) if 0.7 < median(ratios) * 100 / one < 1.4), None):
            column.unit, column.scale = "%", factor
            found.checked.append(f"{column.name} as {'a fraction' if factor == 100 else 'a percentage'}")


def _settle_alone(header: Header, sizes: list[float], large: bool, found: Findings) -> None:
    """What a column's role and size say when nothing else has."""
    column = header.column
    base = vocabulary().roles[column.role].unit if column.role else ""
    if column.unit or not base:
        return
    largest = max(sizes, default=0)
    if header.stated or base == "倍" or column.role in _PER_SHARE:
        column.unit = base
    elif base == "%" and sizes and (median(sizes) > 1.5 or (column.role == "turnover_rate" and largest > 1.5)):
        column.unit = base
        found.assumed.append(f"{column.name} is a percentage")
    elif base != "%" and column.role != "volume" and large:
        column.unit = base
        found.assumed.append(f"{column.name} is not in thousands or 万; if it is, give --unit {column.name}=UNIT")
        if column.role not in vocabulary().lists["daily_roles"]:  # a large bank's lines are as large in 万元
            column.note = f"{column.note} {UNIT_ASSUMED}".strip()
    else:
        found.untold.append(header)


def _set_currency(headers: Sequence[Header], kind: str) -> None:
    market = vocabulary().kinds.get(kind, {})
    for header in headers:
        column = header.column
        if column.unit == "元" and column.role in PRICES and (kind == "index" or not header.stated):
            column.unit = market.get("price", "元")
        elif column.unit == "元" and column.role in ("amount", "market_cap", "float_cap") and not header.stated:
            column.unit = market.get("money", "元")
        elif column.unit == "元" and "money" in market and not header.stated:  # abroad, reports come in any currency
            column.unit = ""
