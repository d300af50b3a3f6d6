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
from fiveup.sim._kernel.dealing import Guess, deal_hands, shuffle_boneyard
from fiveup.sim._kernel.dice import Dice, below, roll
from fiveup.sim._kernel.features import voids_after
from fiveup.sim._kernel.options import END_OF_HAND, EXACT, Options
from fiveup.sim._kernel.paying import kept, next_leader
from fiveup.sim._kernel.playing_out import Player, considered_move
from fiveup.sim._kernel.state import NOBODY, Key, State, copy_into, copy_of
from fiveup.sim._kernel.turns import Moves, gain_of, highest, list_plays, make_move

MOST_HANDS: Int = 60  # in a game
CHOICES_A_HAND: Int = 60  # fewer hands are played if they average more legal plays
LAST_TURN: Int = 255
SPAN: Int = 1 << 40  # more than any score
WHOLE_GAME: Int = 12  # what a game counts for, so that a tie can share it


@native
class Hand:
    """What happened in one hand."""

    gains: list[int]
    leader: Int  # of the next
    # By team, each chance to gain: when it came, the gain made, and the others on offer.
    chances: list[list[list[int]]]

    def __init__(self, teams: Int) -> None:
        self.chances = [[] for _ in range(teams)]

    def result(self) -> tuple[list[int], int]:
        """Return each team's gain, and the seat that leads next or else `NOBODY`."""
        return self.gains, self.leader


def played_hands(
    table: State, guess: Guess, most: Int, by_turn: bool, player: Player
) -> list[Hand]:
    """Deal and play up to so many hands. Unless `by_turn`, a hand has one chance to gain."""
    hands: list[Hand] = []
    state: State = copy_of(table)
    plays: Moves = Moves()
    teams, work = table.options.teams, most * CHOICES_A_HAND
    while len(hands) < most and work > 0:
        copy_into(state, table)
        deal_hands(state, guess, player.dice)
        dealt = state.hands[0] | state.hands[1] | state.hands[2] | state.hands[3]
        if state.forced_lead and not state.hands[0] & TILE_AT[highest(dealt)]:
            continue
        shuffle_boneyard(state, player.dice)
        hand: Hand = Hand(teams)
        in_play = [0] * teams
        turn: Int = 0
        while state.in_play:
            move = considered_move(state, player)
            if move < DRAW:
                list_plays(state, plays)
                turn, work = turn + 1, work - plays.size
                if by_turn and (offers := gains_on_offer(state, plays)):
                    team = state.turn & state.options.team_mask
                    hand.chances[team].append([turn, gain_of(state, move), *offers])
                    in_play[team] += gain_of(state, move)
            state.voids = voids_after(state, move)
            make_move(state, move)
        hand.gains = [state.scores[team] for team in range(teams)]
        hand.leader = next_leader(state)
        for team in range(teams):
            if rest := state.scores[team] - in_play[team]:
                hand.chances[team].append([LAST_TURN, rest])
        hands.append(hand)
    return hands


@native_raising
def gains_on_offer(state: State, plays: Moves) -> list[int]:
    """Return what the plays that score would gain, the most first."""
    offers: list[int] = []
    for index in range(plays.size):
        gain = gain_of(state, plays.codes[index])
        if gain:
            offers.append(gain)
    offers.sort(reverse=True)
    return offers


@native_raising
def turn_of_win(state: State, chances: list[list[int]]) -> Int:
    """Give team 0 a hand's gains. Return the turn at which it wins at once, or else 0.

    It takes a play that wins if there is one, and another if its own would be dropped.
    """
    gain: Int
    for chance in chances:
        taken: Int = chance[1]
        wanted: Int = taken > 0
        if wanted:
            taken = kept(state, 0, taken)
        if state.options.scores_matter:
            for index in range(1, len(chance)):
                gain = chance[index]
                gain = kept(state, 0, gain)
                wins = gain > 0 and state.scores[0] + gain >= state.options.target
                if wins and state.options.finish != END_OF_HAND:
                    return chance[0]
                if wanted and not taken:
                    taken = gain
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
            state.scores[0], seat, hands = score, team, by_lead[as_first]
            hand = hands[game % len(hands)]
            number: Int = 0
            while number < MOST_HANDS:
                time = turn_of_win(state, hand.chances[seat])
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
    team: Finishes = finishes[0]
    for game in range(team.size):
        soonest: Int = 2 * MOST_HANDS * SPAN
        winners: Int = 0
        bit: Int = 1
        for team in finishes:
            time = team.times[game]
            winners = bit if time < soonest else winners | bit * (time == soonest)
            soonest, bit = min(soonest, time), 2 * bit
        won.words[winners] += 1
    shares = [0] * len(finishes)
    for winners in range(1, 16):
        for index in range(len(finishes)):
            if winners >> index & 1:
                shares[index] += won.words[winners] * WHOLE_GAME // bit_count(winners)
    return shares
