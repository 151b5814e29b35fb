"""What in a step can mislead: figures that accumulate, unadjusted prices, and windows longer than the data."""

from dataclasses import dataclass

from sqlglot import exp

from nl2sql.errors import LinksError
from nl2sql.query.compile import syntax
from nl2sql.query.compile.draft import Draft
from nl2sql.query.compile.expand import HISTORY
from nl2sql.query.compile.scope import When

PRICES = ("open", "high", "low", "close")
ALL_HISTORY = -1


@dataclass
class Hazards:
    flows: bool = False  # it shows figures that accumulate from January
    raw_prices: bool = False  # it compares unadjusted prices of different days
    look_back: int = 0  # in days, roughly, or ALL_HISTORY


def hazards_of(draft: Draft, when: When) -> Hazards:
    trees = draft.trees()
    windows = [window for tree in trees for window in syntax.windows_of(tree) if window.meta["sight"] == HISTORY]
    reaches = [_reach(window) for window in windows if not window.meta["technical"]]
    look_back = ALL_HISTORY if ALL_HISTORY in reaches else max(reaches, default=0)
    return Hazards(_has_flows(draft, when), any(_compares_prices(draft, tree) for tree in trees), look_back)


def _has_flows(draft: Draft, when: When) -> bool:
    def is_leaf(node: exp.Expr) -> bool:
        return syntax.is_column(node) or bool(node.meta_get("settled"))

    leaves = [leaf for tree in draft.trees() for leaf in syntax.outermost(tree, is_leaf)]
    flows = [leaf for leaf in leaves if isinstance(leaf, exp.Column) and draft.expander.is_flow(leaf)]
    if draft.sources and when.pick == "all" and not when.one_date and not draft.deals_with_dates():
        for leaf in flows:
            if leaf.find_ancestor(exp.Sum) and not leaf.find_ancestor(exp.Case, exp.If):
                raise LinksError(
                    f'{leaf.name} accumulates from January, so reports cannot be added. Use pick="annual".'
                )
    return bool(flows)


def _compares_prices(draft: Draft, tree: exp.Expr) -> bool:
    def across_days(node: exp.Expr) -> bool:
        measure = draft.concepts.measures.get(node.meta_get("measure") or "")
        return bool(measure and measure.raw_prices)

    def is_leaf(node: exp.Expr) -> bool:
        return syntax.is_column(node) or node.meta_get("measure") in ("log_return", "change")

    leaves = (leaf for node in syntax.outermost(tree, across_days) for leaf in syntax.outermost(node, is_leaf))
    return any((column := draft.lookup(leaf)) and column.role in PRICES for leaf in leaves)


def _reach(window: exp.Window) -> int:
    spec = window.args.get("spec")
    if spec is None:
        return 0
    if isinstance(start := spec.args.get("start"), exp.Literal):
        return round(int(start.name) * (1.5 if spec.text("kind").upper() == "ROWS" else 1))
    return ALL_HISTORY if spec.args.get("end_side") else 0  # a running total needs no particular start
