"""Settings: defaults, then the workspace's settings.toml, then NL2SQL_* variables, then the caller's."""

import json
import os
import tomllib
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any

from nl2sql.errors import InputError
from nl2sql.files import read_text

ENGINES = ("auto", "model", "builtin")


@dataclass(frozen=True)
class Settings:
    engine: str = "auto"
    model: str = ""  # a model's name, "preset:name", or "local:name" for transformers
    base_url: str = ""
    api_key: str = field(default="", repr=False)
    extra_body: dict[str, Any] = field(default_factory=dict)  # sent to the endpoint unchanged
    temperature: float = 0.1
    max_tokens: int = 4096
    model_seconds: float = 120.0  # the total deadline of one call, retries included
    calls_per_minute: float = 0.0  # 0 is no limit
    candidates: int = 1  # plans sampled for a vote
    share_values: bool = True  # False keeps every row value out of prompts
    embedder: str = ""
    db_password: str = field(default="", repr=False)
    query_seconds: float = 30.0
    query_memory_mb: int = 2048
    max_rows: int = 1000  # rows fetched for one result

    def __post_init__(self) -> None:
        if self.engine not in ENGINES:
            raise InputError(f"engine must be one of {', '.join(ENGINES)}, not {self.engine!r}.")
        for name in ("max_tokens", "model_seconds", "candidates", "query_seconds", "query_memory_mb", "max_rows"):
            if not getattr(self, name) > 0:
                raise InputError(f"The setting {name} must be above 0.")


def load_settings(file: Path, **chosen: Any) -> Settings:
    try:
        values = tomllib.loads(read_text(file, most_mb=1)) if file.exists() else {}
    except tomllib.TOMLDecodeError as error:
        raise InputError(f"{file}: {error}") from error
    kinds = {one.name: type(getattr(Settings(), one.name)) for one in fields(Settings)}
    for name, kind in kinds.items():
        if text := os.environ.get(f"NL2SQL_{name.upper()}"):
            try:
                values[name] = text if kind is str else json.loads(text.lower() if kind is bool else text)
            except ValueError as error:
                raise InputError(f"NL2SQL_{name.upper()} must be a {kind.__name__}, written as JSON.") from error
    values |= {name: value for name, value in chosen.items() if value is not None}
    for name, value in values.items():
        if name not in kinds:
            raise InputError(f"Unknown setting {name!r}. The settings are {', '.join(kinds)}.")
        if type(value) is not kinds[name] and (kinds[name], type(value)) != (float, int):
            raise InputError(f"The setting {name} must be a {kinds[name].__name__}.")
    return Settings(**values)
