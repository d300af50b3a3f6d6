"""A PettingZoo environment. It needs the extra: `pip install "fiveup[pettingzoo]"`."""

from __future__ import annotations

import functools
import operator
import random
from typing import TYPE_CHECKING, Any, ClassVar, Final

try:
    import numpy as np
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils import wrappers
except ImportError as error:
    raise ImportError(
        'fiveup.pettingzoo needs the pettingzoo extra: pip install "fiveup[pettingzoo]"'
    ) from error

from fiveup import text
from fiveup._base.checks import flag, instance, integer, one_of, whole_number
from fiveup._base.errors import FiveUpError
from fiveup._base.wording import quoted
from fiveup._learning import actions, observation, rewards
from fiveup._learning.arguments import starting_game
from fiveup._learning.observation import Onlooker
from fiveup._rules.checks.arguments import as_rules, as_seed
from fiveup._rules.moves import Move
from fiveup._rules.options import Rules
from fiveup._state.at_table import moment_of
from fiveup._state.game import Game, hands_of
from fiveup._state.steps.move import legal_moves
from fiveup._state.view import View

__all__ = ["ACTIONS", "FiveUpEnv", "encode", "env"]

ACTIONS: Final[tuple[Move, ...]] = actions.ACTIONS
"""The move for each action number, the same in every state and for all rules.

0 to 27 are the leads, sorted; 28 to 321 the other plays, sorted by tile and then by the
tile played against; 322 is a draw, and 323 a pass.
"""

_PLAIN_NUMBERS = frozenset([int, np.int64, np.int32])
_SET_BY_RESET = (
    "agents", "agent_selection", "infos", "num_agents", "rewards", "terminations",
    "truncations",
)  # fmt: skip


def env(
    rules: Rules | None = None,
    *,
    render_mode: str | None = None,
    max_hands: int = 1000,
    version: int = 1,
    skip_forced: bool = False,
    episode: str = "game",
    reward: str = "win",
) -> wrappers.BaseWrapper[str, Any, Any]:
    """Return an AEC environment: a `FiveUpEnv` in the wrappers of PettingZoo's classic games.

    An illegal action loses the episode. `reset(options={"game": game})` starts from a
    given `Game`.

    Args:
        rules: By default, two-player Five Up.
        render_mode: "ansi" returns text from `render()`, and "human" prints each step.
        max_hands: The episode is truncated if the game is not over after so many.
        version: That of the observations, which is 1.
        skip_forced: Whether the environment makes a move that is the only legal one.
        episode: "game" or "hand".
        reward: "win" gives each winning seat 1 at the end. "points" gives each seat its
            team's points as they are made, less the mean of the other teams'.
    """
    _check_version(version)
    bare = FiveUpEnv(
        rules,
        render_mode=render_mode,
        max_hands=max_hands,
        skip_forced=skip_forced,
        episode=episode,
        reward=reward,
    )
    return _ClassicWrappers(bare)


def encode(view: View, *, version: int = 1) -> dict[str, Any]:
    """Return the `observation` and `action_mask` that an environment shows this seat.

    Examples:
        >>> view = Game.new(seed=7).view(1)
        >>> ACTIONS[encode(view)["action_mask"].argmax()] in view.legal_moves()
        True

    Args:
        view: Any view, under any rules.
        version: As in `env`.
    """
    _check_version(version)
    moves = instance(view, View, "view").legal_moves()
    return _with_mask(observation.observation(view, moves), moves)


def _check_version(version: int) -> None:
    if integer(version) != 1:
        raise FiveUpError(f"version must be 1, not {quoted(version)}")


def _with_mask(seen: Any, moves: tuple[Move, ...]) -> dict[str, Any]:
    return {"observation": seen, "action_mask": actions.mask_of(moves)}


class _NotResetError(FiveUpError, AttributeError):
    """An `AttributeError` too, so that `hasattr` still answers."""


class FiveUpEnv(AECEnv):  # type: ignore[type-arg]
    """The environment without its wrappers. Its agents are `player_0`, `player_1` ...

    It takes the arguments of `env`, except `version`. An illegal action raises
    `IllegalMoveError`, and changes nothing.
    """

    metadata: ClassVar[dict[str, Any]] = {  # type: ignore[misc]
        "name": "fiveup_v1",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(
        self,
        rules: Rules | None = None,
        *,
        render_mode: str | None = None,
        max_hands: int = 1000,
        skip_forced: bool = False,
        episode: str = "game",
        reward: str = "win",
    ) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        if render_mode is not None:
            one_of(render_mode, "render_mode", self.metadata["render_modes"])
        self.render_mode = render_mode
        self._rules = as_rules(rules)
        self._max_hands = whole_number(max_hands, "max_hands", 1)
        self._skip_forced = flag(skip_forced, "skip_forced")
        self._episode = one_of(episode, "episode", ("game", "hand"))
        self._reward = one_of(reward, "reward", ("win", "points"))
        self._seeds = random.Random(as_seed(None))
        self._game: Game | None = None
        self.possible_agents = [f"player_{seat}" for seat in range(self._rules.players)]
        self.action_spaces = {
            a: spaces.Discrete(len(ACTIONS)) for a in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(*observation.observation_bounds(self._rules)),
                action_mask=spaces.Box(0, 1, (len(ACTIONS),), np.int8),
            )
            for agent in self.possible_agents
        }
        self.state_space = spaces.Box(*observation.state_bounds(self._rules))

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
        """Start `Game.new(rules, seed)`, or the game in `options["game"]`.

        A seed also fixes the unseeded games after it.
        """
        given = starting_game(options, self._rules)
        dealt = self._new_game(seed)
        game = dealt if given is None else given
        hands = 1 if self._episode == "hand" else self._max_hands
        self._last_hand = game.hand_number + hands - 1
        self._rewarded_scores = game.scores
        game = self._next_choice(game)
        # An episode may not be over at its start, so its last move is left to be made.
        self._begin(game if game.in_play else game.undo())

    def observe(self, agent: str) -> dict[str, Any]:
        """Return the observation and the action mask, made from the agent's view alone."""
        now = moment_of(self.game)
        seat = self.possible_agents.index(self._known(agent))
        hand = hands_of(self.game)[seat]
        moves = legal_moves(now, hand) if now.turn == seat else ()
        return _with_mask(self._onlooker.sees(now, seat, hand, moves), moves)

    def state(self) -> Any:
        """Return what is public and every hidden tile, for a critic that may see all."""
        return observation.state(self.game)

    def step(self, action: Any) -> None:
        """Make a move for the selected agent. The next hand is dealt when one ends."""
        game = self.game
        if not self.agents:
            raise FiveUpError("the episode is over; call reset()")
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        game = self._after_move(game.apply(actions.move_for(action)))
        self._game = game
        self.agent_selection = self.possible_agents[game.turn]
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

    if not TYPE_CHECKING:  # or a type checker would accept any attribute

        def __getattr__(self, name):
            if name in _SET_BY_RESET:
                raise _NotResetError(f"call reset() first: it sets {name}")
            return super().__getattribute__(name)

    def __getstate__(self) -> dict[str, Any]:
        return {
            name: value for name, value in vars(self).items() if name != "_onlooker"
        }

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state if "_episode" in state else _from_version_0(state))

    @functools.cached_property
    def _onlooker(self) -> Onlooker:
        return Onlooker(range(self._rules.players))

    def _new_game(self, seed: int | None) -> Game:
        if seed is None:
            seed = self._seeds.getrandbits(128)
        else:
            self._seeds = random.Random(as_seed(seed))
        return Game.new(self._rules, seed)

    def _begin(self, game: Game) -> None:
        self._game = game
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[game.turn]

    def _after_move(self, game: Game) -> Game:
        """Give any rewards, and return the game as the next agent is to find it."""
        if self._skip_forced or not moment_of(game).standing.in_play:
            game = self._next_choice(game)
        ended = not moment_of(game).standing.in_play
        if ended and (game.is_over or self._episode == "hand"):
            self.terminations = dict.fromkeys(self.agents, True)
        elif ended:
            self.truncations = dict.fromkeys(self.agents, True)
        self._cumulative_rewards[self.agent_selection] = 0.0
        if ended or (self._reward == "points" and game.scores != self._rewarded_scores):
            self._give(self._rewards_due(game, ended))
        else:
            self.rewards = dict.fromkeys(self.agents, 0.0)
        return game

    def _next_choice(self, game: Game) -> Game:
        """Deal, and make moves that are skipped, until an agent moves or the episode ends."""
        while True:
            now = moment_of(game)
            if not now.standing.in_play:
                if game.is_over or now.opening.hand_number == self._last_hand:
                    return game
                game = game.next_hand()
            else:
                moves = game.legal_moves() if self._skip_forced else ()
                if len(moves) != 1:
                    return game
                game = game.apply(moves[0])

    def _rewards_due(self, game: Game, ended: bool) -> list[float]:
        gains = list(map(operator.sub, game.scores, self._rewarded_scores))
        if self._reward == "points":
            self._rewarded_scores = game.scores
            return rewards.for_points(gains, self._rules)
        winner = game.winner
        if winner is None and ended and self._episode == "hand":
            winner = rewards.gained_most(gains)
        return rewards.for_winning(winner, self._rules)

    def _give(self, by_seat: list[float]) -> None:
        self.rewards = dict(zip(self.agents, by_seat, strict=True))
        self._accumulate_rewards()

    def _known(self, agent: str) -> str:
        if agent not in self.possible_agents:
            raise FiveUpError(
                f"the agents are {self.possible_agents}, not {quoted(agent)}"
            )
        return agent


_Version1 = FiveUpEnv  # the name in the pickles of 1.1.0 to 1.3.0


def _from_version_0(state: dict[str, Any]) -> dict[str, Any]:
    """Return what a pickle of version 0 holds, with today's spaces and options."""
    today = vars(FiveUpEnv(state["_rules"]))
    game = state["_game"]
    return {
        **today,
        **state,
        "observation_spaces": today["observation_spaces"],
        "_last_hand": state["_max_hands"],
        "_rewarded_scores": game and game.scores,
    }


class _ClassicWrappers(wrappers.OrderEnforcingWrapper):  # type: ignore[type-arg]
    """The wrappers of PettingZoo's classic games, which ordinary calls go round for speed.

    Pickles name this class, so it cannot be renamed.
    """

    def __init__(self, bare: FiveUpEnv) -> None:
        losing = wrappers.TerminateIllegalWrapper(bare, illegal_reward=-1)
        # PettingZoo 1.24 runs these on the wrapper, which then has a turn of its own.
        vars(losing).update(
            _deads_step_first=bare._deads_step_first, _was_dead_step=bare._was_dead_step
        )
        super().__init__(wrappers.AssertOutOfBoundsWrapper(losing))
        self._bare = bare

    # The loop over `agent_iter` asks for these at each step.
    agents = property(operator.attrgetter("_bare.agents"))
    agent_selection = property(operator.attrgetter("_bare.agent_selection"))

    def last(
        self, observe: bool = True
    ) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        return self._bare.last(observe) if self._has_reset else super().last(observe)

    def observe(self, agent: str) -> Any:
        return self._bare.observe(agent) if self._has_reset else super().observe(agent)

    def step(self, action: Any) -> None:
        if type(action) in _PLAIN_NUMBERS:
            try:
                self._bare.step(int(action))
            except ValueError:
                pass  # it has changed nothing, and the wrappers know what to do
            else:
                self._has_updated = True
                return
        super().step(action)

    def __str__(self) -> str:
        return str(self._bare)
