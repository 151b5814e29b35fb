import json
import signal
import threading
import traceback

import pytest

from nl2sql.errors import Cancelled, InputError, ModelError, ModelUnavailable
from nl2sql.models import BadReply, Meter, Reply, Usage, open_model
from nl2sql.models.choice import resolve_endpoint
from nl2sql.settings import Settings
from nl2sql.watch import Watch

HELLO = [("system", "Be brief."), ("user", "你好 {not a template}")]
OK = {"content": "好"}
KEY = "k3y.s3cret"


def refusal(status, code="", message="", **more):
    return {"status": status, "body": json.dumps({"error": {"code": code, "message": message}}), **more}


def test_the_request_is_portable_and_extra_fields_arrive_unchanged(endpoint):
    extra = {"chat_template_kwargs": {"enable_thinking": False}, "thinking": {"type": "enabled"}}
    usage = {"prompt_tokens": 12, "completion_tokens": 3, "total_tokens": 15}
    meter = endpoint.meter(OK | {"usage": usage}, model="deepseek:chat", max_tokens=77, extra_body=extra, api_key=KEY)
    assert meter.ask(HELLO, temperature=0.7) == Reply("好")
    headers, body = endpoint.requests[0]
    messages = [{"role": role, "content": text} for role, text in HELLO]
    assert (
        body == {"model": "chat", "messages": messages, "max_tokens": 77, "temperature": 0.7, "stream": False} | extra
    )
    assert headers["Authorization"] == f"Bearer {KEY}"
    assert meter.usage == Usage(1, 12, 3)


def test_nothing_from_other_variables_is_sent(endpoint, monkeypatch):
    for name in ("API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"):
        monkeypatch.setenv(f"OPENAI_{name}", "private")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Token: private")
    monkeypatch.setenv("OPENAI_BASE_URL", f"{endpoint.url}/elsewhere")
    monkeypatch.setenv("DEEPSEEK_API_KEY", "private")
    endpoint.meter(OK, model="deepseek:chat").ask(HELLO)
    assert "private" not in repr(endpoint.requests)
    assert "Authorization" not in endpoint.requests[0][0]


def test_no_reply_is_cached(endpoint, monkeypatch):
    from langchain_core.caches import InMemoryCache
    from langchain_core.language_models import FakeListChatModel

    monkeypatch.setattr("langchain_core.globals._llm_cache", InMemoryCache())
    given = Meter(open_model(Settings(), FakeListChatModel(responses=["一", "二"])), Usage(), Watch())
    for meter in (endpoint.meter({"content": "一"}, {"content": "二"}), given):
        assert [meter.ask(HELLO).text, meter.ask(HELLO).text] == ["一", "二"]
        assert meter.usage.calls == 2 and meter.usage.prompt_tokens > 0  # estimated, as none were reported


@pytest.mark.parametrize("field", ["reasoning_content", "reasoning"])
def test_reasoning_that_the_server_moved_is_kept(endpoint, field):
    assert endpoint.meter(OK | {field: "想"}).ask(HELLO) == Reply("好", "想")


@pytest.mark.parametrize(
    ("act", "kind", "words", "tries"),
    [
        (refusal(401, message=f"Incorrect key {KEY}"), ModelUnavailable, "API key", 1),
        (refusal(402, message="Insufficient Balance"), ModelUnavailable, "balance", 1),
        (refusal(429, "1113"), ModelUnavailable, "balance", 1),
        (refusal(400, "Arrearage"), ModelUnavailable, "balance", 1),
        (refusal(404, message="no model m"), ModelUnavailable, "NL2SQL_MODEL", 1),
        (refusal(400, "1301"), ModelError, "content filter", 1),
        (refusal(400, message="Content Exists Risk"), ModelError, "content filter", 1),
        (refusal(400, "1261"), ModelError, "context window", 1),
        (refusal(422, message=f"bad field for {KEY}"), ModelError, "bad field", 1),
        (refusal(429, "1302", headers={"Retry-After": 300}), ModelError, "300 s", 1),
        (refusal(503, message=KEY), ModelError, "HTTP 503", 4),
        (refusal(200, "1113"), ModelUnavailable, "balance", 1),
        ({"status": 307, "body": "", "headers": {"Location": "/other"}}, ModelError, "307", 1),
        ({"body": "<html>", "headers": {"Content-Type": "text/html"}}, ModelError, "not a chat completion", 1),
        ({"body": '{"choices": []}'}, ModelError, "not a chat completion", 1),
        ({"body": '{"choices": [{'}, ModelError, "failed", 1),
        ({"content": "<links><step", "finish": "length"}, BadReply, "max_tokens", 1),
        ({"content": "部分", "finish": "sensitive"}, ModelError, "content filter", 1),
        ({"content": None}, BadReply, "empty", 1),
        ({"content": "x" * 300_000}, ModelError, "longer than", 1),
        ({"content": "x" * 5_000_000}, ModelError, "4 MB", 1),
        (lambda handler: handler.connection.close(), ModelError, "Cannot reach", 4),
    ],
)
def test_a_fault_is_named_without_the_key(endpoint, act, kind, words, tries):
    with pytest.raises(kind, match=words) as caught:
        endpoint.meter(act, api_key=KEY).ask(HELLO)
    assert isinstance(caught.value, ModelUnavailable) == (kind is ModelUnavailable)
    assert KEY not in "".join(traceback.format_exception(caught.value))
    assert len(endpoint.requests) == tries


def test_retry_after_is_obeyed(endpoint, monkeypatch):
    meter, pauses = endpoint.meter(refusal(429, headers={"Retry-After": 7}), OK), []
    monkeypatch.setattr(meter.watch.stopped, "wait", pauses.append)
    assert meter.ask(HELLO).text == "好"
    assert pauses == [7]


@pytest.mark.parametrize(("model", "read", "cut"), [("ollama:q", 4096, True), ("m", 2048, True), ("m", 3500, False)])
def test_a_silently_truncated_prompt_is_noticed(endpoint, model, read, cut):
    meter = endpoint.meter(OK | {"usage": {"prompt_tokens": read, "completion_tokens": 1}}, model=model)
    if cut:
        with pytest.raises(ModelError, match="OLLAMA_CONTEXT_LENGTH"):
            meter.ask([("user", "字" * 5000)])
    else:
        assert meter.ask([("user", "字" * 5000)]).text == "好"


def trickle(handler):
    handler.send_response(200)
    handler.end_headers()
    while True:
        handler.wfile.write(b" ")
        threading.Event().wait(0.02)


@pytest.mark.parametrize("act", [trickle, lambda handler: handler.rfile.read(1)], ids=["trickles", "hangs"])
def test_the_deadline_is_total_and_the_next_call_works(endpoint, act):
    meter = endpoint.meter(act, OK, model_seconds=1.0)
    with pytest.raises(ModelError, match="no whole reply in 1 s"):
        meter.ask(HELLO)
    assert meter.ask(HELLO).text == "好"


@pytest.mark.parametrize("stop", [Cancelled, KeyboardInterrupt])
def test_stopping_a_call_closes_its_connection(endpoint, stop):
    closed = threading.Event()

    def hang(handler):
        meter.watch.cancel() if stop is Cancelled else signal.raise_signal(signal.SIGINT)
        handler.rfile.read(1)
        closed.set()

    meter = endpoint.meter(hang)
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    with pytest.raises(stop):
        meter.ask(HELLO)
    signal.signal(signal.SIGINT, before)
    assert closed.wait(10)


def test_the_rate_limit_is_shared_and_a_waiter_can_be_cancelled(endpoint):
    first = endpoint.meter(OK, calls_per_minute=0.1)
    first.ask(HELLO)
    second = Meter(first.model, Usage(), Watch())
    threading.Timer(0.2, second.watch.cancel).start()
    with pytest.raises(Cancelled):
        second.ask(HELLO)
    assert len(endpoint.requests) == 1


def test_presets_fill_in_the_endpoint():
    chosen = resolve_endpoint(Settings(model="ollama:qwen3:8b"))
    assert (chosen.model, chosen.base_url) == ("qwen3:8b", "http://localhost:11434/v1")
    assert resolve_endpoint(Settings(model="qwen:qwen-plus")).extra_body == {"enable_thinking": False}
    assert open_model(Settings()) is None


@pytest.mark.parametrize(
    "settings",
    [
        {"model": "some-model"},
        {"model": "glm"},
        {"model": "m", "base_url": "127.0.0.1:8000"},
        {"model": "m", "base_url": f"http://me:{KEY}@127.0.0.1/v1"},
        {"model": "glm:x", "api_key": f"{KEY}\nX: y"},
    ],
)
def test_unusable_settings_are_refused_before_any_call(settings):
    with pytest.raises(InputError) as caught:
        open_model(Settings(**settings))
    assert KEY not in str(caught.value)
