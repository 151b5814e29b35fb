"""Model access. Importing this is cheap: LangChain is imported on the first call."""

from nl2sql.models.choice import open_model
from nl2sql.models.model import Message, Meter, Model, Usage
from nl2sql.models.reply import BadReply, Reply, count_tokens

__all__ = ["BadReply", "Message", "Meter", "Model", "Reply", "Usage", "count_tokens", "open_model"]
