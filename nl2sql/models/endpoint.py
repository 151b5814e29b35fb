"""An OpenAI-compatible endpoint, through LangChain."""

import asyncio
import threading
from collections.abc import AsyncIterator, Sequence
from concurrent.futures import wait
from functools import cache
from typing import Any

import httpx2
from langchain_core.messages import BaseMessage
from langchain_core.outputs import ChatResult
from langchain_openai import ChatOpenAI
from pydantic import SecretStr

from nl2sql.errors import ModelError
from nl2sql.models.model import Message, Send
from nl2sql.settings import Settings

MAX_BODY = 4 << 20  # bytes
# The client reads the last of these back from its own request.
SENT_HEADERS = ("host", "accept", "content-type", "content-length", "user-agent", "x-stainless-raw-response")


class CompatibleChat(ChatOpenAI):
    """ChatOpenAI follows OpenAI's own API. This undoes the two places where other servers differ."""

    def _get_request_payload(self, input_: Any, *, stop: list[str] | None = None, **kwargs: Any) -> dict[str, Any]:
        payload = super()._get_request_payload(input_, stop=stop, **kwargs)
        limit = payload.pop("max_completion_tokens", None)
        if "max_completion_tokens" not in (self.extra_body or {}):
            payload["max_tokens"] = limit
        return payload

    def _create_chat_result(self, response: Any, generation_info: dict[str, Any] | None = None) -> ChatResult:
        if not getattr(response, "choices", None) and not getattr(response, "error", None):
            raise ModelError("The endpoint's reply is not a chat completion. Check NL2SQL_BASE_URL; most end in /v1.")
        result = super()._create_chat_result(response, generation_info)
        said = response.choices[0].message
        reasoning = getattr(said, "reasoning_content", None) or getattr(said, "reasoning", None)
        result.generations[0].message.additional_kwargs["reasoning_content"] = reasoning
        return result


class CappedBody(httpx2.AsyncByteStream):
    def __init__(self, stream: Any) -> None:
        self.stream = stream

    async def __aiter__(self) -> AsyncIterator[bytes]:
        size = 0
        async for chunk in self.stream:
            size += len(chunk)
            if size > MAX_BODY:
                raise ModelError(f"The model's reply is larger than the limit of {MAX_BODY >> 20} MB.")
            yield chunk

    async def aclose(self) -> None:
        await self.stream.aclose()


def connect(settings: Settings) -> Send:
    async def sign(request: httpx2.Request) -> None:
        """The libraries add keys and account names from OPENAI_* and other variables. Only ours may leave."""
        for name in [name for name in request.headers if name.lower() not in SENT_HEADERS]:
            del request.headers[name]
        request.headers["Accept-Encoding"] = "identity"  # so that the cap counts what is held in memory
        if settings.api_key:
            request.headers["Authorization"] = f"Bearer {settings.api_key}"

    async def cap(response: httpx2.Response) -> None:
        response.stream = CappedBody(response.stream)

    chat = CompatibleChat(
        model=settings.model,
        base_url=settings.base_url,
        api_key=SecretStr("set-by-sign"),
        max_completion_tokens=settings.max_tokens,
        extra_body=settings.extra_body or None,
        timeout=httpx2.Timeout(None, connect=10),  # Model holds the deadline, and does the retries
        max_retries=0,
        cache=False,
        use_responses_api=False,
        openai_proxy=None,
        http_socket_options=(),
        http_async_client=httpx2.AsyncClient(event_hooks={"request": [sign], "response": [cap]}),
    )

    def send(messages: Sequence[Message], temperature: float | None, abandoned: threading.Event) -> BaseMessage:
        call = chat.ainvoke(list(messages), temperature=settings.temperature if temperature is None else temperature)
        reply = asyncio.run_coroutine_threadsafe(call, loop)
        while not wait([reply], timeout=0.05).done and not abandoned.is_set():
            pass
        reply.cancel()  # if it is still running, this closes the connection, and the server stops generating
        return reply.result()

    loop = _loop()
    return send


@cache
def _loop() -> asyncio.AbstractEventLoop:
    """Requests are asynchronous only because a blocking one cannot be interrupted."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="nl2sql-model", daemon=True).start()
    return loop
