"""What an open request names: subjects, a period, figures and tools, with what it takes over from earlier turns."""

import re
from dataclasses import dataclass, field, replace

from nl2sql.errors import Clarify, NotUnderstood
from nl2sql.schema.grounding import Grounder
from nl2sql.schema.meanings import Entity, Grounded, Period, Relative, Several, Span, Term, Topic, Unclear, Value
from nl2sql.summary.table import Voice
from nl2sql.summary.tokens import WORDS, any_of

KNOWN = any_of(word for words in WORDS["request"].values() for word in words)
PUNCTUATION = " ,.、。?!？！，:："


class Unaccounted(Exception):
    """The request is not one that can be taken whole."""


@dataclass
class Intent:
    source: Grounded  # the request whose words say what to compute; for 五粮液呢 it is an earlier one
    entities: list[Entity] = field(default_factory=list)
    periods: list[Period | Relative] = field(default_factory=list)
    terms: list[list[Term]] = field(default_factory=list)  # for each phrase, what it may mean
    values: dict[str, list[str]] = field(default_factory=dict)  # column → labels
    topics: list[Topic] = field(default_factory=list)
    words: set[str] = field(default_factory=set)
    carried: list[str] = field(default_factory=list)  # for the reading
    prefix: str = ""  # put before the question, it makes it stand alone

    def says(self, kind: str) -> bool:
        return bool(self.words.intersection(WORDS["request"][kind]))

    @property
    def names_nothing(self) -> bool:
        return not (self.entities or self.terms or self.values or self.topics or self.periods or self.says("pointing"))

    def take_focus(self, say: Voice) -> None:
        """分析一下它的走势 is about the subjects and the period that are in view."""
        focus = self.source.focus
        if not focus.entities:
            raise Unaccounted
        self.entities[:0] = focus.entities
        words = [entity.name for entity in focus.entities]
        if not self.periods and focus.period and focus.period.start and focus.period.start != focus.period.end:
            self.periods.append(focus.period)
            words.append(f"{focus.period.start}~{focus.period.end or ''}")
        self.carried.append(say("沿用", "carried over: ") + say.join(words))
        self.prefix = say.join(words) + say("：", ": ")


@dataclass
class IntentReader:
    grounder: Grounder
    tool_words: re.Pattern[str]

    def read(self, grounded: Grounded) -> Intent:
        """Left to right, the longest span or known word at each place."""
        text, intent, at = grounded.text.lower(), Intent(grounded), 0
        while at < len(text):
            span = max((one for one in grounded.spans if one.start == at), key=lambda one: one.end, default=None)
            known = [found[0] for words in (self.tool_words, KNOWN) if (found := words.match(text, at))]
            word = max(known, key=len, default="")
            if span and (span.end - at > len(word) or (span.end - at == len(word) and self._outranks(span, word))):
                self._take(span, intent)
                at = span.end
            elif word or text[at] in PUNCTUATION:
                intent.words.add(word)
                at += len(word) or 1
            else:
                raise Unaccounted
        if len(intent.periods) > 1:
            raise Unaccounted
        return intent

    def likewise(self, grounded: Grounded, earlier: Intent, standalone: str) -> Intent:
        """五粮液呢 is the earlier request with other subjects, or another period."""
        say = Voice(grounded.language)
        try:
            new = self.read(grounded)
        except Unaccounted:
            new = Intent(grounded)
        if new.names_nothing or new.terms or new.topics or new.says("pointing"):
            message = say(f"没能理解“{grounded.question}”要改动上一问的哪一部分。", "It is unclear what this changes.")
            raise NotUnderstood(message)
        subjects = new if new.entities or new.values else earlier
        among = earlier.values if earlier.entities and new.entities else {}  # the peers stay
        return replace(
            earlier,
            entities=subjects.entities,
            values=subjects.values or among,
            periods=new.periods or earlier.periods,
            carried=[say("其余沿用上一问", "the rest is as in the previous question")],
            prefix=standalone + say("；", "; "),
        )

    def _outranks(self, span: Span, word: str) -> bool:
        """Against a known word of its length: 最大回撤 is a tool here, but a column named 收益 is meant."""
        meaning = span.meanings[0]
        if isinstance(meaning, Term):
            return bool(self.tool_words.fullmatch(word)) and not meaning.ref.startswith(("measure.", "role.change"))
        return isinstance(meaning, Entity | Value | Period)

    def _take(self, span: Span, intent: Intent) -> None:
        match span.meanings[0]:
            case Entity() as entity:
                if sum(isinstance(one, Entity) and one.kind == entity.kind for one in span.meanings) > 1:
                    entity = self.grounder.entity(span.text)  # which asks
                intent.entities.append(entity)
            case Several(entities):
                intent.entities += entities
            case Period() | Relative() as period:
                intent.periods.append(period)
            case Term():
                intent.terms.append([one for one in span.meanings if isinstance(one, Term)])
            case Value(column, label):
                intent.values.setdefault(column, []).append(label)
            case Topic() as topic:
                intent.topics.append(topic)
            case Unclear(message, options):
                raise Clarify(message, options, span.text)
            case _:
                raise Unaccounted
