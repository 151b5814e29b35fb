"""Conversations side by side, each with its turns in order."""

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from typing import TypeVar

from nl2sql.agent import Agent
from nl2sql.conversation import Conversation
from nl2sql.errors import Cancelled, ModelUnavailable
from nl2sql.turn import Turn
from nl2sql.watch import Watch

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")
Progress = Callable[[], None]  # called after each turn, from any thread

MODEL_WORKERS = 4


class Crew:
    """The threads of one run. Ctrl-C, or a fault that every later turn would meet, stops them all at once."""

    def __init__(self, agent: Agent, workers: int | None = None) -> None:
        # Without a model there is no waiting to overlap.
        self._workers = workers or (MODEL_WORKERS if agent.model else 1)
        self._stopped = threading.Event()

    def map(self, work: Callable[[Item], Outcome], items: Sequence[Item]) -> list[Outcome]:
        with ThreadPoolExecutor(self._workers) as pool:
            try:
                futures = [pool.submit(work, item) for item in items]
                done, _ = wait(futures, return_when=FIRST_EXCEPTION)
                faults = [fault for future in done if (fault := future.exception())]
                if faults:
                    raise min(faults, key=lambda fault: isinstance(fault, Cancelled))  # the cause, not its effect
            except BaseException:
                self._stopped.set()
                pool.shutdown(cancel_futures=True)
                raise
        return [future.result() for future in futures]

    def ask(self, conversation: Conversation, question: str) -> Turn:
        watch = Watch(stopped=self._stopped)
        watch.check()
        try:
            turn = conversation.ask(question, watch)
        except Exception as error:  # a defect that one question meets must not cost the others their answers
            conversation.reset()  # or a follow-up would be read against the turn before this one
            return Turn(question, "failed", f"Internal error: {error!r}", stage=watch.stage)
        if isinstance(turn.error, ModelUnavailable | Cancelled):
            self._stopped.set()
            raise turn.error
        return turn
