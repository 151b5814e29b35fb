"""The planning agent: completes a follow-up, and decides whether the question is one query or several."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from nl2sql.fewshot import Example
from nl2sql.models import BadReply
from nl2sql.planner.prompting import Dialogue, block, data, fitting
from nl2sql.planner.replies import raise_refusal, tagged
from nl2sql.query.result import Exchange

HISTORY_TOKENS = 700
RECENT_TURNS = 8
MAX_STEPS = 8
MAX_ADDED = 1200  # characters that a plan may add to the question


@dataclass(frozen=True)
class Plan:
    question: str  # completed, so that it needs no earlier turn
    steps: tuple[str, ...] = ()  # empty unless it is split
    uses: tuple[int, ...] = ()  # places in the history of the turns that it builds on


def plan_question(
    question: str,
    history: Sequence[Exchange],
    missed: Sequence[str],
    examples: Sequence[Example],
    dialogue: Dialogue,
    *,
    share_values: bool,
) -> Plan:
    """`missed` are the questions that went unanswered since the last of `history`. 它 may well mean one of theirs."""
    recent = range(len(history))[-RECENT_TURNS:]
    latest = [f"not answered: {data(text, 200)}" for text in reversed(missed[-RECENT_TURNS:])]
    turns = fitting(
        [*latest, *(_turn(place, history[place], share_values) for place in reversed(recent))], HISTORY_TOKENS
    )
    shown = [_demonstration(example, dialogue.variant.think) for example in examples]
    try:
        reply = dialogue.ask(("planner",), shown, ("user", _request(turns[::-1], question)))
        return _read_plan(reply, question, recent, bool(missed))
    except BadReply:
        # The linker can split and follow up by itself, so a second try at planning is not worth its call.
        dialogue.parse_failures += 1
        if missed:  # it would take 它 for an older subject
            raise
        return Plan(question, uses=tuple(recent[-2:]))


def _read_plan(text: str, typed: str, recent: range, after_miss: bool) -> Plan:
    raise_refusal(text)
    if not tagged(text, "plan") and not tagged(text, "question"):
        raise BadReply("The reply holds no <plan>.")
    steps = tuple(filter(None, tagged(text, "step")))
    completed = next(filter(None, tagged(text, "question")), typed) if recent or after_miss else typed
    if len(steps) > MAX_STEPS or max(len(completed), len("".join(steps))) > len(typed) + MAX_ADDED:
        raise BadReply("The plan is too long.")
    named = {int(number) - 1 for uses in re.findall(r"uses=([^<>]*)", text) for number in re.findall(r"\d{1,6}", uses)}
    uses = [place for place in recent if place in named] or (
        recent[-1:] if completed != typed and not after_miss else []
    )
    return Plan(completed, steps if len(steps) > 1 else (), tuple(uses))


def _turn(place: int, exchange: Exchange, share_values: bool) -> str:
    if not share_values:  # a completed question can hold names and dates from rows
        return f"q{place + 1}: {data(exchange.grounded.question, 200)}"
    return f"q{place + 1}: {data(exchange.standalone, 200)} → {data(exchange.answer, 140)}"


def _request(turns: Sequence[str], question: str) -> str:
    return f"{block('earlier', turns)}<question>{data(question)}</question>"


def _demonstration(example: Example, think: bool) -> tuple[str, str]:
    earlier = [f"q1: {data(example.earlier.question)}"] if example.earlier else []
    completed = f'<question uses="q1">{data(example.question)}</question>' if earlier else ""
    body = completed + "".join(f"<step>{data(step)}</step>" for step in example.steps)
    # Chat templates cut earlier turns at the exact string "</think>". With a space it is the same element, and stays.
    reasoning = f"<think >{example.think}</think >\n" if think else ""
    return _request(earlier, example.typed or example.question), reasoning + (
        f"<plan>{body}</plan>" if body else "<plan/>"
    )
