"""Tables, measures, grounded words and earlier turns, in as few tokens as will do."""

import re
from collections.abc import Callable, Iterator, Sequence

from nl2sql.models import count_tokens
from nl2sql.planner.notation import show_links
from nl2sql.planner.prompting import data, fitting
from nl2sql.query.result import Exchange, Result
from nl2sql.schema.catalog import Catalog, Column, Table
from nl2sql.schema.concepts import Concepts, Measure
from nl2sql.schema.meanings import Entity, Meaning, Period, Several, Span, Unclear, Value
from nl2sql.search import tokens

DETAIL_SHARE = 0.22  # of the schema's budget, kept for enum labels and notes however many fields there are
LABELS, FEW_LABELS = 12, 4  # shown for a field that the question names or ranks high, and for any other
HIGH_RANK = 8
NEAR_MEASURES = 3
FIRST_ROWS = 3

Values = Callable[[str], list[str]] | None  # a category's stored values; None when row values are private


def describe_schema(
    catalog: Catalog, fields: Sequence[Column], wanted: Sequence[str], words: set[str], values: Values, budget: int
) -> list[str]:
    """Fields by rank while they fit, each with its table's heading; then their details, by rank again."""
    named = [column for ref in wanted if (column := catalog.column(ref))]
    headings: dict[str, str] = {}
    entries: dict[str, str] = {}
    shown: list[Column] = []
    left = budget * (1 - DETAIL_SHARE)
    for column in {one.ref: one for one in (*named[:20], *fields)}.values():
        heading = "" if column.table in headings else _heading(catalog[column.table], with_dates=bool(values))
        entry = _field(column)
        if (cost := count_tokens(f"{heading}{entry}; ")) <= left:
            left -= cost
            headings.setdefault(column.table, heading)
            entries[column.ref] = entry
            shown.append(column)
    left += budget * DETAIL_SHARE
    leading = {column.ref for column in (*named[:20], *fields[:HIGH_RANK])}
    details = [(one, _labels(one, words, values, LABELS if one.ref in leading else FEW_LABELS)) for one in shown]
    details += [(one, f" ({data(one.note, 60)})") for one in shown if one.ref in leading and one.note and not one.codes]
    for column, detail in details:
        if (cost := count_tokens(detail)) <= left:
            left -= cost
            entries[column.ref] += detail
    return [
        f"{heading}\n{'; '.join(entries[column.ref] for column in shown if column.table == table)}"
        for table, heading in headings.items()
    ]


def _heading(table: Table, *, with_dates: bool) -> str:
    facts = [
        "/".join(table.kinds) + (f" by {_name(table.key)}" if table.key else ""),
        ("" if table.grain == "plain" else table.grain) + (f" on {_name(table.date)}" if table.date else ""),
        f"{table.first[:4]}-{table.last[:4]}" if with_dates and table.first and table.grain != "entity" else "",
        "many rows a date" if table.many else "",
        f"default {data(' AND '.join(one.filter for one in table.defaults), 120)}" if table.defaults else "",
    ]
    qualified = f"# {_name(table.name)} {data(table.label, 30)}"
    return f"{qualified} [{', '.join(fact.strip() for fact in facts if fact.strip())}]".removesuffix(" []")


def _field(column: Column) -> str:
    label = "" if column.label == column.name else f" {data(column.label, 40)}".rstrip()
    unit = data(column.unit, 12) + (f", stored ÷{column.scale:g}" if column.scale != 1 else "")
    return (
        _name(column.name)
        + label
        + (f"({unit})" if unit else "")
        + (f"→{data(column.references)}" if column.references else "")
    )


def _labels(column: Column, words: set[str], values: Values, most: int) -> str:
    """The labels nearest to the question come first. A category's are shown only as far as they are near."""
    choices = {label: f"{code}=" if code != label and len(code) < 8 else "" for code, label in column.codes.items()}
    if not choices and column.category and values:
        choices, most = dict.fromkeys(values(column.ref)[:5000], ""), most // 2
    nearness = {label: sum(len(token) for token in set(tokens(label)) & words) for label in choices}
    best = sorted(choices, key=lambda label: (-nearness[label], len(label) if nearness[label] else 0))
    listed = [f"{data(choices[label])}{data(label, 30)}" for label in best[:most]] + ["…"] * (len(best) > most)
    return f" {{{'|'.join(listed)}}}" if listed else ""


def _name(name: str) -> str:
    return data(name if re.fullmatch(r"(?!\d)\w+", name) else '"' + name.replace('"', '""') + '"')


def describe_concepts(
    concepts: Concepts, wanted: Sequence[str], asked: str, can_use: Callable[[str], bool], budget: int
) -> list[str]:
    """Matching measures in full; the roles and the other measures by name."""
    roles = [name for name in concepts.roles if can_use(f"role.{name}")]
    usable = {
        name: one
        for name, one in concepts.measures.items()
        if name not in roles and (one.note or not one.helper) and can_use(f"measure.{name}")
    }
    words = {token for token in tokens(asked) if len(token) > 1}
    nearness = {name: len(words.intersection(tokens(f"{one.label} {one.en}"))) for name, one in usable.items()}
    near = [name for name in sorted(usable, key=lambda name: -nearness[name])[:NEAR_MEASURES] if nearness[name] > 1]
    named = [name for ref in wanted if (name := ref.removeprefix("measure.")) in usable]
    matching = {name: _measure(usable[name]) for name in (*named, *near)}
    lines = fitting(matching.values(), budget // 3)
    others = [name + _required(one) for name, one in usable.items() if matching.get(name) not in lines]
    for title, names in (("roles", roles), ("other measures", others)):
        line, left = f"# {title}:", budget - count_tokens("\n".join(lines))
        for name in names:
            line += f" {data(name)}" if count_tokens(f"{line} {name}") <= left else ""
        lines += [line] if names else []
    return lines


def _required(measure: Measure) -> str:
    names = [name for name, default in measure.parameters.items() if not default]
    return f"({','.join(names)})" if names else ""


def _measure(measure: Measure) -> str:
    parameters = ", ".join(f"{name} => {default}" if default else name for name, default in measure.parameters.items())
    facts = (measure.unit, measure.type if measure.type != "number" else "", "aggregate" if measure.aggregate else "")
    kind = f" [{', '.join(filter(None, facts))}]" if any(facts) else ""
    text = f"measure.{measure.name}({parameters}) {measure.label}{kind} {measure.note}"
    return data(text, 220)


def describe_span(span: Span, catalog: Catalog, share_values: bool) -> str:
    readings = list(
        dict.fromkeys(text for one in span.meanings for text in _readings(one, span, catalog, share_values))
    )
    entities = [one for one in span.meanings if isinstance(one, Entity)]
    doubt = " (unless the question decides, write the name as typed)" if len(entities) > 1 else ""
    return f"{data(span.text, 60)} = {' | '.join(readings[:4])}{doubt}" if readings else ""


def _readings(meaning: Meaning, span: Span, catalog: Catalog, share_values: bool) -> Iterator[str]:
    match meaning:
        case Entity(kind, name, code):
            yield f"{kind} {data(name, 60)} {data(code, 20)}".strip() if share_values else f"a {kind}"
        case Several(entities) if share_values:
            yield " and ".join(f"{one.kind} {data(one.name, 60)}" for one in entities)
        case Period():
            days = f"{meaning.start or ''}..{meaning.end or ''}" if meaning.start != meaning.end else f"{meaning.start}"
            edge = f" pick {meaning.edge} {meaning.count or ''}".rstrip() if meaning.edge else ""
            yield days + edge + (" report" if meaning.report else "")
        case Value(ref, label):
            is_code = (column := catalog.column(ref)) and label in column.codes.values()
            is_public = share_values or is_code or label.lower() in span.text.lower()
            yield f"{data(ref)} '{data(label, 60)}'" if is_public else f"a value of {data(ref)}"
        case Unclear(message) if share_values:
            yield f"unclear: {data(message, 100)}"


def describe_exchange(exchange: Exchange, notation: str, share_values: bool, budget: int) -> str:
    """Outputs come before links and rows in the budget: without their ids, a turn cannot be built on."""
    outputs = [_outputs(result, share_values) for result in exchange.results]
    if not share_values:  # links and completed questions can hold names and dates that came from rows
        return "\n".join(fitting([*outputs, data(exchange.grounded.question, 120)], budget))
    question, links = data(exchange.standalone, 120), show_links(exchange.links, notation)
    rows = [_rows(result) for result in exchange.results]
    kept = fitting([*outputs, links, *rows, question], budget)
    ordered = [question, links, *(line for pair in zip(outputs, rows, strict=True) for line in pair)]
    return "\n".join(line for line in ordered if line and line in kept)


def _outputs(result: Result, share_values: bool) -> str:
    count = max(result.total, len(result.rows))
    size = "one row" if count == 1 else f"{count} rows" if share_values else "rows"
    names = [f"{data(one.id)} {data(one.label if share_values else one.type, 20)}" for one in result.outputs[:16]]
    source = f" from {data(result.table)}" if result.table and not share_values else ""
    return f"{result.step.id} gave {size}{source}: {', '.join(names)}"


def _rows(result: Result) -> str:
    return "\n".join(" " + " | ".join(data(cell, 24) for cell in row[:16]) for row in result.rows[:FIRST_ROWS])
