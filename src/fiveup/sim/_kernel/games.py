"""Whole games, put together from hands that were played once and written down.

A team's score never depends on another's. So each game is followed for one team at a
time, to the moment at which it would win if no other team had, and a chance of winning
is the share of the games in which that moment comes first.

Hands are written down as led by seat 0, so teams are counted on from the leader's.
"""

from fiveup.sim._kernel.boards import DRAW, TILE_AT
from fiveup.sim._kernel.c_types import (
    INTERPRETED,
    Column,
    Int,
    bit_count,
    native,
    native_raising,
)
from fiveup.sim._kernel.dealing import Dealer, deal_hands, shuffle_boneyard
from fiveup.sim._kernel.dice import Dice, below, roll
from fiveup.sim._kernel.features import voids_after
from fiveup.sim._kernel.options import END_OF_HAND, EXACT, Options
from fiveup.sim._kernel.paying import GAIN_BIAS, kept, next_leader
from fiveup.sim._kernel.playing_out import Player, considered_move
from fiveup.sim._kernel.state import NOBODY, Key, State, copy_into, copy_of
from fiveup.sim._kernel.turns import Moves, gain_of, highest, list_plays, make_move

MOST_HANDS: Int = 32  # in a game
CHOICES_A_HAND: Int = 96  # fewer hands are played if they average more legal plays
TURN: Int = 1 << 16
LAST_TURN: Int = 255
SPAN: Int = 1 << 40  # more than any score
WHOLE_GAME: Int = 12  # what a game counts for, so that a tie can share it


@native
class Hand:
    """What happened in one hand."""

    gains: list[int]
    leader: Int  # of the next
    # By team, its turns that could gain. Each is its number times `TURN` plus the gain
    # made and `GAIN_BIAS`, and then any other gains that were on offer, the largest first.
    turns: list[list[int]]

    def __init__(self, teams: Int) -> None:
        self.turns = [[] for _ in range(teams)]

    def result(self) -> tuple[list[int], int]:
        """Return each team's gain, and the seat that leads next or else `NOBODY`."""
        return self.gains, self.leader


def played_hands(
    table: State, dealer: Dealer, most: Int, by_turn: bool, player: Player
) -> list[Hand]:
    """Deal and play up to so many hands. Unless `by_turn`, its gains count as one turn's."""
    hands: list[Hand] = []
    state: State = copy_of(table)
    plays: Moves = Moves()
    teams = table.options.teams
    work = most * CHOICES_A_HAND
    while len(hands) < most and work > 0:
        copy_into(state, table)
        deal_hands(state, dealer, player.dice)
        dealt = state.hands[0] | state.hands[1] | state.hands[2] | state.hands[3]
        if state.forced_lead and not state.hands[0] & TILE_AT[highest(dealt)]:
            continue
        shuffle_boneyard(state, player.dice)
        hand: Hand = Hand(teams)
        in_play: State = copy_of(table)  # for its scores
        turn: Int = 0
        while state.in_play:
            move = considered_move(state, player)
            if move < DRAW:
                list_plays(state, plays)
                turn += 1
                work -= plays.size
                if by_turn:
                    team = state.turn & state.options.team_mask
                    made = note_turn(hand.turns[team], turn, state, move, plays)
                    in_play.scores[team] += made
            state.voids = voids_after(state, move)
            make_move(state, move)
        hand.gains = [state.scores[team] for team in range(teams)]
        hand.leader = next_leader(state)
        for team in range(teams):
            rest = state.scores[team] - in_play.scores[team]
            if rest:
                hand.turns[team].append(LAST_TURN * TURN + GAIN_BIAS + rest)
        hands.append(hand)
    return hands


@native_raising
def note_turn(
    turns: list[int], turn: Int, state: State, move: Int, plays: Moves
) -> Int:
    """Write down a turn, if any of its plays would gain. Return the gain of the one made."""
    made = gain_of(state, move)
    ceiling = TURN
    start = len(turns)
    while ceiling:
        largest: Int = 0
        for index in range(plays.size):
            gain = gain_of(state, plays.codes[index])
            largest = max(largest, gain if gain < ceiling else 0)
        if largest and len(turns) == start:
            turns.append(turn * TURN + GAIN_BIAS + made)
        if largest and largest != made:
            turns.append(largest)
        ceiling = largest
    return made


@native_raising
def turn_of_win(state: State, turns: list[int]) -> Int:
    """Give team 0 a hand's gains. Return the turn at which it wins at once, or else 0.

    It takes a play that wins if there is one, and another if its own would be dropped.
    """
    entry: Int
    turn: Int = 0
    made: Int = 0
    taken: Int = 0
    for entry in turns:
        if entry >= TURN:
            state.scores[0] += taken
            turn = entry // TURN
            made = entry % TURN - GAIN_BIAS
            taken = gain = kept(state, 0, made) if made > 0 else made
        else:
            gain = kept(state, 0, entry)
            taken = gain if made and not taken else taken
        at_once: Int = state.options.finish != END_OF_HAND
        if at_once and state.scores[0] + gain >= state.options.target:
            return turn
    state.scores[0] += taken
    return 0


@native
class Finishes:
    """When one team would win each of some games: the lower, the sooner."""

    size: Int
    times: Column

    def __init__(
        self,
        options: Options,
        by_lead: tuple[list[Hand], list[Hand]],
        as_first: Int,
        team: Int,
        score: Int,
        games: Int,
    ) -> None:
        """`by_lead` has hands whose leader was named, and those led as the first is."""
        if INTERPRETED:
            self.times = [0] * 2048
        self.size = games
        state: State = State(options)
        # Each game has its own dice, so that every team is dealt the same hands in it.
        seeds: Dice = Dice(1_959_061_028)
        dice: Dice = Dice(0)
        hands: list[Hand]
        hand: Hand
        for game in range(games):
            dice.state = roll(seeds) << 29 | 1
            dice.state += roll(seeds) >> 1
            state.scores[0] = score
            seat = team
            hands = by_lead[as_first]
            hand = hands[game % len(hands)]
            number: Int = 0
            while number < MOST_HANDS:
                time = turn_of_win(state, hand.turns[seat])
                if time or state.scores[0] >= options.target:
                    break
                lot = hand.leader == NOBODY
                leader = below(dice, options.teams) if lot else hand.leader
                seat = (seat + options.players - leader) % options.teams
                hands = by_lead[lot]
                hand = hands[below(dice, len(hands))]
                number += 1
            # Of the teams that get there in one hand, the first wins or else the highest.
            # One that is stuck short of an exact target is no better for being nearer.
            if not time and options.finish != EXACT:
                time = -state.scores[0]
            self.times[game] = number * SPAN + time


def games_won(finishes: list[Finishes]) -> list[int]:
    """Count the games that each team wins, each as `WHOLE_GAME`. A tie is shared."""
    won: Key = Key()  # by the set of teams that are first
    a: Finishes
    b: Finishes
    c: Finishes
    d: Finishes
    a, b, c, d = (2 * finishes)[:4]  # repeats are masked out below
    teams: Int = (1 << len(finishes)) - 1
    for game in range(a.size):
        soonest = min(a.times[game], b.times[game], c.times[game], d.times[game])
        winners: Int = a.times[game] == soonest
        winners += 2 * (b.times[game] == soonest) + 4 * (c.times[game] == soonest)
        won.words[winners + 8 * (d.times[game] == soonest) & teams] += 1
    shares: Key = Key()
    for winners in range(1, teams + 1):
        share = won.words[winners] * WHOLE_GAME // bit_count(winners)
        for team in range(4):
            shares.words[team] += share * (winners >> team & 1)
    return [shares.words[team] for team in range(len(finishes))]
