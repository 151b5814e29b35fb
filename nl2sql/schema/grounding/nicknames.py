"""The pack's file of nicknames, and of ordinary words that look like names."""

from dataclasses import dataclass, field

from nl2sql.schema.concepts import PACK, read_pack, words_of
from nl2sql.schema.grounding.text import key_of, normalize


@dataclass
class Nickname:
    targets: list[str]  # keys
    words: list[str]


@dataclass
class Nicknames:
    names: list[Nickname] = field(default_factory=list)
    several: list[Nickname] = field(default_factory=list)
    values: list[Nickname] = field(default_factory=list)
    common: set[str] = field(default_factory=set)  # keys
    trades: set[str] = field(default_factory=set)


def load_nicknames() -> Nicknames:
    nicknames = Nicknames()
    lists = {"name": nicknames.names, "several": nicknames.several, "value": nicknames.values}
    sets = {"common": nicknames.common, "trades": nicknames.trades}
    for element in read_pack(PACK / "nicknames.xml"):
        if element.tag in sets:
            sets[element.tag] |= {key_of(word) for word in (element.text or "").split()}
        else:
            targets = [key_of(target) for target in element.get("of", "").split("|")]
            lists[element.tag].append(Nickname(targets, [normalize(word) for word in words_of(element)]))
    return nicknames
