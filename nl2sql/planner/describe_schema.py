"""Tables, fields and measures, in as few tokens as will do."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

from nl2sql.models import count_tokens
from nl2sql.planner.prompting import data, fitting
from nl2sql.schema.catalog import Catalog, Column, Table
from nl2sql.schema.concepts import Concepts, Measure
from nl2sql.search import tokens

DETAIL_SHARE = 0.25  # of the budget, kept for enum labels and notes however many fields there are
LABELS = (3, 8, 14)  # shown for any field, for one of a main table, and for one that also leads
HIGH_RANK = 8
MAIN_TABLES = 3
NEAR_MEASURES = 3
SHORT_NOTE = 50  # characters. The pack's warnings are short; a dictionary's essays are not worth their tokens

Values = Callable[[str], list[str]] | None  # a category's stored values; None when row values are private


def main_tables(fields: Sequence[Column]) -> list[str]:
    """The tables that hold most of the high-ranking fields."""
    weights: Counter[str] = Counter()
    for rank, column in enumerate(fields):
        weights[column.table] += 1000 // (rank + 4)
    return [name for name, _ in weights.most_common(MAIN_TABLES)]


def describe_tables(
    catalog: Catalog, fields: Sequence[Column], wanted: Sequence[str], asked: str, values: Values, budget: int
) -> list[str]:
    """Fields by rank while they fit, each with its table's heading; then their details, the main tables' first."""
    main = main_tables(fields)
    named = [column for ref in wanted if (column := catalog.column(ref))]
    leading = [*fields[:HIGH_RANK], *(column for column in named if column.table in main), *named[:4]]
    switches = [column for name in main for column in _switches(catalog[name])]
    headings: dict[str, str] = {}
    entries: dict[str, str] = {}
    left = budget * (1 - DETAIL_SHARE)
    ranked = {one.ref: one for one in (*leading, *switches, *fields)}
    for column in ranked.values():
        table = catalog[column.table]
        heading = "" if table.name in headings else _heading(table, bool(values), table.name in main)
        entry = "" if column.name == table.key and not (column.category or column.ref in wanted) else _field(column)
        if (cost := count_tokens(f"{heading}{entry}; ")) <= left:
            left -= cost
            headings.setdefault(table.name, heading)
            entries |= {column.ref: entry} if entry else {}
    left += budget * DETAIL_SHARE
    first = {column.ref for column in leading}
    weights = {ref: (ref in first) + (ranked[ref].table in main) for ref in entries}
    shown = [(ranked[ref], weights[ref]) for ref in sorted(entries, key=lambda ref: -weights[ref])]
    for ref, detail in _details(shown, _phrases(asked), values):
        if (cost := count_tokens(detail)) <= left:
            left -= cost
            entries[ref] += detail
    return [
        f"{heading}\n{'; '.join(entry for ref, entry in entries.items() if ranked[ref].table == table)}".strip()
        for table, heading in headings.items()
    ]


def _switches(table: Table) -> list[Column]:
    """The coded columns of its default filters, which a question may want set otherwise."""
    names = set(re.findall(r"\w+", " ".join(default.filter for default in table.defaults)))
    return [column for column in table.columns if column.name in names and column.codes and not column.hidden]


def _heading(table: Table, with_dates: bool, with_note: bool) -> str:
    key = table.column(table.key)
    joins = f"→{data(key.references)}" if key and key.references and not key.references.endswith(key.name) else ""
    facts = [
        "/".join(table.kinds) + (f" by {_name(table.key)}{joins}" if table.key else ""),
        ("" if table.grain == "plain" else table.grain) + (f" on {_name(table.date)}" if table.date else ""),
        f"{table.first[:4]}-{table.last[:4]}" if with_dates and table.first and table.grain != "entity" else "",
        "many rows a date" if table.many and table.grain != "event" else "",
        f"default {data(' AND '.join(one.filter for one in table.defaults), 120)}" if table.defaults else "",
        data(table.note) if with_note and len(table.note) <= SHORT_NOTE else "",
    ]
    title = f"# {_name(table.name)} {data(table.label, 30)}"
    return f"{title} [{', '.join(fact.strip() for fact in facts if fact.strip())}]".removesuffix(" []")


def _field(column: Column) -> str:
    label = "" if column.label == column.name else f" {data(column.label, 40)}".rstrip()
    unit = data(column.unit, 12) + (f", sql×{column.scale:g}" if column.scale != 1 else "")
    joins = f"→{data(column.references)}" if column.references else ""
    return _name(column.name) + label + (f"({unit})" if unit else "") + joins


def _details(shown: Sequence[tuple[Column, int]], words: frozenset[str], values: Values) -> Iterator[tuple[str, str]]:
    listed: dict[tuple[str, ...], str] = {}
    for column, weight in shown:
        twin = listed.setdefault((column.table, *column.codes.values()), column.name)
        if twin != column.name and len(column.codes) > 3:
            yield column.ref, f" {{as {_name(twin)}}}"
        elif column.codes or column.category:
            yield column.ref, _labels(column, words, values, LABELS[weight])
        elif weight == 2 and column.note and not column.references:
            yield column.ref, f" ({data(column.note, 60)})"


def is_enum(column: Column) -> bool:
    """The labels of a reference are not schema: they are names, read from another table's rows."""
    return bool(column.codes) and not column.references


def _labels(column: Column, words: frozenset[str], values: Values, most: int) -> str:
    """Those nearest to the question come first. Of a long category, only the near ones or two samples are shown."""
    if is_enum(column):
        choices = {label: f"{code}=" if code != label and len(code) < 8 else "" for code, label in column.codes.items()}
    else:
        choices = dict.fromkeys((list(column.codes.values()) or values(column.ref))[:5000] if values else (), "")
    nearness = {label: len(_phrases(label) & words) for label in choices}
    if len(choices) <= 5:
        most = len(choices)
    elif not is_enum(column):
        most = min(max(sum(map(bool, nearness.values())), 2), most // 2 + 1)
    best = sorted(choices, key=lambda label: (-nearness[label], len(label) if nearness[label] else 0))
    listed = [f"{data(choices[label])}{data(label, 30)}" for label in best[:most]] + ["…"] * (len(best) > most)
    return f" {{{'|'.join(listed)}}}" if listed else ""


@lru_cache(50_000)
def _phrases(text: str) -> frozenset[str]:
    """Single characters match by chance."""
    return frozenset(token for token in tokens(text) if len(token) > 1)


def _name(name: str) -> str:
    return data(name if re.fullmatch(r"(?!\d)\w+", name) else '"' + name.replace('"', '""') + '"')


def describe_concepts(
    concepts: Concepts,
    tables: Sequence[Table],
    wanted: Sequence[str],
    asked: str,
    can_use: Callable[[str], bool],
    budget: int,
) -> list[str]:
    """Matching measures in full. By name, the roles and those other measures that have to do with `tables`."""
    roles = [name for name in concepts.roles if can_use(f"role.{name}")]
    usable = {
        name: one
        for name, one in concepts.measures.items()
        if name not in roles and (one.note or not one.helper) and can_use(f"measure.{name}")
    }
    words = _phrases(asked)
    nearness = {name: len(words & _phrases(f"{one.label} {one.en}")) for name, one in usable.items()}
    near = [name for name in sorted(usable, key=lambda name: -nearness[name])[:NEAR_MEASURES] if nearness[name] > 1]
    named = [name for ref in wanted if (name := ref.removeprefix("measure.")) in usable]
    matching = {name: _measure(usable[name]) for name in (*named, *near)}
    lines = fitting(matching.values(), budget // 3)
    figures = {column.role for table in tables for column in table.columns if column.type == "number"}
    others = [
        name + _required(one)
        for name, one in usable.items()
        if matching.get(name) not in lines and (not (inputs := _inputs(one, concepts)) or inputs & figures)
    ]
    for title, names in (("roles", roles), ("other measures", others)):
        listed = fitting(map(data, names), budget - count_tokens("\n".join(lines)))
        lines += [f"# {title}: {' '.join(listed)}"] if listed else []
    return lines


def _inputs(measure: Measure, concepts: Concepts) -> set[str]:
    """The roles of the figures that it is computed from. One over any expression, such as lag(x), has none."""
    roles: set[str] = set()
    waiting, seen = [measure], {measure.name}
    while waiting:
        one = waiting.pop()
        for space, name in re.findall(r"\b(role|measure)\.(\w+)", " ".join([*one.formulas, *one.parameters.values()])):
            if space == "role" and name in concepts.roles and concepts.roles[name].unit:
                roles.add(name)
            elif name in concepts.measures and name not in seen:
                seen.add(name)
                waiting.append(concepts.measures[name])
    return roles


def _required(measure: Measure) -> str:
    names = [name for name, default in measure.parameters.items() if not default]
    return f"({','.join(names)})" if names else ""


def _measure(measure: Measure) -> str:
    parameters = ", ".join(f"{name} => {default}" if default else name for name, default in measure.parameters.items())
    facts = (measure.unit, measure.type if measure.type != "number" else "", "aggregate" if measure.aggregate else "")
    kind = f" [{', '.join(filter(None, facts))}]" if any(facts) else ""
    return data(f"measure.{measure.name}({parameters}) {measure.label}{kind} {measure.note}", 220)
