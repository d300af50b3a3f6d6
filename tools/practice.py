"""The net plays itself. `train.py` compiles this file together with the kernel."""

from fiveup.sim._kernel.c_types import Int, native, packed
from fiveup.sim._kernel.dealing import Dealer, deal_hands, shuffle_boneyard
from fiveup.sim._kernel.dice import below
from fiveup.sim._kernel.features import Features, describe_turn, note, voids_after
from fiveup.sim._kernel.net import FIVE_PIPS, describe_laid
from fiveup.sim._kernel.playing_out import Player, considered_move, play_out
from fiveup.sim._kernel.state import NOBODY, State, copy_into, copy_of
from fiveup.sim._kernel.turns import Moves, gain_of, list_plays, make_move

EXPLORING: Int = 25  # one play in so many is random


@native
def result_for(end: State, seat: Int, lead: Int) -> Int:
    """Return a seat's team's score less the others' mean, in the net's units.

    `lead` is what the team that goes out gains by leading the next hand.
    """
    teams = end.options.teams
    total = 0
    for team in range(teams):
        total += end.scores[team]
    ahead: Int = teams * end.scores[seat & end.options.team_mask] - total
    ahead = ahead * FIVE_PIPS // (end.options.unit * (teams - 1))
    if end.went_out == NOBODY:
        return ahead
    if (end.went_out ^ seat) & end.options.team_mask:
        return ahead - lead // (teams - 1)
    return ahead + lead


def practise(table: State, dealer: Dealer, hands: Int, lead: Int, player: Player):
    """Play some hands, and at each choice play out every play on one deal, as the search does.

    Return each play's features, their number and its result less its own points; and how
    many plays each choice had.
    """
    state: State = copy_of(table)
    end: State = copy_of(table)
    turn: Features = Features()
    laid: Features = Features()
    plays: Moves = Moves()
    rows = []
    sizes = []
    results = []
    choices = []
    for _ in range(hands):
        copy_into(state, table)
        deal_hands(state, dealer, player.dice)
        shuffle_boneyard(state, player.dice)
        while state.in_play:
            list_plays(state, plays)
            if plays.size > 1:
                choices.append(plays.size)
                describe_turn(state, turn)
                note(turn, 0)
                shuffle_boneyard(state, player.dice)
                for index in range(plays.size):
                    move = plays.codes[index]
                    describe_laid(state, move, laid)
                    rows.append(packed(turn.rows, turn.size))
                    rows.append(packed(laid.rows, laid.size))
                    sizes.append(turn.size + laid.size)
                    copy_into(end, state)
                    play_out(end, move, player)
                    own = gain_of(state, move) * FIVE_PIPS // state.options.unit
                    results.append(result_for(end, state.turn, lead) - own)
            move = considered_move(state, player)
            if plays.size and not below(player.dice, EXPLORING):
                move = plays.codes[below(player.dice, plays.size)]
            state.voids = voids_after(state, move)
            make_move(state, move)
    return b"".join(rows), sizes, results, choices
