"""Choose what each span of a clause means, in the clause's setting."""

from nl2sql.errors import Clarify, Declined
from nl2sql.reader.fields import among, is_general
from nl2sql.reader.frame import Unread, When
from nl2sql.reader.setting import Setting
from nl2sql.reader.tokens import Token
from nl2sql.schema.meanings import Entity, Meaning, Period, Quantity, Relative, Several, Term, Topic, Unclear, Value


def choose(s: Setting, tokens: list[Token]) -> list[Token]:
    if tokens[0].text == s.words.say("company") and s.last and s.last.one_subject and not s.ranks:
        tokens = [tokens[0].but(tag="it"), *tokens[1:]]  # 公司的官网
    if tokens[0].text in s.words.listed("the-group") and s.last:
        tokens = [Token("these", "group", tokens[0].text), *tokens[1:]]  # 板块全年涨了多少
    if tokens[0].is_a("or:which") and s.last and not s.has("which", "bigger"):
        tokens = tokens[1:]  # 还是10月29号
    if not any(token.is_a("how") and token.owned for token in tokens):  # 相当于…的多少 is a share; 相当于多少手 is not
        tokens = [token for token in tokens if not token.is_a("share:like")]
    chosen = [_token(s, token) for token in tokens]
    for first, second in zip([Token("stop"), *chosen], chosen, strict=False):
        if _is_no_filler(s, first, second):
            raise Unread(first.text + second.text)
    return [token for token in chosen if token.tag != "skip"]


def _token(s: Setting, token: Token) -> Token:
    if token.doubtful and (local := [one for one in token.meanings if s.home and s.table_of(one) == s.home]):
        token = token.but(tag="span", meanings=tuple(local))
    if (
        token.text in s.words.listed("light")
        and s.home
        and among(token.meanings, Topic)
        and Topic(s.home) not in token.meanings
    ):
        return Token("skip")  # 按产品分 is not about 分红
    if token.tag == "span":
        return _sense(s, token)
    if token.tag in ("field", "verb"):
        in_shares = token.value == "role.amount" and s.units & {"股", "手"}  # 成交了多少手
        ref = "role.volume" if in_shares else token.value
        earlier = {one.ref for metric in s.last.metrics() for one in metric.walk()} if s.last else set()
        metric = s.metric(
            "role.parent_profit" if ref == "role.net_profit" and "role.parent_profit" in earlier else ref, token.text
        )
        return token.but(tag=metric.type if token.tag == "field" else "verb", data=metric)
    return token


def _is_no_filler(s: Setting, first: Token, second: Token) -> bool:
    """A word that is idle alone may matter beside another: 其他业务利润 is not 利润, and a 余额 is no sum of events."""
    if first.is_a("skip:modifier", "other") and second.is_a("number") and not second.owned:
        table = s.catalog.table(second.data.table)
        return bool(table and table.grain == "report" and not table.many)
    if first.is_a("skip:onward") and second.is_a("period", "that"):  # 接下来那个季度 is not 那个季度
        return not second.data or bool(second.data.relative and not second.data.relative.offset)
    if second.is_a("skip:balance") and first.is_a("number", "topic"):
        return s.fields.grain(first.data.table if first.data else first.value) == "event"
    return first.is_a("which:any") and second.is_a("skip") and bool(second.meanings) and not second.owned


def _sense(s: Setting, token: Token) -> Token:
    first = token.meanings[0]
    if isinstance(first, Unclear):
        raise Clarify(first.message, first.options, about=token.text)
    if isinstance(first, Several):
        return token.but(tag="entity", data=first.entities)
    if isinstance(first, Entity):
        return _entity(s, token, first)
    if isinstance(first, Period | Relative):
        period, relative = first if isinstance(first, Period) else None, among(token.meanings, Relative)
        return token.but(tag="period", data=When(token.text, period, relative[0] if relative else None))
    if quantities := among(token.meanings, Quantity):
        return token.but(tag="amount", value=quantities[0].unit, data=quantities[0])
    return token.but(tag="noun", value="subject") if _names_the_kind(s, token) else _field(s, token)


def _entity(s: Setting, token: Token, first: Entity) -> Token:
    named = among(token.meanings, Entity)
    entities = [one for one in named if one.kind == s.kind] or [one for one in named if one.kind == first.kind]
    values = [one for one in among(token.meanings, Value) if s.table_of(one) == s.home]
    if values and s.entities[0][0] not in entities and s.fields.grain(s.home) != "day":
        return _field(s, token.but(meanings=tuple(values)))  # the other party of an event
    return token.but(tag="entity" if len(entities) == 1 else "namesakes", data=tuple(entities))


def _names_the_kind(s: Setting, token: Token) -> bool:
    kinds, terms = [topic.kind for topic in among(token.meanings, Topic) if topic.kind], among(token.meanings, Term)
    is_value = any(s.table_of(one) == s.home and s.catalog[s.home].many for one in among(token.meanings, Value))
    if kinds and not is_value:
        of_named = any(found[0].kind in kinds for found in s.entities) or (
            s.is_pointed(token) and s.named_kind in kinds
        )
        if of_named or (s.kind in kinds and (s.kind_in(token) or not any(s.fields.fits(one, s.kind) for one in terms))):
            return True
    return s.kind_said and bool(s.kind_in(token)) and not any(s.table_of(one) == s.home for one in terms)


def _field(s: Setting, token: Token) -> Token:
    fields, home = s.fields, s.catalog.table(s.home)
    fitting = [one for one in token.meanings if fields.fits(one, s.kind) and not (isinstance(one, Topic) and one.kind)]
    if not fitting:
        raise Declined(s.words.say("lacks", token.text)) if all(map(is_general, token.meanings)) else Unread(token.text)
    local = [one for one in fitting if home and s.table_of(one) == home.name]
    if home and not home.kinds and home.key and (s.entities or s.has("it", "that", "these", "thatrow")):
        local = [
            *(one for one in among(fitting, Term) if fields.grain(s.table_of(one)) == "member")
        ] or local  # 该公司的行业
    choices = local or _elsewhere(s, token, fitting)
    terms, topics, values = among(choices, Term), among(choices, Topic), among(choices, Value)
    own_date = local and home and Term(f"{home.name}.{home.date}") in local
    if terms and not (own_date or (local and home and (home.many or not home.kinds))):
        terms = [one for one in among(fitting, Term) if is_general(one)] or terms
    metric = fields.metric(terms[0].ref, s.kind, token.text, terms[0].arguments) if terms else None
    if metric and token.text in s.words.listed("falling"):
        metric = metric.but(falling=True)
    if metric and any(
        word in token.text and other in metric.label for word, other in s.words.pairs("antonyms").items()
    ):
        metric = metric.but(falling=True)
    if values and (topics or not metric) and (column := s.catalog.column(values[0].column)):
        test = fields.one_of(column, (one.label for one in values if one.column == column.ref))
        holders = {one.column for one in values if s.table_of(one) == column.table}
        unsure = fields.grain(column.table) in ("event", "day") and len(holders) > 2
        return token.but(tag="test", value="topic" if topics else "value", data=test, doubtful=unsure)
    if metric and metric.type == "test":
        return token.but(tag="test", value="topic" if topics else "word", data=metric)
    return (
        token.but(tag=metric.type, data=metric)
        if metric and not topics
        else token.but(tag="topic", value=topics[0].table, data=metric)
    )


def _elsewhere(s: Setting, token: Token, fitting: list[Meaning]) -> list[Meaning]:
    """A word that the table in hand lacks must be general, or belong to the subject, or to one table only."""
    if found := [*filter(is_general, fitting)] or [*filter(s.is_basis, fitting)][:1]:
        return found
    tables = [s.catalog[table] for table in dict.fromkeys(map(s.table_of, fitting))]
    tables = (
        [table for table in tables if s.kind in table.kinds] or [table for table in tables if table.kinds] or tables
    )
    topics = [table for table in tables if Topic(table.name) in fitting]
    static = [table for table in tables if table.grain in ("entity", "member")]
    periodic = [table for table in tables if table.grain in ("day", "report", "balance")]
    best = topics or static or periodic or tables * (len(tables) == 1)
    if not topics and not among(fitting, Term):
        best = [table for table in best if any(s.is_telling(table, one) for one in among(fitting, Value))]
    if not best:
        raise Unread(token.text)
    return [one for one in fitting if s.table_of(one) == best[0].name]
