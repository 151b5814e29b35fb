"""Choose what each span of a clause means, by the kind of subject and by the table that most of its words share."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import TypeVar

from nl2sql.errors import Clarify, Declined
from nl2sql.reader.fields import Fields
from nl2sql.reader.frame import Frame, Metric, Unread, When
from nl2sql.reader.tokens import Token
from nl2sql.schema.catalog import Table
from nl2sql.schema.meanings import Entity, Meaning, Period, Quantity, Relative, Several, Term, Topic, Unclear, Value

M = TypeVar("M")
PROPER_NAME = 6  # characters; a value this long names a firm, not a sort of event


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
        self.doubts = [token for token in tokens if token.doubtful and token.tag != "skip"]
        self.voters = [token for token in self.tokens if isinstance(token.meanings[0], Term | Value | Topic) and (among(token.meanings, Term) or not getattr(token.meanings[0], "kind", ""))]
        self.dated = any(among(token.meanings, Period) for token in self.tokens)
        self.counts_days = any(token.is_a("count:day", "tally:day") for token in tokens)
        self.totals = any(token.is_a("total", "each") for token in tokens)
        self.units = {token.value for token in tokens if token.tag == "how"}
        self.counts = any(token.is_a("count", "which", "noun:subject") for token in tokens)
        self.pointed = {id(token) for before, token in zip(tokens, tokens[1:], strict=False) if before.is_a("that", "it", "these") and not token.owned and len(token.text) < 5 and not among(token.meanings[:1], Value)}
        self.ranks = any(token.is_a("most", "top", "bottom", "nth", "sort") for token in tokens)
        self.tests = any(token.is_a("compare", "bound", "sign", "past", "between", "change", "rise", "to") for token in tokens)
        self.seeks_one = any(token.is_a("which:subject") for token in tokens) and bool(self.entities)
        self.verdict = any(token.tag == "whether" for token in tokens)
        self.compares = any(token.is_a("than", "versus") for token in tokens) or any(one.is_a("from") and two.is_a("thatvalue", "field:role.low", "field:role.high") for one, two in pairwise(tokens))
        self.seeks = any(token.is_a("count:subject", "which:subject") for token in tokens) or (any(token.is_a("noun:subject") for token in tokens[1:]) and not any(token.is_a("it", "that") for token in tokens))
        self.companies = any(token.is_a("noun") and token.text in self.words.listed("companies") and id(token) not in self.pointed and before.is_a("count", "which", "how", "size", "noun") for before, token in zip(tokens, tokens[1:], strict=False))
        self.points = any(token.is_a("it", "that", "these", "thatrow") for token in tokens)
        self.grouped = any(word in token.text for token in tokens for word in self.words.listed("groupings"))
        self.kind_said, self.pointed_kind = False, ""
        self.kind = self._kind(kind)
        self.home = self._home()

    def metric(self, ref: str, text: str = "") -> Metric:
        if not self.fields.fits(Term(ref), self.kind):
            raise Declined(self.words.say("lacks", text or self.fields.metric(ref, self.kind).label))
        return self.fields.metric(ref, self.kind, text)

    def _kind(self, earlier: str) -> str:
        """The kind that the clause names, or else the likeliest that has everything asked about."""
        said = [kind for token in self.tokens if id(token) not in self.pointed for kind in self._kinds(token)]
        pointed = [kind for token in self.tokens if id(token) in self.pointed and not among(token.meanings, Term) for kind in self._kinds(token)]
        if not said and pointed and pointed[0] in self.words.listed("group-kinds") and not (self.companies or earlier == pointed[0]):
            self.pointed_kind = pointed[0]  # 这个指数, after a question about its members
            return pointed[0]
        if said:
            self.kind_said = True
            return said[-1]
        kinds = [entity.kind for entity in self.entities[0]] if self.entities else []
        kinds = sorted(kinds, key=lambda kind: kind != earlier) or [earlier]
        if self.companies and kinds[0] not in self.words.listed("company-kinds") and self.catalog.kinds:
            self.kind_said = True
            return self.catalog.kinds[0].name
        every = [kind.name for kind in self.catalog.kinds]
        grouped = kinds[0] in self.words.listed("group-kinds")  # its members may be meant
        if grouped or not (self.entities or (self.last and (self.last.who or self.last.finds_subjects))):
            kinds += every
        elif self.last and self.last.named and not self.entities and not all(self._fit(token, earlier) for token in self.tokens):
            kinds += [kind for kind in every if self.fields.twin(self.last.named[0], kind)]
        best = max(kinds, key=lambda kind: sum(self._fit(token, kind) for token in self.tokens))
        self.kind_said = grouped and best != kinds[0]
        if self.kind_said and not (self.counts or self.ranks or self.totals):
            self.kind_said = False
            return kinds[0]
        return best

    def _kinds(self, token: Token) -> list[str]:
        """基金管理人 is a fund's field, unless it is what is counted. 成分股 are stocks."""
        topics = among(token.meanings, Topic)
        members = [self.catalog[one.table].kinds[0] for one in topics if self.fields.grain(one.table) == "member"]
        kinds = [topic.kind for topic in topics if topic.kind]
        if kinds and any(self.fields.metric(term.ref, kinds[0]).type == "text" for term in among(token.meanings, Term)):
            of_subject = self._fit(token.but(meanings=tuple(among(token.meanings, Term))), self._named_kind()) and (any(found[0].kind != kinds[0] for found in self.entities) or (self.last and self.last.kind != kinds[0] and not self.entities and (self.last.who or self.last.rank)))
            return [] if (of_subject and not (token.owned and self.compares)) or not self.counts else kinds[:1]
        return (kinds or members * (self._named_kind() not in members))[:1]

    def _named_kind(self) -> str:
        return self.entities[0][0].kind if self.entities else self.last.kind if self.last else next((one.name for one in self.catalog.kinds), "")

    def _fit(self, token: Token, kind: str) -> bool:
        return any(self.fields.fits(meaning, kind) for meaning in token.meanings)

    def _home(self) -> str:
        """Each word votes for the tables that have it. A word that many events share cannot choose among them."""
        votes: Counter[str] = Counter()
        earlier = self.last.table if self.last else ""
        for token in self.voters:
            fitting = [one for one in token.meanings if self.fields.fits(one, self.kind) and not self._is_basis(one)]
            tables = list(dict.fromkeys(filter(None, (self.fields.table_of(one, self.kind) for one in fitting))))
            for place, table in enumerate(tables):
                own = [one for one in fitting if self.fields.table_of(one, self.kind) == table]
                outranked = among(fitting, Term) and not (among(own, Term) or among(own, Topic))
                votes[table] += min(self._weight(self.catalog[table], own, tables), 45 if outranked else 130 if len(token.text) > 1 else 70) - min(place, 5) + 40 * self._is_label(token, own)
        for table in {self.fields.table_of(one, self.kind) for token in self.doubts for one in token.meanings} & votes.keys():
            votes[table] += 15 * (not self.catalog[table].kinds)
        if earlier in votes or not votes:
            general = self.fields.grain(earlier) in ("day", "report") and self.catalog[earlier].kinds and not self.catalog[earlier].many
            votes[earlier] += 1 if general else 100 if votes[earlier] < 50 or self.points else 45
        best = max(votes, key=lambda table: votes[table])
        return best if votes[best] >= 50 or best == earlier else ""

    def _weight(self, table: Table, meanings: list[Meaning], rivals: list[str]) -> int:
        if not table.kinds and table.key and len(rivals) > 1 and not self._is_about_groups(table):
            return 0
        if table.grain == "event" and self.counts_days and len(rivals) > 1:
            return 0
        if among(meanings, Topic):
            return 130
        if not among(meanings, Term):
            values = among(meanings, Value)
            telling = any(self._is_telling(table, value) for value in values)
            telling = telling and not (table.grain == "report" and table.many and self._is_shared(values) and not self._has_one_subject())
            return 45 if not table.kinds else 6 if table.grain in ("entity", "member") else 130 if telling else 20
        if table.grain == "entity" and self.dated and len(rivals) > 1:
            return 60
        if table.many and table.grain == "report" and len(rivals) > 1 and not self._has_one_subject():
            return 50
        if table.grain == "member":
            masters = [kind.master for kind in self.catalog.kinds if kind.name == self._named_kind() != self.kind]
            holds = any(self.fields.parents(table.name).count(master) > 1 for master in masters)  # an index's members
            return 40 + 60 * holds if len(self.voters) > 1 else 90 + 20 * holds
        if table.grain in ("event", "plain") and len(rivals) > 2:
            return 24
        return 100 + 20 * (len(rivals) == 1) - 20 * (not table.kinds) - 15 * (table.name in self.fields.owners(self.kind))

    def _is_shared(self, values: list[Value]) -> bool:
        """白色家电 is an industry as well as some company's product."""
        token = next(token for token in self.voters if values[0] in token.meanings)
        return any(self.fields.grain(self.fields.table_of(one, self.kind)) == "member" for one in among(token.meanings, Value))

    def _has_one_subject(self) -> bool:
        return not self.seeks and bool(self.entities or (self.last and self.last.one_subject and not self.ranks))

    def _is_about_groups(self, table: Table) -> bool:
        """An industry's own figures are meant, and not those of its companies."""
        within = self.ranks and any(isinstance(token.meanings[0], Value) for token in self.voters)
        return not (self.seeks or within or self.totals) and (self.grouped or bool(self.last and self.last.table == table.name and not self.entities))

    def _is_label(self, token: Token, meanings: list[Meaning]) -> bool:
        """大股东 is the field of just that name, unless holders are being ranked."""
        column = self.catalog.column(meanings[0].ref) if isinstance(meanings[0], Term) else None
        return bool(column and column.label == token.text and among(token.meanings, Topic) and not self.ranks)

    def _is_telling(self, table: Table, value: Value) -> bool:
        """Whether the value says which table is meant: 临时股东大会 does, and 股权激励 does not."""
        column = self.catalog.column(value.column)
        named = any(word in value.label or value.label in word for word in (table.label, *table.synonyms) if len(word) > 1)
        return bool(column and ((column.category and len(value.label) >= PROPER_NAME) or table.grain != "event" or named))

    def _is_basis(self, meaning: Meaning) -> bool:
        column = self.catalog.column(meaning.column) if isinstance(meaning, Value) else None
        return bool(column and isinstance(meaning, Value) and self.fields.is_basis(self.fields.one_of(column, [meaning.label])))

    def choose(self, tokens: list[Token]) -> list[Token]:
        chosen: list[Token] = []
        if tokens[0].text == self.words.say("company") and self.last and self.last.one_subject and not self.ranks:
            tokens = [tokens[0].but(tag="it"), *tokens[1:]]
        previous = Token("stop")
        for token in tokens:
            if token.doubtful:
                local = [one for one in token.meanings if self.fields.table_of(one, self.kind) == self.home != ""]
                token = token.but(tag="span", meanings=tuple(local)) if local else token
            if len(token.text) == 1 and token.text in self.words.listed("light") and self.home and Topic(self.home) not in token.meanings and among(token.meanings, Topic):
                continue  # 按产品分 is not about 分红
            if token.tag == "span":
                token = self._sense(token)
            elif token.tag in ("field", "verb"):
                shares = token.value == "role.amount" and self.units & {"股", "手"}  # 成交了多少手
                metric = self.metric("role.volume" if shares else token.value, token.text)
                token = token.but(tag=metric.type if token.tag == "field" else "verb", data=metric)
            self._check_modifier(previous, token)
            previous = token
            if token.tag != "skip":
                chosen.append(token)
            elif chosen and chosen[-1].is_a("which:any") and token.meanings and not token.owned:
                raise Unread(chosen[-1].text + token.text)  # the word that was asked about is no filler
        return chosen

    def _check_modifier(self, first: Token, second: Token) -> None:
        """业务 is idle in 主营业务是什么, but 其他业务利润 is not 利润, and a 余额 is no sum of events."""
        before = first.is_a("skip:modifier", "other") and second.is_a("number") and not second.owned
        if before and self.fields.grain(second.data.table) == "report" and not self.catalog[second.data.table].many:
            raise Unread(first.text + second.text)
        if second.is_a("skip:balance") and first.is_a("number", "topic") and self.fields.grain(first.data.table if first.data else first.value) == "event":
            raise Unread(first.text + second.text)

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
        for quantity in among(token.meanings, Quantity):
            return token.but(tag="amount", value=quantity.unit, data=quantity)
        kinds = [topic.kind for topic in among(token.meanings, Topic) if topic.kind]
        local = any(self.fields.table_of(one, self.kind) == self.home for one in among(token.meanings, Value) if self.home and self.catalog[self.home].many)
        if kinds and not local:
            fields = [one for one in among(token.meanings, Term) if self.fields.fits(one, self.kind)]
            of_named = any(found[0].kind in kinds for found in self.entities) or (id(token) in self.pointed and self._named_kind() in kinds)
            if (self.kind in kinds and (self._kinds(token) or not fields)) or of_named:
                return token.but(tag="noun", value="subject")
        if self.kind_said and self._kinds(token) and not any(self.fields.table_of(one, self.kind) == self.home for one in among(token.meanings, Term)):
            return token.but(tag="noun", value="subject")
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
        if self.home and not self.catalog[self.home].kinds and self.catalog[self.home].key and (self.entities or self.points):
            local = [one for one in among(fitting, Term) if fields.grain(fields.table_of(one, kind)) == "member"] or local
        choices = local or self._elsewhere(token, fitting)
        terms = among(choices, Term)
        general = [one for one in among(fitting, Term) if is_general(one)]
        home = self.catalog.table(self.home)
        if general and terms and not (local and home and (home.many or not home.kinds)):
            terms = general
        metric = fields.metric(terms[0].ref, kind, token.text, terms[0].arguments) if terms else None
        if metric and any(word in token.text for word in self._antonyms()):
            metric = metric.but(falling=any(word in metric.label for word in self._antonyms().values()))
        if values := among(choices, Value):
            column = self.catalog.column(values[0].column)
            if column and (not metric or among(choices, Topic)):
                test = fields.one_of(column, (one.label for one in values if one.column == values[0].column))
                unsure = fields.grain(column.table) == "event" and len({one.column for one in values}) > 2
                return token.but(tag="test", value="topic" if among(choices, Topic) else "value", data=test, doubtful=unsure)
        if metric and metric.type == "test":
            return token.but(tag="test", value="topic" if among(choices, Topic) else "word", data=metric)
        if topics := among(choices, Topic):
            return token.but(tag="topic", value=topics[0].table, data=metric)
        assert metric
        return token.but(tag=metric.type, data=metric)

    def _antonyms(self) -> dict[str, str]:
        return self.words.pairs("antonyms")

    def _elsewhere(self, token: Token, fitting: list[Meaning]) -> list[Meaning]:
        """A word that the table in hand lacks must be general, or belong to the subject, or to one table only."""
        if general := [one for one in fitting if is_general(one)]:
            return general
        tables = [self.catalog[table] for table in dict.fromkeys(self.fields.table_of(one, self.kind) for one in fitting)]
        owned = [table for table in tables if self.kind in table.kinds] or [table for table in tables if table.kinds] or tables
        if basis := [one for one in fitting if self._is_basis(one)]:
            return basis[:1]
        topics = [table for table in owned if Topic(table.name) in fitting]
        static = [table for table in owned if table.grain in ("entity", "member")]
        periodic = [table for table in owned if table.grain in ("day", "report", "balance")]
        best = topics or static or periodic or owned * (len(owned) == 1)
        if best and not among(fitting, Term) and not topics:
            best = [table for table in best if any(self._is_telling(table, one) for one in among(fitting, Value))]
        if not best:
            raise Unread(token.text)
        return [one for one in fitting if self.fields.table_of(one, self.kind) == best[0].name]
