"""Reading users' text files, and writing ours so that a kill or a full disk loses nothing."""

import os
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from nl2sql.errors import InputError


def decode(data: bytes, name: str, encoding: str | None = None) -> str:
    from charset_normalizer import from_bytes

    candidates = [encoding] if encoding else ["utf_8", "gb18030", "utf_16"]
    best = from_bytes(data, cp_isolation=candidates, threshold=1.0).best()
    if best is None:
        raise InputError(f"{name} is not text in {encoding or 'UTF-8, GBK or UTF-16'}. Save it as UTF-8.")
    return str(best)


def read_text(path: Path, encoding: str | None = None, most_mb: int = 64) -> str:
    try:
        if path.stat().st_size > most_mb << 20:
            raise InputError(f"{path} is larger than the limit of {most_mb} MB.")
        return decode(path.read_bytes(), str(path), encoding)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from error


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a draft's path. The draft takes the place of `path` only if the block ends well."""
    draft = path.with_name(f".{uuid.uuid4().hex[:8]}.{path.name}")
    try:
        yield draft
        with draft.open("rb+") as written:
            os.fsync(written.fileno())
        draft.replace(path)
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}.") from error
    finally:
        draft.unlink(missing_ok=True)


def write_text(path: Path, text: str) -> None:
    with replacing(path) as draft:
        draft.write_text(text, "utf-8")
