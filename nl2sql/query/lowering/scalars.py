"""Passes over row-wise expressions."""

from functools import reduce

from sqlglot import exp

from nl2sql.query.trees import ISO_TIME, TESTS, compared, fill, is_text_date, operand, rewrite, type_of, unit_of

_PARTS: dict[str, type[exp.Func]] = {
    "year": exp.Year,
    "quarter": exp.Quarter,
    "month": exp.Month,
    "week": exp.Week,
    "day": exp.Day,
    "isodow": exp.DayOfWeekIso,
    "dow": exp.DayOfWeek,
    "doy": exp.DayOfYear,
}
_BOUNDARIES = {  # DATE_DIFF counts the boundaries crossed, not whole periods
    "year": "YEAR($b) - YEAR($a)",
    "quarter": "(YEAR($b) - YEAR($a)) * 4 + QUARTER($b) - QUARTER($a)",
    "month": "(YEAR($b) - YEAR($a)) * 12 + MONTH($b) - MONTH($a)",
    "week": "DATE_DIFF('day', $a, $b) // 7",
}
_SYNONYMS: dict[type[exp.Expr], str] = {
    exp.DayOfMonth: "DAY($x)",
    exp.WeekOfYear: "WEEK($x)",
    exp.DayOfWeek: "ISODOW($x) % 7",
    exp.LastDay: "CAST(DATE_TRUNC('month', $x) + INTERVAL 1 MONTH - INTERVAL 1 DAY AS DATE)",
}


def date_arithmetic(tree: exp.Expr) -> None:
    """Leave fewer date functions to be spelled. MySQL would subtract dates as if they were numbers: 20200301 - 1."""

    def part(node: exp.Extract) -> exp.Expr | None:
        function = _PARTS.get(node.name.lower())
        return function(this=node.expression) if function else None

    def difference(node: exp.DateDiff) -> exp.Expr | None:
        template = _BOUNDARIES.get(unit_of(node))
        return fill(template, a=_dated(node.expression), b=_dated(node.this)) if template else None

    def days(node: exp.Binary) -> exp.Expr | None:
        if type_of(node.left) != "date" or isinstance(node.right, exp.Interval):
            return None
        if type_of(node.right) == "date":
            return fill("DATE_DIFF('day', $a, $b)", a=node.right, b=node.left)
        return exp.cast(type(node)(this=node.left, expression=fill("INTERVAL ($n) DAY", n=node.right)), "date")

    rewrite(tree, exp.Extract, part)
    rewrite(tree, tuple(_SYNONYMS), lambda node: fill(_SYNONYMS[type(node)], x=node.this))
    rewrite(tree, exp.DateDiff, difference)
    rewrite(tree, (exp.Add, exp.Sub), days)


def _dated(node: exp.Expr) -> exp.Expr:
    return exp.cast(node, "date") if node.is_string else node


def text_functions(tree: exp.Expr) -> None:
    """STRING_AGG and CONCAT take any type, CONCAT skips NULLs, and the others have no common name."""

    def concat(node: exp.Concat) -> exp.Expr:
        parts = [one if one.is_string else fill("COALESCE(CAST($x AS TEXT), '')", x=one) for one in node.expressions]
        return reduce(lambda left, right: fill("$a || $b", a=left, b=right), parts)

    for joined in list(tree.find_all(exp.GroupConcat)):
        value = joined.this.this if isinstance(joined.this, exp.Order) else joined.this
        if not isinstance(value, exp.Distinct) and type_of(value) != "text":
            value.replace(exp.cast(value, "text"))
    rewrite(tree, exp.Concat, lambda node: concat(node) if node.args.get("coalesce") else None)
    rewrite(tree, exp.Contains, lambda node: fill("STRPOS($x, $part) > 0", x=node.this, part=node.expression))
    rewrite(tree, exp.StartsWith, lambda node: fill("STRPOS($x, $part) = 1", x=node.this, part=node.expression))
    rewrite(tree, exp.Left, lambda node: fill("SUBSTRING($x, 1, $n)", x=node.this, n=node.expression))


def null_outside_domain(tree: exp.Expr) -> None:
    """One bad row gives NULL, on every engine, rather than failing the query on some."""
    rewrite(tree, exp.Ln, lambda node: fill("LN(CASE WHEN $x > 0 THEN $x END)", x=node.this))
    rewrite(tree, exp.Sqrt, lambda node: fill("SQRT(CASE WHEN $x >= 0 THEN $x END)", x=node.this))
    rewrite(tree, exp.Log, lambda node: None if node.expression else fill("LOG10($x)", x=node.this))


def true_division(tree: exp.Expr) -> None:
    """In doubles: integers would be truncated, and MySQL's decimals cut to four more places. By zero it is NULL."""

    def divisor(node: exp.Expr) -> exp.Expr:
        safe = (node.is_number and node.to_py()) or (isinstance(node, exp.Nullif) and node.expression.name == "0")
        return node if safe else exp.Nullif(this=node, expression=exp.Literal.number(0))

    for node in list(tree.find_all(exp.Div, exp.Mod, exp.IntDiv)):
        node.set("expression", divisor(node.expression))
        if isinstance(node, exp.Div):
            node.set("this", as_double(node.this))
    for power in list(tree.find_all(exp.Pow)):
        power.set("this", as_double(power.this))


def as_double(node: exp.Expr) -> exp.Expr:
    return exp.cast(node, exp.DType.DOUBLE, copy=False)


def decimals_by_rounding(tree: exp.Expr) -> None:
    """SQLite has no decimals."""

    def rounded(node: exp.Cast) -> exp.Expr | None:
        sizes = node.to.expressions if node.to.is_type("decimal") else []
        return fill("ROUND(CAST($x AS DOUBLE), $n)", x=node.this, n=sizes[1].this) if len(sizes) == 2 else None

    rewrite(tree, exp.Cast, rounded)


def round_half_away(tree: exp.Expr) -> None:
    """MySQL and PostgreSQL round half of a double to even. (A hair below a half, as 2.675 is, may go either way.)"""

    def rounded(node: exp.Round) -> exp.Expr:
        places = node.args.get("decimals") or exp.Literal.number(0)
        if places.is_int and places.to_py() == 0:
            return fill("SIGN($x) * FLOOR(ABS($x) + 0.5)", x=node.this)
        # Written as a decimal, the factor keeps decimals exact, and cannot overflow an integer.
        exact = places.is_int and 0 < int(places.to_py()) < 19
        factor = exp.Literal.number(f"{10 ** int(places.to_py())}.0") if exact else fill("POWER(10, $n)", n=places)
        return fill("SIGN($x) * FLOOR(ABS($x) * $factor + 0.5) / $factor", x=node.this, factor=factor)

    rewrite(tree, exp.Round, rounded)


def extremes_skip_nulls(tree: exp.Expr) -> None:
    """GREATEST(a, b) becomes GREATEST(COALESCE(a, b), COALESCE(b, a))."""
    for node in reversed(list(tree.find_all(exp.Greatest, exp.Least))):
        if node.args.get("ignore_nulls") is False or not node.expressions:
            continue
        values = [node.this, *node.expressions]
        first, *rest = (
            one.copy()
            if isinstance(one, exp.Literal)
            else exp.Coalesce(this=one.copy(), expressions=[other.copy() for other in values if other is not one])
            for one in values
        )
        node.replace(type(node)(this=first, expressions=rest, ignore_nulls=False))


def booleans_as_numbers(tree: exp.Expr) -> None:
    """Strict engines neither add up truth values nor take their maximum."""

    def extreme(node: exp.Expr) -> exp.Expr | None:
        function = exp.LogicalOr if isinstance(node, exp.Max) else exp.LogicalAnd
        return function(this=node.this) if type_of(node.this) == "boolean" else None

    rewrite(tree, (exp.Max, exp.Min), extreme)
    for node in list(tree.find_all(exp.Sum, exp.Cast)):
        if type_of(node.this) == "boolean" and (isinstance(node, exp.Sum) or type_of(node) == "number"):
            node.set("this", exp.cast(node.this, exp.DType.INT, copy=False))


def literal_backslashes(tree: exp.Expr) -> None:
    """Without ESCAPE, a backslash in a pattern is only a backslash."""
    for node in tree.find_all(exp.Like, exp.ILike):
        if not isinstance(node.parent, exp.Escape) and node.expression.is_string:
            node.expression.set("this", node.expression.name.replace("\\", "\\\\"))


def typed_date_literals(tree: exp.Expr) -> None:
    """Trino compares no date with text. The other side may be a date, a timestamp or ISO text; all cast alike."""

    def is_moment(node: exp.Expr) -> bool:
        return node.is_string and bool(ISO_TIME.fullmatch(node.name))

    for node in list(tree.find_all(*TESTS)):
        sides = [node.this, *compared(node)]
        if any(map(is_moment, sides)) and all(is_moment(side) for side in sides if side.is_string):
            for side in sides:
                if is_text_date(side) or type_of(side) not in ("date", "timestamp"):
                    side.replace(exp.cast(operand(side.copy()), exp.DType.TIMESTAMP))
