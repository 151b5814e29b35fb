"""Every command explains itself, and the manual knows every command and option."""

import re
from pathlib import Path

import pytest
from typer.main import get_command

from nl2sql.cli import app
from nl2sql.cli.repl import COMMANDS

MANUAL = (Path(__file__).parents[2] / "docs" / "cli.md").read_text("utf-8")


def leaves(command, path=()):
    if not hasattr(command, "commands"):
        return {" ".join(path): command}
    return {name: leaf for word, one in command.commands.items() for name, leaf in leaves(one, (*path, word)).items()}


LEAVES = leaves(get_command(app))


@pytest.mark.parametrize("name", LEAVES)
def test_a_command_has_help_and_is_in_the_manual(run, name):
    shown = run(*name.split(), "--help")
    assert shown.status == 0
    assert re.search(rf"\.\n\n +nl2sql {name}\b", shown.out), "a sentence, then an example"
    shared = MANUAL.split("\n## ")[1]
    (section,) = [part for part in MANUAL.split("\n## ") if part.startswith(f"`nl2sql {name.split()[0]}`")]
    assert f"nl2sql {name}" in section
    options = [option for parameter in LEAVES[name].params for option in parameter.opts if option.startswith("-")]
    assert "-w" in options
    assert [option for option in options if option not in shared + section] == []


def test_every_chat_command_is_in_the_manual():
    assert [name for name in COMMANDS if f"`{name}" not in MANUAL] == []
