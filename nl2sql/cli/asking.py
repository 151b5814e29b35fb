"""ask, chat, report and sql."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from nl2sql.cli.options import (
    CandidatesOption,
    DemoOption,
    EngineOption,
    JsonOption,
    WorkspaceOption,
    check_outputs,
    open_agent,
    typed,
)
from nl2sql.cli.terminal import note, say, say_json, say_table, watching
from nl2sql.cli.turns import show_rows, show_turn
from nl2sql.errors import Error, ModelUnavailable
from nl2sql.files import decode
from nl2sql.watch import Watch

commands = typer.Typer()


@commands.command()
def ask(
    questions: Annotated[list[str], typer.Argument(metavar="QUESTION")],
    as_json: Annotated[bool, typer.Option("--json", help="Print one line of JSON for each turn.")] = False,
    evidence: Annotated[bool, typer.Option("--evidence", help="Also print the rows and the SQL.")] = False,
    workspace: WorkspaceOption = None,
    demo: DemoOption = False,
    engine: EngineOption = None,
    candidates: CandidatesOption = None,
) -> None:
    """Answer questions, as one conversation.

    \b
    nl2sql ask --demo 贵州茅台2021年的营业收入 五粮液呢
    """
    with open_agent(workspace, demo, or_demo=True, engine=engine, candidates=candidates) as agent:
        conversation = agent.conversation()
        for question in map(typed, questions):
            if agent.model:
                with watching() as watch:
                    turn = conversation.ask(question, watch)
            else:
                turn = conversation.ask(question, Watch())  # over before a spinner could be imported
            if as_json:
                say_json(turn.to_json())
            elif not isinstance(turn.error, ModelUnavailable):
                if len(questions) > 1:
                    say(f"> {question}")
                show_turn(turn)
                if evidence and turn.sql:
                    show_rows(turn)
                    say(agent.laid_out(turn.sql), dim=True)
            if isinstance(turn.error, ModelUnavailable):
                raise turn.error
    if any(turn.status == "failed" for turn in conversation.turns):
        raise typer.Exit(1)


@commands.command()
def chat(
    workspace: WorkspaceOption = None,
    demo: DemoOption = False,
    engine: EngineOption = None,
    candidates: CandidatesOption = None,
) -> None:
    """Hold a conversation, with history and completion.

    \b
    nl2sql chat --demo
    """
    from nl2sql.cli.repl import Repl

    with open_agent(workspace, demo, or_demo=True, engine=engine, candidates=candidates) as agent:
        Repl(agent).run()


@commands.command()
def report(
    request: Annotated[str, typer.Argument(metavar="REQUEST")],
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="Save as html, md, txt, xlsx, csv or svg.")
    ] = None,
    as_json: JsonOption = False,
    workspace: WorkspaceOption = None,
    demo: DemoOption = False,
    engine: EngineOption = None,
) -> None:
    """Write a statistical summary.

    \b
    nl2sql report --demo 分析安井食品2019年一季度的走势 -o report.html
    """
    if output:
        from nl2sql.summary.export import check_suffix

        check_suffix(output)
        check_outputs([output], [])
    with open_agent(workspace, demo, or_demo=True, engine=engine) as agent:
        with watching() as watch:
            turn = agent.report(typed(request), watch)
        if as_json:
            say_json(turn.to_json())
        if turn.status != "answered":
            raise Error(turn.answer)
        if not as_json:
            show_turn(turn)
        if output:
            agent.export(turn, output)
            note(f"Wrote {output}.")


@commands.command()
def sql(
    text: Annotated[str, typer.Argument(metavar="TEXT", help="The query, or - to read it from standard input.")],
    dialect: Annotated[
        str | None, typer.Option(metavar="NAME", help="What it is written in.  [default: the database's own]")
    ] = None,
    as_json: JsonOption = False,
    workspace: WorkspaceOption = None,
    demo: DemoOption = False,
) -> None:
    """Guard, repair and run one read-only query.

    \b
    nl2sql sql --demo "SELECT SecuCode, SecuAbbr FROM SecuMain LIMIT 5" --dialect mysql
    """
    from nl2sql.turn import json_cell

    query = decode(sys.stdin.buffer.read(), "Standard input") if text == "-" else typed(text)
    with open_agent(workspace, demo, engine="builtin") as agent:
        found = agent.sql(query, dialect)
    if as_json:
        say_json({"columns": found.columns, "rows": json_cell(found.rows), "cut": found.cut, "sql": found.sql})
    else:
        say_table(found.columns, found.rows)
    if found.cut:
        note(f"Only the first {len(found.rows)} rows are shown. NL2SQL_MAX_ROWS raises the limit.")
    if demo:
        note("合成演示数据: synthetic demo data")
