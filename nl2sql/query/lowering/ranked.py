"""MEDIAN, ARG_MAX and ARG_MIN from ranks, for engines that lack them.

    SELECT g, ARG_MAX(x, y) FROM t GROUP BY g

becomes, in outline,

    SELECT g, MAX(pick) FROM (
      SELECT g, CASE WHEN ROW_NUMBER() OVER (PARTITION BY g ORDER BY y DESC) = 1 THEN x END AS pick FROM t) GROUP BY g
"""

from sqlglot import exp

from nl2sql.errors import QueryError
from nl2sql.query.trees import clause_of, fill, own, projection_for, sources, type_of

RANKED = (exp.Median, exp.ArgMax, exp.ArgMin)
ROWS = "_ranked"

_BOTH = "CASE WHEN $x IS NOT NULL THEN $y END"
_PICKS = {
    exp.Median: "CASE WHEN 2 * ROW_NUMBER() OVER (ORDER BY $x) - COUNT($x) OVER () BETWEEN 0 AND 2 THEN $x END",
    exp.ArgMax: f"CASE WHEN $y IS NOT NULL AND ROW_NUMBER() OVER (ORDER BY {_BOTH} DESC) = 1 THEN $x END",
    exp.ArgMin: f"CASE WHEN $y IS NOT NULL AND ROW_NUMBER() OVER (ORDER BY {_BOTH}) = 1 THEN $x END",
}


def rank_rows(tree: exp.Expr) -> None:
    for select in reversed(list(tree.find_all(exp.Select))):
        if calls := list(own(select, *RANKED)):
            _rank(select, calls)


def _rank(select: exp.Select, calls: list[exp.AggFunc]) -> None:
    if any(clause_of(call) not in ("expressions", "having", "order") for call in calls):
        raise QueryError("An aggregate cannot stand in WHERE, ON or GROUP BY.")
    picks: dict[exp.Expr, str] = {}
    for call in calls:
        pick = fill(_PICKS[type(call)], x=call.this, y=call.expression or exp.null())
        for window in list(own(pick, exp.Window)):
            window.set("partition_by", [key.copy() for key in _partition(call, select)])
        column = exp.column(picks.setdefault(pick, f"_pick{len(picks)}"), ROWS)
        column.meta["type"] = type_of(call.this)
        call.replace(fill("AVG(CAST($x AS DOUBLE))" if isinstance(call, exp.Median) else "MAX($x)", x=column))
    carried = _carry_columns(select)
    rows = exp.Select(expressions=[exp.alias_(value, name) for value, name in (carried | picks).items()])
    for clause in ("from_", "joins", "where"):
        rows.set(clause, select.args.pop(clause, None))
    select.from_(rows.subquery(ROWS, copy=False), copy=False)


def _partition(call: exp.Expr, select: exp.Select) -> list[exp.Expr]:
    group, window = select.args.get("group"), call.parent
    if not isinstance(window, exp.Window) or call.arg_key != "this":
        return list(group.expressions) if group else []
    spec = window.args.get("spec")
    whole = spec.text("start") == spec.text("end") == "UNBOUNDED" if spec else not window.args.get("order")
    if group or not whole or window.alias or call.this.find(exp.AggFunc):
        raise QueryError("On this engine, MEDIAN, ARG_MAX and ARG_MIN as windows need whole partitions of plain rows.")
    return list(window.args.get("partition_by") or [])


def _carry_columns(select: exp.Select) -> dict[exp.Expr, str]:
    """Point the columns that stay in `select` at the subquery, and return them with their names there."""
    carried: dict[exp.Expr, str] = {}
    for output in select.selects:
        if output.is_star:
            raise QueryError("On this engine, name the columns beside MEDIAN, ARG_MAX or ARG_MIN instead of using *.")
        if isinstance(output, exp.Column):
            output.replace(exp.alias_(output, output.name))
    for clause in (*select.selects, *filter(None, map(select.args.get, ("group", "having", "order")))):
        for column in list(clause.find_all(exp.Column)):
            if _is_own(column, select):
                name = carried.setdefault(column.copy(), f"_column{len(carried)}")
                column.replace(exp.column(name, ROWS)).meta.update(column.meta)
    return carried


def _is_own(column: exp.Column, select: exp.Select) -> bool:
    """Does it read one of this query's sources, rather than another query's, or an output by its name?"""
    reader = column.parent_select
    if not column.table:
        return reader is select and (clause_of(column) != "order" or projection_for(column, select) is column)
    while reader and all(source.alias_or_name != column.table for source in sources(reader)):
        reader = reader.parent_select
    return reader is select
