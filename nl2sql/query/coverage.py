"""Telling "none", "suspended that day" and "outside the data" apart, and saying when the data covers only part."""

from collections.abc import Callable
from datetime import date, timedelta

from nl2sql.errors import Declined
from nl2sql.query.compile import Compiled
from nl2sql.query.links import EntityLink, Item, PeriodLink, Step
from nl2sql.query.result import Result
from nl2sql.schema.catalog import Catalog, Table
from nl2sql.schema.concepts import Concepts, Measure, Role
from nl2sql.schema.meanings import Entity, Language

HOLIDAY = timedelta(10)  # the longest that markets close
ENOUGH = 0.75  # of a period; with less, the question is declined
MOST_PROBED = 20  # named subjects that are checked one by one
MESSAGES = {
    "lacks": ("数据中没有{0}。", "The data has no {0}."),
    "has": ("相近的有：{0}。", " It has: {0}."),
    "undated": ("{0}不带日期，无法按所问时间回答。", "{0} has no dates, so it cannot be given for that time."),
    "coarse": ("{0}的每行是一周或一个月，没有单日的数据。", "Each row of {0} is a week or a month, not a day."),
    "outside": (
        "{0}的数据只有{1}至{2}，不含所问的{3}。",
        "The data for {0} runs from {1} to {2}, which does not cover {3}.",
    ),
    "partly": (
        "{0}的数据只有{1}至{2}，结果只含这部分。",
        "The data for {0} runs from {1} to {2}; only that part is counted.",
    ),
    "starts": ("{0}的数据始于{1}，更早的情况无从得知。", "The data for {0} starts on {1}; nothing earlier is known."),
    "short": ("数据始于{0}，回看窗口不完整。", "The data starts on {0}, so the look-back window is incomplete."),
    "no rows": ("数据中没有{0}的{1}。", "The data has no {1} for {0}."),
    "no report": ("数据中没有{0}{1}的{2}。", "The data has no {2} for {0} at {1}."),
    "suspended": ("{0}在{1}停牌，没有交易。", "{0} was suspended on {1}."),
    "closed": ("{0}不是交易日。", "{0} was not a trading day."),
    "no trades": ("{0}在{1}没有交易记录（非交易日或停牌）。", "{0} has no trades on {1}: a holiday or a suspension."),
    "left out": ("{0}停牌{1}天未计入", "{1} suspended days of {0} left out"),
    "ex-rights": ("价格未复权，其间{0}除权除息。", "Prices are unadjusted, and went ex-rights on {0}."),
    "no values": ("数据中没有所问的{0}的值。", "The data has no value of {0} for this."),
}


def say(key: str, language: Language, *parts: object) -> str:
    return MESSAGES[key][language != "zh"].format(*parts)


def missing_name(ref: str, concepts: Concepts, catalog: Catalog, language: Language) -> str:
    """What is missing, and the nearest things that there are."""
    from rapidfuzz import fuzz, process

    def label(entry: Role | Measure) -> str:
        return entry.label if language == "zh" else entry.en or entry.name

    name = ref.partition(".")[2]
    missing = label(concepts.roles.get(name) or concepts.measures[name])
    bound = [label(role) for role in concepts.roles.values() if role.name != name and catalog.bindings(role.name)]
    near = [text for text, _, _ in process.extract(missing, bound, scorer=fuzz.ratio, limit=3, score_cutoff=60)]
    return say("lacks", language, missing) + (say("has", language, "、".join(near)) if near else "")


def require_values(results: list[Result], language: Language) -> None:
    """Rows that hold no value at all for what was asked are not an answer."""
    for result in results:
        asked = [n for n, output in enumerate(result.outputs) if not output.axis]
        if asked and not result.empty and all(row[n] is None for row in result.rows for n in asked):
            raise Declined(say("no values", language, "、".join(result.outputs[n].label for n in asked)))


def span(start: date | None, end: date | None, language: Language) -> str:
    if start and end:
        return str(start) if start == end else f"{start}{'至' if language == 'zh' else ' to '}{end}"
    if language == "zh":
        return f"{start}起" if start else f"截至{end}" if end else ""
    return f"from {start}" if start else f"up to {end}" if end else ""


class Check:
    def __init__(self, compiled: Compiled, language: Language, probe: Callable[[Step], Result]) -> None:
        self.compiled, self.language, self.probe, self.when = compiled, language, probe, compiled.when
        self.asked = span(self.when.start, self.when.end, language)
        self.remarks: list[str] = []  # for the answer
        self.notes: list[str] = []  # for the reading

    @property
    def remark(self) -> str:
        return ("" if self.language == "zh" else " ").join(dict.fromkeys(self.remarks))

    def _say(self, key: str, *parts: object) -> str:
        return say(key, self.language, *parts)

    def before(self) -> None:
        compiled, anchor = self.compiled, self.compiled.anchor
        if anchor and not compiled.period_used:
            raise Declined(self._say("undated", anchor.label or anchor.name))
        if anchor and anchor.coarse and self.when.one_day:  # only a week's close is also its last day's
            close = anchor.role("close")
            if any(not output.added and output.column != (close and close.ref) for output in compiled.outputs):
                raise Declined(self._say("coarse", anchor.label or anchor.name))
        for table in compiled.tables:
            own_date = not self.when.on or table is not anchor or (compiled.date and compiled.date.name == table.date)
            if (
                table.first
                and table.last
                and own_date
                and not (self.when.on and table is not anchor)
                and table not in compiled.as_of
            ):
                self._check_table(table)

    def _check_table(self, table: Table) -> None:
        first, last, name = date.fromisoformat(table.first), date.fromisoformat(table.last), table.label or table.name
        when = self.when
        if table.grain in ("day", "event"):
            # The sparser the events, the less their first and last say about which dates were collected.
            gaps = timedelta(
                min(max((last - first).days * 30 // max(table.rows, 1), 60), 365) if table.rows > 30 else 365
            )
            self._check_range(name, first, last, HOLIDAY if table.grain == "day" else gaps)
        elif table.grain in ("report", "balance"):
            start = when.end if when.pick in ("end", "last") else when.start
            if when.pick == "annual" and start:
                start = date(start.year, 12, 31)
            stale = timedelta(366 if when.pick == "last" else 0)
            too_late = when.end and when.end > last + stale and (when.pick != "all" or (start or first) > last)
            if too_late or (start and start < first - (timedelta(366) if when.pick == "all" else timedelta(0))):
                raise Declined(self._say("outside", name, first, last, self.asked))

    def _check_range(self, name: str, first: date, last: date, slack: timedelta, enough: float = ENOUGH) -> None:
        when = self.when
        start, end = when.start or min(first, when.end or first), when.end or max(last, when.start or last)
        if when.pick in ("first", "last") and slack <= HOLIDAY:
            start, end = (start, start) if when.pick == "first" else (end, end)
            outside = (
                start < first - slack
                or end > last + slack
                or (when.pick == "last" and end < first)
                or (when.pick == "first" and start > last)
            )
            covered = 0.0 if outside else 1.0
        else:
            days = (min(end, last + slack) - max(start, first - slack)).days + 1
            covered = 0 if slack <= HOLIDAY and (end < first or start > last) else days / ((end - start).days + 1)
        if covered <= 0 or covered < enough:
            raise Declined(self._say("outside", name, first, last, self.asked))
        if covered < 1:
            self.remarks.append(self._say("partly", name, first, last))

    def after(self, result: Result) -> None:
        compiled, anchor, when = self.compiled, self.compiled.anchor, self.when
        if not (anchor and anchor.first and compiled.date and compiled.date.name == anchor.date):
            return
        first, named = date.fromisoformat(anchor.first), compiled.scope.named
        label = anchor.label or anchor.name
        if anchor.grain == "day":
            if when.pick == "first" and not when.start and result.days and min(result.days) <= first:
                raise Declined(self._say("starts", label, first))
            self._check_look_back(result, first)
        if anchor.grain not in ("day", "report", "balance") or when.days is not None:
            return
        absent = (
            named if result.empty else [one for one in named if "_key" in result.keys and one not in result.subjects]
        )
        if anchor.grain == "day" and not when.one_day and when.bounded:
            absent = named  # a range may be covered in part, whatever came back
        if absent and len(absent) <= MOST_PROBED:
            self._check_subjects(anchor, absent, result)
        elif (
            result.empty
            and not named
            and anchor.grain == "day"
            and when.start
            and when.end
            and not self._has_rows(anchor)
        ):
            self.remarks.append(self._say("closed", self.asked))
        if compiled.hazards.raw_prices and compiled.scope.single and not result.empty:
            self._check_ex_rights(anchor, named[0], result)

    def _check_look_back(self, result: Result, first: date) -> None:
        reach, when = self.compiled.hazards.look_back, self.when
        latest = when.end or max(result.days, default=None)
        earliest = latest if when.pick == "last" else when.start
        if reach < 0:
            self.remarks.append(self._say("short", first))
        elif reach > 1 and latest and latest - timedelta(reach * 2 // 3) < first - HOLIDAY:
            raise Declined(self._say("short", first))
        elif reach > 1 and earliest and earliest - timedelta(reach) < first - HOLIDAY:
            self.remarks.append(self._say("short", first))

    def _period(self) -> PeriodLink:
        return PeriodLink(str(self.when.start or ""), str(self.when.end or ""), pick="all")

    def _has_rows(self, table: Table) -> bool:
        step = Step("probe", self.compiled.scope.kind, table.name, period=self._period(), selects=[Item("COUNT(*)")])
        return not self.probe(step).empty

    def _check_subjects(self, table: Table, entities: list[Entity], result: Result) -> None:
        when, label = self.when, table.label or table.name
        start = when.end if when.pick == "end" else None if table.grain == "balance" else when.start
        inside = f"role.date BETWEEN '{start or date.min}' AND '{when.end or date.max}'"
        selects = ["MIN(role.date)", "MAX(role.date)", f"COUNT_IF({inside})", f"COUNT_IF({inside} AND role.traded)"]
        step = Step("probe", entities[0].kind, table.name, period=PeriodLink(pick="all"), groups=[Item("role.name")])
        step.entities, step.selects = [_link(entity) for entity in entities], [Item(text) for text in selects]
        found = self.probe(step)
        facts = dict(zip(found.subjects, (row[-4:] for row in found.rows), strict=False))
        # One of a set from an earlier step may simply have no rows; one that the user named must be accounted for.
        strict = not any(link.of for link in result.step.entities) or len(entities) == 1
        for entity in entities:
            try:
                if entity not in facts:
                    raise Declined(self._say("no rows", entity.name, label))
                self._check_subject(table, entity, *facts[entity])
            except Declined as error:
                if strict:
                    raise
                self.notes.append(str(error).rstrip("。."))

    def _check_subject(self, table: Table, entity: Entity, first: date, last: date, rows: int, traded: int) -> None:
        if table.grain != "day":
            if not rows:
                raise Declined(self._say("no report", entity.name, self.asked, table.label or table.name))
            return
        # A subject that was listed during the period has no earlier quotes to miss.
        self._check_range(entity.name, first, last, HOLIDAY, enough=0)
        whole = self.when.pick not in ("first", "last")  # or else most of these days were never asked about
        if traded and rows > traded and whole:
            self.notes.append(self._say("left out", entity.name, rows - traded))
        elif not traded and (rows or self._has_rows(table)):
            self.remarks.append(self._say("suspended", entity.name, self.asked))
        elif not traded:
            self.remarks.append(self._say("no trades", entity.name, self.asked))

    def _check_ex_rights(self, table: Table, entity: Entity, result: Result) -> None:
        when, reach = self.when, self.compiled.hazards.look_back
        if table.adjusted or not table.role("prev_close"):
            return
        start = (when.end if when.pick == "last" else when.start) or min(result.days, default=None)
        period = PeriodLink(str(start - timedelta(reach)) if start and reach >= 0 else "", str(when.end or ""))
        step = Step("probe", entity.kind, table.name, entities=[_link(entity)], period=period)
        step.filters, step.selects = ["measure.ex_rights"], [Item("role.date")]
        if days := self.probe(step).days:
            self.remarks.append(self._say("ex-rights", "、".join(map(str, days[-3:]))))


def _link(entity: Entity) -> EntityLink:
    return EntityLink(entity.name, entity.code, entity.kind)
