"""Many playouts in one call."""

from fiveup.sim._kernel.c_types import Int, heed_signals
from fiveup.sim._kernel.dealing import Guess, deal_hands, shuffle_boneyard
from fiveup.sim._kernel.dice import below
from fiveup.sim._kernel.likelihood import Clue, likelihood
from fiveup.sim._kernel.paying import outcome_of
from fiveup.sim._kernel.playing_out import Player, play_out
from fiveup.sim._kernel.state import State, copy_into, copy_of


def total_gains(
    start: State, guess: Guess | None, first: Int, n: Int, player: Player
) -> list[int]:
    """Add up each team's gains over `n` playouts, each on a new deal if there is a guess."""
    state: State = copy_of(start)
    totals: State = State(start.options)
    for done in range(n):
        if done & 1023 == 1023:
            heed_signals()
        copy_into(state, start)
        if guess is not None:
            deal_hands(state, guess, player.dice)
            shuffle_boneyard(state, player.dice)
        play_out(state, first, player)
        for team in range(4):
            totals.scores[team] += state.scores[team] - start.scores[team]
    return [totals.scores[team] for team in range(start.options.teams)]


def try_moves(
    table: State,
    guesses: list[Guess],
    clues: list[Clue],
    candidates: Int,
    moves: list[int],
    deals: Int,
    player: Player,
) -> list[list[int]]:
    """Play out each move on the same deals, and return each move's outcomes.

    A deal is one of so many `candidates`, chosen by how well it explains the clues.
    There may be 32 candidates at most.
    """
    outcomes: list[list[int]] = [[] for _ in moves]
    deal: State = copy_of(table)
    state: State = copy_of(table)
    for _ in range(deals):
        heed_signals()
        total: Int = 0
        copy_into(state, table)
        for _ in range(candidates):
            deal_hands(state, guesses[below(player.dice, len(guesses))], player.dice)
            weight = likelihood(state, clues, table.turn, total >> 7, player)
            total += weight
            if total * below(player.dice, 1024) >> 10 <= weight:
                copy_into(deal, state)
        shuffle_boneyard(deal, player.dice)
        for index in range(len(moves)):
            copy_into(state, deal)
            play_out(state, moves[index], player)
            outcomes[index].append(outcome_of(state, table))
    return outcomes
