"""A step's query, in the order of evaluation: rows → measures' windows → period → filters → groups → ranking."""

from sqlglot import exp

from nl2sql.errors import LinksError
from nl2sql.query.compile import syntax
from nl2sql.query.compile.draft import Draft
from nl2sql.query.compile.expand import GROUPS, HISTORY, PERIOD, ROWS
from nl2sql.query.compile.layers import Layers, Slot
from nl2sql.query.compile.scope import When
from nl2sql.query.compile.shape import Shape
from nl2sql.query.compile.sources import Sources, names_in, period_conditions
from nl2sql.query.compile.values import stored
from nl2sql.query.links import Step


def build(draft: Draft, shape: Shape, when: When) -> exp.Select:
    sources, step, physical = draft.sources, draft.step, draft.values.physical
    picking = _picking(sources, when) if sources else []
    layers = Layers(_rows(sources, when) if sources else syntax.select([], None))
    early = [bool(sources and _chooses_series(draft, sources, tree)) for tree in draft.filters]
    layers.where([physical(tree) for tree, first in zip(draft.filters, early, strict=True) if first])
    filters = [layers.keep(physical(tree)) for tree, first in zip(draft.filters, early, strict=True) if not first]
    shown = {one.item.id: layers.keep(physical(one.tree)) for one in draft.shown}
    keys = {name: layers.keep(physical(tree)) for name, tree in shape.keys.items()}
    havings = [layers.keep(physical(tree)) for tree in draft.havings]
    orders = [(layers.keep(physical(tree)), desc) for tree, desc in draft.orders]
    period = [layers.keep(tree) for tree in (_period(draft, sources, when) if sources else [])]
    picks = [layers.keep(physical(tree)) for tree in picking]
    place = sources.anchor.column(sources.anchor.order) if sources and not shape.aggregates else None
    places = [(layers.keep(stored(place)), False)] if place else []

    layers.lift_windows(HISTORY)
    layers.filter(period)
    # "The last private placement" picks among the events that pass; "the last report" is picked first.
    picks_last = bool(sources and sources.anchor.grain == "event")
    _pick(layers, [] if picks_last else picks)
    layers.lift_windows(PERIOD)
    filters = _apply_plain(layers, filters)
    _pick(layers, picks if picks_last else [])
    layers.lift_windows(ROWS)
    layers.filter(filters)

    if shape.aggregates:
        grouped = [*(shown[one.item.id] for one in draft.shown if one.grouping), *keys.values()]
        groups = list(dict.fromkeys(one.tree.copy() for one in grouped if syntax.holds(one.tree, syntax.is_column)))
        layers.group(groups)
        if sources and not groups:
            keys["_rows"] = layers.keep(exp.Count(this=exp.Star()))
        if havings or step.limit or any(syntax.holds(slot.tree, syntax.is_window) for slot in layers.slots):
            layers.close(lambda node: syntax.is_aggregate(node) or node in groups)
    havings = _apply_plain(layers, havings)
    layers.lift_windows(GROUPS)
    layers.filter(havings)
    if step.limit and orders:
        _rank(layers, step, orders)

    usual = [(slot, False) for name, slot in (keys | shown).items() if name in shape.axes]
    tree = layers.finish(shown | keys, orders + usual + places)
    if step.limit and not orders:
        tree.limit(step.limit, copy=False)
        if step.offset:
            tree.offset(step.offset, copy=False)
    return tree


def _rows(sources: Sources, when: When) -> exp.Select:
    anchor = sources.anchor
    conditions = sources.subject_conditions()
    conditions += sources.held(anchor, when) if when.pick == "held" else sources.defaults(anchor)
    rows = syntax.select([], sources.relation(anchor), syntax.all_of(conditions))
    rows.set("joins", list(sources.joins.values()))
    return rows


def _chooses_series(draft: Draft, sources: Sources, tree: exp.Expr) -> bool:
    """Whether a filter takes or leaves a whole series, so that it also holds for the rows that windows look back on."""
    anchor = sources.anchor
    choices = {name for default in anchor.defaults if not default.traded for name in names_in(default.filter)}
    if anchor.grain != "day":
        choices |= {name.lower() for default in anchor.defaults for name in default.unless} - {anchor.date.lower()}

    def chooses(leaf: exp.Column) -> bool:
        column = draft.lookup(leaf)
        if column is None or column.table != anchor.name:
            return bool(column and sources.of_subject(draft.table(column.table)))
        sorts = anchor.grain != "day" and anchor.many and (column.type == "text" or bool(column.codes))
        return sorts or column.name == anchor.key or column.name.lower() in choices

    return not syntax.holds(tree, syntax.is_window) and all(map(chooses, syntax.columns_of(tree)))


def _period(draft: Draft, sources: Sources, when: When) -> list[exp.Expr]:
    date = draft.on or sources.date
    if date is None or when.pick == "held":
        return []
    if date.table not in sources.joins and date.table != sources.anchor.name:
        raise LinksError(f'Add from="{date.table}" to use a period on {date.ref}.')
    return period_conditions(date, when, sources.anchor)


def _picking(sources: Sources, when: When) -> list[exp.Expr]:
    if not (sources.date and when.pick in ("first", "last")):
        return []
    anchor = sources.anchor
    subject = anchor.column(anchor.key) or (sources.key() if sources.kind else None)
    rank = exp.Window(
        this=exp.DenseRank(),
        partition_by=[stored(subject)] if subject else [],
        order=exp.Order(expressions=[syntax.ordered(stored(sources.date), when.pick == "last")]),
    )
    rank.meta["sight"] = GROUPS + 1  # never lifted with other windows, which must not see the rows that it drops
    return [exp.LTE(this=rank, expression=syntax.literal(when.count))]


def _pick(layers: Layers, picks: list[Slot]) -> None:
    if picks:
        rank = picks[0].tree.this
        layers.close(lambda node: node is rank)
        layers.filter(picks)


def _apply_plain(layers: Layers, conditions: list[Slot]) -> list[Slot]:
    """Apply the conditions that wait for no window, and return the others."""
    waiting = [slot for slot in conditions if syntax.holds(slot.tree, syntax.is_window)]
    layers.filter(slot for slot in conditions if slot not in waiting)
    return waiting


def _rank(layers: Layers, step: Step, orders: list[tuple[Slot, bool]]) -> None:
    """Keep the rows whose places overlap the wanted ones, so that every tie stays."""

    def place(function: exp.Expr) -> exp.Expr:
        order = exp.Order(expressions=[syntax.ordered(slot.tree.copy(), desc) for slot, desc in orders])
        window = exp.Window(this=function, order=order)
        window.meta["sight"] = GROUPS
        return window

    layers.where([syntax.not_null(orders[0][0].tree.copy())])
    tests = [exp.LTE(this=place(exp.Rank()), expression=syntax.literal(step.offset + step.limit))]
    after = [exp.GT(this=place(exp.Count(this=exp.Star())), expression=syntax.literal(step.offset))]
    slots = [layers.keep(test) for test in ([*tests, *after] if step.offset else tests)]
    layers.lift_windows(GROUPS)
    layers.filter(slots)
