"""The Agent Lake: described statistics tools, ours and the user's, and the search for those nearest a request."""

import importlib.util
import inspect
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from types import ModuleType, UnionType
from typing import Any, Literal, get_args, get_origin, get_type_hints

from nl2sql.errors import InputError
from nl2sql.search import Index
from nl2sql.summary.shapes import Groups, Panel, Series
from nl2sql.summary.table import Category, Measure, Table
from nl2sql.summary.tokens import any_of

__all__ = ["Category", "Groups", "Lake", "Measure", "Panel", "Series", "Table", "Tool", "tool"]

KINDS = {Table: "table", Series: "series", Panel: "panel", Groups: "groups", str: "fact"}
NEAREST = 10


@dataclass(frozen=True)
class Tool:
    name: str
    description: str
    words: tuple[str, ...]  # in a request, any of these calls for the tool
    takes: str
    gives: str
    parameters: dict[str, inspect.Parameter]
    function: Callable[..., Any]

    def __call__(self, *arguments: Any, **named: Any) -> Any:
        return self.function(*arguments, **named)


def tool(words: str = "") -> Callable[[Callable[..., Any]], Tool]:
    """Make a function a tool. Its docstring describes it, and its annotations declare its kinds.

    The first parameter is a Table, Series, Panel or Groups. It returns one of the last three or a sentence, or None
    where it does not apply. `words`, separated by "|", call for it when no model chooses.
    """

    def declare(function: Callable[..., Any]) -> Tool:
        name, hints = function.__name__, get_type_hints(function)
        parameters = [
            one.replace(annotation=hints.get(one.name)) for one in inspect.signature(function).parameters.values()
        ]
        returned = hints.get("return")
        gives = KINDS.get(get_args(returned)[0] if isinstance(returned, UnionType) else returned)  # type: ignore[arg-type]
        takes = KINDS.get(parameters[0].annotation) if parameters else None
        if takes in (None, "fact") or gives in (None, "table") or not function.__doc__:
            raise InputError(
                f"The tool {name} needs a docstring, a first parameter annotated Table, Series, Panel or Groups, "
                "and a return annotation of str, Series, Panel or Groups."
            )
        for one in parameters[1:]:
            plain = one.annotation in (int, float, str) or get_origin(one.annotation) is Literal
            if not (one.annotation in (Measure, Category) or (plain and one.default is not one.empty)):
                raise InputError(
                    f"In the tool {name}, {one.name} must be a Measure, a Category, "
                    "or an int, float, str or Literal with a default."
                )
        description, called = " ".join(function.__doc__.split()), tuple(filter(None, words.lower().split("|")))
        return Tool(
            name, description, called, str(takes), str(gives), {one.name: one for one in parameters[1:]}, function
        )

    return declare


class Lake:
    """The files in `tools_folder` are run as the user's own Python. A tool there replaces ours by name."""

    def __init__(self, tools_folder: Path | None = None, index_folder: Path | None = None, embedder: str = "") -> None:
        from nl2sql.summary.tools import groups, prices, series, shaping, tables

        files = sorted(tools_folder.glob("*.py")) if tools_folder else []
        modules = [shaping, series, prices, groups, tables, *map(_load, files)]
        self.tools = {one.name: one for module in modules for one in vars(module).values() if isinstance(one, Tool)}
        self._index_folder, self._embedder = index_folder, embedder

    @cached_property
    def _index(self) -> Index:
        documents = [
            f"{one.name.replace('_', ' ')} {one.description} {' '.join(one.words)}" for one in self.tools.values()
        ]
        return Index("tools", documents, self._index_folder, self._embedder)

    def nearest(self, request: str, usable: Iterable[str]) -> list[Tool]:
        """The ten `usable` tools nearest the request."""
        names, usable = list(self.tools), set(usable)
        found = [one.name for one in self.called_for(request)]
        found += [names[at] for at in self._index.nearest(request, len(names))]
        return [self.tools[name] for name in dict.fromkeys(found) if name in usable][:NEAREST]

    @cached_property
    def words(self) -> re.Pattern[str]:
        return any_of(word for one in self.tools.values() for word in one.words)

    def called_for(self, request: str) -> list[Tool]:
        """The tools that the request names, in its order."""
        said = self.words.findall(request.lower())
        return list({one.name: one for word in said for one in self.tools.values() if word in one.words}.values())


def _load(path: Path) -> ModuleType:
    spec = importlib.util.spec_from_file_location(f"nl2sql_tools_{path.stem}", path)
    assert spec and spec.loader
    module = importlib.util.module_from_spec(spec)
    try:
        spec.loader.exec_module(module)
    except Exception as error:  # the user's code can raise anything
        raise InputError(f"Cannot load the tools in {path}: {error}") from error
    return module
