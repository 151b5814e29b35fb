"""A second look, once the links have run: does the result have the shape that the question's words call for?

The grammar can account for every word and still put them together wrongly. These checks know nothing of how it did,
and each can only turn an answer into a decline.
"""

from nl2sql.reader.doubts import figures, missing, reach
from nl2sql.reader.doubts.attempt import Attempt

__all__ = ["Attempt", "unmet_words"]

CHECKS = (*missing.CHECKS, *reach.CHECKS, *figures.CHECKS)


def unmet_words(attempt: Attempt) -> str:
    """The words that the result does not do justice to, if any."""
    return next(("".join(token.text for token in found) for check in CHECKS if (found := check(attempt))), "")
