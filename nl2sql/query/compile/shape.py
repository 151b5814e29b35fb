"""The shape of a step's result: what tells its rows apart, and its outputs."""

from dataclasses import replace

from sqlglot import exp

from nl2sql.errors import LinksError
from nl2sql.query.compile import syntax
from nl2sql.query.compile.draft import Draft, Shown
from nl2sql.query.compile.expand import ROWS
from nl2sql.query.compile.outputs import Describer
from nl2sql.query.compile.scope import When
from nl2sql.query.compile.sources import Sources
from nl2sql.query.compile.values import stored
from nl2sql.query.links import Item
from nl2sql.query.result import Axis, Output

NAMES = ("name", "full_name")
IDENTITY = (*NAMES, "code")  # grouping by one of these roles groups by subject


class Shape:
    def __init__(self, draft: Draft, when: When, describer: Describer) -> None:
        self.draft, self.when, self.describer, self.single = draft, when, describer, draft.scope.single
        self.aggregates = draft.aggregates
        self.keys: dict[str, exp.Expr] = {}  # _key and _date, where each row has one subject and one date
        self.axes: list[str] = []  # _key, _date, the ids of groups, and _row where not even those suffice
        self._added: list[Shown] = []
        self._several_subjects = False
        master = draft.sources.master if draft.sources else None
        self._names = IDENTITY if master and not master.role("name") else NAMES
        _give_ids(draft)
        if draft.sources:
            self._identify_rows(draft.sources)
        draft.shown = self._added + draft.shown
        self.outputs = [self._output(one) for one in draft.shown]

    def _identify_rows(self, sources: Sources) -> None:
        draft, anchor = self.draft, sources.anchor
        read = draft.expander.steps.get(anchor.name)
        has_subject = bool(sources.kind or (anchor.key and anchor.grain in ("day", "report")))
        date = sources.date if anchor.grain != "member" else None
        if self.aggregates:
            by_subject, by_date = self._settle_groups(sources, has_subject)
            self._several_subjects, several_dates = by_subject and not self.single, by_date
            groups = [one for one in draft.shown if one.grouping and not self._names_subject(one.tree)]
            others = [one.item.id for one in groups if not (date and draft.lookup(one.tree) is date)]
        else:
            by_subject, by_date = has_subject, bool(date)
            self._several_subjects = has_subject and not self.single and (not read or "_key" in read.axes)
            several_dates = by_date and not self.when.one_date and (not read or "_date" in read.axes)
            others = []
        if by_subject and sources.kind:
            named = draft.scope.named
            self.keys["_key"] = (
                syntax.literal(named[0].keys[sources.kind.key]) if self.single else stored(sources.key())
            )
        if by_date and date:
            self.keys["_date"] = stored(date)

        if self._several_subjects:
            name_id = self._show_name(sources)
            self.axes.append("_key" if sources.kind else name_id)
        if date and by_date and (several_dates or self.when.pick in ("first", "last")):
            self._show(stored(date), "date")
            self.axes += ["_date"] if several_dates else []
        if not self.aggregates:
            inherited = [axis for axis in read.axes if not axis.startswith("_")] if read else []
            others = [self._show(syntax.column(axis, anchor.name), axis) for axis in inherited]
            spread = any(sources.multiplies(draft.table(name)) for name in sources.joins)
            repeats = "_row" in read.axes if read else anchor.many or not (has_subject or date)
            others += ["_row"] if spread or repeats else []
        self.axes += others
        self._join_steps(sources)

    def _show_name(self, sources: Sources) -> str:
        if shown := next((one for one in self.draft.shown if self._names_subject(one.tree, self._names)), None):
            return shown.item.id
        name = (sources.master.role("name") if sources.master else None) or sources.key()
        sources.join(self.draft.table(name.table))
        return self._show(stored(name), "name")

    def _show(self, tree: exp.Expr, wanted_id: str) -> str:
        """The id of the output that shows this column, which is added if the step leaves it out."""
        column, shown = self.draft.lookup(tree), [*self._added, *self.draft.shown]
        if same := next((one for one in shown if self.draft.lookup(one.tree) is column), None):
            return same.item.id
        while any(one.item.id.lower() == wanted_id.lower() for one in shown):
            wanted_id += "2"
        self._added.append(Shown(Item("", wanted_id), tree, grouping=self.aggregates))
        return wanted_id

    def _names_subject(self, tree: exp.Expr, roles: tuple[str, ...] = IDENTITY) -> bool:
        column, sources = self.draft.lookup(tree), self.draft.sources
        if not (column and sources):
            return False
        if column.table in self.draft.tables:
            output = self.draft.expander.steps[column.table].output(column.name)
            return bool(output and output.axis == "subject")
        if not sources.master:
            return column.table == sources.anchor.name and column.name == sources.anchor.key
        table = self.draft.table(column.table)
        is_profile = table.grain == "entity" and self.draft.scope.kind in table.kinds
        return column.role in roles and (table is sources.master or is_profile)

    def _settle_groups(self, sources: Sources, has_subject: bool) -> tuple[bool, bool]:
        """Whether the groups are by subject and by date. A column beside aggregates must be constant in its group."""
        draft = self.draft
        groups = [one.tree for one in draft.shown if one.grouping]

        def is_settled(node: exp.Expr) -> bool:
            return syntax.is_aggregate(node) or node in groups

        def is_leaf(node: exp.Expr) -> bool:
            measured = isinstance(node, exp.Window) and node.meta["sight"] < ROWS
            return is_settled(node) or syntax.is_column(node) or measured or bool(node.meta_get("physical"))

        loose = [node for tree in draft.late() for node in syntax.outermost(tree, is_leaf) if not is_settled(node)]
        own_series = any(syntax.holds(tree, draft.is_period_measure) for tree in draft.late())
        by_subject = has_subject and (any(map(self._names_subject, groups + loose)) or (own_series and not self.single))
        by_date = bool(sources.date) and any(draft.lookup(group) is sources.date for group in groups)
        one_subject, one_date = by_subject or self.single, by_date or self.when.one_date
        one_row = one_subject and not sources.anchor.many and (one_date or not sources.date)
        axes = {one.item.id for one in draft.shown if one.grouping}
        axes |= {key for key, fixed in (("_key", one_subject), ("_date", one_date)) if fixed}

        def is_constant(node: exp.Expr) -> bool:
            if (column := draft.lookup(node)) is None:
                return False
            if column.table in draft.tables:
                return set(draft.expander.steps[column.table].axes) <= axes
            return one_date if column is sources.date else one_subject and sources.of_subject(draft.table(column.table))

        for node in loose:
            if not (one_row or is_constant(node)):
                raise LinksError(
                    f"{self.describer.label(node)} is neither grouped nor aggregated. "
                    "Add a <group>, or find the row with <order> and <limit> in a step of its own."
                )
        wrapped = {id(node) for node in loose}
        for one in draft.shown:
            if id(one.tree) in wrapped and by_subject and self._names_subject(one.tree):
                one.grouping = True
                wrapped.remove(id(one.tree))
        draft.change(lambda tree: syntax.rewrite(tree, lambda n: exp.Max(this=n.copy()) if id(n) in wrapped else None))
        return by_subject, by_date

    def _join_steps(self, sources: Sources) -> None:
        draft, anchor = self.draft, sources.anchor
        for table in (table for table in draft.tables.values() if table is not anchor):
            axes = {one.item.id: one.tree for one in draft.shown if one.grouping}
            if read := draft.expander.steps.get(anchor.name):
                axes |= {axis: syntax.column(axis, anchor.name) for axis in read.axes if not axis.startswith("_")}
            elif anchor.key and not sources.kind:
                axes["name"] = stored(sources.key())
            if sources.date:
                axes["_date"] = stored(sources.date)
            if sources.kind and table.kinds == [sources.kind.name]:
                axes["_key"] = stored(sources.key())
            sources.join_step(table, {axis: draft.values.physical(tree.copy()) for axis, tree in axes.items()})

    def _output(self, shown: Shown) -> Output:
        draft, describe, tree, item = self.draft, self.describer, shown.tree, shown.item
        added = any(shown is other for other in self._added)
        source = describe.source(tree)
        origin = source.ref if source else ""
        if source and source.table in draft.tables:
            earlier = draft.expander.steps[source.table].output(source.name)
            origin = earlier.column if earlier else ""
        axis: Axis = "group" if shown.grouping or added else ""
        if self._several_subjects and self._names_subject(tree, self._names):
            axis = "subject"
        elif draft.sources and source is draft.sources.date and draft.lookup(tree) and (added or "_date" in self.axes):
            axis = "date"
        label, unit = item.label or describe.label(tree), item.unit or describe.unit(tree)
        return Output(item.id, label, describe.type(tree), unit, item.show, axis, added, origin)


def _give_ids(draft: Draft) -> None:
    """An output with no id is called after the field or measure that it is, or else by its position."""
    taken = [one.item.id.lower() for one in draft.shown if one.item.id]
    if len(set(taken)) < len(taken):
        raise LinksError(f"Step {draft.step.id} gives two outputs the same id.")
    for position, one in enumerate(draft.shown, 1):
        if not one.item.id:
            written = syntax.parse(one.item.expression)
            written = written.expression if isinstance(written, exp.Dot) else written
            called = written.name if isinstance(written, exp.Column | exp.Anonymous) else ""
            while not called or called.lower() in taken or called.startswith("_"):
                called = f"c{position}" if not called.startswith("c") else f"{called}_"
            taken.append(called.lower())
            one.item = replace(one.item, id=called)
