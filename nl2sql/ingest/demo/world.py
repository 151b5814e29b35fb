"""The demo's securities and calendar."""

import csv
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from pathlib import Path
from random import Random
from typing import Any

HERE = Path(__file__).parent
YEARS = range(2018, 2022)
HUNDRED_MILLION = 1e8  # the lists give shares and revenue in 亿

Row = dict[str, Any]
Rows = Iterator[tuple[str, Row]]  # each row with the name of its table

# When the mainland exchanges were closed, besides weekends.
HOLIDAYS = {
    2018: "0101 0215-0221 0405-0406 0430-0501 0618 0924 1001-1005 1231",
    2019: "0101 0204-0208 0405 0501-0503 0607 0913 1001-1007",
    2020: "0101 0124-0131 0406 0501-0505 0625-0626 1001-1008",
    2021: "0101 0211-0217 0405 0503-0505 0614 0920-0921 1001-1007",
}
FIRST_INNER_CODE = {"hk": 1_000_001, "us": 7_000_001}


@dataclass(frozen=True)
class Security:
    kind: str
    inner: int
    facts: dict[str, str]  # its line of stocks.csv or others.csv

    def __getitem__(self, name: str) -> str:
        return self.facts[name]

    @property
    def company(self) -> int:
        """Like the real codes, these overlap the inner codes, so a join on the wrong one finds another company."""
        return self.inner + 7

    @property
    def listed(self) -> date:
        return date.fromisoformat(self["listed"])

    @property
    def sector(self) -> int:
        return {"688": 7, "300": 6}.get(self["code"][:3], 1) if self.kind == "stock" else 4

    def dice(self, topic: str) -> Random:
        """Each security and topic has its own stream, so that changing one leaves the others' rows alone."""
        return Random(f"{self.kind} {self['code']} {topic}")

    def person(self, post: str) -> str:
        """A name that plainly belongs to nobody."""
        dice = self.dice(post)
        return f"{dice.choice('赵钱孙李周吴郑王冯陈蒋沈韩杨')}示{dice.choice('甲乙丙丁戊己庚辛壬癸')}"

    def firm(self, trade: str) -> str:
        return f"示例{self.dice(trade).choice(['青松', '白鹭', '远山', '长河', '星野'])}{trade}"


def securities() -> list[Security]:
    lines = [
        line
        for name in ("stocks.csv", "others.csv")
        for line in csv.DictReader((HERE / name).read_text("utf-8").splitlines())
    ]
    return [
        Security(kind := line.get("kind", "stock"), FIRST_INNER_CODE.get(kind, 101) + number, line)
        for number, line in enumerate(lines)
    ]


def _is_open(day: date) -> bool:
    spans = HOLIDAYS[day.year].split()
    return day.weekday() < 5 and not any(span[:4] <= f"{day:%m%d}" <= span[-4:] for span in spans)


FIRST, LAST = date(YEARS[0], 1, 1), date(YEARS[-1], 12, 31)
DAYS = [FIRST + timedelta(number) for number in range((LAST - FIRST).days + 1)]
MAINLAND_DAYS = [day for day in DAYS if _is_open(day)]
OVERSEAS_DAYS = [day for day in DAYS if day.weekday() < 5 and (day.month, day.day) not in ((1, 1), (12, 25))]
