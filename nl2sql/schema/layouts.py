"""The part of the pack that says how files and tables name things: header words, units, codes and vendors' layouts."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache

from lxml import etree

from nl2sql.schema.concepts import PACK, Role, load_concepts, read_pack, words_of

Entry = dict[str, str]  # the attributes of one element


def fold(text: str) -> str:
    """The form in which header words are compared: `Pre_Close` and `preclose` are one word."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", text).lower())


def split(entry: Entry, attribute: str) -> list[str]:
    return entry[attribute].split("|") if entry.get(attribute) else []


@dataclass
class Layout:
    name: str = ""
    needs: list[str] = field(default_factory=list)
    columns: list[str] = field(default_factory=list)  # of a file with no header row
    note: str = ""
    adjusted: bool = False
    dates: str = ""  # the order of day and month
    money: str = ""  # the unit of its sums of money
    headers: dict[str, Entry] = field(default_factory=dict)


class Vocabulary:
    def __init__(self) -> None:
        elements = [element for path in sorted(PACK.glob("layouts*.xml")) for element in read_pack(path)]

        def every(tag: str) -> list[Entry]:
            return [_entry(element) for element in elements if element.tag == tag]

        concepts = load_concepts()
        # A column may also stand in for a measure, such as a stored ROE.
        self.roles = {one.name: Role(one.name, one.label, one.en, one.unit) for one in concepts.measures.values()}
        self.roles |= concepts.roles
        self.headers = {
            fold(word): {"role": one.name} for one in concepts.roles.values() for word in (one.label, one.en)
        }
        self.headers |= _headers(elements)
        self.layouts = [_layout(element) for element in elements if element.tag == "layout"]
        self.lists = {one["name"]: split(one, "words") for one in every("list")}
        self.powers = {word: int(one["power"]) for one in every("multiple") for word in split(one, "words")}
        self.units = {
            word: (one["base"], float(one.get("scale", 1))) for one in every("unit") for word in split(one, "words")
        }
        self.exchanges = {word: one["name"] for one in every("exchange") for word in split(one, "words")}
        self.kinds = {one["name"]: one for one in every("kind")}
        self.indexes = {one["code"]: one for one in every("index")}
        self.tags = {one["label"]: one for one in every("tag")}
        self.topics = every("topic")

    def layout(self, headers: Iterable[str]) -> Layout:
        """The first layout whose needs are among these folded headers, or an empty one."""
        present = set(headers)
        return next((one for one in self.layouts if one.needs and present.issuperset(one.needs)), Layout())

    def unit(self, text: str) -> tuple[str, float] | None:
        """`万元` is ("元", 10000). A bare multiple, such as `百万`, has the base ""."""
        text = unicodedata.normalize("NFKC", text).lower().replace(" ", "")
        if text in self.units:
            return self.units[text]
        for word, power in self.powers.items():
            for rest in {text.removeprefix(word), text.removesuffix(word)} - {text}:
                if not rest or rest in self.units:
                    base, scale = self.units.get(rest, ("", 1.0))
                    return base, scale * 10**power
        return None

    def tags_in(self, text: str) -> list[str]:
        return [label for label, tag in self.tags.items() if any(word in text.lower() for word in split(tag, "words"))]


@cache
def vocabulary() -> Vocabulary:
    return Vocabulary()


@cache
def missing_words() -> frozenset[str]:
    return frozenset(["", *vocabulary().lists["missing"]])


def tidy(text: str) -> str:
    """Without the marks that keep a cell as text in a spreadsheet: '603345 and ="603345"."""
    text = unicodedata.normalize("NFKC", text).strip().strip("\u200b\ufeff")
    formula = text.startswith(('="', '= "')) and text.endswith('"')
    return text.partition('"')[2][:-1] if formula else text.lstrip("'`")


def is_missing(text: str) -> bool:
    return tidy(text).lower() in missing_words()


@cache
def footer_pattern() -> str:
    """For a row's first cell, in Python and in SQL."""
    lists = vocabulary().lists
    footers, totals = ("|".join(map(re.escape, lists[one])).replace("\\ ", " ") for one in ("footers", "totals"))
    return f"(?i)^ *(?:{footers}|(?:{totals}) *$)"


def _entry(element: etree._Element) -> Entry:
    return {str(name): str(value) for name, value in element.attrib.items()}


def _headers(elements: Iterable[etree._Element]) -> dict[str, Entry]:
    return {fold(word): _entry(one) for one in elements if one.tag == "header" for word in words_of(one)}


def _layout(element: etree._Element) -> Layout:
    entry = _entry(element)
    needs = [fold(word) for word in split(entry, "needs")]
    return Layout(
        entry["name"],
        needs,
        split(entry, "columns"),
        entry.get("note", ""),
        "adjusted" in entry,
        entry.get("dates", ""),
        entry.get("money", ""),
        _headers(element),
    )
