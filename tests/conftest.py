"""Fixtures for every test. No test sees the user's settings, cache or model."""

import os
from pathlib import Path

import pytest

import nl2sql
from nl2sql.workspace import Workspace

SHARED = Path(__file__).resolve().parents[2] / "shared"


@pytest.fixture(scope="session", autouse=True)
def private_environment(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith("NL2SQL_") and "_TEST_" not in name]:
            patch.delenv(name)
        patch.setenv("HF_HOME", os.environ.get("HF_HOME", str(Path.home() / ".cache" / "huggingface")))
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        patch.setenv("OMP_NUM_THREADS", "1")
        yield


@pytest.fixture(scope="session")
def shared():
    if not SHARED.is_dir():
        pytest.skip("../shared is absent")
    return SHARED


@pytest.fixture(scope="session")
def demo(private_environment):
    with nl2sql.open(demo=True) as agent:
        yield agent


@pytest.fixture(scope="session")
def market(shared, tmp_path_factory):
    path = tmp_path_factory.mktemp("market") / "workspace"
    Workspace(path).load([shared / "market" / "quotes.csv", shared / "market" / "stocks.csv"])
    with nl2sql.open(path) as agent:
        yield agent


@pytest.fixture
def run(capsys):
    """Run the command line in this process. The result has `status`, `out` and `err`."""
    from types import SimpleNamespace

    from nl2sql.cli import main

    def command(*arguments):
        with pytest.raises(SystemExit) as ended:
            main([str(argument) for argument in arguments])
        out, err = capsys.readouterr()
        return SimpleNamespace(status=ended.value.code, out=out, err=err)

    return command
