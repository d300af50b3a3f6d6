"""Many playouts in one call."""

from fiveup.sim._kernel.boards import DRAW
from fiveup.sim._kernel.c_types import Int, heed_signals, native, native_raising, nogil
from fiveup.sim._kernel.dealing import Dealer, deal_hands, shuffle_boneyard
from fiveup.sim._kernel.dice import below
from fiveup.sim._kernel.likelihood import Clue, likelihood
from fiveup.sim._kernel.paying import outcome_of
from fiveup.sim._kernel.playing_out import RANDOM, Player, play_out
from fiveup.sim._kernel.solver import Room
from fiveup.sim._kernel.state import State, copy_into, copy_of

# Taking the GIL back can cost milliseconds, so a few playouts keep it, and many take it
# back for Ctrl-C only between batches.
FEW: Int = 256
BATCH: Int = 1 << 14
CANDIDATES: Int = 8


@native
def add_playouts(
    totals: State,
    state: State,
    start: State,
    dealer: Dealer | None,
    first: Int,
    n: Int,
    player: Player,
) -> None:
    """Add the gains of `n` playouts to the scores of `totals`. `state` is room to work in."""
    for _ in range(n):
        copy_into(state, start)
        if dealer is not None:
            deal_hands(state, dealer, player.dice)
            if not player.unshuffled:
                shuffle_boneyard(state, player.dice)
        play_out(state, first, player)
        for team in range(4):
            totals.scores[team] += state.scores[team] - start.scores[team]


def total_gains(
    start: State, dealer: Dealer | None, first: Int, n: Int, player: Player
) -> list[int]:
    """Add up each team's gains over `n` playouts, each on a new deal if there is a dealer."""
    state: State = copy_of(start)
    totals: State = State(start.options)
    player.unshuffled = dealer is not None and player.policy == RANDOM and first != DRAW
    while n >= FEW:
        batch = min(n, BATCH)
        with nogil:
            add_playouts(totals, state, start, dealer, first, batch, player)
        heed_signals()
        n -= batch
    add_playouts(totals, state, start, dealer, first, n, player)
    return [totals.scores[team] for team in range(start.options.teams)]


@native_raising
def choose_deal(
    deal: State,
    held: Int,
    dealer: Dealer,
    clues: list[Clue],
    viewer: Int,
    room: Room,
    player: Player,
) -> Int:
    """Choose among a deal, whose likelihood is `held`, and some new ones, by likelihood.

    The one chosen is left in `deal`, and its likelihood is returned. As the last choice
    competes in the next, a run of them comes as near the truth as very many candidates.
    """
    total = held
    for _ in range(CANDIDATES):
        deal_hands(room.after, dealer, player.dice)
        weight = likelihood(room, clues, viewer, total >> 7, player)
        total += weight
        if total * below(player.dice, 1024) >> 10 < weight or not total:
            copy_into(deal, room.after)
            held = weight
    shuffle_boneyard(deal, player.dice)
    return held


def likely_deal(
    table: State, dealer: Dealer, clues: list[Clue], viewer: Int, player: Player
) -> State:
    """Return a deal, favouring those that explain the others' plays."""
    deal: State = copy_of(table)
    choose_deal(deal, 0, dealer, clues, viewer, Room(table, 2), player)
    return deal


def try_moves(
    table: State,
    dealer: Dealer,
    clues: list[Clue],
    moves: list[int],
    deals: Int,
    player: Player,
) -> list[list[int]]:
    """Play out each move on the same likely deals, and return each move's outcomes.

    From here on the player looks ahead, as it is the game that these playouts are to judge.
    """
    player.lookahead = Room(table, 1)
    room = Room(table, 2)
    outcomes: list[list[int]] = [[] for _ in moves]
    state: State = copy_of(table)
    deal: State = copy_of(table)
    held: Int = 0
    for _ in range(deals):
        heed_signals()
        held = choose_deal(deal, held, dealer, clues, table.turn, room, player)
        for index in range(len(moves)):
            copy_into(state, deal)
            play_out(state, moves[index], player)
            outcomes[index].append(outcome_of(state, table))
    return outcomes
