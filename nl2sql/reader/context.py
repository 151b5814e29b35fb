"""What earlier turns and clauses left in view: their subjects, dates and rows."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date

from nl2sql.query.links import Links
from nl2sql.query.result import Exchange
from nl2sql.reader.fields import among
from nl2sql.reader.frame import Frame, Rank, When, Who
from nl2sql.reader.tokens import Token
from nl2sql.reader.vocabulary import vocabulary
from nl2sql.schema.catalog import Catalog
from nl2sql.schema.meanings import Entity, Focus, Grounded, Period, Topic, Value

EVERYONE = 50  # 这120只 counts more than an answer lists: it is all that there are
FEW = 5  # subjects of a result that later turns refer to by name


@dataclass
class Reading(Links):
    """Links that remember the frames they were written from."""

    frames: list[Frame] = field(default_factory=list, compare=False, repr=False)
    tokens: list[Token] = field(default_factory=list, compare=False, repr=False)
    operations: set[str] = field(default_factory=set, compare=False, repr=False)  # the sorts that the question stacks
    follows: bool = field(default=False, compare=False, repr=False)  # it takes something from earlier turns

    @property
    def hard(self) -> bool:
        """A follow-up that compares, or stacks operations. A model reads these better than the grammar does."""
        return self.follows and ("compare" in self.operations or len(self.operations) > 1)

    @property
    def too_hard(self) -> bool:
        """Of a sort that is misread too often to be given at all."""
        operations = len(self.operations)
        stacked = (operations > 2 and len(self.frames) > 1) or (operations > 1 and len(self.steps) > 3)
        return operations > 3 or (self.follows and stacked)


@dataclass
class Context:
    focus: Focus
    frames: list[Frame] = field(default_factory=list)  # oldest first
    latest: list[Frame] = field(default_factory=list)  # those of the last turn or clause
    own: int = 0  # how many of `frames` are of this question
    carried: list[str] = field(default_factory=list)

    @property
    def last(self) -> Frame | None:
        return self.frames[-1] if self.frames else None

    def add(self, frames: list[Frame], *, own: bool) -> None:
        self.frames += frames
        self.latest = frames if own and self.own else [*self.latest[: self.own], *frames]
        self.own += len(frames) * own

    def carry(self, text: str) -> None:
        if text and not self.own and text not in self.carried:
            self.carried.append(text)

    def subjects(self) -> Iterable[tuple[str, Who, Frame]]:
        """The kind and subjects in view after each frame, latest first."""
        for frame in reversed(self.frames):
            if frame.finds_subjects:
                result = frame.result
                few = result and not result.cut and 0 < len(result.subjects) <= FEW and frame.axis == "subject"
                yield frame.kind, Who(tuple(result.subjects)) if result and few else Who(of=frame), frame
            elif frame.who:
                yield frame.kind, Who(frame.who.entities, frame.who.of), frame
            elif frame.rank and frame.axis == "row" and frame.kind:
                yield frame.kind, Who(of=frame), frame

    def found_day(self) -> date | None:
        """The one date that the last answer gave."""
        last = self.last
        if not (last and last.result and (last.rank or any(ask.type == "date" for ask in last.asks) or last.peaks)):
            return None
        outputs = list(enumerate(last.result.outputs))
        dates = [at for at, output in outputs if output.type == "date" and not output.added]
        dates = dates or [at for at, output in outputs if output.type == "date"]
        days = {row[dates[0]] for row in last.result.rows} if dates else set()
        day = days.pop() if len(days) == 1 else None
        return day if isinstance(day, date) else None


def frames_of_model(catalog: Catalog, exchange: Exchange) -> list[Frame]:
    """Of a turn that a model answered, later turns can use the subjects and dates, but not vary the question."""
    frames = []
    for result in exchange.results:
        if result.step.hidden:
            continue
        frame = Frame(
            result.kind, who=Who(tuple(result.named)), step=result.step.id, result=result, opaque=True, narrowed=True
        )
        frame.table = result.table if catalog.table(result.table) else ""
        frame.when = _only_period(exchange.grounded)
        if not result.named and result.kind:
            frame.axis = "subject"
            frame.rank = Rank(None) if len(result.subjects) == 1 else None
        elif result.days and (result.step.limit or result.step.filters):
            frame.axis, frame.rank = "day", Rank(None, count=len(result.days))
        frames.append(frame)
    return frames


def frame_of_missed(grounded: Grounded, earlier: Frame | None) -> Frame:
    """An unanswered question leaves only what it named. If it named no subject, it may have been looking for one."""
    found = [some for span in grounded.spans if (some := among(span.meanings, Entity))]
    sure = [some[0] for some in found if len(some) == 1 or some[0].kind != some[1].kind]
    entities = tuple(dict.fromkeys(entity for entity in sure if entity.kind == sure[0].kind))
    frame = Frame(entities[0].kind if entities else "", who=Who(entities), when=_only_period(grounded), opaque=True)
    frame.narrowed = any(among(span.meanings[:1], Value) for span in grounded.spans)
    words = vocabulary(grounded.language)
    frame.narrowed |= words.any_in("those-found", grounded.text)
    kinds = (topic.kind for span in grounded.spans for topic in among(span.meanings[:1], Topic))
    frame.kind = frame.kind or next(filter(None, kinds), "")
    if earlier and not entities:
        if not found and _stays(grounded, earlier, frame.narrowed and words.any_in("who", grounded.text)):
            frame.kind, frame.who = earlier.kind, Who(of=earlier) if earlier.finds_subjects else earlier.who
        frame.when, frame.narrowed = frame.when or earlier.when, frame.narrowed or earlier.narrowed
    if frame.one_day and words.any_in("seeking-day", grounded.text):
        frame.when = None  # a later 那天 means the day that was not found
    return frame


def _stays(grounded: Grounded, earlier: Frame, narrowed: bool) -> bool:
    """Whether a question left the subject in view, rather than looking for another."""
    words = vocabulary(grounded.language)
    has = {
        name
        for name in ("seeking-one", "seeking", "ranking", "pointing", "companies")
        if words.any_in(name, grounded.text)
    }
    chose = earlier.finds_subjects or (earlier.who.of and not earlier.named)
    if "seeking-one" in has or ("ranking" in has and chose and "pointing" not in has):
        return False
    of_companies = "companies" in has or narrowed  # 白酒里谁最高
    if "ranking" in has and not (earlier.one_subject and ("pointing" in has or not of_companies)):
        return False
    return "seeking" not in has or ("pointing" in has and earlier.one_subject)


def _only_period(grounded: Grounded) -> When | None:
    found = {period: span.text for span in grounded.spans for period in among(span.meanings[:1], Period)}
    found = {period: text for period, text in found.items() if period.start or period.end}
    return When(next(iter(found.values())), next(iter(found))) if len(found) == 1 else None
