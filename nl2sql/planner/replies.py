"""Finding the answer in a reply, whether it is tagged, fenced, wrapped in JSON or bare. Nothing here is evaluated."""

import html
import json
import re
from typing import Any

from nl2sql.errors import Clarify, Declined, LinksError
from nl2sql.models import BadReply
from nl2sql.planner.notation import links_from_json
from nl2sql.query.document import parse_links, write_links
from nl2sql.query.links import Links, Step

MAX_ANSWER = 20_000  # characters, reasoning apart
MAX_MESSAGE = 400  # characters of a model's words that reach the user
FENCE = re.compile(r"```(?:[a-zA-Z]*[ \t]*\n|sql |json |xml )?(.*?)```", re.DOTALL)
QUERY = re.compile(r"^[ \t(]*(?:SELECT\s|WITH\s+(?:RECURSIVE\s+)?\S+\s*(?:AS\b|\())", re.IGNORECASE | re.MULTILINE)
WRAPPING_KEYS = ("links", "plan", "sql", "query", "xml", "answer", "result", "content")
VERDICTS = ("decline", "ask", "need", "confirm")


def unwrap(text: str) -> str:
    """Refuse what is too long or dangerous to parse, and take off a JSON wrapper."""
    if len(text) > MAX_ANSWER:
        raise BadReply(f"The reply is longer than {MAX_ANSWER} characters.")
    data = _json_in(text) or {}
    if verdict := next((key for key in VERDICTS if data.get(key)), None):
        return f"<{verdict}>{html.escape(str(data[verdict]))}</{verdict}>"
    inner = next((data[key] for key in WRAPPING_KEYS if isinstance(data.get(key), str)), text)
    if re.search(r"<!(DOCTYPE|ENTITY)", inner, re.IGNORECASE):
        raise BadReply("A DOCTYPE or an entity declaration is not allowed.")
    return str(inner)


def tagged(text: str, tag: str) -> list[str]:
    """The text of each <tag>. An XML parser would stop at the prose and the bare < that models write."""
    found = re.findall(rf"<{tag}(?:\s[^<>]*?)?(?:/>|>(.*?)</{tag}\s*>)", text, re.DOTALL | re.IGNORECASE)
    return [html.unescape(one).strip() for one in found]


def raise_refusal(text: str) -> None:
    for tag, refusal in (("decline", Declined), ("ask", Clarify)):
        if said := next(filter(None, tagged(text, tag)), ""):
            raise refusal("".join(filter(str.isprintable, " ".join(said.split())))[:MAX_MESSAGE])


def read_links(text: str, first_id: str) -> Links:
    """Raises BadReply unless there is exactly one document or query."""
    try:
        return _links_in(text, first_id)
    except LinksError as error:
        raise BadReply(str(error)) from error


def _links_in(text: str, first_id: str) -> Links:
    if re.search(r"<links\b", text):
        documents = re.findall(r"<links\b(?:(?!<links\b).)*?</links\s*>", text, re.DOTALL)
        if not documents:
            raise BadReply("The <links> element is not closed.")
        return parse_links(_only([one for one in documents if "<step" in one] or documents))
    if steps := re.search(r"<step\b.*</step\s*>", text, re.DOTALL):
        return parse_links(f"<links>{steps[0]}</links>")
    if data := _json_in(text):
        inner = data.get("links", data)
        return links_from_json(inner if isinstance(inner, dict) else {"step": inner})
    quoted = tagged(text, "sql") or FENCE.findall(text) or [text]
    queries = [one[start.start() :].strip() for one in quoted if (start := QUERY.search(one))]
    if not queries:
        raise BadReply("The reply holds no well-formed links.")
    step = Step(first_id, sql=_only(queries).removeprefix("<![CDATA[").removesuffix("]]>").rstrip("; \n"))
    return parse_links(write_links(Links([step])))  # held to the same schema as any links


def _only(found: list[str]) -> str:
    if len(set(found)) > 1:
        raise BadReply("The reply holds several alternatives. Give exactly one.")
    return found[0]


def _json_in(text: str) -> dict[str, Any] | None:
    start = re.search(r'\{\s*"', text)
    if (
        not start
        or re.search(r"<(links|step|sql|plan)\b", text[: start.start()])
        or QUERY.search(text[: start.start()])
    ):
        return None
    try:
        return dict(json.JSONDecoder(strict=False).raw_decode(text, start.start())[0])
    except (ValueError, RecursionError):
        return None
