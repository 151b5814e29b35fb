"""A step's expressions, expanded and tied to the tables that they are read from."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace

from sqlglot import exp

from nl2sql.errors import LinksError
from nl2sql.query.compile import syntax
from nl2sql.query.compile.anchor import bind_roles, choose_anchor, is_history, step_to_read
from nl2sql.query.compile.expand import GROUPS, ROWS, Expander, Frame
from nl2sql.query.compile.joins import Paths
from nl2sql.query.compile.scope import Earlier, Scope, When
from nl2sql.query.compile.sources import Sources, names_in, over, table_of_step
from nl2sql.query.compile.values import Values, stored
from nl2sql.query.links import Item, Step
from nl2sql.schema.catalog import Catalog, Column, Table
from nl2sql.schema.concepts import Concepts
from nl2sql.schema.meanings import Entity

ORDERED_FUNCTIONS = (exp.Lag, exp.Lead, exp.RowNumber, exp.FirstValue, exp.LastValue)


def _names(trees: Iterable[exp.Expr]) -> set[tuple[str, str]]:
    return {(leaf.table, leaf.name.lower()) for tree in trees for leaf in syntax.columns_of(tree)}


@dataclass
class Shown:
    item: Item
    tree: exp.Expr
    grouping: bool = False


@dataclass
class Draft:
    catalog: Catalog
    concepts: Concepts
    paths: Paths
    step: Step
    scope: Scope
    earlier: Earlier
    known_values: Callable[[str], list[str]]
    tables: dict[str, Table] = field(default_factory=dict)  # earlier steps, as tables

    def __post_init__(self) -> None:
        step, scope = self.step, self.scope
        read = step_to_read(step, scope, self.earlier, self.catalog)
        self.expander = expander = Expander(self.catalog, self.concepts, scope, read)
        self.values = Values(self.lookup, self.known_values)
        frame = Frame(step, self.earlier)
        self.shown = [Shown(item, expander.expand(item.expression, frame), True) for item in step.groups]
        self.shown += [Shown(item, expander.expand(item.expression, frame)) for item in step.selects]
        if not self.shown:
            raise LinksError(f"Step {step.id} has no <select>.")
        filters = [expander.expand(text, Frame(owner, seen)) for text, owner, seen in scope.filters]
        self.havings = [expander.expand(text, frame) for text in step.havings]
        self.orders = [(expander.expand(order.expression, frame), order.desc) for order in step.orders]
        on = [expander.expand(scope.when.on, frame)] if scope.when.on else []
        self.filters = [part for tree in filters for part in _conditions(tree)]
        bind_roles([*self.trees(), *on], expander)
        self._move_group_filters()

        if read:
            expander.steps[read.step.id] = read
        self.tables = {name: table_of_step(name, result, self.catalog) for name, result in expander.steps.items()}
        outputs = [one.tree for one in self.shown] + [tree for tree, _ in self.orders] + self.havings
        related = lambda start, goal: self.paths.between(start, goal) is not None  # noqa: E731
        anchor = (
            self.tables[read.step.id]
            if read
            else choose_anchor(self.catalog, scope, outputs + on, self.filters, related)
        )
        self.on = self.lookup(on[0]) if on else None
        if on and on[0].name != "date" and not (self.on and self.on.type in ("date", "timestamp")):
            raise LinksError(f"on={scope.when.on!r} is not a date field.")
        self.sources = self._sources(anchor) if anchor else None
        if self.tables and not anchor:
            raise LinksError(f'Step {step.id} needs from="..." to say whose rows it reads.')

    def trees(self) -> list[exp.Expr]:
        return [*(one.tree for one in self.shown), *self.filters, *self.havings, *(tree for tree, _ in self.orders)]

    def late(self) -> list[exp.Expr]:
        """The expressions that are evaluated after grouping."""
        selects = [one.tree for one in self.shown if not one.grouping]
        return [*selects, *self.havings, *(tree for tree, _ in self.orders)]

    def change(self, function: Callable[[exp.Expr], exp.Expr]) -> None:
        for one in self.shown:
            one.tree = function(one.tree)
        self.filters, self.havings = (
            [function(tree) for tree in self.filters],
            [function(tree) for tree in self.havings],
        )
        self.orders = [(function(tree), desc) for tree, desc in self.orders]

    def table(self, name: str) -> Table:
        return self.tables.get(name) or self.catalog[name]

    def lookup(self, node: exp.Expr) -> Column | None:
        if not isinstance(node, exp.Column) or node.table in ("role", ""):
            return None
        return self.table(node.table).column(node.name)

    @property
    def aggregates(self) -> bool:
        return bool(self.step.groups) or any(syntax.holds(tree, syntax.is_aggregate) for tree in self.late())

    def _move_group_filters(self) -> None:
        totals = [tree for tree in self.filters if syntax.holds(tree, syntax.is_aggregate)]
        if totals and not (self.step.groups or all(syntax.holds(tree, self.is_period_measure) for tree in totals)):
            raise LinksError("A <filter> cannot hold an aggregate. Use <having>, `... OVER ()`, or an earlier step.")
        self.filters = [tree for tree in self.filters if not any(tree is total for total in totals)]
        self.havings += totals
        for tree in self.trees():
            for total in syntax.outermost(tree, syntax.is_aggregate):
                if any(syntax.holds(child, syntax.is_aggregate) for child in total.iter_expressions()):
                    raise LinksError(
                        "An aggregate cannot hold another. Put the inner one in a step, and read that step."
                    )

    def is_period_measure(self, node: exp.Expr) -> bool:
        """One value for a subject's whole period, which means nothing over several subjects."""
        measure = self.concepts.measures.get(node.meta_get("measure") or "")
        return bool(measure and measure.aggregate)

    def _sources(self, anchor: Table) -> Sources:
        self.filters += [self._related(entity, anchor) for entity in self.scope.related]
        chosen = [*self.filters, *(one.tree for one in self.shown if one.grouping)]
        # A condition inside an output chooses rows too: SUM(CASE WHEN TypeName = '硕士' THEN ... END).
        cased = _names(case.this for one in self.shown for case in one.tree.find_all(exp.If, exp.CountIf))
        filtered = _names(chosen)
        self._check_plain_sums(anchor, cased, filtered)
        constrained = filtered | cased
        constrained |= {(self.on.table, self.on.name.lower())} if self.on else set()
        leaves = [leaf for tree in self.trees() for leaf in syntax.columns_of(tree)]
        intrinsic = [leaf for leaf in leaves if leaf.table == "role"]
        sources = Sources(
            self.catalog, self.paths, self.scope, anchor, self.expander.steps, constrained,
            sees_suspended=any(leaf.name == "traded" for leaf in intrinsic),
            read={(leaf.table, leaf.name) for leaf in leaves},
            looks_around=any(syntax.holds(tree, is_history) for tree in self.trees()),
        )  # fmt: skip
        if self.on and self.on.table in (anchor.name, sources.date and sources.date.table):
            sources.date = self.on
        if intrinsic:
            self.change(lambda tree: syntax.rewrite(tree, lambda node: self._intrinsic(node, sources)))
        return sources

    def _check_plain_sums(self, anchor: Table, cased: set[tuple[str, str]], filtered: set[tuple[str, str]]) -> None:
        """A default that only a CASE lifts lets totals and other breakdowns into a plain SUM beside it."""
        sums = [total for one in self.shown for total in one.tree.find_all(exp.Sum) if not total.find(exp.If)]
        if anchor.grain not in ("report", "balance") or not any(name[0] == anchor.name for name in _names(sums)):
            return
        for default in anchor.defaults:
            lifting = {(anchor.name, name.lower()) for name in (*names_in(default.filter), *default.unless)}
            if lifting & cased and not lifting & filtered:
                raise LinksError(
                    f"A CASE lifts the default {default.filter} of {anchor.name}, so the plain SUM beside it would "
                    "count the same amount more than once. Filter on that default, or sum the whole in its own step."
                )

    def _intrinsic(self, node: exp.Expr, sources: Sources) -> exp.Expr | None:
        if not isinstance(node, exp.Column) or node.table != "role":
            return None
        anchor = sources.anchor
        if node.name == "traded":
            default = next((one for one in anchor.defaults if one.traded), None)
            test = over(anchor, default.filter) if default else exp.true()
            return exp.Coalesce(this=test, expressions=[exp.false()])
        date = sources.date
        if date is None:
            raise LinksError(
                f"The rows of {anchor.name} have no date, so role.date and windows over time do not apply."
            )
        found = stored(date)
        found.meta.update(node.meta)
        return found

    def _related(self, entity: Entity, anchor: Table) -> exp.Expr:
        """The condition that a row belongs to an entity of another kind."""
        kind = self.catalog.kind(entity.kind)
        assert kind
        found = [
            hop
            for hop in self.paths.incoming(self.catalog[kind.master])
            if hop.left.name in entity.keys and not hop.by_subject and hop.table.grain in ("entity", "member")
            if self.scope.kind in hop.table.kinds
            # Where several kinds share a master, the column's labels tell which of them it points at.
            if not hop.right.codes or str(entity.keys[hop.left.name]) in hop.right.codes
        ]
        own = self.catalog.kind(self.scope.kind)
        if not (found and own) or (kind.master == own.master and not found[0].right.codes):
            raise LinksError(
                f"{entity.name} is of the kind {entity.kind}, but the step reads {own.name if own else anchor.name}. "
                "Give each kind a step of its own."
            )
        same = [one for one in self.scope.related if one.kind == entity.kind]
        test = syntax.among(stored(found[0].right), [one.keys[found[0].left.name] for one in same])
        test.meta["label"] = "、".join(one.name for one in same)
        return test

    def deals_with_dates(self) -> bool:
        """Whether a filter or group names the rows' date itself, rather than through a measure."""

        def is_leaf(node: exp.Expr) -> bool:
            return syntax.is_column(node) or bool(node.meta_get("measure"))

        chosen = [*self.filters, *(one.tree for one in self.shown if one.grouping)]
        leaves = (self.lookup(leaf) for tree in chosen for leaf in syntax.outermost(tree, is_leaf))
        return any(column and self.sources and column is self.sources.date for column in leaves)

    def settled_period(self) -> When:
        when, sources = self.scope.when, self.sources
        if self.on and when.pick in ("first", "last") and not (sources and sources.date is self.on):
            raise LinksError(f'pick="{when.pick}" needs `on` to be in the table that is read. Use <order> and <limit>.')
        if sources and sources.date:
            return replace(when, pick=when.pick_for(sources.anchor, self.deals_with_dates()))
        return when

    def arrange_windows(self) -> None:
        """Measures' windows run along each subject's dates. Windows over a step's groups come last."""
        sources = self.sources
        series = self._series() if sources else []
        for tree in self.late() if self.aggregates else []:
            for node in syntax.outermost(tree, lambda one: syntax.is_aggregate(one) or syntax.is_window(one)):
                if isinstance(node, exp.Window) and node.meta["sight"] == ROWS:
                    node.meta["sight"] = GROUPS
        for window in [window for tree in self.trees() for window in syntax.windows_of(tree)]:
            sight, in_order = (
                window.meta["sight"],
                window.args.get("spec") or isinstance(window.this, ORDERED_FUNCTIONS),
            )
            if sight < ROWS and syntax.holds(window, syntax.is_aggregate):
                raise LinksError("That measure takes rows, not aggregates. Aggregate in a step, and read that step.")
            needs_order = bool(in_order) and not window.args.get("order")
            if sight == GROUPS or not (sight < ROWS or needs_order):
                continue
            if not sources or not sources.date:
                raise LinksError("That measure needs rows with dates.")
            window.set("partition_by", [*map(stored, series), *(window.args.get("partition_by") or [])])
            if needs_order:
                window.set("order", exp.Order(expressions=[syntax.ordered(stored(sources.date))]))

    def _series(self) -> list[Column]:
        """The columns that tell one series of the anchor's rows from another."""
        assert self.sources
        anchor = self.sources.anchor
        key = [anchor.column(anchor.key)] if anchor.key and not self.scope.single else []
        sorts = anchor.many and anchor.grain != "event"
        leaves = [self.lookup(leaf) for tree in self.trees() for leaf in syntax.columns_of(tree)] if sorts else []
        lines: list[Column | None] = [
            one for one in leaves if one and one.table == anchor.name and (one.type == "text" or one.codes)
        ]
        if anchor.name in self.tables:
            lines = [anchor.column(axis) for axis in self.expander.steps[anchor.name].axes if axis != "_date"]
        return list({column.name: column for column in key + lines if column}.values())


def _conditions(tree: exp.Expr) -> list[exp.Expr]:
    """A filter's conjuncts. A measure stays whole, so that the reading can name it."""
    tree = syntax.unwrap(tree)
    if isinstance(tree, exp.And) and not tree.meta_get("measure"):
        return [*_conditions(tree.this.pop()), *_conditions(tree.expression.pop())]
    tree.parent = None
    return [tree]
