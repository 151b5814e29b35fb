"""Telling an open request (分析X的走势) from a concrete question that merely holds such a word."""

import re
from collections.abc import Sequence

from nl2sql.query.result import Exchange
from nl2sql.schema.meanings import Entity, Grounded, Term, Value

OPEN = re.compile(
    r"分析(?!师)|总结|概括|概述|综述|复盘|解读|点评|走势|趋势|对比|比较|表现(?:得?怎么?样|如何|$)|(?:排名|排行榜?)(?:情况)?\W*$"
    r"|\b(?:analy[sz]e|analysis|summari[sz]e|summary|overview|review|trends?|compare|comparison|ranking)\b"
    r"|^rank\b|\bhow (?:did|has|have)\b.*\b(?:do|done|perform|performed)\b"
)
LIKEWISE = re.compile(r"呢\W*$|^换成|^(?:and|what about|how about)\b")
CONCRETE = re.compile(
    r"多少|哪|几(?![年个]|天的|周)|是否|有没有|吗|谁|什么|何时|还是|列出|计算|第[\d一二三四五六七八九十]+[名位]"
    r"|\b(?:which|who|when|what|whether|list|how (?:many|much))\b"
)


def asks_for_analysis(grounded: Grounded, history: Sequence[Exchange] = ()) -> bool:
    """五粮液呢 asks for one if the question before it did."""
    text = grounded.text.lower()
    for span in grounded.spans:  # a name may hold any word: 趋势精选混合
        if isinstance(span.meanings[0], Entity | Value):
            text = text[: span.start] + "_" * (span.end - span.start) + text[span.end :]
    if CONCRETE.search(LIKEWISE.sub("", text)) or grounded.format.unit == "%":
        return False
    if OPEN.search(text.strip(" ?？。.!！")):
        return True
    same_figures = LIKEWISE.search(text) and not any(isinstance(span.meanings[0], Term) for span in grounded.spans)
    return bool(history and same_figures) and asks_for_analysis(history[-1].grounded, history[:-1])
