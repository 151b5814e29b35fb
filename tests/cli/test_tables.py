"""The table under an answer."""

import pytest

from nl2sql.cli.turns import _rounded


@pytest.mark.parametrize(
    ("cell", "shown"), [(0.305, "0.31"), (2.675, "2.68"), (0.012345, "0.0123"), (100000.5, "100001")]
)
def test_cells_round_as_the_answer_does(cell, shown):
    assert str(_rounded(cell)) == shown
