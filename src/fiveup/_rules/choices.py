"""The values of those options that offer a choice."""

from fiveup._base.choice import Choice


class Spinners(Choice):
    """Which doubles can be played on at their tips."""

    ALL = "all"
    """Every double."""
    FIRST = "first"
    """The first double placed, led or not."""
    NONE = "none"
    """No double. They still lie crosswise and count both halves."""


class Scoring(Choice):
    """Which counts score."""

    FIVES = "fives"
    """A point for each five, if the count is a multiple of five."""
    FIVES_AND_THREES = "fives_and_threes"
    """That, and a point for each three if it is a multiple of three: 15 scores 8."""
    NONE = "none"
    """No count scores."""


class FirstLead(Choice):
    """Who leads the first hand."""

    LOT = "lot"
    """A seat chosen by lot, with any tile."""
    HIGHEST_DOUBLE = "highest_double"
    """The holder of the highest double, or else the heaviest tile, with that tile."""


class LaterLead(Choice):
    """Who leads the other hands."""

    WENT_OUT = "went_out"
    """The seat that went out; after a block, as for the first hand."""
    ROTATE = "rotate"
    """The seat after the last leader, with any tile."""
    WINNER = "winner"
    """As `WENT_OUT`; but after a won block, the winning team's seat with fewest pips."""
    AS_FIRST = "as_first"
    """Every hand is led as the first is."""


class Settlement(Choice):
    """How the pips left at the end of a hand are paid."""

    POOLED = "pooled"
    """The winner gains the opponents' pips, added and then rounded."""
    EACH = "each"
    """The winner gains each opposing seat's pips, rounded and then added."""
    DIFFERENCE = "difference"
    """The winner gains the opponents' pips less its own, not below 0, rounded."""
    ALL = "all"
    """The winner gains every seat's pips, its own too, added and then rounded."""
    LOSE_OWN = "lose_own"
    """Nobody gains: every team loses its own pips, rounded."""
    NONE = "none"
    """Pips pay nothing, though they still decide who wins a block."""


class Rounding(Choice):
    """How the pips left at the end of a hand become points."""

    NEAREST = "nearest"
    """To the nearest five: 3 to 7 pips are one five."""
    DOWN = "down"
    """To the five below: 5 to 9 pips are one five."""
    UP = "up"
    """To the five above: 1 to 5 pips are one five."""
    NONE = "none"
    """A point for each pip, whatever `points_per_five` is."""


class BlockWinner(Choice):
    """Whose pips decide a block, where there are partners."""

    TEAM = "team"
    """The team with the fewest pips wins."""
    SEAT = "seat"
    """The team of the one seat with the fewest wins, whatever its partner holds."""


class TiedBlock(Choice):
    """Who is paid when teams tie for the fewest pips in a block."""

    NOBODY = "nobody"
    """No team gains."""
    SPLIT = "split"
    """They share what one of them would gain if the others of them were not there."""


class Finish(Choice):
    """When reaching the target ends the game."""

    END_OF_HAND = "end_of_hand"
    """After the hand, if one team is alone in the lead."""
    AT_ONCE = "at_once"
    """That moment. If a play does it, the hand is not settled."""
    EXACT = "exact"
    """That moment, and a gain that would pass the target is dropped whole."""
