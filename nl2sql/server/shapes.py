"""What goes in and out, for validation and for the OpenAPI and MCP schemas."""

from dataclasses import fields
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, create_model

from nl2sql.agent import MAX_QUESTION
from nl2sql.turn import Turn

Question = Annotated[str, Field(min_length=1, max_length=MAX_QUESTION, description="In Chinese or English.")]
Words = Annotated[str, Field(max_length=200)]
ConversationId = Annotated[
    str, Field(max_length=64, description="From an earlier reply, to follow it up. Leave it out to start afresh.")
]


class Asking(BaseModel):
    model_config = ConfigDict(extra="forbid", str_strip_whitespace=True)  # a misspelt `conversation` would lose context

    question: Question
    conversation: ConversationId | None = None
    view: bool = Field(False, description="Add `view`: the tables with their cells spelt out, and charts as SVG.")


class Querying(BaseModel):
    model_config = ConfigDict(extra="forbid")

    sql: str = Field(min_length=1)
    dialect: Words | None = Field(None, description="What `sql` is written in; by default the database's own.")


class Refusal(BaseModel):
    error: str


_IN_JSON = Turn("").to_json()
_TURN: dict[str, Any] = {one.name: one.type for one in fields(Turn) if one.name in _IN_JSON}
Reply = create_model("Turn", conversation=str, number=int, view=(dict[str, Any] | None, None), **_TURN)
