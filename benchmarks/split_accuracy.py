"""How often the configured model's planner splits the questions of split_cases.toml as they are labelled.

NL2SQL_MODEL=deepseek:deepseek-chat NL2SQL_API_KEY=... python benchmarks/split_accuracy.py [--no-think]
"""

import argparse
import sys
import tomllib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import nl2sql
from nl2sql.agent import Agent
from nl2sql.errors import Clarify, Declined, ModelError, ModelUnavailable
from nl2sql.models import Meter, Usage
from nl2sql.planner import Variant
from nl2sql.planner.prompting import Dialogue
from nl2sql.watch import Watch

CASES = Path(__file__).with_name("split_cases.toml")


def verdict(agent: Agent, question: str, variant: Variant) -> str:
    """An unreadable reply is a miss, although the product would go on with one step."""
    assert agent.model
    dialogue = Dialogue(Meter(agent.model, Usage(), Watch()), variant)
    try:
        plan = agent.parts.planner.plan(agent.parts.grounder.ground(question), [], dialogue)
    except ModelUnavailable:
        raise
    except (Declined, Clarify):
        return "refused"
    except ModelError:
        return "failed"
    return "unreadable" if dialogue.parse_failures else "split" if plan.steps else "one_query"


def report(agent: Agent, variant: Variant, jobs: int = 1) -> str:
    labelled = tomllib.loads(CASES.read_text("utf-8"))
    labels = {question: label for label, questions in labelled.items() for question in questions}
    with ThreadPoolExecutor(jobs) as pool:
        found = dict(zip(labels, pool.map(lambda question: verdict(agent, question, variant), labels), strict=True))
    misses = [question for question in labels if found[question] != labels[question]]
    lines = [f"{found[question]}, not {labels[question]}: {question}" for question in misses]
    lines += [f"{label}: {len(set(asked) - set(misses))}/{len(asked)}" for label, asked in labelled.items()]
    return "\n".join([*lines, f"accuracy: {len(labels) - len(misses)}/{len(labels)}"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--no-think", action="store_true", help="plain few-shot, without reasoning")
    parser.add_argument("--jobs", type=int, default=4, help="calls at a time")
    arguments = parser.parse_args()
    try:
        with nl2sql.open(demo=True, engine="model") as agent:
            print(report(agent, Variant(think=not arguments.no_think), max(arguments.jobs, 1)))
    except nl2sql.Error as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
