"""Gains, and what the pips left at the end of a hand are worth."""

from fiveup.sim._kernel.boards import pips_on
from fiveup.sim._kernel.c_types import Int, bit_count, lowest_bit, native
from fiveup.sim._kernel.options import (
    ALL,
    AS_FIRST,
    DIFFERENCE,
    EACH,
    EXACT,
    LOSE_OWN,
    NONE,
    ROTATE,
    WENT_OUT,
)
from fiveup.sim._kernel.state import NOBODY, State

# An *outcome* has each team's gain plus `GAIN_BIAS` in `GAIN_BITS`, above three bits that
# are 1 more than the seat that leads next.
GAIN_BITS: Int = 15
GAIN_MASK: Int = (1 << GAIN_BITS) - 1
GAIN_BIAS: Int = 256


@native
def kept(state: State, team: Int, gain: Int) -> Int:
    """Return how much of a gain a team keeps: all of it or none."""
    score = state.scores[team]
    if score == 0 and gain < state.options.opening_score:
        return 0
    if state.options.finish == EXACT and score + gain > state.options.target:
        return 0
    return gain


@native
def team_pips(state: State, team: Int) -> Int:
    """Return the pips that a team holds."""
    if state.options.teams < state.options.players:
        return pips_on(state.hands[team] | state.hands[team + 2])
    return pips_on(state.hands[team])


@native
def payment(state: State, team: Int, winners: Int) -> Int:
    """Return what a team gains from the seats outside `winners`, a bit for each team."""
    gain: Int = 0
    losing: Int = 0
    for seat in range(state.options.players):
        won = winners >> (seat & state.options.team_mask) & 1
        if not won or state.options.settlement == ALL:
            losing |= state.hands[seat]
            if state.options.settlement == EACH:
                gain += state.options.pip_points[pips_on(state.hands[seat])]
    if state.options.settlement == EACH:
        return gain
    pips = pips_on(losing)
    if state.options.settlement == DIFFERENCE:
        pips = max(0, pips - team_pips(state, team))
    return state.options.pip_points[pips]


@native
def settle(state: State, went_out: Int) -> None:
    """End the hand and pay for it. `went_out` is `NOBODY` in a block."""
    state.in_play = False
    state.went_out = went_out
    if state.options.settlement == LOSE_OWN:
        for team in range(state.options.teams):
            state.scores[team] -= state.options.pip_points[team_pips(state, team)]
    elif state.options.settlement == NONE:
        return
    elif went_out == NOBODY:
        settle_block(state)
    else:
        team = went_out & state.options.team_mask
        state.scores[team] += kept(state, team, payment(state, team, 1 << team))


@native
def block_winners(state: State) -> Int:
    """Return a bit for each of the teams with the fewest pips."""
    fewest: Int = 999
    winners: Int = 0
    for team in range(state.options.teams):
        pips = team_pips(state, team)
        if state.options.lightest_seat:
            pips = min(pips_on(state.hands[team]), pips_on(state.hands[team + 2]))
        if pips < fewest:
            fewest = pips
            winners = 0
        if pips == fewest:
            winners |= 1 << team
    return winners


@native
def settle_block(state: State) -> None:
    """Pay the team with the fewest pips, or share among those that tie."""
    winners = block_winners(state)
    tied = bit_count(winners)
    unit = state.options.share_unit if tied > 1 else 1
    for team in range(state.options.teams):
        if unit and winners >> team & 1:
            share = payment(state, team, winners) // tied // unit * unit
            state.scores[team] += kept(state, team, share)


@native
def next_leader(end: State) -> Int:
    """Return the seat that leads the next hand; `NOBODY` if that is as for the first."""
    if end.options.later_lead == ROTATE:
        return end.options.left_of[end.leader]
    if end.options.later_lead == AS_FIRST:
        return NOBODY
    if end.options.later_lead == WENT_OUT or end.went_out != NOBODY:
        return end.went_out
    winners = block_winners(end)
    if bit_count(winners) > 1:
        return NOBODY
    seat = lowest_bit(winners)
    if end.options.teams == end.options.players:
        return seat
    return seat + 2 * (pips_on(end.hands[seat + 2]) < pips_on(end.hands[seat]))


@native
def outcome_of(end: State, start: State) -> Int:
    """Return what happened between two states."""
    outcome = next_leader(end) + 1
    for team in range(end.options.teams):
        gain = end.scores[team] - start.scores[team]
        outcome |= gain + GAIN_BIAS << 3 + GAIN_BITS * team
    return outcome


def total_lead(outcomes: list[int], team: Int, teams: Int) -> int:
    """Add up, over some outcomes, what a team gained more than each of the others."""
    total: Int = 0
    outcome: Int
    for outcome in outcomes:
        for other in range(teams):
            total += outcome >> 3 + GAIN_BITS * team & GAIN_MASK
            total -= outcome >> 3 + GAIN_BITS * other & GAIN_MASK
    return total
