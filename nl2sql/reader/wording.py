"""Questions in words: a follow-up made whole, and near questions for one that was not understood."""

from nl2sql.reader.fields import Fields, among, is_general
from nl2sql.reader.frame import Frame
from nl2sql.schema.meanings import Entity, Grounded, Period, Term


def standalone(frames: list[Frame], fields: Fields) -> str:
    return fields.words.say("space").join(dict.fromkeys(_question(frame, fields) for frame in frames))


def _question(frame: Frame, fields: Fields) -> str:
    say = fields.words.say
    asks = say("comma").join(ask.label for ask in frame.asks if not ask.source)
    if frame.rank and not frame.place:
        return say("ask-which", _scope(frame, fields, ranked=True), asks and say("ask-also", asks))
    if frame.place and frame.rank and frame.rank.metric:
        asks = say("place", frame.rank.metric.label)
    if not asks:
        return say("ask-which", _scope(frame, fields), "")
    return say("ask-whether" if frame.asks and frame.asks[0].type == "test" else "ask", _scope(frame, fields), asks)


def _scope(frame: Frame, fields: Fields, ranked: bool = False) -> str:
    say, who, when, table = fields.words.say, frame.who, frame.when, fields.catalog.table(frame.table)
    parts = [say("comma").join(entity.name for entity in who.entities)]
    parts += [say("among", _scope(who.of, fields, ranked=True))] if who.of else []
    parts += [say("not", entity.name) for entity in who.excluded]
    if when and table and table.date:
        parts.append(_scope(when.of, fields, ranked=True) + when.text if when.of else period_text(when.period, fields))
    parts += [test.label for test in frame.tests]
    parts += [table.synonyms[0]] if table and table.grain == "event" and table.synonyms else []
    if ranked and frame.rank and frame.rank.metric:
        top = say("MAX" if frame.rank.desc else "MIN", "")
        parts.append(
            say(
                "ranked",
                frame.rank.metric.label,
                top,
                frame.rank.offset + max(frame.rank.count, 1),
                say(frame.axis or "row"),
            )
        )
    return say("gap-between").join(filter(None, parts))


def period_text(period: Period | None, fields: Fields) -> str:
    say = fields.words.say
    if not period:
        return ""
    if period.start and period.end and period.unit == "year":
        return say("year-end" if period.edge == "last" else "the-year", period.end.year)
    if period.start and period.end:
        text = str(period.end) if period.start == period.end else say("range", period.start, period.end)
    else:
        text = say("since" if period.start else "until", period.start or period.end or "")
    return text + (say(f"{period.edge}-sessions", max(period.count, 1)) if period.edge else "")


def near_questions(grounded: Grounded, fields: Fields) -> list[str]:
    """Plain questions about the subject, dates and fields that were recognised."""
    say = fields.words.say
    entity = next((found[0] for span in grounded.spans if (found := among(span.meanings, Entity))), None)
    when = next((span.text for span in grounded.spans if len(span.meanings) == 1 and among(span.meanings, Period)), "")
    kind = entity.kind if entity else next((kind.name for kind in fields.catalog.kinds), "")
    terms = [term for span in grounded.spans for term in among(span.meanings, Term)[:1] if is_general(term)]
    terms += [Term(ref) for ref in fields.words.listed("usual")]
    metrics = [fields.metric(term.ref, kind) for term in terms if fields.available(term.ref, kind)]
    labels = dict.fromkeys(one.label for one in metrics if one.type == "number" and one.table)
    if entity:
        return [say("ask", say("gap-between").join(filter(None, (entity.name, when))), label) for label in labels][:3]
    return [say("ask-top", when, label).strip() for label in labels][:3]
