"""Runs the files beside this one. A line is `question => expected`, and `@ text` sets what was said before."""

from dataclasses import asdict
from pathlib import Path

import pytest

from nl2sql.schema.meanings import (
    Entity,
    Focus,
    Format,
    Period,
    Quantity,
    Relative,
    Several,
    Term,
    Topic,
    Unclear,
    Value,
)


def cases(name):
    before = ""
    for line in (Path(__file__).parent / f"{name}.txt").read_text("utf-8").splitlines():
        if line.startswith("@"):
            before = line[1:].strip()
        elif line and not line.startswith("#"):
            question, _, expected = line.partition("=>")
            yield pytest.param(before, question.strip(), expected.strip(), id=question.strip())


def written(meaning):
    match meaning:
        case Entity(kind, name):
            return name if kind == "stock" else f"{kind}:{name}"
        case Several(entities):
            return "+".join(map(written, entities))
        case Period(start, end, _, edge, report, count):
            days = str(start) if start and start == end else f"{start or ''}..{end or ''}"
            return " ".join(str(part) for part in (days, edge, count, report and "report") if part)
        case Relative(unit, offset, length):
            return f"({unit} {offset}{f' x{length}' if length else ''})"
        case Unclear(_, options):
            return "?" + ",".join(options)
        case Quantity(value, unit):
            return f"{value:.15g}{unit}"
        case Term(ref):
            return ref
        case Value(_, label):
            return f"'{label}'"
        case Topic(table, kind):
            return f"<{table or kind}>"


def found(grounder, before, question, types):
    earlier = grounder.ground(before)
    period = next((one for span in earlier.spans for one in span.meanings if isinstance(one, Period)), None)
    day = period.start if period and period.unit == "day" else None
    spans = grounder.ground(question, Focus(earlier.focus.today, day, period)).spans
    each = ([written(one) for one in span.meanings if isinstance(one, types)] for span in spans)
    return "; ".join(" | ".join(meanings) for meanings in each if meanings)


@pytest.mark.parametrize(("before", "question", "expected"), list(cases("entities")))
def test_entities(grounder, before, question, expected):
    assert found(grounder, before, question, Entity | Several | Unclear) == expected


@pytest.mark.parametrize(("before", "question", "expected"), list(cases("periods")))
def test_periods(grounder, before, question, expected):
    assert found(grounder, before, question, Period | Relative | Unclear) == expected


@pytest.mark.parametrize(("before", "question", "expected"), list(cases("quantities")))
def test_quantities(grounder, before, question, expected):
    assert found(grounder, before, question, Quantity) == expected


@pytest.mark.parametrize(("before", "question", "expected"), list(cases("words")))
def test_words(grounder, before, question, expected):
    """The pack may add meanings, so these only have to be among those found; `!x` must not be."""
    meanings = found(grounder, before, question, Term | Value | Topic).replace(" | ", "; ").split("; ")
    for one in expected.split("; "):
        assert (one.lstrip("!") in meanings) != one.startswith("!")


@pytest.mark.parametrize(("before", "question", "expected"), list(cases("formats")))
def test_formats(grounder, before, question, expected):
    grounded = grounder.ground(question)
    demands = [f"{name}={value}" for name, value in asdict(grounded.format).items() if value != getattr(Format(), name)]
    assert " ".join([grounded.language, grounded.text, *demands]) == expected
