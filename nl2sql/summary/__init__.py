"""Turning rows into words: plain answers, statistical summaries, charts and exports."""

from nl2sql.summary.answer import word_answer
from nl2sql.summary.request import asks_for_analysis

__all__ = ["asks_for_analysis", "word_answer"]
