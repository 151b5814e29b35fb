"""Which model the settings name."""

from dataclasses import dataclass, field, replace
from typing import Any
from urllib.parse import urlsplit

from nl2sql.errors import InputError
from nl2sql.models.model import Model, Send
from nl2sql.settings import Settings


@dataclass(frozen=True)
class Preset:
    base_url: str = ""
    extra_body: dict[str, Any] = field(default_factory=dict)


# Our prompts ask for the reasoning that they need, so a provider's own is turned off where all its models allow that.
PRESETS = {
    "glm": Preset("https://open.bigmodel.cn/api/paas/v4"),
    "deepseek": Preset("https://api.deepseek.com", {"thinking": {"type": "disabled"}}),
    "qwen": Preset("https://dashscope.aliyuncs.com/compatible-mode/v1", {"enable_thinking": False}),
    "ollama": Preset("http://localhost:11434/v1"),
    "vllm": Preset("http://localhost:8000/v1"),
}


def open_model(settings: Settings, chat_model: Any = None) -> Model | None:
    """`chat_model` is a LangChain BaseChatModel. Nothing is imported, loaded or contacted until the first call."""
    if chat_model is not None:
        if not hasattr(chat_model, "invoke"):
            raise InputError(f"chat_model must be a LangChain chat model, not a {type(chat_model).__name__}.")
        return Model(type(chat_model).__name__, lambda: _given(chat_model), settings)
    if not settings.model:
        return None
    prefix, _, name = settings.model.partition(":")
    if prefix in ("local", *PRESETS) and not name:
        if not settings.base_url:
            raise InputError(f"Name the model after the preset, as in NL2SQL_MODEL={prefix}:NAME.")
    elif prefix == "local":
        return Model(settings.model, lambda: _local(name, settings), settings)
    endpoint = resolve_endpoint(settings)
    is_ollama = prefix == "ollama" or ":11434" in endpoint.base_url
    return Model(settings.model, lambda: _remote(endpoint), endpoint, truncates=is_ollama)


def resolve_endpoint(settings: Settings) -> Settings:
    """The settings with their preset filled in, and checked."""
    prefix, _, name = settings.model.partition(":")
    preset, name = (PRESETS[prefix], name) if prefix in PRESETS and name else (Preset(), settings.model)
    url = (settings.base_url or preset.base_url).strip().rstrip("/").removesuffix("/chat/completions")
    if not url:
        raise InputError(
            f"The model {name!r} has no endpoint. Set NL2SQL_BASE_URL, or put a preset before its name: "
            f"{', '.join(f'{one}:' for one in PRESETS)} or local:."
        )
    try:
        parts = urlsplit(url)
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and not parts.username
    except ValueError:
        usable = False
    if not usable:
        raise InputError("NL2SQL_BASE_URL must look like https://HOST/v1, with no user name or key in it.")
    key = settings.api_key.strip()
    if not (key.isascii() and key.isprintable()):
        raise InputError("NL2SQL_API_KEY holds a character that no key has. Copy it again.")
    return replace(settings, model=name, base_url=url, api_key=key, extra_body=preset.extra_body | settings.extra_body)


def _given(chat_model: Any) -> Send:
    """It keeps its own settings, unless a vote asks for a temperature and it has one."""
    if getattr(chat_model, "cache", False) is not False:
        chat_model = chat_model.model_copy(update={"cache": False})  # a cached reply would fake stability

    def send(messages: Any, temperature: float | None, _: object) -> Any:
        varied = temperature is not None and hasattr(chat_model, "temperature")
        return chat_model.invoke(list(messages), **({"temperature": temperature} if varied else {}))

    return send


def _remote(settings: Settings) -> Send:
    from nl2sql.models.endpoint import connect

    return connect(settings)


def _local(name: str, settings: Settings) -> Send:
    from nl2sql.models.local import load

    return load(name, settings)
