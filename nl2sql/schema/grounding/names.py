"""Every name of every entity, ranked, as lexicon entries."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cache
from typing import Any

from nl2sql.schema.grounding import spellings
from nl2sql.schema.grounding.lexicon import ENTITY, RECORD, SEVERAL, SOUND, SOUNDS, Care, Entry
from nl2sql.schema.grounding.nicknames import Nicknames
from nl2sql.schema.grounding.text import HAN, has_han, key_of, normalize

COMPANIES = ("stock", "hk", "us", "fund_company")  # kinds whose names have a distinctive part
_SAID_OTHERWISE = {
    "行": "航",
    "长": "常",
    "重庆": "虫庆",
    "厦门": "下门",
    "西藏": "西葬",
    "音乐": "音月",
    "调味": "条味",
}


class Rank(IntEnum):
    """A word means the entities for which it has the best rank."""

    OFFICIAL = 0
    NICKNAME = 1
    SHORTENED = 2
    FORMER = 3
    INITIALS = 4
    PART = 5


@dataclass
class Subject:
    kind: str
    name: str
    code: str
    keys: dict[str, Any]
    full_name: str = ""
    english_name: str = ""
    others: set[str] = field(default_factory=set)  # former names, names on the day, and so on


class Names:
    def __init__(self, subjects: dict[str, Subject], nicknames: Nicknames) -> None:
        self.subjects, self.nicknames = subjects, nicknames
        self.order = {identity: place for place, identity in enumerate(subjects)}
        self.words: dict[str, dict[str, tuple[Rank, Care]]] = defaultdict(dict)
        self.listings: dict[str, list[str]] = defaultdict(list)  # one company's shares in several markets
        for identity, subject in subjects.items():
            if subject.kind in COMPANIES and subject.full_name:
                self.listings[subject.full_name].append(identity)
            for word, rank, care in _words(subject):
                self._add(word, identity, rank, care)
        for nickname in nicknames.names:
            targets = [identity for target in nickname.targets for identity in self._meant(target)]
            for word in nickname.words:
                known = self.words[key_of(word)]
                for identity in [one for one in known if known[one][0] >= Rank.INITIALS]:
                    del known[identity]  # 格力 is not 格力地产, even where the data lacks 格力电器
                for identity in targets:
                    self._add(word, identity, Rank.NICKNAME, _nickname_care(word, nicknames))

    def _add(self, word: str, identity: str, rank: Rank, care: Care) -> None:
        key = key_of(word)
        if len(key) < 2 and care != Care.TICKER:
            return
        if not (key in self.nicknames.common and rank >= Rank.INITIALS):
            known = self.words[key]
            known[identity] = min(known.get(identity, (rank, care)), (rank, care))

    def _meant(self, key: str) -> list[str]:
        known = self.words.get(key, {})
        return [identity for identity in self._best(known) if known.get(identity, (Rank.PART,))[0] < Rank.INITIALS]

    def _best(self, known: dict[str, tuple[Rank, Care]]) -> list[str]:
        """Of each kind, the entities with the best rank. A mere part or initials count only when nothing else does."""
        if len(known) < 2:
            return list(known)
        best: dict[str, Rank] = {}
        for identity, (rank, _) in known.items():
            kind = self.subjects[identity].kind
            best[kind] = min(rank, best.get(kind, rank))
        worst = max(min(best.values()), Rank.FORMER)
        kept = [one for one, (rank, _) in known.items() if rank == best[self.subjects[one].kind] and rank <= worst]
        return sorted(kept, key=lambda one: (known[one][0], self.order[one]))

    def entries(self) -> Iterator[tuple[str, Entry]]:
        for key, known in self.words.items():
            cares = {identity: known[identity][1] for identity in self._best(known)}
            if has_han(key) or " " in key:  # a code or a ticker names one listing only
                for identity, care in list(cares.items()):
                    for other in self.listings.get(self.subjects[identity].full_name, ()):
                        if self.subjects[other].kind not in {self.subjects[one].kind for one in cares}:
                            cares[other] = care
            for identity, care in cares.items():
                yield key, [ENTITY, identity, care]
        for group in self.nicknames.several:
            members = [self._meant(target) for target in group.targets]
            if all(members):
                for word in group.words:
                    yield key_of(word), [SEVERAL, members]
        for subject in self.subjects.values():
            name = key_of(subject.name)
            if subject.kind in COMPANIES and re.fullmatch(f"[{HAN}]{{4,8}}", name):
                yield SOUND + name.translate(_sounds()), [name]

    def records(self) -> dict[str, Any]:
        records: dict[str, Any] = {RECORD + key: [one.name, one.code, one.keys] for key, one in self.subjects.items()}
        records[SOUNDS] = ["".join(map(chr, _sounds())), "".join(_sounds().values())]
        return records


def _words(subject: Subject) -> Iterator[tuple[str, Rank, Care]]:
    code = spellings.split_code(subject.code)
    for word in {code, subject.code}:
        if not word.isdigit() or len(word) > 4:
            yield word, Rank.OFFICIAL, Care.NONE if re.search("[0-9]", word) else Care.TICKER
    official = {normalize(name) for name in (subject.name, subject.full_name, subject.english_name) if name}
    for name in official | set(map(normalize, subject.others)):
        rank = Rank.OFFICIAL if name in official else Rank.FORMER
        if name.isdigit():
            continue
        if has_han(name):
            yield name, rank, _chinese_care(name)
            for short in set(spellings.shortenings(name, subject.kind)) - {name}:
                if len(short) > 2 or spellings.is_distinctive(short):
                    yield short, max(rank, Rank.SHORTENED), Care.WORD if len(short) < 4 else _chinese_care(short)
        elif re.fullmatch("[A-Z]{1,8}", name):
            yield name, rank if name == subject.name else Rank.INITIALS, Care.INITIALS
        else:
            for stem in {name, *spellings.english_stems(name)}:
                care = Care.NONE if " " in key_of(stem) and stem == name else Care.CAPITAL
                yield stem, rank if stem == name else max(rank, Rank.SHORTENED), care
    if subject.kind in COMPANIES:
        name = re.sub(f"^[^{HAN}]*ST|[^{HAN}]+$", "", normalize(subject.name))
        for part in spellings.distinctive_parts(name):
            yield part, Rank.PART, Care.PART
        if re.fullmatch(f"[{HAN}]{{3,}}", name):
            yield _initials(name), Rank.INITIALS, Care.INITIALS


def _chinese_care(name: str) -> Care:
    """机器人, 农产品 and 太阳能 are companies, and also just words."""
    ordinary = len(name) < 5 and spellings.word_class(name) not in ("", "nz", "nr", "nt", "nrt", "ns")
    return Care.WORD if ordinary or len(name) < 3 else Care.NONE


def _nickname_care(word: str, nicknames: Nicknames) -> Care:
    return Care.WORD if key_of(word) in nicknames.common and has_han(word) else Care.NONE


def _initials(name: str) -> str:
    for written, said in _SAID_OTHERWISE.items():
        name = name.replace(written, said)
    return "".join(_syllable(char)[:1] for char in name)


@cache
def _syllable(char: str) -> str:
    """A character's usual reading, without its tone."""
    from pypinyin.constants import PINYIN_DICT

    reading = PINYIN_DICT.get(ord(char), "").partition(",")[0]
    return unicodedata.normalize("NFD", reading).encode("ascii", "ignore").decode()


@cache
def _sounds() -> dict[int, str]:
    """Each common character, to the first character that sounds like it. Input methods mistake one for the other."""
    first: dict[str, str] = {}
    common = "".join(map(chr, range(0x4E00, 0xA000))).encode("gb2312", "ignore").decode("gb2312")
    return {ord(char): first.setdefault(_syllable(char), char) for char in common}
