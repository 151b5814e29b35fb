"""Everything that a turn needs, over one snapshot of the workspace."""

from functools import cached_property
from typing import TYPE_CHECKING

from nl2sql.query.runner import Runner
from nl2sql.reader import Reader
from nl2sql.schema.indexing import DamagedIndex, Indexes
from nl2sql.settings import Settings
from nl2sql.warehouse import open_warehouse
from nl2sql.workspace import Workspace

if TYPE_CHECKING:
    from nl2sql.fewshot import Examples
    from nl2sql.planner import Planner
    from nl2sql.summary.analyst import Analyst


class Parts:
    """What few turns need is imported and built on first use, which keeps a cold start short."""

    def __init__(self, workspace: Workspace, settings: Settings) -> None:
        self.workspace, self.settings, self.version = workspace, settings, workspace.version()
        self.snapshot = workspace.snapshot(settings)
        self.warehouse = open_warehouse(self.snapshot.target, settings)
        try:
            self._open_indexes()
        except DamagedIndex:
            self.snapshot = workspace.snapshot(settings, rebuild=True)
            self._open_indexes()
        self.runner = Runner(self.catalog, self.indexes.concepts, self.grounder, self.warehouse, settings.max_rows)
        self.reader = Reader(self.catalog, self.indexes.concepts, self.grounder, self.runner.available)

    def _open_indexes(self) -> None:
        workspace = self.workspace
        self.indexes = Indexes(self.snapshot.index, workspace.packs, workspace.path / "aliases.json", self.settings)
        self.catalog, self.grounder = self.indexes.catalog, self.indexes.grounder

    @cached_property
    def examples(self) -> "Examples":
        from nl2sql.fewshot import Examples

        return Examples(self.workspace.path / "examples.jsonl", self.indexes, self.settings)

    @cached_property
    def planner(self) -> "Planner":
        from nl2sql.planner import Planner

        return Planner(self.indexes, self.examples, self.runner, self.settings)

    @cached_property
    def analyst(self) -> "Analyst":
        from nl2sql.summary.analyst import Analyst

        return Analyst(self.indexes, self.runner, self.workspace.path / "tools", self.settings)
