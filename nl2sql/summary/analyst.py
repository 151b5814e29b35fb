"""The Agent-Chain: gather the rows of an open request, run a chain of tools over them, and word what it finds."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from sqlglot import exp

from nl2sql.errors import InputError
from nl2sql.models import Meter, count_tokens
from nl2sql.query.links import Item, Links
from nl2sql.query.lowering import render
from nl2sql.query.result import Exchange, Output, Result, Solution
from nl2sql.schema.meanings import Grounded
from nl2sql.settings import Settings
from nl2sql.summary.answer import word_answer
from nl2sql.summary.gathering import Gathered, Gatherer
from nl2sql.summary.intent import IntentReader
from nl2sql.summary.lake import Lake
from nl2sql.summary.report import Report
from nl2sql.summary.study import Study
from nl2sql.summary.summarizer import MOST_QUESTION, word_with_model, write_checked
from nl2sql.summary.table import Table
from nl2sql.warehouse.base import Rows
from nl2sql.watch import Watch

if TYPE_CHECKING:
    from nl2sql.query.runner import Runner
    from nl2sql.schema.indexing import Indexes

FEWEST_ROWS = 3  # fewer are an answer, and need no statistics
LISTED_DATES = 12  # a longer series is summarized, not listed
MOST_TOKENS = 700  # of facts in a prompt; the rest keep their built-in wording
MOST_EXPORTED = 1_048_575  # the rows of a spreadsheet, less its header


class Analyst:
    def __init__(self, indexes: "Indexes", runner: "Runner", tools_folder: Path, settings: Settings) -> None:
        self.indexes, self.runner, self.tools_folder, self.settings = indexes, runner, tools_folder, settings

    @cached_property
    def lake(self) -> Lake:
        return Lake(self.tools_folder, self.indexes.folder, self.settings.embedder)

    def gather(self, grounded: Grounded, history: Sequence[Exchange]) -> Solution | None:
        reader = IntentReader(self.indexes.grounder, self.lake.words)
        gatherer = Gatherer(self.indexes.catalog, self.indexes.concepts, self.runner.available, self.lake, reader)
        return gatherer.gather(grounded, history)

    def report(self, grounded: Grounded, solution: Solution, meter: Meter | None, watch: Watch) -> Report:
        results = [result for result in solution.results if not result.step.hidden]
        gathered = solution if isinstance(solution, Gathered) else None
        if gathered and gathered.request:  # for 五粮液呢, the earlier words still say what to compute
            words = gathered.request
            grounded = replace(grounded, question=gathered.standalone, text=words.text, spans=words.spans)
        study, listed = Study(self.lake, grounded, gathered.entities if gathered else [], meter, watch), []
        for result in results:
            table = self._table(grounded, result, watch)
            # A reader's rows are what was asked for, so they are given, unless they are a long series.
            shown = not gathered and not (table.time and table.distinct(table.time) > LISTED_DATES)
            fruitful = table.rows >= FEWEST_ROWS and study.examine(table, shown)
            if shown or not fruitful:
                listed.append(result)
            elif result.remark:
                study.found.caveats.append(result.remark)
        if not (paragraphs := study.paragraphs()):
            facts = word_answer(grounded, results)
            text = word_with_model(grounded, results, meter, self.settings) if meter else facts
            return Report(grounded.question, text, facts, figures=study.charts, by_model=text != facts)
        chain = list(dict.fromkeys(one.name for one in study.found.used))
        report = Report(grounded.question, "", "\n".join(paragraphs), chain, study.charts, study.names(), study.labels)
        if meter and self.settings.share_values:
            paragraphs = self._reword(report, paragraphs, meter)
        rows, unmet = ([word_answer(grounded, listed)], []) if listed else ([], study.unmet())
        report.text = "\n".join([*rows, *paragraphs, *study.found.caveats, *unmet])
        return report

    def all_rows(self, result: Result) -> Result:
        """The result with every row, for an export."""
        if not result.cut or result.tree is None:
            return result
        if result.total > MOST_EXPORTED:
            raise InputError(f"The result has {result.total} rows, and an export holds at most {MOST_EXPORTED}.")
        found = self._run(result.tree, MOST_EXPORTED, result.outputs)
        return replace(result, rows=[row[: len(result.outputs)] for row in found.rows], cut=found.cut)

    def _run(self, query: exp.Query, most: int, outputs: list[Output], watch: Watch | None = None) -> Rows:
        warehouse = self.runner.warehouse
        found = warehouse.run(render(query, warehouse.dialect), most=most, watch=watch)
        decoded = zip(self.runner.decode(outputs, found.rows), found.rows, strict=True)
        return replace(found, rows=[[*first, *row[len(first) :]] for first, row in decoded])

    def _table(self, grounded: Grounded, result: Result, watch: Watch) -> Table:
        source = self.indexes.catalog.table(result.table)
        statement = bool(source and source.grain == "report")
        table = Table(grounded, result, partial(self._run, watch=watch), statement)
        unadjusted = table.time and table.role("close") and not table.role("change") and not result.step.groups
        if unadjusted and result.kind and self.runner.available("role.change", result.kind):
            # Closes alone would read an ex-rights day as a fall.
            links = Links([replace(result.step, selects=[*result.step.selects, Item("role.change")])])
            earlier = [Exchange(grounded, "", links, list(result.earlier.values()))]
            [result] = self.runner.run(links, earlier, grounded.language, watch)
            return Table(grounded, result, partial(self._run, watch=watch), statement)
        return table

    def _reword(self, report: Report, paragraphs: list[str], meter: Meter) -> list[str]:
        """The model words the paragraphs that fit its budget. A ranking is a list, which stays as code gave it."""
        count = max(n for n in range(len(paragraphs) + 1) if count_tokens("\n".join(paragraphs[:n])) <= MOST_TOKENS)
        facts, checker = "\n".join(paragraphs[:count]), report.checker()

        def faults(text: str) -> list[str]:
            checked = checker.check(text)
            empty, long = not any(map(str.isdigit, text)), len(text) > 2 * len(facts) + 120
            return checked.faults + ["it gives no figure"] * empty + ["it is too long"] * long

        if not count or not (text := write_checked("report", report.request[:MOST_QUESTION], facts, faults, meter)):
            return paragraphs
        report.by_model = True
        return [text, *(paragraphs if "ranking" in report.chain else paragraphs[count:])]
