"""A PettingZoo environment. It needs the extra: `pip install "fiveup[pettingzoo]"`."""

from __future__ import annotations

import random
from typing import Any, ClassVar, Final

from fiveup._state.at_table import moment_of

try:
    import numpy as np
    from gymnasium import spaces
    from pettingzoo import AECEnv
except ImportError as error:
    raise ImportError(
        'fiveup.pettingzoo needs the pettingzoo extra: pip install "fiveup[pettingzoo]"'
    ) from error

from fiveup import text
from fiveup._base.checks import whole
from fiveup._base.errors import FiveUpError
from fiveup._base.wording import quoted
from fiveup._inference.evidence import facts_by_seat
from fiveup._rules.checks.arguments import as_rules, as_seed
from fiveup._rules.moves import DRAW, PASS, Move, Play
from fiveup._rules.options import Rules
from fiveup._rules.tile_sets import SUITS
from fiveup._rules.tiles import TILES
from fiveup._state.game import Game
from fiveup._state.view import View

__all__ = ["ACTIONS", "FiveUpEnv", "env"]

ACTIONS: Final[tuple[Move, ...]] = (
    *map(Play, TILES),
    *(
        Play(tile, on)
        for tile in TILES
        for on in TILES
        if on is not tile and {tile.high, tile.low} & {on.high, on.low}
    ),
    DRAW,
    PASS,
)
"""The move for each action number, the same in every state and for all rules.

0 to 27 are the leads, sorted; 28 to 321 the other plays, sorted by tile and then by the
tile played against; 322 is a draw, and 323 a pass.
"""

_NUMBERS = {move: number for number, move in enumerate(ACTIONS)}
_FEATURES = 270
_LIMIT = 30_000  # scores are clipped to this, to keep the space bounded


def env(
    rules: Rules | None = None, *, render_mode: str | None = None, max_hands: int = 1000
) -> FiveUpEnv:
    """Return an AEC environment whose episode is one whole game.

    Args:
        rules: By default, two-player Five Up.
        render_mode: "ansi" returns text from `render()`, and "human" prints each step.
        max_hands: The episode is truncated if the game is not over after so many.
    """
    return FiveUpEnv(rules, render_mode=render_mode, max_hands=max_hands)


class FiveUpEnv(AECEnv):  # type: ignore[type-arg]
    """The environment that `env` returns. Its agents are `player_0`, `player_1` ...

    An illegal action raises `IllegalMoveError` and changes nothing. At the end of the
    game each winning seat is rewarded 1, and the other seats share as much in losses.
    """

    metadata: ClassVar[dict[str, Any]] = {  # type: ignore[misc]
        "name": "fiveup_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(
        self,
        rules: Rules | None = None,
        *,
        render_mode: str | None = None,
        max_hands: int = 1000,
    ) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise FiveUpError(
                f"render_mode must be 'ansi' or 'human', not {quoted(render_mode)}"
            )
        self.render_mode = render_mode
        self._rules, self._max_hands = as_rules(rules), whole(max_hands, "max_hands", 1)
        self._seeds = random.Random(as_seed(None))
        self._game: Game | None = None
        self.possible_agents = [f"player_{seat}" for seat in range(self._rules.players)]
        self.action_spaces = {
            a: spaces.Discrete(len(ACTIONS)) for a in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-_LIMIT, _LIMIT, (_FEATURES,), np.int16),
                action_mask=spaces.Box(0, 1, (len(ACTIONS),), np.int8),
            )
            for agent in self.possible_agents
        }

    @property
    def game(self) -> Game:
        """The game, secrets included: for saving it, or giving a bot its view."""
        if self._game is None:
            raise FiveUpError("call reset() first")
        return self._game

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        """Return the space of what `observe` gives."""
        return self.observation_spaces[self._known(agent)]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        """Return the space of action numbers."""
        return self.action_spaces[self._known(agent)]

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> None:
        """Start `Game.new(rules, seed)`. A seed also fixes the unseeded games after it."""
        if seed is None:
            seed = self._seeds.getrandbits(128)
        else:
            self._seeds = random.Random(as_seed(seed))
        self._game = Game.new(self._rules, seed)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[self._game.turn]

    def observe(self, agent: str) -> dict[str, Any]:
        """Return the observation and the action mask, made from the agent's view alone."""
        view = self.game.view(self.possible_agents.index(self._known(agent)))
        mask = np.zeros(len(ACTIONS), np.int8)
        mask[[_NUMBERS[move] for move in view.legal_moves()]] = 1
        return {"observation": _features(view), "action_mask": mask}

    def step(self, action: Any) -> None:
        """Make a move for the selected agent. The next hand is dealt when one ends."""
        game = self.game
        if not self.agents:
            raise FiveUpError("the episode is over; call reset()")
        if (
            self.terminations[self.agent_selection]
            or self.truncations[self.agent_selection]
        ):
            self._was_dead_step(action)
            return
        game = game.apply(
            ACTIONS[whole(action, "an action", 0, len(ACTIONS) - 1, FiveUpError)]
        )
        if game.is_over:
            self.terminations = dict.fromkeys(self.agents, True)
            for seat, agent in enumerate(self.agents):
                won = game.rules.team_of(seat) == game.winner
                self.rewards[agent] = 1.0 if won else -1 / (game.rules.teams - 1)
            self._accumulate_rewards()
        elif game.hand_result and game.table.hand_number >= self._max_hands:
            self.truncations = dict.fromkeys(self.agents, True)
        elif game.hand_result:
            game = game.next_hand()
        self._game, self.agent_selection = game, self.possible_agents[game.turn]
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """Show what a spectator sees."""
        if self.render_mode is None:
            return None
        shown = f"{text.layout(self.game.layout)}\n{moment_of(self.game)}"
        if self.render_mode == "ansi":
            return shown
        print(shown)
        return None

    def close(self) -> None:
        """Do nothing: no resource is held."""

    def _known(self, agent: str) -> str:
        if agent not in self.possible_agents:
            raise FiveUpError(
                f"the agents are {self.possible_agents}, not {quoted(agent)}"
            )
        return agent


def _features(view: View) -> Any:
    """Return the observation. Seats and teams are counted on from the viewer's own."""
    table, rules, laid = moment_of(view), view.rules, view.layout.tiles
    features = np.zeros(_FEATURES, np.int16)
    hand, played, ends, lacked, sizes, scores, turn, rest = np.split(
        features, [28, 140, 224, 252, 256, 260, 264]
    )
    hand[[tile.index for tile in view.hand]] = 1
    for seat, facts in enumerate(facts_by_seat(table, trust_lead=False)):
        place = (seat - view.seat) % rules.players
        sizes[place], turn[place] = table.hand_sizes[seat], seat == table.turn
        for fact in facts:
            if fact.had is None:
                lacked[7 * place : 7 * place + 7] = [
                    fact.lacked & s == s for s in SUITS
                ]
            elif fact.had in laid:
                played[28 * place + fact.had.index] = 1
    for end in view.layout.ends:
        at = 3 * end.tile.index
        ends[at + (end.suit != end.tile.high)] = end.room
        ends[at + 2] += end.adds
    for team, score in enumerate(table.scores):
        scores[(team - view.team) % rules.teams] = max(-_LIMIT, min(_LIMIT, score))
    runs = table.draws, 0 if table.result else table.passes
    rest[:] = (
        view.layout.count,
        table.boneyard_size,
        *runs,
        rules.target,
        rules.points_per_five,
    )
    return features
