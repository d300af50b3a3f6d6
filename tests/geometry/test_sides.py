import itertools
import json
import random

import dominoes
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from fiveup import FiveUpError, Game, Layout, Play, Rules, Tile, svg, testing, text
from fiveup.geometry import arrange, from_text, landings, line, plays_by_side, to_text

SIDES = "left", "right", "up", "down"
LAYOUTS = testing.layouts(Rules()) | testing.layouts()
CHOICES = st.randoms(use_true_random=False).map(
    lambda rng: {
        str(tile): rng.choice([*SIDES, 0, 1])
        for tile in Tile.all()
        if rng.random() < 0.7
    }
)
# No picture is found with all these choices, but one is with those that are sides.
CROWDED = Layout.parse(
    "3-3 3-0@3-3 0-0@3-0 5-0@0-0 5-5@5-0 6-5@5-5 6-6@6-5 2-0@0-0 2-2@2-0 2-1@2-2 "
    "1-1@2-1 5-1@1-1 3-2@3-3 4-3@3-3 4-4@4-3 4-0@0-0 6-1@6-6 4-1@4-4 3-1@1-1 6-4@6-6 "
    "5-2@5-5 1-0@1-1 6-0@6-6 5-4@5-5 5-3@3-3 6-3@3-1 4-2@4-4 6-2@3-2 "
)
TURNED = "1-1 2-0 2-1 3-1 3-3 4-0 4-1 4-3 5-1 5-3 5-4 6-0 6-4 6-6"


def test_the_line_is_the_board_of_the_dominoes_package_after_every_move():
    random.seed(1)
    for _ in range(1000):
        peer = dominoes.Game.new()
        hands = [[(d.first, d.second) for d in hand] for hand in peer.hands]
        game = Game.from_deal(
            hands, rules=Rules.block(4, hand_size=7), leader=peer.turn
        )
        choices = {}
        while peer.result is None:
            domino, left = random.choice(peer.valid_moves)
            if not peer.board:  # it lies as the package holds it
                left = domino.first >= domino.second
            tile = Tile(domino.first, domino.second)
            side = "left" if left else "right"
            peer.make_move(domino, left or not peer.board)
            while game.turn != next(s for s, h in enumerate(game.hands) if tile in h):
                game = game.apply("pass")
            game = game.apply(plays_by_side(game.layout, tile, choices)[side])
            choices[str(tile)] = side
            board = tuple((d.first, d.second) for d in peer.board.board)
            assert line(game.layout, choices) == board
        assert line(*from_text(str(peer.board), game.rules)) == board


@given(testing.rules(), st.integers())
def test_a_side_stays_the_same_side_for_the_whole_hand(rules, seed):
    """Beside an app's own board: a row, and the column through the first spinner."""
    rng = random.Random(seed)
    layout = Layout.parse("", rules)
    choices = {}
    row = []
    column = []
    while plays := [play for tile in Tile.all() for play in layout.plays(tile)]:
        play = rng.choice(plays)
        tile = play.tile
        by_side = plays_by_side(layout, play.tile, choices)
        ends = {"left": row[0][0], "right": row[-1][1]} if row else {}
        if column and (layout.spinners[0].high,) * 2 in row[1:-1]:
            ends |= {"up": column[0][0], "down": column[-1][1]}
        assert [*by_side] == [
            s for s in ends or SIDES[:2] if not row or ends[s] in tile
        ]
        if sides := [side for side in by_side if by_side[side] == play]:
            choices[str(tile)] = side = rng.choice(sides)
            inner = ends.get(side, tile.low)
            laid = row if side in SIDES[:2] else column
            halves = (inner, tile.pips - inner)
            if side in ("left", "up"):
                laid.insert(0, halves[::-1])
            else:
                laid.append(halves)
        layout = layout.place(play)
        column = column or [tuple(spinner) for spinner in layout.spinners]
        sent = json.loads(json.dumps(choices))
        assert line(layout, sent) == tuple(row)
        assert line(layout, sent, vertical=True) == tuple(column)


@settings(max_examples=settings().max_examples * 3)
@given(LAYOUTS, CHOICES | st.none(), st.sampled_from([None, 48]))
@example(CROWDED, {tile: int(str(tile) in TURNED) for tile in Tile.all()}, 48)
def test_the_picture_has_each_tile_on_the_side_that_the_line_does(
    layout, choices, width
):
    places = {place.tile: place for place in arrange(layout, width, choices=choices)}
    for vertical, middle in (False, layout.tiles[:1]), (True, layout.spinners[:1]):
        tiles = line(layout, choices, vertical=vertical)
        for first, second in itertools.pairwise(places[Tile(*t)] for t in tiles):
            # Further out, an arm may bend.
            if middle[0].is_double and middle[0] in (first.tile, second.tile):
                down = vertical and places[middle[0]].width == 2
                assert first.y < second.y if down else first.x < second.x
    for lead in layout.tiles[:1]:
        assert places[lead].halves in line(layout, choices)


@given(LAYOUTS, CHOICES)
def test_a_layout_with_its_sides_is_written_and_read_back(layout, choices):
    written = to_text(layout, choices)
    read, sides = from_text(written, layout.rules)
    assert (read, to_text(read, sides)) == (layout, written)
    for vertical in False, True:
        assert line(read, sides, vertical=vertical) == line(
            layout, choices, vertical=vertical
        )


@pytest.mark.parametrize(
    ("written", "row", "column"),
    [
        ("", "", ""),
        ("4-6", "46", ""),
        ("5-5", "55", "55"),
        ("5-5 5-2 5-3 6-5", "35 55 52", "55 56"),
        ("5-5 5-2@L 5-3 6-5 (North)", "25 55 53", "65 55"),
        ("4-6 4-4@west 4-1 4-2@d 4-3@up 2-1@down", "14 44 46", "34 44 42 21"),
        ("6-6 6-3 3-3 3-1 3-2@3-3 2-1@3-2", "66 63 33 31", "66"),
        ("[1|2][2|2][2|5][5|1]", "12 22 25 51", "22"),
        ("2|1 - 1|5 - 5|2", "21 15 52", ""),
        ([(1, 2), [2.0, 5], "5-1"], "12 25 51", ""),
        ([Play("6-4"), Tile(6, 1), "4-2@R"], "16 64 42", ""),
    ],
)
def test_the_sides_that_a_text_gives(written, row, column):
    layout, choices = from_text(written)
    assert layout == Layout.parse(written)
    lines = (line(layout, choices, vertical=vertical) for vertical in (False, True))
    assert [" ".join(f"{a}{b}" for a, b in tiles) for tiles in lines] == [row, column]


def test_a_side_serves_wherever_a_number_does():
    layout = Layout.parse("5-5 5-2 5-3 6-5")
    game = Game.from_position(layout, ["5-0", "1-0"])
    for draw in (
        lambda choices: arrange(layout, choices=choices),
        lambda choices: landings(layout, "5-0", choices=choices),
        lambda choices: game.view(0).snapshot(geometry=True, choices=choices),
        lambda choices: text.layout(layout, choices=choices),
        lambda choices: svg.layout(layout, choices=choices),
        lambda choices: svg.table(game, choices=choices),
        lambda choices: line(layout, choices),
    ):
        named = draw({"5-2": "left", (5, 6): "Up"})
        assert (
            named == draw({"5-2": 1, "6-5": 1}) != draw({"5-2": "right"}) == draw(None)
        )
        for bad in ["left"], {"6-4": "sideways"}, {"6-4": 2}, {"6-4": True}, {"7-1": 0}:
            with pytest.raises(FiveUpError):
                draw(bad)


def test_a_side_that_the_tile_cannot_be_on_is_passed_over():
    layout = Layout.parse("5-5 5-2 2-1")
    assert line(layout, {"5-2": "up", "2-1": "left", "6-6": "left"}) == line(layout)


def test_a_later_spinners_arms_have_no_side():
    layout = Layout.parse("6-6 6-3 3-3 3-1")
    assert layout.plays("3-2") == (Play("3-2", on="3-3"),)
    assert plays_by_side(layout, "3-2") == plays_by_side(layout, "6-3") == {}


def test_neither_function_lays_the_table_out(monkeypatch):
    monkeypatch.delattr("fiveup.geometry._placing._ground_of")
    layout = Layout.parse("5-5 5-2")
    assert (len(line(layout)), len(plays_by_side(layout, "5-3"))) == (2, 1)
