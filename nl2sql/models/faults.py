"""A client's or provider's exception as one of ours, which says whether another try can help."""

import re
import time
from email.utils import parsedate_to_datetime

from nl2sql.errors import ModelError, ModelUnavailable

# Zhipu and OpenAI report an empty balance as HTTP 429, and Qwen as 400, so the status alone misleads.
NO_BALANCE = re.compile(r"""['"]1113['"]|arrearage|insufficient[ _](balance|quota)|余额不足|欠费""", re.IGNORECASE)
FILTERED = re.compile(r"""['"]1301['"]|content exists risk|data_?inspection_?failed|content_filter""", re.IGNORECASE)
TOO_LONG = re.compile(r"""['"]1261['"]|context[ _](length|size|window)|prompt is too long""", re.IGNORECASE)


class Passing(ModelError):
    """A fault that may be gone in `wait` seconds."""

    def __init__(self, message: str, wait: float = 0.0) -> None:
        super().__init__(message)
        self.wait = wait


def explain(error: BaseException, secret: str) -> ModelError:
    if isinstance(error, ModelError):
        return error
    if isinstance(error.__cause__, ModelError):  # raised in our transport, and wrapped by the client
        return error.__cause__
    body = getattr(error, "body", None)  # the message alone can lack the provider's code
    whole = f"{error} {body or ''}".strip() or type(error).__name__
    said = _without_keys(whole, secret)
    status = getattr(error, "status_code", None)
    if status == 402 or NO_BALANCE.search(whole):
        return ModelUnavailable(f"The model account's balance is empty. The provider said: {said}")
    if FILTERED.search(whole):
        return ModelError(f"The provider's content filter refused the request: {said}")
    if status in (401, 403):
        # What the provider says here often quotes part of the key.
        return ModelUnavailable(f"The model endpoint refused the API key (HTTP {status}). Check NL2SQL_API_KEY.")
    if status == 404:
        return ModelUnavailable(f"No such model or endpoint. Check NL2SQL_MODEL and NL2SQL_BASE_URL: {said}")
    if TOO_LONG.search(whole):
        return ModelError(f"The prompt and max_tokens do not fit the model's context window: {said}")
    if isinstance(status, int) and (status in (408, 409, 429) or status >= 500):
        return Passing(f"The model endpoint is busy or failing (HTTP {status}): {said}", _retry_after(error))
    if any(word in kind.__name__ for kind in type(error).__mro__ for word in ("Connect", "Timeout")):
        return Passing(f"Cannot reach the model endpoint. Check NL2SQL_BASE_URL: {said}")
    return ModelError(f"The model call failed: {said}")


def _without_keys(text: str, secret: str) -> str:
    text = text.replace(secret, "***") if secret else text
    return " ".join(re.sub(r"\b(sk-|Bearer )[\w.*-]+", "***", text[:2000]).split())[:300]


def _retry_after(error: BaseException) -> float:
    value = getattr(getattr(error, "response", None), "headers", {}).get("retry-after", "0")
    try:
        return (
            float(value) if value.replace(".", "").isdigit() else parsedate_to_datetime(value).timestamp() - time.time()
        )
    except ValueError:
        return 0.0
