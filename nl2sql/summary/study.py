"""Running the chains for one request over its tables, and seeing that nothing it named is passed over."""

import re
from dataclasses import dataclass, field

from nl2sql.models import Meter
from nl2sql.schema.meanings import Entity, Grounded, Span
from nl2sql.summary.cells import CHANGE
from nl2sql.summary.chain import MOST_MEASURES, Call, Findings, measures_of, run_chain, usual_chain
from nl2sql.summary.charts import Chart, charts_of
from nl2sql.summary.chooser import chosen_chain
from nl2sql.summary.lake import Lake
from nl2sql.summary.shapes import Groups, Panel
from nl2sql.summary.summarizer import MOST_QUESTION
from nl2sql.summary.table import Table, Voice
from nl2sql.watch import Watch

NEEDLESS_BESIDE_A_LIST = {"breadth", "share", "concentration"}


@dataclass
class Study:
    lake: Lake
    grounded: Grounded
    entities: list[Entity]  # those that the summary must speak of
    meter: Meter | None
    watch: Watch
    found: Findings = field(default_factory=Findings)
    charts: list[Chart] = field(default_factory=list)
    labels: list[str] = field(default_factory=list)

    @property
    def words(self) -> str:
        """The request, less the words that only look like a tool's: the 收益率 of 净资产收益率."""

        def hides(span: Span, word: re.Match[str]) -> bool:
            inside = span.start <= word.start() and word.end() <= span.end
            same_thing = len(span.text) == len(word[0]) and getattr(span.meanings[0], "ref", "").startswith("measure.")
            return inside and not same_thing

        def kept(word: re.Match[str]) -> str:
            return " " if any(hides(span, word) for span in self.grounded.spans) else word[0]

        return self.lake.words.sub(kept, self.grounded.text.lower())

    def examine(self, table: Table, listed: bool) -> bool:
        """Whether anything was found. `listed` says that the table's rows are shown too."""
        found, measures = self.found, measures_of(table, self.grounded.text)
        sentences, shapes = sum(map(len, found.paragraphs.values())), len(found.shapes)
        named, chosen = self.lake.called_for(self.words), []
        if self.meter and measures:
            chosen = chosen_chain(self.lake, table, measures[0], self.grounded.question[:MOST_QUESTION], self.meter)
        # A model's chain that passes over a measure, or a tool that the request names, is completed by the usual one.
        complete = all(one in [call.tool for call in chosen] for one in named)
        chains = [chosen] + [
            usual_chain(self.lake, table, measure, self.words)
            for measure in measures[:MOST_MEASURES]
            if not (complete and any(measure in call.arguments.values() for call in chosen))
        ]
        needless = {"ranking", *NEEDLESS_BESIDE_A_LIST - {one.name for one in named}} if listed else set()
        peers = [] if table.result.named else self.entities  # named, but the rows are of their whole group
        for calls in chains:
            calls = [call for call in calls if call.tool.name not in needless]
            if at := next((at + 1 for at, call in enumerate(calls) if call.tool.gives == "groups"), 0):
                calls[at:at] = [Call(self.lake.tools["peer_percentile"], {"name": one.name}) for one in peers]
            run_chain(self.lake, calls, table, found, self.watch)
        if left := table.say.join([measure.label for measure in measures[MOST_MEASURES:]]):
            found.caveats.append(table.say(f"未统计：{left}。", f"Not summarized: {left}."))
        self.charts += charts_of(table, found.shapes[shapes:])
        self.labels += [measure.label for measure in table.measures]
        return sum(map(len, found.paragraphs.values())) > sentences

    def paragraphs(self) -> list[str]:
        say = Voice(self.grounded.language)
        return [
            heading + say("：", ": ") * bool(heading) + say("", " ").join(sentences)
            for heading, sentences in self.found.paragraphs.items()
        ]

    def names(self) -> set[str]:
        """The subjects and groups that the paragraphs speak of."""
        names: set[str] = set()
        for shape in self.found.shapes:
            if isinstance(shape, Groups):
                names.update(shape.names)
            else:
                names.update(one.subject for one in (shape.series if isinstance(shape, Panel) else [shape]))
        text = "".join(self.paragraphs())
        return {name for name in names if name and name in text}

    def unmet(self) -> list[str]:
        """A sentence on what the request named and the summary lacks, if there is any such thing."""
        say, met = Voice(self.grounded.language), {word for one in self.found.used for word in one.words}
        if any(isinstance(shape, Groups) and CHANGE.search(shape.label) for shape in self.found.shapes):
            met.update(self.lake.tools["period_change"].words)
        unmet = [word for word in self.lake.words.findall(self.words) if word not in met]
        unmet += [entity.name for entity in self.entities if entity.name not in "".join(self.paragraphs())]
        words = say.join(list(dict.fromkeys(unmet)))
        return [say(f"现有数据不足以给出：{words}。", f"The data does not allow: {words}.")] if unmet else []
