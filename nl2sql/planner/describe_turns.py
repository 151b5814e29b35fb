"""Grounded words and earlier turns, as the linker is told of them."""

from collections.abc import Iterator, Sequence

from nl2sql.planner.describe_schema import is_enum
from nl2sql.planner.notation import show_links
from nl2sql.planner.prompting import data, fitting
from nl2sql.query.result import Exchange, Result
from nl2sql.schema.catalog import Catalog
from nl2sql.schema.meanings import Entity, Meaning, Period, Several, Span, Term, Topic, Unclear, Value

FIRST_ROWS = 3


def describe_spans(spans: Sequence[Span], catalog: Catalog, main: Sequence[str], share_values: bool) -> Iterator[str]:
    for span in spans:
        if any(one.start <= span.start and span.end <= one.end and one.text != span.text for one in spans):
            continue  # words inside a longer match
        meanings = _likely(span, main)
        readings = [text for one in meanings for text in _readings(one, span, catalog, share_values)]
        rivals = sum(isinstance(one, Entity) for one in meanings) > 1
        advice = " (unless the question decides, write the name as typed)" if rivals else ""
        if readings:
            yield f"{data(span.text, 60)} = {' | '.join(list(dict.fromkeys(readings))[:3])}{advice}"


def _likely(span: Span, main: Sequence[str]) -> list[Meaning]:
    """Many words happen to be an enum's label somewhere. Offered as a reading, one invites a needless filter."""
    others = [one for one in span.meanings if not isinstance(one, Value)]
    values = [one for one in span.meanings if isinstance(one, Value)]
    if any(isinstance(one, Period) or (isinstance(one, Topic) and one.kind) for one in others):
        return list(others)
    near = [one for one in values if one.column.partition(".")[0] in main]
    return [*others, *(near if near or others else values)]


def _readings(meaning: Meaning, span: Span, catalog: Catalog, share_values: bool) -> Iterator[str]:
    match meaning:
        case Entity(kind, name, code):
            yield f"{kind} {data(name, 60)} {data(code, 20)}".strip() if share_values else f"a {kind}"
        case Several(entities) if share_values:
            yield " and ".join(f"{one.kind} {data(one.name, 60)}" for one in entities)
        case Period():
            days = f"{meaning.start or ''}..{meaning.end or ''}" if meaning.start != meaning.end else f"{meaning.start}"
            edge = f", its {meaning.edge} {meaning.count or 1} day(s)" if meaning.edge else ""
            yield days + edge + (" report" if meaning.report else "")
        case Value(ref, label):
            is_code = (column := catalog.column(ref)) and is_enum(column)
            is_public = share_values or is_code or label.lower() in span.text.lower()
            yield f"{data(ref)} '{data(label, 60)}'" if is_public else f"a value of {data(ref)}"
        case Term(ref, arguments) if ref.startswith(("role.", "measure.")) or len(span.meanings) == 1:
            yield data(f"{ref}({arguments})" if arguments else ref)
        case Topic(_, kind) if kind:
            yield f"kind {kind}"
        case Topic(table) if table and len(span.meanings) <= 2:
            yield f"rows of {data(table)}"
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
