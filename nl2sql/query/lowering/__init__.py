"""Write a tree that has DuckDB's semantics as SQL that gives the same values on another engine."""

from sqlglot import exp


def render(tree: exp.Expr, dialect: str) -> str:
    """The tree is left as it was."""
    return tree.sql(dialect=dialect, identify=True)
