"""One question, top to bottom: tokens, clauses, senses, phrases, frames, steps."""

from collections.abc import Callable, Sequence
from functools import cache

from nl2sql.errors import Clarify, Declined, NotUnderstood
from nl2sql.query.result import Exchange, Solution
from nl2sql.reader.completion import complete
from nl2sql.reader.completion.timing import with_dates
from nl2sql.reader.context import Context, Reading, frame_of_missed, frames_of_model
from nl2sql.reader.doubts import Attempt, unmet_words
from nl2sql.reader.fields import Fields
from nl2sql.reader.frame import Frame, Unread
from nl2sql.reader.gathering import Gatherer
from nl2sql.reader.grammar import phrases
from nl2sql.reader.lattice import tokens_of
from nl2sql.reader.senses import choose
from nl2sql.reader.setting import Setting
from nl2sql.reader.splitting import split, stages
from nl2sql.reader.wording import near_questions, standalone
from nl2sql.reader.writing import Writer
from nl2sql.schema.catalog import Catalog
from nl2sql.schema.concepts import Concepts
from nl2sql.schema.grounding import Grounder
from nl2sql.schema.meanings import Grounded, Language

# The sort of operation that each phrase stands for.
OPERATIONS = {
    **{tag: tag for tag in ("test", "total", "count", "shape", "alike")},
    **dict.fromkeys(("per", "all"), "each"),
    **dict.fromkeys(("rank", "most", "limit", "sort", "place"), "rank"),
    **dict.fromkeys(("base", "change", "gap", "ratio", "bigger"), "compare"),
}


class Reader:
    def __init__(
        self, catalog: Catalog, concepts: Concepts, grounder: Grounder, available: Callable[[str, str], bool]
    ) -> None:
        self.catalog, self.concepts, self.grounder, self.available = catalog, concepts, grounder, cache(available)
        self._fields: dict[Language, Fields] = {}

    def read(
        self,
        grounded: Grounded,
        history: Sequence[Exchange] = (),
        missed: Sequence[Grounded] = (),
        *,
        easy_only: bool = False,
    ) -> Solution:
        """`missed` are the turns that went unanswered since the last of `history`."""
        fields, context = self.fields(grounded.language), self._context(grounded, history, missed)
        say = fields.words.say
        try:
            links = self._read(grounded, context, len(history) + 1)
            if links.too_hard or (easy_only and links.hard):
                raise Unread(grounded.text)
        except Unread as error:
            words = say("comma").join(say("quote", word) for word in error.words or [grounded.text])
            raise NotUnderstood(say("unread", words), near_questions(grounded, fields)) from error
        if not context.carried:
            return Solution(grounded.question, links)
        return Solution(
            standalone(links.frames, fields), links, carried=[say("carried", say("comma").join(context.carried))]
        )

    def confirm(self, grounded: Grounded, solution: Solution, history: Sequence[Exchange]) -> None:
        """Take back a reading whose results do not fit the question."""
        if isinstance(solution.links, Reading):
            earlier, fields = history[-1].results if history else [], self.fields(grounded.language)
            if words := unmet_words(
                Attempt(
                    solution.links.tokens, solution.results, earlier, self.catalog, fields.words, grounded.format.unit
                )
            ):
                message = fields.words.say("unread", fields.words.say("quote", words))
                raise NotUnderstood(message, near_questions(grounded, fields))

    def fields(self, language: Language) -> Fields:
        if language not in self._fields:
            self._fields[language] = Fields(self.catalog, self.concepts, self.grounder, self.available, language)
        return self._fields[language]

    def _context(self, grounded: Grounded, history: Sequence[Exchange], missed: Sequence[Grounded]) -> Context:
        context = Context(grounded.focus)
        for turn, exchange in enumerate(history, 1):
            frames = self._frames_of(exchange, context, turn)
            results = {result.step.id: result for result in exchange.results}
            for frame in frames:
                frame.result = results.get(frame.step)
            context.add(frames or [Frame(opaque=True)], own=False)
        for one in missed:
            context.add([frame_of_missed(one, context.last)], own=False)
        return context

    def _frames_of(self, exchange: Exchange, context: Context, turn: int) -> list[Frame]:
        """A restored turn is read again. If that gives other links, a model wrote them."""
        if isinstance(exchange.links, Reading):
            return exchange.links.frames
        try:
            again = self._read(
                exchange.grounded, Context(exchange.grounded.focus, [*context.frames], context.latest), turn
            )
        except (Unread, Declined, Clarify):
            again = Reading()
        return again.frames if again.steps == exchange.links.steps else frames_of_model(self.catalog, exchange)

    def _read(self, grounded: Grounded, context: Context, turn: int) -> Reading:
        fields = self.fields(grounded.language)
        frames: list[Frame] = []
        operations: set[str] = set()
        tokens = tokens_of(grounded, fields, context.last)
        for clause in split(tokens):
            kinds = [*(frame.kind for frame in reversed(context.frames)), *(kind.name for kind in self.catalog.kinds)]
            setting = Setting(fields, clause, context.last, next(filter(None, kinds), ""))
            made_of = phrases(setting, choose(setting, clause))
            operations |= {OPERATIONS[token.tag] for token in made_of if token.tag in OPERATIONS}
            for stage in stages(made_of, follows=bool(context.last)):
                made = complete(Gatherer(setting, context, [*with_dates(stage, context, fields)]).gather())
                if len(made) == 1 and frames and _joins(frames[-1], made[0]):
                    context.add(frames[-1:], own=True)
                elif made:
                    frames += made
                    context.add(made, own=True)
        if not frames:
            raise Unread(grounded.text)
        writer = Writer(fields, turn)
        for frame in frames:
            frame.show = "" if grounded.format.unit else frame.show
            writer.write(frame)
            frame.show = grounded.format.unit or frame.show  # for a later turn that varies this one
        return Reading(writer.steps, frames, tokens, operations, follows=bool(context.carried))


def _joins(last: Frame, new: Frame) -> bool:
    """A clause that asks more of the same rows adds its asks to theirs. True if it did."""
    same = all(getattr(last, name) == getattr(new, name) for name in ("who", "when", "tests", "rank", "by", "place"))
    counts = any(ask.total == "COUNT" for ask in (*last.asks, *new.asks))
    same = same and (last.axis == new.axis or not new.asks) and (last.table == new.table or not (last.rank or counts))
    of_subjects = new.who.of is last and new.when == last.when and not new.rank
    of_days = (
        new.when
        and new.when.of is last
        and not (new.when.relative or new.rank)
        and (new.who, "day") == (last.who, last.axis)
    )
    known = [one.but(falling=False) for one in last.metrics()]
    asks = [ask for ask in new.asks if ask.but(falling=False) not in known]
    given = (of_subjects or of_days) and new.asks and not asks and all(test in last.tests for test in new.tests)
    plain = not new.tests and not any(ask.totalled or ask.source or ask.parts for ask in new.asks)
    if not (
        given or (of_subjects and plain and last.axis == new.axis == "subject") or (same and (new.asks or last.rank))
    ):
        return False
    last.asks += asks
    last.axis = new.axis if same and new.axis not in ("", "row") else last.axis
    return True
