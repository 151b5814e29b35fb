"""What tools pass to each other. With Table, these are the kinds that a tool can take or give."""

from dataclasses import dataclass, field
from datetime import date
from functools import cached_property

import numpy as np

from nl2sql.summary.cells import spell_date
from nl2sql.summary.table import Measure, Voice

# grain → (the longest usual step in days, periods in a year)
GRAINS = {"day": (4, 252), "week": (10, 52), "month": (45, 12), "quarter": (135, 4), "year": (10**6, 1)}
COUNTS = {"day": "天", "week": "周", "month": "个月", "quarter": "个季度", "year": "年"}


@dataclass
class Series:
    """One measure over time, oldest first, with no missing value."""

    say: Voice
    measure: Measure
    subject: str
    label: str
    days: list[date]
    values: np.ndarray
    changes: np.ndarray | None = None  # of a price: each day's return in percent, from the ex-rights reference price

    @cached_property
    def grain(self) -> str:
        step = np.median(np.diff([day.toordinal() for day in self.days])) if len(self.days) > 1 else 1
        grain = next(name for name, (longest, _) in GRAINS.items() if step <= longest)
        scattered = len({day.day for day in self.days}) > 1 and any(1 < day.day < 24 for day in self.days)
        return "day" if scattered and grain != "week" else grain  # events, whose dates stand for no period

    @cached_property
    def level(self) -> np.ndarray:
        """The values that growth is measured on: a price is adjusted for ex-rights days, and ends at its last value."""
        if self.changes is None:
            return self.values
        compounded = np.cumprod(1 + self.changes / 100)
        return compounded / compounded[-1] * self.values[-1]

    @property
    def base(self) -> float:
        """The level that the period starts from: for a price, the close before its first day."""
        return float(self.level[0] / (1 if self.changes is None else 1 + self.changes[0] / 100))

    @property
    def growth(self) -> float | None:
        """In percent, over the whole period. A base that is not positive has no rate."""
        return float(self.level[-1] / self.base - 1) * 100 if self.base > 0 else None

    @cached_property
    def steps(self) -> np.ndarray:
        """Each period's change in percent; NaN where there is none."""
        if self.changes is not None:
            return self.changes
        before = np.where(self.values[:-1] > 0, self.values[:-1], np.nan)
        return np.concatenate([[np.nan], (self.values[1:] / before - 1) * 100])

    def amount(self, value: float) -> str:
        return self.measure.amount(value)

    def when(self, at: int | np.integer) -> str:
        day, grain = self.days[at], self.grain
        if self.say.format.date or grain in ("day", "week"):
            return spell_date(day, self.say.format.date)
        return self.say(f"{day.year}年", str(day.year)) if grain == "year" else f"{day:%Y-%m}"

    def periods(self, count: int) -> str:
        """3个月, or 3 months."""
        traded = self.changes is not None and self.grain == "day"
        zh, en = ("个交易日", "trading day") if traded else (COUNTS[self.grain], self.grain)
        return self.say(f"{count}{zh}", f"{count} {en}{'s' * (count != 1)}")

    def moved(self, start: float, end: float) -> str:
        """From one level to another: as a rate where there is one, and otherwise as a difference."""
        if start > 0 and self.measure.unit != "%":
            return self.say.moved((end / start - 1) * 100, self.measure.price)
        if start == end:
            return self.say.moved(0)
        size = gap(self.say, self.measure, abs(end - start))
        return self.say(f"上升{size}", f"rose {size}") if end > start else self.say(f"下降{size}", f"fell {size}")


@dataclass
class Panel:
    """One measure over time, for each of a few groups. A tool that takes a Series is run on each."""

    say: Voice
    label: str
    series: list[Series]


@dataclass
class Groups:
    """One value for each group, largest first. Of very many groups only the largest are held."""

    say: Voice
    measure: Measure
    label: str
    names: list[str]
    values: np.ndarray
    count: int  # of all groups
    total: float | None  # of all groups, where their values add up
    sizes: dict[str, str] = field(default_factory=dict)  # name → its number of members, as worded

    @property
    def whole(self) -> bool:
        return self.count == len(self.names)

    def item(self, at: int) -> str:
        name, amount = self.names[at], self.measure.amount(self.values[at])
        if size := self.sizes.get(name):
            return self.say(f"{name}（{amount}，{size}）", f"{name} ({amount}, n = {size})")
        return self.say(f"{name}（{amount}）", f"{name} ({amount})")


def gap(say: Voice, measure: Measure, size: float) -> str:
    """A difference of two values: between percentages it is in percentage points."""
    if measure.unit != "%":
        return measure.amount(size)
    return say(f"{say.number(size)}个百分点", f"{say.number(size)} percentage points")
