"""Reading an open request into links. It accounts for every word, or leaves the request to the ordinary readers."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, timedelta

from sqlglot import exp

from nl2sql.errors import NotUnderstood
from nl2sql.query.coverage import missing_name
from nl2sql.query.links import EntityLink, Item, Links, Order, PeriodLink, Step
from nl2sql.query.result import Exchange, Solution
from nl2sql.schema.catalog import Catalog, Column, Table
from nl2sql.schema.concepts import Concepts
from nl2sql.schema.grounding.calendar import bounds, shift
from nl2sql.schema.meanings import Entity, Grounded, Language, Period, Relative, Term
from nl2sql.summary.chain import MOST_MEASURES
from nl2sql.summary.intent import Intent, IntentReader, Unaccounted
from nl2sql.summary.lake import Lake
from nl2sql.summary.request import LIKEWISE, asks_for_analysis
from nl2sql.summary.table import Voice
from nl2sql.summary.tools.shaping import MOST_SERIES

RANKING = re.compile(r"排名|排行|排序|\brank")
AMONG = re.compile(r"在.+[中里内]|\bamong\b")
OF_SOME_FIGURE = re.compile(
    r"增长|增速|结构|构成|占比|份额|集中度|贡献|总量|合计|分布|同比|环比|growth|share\b|breakdown|total|yoy"
)
RETURNS = {"role.change", "measure.change", "measure.period_return"}
QUOTE = ("role.close", "role.change", "role.open", "role.high", "role.low", "role.volume")
GROUPING_ROLES = {"role.industry", "role.area", "role.concept"}
MOST_CATEGORIES = 3
OVER_TIME = re.compile(r"走势|趋势|表现|行情|trend|perform")


@dataclass
class Gathered(Solution):
    """Its rows are material for a summary, and are not an answer in themselves."""

    request: Grounded | None = None  # whose words name the tools
    entities: list[Entity] = field(default_factory=list)


@dataclass
class Gatherer:
    catalog: Catalog
    concepts: Concepts
    available: Callable[[str, str], bool]
    lake: Lake
    reader: IntentReader

    def gather(self, grounded: Grounded, history: Sequence[Exchange]) -> Solution | None:
        say = Voice(grounded.language)
        try:
            request = self._intent(grounded, history, say)
            if request.names_nothing and history:
                last, carried = history[-1], [say("沿用上一问的结果", "the previous result")]
                return Gathered(f"{last.standalone} {grounded.question}", last.links, last.results, carried)
            if request.says("previous"):
                return None
            steps = self._steps(request, f"q{len(history) + 1}", say, bool(history))
        except Unaccounted:
            return None
        standalone, links = request.prefix + grounded.question, Links(steps)
        return Gathered(standalone, links, carried=request.carried, request=request.source, entities=request.entities)

    def _intent(self, grounded: Grounded, history: Sequence[Exchange], say: Voice) -> Intent:
        text = grounded.text.lower()
        if history and LIKEWISE.search(text) and not asks_for_analysis(grounded):
            earlier = self._intent(history[-1].grounded, history[:-1], say)
            if earlier.names_nothing:
                raise Unaccounted
            return self.reader.likewise(grounded, earlier, history[-1].standalone)
        request = self.reader.read(grounded)
        grouped = any(self._groups(term.ref) for terms in request.terms for term in terms)
        others = request.entities or request.values or request.topics or grouped or RANKING.search(text)
        # 总结一下 is about the previous rows; but after a single value, 分析一下走势 is about its subject.
        one_value = history and all(len(result.rows) == 1 for result in history[-1].results)
        of_rows = request.names_nothing and not (one_value and (OVER_TIME.search(text) or self.lake.words.search(text)))
        if request.says("pointing") or (grounded.focus.entities and not (others or of_rows)):
            request.take_focus(say)
        return request

    def _steps(self, request: Intent, name: str, say: Voice, follows: bool) -> list[Step]:
        text = request.source.text.lower()
        kinds = {entity.kind for entity in request.entities} | {topic.kind for topic in request.topics if topic.kind}
        if len(kinds) > 1:
            raise Unaccounted
        kind = next(iter(kinds), self.catalog.kinds[0].name if self.catalog.kinds else "")
        terms = [self._term(choices, kind, bool(kinds), request.source.language) for choices in request.terms]
        groups = [ref for ref in terms if self._groups(ref)]
        figures = [ref for ref in terms if ref not in groups]
        step = Step(
            name, entities=[EntityLink(one.name, one.code, one.kind) for one in dict.fromkeys(request.entities)]
        )
        for column, labels in request.values.items():
            values = exp.to_column(_quoted(column))
            step.filters.append((values.isin(*labels) if labels[1:] else values.eq(labels[0])).sql())
        groups += [_quoted(column) for column, labels in request.values.items() if len(labels) > 1]
        ranks = bool(RANKING.search(text))
        quoted = bool(kind) and all(self.available(ref, kind) for ref in QUOTE[:2])
        of_quotes = quoted and set(figures) <= RETURNS | ({"role.close"} if not ranks or len(figures) > 1 else set())
        table = self._table(
            QUOTE[:1] if of_quotes and (figures or not request.topics or kinds) else figures, request, kind
        )
        of_quotes = of_quotes and bool(table.role("close"))
        step.kind = kind if kind in table.kinds else ""
        step.period = self._period(request, table, say)
        if not of_quotes:
            return [self._figures(step, request, table, figures, groups, ranks, say)]
        if not figures:
            if request.names_nothing:
                raise NotUnderstood(say("请说明要总结的对象和期间。", "Name a subject and a period to summarize."))
            if OF_SOME_FIGURE.search(text) or not (step.entities or step.filters or groups or step.period):
                raise Unaccounted
            request.carried.append(say("未指明指标，按股价分析", "no figure was named, so this is of the price"))
        if step.entities and step.filters:  # 招商银行在银行股中的表现
            if not AMONG.search(text) or groups:
                raise Unaccounted
            step.entities = []
        elif step.entities and (groups or (ranks and len(step.entities) == 1)):
            raise Unaccounted
        only_returns = figures and set(figures) <= RETURNS and not request.says("opening")  # 对比两家的涨幅
        if step.entities and not (ranks or only_returns) and len(step.entities) <= MOST_SERIES:
            step.selects = [Item(ref) for ref in ["role.date", *self._quote(kind)]]
            step.orders = [Order("role.date")]
            return [step]
        if not step.period and (follows or ranks):  # a ranking since the data began is seldom what is meant
            raise Unaccounted
        tools = self.lake.called_for(" ".join(request.words))
        if any(one.takes != "groups" and one.name != "period_change" for one in tools):  # 波动率排名 is not of returns
            raise Unaccounted
        return self._returns(step, list(dict.fromkeys(groups)), say)

    def _quote(self, kind: str) -> list[str]:
        return [ref for ref in QUOTE if self.available(ref, kind)]

    def _returns(self, step: Step, groups: list[str], say: Voice) -> list[Step]:
        step.groups, step.selects = [Item("role.name")], [Item("measure.period_return", "gain")]
        if not groups:
            step.orders = [Order(f"{step.id}.gain", desc=True)]
            return [step]
        if len(groups) > 1:
            raise Unaccounted
        step.groups.append(Item(groups[0], "sector"))
        step.hidden, name = True, f"{step.id}b"
        mean = Item(f"AVG({step.id}.gain)", "gain", say("成分股平均涨跌幅", "members' mean return"), "%")
        count = Item("COUNT(*)", "members", say("成分股数量", "members"), "只")
        by_group = Step(name, source=step.id, groups=[Item(f"{step.id}.sector")], selects=[mean, count])
        by_group.orders = [Order(f"{name}.gain", desc=True)]
        return [step, by_group]

    def _figures(
        self,
        step: Step,
        request: Intent,
        table: Table,
        figures: list[str],
        groups: list[str],
        ranks: bool,
        say: Voice,
    ) -> Step:
        """Named figures, or a whole table of the user's, row by row."""
        own = all(not ref.startswith(("role.", "measure.")) for ref in figures) and not table.schema
        concrete = not request.says("opening") or ranks  # 对比两家的最高价 asks for two numbers
        if (concrete and (step.entities or not own)) or (
            table.grain == "balance" and not step.entities and table.kinds
        ):
            raise Unaccounted
        if (not own and table.grain not in ("day", "report")) or (
            not figures and (table.schema or table.role("close"))
        ):
            raise Unaccounted
        columns = [column for column in table.columns if not (column.hidden or column.empty or column.references)]
        if "role.close" in figures or set(figures) & RETURNS:
            named = set(figures) & {
                "role.open",
                "role.high",
                "role.low",
            }  # then they are subjects, not a candle's parts
            figures = [*self._quote(step.kind)[: 2 if named else None], *(ref for ref in figures if ref not in RETURNS)]
        figures = (
            figures or [_quoted(one.ref) for one in columns if _numeric(one) and one.name != table.key][:MOST_MEASURES]
        )
        if own and not step.entities:
            others = [
                one for one in columns if one.category and one.name != table.key and f"role.{one.role}" not in groups
            ]
            groups = [*groups, *(_quoted(one.ref) for one in others)]
        if not figures or (not table.date and step.period):
            raise Unaccounted
        dated = ["role.date"] if table.date else []
        groups = list(dict.fromkeys(groups))[:MOST_CATEGORIES]
        step.source, step.orders = table.name, [Order(ref) for ref in dated]
        step.selects = [Item(ref) for ref in dict.fromkeys([*dated, *groups, *figures])]
        return step

    def _term(self, choices: list[Term], kind: str, named: bool, language: Language) -> str:
        for term in choices:
            if column := self.catalog.column(term.ref):
                kinds = self.catalog[column.table].kinds
                if (_numeric(column) or column.category) and (kind in kinds or not named):
                    return _quoted(term.ref)
            elif self.available(term.ref, kind):
                measure = self.concepts.measures.get(term.ref.removeprefix("measure."))
                if measure and term.ref not in RETURNS and (measure.aggregate or measure.type != "number"):
                    break
                return f"{term.ref}({term.arguments})" if term.arguments else term.ref
        if not any(self.catalog.column(term.ref) or self.available(term.ref, kind) for term in choices):
            raise NotUnderstood(missing_name(choices[0].ref, self.concepts, self.catalog, language))
        raise Unaccounted

    def _column(self, ref: str, kind: str = "") -> Column | None:
        """The first column that a role, measure or field reads."""
        return next(self._columns(ref, kind, set()), None)

    def _columns(self, ref: str, kind: str, seen: set[str]) -> Iterator[Column]:
        space, _, name = ref.partition("(")[0].partition(".")
        if space not in ("role", "measure"):
            parsed = exp.to_column(_quoted(ref) if not ref.startswith('"') else ref)
            yield from filter(None, [self.catalog.column(".".join(part.name for part in parsed.parts))])
            return
        if space == "role":
            yield from self.catalog.bindings(name, kind)
        if (measure := self.concepts.measures.get(name)) and name not in seen:
            for inner in re.findall(
                r"(?:role|measure)\.\w+", " ".join([*measure.formulas, *measure.parameters.values()])
            ):
                yield from self._columns(inner, kind, seen | {name})

    def _groups(self, ref: str) -> bool:
        column = None if ref.startswith(("role.", "measure.")) else self._column(ref)
        return ref in GROUPING_ROLES or bool(column and column.category)

    def _table(self, figures: Sequence[str], request: Intent, kind: str) -> Table:
        """The one table that holds everything asked for."""
        columns = [self._column(ref, kind) for ref in figures]
        if not all(column and _numeric(column) for column in columns):
            raise Unaccounted
        tables = [self.catalog[column.table] for column in columns if column]
        topics = [self.catalog[topic.table] for topic in request.topics if topic.table]
        tables = (
            tables
            or topics
            or [one for one in self.catalog.tables if not one.hidden and any(map(_numeric, one.columns))]
        )
        grains = {table.grain for table in tables}
        together = len({table.name for table in tables}) == 1 or (figures and grains in ({"report"}, {"day"}))
        if not together or any(topic not in tables and topic.grain not in ("entity", "member") for topic in topics):
            raise Unaccounted
        return tables[0]

    def _period(self, request: Intent, table: Table, say: Voice) -> PeriodLink | None:
        period = request.periods[0] if request.periods else None
        if isinstance(period, Relative):
            if period.offset or not period.length or not table.last or period.unit == "trading_day":
                raise Unaccounted
            last = date.fromisoformat(table.last)
            start, first = shift(last, period.unit, -period.length) + timedelta(1), date.fromisoformat(table.first)
            month_end = first == bounds(start, "month")[1]  # it stands for its whole month, so nothing is lacking
            period = Period(first if month_end else start, last)
            request.carried.append(say(f"以数据的最后日期{last}为终点", f"ending on the data's last date, {last}"))
        link = PeriodLink(
            str(period.start) if period and period.start else "", str(period.end) if period and period.end else ""
        )
        if table.grain == "report" and table.kinds and not request.entities:  # many companies, in one report
            if not (period.report or period.unit == "year" if period else table.first == table.last):
                raise Unaccounted
            return replace(link, pick="end") if period else None
        if period and period.count > 1:
            link.pick, link.count = period.edge, period.count
        elif period and (period.edge or period.report or period.unit == "asof" or period.start == period.end):
            raise Unaccounted
        if table.grain == "report":
            if period and (period.count or (period.start and period.end and (period.end - period.start).days <= 366)):
                raise Unaccounted
            link.pick = "annual"
        elif table.grain == "balance":
            link.pick = "all"
        return link if link != PeriodLink() else None


def _numeric(column: Column) -> bool:
    return column.type in ("number", "integer") and not (column.codes or column.category or column.role == "code")


def _quoted(ref: str) -> str:
    table, _, name = ref.partition(".")
    return exp.column(name, table, quoted=True).sql()
