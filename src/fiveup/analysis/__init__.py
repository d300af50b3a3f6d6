"""What each move is worth: before it is made, after the game, and with all tiles known."""

# Before any of its modules, or two threads that import at once can deadlock.
from fiveup import sim as _sim  # noqa: F401
from fiveup._base.public_names import publish as _publish
from fiveup.analysis._chances import win_chance
from fiveup.analysis._evaluate import MoveValue, evaluate
from fiveup.analysis._review import Decision, Review, review
from fiveup.analysis._solve import Solution, solve

__all__ = [
    "Decision",
    "MoveValue",
    "Review",
    "Solution",
    "evaluate",
    "review",
    "solve",
    "win_chance",
]

_publish(globals())
