import subprocess
import sys

import pytest

from nl2sql.models import BadReply, Reply
from nl2sql.models.reply import separate_think


@pytest.mark.parametrize(
    ("text", "reply"),
    [
        ("final", Reply("final")),
        ("<think>SELECT draft</think>\nfinal", Reply("final", "SELECT draft")),
        ("SELECT draft</think>final", Reply("final", "SELECT draft")),
        ("<think>a</think>SELECT draft</think>final", Reply("final", "a\nSELECT draft")),
        ("<think>a<think>b</think></think>final", Reply("final", "a\nb")),
        ("<Thinking>a</Thinking><think >b</think >final", Reply("final", "a\nb")),
        ("final<think>afterthought</think>", Reply("final", "afterthought")),
    ],
)
def test_reasoning_is_taken_out(text, reply):
    assert separate_think(text) == reply


@pytest.mark.parametrize("text", ["<think>SELECT draft", "<think>a</think>SELECT 1<think>or rather"])
def test_an_unclosed_block_is_a_cut_off_reply(text):
    with pytest.raises(BadReply, match="cut off"):
        separate_think(text)


def test_opening_a_model_imports_no_client():
    code = """
import sys
from nl2sql.models import open_model
from nl2sql.settings import Settings
open_model(Settings(model="glm:x")), open_model(Settings(model="local:x"))
assert not {"langchain_core", "openai", "torch"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", code], check=True)
