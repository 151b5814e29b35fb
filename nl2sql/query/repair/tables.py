"""Passes that narrow what a query sees of a table: default filters, and hidden columns."""

from sqlglot import exp, parse_one

from nl2sql.query.repair.draft import Draft
from nl2sql.query.trees import clause_of

Origin = tuple[int, str]


def choose_defaults(draft: Draft) -> None:
    """A default holds unless the query tests one of its columns, or groups by one. Selecting it is not enough."""
    if not draft.wants_defaults:
        return
    tested = _tested(draft.tree)
    grouped = {_origin(column) for column in draft.tree.find_all(exp.Column) if clause_of(column) == "group"}
    for place, use in enumerate(draft.uses):
        for default in use.table.defaults:
            named = {(place, one.name.lower()) for one in parse_one(default.filter, "duckdb").find_all(exp.Column)}
            excusing = named | {(place, name.lower()) for name in default.unless}
            if not excusing & tested and (default.traded or not named & grouped):
                use.defaults.append(default)


def _tested(tree: exp.Expr) -> set[Origin | None]:
    """A join on a column tests it only if the other side is tested."""
    tested, joined = set(), []
    for column in tree.find_all(exp.Column):
        test = column.find_ancestor(exp.Predicate, exp.Case, exp.Select)
        if isinstance(test, exp.EQ) and all(isinstance(side, exp.Column) for side in (test.left, test.right)):
            joined.append({_origin(test.left), _origin(test.right)})
        elif isinstance(test, exp.Predicate) or (isinstance(test, exp.Case) and column is test.this):
            tested.add(_origin(column))
    tested.discard(None)
    while spreading := [pair for pair in joined if pair & tested and pair - tested - {None}]:
        tested = tested.union(*spreading) - {None}
    return tested


def _origin(column: exp.Expr) -> Origin | None:
    origin = column.meta.get("origin")
    return origin and (origin[0], origin[1].lower())


def narrow_tables(draft: Draft) -> None:
    """A subquery in the table's place filters rightly on either side of an outer join, and leaves no way round to a
    hidden column, such as a NATURAL JOIN."""
    for use in draft.uses:
        table, node = use.table, use.node
        visible = [exp.column(column.name) for column in table.columns if not column.hidden]
        if not use.defaults and len(visible) == len(table.columns):
            continue
        narrowed = exp.select(*(visible if len(visible) < len(table.columns) else ["*"]))
        narrowed.from_(exp.table_(table.name, table.schema or None), copy=False)
        for default in use.defaults:
            condition = parse_one(default.filter, "duckdb")
            for column in condition.find_all(exp.Column):
                column.set("this", exp.to_identifier((table.column(column.name) or column).name))
            narrowed.where(condition, copy=False)
        node.replace(narrowed.subquery(exp.to_identifier(node.alias_or_name), copy=False))
