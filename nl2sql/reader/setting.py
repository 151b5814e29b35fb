"""A clause's setting: the kind of subject that it is about, and the table that most of its words share."""

from collections import Counter
from itertools import pairwise

from nl2sql.errors import Declined
from nl2sql.reader.fields import Fields, among
from nl2sql.reader.frame import Frame, Metric
from nl2sql.reader.tokens import Token
from nl2sql.schema.catalog import Table
from nl2sql.schema.meanings import Entity, Meaning, Period, Term, Topic, Value

PROPER_NAME = 6  # characters; a value this long names a firm, not a sort of event
# A word's vote for a table. It takes ENOUGH to make a table the one in hand.
TOPIC, FIELD, LIKELY, ENOUGH, HINT, FAINT = 130, 100, 70, 50, 45, 20


class Setting:
    """The grammar's rules see it as their context."""

    def __init__(self, fields: Fields, tokens: list[Token], last: Frame | None, earlier_kind: str) -> None:
        self.fields, self.words, self.catalog, self.last, self._all = fields, fields.words, fields.catalog, last, tokens
        self.text = "".join(token.text for token in tokens)
        self.spans = [token for token in tokens if token.meanings and not token.doubtful]
        self.entities = [among(token.meanings, Entity) for token in self.spans if isinstance(token.meanings[0], Entity)]
        self.voters = [token for token in self.spans if _is_of_a_table(token)]
        self.units = {token.value for token in tokens if token.tag == "how"}
        self.counts = self.has("count", "which", "noun:subject")
        self.ranks = self.has("most", "top", "bottom", "nth", "sort")
        self.grouped = any(self.words.any_in("groupings", token.text) for token in tokens)
        nouns = any(token.is_a("noun:subject") for token in tokens[1:]) and not self.has("it", "that")
        self.seeks = nouns or self.has("count:subject", "which:subject")
        marks = ("thatvalue", "field:role.low", "field:role.high")
        self.compares = self.has("than", "versus") or any(
            a.is_a("from") and b.is_a(*marks) for a, b in pairwise(tokens)
        )
        self.kind_said, self.pointed_kind = False, ""
        self.named_kind = self.entities[0][0].kind if self.entities else last.kind if last else earlier_kind
        self.kind = self._kind(earlier_kind)
        self.home = self._home()
        topics = {topic.table for token in self.voters for topic in among(token.meanings, Topic)}
        of_concept = self.home in topics and fields.grain(self.home) == "member" and not fields.is_index(self.home)
        self.members = any(map(fields.is_index, topics)) and not of_concept  # 成分股

    def has(self, *tags: str) -> bool:
        return any(token.is_a(*tags) for token in self._all)

    def opens_with(self, tag: str) -> bool:
        return self._all[0].is_a(tag)

    def metric(self, ref: str, text: str = "") -> Metric:
        if not self.fields.fits(Term(ref), self.kind):
            raise Declined(self.words.say("lacks", text or self.fields.metric(ref, self.kind).label))
        return self.fields.metric(ref, self.kind, text)

    def table_of(self, meaning: Meaning) -> str:
        return self.fields.table_of(meaning, self.kind)

    def is_pointed(self, token: Token) -> bool:
        """这只基金"""
        follows = any(two is token and one.is_a("that", "it", "these") for one, two in pairwise(self._all))
        return follows and not token.owned and len(token.text) < 5 and not among(token.meanings[:1], Value)

    def kind_in(self, token: Token) -> str:
        """基金管理人 is a fund's field, unless it is what is counted. 成分股 are stocks."""
        topics, terms, last = among(token.meanings, Topic), among(token.meanings, Term), self.last
        kind = next((topic.kind for topic in topics if topic.kind), "")
        if not kind:
            members = [self.catalog[one.table].kinds[0] for one in topics if self.fields.grain(one.table) == "member"]
            return members[0] if members and self.named_kind not in members else ""
        tables = {self.fields.table_of(term, self.named_kind) for term in terms}
        if last and last.table in tables and self.fields.grain(last.table) == "report" and not self.entities:
            return ""  # 产品, after a company's segments
        if any(self.fields.metric(term.ref, kind).type == "text" for term in terms):
            owner = self.named_kind != kind and (self.entities or (last and (last.who or last.rank)))
            is_field = owner and any(self.fields.fits(term, self.named_kind) for term in terms)
            among_them = any(one is token and two.is_a("among") for one, two in pairwise(self._all))
            sought = (token.owned or among_them) and (self.compares or self.ranks)
            return "" if not self.counts or (is_field and not sought) else kind
        return kind

    def _kind(self, earlier: str) -> str:
        said = [kind for token in self.spans if not self.is_pointed(token) and (kind := self.kind_in(token))]
        if said:
            self.kind_said = True
            return said[-1]
        counted = (two for one, two in pairwise(self._all) if one.is_a("count", "which", "how", "size", "noun"))
        companies = any(token.is_a("noun") and token.text in self.words.listed("companies") for token in counted)
        pointed = [self.kind_in(token) for token in self.spans if not among(token.meanings, Term)]
        for kind in pointed:
            if kind in self.words.listed("group-kinds") and kind != earlier and not companies:
                self.pointed_kind = kind  # 这个指数, after a question about its members
                return kind
        kinds = sorted((entity.kind for entity in self.entities[0]), key=earlier.__ne__) if self.entities else [earlier]
        within = (
            self.has("these") and kinds[0] in self.words.listed("group-kinds") and self.last and self.last.one_subject
        )
        companies = companies or bool(within and self.has("which:subject") and not self.voters)  # 里面有哪几只
        if companies and kinds[0] not in self.words.listed("company-kinds") and self.catalog.kinds:
            self.kind_said = True
            return self.catalog.kinds[0].name
        return self._likeliest(kinds)

    def _likeliest(self, kinds: list[str]) -> str:
        """The first kind that has the most of what is asked about."""
        last, every = self.last, [kind.name for kind in self.catalog.kinds]
        has_members = kinds[0] in self.words.listed("group-kinds") and (
            self.counts or self.ranks or self.has("total", "each")
        )

        def fit(kind: str) -> int:
            return sum(any(self.fields.fits(one, kind) for one in token.meanings) for token in self.spans)

        if has_members and self.ranks and self.seeks and len(self.entities) == 1:  # X基金成立最晚的是哪只
            master = next(one.master for one in self.catalog.kinds if one.name == kinds[0])
            self.kind_said = True
            return next((kind for kind in every if master in self.fields.owners(kind)), every[0])
        if has_members or not (self.entities or (last and (last.who or last.finds_subjects))):
            kinds = kinds + every
        elif last and last.named and not self.entities and fit(kinds[0]) < len(self.spans):
            kinds = kinds + [kind for kind in every if self.fields.twin(last.named[0], kind)]
        best = max(kinds, key=fit)
        self.kind_said = bool(has_members) and best != kinds[0]
        return best

    def _home(self) -> str:
        votes: Counter[str] = Counter()
        for token in self.voters:
            fitting = [one for one in token.meanings if self.fields.fits(one, self.kind) and not self.is_basis(one)]
            tables = list(dict.fromkeys(filter(None, map(self.table_of, fitting))))
            for place, table in enumerate(tables):
                votes[table] += self._vote(token, fitting, self.catalog[table], len(tables)) - min(place, 5)
        doubts = (one for token in self._all if token.doubtful and token.tag != "skip" for one in token.meanings)
        votes.update(
            {table: 15 for table in votes.keys() & map(self.table_of, doubts) if not self.catalog[table].kinds}
        )
        earlier = self.catalog.table(self.last.table) if self.last else None
        if earlier and (earlier.name in votes or not votes) and (earlier.kinds or not self.counts_companies()):
            common = earlier.kinds and (
                earlier.grain == "day" or any(one.role not in ("", "published") for one in earlier.columns)
            )
            needed = votes[earlier.name] < ENOUGH or self.has("it", "that", "these", "thatrow")
            votes[earlier.name] += 1 if common else FIELD if needed else HINT
        best = max(votes, key=votes.__getitem__, default="")
        return best if votes[best] >= ENOUGH or (earlier and best == earlier.name) else ""

    def _vote(self, token: Token, fitting: list[Meaning], table: Table, rivals: int) -> int:
        own = [one for one in fitting if self.table_of(one) == table.name]
        if rivals > 1 and not table.kinds and table.key and not self._is_about_groups(table):
            return 0
        if rivals > 1 and not table.kinds and table.grain == "plain" and self.counts_companies():
            return 0
        if rivals > 1 and table.grain == "event" and self.has("count:day", "tally:day"):
            return 0
        if among(own, Topic):
            vote = TOPIC + FAINT * self._has_group(table) + 10 * self.fields.is_index(table.name)
        elif terms := among(own, Term):
            vote = self._field_vote(table, rivals)
            column = self.catalog.column(terms[0].ref)
            if column and column.label == token.text and among(fitting, Topic) and not self.ranks:
                vote += 40  # 大股东 is the field of just that name, unless holders are being ranked
        else:
            vote = min(self._value_vote(table, among(own, Value), fitting), HINT if among(fitting, Term) else TOPIC)
        return vote if len(token.text) > 1 else min(vote, LIKELY)

    def _field_vote(self, table: Table, rivals: int) -> int:
        if rivals > 1 and table.grain == "entity" and any(among(token.meanings, Period) for token in self.spans):
            return LIKELY - 10
        if (
            rivals > 1
            and table.grain == "report"
            and table.many
            and not (self._has_one_subject() or self._goes_on(table))
        ):
            return ENOUGH
        if rivals > 2 and table.many and table.grain == "report" and not (self.entities or self._goes_on(table)):
            return FAINT  # 占总股本的比例 alone does not turn to the holders
        if table.grain == "member":  # an industry goes with any table, but an index's members are in just one
            named = {self.named_kind, *(found[0].kind for found in self.entities)} - {self.kind}
            holds = any(
                self.fields.parents(table.name).count(one.master) > 1 for one in self.catalog.kinds if one.name in named
            )
            return FIELD + 10 if holds else 40 if len(self.voters) > 1 else FIELD - 10
        if rivals > 2 and table.grain in ("event", "plain"):
            return FAINT + 4  # 金额 cannot choose among events
        return FIELD + 20 * (rivals == 1) - 20 * (not table.kinds) - 15 * (table.name in self.fields.owners(self.kind))

    def _value_vote(self, table: Table, values: list[Value], fitting: list[Meaning]) -> int:
        if not table.kinds or table.grain in ("entity", "member"):
            return 6 if table.kinds else HINT
        is_industry = any(self.fields.grain(self.table_of(one)) == "member" for one in among(fitting, Value))
        if is_industry and table.grain == "report" and table.many and not self._has_one_subject():
            return FAINT  # 白色家电 is also some company's product
        rivals = (self.catalog[self.table_of(one)] for one in among(fitting, Value))
        narrowest = all(table.rows <= one.rows for one in rivals if one.many and one.grain == table.grain)
        return TOPIC - 8 * (not narrowest) if any(self.is_telling(table, value) for value in values) else FAINT

    def _has_group(self, members: Table) -> bool:
        """Whether the clause or the last turn names something whose members these are."""
        values = {self.table_of(one) for token in self.voters for one in among(token.meanings, Value)}
        return members.grain == "member" and (members.name in values or self._goes_on(members))

    def counts_companies(self) -> bool:
        """多少只股票, 哪些公司"""
        asked = (noun for word, noun in pairwise(self._all) if word.is_a("count", "which", "how"))
        return any(noun.text in self.words.listed("companies") for noun in asked)

    def _goes_on(self, table: Table) -> bool:
        return bool(self.last and self.last.table == table.name and not self.entities)

    def _has_one_subject(self) -> bool:
        return not self.seeks and bool(self.entities or (self.last and self.last.one_subject and not self.ranks))

    def _is_about_groups(self, table: Table) -> bool:
        """An industry's own figures are meant, and not those of its companies."""
        within = self.ranks and any(isinstance(token.meanings[0], Value) for token in self.voters)
        tables = [{self.table_of(one) for one in token.meanings} for token in self.voters]
        of_subject = all(any(self.fields.grain(one) == "member" for one in some) for some in tables)
        if of_subject and self.last and self.last.named and not self.ranks:
            return False  # 申万二级归在哪个行业
        return (self.grouped or self._goes_on(table)) and not (self.seeks or within or self.has("total", "each"))

    def is_telling(self, table: Table, value: Value) -> bool:
        """Whether the value says which table is meant: 临时股东大会 does, and 股权激励 does not."""
        column, label = self.catalog.column(value.column), value.label
        named = any(word in label or label in word for word in (table.label, *table.synonyms) if len(word) > 1)
        return named or table.grain != "event" or bool(column and column.category and len(label) >= PROPER_NAME)

    def is_basis(self, meaning: Meaning) -> bool:
        if not (isinstance(meaning, Value) and (column := self.catalog.column(meaning.column))):
            return False
        return self.fields.is_basis(self.fields.one_of(column, [meaning.label]))


def _is_of_a_table(token: Token) -> bool:
    first = token.meanings[0]
    is_kind = isinstance(first, Topic) and first.kind and not among(token.meanings, Term)
    return isinstance(first, Term | Value | Topic) and not is_kind
