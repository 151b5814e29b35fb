"""Run an exam through the product with no model, and mark it with the exam's own judge.

python benchmarks/exams.py WORKSPACE QUESTIONS.json GOLD.jsonl JUDGE_DB --judge ../shared/tools/judge.py [-v]
python benchmarks/exams.py WORKSPACE UNANSWERABLE.json
"""

import argparse
import json
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import nl2sql
from nl2sql.turn import Turn


def sit(workspace: Path, talks: list[dict[str, Any]]) -> list[Turn]:
    """Fills in each question's `answer`, which stays empty unless the turn was answered."""
    turns = []
    with nl2sql.open(workspace, engine="builtin") as agent:
        for talk in talks:
            conversation = agent.conversation()
            for asked in talk["team"]:
                turns.append(turn := conversation.ask(asked["question"]))
                asked["answer"] = turn.answer if turn.status == "answered" else ""
    return turns


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("workspace", type=Path)
    parser.add_argument("questions", type=Path)
    parser.add_argument("gold", nargs="?", help="without it, every question should be declined")
    parser.add_argument("database", nargs="?", help="the DuckDB file that the gold SQL runs on")
    parser.add_argument("--judge", default="../shared/tools/judge.py")
    parser.add_argument("-v", "--verbose", action="store_true", help="list the misses")
    args = parser.parse_args()
    if args.gold and not args.database:
        parser.error("gold needs the database that its SQL runs on")

    talks = json.loads(args.questions.read_text("utf-8"))
    turns = sit(args.workspace, talks)
    answered = [turn for turn in turns if turn.status == "answered"]
    median = statistics.median(turn.seconds for turn in turns) * 1000
    print(f"answered {len(answered)} of {len(turns)}; median turn {median:.0f} ms", flush=True)
    if not args.gold:
        for turn in answered:
            print("ANSWERED", turn.question, turn.answer)
        return int(bool(answered))
    with tempfile.TemporaryDirectory() as folder:
        answers = Path(folder) / "answers.json"
        answers.write_text(json.dumps(talks, ensure_ascii=False), "utf-8")
        command = [sys.executable, args.judge, args.database, args.gold, str(answers), *["-v"] * args.verbose]
        return subprocess.run(command, check=False).returncode


if __name__ == "__main__":
    sys.exit(main())
