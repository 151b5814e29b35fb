"""Differences, growth and shares, between things that each have their own subject or dates."""

from dataclasses import replace

from nl2sql.reader import timing
from nl2sql.reader.clauses import Said
from nl2sql.reader.context import Context
from nl2sql.reader.frame import CALENDAR, Frame, Metric, Unread, When, Who, formula, quoted
from nl2sql.reader.phrases import applied, given, takes, totalled
from nl2sql.reader.relations import Base, counted, number_text, quotient
from nl2sql.reader.senses import Senses
from nl2sql.reader.subjects import Subjects
from nl2sql.schema.meanings import Relative


def sourced(frame: Frame, metric: Metric, label: str = "") -> Metric:
    """`metric` as `frame` finds it, for use in another frame."""
    one_row = frame.axis == "row" and frame.rank
    axis = frame.axis if one_row or frame.axis == "subject" else ""
    source = frame.but(asks=[metric], rank=frame.rank if one_row else None, by=None, axis=axis, hidden=True, prefix="")
    return Metric("", label + metric.label, metric.type, metric.unit, ref=metric.ref, source=source, falling=metric.falling)


def which_way(s: Senses, pair: list[str], a: Metric, b: Metric) -> Metric:
    """高还是低, in the words that were offered."""
    up, down, level = map(quoted, [*pair, s.words.say("level")])
    choice = f"CASE WHEN {{0}} > {{1}} THEN {up} WHEN {{0}} < {{1}} THEN {down} ELSE {level} END"
    return formula(choice, s.words.say("verdict"), a, b, type="text")


def _figures(frame: Frame) -> list[Metric]:
    """The numbers that a frame's answer was about, without those that only went into them."""
    found = [ask for ask in frame.asks if ask.type == "number" and not any(ask in other.parts for other in frame.asks)]
    rank = frame.rank
    if not found and rank and rank.metric and rank.metric.type == "number" and frame.axis in ("day", "row") and not rank.offset:
        return [rank.metric.but(total="MAX" if rank.desc else "MIN")]
    return found


class Comparer:
    def __init__(self, senses: Senses, said: Said, context: Context) -> None:
        self.s, self.fields, self.said, self.context = senses, senses.fields, said, context
        self.frame, self.cues, self.last, self.say = said.frame, said.cues, context.last, senses.words.say
        self.numbers = [ask for ask in said.frame.asks if ask.type == "number"]

    def frames(self) -> list[Frame]:
        frame, base = self.frame, self.said.base
        if base and [shape.ref for shape in self.said.shapes] in (["measure.yoy"], ["measure.qoq"]):
            self.said.shapes, self.said.hows = [], self.said.hows | {"%"}  # 较二季度环比: the base says it all
        if self.said.shapes:
            return self._shaped()
        if base and (base.operator not in ("", "/") or self._is_test()):
            self._test(base)
        elif base and base.operator == "/" or "ratio" in self.cues and not self.cues.keys() & {"change", "gap"} and not base:
            return self._shares(base)
        elif base:
            return self._against(base)
        else:
            return self._between()
        return [frame]

    def which_of_two(self) -> list[Frame]:
        """上半年和下半年哪个高"""
        frame, said, rank = self.frame, self.said, self.frame.rank
        assert rank and rank.metric
        frame.rank, frame.axis = None, ""
        if said.options:
            sides = {test.label: frame.but(tests=[*frame.tests, test]) for test in said.options}
        else:
            sides = {when.text: frame.but(when=when) for when in said.periods}
        a, b = (sourced(side, rank.metric, name) for name, side in sides.items())
        frame.asks, frame.tests = [which_way(self.s, list(sides)[:: 1 if rank.desc else -1], a, b), a, b], []
        return [frame]

    def _is_test(self) -> bool:
        """比博时基金成立更早的, 是否比去年高"""
        return "bigger" in self.cues and not self.said.hows or "whether" in self.cues and "change" in self.cues

    def _subject(self) -> list[Metric]:
        found = self.numbers or ([self.frame.rank.metric] if self.frame.rank and self.frame.rank.metric else [])
        if not found and self.last and not self.last.opaque:
            found = [one for one in self.last.metrics() if one.type == "number" and not one.source][-1:]
        if not found and "change" in self.cues and self.cues["change"].data:
            found = [self.cues["change"].data]
        return found

    def _side(self, base: Base, left: Metric | None) -> tuple[Frame, Metric, str]:
        """The frame and metric that the words of `base` stand for, and a label to tell them by."""
        frame, metric, total, label = self.frame.but(rank=None), None, "", ""
        subjects = Subjects(self.s, self.said, self.context)
        for token in base.tokens:
            if token.tag in ("number", "date", "verb"):
                if metric:
                    raise Unread(token.text)
                metric = token.data
            elif token.tag == "total":
                total = token.value
            elif token.tag == "period":
                frame.when, label = self._base_period(token.data), label + token.text
            elif token.tag == "occasion":
                frame.when, label = timing.occasion(replace(self.said, occasion=token.data, periods=[]), self.context), label + token.text
            elif token.tag == "thatvalue":
                if not self.last or self.last.opaque:
                    raise Unread(token.text)
                frame, metric = self.last.but(), self._earlier_value(token.data)
            elif token.tag == "test" and self.fields.is_basis(token.data):
                frame.tests = [*frame.tests, token.data]
            elif token.tag == "it" and self.cues.keys() & {"it", "former"} and frame.one_subject:
                continue
            elif token.tag == "test":
                frame.who, frame.tests, label = Who(), [*self._basis(), token.data], label + token.text
            elif token.tag in ("entity", "it", "former"):
                named = Who(token.data) if token.tag == "entity" else subjects._one_of_several(int(token.value))[1] if token.tag == "former" else subjects.pointed_at(single=True)[1]
                label += token.text if named != frame.who else ""
                if len(self.frame.named) == 2 and set(named.entities) < set(self.frame.named):  # A和B…，是B的几倍
                    self.frame.who, self.frame.axis = Who(tuple(set(self.frame.named) - set(named.entities))), ""
                frame.who, frame.tests, frame.axis = named, self._basis(), ""
            elif token.tag == "whole" and frame.one_subject and self.fields.grain(frame.table) != "day" and len(frame.tests) > len(self._basis()):
                frame.tests, label = self._basis(), label + token.text  # 全体员工
            elif token.tag in ("whole", "noun") or (token.tag == "these" and (token.data or 0) > 50):
                frame.who, frame.tests, frame.axis, label = Who(), self._basis(), "", label + token.text
            else:
                raise Unread(token.text)
        metric = metric or left
        if not metric:
            raise Unread(self.said.text)
        if total and total != "SUM":
            metric = totalled(self.s, metric.but(total="") if not metric.parts else metric, total)
        elif not frame.one_subject and frame.axis != "subject" and not metric.totalled and frame.kind and metric.type == "number":
            metric = totalled(self.s, metric, "SUM")
        frame.table = self.fields.finest([metric.table]) or frame.table
        return frame, metric, label

    def _base_period(self, when: When) -> When:
        """去年同期 and 上一季度 count from the clause's own dates."""
        pointer, own = when.relative, self.frame.when
        if pointer == Relative("same"):
            return timing.in_year(when, own)
        if pointer and pointer.offset == -1 and not pointer.length and own and own.period and not self.context.focus.today:
            if pointer.unit == "period" or (pointer.unit in ("year", "quarter", "month") and (own.one_day or own.period.report or own.period.unit == pointer.unit)):
                whole = replace(own, period=replace(own.period, start=own.period.start or own.period.end))
                return timing.earlier(whole, "year" if pointer.unit == "period" else pointer.unit, self.fields, when.text)
        return timing.resolved(when, self.context, self.fields)

    def _earlier_value(self, like: Metric | None) -> Metric:
        for frame in reversed(self.context.frames):
            found = [one for one in _figures(frame) if not like or one.ref == like.ref]
            if found:
                return found[-1]
        raise Unread(self.said.text)

    def _basis(self) -> list[Metric]:
        return [test for test in self.frame.tests if self.fields.is_basis(test)]

    def _test(self, base: Base) -> None:
        frame = self.frame
        lefts = [base.left] if base.left else [ask for ask in frame.asks if ask.type in ("number", "date") and ask.total != "COUNT"]
        other, right, _ = self._side(base, next(iter(lefts or self._subject_of_test()), None))
        left = lefts[0] if lefts else right.but(total="") if not right.parts and frame.axis == "day" else right
        word = self.cues.get("bigger") or self.cues.get("change")
        operator = base.operator or ("<" if word and word.value in ("min", "down") else ">")
        operator = {"<": ">", ">": "<"}.get(operator, operator) if left.falling else operator
        times = f" * {number_text(base.factor)}" if base.factor != 1 else ""
        if (other.who, other.when, right) == (frame.who, frame.when, left):
            raise Unread(self.said.text)
        known = sourced(other, right)
        daily = frame.axis == "day" or any(ask.ref == "day" for ask in frame.asks)
        if daily and other.who != frame.who and not right.totalled and known.source:  # each day against the same day
            known.source.axis, known.source.asks = "day", [right.but(total="AVG", single=True)]
        test = formula(f"{{0}} {operator} {{1}}{times}", self.said.text, left, known, type="test")
        frame.table = self.fields.finest([frame.table, left.table])
        if "whether" in self.cues:
            frame.asks = [test, left, known.but(label=self.say("base", known.label))]
        else:
            frame.tests.append(test)
            frame.asks = [ask for ask in frame.asks if ask != left]

    def _subject_of_test(self) -> list[Metric]:
        self.numbers = [one for one in self.numbers if one.total != "COUNT"]
        return self._subject()

    def _shares(self, base: Base | None) -> list[Frame]:
        frame, last = self.frame, self.last
        own = [test for test in frame.tests if not self.fields.is_basis(test) and not (last and test in last.tests and not base and "these" in self.cues)]
        lefts = self.numbers or ([counted(self.s, "subject" if not frame.one_subject else "row")] if own and not base else self._subject())
        if not lefts or (frame.rank and frame.axis != "row") or len(self.said.periods) > 1:
            raise Unread(self.said.text)
        asks = []
        for left in lefts:
            if not frame.one_subject and frame.axis == "subject" and not frame.each and self.fields.adds_up(left):
                frame.axis, left = "", totalled(self.s, left, "SUM")
            elif self.fields.grain(left.table) == "day" and self.fields.adds_up(left) and frame.tests and not frame.each:
                frame.axis, left = "", totalled(self.s, left, "SUM")
            if base:
                other, right, label = self._side(base, left)
                if right.ref == left.ref and (other.who, other.when, other.tests) == (frame.who, frame.when, frame.tests):
                    other.tests = self._basis()
                if frame.when and frame.when.of and other.when == frame.when and frame.when.of.when:
                    other.when = frame.when.of.when
            else:
                other, right, label = self._whole_of(left, own)
            if (other.who, other.when, other.tests, right) == (frame.who, frame.when, frame.tests, left):
                raise Unread(self.said.text)
            if left.unit != right.unit and left.unit and right.unit and "倍" not in self.said.hows:
                raise Unread(self.said.text)
            a, b = sourced(frame, left), sourced(other, right, label or self.say("overall") * (right == left))
            asks += [quotient(self.s, a, b, percent="倍" not in self.said.hows and self.cues.get("ratio", self.said.cues.get("x")) is None or "倍" not in self.said.hows and self.cues["ratio"].value != "plain"), a, b]
        frame.asks = list(dict.fromkeys(asks))
        return [frame]

    def _whole_of(self, part: Metric, own: list[Metric]) -> tuple[Frame, Metric, str]:
        """占比, of nothing named"""
        frame, last = self.frame, self.last
        if own:
            return frame.but(tests=[test for test in frame.tests if test not in own]), part, ""
        earlier = [ask for ask in last.asks if ask.unit == part.unit and ask.table == part.table and ask != part] if last else []
        if last and earlier and self.cues.keys() & {"these"}:
            return frame.but(), earlier[0], ""
        shares = self.fields.column("role.shares", frame.kind)
        if part.unit == "股" and shares and shares.table == part.table:
            return frame.but(), self.s.metric("role.shares"), ""
        raise Unread(self.cues["ratio"].text)

    def _against(self, base: Base) -> list[Frame]:
        frame, last = self.frame, self.last
        lefts = self.numbers or ([frame.rank.metric] if frame.rank and frame.rank.metric else [])
        own = frame.named or self.said.periods
        if "thatvalue" in self.cues or not lefts and not (own and any(token.tag == "number" for token in base.tokens)):
            lefts = [self._earlier_value(None)] if "thatvalue" in self.cues else self._subject()
            if last and not self.said.periods:
                frame.when, frame.table = last.when, last.table
        pairs = []
        for left in lefts or [None]:  # type: ignore[list-item]
            other, right, label = self._side(base, left)
            left = left or right
            if (other.who, other.when, other.tests, right) == (frame.who, frame.when, frame.tests, left):
                other, right, label = self._last_figure(left)
            pairs.append((sourced(frame, left, self._label(frame, other)), sourced(other, right, label)))
        return self._outcome(pairs)

    def _last_figure(self, left: Metric) -> tuple[Frame, Metric, str]:
        """比它高, where 它 is the figure just given."""
        last = self.last
        if not last or last.opaque or (figure := self._earlier_value(None)) == left or figure.unit not in (left.unit, ""):
            raise Unread(self.said.text)
        return last.but(), figure, ""

    def _label(self, frame: Frame, other: Frame) -> str:
        if frame.who != other.who:
            return self.say("comma").join(entity.name for entity in frame.who.entities)
        return frame.when.text if frame.when and frame.when != other.when else ""

    def _between(self) -> list[Frame]:
        """No 比: the two things are both in the clause, or in those before it."""
        frame, said, last = self.frame, self.said, self.last
        metrics = self.numbers or ([frame.rank.metric] if frame.rank and frame.rank.metric else [])
        if len(said.periods) == 2 and (metrics := metrics or self._subject()):
            first, second = sorted(said.periods, key=lambda when: (when.period and (when.period.end or when.period.start)) or 0)
            return self._outcome([self._over(metric, first, second) for metric in metrics])
        if len(said.periods) > 2:
            raise Unread(said.text)
        if self.context.own and last and not (metrics or said.periods) and any(ask.expression == "{0} - {1}" for ask in last.asks):
            return []  # 多还是少，差多少: the difference is there already
        if "change" not in self.cues:
            return self._outcome([self._two_things(metrics)], unsigned="gap" in self.cues or "way" not in self.cues)
        dates = list(dict.fromkeys(one.when for one in self.context.latest if one.when))
        dates = dates if len(dates) == 2 else list(dict.fromkeys(one.when for one in self.context.frames[-2:] if one.when))
        if not said.periods and len(dates) == 2 and last and not last.opaque and self.context.frames[-2].asks == last.asks:
            dates.sort(key=lambda when: (when.period and when.period.end) or 0)
            return self._outcome([self._over(metric, *dates) for metric in metrics or [ask for ask in last.asks if ask.type == "number"]])
        metrics = metrics or self._subject()
        if "to" in self.cues and last and last.when and said.periods:
            return self._outcome([self._over(metric, last.when, said.periods[0]) for metric in metrics])
        points = [timing.ends(frame.when, metric, self.fields) if frame.when else None for metric in metrics]
        if not points or not all(points):
            raise Unread(self.cues["change"].text)
        return self._outcome([self._over(metric, *two) for metric, two in zip(metrics, points, strict=True) if two])

    def _over(self, metric: Metric, first: When, second: When) -> tuple[Metric, Metric]:
        frame = self.frame.but(table=metric.table or self.frame.table)
        return sourced(frame.but(when=second), metric, second.text), sourced(frame.but(when=first), metric, first.text)

    def _two_things(self, metrics: list[Metric]) -> tuple[Metric, Metric]:
        frame = self.frame
        if len(metrics) == 2:
            return sourced(frame, metrics[0]), sourced(frame, metrics[1])
        pair = next((one.named for one in (frame, *self.context.frames[:-3:-1]) if len(one.named) == 2), [])
        if pair and (metrics := metrics or self._subject()):
            frame.axis, frame.who = "", Who(tuple(pair))
            a, b = (sourced(frame.but(who=Who((entity,))), metrics[0], entity.name) for entity in pair)
            return a, b
        found = [(one, ask) for one in self.context.frames if not one.opaque for ask in _figures(one)][-2:]
        if metrics or len(found) < 2 or found[0][1].unit != found[1][1].unit or any(not one.one_subject for one, _ in found):
            raise Unread(self.said.text)
        a, b = (ask if ask.source or ask.parts and ask.parts[0].source else sourced(one.but(axis="") if ask.total in ("MAX", "MIN") else one, ask, self._label(one, found[index - 1][0])) for index, (one, ask) in enumerate(found))
        return a, b

    def _outcome(self, pairs: list[tuple[Metric, Metric]], *, unsigned: bool = False) -> list[Frame]:
        frame, hows, asks = self.frame, self.said.hows, []
        if not (self.numbers or frame.rank or frame.tests):
            frame.axis = frame.axis if frame.axis == "subject" else ""
        if frame.axis in ("day", "value", *CALENDAR) or (frame.axis == "row" and frame.rank and not self.numbers):
            raise Unread(self.said.text)
        word = self.cues.get("change") or self.cues.get("bigger")
        for a, b in pairs:
            if a.unit != b.unit and a.unit and b.unit:
                raise Unread(self.said.text)
            points = a.unit == "%"
            gap = formula("ABS({0} - {1})" if unsigned else "{0} - {1}", self.say("gap" if unsigned else "difference"), a, b, unit="百分点" if points else a.unit)
            growth = formula("measure.growth({0}, {1})", self.say("growth"), a, b, unit="%")
            if "way" in self.cues:
                asks.append(which_way(self.s, self.s.words.listed(self.cues["way"].value), a, b))
            if "倍" in hows:
                main = [formula("({0} - {1}) / {1}", self.say("more-times"), a, b, unit="倍"), quotient(self.s, a, b, percent=False)]
            elif points or not ({"%", "points"} & hows or "ratio" in self.cues):
                main = [gap, *[growth] * (not points and "change" in self.cues)]
            else:
                main = [growth, gap]
            if frame.rank and frame.axis != "row":
                falls = bool(word and word.value in ("down", "min"))
                frame.rank = replace(frame.rank, metric=main[0], desc=frame.rank.desc != falls)
            elif "whether" in self.cues:
                asks.append(formula(f"{{0}} {'<' if word and word.value in ('down', 'min') else '>'} {{1}}", self.said.text, a, b, type="test"))
            elif not hows and frame.axis == "subject" and not frame.who.entities:
                raise Unread(self.said.text)
            given = [one for earlier in self.context.frames[len(self.context.frames) - self.context.own :] for one in earlier.asks]
            asks += [*main, *(one for one in (a, b) if not (one.source and len(self.context.latest) == 1 and not self.said.base and one.source.asks[0] in given and one.source.who == self.context.latest[0].who and one.source.when == self.context.latest[0].when))]
        frame.asks, frame.tests = list(dict.fromkeys(asks)), []
        return [frame]

    def _shaped(self) -> list[Frame]:
        """同比呢, and 同比 of things that are not in reports."""
        frame, said = self.frame, self.said
        lefts = self._subject()
        if not lefts or len(said.periods) > 1 or said.base:
            raise Unread(said.text)
        if all(self.fields.grain(left.table) in ("report", "balance") and not left.totalled for left in lefts):
            made = [self._shape(left) for left in lefts]
            if frame.rank:
                frame.rank = replace(frame.rank, metric=made[0], desc=frame.rank.desc != said.shapes[-1].falling)
            frame.asks = [ask for ask in frame.asks if ask not in lefts] + made * (not frame.rank) + lefts * bool(self.numbers)
            return [frame]
        units = dict(pair.split("/") for pair in self.s.words.listed("look-backs"))
        if len(said.shapes) > 1 or said.shapes[0].ref not in units or not frame.when:
            raise Unread(said.text)
        before = timing.earlier(frame.when, units[said.shapes[0].ref], self.fields, said.text)
        said.hows.add("%")
        return self._outcome([self._over(left, before, frame.when) for left in lefts])

    def _shape(self, metric: Metric) -> Metric:
        while metric.ref in self.s.words.listed("growths") and metric.parts:
            metric = metric.parts[0]
        for shape in sorted(self.said.shapes, key=lambda one: bool(one.unit)):
            metric = applied(self.s, shape, metric)
        return with_years(self.s, metric, self.frame)


def with_years(s: Senses, metric: Metric, frame: Frame) -> Metric:
    """A compound rate runs over the years of the period, and is read at its end."""
    period = frame.when.period if frame.when else None
    if not (frame.when and period and period.start and period.end and takes(s, metric, "years")) or period.start.year == period.end.year:
        return metric
    years = period.end.year - period.start.year
    frame.when = replace(frame.when, period=timing.around(period.end, "year"))
    return given(metric, metric.label, years=years)
