"""Settle what is asked, when the clause leaves it out: 多少？ 哪天？ 分别是？ 最大的呢？"""

from dataclasses import replace

from nl2sql.reader.clause import Alike, Clause
from nl2sql.reader.completion.variation import is_basis_only
from nl2sql.reader.frame import CALENDAR, Frame, Metric, Who, formula, peak
from nl2sql.reader.metrics import counted, date_of, distinct, number_text, quotient, totalled
from nl2sql.reader.tokens import Token

AVERAGES = ("SUM", "AVG", "MEDIAN", "STDDEV")
PLAIN_UNITS = {"", "元", "股", "%", "份", "人"}


def is_repeat(c: Clause) -> bool:
    """…最多的是谁，有几只？ The ranking before it gives that already."""
    frame, last = c.frame, c.last
    if not (last and last.ranked and c.context.own and frame.asks):
        return False
    if last.ranked.total == "COUNT" and [ask.total for ask in frame.asks] == ["COUNT"]:
        return not (frame.tests or c.topics or c.periods)
    plain = [{one.but(falling=False, single=False) for one in some} for some in (frame.asks, last.metrics())]
    return _is_bare(c) and not (frame.rank or c.which) and plain[0] <= plain[1]


def _is_bare(c: Clause) -> bool:
    frame = c.frame
    of_each = frame.each and c.last and len(c.last.named) > 1
    return not (frame.who or frame.tests or frame.axis or c.periods or c.total or c.shapes or c.compares or of_each)


def settle(c: Clause) -> bool:
    """False if the clause before it already gives what is asked."""
    frame, last = c.frame, c.last
    if frame.rank and not frame.ranked and not c.base:
        _rank_by(c, _how_many(c) or _main_amount(c) or _last_figure(c))
    if last and c.cued("again") and not (last.opaque or c.which or frame.rank or c.total or c.cued("it")):
        _like_last(c, last)
    if last and c.cued("these") and last.counts("day"):
        frame.asks = [counted(c.s, "day") if ask.ref == "any" else ask for ask in frame.asks]
    if not (frame.asks or frame.tests or c.base) and _ratio(c):
        return False
    if c.holding:
        _payout(c, c.holding)
    elif not (frame.numbers or (frame.asks and c.hows <= {"", "place", "time"})) and not _supply(c):
        return False
    _own_group(c)
    return True


def _supply(c: Clause) -> bool:
    frame, last, change = c.frame, c.last, c.cues.get("change")
    if c.cued("whether") and not frame.asks and not c.compares:
        if not c.topics:
            raise c.unread()
        frame.asks = [formula("{0} > 0", c.topics[-1].text, counted(c.s, "row"), type="test")]
    elif frame.rank or (c.compares and (frame.tests or (c.base and c.base.left))):
        wanting = not frame.rank or (c.hows - {""} and frame.ranked and frame.ranked.unit not in c.hows)
        frame.asks += filter(None, [_main_amount(c) if wanting else None])
    elif c.which in ("day", *CALENDAR):
        return _when_was_it(c)
    elif (
        c.context.own
        and (c.text in c.s.words.listed("what") or _each_what(c))
        and last
        and last.counts("subject", "row")
    ):
        return _list(c)  # 有几个，叫什么
    elif c.which or c.cued("list") or ((c.noun or frame.tests) and not (c.hows or c.total or c.compares)):
        return _list(c)
    elif not (c.cued("gap") and c.context.own and not c.topics) and (amount := _main_amount(c)):
        frame.asks.append(amount)
    elif "place" in c.hows and not c.topics and not (c.context.own and c.fields.grain(c.s.home) == "event"):
        frame.asks.append(c.s.metric("role.area"))
    elif change and change.data and (c.names or not (last and last.asks)):
        frame.asks.append(change.data)  # 比上月涨了多少: the price
    elif (frame.tests or c.options or c.alike or c.topics) and c.hows == {""} and not is_basis_only(c):
        if len(frame.who.entities) + c.cued("it") > 1 and not (c.noun or c.topics):
            raise c.unread()  # how much did A and B gain
        frame.asks = [counted(c.s, c.noun or "any")]
    elif not c.hows and c.cued("each"):
        return _list(c)
    elif c.total or c.base or c.periods or not (c.compares and last):
        return _same_again(c)
    return True


def _each_what(c: Clause) -> bool:
    return c.cued("each") and c.text.endswith(tuple(c.s.words.listed("what")))


def _same_again(c: Clause) -> bool:
    frame, last = c.frame, c.last
    frame.asks = [ask.but(total="") if c.total and ask.total in AVERAGES else ask for ask in _last_numbers(c)]
    assert last
    if _is_bare(c) and not ((c.hows and not c.cued("again")) or c.context.own):
        raise c.unread()  # nothing in it differs from the last question, so some word of it was lost
    plain = PLAIN_UNITS | {ask.unit for ask in frame.asks}
    if _is_bare(c) and c.context.own and c.hows <= plain and all(ask in last.metrics() for ask in frame.asks):
        return False
    if not (frame.who.entities or c.periods or c.compares or c.shapes):
        tag = "thatrow" if last.rank and last.axis != "subject" else "those"
        c.cues.setdefault(tag, Token(tag))
    return True


def _how_many(c: Clause) -> Metric | None:
    """哪个省最多, 被调研最多: what is ranked is a count."""
    if not c.s.words.any_in("most-many", c.text) or c.hows - {""}:
        return None
    if c.topics and c.fields.grain(c.topics[-1].value) == "event" and not _main_amount(c):
        return counted(c.s, "row")
    return (
        counted(c.s, "subject")
        if c.frame.by and c.fields.is_static(c.frame.by) and c.last and c.last.counts("subject")
        else None
    )


def _rank_by(c: Clause, metric: Metric) -> None:
    frame, before = c.frame, c.last.rank if c.last else None
    assert frame.rank
    if metric.extreme == ("MIN" if frame.rank.desc else "MAX") and not frame.place:  # 最低呢, after 最高价
        metric = c.s.metric("role.high" if frame.rank.desc else "role.low")
    worst = c.s.words.any_in("worst", c.text)  # the lowest, even after 跌幅
    rank = replace(frame.rank, metric=metric, desc=frame.rank.desc != (metric.falling and not worst))
    if before and c.cued("again") and rank.count == 1 and not c.s.words.any_in("the-one", c.text):
        rank = replace(rank, count=before.count)
    frame.rank = replace(rank, desc=before.desc) if before and frame.place and before.metric == metric else rank


def _like_last(c: Clause, last: Frame) -> None:
    """换手率呢, after 日均成交额 or after 成交额最大的是谁"""
    frame, model = c.frame, last.ranked if last.rank else last.asks[-1] if last.asks else None
    if c.topics and not (frame.asks or c.hows) and last.counts("row"):  # 担保呢, after 几次借贷
        frame.asks = [counted(c.s, "row")]
        return
    if (
        not model
        or model.type != "number"
        or frame.asks != frame.numbers[:1]
        or not frame.asks
        or frame.asks[0].totalled
    ):
        return
    new = frame.asks[0]
    akin = c.fields.grain(new.table) == c.fields.grain(model.table) and new.ref not in c.s.words.pairs("spanning")
    if akin and model.total in ("AVG", "MAX", "MIN") and not c.periods:
        new = totalled(c.s, new, "DAILY" if model.single and model.total == "AVG" else model.total)
    frame.asks = [new]
    if last.rank and last.axis == "subject" and not frame.who:
        frame.asks, frame.rank, c.which = [], replace(last.rank, metric=new), "subject"


def _ratio(c: Clause) -> bool:
    """占比多少: the table's own share, or that of the two sides of the last test. True if the last frame gives it."""
    home, last = c.s.catalog.table(c.s.home), c.last
    summed = [one for one in last.metrics() if one.aggregate and one.type == "number"] if last else []
    if c.cued("ratio") and summed and home and home.many and not (c.cued("change") or c.frame.rank):
        if summed[0].unit == "%":
            return bool(c.context.own)
        if not (share := c.fields.share_of(summed[0])):
            raise c.unread("ratio")
        c.frame.asks = [share]  # 前五大客户销售额多少，占比多少
        del c.cues["ratio"]
    elif c.cued("ratio") and not c.cued("change") and home and home.many and (share := c.called("in-%", home.name)):
        c.frame.asks = [share]
        del c.cues["ratio"]
    elif last and c.cued("ratio") and len(last.numbers) == 1 and (share := c.fields.share_of(last.numbers[0])):
        c.frame.asks = [share]  # 研发人员有多少，占比多少
        del c.cues["ratio"]
    elif last and c.context.own and (c.hows & {"%", "倍"} or c.cued("ratio")):
        if last.ranked and last.ranked.unit == "%" and not c.cued("change"):
            return True
        for test in last.tests:
            if len(test.parts) == 2 and test.parts[1].source:
                last.asks.append(quotient(c.s, test.parts[0], test.parts[1], percent=False))
                return True
    return False


def _payout(c: Clause, holding: Token) -> None:
    """What a holding of so many shares is paid, from a figure for every ten."""
    frame, table = c.frame, c.s.home or (c.last.table if c.last else "")
    rate = next((ask for ask in frame.asks if ask.label.startswith(c.say("per-ten"))), None) or c.called(
        "in-ten", table
    )
    if not rate or c.compares or not c.hows <= {"", "元"} or (frame.ranked and frame.ranked.type != "date"):
        raise c.unread()
    label = c.say("payout", holding.text, rate.label)
    frame.asks = [formula(f"{{0}} * {number_text(holding.data)} / 10", label, rate, unit="元")]


def _main_amount(c: Clause) -> Metric | None:
    """多少钱, of a topic"""
    frame, table = c.frame, c.frame.table or c.s.home
    if c.fields.grain(table) in ("day", "") or (c.compares and not c.topics and not frame.tests):
        return None
    if c.topics and c.topics[-1].data and c.topics[-1].data.type == "number" and c.hows <= {"", "元"}:
        return c.topics[-1].data
    units = c.hows - {""} or ({"元", "股"} if c.topics or c.total or frame.rank else set())
    if c.fields.grain(table) == "balance" and any(test.table == table for test in frame.tests):
        units = {"人"}
    found = next(filter(None, (c.called(f"in-{unit}", table) for unit in sorted(units))), None)
    asked = (c.last.asks or c.last.metrics()) if c.last else []
    given = found and any(one.type == "number" and one.unit == found.unit for one in asked)
    return None if given and c.context.own and not frame.tests else found


def _tested(frame: Frame) -> list[Metric]:
    return [part for test in frame.tests for part in test.parts[:1] if part.type == "number"]


def _last_numbers(c: Clause) -> list[Metric]:
    last = c.last
    found = ([one for one in last.metrics() if one.type == "number"] or _tested(last)) if last else []
    if not (last and found):
        raise c.unread()
    c.context.carry(c.say("comma").join(one.label for one in found))
    return found[:1] if last.rank else found


def _last_figure(c: Clause) -> Metric:
    """What a ranking with no metric goes by."""
    metric = _last_numbers(c)[-1]
    if metric.total == "COUNT" and c.last:
        if len(tested := _tested(c.last)) != 1:
            raise c.unread()
        metric = tested[0]
    if metric.total in ("MAX", "MIN", "SUM") and not metric.parts:
        return metric.but(total="", label=c.fields.metric(metric.ref, c.frame.kind).label)
    return metric


def _when_was_it(c: Clause) -> bool:
    frame, last = c.frame, c.last
    if frame.asks or frame.tests or c.topics or (c.periods and not frame.who and c.periods[0].one_day):
        return True
    if not last or last.opaque or frame.who.entities:
        raise c.unread()
    dated = any(one.type == "date" and one.ref != "role.date" for one in last.metrics())
    if c.context.own and (dated or len(last.peaks) == len(last.asks) == 1):
        return False
    if last.axis == "subject" or c.fields.grain(last.table) in ("entity", ""):
        raise c.unread()
    frame.table, frame.who, frame.when, frame.tests = last.table, last.who, last.when, list(last.tests)
    if len(last.peaks) > 1:
        frame.asks = [one for extreme in last.peaks for one in (extreme, date_of(c.s, extreme))]
    else:
        frame.rank = peak(last.peaks[0]) if last.peaks else last.rank
    return True


def _list(c: Clause) -> bool:
    """哪些, of what the clause describes or else of what was just counted."""
    frame, last = c.frame, c.last
    related = frame.who.entities and not frame.named
    if frame.asks or frame.tests or frame.who.excluded or related or c.topics or c.alike or c.base or c.cued("whole"):
        return True
    if (
        (frame.named or (c.cued("it") and c.follows_one))
        and not (c.s.voters or c.periods)
        and c.which in ("subject", "any")
        and c.noun in ("", "subject")
    ):
        names = [ref for ref in ("role.name", "role.full_name") if c.fields.available(ref, frame.kind)]
        frame.asks = [c.s.metric(ref) for ref in names]  # 002304是哪家公司
        return True
    if not last or last.opaque or frame.named or last.kind != frame.kind:
        if "subject" not in (c.noun, c.which) or frame.named or not c.s.kind_said:
            raise c.unread()
        return True
    frame.table, frame.who, frame.when, frame.tests = last.table, last.who, last.when, list(last.tests)
    frame.rank, frame.by, c.settled = last.rank, last.by, True
    count = next((ask for ask in last.asks if ask.total in ("COUNT", "DISTINCT")), None)
    if count and count.total == "DISTINCT":
        frame.asks = [c.fields.metric(count.ref, frame.kind)]
    elif last.peaks and not last.one_subject:
        frame.rank, c.which = peak(last.peaks[0]), "subject"
    elif count or last.axis:
        c.which = count.ref if count else last.axis
    elif not c.context.own or (last.one_subject and c.which == "any" and not last.texts):
        raise c.unread()
    return bool(count or last.axis or frame.rank)


def _own_group(c: Clause) -> None:
    """A count beside a text field: 概念有几个, 各行业有多少家, 所属行业有多少家."""
    frame = c.frame
    column = c.fields.column(frame.texts[0].ref, frame.kind) if len(frame.texts) == 1 else None
    if not column or not frame.counts("subject", "any"):
        return
    group = frame.texts[0]
    if [ask.ref for ask in frame.asks if ask.total] == ["any"] and not (c.noun or frame.each):
        frame.asks = [distinct(c.s, group)]
    elif (column.category or column.codes) and c.fields.grain(column.table) in ("entity", "member"):
        frame.asks.remove(group)
        if frame.each:
            frame.by = group
        else:
            c.alike.append(Alike(group, frame.who.entities, spoken=False))
            frame.who, c.names = Who(), False
