"""All that the linker and the reflector are told about one turn. Each part has a budget of its own."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import zip_longest
from string import ascii_lowercase

from nl2sql.planner.describe_schema import describe_concepts, describe_tables, main_tables
from nl2sql.planner.describe_turns import describe_exchange, describe_spans
from nl2sql.planner.prompting import block, data, fitting
from nl2sql.planner.splitter import Plan
from nl2sql.query.document import write_links
from nl2sql.query.result import Exchange
from nl2sql.schema.catalog import Column
from nl2sql.schema.indexing import Indexes
from nl2sql.schema.meanings import Entity, Focus, Grounded, Meaning, Term, Topic, Value
from nl2sql.watch import Watch

SCHEMA_TOKENS = 1550
SEARCH_TOKENS = 700  # more, once the linker has asked for fields
CONCEPT_TOKENS = 750
GROUNDED_TOKENS = 300
EARLIER_TOKENS = 650
FIELDS = 80
FIELDS_A_STEP = 25
REF = re.compile(r'(\w+)\.(?:"([^"]+)"|(\w+))')


class Briefing:
    def __init__(
        self,
        typed: Grounded,
        plan: Plan,
        history: Sequence[Exchange],
        indexes: Indexes,
        available: Callable[[str, str], bool],
        share_values: bool,
        notation: str,
        watch: Watch,
    ) -> None:
        self.plan, self.indexes, self.catalog, self.available = plan, indexes, indexes.catalog, available
        self.share_values, self.notation, self.watch = share_values, notation, watch
        self.typed, self.used = typed.question, [history[place] for place in plan.uses]
        self.first_id = _first_id(history)
        self.searched = ""
        # A focus holds names and dates that came from rows.
        focus = typed.focus if share_values and plan.uses else Focus(today=typed.focus.today)
        self.questions = [
            typed if text == typed.question and focus == typed.focus else indexes.grounder.ground(text, focus)
            for text in dict.fromkeys((plan.question, *plan.steps, typed.question))
        ]
        self.fields = self._retrieve()
        self.wanted = [one.ref for one in self._meanings() if isinstance(one, Term)]
        self.wanted += [one.column for one in self._meanings() if isinstance(one, Value)]
        self.kinds = self._kinds()
        self._earlier_links = " ".join(write_links(exchange.links) for exchange in self.used)
        self.include(self._earlier_links, first=False)

    def search(self, words: str) -> None:
        """Add what the linker asked for. Each key word is looked up alone, so that a common one drowns no other."""
        self.searched = data(words, 200) or "?"
        keys = [key for key in re.split(r"[,;，；、]|(?<=[^\x00-\x7f])\s", words[:200]) if key.strip()][:8]
        found = _interleaved([self.indexes.retriever.search(key, 30 // len(keys) + 2) for key in keys])
        self.fields = _interleaved([found, self.fields])
        spans = self.indexes.grounder.ground(words[:200]).spans if keys else ()
        named = [one.ref for span in spans for one in span.meanings if isinstance(one, Term)]
        named += [f"measure.{name}" for name in re.findall(r"\w+", words) if name in self.indexes.concepts.measures]
        self.wanted = [*named, *(column.ref for column in found[:6]), *self.wanted]

    def include(self, text: str, *, first: bool = True) -> None:
        """Describe the fields and measures that some links or a fault name."""
        refs = list(dict.fromkeys(f"{found[1]}.{found[2] or found[3]}" for found in REF.finditer(text[:5000])))
        columns = [column for ref in refs if (column := self.catalog.column(ref))]
        self.fields = _interleaved([columns, self.fields])
        self.wanted = [*refs, *self.wanted] if first else [*self.wanted, *refs]

    def can_use(self, ref: str) -> bool:
        if ref.startswith(("role.", "measure.")):
            return ref == "role.date" or any(self.available(ref, kind) for kind in self.kinds)
        return bool(self.catalog.column(ref) if "." in ref else self.catalog.table(ref))

    def text(self) -> str:
        budget = SCHEMA_TOKENS + (SEARCH_TOKENS if self.searched else 0)
        asked = " ".join([*(question.text for question in self.questions), self.searched])
        for span in (span for question in self.questions for span in question.spans):
            if isinstance(span.meanings[0], Entity):  # 股份有限公司 is near to thousands of values
                asked = asked.replace(span.text, " ")
        values = self.indexes.grounder.values if self.share_values else None
        schema = describe_tables(self.catalog, self.fields, self.wanted, asked, values, budget)
        main = [self.catalog[name] for name in main_tables(self.fields)]
        concepts = describe_concepts(self.indexes.concepts, main, self.wanted, asked, self.can_use, CONCEPT_TOKENS)
        share = EARLIER_TOKENS // max(len(self.used), 1)
        earlier = [describe_exchange(one, self.notation, self.share_values, share) for one in self.used]
        return "".join(
            [
                block("schema", [*schema, *concepts]),
                block("earlier", earlier),
                block("grounded", fitting(dict.fromkeys(self._grounded()), GROUNDED_TOKENS)),
                f"<searched>{self.searched}</searched>\n" if self.searched else "",
                f"<typed>{data(self.typed)}</typed>\n" if self.typed != self.plan.question else "",
                task(self.plan.question, self.plan.steps, self.first_id),
            ]
        )

    def _grounded(self) -> Iterator[str]:
        if today := self.questions[0].focus.today:
            yield f"today = {today}"
        for question in self.questions:
            yield from describe_spans(question.spans, self.catalog, main_tables(self.fields), self.share_values)

    def _meanings(self) -> Iterator[Meaning]:
        return (one for question in self.questions for span in question.spans for one in span.meanings[:3])

    def _retrieve(self) -> list[Column]:
        retriever, (whole, *parts) = self.indexes.retriever, self.questions
        earlier = [exchange.grounded for exchange in self.used]
        rankings = [retriever.fields(whole, earlier, FIELDS)]
        rankings += [retriever.fields(part, [*earlier, whole], FIELDS_A_STEP) for part in parts]
        return _interleaved(rankings)[:FIELDS]

    def _kinds(self) -> list[str]:
        named = [one.kind for one in self._meanings() if isinstance(one, Entity | Topic)]
        named += [result.kind for exchange in self.used for result in exchange.results]
        # An index or a fund company is often named only to select its stocks or funds.
        named += [kind for name in main_tables(self.fields)[:1] for kind in self.catalog[name].kinds[:1]]
        return list(dict.fromkeys(filter(None, named))) or [kind.name for kind in self.catalog.kinds[:1]] or [""]


def task(question: str, steps: Sequence[str], first_id: str) -> str:
    ids = [first_id, *(first_id + letter for letter in ascii_lowercase[1:])]
    lines = [f"{name}: {data(step)}" for name, step in zip(ids, steps, strict=False)]
    return f"<question>{data(question)}</question>\n{block('steps', lines)}Step ids: {ids[0]}, {ids[1]}…"


def _first_id(history: Sequence[Exchange]) -> str:
    taken = (re.match(r"q(\d{1,6})", step.id) for exchange in history for step in exchange.links.steps)
    return f"q{max([len(history), *(int(found[1]) for found in taken if found)]) + 1}"


def _interleaved(rankings: Sequence[Sequence[Column]]) -> list[Column]:
    return list({column.ref: column for rank in zip_longest(*rankings) for column in rank if column}.values())
