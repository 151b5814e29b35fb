"""The reader: a lexicon and a grammar that turn a grounded question into links, with no model."""

from nl2sql.reader.reader import Reader

__all__ = ["Reader"]
