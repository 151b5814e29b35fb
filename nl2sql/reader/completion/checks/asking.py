"""Frames that leave a question word unanswered."""

import re

from nl2sql.reader.clause import Clause
from nl2sql.reader.frame import CALENDAR, Metric
from nl2sql.reader.metrics import lacks_arguments

DEAREST = 1e7  # for one share


def _numbers(c: Clause) -> list[Metric]:
    return [one for one in c.frame.metrics() if one.type == "number"]


def no_figure_in_the_unit_asked(c: Clause) -> object:
    """多少股, answered in 元"""
    units, fitting = {one.unit for one in _numbers(c)}, c.s.words.pairs("units")
    wanted = [unit for unit in c.hows if unit in fitting and not (unit == "%" and (c.shapes or not units))]
    return not c.compares and any(not units & {"", *fitting[unit].split("/")} for unit in wanted)


def no_verdict(c: Clause) -> object:
    return c.cued("whether") and not c.compares and not any(ask.type == "test" for ask in c.frame.asks)


def no_way_to_choose(c: Clause) -> object:
    """高还是低, with nothing to compare"""
    signed = (
        c.cued("way")
        and c.cues["way"].value in ("moves", "flows-ways")
        and len(_numbers(c)) == len(c.frame.numbers) == 1
    )
    return c.cued("way") and not c.compares and not signed


def no_date(c: Clause) -> object:
    dated = c.frame.axis in ("day", "row") or any(one.type == "date" for one in c.frame.metrics())
    return c.which == "day" and not dated


def too_few_names(c: Clause) -> object:
    """谁质押给谁"""
    return c.whos > len(c.frame.texts) + (c.frame.axis in ("subject", "value")) > 0


def measure_without_its_arguments(c: Clause) -> object:
    return any(lacks_arguments(c.s, one) for metric in c.frame.metrics() for one in metric.walk())


def list_for_a_figure(c: Clause) -> object:
    """港股呢, after a figure: nothing is left of the question."""
    frame, last = c.frame, c.last
    return c.cued("again") and last and last.asks and frame.axis == "subject" and not frame.metrics()


def which_of_everyone(c: Clause) -> object:
    """收在跌停价上的是哪几只, where the test was read as two figures."""
    frame = c.frame
    unchosen = not (frame.who or frame.tests or frame.rank or frame.each or c.compares)
    return c.which and frame.axis == "subject" and frame.numbers and unchosen


def place_among_days(c: Clause) -> object:
    """这个成交额在7月里排第几: only subjects are placed."""
    wider = c.cued("thatrow", "thatvalue") and c.periods and not c.frame.one_day and c.grain == "day"
    return c.frame.place and (wider or c.noun in ("day", "row", *CALENDAR))


def each_of_nothing(c: Clause) -> object:
    """它们各有多少只: one total, where one for each was asked."""
    frame = c.frame
    return (
        c.cued("each") and c.cued("these") and frame.counts("subject") and not (frame.by or c.options or c.periods[1:])
    )


def price_past_belief(c: Clause) -> object:
    """站上1500亿, of no named figure, is not of the price."""
    prices = [test for test in c.frame.tests if test.parts and test.parts[0].ref in c.s.words.listed("prices-of")]
    return any(float(bound) >= DEAREST for test in prices for bound in re.findall(r" (\d+)$", test.expression))


CHECKS = (
    no_figure_in_the_unit_asked,
    no_verdict,
    no_way_to_choose,
    no_date,
    too_few_names,
    measure_without_its_arguments,
    list_for_a_figure,
    which_of_everyone,
    place_among_days,
    each_of_nothing,
    price_past_belief,
)
