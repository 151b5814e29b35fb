"""A turn as server-sent events: `begun`, a `stage` as each starts, then `turn` or `error`."""

import asyncio
import json
import logging
from collections.abc import AsyncIterator
from typing import Any

from starlette.responses import StreamingResponse

from nl2sql.errors import Error
from nl2sql.server.refusals import message_of
from nl2sql.server.service import Service
from nl2sql.server.shapes import Asking
from nl2sql.server.workers import Workers
from nl2sql.watch import Watch

QUIET_SECONDS = 10  # then a comment is sent, so that proxies keep the line open while a model thinks


async def stream_turn(service: Service, workers: Workers, asking: Asking) -> StreamingResponse:
    loop, events = asyncio.get_running_loop(), asyncio.Queue[str | None]()

    def tell(name: str, **data: str) -> None:
        loop.call_soon_threadsafe(events.put_nowait, _event(name, data))

    def ask(watch: Watch) -> dict[str, Any]:
        return service.ask(
            asking.question,
            asking.conversation,
            watch,
            view=asking.view,
            begun=lambda id: tell("begun", conversation=id),
        )

    work = asyncio.create_task(workers.run(ask, Watch(lambda stage, detail: tell("stage", stage=stage, detail=detail))))
    work.add_done_callback(lambda _: events.put_nowait(None))
    first = await events.get()
    if first is None:
        work.result()  # refused before it began, so it can still have a status of its own

    async def lines() -> AsyncIterator[str]:
        event = first
        try:
            while event is not None:
                yield event
                try:
                    event = await asyncio.wait_for(events.get(), QUIET_SECONDS)
                except TimeoutError:
                    event = ": working\n\n"
        finally:
            work.cancel()  # the client has gone, unless the work is already done
        if error := work.exception():
            if not isinstance(error, Error):
                logging.getLogger("uvicorn.error").error("A turn failed", exc_info=error)
            yield _event("error", {"error": message_of(error)})
        else:
            yield _event("turn", work.result())

    return StreamingResponse(lines(), media_type="text/event-stream", headers={"X-Accel-Buffering": "no"})


def _event(name: str, data: dict[str, Any]) -> str:
    return f"event: {name}\ndata: {json.dumps(data, ensure_ascii=False)}\n\n"
