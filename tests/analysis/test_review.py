import pickle
from xml.etree import ElementTree

import attrs
import pytest
from helpers import drawn_by, played
from hypothesis import given, settings
from hypothesis import strategies as st

from fiveup import (
    FiveUpError,
    Game,
    Layout,
    Rules,
    Table,
    events,
    sim,
    testing,
)
from fiveup.analysis import review


def blunder(hidden="1-0 6-6 2-2", **options):
    layout = Layout.parse("5-5", Rules(finish="at_once"))
    game = Game.from_position(
        layout, ["5-0 5-1", hidden], scores=(59, 60), seed=1, **options
    )
    return game.apply("5-1")


def test_a_review_names_a_mistake_and_charts_it():
    seen = []
    game = blunder(names=["<b>\x1b", "Bo"]).apply("1-0")
    report = review(
        game, 0, seed=1, playouts=200, progress=lambda *done: seen.append(done)
    )
    (decision,) = report.mistakes
    assert report.decisions == report.mistakes and seen == [(1, 1)]
    assert decision.cost == 1 - decision.win_chance > 3 * decision.cost_error
    assert "a mistake: 5-0@5-5 gives a forced win" in str(decision)
    assert (
        "by <b>\\x1b, the review found 1 clear mistake. The worst, 5-1@5-5 in"
        in str(report)
    )
    chart = ElementTree.fromstring(report.chart())
    titles = [node.text for node in chart.iter("{http://www.w3.org/2000/svg}title")]
    assert titles[1:] == [str(decision), "The game is lost."]
    assert "<b>" in titles[0] and report._repr_svg_() == report.chart()
    assert pickle.loads(pickle.dumps(report)) == report


def test_a_review_has_no_hindsight():
    punished = blunder().apply("1-0")
    lucky = blunder("3-3 6-6 2-2")
    verdicts = [
        review(game, 0, seed=1, playouts=50).decisions for game in (punished, lucky)
    ]
    assert verdicts[0] == verdicts[1]


def test_a_loss_within_the_noise_is_no_mistake():
    (decision,) = review(blunder(), 0, seed=1, playouts=200).decisions
    noisy = attrs.evolve(decision, cost_error=decision.cost / 2)
    assert not noisy.is_mistake and "too close to tell from 5-0@5-5" in str(noisy)
    hasty = review(blunder(), 0, seed=1, playouts=1)
    assert not hasty.mistakes and str(hasty).endswith("found no clear mistake.")


@settings(max_examples=settings().max_examples // 5)
@given(testing.games(max_steps=25), st.integers(0, 1))
def test_a_review_covers_the_seats_choices_and_no_others(game, seat):
    report = review(game, seat, seed=1, playouts=1)
    states = {state.seq: state for state in game.history()}
    for decision in report.decisions:
        assert decision.view == states[decision.view.seq].view(seat)
        assert game.events(decision.view.seq, seat=seat)[0].seat == seat
        assert decision.move in decision.view.legal_moves() and decision.cost >= 0
    chose = {
        state.seq
        for state in game.history()[:-1]
        if state.turn == seat
        and len(sim.Node.of(state).moves()) > 1
        and type(game.events(state.seq)[0]) in (events.Played, events.Drew)
    }
    assert {decision.view.seq for decision in report.decisions} == chose
    assert ElementTree.fromstring(report.chart()).tag.endswith("svg")


def test_review_refuses():
    for arguments, cause in [
        ((Table.new(), 0), "must be a Game"),
        ((Game.new().view(0), 1), "seat 0's, and not seat 1's"),
        ((Game.new(), 2), "seat must be"),
    ]:
        with pytest.raises(FiveUpError, match=cause):
            review(*arguments)
    with pytest.raises(FiveUpError, match="progress must"):
        review(Game.new(), 0, progress=1)


@pytest.mark.slow
def test_a_pickled_review_grows_as_its_game_does():
    def size(target):
        report = review(played(Rules(target=target), 1), 0, seed=1, playouts=1)
        pickled = pickle.dumps(report)
        assert pickle.loads(pickled) == report
        return len(pickled) / len(report.decisions)

    assert size(200) < 1.2 * size(25)


def test_a_review_of_decisions_from_another_game_pickles_whole():
    report = review(blunder(), 0, seed=1, playouts=1)
    mixed = attrs.evolve(report, view=Game.new(seed=1).view(0))
    assert pickle.loads(pickle.dumps(mixed)) == mixed


def test_a_game_can_be_reviewed_in_parts():
    game = played(Rules(), 1, limit=30)
    middle = game.history()[15]
    first, rest, whole = (
        review(state, 0, seed=1, playouts=8, since=since).decisions
        for state, since in [(middle, 0), (game, middle.seq), (game, 0)]
    )
    assert first and rest and first + rest == whole


def test_a_view_is_reviewed_as_far_as_it_knows_its_tiles():
    game = played(Rules(), 4, limit=60)
    hand = game.hands[0]
    drawn = drawn_by(game, 0)
    assert game.hand_number > 1 and len(drawn) > 1
    whole = review(game, 0, seed=1, playouts=20)
    assert review(game.view(0), 0, seed=1, playouts=20) == whole
    assert "left out" not in str(whole)

    part = review(game.table.view(0, hand, drawn), 0, seed=1, playouts=20)
    latest = [d for d in whole.decisions if d.view.hand_number == game.hand_number]
    assert list(map(str, part.decisions)) == list(map(str, latest)) != []
    assert "Earlier hands are left out" in str(part)
    assert pickle.loads(pickle.dumps(part)) == part

    with pytest.raises(FiveUpError, match="needs `drawn`"):
        review(game.table.view(0, hand), 0)


def test_a_seat_that_passed_falsely_is_told_why_it_has_no_review():
    table = Table.new(Rules.block(hand_size=3)).apply("6-6").apply("pass")
    with pytest.raises(FiveUpError, match="a move that was not legal"):
        review(table.view(1, "6-1 2-2 3-3", drawn=[]), 1)
