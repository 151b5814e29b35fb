"""How a step was read, in the user's words: subjects, dates, conditions, defaults and conventions."""

from nl2sql.query.compile import Compiled
from nl2sql.query.coverage import span
from nl2sql.query.result import Result
from nl2sql.schema.catalog import Catalog
from nl2sql.schema.meanings import Entity, Language

MOST_NAMED = 5
WORDS = {
    "more": ("{0}等{1}个", "{0} and others, {1} in all"),
    "all": ("范围：库中有数据的{0}", "among the {0} in the data"),
    "earlier": ("范围：此前的结果", "among an earlier result"),
    "without": ("不含{0}", "without {0}"),
    "whole": ("全部日期（{0}）", "all dates ({0})"),
    "days": ("此前结果中的日期", "the dates of an earlier result"),
    "end": ("报告期{0}", "report of {0}"),
    "annual": ("{0}各年年报", "annual reports {0}"),
    "held": ("截至{0}", "as of {0}"),
    "last": ("{0}的最后{1}个日期", "last {1} date(s) {0}"),
    "first": ("{0}的最初{1}个日期", "first {1} date(s) {0}"),
    "by": ("按{0}", "by {0}"),
    "where": ("条件：{0}", "where {0}"),
    "as of": ("{0}取当时最近一期", "the latest {0} at the time"),
    "flows": ("年初至报告期末累计", "year to date"),
    "ties": ("并列全部列出", "ties are all shown"),
    "cut": ("共{0}行，表格只列前{1}行", "{0} rows, of which the table has the first {1}"),
}


def reading_of(compiled: Compiled, result: Result, catalog: Catalog, language: Language) -> list[str]:
    def say(key: str, *parts: object) -> str:
        return WORDS[key][language != "zh"].format(*parts)

    def names(entities: list[Entity]) -> str:
        text = "、".join(f"{one.name}({one.code})" if one.code else one.name for one in entities[:MOST_NAMED])
        return say("more", text, len(entities)) if len(entities) > MOST_NAMED else text

    scope, when, anchor, parts = compiled.scope, compiled.when, compiled.anchor, []
    kind, in_catalog = catalog.kind(result.kind), anchor and catalog.table(anchor.name)
    if scope.named:
        parts.append(names(scope.named))
    elif scope.limited:
        parts.append(say("earlier"))
    elif kind and in_catalog:
        parts.append(say("all", kind.label or kind.name if language == "zh" else f"{kind.name} entries"))
    if scope.excluded:
        parts.append(say("without", names(scope.excluded)))

    dates = span(when.start, when.end, language)
    if when.days is not None:
        parts.append(say("days"))
    elif when.pick in ("first", "last") and compiled.date:
        exact = result.days and not result.cut and (scope.single or len(result.days) == 1)
        parts.append(
            span(min(result.days), max(result.days), language)
            if exact
            else say(when.pick, dates, when.count).lstrip("的")
        )
    elif when.pick in ("end", "held", "annual") and compiled.date:
        parts.append(say(when.pick, dates if when.pick == "annual" else when.end))
    elif dates:
        parts.append(dates)
    elif anchor and anchor.first and anchor.grain != "member" and in_catalog:
        parts.append(say("whole", f"{anchor.first}–{anchor.last}"))
    if dates and compiled.date and compiled.date.label and anchor and (when.on or anchor.grain == "event"):
        parts.append(say("by", compiled.date.label))

    if compiled.conditions:
        parts.append(say("where", ("，" if language == "zh" else ", ").join(dict.fromkeys(compiled.conditions))))
    parts += [default.label if language == "zh" else default.label_en or default.label for default in compiled.defaults]
    parts += [table.caveat for table in compiled.tables if table.caveat]
    parts += [say("as of", table.label or table.name) for table in compiled.as_of]
    if compiled.hazards.flows and not (when.pick == "annual" or (when.end and when.end.month == 12)):
        parts.append(say("flows"))
    if language == "zh":
        parts += [f"{measure.label}：{measure.note.partition('；')[0]}" for measure in compiled.conventions]
    if result.step.limit and result.total > result.step.limit:
        parts.append(say("ties"))
    if result.cut:
        parts.append(say("cut", result.total, len(result.rows)))
    return list(dict.fromkeys(parts))
