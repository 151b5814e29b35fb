"""The Agent-Chain: gather the rows of an open request, run a chain of tools over them, and word what it finds."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from sqlglot import exp

from nl2sql.errors import InputError
from nl2sql.models import Meter, count_tokens
from nl2sql.query.lowering import render
from nl2sql.query.result import Exchange, Output, Result, Solution
from nl2sql.schema.meanings import Entity, Grounded
from nl2sql.settings import Settings
from nl2sql.summary.answer import word_answer
from nl2sql.summary.cells import CHANGE
from nl2sql.summary.chain import MOST_MEASURES, Call, Findings, measures_of, run_chain, usual_chain
from nl2sql.summary.charts import charts_of
from nl2sql.summary.chooser import chosen_chain
from nl2sql.summary.gathering import Gathered, Gatherer
from nl2sql.summary.lake import Lake
from nl2sql.summary.report import Report
from nl2sql.summary.shapes import Groups, Panel
from nl2sql.summary.summarizer import MOST_QUESTION, word_with_model, write_checked
from nl2sql.summary.table import Table, Voice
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
        gatherer = Gatherer(self.indexes.catalog, self.indexes.concepts, self.runner.available, self.lake)
        return gatherer.gather(grounded, history)

    def report(self, grounded: Grounded, solution: Solution, meter: Meter | None, watch: Watch) -> Report:
        results = [result for result in solution.results if not result.step.hidden]
        found, listed, figures, labels = Findings(), [], [], []
        for result in results:
            table = self._table(grounded, result, watch)
            # A reader's rows are what was asked for, so they are given, unless they are a long series.
            shown = not isinstance(solution, Gathered) and not (table.time and table.rows > LISTED_DATES)
            before, shapes = sum(map(len, found.paragraphs.values())), len(found.shapes)
            if table.rows >= FEWEST_ROWS:
                self._study(grounded, table, found, shown, meter, watch)
                figures += charts_of(table, found.shapes[shapes:])
                labels += [measure.label for measure in table.measures]
            if shown or before == sum(map(len, found.paragraphs.values())):
                listed.append(result)
            elif result.remark:
                found.caveats.append(result.remark)
        say = Voice(grounded.language)
        if not found.paragraphs:
            facts = word_answer(grounded, results)
            text = word_with_model(grounded, results, meter, self.settings) if meter else facts
            return Report(grounded.question, text, facts, figures=figures, by_model=text != facts)
        paragraphs = [
            heading + say("：", ": ") * bool(heading) + say("", " ").join(sentences)
            for heading, sentences in found.paragraphs.items()
        ]
        facts = "\n".join(paragraphs)
        names = [name for name in _names(found) if name in facts]
        chain = list(dict.fromkeys(one.name for one in found.used))
        report = Report(grounded.question, "", facts, chain, figures, names, labels)
        if meter and self.settings.share_values:
            paragraphs = self._reword(report, paragraphs, meter)
        rows = [word_answer(grounded, listed)] if listed else []
        report.text = "\n".join([*rows, *paragraphs, *found.caveats, *self._unmet(grounded, found, listed, say)])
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
        return Table(grounded, result, partial(self._run, watch=watch), statement)

    def _study(
        self, grounded: Grounded, table: Table, found: Findings, listed: bool, meter: Meter | None, watch: Watch
    ) -> None:
        request, measures = _without_names(grounded), measures_of(table, grounded.text)
        chosen = []
        if meter and measures:
            chosen = chosen_chain(self.lake, table, measures[0], grounded.question[:MOST_QUESTION], meter)
        chains = [chosen]
        # A model's chain that passes over a measure, or a tool that the request names, is completed by the usual one.
        named = self.lake.called_for(request)
        complete = all(one in [call.tool for call in chosen] for one in named)
        for measure in measures[:MOST_MEASURES]:
            if not (complete and any(measure in call.arguments.values() for call in chosen)):
                chains.append(usual_chain(self.lake, table, measure, request))
        peers: list[dict[str, Any]] = [
            {"name": entity.name} for entity in _entities(grounded) if not table.result.named
        ]
        needless = {"breadth", "share", "concentration"} - {one.name for one in named} | {"ranking"}  # beside a list
        for calls in chains:
            calls = [call for call in calls if not (listed and call.tool.name in needless)]
            if at := next((at + 1 for at, call in enumerate(calls) if call.tool.gives == "groups"), 0):
                calls[at:at] = [Call(self.lake.tools["peer_percentile"], peer) for peer in peers]
            run_chain(self.lake, calls, table, found, watch)
        if left := [measure.label for measure in measures[MOST_MEASURES:]]:
            found.caveats.append(table.say(f"未统计：{'、'.join(left)}。", f"Not summarized: {', '.join(left)}."))

    def _unmet(self, grounded: Grounded, found: Findings, listed: list[Result], say: Voice) -> list[str]:
        """What the request named and the summary lacks. Rows that a reader produced already account for every word."""
        met = {word for one in found.used for word in one.words}
        if any(isinstance(shape, Groups) and CHANGE.search(shape.label) for shape in found.shapes):
            met.update(self.lake.tools["period_change"].words)
        unmet = [word for word in self.lake.words.findall(_without_names(grounded)) if word not in met]
        unmet += [entity.name for entity in _entities(grounded) if entity.name not in str(found.paragraphs)]
        words = say.join(list(dict.fromkeys(unmet)))
        return (
            [say(f"现有数据不足以给出：{words}。", f"The data does not allow: {words}.")]
            if unmet and not listed
            else []
        )

    def _reword(self, report: Report, paragraphs: list[str], meter: Meter) -> list[str]:
        """The model words the paragraphs that fit its budget. A ranking is a list, which stays as code gave it."""
        count = max(n for n in range(len(paragraphs) + 1) if count_tokens("\n".join(paragraphs[:n])) <= MOST_TOKENS)
        facts, checker = "\n".join(paragraphs[:count]), report.checker()

        def faults(text: str) -> list[str]:
            checked = checker.check(text)
            empty, long = not any(map(str.isdigit, text)), len(text) > 2 * len(facts) + 120
            return checked.faults + ["it gives no figure"] * empty + ["it is too long"] * long

        if not count or not (text := write_checked("report", report.request, facts, faults, meter)):
            return paragraphs
        report.by_model = True
        return [text, *(paragraphs if "ranking" in report.chain else paragraphs[count:])]


def _entities(grounded: Grounded) -> list[Entity]:
    return [span.meanings[0] for span in grounded.spans if isinstance(span.meanings[0], Entity)]


def _without_names(grounded: Grounded) -> str:
    """The request, less the words that only look like a tool's: the 收益率 of 净资产收益率."""
    text = grounded.text.lower()
    for span in grounded.spans:
        if not getattr(span.meanings[0], "ref", "").startswith("measure.") or "收益率" in span.text[3:]:
            text = text[: span.start] + " " * (span.end - span.start) + text[span.end :]
    return text


def _names(found: Findings) -> list[str]:
    names: list[str] = []
    for shape in found.shapes:
        if isinstance(shape, Groups):
            names += shape.names
        else:
            names += [one.subject for one in (shape.series if isinstance(shape, Panel) else [shape])]
    return list(dict.fromkeys(filter(None, names)))
