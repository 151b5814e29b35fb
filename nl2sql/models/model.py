"""One call to any chat model: paced, retried, held to a deadline, cancellable and counted."""

import random
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future, wait
from contextvars import copy_context
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeVar

from nl2sql.errors import Cancelled, ModelError
from nl2sql.models.faults import Passing, explain
from nl2sql.models.reply import Reply, count_tokens, read_reply
from nl2sql.settings import Settings
from nl2sql.watch import Watch

if TYPE_CHECKING:
    from langchain_core.messages import BaseMessage

Message = tuple[str, str]  # the role (system, user or assistant) and the text
# Takes messages, a temperature (None for the usual one), and an event that is set when nobody waits any more.
Send = Callable[[Sequence[Message], float | None, threading.Event], "BaseMessage"]

T = TypeVar("T")

TRIES = 4
FIRST_PAUSE = 0.5  # seconds; it doubles with each try
WINDOWS = (512, 1024, 2048, 4096, 8192)


@dataclass
class Usage:
    calls: int = 0
    prompt_tokens: int = 0
    completion_tokens: int = 0


class Model:
    """Thread-safe. `connect` runs on the first call, so a turn that needs no model pays for no import."""

    def __init__(self, name: str, connect: Callable[[], Send], settings: Settings, *, truncates: bool = False) -> None:
        self.name, self.settings = name, settings
        self._connect, self._truncates = connect, truncates
        self._send: Send | None = None
        self._connecting, self._pacing = threading.Lock(), threading.Lock()
        self._last_start = float("-inf")

    def ask(self, messages: Sequence[Message], temperature: float | None, usage: Usage, watch: Watch) -> Reply:
        message = self._persist(messages, temperature, watch)
        reported = getattr(message, "usage_metadata", None) or {}
        sent = sum(count_tokens(text) for _, text in messages)
        usage.calls += 1
        usage.prompt_tokens += reported.get("input_tokens") or sent
        usage.completion_tokens += reported.get("output_tokens") or count_tokens(message.text)
        self._check_prompt_was_whole(sent, reported.get("input_tokens") or sent)
        return read_reply(message)

    def _persist(self, messages: Sequence[Message], temperature: float | None, watch: Watch) -> "BaseMessage":
        send = self._send or _attend(lambda _: self._connected(), watch, float("inf"))
        left = self.settings.model_seconds  # loading a model and queueing for the rate limit are not charged to it
        for tried in range(1, TRIES + 1):
            self._take_turn(watch)
            deadline = time.monotonic() + left
            try:
                return _attend(lambda abandoned: send(messages, temperature, abandoned), watch, deadline)
            except Cancelled:
                raise
            except Exception as error:
                fault = explain(error, self.settings.api_key)
            if isinstance(fault, Overdue):
                fault = ModelError(
                    f"The model gave no whole reply in {self.settings.model_seconds:g} s (model_seconds)."
                )
            if not isinstance(fault, Passing) or tried == TRIES:
                break
            pause = max(fault.wait, FIRST_PAUSE * 2 ** (tried - 1) * random.uniform(0.75, 1))
            left = deadline - time.monotonic() - pause
            if left <= 0:
                fault = ModelError(f"{fault} Waiting {pause:.0f} s to try again would pass model_seconds.")
                break
            watch.stopped.wait(pause)
        raise fault  # outside the handler, so that no traceback shows the provider's own words

    def _connected(self) -> Send:
        with self._connecting:
            self._send = self._send or self._connect()
            return self._send

    def _take_turn(self, watch: Watch) -> None:
        """Space the calls of all threads evenly. A waiter reserves nothing, so cancelling it delays nobody."""
        gap = 60 / self.settings.calls_per_minute if self.settings.calls_per_minute > 0 else 0.0
        while True:
            watch.check()
            with self._pacing:
                early = self._last_start + gap - time.monotonic()
                if early <= 0:
                    self._last_start = time.monotonic()
                    return
            watch.stopped.wait(early)

    def _check_prompt_was_whole(self, sent: int, read: int) -> None:
        """A server that cuts prompts silently reports a count at its window, or far below any tokenizer's."""
        at_window = any(abs(read - window) <= 4 for window in WINDOWS)
        if (at_window and read < sent * (1.2 if self._truncates else 0.55)) or WINDOWS[0] <= read < sent / 5:
            raise ModelError(
                f"The server read only {read} tokens of a prompt of about {sent}. "
                "Give the model a context of at least 16384 tokens (for Ollama, set OLLAMA_CONTEXT_LENGTH)."
            )


@dataclass
class Meter:
    """A model as one turn uses it: calls are added to `usage`, and `watch` can stop them."""

    model: Model
    usage: Usage
    watch: Watch

    def ask(self, messages: Sequence[Message], temperature: float | None = None) -> Reply:
        return self.model.ask(messages, temperature, self.usage, self.watch)


class Overdue(ModelError):
    pass


def _attend(work: Callable[[threading.Event], T], watch: Watch, deadline: float) -> T:
    """Run `work` aside, so that neither a deadline nor Ctrl-C depends on its returning.

    A client's own timeout is for each read, which a trickling reply never reaches.
    """
    outcome: Future[T] = Future()
    abandoned = threading.Event()

    def run() -> None:
        try:
            outcome.set_result(work(abandoned))
        except BaseException as error:
            outcome.set_exception(error)

    # The copied context keeps a caller's LangChain callbacks; a daemon lets the process end while a model hangs.
    threading.Thread(target=copy_context().run, args=(run,), daemon=True).start()
    try:
        while not wait([outcome], timeout=0.05).done:
            watch.check()
            if time.monotonic() > deadline:
                raise Overdue
        return outcome.result()
    finally:
        abandoned.set()
