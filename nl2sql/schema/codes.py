"""Security codes as vendors write them, and the kind of security that a code shows."""

import re
from dataclasses import dataclass
from functools import lru_cache

from nl2sql.schema.layouts import is_missing, tidy, vocabulary

_INDEX_LEVEL = 600  # no stock that shares its code with an index has traded this high


@dataclass(frozen=True)
class Code:
    key: str  # 600519, 00700, AAPL
    exchange: str = ""


@lru_cache(maxsize=1 << 16)
def read_code(written: str) -> Code | None:
    """`'600519`, `sh.600519`, `600519.XSHG` and 600519.0 are one code, and 2240 has lost two zeros."""
    if is_missing(written):
        return None
    exchanges, code = vocabulary().exchanges, tidy(written).upper()
    if match := re.fullmatch(r"(?:([A-Z]{2,4})[#._: ]?)?(\d{1,6})(?:\.0+|\.?([A-Z]{2,4}))?", code):
        before, digits, after = match.groups()
        if not before or before in exchanges:
            exchange = exchanges.get(before or after, after or "")
            in_hong_kong = exchange == "HK" or (not exchange and len(digits) == 5 and digits[0] == "0")
            return Code(digits.zfill(5 if in_hong_kong else 6), exchange)
    ticker, _, suffix = code.rpartition(".")
    return Code(ticker, "US") if ticker and exchanges.get(suffix) == "US" else Code(code)


def kind_of(code: Code, label: str, price: float) -> str:
    pack = vocabulary()
    if not code.exchange and re.fullmatch(r"000\d{3}", code.key):
        known = pack.indexes.get(code.key)
        if (known and "shared" not in known) or price > _INDEX_LEVEL or re.search("指数|综指|^[上中]证|^沪深", label):
            return "index"
    if not code.key.isascii():  # a name stands in for the code
        return "index" if re.search(r"指数?$|\d\d$", code.key) else "stock"
    written = f"{code.key}.{code.exchange}" if code.exchange else code.key
    return next(kind for kind, entry in pack.kinds.items() if re.fullmatch(entry["pattern"], written))
