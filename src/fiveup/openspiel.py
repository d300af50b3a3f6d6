"""The game for OpenSpiel. It needs the extra: `pip install "fiveup[openspiel]"`.

Importing this registers `python_fiveup`, for `pyspiel.load_game`. Its parameters are
`preset` ("five_up"), `players` (2), `episode` ("hand", or "game"), and any option of
`Rules`, as a change to the preset.
"""

from __future__ import annotations

import functools
import random
from collections.abc import Callable, Mapping
from typing import Any

import attrs

try:
    import pyspiel
except ImportError as error:
    raise ImportError(
        'fiveup.openspiel needs the openspiel extra: pip install "fiveup[openspiel]"'
    ) from error

from fiveup._base.checks import one_of
from fiveup._base.errors import FiveUpError
from fiveup._base.wording import quoted, spelled
from fiveup._learning import chance, limits, rewards
from fiveup._learning.actions import ACTIONS, NUMBERS, move_for
from fiveup._learning.observer import Knowledge, Observer
from fiveup._rules.checks.arguments import as_seat
from fiveup._rules.moves import DRAW
from fiveup._rules.options import Rules
from fiveup._rules.tiles import TILES
from fiveup._state.at_table import moment_of
from fiveup._state.game import Game
from fiveup._state.view import View, at_end_of_last_hand

__all__ = ["FiveUpState"]

_CHANCE = int(pyspiel.PlayerId.CHANCE)
_TERMINAL = int(pyspiel.PlayerId.TERMINAL)
_MOST_HANDS = {"hand": 1, "game": 1000}  # OpenSpiel needs every game to end
_GAME_PARAMETERS = {"preset": "five_up", "players": 2, "episode": "hand"}
# OpenSpiel fills in every default, and allows a parameter one type. So each house rule
# has a value that means "as in the preset", and a flag on which presets differ is a number.
_AS_PRESET: dict[str, object] = {
    field.name: "" if isinstance(getattr(Rules(), field.name), str) else -1
    for field in attrs.fields(Rules)
    if field.name != "players"
} | {"partners": True, "draw_at_will": False}
_GAME_TYPE = pyspiel.GameType(
    short_name="python_fiveup",
    long_name="Five Up and its family of domino games",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
    information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.ZERO_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=4,
    min_num_players=2,
    provides_information_state_string=True,
    provides_information_state_tensor=True,
    provides_observation_string=True,
    provides_observation_tensor=True,
    parameter_specification=_GAME_PARAMETERS | _AS_PRESET,
)


_Changes = tuple[tuple[str, Any], ...]


def _changes(parameters: Mapping[str, Any]) -> _Changes:
    """Return the house rules among a game's parameters."""
    return tuple(
        (name, value)
        for name, value in parameters.items()
        if value != _AS_PRESET.get(name, value)
    )


@functools.lru_cache(maxsize=256)
def _rules_for(preset: str, players: int, changes: _Changes) -> Rules:
    presets = Rules.presets(players)
    options = presets[one_of(preset, "preset", list(presets))].to_dict()
    for name, value in changes:
        is_flag = name in ("bare_tips_count", "both_go_out") and value in (0, 1)
        options[name] = bool(value) if is_flag else value
    return Rules.from_dict(options)


def _rules_of(parameters: Mapping[str, Any]) -> Rules:
    return _rules_for(parameters["preset"], parameters["players"], _changes(parameters))


class _FiveUpGame(pyspiel.Game):  # type: ignore[misc]
    """It keeps nothing but its parameters, which are all that OpenSpiel pickles."""

    def __init__(self, parameters: Mapping[str, Any]) -> None:
        rules = _rules_of(parameters)
        episode = one_of(parameters["episode"], "episode", list(_MOST_HANDS))
        best = limits.most_points(rules) if episode == "hand" else 1
        info = pyspiel.GameInfo(
            num_distinct_actions=len(ACTIONS),
            max_chance_outcomes=chance.FIRST_LOT + rules.players,
            num_players=rules.players,
            min_utility=-best,
            max_utility=best,
            utility_sum=0,
            max_game_length=_MOST_HANDS[episode] * limits.most_moves(rules),
        )
        given = {name: parameters[name] for name in _GAME_PARAMETERS}
        super().__init__(_GAME_TYPE, info, given | dict(_changes(parameters)))

    def new_initial_state(self) -> FiveUpState:
        return FiveUpState(self)

    def max_chance_nodes_in_history(self) -> int:
        return _MOST_HANDS[self.get_parameters()["episode"]] * limits.MOST_OUTCOMES

    def make_py_observer(
        self, iig_obs_type: Any = None, params: Mapping[str, Any] | None = None
    ) -> Observer | None:
        # When no kind is asked for, OpenSpiel's C++ passes the parameters first.
        if isinstance(iig_obs_type, Mapping):
            iig_obs_type, params = None, iig_obs_type
        if params:
            raise FiveUpError(f"an observer takes no parameters, not {quoted(params)}")
        kind = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        if not kind.public_info or (
            kind.private_info != pyspiel.PrivateInfoType.SINGLE_PLAYER
        ):
            return None  # as OpenSpiel's contract asks
        rules = _rules_of(self.get_parameters())
        return Observer(rules, kind.perfect_recall, FiveUpState._known_to)


class FiveUpState(pyspiel.State):  # type: ignore[misc]
    """A state of `python_fiveup`. Take one from the game's `new_initial_state()`.

    Actions are numbered as in `fiveup.pettingzoo.ACTIONS`, and named by their notation.
    A chance outcome from 0 to 27 is the tile with that index; `28 + seat` is a lot that
    picks that seat to lead.
    """

    # OpenSpiel deep-copies these for each clone and pickles them in a serialized state,
    # so they are plain values and a `Game`, which is its own copy.
    def __init__(self, game: Any) -> None:
        super().__init__(game)
        parameters = game.get_parameters()
        self._preset: str = parameters["preset"]
        self._changes = _changes(parameters)
        self._episode: str = parameters["episode"]
        self._game: Game | None = None
        self._deal = b""  # the outcomes so far of a deal that is under way
        self._player = _CHANCE

    def view(self, player: int) -> View:
        """Return what a player knows, so that a fiveup bot can choose its move.

        Raises:
            FiveUpError: This is a chance node.
        """
        if self._game is None or self._player == _CHANCE:
            raise FiveUpError("a tile or a lot is due; apply a chance outcome first")
        return self._game.view(as_seat(player, self._game.rules, "player"))

    def resample_from_infostate(
        self, player: int, probability_sampler: Callable[[], float]
    ) -> FiveUpState:
        """Return a state, with its history, that a player cannot tell from this one.

        The hidden tiles come from `View.sample`, so every shuffle that makes this hand's
        moves legal is equally likely. The sampler gives a number from 0 up to 1.

        Raises:
            FiveUpError: This is a chance node.
        """
        rng = random.Random(probability_sampler())
        view = _kept(self.view(player))
        if earlier := at_end_of_last_hand(view):
            state: FiveUpState = _state_at(str(self.get_game()), earlier).clone()
        else:
            state = FiveUpState(self.get_game())
        for action in chance.history_of(view.sample(rng), view.hand_number):
            state.apply_action(action)
        return state

    def current_player(self) -> int:
        """Return the seat to move, or OpenSpiel's number for chance or for the end."""
        return self._player

    def is_terminal(self) -> bool:
        """Return whether the episode has ended."""
        return self._player == _TERMINAL

    def chance_outcomes(self) -> list[tuple[int, float]]:
        """Return each tile or lot that can come next, with its chance."""
        outcomes = self._outcomes()
        return [(outcome, 1 / len(outcomes)) for outcome in outcomes]

    def returns(self) -> list[float]:
        """Return zeros until the end. Then a hand pays its points, and a game its win."""
        rules = self._rules()
        if self._game is None or self._player != _TERMINAL:
            return [0.0] * rules.players
        if self._episode == "hand":
            return rewards.for_points(self._game.scores, rules)
        return rewards.for_winning(self._game.winner, rules)

    def __str__(self) -> str:
        lines: list[str] = []
        if game := self._game:
            lines += str(moment_of(game)), f"layout {game.layout}"
            lines += (f"seat {s} holds {spelled(h)}" for s, h in enumerate(game.hands))
        if self._drawing():
            lines.append("drawing")
        elif self._player == _CHANCE:
            lines.append(" ".join(["dealing", *map(_outcome_name, self._deal)]))
        return "\n".join(lines)

    def _known_to(self, player: int) -> Knowledge:
        rules = self._rules()
        drawing = self._drawing()
        seat = as_seat(player, rules, "player")
        dealing = self._player == _CHANCE
        return Knowledge(
            seat,
            self._game.view(seat) if self._game else None,
            len(self._deal) if dealing and not drawing else None,
            chance.dealt_to(seat, self._deal, rules),
            drawing,
        )

    def _legal_actions(self, player: int) -> list[int]:
        assert self._game
        return sorted([NUMBERS[move] for move in self._game.legal_moves()])

    def _action_to_string(self, player: int, action: int) -> str:
        return _outcome_name(action) if player == _CHANCE else str(move_for(action))

    def _apply_action(self, action: int) -> None:
        if self._player == _CHANCE:
            self._apply_outcome(action)
            return
        assert self._game
        if self._player == _TERMINAL:
            raise FiveUpError("the episode is over, so no action is due")
        move = move_for(action)
        # This checks a draw too, before its tile is known.
        after = self._game.apply(move)
        if move is DRAW:
            self._player = _CHANCE
        else:
            self._reach(after)

    def _apply_outcome(self, outcome: int) -> None:
        if outcome not in self._outcomes():
            raise FiveUpError(f"{outcome} is not one of chance_outcomes()")
        if self._game and self._drawing():
            self._reach(chance.after_draw(self._game, TILES[outcome]))
            return
        self._deal += bytes([outcome])
        if not self._outcomes():
            self._reach(chance.after_deal(self._game, self._deal, self._rules()))

    def _reach(self, game: Game) -> None:
        self._game = game
        self._deal = b""
        now = moment_of(game)
        if now.standing.in_play:
            self._player = now.turn
        elif game.is_over or now.opening.hand_number == _MOST_HANDS[self._episode]:
            self._player = _TERMINAL
        else:
            self._player = _CHANCE

    def _outcomes(self) -> list[int]:
        if self._player != _CHANCE:
            raise FiveUpError("this is not a chance node")
        if self._game and self._drawing():
            return sorted([tile.index for tile in self._game.boneyard])
        last_hand = moment_of(self._game) if self._game else None
        return chance.deal_outcomes(last_hand, self._deal, self._rules())

    def _drawing(self) -> bool:
        game = self._game
        return self._player == _CHANCE and game is not None and game.in_play

    def _rules(self) -> Rules:
        return _rules_for(self._preset, self.num_players(), self._changes)


@functools.lru_cache(maxsize=8)
def _kept(view: View) -> View:
    """Return an equal view that may have sampled before: its first sample is the slow one."""
    return view


@functools.lru_cache(maxsize=8)
def _state_at(game: str, view: View) -> FiveUpState:
    """Return a state at the end of a hand, which all the samples of the next hand share.

    That hand has shown all its tiles, so any shuffle that fits the view will do.
    """
    state = FiveUpState(pyspiel.load_game(game))
    for action in chance.history_of(view.sample(0)):
        state.apply_action(action)
    return state


def _outcome_name(outcome: int) -> str:
    if 0 <= outcome < chance.FIRST_LOT:
        return str(TILES[outcome])
    return f"seat {outcome - chance.FIRST_LOT} leads"


pyspiel.register_game(_GAME_TYPE, _FiveUpGame)
