"""A workspace on disk: the user's own files, and generations of data and indexes that are switched atomically."""

import hashlib
import json
import os
import shutil
import uuid
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from nl2sql.errors import InputError
from nl2sql.files import write_text
from nl2sql.schema.catalog import Catalog
from nl2sql.settings import Settings, load_settings
from nl2sql.watch import Watch

if TYPE_CHECKING:
    from nl2sql.ingest import LoadReport

FORMAT = 1
DEFAULT = Path(".nl2sql")
PACKAGE = Path(__file__).parent


@dataclass(frozen=True)
class Snapshot:
    """One state of the data. Nothing in it changes; a load or a correction makes another."""

    target: str  # a DuckDB file, or a URL without its password
    index: Path  # derived files, which can always be rebuilt


class Workspace:
    """
    workspace.json     the format version and the current generation
    settings.toml, pack.xml, aliases.json, examples.jsonl, tools/, conversations/      the user's
    store/GENERATION/  data.duckdb and declared.json after a load, or a copy of the dictionary; index-*/
    """

    def __init__(self, path: Path, *, is_demo: bool = False) -> None:
        self.path, self.is_demo = path.absolute(), is_demo

    @classmethod
    def open(cls, path: str | Path | None = None) -> "Workspace":
        workspace = cls(Path(path or DEFAULT))
        if not workspace._state():
            raise InputError(
                f"There is no workspace at {path or DEFAULT}. Make one with `nl2sql load` or `nl2sql connect`."
            )
        return workspace

    @classmethod
    def demo(cls) -> "Workspace":
        """The demo lives in the user's cache, and is generated again when its generator changes."""
        cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
        workspace = cls(cache / "nl2sql" / "demo", is_demo=True)
        version = _fingerprint(_files(PACKAGE / "ingest" / "demo"))
        if workspace._state().get("demo") != version:
            from nl2sql.ingest.demo import build_demo

            with workspace._next_generation(workspace.settings()) as (folder, state):
                build_demo(folder / "data.duckdb")
                state["demo"] = version
        return workspace

    def settings(self, **chosen: Any) -> Settings:
        return load_settings(self.path / "settings.toml", **chosen)

    @property
    def packs(self) -> list[Path]:
        return [path for path in [self.path / "pack.xml"] if path.exists()]

    def load(self, paths: Sequence[Path], watch: Watch | None = None, **options: Any) -> "LoadReport":
        """Add files to the loaded data. `options` are those of `ingest.load_files`."""
        from nl2sql.ingest import load_files

        with self._next_generation(self.settings()) as (folder, _):
            old = self._state()
            if "target" in old:
                raise InputError(f"{self.path} is connected to a database. Load files into another workspace with -w.")
            before = self._folder(old) if old else None
            if before:
                shutil.copyfile(before / "data.duckdb", folder / "data.duckdb")
            known = _declared(before) if before else None
            declared, report = load_files(paths, folder / "data.duckdb", known or Catalog(), watch=watch, **options)
            write_text(folder / "declared.json", json.dumps(declared.to_json(), ensure_ascii=False))
        return report

    def connect(self, target: str, dictionary: Path | None = None) -> None:
        """Use a database in place. Connecting again refreshes what is known of it."""
        from dataclasses import replace

        from nl2sql.warehouse import split_password

        target, password = split_password(target)
        settings = self.settings()
        with self._next_generation(replace(settings, db_password=password or settings.db_password)) as (folder, state):
            old = self._state()
            if old and "target" not in old:
                raise InputError(f"{self.path} holds loaded files. Connect in another workspace with -w.")
            state["target"] = target
            if dictionary is None and old.get("target") == target:
                dictionary = next(self._folder(old).glob("dictionary*"), None)
            if dictionary:
                if not dictionary.is_file():
                    raise InputError(f"There is no dictionary file {dictionary}.")
                shutil.copyfile(dictionary, folder / f"dictionary{dictionary.suffix.lower()}")

    def version(self) -> tuple[int, ...]:
        """Cheap to ask for on every turn: it changes when a snapshot might have."""
        watched = (self.path / name for name in ("workspace.json", "pack.xml", "aliases.json"))
        return tuple(path.stat().st_mtime_ns if path.exists() else 0 for path in watched)

    def snapshot(self, settings: Settings, *, rebuild: bool = False) -> Snapshot:
        state = self._state()
        snapshot = self._snapshot(state, settings)
        if rebuild or not snapshot.index.exists():
            with self._locked():
                state = self._state()
                snapshot = self._snapshot(state, settings)
                if rebuild:
                    shutil.rmtree(snapshot.index, ignore_errors=True)
                if not snapshot.index.exists():
                    self._index(snapshot, settings)
        return snapshot

    def _snapshot(self, state: dict[str, Any], settings: Settings) -> Snapshot:
        folder = self._folder(state)
        target = state.get("target") or str(folder / "data.duckdb")
        connected_file = [Path(target)] if "target" in state and os.path.isfile(target) else []
        inputs = [*_files(PACKAGE / "schema"), *self.packs, *connected_file]
        return Snapshot(target, folder / f"index-{_fingerprint(inputs, settings.embedder)}")

    def _index(self, snapshot: Snapshot, settings: Settings) -> None:
        from nl2sql.schema.indexing import build_indexes
        from nl2sql.warehouse import open_warehouse

        folder = snapshot.index.parent
        draft = folder / f"draft-{uuid.uuid4().hex[:8]}"
        draft.mkdir()
        warehouse = open_warehouse(snapshot.target, settings)
        try:
            dictionary = next(folder.glob("dictionary*"), None)
            build_indexes(draft, warehouse, dictionary, _declared(folder), self.packs, settings)
            draft.rename(snapshot.index)
        finally:
            warehouse.close()
            shutil.rmtree(draft, ignore_errors=True)
        _keep_newest(folder.glob("index-*"), 3)

    @contextmanager
    def _next_generation(self, settings: Settings) -> Iterator[tuple[Path, dict[str, Any]]]:
        """Yield a new folder and its state. They become current, indexed, only if the block ends well."""
        existed = self.path.exists()
        try:
            with self._locked():
                old = self._state()
                state: dict[str, Any] = {"format": FORMAT, "generation": uuid.uuid4().hex[:12]}
                folder = self._folder(state)
                folder.mkdir(parents=True)
                try:
                    yield folder, state
                    self._index(self._snapshot(state, settings), settings)
                    write_text(self.path / "workspace.json", json.dumps(state, ensure_ascii=False))
                except BaseException:
                    shutil.rmtree(folder, ignore_errors=True)
                    raise
                # The generation before this one stays, for turns that are still reading it.
                for stale in folder.parent.iterdir():
                    if stale.name not in (state["generation"], old.get("generation")):
                        shutil.rmtree(stale, ignore_errors=True)
        except BaseException:
            if not existed and not (self.path / "workspace.json").exists():
                shutil.rmtree(self.path, ignore_errors=True)
            raise

    @contextmanager
    def _locked(self) -> Iterator[None]:
        """Writers take turns; readers never wait."""
        from filelock import FileLock

        try:
            self.path.mkdir(parents=True, exist_ok=True)
            with FileLock(self.path / "lock"):
                yield
        except OSError as error:
            raise InputError(f"Cannot write the workspace {self.path}: {error.strerror or error}.") from error

    def _folder(self, state: dict[str, Any]) -> Path:
        return self.path / "store" / str(state["generation"])

    def _state(self) -> dict[str, Any]:
        file = self.path / "workspace.json"
        try:
            state = json.loads(file.read_text("utf-8"))
            newer = state["format"] > FORMAT
        except (FileNotFoundError, NotADirectoryError):
            return {}
        except (OSError, ValueError, KeyError, TypeError) as error:
            raise InputError(f"Cannot read {file}: {error}") from error
        if newer:
            raise InputError(
                f"{self.path} has format {state['format']}; this nl2sql reads up to {FORMAT}. Upgrade nl2sql."
            )
        return dict(state)


def _declared(folder: Path) -> Catalog | None:
    file = folder / "declared.json"
    return Catalog.from_json(json.loads(file.read_text("utf-8"))) if file.exists() else None


def _files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*.*") if path.suffix != ".pyc")


def _fingerprint(paths: Sequence[Path], extra: str = "") -> str:
    stamps = [(path.name, (stat := path.stat()).st_size, stat.st_mtime_ns) for path in paths]
    return hashlib.sha256(repr((stamps, extra)).encode()).hexdigest()[:12]


def _keep_newest(folders: Iterator[Path], count: int) -> None:
    for folder in sorted(folders, key=lambda path: path.stat().st_mtime)[:-count]:
        shutil.rmtree(folder, ignore_errors=True)
