"""Links as XML: written by us, and read as a model may have written them."""

import re
import threading
from dataclasses import MISSING, fields
from functools import cache
from html import escape
from pathlib import Path
from typing import Any, TypeVar

from lxml import etree

from nl2sql.errors import LinksError
from nl2sql.query.links import EntityLink, Item, Links, Order, PeriodLink, Step

MAX_CHARACTERS = 100_000
ATTRIBUTES = {"start": "from", "source": "from"}  # `from` cannot name a field
# A tag is a name followed by nothing but attributes. Any other "<" is a comparison.
BARE_LESS_THAN = re.compile(r"""<(?!/?[A-Za-z]\w*(?:\s+\w+\s*=\s*(?:"[^"]{0,999}"|'[^']{0,999}'))*\s*/?>|!--)""")
BARE_AMPERSAND = re.compile(r"&(?!(?:lt|gt|amp|quot|apos|#\d+|#x[0-9a-fA-F]+);)")
CDATA = re.compile(r"<!\[CDATA\[(.*?)(?:\]\]>|\Z)", re.S)

Part = TypeVar("Part")
_validating = threading.Lock()  # a schema keeps its error log on itself


def parse_links(text: str) -> Links:
    """Read the <links> element in `text`; words around it are ignored."""
    if len(text) > MAX_CHARACTERS:
        raise LinksError(f"The links are longer than the limit of {MAX_CHARACTERS} characters.")
    if re.search(r"<!(DOCTYPE|ENTITY)", text, re.I):
        raise LinksError("Links may not hold a DOCTYPE or entity declarations.")
    start, end = text.find("<links"), text.rfind("</links>")
    if not 0 <= start < end:
        raise LinksError("There is no complete <links>…</links> element.")
    body = CDATA.sub(lambda found: escape(found[1], quote=False), text[start:end])
    body = BARE_LESS_THAN.sub("&lt;", BARE_AMPERSAND.sub("&amp;", body))
    parser = etree.XMLParser(resolve_entities=False, remove_comments=True)
    try:
        root = etree.fromstring(f"{body}</links>".encode(errors="replace"), parser)
        with _validating:
            _schema().assertValid(root)
    except (etree.XMLSyntaxError, etree.DocumentInvalid) as error:
        raise LinksError(f"Bad links XML: {error}") from error
    return Links([_read_step(element) for element in root])


def write_links(links: Links) -> str:
    return "\n".join(["<links>", *(line for step in links.steps for line in _step_lines(step)), "</links>"])


@cache
def _schema() -> etree.XMLSchema:
    return etree.XMLSchema(etree.fromstring(Path(__file__).with_name("links.xsd").read_bytes()))


def _read_step(element: etree._Element) -> Step:
    step = _read(Step, element)
    for tag in ("scope", "period", "limit", "sql"):
        if len(element.findall(tag)) > 1:
            raise LinksError(f"Step {step.id} has more than one <{tag}>.")
    items = {"let": step.lets, "group": step.groups, "select": step.selects}
    for child in element:
        text = (child.text or "").strip()
        match child.tag:
            case "scope":
                step.scope = child.get("of", "")
            case "entity":
                step.entities.append(_read(EntityLink, child))
            case "period":
                step.period = _read(PeriodLink, child)
            case "filter":
                step.filters.append(text)
            case "having":
                step.havings.append(text)
            case "order":
                step.orders.append(_read(Order, child, expression=text))
            case "limit":
                step.limit, step.offset = int(child.get("n", 0)), int(child.get("offset", 0))
            case "sql":
                step.sql = text
            case tag:
                items[str(tag)].append(_read(Item, child, expression=text))
    return step


def _read(part: type[Part], element: etree._Element, **values: Any) -> Part:
    for one in fields(part):  # type: ignore[arg-type]
        text = element.get(ATTRIBUTES.get(one.name, one.name))
        if text is not None:
            values[one.name] = text.strip() in ("true", "1") if one.type is bool else one.type(text)  # type: ignore[operator]
    return part(**values)


def _step_lines(step: Step) -> list[str]:
    children = [f'<scope of="{escape(step.scope)}"/>'] if step.scope else []
    children += [f"<entity{_attributes(entity)}/>" for entity in step.entities]
    children += [f"<period{_attributes(step.period)}/>"] if step.period else []
    children += [_element("let", item.expression, item) for item in step.lets]
    children += [_element("filter", text) for text in step.filters]
    children += [_element("group", item.expression, item) for item in step.groups]
    children += [_element("select", item.expression, item) for item in step.selects]
    children += [_element("having", text) for text in step.havings]
    children += [_element("order", order.expression, order) for order in step.orders]
    if step.limit:
        children.append(f'<limit n="{step.limit}"' + (f' offset="{step.offset}"/>' if step.offset else "/>"))
    children += [_element("sql", step.sql)] if step.sql else []
    head = Step(step.id, step.kind, step.source, step.hidden)
    return [f"  <step{_attributes(head)}>", *(f"    {child}" for child in children), "  </step>"]


def _element(tag: str, text: str, part: Any = None) -> str:
    text = text.replace("&", "&amp;").replace("<", "&lt;").replace("]]>", "]]&gt;")
    return f"<{tag}{_attributes(part) if part else ''}>{text}</{tag}>"


def _attributes(part: Any) -> str:
    text = ""
    for one in fields(part):
        value = getattr(part, one.name)
        if one.name != "expression" and one.default_factory is MISSING and value != one.default:
            written = "true" if value is True else escape(str(value))
            text += f' {ATTRIBUTES.get(one.name, one.name)}="{written}"'
    return text
