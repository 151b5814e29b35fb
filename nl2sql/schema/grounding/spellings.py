"""The other ways in which a name, a label or a value gets written. All of it runs when the indexes are built."""

import re
from collections.abc import Iterator
from functools import lru_cache

from nl2sql.schema.grounding.rewordings import LABELS, VALUES, reworded
from nl2sql.schema.grounding.text import HAN, normalize

_BRACKETS = r"\([^()]*\)"
_LEGAL_FORM = "(?:股份有限公司|有限责任公司|股份公司|有限公司)$"
_ENGLISH_FORM = re.compile(
    r"[ ,.&]+\(?(?:co|company|corp|corporation|inc|incorporated|ltd|limited|plc|llc|group|holdings?"
    r"|adr|of china|com)\)?\.?$",
    re.I,
)
# Syllables of questions. A piece of a name made only of these would turn up everywhere.
_PLAIN_SYLLABLES = set(
    "一二三四五六七八九十百千万亿两的了有多少几只家个是和与比最高低大小前后上下中天日月年季周涨跌收开盘股价量额率均总共新"
    "在从到来为得能会这那哪每全第同分合成交出入长期时间当今本市公司行业金增减正负好看用数点元值平连超过于及以之不无也都还就"
)


def split_code(code: str) -> str:
    """
    >>> [split_code(code) for code in ("600519.SH", "sh.600519", "700.HK", "BRK.B", "TSLA.O")]
    ['600519', '600519', '00700', 'BRK.B', 'TSLA']
    """
    if found := re.fullmatch(r"(?:([a-z]{2,4})[.#:]?)?([0-9]{1,6})(?:\.([a-z]{2,4}))?", code, re.I):
        market = (found[1] or found[3] or "").lower()
        if market == "hk" or len(found[2]) > 4:
            return found[2].zfill(5)
    return re.sub(r"\.(?:US|O|N)$", "", code)


def shortenings(name: str, kind: str) -> Iterator[str]:
    """A name without the parts that people leave out: 万科A, *ST康美, 美团-W, 博时基金管理有限公司."""
    name = re.sub(r"^(?:S?\*?ST|S(?=[^A-Za-z])|退市)|-(?:[SWUBDR]{1,3})$|退$", "", name)
    yield name
    if kind == "fund":
        yield from _fund_names(name)
    elif kind == "index":
        stem = name.removesuffix("指数")
        yield stem + "指数"
        if len(stem) > 3:  # 创业板 alone is the board
            yield stem
    else:
        yield re.sub(f"(?<=[{HAN}]) ?[AB]$", "", name)
        yield from without_legal_form(name)
        if len(name) > 5 or kind == "hk":
            yield re.sub("(?:股份|控股|集团)$", "", name)
        if name.endswith("基金"):
            yield name + "公司"


def without_legal_form(name: str) -> Iterator[str]:
    bare = re.sub(_BRACKETS, "", name)
    yield bare
    if (stem := re.sub(_LEGAL_FORM, "", bare)) != bare:
        yield from (stem, stem + "公司", stem + "有限公司", re.sub("(?:集团|控股|管理)+$", "", stem))


def _fund_names(name: str) -> Iterator[str]:
    bare = re.sub(r"\((?:LOF|QDII|FOF)[^()]*\)|(?<=[A-Z])类$", "", name)
    bare = re.sub("型?(?:发起式)?证券投资基金|市场基金", "", bare)
    # Only before ETF: without its publisher, 招商中证银行 would be a bank.
    unpublished = re.sub(f"(?<=..)(?:中证全指|[中国上深]证)(?=[{HAN}]{{2,}}ETF)", "", bare)
    for form in (bare, unpublished, re.sub("(?:灵活配置)?(?:混合|债券|股票|货币|指数)(?=[A-Z]?$)", "", bare)):
        yield form
        yield re.sub(f"(?<=[{HAN}])[A-E]$", "", form)
        if re.search(f"[{HAN}][A-E]$", form):
            yield form + "类"


def english_stems(name: str) -> Iterator[str]:
    """Kweichow Moutai Co., Ltd. is also Kweichow Moutai."""
    name = re.sub("^The ", "", name)
    while (shorter := _ENGLISH_FORM.sub("", name)) != name and not re.search(r"(?i)\bbank$", shorter):
        yield (name := shorter)
    yield re.sub(_BRACKETS, "", name)


def distinctive_parts(name: str) -> Iterator[str]:
    """伊利 of 伊利股份, 茅台 of 贵州茅台: what is left when an ordinary word or a place is taken away."""
    if not re.fullmatch(f"[{HAN}]{{4,7}}", name):
        return
    for cut in range(2, len(name) - 1):
        head, tail = name[:cut], name[cut:]
        if is_distinctive(head) and (word_class(tail) or len(name) == 4):
            yield head
        if word_class(head) == "ns" and is_distinctive(tail):
            yield tail


def is_distinctive(word: str) -> bool:
    import rjieba

    if _PLAIN_SYLLABLES.issuperset(word):
        return False
    if known := word_class(word):
        return known in ("nz", "nr", "nrt", "nrfg")
    return all(len(piece) == 1 for piece in rjieba.cut(word, False))


@lru_cache(maxsize=65536)
def word_class(word: str) -> str:
    """The segmenter's part of speech for a word in its dictionary: ns is a place; nz, nr and nt are names."""
    import rjieba

    tagged = rjieba.tag(word, False)
    return str(tagged[0][1]) if len(tagged) == 1 else ""


def label_variants(label: str) -> set[str]:
    """
    >>> sorted(label_variants("其中:应收票据合计(元)"))
    ['应收票据', '应收票据合计']
    """
    label = re.sub(
        r"^(?:[一二三四五六七八九十]、|\([一二三四五六七八九十0-9]\)|[#\s]+)?(?:(?:其中|加|减):)?", "", normalize(label)
    )
    forms = {re.sub(_BRACKETS, "", label).strip()}
    if not re.search(r"\((?:[万亿]?[元股]|%)\)", label):
        forms.add(label)
    return reworded(forms, LABELS)


def plural(words: str) -> str:
    """Of an English term; anything else comes back as it is."""
    if not re.search("[a-z]{3}$", words) or not words.isascii() or words.endswith("s"):
        return words
    return re.sub("(?<=[^aeiou])y$", "ie", words) + "s"


def value_variants(value: str) -> set[str]:
    """广东 for 广东省, 芯片 for 芯片概念, 白酒 for 白酒Ⅱ, 国枫律所 for 北京国枫律师事务所."""
    value = normalize(value)
    forms = {re.sub(f"(?<=[{HAN}])I{{1,3}}$", "", value), *without_legal_form(value)}
    forms |= {
        re.sub("(?:(?:维吾尔|壮族|回族)?自治区|特别行政区|[省市]|概念股?|板块|行业)$", "", form) for form in forms
    }
    for form in [form for form in forms if form.endswith("事务所")]:
        stem = re.sub("(?:律师|会计师)?事务所$", "", form)
        local = re.sub("^..市?(?=..)", "", stem) if word_class(stem[:2]) == "ns" else stem
        ending = form.removeprefix(stem)
        forms |= {head + tail for head in (stem, local) for tail in (ending, "律所" if "律" in ending else "所", "")}
    return {form for form in reworded(forms, VALUES) if len(form) > 1}
