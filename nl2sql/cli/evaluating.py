"""batch, link, score, stability and judge."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from nl2sql.cli.marks import show_score, show_stability, show_tally
from nl2sql.cli.options import (
    CandidatesOption,
    DemoOption,
    EngineOption,
    JsonOption,
    WorkspaceOption,
    check_outputs,
    open_agent,
    open_workspace,
    typed,
)
from nl2sql.cli.terminal import counting, note, say, say_json, watching
from nl2sql.errors import InputError, ModelUnavailable

if TYPE_CHECKING:
    from nl2sql.evaluate.reference import RunSql
    from nl2sql.warehouse.base import Warehouse

commands = typer.Typer()

Questions = Annotated[Path, typer.Argument(metavar="QUESTIONS", help="JSON, JSON Lines, CSV, xlsx or plain text.")]
Workers = Annotated[
    int | None, typer.Option(min=1, max=64, metavar="N", help="Conversations at once.  [default: 4 with a model]")
]
Rate = Annotated[float | None, typer.Option(min=0, metavar="N", help="At most N model calls a minute.")]
Database = Annotated[
    str | None, typer.Option(metavar="URL_OR_FILE", help="Where gold SQL runs.  [default: the workspace's data]")
]


@commands.command()
def batch(
    questions: Questions,
    output: Annotated[Path, typer.Option("--output", "-o", metavar="ANSWERS.json", help="The submission.")],
    trace: Annotated[Path | None, typer.Option(metavar="T.jsonl", help="Every turn, with its SQL or reason.")] = None,
    workers: Workers = None,
    rate: Rate = None,
    budget: Annotated[int | None, typer.Option(min=1, metavar="TOKENS", help="Stop after this many tokens.")] = None,
    fresh: Annotated[bool, typer.Option("--fresh", help="Do not resume an unfinished run.")] = False,
    workspace: WorkspaceOption = None,
    demo: DemoOption = False,
    engine: EngineOption = None,
    candidates: CandidatesOption = None,
) -> None:
    """Answer a file of questions, resuming an unfinished run.

    \b
    nl2sql batch questions.json -o answers.json --trace trace.jsonl
    """
    from nl2sql.evaluate.batch import Batch
    from nl2sql.evaluate.dialogues import read_dialogues, turns_of

    dialogues = read_dialogues(questions)
    check_outputs([output, trace], [questions])
    with open_agent(workspace, demo, engine=engine, candidates=candidates, calls_per_minute=rate) as agent:
        run = Batch(agent, output, trace=trace, workers=workers, budget=budget, fresh=fresh)
        try:
            with counting(len(turns_of(dialogues))) as advance:
                tally = run.run(dialogues, advance)
        except (KeyboardInterrupt, ModelUnavailable):
            note(f"Stopped before writing {output}. The same command resumes.")
            raise
    show_tally(tally, output)


@commands.command()
def link(questions: Questions, workspace: WorkspaceOption = None, demo: DemoOption = False) -> None:
    """Print the fields that a model would be shown for each question.

    \b
    nl2sql link questions.json > links.jsonl
    """
    from nl2sql.evaluate.dialogues import read_dialogues
    from nl2sql.evaluate.linking import linked_fields

    dialogues = read_dialogues(questions)
    with open_agent(workspace, demo, engine="builtin") as agent:
        for dialogue in dialogues:
            for line in linked_fields(agent, dialogue):
                say_json(line)


@commands.command()
def score(
    answers: Annotated[Path, typer.Argument(metavar="ANSWERS")],
    reference: Annotated[Path, typer.Argument(metavar="REFERENCE", help="Answers, key words or gold SQL, by id.")],
    trace: Annotated[Path | None, typer.Option(metavar="T.jsonl", help="The run's trace, to name stages.")] = None,
    against: Annotated[Path | None, typer.Option(metavar="ANSWERS", help="Another run to compare with.")] = None,
    database: Database = None,
    as_json: JsonOption = False,
    workspace: WorkspaceOption = None,
    demo: DemoOption = False,
) -> None:
    """Mark a submission against a reference.

    \b
    nl2sql score answers.json gold.jsonl --trace trace.jsonl
    """
    from nl2sql.evaluate.dialogues import read_turns
    from nl2sql.evaluate.reference import read_reference
    from nl2sql.evaluate.score import score as mark

    submission, traced, other = (read_turns(path) if path else None for path in (answers, trace, against))
    if not submission or not any("answer" in turn for turn in submission.values()):
        raise InputError(f"{answers} holds no answers. `nl2sql batch` writes them.")
    if workspace:
        open_workspace(workspace, demo)
    with _gold_runner(database, workspace, demo) as run_sql:
        expected = read_reference(reference, run_sql, submission)
    (say_json if as_json else show_score)(mark(submission, expected, traced, other))


@commands.command()
def stability(
    file: Questions,
    reference: Annotated[Path | None, typer.Option(metavar="FILE", help="Answers, key words or gold SQL.")] = None,
    questions: Annotated[int, typer.Option(min=1, metavar="N", help="Use the file's first N questions.")] = 10,
    runs: Annotated[int, typer.Option(min=1, max=1000, metavar="M", help="Ask each M times.")] = 10,
    workers: Workers = None,
    rate: Rate = None,
    database: Database = None,
    as_json: JsonOption = False,
    workspace: WorkspaceOption = None,
    demo: DemoOption = False,
    engine: EngineOption = None,
    candidates: CandidatesOption = None,
) -> None:
    """Measure how answers vary when questions are asked again.

    \b
    nl2sql stability questions.json --reference gold.jsonl --engine model
    """
    from nl2sql.evaluate.dialogues import by_id, first_turns, read_dialogues
    from nl2sql.evaluate.reference import read_reference
    from nl2sql.evaluate.stability import measure_stability

    dialogues = first_turns(read_dialogues(file), questions)
    asked = by_id(dialogues)
    with _gold_runner(database, workspace, demo) as run_sql:
        expected = read_reference(reference, run_sql, asked, only_these=True) if reference else None
    with (
        open_agent(workspace, demo, engine=engine, candidates=candidates, calls_per_minute=rate) as agent,
        counting(len(asked) * runs) as advance,
    ):
        measured = measure_stability(agent, dialogues, runs, expected, workers, advance)
    (say_json if as_json else show_stability)(measured)


@contextmanager
def _gold_runner(database: str | None, workspace: Path | None, demo: bool) -> Iterator["RunSql"]:
    """A database is opened only if the reference turns out to hold SQL."""
    from nl2sql.evaluate.reference import run_gold
    from nl2sql.settings import load_settings
    from nl2sql.warehouse import open_warehouse, split_password
    from nl2sql.workspace import DEFAULT

    @cache
    def warehouse() -> "Warehouse":
        if not database:
            return opened.enter_context(open_agent(workspace, demo, engine="builtin")).parts.warehouse
        target, password = split_password(database)
        settings = load_settings((workspace or DEFAULT) / "settings.toml", db_password=password or None)
        return opened.enter_context(closing(open_warehouse(target, settings)))

    with ExitStack() as opened:
        yield lambda sql: run_gold(warehouse(), sql)


@commands.command()
def judge(
    requests: Annotated[list[str], typer.Argument(metavar="REQUEST")],
    judge_model: Annotated[
        str, typer.Option(metavar="NAME", help="The second model; its key is NL2SQL_JUDGE_API_KEY.")
    ],
    judge_base_url: Annotated[str, typer.Option(metavar="URL", help="Its endpoint, unless NAME has a preset.")] = "",
    as_json: JsonOption = False,
    workspace: WorkspaceOption = None,
    demo: DemoOption = False,
) -> None:
    """Have two models write summaries and score each other's.

    \b
    nl2sql judge --demo 分析安井食品2019年的走势 --judge-model deepseek:deepseek-chat
    """
    from nl2sql.models import Meter, Usage, open_model
    from nl2sql.summary.judging import judge as judge_reports

    with open_agent(workspace, demo, engine="builtin") as agent, watching() as watch:
        # The first model's key and extra fields must not reach the second one's endpoint.
        key = os.environ.get("NL2SQL_JUDGE_API_KEY", "")
        second = replace(agent.settings, model=judge_model, base_url=judge_base_url, api_key=key, extra_body={})
        ours, theirs = open_model(agent.settings), open_model(second)
        if not (ours and theirs):
            raise InputError("Judging takes two models: set NL2SQL_MODEL, and give --judge-model.")
        turns = [agent.report(typed(request), watch) for request in requests]
        if unanswered := next((turn for turn in turns if not turn.report), None):
            raise InputError(f"{unanswered.question}: {unanswered.answer}")
        meters = Meter(ours, Usage(), watch), Meter(theirs, Usage(), watch)
        judgement = judge_reports([turn.report for turn in turns], *meters)
    if as_json:
        say_json(judgement.to_json())
    else:
        say(str(judgement))
