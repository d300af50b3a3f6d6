"""What is called certain, against brute force on the core."""

import collections
import itertools
import random

import pytest
from helpers import after, random_steps
from hypothesis import settings

from fiveup import Game, Layout, Play, Rules, View
from fiveup.analysis import _trials, evaluate, review, solve
from fiveup.analysis._budget import Budget
from fiveup.analysis._evaluate import tried, values_of
from fiveup.bots import SearchBot

ENDGAMES = settings().max_examples * 3 // 2  # for each of the seven presets


def endgames(name):
    """Yield games near the target with a few tiles left, and none in doubt."""
    rng = random.Random(name)
    rules = Rules.presets()[name]
    whole_set = Rules.from_dict(rules.to_dict() | {"hand_size": 14})
    while True:
        start = Game.new(whole_set, rng.getrandbits(32))
        *_, game = random_steps(start, rng.random(), rng.randint(19, 23))
        if (
            game.hand_number == 1
            and game.legal_moves()[1:]
            and sum(game.hand_sizes) < 8
        ):
            near = [rules.target - rng.randint(1, rules.target // 9) for _ in "ab"]
            layout = Layout.parse(str(game.layout), rules)
            yield Game.from_position(layout, game.hands, scores=near, turn=game.turn)


def forced(game, team):
    """1 if the team can force a win in this hand, 0 if the other can, and else a half."""
    if not (moves := game.legal_moves()):
        return 0.5 if game.winner is None else float(game.winner == team)
    return (max if game.turn == team else min)(
        forced(game.apply(m), team) for m in moves
    )


@pytest.mark.slow
@pytest.mark.parametrize("name", Rules.presets())
def test_a_chance_is_0_or_1_just_when_that_is_forced(name):
    seen = set()
    for _, game in zip(range(ENDGAMES), endgames(name), strict=False):
        view = game.view(game.turn)
        truth = {m: forced(game.apply(m), game.turn) for m in game.legal_moves()}
        for value in evaluate(view, 1, playouts=400):
            assert (value.win_chance if value.is_exact else 0.5) == truth[value.move]
            assert (value.win_chance in (0, 1)) == (value.error == 0) == value.is_exact
        assert truth[SearchBot(1).choose(view)] == max(truth.values())
        seen |= {*truth.values()}
    assert seen == {0, 0.5, 1}


LAID = (
    "3-2 3-1@3-2 2-1@3-1 4-2@3-2 4-0@4-2 5-0@4-0 5-2@2-1 5-4@5-0 6-4@5-4 6-5@6-4 5-1@5-2 "
    "5-5@6-5 5-3@5-5 1-1@5-1"
)
HANDS = ["0-0 1-0 4-1 4-4 6-1 6-6", "2-0 2-2 3-0 3-3 4-3 6-0 6-2 6-3"]
HARD = Game.from_position(Layout.parse(LAID), HANDS, turn=1, scores=(63, 60))
WIN = Play("3-3", "5-3")
LOSS = Play("4-3", "5-3")


@pytest.mark.slow
def test_a_forced_win_that_the_policy_cannot_see():
    first, *middle, last = evaluate(HARD.view(1), seed=1)
    assert (first.move, first.win_chance, last.move, last.win_chance) == (
        WIN,
        1,
        LOSS,
        0,
    )
    assert [str(value).split(",")[0] for value in (first, last)] == [
        "3-3@5-3: a forced win",
        "4-3@5-3: a forced loss",
    ]
    assert not any(value.is_exact for value in middle)
    assert SearchBot(1).choose(HARD.view(1)) == WIN
    (blunder,) = review(HARD.apply(LOSS), 1, seed=1).mistakes
    assert (
        str(blunder)
        == "Hand 1, 4-3@5-3: a forced loss, a mistake: 3-3@5-3 gives a forced win."
    )


@pytest.mark.parametrize("playouts", [1, 40, 200])
def test_a_budget_too_small_to_solve_claims_nothing_false(playouts):
    chances = {
        v.move: v.win_chance for v in evaluate(HARD.view(1), 1, playouts=playouts)
    }
    assert chances[WIN] > 0 and chances[LOSS] < 1
    assert not review(HARD.apply(WIN), 1, seed=1, playouts=playouts).mistakes


def test_a_pass_can_leave_no_tile_in_doubt():
    line = "00 01 11 12 22 20 03 31 14 44 40 05 55 51 16 66 62 23 34 42 25 53 36"
    layout = Layout.parse(
        [tuple(map(int, tile)) for tile in line.split()], Rules.block(target=1)
    )

    def sure_after(passed):
        game = Game.from_position(layout, ["6-4 6-5", "5-4 3-3"], turn=int(passed))
        view = (game.apply("pass") if passed else game).view(0)
        return [value.is_exact for value in evaluate(view, 1, playouts=20)]

    # Of the three unseen tiles, the 6-0 would have fitted.
    assert (sure_after(False), sure_after(True)) == ([False] * 2, [True] * 2)


BOUNDED = Game.parse(
    "five_up; 6-6 6-1 4-1 5-4 5-3 4-3 4-0 3-0 3-1 1-1 5-1 5-0 6-2 2-2 6-3; "
    "4-4 / 6-5 / 0-0 / 2-1 3-3; turn 3; scores 65 55; boneyard 5-2 5-5 6-4 6-0 1-0 2-0 4-2 3-2"
)


@pytest.mark.slow
def test_a_margin_that_was_only_bounded_is_not_given():
    unproved = 0
    for game in BOUNDED, *itertools.islice(endgames("five_up"), 20):
        truth = solve(game, goal="game").margins
        for limit in range(5, 60, 3):
            found = solve(game, goal="game", max_nodes=limit)
            for move, margin in found.margins.items():
                assert margin in (truth[move], None)
                unproved += margin is None and found.win_chances[move] is not None
    assert unproved


def test_the_points_of_a_forced_result_are_estimated_if_not_proved(monkeypatch):
    monkeypatch.setattr(_trials, "_NODES_A_PLAYOUT", 1)
    estimated = 0
    for game in itertools.islice(endgames("five_up"), 20):
        for playouts in 8, 16:
            trials = tried(game.view(game.turn), Budget(playouts), random.Random(1))
            for value in values_of(game.view(game.turn), trials):
                assert abs(value.points) < 40
            estimated += len(trials.solved.keys() & trials.contenders)
    assert estimated


LAST_HAND = after(
    Game.new(Rules(players=4), seed=460689, scores=(54, 58)),
    "4-2 5-4@4-2 3-2@4-2 5-1@5-4 4-1@5-1 4-3@3-2 draw draw 6-4@4-1 6-0@6-4 4-4@4-3 3-0@6-0 "
    "3-1@3-0 1-1@3-1 draw draw draw draw draw draw 4-0@4-4 1-0@4-0 2-1@1-1 2-0@2-1 5-0@2-0 "
    "pass 6-1@1-1 pass 6-3@6-1 pass",
)


NEEDS_PARTNER = LAST_HAND.history()[-3]


def wins_by_force(game, seat):
    """Whether a seat wins the game in this hand, whatever the three other seats do."""
    if not game.legal_moves():
        return game.winner == game.rules.team_of(seat)
    results = (wins_by_force(game.apply(m), seat) for m in game.legal_moves())
    return any(results) if game.turn == seat else all(results)


def endgames_in_pairs():
    """Yield games near the target, in which the seat to move can tell where every tile is."""
    for seed in itertools.count():
        start = Game.new(Rules(players=4), seed, scores=(50, 50))
        for game in random_steps(start, seed):
            if not game.legal_moves():
                break
            if sum(game.hand_sizes) < 9 and not game.boneyard:
                view = game.view(game.turn)
                if len({view.sample(n).hands for n in range(20)}) == 1:
                    yield game


def test_a_forced_win_needs_the_partner_only_if_the_partner_could_lose_it():
    seen = collections.Counter()
    for game in [NEEDS_PARTNER, *itertools.islice(endgames_in_pairs(), ENDGAMES)]:
        for value in evaluate(game.view(game.turn), seed=1, playouts=400):
            if value.win_chance == 1:
                alone = wins_by_force(game.apply(value.move), game.turn)
                assert value.needs_partner is (not alone)
                assert ("partner" in str(value)) is (not alone)
                seen[alone] += 1
            else:
                assert value.needs_partner is False
    assert seen[True] and seen[False]


def test_a_forced_win_may_need_the_partner_if_that_is_too_hard_to_tell(monkeypatch):
    view = NEEDS_PARTNER.view(NEEDS_PARTNER.turn)
    trials = tried(view, Budget(400), random.Random(1))
    best = values_of(view, trials)[0]
    assert best.needs_partner and "if the partner sees every tile" in str(best)
    monkeypatch.setattr(_trials, "_NODES_A_PLAYOUT", 0)
    best = values_of(view, trials)[0]
    assert best.needs_partner is None and "may need the partner" in str(best)


def test_a_partner_who_has_no_tiles_left_is_not_needed(monkeypatch):
    view = View.parse(
        "five_up both_go_out=true; 5-5 5-3 6-5 6-3@6-5 3-3@6-3 3-0@3-3 6-0 6-4 4-4 4-1 "
        "4-2 2-1@4-2 1-1@2-1 4-3@4-4 3-1@4-3 5-1@3-1 5-4@5-1 4-0 2-0; "
        "- / 0-0 1-0 2-2 3-2 5-0 5-2 6-1 6-2 / ? / -; turn 1; scores 53 50"
    )
    trials = tried(view, Budget(100), random.Random(1))
    monkeypatch.setattr(_trials, "_NODES_A_PLAYOUT", 0)  # and that takes no search
    best = values_of(view, trials)[0]
    assert str(best).startswith("5-2@5-5: a forced win, ")
    assert best.needs_partner is False


def test_the_playouts_do_not_hand_the_game_to_the_next_seat():
    # Seat 3 can take 2 points, but a seat with one tile would then go out and win.
    best, other = evaluate(LAST_HAND.view(1), seed=1, playouts=300)
    assert str(best.move) == "5-5@5-0" and best.win_chance > other.win_chance + 0.1
    since = LAST_HAND.seq
    assert not review(
        LAST_HAND.apply(best.move), 1, 1, playouts=300, since=since
    ).mistakes
