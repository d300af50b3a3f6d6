import pickle

import pytest
from helpers import LOCK, LOCKED, OUT, SCHEMA, SOON_OUT, after, refusal

from fiveup import Game, Pass, Rules, RulesError, Table, Tile, load
from fiveup.events import Event


def test_unrecorded_draws_settle_when_the_scorekeeper_says_so():
    for left in 30, "6-5 6-1 5-5 4-4":
        with pytest.raises(RulesError, match="say missed_draws"):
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


def test_it_waits_to_be_settled():
    assert (SOON_OUT.needs_settling, SOON_OUT.hand_result, SOON_OUT.hand_sizes) == (
        True,
        None,
        (0, 2),
    )
    assert refusal(SOON_OUT.apply, "3-1").reason == "hand_over"
    assert refusal(SOON_OUT.next_hand).reason == "not_settled"
    paid = SOON_OUT.settle([0, 13])
    assert (paid.scores, paid.hand_result.tiles, paid.next_hand().turn) == (
        (5, 2),
        None,
        0,
    )
    assert SOON_OUT.settle([0, "6-6 1-0"]).hand_result.tiles == (
        (),
        (Tile(1, 0), Tile(6, 6)),
    )
    assert refusal(paid.settle, [0, 13]).reason == "hand_over"
    assert paid.next_hand(leader=1).turn == 1
    assert paid.undo() == SOON_OUT == paid.history()[-2]


def test_tiles_are_kept_beside_totals_and_nothing():
    table = after(Table.new(Rules(players=4, hand_size=2)), "6-6 draw 6-3 6-4 6-5 3-1")
    for partner in None, 3:
        paid = table.settle([None, "6-1 4-4", partner, "2-2"])
        assert [(r.seat, r.suspects) for r in load(paid.to_json()).reneges()] == [
            (1, (3,))
        ]
    table = Table.new(Rules(players=3, hand_size=1)).apply("6-6")
    paid = table.settle([0, "1-1 2-0", 5], missed_draws=True)
    assert load(paid.to_json()) == pickle.loads(pickle.dumps(paid)) == paid


LEFT = [20, 20, 24, 26]


@pytest.mark.parametrize("passes", range(4))
def test_a_locked_layout_is_settled_without_its_passes(passes):
    table = after(LOCKED, "pass " * passes)
    assert (table.in_play, table.pips_needed) == (True, (0, 1, 2, 3))
    settled = table.settle(LEFT)
    in_full = after(LOCKED, "pass " * 4).settle(LEFT)
    assert (settled.to_json(), settled.scores) == (in_full.to_json(), (2, 0))


@pytest.mark.parametrize(
    "table",
    [
        Table.new(Rules.block(4, hand_size=7)),
        LOCKED.undo(),
        after(Table.new(Rules.draw(4, hand_size=6)), f"{LOCK} draw draw draw"),
    ],
    ids=["no lead", "a tile fits", "a tile to draw"],
)
def test_a_layout_that_is_not_locked_is_still_played(table):
    assert table.pips_needed == ()
    assert refusal(table.settle, LEFT).reason == "hand_not_over"


@pytest.mark.parametrize(
    "rules",
    [
        Rules.block(4, hand_size=7),
        Rules.block(4, hand_size=7, both_go_out=True),
        Rules.draw(3, reserve=2),
        Rules.muggins(draw_limit=1),
    ],
)
def test_a_table_that_is_sent_no_last_passes_pays_as_the_game_did(rules):
    locked = 0
    for seed in range(40):
        game = Game.new(rules, seed)
        while moves := game.legal_moves():
            game = game.apply(moves[0])
        table = game.table.undo()
        while table.moves[-1] == Pass():
            table = table.undo()
        if table.in_play and table.pips_needed:
            locked += 1
            assert table.settle(game.hands) == game.table
    assert locked
