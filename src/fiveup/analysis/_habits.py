"""How the seats of a playout are taken to play."""

from __future__ import annotations

import functools

import attrs

from fiveup._rules.options import Rules
from fiveup._rules.teams import seats_of
from fiveup.sim._bridge import before_a_deal, kernel_seed
from fiveup.sim._engine import kernel
from fiveup.sim._kernel.boards import NO_MOVE
from fiveup.sim._nets import net_for


def whatever_the_score(rules: Rules) -> Rules:
    """Return the rules without those by which a gain is dropped, or ends a hand."""
    return attrs.evolve(rules, finish="end_of_hand", opening_score=0)


def good_player(rules: Rules, seed: int, random_one_in: int = 0) -> kernel.Player:
    """Return the learned policy, which also takes the boneyard where that pays."""
    hoarders = 0b1111 if hoarding_pays(rules) else 0
    return kernel.learned_player(net_for(rules), seed, hoarders, random_one_in)


@functools.lru_cache(maxsize=256)
def hoarding_pays(rules: Rules) -> bool:
    """Return whether the first team that may draw at will gains by drawing all that it can.

    With two players at Five Up it does: it can then score on most turns, and shut the
    other seat out. At Draw it would only be left with the pips.
    """
    if not rules.draw_at_will:
        return False
    table, dealer = before_a_deal(whatever_the_score(rules))

    def margin(hoarders: int) -> int:
        player = kernel.learned_player(net_for(rules), kernel_seed(0), hoarders)
        gains = kernel.total_gains(table, dealer, NO_MOVE, 64, player)
        return rules.teams * gains[1] - sum(gains)

    return margin(sum(1 << seat for seat in seats_of(1, rules))) > margin(0)
