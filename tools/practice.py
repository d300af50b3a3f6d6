"""The net plays itself. `train.py` compiles this file together with the kernel."""

from fiveup.sim._kernel.boards import DRAW, PASS
from fiveup.sim._kernel.c_types import Int, native, packed
from fiveup.sim._kernel.dealing import Guess, deal_hands, shuffle_boneyard
from fiveup.sim._kernel.dice import below
from fiveup.sim._kernel.features import Features, describe_turn, note, voids_after
from fiveup.sim._kernel.net import FIVE_PIPS, describe_laid, judge_plays
from fiveup.sim._kernel.playing_out import Player
from fiveup.sim._kernel.state import NOBODY, State, copy_into, copy_of
from fiveup.sim._kernel.turns import gain_of, list_plays, make_move, may_draw

EXPLORING: Int = 25  # one play in so many is random
LOOK_AHEAD: Int = 60  # in percent: the lambda of TD(lambda)


@native
def margin(state: State, seat: Int) -> Int:
    """Return a seat's team's score less the others' mean, in the net's units."""
    teams, total = state.options.teams, 0
    for team in range(teams):
        total += state.scores[team]
    ahead: Int = teams * state.scores[seat & state.options.team_mask] - total
    return ahead * FIVE_PIPS // (state.options.unit * (teams - 1))


def practise(table: State, guess: Guess, hands: Int, lead: Int, player: Player):
    """Play some hands. Return each play's features, their number, and its target value.

    `lead` is what the team that goes out gains by leading the next hand.
    """
    state: State = copy_of(table)
    turn: Features = Features()
    laid: Features = Features()
    rows, sizes, targets = [], [], []
    seat: Int
    banked: Int
    hoped: Int
    for _ in range(hands):
        copy_into(state, table)
        deal_hands(state, guess, player.dice)
        shuffle_boneyard(state, player.dice)
        plays = []
        while state.in_play:
            list_plays(state, player.plays)
            move: Int = DRAW if may_draw(state) else PASS
            if player.plays.size:
                index = judge_plays(player.judge, state, player.plays)
                banked = margin(state, state.turn)
                hoped = banked + player.judge.values[index]
                explores = below(player.dice, EXPLORING) == 0
                if explores:
                    index = below(player.dice, player.plays.size)
                move = player.plays.codes[index]
                banked += gain_of(state, move) * FIVE_PIPS // state.options.unit
                plays.append((state.turn, banked, hoped, explores))
                describe_turn(state, turn)
                describe_laid(state, move, laid)
                note(turn, 0)
                rows.append(packed(turn.rows, turn.size))
                rows.append(packed(laid.rows, laid.size))
                sizes.append(turn.size + laid.size)
            state.voids = voids_after(state, move)
            make_move(state, move)

        returns = []
        for seat in range(state.options.players):
            final: Int = margin(state, seat)
            if state.went_out != NOBODY:
                theirs = (state.went_out ^ seat) & state.options.team_mask
                final += -(lead // (state.options.teams - 1)) if theirs else lead
            returns.append(final)
        backwards = []
        for seat, banked, hoped, explored in reversed(plays):
            later: Int = returns[seat]
            backwards.append(later - banked)
            # What follows a random play says nothing about the plays before it.
            trust: Int = 0 if explored else LOOK_AHEAD
            returns[seat] = hoped + (later - hoped) * trust // 100
        targets.extend(reversed(backwards))
    return b"".join(rows), sizes, targets
