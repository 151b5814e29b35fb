"""load, connect and schema."""

from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from nl2sql.cli.options import DemoOption, JsonOption, WorkspaceOption, open_agent, typed
from nl2sql.cli.terminal import note, say, say_json, say_table, watching
from nl2sql.errors import InputError

if TYPE_CHECKING:
    from nl2sql.agent import Agent

commands = typer.Typer()
FOUND_FIELDS = 15


@commands.command()
def load(
    files: Annotated[list[Path], typer.Argument(metavar="FILE", help="CSV, text, Excel or Parquet; or folders.")],
    encoding: Annotated[str | None, typer.Option(metavar="NAME", help="Of text files, such as gbk or big5.")] = None,
    sheet: Annotated[str | None, typer.Option(metavar="NAME", help="Read only this sheet.")] = None,
    header: Annotated[str | None, typer.Option(metavar="A,B,...", help="Headings, for files that have none.")] = None,
    code: Annotated[str | None, typer.Option(metavar="600519", help="The security of files that name none.")] = None,
    kind: Annotated[str | None, typer.Option(metavar="stock|index|fund|hk|us", help="What the rows are of.")] = None,
    unit: Annotated[
        list[str] | None, typer.Option(metavar="COLUMN=UNIT", help="Such as 成交量=手. Repeatable.")
    ] = None,
    role: Annotated[list[str] | None, typer.Option(metavar="COLUMN=ROLE", help="Such as px=close. Repeatable.")] = None,
    date_order: Annotated[str | None, typer.Option(metavar="dmy|mdy|ymd", help="How to read 01/02/2024.")] = None,
    decimal: Annotated[str | None, typer.Option(metavar=".|,", help="The decimal mark.")] = None,
    as_json: JsonOption = False,
    workspace: WorkspaceOption = None,
) -> None:
    """Read files into the workspace, which this creates.

    \b
    nl2sql load quotes.csv stocks.xlsx
    """
    from nl2sql.workspace import DEFAULT, Workspace

    with watching() as watch:
        report = Workspace(workspace or DEFAULT).load(
            files,
            watch,
            encoding=encoding,
            sheet=sheet,
            header=[name.strip() for name in header.replace("，", ",").split(",")] if header else None,
            code=code,
            kind=kind,
            units=_pairs("--unit", unit),
            roles=_pairs("--role", role),
            date_order=date_order,
            decimal=decimal,
        )
    if as_json:
        say_json(asdict(report))
    else:
        say(str(report))


def _pairs(option: str, settings: list[str] | None) -> dict[str, str]:
    pairs = {}
    for setting in settings or []:
        column, _, value = map(str.strip, setting.rpartition("="))
        if not (column and value):
            raise InputError(f"{option} takes COLUMN=VALUE, not {setting!r}.")
        pairs[column] = value
    return pairs


@commands.command()
def connect(
    target: Annotated[str, typer.Argument(metavar="URL_OR_FILE", help="A SQLAlchemy URL, or a DuckDB or SQLite file.")],
    dictionary: Annotated[Path | None, typer.Option(metavar="FILE", help="Descriptions of tables and fields.")] = None,
    workspace: WorkspaceOption = None,
) -> None:
    """Use a database in place, read-only.

    \b
    nl2sql connect market.duckdb --dictionary 数据字典.xlsx
    """
    from nl2sql.warehouse import split_password
    from nl2sql.workspace import DEFAULT, Workspace

    place = Workspace(workspace or DEFAULT)
    with watching() as watch:
        watch.enter("reading the database")
        place.connect(target, dictionary)
    shown, password = split_password(target)
    with open_agent(place.path, False, engine="builtin") as agent:
        catalog = agent.parts.catalog
    say(f"Connected to {shown}: {len(catalog.tables)} tables, {sum(1 for _ in catalog.columns())} fields.")
    if password:
        note("The password is not saved. Set NL2SQL_DB_PASSWORD before you ask.")


@commands.command()
def schema(
    words: Annotated[str, typer.Argument(metavar="TABLE_OR_WORDS", help="A table, or words to search for.")] = "",
    as_json: JsonOption = False,
    workspace: WorkspaceOption = None,
    demo: DemoOption = False,
) -> None:
    """Show what is known of the tables and their fields.

    \b
    nl2sql schema --demo QT_DailyQuote
    """
    with open_agent(workspace, demo, engine="builtin") as agent:
        show_schema(agent, typed(words), as_json)


def show_schema(agent: "Agent", words: str, as_json: bool = False) -> None:
    from nl2sql.schema.overview import overview

    catalog = agent.parts.catalog
    table = catalog.table(words)
    found = [] if table or not words else agent.parts.indexes.retriever.search(words, FOUND_FIELDS)
    if words and not (table or found):
        raise InputError(f"No table or field matches {words!r}. `nl2sql schema` lists the tables.")
    if as_json:
        say_json({"fields": [asdict(column) for column in found]} if found else overview(catalog, words))
    elif not words:
        say_table(
            ["table", "label", "rows", "of", "first", "last"],
            [
                [one.name, one.label, one.rows, ", ".join(one.kinds), one.first, one.last]
                for one in catalog.tables
                if not one.hidden
            ],
        )
    else:
        if table:
            say(" ".join(filter(None, [table.name, table.label, table.note])))
            for default in table.defaults:
                say(f"By default: {default.filter} ({default.label})")
        columns = [column for column in table.columns if not column.hidden] if table else found
        say_table(
            ["field", "label", "type", "stored in", "role", "joins to, or codes"],
            [
                [
                    one.name if table else one.ref,
                    one.label + (" (empty)" if one.empty else ""),
                    one.type,
                    one.unit if one.scale == 1 else f"{one.scale:g} {one.unit}",
                    one.role,
                    one.references or _codes(one.codes),
                ]
                for one in columns
            ],
        )


def _codes(codes: dict[str, str], most: int = 6) -> str:
    shown = [f"{code}={label}" for code, label in list(codes.items())[:most]]
    return " ".join(shown) + (f" and {len(codes) - most} more" if len(codes) > most else "")
