"""The methods that a `Game` and a `Table` share for all but moves and deals."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from types import EllipsisType
from typing import Self

from fiveup._base.errors import Reason
from fiveup._state.at_table import AtTable
from fiveup._state.labels import as_note, relabelled
from fiveup._state.refusals import cannot, check_not_stale
from fiveup._state.steps import ScoreStep
from fiveup._state.steps.adjustment import Adjustment
from fiveup._state.steps.claim import Claim
from fiveup._state.steps.resignation import Resignation


class Referee(AtTable):
    """Turns each request into a step."""

    __slots__ = ()

    def claim(
        self,
        team: int | None,
        seat: int | EllipsisType | None = ...,
        *,
        seq: int | None = None,
    ) -> Self:
        """Claim, for a team, the points that the latest play did not call; None waives them.

        They are a gain of that team's own. `open_claim` says whether there are any.

        Args:
            team: An opposing team, or None.
            seat: Who asks. It must be in that team, or for a waiver in an opposing one.
                None is a spectator, and is refused.
            seq: The latest event that the asker has seen, so that a stale claim is refused.

        Raises:
            IllegalMoveError: There is nothing to claim, or it is not this team's to claim.
        """
        if seat is None:
            raise cannot("claim", Reason.NOT_YOUR_CLAIM, "a spectator is in no team")
        check_not_stale(self._now, "claim", seq)
        after = self._take(Claim(team))
        if seat is not ...:
            Claim(team).check_asker(self._now, seat)
        return after

    def adjust(
        self, team: int, points: int, note: str = "", *, seq: int | None = None
    ) -> Self:
        """Add points to a team's score, or take them off, as for a penalty.

        Reaching the target wins as the rules' `finish` says: by default at once between
        hands, and otherwise when the hand is settled. So to pay a local rule for a hand's
        end, adjust the state from before the move, claim or settling that ends it. A
        hand takes up to 100 adjustments, and a note up to 10,000 characters.

        Raises:
            IllegalMoveError: The game is over, or `seq` is not the latest event.
            RulesError: There is no such team, or it would pass an exact target.
        """
        check_not_stale(self._now, "adjust", seq)
        return self._take(Adjustment(team, points, as_note(note)))

    def resign(self, seat: int, note: str = "", *, seq: int | None = None) -> Self:
        """End the game at once, as a seat gives up or runs out of time; `note` says which.

        The hand is not settled. The other team with the highest score wins.

        Raises:
            IllegalMoveError: The game is over, or `seq` is not the latest event.
        """
        check_not_stale(self._now, "resign", seq)
        return self._take(Resignation(seat, as_note(note)))

    def replace(
        self,
        *,
        names: Iterable[str] | None = None,
        tags: Mapping[str, str] | None = None,
    ) -> Self:
        """Return the same game with other names or tags, in its past as in its present.

        What is left out, or is None, stays. What is given replaces all the old ones, so
        `names=()` and `tags={}` remove them. It is not a step: `seq` stays as it is, and
        `undo` does not take it back. It takes as long as loading the game's save.

        Examples:
            >>> game = Game.new(seed=7, names=["Ana", "Bo"]).apply("5-4")
            >>> print(game.replace(names=["Ana", "Bot"]).events()[-1])
            Bot plays 5-4 for a count of 9.

        Raises:
            RulesError: As `Game.new`.
        """
        return relabelled(self, self.rules, names, tags)

    def _take(self, step: ScoreStep) -> Self:
        raise NotImplementedError
