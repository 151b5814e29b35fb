"""One step, assembled: rows → measures' windows → period → filters → groups → ranking → outputs."""

from dataclasses import dataclass, field, replace

from sqlglot import exp

from nl2sql.errors import LinksError
from nl2sql.query.compile import syntax
from nl2sql.query.compile.anchor import is_history
from nl2sql.query.compile.draft import IDENTITY, Draft, Shown
from nl2sql.query.compile.expand import GROUPS, HISTORY, PERIOD, ROWS, Expander, Frame, Unavailable
from nl2sql.query.compile.joins import Paths
from nl2sql.query.compile.layers import Layers, Slot
from nl2sql.query.compile.outputs import Describer
from nl2sql.query.compile.scope import Earlier, Scope, Scopes, When
from nl2sql.query.compile.sources import Sources, names_in, period_conditions
from nl2sql.query.compile.values import Values, stored, within
from nl2sql.query.links import Item, Step
from nl2sql.query.result import Output, Result
from nl2sql.schema.catalog import Catalog, Column, Default, Table
from nl2sql.schema.concepts import Concepts, Measure
from nl2sql.schema.grounding import Grounder


@dataclass
class Compiled:
    """The tree's columns are the outputs' ids, then `keys`, then _rows if the step is one total."""

    tree: exp.Select
    scope: Scope
    outputs: list[Output]
    keys: list[str]
    axes: list[str]
    when: When  # with its `pick` settled
    anchor: Table | None = None
    date: Column | None = None
    tables: list[Table] = field(default_factory=list)
    as_of: list[Table] = field(default_factory=list)
    defaults: list[Default] = field(default_factory=list)
    conditions: list[str] = field(default_factory=list)  # the filters, in the user's words
    conventions: list[Measure] = field(default_factory=list)
    raw_prices: bool = False  # prices of different days are compared
    look_back: int = 0  # in days, roughly; -1 is all of history
    period_used: bool = True
    flows: bool = False


class Compiler:
    def __init__(self, catalog: Catalog, concepts: Concepts, grounder: Grounder) -> None:
        self.catalog, self.concepts, self.grounder = catalog, concepts, grounder
        self.paths, self.scopes = Paths(catalog), Scopes(catalog, grounder, self._counted)
        self._available: dict[tuple[str, str], bool] = {}

    def compile(self, step: Step, earlier: Earlier, language: str = "zh") -> Compiled:
        scope = self.scopes.resolve(step, earlier)
        draft = Draft(self.catalog, self.concepts, self.paths, step, scope, earlier, self.grounder.values)
        return _Assembly(draft, language).run()

    def available(self, ref: str, kind: str) -> bool:
        if (ref, kind) not in self._available:
            owner, _, name = ref.partition(".")
            measure = self.concepts.measures.get(name) if owner == "measure" else None
            wanted = [key for key, default in measure.parameters.items() if not default] if measure else []
            given = ", ".join(f"{key} => 2" for key in wanted)
            expander = Expander(self.catalog, self.concepts, Scope(kind))
            self._available[ref, kind] = any(_expands(expander, text) for text in (ref, f"{ref}({given})"))
        return self._available[ref, kind]

    def _counted(self, result: Result, role: str) -> exp.Query:
        step = result.step
        if step.sql or step.limit or step.havings:
            raise LinksError(
                f"The rows of step {step.id} do not show its subjects and dates. Use `x IN ({step.id}.output)`."
            )
        lets = [*step.lets, *step.groups, *step.selects]
        source = step.source or result.table
        rows = replace(step, source=source, kind=result.kind, lets=lets, groups=[Item(role)], selects=[], orders=[])
        return self.compile(rows, result.earlier).tree


def _expands(expander: Expander, text: str) -> bool:
    try:
        expander.expand(text, Frame(None))
    except (Unavailable, LinksError):
        return False
    return True


class _Assembly:
    def __init__(self, draft: Draft, language: str) -> None:
        self.draft, self.step, self.scope, self.sources = draft, draft.step, draft.scope, draft.sources
        self.describer = Describer(draft.lookup, draft.concepts, language)
        self.aggregates = draft.aggregates
        self.when = self.scope.when
        self.keys: dict[str, exp.Expr] = {}  # _key and _date
        self.axes: list[str] = []
        self.added: list[Shown] = []

    def run(self) -> Compiled:
        draft, sources = self.draft, self.sources
        conditions = [self.describer.label(tree) for tree in (*draft.filters, *draft.havings)]
        base = syntax.select([], None)
        facts = {}
        if sources:
            self._settle_pick(sources)
            draft.relate()
            self._identify_rows(sources)
            facts = self._facts(sources)
        outputs = self._outputs()
        draft.arrange_windows()
        if sources:
            base = self._base(sources)
        tree = self._layers(base, outputs)
        conventions = [measure for measure in draft.expander.conventions.values() if measure.note]
        compiled = Compiled(
            tree,
            self.scope,
            outputs,
            list(self.keys),
            self.axes,
            self.when,
            conditions=conditions,
            conventions=conventions,
            **facts,
        )
        if sources:
            compiled.anchor, compiled.date, compiled.as_of = sources.anchor, sources.date, sources.as_of
            compiled.tables, compiled.defaults = list(sources.tables.values()), sources.applied
            compiled.period_used = bool(sources.date or draft.on or sources.period_used or not self.when.bounded)
        return compiled

    def _settle_pick(self, sources: Sources) -> None:
        date = sources.date
        chosen = [*self.draft.filters, *(one.tree for one in self.draft.shown if one.grouping)]
        plain = [
            leaf
            for tree in chosen
            for leaf in syntax.outermost(tree, lambda n: syntax.is_column(n) or bool(n.meta_get("measure")))
        ]
        dated_otherwise = any(self.draft.lookup(leaf) is date for leaf in plain)
        self.when = replace(
            self.when, pick=self.when.pick_for(sources.anchor, dated_otherwise) if date else self.when.pick
        )
        if self.when.pick in ("first", "last") and not date and self.draft.on:
            raise LinksError(
                f'pick="{self.when.pick}" needs `on` to be in the table that the step reads. Use <order> and <limit>.'
            )

    def _facts(self, sources: Sources) -> dict:
        draft, concepts = self.draft, self.draft.concepts
        windows = [
            window
            for tree in draft.trees()
            for window in tree.find_all(exp.Window)
            if window.meta_get("sight") == HISTORY
        ]
        flows = [
            leaf
            for tree in draft.trees()
            for leaf in syntax.outermost(tree, lambda n: syntax.is_column(n) or bool(n.meta_get("settled")))
        ]
        flows = [leaf for leaf in flows if isinstance(leaf, exp.Column) and draft.expander.is_flow(leaf)]
        if self.when.pick == "all" and sources.anchor.grain == "report" and self.aggregates and not self._one_date():
            summed = any(leaf.find_ancestor(exp.Sum) and not leaf.find_ancestor(exp.Case, exp.If) for leaf in flows)
            if summed and not any(name == sources.anchor.date.lower() for _, name in sources.constrained):
                raise LinksError(
                    'These figures accumulate from January, so reports cannot be added. Use pick="annual" or "end".'
                )

        def compares_prices(node: exp.Expr) -> bool:
            measure = concepts.measures.get(node.meta_get("measure") or "")
            return bool(measure and measure.raw_prices)

        prices = [
            leaf
            for tree in draft.trees()
            for node in syntax.outermost(tree, compares_prices)
            for leaf in syntax.outermost(node, lambda n: syntax.is_column(n) or n.meta_get("measure") == "log_return")
        ]
        raw = any((column := draft.lookup(leaf)) and column.role in ("open", "high", "low", "close") for leaf in prices)
        reaches = [_reach(window) for window in windows if not window.meta["technical"]]
        return {"raw_prices": raw, "look_back": -1 if -1 in reaches else max(reaches, default=0), "flows": bool(flows)}

    def _one_date(self) -> bool:
        when = self.when
        return when.one_day or when.pick in ("end", "held") or (when.pick in ("first", "last") and when.count == 1)

    def _identify_rows(self, sources: Sources) -> None:
        """Work out what tells the result's rows apart, and add the name and date where the step leaves them out."""
        draft, anchor, single = self.draft, sources.anchor, self.scope.single
        earlier = draft.expander.steps.get(anchor.name)
        has_subject = bool(anchor.key) and bool(sources.kind or anchor.grain in ("day", "report"))
        date = sources.date if anchor.grain != "member" else None
        if self.aggregates:
            by_subject, by_date = self._settle_groups(sources, has_subject)
            several_subjects, several_dates = by_subject and not single, by_date
            groups = [one for one in draft.shown if one.grouping and not self._names_subject(one.tree)]
            others = [self._id(one) for one in groups if draft.lookup(one.tree) is not date or not date]
        else:
            by_subject, by_date = has_subject, bool(date)
            several_subjects = has_subject and not single and (not earlier or "_key" in earlier.axes)
            several_dates = by_date and not self._one_date() and (not earlier or "_date" in earlier.axes)
            others = [axis for axis in earlier.axes if axis[0] != "_"] if earlier else []
            spread = any(sources.multiplies(table) for table in sources.tables.values() if table.name in sources.joins)
            if anchor.many or spread or not (has_subject or date):
                others = others or ["_row"]
        if by_subject and sources.kind:
            key = self.scope.named[0].keys[sources.kind.key] if single else None
            self.keys["_key"] = syntax.literal(key) if single else stored(sources.key())  # type: ignore[arg-type]
        if by_date and date:
            self.keys["_date"] = stored(date)
        shown = [one.tree for one in draft.shown]
        name = sources.master.role("name") if sources.master else anchor.column(anchor.key)
        if several_subjects and name and not any(self._names_subject(tree, ("name", "full_name")) for tree in shown):
            sources.join(draft.table(name.table))
            self.added.append(Shown(Item("", "name"), stored(name), self.aggregates))
        shows_date = any(draft.lookup(tree) is date for tree in shown)
        if date and by_date and not shows_date and (several_dates or self.when.pick in ("first", "last")):
            self.added.append(Shown(Item("", "date"), stored(date)))
        if earlier and not self.aggregates:
            missing = [
                axis
                for axis in others
                if axis != "_row" and not any(draft.lookup(tree) is anchor.column(axis) for tree in shown)
            ]
            self.added += [Shown(Item("", axis), syntax.column(axis, anchor.name)) for axis in missing]
            others = [
                self._id(
                    next(one for one in (*self.added, *draft.shown) if draft.lookup(one.tree) is anchor.column(axis))
                )
                if axis != "_row"
                else axis
                for axis in others
            ]
        if several_subjects and not sources.kind:
            others.append(next(self._id(one) for one in (*self.added, *draft.shown) if draft.lookup(one.tree) is name))
        self.axes = [
            *(["_key"] if several_subjects and sources.kind else []),
            *(["_date"] if several_dates else []),
            *others,
        ]
        self._join_steps(sources)

    def _names_subject(self, tree: exp.Expr, roles: tuple[str, ...] = IDENTITY) -> bool:
        column, sources = self.draft.lookup(tree), self.sources
        if not (column and sources):
            return False
        if column.table in self.draft.tables:
            output = self.draft.expander.steps[column.table].output(column.name)
            return bool(output and output.axis == "subject")
        if not sources.master:
            return column.table == sources.anchor.name and column.name == sources.anchor.key
        return column.role in roles and self.draft.table(column.table).grain == "entity"

    def _settle_groups(self, sources: Sources, has_subject: bool) -> tuple[bool, bool]:
        """Returns whether the groups are by subject and by date."""
        draft = self.draft
        groups = [one.tree for one in draft.shown if one.grouping]
        late = [
            *(one.tree for one in draft.shown if not one.grouping),
            *draft.havings,
            *(tree for tree, _ in draft.orders),
        ]

        def settled(node: exp.Expr) -> bool:
            return syntax.is_aggregate(node) or any(node == group for group in groups)

        def ends_search(node: exp.Expr) -> bool:
            measured = isinstance(node, exp.Window) and node.meta["sight"] < ROWS
            return settled(node) or syntax.is_column(node) or measured or bool(node.meta_get("physical"))

        loose = [node for tree in late for node in syntax.outermost(tree, ends_search) if not settled(node)]
        by_subject = any(map(self._names_subject, groups + loose))
        by_date = bool(sources.date) and any(draft.lookup(group) is sources.date for group in groups)
        if (
            has_subject
            and not (by_subject or self.scope.single)
            and any(syntax.holds(tree, self._is_own_series) for tree in late)
        ):
            by_subject = True
        one_subject = by_subject or self.scope.single
        one_row = one_subject and not sources.anchor.many and (by_date or self._one_date() or not sources.date)
        for node in loose:
            column = draft.lookup(node)
            constant = column and (
                (one_subject and sources.of_subject(draft.table(column.table)))
                or (column is sources.date and self._one_date())
                or (
                    column.table in draft.tables
                    and column.table != sources.anchor.name
                    and self._lines_up(column.table, by_subject, by_date)
                )
            )
            if not (constant or one_row):
                raise LinksError(
                    f"{self.describer.label(node)} is neither grouped nor aggregated. "
                    "Add a <group>, or find the row with <order> and <limit> in a step of its own."
                )
        ids = {id(node) for node in loose}
        draft.change(
            lambda tree: syntax.rewrite(tree, lambda node: exp.Max(this=node.copy()) if id(node) in ids else None)
        )
        if by_subject and not self.scope.single and not any(map(self._names_subject, groups)):
            # The name is grouped on, wherever the step puts it.
            for one in draft.shown:
                if isinstance(one.tree, exp.Max) and self._names_subject(one.tree.this):
                    one.tree, one.grouping = one.tree.this.pop(), True
        return by_subject and has_subject, by_date

    def _lines_up(self, step_id: str, by_subject: bool, by_date: bool) -> bool:
        own = (
            {one.item.id for one in self.draft.shown if one.grouping}
            | ({"_key"} if by_subject else set())
            | ({"_date"} if by_date else set())
        )
        return set(self.draft.expander.steps[step_id].axes) <= own

    def _is_own_series(self, node: exp.Expr) -> bool:
        return self.draft.is_period_measure(node)

    def _join_steps(self, sources: Sources) -> None:
        draft = self.draft
        for name, table in draft.tables.items():
            if table is sources.anchor:
                continue
            wanted = draft.expander.steps[name].axes
            axes = {one.item.id: one.tree for one in draft.shown if one.grouping and one.item.id}
            if sources.anchor.name in draft.tables:
                axes |= {
                    column.name: stored(column)
                    for column in sources.anchor.columns
                    if column.name in draft.expander.steps[sources.anchor.name].axes
                }
            axes |= {"_date": stored(sources.date)} if sources.date else {}
            axes.pop("_key", None)
            if "_key" in wanted and table.kinds == [self.scope.kind] and (key := sources.key()):
                axes["_key"] = stored(key)
            sources.join_step(table, {axis: draft.values.physical(tree.copy()) for axis, tree in axes.items()})

    def _id(self, shown: Shown) -> str:
        if shown.item.id:
            return shown.item.id
        written = syntax.parse(shown.item.expression)
        called = (
            written.name
            if isinstance(written, exp.Column)
            else written.expression.name
            if isinstance(written, exp.Dot)
            else ""
        )
        position = next(index for index, one in enumerate(self.draft.shown) if one is shown)
        taken = {one.item.id.lower() for one in (*self.added, *self.draft.shown)} | {
            self._id(one).lower() for one in self.draft.shown[:position]
        }
        return called if called and called.lower() not in taken and called[0] != "_" else f"c{position + 1}"

    def _outputs(self) -> list[Output]:
        draft, describe = self.draft, self.describer
        # A select that repeats a group adds only its id and label.
        ids = [self._id(one) for one in draft.shown]
        if len({one.lower() for one in ids}) < len(ids):
            raise LinksError(f"Step {self.step.id} gives two outputs the same id.")
        for one, text in zip(draft.shown, ids, strict=True):
            one.item = replace(one.item, id=text)
        for one in self.added:
            while one.item.id.lower() in map(str.lower, ids):
                one.item.id += "2"
        draft.shown = self.added + draft.shown
        outputs = []
        for one in draft.shown:
            tree, item = one.tree, one.item
            source = describe.source(tree)
            origin = source and (
                draft.expander.steps[source.table].output(source.name) if source.table in draft.tables else None
            )
            is_date = bool(self.sources and self.sources.date) and draft.lookup(tree) is self.sources.date  # type: ignore[union-attr]
            added = any(one is other for other in self.added)
            subject = "_key" in self.axes or (bool(self.axes) and not self.keys.get("_key"))
            axis = (
                "subject"
                if subject and self._names_subject(tree, ("name", "full_name"))
                else "date"
                if is_date and (added or "_date" in self.axes)
                else "group"
                if one.grouping or added
                else ""
            )
            outputs.append(
                Output(item.id, item.label or describe.label(tree), describe.type(tree), item.unit or describe.unit(tree), item.show,
                       axis, added, origin.column if origin else source.ref if source else "")  # type: ignore[arg-type]
            )  # fmt: skip
        return outputs

    def _base(self, sources: Sources) -> exp.Select:
        anchor = sources.anchor
        conditions = sources.subject_conditions()
        conditions += sources.held(anchor, self.when) if self.when.pick == "held" else sources.defaults(anchor)
        base = syntax.select([], sources.relation(anchor), syntax.all_of(conditions))
        base.set("joins", list(sources.joins.values()))
        return base

    def _selects_series(self, tree: exp.Expr) -> bool:
        """Whether a filter chooses whole series, so that it holds for the rows that windows look back on too."""
        sources = self.sources
        if not sources or syntax.holds(tree, syntax.is_window):
            return False
        anchor = sources.anchor
        choices = {name for default in anchor.defaults if not default.traded for name in names_in(default.filter)}
        for leaf in syntax.columns_of(tree):
            column = self.draft.lookup(leaf)
            if column and column.table == anchor.name:
                sorts = anchor.grain != "day" and anchor.many and (column.type == "text" or column.codes)
                if not (
                    sorts or column.name == anchor.key or column.name.lower() in choices or _unless(anchor, column)
                ):
                    return False
            elif not (column and sources.of_subject(self.draft.table(column.table))):
                return False
        return True

    def _layers(self, base: exp.Select, outputs: list[Output]) -> exp.Select:
        draft, sources, step = self.draft, self.sources, self.step
        layers, physical = Layers(base), draft.values.physical
        early = [self._selects_series(tree) for tree in draft.filters]
        after_picking = not sources or sources.anchor.grain != "event"
        layers.where(physical(tree) for tree, first in zip(draft.filters, early, strict=True) if first)
        filters = [layers.keep(physical(tree)) for tree, first in zip(draft.filters, early, strict=True) if not first]
        shown = {one.item.id: layers.keep(physical(one.tree)) for one in draft.shown}
        keys = {name: layers.keep(physical(tree)) for name, tree in self.keys.items()}
        havings = [layers.keep(physical(tree)) for tree in draft.havings]
        orders = [(layers.keep(physical(tree)), desc) for tree, desc in draft.orders]
        period = [layers.keep(tree) for tree in self._period()]
        picked = [layers.keep(physical(tree)) for tree in self._pick()]

        if any(syntax.holds(slot.tree, is_history) for slot in layers.slots):
            layers.lift_windows(HISTORY)
        layers.filter(period)
        for stage in (PERIOD, ROWS):
            if picked and (stage == PERIOD) == after_picking:
                # The pick's window must have a layer of its own, or the others would see the rows that it drops.
                ranking = picked[0].tree.this
                layers.close(lambda node, ranking=ranking: node is ranking)  # type: ignore[misc]
                layers.filter(picked)
            layers.lift_windows(stage)
            ready = [slot for slot in filters if not syntax.holds(slot.tree, syntax.is_window)]
            layers.filter(ready)
            filters = [slot for slot in filters if slot not in ready]
        if self.aggregates:
            grouped = [shown[one.item.id] for one in draft.shown if one.grouping] + list(keys.values())
            group_keys = list(
                dict.fromkeys(slot.tree.copy() for slot in grouped if syntax.holds(slot.tree, syntax.is_column))
            )
            layers.group(group_keys)
            if not group_keys and sources:
                keys["_rows"] = layers.keep(exp.Count(this=exp.Star()))
            if havings or step.limit or any(syntax.holds(slot.tree, syntax.is_window) for slot in layers.slots):
                layers.close(lambda node: syntax.is_aggregate(node) or node in group_keys)
        plain = [slot for slot in havings if not syntax.holds(slot.tree, syntax.is_window)]
        layers.filter(plain)
        layers.lift_windows(GROUPS)
        layers.filter(slot for slot in havings if slot not in plain)
        if step.limit and orders:
            self._rank(layers, orders)
        usual = [(slot, False) for name, slot in (*keys.items(), *shown.items()) if name in self.axes]
        usual += [(keys["_date"], False)] if "_date" in keys and "_date" not in self.axes and self.axes else []
        tree = layers.finish(shown | keys, orders + usual)
        if step.limit and not orders:
            tree.limit(step.limit, copy=False)
            if step.offset:
                tree.offset(step.offset, copy=False)
        return tree

    def _period(self) -> list[exp.Expr]:
        sources, on = self.sources, self.draft.on
        if not sources or self.when.pick == "held":
            return []
        if on and on.table not in sources.joins and on.table != sources.anchor.name:
            raise LinksError(f'Add from="{on.table}" to use a period on {on.ref}.')
        if on or sources.date:
            return period_conditions(on or sources.date, self.when, sources.anchor)  # type: ignore[arg-type]
        return []

    def _pick(self) -> list[exp.Expr]:
        sources, when = self.sources, self.when
        if not (sources and sources.date and when.pick in ("first", "last")):
            return []
        anchor = sources.anchor
        rank = exp.Window(
            this=exp.DenseRank(),
            partition_by=[syntax.column(anchor.key, anchor.name)] if anchor.key else [],
            order=exp.Order(expressions=[syntax.ordered(stored(sources.date), when.pick == "last")]),
        )
        rank.meta["sight"] = GROUPS + 1  # lifted by name, never with the others
        return [exp.LTE(this=rank, expression=syntax.literal(when.count))]

    def _rank(self, layers: Layers, orders: list[tuple[Slot, bool]]) -> None:
        """Keep the rows whose places overlap the wanted ones, so that every tie stays."""

        def place(function: exp.Expr) -> exp.Expr:
            order = exp.Order(expressions=[syntax.ordered(slot.tree.copy(), desc) for slot, desc in orders])
            window = exp.Window(this=function, order=order)
            window.meta["sight"] = GROUPS
            return window

        step = self.step
        layers.where([syntax.not_null(orders[0][0].tree.copy())])
        tests = [layers.keep(exp.LTE(this=place(exp.Rank()), expression=syntax.literal(step.offset + step.limit)))]
        if step.offset:
            tests.append(
                layers.keep(exp.GT(this=place(exp.Count(this=exp.Star())), expression=syntax.literal(step.offset)))
            )
        layers.lift_windows(GROUPS)
        layers.filter(tests)


def _unless(table: Table, column: Column) -> bool:
    return (
        table.grain != "day"
        and any(column.name in default.unless for default in table.defaults)
        and column.name != table.date
    )


def _reach(window: exp.Window) -> int:
    """How many days before a row its window reads."""
    spec = window.args.get("spec")
    start = spec.args.get("start") if spec else None
    if isinstance(start, exp.Literal):
        return round(int(start.name) * (1.5 if spec.text("kind").upper() == "ROWS" else 1))  # type: ignore[union-attr]
    return -1 if spec and spec.args.get("end_side") else 0
