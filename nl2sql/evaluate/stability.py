"""The 10×10 test: the same questions again and again, each time in a new conversation, with nothing reused."""

from collections import Counter
from decimal import Decimal
from typing import Any

from nl2sql.agent import Agent
from nl2sql.evaluate.chance import interval
from nl2sql.evaluate.dialogues import id_of, turns_of
from nl2sql.evaluate.records import Record
from nl2sql.evaluate.reference import Expected, Reference
from nl2sql.evaluate.running import Crew, Progress
from nl2sql.turn import Turn


def measure_stability(
    agent: Agent,
    dialogues: list[Record],
    runs: int = 10,
    reference: Reference | None = None,
    workers: int | None = None,
    progress: Progress = lambda: None,
) -> dict[str, Any]:
    crew = Crew(agent, workers)

    def play(dialogue: Record) -> list[Turn]:
        conversation, turns = agent.conversation(), []
        for asked in dialogue["team"]:
            turns.append(crew.ask(conversation, asked["question"]))
            progress()
        return turns

    questions, expected = turns_of(dialogues), reference.expected if reference else {}
    turns = [turn for played in crew.map(play, dialogues * runs) for turn in played]
    grid = [
        _row(asked, turns[place :: len(questions)], expected.get(id_of(asked))) for place, asked in enumerate(questions)
    ]
    outcomes = Counter(outcome for row in grid for outcome in row["outcomes"])
    shares = {
        "answered": (sum(turn.status == "answered" for turn in turns), len(turns)),
        # A question that is never answered has no result to agree on; one that is sometimes answered is unstable.
        "agreement": (sum(row["agreeing"] for row in grid), runs * sum(row["agreeing"] > 0 for row in grid)),
        "accuracy": (outcomes["right"], runs * sum(row["marked"] for row in grid)),
    }
    return {
        "questions": len(questions),
        "runs": runs,
        **{name: hits / trials if trials else 0.0 for name, (hits, trials) in shares.items()},
        **({} if reference else {"accuracy": None}),
        "intervals": {name: interval(hits, trials) for name, (hits, trials) in shares.items() if trials},
        "outcomes": dict(outcomes),
        "parse_failures": sum(turn.parse_failures for turn in turns),
        "engine": agent.settings.engine if agent.model else "builtin",
        "model": agent.model.name if agent.model else None,
        "model_turns": sum(turn.engine == "model" for turn in turns),
        "calls": sum(turn.usage.calls for turn in turns),
        "tokens": sum(turn.usage.prompt_tokens + turn.usage.completion_tokens for turn in turns),
        "grid": grid,
    }


def _row(asked: Record, turns: list[Turn], expected: Expected | None) -> Record:
    """One question's runs. `results` numbers the different results from 1, the commonest first."""
    values = [_values(turn) if turn.status == "answered" else None for turn in turns]
    counts = Counter(value for value in values if value is not None).most_common()
    ranks = {value: rank for rank, (value, _) in enumerate(counts, 1)}
    return {
        "id": asked["id"],
        "question": asked["question"],
        "marked": expected is not None,
        "outcomes": [_outcome(turn, expected) for turn in turns],
        "results": [None if value is None else ranks[value] for value in values],
        "agreeing": counts[0][1] if counts else 0,
        "distinct_sql": len({turn.sql for turn in turns if turn.status == "answered"}),
    }


def _outcome(turn: Turn, expected: Expected | None) -> str:
    if turn.status == "failed" and turn.parse_failures:
        return "unparsed"
    if turn.status != "answered" or expected is None:
        return turn.status
    return "right" if expected.mark(turn.answer, turn.question).right else "wrong"


def _values(turn: Turn) -> tuple[tuple[str, ...], ...]:
    """What a turn found, whatever its labels, its order of rows and columns, and its division into steps."""
    found: list[tuple[str, ...]] = []
    for result in turn.results:
        if len(result.rows) == 1:
            found += [
                (_spell(cell),)
                for cell, output in zip(result.rows[0], result.outputs, strict=False)
                if not output.added
            ]
        else:
            found += [tuple(sorted(map(_spell, row))) for row in result.rows]
    return tuple(sorted(found))


def _spell(cell: Any) -> str:
    """Sums taken in another order differ in their last digits."""
    return (
        f"{float(cell):.10g}" if isinstance(cell, int | float | Decimal) and not isinstance(cell, bool) else str(cell)
    )
