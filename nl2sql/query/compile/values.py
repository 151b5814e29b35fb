"""From what a name means to what is stored: units, enum codes, whole days, and safe division."""

import fnmatch
import glob
from collections.abc import Callable
from datetime import date, timedelta

from sqlglot import exp

from nl2sql.errors import LinksError
from nl2sql.query.compile import syntax
from nl2sql.query.compile.expand import nearest
from nl2sql.schema.catalog import Column

COMPARISONS = (exp.EQ, exp.NEQ, exp.GT, exp.GTE, exp.LT, exp.LTE)
Lookup = Callable[[exp.Expr], Column | None]


def stored(column: Column) -> exp.Column:
    return syntax.column(column.name, column.table)


def value_of(column: Column) -> exp.Expr:
    if column.type == "timestamp" or column.text_date:
        return syntax.as_date(stored(column))
    if column.scale != 1 and not column.codes:
        # Rounded, or 0.07 × 100 would be more than 7.
        scaled = exp.Mul(this=stored(column), expression=syntax.literal(column.scale))
        return exp.Round(this=scaled, decimals=syntax.literal(8 if column.scale < 1000 else 4))
    return stored(column)


def within(column: Column, start: date | None, end: date | None) -> list[exp.Expr]:
    """Whole days, compared on the stored value so that the engine can skip blocks and use indexes."""

    def bound(day: date) -> exp.Expr:
        return exp.Literal.string(day.isoformat()) if column.text_date else syntax.literal(day)

    if column.type == "date" and not column.text_date and start and start == end:
        return [exp.EQ(this=stored(column), expression=bound(start))]
    conditions: list[exp.Expr] = [exp.GTE(this=stored(column), expression=bound(start))] if start else []
    return [*conditions, exp.LT(this=stored(column), expression=bound(end + timedelta(1)))] if end else conditions


class Values:
    def __init__(self, lookup: Lookup, known_values: Callable[[str], list[str]]) -> None:
        self.lookup, self.known_values = lookup, known_values

    def physical(self, tree: exp.Expr) -> exp.Expr:
        return syntax.rewrite(tree, self._node)

    def _node(self, node: exp.Expr) -> exp.Expr | None:
        if node.meta_get("physical"):
            return node
        if isinstance(node, exp.Column):
            column = self.lookup(node)
            return value_of(column) if column else node
        if isinstance(node, exp.Div):
            divisor = self.physical(node.expression)
            if not (isinstance(divisor, exp.Literal) and divisor.is_number and float(divisor.name)):
                divisor = exp.Nullif(this=syntax.unwrap(divisor), expression=syntax.literal(0))
            return exp.Div(this=self.physical(node.this), expression=divisor, typed=False, safe=False)
        if isinstance(node, exp.CountIf) and not isinstance(node.parent, exp.Window):  # 0 over no rows, never NULL
            return exp.Count(this=exp.Case(ifs=[exp.If(this=self.physical(node.this), true=syntax.literal(1))]))
        if isinstance(node, exp.Date):
            return syntax.as_date(self.physical(node.this))
        if isinstance(node, (*COMPARISONS, exp.In, exp.Between, exp.Like, exp.ILike)):
            return self._comparison(node)
        return None

    def _comparison(self, node: exp.Expr) -> exp.Expr | None:
        if isinstance(node, exp.EQ | exp.NEQ) and isinstance(node.this, exp.Literal):
            node = type(node)(this=node.expression, expression=node.this)
        column = self.lookup(syntax.unwrap(node.this))
        others = [one for one in node.iter_expressions() if one is not node.this]
        if not column or not others or not all(isinstance(one, exp.Literal) for one in others):
            return None
        texts, pattern = [one.name for one in others], isinstance(node, exp.Like | exp.ILike)
        equality = isinstance(node, exp.EQ | exp.NEQ | exp.In)
        if column.type in ("date", "timestamp"):
            if pattern:
                raise LinksError(f"{column.ref} is a date. Use <period>, YEAR() or MONTH() rather than LIKE.")
            for one in others:
                one.replace(syntax.literal(_day(one.name, column)))
            node.set("this", value_of(column))
            return node
        if column.codes and (pattern or (equality and (column.type == "text" or others[0].is_string))):
            found = syntax.among(stored(column), _codes(column, texts, pattern))
        elif column.type == "text" and equality:
            if not (isinstance(node, exp.In) and _in_measure(node)):  # the pack lists other databases' spellings
                self._check_known(column, texts)
            keyed = column.references or column.role == "code"
            found = syntax.among(stored(column) if keyed else exp.Trim(this=stored(column)), texts)
        else:
            return None
        negated = isinstance(node, exp.NEQ) or node.args.get("negate")
        return exp.Not(this=syntax.operand(found)) if negated else found

    def _check_known(self, column: Column, texts: list[str]) -> None:
        """A misspelt name would otherwise pass for a true "none"."""
        known = self.known_values(column.ref) if column.category else []
        for text in texts:
            if known and text not in known:
                raise LinksError(f"{column.ref} never has the value {text!r}.{nearest(text, known)}")


def _in_measure(node: exp.Expr | None) -> bool:
    return node is not None and bool(node.meta_get("measure") or _in_measure(node.parent))


def _day(text: str, column: Column) -> date:
    try:
        return date.fromisoformat(text[:10])
    except ValueError:
        raise LinksError(f"{column.ref} is a date, and {text!r} is not one. Write 'YYYY-MM-DD'.") from None


def _codes(column: Column, texts: list[str], pattern: bool) -> list[int | str]:
    codes: list[str] = []
    for text in texts:
        wanted = glob.escape(text).replace("%", "*").replace("_", "?") if pattern else glob.escape(text)
        found = [code for code, label in column.codes.items() if fnmatch.fnmatchcase(label, wanted)]
        if not found and (text in column.codes or text.isdecimal()):
            found = [text]
        if not found:
            raise LinksError(f"{column.ref} has no label {text!r}.{nearest(text, set(column.codes.values()))}")
        codes += found
    return [code if column.type == "text" or not code.lstrip("-").isdecimal() else int(code) for code in codes]
