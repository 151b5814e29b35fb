"""Grounding: the entities, dates, numbers, fields and format demands in a question, found without a model."""

from nl2sql.schema.grounding.aliases import Aliases
from nl2sql.schema.grounding.building import build_lexicon
from nl2sql.schema.grounding.grounder import Grounder

__all__ = ["Aliases", "Grounder", "build_lexicon"]
