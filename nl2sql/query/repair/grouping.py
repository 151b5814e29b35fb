"""Passes over GROUP BY, HAVING and DISTINCT, where MySQL and SQLite accept more than has one meaning."""

from collections.abc import Iterator

from sqlglot import exp

from nl2sql.errors import QueryError
from nl2sql.query.guard import UNMODELLED_AGGREGATES
from nl2sql.query.repair.draft import Draft
from nl2sql.query.trees import own, projection_for, sources

Field = tuple[str, str]  # a source's alias and a column's name


def having_without_groups(draft: Draft) -> None:
    """SELECT a + b AS c FROM t HAVING c > 1 filters rows."""
    for select in draft.tree.find_all(exp.Select):
        if (having := select.args.get("having")) and not _is_grouped(select):
            (select.qualify if having.find(exp.Window) else select.where)(having.pop().this, copy=False)


def ungrouped_columns(draft: Draft) -> None:
    """Accept a bare column that has one value in each group. Any other would come from an arbitrary row."""
    for select in filter(_is_grouped, list(draft.tree.find_all(exp.Select))):
        group = select.args.get("group")
        if group and (group.args.get("all") or group.find(exp.Rollup)):
            continue
        if not group and (order := select.args.get("order")):
            order.pop()  # there is one row
        keys = [projection_for(key, select) if key.is_int else key for key in (group.expressions if group else ())]
        for column in list(_bare_columns(select, keys)):
            if not _is_fixed(column, select, keys, draft):
                raise QueryError(
                    f"{column.sql()} is neither in GROUP BY nor inside an aggregate, so its row is not defined. Add it "
                    "to GROUP BY; or, for the row that holds a maximum, use ORDER BY ... DESC LIMIT 1 without MAX."
                )
            value = exp.Max(this=column.copy())
            column.replace(exp.alias_(value, column.name) if column.parent is select else value)


def order_outside_distinct(draft: Draft) -> None:
    for select in draft.tree.find_all(exp.Select):
        distinct, order = select.args.get("distinct"), select.args.get("order")
        if not distinct or distinct.args.get("on") or not order or select.is_star or _is_grouped(select):
            continue
        for column in _outside(order, select, [output.unalias() for output in select.selects]):
            raise QueryError(
                f"SELECT DISTINCT cannot be sorted by {column.sql()}, which it does not select. "
                f"Select it too, or use GROUP BY and sort by MAX({column.sql()})."
            )


def _is_aggregate(node: exp.Expr) -> bool:
    unmodelled = isinstance(node, exp.Anonymous) and node.name.lower() in UNMODELLED_AGGREGATES
    if not unmodelled and not isinstance(node, (exp.AggFunc, exp.Filter, exp.WithinGroup)):
        return False
    while isinstance(node.parent, (exp.Filter, exp.IgnoreNulls, exp.RespectNulls)):
        node = node.parent
    return not (isinstance(node.parent, exp.Window) and node.arg_key == "this")


def _is_grouped(select: exp.Select) -> bool:
    return bool(select.args.get("group")) or any(map(_is_aggregate, own(select, exp.Expr)))


def _bare_columns(select: exp.Select, keys: list[exp.Expr]) -> Iterator[exp.Column]:
    if select.is_star and not keys:
        raise QueryError("* cannot stand beside an aggregate. Name the columns, and group by them.")
    for part in (*select.selects, *filter(None, map(select.args.get, ("having", "order")))):
        yield from _outside(part, select, keys)


def _outside(part: exp.Expr, select: exp.Select, keys: list[exp.Expr]) -> Iterator[exp.Column]:
    """The columns of this query's own sources that are in no aggregate and no key."""
    shapes, aliases = {_shape(key) for key in keys}, {source.alias_or_name for source in sources(select)}
    kinds = {type(key.unnest()) for key in keys}

    def covered(node: exp.Expr) -> bool:
        return _is_aggregate(node) or isinstance(node, exp.Query) or (type(node) in kinds and _shape(node) in shapes)

    for node in part.walk(prune=covered):
        if isinstance(node, exp.Column) and not covered(node) and node.meta.get("source") in aliases:
            yield node


def _shape(node: exp.Expr) -> str:
    """The same for `a.x` and `x`."""
    qualified = node.unnest().transform(
        lambda one: exp.column(*_field(one)[::-1]) if isinstance(one, exp.Column) else one
    )
    return qualified.sql("duckdb", copy=False)


def _field(column: exp.Column) -> Field:
    return column.meta.get("source", ""), column.name


def _is_fixed(column: exp.Column, select: exp.Select, keys: list[exp.Expr], draft: Draft) -> bool:
    """Follow equalities, and the unique keys of master tables, from the group's keys and from constants."""
    unique: set[tuple[str, ...]] = {(kind.master, kind.key) for kind in draft.catalog.kinds}
    unique |= {tuple(one.references.split(".", 1)) for one in draft.catalog.columns() if one.references}
    tables = {use.node.alias_or_name: use.table for use in draft.uses if use.node.parent_select is select}
    fixed = {_field(key) for key in keys if isinstance(key, exp.Column)}
    equalities = list(_equalities(select))
    while True:
        size = len(fixed)
        for one, other in equalities:
            if isinstance(one, exp.Column) and all(_field(needed) in fixed for needed in own(other, exp.Column)):
                fixed.add(_field(one))
        for alias, table in tables.items():
            if any(source == alias and (table.name, name) in unique for source, name in fixed):
                fixed |= {(alias, one.name) for one in table.columns}
        if len(fixed) == size:
            return _field(column) in fixed


def _equalities(select: exp.Select) -> Iterator[tuple[exp.Expr, exp.Expr]]:
    """(a, b) where b decides a. An outer join's condition decides only the side that may be missing."""
    where = select.args.get("where")
    conditions = [(where.this, "")] if where else []
    for join in select.args.get("joins") or ():
        if join.args.get("on") and join.side in ("", "LEFT"):
            conditions.append((join.args["on"], join.alias_or_name if join.side else ""))
    for condition, only in conditions:
        condition = condition.unnest()
        for term in condition.flatten() if isinstance(condition, exp.And) else [condition]:
            if isinstance(term, exp.EQ):
                pairs = ((term.left, term.right), (term.right, term.left))
                yield from (pair for pair in pairs if not only or pair[0].meta.get("source") == only)
