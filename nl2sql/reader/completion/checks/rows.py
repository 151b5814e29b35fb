"""Frames that read the wrong table, or mix tables whose rows do not go together."""

from nl2sql.reader.clause import Clause


def whole_table(c: Clause) -> object:
    frame = c.frame
    chosen = frame.tests or frame.rank or frame.who or frame.each or c.which or (c.periods and c.grain == "event")
    return c.kindless and c.s.catalog.kinds and not chosen


def version_that_the_table_lacks(c: Clause) -> object:
    versions = [test for test in c.frame.tests if c.fields.is_basis(test)]
    return any(not (c.table and c.fields.rebased(test, c.frame.table)) for test in versions)


def test_on_other_rows(c: Clause) -> object:
    """A test on events or holders cannot narrow a subject's figures from another table."""
    frame, fields = c.frame, c.fields
    rows = [test.table for test in frame.tests if test.table and not fields.is_basis(test)]
    events = {table for table in rows if c.s.catalog[table].many and fields.grain(table) != "member"}
    asked = [frame.table, *(ask.table for ask in frame.numbers if ask.table)]
    return frame.one_subject and any(events - {table, *fields.parents(table)} for table in asked)


def two_values_in_one_row(c: Clause) -> object:
    """既是芯片概念又是…: no row has both."""
    refs = [test.ref for test in c.frame.tests if test.values and not c.fields.is_basis(test)]
    return len(set(refs)) < len(refs)


def rows_with_nothing_of_their_own(c: Clause) -> object:
    """按地区分有哪几项, answered with a field of the company once for each region."""
    frame = c.frame
    foreign = all(c.fields.grain(ask.table) == "entity" for ask in frame.asks)
    return c.many and frame.one_subject and frame.asks and foreign and not frame.rank


def rows_ranked_by_a_common_figure(c: Clause) -> object:
    frame = c.frame
    listed = {one.table for one in (frame.by, *frame.texts) if one and one.table and c.s.catalog[one.table].many}
    listed = {table for table in listed if c.fields.grain(table) != "member"}
    return listed and frame.axis in ("row", "value") and frame.ranked and frame.ranked.table not in (*listed, "")


def field_of_an_unrelated_table(c: Clause) -> object:
    """A table with no subjects can only be joined by a reference."""
    frame, fields = c.frame, c.fields
    loose = {ask.table for ask in frame.asks if ask.table and not c.s.catalog[ask.table].kinds} - {frame.table}
    return any(
        frame.table not in fields.parents(table) and (c.many or table not in fields.parents(frame.table))
        for table in loose
    )


def short_word_leaves_the_rows(c: Clause) -> object:
    """最大的客户是谁，卖了多少: not the company's revenue."""
    last = c.last
    in_rows = last and last.table and c.s.catalog[last.table].many and c.fields.grain(last.table) != "member"
    near = last and (c.context.own or c.fields.grain(last.table) == "event")
    leaves = in_rows and near and last and c.grain == "report" and c.frame.table != last.table
    return leaves and not (c.names or c.periods or c.cued("it")) and all(len(one.text) < 3 for one in c.s.voters)


def quotes_for_an_event(c: Clause) -> object:
    """成交金额多少, after a transfer: not the stock's trading in that month."""
    after_event = c.last and c.fields.grain(c.last.table) == "event" and c.stays
    return (
        after_event
        and c.grain == "day"
        and not (c.periods or c.cued("it") or c.names or c.frame.one_day or c.frame.tests)
    )


CHECKS = (
    whole_table,
    version_that_the_table_lacks,
    test_on_other_rows,
    two_values_in_one_row,
    rows_with_nothing_of_their_own,
    rows_ranked_by_a_common_figure,
    field_of_an_unrelated_table,
    short_word_leaves_the_rows,
    quotes_for_an_event,
)
