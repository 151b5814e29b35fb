"""Build metrics from metrics."""

from nl2sql.reader.frame import Metric, formula, quoted
from nl2sql.reader.setting import Setting
from nl2sql.schema.concepts import Measure

NEEDED = (
    "n",
    "x",
    "a",
    "condition",
    "years",
)  # parameters that a measure cannot do without, unless they have a default


def measure_of(s: Setting, metric: Metric) -> Measure | None:
    space, _, name = metric.expression.partition(".")
    return s.fields.concepts.measures.get(name) if space == "measure" else None


def takes(s: Setting, metric: Metric, parameter: str) -> bool:
    """Whether it is a measure with that parameter still open."""
    measure = measure_of(s, metric)
    given = any(argument.startswith(f"{parameter} =>") for argument in metric.arguments)
    return bool(measure and parameter in measure.parameters and not given)


def lacks_arguments(s: Setting, metric: Metric) -> bool:
    measure = measure_of(s, metric)
    return any(measure and takes(s, metric, name) and not measure.parameters[name] for name in NEEDED)


def with_arguments(metric: Metric, label: str, **arguments: object) -> Metric:
    return metric.but(
        label=label, arguments=(*metric.arguments, *(f"{name} => {value}" for name, value in arguments.items()))
    )


def applied(s: Setting, outer: Metric, inner: Metric, parameter: str = "x") -> Metric:
    """A measure of another metric: 成交量创新高, 营收同比."""
    if inner.unit == "%" and (months := s.words.pairs("months-back").get(outer.ref)):  # a ratio moves by points
        text, label = f"{{0}} - measure.months_ago({{0}}, {months})", s.words.say("points-since", inner.label, months)
        return formula(text, label, inner, unit="百分点").but(ref=outer.ref, single=True)
    made = with_arguments(outer, s.words.say("of", inner.label, outer.label), **{parameter: f"{{{len(outer.parts)}}}"})
    unit = outer.unit or (inner.unit if outer.type == "number" else "")
    return made.but(parts=(*outer.parts, inner), table=inner.table, unit=unit)


def totalled(s: Setting, metric: Metric, total: str) -> Metric:
    if total == "SUM" and (metric.ref == "role.change" or metric.totalled):
        return metric  # 累计涨幅 is no sum
    label = s.words.say(total, metric.label)
    if metric.totalled:
        metric = formula("{0}", "", metric, unit=metric.unit)
    return (
        metric.but(total="AVG", single=True, label=label) if total == "DAILY" else metric.but(total=total, label=label)
    )


def counted(s: Setting, axis: str) -> Metric:
    subject = "role.code" if s.fields.available("role.code", s.kind) else "role.name"
    what = {"subject": f"DISTINCT {subject}", "day": "DISTINCT role.date"}.get(axis, "*")
    return Metric(
        what, s.words.say(f"count-{axis}"), unit=s.words.phrases.get(f"unit-{axis}", ""), ref=axis, total="COUNT"
    )


def distinct(s: Setting, text: Metric) -> Metric:
    return text.but(type="number", total="DISTINCT", label=s.words.say("count-of", text.label))


def quotient(s: Setting, part: Metric, whole: Metric, percent: bool) -> Metric:
    label = s.words.say("share" if percent else "ratio", part.label, whole.label)
    return formula("{0} / {1}" + " * 100" * percent, label, part, whole, unit="%" if percent else "倍")


def date_of(s: Setting, extreme: Metric) -> Metric:
    label, value = s.words.say("date-of", extreme.label), extreme.but(total="", single=True)
    return formula(f"ARG_{extreme.total}(role.date, {{0}})", label, value, type="date").but(aggregate=True)


def which_way(s: Setting, pair: list[str], a: Metric, b: Metric) -> Metric:
    """高还是低, in the words that were offered."""
    up, down, level = (Metric(quoted(word)) for word in (*pair, s.words.say("level")))
    choice = "CASE WHEN {0} > {1} THEN {2} WHEN {0} < {1} THEN {3} ELSE {4} END"
    return formula(choice, s.words.say("verdict"), a, b, up, down, level, type="text")


def number_text(value: float) -> str:
    return str(int(value)) if value == int(value) else repr(value)
