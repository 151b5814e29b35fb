"""Worked examples for the model: ours, and those that users confirm."""

from nl2sql.fewshot.example import Example
from nl2sql.fewshot.library import Examples

__all__ = ["Example", "Examples"]
