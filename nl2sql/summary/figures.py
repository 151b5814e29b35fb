"""Spelling numbers: half-up rounding, units and their magnitudes. Never an exponent or a thousands separator."""

import re
from decimal import ROUND_HALF_UP, Context, Decimal

Number = int | float | Decimal

EXACT = Context(prec=400, rounding=ROUND_HALF_UP)  # wide enough for any double
MAGNITUDES = {"万亿": 12, "千亿": 11, "百亿": 10, "十亿": 9, "亿": 8, "千万": 7, "百万": 6, "万": 4, "千": 3}
MAGNITUDES_EN = {"trillion": 12, "billion": 9, "million": 6, "thousand": 3}
USUAL_MAGNITUDES = {"zh": {"万亿": 12, "亿": 8, "万": 4}, "en": MAGNITUDES_EN}
CURRENCIES = {"元", "港元", "美元"}
SCALABLE = CURRENCIES | {"股", "手", "份", "户", "人", "吨"}
SHARES_IN_A_LOT = 100
UNITS_EN = {
    "元": "yuan", "港元": "HKD", "美元": "USD", "股": "shares", "手": "lots", "份": "units", "户": "accounts",
    "人": "people", "吨": "tonnes", "百分点": "percentage points", "倍": "times", "天": "days", "次": "times",
    "年": "years", "个月": "months", "月": "months", "周": "weeks", "点": "points", "元/股": "yuan per share",
    "只": "", "家": "", "个": "", "条": "", "笔": "", "名": "", "期": "periods",
}  # fmt: skip
_UNIT = re.compile(rf"({'|'.join([*MAGNITUDES, *MAGNITUDES_EN])})?\s*(.*)", re.S)


def exact(value: Number) -> Decimal:
    """A float is read at 15 digits, so that 2.675 computed as 2.67499999999999982 still rounds up."""
    if not isinstance(value, float):
        return Decimal(value)
    if abs(value) >= 1e12:  # all 17 digits are needed for the cents
        return Decimal(repr(float(value)))
    return Decimal(f"{value:.15g}" if abs(value) > 1e-14 else 0)


def digits(value: Number, decimals: int | None = None) -> str:
    """Two decimals unless told otherwise; a tiny value keeps three significant digits."""
    number = exact(value)
    if decimals is None and 0 < abs(number) < Decimal("0.1"):
        return trimmed(number, 2 - number.adjusted())
    rounded = EXACT.quantize(number, Decimal(1).scaleb(-(2 if decimals is None else decimals)))
    return f"{rounded if rounded else abs(rounded):f}"


def trimmed(value: Number, most: int) -> str:
    """From two to `most` decimals."""
    return re.sub(r"(\.\d\d\d*?)0+$", r"\1", digits(value, most))


def split_unit(unit: str) -> tuple[int, str]:
    """万元 → (4, 元)"""
    magnitude, base = _UNIT.findall(unit)[0]
    return (MAGNITUDES | MAGNITUDES_EN).get(magnitude, 0), base


def conversion(unit: str, wanted: str) -> tuple[Decimal, str] | None:
    """The factor from `unit` to `wanted` and the resulting unit, or None if they measure different things."""
    if (unit, wanted) == ("倍", "%"):
        return Decimal(100), wanted
    (have, base), (want, wanted_base) = split_unit(unit), split_unit(wanted)
    if not wanted or base not in SCALABLE:
        return None
    factor, prefix = Decimal(1).scaleb(have - want), wanted.removesuffix(wanted_base)
    if wanted_base in ("", base) or (wanted_base == "元" and base in CURRENCIES):  # 亿元 of 港元 is 亿港元
        return factor, prefix + base
    if {base, wanted_base} == {"股", "手"}:
        return factor * SHARES_IN_A_LOT if base == "手" else factor / SHARES_IN_A_LOT, wanted
    return None


def with_unit(number: str, unit: str, language: str) -> str:
    if unit in ("", "%"):
        return number + unit
    if language == "zh":
        return number + "个" * (unit in ("百分点", "月")) + unit
    power, base = split_unit(unit)
    if base not in UNITS_EN:
        return f"{number} {unit}"
    names = {power: name for name, power in MAGNITUDES_EN.items()} | {0: "", 4: "ten-thousand", 8: "hundred million"}
    word = UNITS_EN[base]
    word = word.removesuffix("s") if number == "1" and not power else word
    return " ".join(filter(None, [number, names.get(power, f"× {10**power}"), word]))


def rounded_large(value: Number, unit: str, language: str, smallest: int = 10**6) -> str:
    """1234567890.12 元 → 12.35亿元. Empty when the value is easy to read as it is."""
    if unit not in SCALABLE or (size := abs(exact(value))) < smallest:
        return ""
    name, power = next(step for step in USUAL_MAGNITUDES[language].items() if size >= 10 ** step[1])
    return with_unit(digits(exact(value).scaleb(-power, EXACT)), name + unit, language)
