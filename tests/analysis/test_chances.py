import pytest
from helpers import house
from hypothesis import given, settings
from hypothesis import strategies as st

from fiveup import Game, Layout, Rules, RulesError, testing
from fiveup.analysis import evaluate, win_chance
from fiveup.analysis._chances import chances_for
from fiveup.sim import Node

THREES = Rules.fives_and_threes()


@given(testing.rules(), st.lists(st.floats(-0.2, 1), min_size=4, max_size=4))
@settings(max_examples=settings().max_examples // 4)
def test_the_chances_add_up_are_never_sure_and_favour_no_seat(rules, shares):
    scores = tuple(int(share * (rules.target - 1)) for share in shares[: rules.teams])
    chances = chances_for(rules, rough=True).between_hands
    for leader in None, 0:
        found = chances(scores, leader)
        assert sum(found) == pytest.approx(1) and 0 < min(found) <= max(found) < 1
    assert chances((scores[-1], *scores[:-1]), 1) == pytest.approx(
        (found[-1], *found[:-1])
    )


@pytest.mark.slow
def test_they_rise_with_the_score_from_the_start_to_the_finish():
    for other in 0, 40, 60:
        chances = [win_chance(Rules(), (score, other), 0)[0] for score in range(62)]
        assert chances == sorted(chances) and chances[-1] == 1 > chances[-2]


@pytest.mark.slow
def test_who_leads_counts_and_a_tie_plays_on():
    first, unknown, second = (
        win_chance(Rules(), (62, 62), seat)[0] for seat in (0, None, 1)
    )
    assert 0.7 > first > 0.52 and unknown == 0.5 and second == pytest.approx(1 - first)


@pytest.mark.slow
def test_a_lead_that_wins_an_exact_target():
    # Six tiles score two when led, and 86% of hands have one.
    assert 0.86 < win_chance(THREES, (59, 59), leader=0)[0] < 0.96
    layout = Layout.parse("6-1", THREES)
    game = Game.from_position(layout, ["2-1", "4-4 0-0"], scores=(59, 59))
    (value,) = evaluate(game.view(0), seed=1)
    assert value.win_chance == pytest.approx(win_chance(THREES, (60, 59), 1)[0])
    assert value.win_chance < 0.15 and not value.is_exact


def learned_game(game):
    while not game.is_over:
        node = Node.of(game)
        game = (
            game.next_hand()
            if node.is_over
            else game.apply(node.move(next(iter(node.preferences()))))
        )
    return game


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "scores"),
    [
        (house(opening_score=4, target=6), (0, 1)),
        (Rules.muggins(3, later_lead="as_first", finish="at_once"), (140, 135, 120)),
        (Rules.block(4, later_lead="winner"), (95, 85)),
        (house(settlement="lose_own"), (60, 58)),
    ],
    ids=["getting in", "forced leads", "blocks", "losses"],
)
def test_they_are_those_of_games_on_the_core(rules, scores):
    winners = [
        learned_game(Game.new(rules, seed, scores=scores)).winner for seed in range(400)
    ]
    won = [winners.count(team) / 400 for team in range(rules.teams)]
    assert win_chance(rules, scores) == pytest.approx(won, abs=0.07)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("five_up", (0, 0)), "rules must be"),
        ((Rules(), (0, 0, 0)), "one for each team"),
        ((Rules(), (0, 0.5)), "a score"),
        ((THREES, (62, 0)), "a score"),
        ((THREES, (61, 61)), "two cannot"),
        ((Rules(), (0, 0), 2), "leader"),
    ],
)
def test_what_does_not_fit_is_refused(arguments, cause):
    with pytest.raises(RulesError, match=cause):
        win_chance(*arguments)


@pytest.mark.slow
@pytest.mark.parametrize(("opening", "won"), [(5, 0.22), (4, 0.32)])
def test_a_team_that_is_not_yet_in_is_far_behind(opening, won):
    # As 1,000 games by the learned policy give.
    chance = win_chance(Rules(opening_score=opening), (0, opening), 0)[0]
    assert chance == pytest.approx(won, abs=0.035)
