"""Hypothesis strategies. They need the extra: `pip install "fiveup[testing]"`.

Where a strategy takes `rules`, it may be a `Rules`, a strategy for them, or None for
any playable rules.
"""

from __future__ import annotations

from typing import Any

from fiveup._base.errors import RulesError

try:
    from hypothesis import reject
    from hypothesis import strategies as st
except ImportError as error:
    raise ImportError(
        'fiveup.testing needs the testing extra: pip install "fiveup[testing]"'
    ) from error

import functools
import random

from fiveup._base.checks import whole_number
from fiveup._rules.checks.arguments import as_rules
from fiveup._rules.moves import DRAW, PASS, Move, Play
from fiveup._rules.options import Rules
from fiveup._rules.tiles import TILES, Tile
from fiveup._state.game import Game
from fiveup._state.layout import Layout

__all__ = ["games", "layouts", "moves", "rules", "tiles"]


def tiles() -> st.SearchStrategy[Tile]:
    """Any of the 28 tiles."""
    return st.sampled_from(TILES)


def moves() -> st.SearchStrategy[Move]:
    """Any move that can be written, legal or not."""
    return st.builds(Play, tiles(), st.none() | tiles()) | st.sampled_from([DRAW, PASS])


def rules() -> st.SearchStrategy[Rules]:
    """The presets, and any playable mix of options with a target of up to 61 fives."""
    return _any_rules()


@functools.cache
def _any_rules() -> st.SearchStrategy[Rules]:
    presets = [rules for n in (2, 3, 4) for rules in Rules.presets(n).values()]
    return st.sampled_from(presets) | _house_rules()


@functools.cache
def _values(players: int, unit: int) -> dict[str, st.SearchStrategy[Any]]:
    numbers: dict[str, st.SearchStrategy[Any]] = {
        "players": st.just(players),
        "partners": st.booleans() if players == 4 else st.just(False),
        "hand_size": st.integers(1, 28 // players),
        "reserve": st.sampled_from([0, 1, 2]) | st.integers(0, 30),
        "draw_limit": st.none() | st.integers(0, 3),
        "points_per_five": st.just(unit),
        "least_count": st.sampled_from([0, 0, 10, 15]),
        "opening_score": st.sampled_from([0, 0, 2 * unit, 3 * unit]),
        "out_bonus": st.sampled_from([0, 0, 1, unit, 10]),
        "capicu_bonus": st.sampled_from([0, 0, unit, 25]),
        "target": st.integers(1, 61).map(unit.__mul__) | st.integers(1, 61 * unit),
    }
    return {
        option.name: numbers[option.name]
        if option.name in numbers
        else st.sampled_from([*option.choices])
        for option in Rules.options()
    }


@st.composite
def _house_rules(draw: st.DrawFn) -> Rules:
    players = draw(st.integers(2, 4))
    unit = draw(st.sampled_from([1, 5]))
    options = {name: draw(values) for name, values in _values(players, unit).items()}
    if options["finish"] != "end_of_hand" or options["settlement"] == "all":
        options["tied_block"] = "nobody"
    try:
        return Rules.from_dict(options)
    except RulesError:
        reject()


def _given(chosen: Rules | st.SearchStrategy[Rules] | None) -> st.SearchStrategy[Rules]:
    if isinstance(chosen, st.SearchStrategy):
        return chosen
    return rules() if chosen is None else st.just(as_rules(chosen))


# Moves come from a drawn seed, not one draw each: Hypothesis favours short, samey
# choices, and would seldom reach the late and crowded states where faults hide. The
# number of moves is drawn, so a failure still shrinks to its shortest game.
_SEEDS = st.integers(0, 2**32)


def layouts(
    rules: Rules | st.SearchStrategy[Rules] | None = None,
) -> st.SearchStrategy[Layout]:
    """Legal layouts of 0 to 28 tiles. Many are crowded with spinners."""
    return st.builds(
        _layout,
        _given(rules),
        st.sampled_from(range(29)),
        st.sampled_from([1, 50]),
        _SEEDS,
    )


def _layout(rules: Rules, size: int, fondness: int, seed: int) -> Layout:
    rng = random.Random(seed)
    layout = Layout.parse("", rules)
    while len(layout.moves) < size and (
        plays := [p for tile in TILES for p in layout.plays(tile)]
    ):
        weights = [
            fondness ** (2 * p.tile.is_double + (p.on or p.tile).is_double)
            for p in plays
        ]
        layout = layout.place(rng.choices(plays, weights)[0])
    return layout


def games(
    rules: Rules | st.SearchStrategy[Rules] | None = None, *, max_steps: int = 200
) -> st.SearchStrategy[Game]:
    """Games after up to `max_steps` random moves and deals: in play, between hands or over."""
    return st.builds(
        _game,
        _given(rules),
        st.sampled_from(range(whole_number(max_steps, "max_steps") + 1)),
        _SEEDS,
    )


def _game(rules: Rules, steps: int, seed: int) -> Game:
    rng = random.Random(seed)
    game = Game.new(rules, seed)
    for _ in range(steps):
        if game.is_over:
            break
        legal = game.legal_moves()
        game = game.apply(rng.choice(legal)) if legal else game.next_hand()
    return game
