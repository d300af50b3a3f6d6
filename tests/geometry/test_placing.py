import collections
import contextlib
import itertools
import json
import math

import pytest
from helpers import RING, played
from hypothesis import example, given, settings
from hypothesis import strategies as st

from fiveup import FiveUpError, Layout, Rules, Tile, testing
from fiveup.geometry import _placing, arrange, from_text, landings

COLLIDING = Layout.parse(
    "6-6 6-1@6-6 6-5@6-6 6-0@6-6 1-1@6-1 1-0@1-1 0-0@6-0 5-0@0-0 5-1@1-1 5-4@5-1 "
    "4-1@1-1 4-3@4-1 2-0@0-0 3-0@0-0"
)
# No picture of this has every join centred.
KNOTTED = Layout.parse(
    "0-0 3-0@0-0 1-0@0-0 2-0@0-0 3-1@3-0 2-2@2-0 4-2@2-2 1-1@1-0 4-0@0-0 2-1@1-1 4-4@4-0 "
    "6-4@4-4 6-2@2-2 6-1@1-1 6-6@6-1 5-1@1-1 5-5@5-1 6-0@6-6 5-4@5-5 5-2@2-2 4-3@4-4 "
    "6-3@6-6 5-3@5-5 4-1@4-4 3-3@4-3 5-0@5-5 3-2@3-3 6-5@6-6"
)
# The longest run that cannot bend: 46 wide.
RIGID = Layout.parse(
    "6-0 0-0 1-0 1-1 2-1 2-2 3-2 3-3 4-3 4-4 5-4 5-5 6-5@5-5 6-6@6-5 6-1@6-6",
    Rules(spinners="none"),
)


def cells(box):
    return set(
        itertools.product(
            range(box.x, box.x + box.width), range(box.y, box.y + box.height)
        )
    )


def showing(place, suit):
    """The cells of the halves that show a suit."""
    second = lambda x, y: x >= place.x + 2 or y >= place.y + 2  # noqa: E731
    return {cell for cell in cells(place) if place.halves[second(*cell)] == suit}


def shared_edge(one, other):
    return sum(
        (x + dx, y + dy) in other
        for x, y in one
        for dx, dy in [(1, 0), (-1, 0), (0, 1), (0, -1)]
    )


def centre(place):
    return place.x + place.width // 2, place.y + place.height // 2


def strangers_touching(layout, laid):
    joined = {(play.on, play.tile) for play in layout.moves}
    pairs = [
        (a, b)
        for a, b in itertools.combinations(laid, 2)
        if (a.tile, b.tile) not in joined
    ]
    return [
        (a, b)
        for a, b in pairs
        if -a.width <= a.x - b.x <= b.width and -a.height <= a.y - b.y <= b.height
    ]


@settings(max_examples=settings().max_examples * 3)
@given(
    testing.layouts(Rules()) | testing.layouts(), st.sampled_from([None, 48, 49, 70])
)
@example(COLLIDING, None)
@example(KNOTTED, 48)
@example(RIGID, 48)
def test_any_layout_is_laid_properly(layout, max_width):
    laid = arrange(layout, max_width)
    places = {place.tile: place for place in laid.placements}
    assert tuple(places) == layout.tiles
    ground = set().union(*map(cells, laid))
    assert len(ground) == 8 * len(laid)
    assert ground <= cells(laid)
    assert laid.width <= (max_width or 999)
    for place in laid:
        assert {place.width, place.height} == {4, 2}
        assert sorted(place.halves) == [place.tile.low, place.tile.high]

    touching = {tile: int(n > 0) for n, tile in enumerate(layout.tiles)}
    for play in layout.moves[1:]:
        new = places[play.tile]
        old = places[play.on]
        (suit,) = set(new.halves) & set(old.halves)
        assert (
            shared_edge(showing(new, suit), showing(old, suit))
            == 2
            == shared_edge(cells(new), cells(old))
        )
        touching[play.on] += 1
        if play.tile.is_double or (play.on.is_double and touching[play.on] <= 2):
            assert new.width != old.width
        elif play.on.is_double:
            axis = old.height > old.width
            assert abs(centre(new)[axis] - centre(old)[axis]) >= 3  # past the tip

    assert [t.end for t in laid.targets] == [
        end for end in layout.ends for _ in range(end.room)
    ]
    assert sum(target.adds or 0 for target in laid.targets) == layout.count
    for target in laid.targets:
        open_part = showing(places[target.end.tile], target.end.suit)
        beside = (
            not cells(target) & ground and shared_edge(cells(target), open_part) == 2
        )
        assert beside or cells(target) <= open_part
    assert laid == arrange(layout, max_width)


def test_arms_that_would_collide_keep_a_gap():
    assert not strangers_touching(COLLIDING, arrange(COLLIDING))


@pytest.mark.parametrize("max_width", [None, 48])
@pytest.mark.slow
def test_in_real_hands_tiles_stay_put_and_keep_gaps(max_width):
    plays = moved = touching = 0
    for seed in range(60):
        states = played(Rules.five_up(4), seed, limit=21).history()
        layouts = list(
            dict.fromkeys(s.layout for s in states if s.table.hand_number == 1)
        )[:19]
        pictures = [arrange(layout, max_width) for layout in layouts]
        plays += len(pictures) - 1
        moved += sum(b[:-1] != a.placements for a, b in itertools.pairwise(pictures))
        touching += bool(strangers_touching(layouts[-1], pictures[-1]))
    assert moved <= plays / 100
    assert touching == 0


@given(testing.layouts(), st.integers(16, 47), st.randoms(use_true_random=False))
def test_a_narrow_picture_is_true_or_refused(layout, max_width, rng):
    choices = {tile: rng.randrange(2) for tile in layout.tiles}
    try:
        laid = arrange(layout, max_width, choices=choices)
    except FiveUpError as error:
        assert "more, up to 48" in str(error)
    else:
        assert not strangers_touching(layout, laid)
        assert laid.width <= max_width


def test_two_arms_do_not_close_into_a_ring():
    layout, choices = from_text(RING, Rules.muggins())
    with pytest.raises(FiveUpError):
        arrange(layout, 24, choices=choices)
    assert not strangers_touching(layout, arrange(layout, 34, choices=choices))


def test_landings_names_the_play_that_has_no_room():
    layout = Layout.parse("6-6 6-1", Rules.block())
    width = arrange(layout).width
    with pytest.raises(FiveUpError, match=r"^with 1-1@6-1, no way was found"):
        landings(layout, "1-1", width)


def test_the_same_tiles_are_searched_once_for_all_the_landings(monkeypatch):
    layout, choices = from_text(
        "0-0 4-0@right 4-4@right 4-3@right 3-3@right 6-0@left 6-6@left 6-5@left 5-5@left",
        Rules.muggins(),
    )
    searched = collections.Counter()
    lay_again = _placing.lay_again

    def counted(pieces, *others):
        searched[pieces] += 1
        return lay_again(pieces, *others)

    monkeypatch.setattr(_placing, "lay_again", counted)
    _placing._ground_of.cache_clear()
    for tile in Tile.all():
        with contextlib.suppress(FiveUpError):
            landings(layout, tile, 24, choices=choices)
    assert set(searched.values()) == {1}


def test_what_is_remembered_does_not_change_a_picture():
    def pictures():
        return [arrange(KNOTTED, 48, choices={"3-0": side}) for side in (0, 1, 0)]

    remembered = pictures()
    _placing._ground_of.cache_clear()
    assert pictures() == remembered
    assert remembered[0] == remembered[2] != remembered[1]


def test_narrow_widths_are_kept_or_refused():
    assert arrange(Layout.parse("6-5 5-4 4-3 3-2 2-1"), 4).width == 4
    for layout, width in [(Layout.parse("6-5"), 3), (RIGID, 30), (KNOTTED, 12)]:
        with pytest.raises(
            FiveUpError, match=f"max_width of {width}; give more, up to 48"
        ):
            arrange(layout, width)
    with pytest.raises(FiveUpError, match="max_width must"):
        arrange(RIGID, 48.0)
    with pytest.raises(FiveUpError, match="must be a Layout"):
        arrange("6-5")


@settings(max_examples=settings().max_examples // 5)
@given(testing.layouts(Rules()), st.randoms(use_true_random=False))
def test_a_tile_lands_on_the_target_that_it_is_dropped_on(whole, rng):
    layout = Layout.parse(str(whole.moves[0]) if whole.moves else "")
    choices = {}
    for play in whole.moves[1:12]:
        before = arrange(layout, 48, choices=choices)
        places = landings(layout, play.tile, 48, choices=choices)
        assert {t.end.tile for t in places} == {p.on for p in layout.plays(play.tile)}
        pair = [target for target in places if target.end.tile is play.on]
        assert len(pair) == pair[0].end.room
        target = rng.choice(pair)
        choices[str(play.tile)] = target.choice
        layout = layout.place(play)
        laid = arrange(layout, 48, choices=json.loads(json.dumps(choices)))
        assert laid[-1] == places[target]
        if laid.placements[:-1] == before.placements:
            assert min(pair, key=lambda t: distance(t, laid[-1])) == target


def distance(a, b):
    return math.dist(*((p.x + p.width / 2, p.y + p.height / 2) for p in (a, b)))


@settings(max_examples=settings().max_examples // 5)
@given(testing.layouts(Rules()), st.randoms(use_true_random=False))
def test_any_choices_give_a_picture_with_no_overlap(layout, rng):
    laid = arrange(layout, 48, choices={tile: rng.randrange(2) for tile in Tile.all()})
    squares = [
        (p.x + i, p.y + j)
        for p in laid
        for i in range(p.width)
        for j in range(p.height)
    ]
    assert len(set(squares)) == 8 * len(layout.tiles)
