"""Compare prompt variants with the stability test, on your own model, data and questions.

    NL2SQL_MODEL=deepseek:deepseek-chat python benchmarks/variants.py questions.json gold.jsonl -w .nl2sql

Each variant differs from the product in one respect, and runs through the product's own planner.
"""

import argparse
import sys
from functools import partial
from pathlib import Path

import nl2sql
from nl2sql.cli.terminal import counting, say, say_json, say_table
from nl2sql.evaluate.chance import sign_test
from nl2sql.evaluate.dialogues import by_id, first_turns, read_dialogues
from nl2sql.evaluate.reference import read_reference, run_gold
from nl2sql.evaluate.stability import measure_stability
from nl2sql.planner import Variant

VARIANTS = {
    "product": Variant(),
    "json-links": Variant(links="json"),
    "no-think": Variant(think=False),
    "one-prompt": Variant(examples="prompt"),
}


def compare(options: argparse.Namespace) -> dict[str, dict]:
    dialogues = first_turns(read_dialogues(options.file), options.questions)
    asked = by_id(dialogues)
    measured = {}
    with nl2sql.open(options.workspace, demo=options.demo, engine="model") as agent:
        reference = read_reference(options.reference, partial(run_gold, agent.parts.warehouse), asked, only_these=True)
        for name in dict.fromkeys(["product", *(options.variant or VARIANTS)]):
            agent.parts.planner.variant = VARIANTS[name]
            with counting(len(asked) * options.runs) as advance:
                measured[name] = measure_stability(agent, dialogues, options.runs, reference, options.workers, advance)
    return measured


def chance_of_difference(ours: dict, theirs: dict) -> float:
    """Over questions, because the runs of one question are not independent evidence about a prompt."""
    rights = [[row["outcomes"].count("right") for row in measured["grid"]] for measured in (ours, theirs)]
    gaps = [one - other for one, other in zip(*rights, strict=True)]
    return sign_test(sum(gap > 0 for gap in gaps), sum(gap < 0 for gap in gaps))


def show(measured: dict[str, dict]) -> None:
    rows = [
        [
            name,
            f"{one['accuracy']:.1%}",
            "{:.1%}-{:.1%}".format(*one["intervals"]["accuracy"]),
            f"{one['answered']:.1%}",
            f"{one['agreement']:.1%}",
            one["parse_failures"],
            round(one["tokens"] / (one["questions"] * one["runs"])),
            "" if name == "product" else f"{chance_of_difference(one, measured['product']):.3f}",
        ]
        for name, one in measured.items()
    ]
    say_table(["variant", "accuracy", "95%", "answered", "agreement", "parse failures", "tokens a turn", "p"], rows)
    say(
        "{model}: {questions} questions x {runs} runs. p is a sign test against the product.".format(
            **measured["product"]
        )
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("file", type=Path, help="the questions")
    parser.add_argument("reference", type=Path, help="answers, key words or gold SQL")
    parser.add_argument("-w", "--workspace")
    parser.add_argument("--demo", action="store_true")
    parser.add_argument("--questions", type=int, default=10)
    parser.add_argument("--runs", type=int, default=10)
    parser.add_argument("--workers", type=int)
    parser.add_argument("--variant", action="append", choices=list(VARIANTS), help="repeatable; the default is all")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    if min(options.questions, options.runs) < 1:
        parser.error("--questions and --runs must be at least 1")
    try:
        (say_json if options.json else show)(compare(options))
    except nl2sql.Error as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
