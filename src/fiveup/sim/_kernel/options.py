"""The rules of a game, as numbers and tables."""

from fiveup.sim._kernel.c_types import INTERPRETED, Four, Int, Row, Table, native

POOLED: Int = 0
EACH: Int = 1
DIFFERENCE: Int = 2
LOSE_OWN: Int = 3
NONE: Int = 4
ALL: Int = 5

END_OF_HAND: Int = 0
AT_ONCE: Int = 1
EXACT: Int = 2

WENT_OUT: Int = 0
ROTATE: Int = 1
WINNER: Int = 2
AS_FIRST: Int = 3

# The *stage* of a double is its kind plus the tiles that touch it; 0 if it is not open.
PLAIN_DOUBLE: Int = 1
SPINNER: Int = 3
SNIFF: Int = 7

# By the stage of the double that a tile covers, with 0 for an open half: how many halves
# leave the count, whether the end closes, and what is added to the stage.
HALVES_LOST: Table = [1, 0, 2, 0, 2, 0, 0, 0, 0, 1, 1]
CLOSES: Table = [1, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1]
STAGE_STEP: Table = [-stage if CLOSES[stage] else 1 for stage in range(11)]


@native
class Options:
    """What the core's `Rules` come to. The tables are filled by the core's own rules."""

    players: Int
    teams: Int
    team_mask: Int  # a seat's team is `seat & team_mask`
    left_of: Four  # by seat: the next
    first_double: Int
    later_double: Int
    reserve: Int
    draw_limit: Int
    draw_at_will: Int
    opening_score: Int
    out_bonus: Int
    capicu_bonus: Int
    both_go_out: Int
    settlement: Int
    lightest_seat: Int  # whether that, and not the lightest pair, wins a block
    share_unit: Int  # what a share of a tied block is rounded to; 0 if nobody is paid
    later_lead: Int
    target: Int
    finish: Int
    scores_matter: Int  # whether a gain can be dropped, or end the hand
    unit: Int  # the points that five pips are worth
    points: Row  # by count
    pip_points: Row  # by the pips left
    scorers: Row  # by count: a bit for each half that would raise it to one that scores

    def __init__(
        self, given: dict[str, int], points: list[int], pip_points: list[int]
    ) -> None:
        if INTERPRETED:
            self.left_of = [0] * 4
            self.points = [0] * 192
            self.pip_points = [0] * 192
            self.scorers = [0] * 192
        self.players = given["players"]
        self.teams = given["teams"]
        self.team_mask = 1 if self.teams < self.players else 3
        for seat in range(self.players):
            self.left_of[seat] = (seat + 1) % self.players
        self.first_double = given["first_double"]
        self.later_double = given["later_double"]
        self.reserve = given["reserve"]
        self.draw_limit = given["draw_limit"]
        self.draw_at_will = given["draw_at_will"]
        self.opening_score = given["opening_score"]
        self.out_bonus = given["out_bonus"]
        self.capicu_bonus = given["capicu_bonus"]
        self.lightest_seat = given["lightest_seat"]
        self.both_go_out = given["both_go_out"]
        self.settlement = given["settlement"]
        self.share_unit = given["share_unit"]
        self.later_lead = given["later_lead"]
        self.target = given["target"]
        self.finish = given["finish"]
        self.scores_matter = self.finish != END_OF_HAND or self.opening_score > 0
        self.unit = given["unit"]
        for count in range(len(points)):
            self.points[count] = points[count]
            for half in range(min(count, 6) + 1):
                self.scorers[count - half] |= (self.points[count] > 0) << half
        for pips in range(len(pip_points)):
            self.pip_points[pips] = pip_points[pips]
