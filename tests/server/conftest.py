"""Small workspaces of made-up quotes, and real servers on loopback."""

import json
import shutil
import threading
from contextlib import ExitStack, contextmanager

import pytest
from fastapi.testclient import TestClient
from langchain_core.language_models import SimpleChatModel

import nl2sql
from nl2sql.server.api import create_app
from nl2sql.server.listening import Server, address_of, listen
from nl2sql.workspace import Workspace


def write_quotes(path, closes):
    """`closes` maps (code, name) to its prices from 2020-03-02 on."""
    lines = [
        f"2020-03-{day:02},{code},{name},{close}"
        for (code, name), prices in closes.items()
        for day, close in enumerate(prices, 2)
    ]
    path.write_text("\n".join(["日期,股票代码,名称,收盘价", *lines]), "utf-8")
    return path


@pytest.fixture(scope="session")
def small_original(tmp_path_factory, private_environment):
    folder = tmp_path_factory.mktemp("small")
    closes = {
        ("600001", "平安银行"): [9.5, 100.25, 20.75],
        ("600002", "绿水电力"): [5.5, 6.5, 7.5],
        ("600003", "中国平安"): [3.5, 3.25, 3.75],
        ("600004", "<i>斜体</i>"): [1.5, 1.25, 1.75],
    }
    Workspace(folder / "workspace").load([write_quotes(folder / "quotes.csv", closes)])
    return folder / "workspace"


@pytest.fixture
def small(small_original, tmp_path):
    return shutil.copytree(small_original, tmp_path / "workspace")


@pytest.fixture
def load_a_day(small, tmp_path):
    def load():
        (tmp_path / "quotes.csv").write_text("日期,股票代码,名称,收盘价\n2020-03-05,600001,平安银行,200.5\n", "utf-8")
        Workspace(small).load([tmp_path / "quotes.csv"])

    return load


@pytest.fixture
def client_of():
    with ExitStack() as stack:
        yield lambda agent, token="": stack.enter_context(TestClient(create_app(agent, token), "http://127.0.0.1:8000"))


@pytest.fixture
def agent(small):
    with nl2sql.open(small) as agent:
        yield agent


@pytest.fixture
def client(client_of, agent):
    return client_of(agent)


@pytest.fixture
def serve():
    @contextmanager
    def serving(agent, token=""):
        server, listener = Server(create_app(agent, token)), listen("127.0.0.1", 0)
        thread = threading.Thread(target=server.run, args=([listener],))
        address = address_of(listener)
        thread.start()
        try:
            yield address
        finally:
            server.should_exit = True
            thread.join()

    with ExitStack() as stack:
        yield lambda *arguments: stack.enter_context(serving(*arguments))


@pytest.fixture
def stuck(small):
    """An agent whose model never replies. `stuck.calls` is released at each call."""
    calls, ended = threading.Semaphore(0), threading.Event()

    class Silent(SimpleChatModel):
        _llm_type = "silent"

        def _call(self, *_, **__):
            calls.release()
            ended.wait()
            return ""

    with nl2sql.open(small, model=Silent()) as agent:
        agent.calls = calls
        yield agent
        ended.set()


@pytest.fixture(scope="session")
def anjing(shared):
    """The three turns on the real quotes, each with what its answer must hold."""
    dialogue = json.loads((shared / "market" / "questions.json").read_text("utf-8"))[0]["team"]
    expected = [("41.20", "33.83", "7.37"), ("否",), ("2019-01-21", "4.57", "7.13", "2019-01-22", "2.07")]
    return list(zip([turn["question"] for turn in dialogue], expected, strict=True))
