"""A step's FROM clause: the anchor whose rows are read, and every other table joined so that no row is multiplied."""

from dataclasses import dataclass, replace

from sqlglot import exp

from nl2sql.errors import LinksError
from nl2sql.query.compile import syntax
from nl2sql.query.compile.joins import Hop, Paths
from nl2sql.query.compile.scope import Scope, When
from nl2sql.query.compile.values import stored, value_of, within
from nl2sql.query.result import Result
from nl2sql.schema.catalog import Catalog, Column, Default, Table
from nl2sql.schema.meanings import Entity

DATED = ("day", "report", "balance")  # one row a subject and date, unless `many`


def table_of_step(name: str, result: Result, catalog: Catalog) -> Table:
    """An earlier step's rows, described like any other table."""
    columns = []
    for output in result.outputs:
        origin = catalog.column(output.column)
        kind = origin.type if origin and origin.codes else output.type
        columns.append(
            Column(name, output.id, kind, output.label, unit=output.unit, codes=origin.codes if origin else {})
        )
    table = Table(name, columns=columns, grain="entity", many=not set(result.axes) <= {"_key", "_date"})
    subject = catalog.kind(result.kind)
    if "_key" in result.keys and subject:
        columns.append(Column(name, "_key", "integer", references=f"{subject.master}.{subject.key}"))
        table.key, table.kinds = "_key", [subject.name]
    if "_date" in result.keys:
        columns.append(Column(name, "_date", "date", "日期", role="date"))
        table.date, table.grain = "_date", "day"
    return table


def over(table: Table, text: str) -> exp.Expr:
    """A filter of the pack, which is written over a table's bare column names."""

    def qualify(node: exp.Expr) -> exp.Expr | None:
        column = table.column(node.name) if isinstance(node, exp.Column) else None
        return stored(column) if column else None

    tree = syntax.rewrite(syntax.parse(text).copy(), qualify)
    tree.meta["physical"] = True
    return tree


def names_in(text: str) -> set[str]:
    return {node.name.lower() for node in syntax.columns_of(syntax.parse(text))} if text else set()


@dataclass
class Sources:
    catalog: Catalog
    paths: Paths
    scope: Scope
    anchor: Table
    steps: dict[str, Result]
    constrained: set[tuple[str, str]]  # (table, lower-case column) that the step filters or groups on
    sees_suspended: bool
    read: set[tuple[str, str]]  # (table, column) of all that the step names
    looks_around: bool  # windows read rows outside the period

    def __post_init__(self) -> None:
        self.joins: dict[str, exp.Join] = {}
        self.tables: dict[str, Table] = {self.anchor.name: self.anchor}  # every table that is read
        self.applied: list[Default] = []
        self.as_of: list[Table] = []
        self.period_used = False
        owner = self.catalog.parent(self.anchor) or self.anchor
        dated = self.anchor if self.anchor.date else owner
        self.kind = self.catalog.kind(self.scope.kind) if owner.kinds or self.scope.limited else None
        self.master = self.catalog[self.kind.master] if self.kind else None
        self.date = dated.column(dated.date)

    def relation(self, table: Table) -> exp.Expr:
        if table.name in self.steps:
            tree = self.steps[table.name].tree
            assert tree
            return syntax.subquery(tree.copy(), table.name)
        return exp.Table(this=syntax.name(table.name), db=syntax.name(table.schema) if table.schema else None)

    def defaults(self, table: Table, also: frozenset[str] = frozenset()) -> list[exp.Expr]:
        """The table's default filters, but for those that the step overrides."""
        taken = also | {name for owner, name in self.constrained if self._shares_choices(owner, table)}
        read = {name for owner, name in self.read if owner == table.name} - {table.key, table.date}
        conditions = []
        for default in table.defaults:
            names = names_in(default.filter) | {name.lower() for name in default.unless}
            if default.traded:  # `close < 10` must not bring back the zeros of suspended days
                names = {name for name in names if (column := table.column(name)) and column.codes}
            spared = bool(read) and read <= set(default.spares) and not self.looks_around
            if not (names & taken or spared or (default.traded and self.sees_suspended)):
                conditions.append(over(table, default.filter))
                self.applied.append(default)
        if table is self.master and self.kind and self.kind.filter and not names_in(self.kind.filter) & taken:
            conditions.append(over(table, self.kind.filter))
        return conditions

    def _shares_choices(self, owner: str, table: Table) -> bool:
        """Asking one statement for the parent company's figures asks the others too."""
        other = self.catalog.table(owner)
        return owner == table.name or bool(other and other.grain == table.grain == "report")

    def path(self, table: Table) -> list[Hop]:
        path = self.paths.between(self.anchor, table)
        if path is None:
            raise LinksError(f"No known key relates {table.name} to {self.anchor.name}. Use separate steps, or <sql>.")
        return path

    def is_single(self, hop: Hop) -> bool:
        table = hop.table
        if hop.forward:
            return True
        if not hop.by_subject or table.many:
            return False
        # The day that a membership began is no date to read reports at, unless the step asks for just that.
        aligned = self.date is not None and (self.anchor.grain != "member" or bool(self.scope.when.on))
        return table.grain in ("entity", "member") or (table.grain in DATED and aligned)

    def multiplies(self, table: Table) -> bool:
        return (
            table is not self.anchor and table.name not in self.steps and not all(map(self.is_single, self.path(table)))
        )

    def of_subject(self, table: Table) -> bool:
        """Whether the table gives each subject one value, whatever the date."""
        if table.name in self.steps:
            return self.steps[table.name].axes == ["_key"]
        chain = [self.anchor] if table is self.anchor else [hop.table for hop in self.path(table)]
        keyed = table is self.anchor or self.path(table)[0].left.name == self.anchor.key or self.anchor is self.master
        return keyed and all(one.grain in ("entity", "member") and not one.many for one in chain)

    def join(self, table: Table) -> None:
        for hop in [] if table is self.anchor else self.path(table):
            self._join(hop)

    def _join(self, hop: Hop) -> None:
        table = hop.table
        if table.name in self.joins or table is self.anchor:
            return
        relation, conditions = self.relation(table), [_equal(hop.left, hop.right), *self._rows_of(table)]
        dated = table.column(table.date) if hop.by_subject and table.grain in DATED else None
        if dated and self.date:
            if table.grain == "day" or table.grain == self.anchor.grain == "report":
                conditions.append(exp.EQ(this=value_of(self.date), expression=value_of(dated)))
                conditions += self._same_choices(table)
                if self.anchor.grain == "day" and not (self.looks_around or self.scope.when.on):
                    conditions += within(dated, self.scope.when.start, self.scope.when.end)  # spares a whole scan
            else:
                relation, held = self._latest(table, dated, conditions[1:])
                conditions = [conditions[0], *held]
        # A table that also holds other kinds' rows needs the master to leave them out.
        narrowing = table is self.master and len(self.anchor.kinds) > 1
        self.joins[table.name] = exp.Join(
            this=relation, on=syntax.all_of(conditions), side=None if narrowing else "LEFT"
        )

    def _same_choices(self, table: Table) -> list[exp.Expr]:
        chosen = {name for default in table.defaults for name in names_in(default.filter)}
        pairs = [
            (self.anchor.column(name), table.column(name))
            for name in sorted(chosen & {name for _, name in self.constrained})
        ]
        return [_equal(left, right) for left, right in pairs if left and right and table.grain == "report"]

    def _latest(self, table: Table, dated: Column, filters: list[exp.Expr]) -> tuple[exp.Expr, list[exp.Expr]]:
        """Each row of `table` holds until the subject's next one."""
        assert self.date
        self.as_of.append(table)
        following = exp.Window(
            this=exp.Lead(this=value_of(dated)),
            partition_by=[syntax.column(table.key, table.name)],
            order=exp.Order(expressions=[syntax.ordered(stored(dated))]),
        )
        everything = exp.Column(this=exp.Star(), table=syntax.name(table.name))
        rows = syntax.select(
            [everything, syntax.alias(following, "_until")], self.relation(table), syntax.all_of(filters)
        )
        until = exp.Coalesce(
            this=syntax.column("_until", table.name), expressions=[syntax.as_date(exp.Literal.string("9999-12-31"))]
        )
        day = value_of(self.date)
        return syntax.subquery(rows, table.name), [
            exp.LTE(this=value_of(dated), expression=day),
            exp.LT(this=day.copy(), expression=until),
        ]

    def _rows_of(self, table: Table) -> list[exp.Expr]:
        """Which rows of another table count. A membership is the current one, unless only it has dates."""
        self.tables[table.name] = table
        when = self.scope.when
        if table.grain == "member" and table.date and self.date is None and when.end and not when.on:
            self.period_used = True
            return self.held(table, when)
        return self.defaults(table)

    def held(self, table: Table, when: When) -> list[exp.Expr]:
        began, ended = table.column(table.date), table.column(table.until)
        assert began and when.end
        conditions = self.defaults(table, frozenset({table.date.lower(), table.until.lower()}))
        conditions += within(began, None, when.end)
        if ended:
            later = exp.GT(this=value_of(ended), expression=syntax.literal(when.end))
            conditions.append(exp.Or(this=exp.Is(this=stored(ended), expression=exp.Null()), expression=later))
        return conditions

    def has_row(self, tables: list[Table], conditions: list[exp.Expr]) -> exp.Expr:
        """A semi-join: the anchor's row is related to a row of `tables` that meets the conditions."""
        hops = list({hop.table.name: hop for table in tables for hop in self.path(table)}.values())
        first = next(index for index, hop in enumerate(hops) if not self.is_single(hop))
        for hop in hops[:first]:
            self._join(hop)
        entry, joins = hops[first], []
        for hop in hops[first:]:
            conditions += self._rows_of(hop.table) + self._in_period(hop.table)
            if hop is not entry:
                joins.append(exp.Join(this=self.relation(hop.table), on=_equal(hop.left, hop.right)))
        where = syntax.all_of([*conditions, syntax.not_null(stored(entry.right))])
        rows = syntax.select([stored(entry.right)], self.relation(entry.table), where)
        rows.set("joins", joins)
        found = exp.In(this=stored(entry.left), query=exp.Subquery(this=rows))
        found.meta["physical"] = True
        return found

    def _in_period(self, table: Table) -> list[exp.Expr]:
        when, dated = self.scope.when, table.column(table.date)
        if (
            not dated
            or table.grain in ("entity", "member")
            or when.on
            or (table.name, dated.name.lower()) in self.constrained
        ):
            return []
        pick = when.pick_for(table)
        if pick in ("first", "last") and table.grain != "event":
            raise LinksError(f"{table.name} needs a step of its own here; then use <entity of> that step.")
        self.period_used = self.period_used or when.bounded
        return period_conditions(dated, replace(when, pick=pick), table)

    def join_step(self, table: Table, axes: dict[str, exp.Expr]) -> None:
        """Join an earlier step's rows on what tells them apart. `axes` are this step's own."""
        result = self.steps[table.name]
        if not result.axes or not set(result.axes) <= axes.keys():
            raise LinksError(
                f"Step {table.name} has {result.total} rows that do not line up with this step's. "
                f'Use `x IN ({table.name}.output)`, from="{table.name}", or the same group ids in both.'
            )
        on = [exp.EQ(this=axes[axis].copy(), expression=syntax.column(axis, table.name)) for axis in result.axes]
        self.tables[table.name] = table
        self.joins[table.name] = exp.Join(this=self.relation(table), on=syntax.all_of(on), side="LEFT")

    def key(self) -> Column:
        """The column that identifies each row's subject in its master."""
        own = self.anchor.column(self.anchor.key) if self.anchor.key else None
        if not (self.kind and self.master):
            assert own
            return own
        if own and own.references.lower() == f"{self.master.name}.{self.kind.key}".lower():
            return own
        self.join(self.master)
        key = self.master.column(self.kind.key)
        assert key
        return key

    def subject_conditions(self) -> list[exp.Expr]:
        scope = self.scope
        conditions: list[exp.Expr] = []
        if self.master and len(self.anchor.kinds) > 1 and not scope.limited:
            self.join(self.master)
        if (scope.limited or scope.excluded or scope.sets) and not self.master:
            raise LinksError(f"The rows of {self.anchor.name} belong to no {scope.kind or 'entity'}. Use a <filter>.")
        if self.anchor.kinds and scope.kind not in self.anchor.kinds:
            raise LinksError(f"{self.anchor.name} holds {' and '.join(self.anchor.kinds)} rows, not {scope.kind} rows.")
        for excludes, entities in ((False, scope.named), (True, scope.excluded)):
            tests = [self._is_one_of(entities)] if entities else []
            tests += [self._is_in(tree) for tree, outside in scope.sets if outside == excludes]
            if excludes:
                conditions += [exp.Not(this=syntax.operand(test)) for test in tests]
            elif scope.limited:
                conditions.append(exp.or_(*tests, copy=False) if tests else exp.false())
        return conditions

    def _is_one_of(self, entities: list[Entity]) -> exp.Expr:
        own = self.anchor.column(self.anchor.key) if self.anchor.key else None
        target = self.catalog.column(own.references) if own and own.references else None
        if own and target and self.master and target.table == self.master.name:
            values = [entity.keys.get(target.name) for entity in entities]
            return syntax.among(stored(own), [value for value in values if value is not None])
        assert self.kind
        return syntax.among(stored(self.key()), [entity.keys[self.kind.key] for entity in entities])

    def _is_in(self, tree: exp.Query) -> exp.Expr:
        return exp.In(this=stored(self.key()), query=syntax.values_of(tree, "_key"))


def period_conditions(dated: Column, when: When, table: Table) -> list[exp.Expr]:
    """`when.pick` has been settled. `first` and `last` are narrowed further by the caller."""
    balance = when.pick == "last" and table.grain == "balance"
    conditions = within(dated, when.end if when.pick == "end" else None if balance else when.start, when.end)
    if when.pick == "annual":
        conditions.append(exp.EQ(this=exp.Month(this=value_of(dated)), expression=syntax.literal(12)))
        conditions.append(exp.EQ(this=exp.Day(this=value_of(dated)), expression=syntax.literal(31)))
    if isinstance(when.days, list):
        conditions.append(syntax.among(value_of(dated), when.days))
    elif when.days is not None:
        conditions.append(exp.In(this=value_of(dated), query=syntax.values_of(when.days, "_date")))
    return conditions


def _equal(left: Column, right: Column) -> exp.Expr:
    return exp.EQ(this=stored(left), expression=stored(right))
