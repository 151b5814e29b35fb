"""Keep the meaning of SQL written for MySQL, where DuckDB would give another answer without an error."""

from sqlglot import exp

from nl2sql.errors import QueryError
from nl2sql.query.repair.draft import Draft
from nl2sql.query.trees import compared, fill, rewrite, type_of, unit_of

_WEEKS = {  # by MySQL's mode
    "0": "(DAYOFYEAR($x) + 6 - ISODOW($x) % 7) // 7",
    "1": "(DAYOFYEAR($x) + 10 - ISODOW($x)) // 7",
    "3": "WEEKOFYEAR($x)",
}
_MONTHS = "((YEAR($b) - YEAR($a)) * 384 + (MONTH($b) - MONTH($a)) * 32 + DAY($b) - DAY($a))"  # in 32nds of a month
_PERIODS = {  # whole ones between two days
    "day": "DATE_DIFF('day', $a, $b)",
    "week": "DATE_DIFF('day', $a, $b) // 7",
    "month": f"{_MONTHS} // 32",
    "quarter": f"{_MONTHS} // 96",
    "year": f"{_MONTHS} // 384",
}
_BYTES = "BIT_LENGTH(CAST($x AS TEXT)) // 8"
_UNMODELLED = {"weekday": "ISODOW(CAST($x AS DATE)) - 1"}


def restate_functions(tree: exp.Expr) -> None:
    """Runs on MySQL's own tree, before translation makes these look like DuckDB's functions of the same names."""

    def week(node: exp.Week) -> exp.Expr:
        if not (template := _WEEKS.get(node.text("mode") or "0")):
            raise QueryError("WEEK takes the modes 0, 1 and 3. WEEKOFYEAR gives the ISO week.")
        return fill(template, x=node.this)

    def whole_periods(node: exp.TimestampDiff) -> exp.Expr:
        if not (template := _PERIODS.get(unit_of(node))):
            raise QueryError(f"TIMESTAMPDIFF takes the units {', '.join(_PERIODS).upper()}.")
        return fill(template, a=exp.cast(node.expression, "date"), b=exp.cast(node.this, "date"))

    def unmodelled(node: exp.Anonymous) -> exp.Expr | None:
        template = _UNMODELLED.get(node.name.lower())
        return fill(template, x=node.expressions[0]) if template else None

    def whole_decimal(node: exp.Cast) -> None:
        if node.to.is_type("decimal") and len(node.to.expressions) < 2:
            node.set("to", exp.DataType.build("DECIMAL(38, 0)"))

    rewrite(tree, exp.Cast, whole_decimal)
    rewrite(tree, exp.IntDiv, lambda node: fill("CAST(TRUNC($a / $b) AS BIGINT)", a=node.left, b=node.right))
    rewrite(tree, exp.Week, week)
    rewrite(tree, exp.TimestampDiff, whole_periods)
    rewrite(tree, exp.Anonymous, unmodelled)
    rewrite(tree, exp.Length, lambda node: fill(_BYTES, x=node.this) if node.args.get("binary") else None)


def keep_dates(draft: Draft) -> None:
    """A date moved by days or months is still a date, not a midnight."""

    def moved(node: exp.Binary) -> exp.Expr | None:
        return exp.cast(node, "date") if isinstance(node.right, exp.Interval) and type_of(node) == "date" else None

    if draft.dialect == "mysql":
        rewrite(draft.tree, (exp.Add, exp.Sub), moved)


def round_as_decimals(draft: Draft) -> None:
    """MySQL divides integers and decimals exactly, so ROUND(201 / 200, 2) is 1.01. As a double it is just below."""

    def rounded(node: exp.Round) -> exp.Expr | None:
        places = node.args.get("decimals")
        if not (places and places.is_int and 0 < places.to_py() < 9 and node.this.find(exp.Div, exp.Avg)):
            return None
        return fill("CAST(ROUND(CAST($x AS DECIMAL(38, 12)), $n) AS DOUBLE)", x=node.this, n=places)

    if draft.dialect == "mysql":
        rewrite(draft.tree, exp.Round, rounded)


def compare_text_loosely(draft: Draft) -> None:
    """MySQL ignores letter case, and in = and IN also trailing blanks. Its LIKE takes \\ as the escape."""

    def equality(test: exp.Expr) -> None:
        subject, others = test.this, compared(test)
        if isinstance(test, exp.Binary) and subject.is_string:
            subject, others = others[0], [subject]
        if type_of(subject) == "text" and all(other.is_string for other in others):
            cased = any(other.name.lower() != other.name.upper() for other in others)
            subject.replace(fill("LOWER(RTRIM($x))" if cased else "RTRIM($x)", x=subject))
            for other in others:
                other.set("this", other.name.rstrip(" ").lower())

    def like(test: exp.Like) -> exp.Expr:
        pattern = test.expression
        caseless = pattern.is_string and pattern.name.lower() == pattern.name.upper()
        loose = test.copy() if caseless else exp.ILike(**test.copy().args)
        escapes = not isinstance(test.parent, exp.Escape) and "\\" in pattern.name
        return exp.Escape(this=loose, expression=exp.Literal.string("\\")) if escapes else loose

    def regexp(test: exp.RegexpLike) -> None:
        test.set("expression", fill("'(?i)' || $pattern", pattern=test.expression))

    if draft.dialect == "mysql":
        rewrite(draft.tree, exp.Like, like)
        rewrite(draft.tree, exp.RegexpLike, regexp)
        if draft.catalog.dialect != "mysql":  # there it is so already, and a function would hide the column's index
            rewrite(draft.tree, (exp.EQ, exp.NEQ, exp.In), equality)
