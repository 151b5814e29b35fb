"""Normal forms of text: the one that readers see, and the looser key that names are matched by."""

import re
import unicodedata
from functools import cache
from typing import Any

from nl2sql.schema.meanings import Language

HAN = "\u3007\u3400-\u9fff"
_MARKS = str.maketrans("‘’“”「」【】〔〕—–−〜", '\'\'""""()()---~', "\u200b\u200c\u200d\ufeff`")
_OLD_FORMS = "後於麽"  # traditional, though GB2312 has them
_KEY_PART = re.compile(rf"[a-z]+|[0-9]+(?:\.[0-9]+)?|[{HAN}]|,(?<![a-z.],)|[^\s.,'\"()*·_&:-]")
_UNBROKEN = re.compile(f"[{HAN}0-9]*")
_ENGLISH_GRAMMAR = re.compile(
    r"\b(?:what|which|who|when|where|how|is|was|were|are|did|does|has|the|of|in|on|for|and|about|show|list)\b"
)
_CHINESE_GRAMMAR = re.compile("多少|什么|哪|谁|[吗呢]|是|几[个只家天次]")


def normalize(text: str) -> str:
    """Half-width, simplified, single-spaced and without emphasis marks. Letter case is kept."""
    text = re.sub(r"\*{2,}", "", unicodedata.normalize("NFKC", text).translate(_MARKS))
    text = text.translate(_PLAIN)
    return re.sub(rf"(?<=[{HAN}]) (?=[{HAN}])", "", " ".join(text.split()))


def close_up(text: str) -> str:
    """Chinese has no spaces, except where two runs of letters or digits would merge."""
    return re.sub(r"(?<![A-Za-z0-9.,]) | (?![A-Za-z0-9(])", "", text)


def lower(text: str) -> str:
    """Lower case of the same length, so that offsets hold for both."""
    lowered = text.lower()
    return lowered if len(lowered) == len(text) else "".join(char.lower()[0] for char in text)


def pieces(text: str) -> list[tuple[int, int, str]]:
    """Lower-case text as (start, end, piece). A match is a run of whole pieces; most punctuation is passed over."""
    return [(found.start(), found.end(), found[0]) for found in _KEY_PART.finditer(text)]


def extend(key: str, piece: str) -> str:
    """Two words, or two numbers, keep a space between them: "is in" must not match "isin"."""
    last, first = key[-1:], piece[0]
    alike = last.isascii() and first.isascii() and last.isalnum() and first.isalnum()
    return f"{key} {piece}" if alike and last.isdigit() == first.isdigit() else key + piece


def key_of(name: str) -> str:
    if _UNBROKEN.fullmatch(name):  # most names, and several times faster
        return name.translate(_PLAIN)
    key = ""
    for piece in _KEY_PART.findall(lower(normalize(name))):
        key = extend(key, piece)
    return key


def has_han(text: str) -> bool:
    return re.search(f"[{HAN}]", text) is not None


def language_of(text: str) -> Language:
    """By the grammar words, since a question in either language may hold names in the other."""
    text = lower(text)
    if not has_han(text):
        return "en" if re.search("[a-z]{3}", text) else "zh"
    if _CHINESE_GRAMMAR.search(text) and not _ENGLISH_GRAMMAR.match(text):
        return "zh"
    if _ENGLISH_GRAMMAR.search(re.sub(f"[{HAN}]+", " ", text)) and not re.search(f"[{HAN}]{{2}}[?。]?$", text):
        return "en"
    words = len(re.findall("[a-z]{5,}", text))  # shorter ones are tickers and ratios
    spaced_off = not re.search(f"[a-z0-9.][{HAN}]|[{HAN}][0-9]", text)
    return "en" if spaced_off and words >= len(re.findall(f"[{HAN}]+", text)) else "zh"


class _PlainCharacters(dict[int, str]):
    """A table for str.translate that fills itself. One character at a time, so a name reads alike in any sentence."""

    def __missing__(self, code: int) -> str:
        char = chr(code)
        if not "\u3400" <= char <= "\u9fff":
            return " " if unicodedata.category(char) in ("Cc", "Cs") else char
        is_simplified = char not in _OLD_FORMS and char.encode("gb2312", "ignore")
        return self.setdefault(code, char if is_simplified else _converter().convert(char)[0])


_PLAIN = _PlainCharacters({code: chr(code) for code in range(32, 127)})


@cache
def _converter() -> Any:
    from opencc import OpenCC  # 20 ms, which a question in simplified characters never pays

    return OpenCC("t2s")
