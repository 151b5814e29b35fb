"""Bringing a step's other tables in: a join where each row gets one value, and "has such a row" where it has many."""

from sqlglot import exp

from nl2sql.errors import LinksError
from nl2sql.query.compile import syntax
from nl2sql.query.compile.draft import Draft
from nl2sql.query.compile.sources import Sources
from nl2sql.schema.catalog import Table


def relate(draft: Draft, sources: Sources) -> None:
    names = [leaf.table for tree in draft.trees() for leaf in syntax.columns_of(tree)]
    names = list(dict.fromkeys([*names, *(date.table for date in (draft.on, sources.date) if date)]))
    aggregates = draft.aggregates
    listed = {
        leaf.table
        for one in draft.shown
        if one.grouping or not aggregates
        for leaf in syntax.columns_of(one.tree)
        if not leaf.find_ancestor(exp.Predicate)
    }

    def is_far(table: Table) -> bool:
        if not sources.multiplies(table):
            return False
        # A subject may be listed once for each thing that it is a member of.
        memberships = all(sources.is_single(hop) or hop.table.grain == "member" for hop in sources.path(table))
        return not (memberships and table.name in listed)

    far = {name for name in names if is_far(draft.table(name))}
    for name in names:
        if name not in far and name not in draft.tables:
            sources.join(draft.table(name))
    if far:
        _SemiJoins(draft, sources, far).apply()


def _owners(tree: exp.Expr) -> set[str]:
    return {leaf.table for leaf in syntax.columns_of(tree)}


class _SemiJoins:
    def __init__(self, draft: Draft, sources: Sources, far: set[str]) -> None:
        self.draft, self.sources, self.far = draft, sources, far

    def apply(self) -> None:
        """Conditions on one table describe one row, unless they cannot: in this concept, and also in that one."""
        together: dict[str, list[exp.Expr]] = {}
        apart = []
        for tree in self.draft.filters:
            entry = self._entry(tree)
            if entry is None or (entry.grain == "member" and isinstance(tree, exp.Not | exp.NEQ)):
                apart.append(tree)
                continue
            trees = together.setdefault(entry.name, [])
            repeats = isinstance(tree, exp.EQ) and any(
                isinstance(one, exp.EQ) and one.this == tree.this for one in trees
            )
            (apart if repeats else trees).append(tree)
        self.draft.filters = apart
        self.draft.change(lambda tree: syntax.rewrite(tree, self._predicate))
        self.draft.filters += [self._has_row(trees) for trees in together.values()]

    def _entry(self, tree: exp.Expr) -> Table | None:
        """The first table with many rows on the way to a condition's columns, if those are all far."""
        owners = _owners(tree)
        if (
            not owners
            or not owners <= self.far
            or syntax.holds(tree, lambda n: syntax.is_aggregate(n) or syntax.is_window(n))
        ):
            return None
        path = self.sources.path(self.draft.table(min(owners)))
        return next(hop.table for hop in path if not self.sources.is_single(hop))

    def _predicate(self, node: exp.Expr) -> exp.Expr | None:
        if isinstance(node, exp.Column) and node.table in self.far:
            raise LinksError(
                f"{node.table} has several rows for each row of {self.sources.anchor.name}, so joining them would "
                "multiply rows. Give each table a step of its own, then combine the steps."
            )
        entry = self._entry(node) if isinstance(node, exp.Predicate) else None
        if entry and entry.grain == "member" and isinstance(node, exp.NEQ):  # not in it, rather than in another
            return exp.Not(this=syntax.operand(self._has_row([exp.EQ(this=node.this, expression=node.expression)])))
        return self._has_row([node.copy()]) if entry else None

    def _has_row(self, trees: list[exp.Expr]) -> exp.Expr:
        tables = [self.draft.table(name) for name in sorted({name for tree in trees for name in _owners(tree)})]
        return self.sources.has_row(tables, [self.draft.values.physical(tree) for tree in trees])
