"""How much of the SQL that models sent to the competition's MySQL database runs here.

    python benchmarks/model_sql.py WORKSPACE model_sql.jsonl [-v]

The workspace is one connected to the exam warehouse. This measures whether a query runs, not whether it is right.
"""

import argparse
import json
from collections import Counter
from pathlib import Path

import nl2sql


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("workspace")
    parser.add_argument("statements", type=Path)
    parser.add_argument("-v", "--verbose", action="store_true", help="show each statement that does not run, and why")
    options = parser.parse_args()
    total, ran = Counter[str](), Counter[str]()
    with nl2sql.open(options.workspace) as agent:
        for line in options.statements.read_text("utf-8").splitlines():
            case = json.loads(line)
            group = "queries that MySQL refused" if case["error"] else "queries that MySQL ran"
            if case["sql"].lstrip().upper().startswith("SHOW"):
                group = "SHOW statements"
            total[group] += 1
            try:
                agent.sql(case["sql"], dialect="mysql")
                ran[group] += 1
            except nl2sql.Error as error:
                if options.verbose:
                    print(f"[{group}] {' '.join(case['sql'].split())}\n    {error}")
    for group, count in total.most_common():
        print(f"{group}: {ran[group]} of {count} run ({ran[group] / count:.1%})")


if __name__ == "__main__":
    main()
