import re

import pytest
from helpers import OUT, dealt
from hypothesis import given
from hypothesis import strategies as st

from fiveup import FiveUpError, Game, Layout, Rules, Table, Tile, View, testing, text

NAMES = ["Ana", "Bo", "Cy", "Di"]
GAME = Game.parse("five_up; 5-5 5-2 5-3 3-3; 6-5 2-1 4-2 / 1-0; scores 20 17", seed=1)
GAME = GAME.replace(names=NAMES[:2])
PUBLIC = """\
Score to 61: Ana 20, Bo 17
Tiles: Ana 3, Bo 1, boneyard 20
Ends: 2, 3-3, tip 5 (count 8)
Ana to move"""


def test_a_game_is_shown_as_its_table_and_a_view_adds_its_own():
    assert text.table(GAME) == text.table(GAME.table) == PUBLIC
    assert text.table(GAME.view(1)) == f"{PUBLIC}\nHand: 1-0"
    assert text.table(GAME.view(0)) == (
        f"{PUBLIC}\nHand: 2-1 4-2 6-5\nMoves: 4-2@5-2 (+2), 6-5@5-5,\n2-1@5-2"
    )


LAST_TILE = dealt("6-4", "2-1").replace(names=NAMES[:2])
BLOCKED = Game.parse("block; 6-6; 2-1 / 5-4; passes 1; turn 1").apply("pass")


@pytest.mark.parametrize(
    ("state", "lines"),
    [
        (LAST_TILE.apply("6-4"), "Ana went out|Pips left: Ana 0, Bo 3|Bonus: Ana +1"),
        (
            BLOCKED.replace(names=NAMES[:2]),
            "The hand is blocked|Pips left: Ana 3, Bo 9|Bonus: Ana +6",
        ),
        (GAME.resign(0, "too slow"), "Ana resigned: too slow|Bo won the game"),
        (
            LAST_TILE.adjust(1, 61).apply("6-4"),
            "Ana went out|Pips left: Ana 0, Bo 3|Bonus: Ana +1|Bo won the game",
        ),
        (
            LAST_TILE.apply("6-4", called=False),
            "The hand is over, and waits for|a claim of 2 points",
        ),
        (OUT.replace(names=NAMES[:2]), "The hand is over, and waits for|the pips"),
    ],
)
def test_between_hands_it_gives_the_result(state, lines):
    scores = "Score to {}: Ana {}, Bo {}".format(state.rules.target, *state.scores)
    assert text.table(state).splitlines() == [scores, *lines.split("|")]


def test_pairs_and_pips_that_were_not_counted():
    table = Table.new(Rules(players=4, hand_size=1), names=NAMES).apply("6-6")
    assert text.table(table.settle([0, 9, None, 3]), 40).splitlines() == [
        "Score to 61: Ana and Cy 2, Bo and Di 0",
        "Ana went out",
        "Pips left: Ana 0, Bo 9, Cy ?, Di 3",
        "Bonus: Ana and Cy +2",
    ]


NAME = st.text(min_size=1, max_size=64).filter(str.strip) | st.just("a\n" * 32)


@given(testing.games(), st.lists(NAME, min_size=4, max_size=4), st.integers(20, 50))
def test_it_always_fits_and_names_stay_text(game, names, width):
    named = game.replace(names=names[: game.rules.players])
    ended = named if named.is_over else named.resign(0, "\x1b[2J " * 2000)
    for state in game, named, ended:
        lines = text.table(state.view(state.turn), width).split("\n")
        assert len(lines) <= 12
        assert all(0 < len(line) <= width for line in lines)
        assert all(line == text.printable(line) for line in lines)


@given(testing.games())
def test_it_shows_no_hidden_tile_and_a_view_has_all_its_moves(game):
    shown = set(map(Tile.parse, re.findall(r"\b\d-\d\b", text.table(game))))
    assert shown <= set(game.layout.tiles)
    view = game.view(game.turn)
    hand, _, moves = text.table(view).partition("Hand:")[2].partition("Moves:")
    assert hand.split() == (list(map(str, view.hand)) or ["none"])
    listed = re.findall(r"([^\s,]+)(?: \(\+(\d+)\))?", moves)
    assert {view.parse_move(move): int(points or 0) for move, points in listed} == {
        move: view.preview(move).points for move in view.legal_moves()
    }


def test_moves_that_do_not_fit_are_counted():
    layout = Layout.parse("5-5 5-2@5-5 5-3@5-5 6-5@5-5 5-1@5-5")
    hand = [tile for tile in Tile.all() if tile not in layout.tiles][1:]
    view = View.from_position(
        layout, hand, 0, (len(hand), 1), names=["Alexandria", "Bo"]
    )
    before, moves = text.table(view).split("Moves:")
    *listed, more = moves.split(",")
    assert len(listed) + int(more.removesuffix("more")) == len(view.legal_moves())
    assert "Alexa…ia 0" in before and all(str(tile) in before for tile in hand)
    assert text.table(view, 20).endswith("\n…")


def test_bad_arguments():
    with pytest.raises(FiveUpError, match="width must be a whole number from 20"):
        text.table(GAME, 19)
    with pytest.raises(FiveUpError, match="must be a Game or a View or a Table"):
        text.table(GAME.layout)
