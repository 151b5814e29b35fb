"""Why a request is turned away, with the HTTP status that says so."""

from nl2sql.errors import Cancelled, EngineError, Error, InputError, QueryError


class Missing(InputError):
    """No such conversation or turn."""


class Conflict(InputError):
    """The conversation is busy or full, or the data has changed under it."""


class Overloaded(Error):
    """The server is doing as much as it will do at once."""


class Unsaved(Error):
    """The workspace cannot be written."""


STATUSES = {
    Missing: 404,
    Conflict: 409,
    Overloaded: 429,
    InputError: 400,
    QueryError: 400,
    EngineError: 503,
    Cancelled: 503,
}


def status_of(error: Exception) -> int:
    return next((status for kind, status in STATUSES.items() if isinstance(error, kind)), 500)


def message_of(error: BaseException) -> str:
    return (
        str(error) if isinstance(error, Error) else "nl2sql met a fault of its own. The server's log has the details."
    )
