"""Blocking work for asynchronous faces: bounded, and stopped when its caller goes away."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from nl2sql.server.refusals import Overloaded
from nl2sql.watch import Watch

MOST_AT_ONCE = 64

T = TypeVar("T")


class Workers:
    """Used from the event loop only."""

    def __init__(self) -> None:
        self._pool = ThreadPoolExecutor(MOST_AT_ONCE, "nl2sql-request")
        self._running: dict[object, Watch] = {}

    async def run(self, work: Callable[[Watch], T], watch: Watch | None = None) -> T:
        """Nothing queues: past the limit a request is refused at once. Cancelling this call cancels the work."""
        if len(self._running) >= MOST_AT_ONCE:
            raise Overloaded(f"The server is already working on {MOST_AT_ONCE} requests. Try again in a moment.")
        watch = watch or Watch()
        future = asyncio.get_running_loop().run_in_executor(self._pool, work, watch)
        self._running[future] = watch
        future.add_done_callback(self._ended)
        try:
            return await asyncio.shield(future)  # its place stays taken until the thread really ends
        except asyncio.CancelledError:
            watch.cancel()
            raise

    def _ended(self, future: asyncio.Future[T]) -> None:
        del self._running[future]
        future.exception()  # marks it as seen, for when the caller has gone

    def stop(self) -> None:
        for watch in self._running.values():
            watch.cancel()
