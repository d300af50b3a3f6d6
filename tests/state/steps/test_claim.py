import pytest
from helpers import dealt, house, refusal

from fiveup import (
    OpenClaim,
    RulesError,
    Table,
)

BOTH = pytest.mark.parametrize(
    "kind", [lambda game: game, lambda game: game.table], ids=["game", "table"]
)


@BOTH
def test_an_uncalled_play_can_be_claimed_until_the_next_move(kind):
    start = kind(dealt("6-4 1-1", "6-1 2-2"))
    missed = start.apply("6-4", called=False)
    assert (missed.scores, missed.open_claim) == ((0, 0), OpenClaim(0, 2, (1,)))
    assert "2 was not called" in str(missed.explain())
    claimed = missed.claim(1)
    assert (claimed.scores, claimed.turn, claimed.undo(), missed.undo()) == (
        (0, 2),
        1,
        missed,
        start,
    )
    assert missed.adjust(0, -1).claim(1).scores == (-1, 2)
    assert list(map(str, claimed.events(1))) == [
        "Seat 0 plays 6-4 for a count of 10, but does not call its 2 points.",
        "Muggins! Team 1 claims 2 points (totals 0, 2).",
    ]
    for closed in start, claimed, missed.claim(None), missed.apply("6-1"):
        assert (closed.open_claim, refusal(closed.claim, 1).reason) == (
            None,
            "nothing_to_claim",
        )


@BOTH
@pytest.mark.parametrize(("move", "draw_limit"), [("draw", None), ("pass", 0)])
def test_a_draw_or_a_pass_ends_an_open_claim(kind, move, draw_limit):
    start = kind(dealt("6-4 1-1", "3-1 2-2", draw_limit=draw_limit))
    missed = start.apply("6-4", called=False)
    assert missed.open_claim == OpenClaim(0, 2, (1,))
    late = missed.apply(move)
    assert (late.open_claim, late.scores) == (None, (0, 0))
    assert refusal(late.claim, 1).reason == "nothing_to_claim"


@BOTH
def test_a_server_can_check_a_claim(kind):
    missed = kind(dealt("6-4 1-1", "6-1 2-2", "0-0 1-0")).apply("6-4", called=False)
    for team, seat in (0, None), (1, 2), (None, 0):
        assert refusal(missed.claim, team, seat).reason == "not_your_claim"
    assert refusal(missed.claim, 1, 1, seq=1).reason == "stale"
    assert refusal(missed.apply, "6-1", seq=1).reason == "stale"
    assert missed.claim(2, 2, seq=2).scores == (0, 0, 2)
    with pytest.raises(RulesError, match="called must be"):
        missed.undo().apply("6-4", called="no")


def test_a_play_that_would_have_made_nothing_is_ordinary():
    for game, move in (
        (dealt("6-5", "1-1"), "6-5"),
        (dealt("6-4", "1-1", finish="exact", scores=(60, 0)), "6-4"),
    ):
        assert game.apply(move, called=False) == game.apply(move)
        assert game.apply(move, called=False).open_claim is None


def test_an_uncalled_last_tile_holds_up_the_settlement():
    missed = dealt("6-4", "6-6", out_bonus=1).apply("6-4", called=False)
    assert (missed.hand_result, missed.legal_moves(), missed.table.needs_settling) == (
        None,
        (),
        False,
    )
    for action in (
        missed.next_hand,
        lambda: missed.apply("6-6"),
        lambda: missed.table.settle([0, 12]),
    ):
        assert refusal(action).reason == "claim_open"
    assert (missed.claim(1).scores, missed.claim(None).scores) == ((2, 3), (2, 0))
    assert missed.claim(1).undo() == missed
    assert missed.table.claim(1).settle([0, "6-6"]) == missed.claim(1).table


@pytest.mark.parametrize("hand", ["6-4", "6-4 0-0"])
def test_missed_points_that_would_have_won_the_game(hand):
    game = dealt(hand, "6-6 1-0"[: len(hand)], finish="at_once", scores=(59, 60))
    missed = game.apply("6-4", called=False)
    assert (game.apply("6-4").winner, missed.winner) == (0, None)
    assert (missed.claim(1).winner, missed.claim(1).hand_result) == (1, None)


def test_a_claim_is_a_gain_of_the_claimants_own():
    missed = Table.new(house(opening_score=3), scores=(1, 0)).apply("6-4", called=False)
    assert missed.claim(1).scores == (1, 0)
    assert "dropped" in str(missed.claim(1).events()[-1])
