"""What only the property tests share, as `helpers` must do without Hypothesis."""

from helpers import side_by_side
from hypothesis import strategies as st

from fiveup import Game, testing


def tables():
    """Tables of real play with every kind of step, and every way to say what is left."""
    return st.builds(_table, testing.rules(), st.integers(0, 2**32), st.integers(1, 90))


def _table(rules, seed, steps):
    *_, (_, table) = side_by_side(Game.new(rules, seed), seed, steps)
    return table
