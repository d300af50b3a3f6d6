"""One point of a hand. Moves change it in place."""

from fiveup.sim._kernel.boards import ONE, PLACE_OF, TILE_AT, board_of
from fiveup.sim._kernel.c_types import (
    INTERPRETED,
    Four,
    Int,
    Pile,
    Row,
    copy_array,
    native,
    native_raising,
    packed,
)
from fiveup.sim._kernel.options import Options

NOBODY: Int = -1
NO_LIMIT: Int = 28


@native
class State:
    """The table, and the tiles of each seat and of the boneyard."""

    options: Options
    hands: Four
    scores: Four
    boneyard: Pile  # places; the last is drawn first
    stock: Int  # how many tiles the boneyard has
    unplayed: Int
    ends: Int  # by suit: its open ends, of which its double is at most one
    doubles: Int  # by suit: the stage of its double
    next_double: Int  # the kind of the next double to be placed
    count: Int
    turn: Int
    draws: Int
    passes: Int
    leader: Int
    forced_lead: Int
    in_play: Int
    went_out: Int
    voids: Int  # by seat, a byte each: the suits that it is known to lack

    def __init__(self, options: Options) -> None:
        self.options = options
        if INTERPRETED:
            self.hands = [0] * 4
            self.scores = [0] * 4
            self.boneyard = [0] * 32


@native
def copy_into(target: State, source: State) -> None:
    """Make one state like another, which has the same options."""
    copy_array(target.hands, source.hands)
    copy_array(target.scores, source.scores)
    copy_array(target.boneyard, source.boneyard)
    target.stock = source.stock
    target.unplayed = source.unplayed
    target.ends = source.ends
    target.doubles = source.doubles
    target.next_double = source.next_double
    target.count = source.count
    target.turn = source.turn
    target.draws = source.draws
    target.passes = source.passes
    target.leader = source.leader
    target.forced_lead = source.forced_lead
    target.in_play = source.in_play
    target.went_out = source.went_out
    target.voids = source.voids


@native_raising
def copy_of(source: State) -> State:
    """Return a new state like this one."""
    # Compiled, a call of `__init__` would cost as much as all the rest.
    state: State = State(source.options) if INTERPRETED else State.__new__(State)
    state.options = source.options
    copy_into(state, source)
    return state


def table_state(
    options: Options,
    *,
    ends: list[tuple[int, int]],
    count: Int,
    has_spinner: bool,
    unplayed: Int,
    scores: tuple[int, ...],
    stock: Int,
    turn: Int,
    draws: Int,
    passes: Int,
    leader: Int,
    forced_lead: bool,
    in_play: bool,
    went_out: Int,
) -> State:
    """Return a state with no tiles dealt. Each end is a suit and a stage."""
    state: State = State(options)
    suit: Int
    stage: Int
    state.ends = state.doubles = state.voids = 0
    for suit, stage in ends:
        state.ends += ONE << 8 * suit
        state.doubles += stage << 8 * suit
    for team in range(options.teams):
        state.scores[team] = scores[team]
    state.next_double = options.later_double if has_spinner else options.first_double
    state.unplayed = board_of(unplayed)
    state.count = count
    state.stock = stock
    state.turn = turn
    state.draws = draws
    state.passes = passes
    state.leader = leader
    state.forced_lead = forced_lead
    state.in_play = in_play
    state.went_out = went_out
    return state


def give_tiles(state: State, hands: tuple[int, ...], boneyard: list[int]) -> None:
    """Deal these sets of tiles, and a boneyard whose first tile is drawn first."""
    index: Int
    state.unplayed = 0
    for seat in range(state.options.players):
        state.hands[seat] = board_of(hands[seat])
        state.unplayed |= state.hands[seat]
    for depth in range(state.stock):
        index = boneyard[depth]
        state.boneyard[state.stock - 1 - depth] = PLACE_OF[index]
        state.unplayed |= TILE_AT[PLACE_OF[index]]


def numbers_of(state: State) -> list[int]:
    """Return all of a state but its options, for `state_from`."""
    return [
        *[state.hands[seat] for seat in range(4)],
        *[state.scores[team] for team in range(4)],
        state.unplayed, state.ends, state.doubles, state.next_double, state.count,
        state.turn, state.draws, state.passes, state.leader, state.forced_lead,
        state.in_play, state.went_out, state.voids,
        *[state.boneyard[depth] for depth in range(state.stock)],
    ]  # fmt: skip


def state_from(options: Options, numbers: list[int]) -> State:
    """Return the state that `numbers_of` was given."""
    state: State = State(options)
    for seat in range(4):
        state.hands[seat] = numbers[seat]
        state.scores[seat] = numbers[4 + seat]
    (
        state.unplayed, state.ends, state.doubles, state.next_double, state.count,
        state.turn, state.draws, state.passes, state.leader, state.forced_lead,
        state.in_play, state.went_out, state.voids,
    ) = numbers[8:21]  # fmt: skip
    state.stock = len(numbers) - 21
    for depth in range(state.stock):
        state.boneyard[depth] = numbers[21 + depth]
    return state


@native
def has_stock(state: State) -> Int:
    """Return whether any tile may yet be drawn in this hand."""
    return state.stock > state.options.reserve and state.options.draw_limit > 0


@native
class Key:
    """Room in which to write a key."""

    words: Row

    def __init__(self) -> None:
        if INTERPRETED:
            self.words = [0] * 192


@native
def write_key(state: State, key: Key) -> None:
    """Write six numbers that, with the scores and the boneyard's order, fix what can follow.

    The last has only its lowest 17 bits in use.
    """
    for seat in range(4):
        key.words[seat] = state.hands[seat]
    key.words[4] = state.ends | state.doubles << 4
    draws = state.draws if state.options.draw_limit < NO_LIMIT else 0
    passes = 0 if has_stock(state) else state.passes
    key.words[5] = (
        state.turn | passes << 2 | draws << 5 | state.stock << 10 | state.in_play << 15
        | state.forced_lead * (state.ends == 0) << 16
    )  # fmt: skip


@native_raising
def key_of(state: State) -> bytes:
    """Return all that bears on the rest of the hand."""
    key: Key = Key()
    write_key(state, key)
    for team in range(4):
        key.words[6 + team] = state.scores[team]
    key.words[10] = key.words[11] = key.words[12] = 0
    for depth in range(state.stock):
        place: Int = state.boneyard[depth]
        key.words[10 + depth // 10] |= place << 6 * (depth % 10)
    return packed(key.words, 13)
