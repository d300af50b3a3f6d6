"""The manual's own code pays each local rule, beside a scorekeeper who does it by hand."""

import random
import re

import pytest
from helpers import ROOT, refusal

from fiveup import Game, Rules, Table, Tile, load

PAGE = (ROOT / "docs/adding.md").read_text("utf-8")
EXAMPLE = {}
exec("".join(re.findall(r"(?s)```python\n(.*?)```", PAGE)), EXAMPLE)
make_move = EXAMPLE["make_move"]
to_the_leader = EXAMPLE["tie_to_the_leader"]
BY_FINISH = {
    "end_of_hand": make_move,
    "at_once": EXAMPLE["make_move_where_games_end_at_once"],
}


def to_the_fewest_tiles(after):
    held = [sum(after.hand_sizes[team::2]) for team in (0, 1)]
    if after.hand_result.winner is None and held[0] != held[1]:
        return held.index(min(held)), sum(after.hand_result.pips)
    return None


def carried_over(after):
    *earlier, result = (e.result for e in after.events() if hasattr(e, "result"))
    carried = 0
    for old in earlier:
        carried = carried + sum(old.pips) if old.winner is None else 0
    return None if result.winner is None else (result.winner, carried)


def all_for_going_out(after):
    result = after.hand_result
    if result.went_out is not None:
        return result.winner, sum(result.pips) - result.points[result.winner]
    return None


def out_on_the_blank(after):
    if after.hand_result.went_out is not None and after.layout.tiles[-1] == Tile(0, 0):
        return after.hand_result.winner, 30
    return None


def by_hand(rule, ended, carried):
    """Return each team's points for a hand of Block, and the pips that are carried on."""
    pips = [
        sum(t.pips for hand in ended.hands[team::2] for t in hand) for team in (0, 1)
    ]
    held = [sum(map(len, ended.hands[team::2])) for team in (0, 1)]
    out = [seat % 2 for seat, hand in enumerate(ended.hands) if not hand]
    points = [0, 0]
    if out or pips[0] != pips[1]:
        team = out[0] if out else pips.index(min(pips))
        points[team] = max(0, pips[1 - team] - pips[team])
        if out and rule is all_for_going_out:
            points[team] = sum(pips)
        if out and rule is out_on_the_blank and ended.layout.tiles[-1].pips == 0:
            points[team] += 30
        points[team] += carried * (rule is carried_over)
        return points, 0
    if rule is to_the_leader:
        points[ended.table.leader % 2] = sum(pips)
    if rule is to_the_fewest_tiles and held[0] != held[1]:
        points[held.index(min(held))] = sum(pips)
    return points, carried + sum(pips)


@pytest.mark.parametrize("finish", BY_FINISH)
@pytest.mark.parametrize(
    "rule",
    [
        to_the_leader,
        to_the_fewest_tiles,
        carried_over,
        all_for_going_out,
        out_on_the_blank,
    ],
)
def test_each_rule_is_paid_rightly_on_the_winning_hand_too(rule, finish):
    won_by_the_rule = 0
    for seed in range(150):
        rules = Rules.block(2 + seed % 2 * 2, hand_size=3, target=30, finish=finish)
        rng = random.Random(seed)
        game = Game.new(rules, seed)
        scores = [0, 0]
        carried = 0
        while max(scores) < 30:
            game = game.next_hand() if game.hand_result else game
            move = rng.choice(game.legal_moves())
            unpaid = game.apply(move)
            game = BY_FINISH[finish](game, move, rule)
            if unpaid.hand_result:
                points, carried = by_hand(rule, unpaid, carried)
                scores = [scores[0] + points[0], scores[1] + points[1]]
            # What is owed once a game has ended at once is not paid.
            unowed = finish == "at_once" and unpaid.is_over
            assert game.scores == (unpaid.scores if unowed else tuple(scores))
        assert game.winner == scores.index(max(scores))
        assert load(game.to_json()) == game
        won_by_the_rule += unpaid.winner != game.winner
    assert won_by_the_rule


TIE = "five_up; 6-6; 2-1 / 3-0 0-0; turn 1; leader 0; passes 1"


@pytest.mark.parametrize(
    ("rule", "position", "move"),
    [
        (to_the_leader, TIE, "pass"),
        (to_the_fewest_tiles, TIE, "pass"),
        (out_on_the_blank, "five_up; 6-0; 0-0 / 2-1", "0-0"),
        (all_for_going_out, "five_up; 6-0; 6-1 / 5-4 / 4-4 / 1-0", "6-1"),
    ],
)
def test_the_payment_can_change_who_wins(rule, position, move):
    options = "five_up draw_limit=0 settlement=difference rounding=none"
    game = Game.parse(f"{position.replace('five_up', options)}; scores 57 62")
    assert (game.apply(move).winner, make_move(game, move, rule).winner) == (1, 0)
    assert "adjust before the move" in str(refusal(game.apply(move).adjust, 0, 6))


def test_what_is_carried_over_can_change_who_wins():
    game = Game.parse(TIE.replace("five_up", "five_up draw_limit=0 hand_size=1"))
    game = make_move(game, "pass", carried_over).next_hand(
        hands=["2-1", "1-0"], leader=0
    )
    game = game.adjust(0, 57).adjust(1, 62)
    assert (game.apply("2-1").winner, make_move(game, "2-1", carried_over).winner) == (
        1,
        0,
    )


@pytest.mark.parametrize("seat", [0, 1])
def test_a_fixed_leader_after_a_tie(seat):
    tied = Game.parse(TIE.replace("five_up", "block")).apply("pass")
    game = tied.next_hand(leader=seat)
    assert (tied.hand_result.winner, game.turn, load(game.to_json())) == (
        None,
        seat,
        game,
    )


@pytest.mark.parametrize("finish", BY_FINISH)
def test_a_rule_that_pays_less_can_take_a_win_away(finish):
    def only_the_difference(after):
        return 0, -2 * after.hand_result.pips[0]

    rules = f"block settlement=all finish={finish}"
    game = Game.parse(f"{rules}; 6-6; 2-1 / 5-4; turn 1; passes 1; scores 90 0")
    paid = BY_FINISH[finish](game, "pass", only_the_difference)
    assert (game.apply("pass").winner, paid.winner, paid.scores) == (0, None, (96, 0))


def test_an_uncalled_last_tile_is_paid_before_its_claim():
    game = Game.parse("five_up; 6-1; 4-1 / 6-6; scores 58 60").apply(
        "4-1", called=False
    )
    assert (game.claim(1).winner, game.adjust(0, 10).claim(1).winner) == (1, 0)


def test_a_table_adjusts_before_it_settles():
    table = Table.new(Rules(draw_limit=0), scores=(57, 62)).apply("6-6")
    blocked = table.apply("pass").apply("pass")
    assert blocked.settle([30, 30]).winner == 1
    assert blocked.adjust(0, 12).settle([30, 30]).winner == 0


def test_a_late_adjustment_is_pointed_here_however_the_game_was_won():
    game = Game.parse("five_up finish=at_once; 5-5; 5-0 / 2-1; scores 60 0")
    assert "adjust before the move" in str(refusal(game.apply("5-0").adjust, 0, 1))
    assert "adjust before" not in str(refusal(game.resign(0).adjust, 0, 1))
