"""Roles and measures: the part of the finance pack that holds for every schema."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from lxml import etree

from nl2sql.errors import InputError

PACK = Path(__file__).parent / "pack"


@dataclass
class Role:
    name: str
    label: str
    en: str = ""
    unit: str = ""
    words: list[str] = field(default_factory=list)  # besides `label` and `en`
    flow: bool = False


@dataclass
class Stored:
    """A schema's own column for a measure, used in place of the formula when the arguments match."""

    arguments: str
    expression: str


@dataclass
class Measure:
    """Where a schema binds no role of some name, the measure of that name stands in for it."""

    name: str
    label: str
    en: str = ""
    unit: str = ""  # empty: the unit of what it is computed from
    words: list[str] = field(default_factory=list)
    note: str = ""  # the convention, in Chinese, for the reading and the prompt
    parameters: dict[str, str] = field(default_factory=dict)  # name → default expression, or "" for none
    formulas: list[str] = field(default_factory=list)  # the first that fits the arguments and the schema is used
    stored: list[Stored] = field(default_factory=list)
    type: str = "number"  # number, boolean or date
    aggregate: bool = False  # one value for the whole period, like SUM
    within: bool = False  # its windows see only the period's rows
    kind: str = ""  # the only kind of subject that it holds for
    helper: bool = False  # a building block of other measures; no word in a question names it
    raw_prices: bool = False  # it compares prices of different days, so an ex-rights day distorts it


@dataclass
class Concepts:
    roles: dict[str, Role]
    measures: dict[str, Measure]


def read_pack(path: Path) -> etree._Element:
    try:
        return etree.fromstring(path.read_bytes(), etree.XMLParser(resolve_entities=False, remove_comments=True))
    except (OSError, etree.XMLSyntaxError) as error:
        raise InputError(f"Cannot read {path}: {error}") from error


def words_of(element: etree._Element) -> list[str]:
    return [word.strip() for word in element.get("words", "").split("|") if word.strip()]


def load_concepts(user_packs: Iterable[Path] = ()) -> Concepts:
    """Read the pack, then the user's files. An entry with a known name replaces what it gives and adds its words."""
    concepts = Concepts({}, {})
    for path in [PACK / "roles.xml", *sorted(PACK.glob("measures*.xml")), PACK / "words.xml", *user_packs]:
        for element in read_pack(path).iterchildren("role", "measure"):
            name = element.get("name")
            if not name:
                raise InputError(f"{path}, line {element.sourceline}: <{element.tag}> needs a name.")
            if element.tag == "role":
                _update(concepts.roles.setdefault(name, Role(name, name)), element)
                continue
            measure = concepts.measures.setdefault(name, Measure(name, name))
            _update(measure, element)
            if formulas := [formula.text or "" for formula in element.iterchildren("formula")]:
                measure.formulas, measure.stored = formulas, []
            measure.parameters |= {one.get("name", ""): one.text or "" for one in element.iterchildren("parameter")}
            measure.stored += [Stored(one.get("for", ""), one.text or "") for one in element.iterchildren("stored")]
    return concepts


def _update(entry: Role | Measure, element: etree._Element) -> None:
    entry.words += words_of(element)
    for name, text in element.attrib.items():
        old = getattr(entry, str(name), None)
        if isinstance(old, bool | str):
            setattr(entry, str(name), text == "true" if isinstance(old, bool) else text)
        elif name != "words":
            raise InputError(f"Line {element.sourceline} of the pack: <{element.tag}> has no attribute {name!r}.")
