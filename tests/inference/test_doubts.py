import random

import pytest
from helpers import SCHEMA, after, house
from hypothesis import given
from hypothesis import strategies as st

from fiveup import (
    Draw,
    FiveUpError,
    Game,
    IllegalMoveError,
    Layout,
    Pass,
    Rules,
    Table,
    Tile,
    analysis,
    load,
    testing,
)
from fiveup.bots import SearchBot


def lacks(view, seat):
    """Return the suits of which some tile is unseen, and a seat is known to hold none."""
    chances = view.probabilities()
    by_suit = {s: [c[seat] for t, c in chances.items() if s in t] for s in range(7)}
    return {suit for suit, found in by_suit.items() if found and not any(found)}


def test_only_the_suit_that_was_played_is_no_longer_believed():
    table = after(Table.new(Rules.block(3)), "6-3 pass pass 3-1")
    mine = "0-0 1-1 2-2"
    assert [lacks(table.view(0, mine), seat) for seat in (1, 2)] == [{3, 6}, {3, 6}]
    view = table.apply("6-2").view(0, mine)
    assert [lacks(view, seat) for seat in (1, 2)] == [{3}, {3, 6}]
    assert load(view.to_json()) == view
    sample = view.sample(1)
    assert Game.from_json(sample.to_json()) == sample
    assert sample.table.moves == view.table.moves[2:]


def test_a_seats_later_evidence_is_kept():
    table = after(Table.new(Rules.block(hand_size=5)), "6-6 pass 6-1 6-2 2-4 pass")
    assert lacks(table.view(0, "0-0 3-3"), 1) == {1, 4}


def test_where_one_of_several_must_be_false_none_is_believed():
    # The 6-5 must be in some hand, yet all three others passed on sixes.
    mine = "6-0 6-1 6-2 6-3 6-4 0-0"
    table = after(Table.new(Rules.block(4, hand_size=7)), "6-6 pass pass pass")
    view = table.view(0, mine)
    assert view.probabilities()[Tile(6, 5)] == pytest.approx((0, 1 / 3, 1 / 3, 1 / 3))
    assert SearchBot(1, playouts=50).choose(view) in view.legal_moves()


def test_a_seat_that_overlooked_its_own_tile_still_has_a_view():
    table = after(Table.new(Rules.block(hand_size=5)), "6-6 pass 6-1")
    view = table.view(1, "6-2 0-0 2-2 3-3 4-4", drawn=[])
    assert list(map(str, view.legal_moves())) == ["6-2@6-6"]
    assert load(view.to_json()) == view


def test_a_forced_lead_that_was_not_the_highest():
    table = Table.new(Rules.muggins(3, hand_size=2))
    assert table.apply("5-5").view(1, "1-0 2-0").probabilities()[Tile(6, 6)][2] == 0
    view = table.apply("3-3").view(1, "1-0 4-4")
    assert view.probabilities()[Tile(6, 6)][2] > 0
    for untrue in view, table.view(1, "6-6 1-0"), table.view(0, "1-0 2-0"):
        sample = untrue.sample(1)
        assert Game.from_json(sample.to_json()) == sample
        assert sample.hands[untrue.seat] == untrue.hand


def test_a_position_whose_pass_the_hand_contradicts():
    layout = Layout.parse("6-6", Rules.block())
    game = Game.from_position(layout, ["6-1 2-1", "3-3 4-4"], passes=1)
    assert game.table.view(1, "6-2 4-4").sample(1).hands[1] == (Tile(4, 4), Tile(6, 2))


def test_totals_can_prove_a_pass_false():
    table = after(Table.new(Rules.block(hand_size=2)), "6-1 pass 1-0")
    assert table.settle([0, 10]).view(0, []).probabilities()[Tile(6, 2)] == (0, 0)
    assert table.settle([0, 23]).view(0, []).probabilities()[Tile(6, 6)] == (0, 1)


def test_a_block_by_a_false_pass_has_no_sample():
    table = after(Table.new(Rules.block(hand_size=2)), "6-6 pass pass")
    view = table.settle(["6-1", "1-0 2-0"]).view(1, "1-0 2-0")
    assert view.probabilities()[Tile(6, 1)] == (1, 0)
    with pytest.raises(FiveUpError, match="the pass that ended this hand was false"):
        view.sample(1)


def test_an_adjustment_that_no_game_could_have_taken():
    table = Table.new(house(hand_size=1), scores=(60, 0)).apply("6-1")
    early, late = (
        table.adjust(0, -5).settle([0, pips]).view(0, []) for pips in (1, 12)
    )
    assert early.sample(1).scores == early.scores
    with pytest.raises(FiveUpError, match="before this hand's last adjustment"):
        late.sample(1)


def careless_hand(rules, rng):
    """Yield a table and the hands, as seats often draw or pass when they could play."""
    game = Game.new(rules, rng.getrandbits(32))
    hands = [list(hand) for hand in game.hands]
    boneyard = list(game.boneyard)
    table = Table.new(rules, rng.randrange(rules.players))
    while table.in_play:
        yield table, hands
        hand = hands[table.turn]
        plays = [play for tile in hand for play in table.layout.plays(tile)]
        if plays and (rng.random() < 0.7 or not table.layout.moves):
            play = rng.choice(plays)
            hand.remove(play.tile)
            table = table.apply(play)
            continue
        try:
            table = table.apply(Draw())
            hand.append(boneyard.pop(0))
        except IllegalMoveError:
            table = table.apply(Pass())


@given(testing.rules(), st.integers(0, 2**32), st.integers(0, 30))
def test_any_careless_table_gives_a_view_that_works(rules, seed, steps):
    rng = random.Random(seed)
    for step, (table, hands) in enumerate(careless_hand(rules, rng)):
        view = table.view(table.turn, hands[table.turn])
        if step == steps:
            break
    SCHEMA.validate(view.to_dict())
    assert load(view.to_json()) == view
    chances = view.probabilities()
    sample = view.sample(rng)
    assert Game.from_json(sample.to_json()) == sample
    assert (sample.layout, sample.scores) == (view.layout, view.scores)
    assert sample.hands[view.seat] == view.hand
    if view.layout.moves:
        assert sample.legal_moves() == view.legal_moves()
    for seat in set(range(rules.players)) - {view.seat}:
        total = sum(each[seat] for each in chances.values())
        assert total == pytest.approx(view.hand_sizes[seat])
        assert all(chances[tile][seat] for tile in sample.hands[seat])
    if seed % 8 == 0:
        assert analysis.evaluate(view, 1, playouts=8)[0].move in view.legal_moves()
