"""Small passes that put right what people and models get wrong in SQL, or refuse it with a hint."""

from nl2sql.query.repair import dates, grouping, mysql, tables, values
from nl2sql.query.repair.draft import Draft
from nl2sql.query.repair.names import resolve_names

__all__ = ["Draft", "repair"]

PASSES = (
    resolve_names,  # first: the others read the types and origins that it notes on columns
    grouping.having_without_groups,
    grouping.ungrouped_columns,
    grouping.order_outside_distinct,
    tables.choose_defaults,  # before other passes wrap the columns that it looks for
    dates.spell_date_literals,
    dates.compare_whole_days,
    dates.cast_text_dates,
    values.labels_as_codes,
    values.match_types,
    values.text_arguments,
    mysql.keep_dates,
    mysql.round_as_decimals,
    mysql.compare_text_loosely,
    tables.narrow_tables,
)


def repair(draft: Draft) -> None:
    for mend in PASSES:
        mend(draft)
