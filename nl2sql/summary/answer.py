"""The built-in wording of an answer: every output of every row, with its unit, and nothing else."""

import re
from dataclasses import dataclass, replace
from datetime import date
from typing import Any

from nl2sql.query.result import Result
from nl2sql.schema.meanings import Grounded
from nl2sql.summary.cells import Speller, is_missing, spell_date, spell_period, spellers, subject_of

MOST_ROWS = 100
INLINE_ROWS = 3  # more rows than this take a line each, and large amounts are not repeated in 亿


@dataclass(frozen=True)
class Phrases:
    value: str
    verdict: str
    missing: str
    none: str
    count: str
    cut: str
    span: str
    space: str
    comma: str
    item: str
    semicolon: str
    colon: str
    stop: str


PHRASES = {
    "zh": Phrases(
        "{}为{}", "{}：{}", "{}{}", "没有符合条件的记录", "共{}{}", "，以下只列出前{}{}", "{}至{}",
        "", "，", "、", "；", "：", "。",
    ),
    "en": Phrases(
        "{} is {}", "{}: {}", "{} is {}", "None: nothing matches", "{}{} in all", ", cut to the first {}{}", "{} to {}",
        " ", ", ", ", ", "; ", ": ", ".",
    ),
}  # fmt: skip
ANY_DATE = {"日期", "交易日", "交易日期", "date"}  # labels that add nothing to a date
DENIALS = [("为", "不是"), ("是", "不是"), ("有", "没有"), ("属于", "不属于"), ("存在", "不存在"), ("在", "不在")]
COUNTERS = {"stock": "只", "hk": "只", "us": "只", "fund": "只", "fund_company": "家"}


def word_answer(grounded: Grounded, results: list[Result]) -> str:
    say = PHRASES[grounded.language]
    several_periods = len({str(result.step.period) for result in results if result.step.period}) > 1
    parts: list[str] = []
    for result, columns in zip(results, spellers(grounded, results), strict=True):
        about = _about(grounded, result, several_periods)
        body = _list(result, columns, about, say) if len(result.rows) > 1 else _single(result, columns, about, say)
        parts += [_sentence(text, say) for text in (body, result.remark) if text]
    parts = list(dict.fromkeys(parts))
    return ("\n" if any("\n" in part for part in parts) else say.space).join(parts) or _sentence(say.none, say)


def _sentence(text: str, say: Phrases) -> str:
    closed = "\n" in text or text.endswith(("。", "！", "？", ".", "!", "?"))
    return text if closed else text + say.stop


def _about(grounded: Grounded, result: Result, several_periods: bool) -> str:
    """Whose values these are, and of when, as far as the rows do not say it themselves."""
    say, words = PHRASES[grounded.language], []
    axes = {output.axis for output in result.outputs}
    name = subject_of(result)
    if "subject" not in axes and not any(name in row for row in result.rows):
        words.append(name)
    period = result.step.period
    first_row = [cell for row in result.rows[:1] for cell in row]
    dated = "date" in axes or any(isinstance(cell, str) and re.match(r"\d{4}[-年]", cell) for cell in first_row[:1])
    labelled = any(re.match(r"\d{2,4}年", output.label) for output in result.outputs)
    if period and not (dated or labelled) and not result.remark and period.pick in ("", "all", "end"):
        bounds = [date.fromisoformat(one) for one in (period.start, period.to) if re.fullmatch(r"[\d-]{10}", one)]
        if len(bounds) == 2 and (several_periods or not period.on):
            first, last = bounds
            if (first, last) == (date(first.year, 1, 1), date(first.year, 12, 31)):
                words.append(spell_period(first, "year", grounded.language))
            elif first == last and result.days in ([], [first]) and first not in first_row:
                words.append(spell_date(first, grounded.format.date))
            elif several_periods:
                words.append(say.span.format(*(spell_date(day, grounded.format.date) for day in bounds)))
    return _joined(words, say.comma.strip("，"))


def _joined(words: list[str], space: str) -> str:
    """Digits and letters of neighbouring words must not run together: 沪深300 2019年."""
    text = ""
    for word in filter(None, words):
        touching = re.match(r"[0-9A-Za-z]{2}", text[-1:] + word[0])
        text += (space or " " * bool(touching)) * bool(text) + word
    return text


def _clause(column: Speller, cell: Any, say: Phrases, gloss: bool) -> str:
    label, text = column.output.label, column(cell, gloss=gloss)
    if is_missing(cell):
        return say.missing.format(label, text)
    set_off = isinstance(cell, bool) or (isinstance(cell, str) and (len(text) > 40 or "是否" in label))
    return (say.verdict if set_off else say.value).format(label, text)


def _row(columns: list[Speller], row: list[Any], say: Phrases, gloss: bool, bare: bool = False) -> tuple[str, str]:
    """Which row this is, and its values. A `bare` value goes without its label."""
    heads, values = [], []
    for column, cell in zip(columns, row, strict=True):
        if _is_head(column, columns):
            output = column.output
            plain = isinstance(cell, str) or (isinstance(cell, date) and (output.added or output.label in ANY_DATE))
            named = (plain or (column.grain and not say.space)) and not is_missing(cell)
            heads.append(column(cell) if named else _clause(column, cell, say, gloss=False))
        else:
            values.append(column(cell, gloss=gloss) if bare else _clause(column, cell, say, gloss))
    long = any(isinstance(cell, str) and (len(cell) > 40 or say.comma in cell) for cell in row)
    return say.comma.join(heads), (say.semicolon if long else say.comma).join(values)


def _verdict(label: str, cell: bool, word: str, about: str) -> str | None:
    """是否高于均线 and False → 否，未高于均线. None where the label cannot be turned into a statement safely."""
    subject, asks, claim = label.partition("是否")
    if not (asks and claim) or re.search("是否|[且或和均都全不未没无]", re.sub("均[线值价量]|平均", "", claim)):
        return None
    if not cell:
        starts = next((pair for pair in DENIALS if claim.startswith(pair[0])), ("", "未"))
        claim = starts[1] + claim.removeprefix(starts[0])
    return f"{word}，{_joined([about, subject + claim], '')}"


def _is_head(column: Speller, columns: list[Speller]) -> bool:
    return bool(column.output.axis) and not all(one.output.axis for one in columns)


def _is_bare_date(column: Speller, columns: list[Speller], say: Phrases) -> bool:
    """茅台，2021-02-10：… reads better than 茅台的日期为2021-02-10，…"""
    return column.output.axis == "date" and column.output.label in ANY_DATE and len(columns) > 1 and not say.space


def _single(result: Result, columns: list[Speller], about: str, say: Phrases) -> str:
    row = result.rows[0] if result.rows else []
    if result.empty or not row:
        # A total of no rows is NULL, and is not missing data. A count or a verdict still has its value.
        values = [_clause(one, cell, say, False) for one, cell in zip(columns, row, strict=False) if cell is not None]
        if result.remark:
            return say.comma.join(values)
        text = say.comma.join([say.none, *values])
        return about + (say.colon if say.space else "") + text if about else text
    lone_verdict = len(row) == 1 and isinstance(row[0], bool) and not say.space
    if lone_verdict and (statement := _verdict(columns[0].output.label, row[0], columns[0](row[0]), about)):
        return statement
    # A date or group that was asked for is one of the values, when there is no other row to tell this one from.
    columns = [
        one
        if one.output.added or one.output.axis == "subject" or one.grain or _is_bare_date(one, columns, say)
        else replace(one, output=replace(one.output, axis=""))
        for one in columns
    ]
    head, text = _row(columns, row, say, gloss=True)
    lead = say.comma.join(filter(None, [about, head]))
    if head or (lead and say.space):
        return lead + say.colon + text
    if say.space:
        return text[0].upper() + text[1:]
    owned = lead and not text.startswith("是否") and "的" not in columns[0].output.label
    return lead + "的" + text if owned else _joined([lead, text], "")


def _list(result: Result, columns: list[Speller], about: str, say: Phrases) -> str:
    rows, total = result.rows[:MOST_ROWS], max(result.total, len(result.rows))
    counter = "" if say.space else _counter(result)
    count = say.count.format(total, counter)
    if total > len(rows) or result.cut:
        count += say.cut.format(len(rows), counter)
    asked = [one for one in columns if not _is_head(one, columns)]
    bare, few = len(asked) == 1, len(rows) <= INLINE_ROWS
    lines = [say.colon.join(filter(None, _row(columns, row, say, few, bare))) for row in rows]
    label = asked[0].output.label if bare and not asked[0].output.axis else ""
    title = (say.space or "的").join(filter(None, [about, label]))
    title = say.comma.join(filter(None, [title, count])) + say.colon
    if len(columns) == 1 and all(len(line) <= 20 for line in lines):
        return title + say.item.join(lines)
    if few and sum(map(len, lines)) <= 120:
        return title + say.semicolon.join(lines)
    return "\n".join([title.rstrip(), *lines])


def _counter(result: Result) -> str:
    axes = {output.axis for output in result.outputs} - {""}
    if axes == {"subject"} and len(set(result.subjects)) == len(result.rows):
        return COUNTERS.get(result.kind, "个")
    return "条"
