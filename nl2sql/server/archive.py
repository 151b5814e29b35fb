"""Conversations on disk: a folder for each and a file for each turn, so that a turn costs one small write."""

import json
import os
import re
import shutil
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from nl2sql.errors import InputError
from nl2sql.files import write_text
from nl2sql.server.refusals import Missing, Unsaved
from nl2sql.turn import Turn

ID = re.compile("[0-9a-f]{32}")
TITLE = 80  # characters

Record = dict[str, Any]  # "turn": its JSON; "digest": of its results; "view": what the page showed, or None


class Archive:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def files(self, id: str) -> list[Path]:
        files = sorted((self.folder / id).glob("[0-9]*.json")) if ID.fullmatch(id) else []
        if not files:
            raise Missing("There is no such conversation. Leave it out to start a new one.")
        return files

    def read(self, id: str) -> list[Record]:
        return [_record(file) for file in self.files(id)]

    def write(self, id: str, number: int, record: Record) -> None:
        try:
            (self.folder / id).mkdir(mode=0o700, parents=True, exist_ok=True)  # questions reveal positions
            write_text(self.folder / id / f"{number:04}.json", json.dumps(record, ensure_ascii=False))
        except (OSError, InputError) as error:
            raise Unsaved(f"The conversation cannot be saved. {error}") from error

    def delete(self, id: str) -> None:
        shutil.rmtree(self.files(id)[0].parent)

    def recent(self, most: int) -> list[dict[str, Any]]:
        """Newest first. One that is damaged, or deleted meanwhile, is left out."""
        changed = {}
        for id in os.listdir(self.folder) if self.folder.is_dir() else []:
            with suppress(OSError):
                changed[id] = (self.folder / id).stat().st_mtime
        listed = []
        for id in sorted(changed, key=changed.__getitem__, reverse=True)[:most]:
            with suppress(InputError):
                files = self.files(id)
                title = _record(files[0])["turn"]["question"][:TITLE]
                updated = datetime.fromtimestamp(changed[id], UTC).isoformat(timespec="seconds")
                listed.append({"conversation": id, "title": title, "turns": len(files), "updated": updated})
        return listed


def _record(file: Path) -> Record:
    try:
        saved = json.loads(file.read_text("utf-8"))
        Turn.from_json(saved["turn"])  # only to check its shape
        return {name: saved[name] for name in ("turn", "digest", "view")}
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise InputError(f"The saved turn conversations/{file.parent.name}/{file.name} cannot be read.") from error
