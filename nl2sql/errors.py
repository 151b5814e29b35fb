"""Every expected failure. Messages are written for the user and name the cause."""

from collections.abc import Sequence


class Error(Exception):
    """The root of all expected failures."""


class InputError(Error):
    """A file, setting, argument or workspace that cannot be used."""


class Declined(Error):
    """The data or the grammar lacks something that the question needs."""

    def __init__(self, message: str, suggestions: Sequence[str] = ()) -> None:
        super().__init__(message)
        self.suggestions = list(suggestions)


class NotUnderstood(Declined):
    """The reader could not account for every word. A model may still answer."""


class Clarify(Error):
    """The question has several meanings. Replying with one of `options` puts it in place of `about`."""

    def __init__(self, message: str, options: Sequence[str] = (), about: str = "") -> None:
        super().__init__(message)
        self.options, self.about = list(options), about


class QueryError(Error):
    """A plan or query is at fault. The message is exact enough to repair it from."""


class LinksError(QueryError):
    """A links document is malformed, or names something that the catalog lacks."""


class Refused(QueryError):
    """The guard stopped a statement."""


class LimitExceeded(QueryError):
    """A query ran past its time or memory."""


class EngineError(Error):
    """The database cannot be reached. Rewriting the query does not help."""


class ModelError(Error):
    """A model gave no usable reply."""


class ModelUnavailable(ModelError):
    """A wrong key or an empty balance: every later call would fail too."""


class Cancelled(Error):
    """The user stopped the turn."""
