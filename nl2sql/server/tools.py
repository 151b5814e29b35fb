"""The same service as MCP tools."""

from collections.abc import Callable
from importlib.metadata import version

from mcp.server.mcpserver import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations

from nl2sql.agent import Agent
from nl2sql.errors import Error
from nl2sql.server.service import Json, Service
from nl2sql.server.shapes import ConversationId, Question, Words
from nl2sql.server.workers import Workers
from nl2sql.watch import Watch

INSTRUCTIONS = (
    "Answers questions about a financial database. Prefer `ask` to `sql`: it applies the data's conventions (suspended "
    "days, consolidated reports, units). Pass a reply's `conversation` back to follow it up. Only a turn whose "
    "`status` is answered holds an answer; after clarify, ask one of its `options`. Tell the user its `reading`."
)
MOST_ROWS = 200  # the rest would only fill the caller's context
TURN = ("status", "answer", "reading", "options", "columns", "units", "rows", "cut", "sql", "engine", "conversation")


def create_server(agent: Agent) -> MCPServer:
    service, workers = Service(agent), Workers()
    server = MCPServer("nl2sql", instructions=INSTRUCTIONS, version=version("nl2sql"), log_level="WARNING")
    tool = server.tool(annotations=ToolAnnotations(read_only_hint=True, open_world_hint=False))

    async def call(work: Callable[[Watch], Json]) -> Json:
        try:
            reply = await workers.run(work)
        except Error as error:
            raise ToolError(str(error)) from error
        if len(reply.get("rows", ())) > MOST_ROWS:
            reply |= {"rows": reply["rows"][:MOST_ROWS], "cut": True}
        return reply

    async def turn(question: str, conversation: str, analysis: bool) -> Json:
        reply = await call(lambda watch: service.ask(question, conversation, watch, analysis=analysis))
        if reply["status"] == "failed":
            raise ToolError(reply["answer"])
        return {name: reply[name] for name in TURN}

    @tool
    async def ask(question: Question, conversation: ConversationId = "") -> Json:
        """Ask the database a question. `status` is answered, clarify or declined; `cut` says rows are left out."""
        return await turn(question, conversation, analysis=False)

    @tool
    async def report(request: Question, conversation: ConversationId = "") -> Json:
        """A statistical summary, computed over all the rows: a trend, a comparison or a distribution."""
        return await turn(request, conversation, analysis=True)

    @tool
    async def search_schema(words: Words = "", table: Words = "") -> Json:
        """The fields that match `words`; or one `table` with its columns and default filters; or else every table."""
        return await call(lambda _: service.schema(words, table))

    @tool
    async def sql(query: str, dialect: Words = "") -> Json:
        """Run one read-only SELECT, in `dialect` or the database's own. Default filters and units are not applied."""
        return await call(lambda watch: service.sql(query, dialect or None, watch))

    return server
