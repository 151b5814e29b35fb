"""The words for roles, measures, tables, columns and values, as lexicon entries."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from nl2sql.schema.catalog import Catalog, Column
from nl2sql.schema.concepts import Concepts
from nl2sql.schema.grounding.lexicon import PLACE, TERM, TOPIC, VALUE, Entry
from nl2sql.schema.grounding.nicknames import Nicknames
from nl2sql.schema.grounding.spellings import label_variants, plural, value_variants, word_class
from nl2sql.schema.grounding.text import key_of
from nl2sql.schema.notes import BOOKKEEPING

_WITH_ARGUMENTS = re.compile(r"(.+?)\((.*=>.*)\)")  # 年线(n => 250)


def term_entries(catalog: Catalog, concepts: Concepts) -> Iterator[tuple[str, Entry]]:
    """Best first: the words as given, then their variants. Roles and measures count even if nothing binds them."""
    named: list[tuple[str, Entry]] = []
    for role in concepts.roles.values():
        named += _each([role.label, role.en, *role.words], [TERM, f"role.{role.name}", ""])
    for measure in concepts.measures.values():
        for word in [] if measure.helper else [measure.label, measure.en, *measure.words]:
            fixed = _WITH_ARGUMENTS.fullmatch(word)
            named.append((fixed[1] if fixed else word, [TERM, f"measure.{measure.name}", fixed[2] if fixed else ""]))
    for kind in catalog.kinds:
        named += _each([kind.label, *kind.synonyms], [TOPIC, "", kind.name])
    for table in catalog.tables:
        named += _each([] if table.hidden else [table.label, *table.synonyms], [TOPIC, table.name, ""])
    columns = [column for column in catalog.columns() if column.name.lower() not in BOOKKEEPING | {"id"}]
    columns.sort(key=lambda column: column.empty)
    for column in columns:
        words = [column.label or column.name, *column.synonyms]
        if column.role in concepts.roles:
            named += _each(words, [TERM, f"role.{column.role}", ""])
        named += _each(words, [TERM, column.ref, ""])
    variants: dict[str, set[str]] = {}
    for word, entry in named:
        if word not in variants:
            variants[word] = {key_of(variant) for variant in label_variants(word) | {plural(word)}}
        yield key_of(word), entry
    for word, entry in named:
        yield from ((key, entry) for key in variants[word] if len(key) > 1)
    for column in columns:
        spaced = re.sub("(?<=[a-z])(?=[A-Z])|_", " ", column.name)
        if " " in spaced or not column.name.isascii():
            yield from ((key_of(word), [TERM, column.ref, ""]) for word in (column.name, spaced))


def _each(words: Iterable[str], entry: Entry) -> list[tuple[str, Entry]]:
    return [(word, entry) for word in words if word]


def value_entries(
    values: Iterable[tuple[Column, list[str]]], catalog: Catalog, nicknames: Nicknames
) -> Iterator[tuple[str, Entry]]:
    """A variant or nickname stands for a column's value only where the column has no value of just that spelling."""
    exact: dict[str, list[Entry]] = defaultdict(list)
    loose: dict[str, list[Entry]] = defaultdict(list)
    keys: dict[str, tuple[str, set[str]]] = {}
    masters = {kind.master for kind in catalog.kinds}
    ordinary = nicknames.common - nicknames.trades
    groupings = set()  # 券商 is an industry before it is a type of shareholder
    for column, labels in values:
        if column.references.partition(".")[0] in masters:  # its labels are the names of entities
            continue
        if column.role or catalog[column.table].grain == "member":
            groupings.add(column.ref)
        for label in labels:
            if label not in keys:
                keys[label] = key_of(label), set(map(key_of, value_variants(label))) - ordinary
            key, variants = keys[label]
            exact[key].append([VALUE, column.ref, label])
            for variant in variants - {key}:
                loose[variant].append([VALUE, column.ref, label])
    for nickname in nicknames.values:
        meant: dict[str, Entry] = {}
        for target in nickname.targets:
            for entry in exact.get(target, []) + loose.get(target, []):
                meant.setdefault(entry[1], entry)
        for word in nickname.words:
            for key in {key_of(word), key_of(plural(word))}:
                loose[key] += meant.values()
    for key in exact.keys() | loose.keys():
        if len(key) > 1 and re.search(r"[^\W\d]", key):
            taken = {column for _, column, _ in exact[key]}
            entries = exact[key] + [one for one in loose[key] if one[1] not in taken]
            yield from ((key, entry) for entry in sorted(entries, key=lambda one: one[1] not in groupings))
            if len(key) < 4 and word_class(key) == "ns":
                yield key, [PLACE]
