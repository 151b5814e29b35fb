"""What the rules share."""

from nl2sql.reader.frame import Metric
from nl2sql.reader.setting import Setting
from nl2sql.reader.tokens import Token

Made = Token | list[Token] | None
DAYS = ("天", "交易日")
TESTING = ("compare", "bound", "sign", "past", "between", "change", "rise", "to")  # tags that may make a test


def token(metric: Metric, value: str = "") -> Token:
    return Token(metric.type, value, metric.label, metric)


def is_verb(s: Setting, word: Token) -> bool:
    """成立 and 复牌 are verbs; 成立日期 is not."""
    noun = word.text.endswith(tuple(s.words.listed("dates"))) or s.words.any_in("asking", word.text)
    return word.tag == "verb" or (word.tag == "date" and not noun)


def is_price(metric: Metric) -> bool:
    return metric.expression == "role.close" and not metric.total


def joined(s: Setting, *tokens: Token | None) -> str:
    return s.words.say("space").join(one.text for one in tokens if one)
