"""What a load read, skipped and assumed."""

from collections import defaultdict
from dataclasses import dataclass, field

_MOST_FILES = 30  # listed one by one; a folder can hold thousands


@dataclass
class Loaded:
    """The rows of one file or sheet that went into one table."""

    source: str
    table: str
    rows: int
    replaced: int = 0  # rows of earlier loads with the same key
    layout: str = ""
    securities: int = 0
    first: str = ""
    last: str = ""


@dataclass
class Note:
    source: str
    topic: str  # checked, assumed, skipped, found or unknown
    text: str


@dataclass
class LoadReport:
    loaded: list[Loaded] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)

    def note(self, source: str, topic: str, text: str) -> None:
        self.notes.append(Note(source, topic, text))

    def __str__(self) -> str:
        if len(self.loaded) > _MOST_FILES:
            return self._by_table()
        lines = []
        for source in dict.fromkeys(
            one.source for one in [*self.loaded, *self.notes] if isinstance(one, Loaded | Note)
        ):
            lines += [_describe(one) for one in self.loaded if one.source == source] or [source]
            lines += dict.fromkeys(f"  {note.topic}: {note.text}" for note in self.notes if note.source == source)
        return "\n".join(lines)

    def _by_table(self) -> str:
        tables, notes = defaultdict(list), defaultdict(list)
        for one in self.loaded:
            tables[one.table].append(one)
        for note in sorted(self.notes, key=lambda note: note.topic != "unknown"):
            notes[f"{note.topic}: {note.text}"].append(note.source)
        lines = [
            f"{len(parts):,} files → {table}: {sum(one.rows for one in parts):,} rows, "
            f"{sum(one.replaced for one in parts):,} of them replacing earlier rows"
            for table, parts in tables.items()
        ]
        for text, sources in list(notes.items())[:_MOST_FILES]:
            lines.append(f"  {text} ({sources[0]}{f' and {len(sources) - 1:,} more' if sources[1:] else ''})")
        if len(notes) > _MOST_FILES:
            lines.append(f"  and {len(notes) - _MOST_FILES:,} more notes")
        return "\n".join(lines)


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun if number == 1 else noun[:-1] + 'ies' if noun.endswith('ty') else noun + 's'}"


def _describe(one: Loaded) -> str:
    facts = [
        count(one.rows, "row") + (f" ({one.replaced:,} replacing earlier rows)" if one.replaced else ""),
        one.securities and count(one.securities, "security"),
        one.first and f"{one.first} to {one.last}",
        one.layout and f"{one.layout} layout",
    ]
    return f"{one.source} → {one.table}: {', '.join(fact for fact in facts if fact)}"
