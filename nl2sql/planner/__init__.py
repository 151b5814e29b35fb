"""The model's way from a question to results: plan, link, run, reflect."""

from nl2sql.planner.prompting import Variant
from nl2sql.planner.solver import Planner

__all__ = ["Planner", "Variant"]
