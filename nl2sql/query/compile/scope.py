"""Who and when a step is about: its entities, kind and period, with what it inherits from earlier steps."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date, timedelta

from sqlglot import exp

from nl2sql.errors import Declined, LinksError
from nl2sql.query.compile.syntax import parse
from nl2sql.query.links import EntityLink, PeriodLink, Step
from nl2sql.query.result import Result
from nl2sql.schema.catalog import Catalog, Table
from nl2sql.schema.grounding import Grounder
from nl2sql.schema.meanings import Entity

Earlier = Mapping[str, Result]
MOST_LISTED = 300  # subjects or dates written out as values; more than that stay a subquery


@dataclass
class When:
    start: date | None = None
    end: date | None = None
    pick: str = ""
    count: int = 1
    on: str = ""
    days: list[date] | exp.Query | None = None  # a query has the column _date

    @property
    def bounded(self) -> bool:
        return bool(self.start or self.end) or self.days is not None

    @property
    def one_day(self) -> bool:
        return bool(self.start and self.start == self.end)

    @property
    def one_date(self) -> bool:
        """Whether each subject has at most one date."""
        return self.one_day or self.pick in ("end", "held") or (self.pick in ("first", "last") and self.count == 1)

    def pick_for(self, table: Table, dated_otherwise: bool = False) -> str:
        """Which of the table's dates are meant. `dated_otherwise`: a filter or group already deals with dates."""
        if self.pick or self.on or self.days is not None or table.grain not in ("report", "balance", "member"):
            return self.pick or "all"
        if table.grain == "member":
            return "held" if self.end else "all"
        if self.end is None:
            return "all" if dated_otherwise or self.start else "last"
        if self.start and self.start.year < self.end.year and (self.start.month, self.end.month) == (1, 12):
            return "annual"
        if dated_otherwise:
            return "all"
        quarter_end = self.end.month % 3 == 0 and (self.end + timedelta(1)).day == 1
        # January to July is no report's period, and must not be answered with June's.
        return "end" if table.grain == "report" and (quarter_end or self.start) else "last"


@dataclass
class Scope:
    kind: str = ""
    source: str = ""
    named: list[Entity] = field(default_factory=list)
    related: list[Entity] = field(default_factory=list)  # of another kind: a fund company, an index
    excluded: list[Entity] = field(default_factory=list)
    sets: list[tuple[exp.Query, bool]] = field(default_factory=list)  # queries with the column _key; True excludes
    limited: bool = False  # to `named` and `sets`, even when they are empty
    when: When = field(default_factory=When)
    filters: list[tuple[str, Step, Earlier]] = field(default_factory=list)  # each with the names that it can see
    nodes: list[exp.Expr] = field(default_factory=list)  # of all its expressions, as written
    tables: list[Table] = field(default_factory=list)  # those named outright
    names_subjects: bool = False  # it uses a role that those lists do not have

    @property
    def single(self) -> bool:
        return len(self.named) == 1 and not any(not excludes for _, excludes in self.sets)


def earlier_result(step_id: str, earlier: Earlier) -> Result:
    if step_id not in earlier:
        raise LinksError(
            f"There is no earlier step {step_id!r}. Earlier steps: {', '.join(list(earlier)[-12:]) or 'none'}."
        )
    return earlier[step_id]


class Scopes:
    def __init__(self, catalog: Catalog, grounder: Grounder, counted: Callable[[Result, str], exp.Query]) -> None:
        """`counted(result, role)` is a query of the subjects or dates that a total was taken over."""
        self.catalog, self.grounder, self.counted = catalog, grounder, counted

    def resolve(self, step: Step, earlier: Earlier) -> Scope:
        chain = [(step, earlier)]
        while chain[-1][0].scope:
            result = earlier_result(chain[-1][0].scope, chain[-1][1])
            if result.step.sql:
                raise LinksError(f"Step {result.step.id} is SQL, so it has no scope to take over.")
            chain.append((result.step, result.earlier))
        scope = Scope(source=next((one.source for one, _ in chain if one.source), ""))
        scope.filters = [(text, one, seen) for one, seen in reversed(chain) for text in one.filters]
        if dated := next(((one.period, seen) for one, seen in chain if one.period), None):
            scope.when = self._when(*dated)
        texts = [*step.expressions(), *(text for text, _, _ in scope.filters), *filter(None, [scope.when.on])]
        scope.nodes = [node for text in dict.fromkeys(texts) for node in parse(text).walk(bfs=False)]
        leaves = [node for node in scope.nodes if isinstance(node, exp.Column)]
        owners = [name for name in dict.fromkeys([scope.source, *(leaf.table for leaf in leaves)]) if name != step.id]
        scope.tables = [table for name in owners if (table := self.catalog.table(name))]
        roles = {leaf.name for leaf in leaves if leaf.table == "role"} - {"date"}
        lists = all(table.grain == "plain" for table in scope.tables)
        scope.names_subjects = lists and any(not any(table.role(role) for table in scope.tables) for role in roles)
        # Exclusions add up along the chain; the nearest step that names subjects decides who they are.
        links = [(link, seen) for one, seen in chain for link in one.entities if link.exclude]
        for one, seen in chain:
            if included := [(link, seen) for link in one.entities if not link.exclude]:
                links = included + links
                break
        asked = step.kind or (earlier[step.scope].kind if step.scope and not step.entities else "")
        self._subjects(scope, links, asked, [earlier[name] for name in owners if name in earlier])
        return scope

    def _subjects(self, scope: Scope, links: list[tuple[EntityLink, Earlier]], asked: str, read: list[Result]) -> None:
        if asked and not self.catalog.kind(asked):
            known = ", ".join(kind.name for kind in self.catalog.kinds) or "none"
            raise LinksError(f"There is no kind {asked!r}. The kinds are: {known}.")
        served = [kinds for table in scope.tables if (kinds := (self.catalog.parent(table) or table).kinds)]
        shared = [kind for kinds in served[:1] for kind in kinds if all(kind in others for others in served)]
        possible = shared or (served[0] if served else [])
        found: list[tuple[Entity, bool]] = []
        set_kinds = []
        for link, seen in links:
            if link.of:
                result = earlier_result(link.of, seen)
                entities = self._subjects_of(result, scope, link.exclude)
                set_kinds.append(result.kind)
            else:
                entities = [self._entity(link, [asked] if asked else possible)]
            found += [(entity, link.exclude) for entity in entities]
        offered = [entity.kind for entity, _ in found] + set_kinds + [result.kind for result in read]
        offered = [kind for kind in offered if kind and (not possible or kind in possible)]
        has_subjects = served or not scope.tables or found or scope.names_subjects
        usual = [kind.name for kind in self.catalog.kinds] if has_subjects else []
        scope.kind = asked or next(iter(offered + possible + usual), "")
        for entity, excluded in found:
            if excluded and entity.kind != scope.kind:
                raise LinksError(
                    f"{entity.name} is no {scope.kind}. To exclude its members, list them in a step first."
                )
            group = scope.excluded if excluded else scope.named if entity.kind == scope.kind else scope.related
            if entity not in group:
                group.append(entity)
        if scope.sets and any(kind != scope.kind for kind in set_kinds):
            raise LinksError(f"The step is about {scope.kind}, but an earlier step's subjects are of another kind.")
        empty_set = any(link.of and not link.exclude for link, _ in links) and not scope.related
        scope.limited = bool(scope.named) or empty_set

    def _entity(self, link: EntityLink, kinds: list[str]) -> Entity:
        if not (link.name or link.code):
            raise LinksError("An <entity> needs a name, a code or `of`.")
        for kind in [] if link.kind else kinds:
            try:
                return self.grounder.entity(link.name, link.code, kind)
            except Declined:
                continue  # it may be of another kind, such as the fund company of some funds
        return self.grounder.entity(link.name, link.code, link.kind)

    def _subjects_of(self, result: Result, scope: Scope, excludes: bool) -> list[Entity]:
        if not result.kind:
            raise LinksError(f"Step {result.step.id} has no subjects. Use `x IN ({result.step.id}.output)`.")
        if result.step.sql:
            return result.subjects
        if "_key" not in result.keys:
            if len(result.named) == 1:
                return result.named
            scope.sets.append((self.counted(result, "role.name"), excludes))
        elif result.cut or len(result.subjects) > MOST_LISTED:
            assert result.tree
            scope.sets.append((result.tree, excludes))
        else:
            return result.subjects
        return []

    def _when(self, link: PeriodLink, earlier: Earlier) -> When:
        when = When()
        if link.of:
            when = self._dates_of(earlier_result(link.of, earlier))
        day = timedelta(1)
        if link.start or link.after:
            when.start = _bound(link.start, earlier) if link.start else _bound(link.after, earlier) + day
        if link.to or link.before:
            when.end = _bound(link.to, earlier) if link.to else _bound(link.before, earlier) - day
        if when.start and when.end and when.start > when.end:
            raise LinksError(f"The period starts on {when.start}, after its end {when.end}.")
        if link.pick == "end" and not when.end:
            raise LinksError('A period with pick="end" needs `to`.')
        return replace(when, pick=link.pick or when.pick, count=link.count if link.pick else when.count, on=link.on)

    def _dates_of(self, result: Result) -> When:
        if "_date" not in result.keys:
            scope = self.resolve(result.step, result.earlier)
            return When(days=self.counted(result, "role.date")) if scope.filters else replace(scope.when, on="")
        if result.cut or len(result.days) > MOST_LISTED:
            return When(days=result.tree)
        if not result.days:
            return When(days=[])
        return When(min(result.days), max(result.days), days=result.days if len(result.days) > 1 else None)


def _bound(text: str, earlier: Earlier) -> date:
    try:
        if text[0].isdigit():
            day = date.fromisoformat(text)
        else:
            step_id, _, output = text.partition(".")
            values = set(earlier_result(step_id, earlier).cells(output))
            if len(values) != 1 or None in values:
                raise LinksError(f"A period's bound must be one date, but {text} has {len(values - {None})}.")
            day = date.fromisoformat(str(values.pop())[:10])
    except ValueError as error:
        raise LinksError(f"{text} is not a date: {error}.") from error
    if not 1000 < day.year < 9000:
        raise LinksError(f"{text} is not a date that data can have.")
    return day
