"""Corrections, unrecorded draws, and what a table makes of the pips that it is given."""

import itertools
import warnings

import pytest
from helpers import SCHEMA, after, house, played, refusal
from hypothesis import given
from hypothesis import strategies as st

from fiveup import Rules, RulesError, Table, Tile, testing
from fiveup.events import Event, Played

HAND = "6-6 draw 6-3 6-4 3-1 4-2 1-0 2-2 5-0 2-1"
OUT = after(Table.new(), HAND)


def test_later_plays_follow_a_corrected_tile():
    wrong = after(Table.new(), "6-3 6-4 4-1")
    assert (
        wrong.correct(2, "6-6")
        == wrong.correct(2, (6, 6))
        == after(Table.new(), "6-6 6-4 4-1")
    )
    assert wrong.correct(3, "draw 6-4") == after(Table.new(), "6-3 draw 6-4 4-1")
    assert OUT.correct(3, None) == after(Table.new(), HAND.replace("draw", ""))
    assert wrong.correct(1, 1) == after(Table.new(leader=1), "6-3 6-4 4-1")


def test_a_correction_that_breaks_a_later_entry_says_which():
    error = refusal(after(Table.new(), "6-3 6-4 4-1").correct, 3, "6-5")
    assert (error.reason, str(error.move)) == ("no_match", "4-1@6-5")
    assert "event 4 would no longer fit" in str(error)
    with pytest.raises(RulesError, match=r"event 12 .* cannot hold 6-0"):
        OUT.settle([0, "4-1 6-0"]).correct(10, "6-0@1-0")
    with pytest.raises(RulesError, match="event to correct"):
        OUT.correct(12, "6-6")


def test_every_kind_of_entry_can_be_corrected():
    def game(pips=13, points=2, leader=0, called=False, team=1, seat=0):
        table = OUT.settle([0, pips]).adjust(1, points, "late").next_hand(leader)
        table = table.apply("5-5", called=called)
        return (table if called else table.claim(team)).resign(seat)

    assert game().correct(12, [0, 3]) == game(pips=3)
    assert game().correct(13, -4) == game(points=-4)
    assert game(team=None).correct(14, 1) == game(leader=1, team=None)
    assert game().correct(16, None) == game(team=None)
    assert game().correct(17, 1) == game(seat=1)
    assert game().correct(17, None) == game().undo()
    assert (
        game(called=True).undo().correct(15, "5-5", called=False)
        == game().undo().undo()
    )
    assert refusal(game().correct, 15, "6-6").reason == "nothing_to_claim"


@given(testing.games(), st.integers(0, 300))
def test_correcting_a_play_to_itself_changes_nothing(game, place):
    for event in [e for e in game.events() if isinstance(e, Played)][place % 20 :][:1]:
        assert game.table.correct(event.seq, event.move) == game.table


def test_unrecorded_draws_settle_when_the_scorekeeper_says_so():
    for left in 30, "6-5 6-1 5-5 4-4":
        with pytest.raises(RulesError, match="settle with missed_draws"):
            OUT.settle([0, left])
        table = OUT.settle([0, left], missed_draws=True)
        assert (table.hand_result.missed_draws, table.reneges()) == (True, ())
        for value in table, table.events()[-1]:
            SCHEMA.validate(value.to_dict())
            assert type(value).from_json(value.to_json()) == value
    assert OUT.settle([0, 13], missed_draws=True) == OUT.settle([0, 13])
    for left in [0, 160], [3, 13], [0, "5-5"]:
        with pytest.raises(RulesError) as caught:
            OUT.settle(left, missed_draws=True)
        assert "missed_draws" not in str(caught.value)


@pytest.mark.parametrize(
    ("settlement", "needed"),
    [("pooled", (1, 3)), ("difference", (1, 2, 3)), ("none", ())],
)
def test_pips_that_count_for_nobody_are_not_demanded(settlement, needed):
    table = Table.new(Rules(players=4, hand_size=1, settlement=settlement)).apply("6-5")
    assert (table.pips_needed, table.undo().pips_needed) == (needed, ())
    paid = table.settle([seat + 5 if seat in needed else None for seat in range(4)])
    assert paid.scores == table.settle([0, 6, 7, 8]).scores
    assert paid.hand_result.uncounted == tuple(s for s in (1, 2, 3) if s not in needed)
    assert Table.from_json(paid.to_json()) == paid
    assert Event.from_json(paid.events()[-1].to_json()) == paid.events()[-1]


def test_two_seats_cannot_both_hold_the_only_nine():
    moves = "6-6 6-5 6-4 5-4@6-5 4-3@6-4 3-3 3-2 2-2 2-1 1-1 1-0 0-0 5-0"
    with pytest.raises(RulesError, match="9 and 9 pips: they would need the same tile"):
        after(Table.new(Rules(players=3)), moves).settle([0, 9, 9])


def every_total(sizes, tiles):
    if not sizes:
        return {()}
    return {
        (sum(tile.pips for tile in hand), *rest)
        for hand in itertools.combinations(tiles, sizes[0])
        for rest in every_total(sizes[1:], [tile for tile in tiles if tile not in hand])
    }


def crowded_endings():
    for seed in itertools.count():
        rules = Rules(
            players=3 + seed % 2,
            partners=False,
            hand_size=9 - 2 * (seed % 2) - seed % 3 // 2,
        )
        table = next(
            t for t in played(rules, seed, 80).table.history() if t.needs_settling
        )
        if sum(table.hand_sizes) <= 5 and table.boneyard_size <= 4:
            yield table


@pytest.mark.parametrize(
    "table", list(itertools.islice(crowded_endings(), 8)), ids=range(8)
)
def test_exactly_the_impossible_totals_are_refused(table):
    unseen = [tile for tile in Tile.all() if tile not in table.layout.tiles]
    possible = every_total(table.hand_sizes, unseen)
    each = [
        {0, *(totals[seat] for totals in possible)}
        for seat in range(table.rules.players)
    ]
    accepted = set()
    for totals in itertools.product(*each):
        try:
            accepted.add(table.settle(totals).hand_result.pips)
        except RulesError as error:
            assert "cannot have" in str(error)
    assert accepted == possible


def test_digits_as_text():
    one = Table.new(house(hand_size=1)).apply("6-4")
    with warnings.catch_warnings(action="error"):
        assert one.settle(["0", " 8 "]) == one.settle([0, 8])
        assert one.settle([0, "65"]) == one.settle([0, "6-5"])
        assert OUT.settle([0, "11"]) == OUT.settle([0, 11])
    with pytest.warns(UserWarning, match="read as the tile 1-1") as caught:
        assert one.settle([0, "11"]) == one.settle([0, "1-1"])
    assert caught[0].filename == __file__
