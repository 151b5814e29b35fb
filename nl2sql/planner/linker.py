"""The linking agent: writes the links for all the steps of a turn, in one call."""

from collections.abc import Sequence
from dataclasses import dataclass

from nl2sql.fewshot import Example
from nl2sql.models import BadReply, count_tokens
from nl2sql.planner.briefing import Briefing, task
from nl2sql.planner.notation import show_links
from nl2sql.planner.prompting import Dialogue, block, data
from nl2sql.planner.replies import raise_refusal, read_links, tagged
from nl2sql.query.document import parse_links
from nl2sql.query.links import Links

EXAMPLE_TOKENS = 480


@dataclass(frozen=True)
class Draft:
    """What the linker or the reflector wrote: links, or the reason that it is not."""

    text: str
    links: Links | None = None
    fault: str = ""
    confirms: bool = False  # the reflector stands by the links before


def link(briefing: Briefing, examples: Sequence[Example], dialogue: Dialogue) -> Draft:
    shown, left = [], EXAMPLE_TOKENS
    for example in examples:
        pair = _demonstration(example, dialogue.variant.links)
        if (cost := count_tokens("".join(pair))) <= left:
            shown.append(pair)
            left -= cost
    return write_draft(briefing, dialogue, "linker", shown[::-1])  # the nearest comes last, next to the question


def write_draft(
    briefing: Briefing, dialogue: Dialogue, agent: str, examples: Sequence[tuple[str, str]], *after: tuple[str, str]
) -> Draft:
    text = ""
    try:
        text = dialogue.ask(("links", agent), examples, ("user", briefing.text()), *after)
        if (words := tagged(text, "need")) and not briefing.searched:
            briefing.search(" ".join(words))
            return write_draft(briefing, dialogue, agent, examples, *after)
        if words:
            return Draft(text, fault="There are no more fields to show. Write links with these, or decline.")
        if after and tagged(text, "confirm"):
            return Draft(text, confirms=True)
        raise_refusal(text)
        return Draft(text, read_links(text, briefing.first_id))
    except BadReply as error:
        dialogue.parse_failures += 1
        return Draft(text, fault=str(error))


def _demonstration(example: Example, notation: str) -> tuple[str, str]:
    before, links = example.earlier, parse_links(example.links)
    earlier = [data(before.question), show_links(parse_links(before.links), notation)] if before else []
    return block("earlier", earlier) + task(example.question, (), links.steps[0].id), show_links(links, notation)
