"""Differences, growth, shares and tests between two sides."""

from dataclasses import replace
from datetime import date

from nl2sql.reader.clause import Base, Clause
from nl2sql.reader.completion import periods
from nl2sql.reader.completion.shape import with_years
from nl2sql.reader.completion.sides import (
    Side,
    compared_figures,
    earlier_figure,
    figures,
    last_number,
    name_of,
    side_of,
    versions,
)
from nl2sql.reader.frame import CALENDAR, Frame, Metric, When, Who, formula
from nl2sql.reader.metrics import applied, counted, number_text, quotient, totalled, which_way
from nl2sql.schema.meanings import Relative

Pair = tuple[Metric, Metric]


def chooses_of_two(c: Clause) -> bool:
    """上半年和下半年哪个高"""
    frame, two = c.frame, len(c.periods) == 2 or len(c.options) == 2
    return bool(frame.rank) and frame.one_subject and frame.axis != "value" and two and c.which in ("any", *CALENDAR)


def which_of_two(c: Clause) -> list[Frame]:
    frame, rank = c.frame, c.frame.rank
    assert rank and rank.metric
    frame.rank, frame.axis = None, ""
    sides = {test.label: frame.but(tests=[*frame.tests, test]) for test in c.options}
    sides = sides or {when.text: frame.but(when=when) for when in c.periods}
    a, b = (Side(side, rank.metric, name).value() for name, side in sides.items())
    frame.asks, frame.tests = [which_way(c.s, list(sides)[:: 1 if rank.desc else -1], a, b), a, b], []
    return [frame]


def compared(c: Clause) -> list[Frame]:
    base = c.base
    if _is_too_much(c):
        raise c.unread()
    if base and len(c.shapes) == 1 and c.shapes[0].ref in c.s.words.pairs("look-backs"):
        c.shapes, c.hows = [], c.hows | {"%"}  # 较二季度环比: the base says it all
    is_test = (c.cued("bigger") and not c.hows) or (c.cued("whether") and c.cued("change"))
    if c.shapes:
        _shaped(c)
    elif base and (base.operator not in ("", "/") or is_test):
        _test(c, base)
    elif base.operator == "/" if base else c.cued("ratio") and not c.cued("change", "gap"):
        _shares(c, base)
    elif base:
        _outcome(c, _against(c, base))
    elif _is_given(c):
        _add_gap(c)
        return []
    elif len(c.periods) > 1 or c.cued("change"):
        _outcome(c, _changes(c))
    else:
        _outcome(c, [_two_things(c)], unsigned=c.cued("gap") or not c.cued("way"))
    return [c.frame]


def _is_too_much(c: Clause) -> bool:
    """Comparisons whose other side changes from row to row, or is of a group that the clause before it found."""
    frame, tokens = c.frame, c.base.tokens if c.base else []
    same_day = any(token.tag == "period" and token.data.relative == Relative("day") for token in tokens)
    over_days = c.grain == "day" and not frame.one_day and (frame.axis == "day" or frame.counts("day"))
    moving = any(token.tag == "thatvalue" for token in tokens) and c.last and any(one.arguments for one in c.last.asks)
    in_turn = c.base and (frame.axis in CALENDAR or c.cued("other")) and not frame.one_subject
    of_many = not (frame.one_subject or frame.named)
    if of_many and (c.context.own or (c.base and frame.counts("day"))) and not _is_given(c) and (c.base or c.periods):
        return True
    return bool((over_days and (same_day or moving)) or in_turn or (c.context.own and c.last and c.last.by and c.base))


def _is_given(c: Clause) -> bool:
    """多还是少，差多少: the clause before it has the difference."""
    bare = c.context.own and not (c.frame.numbers or c.frame.rank or c.periods)
    return bool(bare and c.last and any("{0} - {1}" in one.expression for one in c.last.metrics()))


def _add_gap(c: Clause) -> None:
    """差多少 wants the difference without its sign."""
    for ask in [ask for ask in c.last.asks if ask.expression == "{0} - {1}"] if c.last and c.cued("gap") else []:
        c.context.frames[-1].asks.append(ask.but(expression="ABS({0} - {1})", label=c.say("gap")))


def _is_less(c: Clause) -> bool:
    word = c.cues.get("bigger") or c.cues.get("change")
    return bool(word and word.value in ("min", "down"))


def _test(c: Clause, base: Base) -> None:
    """比博时基金成立更早的, 超过月均量的2倍, 是否比去年高"""
    frame = c.frame
    lefts = (
        [base.left]
        if base.left
        else [ask for ask in frame.asks if ask.type in ("number", "date") and ask.total != "COUNT"]
    )
    side = side_of(c, base, next(filter(None, (*lefts, frame.ranked, *last_number(c))), None))
    right, known = side.metric, replace(side, label="").value()
    left = lefts[0] if lefts else right.but(total="") if frame.axis == "day" and not right.parts else right
    summed = c.grain == "event" and side.frame.one_subject and right == left and not (left.total or left.single)
    if summed and frame.counts("subject") and c.fields.adds_up(left):
        left = totalled(c.s, left, "SUM")  # 总金额比它多的公司
    if (side.frame.who, side.frame.when, right) == (frame.who, frame.when, left):
        raise c.unread()
    if (
        (frame.axis == "day" or frame.counts("day"))
        and side.frame.who != frame.who
        and not right.totalled
        and known.source
    ):
        known.source.axis, known.source.asks = "day", [right.but(total="AVG", single=True)]  # day against day
    operator = base.operator or ("<" if _is_less(c) else ">")
    operator = {"<": ">", ">": "<"}.get(operator, operator) if left.falling else operator
    times = f" * {number_text(base.factor)}" if base.factor != 1 else ""
    test = formula(f"{{0}} {operator} {{1}}{times}", c.text, left, known, type="test")
    frame.table = c.fields.finest([frame.table, left.table])
    if c.cued("whether"):
        frame.asks = [test, left, known.but(label=c.say("base", known.label))]
    else:
        frame.tests, frame.asks = [*frame.tests, test], [ask for ask in frame.asks if ask != left]


def _shares(c: Clause, base: Base | None) -> None:
    frame, last = c.frame, c.last
    carried = last.tests if last and c.cued("these") and not base else []
    own = [test for test in frame.tests if test not in (*versions(c), *carried)]
    counts = [counted(c.s, "row" if frame.one_subject else "subject")]
    parts = frame.numbers or (counts if own and not base else compared_figures(c))
    priced = any(part.expression in c.s.words.listed("prices-of") for part in parts) and not base
    if priced or (len(own) > 1 and not base and frame.one_subject and c.grain == "day"):
        raise c.unread()  # 周四收跌的概率: of all days, or of Thursdays?
    if not parts or (frame.rank and frame.axis != "row") or len(c.periods) > 1:
        raise c.unread()
    if (
        base
        and c.many
        and [token.data.ref for token in base.tokens if token.data and token.tag == "number"] == ["role.shares"]
    ):
        if share := c.called("of-shares"):  # as the row has it, of the shares at its own date
            frame.asks = [share]
            return
        if c.grain == "event":
            raise c.unread()
    percent = "倍" not in c.hows and not (c.cued("ratio") and c.cues["ratio"].value == "plain")
    asks = []
    for part in parts:
        several = (frame.axis == "subject" and not frame.one_subject) or (
            c.fields.grain(part.table) == "day" and frame.tests
        )
        if several and not frame.each and c.fields.adds_up(part):
            frame.axis, part = "", totalled(c.s, part, "SUM")
        whole = _named_whole(c, base, part) if base else _unnamed_whole(c, part, own)
        mixed = (part.total == "COUNT") != (whole.metric.total == "COUNT")
        if (
            mixed
            or whole.is_just(frame, part)
            or (len({part.unit, whole.metric.unit} - {""}) > 1 and "倍" not in c.hows)
        ):
            raise c.unread()
        whole.label = whole.label or c.say("overall") * (whole.metric == part)
        a, b = Side(frame, part).value(), whole.value()
        asks += [quotient(c.s, a, b, percent=percent), a, b]
    frame.asks = list(dict.fromkeys(asks))


def _named_whole(c: Clause, base: Base, part: Metric) -> Side:
    whole, when = side_of(c, base, part), c.frame.when
    same_rows = (whole.frame.who, whole.frame.when) == (c.frame.who, when) and set(c.frame.tests) <= set(
        whole.frame.tests
    )
    if whole.metric.ref == part.ref and same_rows:
        whole.frame.tests = [test for test in whole.frame.tests if c.fields.is_basis(test)]
    if not when:  # 占当天总成交额: the date is the part's too
        c.frame.when = whole.frame.when
    if when and when.of and when.of.when and whole.frame.when == when:
        whole.frame.when = when.of.when
    return whole


def _unnamed_whole(c: Clause, part: Metric, own: list[Metric]) -> Side:
    """占比: of the rows that were not tested, of the figure before 其中, or of all shares."""
    frame = c.frame
    if own:
        return Side(frame.but(tests=[test for test in frame.tests if test not in own]), part)
    for ask in c.last.asks if c.last and c.cued("these") else []:
        if (ask.unit, ask.table) == (part.unit, part.table) and ask != part:
            return Side(frame.but(), ask)
    shares = c.fields.column("role.shares", frame.kind)
    if part.unit == "股" and shares and shares.table == part.table:
        return Side(frame.but(), c.s.metric("role.shares"))
    raise c.unread("ratio")


def _against(c: Clause, base: Base) -> list[Pair]:
    frame, last = c.frame, c.last
    lefts: list[Metric | None] = [*(frame.numbers or filter(None, [frame.ranked]))]
    shared = (c.names or c.periods) and any(token.tag == "number" for token in base.tokens)
    if c.cued("thatvalue") or not (lefts or shared):
        lefts = [earlier_figure(c)] if c.cued("thatvalue") else [*compared_figures(c)]
        if last and not c.periods:
            frame.when, frame.table = last.when, last.table
    pairs = []
    for left in lefts or [None]:
        side = side_of(c, base, left)
        left = left or side.metric
        if side.is_just(frame, left):  # 比它高, where 它 is the figure just given
            figure = earlier_figure(c)
            names_it = any(token.is_a("number") for token in base.tokens)
            if not last or names_it or figure == left or figure.unit not in (left.unit, ""):
                raise c.unread()
            side = Side(last.but(), figure)
        pairs.append((Side(frame, left, name_of(c, frame, side.frame)).value(), side.value()))
    return pairs


def _over(c: Clause, metric: Metric, first: When, second: When) -> Pair:
    if any(one.source for one in metric.walk()):
        raise c.unread()  # a figure from other steps keeps their dates
    frame = c.frame.but(table=metric.table or c.frame.table)
    return Side(frame.but(when=second), metric, second.text).value(), Side(
        frame.but(when=first), metric, first.text
    ).value()


def _in_order(whens: list[When]) -> list[When]:
    return sorted(whens, key=lambda when: (when.period and (when.period.end or when.period.start)) or date.min)


def _changes(c: Clause) -> list[Pair]:
    """Between two dates of the clause, two that were just asked about, or the ends of one period."""
    frames, last, metrics = c.context.frames, c.last, compared_figures(c)
    asked = list(dict.fromkeys(one.when for one in c.context.latest if one.when))
    asked = asked if len(asked) == 2 else list(dict.fromkeys(one.when for one in frames[-2:] if one.when))
    if not metrics or len(c.periods) > 2:
        raise c.unread()
    if len(c.periods) == 2:
        return [_over(c, metric, *_in_order(c.periods)) for metric in metrics]
    if last and not (c.periods or last.opaque) and len(asked) == 2 and frames[-2].asks == last.asks:
        own = c.frame.numbers or c.frame.ranked
        return [_over(c, metric, *_in_order(asked)) for metric in (metrics if own else last.numbers)]
    if (
        last
        and c.periods
        and c.cued("to")
        and (found := figures(last))
        and found[-1].total in ("MAX", "MIN")
        and (found[-1].ref == metrics[0].ref or c.fields.grain(last.table) == "day")
    ):
        now = found[-1].but(total="", single=False)  # 到年底跌了多少, from the peak just given
        return [(Side(c.frame, now, c.periods[0].text).value(), Side(last.but(axis=""), found[-1]).value())]
    if last and last.when and c.periods and c.cued("to"):
        return [_over(c, metric, last.when, c.periods[0]) for metric in metrics]
    return [_over(c, metric, *periods.ends(c, metric)) for metric in metrics]


def _two_things(c: Clause) -> Pair:
    """差多少: two figures, one figure of two subjects, or the last two figures given."""
    frame = c.frame
    if len(frame.numbers) == 2:
        return Side(frame, frame.numbers[0]).value(), Side(frame, frame.numbers[1]).value()
    pair = next((one.named for one in (frame, *c.context.frames[:-3:-1]) if len(one.named) == 2), [])
    if pair and (metrics := compared_figures(c)):
        frame.axis, frame.who = "", Who(tuple(pair))
        a, b = (Side(frame.but(who=Who((entity,))), metrics[0], entity.name).value() for entity in pair)
        return a, b
    found = [Side(one, ask) for one in c.context.frames for ask in figures(one)][-2:]
    if frame.numbers or frame.rank or len(found) < 2 or not all(side.frame.one_subject for side in found):
        raise c.unread()
    for side, other in zip(found, found[::-1], strict=True):
        side.label = name_of(c, side.frame, other.frame)
        side.frame = side.frame.but(axis="") if side.metric.total in ("MAX", "MIN") else side.frame
    a, b = (side.metric if side.metric.derived else side.value() for side in found)
    return a, b


def _outcome(c: Clause, pairs: list[Pair], *, unsigned: bool = False) -> None:
    frame, asks = c.frame, []
    if not (frame.numbers or frame.rank or frame.tests or frame.axis == "subject"):
        frame.axis = ""
    if frame.axis in ("day", "value", *CALENDAR) or (frame.axis == "row" and frame.rank and not frame.numbers):
        raise c.unread()
    for a, b in pairs:
        main = _differences(c, a, b, unsigned)
        if c.cued("way"):
            asks.append(which_way(c.s, c.s.words.listed(c.cues["way"].value), a, b))
        if frame.rank and frame.axis != "row":
            frame.rank = replace(frame.rank, metric=main[0], desc=frame.rank.desc != _is_less(c))
        elif c.cued("whether"):
            asks.append(formula("{0} < {1}" if _is_less(c) else "{0} > {1}", c.text, a, b, type="test"))
        elif not c.hows and frame.axis == "subject" and not frame.who.entities:
            raise c.unread()
        if (c.cued("change") or c.hows) and _is_less(c) and not (frame.rank or c.hows & {"%", "倍"}):
            asks.append(
                formula("{1} - {0}", c.say("decrease" if c.cued("change") else "less"), a, b, unit=main[0].unit)
            )
        if c.cued("bigger") and _is_less(c) and "%" in c.hows and a.unit != "%" and not frame.rank:
            asks.append(formula("-measure.growth({0}, {1})", c.say("shortfall"), a, b, unit="%"))  # 低百分之几
        if c.cued("gap") and not (unsigned or frame.rank or c.hows & {"%", "倍"}):
            asks.append(formula("ABS({0} - {1})", c.say("gap"), a, b, unit=main[0].unit))
        asks += [*main, *(side for side in (a, b) if not _is_shown(c, side))]
    frame.asks, frame.tests = list(dict.fromkeys(asks)), []


def _differences(c: Clause, a: Metric, b: Metric, unsigned: bool) -> list[Metric]:
    """The one asked for comes first."""
    if len({a.unit, b.unit} - {""}) > 1:
        raise c.unread()
    text, label = ("ABS({0} - {1})", "gap") if unsigned else ("{0} - {1}", "difference")
    gap = formula(text, c.say(label), a, b, unit="百分点" if a.unit == "%" else a.unit)
    growth = formula("measure.growth({0}, {1})", c.say("growth"), a, b, unit="%")
    if "倍" in c.hows:
        return [formula("({0} - {1}) / {1}", c.say("more-times"), a, b, unit="倍"), quotient(c.s, a, b, percent=False)]
    if a.unit == "%":
        return [gap]
    return [growth, gap] if c.hows & {"%", "points"} or c.cued("ratio") else [gap, *[growth] * c.cued("change")]


def _is_shown(c: Clause, side: Metric) -> bool:
    """Whether the clause before it already gives this side."""
    source, last = side.source, c.last
    if not (source and last and c.context.own) or c.base or len(c.context.latest) > 1:
        return False
    return source.asks[0] in last.asks and (source.who, source.when) == (last.who, last.when)


def _shaped(c: Clause) -> None:
    """同比呢, and 同比 of things that are not in reports."""
    frame, lefts, units = c.frame, compared_figures(c), c.s.words.pairs("look-backs")
    if not lefts or len(c.periods) > 1 or c.base:
        raise c.unread()
    if all(c.fields.grain(left.table) in ("report", "balance") and not left.totalled for left in lefts):
        made, own = [_shape(c, left) for left in lefts], frame.numbers
        if frame.rank:
            frame.rank = replace(frame.rank, metric=made[0], desc=frame.rank.desc != c.shapes[-1].falling)
        frame.asks = [ask for ask in frame.asks if ask not in lefts] + made * (not frame.rank) + own
    elif len(c.shapes) == 1 and c.shapes[0].ref in units and frame.when:
        before = periods.earlier(frame.when, units[c.shapes[0].ref], c.text)
        c.hows.add("%")
        _outcome(c, [_over(c, left, before, frame.when) for left in lefts])
    else:
        raise c.unread()


def _shape(c: Clause, metric: Metric) -> Metric:
    while metric.ref in c.s.words.listed("growths") and metric.parts:
        metric = metric.parts[0]
    for shape in sorted(c.shapes, key=lambda one: bool(one.unit)):
        metric = applied(c.s, shape, metric)
    return with_years(c, metric)
