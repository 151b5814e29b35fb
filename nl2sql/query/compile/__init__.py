"""The compiler: one step of links in, one sqlglot tree with DuckDB's semantics out.

scope (who, when) → expand (measures, lets) → draft (roles, anchor) → relate (joins) → shape → build
"""

from nl2sql.query.compile.step import Compiled, Compiler

__all__ = ["Compiled", "Compiler"]
