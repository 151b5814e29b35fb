"""The command line. Commands import what they need when they run, so that each pays only for its own start-up."""

import atexit
import gc
import sys
from typing import Annotated

import typer

from nl2sql.cli import asking, data, evaluating, learning, serve
from nl2sql.cli.terminal import note, prepare_streams, restart_if_locale_lacks_chinese, say
from nl2sql.errors import Cancelled, Error

# Plain help, because rich's takes longer to import than a question takes to answer.
app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)
for group in (asking, data, evaluating, learning, serve):
    app.add_typer(group.commands)


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        say(f"nl2sql {version('nl2sql')}")
        raise typer.Exit


@app.callback()
def root(
    version: Annotated[bool, typer.Option("--version", callback=_show_version, help="Show the version.")] = False,
) -> None:
    """Ask a financial database questions, in Chinese or English.

    \b
    nl2sql ask --demo 安井食品2019年一季度的最高价
    """


def main(arguments: list[str] | None = None) -> None:
    if arguments is None:
        restart_if_locale_lacks_chinese()
        # Start-up makes many lasting objects and no garbage. Scanning them, then and at exit, took 100 ms of an `ask`.
        gc.set_threshold(100_000)
        atexit.register(gc.freeze)
    prepare_streams()
    try:
        app(arguments, prog_name="nl2sql")
    except Cancelled:
        sys.exit(130)
    except (Error, OSError) as error:
        note(f"nl2sql: {' '.join(str(error).splitlines())}")
        sys.exit(1)
