"""Bind each name to the catalog: schema prefixes, letter case, aliases used early, and hints for unknown names.

Hidden tables and columns are refused in the same words as those that do not exist. Each column gets `meta`:

    type, text_date   as in the catalog, carried through subqueries
    origin            (place in Draft.uses, column name), while it is a table's column passed on unchanged
    source            the alias of the table or subquery that it is read from
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from sqlglot import exp

from nl2sql.errors import QueryError, Refused
from nl2sql.query.guard import TOO_DEEP
from nl2sql.query.repair.draft import Draft, Use
from nl2sql.query.trees import clause_of, clause_part, is_text_date, operand, sources, type_of

MOST_COPIED = 5000


@dataclass
class Relation:
    """A table, CTE or subquery, under the name that a query knows it by."""

    name: str
    columns: dict[str, tuple[str, dict[str, Any]]]  # by lower-case name: its spelling and its meta
    table: str = ""  # if it is one of the catalog's
    hidden: frozenset[str] = frozenset()


@dataclass
class Scope:
    ctes: dict[str, Relation] = field(default_factory=dict)
    relations: list[Relation] = field(default_factory=list)
    merged: set[str] = field(default_factory=set)  # by USING or NATURAL, and so not ambiguous
    outer: "Scope | None" = None

    def levels(self) -> list["Scope"]:
        return [self, *(self.outer.levels() if self.outer else [])]


def resolve_names(draft: Draft) -> None:
    _Resolver(draft).query(draft.tree, Scope())


class _Resolver:
    def __init__(self, draft: Draft) -> None:
        self.draft, self.catalog = draft, draft.catalog
        self.copied = 0  # nodes; aliases built on aliases can double at each step

    def query(self, query: exp.Expr, outer: Scope) -> Relation:
        scope = Scope(dict(outer.ctes), outer=outer)
        for cte in getattr(query, "ctes", ()):
            self._cte(cte, scope)
        if isinstance(query, exp.Select):
            return self._select(query, scope)
        if isinstance(query, exp.Values):
            self._expressions(query, scope)
            return Relation("", {})
        if not isinstance(query, (exp.Subquery, exp.SetOperation)) or query.args.get("joins"):
            raise QueryError("Write joins without brackets around them, and a whole SELECT in each subquery.")
        result = self.query(query.this, scope)
        if isinstance(query, exp.SetOperation):
            self.query(query.expression, scope)
        scope.relations.append(result)
        self._expressions(query, scope, done=[query.this, query.expression])
        return result

    def _cte(self, cte: exp.CTE, scope: Scope) -> None:
        body, name = cte.this, cte.alias.lower()
        if not (cte.parent and cte.parent.args.get("recursive") and isinstance(body, exp.Union)):
            scope.ctes[name] = _renamed(self.query(body, scope), cte)
            return
        # Only the second half sees the CTE itself. In the first, its name means a real table, perhaps a hidden one.
        if any(body.args.get(clause) for clause in ("with_", "order", "limit", "offset")):
            raise QueryError("A recursive CTE cannot have its own WITH, ORDER BY or LIMIT.")
        scope.ctes[name] = _renamed(self.query(body.this, scope), cte)
        self.query(body.expression, scope)

    def _select(self, select: exp.Select, scope: Scope) -> Relation:
        for source in sources(select):
            relation = self._table(source, scope) if isinstance(source, exp.Table) else self._derived(source, scope)
            if isinstance(source.parent, exp.Join):
                _merge(source.parent, relation, scope)
            scope.relations.append(relation)
        self._expressions(select, scope, done=sources(select))
        columns: dict[str, tuple[str, dict[str, Any]]] = {}
        for output in select.selects:
            value = output.unalias()
            if isinstance(value, exp.Star) or (isinstance(value.this, exp.Star) and isinstance(value, exp.Column)):
                columns = _starred(value, scope) | columns
            elif name := output.alias_or_name:
                meta = (
                    value.meta
                    if isinstance(value, exp.Column)
                    else {"type": type_of(value), "text_date": is_text_date(value)}
                )
                columns.setdefault(name.lower(), (name, meta))
        return Relation("", columns)

    def _derived(self, source: exp.Expr, scope: Scope) -> Relation:
        if not source.alias:  # MySQL and PostgreSQL insist on one
            source.set("alias", exp.TableAlias(this=exp.to_identifier(f"_derived{len(scope.relations)}")))
        return _renamed(self.query(source, Scope(scope.ctes, outer=scope.outer)), source)

    def _table(self, node: exp.Table, scope: Scope) -> Relation:
        if any(value for name, value in node.args.items() if name not in ("this", "db", "catalog", "alias")):
            raise QueryError(f"Write the table {node.name} with only a schema and an alias.")
        cte = scope.ctes.get(node.name.lower())
        if cte and not node.db:
            node.set("this", exp.to_identifier(cte.name))
            return _renamed(cte, node)
        if not (table := self.catalog.table(node.name)):
            known = [one.name for one in self.catalog.tables if not one.hidden] + [
                one.name for one in scope.ctes.values()
            ]
            raise Refused(f"There is no table {node.name}.{_did_you_mean(node.name, known)}")
        if (cte and not table.schema) or node.alias_column_names:
            raise QueryError(f"Do not rename the columns of {table.name} in its alias, or give a CTE its name.")
        node.set("this", exp.to_identifier(table.name))
        node.set("db", exp.to_identifier(table.schema or None))
        node.set("catalog", None)
        place = len(self.draft.uses)
        self.draft.uses.append(Use(node, table))
        columns = {
            one.name.lower(): (one.name, {"type": one.type, "text_date": one.text_date, "origin": (place, one.name)})
            for one in table.columns
            if not one.hidden
        }
        hidden = frozenset(one.name.lower() for one in table.columns if one.hidden)
        return Relation(node.alias_or_name, columns, table.name, hidden)

    def _expressions(self, query: exp.Expr, scope: Scope, done: Iterable[exp.Expr] = ()) -> None:
        """Outputs come first, so that an alias is resolved before it is copied to where it is used."""
        skipped = {id(node) for node in (*done, query.args.get("with_"))}
        for part in sorted(query.iter_expressions(), key=lambda part: part.arg_key != "expressions"):
            nodes = part.dfs(prune=lambda node: id(node) in skipped or isinstance(node, (exp.Query, exp.Table)))
            for node in [node for node in nodes if id(node) not in skipped]:
                if isinstance(node, (exp.Query, exp.Table)):
                    self.query(node, scope)
                elif isinstance(node, exp.Column):
                    self._column(node, query, scope)
                elif isinstance(node, exp.Star) and not isinstance(node.parent, (exp.Count, exp.Column)):
                    _starred(node, scope)

    def _column(self, column: exp.Column, query: exp.Expr, scope: Scope) -> None:
        column.set("db", None)
        column.set("catalog", None)
        if column.is_star:
            _starred(column, scope)
            return
        name = column.name.lower()
        for level in scope.levels():
            relations = [one for one in level.relations if not column.table or one.name.lower() == column.table.lower()]
            found = [one for one in relations if name in one.columns]
            if level is scope and isinstance(query, exp.Select) and self._use_output(column, query, len(found)):
                return
            if len(found) > 1 and name not in level.merged:
                choices = " or ".join(f"{one.name}.{one.columns[name][0]}" for one in found)
                raise QueryError(f"The column {column.name} is ambiguous. Write {choices}.")
            if found and (level is scope or column.table or not _is_whole_output(column, scope)):
                spelling, meta = found[0].columns[name]
                column.set("this", exp.to_identifier(spelling))
                if column.table or level is not scope:
                    column.set("table", exp.to_identifier(found[0].name))
                column.meta.update(meta, source=found[0].name)
                return
            if found or (column.table and relations):
                break
        raise self._unknown(column, scope)

    def _use_output(self, column: exp.Column, select: exp.Select, namesakes: int) -> bool:
        """Resolve the column as one of the query's own outputs, if that is what it means."""
        clause, name = clause_of(column), column.name.lower()
        outputs = [] if column.table or clause == "joins" else select.selects
        if clause == "expressions":  # an output sees those before it
            outputs = outputs[: clause_part(column).index]
        named = (one for one in outputs if isinstance(one, (exp.Alias, exp.Column)))
        if not (output := next((one for one in named if one.alias_or_name.lower() == name), None)):
            return False
        if output.alias and isinstance(column.parent, exp.Ordered) and column.parent.parent is select.args.get("order"):
            column.set("this", exp.to_identifier(output.alias))
            return True
        if namesakes and not (namesakes > 1 and clause in ("group", "having", "order")):
            keys = select.args["group"].expressions if select.args.get("group") else []
            aggregated = isinstance(column.find_ancestor(exp.AggFunc, exp.Select), exp.AggFunc)
            if clause != "having" or aggregated or any(key.name.lower() == name for key in keys):
                return False  # the table's column comes first
        self.copied += sum(1 for _ in output.walk())
        if self.copied > MOST_COPIED:
            raise Refused(TOO_DEEP)
        value = output.unalias().copy()
        is_position = value.is_int and clause == "group"
        column.replace(exp.cast(value, "bigint") if is_position else operand(value))
        return True

    def _unknown(self, column: exp.Column, scope: Scope) -> QueryError:
        name, everything = column.name.lower(), [one for level in scope.levels() for one in level.relations]
        searched = (
            [one for one in everything if one.name.lower() == column.table.lower()] if column.table else scope.relations
        )
        if column.table and not searched:
            return _no_alias(column.table, everything)
        where = " or ".join(dict.fromkeys(one.table or one.name or "the result" for one in searched)) or "this query"
        message = f"There is no column {column.name} in {where}."
        message += _did_you_mean(name, [spelling for one in searched for spelling, _ in one.columns.values()])
        owners = [one.name for one in everything if name in one.columns]
        if owners := owners or [one.table for one in self.catalog.columns() if one.name.lower() == name]:
            message += f" {column.name} is in {', '.join(owners[:5])}{' and others' if owners[5:] else ''}."
        return (Refused if any(name in one.hidden for one in searched) else QueryError)(message)


def _is_whole_output(column: exp.Column, scope: Scope) -> bool:
    """In `x IN (SELECT x FROM t)` where t lacks x, SQL takes the outer x, and every row matches without an error."""
    return bool(scope.relations) and isinstance(column.parent, exp.Select) and len(column.parent.selects) == 1


def _starred(star: exp.Expr, scope: Scope) -> dict[str, tuple[str, dict[str, Any]]]:
    table = star.text("table")
    relations = [one for one in scope.relations if not table or one.name.lower() == table.lower()]
    if table and not relations:
        raise _no_alias(table, scope.relations)
    if table:
        star.set("table", exp.to_identifier(relations[0].name))
    for one in relations:
        if one.hidden:
            names = ", ".join(spelling for spelling, _ in list(one.columns.values())[:20])
            raise Refused(f"{one.table} has hidden columns, so * cannot be used. Name the columns: {names}.")
    return {name: column for one in reversed(relations) for name, column in one.columns.items()}


def _merge(join: exp.Join, relation: Relation, scope: Scope) -> None:
    if join.method == "NATURAL":
        scope.merged |= {name for one in scope.relations for name in one.columns if name in relation.columns}
    for key in list(join.args.get("using") or ()):
        if (name := key.name.lower()) not in relation.columns:
            raise QueryError(f"There is no column {key.name} in {relation.table or relation.name}.")
        scope.merged.add(name)
        key.replace(exp.to_identifier(relation.columns[name][0]))


def _renamed(relation: Relation, node: exp.Expr) -> Relation:
    """The relation under the node's alias, with the column names that the alias lists."""
    old = list(relation.columns.values())
    names = node.alias_column_names
    new = [(name, old[place][1] if place < len(old) else {}) for place, name in enumerate(names)] + old[len(names) :]
    return Relation(node.alias or relation.name, {name.lower(): (name, meta) for name, meta in new})


def _no_alias(name: str, relations: list[Relation]) -> QueryError:
    known = ", ".join(one.name for one in relations if one.name) or "none"
    return QueryError(f"The query has no table or alias {name} at this point. It has: {known}.")


def _did_you_mean(name: str, known: list[str]) -> str:
    from rapidfuzz import fuzz, process

    nearest = process.extract(name, list(dict.fromkeys(known)), scorer=fuzz.WRatio, processor=str.lower, limit=4)
    return f" The nearest are {', '.join(match for match, _, _ in nearest)}." if nearest else ""
