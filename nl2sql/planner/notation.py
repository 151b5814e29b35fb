"""Links as a model sees and writes them: in XML, or in a JSON that mirrors it element for element."""

import json
import re
from typing import Any

from lxml import etree

from nl2sql.errors import LinksError
from nl2sql.query.document import parse_links, write_links
from nl2sql.query.links import Links

REPEATED = ("step", "entity", "let", "filter", "group", "select", "having", "order")
WITH_TEXT = ("let", "filter", "group", "select", "having", "order", "sql")
WRAPPER = {"xml": "<links>…</links>", "json": '{"step":[…]}'}


def show_links(links: Links, notation: str) -> str:
    xml = re.sub(r">\s+<", "><", write_links(links)).strip()
    return xml if notation == "xml" else _as_json(etree.fromstring(xml))


def show_manual(text: str, notation: str) -> str:
    """The manual is written once, with XML samples in backticks."""

    def convert(sample: re.Match[str]) -> str:
        return f"`{_as_json(etree.fromstring(f'<links>{sample[1]}</links>'))}`"

    elements = "|".join((*REPEATED, "period", "scope", "limit", "sql"))
    return text if notation == "xml" else re.sub(rf"`(<(?:{elements})\b[^`]*)`", convert, text)


def links_from_json(data: dict[str, Any]) -> Links:
    try:
        return parse_links(etree.tostring(_element("links", data), encoding="unicode"))
    except (ValueError, RecursionError) as error:
        raise LinksError(f"The JSON is not links: {error}") from error


def _as_json(root: etree._Element) -> str:
    # Escaped brackets stay so, as JSON's own escapes: a value must not be able to close a tag of the prompt.
    return json.dumps(_value(root), ensure_ascii=False, separators=(",", ":")).replace("</", "<\\/")


def _value(element: etree._Element) -> Any:
    text = (element.text or "").strip()
    if text and not element.attrib:
        return text
    value: dict[str, Any] = {str(name): one for name, one in element.attrib.items()} | ({"expr": text} if text else {})
    for child in element:
        if child.tag in REPEATED:
            value.setdefault(child.tag, []).append(_value(child))
        else:
            value[child.tag] = _value(child)
    return value


def _element(tag: str, value: Any) -> etree._Element:
    element = etree.Element(tag)
    for name, item in (value if isinstance(value, dict) else {"expr": value}).items():
        if name == "expr":
            element.text = str(item)
        elif isinstance(item, dict | list) or name in WITH_TEXT:
            children = item if isinstance(item, list) else [item]
            element.extend(_element("step" if name == "steps" else name, child) for child in children)
        elif item is not None:
            element.set(name, json.dumps(item) if isinstance(item, bool) else str(item))
    return element
