"""A real, very small model. It shows that the path works, not that the model can answer."""

from importlib.util import find_spec

import pytest

from nl2sql.errors import ModelError, ModelUnavailable
from nl2sql.models import Meter, Usage, open_model
from nl2sql.settings import Settings
from nl2sql.watch import Watch

pytestmark = pytest.mark.skipif(not (find_spec("torch") and find_spec("transformers")), reason="needs the local extra")


def local(name):
    return Meter(open_model(Settings(model=f"local:{name}", max_tokens=24, temperature=0.0)), Usage(), Watch())


def test_a_local_model_answers_and_refuses_what_does_not_fit():
    meter = local("HuggingFaceTB/SmolLM2-135M-Instruct")
    try:
        reply = meter.ask([("user", "What is the capital of France?")])
    except ModelUnavailable as error:
        pytest.skip(str(error))
    assert "Paris" in reply.text
    assert meter.usage.prompt_tokens > meter.usage.completion_tokens > 0
    with pytest.raises(ModelError, match="context window"):
        meter.ask([("user", "word " * 9000)])


def test_a_folder_without_a_model_is_named(tmp_path):
    with pytest.raises(ModelUnavailable, match="Cannot load the local model"):
        local(tmp_path).ask([("user", "hello")])
