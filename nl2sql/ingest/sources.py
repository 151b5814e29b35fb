"""Files of every kind as sources of text rows. A file's content says what it is; its name may not."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from nl2sql.errors import InputError
from nl2sql.files import decode, read_text
from nl2sql.ingest.workbooks import Grid, is_markup, is_workbook, read_markup, read_workbook

SUFFIXES = (".csv", ".tsv", ".txt", ".tab", ".xls", ".xlsx", ".xlsm", ".xlsb", ".ods", ".parquet", ".pq")
HEAD_BYTES = 1 << 20  # what is looked at to tell a text file's shape
SPACES = " "
_COLOURS = re.compile(r"\x1b\[[\d;]*[mK]")  # in text that was saved from a terminal
_SEPARATORS = ("\t", ",", ";", "|", "，")


class NoTable(InputError):
    """A file or sheet with nothing to load. Among others, it is skipped."""


@dataclass
class Source:
    path: Path
    sheet: str = ""
    grid: Grid | None = None  # of a sheet; text is read from the file
    head: str = ""  # the start of a text file, to a line's end
    separator: str = ","
    encoding: str = ""
    whole: bool = True  # `head` is all of it
    in_place: bool = False  # DuckDB can read the file as it is
    share_read: float = 0.0  # by `rows`

    @property
    def name(self) -> str:
        return f"{self.path.name}, sheet {self.sheet}" if self.sheet else self.path.name

    def head_rows(self) -> list[list[str]]:
        return self.grid if self.grid is not None else [row for _, row in self._parse(iter([self.head]), self.whole)]

    def rows(self) -> Iterator[tuple[int, list[str]]]:
        """Every row, with the number of its line."""
        if self.grid is not None:
            return enumerate(self.grid, 1)
        return self._parse(iter([self.head]) if self.whole else self.pieces(), True)

    def pieces(self) -> Iterator[str]:
        """The text in pieces that end at a line's end, so that memory stays bounded."""
        with self.path.open("rb") as file:
            while piece := file.read(HEAD_BYTES) + file.readline(64 * HEAD_BYTES):
                if b"\0" in piece and file.tell() == len(piece):  # UTF-16 cannot be cut at a byte
                    yield _plain(read_text(self.path, self.encoding or None, most_mb=512))
                    return
                self.share_read = file.tell() / self.path.stat().st_size
                yield _plain(decode(piece, self.path.name, self.encoding or None))

    def _parse(self, pieces: Iterator[str], whole: bool) -> Iterator[tuple[int, list[str]]]:
        lines = (line for piece in pieces for line in io.StringIO(piece.rstrip("\x1a"), newline=None))
        if self.separator == SPACES:
            yield from ((number, re.split(r"\s+(?!\d\d?:\d\d)", line.strip())) for number, line in enumerate(lines, 1))
            return
        ended = False

        def watched() -> Iterator[str]:
            nonlocal ended
            yield from lines
            ended = True

        reader, start = csv.reader(watched(), delimiter=self.separator, skipinitialspace=True), 1
        try:
            for row in reader:
                if ended and whole:
                    raise csv.Error
                yield start, row
                start = reader.line_num + 1
        except csv.Error as error:
            raise InputError(
                f"{self.name}, line {start}: a quotation mark is never closed, or a cell is over 128 KB."
            ) from error


def _plain(text: str) -> str:
    return _COLOURS.sub("", text.lstrip("\ufeff"))


def find_files(paths: Sequence[Path]) -> tuple[list[Path], list[Path]]:
    """The files to read, and those in folders that are of other kinds."""
    wanted: list[Path] = []
    others: list[Path] = []
    for path in map(Path, paths):
        if not path.exists():
            raise InputError(f"There is no file or folder {path}.")
        if not path.is_dir():
            wanted.append(path)
            continue
        for file in sorted(path.rglob("*")):
            if file.is_file() and not any(
                part.startswith((".", "~$", "__MACOSX")) for part in file.relative_to(path).parts
            ):
                (wanted if file.suffix.lower() in SUFFIXES else others).append(file)
    return list(dict.fromkeys(wanted)), others


def first_bytes(path: Path, count: int) -> bytes:
    if not path.is_file():
        raise InputError(f"There is no file {path}.")
    try:
        with path.open("rb") as file:
            return file.read(count)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from error


def open_sources(path: Path, encoding: str = "") -> list[Source]:
    start = first_bytes(path, HEAD_BYTES + 1)
    if is_workbook(start) or is_markup(start):
        sheets = read_workbook(path) if is_workbook(start) else read_markup(path, encoding)
        return [Source(path, name, grid) for name, grid in sheets if any(map(any, grid))]
    if (
        start.startswith((b"\x1f\x8b", b"Rar!", b"7z\xbc\xaf", b"%PDF", b"SQLite format", b"\x89PNG"))
        or start[8:12] == b"DUCK"
    ):
        raise InputError(
            f"{path.name} is not a table. If it is an archive, unpack it; if a database, use `nl2sql connect`."
        )
    if not start.strip():
        return []
    head = next(Source(path, encoding=encoding).pieces())
    if "\0" in head.rstrip("\0"):
        raise InputError(f"{path.name} is not text, a workbook or Parquet.")
    whole = len(start) <= HEAD_BYTES or b"\0" in start
    separator = _separator(head)
    plain = start.removeprefix(b"\xef\xbb\xbf").startswith(
        head[: HEAD_BYTES // 8].encode()
    ) and "\r" not in head.replace("\r\n", "")
    in_place = not whole and plain and separator != SPACES and head.count("\r\n") in (0, head.count("\n"))
    return [Source(path, head=head, separator=separator, encoding=encoding, whole=whole, in_place=in_place)]


def _separator(head: str) -> str:
    """The one that cuts the most lines into the same number of cells."""
    if declared := re.match(r'"?sep=(.)', head):
        return declared[1]
    lines = [line for line in islice(io.StringIO(head[: 1 << 17], newline=None), 300) if line.strip()]

    def merit(separator: str) -> tuple[float, int]:
        rows = list(csv.reader(lines, delimiter=separator, skipinitialspace=True))
        widths = Counter(len(row) for row in rows if len(row) > 1)
        return max(((times / len(rows), width) for width, times in widths.items()), default=(0, 0))

    merits = {separator: merit(separator) for separator in _SEPARATORS}
    best = max(_SEPARATORS, key=lambda one: merits[one])
    # Numbers and sentences hold commas too, so a tab or semicolon that does as well is the separator.
    best = next((one for one in "\t;" if merits[one][0] >= 0.9 * merits[best][0] > 0), best)
    spaced = sum(len(line.split()) > 1 for line in lines) / max(len(lines), 1)
    return SPACES if merits[best][0] <= 0.5 < spaced and merits[best][0] < spaced / 2 else best
