"""A transformers model in this process, as a LangChain chat model."""

import threading
from collections.abc import Sequence
from typing import Any

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, BaseMessage, convert_to_openai_messages
from langchain_core.outputs import ChatGeneration, ChatResult

from nl2sql.errors import ModelError, ModelUnavailable
from nl2sql.models.model import Message, Send
from nl2sql.settings import Settings


class LocalChat(BaseChatModel):
    network: Any
    tokenizer: Any
    max_tokens: int

    @property
    def _llm_type(self) -> str:
        return "transformers"

    def _generate(
        self, messages: list[BaseMessage], stop: Any = None, run_manager: Any = None, **call: Any
    ) -> ChatResult:
        import torch

        prompt = self.tokenizer.apply_chat_template(
            convert_to_openai_messages(messages), add_generation_prompt=True, return_dict=True, return_tensors="pt"
        ).to(self.network.device)
        read = prompt["input_ids"].shape[1]
        window = getattr(self.network.config, "max_position_embeddings", read + self.max_tokens)
        if read >= window:
            raise ModelError(f"The prompt has {read} tokens, but the model's context window holds {window}.")
        most, temperature = min(self.max_tokens, window - read), call["temperature"]
        sampling = {"do_sample": True, "temperature": temperature} if temperature > 0 else {"do_sample": False}
        tokens = self.network.generate(
            **prompt,
            **sampling,
            max_new_tokens=most,
            stopping_criteria=[lambda ids, *_, **__: torch.tensor([call["abandoned"].is_set()], device=ids.device)],
        )[0, read:]
        message = AIMessage(
            self.tokenizer.decode(tokens, skip_special_tokens=True),
            response_metadata={"finish_reason": "length" if len(tokens) >= most else "stop"},
            usage_metadata={"input_tokens": read, "output_tokens": len(tokens), "total_tokens": read + len(tokens)},
        )
        return ChatResult(generations=[ChatGeneration(message=message)])


def load(name: str, settings: Settings) -> Send:
    """`name` is a folder, or a model on the Hugging Face hub. Code that comes with a model is never run."""
    try:
        import torch
        from transformers import AutoModelForCausalLM, AutoTokenizer
    except ImportError as error:
        raise ModelUnavailable("A local model needs the extra: pip install 'nl2sql[local]'.") from error
    device = torch.accelerator.current_accelerator(check_available=True)
    try:
        tokenizer = AutoTokenizer.from_pretrained(name, trust_remote_code=False)
        network: Any = AutoModelForCausalLM.from_pretrained(
            name, trust_remote_code=False, dtype="auto" if device else torch.float32
        )
    except (OSError, ValueError) as error:
        raise ModelUnavailable(f"Cannot load the local model {name!r}: {str(error).splitlines()[0]}") from error
    if not getattr(tokenizer, "chat_template", None):
        raise ModelUnavailable(f"{name!r} has no chat template. Choose an instruction-tuned model.")
    chat = LocalChat(
        network=network.to(device or "cpu"), tokenizer=tokenizer, max_tokens=settings.max_tokens, cache=False
    )
    busy = threading.Lock()  # generations side by side would only share the same cores

    def send(messages: Sequence[Message], temperature: float | None, abandoned: threading.Event) -> BaseMessage:
        with busy:
            if abandoned.is_set():
                raise ModelError("The call was given up before its turn came.")
            chosen = settings.temperature if temperature is None else temperature
            return chat.invoke(list(messages), temperature=chosen, abandoned=abandoned)

    return send
