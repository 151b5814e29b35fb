"""Showing the outcome of a batch, a marking or a stability test."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from nl2sql.cli.terminal import Figure, note, say, say_table

if TYPE_CHECKING:
    from nl2sql.evaluate.batch import Tally

SYMBOLS = {"right": "+", "wrong": "x", "unparsed": "p", "failed": "!", "declined": "-", "clarify": "?"}


def show_tally(tally: "Tally", output: Path) -> None:
    counts = ", ".join(f"{count} {status}" for status, count in tally.statuses.most_common())
    spent = f" {tally.calls} model calls took {tally.tokens} tokens." if tally.calls else ""
    resumed = f" {tally.resumed} came from an earlier run." if tally.resumed else ""
    say(f"Wrote {output}: {counts}.{resumed}{spent}")
    if tally.unasked:
        note(f"The token budget ran out with {tally.unasked} questions unasked. The same command goes on from there.")
    if tally.unsettled:
        note(f"{tally.unsettled} questions met or followed a model or database fault. Run again to retry them.")


def show_score(marks: dict[str, Any]) -> None:
    absent = [miss["id"] for miss in marks["misses"] if not miss["question"] and miss["outcome"] == "unanswered"]
    if absent:
        say(f"Unanswered, or not in the submission ({len(absent)}): {_short(', '.join(absent))}")
    for miss in (miss for miss in marks["misses"] if miss["id"] not in absent):
        say(f"{miss['id']} {miss['outcome']}{' at ' + miss['stage'] if miss['stage'] else ''}: {miss['question']}")
        if miss["answer"]:
            say(f"  got:    {_short(miss['answer'])}", dim=True)
        if miss["outcome"] == "wrong":
            lacks = ", ".join(miss["missing"]) or "nothing, but it hedges or is padded with other figures"
            say(f"  lacks:  {_short(lacks)}", dim=True)
    groups = {f"level {level}": totals for level, totals in marks["levels"].items()} | {"all": marks}
    if comparison := marks["comparison"]:
        groups["other run"] = comparison["other"]
    say()
    say_table(
        ["", "questions", "answered", "right", "key words", "accuracy", "95% interval", "precision"],
        [
            [
                name,
                *(one[count] for count in ("questions", "answered", "right")),
                *(_percent(one[share]) for share in ("hit_rate", "accuracy")),
                _span(one["accuracy_interval"]),
                _percent(one["precision"]),
            ]
            for name, one in groups.items()
        ],
    )
    if weighted := marks["weighted"]:
        say(f"Weighted 30/40/30: key words {weighted['hit_rate']:.1%}, accuracy {weighted['accuracy']:.1%}.")
    say("Key words is the mean share of keys stated. The competition's own formula is unpublished.", dim=True)
    if unmarked := marks["unmarked"]:
        say(f"Not marked ({len(unmarked)}):")
        for why in dict.fromkeys(unmarked.values()):
            say(f"  {_short(', '.join(name for name in unmarked if unmarked[name] == why))}: {_short(why)}")
        say("If the gold SQL was written for other tables, name their database with --database.", dim=True)
    if comparison:
        for change in ("gained", "lost"):
            say(f"{change.capitalize()} ({len(comparison[change])}): {', '.join(comparison[change])}")
        say(f"Two equally good runs would differ this much with probability {comparison['p']:.3f} (sign test).")


def show_stability(measured: dict[str, Any]) -> None:
    rows = []
    for row in measured["grid"]:
        cells = zip(row["outcomes"], row["results"], strict=True)
        runs = "".join(SYMBOLS.get(outcome) or chr(ord("A") + min(result - 1, 25)) for outcome, result in cells)
        rows.append([row["id"], runs, row["agreeing"], row["distinct_sql"], _short(row["question"], 36)])
    say_table(["id", "runs", "agreeing", "distinct SQL", "question"], rows)
    say(f"{'  '.join(f'{symbol} {name}' for name, symbol in SYMBOLS.items())}  A, B... unmarked results", dim=True)
    say()
    shares = measured["intervals"].items()
    say_table(["", "share", "95% interval"], [[name, _percent(measured[name]), _span(span)] for name, span in shares])
    outcomes, turns = measured["outcomes"], measured["questions"] * measured["runs"]
    say(
        f"{measured['questions']} questions x {measured['runs']} runs: {outcomes.get('wrong', 0)} marked wrong, "
        f"{outcomes.get('unparsed', 0)} lost to parsing ({measured['parse_failures']} replies could not be parsed)."
    )
    say(f"Engine {measured['engine']}: {measured['model'] or 'a model'} read {measured['model_turns']}/{turns} turns.")
    if measured["model_turns"] < turns:
        say("The built-in reader is stable by construction. To measure a model, give --engine model.")


def _percent(share: float | None) -> Figure:
    return Figure("-" if share is None else f"{share:.1%}")


def _span(interval: tuple[float, float]) -> Figure:
    return Figure(f"{interval[0]:.1%}-{interval[1]:.1%}")


def _short(text: str, most: int = 200) -> str:
    text = " ".join(text.split())
    return text if len(text) <= most else f"{text[:most]}..."
