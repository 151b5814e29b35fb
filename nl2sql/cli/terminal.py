"""Writing to the user. Whatever comes from data, a question or a model is shown as text and never obeyed."""

import io
import json
import os
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from decimal import Decimal
from typing import Any

from nl2sql.watch import Watch

# Escapes and other controls, line separators, marks that reorder text, and bytes that were not text at all.
UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
WIDEST_COLUMN = 48  # a longer cell is shown whole, and only its own row goes out of line


def restart_if_locale_lacks_chinese() -> None:
    """Python has already misread the arguments by now, and cannot change its encoding of file names while it runs."""
    if not _holds_chinese(sys.getfilesystemencoding()):
        os.environ["PYTHONUTF8"] = "1"  # for the query worker too
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])


def prepare_streams() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(
                encoding=stream.encoding if _holds_chinese(stream.encoding) else "utf-8", errors="replace"
            )


def _holds_chinese(encoding: str) -> bool:
    return bool("价".encode(encoding, "ignore"))


def harmless(text: str) -> str:
    return UNSAFE.sub(lambda found: f"\\u{ord(found[0]):04x}", text.replace("\r\n", "\n"))


def say(text: str = "", *, dim: bool = False) -> None:
    text = harmless(text)
    print(
        f"\x1b[2m{text}\x1b[0m" if dim and sys.stdout.isatty() and not os.environ.get("NO_COLOR") else text, flush=True
    )


def note(text: str) -> None:
    """For the person and not for a pipe."""
    print(harmless(text), file=sys.stderr, flush=True)


def say_json(data: Any) -> None:
    """One line, in UTF-8 whatever the locale."""
    sys.stdout.buffer.write(harmless(json.dumps(data, ensure_ascii=False, default=str)).encode() + b"\n")
    sys.stdout.buffer.flush()


def say_table(columns: Sequence[str], rows: Sequence[Sequence[Any]]) -> None:
    """Aligned by width on the screen, where a Chinese character takes two places. No cell is cut or rounded."""
    from rich.cells import cell_len

    lines = [[_spell(cell) for cell in row] for row in [columns, *rows]]
    widths = [min(max(map(cell_len, column)), WIDEST_COLUMN) for column in zip(*lines, strict=True)]
    numeric = [any(_is_number(row[at]) for row in rows) for at in range(len(columns))]
    lines.insert(1, ["-" * width for width in widths])
    for line in lines:
        gaps = [" " * (width - cell_len(cell)) for cell, width in zip(line, widths, strict=True)]
        cells = [gap + cell if right else cell + gap for cell, gap, right in zip(line, gaps, numeric, strict=True)]
        say("  ".join(cells).rstrip())


class Figure(str):
    """A number that is already spelt, and is aligned as one."""


def _is_number(cell: Any) -> bool:
    return isinstance(cell, int | float | Decimal | Figure) and not isinstance(cell, bool)


def _spell(cell: Any) -> str:
    if isinstance(cell, float):
        cell = Decimal(f"{cell:.15g}")  # drops binary noise: 0.1 + 0.2 is 0.3
    if isinstance(cell, Decimal):
        return f"{cell:f}" if abs(cell.adjusted()) < 30 else str(cell)
    if isinstance(cell, datetime):
        return cell.isoformat(" ")
    return "" if cell is None else re.sub(r"[\n\t]", " ", harmless(str(cell)))


@contextmanager
def watching() -> Iterator[Watch]:
    """On a terminal, show the stage that the work has reached."""
    if not sys.stderr.isatty():
        yield Watch()
        return
    from rich.console import Console
    from rich.text import Text

    with Console(stderr=True).status("") as status:
        yield Watch(lambda stage, detail: status.update(Text(_spell(f"{stage} {detail}")[:70], "dim")))


@contextmanager
def counting(total: int) -> Iterator[Callable[[], None]]:
    """On a terminal, a progress bar. Yields what advances it by one."""
    if not sys.stderr.isatty():
        yield lambda: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    columns = BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()
    with Progress(*columns, console=Console(stderr=True), transient=True) as progress:
        task = progress.add_task("", total=total)
        yield lambda: progress.advance(task)
