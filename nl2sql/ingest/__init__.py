"""Users' files into a workspace's database."""

from nl2sql.ingest.loading import load_files
from nl2sql.ingest.report import LoadReport
from nl2sql.ingest.sources import read_rows

__all__ = ["LoadReport", "load_files", "read_rows"]
