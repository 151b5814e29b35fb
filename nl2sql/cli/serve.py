"""Serving a workspace: the page and the HTTP API, or MCP."""

from typing import Annotated

import typer

from nl2sql.cli.options import CandidatesOption, DemoOption, EngineOption, WorkspaceOption, open_agent
from nl2sql.cli.terminal import say

commands = typer.Typer()


@commands.command()
def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, metavar="N", help="0 takes any free port.")] = 8000,
    host: Annotated[str, typer.Option(metavar="ADDRESS", help="Any but loopback needs a token.")] = "127.0.0.1",
    token: Annotated[
        str, typer.Option(envvar="NL2SQL_TOKEN", metavar="TEXT", help="What callers must send; or set NL2SQL_TOKEN.")
    ] = "",
    workspace: WorkspaceOption = None,
    demo: DemoOption = False,
    engine: EngineOption = None,
    candidates: CandidatesOption = None,
) -> None:
    """Serve the web page and the HTTP API.

    \b
    nl2sql serve --demo --port 8000
    """
    from nl2sql.server.api import create_app
    from nl2sql.server.gate import check_access
    from nl2sql.server.listening import Server, address_of, listen

    check_access(host, token)
    with (
        open_agent(workspace, demo, or_demo=True, engine=engine, candidates=candidates) as agent,
        listen(host, port) as listener,
    ):
        server = Server(create_app(agent, token))
        say(f"Serving at {address_of(listener)} (Ctrl-C stops it)")
        server.run([listener])


@commands.command()
def mcp(
    workspace: WorkspaceOption = None,
    demo: DemoOption = False,
    engine: EngineOption = None,
    candidates: CandidatesOption = None,
) -> None:
    """Serve MCP tools on standard input and output.

    \b
    nl2sql mcp --demo
    """
    from nl2sql.server.tools import create_server

    with open_agent(workspace, demo, engine=engine, candidates=candidates) as agent:
        create_server(agent).run()
