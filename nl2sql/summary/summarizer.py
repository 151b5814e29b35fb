"""The summarizer agent: a model words facts that code computed, and its text stands only if it passes the checker."""

import re
from collections.abc import Callable, Iterator

from nl2sql.errors import ModelError, ModelUnavailable
from nl2sql.models import Meter, count_tokens
from nl2sql.query.result import Result
from nl2sql.schema.meanings import Grounded
from nl2sql.settings import Settings
from nl2sql.summary.answer import word_answer
from nl2sql.summary.cells import VERDICTS, is_missing, spellers
from nl2sql.summary.checker import Checker
from nl2sql.summary.prompting import prompt

MOST_ROWS = 5
MOST_TOKENS = 220  # of facts; the reply repeats them, which makes about 600 for the call
MOST_QUESTION = 200  # characters
DENIAL = re.compile(r"未|没|并非|不是|\b(?:not|never)\b|n't")
STANDING_ALONE = r"(?<![^\s:：,，;；。(（])({})(?![^\s,，;；。.)）])"


def word_with_model(grounded: Grounded, results: list[Result], meter: Meter, settings: Settings) -> str:
    facts = word_answer(grounded, results)
    if not settings.share_values or not _worth_wording(results) or count_tokens(facts) > MOST_TOKENS:
        return facts
    cells = [pair for result in results for row in result.rows for pair in zip(result.outputs, row, strict=True)]
    texts = [cell for _, cell in cells if isinstance(cell, str)]
    names = [cell for output, cell in cells if isinstance(cell, str) and output.axis]
    names += [entity.name for result in results for entity in result.named]
    labels = [output.label for result in results for output in result.outputs]
    periods = {f"{one.period.start or ''}~{one.period.end or ''}": None for one in results if one.period}
    question = " ".join([grounded.question[:MOST_QUESTION], *(f"({period})" for period in periods)])  # for 净利率呢
    checker = Checker(facts, question, names, labels, texts)

    def faults(text: str) -> list[str]:
        found = [*checker.check(text).faults, *_dropped(grounded, results, facts, text)]
        return [*found, "it is too long"] if len(text) > 2 * len(facts) + 120 else found

    return write_checked("answer", question, facts, faults, meter) or facts


def write_checked(name: str, question: str, facts: str, faults: Callable[[str], list[str]], meter: Meter) -> str:
    """The model's text, after one rewrite if need be. Empty if it is still at fault, or the model fails."""
    messages = prompt(name, question=question, facts=facts)
    try:
        for _ in range(2):
            text = meter.ask(messages).text.strip()
            if not (found := faults(text) if text else ["it is empty"]):
                return text
            complaint = f"Rewrite it, and reply with the text alone. Faults: {'; '.join(found[:5])}."
            messages = [*messages, ("assistant", text[: 2 * len(facts) + 120]), ("user", complaint)]
    except ModelUnavailable:
        raise
    except ModelError:
        pass
    return ""


def _worth_wording(results: list[Result]) -> bool:
    """A "none", a remark and missing data must reach the user in our exact words, and code renders lists."""
    plain = all(result.rows and not (result.empty or result.cut or result.remark) for result in results)
    cells = [cell for result in results for row in result.rows for cell in row]
    few = sum(len(result.rows) for result in results) <= MOST_ROWS
    return bool(cells) and plain and few and not any(map(is_missing, cells))


def _dropped(grounded: Grounded, results: list[Result], facts: str, text: str) -> Iterator[str]:
    """Each value must come through as code spelt it, and the verdicts in their order with no others beside them."""
    squeezed = "".join(text.split())
    for result, columns in zip(results, spellers(grounded, results), strict=True):
        for row in result.rows:
            for column, cell in zip(columns, row, strict=True):
                if isinstance(cell, bool) or (column.output.added and len(result.rows) == 1):
                    continue
                spelt = column(cell)
                if "".join(spelt.split()) not in squeezed and not _said_in_words(spelt, squeezed):
                    yield f"“{spelt}” must appear exactly so"
    if any(isinstance(cell, bool) for result in results for row in result.rows for cell in row):
        words = [*(grounded.format.verdicts or VERDICTS[grounded.language]), "是的", "不是", "有", "没有"]
        verdicts = re.compile(STANDING_ALONE.format("|".join(map(re.escape, words))), re.I)
        wanted = verdicts.findall(facts.lower())
        if verdicts.findall(text.lower()) != wanted:
            yield f"the verdicts must be {', '.join(wanted)}, each once and set off by punctuation"
        denied = any(cell is False for result in results for row in result.rows for cell in row)
        if not denied and DENIAL.search(text) and not DENIAL.search(facts):
            yield "it denies what the facts affirm"


def _said_in_words(spelt: str, text: str) -> bool:
    """-3.20% may become 下跌3.20%; the checker has made sure of the direction."""
    return spelt.startswith("-") and spelt[1:2].isdigit() and "".join(spelt[1:].split()) in text
