"""Cut a question into clauses of one request each."""

from nl2sql.reader.fields import among
from nl2sql.reader.tokens import Token
from nl2sql.schema.meanings import Entity, Period, Relative, Term, Topic

ASKING = ("how", "which", "count", "whether", "list", "place", "again")
IDLE = ("comma", "stop", "and", "also", "from", "aside")


def _has(tokens: list[Token], *tags: str) -> bool:
    return any(token.is_a(*tags) for token in tokens)


def split(tokens: list[Token]) -> list[list[Token]]:
    """A stretch that asks nothing belongs to the next one that does, or else to an earlier one."""
    clauses: list[list[Token]] = []
    pending: list[Token] = []
    for at, token in enumerate([*tokens, Token("stop")]):
        if token.is_a("again") and _has(tokens[at + 1 : at + 2], "comma") and _goes_on(pending, tokens[at + 2 :]):
            continue
        if token.is_a("again") and not pending and _has(tokens[at:], "comma") and _only_ranks(tokens[at:]):
            continue  # 换成看增速，谁最快
        pending.append(token)
        if not token.is_a("comma", "stop") or (not clauses and _is_preamble(pending) and _has_field(tokens)):
            continue
        if _has(pending, *ASKING) or (token.is_a("stop:?") and (_has_field(pending) or _has(pending, "each"))):
            clauses.append(pending)
            pending = []
    if all(token.is_a(*IDLE) for token in pending):
        return clauses
    if not clauses or (_has_field(pending) and not _has(pending, "by", "sort", "compare", "except")):
        return [*clauses, pending]
    at = -1 if _has(pending, "by", "sort", "except") else 0  # 按…排 is of the last clause, （合并报表） of them all
    clauses[at] = [*clauses[at], Token("aside"), *pending]
    return clauses


def _only_ranks(tokens: list[Token]) -> bool:
    rest = tokens[next(at for at, token in enumerate(tokens) if token.is_a("comma")) :]
    return _has(rest, "most") and _has(rest, "which") and not _has_field(rest)


def _goes_on(topic: list[Token], rest: list[Token]) -> bool:
    """供应商那边呢，前五大合计多少: the 呢 only sets the topic of what follows."""
    compares = _has(rest, "than", "versus", "gap", "change", "bigger", "which", "whether")
    asks = (_has_field(rest) and _has(rest, "how")) or _has(rest, "count")
    return asks and not (_has_field(topic) or compares or _has(topic, *ASKING))


def _is_preamble(tokens: list[Token]) -> bool:
    """X某日的交易数据如何？包括收盘价…"""
    rest = [token.meanings[:1] for token in tokens if not token.is_a("how:", "skip", *IDLE)]
    return all(among(one, Entity) or among(one, Period) or among(one, Topic) for one in rest) and any(
        among(one, Entity) for one in rest
    )


def _has_field(tokens: list[Token]) -> bool:
    return _has(tokens, "field", "gap", "change", "tally", "rise") or any(
        among(one.meanings[:1], Term) for one in tokens
    )


def stages(tokens: list[Token], follows: bool) -> list[list[Token]]:
    """4月涨幅前十的股票中5月涨幅最小的: a ranking with more behind it only finds the subjects of that."""
    start = next((at for at, token in enumerate(tokens) if token.is_a("rank", "limit", "most")), len(tokens))
    end = start + 1
    while end < len(tokens) and tokens[end].is_a("limit", "size", "noun", "among", "comma", "topic", "these"):
        end += 1
    first, rest = tokens[:end], tokens[end:]
    pointer = rest[0].data.relative if rest and rest[0].tag == "period" else None
    if pointer == Relative("day") and follows and _has(rest, "entity") and not _has(first, "entity"):
        return [[*first, Token("noun", "day"), Token("hidden")], rest]  # 跌最多的那天，万科…: the day is not its own
    if pointer == Relative("day"):
        return [[*first, Token("noun", "day"), *rest[1:]]]
    if pointer and pointer.unit == "trading_day":
        return [[*first, Token("noun", "day")], rest]
    nested = _has(rest, "rank", "period", "limit", "count") and _has(first[start:], "noun", "size", "among", "these")
    if nested and not (_has(first, "which") or _has(tokens, "aside")):
        first = [token for at, token in enumerate(first) if at < start or not token.is_a("these")]  # 前五的那几只
        return [[*first, Token("noun", "subject"), Token("hidden")], [Token("these"), *rest]]
    return [tokens]
