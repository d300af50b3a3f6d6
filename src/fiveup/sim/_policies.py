"""The ways in which a playout can choose its moves."""

from __future__ import annotations

from typing import Literal, TypeAlias

from fiveup._base.checks import one_of
from fiveup._rules.options import Rules
from fiveup.sim._engine import kernel
from fiveup.sim._kernel.playing_out import GREEDY, RANDOM
from fiveup.sim._nets import net_for

Policy: TypeAlias = Literal["random", "greedy", "learned"]
"""How every seat plays in a playout."""


def player_for(policy: Policy, rules: Rules, seed: int) -> kernel.Player:
    """Return the kernel's player for a policy that a caller named."""
    if one_of(policy, "policy", ("random", "greedy", "learned")) == "learned":
        return kernel.learned_player(net_for(rules), seed)
    return kernel.Player(RANDOM if policy == "random" else GREEDY, seed)
