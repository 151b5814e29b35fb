"""Pack files laid over a catalog: the shipped knowledge of known tables, then the user's corrections."""

import difflib
import math
from collections.abc import Iterable
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from pathlib import Path
from typing import NoReturn, TypeVar, get_args

import sqlglot
from lxml import etree
from sqlglot import exp

from nl2sql.errors import InputError
from nl2sql.schema.catalog import Catalog, Column, Default, Grain, Kind, Table
from nl2sql.schema.concepts import read_pack, words_of

Named = TypeVar("Named", Table, Column)
Element = etree._Element

_ATTRIBUTES = {
    "kind": "name master key label words filter names",
    "table": "name label note words grain kinds key date until order many accumulates caveat hidden defaults",
    "column": "name label note words unit scale role references codes category hidden lookup about replace with",
    "default": "label en unless spares traded",
}
_CHILDREN = {"pack": ("kind", "table", "role", "measure"), "table": ("column", "default")}


class Absent(Exception):
    """A shipped entry names something that this database lacks."""


@dataclass
class Questions:
    """What only the rows can settle. Columns are given as "Table.Column"."""

    lookups: dict[str, str] = field(default_factory=dict)  # the column that holds the names of its codes
    sizes: dict[str, exp.Expr] = field(default_factory=dict)  # what it roughly equals, in its unit
    repeats: set[str] = field(default_factory=set)  # tables that may have several rows for a subject and date


class Overlay:
    """One file. In a shipped file what the database lacks is skipped; in the user's (`strict`) it is an error."""

    def __init__(self, path: Path, catalog: Catalog, roles: Iterable[str], questions: Questions, strict: bool) -> None:
        self.path, self.catalog, self.roles, self.questions, self.strict = path, catalog, list(roles), questions, strict
        self.tables = {table.name.lower(): table for table in catalog.tables}
        self.named: list[Table] = []  # in the file's order

    def apply(self) -> None:
        root = read_pack(self.path)
        if root.tag != "pack":
            self._fail(root, f"the root element must be <pack>, not <{root.tag}>.")
        self._check(root)
        for element in root.iterchildren("kind"):
            try:
                self._kind(element)
            except Absent:
                continue
        for element in root.iterchildren("table"):
            for table in self._matching(element, self.tables, "table"):
                self._table(element, table)

    def _check(self, parent: Element) -> None:
        for element in parent.iterchildren(etree.Element):
            if element.tag not in _CHILDREN.get(parent.tag, ()):
                self._fail(element, f"<{parent.tag}> cannot hold <{element.tag}>.")
            if element.tag not in _ATTRIBUTES:
                continue
            allowed = _ATTRIBUTES[element.tag].split()
            for name in map(str, element.attrib):
                if name not in allowed:
                    self._fail(element, f"<{element.tag}> has no attribute {name!r}. It takes {', '.join(allowed)}.")
            if "name" in allowed and not element.get("name"):
                self._fail(element, f"<{element.tag}> needs a name.")
            self._check(element)

    def _kind(self, element: Element) -> None:
        name = element.get("name", "")
        known = self.catalog.kind(name)
        if not known and not (element.get("master") and element.get("key")):
            self._absent(element, "kind", name, [kind.name for kind in self.catalog.kinds])
        kind = known or Kind(name, "", "")
        master = self._find_table(element, element.get("master", kind.master))
        kind.master, kind.key = master.name, self._find(element, master, element.get("key", kind.key)).name
        if (condition := element.get("filter")) is not None:
            kind.filter = condition and self._expression(element, master, condition).sql()
        for ref in _split(element.get("names", "")):
            try:
                kind.names.append(self._find_ref(element, ref).ref)
            except Absent:
                continue
        self._describe(element, kind)
        if not known:
            self.catalog.kinds.append(kind)

    def _table(self, element: Element, table: Table) -> None:
        self.named.append(table)
        self._describe(element, table)
        self._flags(element, table, "hidden", "accumulates")
        table.caveat = element.get("caveat", table.caveat)
        if element.get("many") == "check":
            self.questions.repeats.add(table.name)
        elif element.get("many"):
            self.questions.repeats.discard(table.name)
            self._flags(element, table, "many")
        if grain := element.get("grain"):
            if grain not in get_args(Grain):
                self._fail(element, f"grain is one of {', '.join(get_args(Grain))}, not {grain!r}.")
            table.grain = grain  # type: ignore[assignment]
        if (kinds := element.get("kinds")) is not None:
            known = [kind.name for kind in self.catalog.kinds]
            table.kinds = [kind for kind in _split(kinds) if kind in known]
            for kind in _split(kinds):
                if self.strict and kind not in known:
                    self._absent(element, "kind", kind, known)
        for attribute in ("key", "date", "until", "order"):
            if (name := element.get(attribute)) is not None and (not name or self.strict or table.column(name)):
                column = self._find(element, table, name) if name else None
                if (
                    column
                    and attribute in ("date", "until")
                    and column.type not in ("date", "timestamp")
                    and self.strict
                ):
                    self._fail(element, f"{column.ref} does not hold dates.")
                setattr(table, attribute, column.name if column else "")
        if (defaults := element.get("defaults")) is not None:
            if defaults != "none":
                self._fail(element, 'defaults can only be "none", which removes the filters known so far.')
            table.defaults = []
        columns = {column.name.lower(): column for column in table.columns}
        for child in element.iterchildren("column"):
            for column in self._matching(child, columns, f"column of {table.name}"):
                self._column(child, table, column)
        for child in element.iterchildren("default"):
            try:
                self._default(child, table)
            except Absent:
                continue

    def _column(self, element: Element, table: Table, column: Column) -> None:
        if (old := element.get("replace")) and (prefix := _prefix(column.label, _split(old))):
            reworded = [new + column.label.removeprefix(prefix) for new in _split(element.get("with", ""))]
            column.label, *more = reworded or [column.label]
            column.synonyms += more
        self._describe(element, column)
        self._flags(element, column, "category", "hidden")
        measured = self.strict or column.type in ("integer", "number")  # a wildcard also matches dates and text
        if (unit := element.get("unit")) is not None and measured:
            column.unit = unit
        if (scale := element.get("scale")) is not None and measured:
            column.scale = self._number(element, scale)
            self.questions.sizes.pop(column.ref, None)
        if (role := element.get("role")) is not None:
            if role and role not in self.roles and self.strict:
                self._absent(element, "role", role, self.roles)
            for other in table.columns:
                other.role = "" if other.role == role else other.role
            column.role = role if role in self.roles else ""
        for pair in _split(element.get("codes", "")):
            code, equals, label = pair.partition("=")
            if not equals:
                self._fail(element, f'codes are written "1=是|2=否", not {pair!r}.')
            column.codes[code.strip()] = label.strip()
        try:
            if (target := element.get("references")) is not None:
                column.references = target and self._find_ref(element, target).ref
            if names := element.get("lookup"):
                holder = self._find_ref(element, names)
                if not column.references.startswith(holder.table + "."):
                    self._fail(element, f"{column.ref} must reference {holder.table} to look its names up there.")
                self.questions.lookups[column.ref] = holder.ref
            if (about := element.get("about")) and measured:
                self.questions.sizes[column.ref] = self._expression(element, table, about)
        except Absent:
            return

    def _default(self, element: Element, table: Table) -> None:
        """A new filter takes the place of one over the same columns."""
        condition = self._expression(element, table, element.text or "")
        over = _names(condition)
        if not self.strict and any(column.empty for column in table.columns if column.name.lower() in over):
            return  # it would remove every row
        names = _split(element.get("unless", ""))
        unless = [self._find(element, table, name).name for name in names if self.strict or table.column(name)]
        default = Default(condition.sql(), element.get("label", condition.sql()), element.get("en", ""), unless)
        spared = _split(element.get("spares", "").lower())
        default.spares = [one.name for one in table.columns if any(fnmatchcase(one.name.lower(), n) for n in spared)]
        self._flags(element, default, "traded")
        table.defaults = [old for old in table.defaults if _names(sqlglot.parse_one(old.filter)) != over] + [default]

    def _describe(self, element: Element, entry: Kind | Table | Column) -> None:
        words = words_of(element)
        if (label := element.get("label")) is not None:
            # The user's label corrects the old one. Ours is only shorter, and people still ask by the database's.
            words += [] if self.strict else [entry.label]
            entry.label = label
        if (note := element.get("note")) is not None and not isinstance(entry, Kind):
            entry.note = note
        dropped = {"", entry.label, *(word[1:] for word in words if word.startswith("-"))}
        kept = (word for word in [*entry.synonyms, *words] if word not in dropped and not word.startswith("-"))
        entry.synonyms = list(dict.fromkeys(kept))

    def _flags(self, element: Element, entry: object, *names: str) -> None:
        for name in names:
            if (text := element.get(name)) is not None:
                if text.lower() not in ("true", "false"):
                    self._fail(element, f"{name} is true or false, not {text!r}.")
                setattr(entry, name, text.lower() == "true")

    def _number(self, element: Element, text: str) -> float:
        try:
            if 0 < float(text) < math.inf:
                return float(text)
        except ValueError:
            pass
        self._fail(element, f"scale is a number above 0, not {text!r}.")

    def _expression(self, element: Element, table: Table, text: str) -> exp.Expr:
        """An expression over the table's own columns, respelt as the database spells them."""
        try:
            tree = sqlglot.parse_one(text)
        except (sqlglot.errors.SqlglotError, RecursionError):
            self._fail(element, f"cannot read {text.strip()[:80]!r} as a SQL expression.")
        if not isinstance(tree, exp.Condition) or tree.find(exp.Query, exp.Anonymous):
            self._fail(element, f"{text.strip()[:80]!r} must be a plain expression over the columns of {table.name}.")
        for name in list(tree.find_all(exp.Column)):
            name.set("this", exp.to_identifier(self._find(element, table, name.name).name))
            name.set("table", None)
        return tree

    def _matching(self, element: Element, known: dict[str, Named], what: str) -> list[Named]:
        """`name` may list several names, and each may hold the wildcard *."""
        found: list[Named] = []
        for name in _split(element.get("name", "")):
            wanted = name.lower()
            keys = [key for key in known if fnmatchcase(key, wanted)] if "*" in wanted else [wanted]
            matches = [known[key] for key in keys if key in known]
            if self.strict and not matches:
                self._absent(element, what, name, [one.name for one in known.values()])
            found += matches
        return found

    def _find_table(self, element: Element, name: str) -> Table:
        if name.lower() not in self.tables:
            self._absent(element, "table", name, [table.name for table in self.catalog.tables])
        return self.tables[name.lower()]

    def _find(self, element: Element, table: Table, name: str) -> Column:
        if not (column := table.column(name)):
            self._absent(element, f"column of {table.name}", name, [column.name for column in table.columns])
        return column

    def _find_ref(self, element: Element, ref: str) -> Column:
        table, _, name = ref.partition(".")
        return self._find(element, self._find_table(element, table), name)

    def _absent(self, element: Element, what: str, name: str, known: list[str]) -> NoReturn:
        if not self.strict:
            raise Absent
        near = difflib.get_close_matches(name, known)
        self._fail(
            element, f"there is no {what} named {name!r}." + (f" Did you mean {' or '.join(near)}?" * bool(near))
        )

    def _fail(self, element: Element, message: str) -> NoReturn:
        raise InputError(f"{self.path}, line {element.sourceline}: {message}")


def _split(text: str) -> list[str]:
    return [part.strip() for part in text.split("|") if part.strip()]


def _prefix(label: str, prefixes: list[str]) -> str:
    return next((prefix for prefix in prefixes if label.startswith(prefix)), "")


def _names(tree: exp.Expr) -> set[str]:
    return {column.name.lower() for column in tree.find_all(exp.Column)}
