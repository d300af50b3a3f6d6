"""Plays out a hand in integers. The one deliberate second copy of the rules.

mypyc compiles this file at install, and it runs as it is where there is no compiler.
So it imports nothing at run time, and no value passes 62 bits: both forms must give the
same results. Tests hold it to the core, move by move.

A tile is its place in sorted order, and a hand is a mask of tiles. Open halves of one
suit are all alike to a playout, so they are only counted.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from mypy_extensions import i64

# Tables are bytes, which compiled code reads without unboxing.
HIGH: Final = bytes([high for high in range(7) for _ in range(high + 1)])
LOW: Final = bytes([low for high in range(7) for low in range(high + 1)])
PIPS: Final = bytes([HIGH[tile] + LOW[tile] for tile in range(28)])
WEIGHT: Final = bytes([8 * PIPS[tile] + HIGH[tile] for tile in range(28)])
# A double has one suit; its second is 7, which never has an open end.
SECOND: Final = bytes([7 if HIGH[t] == LOW[t] else LOW[t] for t in range(28)])


def _playable(suits: int) -> int:
    return sum(1 << t for t in range(28) if suits >> HIGH[t] & 1 or suits >> LOW[t] & 1)


PLAYABLE: Final = [_playable(suits) for suits in range(128)]

# A double's state is its kind plus the tiles that touch it; 0 is absent or closed.
PLAIN_DOUBLE: Final = 1
SPINNER: Final = 3
SNIFF: Final = 7
NEXT_STATE: Final = bytes([0, 2, 0, 4, 5, 6, 0, 8, 9, 10, 0])
HALVES_LOST: Final = bytes([0, 0, 2, 0, 2, 0, 0, 0, 0, 1, 1])

# A move is 16 * tile + 2 * suit, plus 1 if it is played against that suit's double.
DRAW: Final = -1
PASS: Final = -2
NO_MOVE: Final = -3

# An outcome has each team's gain plus BIAS in 13 bits, above 3 bits that are 1 plus the
# seat that went out, or 0.
BIAS: Final = 256
NO_GAINS: Final = BIAS << 3 | BIAS << 16 | BIAS << 29 | BIAS << 42

POOLED: Final = 0
EACH: Final = 1
DIFFERENCE: Final = 2
LOSE_OWN: Final = 3
END_OF_HAND: Final = 0
AT_ONCE: Final = 1
EXACT: Final = 2

# Multiply-with-carry in base 2**30. With this multiplier the period is about 2**59.
MULTIPLIER: Final = 1_072_741_761
LOW_BITS: Final = 0x3FFF_FFFF


class Position:
    """The rules and all that is public. The caller fills in the fields."""

    def __init__(self) -> None:
        self.players: i64 = 0
        self.teams: i64 = 0
        self.reserve: i64 = 0
        self.draw_limit: i64 = 0
        self.points_per_five: i64 = 0
        self.settlement: i64 = 0
        self.round_up: i64 = 0  # the pips added before dividing by five
        self.finish: i64 = 0
        self.next_double: i64 = 0  # the kind of the next double to be placed
        self.later_double: i64 = 0  # and of those after it
        self.needed: list[
            int
        ] = []  # by team: the points that it is short of the target
        self.sizes: list[int] = []  # by seat: the tiles that it holds
        self.turn: i64 = 0
        self.count: i64 = 0
        self.draws: i64 = 0
        self.passes: i64 = 0
        self.leads: i64 = 0  # before the lead, a mask of the tiles that may be led
        self.suits: i64 = 0  # a bit for each suit that has an open end
        self.ends: i64 = 0  # four bits a suit: how many open ends it has
        self.doubles: i64 = 0  # four bits a suit: the state of its double
        self.random: i64 = 1
        self.trace: list[int] | None = None  # if a list, every move is added to it


def repeat(
    position: Position,
    hands: list[int],
    boneyard: list[int],
    n: i64,
    greedy: bool,
    tally: dict[int, int],
) -> None:
    """Play out one deal `n` times, and count each outcome in `tally`."""
    for _ in range(n):
        outcome: int = play_out(position, hands, boneyard, NO_MOVE, greedy)
        tally[outcome] = tally.get(outcome, 0) + 1


def compare(
    position: Position,
    bound: list[int],
    free: list[int],
    deals: i64,
    moves: list[int],
    tallies: list[dict[int, int]],
) -> None:
    """Complete the hands `bound` with `free` tiles, and try each move on each such deal."""
    hands = bound.copy()
    short = [position.sizes[seat] - _size(bound[seat]) for seat in range(len(bound))]
    tiles: i64 = len(free)
    for _ in range(deals):
        place: i64 = tiles
        while place > 1:
            other: i64 = _below(position, place)
            place -= 1
            free[place], free[other] = free[other], free[place]
        place = tiles
        for seat in range(len(bound)):
            hand: i64 = bound[seat]
            for _ in range(short[seat]):
                place -= 1
                tile: i64 = free[place]
                hand |= 1 << tile
            hands[seat] = hand
        boneyard = free[:place]
        for index in range(len(moves)):
            outcome: int = play_out(position, hands, boneyard, moves[index], True)
            tally = tallies[index]
            tally[outcome] = tally.get(outcome, 0) + 1


def play_out(
    position: Position, hands: list[int], boneyard: list[int], first: i64, greedy: bool
) -> i64:
    """Play to the end of the hand, starting with `first` if it is a move; return the outcome."""
    players: i64 = position.players
    teams: i64 = position.teams
    finish: i64 = position.finish
    unit: i64 = position.points_per_five
    draw_limit: i64 = position.draw_limit
    next_double: i64 = position.next_double
    seat: i64 = position.turn
    count: i64 = position.count
    draws: i64 = position.draws
    passes: i64 = position.passes
    suits: i64 = position.suits
    ends: i64 = position.ends
    doubles: i64 = position.doubles
    held = hands.copy()
    trace = position.trace
    drawn: i64 = 0
    drawable: i64 = len(boneyard) - position.reserve if draw_limit else 0
    outcome: i64 = NO_GAINS
    tile: i64
    suit: i64

    move: i64 = first
    joins: i64 = 1
    if position.leads:
        if move == NO_MOVE:
            move = _lead(position, greedy)
        # Lay the lead against an imaginary half, so that it is placed like any other.
        tile = move >> 4
        suit = HIGH[tile]
        joins = 0
        halves: i64 = 1 if SECOND[tile] == 7 else 2
        ends = halves << 4 * suit
        count = halves * suit
        suits = 1 << suit

    while True:
        hand: i64 = held[seat]
        if move == NO_MOVE:
            playable: i64 = PLAYABLE[suits]
            fits: i64 = hand & playable
            while not fits and drawn < drawable and draws < draw_limit:
                tile = boneyard[drawn]
                hand |= 1 << tile
                drawn += 1
                draws += 1
                fits = hand & playable
                if trace is not None:
                    trace.append(DRAW)
            draws = 0
            if not fits:
                if trace is not None:
                    trace.append(PASS)
                held[seat] = hand
                passes = 0 if drawn < drawable else passes + 1
                if passes == players:
                    return _settle(position, held, -1, outcome)
                seat = (seat + 1) % players
                continue
            if greedy:
                move = _greedy(
                    fits, ends, doubles, count, _most_fives(position, seat, outcome)
                )
            else:
                move = _random(position, fits, ends, doubles)
        if trace is not None:
            trace.append(move)

        tile = move >> 4
        suit = move >> 1 & 7
        closed = True
        if move & 1:
            state: i64 = doubles >> 4 * suit & 15
            lost: i64 = HALVES_LOST[state]
            count -= suit * lost
            following: i64 = NEXT_STATE[state]
            doubles ^= (state ^ following) << 4 * suit
            closed = following == 0
        else:
            count -= suit
        if closed:
            ends -= 1 << 4 * suit
            # Clear the suit's bit if its last end is gone, without a branch to mispredict.
            suits ^= (16 - (ends >> 4 * suit & 15)) >> 4 << suit
        outer: i64 = PIPS[tile]
        outer -= suit
        count += outer
        ends += 1 << 4 * outer
        suits |= 1 << outer
        if outer == suit:
            count += outer
            doubles += next_double + joins << 4 * suit
            next_double = position.later_double

        if count % 5 == 0:
            team: i64 = seat % teams
            gain: i64 = count // 5 * unit
            if finish != END_OF_HAND:
                short: i64 = _short(position, team, outcome)
                if gain > short and finish == EXACT:
                    gain = 0
                elif gain >= short:
                    return outcome + (gain << 3 + 13 * team)
            outcome += gain << 3 + 13 * team
        hand ^= 1 << tile
        held[seat] = hand
        if not hand:
            return _settle(position, held, seat, outcome)
        seat += 1
        if seat == players:
            seat = 0
        move = NO_MOVE
        joins = 1
        draws = 0
        passes = 0


def _random(position: Position, fits: i64, ends: i64, doubles: i64) -> i64:
    """Choose evenly among every pair of a tile and an end that it matches."""
    total: i64 = 0
    rest: i64 = fits
    tile: i64 = 0
    suit: i64 = 0
    while rest:
        tile = int(rest).bit_length()
        tile -= 1
        rest ^= 1 << tile
        suit = HIGH[tile]
        total += ends >> 4 * suit & 15
        suit = SECOND[tile]
        total += ends >> 4 * suit & 15
    ticket: i64 = _below(position, total) if total > 1 else 0
    while True:
        tile = int(fits).bit_length()
        tile -= 1
        suit = HIGH[tile]
        here: i64 = ends >> 4 * suit & 15
        if ticket < here:
            break
        ticket -= here
        suit = SECOND[tile]
        here = ends >> 4 * suit & 15
        if ticket < here:
            break
        ticket -= here
        fits ^= 1 << tile
    if ticket == 0 and doubles >> 4 * suit & 15:
        return 16 * tile + 2 * suit + 1
    return 16 * tile + 2 * suit


def _greedy(fits: i64, ends: i64, doubles: i64, count: i64, most_fives: i64) -> i64:
    """Choose the most points, the heaviest tile, the higher suit, then a double's end."""
    best: i64 = 0
    while fits:
        tile: i64 = int(fits).bit_length()
        tile -= 1
        fits ^= 1 << tile
        pips: i64 = PIPS[tile]
        weight: i64 = WEIGHT[tile]
        suit: i64 = HIGH[tile]
        second: i64 = SECOND[tile]
        while suit < 7:
            here: i64 = ends >> 4 * suit & 15
            if here:
                grown: i64 = count + (pips if pips == 2 * suit else pips - suit)
                key: i64 = weight << 9 | 16 * tile + 2 * suit
                state: i64 = doubles >> 4 * suit & 15
                if state:
                    lost: i64 = HALVES_LOST[state]
                    best = max(
                        best, _fives(grown - suit * lost, most_fives) << 16 | key | 1
                    )
                    here -= 1
                if here:
                    best = max(best, _fives(grown - suit, most_fives) << 16 | key)
            suit = second
            second = 7
    return best & 511


def _lead(position: Position, greedy: bool) -> i64:
    rest: i64 = position.leads
    most_fives: i64 = _most_fives(position, position.turn, NO_GAINS)
    skip: i64 = 0 if greedy else _below(position, _size(rest))
    best: i64 = 0
    while rest:
        tile: i64 = int(rest).bit_length()
        tile -= 1
        rest ^= 1 << tile
        suit: i64 = HIGH[tile]
        if greedy:
            weight: i64 = WEIGHT[tile]
            best = max(
                best,
                _fives(PIPS[tile], most_fives) << 16
                | weight << 9
                | 16 * tile + 2 * suit,
            )
        elif skip == 0:
            return 16 * tile + 2 * suit
        skip -= 1
    return best & 511


def _fives(count: i64, most: i64) -> i64:
    return count // 5 if count % 5 == 0 and count <= 5 * most else 0


def _most_fives(position: Position, seat: i64, outcome: i64) -> i64:
    """Return the most fives that a play could make without passing an exact target."""
    if position.finish != EXACT:
        return 99
    return _short(position, seat % position.teams, outcome) // position.points_per_five


def _short(position: Position, team: i64, outcome: i64) -> i64:
    needed: i64 = position.needed[team]
    return needed + BIAS - (outcome >> 3 + 13 * team & 8191)


def _settle(position: Position, held: list[int], out: i64, outcome: i64) -> i64:
    """Add the hand-end points. `out` is the seat that went out, or -1 for a block."""
    teams: i64 = position.teams
    method: i64 = position.settlement
    pips: i64 = 0  # eight bits a team
    total: i64 = 0
    rounded: i64 = 0  # eight bits a team: its seats' pips, each rounded, in fives
    all_rounded: i64 = 0
    seat: i64
    team: i64
    for seat in range(position.players):
        hand: i64 = held[seat]
        own: i64 = 0
        while hand:
            tile: i64 = int(hand).bit_length()
            tile -= 1
            hand ^= 1 << tile
            weight: i64 = PIPS[tile]
            own += weight
        team = seat if seat < teams else seat - teams
        pips += own << 8 * team
        total += own
        if method == EACH:
            rounded += (own + position.round_up) // 5 << 8 * team
            all_rounded += (own + position.round_up) // 5

    outcome += out + 1
    if method == LOSE_OWN:
        for team in range(teams):
            loss: i64 = ((pips >> 8 * team & 255) + position.round_up) // 5
            outcome -= loss * position.points_per_five << 3 + 13 * team
        return outcome
    winner: i64 = out % teams if out >= 0 else _fewest(pips, teams)
    if winner < 0:
        return outcome
    own = pips >> 8 * winner & 255
    gain: i64
    if method == EACH:
        gain = all_rounded - (rounded >> 8 * winner & 255)
    else:
        total -= own if method == POOLED else 2 * own
        gain = (total + position.round_up) // 5 if total > 0 else 0
    gain *= position.points_per_five
    if position.finish == EXACT and gain > _short(position, winner, outcome):
        return outcome
    return outcome + (gain << 3 + 13 * winner)


def _fewest(pips: i64, teams: i64) -> i64:
    """Return the team that is alone with the fewest pips, or -1."""
    winner: i64 = -1
    fewest: i64 = 999
    team: i64
    for team in range(teams):
        own: i64 = pips >> 8 * team & 255
        if own <= fewest:
            winner = team if own < fewest else -1
            fewest = own
    return winner


def _below(position: Position, limit: i64) -> i64:
    """Return a random number from 0 up to, but not including, a small limit."""
    state: i64 = position.random
    state = MULTIPLIER * (state & LOW_BITS) + (state >> 30)
    position.random = state
    return (state & LOW_BITS) * limit >> 30


def _size(mask: i64) -> i64:
    size: i64 = 0
    while mask:
        mask &= mask - 1
        size += 1
    return size
