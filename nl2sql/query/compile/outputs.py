"""What an expression yields: its type, its unit and a label for it."""

from sqlglot import exp

from nl2sql.query.compile import syntax
from nl2sql.query.compile.values import Lookup
from nl2sql.query.result import OutputType
from nl2sql.schema.catalog import Column
from nl2sql.schema.concepts import Concepts

RATIO = "ratio"  # of two like quantities: it becomes % when multiplied by 100, and is otherwise shown without a unit
# These give one of their argument's own values.
PICKING = (exp.Paren, exp.Window, exp.Max, exp.Min, exp.ArgMax, exp.ArgMin, exp.Lag, exp.Lead, exp.FirstValue,
           exp.LastValue, exp.Coalesce, exp.Nullif, exp.Greatest, exp.Least)  # fmt: skip
KEEPING_UNIT = (*PICKING, exp.Sum, exp.Avg, exp.Median, exp.Stddev, exp.StddevSamp, exp.StddevPop, exp.Abs, exp.Neg,
                exp.Round, exp.Floor, exp.Ceil, exp.Cast)  # fmt: skip
WHOLE = (exp.Count, exp.CountIf, exp.Rank, exp.DenseRank, exp.RowNumber, exp.Ntile, exp.DateDiff, exp.Year, exp.Quarter,
         exp.Month, exp.Week, exp.Day, exp.DayOfWeekIso, exp.Extract, exp.Length, exp.IntDiv, exp.Sign)  # fmt: skip
TEXT = (exp.GroupConcat, exp.Concat, exp.DPipe, exp.Lower, exp.Upper, exp.Trim, exp.Substring, exp.Left, exp.Right,
        exp.Replace, exp.TimeToStr)  # fmt: skip
VERDICTS = (exp.Predicate, exp.Connector, exp.Not, exp.Boolean, exp.Escape, exp.Contains, exp.StartsWith, exp.EndsWith)
DATES = (exp.Date, exp.DateTrunc, exp.TimestampTrunc, exp.LastDay)
FUNCTION_WORDS = {"Max": "最高", "Min": "最低", "Sum": "合计", "Avg": "平均", "Median": "中位数", "Count": "数量"}


def _branch(node: exp.Expr) -> exp.Expr | None:
    """The value that a CASE or IF stands for: its first that is not a constant."""
    ifs = node.args["ifs"] if isinstance(node, exp.Case) else [node]
    values = [one.args["true"] for one in ifs] + [node.args.get("default") or node.args.get("false")]
    values = [one for one in values if one is not None and not isinstance(one, exp.Null)]
    return next((one for one in values if not isinstance(one, exp.Literal)), values[0] if values else None)


class Describer:
    def __init__(self, lookup: Lookup, concepts: Concepts, language: str) -> None:
        self.lookup, self.concepts, self.language = lookup, concepts, language

    def source(self, node: exp.Expr) -> Column | None:
        """The column whose own values `node` gives."""
        while isinstance(node, PICKING):
            node = node.this
        return self.lookup(node)

    def type(self, node: exp.Expr | None) -> OutputType:
        if node is None or node.meta_get("type"):
            return node.meta["type"] if node else "number"
        if column := self.lookup(node):
            return "text" if column.codes else "date" if column.type == "timestamp" else column.type
        if isinstance(node, VERDICTS):
            return "boolean"
        if isinstance(node, WHOLE):
            return "integer"
        if isinstance(node, TEXT) or node.is_string:
            return "text"
        if isinstance(node, DATES) or (isinstance(node, exp.Cast) and node.to.is_type("date", "timestamp")):
            return "date"
        if isinstance(node, exp.Case | exp.If):
            return self.type(_branch(node))
        if isinstance(node, (*PICKING, exp.Sum, exp.Abs, exp.Neg)):
            return self.type(node.this)
        if isinstance(node, exp.Add | exp.Sub | exp.Mul):
            sides = {self.type(node.this), self.type(node.expression)}
            return "integer" if len(sides) == 1 and sides != {"number"} else "date" if "date" in sides else "number"
        return "integer" if node.is_int else "number"

    def unit(self, node: exp.Expr) -> str:
        return "" if self.type(node) not in ("number", "integer") else self._unit(node).replace(RATIO, "")

    def _unit(self, node: exp.Expr | None) -> str:
        if node is None or node.meta_get("unit"):
            return node.meta["unit"] if node else ""
        measure = self.concepts.measures.get(node.meta_get("measure") or "")
        if measure and measure.unit and measure.unit != "元":  # money is in the currency of its columns
            return measure.unit
        if column := self.lookup(node):
            return column.unit
        if isinstance(node, exp.Case | exp.If):
            return self._unit(_branch(node))
        if isinstance(node, KEEPING_UNIT):
            return self._unit(node.this)
        if isinstance(node, exp.DateDiff):
            return "天" if node.text("unit").upper() == "DAY" else ""
        return self._unit_of_arithmetic(node) if isinstance(node, exp.Add | exp.Sub | exp.Mul | exp.Div) else ""

    def _unit_of_arithmetic(self, node: exp.Expr) -> str:
        left, right = self._unit(node.this), self._unit(node.expression)
        sides = [syntax.unwrap(node.this), syntax.unwrap(node.expression)]
        if isinstance(node, exp.Add | exp.Sub):
            return "百分点" if isinstance(node, exp.Sub) and left == right == "%" else left or right
        factor = next(
            (
                float(one.name)
                for one in sides
                if isinstance(one, exp.Literal) and one.is_number and not one.meta_get("type")
            ),
            None,
        )
        if isinstance(node, exp.Mul) and factor == 100 and (left or right) == RATIO:
            return "%"
        if factor in (100, 1e3, 1e4, 1e6, 1e8):  # the writer changed the unit, and only they know to what
            return ""
        if isinstance(node, exp.Mul):
            return "" if left and right else left or right
        if left == right:
            return RATIO
        return left if not right or (right in ("股", "人", "份", "天") and left.endswith("元")) else ""

    def label(self, node: exp.Expr) -> str:
        """The expression, with its names in the user's words."""
        plain = syntax.rewrite(node.copy(), lambda one: exp.Var(this=text) if (text := self._word(one)) else None)
        return plain.sql(dialect="duckdb")

    def _word(self, node: exp.Expr) -> str:
        chinese = self.language == "zh"
        if isinstance(node, exp.Subquery):
            return "(此前结果)" if chinese else "(an earlier result)"
        if isinstance(node, exp.Cast) and node.this.is_string:
            return node.this.name
        if node.meta_get("type") == "number" and node.is_number:  # a figure from an earlier step
            return f"{node.meta['label']}({round(float(node.sql()), 4):.15g})"
        if node.meta_get("label") and not node.meta_get("type"):
            return str(node.meta["label"])
        if measure := self.concepts.measures.get(node.meta_get("measure") or ""):
            return measure.label if chinese else measure.en or measure.label
        if column := self.lookup(node):
            role = self.concepts.roles.get(column.role)
            return (
                role.en if role and role.en and not chinese else column.label or (role.label if role else column.name)
            )
        word = FUNCTION_WORDS.get(type(node).__name__) if chinese else None
        if word and isinstance(node.this, exp.Star):
            return word
        return (
            f"{word}{self.label(node.this)}" if word and node.this and not isinstance(node.this, exp.Distinct) else ""
        )
