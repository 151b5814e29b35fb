"""Links that compute each measure of the pack on the demo, with arguments for those that need them."""

import tomllib
from pathlib import Path

from nl2sql.query.links import EntityLink, Item, Links, PeriodLink, Step
from nl2sql.schema.concepts import load_concepts

DAILY = {
    "lag": "role.close, 2", "lead": "role.close", "growth": "role.close, role.open", "ma": "5",
    "moving_sum": "3, role.volume", "moving_deviation": "10", "ema": "12", "ema_in_block": "0.8, role.close",
    "ema_of_blocks": "0.8, role.close", "streak": "role.close > role.open", "run": "role.close > role.open",
    "run_start": "role.close > role.open", "longest_streak": "role.close > role.open",
    "cross_above": "role.close, role.open", "cross_below": "role.close, role.open", "prior_high": "sessions => 20",
    "prior_low": "days => 30", "new_high": "months => 2", "new_low": "sessions => 10, x => role.close", "bias": "10",
    "compound": "role.change", "rolling_return": "5",
}  # fmt: skip
REPORTED = {
    "months_ago": "role.revenue, 6", "last_year_end": "role.assets", "average_balance": "role.assets",
    "single_quarter": "role.revenue", "ttm": "role.net_profit", "yoy": "role.revenue", "qoq": "role.revenue",
    "mom": "role.revenue", "cagr": "role.revenue, 1",
}  # fmt: skip
MEASURES = {name: one for name, one in load_concepts().measures.items() if name != "row_number"}  # it names no table
OF_TABLES = tomllib.loads((Path(__file__).parent / "query" / "table_measures.toml").read_text("utf-8"))
START, END = "2020-01-01", "2021-12-31"


def measure_links(name, entity="安井食品"):
    """Rows are (date, value) over two years, or a single value for a measure of the whole period."""
    call = f"measure.{name}({(DAILY | REPORTED).get(name, '')})"
    step = Step(
        "m", entities=[EntityLink(entity)], period=PeriodLink(START, END, pick="all"), selects=[Item(call, "v")]
    )
    return Links([step])
