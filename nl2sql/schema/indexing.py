"""The files that are derived from a database once, and opening them quickly on every start."""

import json
import zlib
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from nl2sql.errors import Error
from nl2sql.schema.catalog import Catalog
from nl2sql.schema.concepts import load_concepts
from nl2sql.settings import Settings
from nl2sql.warehouse.base import Warehouse

if TYPE_CHECKING:
    from nl2sql.schema.grounding import Grounder
    from nl2sql.schema.retrieval import Retriever

CATALOG = "catalog.json"
CHECKSUMS = "checksums.json"


class DamagedIndex(Error):
    """A derived file is missing or unreadable. Building the indexes again cures it."""


def build_indexes(
    folder: Path,
    warehouse: Warehouse,
    dictionary: Path | None,
    declared: Catalog | None,
    packs: Sequence[Path],
    settings: Settings,
) -> None:
    from nl2sql.schema.building import build_catalog
    from nl2sql.schema.grounding import build_lexicon

    concepts = load_concepts(packs)
    catalog = build_catalog(warehouse, concepts, dictionary, declared, packs)
    (folder / CATALOG).write_text(json.dumps(catalog.to_json(), ensure_ascii=False, separators=(",", ":")), "utf-8")
    build_lexicon(folder, catalog, concepts, warehouse)
    sums = {path.relative_to(folder).as_posix(): _checksum(path) for path in folder.rglob("*") if path.is_file()}
    (folder / CHECKSUMS).write_text(json.dumps(sums), "utf-8")
    if settings.embedder:  # a wrong name should fail now, and no question should wait for the vectors
        Indexes(folder, packs, folder / "no-aliases.json", settings).retriever.search("收盘价", 1)


class Indexes:
    def __init__(self, folder: Path, packs: Sequence[Path], aliases_path: Path, settings: Settings) -> None:
        self.folder, self._aliases_path, self._settings = folder, aliases_path, settings
        self.concepts = load_concepts(packs)
        try:
            # Some files are opened only when a question needs them, which is too late to build them again.
            for name, checksum in json.loads((folder / CHECKSUMS).read_bytes()).items():
                if _checksum(folder / name) != checksum:
                    raise ValueError(f"{name} has changed")
            self.catalog = Catalog.from_json(json.loads((folder / CATALOG).read_bytes()))
        except (OSError, ValueError, TypeError, AttributeError) as error:
            raise DamagedIndex(f"The index in {folder} is damaged: {error}") from error

    @cached_property
    def grounder(self) -> "Grounder":
        from nl2sql.schema.grounding import Grounder

        return Grounder(self.folder, self.catalog, self.concepts, self._aliases_path)

    @cached_property
    def retriever(self) -> "Retriever":
        from nl2sql.schema.retrieval import Retriever

        return Retriever(self.catalog, self.concepts, self.folder, self._settings.embedder)


def _checksum(path: Path) -> int:
    return zlib.crc32(path.read_bytes())
