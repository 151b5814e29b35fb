"""One question, top to bottom: tokens, clauses, senses, phrases, frames, steps."""

from collections.abc import Callable, Sequence
from functools import cache

from nl2sql.errors import Clarify, Declined, NotUnderstood
from nl2sql.query.result import Exchange, Solution
from nl2sql.reader import phrases, relations
from nl2sql.reader.clauses import Gatherer, split, stages
from nl2sql.reader.completion import Completer
from nl2sql.reader.context import Context, Reading, frames_of_missed, frames_of_model
from nl2sql.reader.fields import Fields
from nl2sql.reader.frame import Frame, Unread
from nl2sql.reader.senses import Senses, among
from nl2sql.reader.steps import Writer
from nl2sql.reader.lattice import tokens_of
from nl2sql.reader.timing import with_dates
from nl2sql.reader.wording import near_questions, standalone
from nl2sql.schema.catalog import Catalog
from nl2sql.schema.concepts import Concepts
from nl2sql.schema.grounding import Grounder
from nl2sql.schema.meanings import Entity, Grounded, Language, Span, Term, Topic, Value


class Reader:
    def __init__(self, catalog: Catalog, concepts: Concepts, grounder: Grounder, available: Callable[[str, str], bool]) -> None:
        self.catalog, self.concepts, self.grounder, self.available = catalog, concepts, grounder, cache(available)
        self._fields: dict[Language, Fields] = {}

    def read(self, grounded: Grounded, history: Sequence[Exchange] = (), missed: Sequence[Grounded] = ()) -> Solution:
        """`missed` are the turns that went unanswered since the last of `history`."""
        fields = self._in(grounded.language)
        context = self._context(grounded, history)
        if missed:
            context.add(frames_of_missed(missed, context.last)[-1:], own=False)
        try:
            links = self._read(grounded, context, len(history) + 1)
        except Unread as error:
            words = fields.words.say("comma").join(fields.words.say("quote", word) for word in error.words or [grounded.text])
            raise NotUnderstood(fields.words.say("unread", words), near_questions(grounded, fields)) from error
        carried = [fields.words.say("carried", fields.words.say("comma").join(context.carried))] if context.carried else []
        whole = standalone(links.frames, fields) if carried else grounded.question
        return Solution(whole, links, carried=carried)

    def _in(self, language: Language) -> Fields:
        if language not in self._fields:
            self._fields[language] = Fields(self.catalog, self.concepts, self.grounder, self.available, language)
        return self._fields[language]

    def _context(self, grounded: Grounded, history: Sequence[Exchange]) -> Context:
        context = Context(grounded.focus)
        for turn, exchange in enumerate(history, 1):
            frames = self._frames_of(exchange, context, turn)
            results = {result.step.id: result for result in exchange.results}
            for frame in frames:
                frame.result = results.get(frame.step)
            context.add(frames or [Frame(opaque=True)], own=False)
        return context

    def _frames_of(self, exchange: Exchange, context: Context, turn: int) -> list[Frame]:
        """A restored turn is read again. If that gives other links, a model wrote them."""
        if isinstance(exchange.links, Reading):
            return exchange.links.frames
        try:
            again = self._read(exchange.grounded, Context(exchange.grounded.focus, list(context.frames), context.latest), turn)
        except (Unread, Declined, Clarify):
            again = Reading()
        return again.frames if again.steps == exchange.links.steps else frames_of_model(self._in(exchange.grounded.language), exchange)

    def _read(self, grounded: Grounded, context: Context, turn: int) -> Reading:
        fields = self._in(grounded.language)
        frames: list[Frame] = []
        for clause in split(tokens_of(grounded, fields, context.last)):
            kind = next((frame.kind for frame in reversed(context.frames) if frame.kind), "")
            senses = Senses(fields, clause, context.last, kind or next((one.name for one in self.catalog.kinds), ""))
            tokens = relations.rule.apply(senses, phrases.rule.apply(senses, senses.choose(clause)))
            for stage in stages(tokens):
                stage = list(with_dates(stage, context, fields))
                made = Completer(senses, Gatherer(senses).gather(stage), context).frames()
                if made:
                    context.add(_merged(frames, made), own=True)
        if not frames:
            raise Unread(grounded.text)
        writer = Writer(fields, turn)
        for frame in frames:
            frame.show = "" if grounded.format.unit else frame.show
            writer.write(frame)
        for frame in frames:
            frame.show = grounded.format.unit or frame.show  # for a later turn that varies this one
        return Reading(writer.steps, frames)


def _merged(frames: list[Frame], made: list[Frame]) -> list[Frame]:
    """Add `made` to `frames`, and return the frames that hold it. A clause that asks more of the same rows joins them."""
    last, new = frames[-1] if frames else None, made[0]
    if last and len(made) == 1:
        same = all(getattr(last, name) == getattr(new, name) for name in ("who", "when", "tests", "rank", "by", "place"))
        same = same and (last.axis == new.axis or not new.asks) and (last.table == new.table or not last.rank)
        of_rows = new.who.of is last and new.when == last.when or bool(new.when and new.when.of is last and new.who == last.who and not new.when.relative and last.axis == "day")
        repeats = not new.rank and not [test for test in new.tests if test not in last.tests] and all(ask in last.metrics() or ask.but(falling=not ask.falling) in last.metrics() for ask in new.asks)
        if of_rows and repeats and new.asks:
            return [last]
        if new.who.of is last and last.axis == "subject" and not (new.rank or new.tests or new.when != last.when) and new.axis == "subject" and not any(ask.totalled or ask.source or ask.parts for ask in new.asks):
            last.asks += [ask for ask in new.asks if ask not in last.metrics()]
            return [last]
        if same and (last.table == new.table or not any(ask.total == "COUNT" for ask in (*last.asks, *new.asks))) and (new.asks or last.rank):
            last.asks += [ask for ask in new.asks if ask not in last.metrics()]
            last.axis = last.axis if new.axis in ("", "row") else new.axis
            return [last]
    frames += made
    return made
