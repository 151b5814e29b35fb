"""Users' files into a workspace's database."""

from nl2sql.ingest.loading import load_files
from nl2sql.ingest.report import LoadReport

__all__ = ["LoadReport", "load_files"]
