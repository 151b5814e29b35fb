"""Frames about other subjects than those meant."""

from nl2sql.reader.clause import Clause
from nl2sql.reader.context import FEW
from nl2sql.reader.fields import among
from nl2sql.schema.meanings import Topic


def total_of_everyone(c: Clause) -> object:
    """After a question that had some bounds, they were more likely lost than lifted."""
    frame, last = c.frame, c.last
    bounded = c.base or frame.who or frame.by or c.options or c.topics or not all(test.negated for test in frame.tests)
    total = frame.kind and not (frame.rank or frame.axis in ("day", "subject") or frame.counts("day") or c.kindless)
    return total and last and (last.who or last.tests) and not (bounded or c.s.kind_said or c.cued("whole"))


def not_as_many_as_pointed_at(c: Clause) -> object:
    these, found = c.cues.get("these"), len(c.frame.who.entities)
    if not (these and these.data and these.data <= FEW and found):
        return False
    return found != these.data and (found > 1 or (c.frame.named and these.text[-1:] in c.s.words.listed("classifiers")))


def several_for_one(c: Clause) -> object:
    """连它在内，这几只…"""
    return c.cued("these") and c.cues["these"].value == "several" and c.names and c.frame.one_subject and not c.compares


def all_of_one(c: Clause) -> object:
    """两只都涨的有几天, counted for one."""
    return c.cued("all") and c.cued("these") and c.cues["these"].value != "day" and c.frame.one_subject and not c.many


def it_with_no_subject(c: Clause) -> object:
    """该公司所有基金里"""
    return c.cued("it") and c.cued("whole") and not (c.frame.who or c.alike or c.base or c.frame.who.excluded)


def subject_for_its_like(c: Clause) -> object:
    """这个城市的公司还有哪些, and 其余的呢, answered about the one in view."""
    several = c.which == "subject" and c.s.words.any_in("which-ones", c.text) and c.frame.texts and c.grain == "entity"
    seeks = several or (c.heads and (c.which or c.frame.counts("subject"))) or c.cued("other")
    return seeks and c.frame.one_subject and not (c.many or c.kindless or c.names)


def subject_that_is_a_party(c: Clause) -> object:
    """某银行给多少家上市公司提供过借款: the rows are theirs, and it is only named in them."""
    seeks = c.s.counts and c.s.words.any_in("listed-companies", c.s.text)
    return c.grain == "event" and c.frame.one_subject and not c.frame.place and (seeks or c.frame.who.excluded)


def holder_for_a_company(c: Clause) -> object:
    """哪家公司 asks for a company, not for one of the holders of the company in view."""
    asks_company = c.which == "subject" and not c.whos and c.s.words.any_in("which-company", c.text)
    return asks_company and c.many and c.grain == "report" and c.stays and c.frame.one_subject


def two_markets(c: Clause) -> object:
    """A股和H股"""
    kinds = {topic.kind for token in c.s.spans for topic in among(token.meanings[:1], Topic) if len(token.text) < 3}
    return len(kinds & {*c.s.words.listed("markets")}) > 1 and (c.frame.each or c.frame.one_subject)


def industry_beside_a_name(c: Clause) -> object:
    """美的空调的收入: as an industry, 空调 narrows nothing down."""
    frame = c.frame
    bounds = c.grain != "member" and any(test.values and c.fields.is_static(test) for test in frame.tests)
    return bounds and (c.names or (frame.counts("day") and not frame.who)) and not (frame.place or c.compares)


def figure_of_the_industry_itself(c: Clause) -> object:
    """Only its companies have one."""
    frame = c.frame
    of_companies = c.noun or c.which == "subject" or frame.each or frame.rank or frame.who or c.cued("list")
    return c.s.grouped and frame.axis == "subject" and frame.asks and not of_companies


def company_in_a_table_of_industries(c: Clause) -> object:
    keyed = c.kindless and c.table and c.table.key and c.s.catalog.kinds
    of_company = (c.s.has("it") and any(one.named for one in c.context.frames) and (c.compares or not c.alike)) or (
        c.frame.rank and c.s.words.any_in("stocks", c.text)
    )
    return keyed and (c.frame.who or of_company or (c.which == "subject" and not c.whos))


def companies_for_concepts(c: Clause) -> object:
    """其中2020年新设的有几个, after a list of concepts, counted among companies."""
    after_list = c.last and c.last.table and not c.s.catalog[c.last.table].kinds and c.s.home == c.last.table
    return after_list and c.cued("these") and not c.frame.table and not c.s.seeks


def members_of_nothing(c: Clause) -> object:
    """多少只调入, after a question about one concept"""
    frame = c.frame
    chosen = frame.who or frame.by or any(test.values or test.parts for test in frame.tests)
    return c.last and c.grain == "member" and c.table and c.table.many and not (chosen or c.cued("whole"))


def day_of_no_industry(c: Clause) -> object:
    """这个PE的高点在哪天, sought among all industries"""
    one_meant = c.last and c.which == "day" and not any(test.values or test.parts[1:] for test in c.frame.tests)
    return c.kindless and c.grain == "day" and c.s.catalog.kinds and one_meant


def industries_unasked(c: Clause) -> object:
    """毛利率最低的产品, after a question about a company: no word of it speaks of industries."""
    about_one = c.last and c.last.table != c.frame.table and any(one.named for one in c.context.frames[-3:])
    unasked = not (c.s.grouped or c.alike or c.frame.tests or c.s.words.any_in("groupings", c.s.text))
    return c.kindless and c.grain in ("day", "report") and c.s.catalog.kinds and about_one and unasked


def it_in_a_list_of_no_subjects(c: Clause) -> object:
    """该股纳入了哪些概念, answered from the list of all concepts."""
    from_it = c.last and c.last.table != c.frame.table and c.cued("it") and c.grain != "event"
    return c.kindless and c.s.catalog.kinds and from_it and not (c.frame.who or c.alike)


def party_for_an_industry(c: Clause) -> object:
    """在哪家银行买的最多, after one company's purchases: the other party, and no bank's own."""
    same_rows = c.follows_one and c.last and c.last.table == c.frame.table and c.grain == "event"
    bounded = any(test.values and c.fields.is_static(test) for test in c.frame.tests)
    return same_rows and bounded and c.which == "subject" and not (c.periods or c.noun or c.alike or c.topics)


CHECKS = (
    total_of_everyone,
    not_as_many_as_pointed_at,
    several_for_one,
    all_of_one,
    it_with_no_subject,
    subject_for_its_like,
    subject_that_is_a_party,
    holder_for_a_company,
    two_markets,
    industry_beside_a_name,
    figure_of_the_industry_itself,
    company_in_a_table_of_industries,
    companies_for_concepts,
    members_of_nothing,
    day_of_no_industry,
    industries_unasked,
    it_in_a_list_of_no_subjects,
    party_for_an_industry,
)
