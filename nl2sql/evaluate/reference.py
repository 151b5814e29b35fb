"""What each question's answer should state: from gold SQL, key words or a reference answer."""

import ast
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from nl2sql.errors import InputError, QueryError
from nl2sql.evaluate.dialogues import read_turns
from nl2sql.evaluate.matching import Key, Statement, keyword
from nl2sql.evaluate.records import Record
from nl2sql.warehouse.base import Rows, Warehouse

RunSql = Callable[[str], Rows]


@dataclass
class Mark:
    hit_rate: float  # the share of the keys that the answer states
    right: bool
    missing: list[Key]


@dataclass
class Expected:
    readings: list[list[Key]]  # the keys of each acceptable reading of the question
    level: str = ""

    def mark(self, answer: str, question: str = "") -> Mark:
        said = Statement(answer)
        return max((_mark(said, keys, question) for keys in self.readings), key=lambda one: (one.right, one.hit_rate))


@dataclass
class Reference:
    expected: dict[str, Expected]  # by question id
    unusable: dict[str, str]  # ids that cannot be marked, and why


def read_reference(path: Path, run_sql: RunSql, questions: dict[str, Record], *, only_these: bool = False) -> Reference:
    """`questions` are those that will be marked, by id."""
    reference, records = Reference({}, {}), read_turns(path)
    if not records.keys() & questions.keys():
        raise InputError(f"{path} has none of the questions' ids, such as {next(iter(questions), 'any')}.")
    for name, record in records.items():
        if only_these and name not in questions:
            continue
        question = record.get("question") or questions.get(name, {}).get("question", "")
        try:
            readings = list(filter(None, _readings(record, run_sql, str(question))))
        except QueryError as error:
            reference.unusable[name] = f"its SQL failed: {error}"
            continue
        if readings:
            reference.expected[name] = Expected(readings, str(record.get("level") or ""))
        else:
            reference.unusable[name] = "it has no answer, key words or SQL that gives a value"
    if not reference.expected:
        name, why = next(iter(reference.unusable.items()), ("each of these questions", "it is not there"))
        raise InputError(f"{path} cannot mark any question. For {name}, {why}.")
    return reference


def run_gold(warehouse: Warehouse, sql: str) -> Rows:
    """As it is written: the product's repairs and default filters must not shape what the product is marked by."""
    import sqlglot

    try:
        statements = list(filter(None, sqlglot.parse(sql, dialect=warehouse.dialect)))
    except sqlglot.errors.SqlglotError as error:
        raise QueryError(str(error).splitlines()[0]) from error
    if len(statements) != 1 or not isinstance(statements[0], sqlglot.exp.Query):
        raise QueryError("it is not one query")
    return warehouse.run(sql)


def _readings(record: Record, run_sql: RunSql, question: str) -> list[list[Key]]:
    if words := record.get("keywords"):
        listed = words if isinstance(words, list) else re.split(r"[|;；、\n]", str(words))
        return [[_keyword(word) for word in listed if word is not None and str(word).strip()]]
    if record.get("sql"):
        others = record.get("alt") or []
        return [
            _cells(run_sql(str(sql))) for sql in [record["sql"], *(others if isinstance(others, list) else [others])]
        ]
    answer = "" if record.get("answer") is None else str(record["answer"]).strip()
    return [Statement(answer).keys(question)] if answer else []


def _keyword(word: object) -> Key:
    return [_keyword(item) for item in word] if isinstance(word, list) else keyword(str(word).strip())


def _cells(rows: Rows) -> list[Key]:
    if rows.cut:
        raise QueryError("it gives more rows than the max_rows setting allows")
    return [_listed(cell) for row in rows.rows for cell in row if cell is not None]


def _listed(cell: Key) -> Key:
    """A warehouse hands over a list as its text."""
    if isinstance(cell, str) and cell.startswith("[") and cell.endswith("]"):
        with suppress(ValueError, TypeError, SyntaxError, RecursionError):
            return list(ast.literal_eval(cell))
    return cell


def _mark(said: Statement, keys: list[Key], question: str) -> Mark:
    missing = [key for key in keys if not said.states(key, question)]
    # Neither saying both yes and no, nor pouring out a table that happens to hold the keys, is an answer.
    verdicts = {key for key in keys if isinstance(key, bool)}
    hedged = bool(verdicts) and not said.verdicts <= verdicts
    counted = sum(key for key in keys if type(key) is int and 0 < key <= 300)  # a count may come with its items
    padded = len(said.figures) > 20 + 4 * len(keys) + 3 * counted
    return Mark(1 - len(missing) / len(keys), not (missing or hedged or padded), missing)
