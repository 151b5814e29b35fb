"""Passes over the clauses of a query."""

from sqlglot import exp, transforms
from sqlglot.optimizer.scope import Scope, traverse_scope

from nl2sql.query.trees import fill, own, projection_for, rewrite, type_of


def note_types(tree: exp.Expr) -> None:
    """Carry what is known of an output's type to the columns that read it."""
    for scope in traverse_scope(tree.this):
        derived = {name: one.expression for name, (_, one) in scope.selected_sources.items() if isinstance(one, Scope)}
        types = {
            (table, output.alias_or_name): type_of(output)
            for name, query in derived.items()
            for output in getattr(query, "selects", ())
            for table in (name, "")
        }
        for column in own(scope.expression, exp.Column):
            if kind := types.get((column.table, column.name)):
                column.meta["type"] = kind


def inline_groups(tree: exp.Expr) -> None:
    """GROUP BY ALL and GROUP BY 2 become the expressions that they stand for."""
    for group in tree.find_all(exp.Group):
        select = group.parent_select
        assert select
        keys = [projection_for(key, select) if key.is_int else key for key in group.expressions]
        if group.args.pop("all", None) and not keys:
            keys = [one.unalias() for one in select.selects if one.find(exp.Column) and not one.find(exp.AggFunc)]
        group.set("expressions", [key.copy() for key in keys if not isinstance(key, exp.Literal)] or keys)
        if not keys and not any(group.args.values()):
            group.pop()


def eliminate_qualify(tree: exp.Expr) -> None:
    """Done before the other passes, which would hide its windows from sqlglot."""

    def plain(select: exp.Select) -> exp.Expr | None:
        if not select.args.get("qualify"):
            return None
        inner = select.copy()
        # sqlglot would leave these inside, to act before the filter.
        after = {clause: inner.args.pop(clause, None) for clause in ("distinct", "order", "limit", "offset")}
        keys = after["order"].expressions if after["order"] and not select.is_star else []
        for number, key in enumerate(keys):
            inner.append("expressions", exp.alias_(projection_for(key.this, select), f"_key{number}"))
            key.set("this", exp.column(f"_key{number}"))
        outer = transforms.eliminate_qualify(inner)
        outer.set("expressions", outer.expressions[: len(select.selects)])
        for clause, value in after.items():
            outer.set(clause, value)
        return outer

    rewrite(tree, exp.Select, plain)


def nulls_as_sort_keys(tree: exp.Expr) -> None:
    """MySQL has no NULLS LAST: NULL is the smallest value. A RANGE with offsets takes one key, and is left so."""
    for order in reversed(list(tree.find_all(exp.Order))):
        owner, keys = order.parent, []
        spec = owner.args.get("spec") if isinstance(owner, exp.Window) else None
        by_range = spec and spec.text("kind").upper() == "RANGE"
        single = spec and by_range and any(isinstance(spec.args.get(end), exp.Expr) for end in ("start", "end"))
        for key in order.expressions:
            descending, nulls_first = bool(key.args.get("desc")), bool(key.args.get("nulls_first"))
            if descending == nulls_first and not single:
                value = projection_for(key.this, owner) if isinstance(owner, exp.Select) else key.this
                if isinstance(owner, exp.SetOperation) and value.is_int:
                    value = exp.column(owner.named_selects[value.to_py() - 1])
                keys.append(exp.Ordered(this=fill("$x IS NULL", x=value), desc=descending, nulls_first=not descending))
            key.set("nulls_first", not descending)
            keys.append(key)
        order.set("expressions", keys)


def wrap_limited_subqueries(tree: exp.Expr) -> None:
    """MySQL refuses LIMIT directly inside IN."""
    for node in list(tree.find_all(exp.In)):
        if (query := node.args.get("query")) and query.unnest().args.get("limit"):
            node.set("query", exp.select("*").from_(query.unnest().subquery("_limited")).subquery())
