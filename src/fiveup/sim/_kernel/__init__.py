"""The rest of a hand, in integers: the one deliberate second copy of the rules.

These files run as they are. Where there is a C compiler, `hatch_build.py` also joins them
into one Cython module, `sim._native`, which gives the same results. So they import only
each other and the standard library, and no two define the same name. Tests hold them to
the core, move by move. Arguments are trusted, except by `Branch`.
"""

from fiveup.sim._kernel.branch import (
    Branch,
    Root,
    branch_after,
    judged_plays,
    parts_of,
    played_out,
    root_branch,
)
from fiveup.sim._kernel.dealing import Dealer, dealt
from fiveup.sim._kernel.games import Finishes, Hand, games_won, played_hands
from fiveup.sim._kernel.likelihood import Clue, clues_of
from fiveup.sim._kernel.net import Net
from fiveup.sim._kernel.options import Options
from fiveup.sim._kernel.paying import total_lead
from fiveup.sim._kernel.playing_out import Player, learned_player
from fiveup.sim._kernel.solver import Search
from fiveup.sim._kernel.state import (
    State,
    give_tiles,
    numbers_of,
    state_from,
    table_state,
)
from fiveup.sim._kernel.trials import likely_deal, total_gains, try_moves

__all__ = [
    "Branch",
    "Clue",
    "Dealer",
    "Finishes",
    "Hand",
    "Net",
    "Options",
    "Player",
    "Root",
    "Search",
    "State",
    "branch_after",
    "clues_of",
    "dealt",
    "games_won",
    "give_tiles",
    "judged_plays",
    "learned_player",
    "likely_deal",
    "numbers_of",
    "parts_of",
    "played_hands",
    "played_out",
    "root_branch",
    "state_from",
    "table_state",
    "total_gains",
    "total_lead",
    "try_moves",
]
