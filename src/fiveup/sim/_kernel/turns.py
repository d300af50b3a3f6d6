"""Which moves are legal, and what each does."""

from fiveup.sim._kernel.boards import (
    DRAW,
    EACH_ROW,
    HEAVINESS,
    ON_DOUBLE,
    ONCE_EACH,
    ONE,
    PASS,
    TILE_AT,
    rows_with,
)
from fiveup.sim._kernel.c_types import (
    INTERPRETED,
    Codes,
    Int,
    Table,
    lowest_bit,
    native,
)
from fiveup.sim._kernel.options import CLOSES, END_OF_HAND, HALVES_LOST, STAGE_STEP
from fiveup.sim._kernel.paying import kept, settle
from fiveup.sim._kernel.state import NOBODY, State

# By place: what the tile's outer end adds to the count, and to the ends by suit.
OUTER_PIPS: Table = [p % 8 * (2 if p % 8 == p // 8 else 1) for p in range(55)]
OUTER_END: Table = [1 << 8 * (p % 8) for p in range(55)]


@native
def highest(board: Int) -> Int:
    """Return the place of the tile that a forced lead calls for."""
    rest = board & ONCE_EACH
    best: Int = 0
    while rest:
        place = lowest_bit(rest)
        rest &= rest - 1
        is_double: Int = place >> 3 == place & 7
        best = max(best, is_double << 13 | HEAVINESS[place] << 6 | place)
    return best & 63


@native
def leads(state: State) -> Int:
    """Return the places that may be led."""
    hand = state.hands[state.turn]
    return ONE << highest(hand) if state.forced_lead else hand & ONCE_EACH


@native
def plays_on_halves(state: State) -> Int:
    """Return the places that the seat to move can lead, or play on an open half."""
    if not state.ends:
        return leads(state)
    halves: Int = state.ends - (rows_with(state.doubles) & EACH_ROW)
    return state.hands[state.turn] & rows_with(halves)


@native
def plays_on_doubles(state: State) -> Int:
    """Return the places that the seat to move can play on a double."""
    return state.hands[state.turn] & rows_with(state.doubles)


@native
def may_draw(state: State) -> Int:
    """Return whether the reserve and the limit allow a draw."""
    return (
        state.stock > state.options.reserve and state.draws < state.options.draw_limit
    )


@native
def may_draw_at_will(state: State) -> Int:
    """Return whether the seat to move may draw even if it can play."""
    return state.options.draw_at_will and state.ends != 0 and may_draw(state)


@native
class Moves:
    """The legal moves of a state, in rising order."""

    size: Int
    codes: Codes

    def __init__(self) -> None:
        if INTERPRETED:
            self.codes = [0] * 128


@native
def list_plays(state: State, moves: Moves) -> None:
    """Write down the plays of the seat to move."""
    size: Int = 0
    places = plays_on_halves(state)
    while places:
        moves.codes[size] = lowest_bit(places)
        places &= places - 1
        size += 1
    places = plays_on_doubles(state)
    while places:
        moves.codes[size] = lowest_bit(places) + ON_DOUBLE
        places &= places - 1
        size += 1
    moves.size = size


@native
def list_moves(state: State, moves: Moves) -> None:
    """Write down every legal move."""
    moves.size = 0
    if not state.in_play:
        return
    list_plays(state, moves)
    if not moves.size:
        moves.codes[0] = DRAW if may_draw(state) else PASS
        moves.size = 1
    elif may_draw_at_will(state):
        moves.codes[moves.size] = DRAW
        moves.size += 1


@native
def is_legal(state: State, move: Int) -> Int:
    """Return whether any number is a legal move."""
    if not state.in_play or not 0 <= move <= PASS:
        return False
    if move < ON_DOUBLE:
        return plays_on_halves(state) >> move & 1
    if move < DRAW:
        return plays_on_doubles(state) >> move - ON_DOUBLE & 1
    if not state.ends:
        return False
    can_play: Int = state.hands[state.turn] & rows_with(state.ends) != 0
    if move == PASS:
        return not (can_play or may_draw(state))
    return may_draw(state) and (state.options.draw_at_will or not can_play)


@native
def make_move(state: State, move: Int) -> None:
    """Make a legal move."""
    if move < DRAW:
        play(state, move)
    elif move == DRAW:
        draw(state)
    else:
        knock(state)


@native
def draw(state: State) -> None:
    """Give the seat to move the boneyard's next tile."""
    state.stock -= 1
    state.hands[state.turn] |= TILE_AT[state.boneyard[state.stock]]
    state.draws += 1
    state.passes = 0


@native
def knock(state: State) -> None:
    """Pass. The hand is blocked when every seat that has tiles has passed in a row."""
    state.draws = 0
    state.passes += 1
    holding: Int = 0
    for seat in range(state.options.players):
        holding += state.hands[seat] != 0
    if state.passes >= holding:
        settle(state, NOBODY)
        return
    end_turn(state)


@native
def end_turn(state: State) -> None:
    """Give the turn to the next seat that has tiles."""
    seat: Int = state.options.left_of[state.turn]
    while not state.hands[seat]:
        seat = state.options.left_of[seat]
    state.turn = seat


@native
def lay(state: State, move: Int) -> None:
    """Change the ends and the count for a play."""
    place = move & 63
    row = move & 56
    suit = row >> 3
    is_double: Int = suit == move & 7
    if not state.ends:
        # A lead is laid against an imaginary half, which must leave no trace.
        state.ends = (2 - is_double) * (ONE << row)
        state.count = (2 - is_double) * suit
        state.doubles = -(ONE << row) if is_double else 0
    covered = state.doubles >> row & 15 * (move >> 6)
    state.count += OUTER_PIPS[place] - suit * HALVES_LOST[covered]
    state.ends += OUTER_END[place] - (CLOSES[covered] << row)
    step = state.next_double + 1 if is_double else STAGE_STEP[covered]
    state.doubles += step * (ONE << row)
    state.next_double = state.options.later_double if is_double else state.next_double


@native
def goes_out(state: State, hand: Int) -> Int:
    """Return whether the seat to move has gone out, if it is left with this hand."""
    return not hand and not (state.options.both_go_out and state.hands[state.turn ^ 2])


@native
def out_points(state: State, ends: Int, place: Int) -> Int:
    """Return the points for going out with this play, when these ends were open."""
    both_match: Int = place >> 3 != place & 7 and ends >> 8 * (place & 7) & 15 != 0
    return state.options.out_bonus + both_match * state.options.capicu_bonus


@native
def play(state: State, move: Int) -> None:
    """Lay a tile, score it, and pass the turn on or end the hand."""
    ends = state.ends
    lay(state, move)
    seat = state.turn
    tile = TILE_AT[move & 63]
    state.hands[seat] = hand = state.hands[seat] ^ tile
    state.unplayed ^= tile
    state.draws = state.passes = 0
    team = seat & state.options.team_mask
    gain = state.options.points[state.count]
    if hand and not state.options.scores_matter:
        state.scores[team] += gain
    else:
        out = goes_out(state, hand)
        gain = kept(state, team, gain + out * out_points(state, ends, move & 63))
        state.scores[team] += gain
        at_once: Int = state.options.finish != END_OF_HAND
        if gain and at_once and state.scores[team] >= state.options.target:
            state.in_play = False
            state.went_out = seat if out else NOBODY
            return
        if out:
            settle(state, seat)
            return
    end_turn(state)


@native
def gain_of(state: State, move: Int) -> Int:
    """Return the points that a play would be awarded."""
    place = move & 63
    if state.ends:
        covered = state.doubles >> (move & 56) & 15 * (move >> 6)
        count = state.count + OUTER_PIPS[place] - (place >> 3) * HALVES_LOST[covered]
    else:
        count = (place >> 3) + (place & 7)
    gain = state.options.points[count]
    if goes_out(state, state.hands[state.turn] ^ TILE_AT[place]):
        gain += out_points(state, state.ends, place)
    if state.options.scores_matter:
        return kept(state, state.turn & state.options.team_mask, gain)
    return gain
