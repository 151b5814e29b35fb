"""The HTTP routes, and the page's files."""

import asyncio
import mimetypes
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path
from typing import Any, Literal, TypeVar

from fastapi import APIRouter, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, StreamingResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from nl2sql.agent import Agent
from nl2sql.errors import Error
from nl2sql.server.gate import Gate, refuse
from nl2sql.server.refusals import message_of, status_of
from nl2sql.server.service import Json, Service
from nl2sql.server.shapes import Asking, Querying, Refusal, Reply, Words
from nl2sql.server.streaming import stream_turn
from nl2sql.server.workers import Workers
from nl2sql.watch import Watch

PAGE = Path(__file__).parent / "page"
MEDIA = {
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "csv": "text/csv",
    "html": "text/html",
}

T = TypeVar("T")
api = APIRouter(prefix="/api", responses={"default": {"model": Refusal, "description": "Why it was refused"}})


def create_app(agent: Agent, token: str = "") -> FastAPI:
    # FastAPI's own documentation pages load scripts from the internet; /openapi.json stays.
    app = FastAPI(title="nl2sql", version=version("nl2sql"), docs_url=None, redoc_url=None)
    app.state.service, app.state.workers = Service(agent), Workers()
    app.include_router(api)
    mimetypes.add_type("text/javascript", ".js")  # Windows' registry can say text/plain, which browsers will not run
    app.mount("/page", StaticFiles(directory=PAGE))
    app.add_route("/", lambda _: Response((PAGE / "index.html").read_bytes(), media_type="text/html"))
    app.add_middleware(Gate, token=token)
    for kind in (Error, HTTPException, RequestValidationError, Exception):
        app.add_exception_handler(kind, _refusal)
    return app


async def _refusal(_: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return refuse(error.status_code, error.detail)
    if isinstance(error, RequestValidationError):
        faults = [f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}" for fault in error.errors()[:3]]
        return refuse(422, "; ".join(faults).encode(errors="replace").decode())
    return refuse(status_of(error), message_of(error))


async def _work(request: Request, work: Callable[[Service, Watch], T]) -> T:
    """Off the event loop, and stopped if the client hangs up."""
    state, watch = request.app.state, Watch()

    async def notice_hang_up() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass
        watch.cancel()

    noticing = asyncio.create_task(notice_hang_up())
    try:
        done: T = await state.workers.run(lambda watch: work(state.service, watch), watch)
        return done
    finally:
        noticing.cancel()


async def _json(request: Request, work: Callable[[Service, Watch], Json]) -> Response:
    return JSONResponse(await _work(request, work))


async def _turn(request: Request, asking: Asking, analysis: bool) -> Response:
    question, conversation, view = asking.question, asking.conversation, asking.view
    return await _json(request, lambda it, watch: it.ask(question, conversation, watch, analysis=analysis, view=view))


@api.post("/ask", response_model=Reply)
async def ask(request: Request, asking: Asking) -> Any:
    """One turn. Its `status` says whether it was answered."""
    return await _turn(request, asking, analysis=False)


@api.post("/ask/stream", response_class=StreamingResponse, responses={200: {"content": {"text/event-stream": {}}}})
async def ask_streaming(request: Request, asking: Asking) -> Response:
    """The same as server-sent events: `begun`, a `stage` as each starts, then `turn` or `error`."""
    return await stream_turn(request.app.state.service, request.app.state.workers, asking)


@api.post("/report", response_model=Reply)
async def report(request: Request, asking: Asking) -> Any:
    """A turn whose answer is a statistical summary."""
    return await _turn(request, asking, analysis=True)


@api.post("/sql")
async def sql(request: Request, querying: Querying) -> Response:
    """Guard, repair and run one read-only query."""
    return await _json(request, lambda service, watch: service.sql(querying.sql, querying.dialect, watch))


@api.get("/schema")
async def schema(request: Request, q: Words = "", table: Words = "") -> Response:
    """The fields that match `q`; or one `table` with its columns; or every table."""
    return await _json(request, lambda service, _: service.schema(q, table))


@api.get("/starters")
async def starters(request: Request, language: Literal["zh", "en"] = "zh") -> Response:
    """Questions that this data answers."""
    return await _json(request, lambda service, _: service.starters(language))


@api.get("/health")
async def health(request: Request) -> Response:
    """Whether the database answers."""
    return await _json(request, Service.health)


@api.get("/conversations")
async def conversations(request: Request) -> Response:
    """The most recent conversations, newest first."""
    return await _json(request, lambda service, _: service.recent())


@api.get("/conversations/{id}")
async def conversation(request: Request, id: str) -> Response:
    """Its turns, as they were answered."""
    return await _json(request, lambda service, _: service.turns(id))


@api.delete("/conversations/{id}", status_code=204)
async def delete(request: Request, id: str) -> None:
    """Delete it from the workspace."""
    await _work(request, lambda service, _: service.conversations.delete(id))


@api.post("/conversations/{id}/stop")
async def stop(request: Request, id: str) -> dict[str, bool]:
    """Stop the turn under way, if there is one. This works even when the server is full."""
    return {"stopped": request.app.state.service.conversations.stop(id)}


@api.post("/conversations/{id}/turns/{number}/remember")
async def remember(request: Request, id: str, number: int) -> Response:
    """Store the turn as an example for the model."""
    return await _json(request, lambda service, watch: service.remember(id, number, watch))


@api.get("/conversations/{id}/turns/{number}/export", response_class=Response)
async def export(request: Request, id: str, number: int, format: Literal["xlsx", "csv", "html"] = "xlsx") -> Response:
    """The turn as a file."""
    content = await _work(request, lambda service, watch: service.export(id, number, format, watch))
    saving = {"Content-Disposition": f'attachment; filename="nl2sql-{id[:8]}-{number + 1}.{format}"'}
    return Response(content, headers=saving, media_type=MEDIA[format])
