"""Choose what each span of a clause means, by the kind of subject and by the table that most of its words share."""

from collections import Counter
from collections.abc import Sequence
from typing import TypeVar

from nl2sql.errors import Clarify, Declined
from nl2sql.reader.fields import Fields
from nl2sql.reader.frame import Frame, Metric, Unread, When
from nl2sql.reader.tokens import Token
from nl2sql.schema.meanings import Entity, Meaning, Period, Quantity, Relative, Several, Term, Topic, Unclear, Value

M = TypeVar("M")


def among(meanings: Sequence[Meaning], sort: type[M]) -> list[M]:
    return [meaning for meaning in meanings if isinstance(meaning, sort)]


def is_general(meaning: Meaning) -> bool:
    return isinstance(meaning, Term) and meaning.ref.startswith(("role.", "measure."))


class Senses:
    """One clause's setting: `kind`, and `home`, the table in hand. The grammar's rules see it as their context."""

    def __init__(self, fields: Fields, tokens: list[Token], last: Frame | None, kind: str) -> None:
        self.fields, self.words, self.catalog, self.last = fields, fields.words, fields.catalog, last
        self.tokens = [token for token in tokens if token.meanings and not token.doubtful]
        self.entities = [among(token.meanings, Entity) for token in self.tokens if isinstance(token.meanings[0], Entity)]
        self.units = {token.value for token in tokens if token.tag == "how"}
        self.counts = any(token.is_a("count", "which", "noun:subject") for token in tokens)
        self.ranks = any(token.is_a("most", "top", "bottom", "nth", "sort") for token in tokens)
        self.verdict = any(token.tag == "whether" for token in tokens)
        self.compares = any(token.is_a("than", "versus") for token in tokens)
        self.kind_said = False
        self.pointed = {id(token) for before, token in zip(tokens, tokens[1:], strict=False) if before.is_a("that", "it")}
        self.kind = self._kind(kind)
        self.home = self._home()

    def metric(self, ref: str, text: str = "") -> Metric:
        if not self.fields.fits(Term(ref), self.kind):
            raise Declined(self.words.say("lacks", text or self.fields.metric(ref, self.kind).label))
        return self.fields.metric(ref, self.kind, text)

    def _kind(self, earlier: str) -> str:
        """The likeliest kind that has everything asked about."""
        said = [one.kind for token in self.tokens if id(token) not in self.pointed for one in self._kinds(token)]
        if said:
            self.kind_said = True
            return said[-1]
        named = [entity.kind for entity in self.entities[0]] if self.entities else []
        kinds = sorted(named, key=lambda kind: kind != earlier or len(self.entities[0]) == 1) or [earlier]
        if not named and not (self.last and self.last.who):
            kinds += [kind.name for kind in self.catalog.kinds]
        return max(kinds, key=lambda kind: sum(self._fit(token, kind) for token in self.tokens))

    def _kinds(self, token: Token) -> list[Topic]:
        """股票 and 公司 say nothing of the market. 基金管理人 is a fund's field, unless it is what is counted."""
        kinds = [topic for topic in among(token.meanings, Topic) if topic.kind]
        if kinds and among(token.meanings, Term) and not self.counts:
            return []
        if kinds and among(token.meanings, Term) and any(one[0].kind != kinds[0].kind for one in self.entities):
            return []
        return kinds[:1]

    def _fit(self, token: Token, kind: str) -> bool:
        return any(self.fields.fits(meaning, kind) for meaning in token.meanings)

    def _home(self) -> str:
        votes: Counter[str] = Counter()
        earlier = self.last.table if self.last else ""
        subject = bool(self.entities or (self.last and self.last.who))
        for token in self.tokens:
            if among(token.meanings[:1], Entity) or self._kinds(token):
                continue
            fitting = [one for one in token.meanings if self.fields.fits(one, self.kind)]
            tables = dict.fromkeys(filter(None, (self.fields.table_of(one, self.kind) for one in fitting)))
            for place, table in enumerate(tables):
                found = self.catalog[table]
                weight = 100 - min(place, 5) + 20 * (len(tables) == 1) + 25 * (Topic(table) in fitting)
                weight -= 40 * (not found.kinds and subject)
                if found.grain in ("entity", "member") and found.kinds:
                    weight -= 0 if among(fitting, Term) else 30  # an industry or a province goes with any table
                elif any(map(is_general, fitting)) and place and table != earlier:
                    weight -= 10
                votes[table] += weight  # type: ignore[assignment]
        if earlier and (earlier in votes or not votes):
            plain = self.fields.grain(earlier) in ("day", "report") and self.catalog[earlier].kinds
            votes[earlier] += 1 if plain else 24
        return max(votes, key=lambda table: votes[table], default="")

    def choose(self, tokens: list[Token]) -> list[Token]:
        chosen = []
        for token in tokens:
            if token.doubtful:
                local = [one for one in token.meanings if self.fields.table_of(one, self.kind) == self.home != ""]
                token = token.but(tag="span", meanings=tuple(local)) if local else token
            if token.tag == "span":
                token = self._sense(token)
            elif token.tag in ("field", "verb"):
                metric = self.metric(token.value, token.text)
                token = token.but(tag=metric.type if token.tag == "field" else "verb", data=metric)
            if token.tag != "skip":
                chosen.append(token)
        return chosen

    def _sense(self, token: Token) -> Token:
        first = token.meanings[0]
        if isinstance(first, Unclear):
            raise Clarify(first.message, first.options, about=token.text)
        if isinstance(first, Several):
            return token.but(tag="entity", data=first.entities)
        if isinstance(first, Entity):
            return self._entity(token)
        if isinstance(first, Period | Relative):
            period, relative = (next(iter(among(token.meanings, sort)), None) for sort in (Period, Relative))
            when = When(token.text, period, relative)  # type: ignore[arg-type]
            return token.but(tag="period", data=when)
        if isinstance(first, Quantity):
            return token.but(tag="amount", value=first.unit, data=first)
        kinds = [topic.kind for topic in among(token.meanings, Topic) if topic.kind]
        if kinds and (self.kind in kinds or not any(self.fields.fits(one, self.kind) for one in among(token.meanings, Term))):
            return token.but(tag="noun", value="subject", data=kinds[0])
        return self._field(token)

    def _entity(self, token: Token) -> Token:
        entities = among(token.meanings, Entity)
        entities = [one for one in entities if one.kind == self.kind] or [one for one in entities if one.kind == entities[0].kind]
        values = [one for one in among(token.meanings, Value) if one.column.startswith(self.home + ".")]
        if values and len(self.entities) > 1 and self.entities[0][0] not in entities and self.fields.grain(self.home) != "day":
            return self._field(token.but(meanings=tuple(values)))  # the other party of an event
        return token.but(tag="entity" if len(entities) == 1 else "namesakes", data=tuple(entities))

    def _field(self, token: Token) -> Token:
        fields, kind = self.fields, self.kind
        fitting = [one for one in token.meanings if fields.fits(one, kind) and not getattr(one, "kind", "")]
        if not fitting:
            if all(map(is_general, token.meanings)):
                raise Declined(self.words.say("lacks", token.text))
            raise Unread(token.text)
        local = [one for one in fitting if self.home and fields.table_of(one, kind) == self.home]
        choices = local or self._elsewhere(token, fitting)
        terms = sorted(among(choices, Term), key=lambda term: self._unsuited(term))
        if general := [one for one in terms[:1] if self._stands_for_role(one, fitting)]:
            terms = [one for one in among(fitting, Term) if is_general(one)] or general
        metric = fields.metric(terms[0].ref, kind, token.text, terms[0].arguments) if terms else None
        if values := among(choices, Value):
            column = self.catalog.column(values[0].column)
            if column and (not metric or among(choices, Topic)):
                test = fields.one_of(column, (one.label for one in values if one.column == values[0].column))
                return token.but(tag="test", value="topic" if among(choices, Topic) else "value", data=test)
        if metric and metric.type == "test":
            return token.but(tag="test", value="topic" if among(choices, Topic) else "word", data=metric)
        if topics := among(choices, Topic):
            return token.but(tag="topic", value=topics[0].table, data=metric)
        assert metric
        return token.but(tag=metric.type, data=metric)

    def _unsuited(self, term: Term) -> bool:
        """成交了多少手 is the volume, and 成交了多少钱 the value."""
        unit = self.fields.metric(term.ref, self.kind).unit
        return bool(self.units & {"股", "手"}) and unit == "元"

    def _stands_for_role(self, term: Term, fitting: list[Meaning]) -> bool:
        column = self.catalog.column(term.ref)
        return bool(column and Term(f"role.{column.role}") in fitting and column.table in self.catalog[self.home or column.table].name
                    and self.kind in self.catalog[column.table].kinds and self.fields.grain(column.table) in ("day", "report", "entity"))

    def _elsewhere(self, token: Token, fitting: list[Meaning]) -> list[Meaning]:
        """A word that the table in hand lacks must be general, or belong to the subject, or to one table only."""
        if general := [one for one in fitting if is_general(one)]:
            return general
        tables = [self.catalog[table] for table in dict.fromkeys(self.fields.table_of(one, self.kind) for one in fitting)]
        owned = [table for table in tables if table.kinds] or tables
        topics = [table for table in owned if Topic(table.name) in fitting]
        static = [table for table in owned if table.grain in ("entity", "member")]
        periodic = [table for table in owned if table.grain in ("day", "report", "balance")]
        best = topics or static or periodic or owned * (len(owned) == 1)
        if not best:
            raise Unread(token.text)
        return [one for one in fitting if self.fields.table_of(one, self.kind) == best[0].name]
