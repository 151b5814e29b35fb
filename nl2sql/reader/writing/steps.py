"""Write frames as steps. A frame that another one needs is written first."""

from string import ascii_lowercase

from nl2sql.query.links import EntityLink, Item, Order, Step
from nl2sql.reader.fields import Fields
from nl2sql.reader.frame import CALENDAR, DAY, Frame, Metric, Unread, Who
from nl2sql.reader.writing.parts import as_shown, parts_of
from nl2sql.reader.writing.periods import FIRST, LAST, found_period, said_period
from nl2sql.reader.writing.spanning import spanned

LONGEST_LABEL = 24  # characters


class Writer:
    def __init__(self, fields: Fields, turn: int) -> None:
        self.fields, self.say, self.turn = fields, fields.words.say, turn
        self.steps: list[Step] = []

    def write(self, frame: Frame) -> None:
        if frame.step:
            return
        if frame.place:
            self._place(frame)
            return
        parts = parts_of(self.fields, frame)
        for part in parts:
            part.show = frame.show
            self._step(part)
            frame.outputs |= part.outputs
        frame.step = parts[0].step

    def output(self, frame: Frame, metric: Metric) -> str:
        self.write(frame)
        if metric not in frame.outputs:
            self.write(frame := frame.but(asks=[metric], hidden=True))
        if metric not in frame.outputs:
            raise Unread(metric.label)
        return frame.outputs[metric]

    def _add(self, frame: Frame, step: Step, names: dict[Metric, str]) -> None:
        if len(self.steps) >= len(ascii_lowercase):
            raise Unread()
        step.id = frame.step = f"q{self.turn}{ascii_lowercase[len(self.steps)] if self.steps else ''}"
        frame.outputs = {metric: f"{step.id}.{name}" for metric, name in names.items()}
        self.steps.append(step)

    def _step(self, asked: Frame) -> None:
        fields, frame = self.fields, as_shown(self.fields, asked)
        tests = [spanned(fields, test, frame, test=True) for test in self._tests(frame)]
        if self._is_nested(frame, tests):
            self._nested(asked, frame)
            return
        table, rank = fields.catalog.table(frame.table), frame.rank
        step = Step("", kind=frame.kind if not table or table.kinds else "", hidden=frame.hidden)
        shown = {one: spanned(fields, one, frame) for one in (frame.ranked, *frame.asks) if one}
        ranked = shown[frame.ranked] if frame.ranked else None
        if ranked and frame.by and frame.by.table != frame.table and (ranked.aggregate or not ranked.totalled):
            raise Unread(frame.by.label + ranked.label)  # an industry has no return of its own
        reads = not shown or not all(one.derived for one in shown.values())
        if reads:
            self._scope(step, frame, [*shown.values(), *tests])
            for test in tests:
                (step.havings if test.totalled else step.filters).append(self._text(test))
            self._groups(step, frame, any(one.totalled for one in (*shown.values(), *tests)))
        if rank and ranked:
            step.orders, step.limit, step.offset = [Order(self._text(ranked), rank.desc)], rank.count, rank.offset
        names = self._selects(step, frame, shown | {one: one for one in self._evidence(step, frame, ranked, tests)})
        if reads:
            names |= self._axis(step, frame)
        if frame.ranked and not asked.rank:
            names[asked.asks[0]] = names[frame.ranked]
        self._add(asked, step, names)

    def _tests(self, frame: Frame) -> list[Metric]:
        """A choice of version holds for every report that the step reads."""
        fields = self.fields
        read = [one.table for metric in frame.metrics() if not fields.is_basis(metric) for one in metric.walk()]
        tables = [*dict.fromkeys(filter(None, read))] or [*filter(None, [frame.table])]
        tests = (
            [fields.rebased(test, table) for table in tables] if fields.is_basis(test) else [test]
            for test in frame.tests
        )
        return [test for some in tests for test in some if test]

    def _evidence(self, step: Step, frame: Frame, ranked: Metric | None, tests: list[Metric]) -> list[Metric]:
        """Shown unasked: where the longest streak began, and the figures that a list's rows were chosen by."""
        if ranked and ranked.ref == "measure.run" and not ranked.total:
            return [ranked.but(expression="measure.run_start", type="date", unit="", label=self.say("first-day"))]
        if frame.rank or frame.asks or frame.axis not in ("day", "subject", *CALENDAR):
            return []
        figures = [part for test in tests for part in test.parts[:1] if part.type in ("number", "date")]
        return [part for part in figures if part.totalled or not step.groups]

    def _selects(self, step: Step, frame: Frame, shown: dict[Metric, Metric]) -> dict[Metric, str]:
        names: dict[Metric, str] = {}
        for asked, metric in shown.items():
            if metric != frame.by and not (asked == frame.ranked and metric.ref == DAY.ref):
                names[asked] = f"v{len(names) + 1}"
                unit = metric.unit if metric.parts or metric.total == "COUNT" else ""
                show = frame.show if metric.type == "number" else ""
                step.selects.append(Item(self._text(metric), names[asked], self._label(metric, frame), unit, show))
        return names

    def _scope(self, step: Step, frame: Frame, metrics: list[Metric]) -> None:
        who, when, catalog = frame.who, frame.when, self.fields.catalog
        step.entities = [EntityLink(one.name, one.code, one.kind) for one in who.entities]
        step.entities += [EntityLink(one.name, one.code, one.kind, exclude=True) for one in who.excluded]
        if who.of:
            self.write(who.of)
            step.entities.append(EntityLink(of=who.of.step))
        table = catalog.table(frame.table)
        dated = table if not table or table.date else catalog.parent(table)
        if dated and when and when.of:
            self.write(when.of)
            step.period = found_period(when, when.of, dated.grain, self.output)
        elif dated and dated.date:
            totalled = any(one.totalled and one.ref != "subject" for one in metrics)
            step.period = said_period(self.fields, frame, dated.grain, totalled)
        step.source = self._source(frame, [one for metric in metrics for one in metric.walk()])

    def _source(self, frame: Frame, metrics: list[Metric]) -> str:
        """The table whose rows are read, where the compiler would not take it by itself."""
        fields, table, read = self.fields, self.fields.catalog.table(frame.table), {one.table for one in metrics}
        if not table:
            return ""
        details = [
            one
            for one in metrics
            if one.table and fields.grain(one.table) == "plain" and table.name in fields.parents(one.table)
        ]
        if details and table.grain == "event":
            if frame.rank or frame.axis:
                raise Unread(details[0].label)
            return details[0].table
        implied = table.kinds and (
            table.grain == "entity" or (table.grain == "day" and "day" in map(fields.grain, read))
        )
        needed = table.name not in read or table.many or any(one.total == "COUNT" for one in metrics)
        return fields.owners(frame.kind).get(table.name) or (table.name if needed and not implied else "")

    def _groups(self, step: Step, frame: Frame, totalled: bool) -> None:
        grain, when = self.fields.grain(frame.table), frame.when
        several = len(frame.named) > 1 and grain in ("day", "event") and not (frame.hidden or frame.counts("subject"))
        repeats = grain == "event" or (
            grain == "day" and when and not when.one_day and not (step.period and step.period.pick)
        )
        by_subject = frame.axis == "subject" and (totalled or (repeats and not (frame.asks or frame.rank)))
        if frame.by and (totalled or not frame.rank):
            step.groups.append(Item(self._text(frame.by), "by", frame.by.label))
        elif by_subject or (totalled and several and frame.axis not in ("day", "all")):
            step.groups.append(Item("role.name", label=self.say("subject")))
        tied_days = (
            grain == "day" and when and when.of and when.relative and when.relative.unit == "day" and not frame.hidden
        )
        if totalled and (frame.axis == "day" or tied_days):
            step.groups.append(Item(DAY.expression, "day", self.say("day")))
        elif totalled and frame.axis in CALENDAR:
            step.groups.append(Item(self.say(f"by-{frame.axis}"), "part", self.say(frame.axis)))
            step.orders = [Order(step.groups[-1].expression)]

    def _axis(self, step: Step, frame: Frame) -> dict[Metric, str]:
        """Say which subject, day or value each row is of."""
        table, selected = self.fields.catalog.table(frame.table), {item.expression for item in step.selects}
        dated = table and table.date and not (frame.axis == "row" and table.many and table.grain != "event")
        memberships = table and table.many and table.grain == "member"
        if frame.axis == "day" and not (frame.who or frame.metrics()):  # 最后一个交易日是哪天
            if not (step.period and step.period.pick):
                raise Unread(frame.when.text if frame.when else "")
            step.selects = [Item(self._text(LAST if step.period.pick == "last" else FIRST), "day", self.say("day"))]
        elif frame.by and not any(item.id == "by" for item in step.groups):
            step.selects.insert(0, Item(self._text(frame.by), "by", frame.by.label))
        elif step.groups:
            ends = [
                Item(self._text(FIRST), "first", self.say("first-day")),
                Item(self._text(LAST), "last", self.say("last-day")),
            ]
            step.selects += ends * (frame.axis == "week" and bool(frame.rank))
        elif dated and frame.axis in ("day", "row", *CALENDAR):
            if DAY.expression not in selected:
                at = len(step.selects) if frame.axis == "row" and frame.rank else 0
                step.selects.insert(at, Item(DAY.expression, "day", self._date_label(frame)))
            step.orders = step.orders or [Order(DAY.expression)]
            if frame.axis == "year" and frame.rank:
                step.selects.insert(0, Item(self.say("by-year"), "part", self.say("year")))
        elif frame.axis == "subject" and "role.name" not in selected:
            step.selects.insert(0, Item("role.name", label=self.say("subject")))
        elif memberships and frame.one_subject and frame.asks == frame.texts and not (frame.rank or frame.hidden):
            step.groups, step.selects = step.selects, []  # several concepts share a class: name it once
        ids = {item.id for item in (*step.selects, *step.groups)}
        axes = ((DAY, "day"), (frame.by, "by"), (FIRST, "first"), (LAST, "last"))
        return {metric: name for metric, name in axes if metric and name in ids}

    def _is_nested(self, frame: Frame, tests: list[Metric]) -> bool:
        """An aggregate of aggregates: how many stocks rose 50% in the quarter, or their average return."""
        if frame.counts(*CALENDAR):
            return True
        table = self.fields.catalog.table(frame.table)
        if frame.axis in ("subject", "day", "row", *CALENDAR) or frame.one_subject or (table and not table.kinds):
            return False
        averaged = [
            one for one in frame.metrics() if one.total not in ("", "SUM", "COUNT", "DISTINCT") and not one.single
        ]
        daily = [one.but(total="") for one in averaged if self.fields.grain(one.table) == "day"]
        return any(
            one.totalled for one in (*tests, *(spanned(self.fields, one, frame.but(axis="subject")) for one in daily))
        )

    def _nested(self, asked: Frame, frame: Frame) -> None:
        totals = [one for one in frame.metrics() if one.total and one not in frame.tests]
        bare = {one: one.but(total="") for one in totals if one.total != "COUNT"}
        axis = next((ask.ref for ask in frame.asks if ask.ref in CALENDAR), "subject")
        daily = frame.one_subject and frame.tests and self.fields.grain(frame.table) == "day"
        if axis != "subject" and not (daily and all(test.parts for test in frame.tests)):
            raise Unread(*(ask.label for ask in frame.asks))
        inner = frame.but(axis=axis, asks=[*bare.values(), *filter(None, [frame.by])], rank=None, by=None, hidden=True)
        self._step(inner)
        step, names = (
            Step("", source=inner.step, hidden=frame.hidden),
            {one: f"v{at}" for at, one in enumerate(totals, 1)},
        )
        texts = {one: f"{one.total}({inner.outputs[bare[one]] if one in bare else '*'})" for one in totals}
        step.selects = [Item(text, names[one], self._label(one, frame), one.unit) for one, text in texts.items()]
        if frame.by:
            step.groups = [Item(inner.outputs[frame.by], "by", frame.by.label)]
        if (rank := frame.rank) and rank.metric:
            if rank.metric not in texts:
                raise Unread(rank.metric.label)
            step.orders, step.limit, step.offset = [Order(texts[rank.metric], rank.desc)], rank.count, rank.offset
        self._add(asked, step, names)

    def _place(self, frame: Frame) -> None:
        """One more than the number of subjects that are ahead."""
        rank, metric = frame.rank, frame.ranked
        if not (rank and metric and (len(frame.named) == 1 or frame.one_subject)):
            raise Unread()
        field, who = (Who(of=frame.who.of), Who(frame.who.entities)) if frame.named else (Who(), frame.who)
        everyone = frame.but(place=False, rank=None, asks=[metric], axis="subject", who=field, hidden=True)
        values, own = self.output(everyone, metric), self.output(everyone.but(who=who, axis="", hidden=True), metric)
        ahead = f"COUNT_IF({values} {'>' if rank.desc else '<'} {own})"
        place = Item(f"CASE WHEN {own} IS NOT NULL THEN {ahead} + 1 END", "v1", self.say("place", metric.label))
        step = Step("", source=everyone.step, selects=[place, Item(f"COUNT({values})", "v2", self.say("field"))])
        self._add(frame, step, {})

    def _label(self, metric: Metric, frame: Frame) -> str:
        label = metric.label
        if metric.total == "COUNT" and not (frame.prefix or metric.parts) and self.fields.language == "zh":
            label = self._what_is_counted(metric, frame) + label
        return self.say("of", frame.prefix, label).strip()

    def _what_is_counted(self, count: Metric, frame: Frame) -> str:
        """涨停股票, 担保: a bare 数量 would not show a misreading."""
        table, kind = self.fields.catalog.table(frame.table), self.fields.catalog.kind(frame.kind)
        tests = self.say("comma").join(test.label for test in frame.tests if not self.fields.is_basis(test))
        topic = table.label if table and table.grain == "event" and table.label not in tests else ""
        noun = kind.label if kind and count.ref == "subject" else ""
        words = (tests if len(tests) <= LONGEST_LABEL else "") + topic
        return self.say("such", words, noun) if words and noun else words + noun

    def _date_label(self, frame: Frame) -> str:
        table = self.fields.catalog.table(frame.table)
        column = table.column(table.date) if table and table.grain == "event" and self.fields.language == "zh" else None
        return column.label if column and column.label else self.say("day")

    def _text(self, metric: Metric) -> str:
        if metric.source:
            return self.output(metric.source, metric.source.asks[0])
        text = metric.expression + (f"({', '.join(metric.arguments)})" if metric.arguments else "")
        if metric.parts:
            text = text.format(*(self._operand(part, metric) for part in metric.parts))
        if metric.total == "DISTINCT":
            return f"COUNT(DISTINCT {text})"
        return f"{metric.total}({text})" if metric.total else text

    def _operand(self, part: Metric, whole: Metric) -> str:
        is_formula = part.parts and " " in part.expression and not (part.arguments or part.total or whole.arguments)
        return f"({self._text(part)})" if is_formula else self._text(part)
