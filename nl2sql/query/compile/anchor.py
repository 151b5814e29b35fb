"""Which table's rows a step reads, and which column plays each role."""

from collections.abc import Callable, Iterable

from sqlglot import exp

from nl2sql.errors import Declined, LinksError
from nl2sql.query.compile import syntax
from nl2sql.query.compile.expand import HISTORY, Expander
from nl2sql.query.compile.scope import Earlier, Scope
from nl2sql.query.links import Step
from nl2sql.query.result import Result
from nl2sql.schema.catalog import Catalog, Table

FINENESS = {"event": 6, "plain": 5, "day": 4, "report": 3, "balance": 2, "member": 1, "entity": 0}


def is_history(node: exp.Expr) -> bool:
    return isinstance(node, exp.Window) and node.meta["sight"] == HISTORY


def step_to_read(step: Step, scope: Scope, earlier: Earlier, catalog: Catalog) -> Result | None:
    """The earlier step whose rows this one reads: the one in `from`, or the first one named, if no table has dates."""
    if scope.source:
        return earlier.get(scope.source)
    found, tables = [], list(scope.tables)
    for node in scope.nodes:
        owner = "measure" if syntax.is_measure_call(node) else node.table if isinstance(node, exp.Column) else ""
        if owner == "measure":
            called = node.expression if isinstance(node, exp.Dot) else None
            if not (called and called.expressions and any(one.table in earlier for one in called.find_all(exp.Column))):
                return None
        elif owner == "role" and node.name != "date":
            bound = catalog.bindings(node.name, scope.kind)
            if not bound:
                return None
            tables.append(catalog[bound[0].table])
        elif owner in earlier and owner != step.id:
            in_set = isinstance(node.parent, exp.In) and node.arg_key != "this"
            if earlier[owner].output(node.name) is None:
                return None  # one of its lets, which is computed anew
            found += [] if in_set else [earlier[owner]]
    if any(table.grain not in ("entity", "member") for table in tables):
        return None
    several = [result for result in found if result.axes and not (result.step.limit and result.total == 1)]
    return (
        max(several, key=lambda result: len(result.axes), default=None)
        if several and (not tables or several[0].kind)
        else None
    )


def bind_roles(trees: Iterable[exp.Expr], expander: Expander) -> None:
    """Turn each role into a column, in place. Roles stay in tables that the step reads anyway, where they can."""
    leaves = [leaf for tree in trees for leaf in syntax.columns_of(tree) if leaf.table == "role"]
    roles = {leaf.name: expander.bindings(leaf.name) for leaf in leaves if leaf.name not in ("date", "traded")}
    # The preferred table has the longest history, which windows need.
    looked_back = {leaf.name for leaf in leaves if (window := leaf.find_ancestor(exp.Window)) and is_history(window)}
    read = {table.name for table in expander.scope.tables}
    chosen = {}
    for role, columns in sorted(roles.items(), key=lambda entry: len(entry[1])):
        handy = [
            column for column in columns if column.table in read and expander.covers(expander.catalog[column.table])
        ]
        chosen[role] = handy[0] if handy and role not in looked_back else columns[0]
        read.add(chosen[role].table)
    for leaf in leaves:
        if column := chosen.get(leaf.name):
            leaf.set("this", syntax.name(column.name))
            leaf.set("table", syntax.name(column.table))


def choose_anchor(
    catalog: Catalog,
    scope: Scope,
    shown: list[exp.Expr],
    tested: list[exp.Expr],
    related: Callable[[Table, Table], bool],
) -> Table | None:
    """The finest table that the step names. None if it names no data at all."""

    def tables_in(leaves: Iterable[exp.Column]) -> list[Table]:
        return [table for name in dict.fromkeys(leaf.table for leaf in leaves) if (table := catalog.table(name))]

    leaves = [leaf for tree in shown for leaf in syntax.columns_of(tree)]
    asked = tables_in(leaf for leaf in leaves if not (leaf.find_ancestor(exp.Predicate) and _is_member(catalog, leaf)))
    tests = [leaf for tree in tested for leaf in syntax.columns_of(tree)]
    counts_rows = any(syntax.holds(tree, lambda node: isinstance(node, exp.Star)) for tree in shown + tested)
    if scope.source:
        source = catalog.table(scope.source)
        if source is None:
            raise LinksError(f"from={scope.source!r} is neither a table nor an earlier step.")
        beside = any(table.grain not in ("entity", "member", "plain") for table in asked)
        leads_on = scope.kind in source.kinds and any(one.kinds and scope.kind not in one.kinds for one in asked)
        if counts_rows or leads_on:  # a fund's row leads on to its company's
            return source
        if source.grain not in ("entity", "member") or (source.grain == "member" and not beside):
            return source
    kind = catalog.kind(scope.kind)
    master = [catalog[kind.master]] if kind else []
    dated = any(table.grain not in ("entity", "member") for table in asked)
    filtering = [
        table
        for table in tables_in(tests)
        if table.grain != "member"
        and not (dated and table.many)
        and (table.kinds or not master or not related(master[0], table) or table.date or table.many)
    ]
    candidates = asked + filtering
    if not any(table.date for table in candidates) and any(leaf.table == "role" for leaf in leaves + tests):
        candidates += _daily_tables(catalog, scope)[:1]
    if not candidates:
        about_subjects = leaves or tests or counts_rows
        return next(iter(master + tables_in(leaves + tests)), None) if about_subjects else None
    if master and not any(table.kinds for table in candidates) and (scope.limited or tables_in(tests) != filtering):
        candidates = [_link_to(catalog, scope, candidates[0]) or candidates[0]]
    looked_back = {
        leaf.table
        for tree in shown + tested
        for window in syntax.outermost(tree, is_history)
        for leaf in syntax.columns_of(window)
    }
    return max(
        candidates,
        key=lambda table: (
            _fineness(table, candidates),
            table.many,
            table.name in looked_back,
            scope.kind in table.kinds,
        ),
    )


def _fineness(table: Table, others: list[Table]) -> float:
    """A table that others point at, such as a list of concepts, only describes their rows."""
    if table.grain == "plain" and not table.many:
        return 0.5 if any(other.grain != "entity" for other in others if other is not table) else 1.5
    points_at = {column.references.partition(".")[0] for column in table.columns}
    return FINENESS[table.grain] + 2 * any(other.name in points_at and other.grain == "event" for other in others)


def _link_to(catalog: Catalog, scope: Scope, table: Table) -> Table | None:
    """The membership table between the subjects and a list that has none of its own."""
    links = (one for one in catalog.tables if one.grain == "member" and scope.kind in one.kinds)
    return next((one for one in links if any(c.references.startswith(f"{table.name}.") for c in one.columns)), None)


def _is_member(catalog: Catalog, leaf: exp.Column) -> bool:
    table = catalog.table(leaf.table)
    return bool(table and table.many and table.grain == "member")


def _daily_tables(catalog: Catalog, scope: Scope) -> list[Table]:
    found = [table for table in catalog.tables if table.grain == "day" and not table.hidden]
    found = [table for table in found if scope.kind in table.kinds] or [
        table for table in found if not table.kinds and not scope.tables
    ]
    if not found:
        raise Declined("The data has no dates for this.")
    return found
