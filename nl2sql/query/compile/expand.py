"""Expansion: measures, lets and earlier constants give way to trees over roles and columns alone."""

import operator
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import timedelta

from sqlglot import exp

from nl2sql.errors import LinksError
from nl2sql.query.compile import syntax
from nl2sql.query.compile.scope import Earlier, Scope
from nl2sql.query.links import Step
from nl2sql.query.result import Result
from nl2sql.schema.catalog import Catalog, Column, Table
from nl2sql.schema.concepts import Concepts, Measure

HISTORY, PERIOD, ROWS, GROUPS = range(4)  # what a window sees, in the order of evaluation; kept in meta["sight"]
MAX_NODES, MAX_NESTING = 40_000, 24
ARITHMETIC: dict[type, Callable[[int, int], int]] = {
    exp.Add: operator.add,
    exp.Sub: operator.sub,
    exp.Mul: operator.mul,
}
SLACK = timedelta(10)  # a table that starts after a holiday still covers the period


class Unavailable(LinksError):
    """This schema has nothing from which a role or measure can be computed."""

    def __init__(self, name: str, kind: str) -> None:
        super().__init__(f"The data has no {name}" + (f" for the kind {kind}." if kind else "."))
        self.name = name


def nearest(word: str, choices: Iterable[str]) -> str:
    from rapidfuzz import fuzz, process

    found = process.extract(word, list(choices), scorer=fuzz.ratio, processor=str.lower, limit=5)
    return f" Nearest: {', '.join(choice for choice, _, _ in found)}." if found else ""


@dataclass
class Frame:
    """The names in view of one expression."""

    step: Step | None
    earlier: Earlier = field(default_factory=dict)
    arguments: dict[str, exp.Expr] = field(default_factory=dict)
    sight: int = ROWS
    trail: tuple[str, ...] = ()


class Expander:
    def __init__(self, catalog: Catalog, concepts: Concepts, scope: Scope, anchor_step: Result | None = None) -> None:
        self.catalog, self.concepts, self.scope, self.anchor_step = catalog, concepts, scope, anchor_step
        self.measures: dict[str, Measure] = {}  # the formulas used, outermost first
        self.conventions: dict[str, Measure] = {}  # the measures that the step names
        self.steps: dict[str, Result] = {}  # earlier steps whose rows are joined
        self.budget = MAX_NODES

    def expand(self, text: str, frame: Frame) -> exp.Expr:
        return syntax.unwrap(self._expand(syntax.parse(text).copy(), frame))

    def bindings(self, role: str) -> list[Column]:
        """Best first: those of tables with no subjects that the step names, then those that cover the period."""
        scope = self.scope
        named = [column for table in scope.tables if not table.kinds and (column := table.role(role))]
        if scope.kind:
            found = self.catalog.bindings(role, scope.kind)
            if role == "name" and not found:  # a table of quotes alone has no lasting name
                found = self.catalog.bindings("code", scope.kind)
        else:
            found = [] if scope.tables else self.catalog.bindings(role)
        if not (named or found or scope.limited or scope.tables):
            found = [column for column in self.catalog.bindings(role) if not self.catalog[column.table].kinds]
        return named + sorted(found, key=lambda column: not self.covers(self.catalog[column.table]))

    def covers(self, table: Table) -> bool:
        if table.only and any(one.code not in table.only for one in self.scope.named):
            return False
        first, last = self.scope.when.start or self.scope.when.end, self.scope.when.end
        if table.grain != "day" or not first or not table.first or self.scope.when.on:
            return True
        return table.first <= (first + SLACK).isoformat() and not (last and table.last < first.isoformat())

    def _expand(self, tree: exp.Expr, frame: Frame) -> exp.Expr:
        return syntax.rewrite(tree, lambda node: self._node(node, frame))

    def _node(self, node: exp.Expr, frame: Frame) -> exp.Expr | None:
        self._spend(1)
        if isinstance(node, exp.Column):
            return syntax.operand(self._name(node, frame))
        if isinstance(node, exp.Dot):
            if not syntax.is_measure_call(node):
                raise LinksError(f"Cannot read `{node.sql()}`. Write a field as Table.Column.")
            return syntax.operand(self._call(node.expression.name, node.expression.expressions, frame))
        if isinstance(node, exp.Anonymous):
            return syntax.operand(self._each_flow(node, frame))
        if isinstance(node, exp.In):
            return self._membership(node, frame)
        if isinstance(node, exp.Filter):
            return self._expand(_without_filter_clause(node), frame)
        if isinstance(node, exp.Window):
            owner = self.concepts.measures.get(frame.trail[-1].removeprefix("measure.")) if frame.trail else None
            node.meta.update(sight=frame.sight, technical=bool(owner and owner.helper))
        elif isinstance(node, exp.WindowSpec):
            for side in ("start", "end"):
                if isinstance(bound := node.args.get(side), exp.Expr):
                    node.set(side, syntax.literal(_whole_number(self._expand(bound, frame))))
            return node
        return None

    def _spend(self, nodes: int) -> None:
        self.budget -= nodes
        if self.budget < 0:
            raise LinksError("The step is too large once its measures and lets are written out. Split it.")

    def _name(self, node: exp.Column, frame: Frame) -> exp.Expr:
        owner, name = node.table, node.name
        if not owner and name in frame.arguments:
            self._spend(sum(1 for _ in frame.arguments[name].walk()))
            return frame.arguments[name].copy()
        if owner.lower() == "role":
            return self._role(name, frame)
        if owner.lower() == "measure":
            return self._call(name, [], frame)
        if frame.step and owner in ("", frame.step.id):
            step = frame.step
            item = next((one for one in (*step.lets, *step.groups, *step.selects) if one.id == name), None)
            # A step may take the id of an earlier turn's, and then `<select id="x">q1.x</select>` means that one.
            if item and not (f"{step.id}.{name}" in frame.trail and owner in frame.earlier):
                tree = self.expand(item.expression, self._deeper(frame, f"{step.id}.{name}"))
                tree.meta.update({key: text for key, text in (("unit", item.unit), ("label", item.label)) if text})
                return tree
        if owner in frame.earlier:
            return self._earlier(owner, name, frame)
        if column := self.catalog.column(f"{owner}.{name}"):
            return syntax.column(column.name, column.table)
        if frame.step and owner == frame.step.id:
            raise LinksError(f"Step {owner} has no let, group or select with the id {name!r}.")
        table = self.catalog.table(owner)
        same = [column.ref for column in self.catalog.columns() if column.name.lower() == name.lower()]
        choices = [column.ref for column in self.catalog.columns() if not table or column.table == table.name]
        hint = f" It is in: {', '.join(same[:6])}." if same else nearest(f"{owner}.{name}", choices)
        raise LinksError(f"Unknown name {node.sql()}.{hint}" + ("" if owner else " Quote text as 'text'."))

    def _deeper(self, frame: Frame, name: str, **changes: object) -> Frame:
        if len(frame.trail) > MAX_NESTING:
            raise LinksError(f"{name} is defined in terms of itself, or nested too deeply.")
        return Frame(**{**vars(frame), "trail": (*frame.trail, name), **changes})

    def _earlier(self, owner: str, name: str, frame: Frame) -> exp.Expr:
        result = frame.earlier[owner]
        let = next((one for one in result.step.lets if one.id == name), None)
        if let and result.output(name) is None:
            return self.expand(let.expression, self._deeper(frame, name, step=result.step, earlier=result.earlier))
        cells = result.cells(name)
        anchor = self.anchor_step
        by_row = anchor and result.axes and not result.step.limit and set(result.axes) <= set(anchor.axes)
        constant = len(cells) <= 1 or (result.step.limit == 1 and not result.cut and len(set(cells)) == 1)
        output = result.output(name)
        assert output
        if output.axis == "date" and not (constant or anchor):  # a join on the date would compare it with itself
            raise LinksError(
                f'{owner}.{name} is {result.total} dates. Narrow that step to one, or use <period of="{owner}"/>.'
            )
        if result is anchor or by_row or not constant:
            if self.steps.setdefault(owner, result) is not result:
                raise LinksError(f"Two different earlier steps are called {owner}. Give the steps their own ids.")
            return syntax.column(output.id, owner)
        value = syntax.literal(cells[0] if cells else None)
        value.meta.update(unit=output.unit, label=output.label, type=output.type)
        return value

    def _membership(self, node: exp.In, frame: Frame) -> exp.Expr | None:
        members = [node.args["field"]] if node.args.get("field") else node.expressions
        if len(members) == 1 and isinstance(members[0], exp.Column) and members[0].table in frame.earlier:
            result, name = frame.earlier[members[0].table], members[0].name
            output = result.output(name)
            if output and result.tree:
                return exp.In(this=self._expand(node.this, frame), query=syntax.values_of(result.tree, output.id))
        if node.args.get("field"):
            return self._expand(exp.In(this=node.this, expressions=members), frame)
        return None

    def _role(self, name: str, frame: Frame) -> exp.Expr:
        if name in ("date", "traded"):
            return syntax.column(name, "role")
        bound = self.bindings(name)
        if bound and self.covers(self.catalog[bound[0].table]):
            return syntax.column(name, "role")
        if name in self.concepts.measures and f"measure.{name}" not in frame.trail:
            try:
                return self._measure(self.concepts.measures[name], {}, frame)
            except Unavailable:
                pass
        if bound:
            return syntax.column(name, "role")
        if name in self.concepts.roles or name in self.concepts.measures:
            raise Unavailable(f"role.{name}", self.scope.kind)
        raise LinksError(f"Unknown role {name}.{nearest(name, self._vocabulary())}")

    def _vocabulary(self) -> list[str]:
        return [f"role.{name}" for name in self.concepts.roles] + [f"measure.{name}" for name in self.concepts.measures]

    def _call(self, name: str, given: list[exp.Expr], frame: Frame) -> exp.Expr:
        if not given and (
            name in self.concepts.roles or any(self.covers(self.catalog[one.table]) for one in self.bindings(name))
        ):
            return self._role(name, frame)
        measure = self.concepts.measures.get(name)
        if measure is None:
            raise LinksError(f"Unknown measure {name}.{nearest(name, self._vocabulary())}")
        arguments, order = {}, iter(measure.parameters)
        for one in given:
            key, value = (one.this.name, one.expression) if isinstance(one, exp.Kwarg) else (next(order, ""), one)
            if key not in measure.parameters:
                raise LinksError(f"measure.{name} takes ({', '.join(measure.parameters)}).")
            arguments[key] = syntax.unwrap(self._expand(value, frame))
        return self._measure(measure, arguments, frame)

    def _measure(self, measure: Measure, given: dict[str, exp.Expr], frame: Frame) -> exp.Expr:
        if measure.kind and self.scope.kind not in ("", measure.kind):
            raise Unavailable(f"measure.{measure.name}", self.scope.kind)
        inner = self._deeper(frame, f"measure.{measure.name}", step=None, earlier={}, arguments={}, sight=HISTORY)
        arguments = self._with_defaults(measure, given, inner)
        if frame.step:
            self.conventions[measure.name] = measure
        tree = self._stored(measure, arguments, inner)
        if tree is None:
            sight = PERIOD if measure.within or frame.sight == PERIOD else HISTORY
            tree = self._formula(measure, given, Frame(None, {}, arguments, sight, inner.trail))
        tree.meta.update(measure=measure.name)
        return tree

    def _with_defaults(self, measure: Measure, given: dict[str, exp.Expr], frame: Frame) -> dict[str, exp.Expr]:
        defaults = {key: text for key, text in measure.parameters.items() if text and key not in given}
        return {key: self.expand(text, frame) for key, text in defaults.items()} | given

    def _stored(self, measure: Measure, arguments: dict[str, exp.Expr], frame: Frame) -> exp.Expr | None:
        for stored in measure.stored:
            columns = [
                self.catalog.column(f"{one.table}.{one.name}")
                for one in syntax.columns_of(syntax.parse(stored.expression))
            ]
            tables = [self.catalog[column.table] for column in columns if column and not column.empty]
            if len(tables) < len(columns) or not all(
                self.scope.kind in one.kinds and self.covers(one) for one in tables
            ):
                continue
            call = syntax.parse(f"measure.m({stored.arguments})").expression.expressions
            written = {one.this.name: syntax.parse(one.expression.sql()) for one in call}
            wanted = {key: syntax.parse(text) for key, text in measure.parameters.items() if text} | written
            if wanted.keys() == arguments.keys() and all(_same(wanted[key], arguments[key]) for key in wanted):
                return self.expand(stored.expression, frame)
        return None

    def _formula(self, measure: Measure, given: dict[str, exp.Expr], frame: Frame) -> exp.Expr:
        fault = LinksError(
            f"measure.{measure.name} takes ({', '.join(measure.parameters)}); these arguments do not fit."
        )
        for formula in measure.formulas:
            needed = {node.name for node in syntax.parse(formula).find_all(exp.Column) if not node.table}
            if given.keys() <= needed <= frame.arguments.keys():
                self.measures.setdefault(measure.name, measure)
                try:
                    return self.expand(formula, frame)
                except Unavailable as error:
                    fault = error
        raise fault

    def _each_flow(self, node: exp.Anonymous, frame: Frame) -> exp.Expr:
        if len(node.expressions) != 2 or not isinstance(function := node.expressions[1], exp.Lambda):
            raise LinksError("EACH_FLOW takes an expression and `v -> expression`.")
        variable = function.expressions[0].name

        def is_variable(one: exp.Expr) -> bool:
            return isinstance(one, exp.Identifier) and one.name == variable and not isinstance(one.parent, exp.Column)

        def change(leaf: exp.Expr) -> exp.Expr | None:
            if leaf.meta_get("settled"):  # already a quarter's or twelve months' figure
                return leaf
            if not isinstance(leaf, exp.Column) or not self.is_flow(leaf):
                return None
            body = syntax.rewrite(function.this.copy(), lambda one: exp.column(variable) if is_variable(one) else None)
            tree = self._expand(body, Frame(None, {}, {variable: leaf}, frame.sight, frame.trail))
            tree.meta["settled"] = True
            return syntax.operand(tree)

        return syntax.rewrite(self._expand(node.expressions[0], frame), change)

    def is_flow(self, leaf: exp.Column) -> bool:
        """Whether a figure accumulates from January: a flow role, or money in a table of flows."""
        roles = self.concepts.roles
        if leaf.table == "role":
            return leaf.name in roles and roles[leaf.name].flow
        column = self.catalog.column(f"{leaf.table}.{leaf.name}")
        if not column or column.type != "number" or column.unit == "%" or self.catalog[column.table].grain != "report":
            return False
        if column.role in roles:
            return roles[column.role].flow
        return self.catalog[column.table].accumulates and column.unit.endswith("元") and "余额" not in column.label


def _same(one: exp.Expr, other: exp.Expr) -> bool:
    return (one.name, one.text("table")) == (other.name, other.text("table")) and type(one) is type(other)


def _whole_number(node: exp.Expr) -> int:
    node = syntax.unwrap(node)
    if type(node) in ARITHMETIC:
        return max(0, int(ARITHMETIC[type(node)](_whole_number(node.this), _whole_number(node.expression))))
    if isinstance(node, exp.Literal) and node.is_number and float(node.name) < 1e6 and float(node.name).is_integer():
        return int(float(node.name))
    raise LinksError(f"A window's length must be a whole number, not `{node.sql()[:80]}`.")


def _without_filter_clause(node: exp.Filter) -> exp.Expr:
    """SUM(x) FILTER (WHERE c) → SUM(CASE WHEN c THEN x END), which every engine has."""
    function, condition = node.this, node.expression.this
    argument = function.this
    if isinstance(argument, exp.Distinct):
        argument = argument.expressions[0]
    if not isinstance(function, exp.AggFunc) or argument is None or isinstance(function, exp.ArgMax | exp.ArgMin):
        raise LinksError(f"FILTER cannot follow `{function.sql()[:80]}`. Use a <filter>.")
    value = syntax.literal(1) if isinstance(argument, exp.Star) else argument.copy()
    argument.replace(exp.Case(ifs=[exp.If(this=condition, true=value)]))
    return function
