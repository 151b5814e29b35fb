"""Questions grouped into conversations, in the competition's shape: [{"tid", "team": [{"id", "question"}]}]."""

from collections import Counter
from pathlib import Path

from nl2sql.errors import InputError
from nl2sql.evaluate.records import Record, read_records


def read_dialogues(path: Path) -> list[Record]:
    """Conversations that are already in that shape come back whole, with whatever else they hold."""
    dialogues = _grouped(path, read_records(path))
    turns = turns_of(dialogues)
    for turn in turns:
        if not isinstance(turn.get("question"), str):
            raise InputError(f'{path}: {turn["id"]} has no "question" text.')
    if not any(turn["question"].strip() for turn in turns):
        raise InputError(f"{path} holds no questions.")
    return dialogues


def read_turns(path: Path) -> dict[str, Record]:
    """Every turn of a submission, reference or trace, by its id."""
    return by_id(_grouped(path, read_records(path)))


def by_id(dialogues: list[Record]) -> dict[str, Record]:
    return {id_of(turn): turn for turn in turns_of(dialogues)}


def id_of(turn: Record) -> str:
    """For matching one file to another. Many of the competition's ids end in a space, which a spreadsheet loses."""
    return str(turn["id"]).strip()


def turns_of(dialogues: list[Record]) -> list[Record]:
    return [turn for dialogue in dialogues for turn in dialogue["team"]]


def first_turns(dialogues: list[Record], count: int) -> list[Record]:
    """The conversations that hold the first `count` questions, the last one cut short."""
    kept = []
    for dialogue in dialogues:
        if team := dialogue["team"][:count]:
            kept.append(dialogue | {"team": team})
            count -= len(team)
    return kept


def _grouped(path: Path, records: list[Record]) -> list[Record]:
    dialogues: list[Record] = []
    named: dict[str, Record] = {}
    tid = ""
    for record in records:
        if "team" in record:
            if not isinstance(record["team"], list) or not all(isinstance(turn, dict) for turn in record["team"]):
                raise InputError(f'{path}: the "team" of conversation {len(dialogues) + 1} is not a list of objects.')
            dialogues.append(record)
            continue
        # A blank cell continues the conversation above it, as a merged cell does.
        tid = "" if record.get("tid") is None else str(record["tid"]) or tid
        if tid not in named:
            dialogues.append({"tid": tid or str(len(dialogues) + 1), "team": []})
            named |= {tid: dialogues[-1]} if tid else {}
        named.get(tid, dialogues[-1])["team"].append({name: value for name, value in record.items() if name != "tid"})
    turns = turns_of(dialogues)
    for number, turn in enumerate(turns, 1):
        if turn.get("id") in (None, ""):
            turn["id"] = str(number)
    for name, count in Counter(map(id_of, turns)).items():
        if count > 1:
            raise InputError(f"{path}: the id {name} is used {count} times. Give each question its own.")
    return dialogues
