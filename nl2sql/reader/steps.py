"""Write frames as steps."""

from dataclasses import replace
from string import ascii_lowercase

from nl2sql.query.links import EntityLink, Item, Order, PeriodLink, Step
from nl2sql.reader.clauses import peak
from nl2sql.reader.fields import Fields
from nl2sql.reader.frame import CALENDAR, Frame, Metric, Unread, When, Who
from nl2sql.schema.grounding.calendar import bounds, shift

PERIODIC = ("report", "balance")


class Writer:
    def __init__(self, fields: Fields, turn: int) -> None:
        self.fields, self.say, self.turn = fields, fields.words.say, turn
        self.steps: list[Step] = []
        self.spanning = dict(pair.split("/") for pair in fields.words.listed("spanning"))

    def write(self, frame: Frame) -> None:
        if frame.step:
            return
        if frame.place:
            return self._place(frame)
        parts = self._parts(frame)
        for part in parts:
            self._step(part)
            frame.outputs |= part.outputs
        frame.step = parts[0].step

    def output(self, frame: Frame, metric: Metric) -> str:
        self.write(frame)
        if metric not in frame.outputs:
            return self.output(frame.but(asks=[metric], hidden=True), metric)
        return frame.outputs[metric]

    def _parts(self, frame: Frame) -> list[Frame]:
        """Asks that cannot share a query go in steps of their own."""
        if frame.axis == "row" and frame.asks and all(map(_is_derived, frame.asks)):
            return [frame.but(rank=None, hidden=frame.hidden)]
        if frame.rank and frame.rank.metric:
            ranked = self._spanned(frame.rank.metric, frame)
            apart = [ask for ask in frame.asks if self._family(ask, frame) not in (self._family(frame.rank.metric, frame), ("", False))]
            if ranked.ref == "role.date" and self._only_latest(frame):
                return self._parts(frame.but(rank=None, axis="", hidden=frame.hidden, when=self._latest(frame)))
            if not apart or frame.axis != "subject" or frame.hidden:
                return [frame]
            first = frame.but(asks=[ask for ask in frame.asks if ask not in apart])
            tests = [test for test in frame.tests if self.fields.is_basis(test)]
            return [first, *self._parts(frame.but(asks=apart, rank=None, who=Who(of=first), tests=tests, table=""))]
        families: dict[tuple[str, bool], list[Metric]] = {}
        for ask in frame.asks:
            families.setdefault(self._family(ask, frame), []).append(ask)
        if ("", False) in families and len(families) > 1:  # a subject's own fields go with any rows
            static = families.pop(("", False))
            first = next(iter(families))
            families[first] = static + families[first] if not first[1] or frame.axis == "subject" else families[first]
            families |= {} if static[0] in families[first] else {("", False): static}
        if len(families) <= 1:
            return [frame]
        return [frame.but(asks=asks, hidden=frame.hidden, table=self._table_for(asks, frame)) for asks in families.values()]

    def _table_for(self, asks: list[Metric], frame: Frame) -> str:
        table = self.fields.finest(one.table for ask in asks for one in ask.walk())
        return table if table and (self.fields.grain(table) != "entity" or not frame.tests) else frame.table

    def _family(self, ask: Metric, frame: Frame) -> tuple[str, bool]:
        if _is_derived(ask):
            return "derived", False
        table = self.fields.catalog.table(self.fields.finest(one.table for one in ask.walk()) or frame.table)
        total = self._spanned(ask, frame).totalled
        if not table or (table.grain in ("entity", "member") and not table.many and not total and (frame.axis or self.fields.grain(frame.table) in ("entity", "member", "report") and not self.fields.catalog[frame.table].many)):
            return ("", False) if not table or frame.axis else ("report", False)
        return table.name if table.many or table.grain == "balance" else table.grain, total

    def _only_latest(self, frame: Frame) -> bool:
        grain = self.fields.grain(frame.table)
        if frame.rank and frame.rank.offset:
            return False
        return grain in (*PERIODIC, "entity", "member", "") or (grain == "day" and not frame.tests)

    def _latest(self, frame: Frame) -> When | None:
        from nl2sql.schema.meanings import Period

        assert frame.rank
        period = frame.when.period if frame.when and frame.when.period else Period(None, None)
        if self.fields.grain(frame.table) in ("entity", "member", "") or period.report or period.edge:
            return frame.when
        return When("", replace(period, edge="last" if frame.rank.desc else "first", count=frame.rank.count, unit="latest"))

    def _new(self, frame: Frame) -> Step:
        if len(self.steps) >= len(ascii_lowercase):
            raise Unread()
        table = self.fields.catalog.table(frame.table)
        return Step("", kind=frame.kind if not table or table.kinds else "", hidden=frame.hidden)

    def _add(self, frame: Frame, step: Step) -> None:
        step.id = frame.step = f"q{self.turn}{ascii_lowercase[len(self.steps)] if self.steps else ''}"
        frame.outputs = {metric: f"{step.id}.{name}" for metric, name in frame.outputs.items()}
        self.steps.append(step)

    def _step(self, frame: Frame) -> None:
        shape = self._shaped(frame)
        step, rank = self._new(shape), shape.rank
        tests = [self._spanned(test, shape, test=True) for test in self._tests(shape)]
        asks = {ask: self._spanned(ask, shape) for ask in shape.asks}
        ranked = self._spanned(rank.metric, shape) if rank and rank.metric else None
        if self._is_nested(shape, asks, tests):
            return self._nested(frame, shape)
        outputs = [*asks.values(), *filter(None, [ranked])]
        if ranked and shape.by and shape.by.table != shape.table and (not ranked.totalled or ranked.aggregate):
            raise Unread(shape.by.label + ranked.label)  # an industry has no return of its own
        derived = bool(outputs) and all(map(_is_derived, outputs))
        if not derived:
            self._scope(step, shape, [*outputs, *tests])
            for test in tests:
                (step.havings if test.totalled else step.filters).append(self._text(test))
            self._groups(step, shape, any(one.totalled for one in (*outputs, *tests)), ranked)
        names: dict[Metric, str] = {}
        shown = dict(asks)
        if rank and rank.metric and ranked:
            step.orders, step.limit, step.offset = [Order(self._text(ranked), rank.desc)], rank.count, rank.offset
            shown = {rank.metric: ranked} | shown if ranked.ref != "role.date" else shown
            if ranked.ref == "measure.run" and not ranked.total:
                start = ranked.but(expression="measure.run_start", type="date", unit="", label=self.say("first-day"))
                shown[start] = start
        if not rank and shape.axis in ("day", "subject", *CALENDAR):  # the figures that rows were chosen by
            shown |= {part: part for test in tests for part in test.parts[:1] if part.type in ("number", "date") and not shape.asks and (part.totalled or not step.groups)}
        for original, metric in shown.items():
            if metric == shape.by:
                continue
            names[original] = f"v{len(names) + 1}"
            step.selects.append(Item(self._text(metric), names[original], self._label(metric, shape), metric.unit if metric.parts or metric.total == "COUNT" else "", shape.show if metric.type == "number" else ""))
        if not derived:
            self._axis(step, shape, names)
        frame.outputs = names | ({frame.asks[0]: names[rank.metric]} if rank and rank.metric and not frame.rank else {})
        self._add(frame, step)

    def _shaped(self, frame: Frame) -> Frame:
        """A lone maximum is shown with its date or owner, and rows that pass a test are listed."""
        grain = self.fields.grain(frame.table)
        if frame.when and frame.when.later_quarter and not (frame.hidden or frame.rank):  # 三季度营收 has two readings
            to_date = [ask.but(single=True, label=self.say("cumulative", ask.label)) for ask in frame.asks if self._is_flow(ask)]
            frame = frame.but(asks=[*frame.asks, *to_date]) if to_date else frame
        spanned = [self._spanned(ask, frame) for ask in frame.asks]
        lone = len(spanned) == 1 and spanned[0].total in ("MAX", "MIN") and spanned[0].expression != "{0}"
        if lone and not (frame.rank or frame.hidden or frame.axis) and len(frame.named) <= 1 and not frame.each:
            rank = peak(spanned[0])
            assert rank.metric
            return frame.but(asks=[], rank=replace(rank, metric=rank.metric.but(label=spanned[0].label)), axis="row")
        picks = any(not self.fields.is_static(test) and not test.totalled for test in frame.tests)
        if grain == "day" and picks and frame.one_subject and not frame.axis and not any(ask.totalled or ask.type == "test" for ask in frame.asks):
            return frame.but(axis="day", hidden=frame.hidden)
        return frame

    def _tests(self, frame: Frame) -> list[Metric]:
        """A choice of version holds for every report that the step reads."""
        tables = dict.fromkeys(one.table for metric in frame.metrics() if not self.fields.is_basis(metric) for one in metric.walk() if one.table)
        tests = []
        for test in frame.tests:
            tests += [self.fields.rebased(test, table) for table in tables or [frame.table] if table] if self.fields.is_basis(test) else [test]
        return [test for test in tests if test]

    def _spanned(self, metric: Metric, frame: Frame, test: bool = False) -> Metric:
        """What a metric means over many rows: the 最高价 of a quarter is a maximum, its 成交量 a sum, its 涨幅 a return."""
        grain, when = self.fields.grain(metric.table), frame.when
        if metric.expression == "measure.run" and when and when.one_day:
            return metric.but(expression="measure.streak", ref="measure.streak")
        if metric.source or metric.aggregate or metric.single and not metric.total:
            return metric
        if metric.type == "test" and not test and not metric.totalled and self._is_existence(metric, frame):
            return replace(metric, expression="COUNT_IF({0}) > 0", parts=(metric,), arguments=(), aggregate=True)
        if metric.parts and metric.ref in ("measure.yoy", "measure.qoq") and when and when.later_quarter or metric.parts and not metric.arguments and not metric.total:
            return metric.but(parts=tuple(self._spanned(part, frame, test) for part in metric.parts))
        counts_days = any(ask.total == "COUNT" and ask.ref in ("day", "row") for ask in frame.metrics())
        grouped = frame.axis in ("subject", *CALENDAR) or any(ask.ref == "subject" for ask in frame.asks)
        if self._is_flow(metric) and not metric.total and (frame.axis == "quarter" or (when and when.later_quarter)):
            return metric.but(expression="measure.single_quarter({0})", parts=(metric.but(single=True),), label=self.say("quarterly", metric.label))
        if metric.total or metric.type != "number" or (frame.axis in ("day", "row") and frame.one_subject) or frame.axis == "row":
            return metric
        if test and (not grouped or counts_days):
            return metric
        summed = metric.but(total="SUM", label=self.say("SUM", metric.label))
        if grain == "event":
            return summed if self.fields.adds_up(metric) and not test and not (frame.each and not frame.axis) and not any(ask.type in ("text", "date") and ask.table == metric.table for ask in frame.asks) else metric
        if grain == "balance" and not test and not frame.each and any(one.table == metric.table and len(one.values) != 1 and not self.fields.is_basis(one) and not one.parts for one in frame.tests):
            return summed
        if frame.by and self.fields.grain(frame.by.table) in ("entity", "member") and not test and not (when and not when.one_day and grain == "day"):
            if metric.unit not in self.fields.words.listed("amounts") or metric.ref in self.fields.words.listed("prices-of"):
                raise Unread(frame.by.label + metric.label)
            return summed
        if grain != "day":
            return metric
        if frame.axis == "day":
            return summed if self.fields.adds_up(metric) and frame.rank and not test else metric
        if frame.axis not in CALENDAR and (not when or when.one_day):
            return metric
        if how := self.spanning.get(metric.ref):
            return metric.but(total=how) if how.isupper() else self.fields.metric(how, frame.kind).but(falling=metric.falling)
        if self.fields.adds_up(metric):
            return summed
        if frame.axis in CALENDAR or any(one.totalled or one.ref in self.spanning or self.fields.adds_up(one) for one in frame.metrics() if one.table):
            return metric.but(expression="measure.last({0})", parts=(metric,), arguments=(), aggregate=True, label=self.say("closing", metric.label))
        return metric

    def _is_flow(self, metric: Metric) -> bool:
        """Whether it accumulates from January."""
        role = self.fields.concepts.roles.get(metric.expression.removeprefix("role."))
        table = self.fields.catalog.table(metric.table)
        plain = metric.expression == metric.ref and metric.unit == "元" and self.fields.catalog.column(metric.ref)
        return bool(role.flow if role else table and table.accumulates and plain)

    def _is_existence(self, test: Metric, frame: Frame) -> bool:
        """是否涨停过, 是否属于某概念: whether any of many rows passes."""
        table = self.fields.catalog.table(test.table)
        if not table or frame.rank or frame.axis in ("day", "row"):
            return False
        spans = any(one.ref in self.spanning for one in test.walk())
        return table.many or (table.grain == "day" and bool(frame.when and not frame.when.one_day) and not spans)

    def _is_nested(self, frame: Frame, asks: dict[Metric, Metric], tests: list[Metric]) -> bool:
        """An aggregate of aggregates: how many stocks rose 50% in the quarter, or their average return."""
        if any(ask.ref in CALENDAR for ask in frame.asks):
            return True
        if frame.axis in ("subject", "day", "row", *CALENDAR) or frame.one_subject:
            return False
        averaged = [one for one in frame.metrics() if one.total and one.total not in ("SUM", "COUNT", "DISTINCT") and not one.single]
        inner = frame.but(axis="subject")
        spans = any(self._spanned(one.but(total=""), inner).totalled and self.fields.grain(one.table) == "day" for one in averaged)
        return spans or any(test.totalled for test in tests)

    def _nested(self, frame: Frame, shape: Frame) -> None:
        totals = [one for one in shape.metrics() if one.total and one not in shape.tests]
        bare = {one: one.but(total="") for one in totals if one.total != "COUNT"}
        axis = next((ask.ref for ask in shape.asks if ask.ref in CALENDAR), "subject")
        if axis != "subject" and not (shape.one_subject and shape.tests and self.fields.grain(shape.table) == "day" and all(test.parts for test in shape.tests)):
            raise Unread(*(ask.label for ask in shape.asks))
        inner = shape.but(axis=axis, asks=[*bare.values(), *filter(None, [shape.by])], rank=None, by=None, hidden=True)
        self._step(inner)
        step = Step("", source=inner.step, hidden=frame.hidden)
        texts = {one: f"{one.total}({inner.outputs[bare[one]] if one in bare else '*'})" for one in totals}
        step.selects = [Item(text, f"v{at}", self._label(one, shape), one.unit) for at, (one, text) in enumerate(texts.items(), 1)]
        if shape.by:
            step.groups = [Item(inner.outputs[shape.by], "by", shape.by.label)]
        if shape.rank and shape.rank.metric:
            step.orders, step.limit, step.offset = [Order(texts[shape.rank.metric], shape.rank.desc)], shape.rank.count, shape.rank.offset
        frame.outputs = {one: f"v{at}" for at, one in enumerate(texts, 1)}
        self._add(frame, step)

    def _place(self, frame: Frame) -> None:
        """One more than the number of subjects that are ahead."""
        assert frame.rank and frame.rank.metric
        metric = frame.rank.metric
        if len(frame.named) != 1 and not frame.one_subject:
            raise Unread(metric.label)
        field = Who(of=frame.who.of) if frame.named else Who()
        everyone = frame.but(place=False, rank=None, asks=[metric], axis="subject", who=field, hidden=True)
        values = self.output(everyone, metric)
        own = self.output(everyone.but(who=Who(frame.who.entities) if frame.named else frame.who, axis="", hidden=True), metric)
        step = Step("", source=everyone.step)
        ahead = f"COUNT_IF({values} {'>' if frame.rank.desc else '<'} {own}) + 1"
        step.selects = [Item(f"CASE WHEN {own} IS NOT NULL THEN {ahead} END", "v1", self.say("place", metric.label)), Item(f"COUNT({values})", "v2", self.say("field"))]
        self._add(frame, step)

    def _scope(self, step: Step, frame: Frame, metrics: list[Metric]) -> None:
        who, table = frame.who, self.fields.catalog.table(frame.table)
        step.entities = [EntityLink(one.name, one.code, one.kind) for one in who.entities]
        step.entities += [EntityLink(one.name, one.code, one.kind, exclude=True) for one in who.excluded]
        if who.of:
            self.write(who.of)
            step.entities.append(EntityLink(of=who.of.step))
        read = {one.table for metric in metrics for one in metric.walk()}
        counts = any(one.total == "COUNT" for metric in metrics for one in metric.walk())
        if table and (table.grain not in ("day", "entity") or not table.kinds or not any(self.fields.grain(name) == "day" for name in read)):
            step.source = table.name if (table.name not in read or counts or table.many) and (table.grain != "entity" or not table.kinds) else ""
        table = table and (self.fields.catalog.parent(table) or table) if table and not table.date else table
        if table and table.date:
            step.period = self._period(frame, table.grain, any(one.totalled and one.ref != "subject" for one in metrics))
        step.source = self.fields.owners(frame.kind).get(frame.table, step.source)
        details = [name for name in read if name and frame.table in self.fields.parents(name) and self.fields.grain(name) == "plain"]
        if table and details and table.grain == "event":
            if frame.rank or frame.axis:
                raise Unread(*(one.label for one in metrics if one.table in details))
            step.source = details[0]

    def _period(self, frame: Frame, grain: str, totalled: bool) -> PeriodLink | None:
        when = frame.when
        dynamic = any(self.fields.grain(test.table) == "day" and not test.parts and not test.values for test in frame.tests)
        a_level = grain == "day" and not totalled and frame.axis in ("", "subject", "value") and not any(one.single for metric in frame.metrics() for one in metric.walk())
        if not when and grain in PERIODIC and frame.rank and frame.axis == "row" and (frame.rank.metric == _DAY or not self.fields.catalog[frame.table].many):
            return PeriodLink(pick="annual" if any(map(self._is_flow, frame.metrics())) else "all")
        if not when:
            return PeriodLink(pick="last") if a_level else PeriodLink(pick="annual") if grain == "report" and frame.axis == "year" else None
        if when.of:
            return self._found_period(when, grain)
        period = when.period
        assert period
        link = PeriodLink(str(period.start or ""), str(period.end or ""), count=max(period.count, 1))
        if when.since:
            link.start, link.after = "", link.start
        if grain == "day":
            link.pick = period.edge or ("last" if (period.unit == "asof" and not totalled) or (a_level and not when.one_day and not dynamic) else "")
        elif grain in PERIODIC:
            several = frame.axis in CALENDAR or (frame.axis in ("row", "day") and (frame.rank or frame.each) and not self.fields.catalog[frame.table].many)
            years = bool(period.start and period.end and period.start.year != period.end.year)
            if period.unit == "latest":
                link.pick = period.edge
            elif period.edge == "first" and period.start:
                link = PeriodLink(to=str(shift(period.start, "day", -1)), pick="last")
            elif several:
                link.pick = "annual" if frame.axis == "year" or (years and frame.axis not in CALENDAR) else "all"
            elif period.end and period.end != bounds(period.end, "quarter")[1]:
                link.start, link.pick = "", "last"
            elif grain == "report" and period.unit == "half" and period.start and period.start.month > 1 and not period.edge and any(map(self._is_flow, frame.metrics())):
                raise Unread(when.text)
        elif grain == "event" and period.report:
            link.start = link.to
        return link

    def _found_period(self, when: When, grain: str) -> PeriodLink:
        found, pointer = when.of, when.relative
        assert found
        self.write(found)
        dates = [ask for ask in found.asks if ask.type == "date"]
        if pointer and pointer.unit in CALENDAR:
            return PeriodLink(self.output(found, _FIRST), self.output(found, _LAST))
        if not dates and not (pointer and (pointer.offset or pointer.length)) and grain == "day":
            return PeriodLink(of=found.step)
        day = self.output(found, dates[0] if dates else _DAY)
        count = max(pointer.length, 1) if pointer else 1
        if pointer and pointer.unit == "onward":
            return PeriodLink(day, pick="first", count=count)
        if pointer and pointer.offset > 0:
            return PeriodLink(after=day, pick="first", count=count)
        if pointer and (pointer.offset or pointer.length):
            if pointer.unit != "trading_day":
                raise Unread(when.text)
            return PeriodLink(before=day if pointer.offset else "", to="" if pointer.offset else day, pick="last", count=count)
        return PeriodLink(to=day, pick="last") if grain in PERIODIC else PeriodLink(day, day)

    def _groups(self, step: Step, frame: Frame, totalled: bool, ranked: Metric | None) -> None:
        grain = self.fields.grain(frame.table)
        several = len(frame.named) > 1 and not frame.hidden and grain in ("day", "event") and not any(ask.ref == "subject" for ask in frame.asks)
        repeats = grain == "event" or (grain == "day" and frame.when and not frame.when.one_day and not (step.period and step.period.pick))
        if frame.by and (totalled or not ranked):
            step.groups.append(Item(self._text(frame.by), "by", frame.by.label))
        elif frame.axis == "subject" and (totalled or (repeats and not frame.asks and not ranked)) or (totalled and several and frame.axis not in ("day", "all")):
            step.groups.append(Item("role.name", label=self.say("subject")))
        that_day = frame.when and frame.when.of and frame.when.relative and frame.when.relative.unit == "day" and not frame.hidden
        if (frame.axis == "day" or (that_day and grain == "day")) and totalled and not self._is_calendar(frame):
            step.groups.append(Item("role.date", "day", self.say("day")))
        elif frame.axis in CALENDAR and totalled:
            step.groups.append(Item(self.say(f"by-{frame.axis}"), "part", self.say(frame.axis)))
            step.orders = [Order(step.groups[-1].expression)]

    def _is_calendar(self, frame: Frame) -> bool:
        return frame.axis == "day" and not (frame.who or frame.metrics())

    def _axis(self, step: Step, frame: Frame, names: dict[Metric, str]) -> None:
        """Say which subject, day or value each row is of."""
        table, grouped = self.fields.catalog.table(frame.table), {item.id for item in step.groups}
        if self._is_calendar(frame):
            if not (step.period and step.period.pick):
                raise Unread(frame.when.text if frame.when else "")
            step.selects = [Item(f"{'MAX' if step.period.pick == 'last' else 'MIN'}(role.date)", "day", self.say("day"))]
        elif frame.by and "by" not in grouped:
            step.selects.insert(0, Item(self._text(frame.by), "by", frame.by.label))
        elif frame.axis in ("day", "row", *CALENDAR) and table and table.date and not step.groups and not (frame.axis == "row" and table.grain != "event" and table.many):
            if not any(item.expression == "role.date" for item in step.selects):
                step.selects.insert(0 if frame.axis != "row" or not frame.rank else len(step.selects), Item("role.date", "day", self.say("day")))
            step.orders = step.orders or [Order("role.date")]
        elif frame.axis == "subject" and not step.groups and not any(item.expression == "role.name" for item in step.selects):
            step.selects.insert(0, Item("role.name", label=self.say("subject")))
        elif table and table.many and table.grain != "event" and not (frame.rank or step.groups) and frame.asks and all(ask.type == "text" for ask in frame.asks) and not frame.hidden and frame.one_subject and table.grain == "member":
            step.groups, step.selects = step.selects, []
        if frame.axis in CALENDAR and step.groups and frame.rank:
            step.selects += [Item("MIN(role.date)", "first", self.say("first-day")), Item("MAX(role.date)", "last", self.say("last-day"))] * (frame.axis == "week")
        ids = {item.id for item in (*step.selects, *step.groups)}
        names |= {metric: name for metric, name in ((_DAY, "day"), (frame.by, "by"), (_FIRST, "first"), (_LAST, "last")) if metric and name in ids}

    def _label(self, metric: Metric, frame: Frame) -> str:
        return self.say("of", frame.prefix, metric.label).strip()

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
        text = self._text(part)
        return f"({text})" if part.parts and not (part.arguments or part.total or whole.arguments) and " " in part.expression else text


_DAY = Metric("role.date", type="date", ref="role.date")
_FIRST, _LAST = _DAY.but(total="MIN"), _DAY.but(total="MAX")


def _is_derived(metric: Metric) -> bool:
    """Whether it reads nothing but earlier steps."""
    return bool(metric.source) or (bool(metric.parts) and all(map(_is_derived, metric.parts)))
