"""How often retrieval shows every field that a question needs, at several budgets.

    python benchmarks/recall.py WORKSPACE QUESTIONS.json GOLD.jsonl [--half 0|1] [-v]

A gold line has an `id` and `needs`, a list of Table.Column names; "A.x|B.y" means that either will do.
"""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path

from nl2sql.errors import Error
from nl2sql.schema.indexing import Indexes
from nl2sql.schema.meanings import Grounded
from nl2sql.workspace import Workspace

BUDGETS = (20, 40, 80)


def shown(indexes: Indexes, conversations: list[dict]) -> Iterator[tuple[dict, list[str]]]:
    for conversation in conversations:
        earlier: list[Grounded] = []
        for turn in conversation["team"]:
            try:
                grounded = indexes.grounder.ground(turn["question"])
            except Error:  # an ambiguous name or an impossible date; the words still count
                grounded = Grounded(turn["question"], turn["question"], "zh", ())
            yield turn, [column.ref.lower() for column in indexes.retriever.fields(grounded, earlier, max(BUDGETS))]
            earlier.append(grounded)


def missed(needs: list[str], fields: list[str]) -> list[str]:
    return [need for need in needs if not set(need.lower().split("|")) & set(fields)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    for name in ("workspace", "questions", "gold"):
        parser.add_argument(name, type=Path)
    parser.add_argument("--half", type=int, choices=(0, 1), help="every other conversation, from the first or second")
    parser.add_argument("-v", action="store_true", help="list the misses")
    arguments = parser.parse_args()

    workspace = Workspace.open(arguments.workspace)
    settings = workspace.settings()
    indexes = Indexes(workspace.snapshot(settings).index, workspace.packs, workspace.path / "aliases.json", settings)
    gold = {case["id"]: case.get("needs") for case in map(json.loads, arguments.gold.read_text("utf-8").splitlines())}
    conversations = json.loads(arguments.questions.read_text("utf-8"))
    if arguments.half is not None:
        conversations = conversations[arguments.half :: 2]
    cases = [(turn, gold[turn["id"]], fields) for turn, fields in shown(indexes, conversations) if gold.get(turn["id"])]
    for turn, needs, fields in cases:
        if arguments.v and missed(needs, fields):
            print(turn["question"], "misses", *missed(needs, fields))
    recalls = (sum(not missed(needs, fields[:most]) for _, needs, fields in cases) / len(cases) for most in BUDGETS)
    print(len(cases), "questions:", *(f"{recall:.3f} at {most}" for recall, most in zip(recalls, BUDGETS, strict=True)))


if __name__ == "__main__":
    main()
