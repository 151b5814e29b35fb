"""Write frames as links."""

from nl2sql.reader.writing.steps import Writer

__all__ = ["Writer"]
