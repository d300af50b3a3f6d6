"""A stranger cannot play, and no message shows a hidden tile."""

import re

import pytest
from helpers import dealt, refusal, texts
from hypothesis import given
from hypothesis import strategies as st

from fiveup import (
    FiveUpError,
    Game,
    Layout,
    Play,
    Rules,
    Tile,
    View,
    sim,
    testing,
)
from fiveup.arena import play_turn

GAME = Game.new(Rules.five_up(4), seed=7, names=["Ana", "Bo", "Cy", "Di"]).apply("6-5")


@pytest.mark.parametrize("state", [GAME, GAME.table], ids=["game", "table"])
@pytest.mark.parametrize("move", ["5-3", Play("5-3", on="6-5"), "draw"], ids=repr)
def test_a_spectator_cannot_move(state, move):
    seen = GAME.table.snapshot()
    for asker in {"seat": seen["seat"], "seq": seen["seq"]}, {"seat": {}.get("Eve")}:
        error = refusal(state.apply, move, **asker)
        assert (error.reason, error.alternatives) == ("not_your_turn", ())
        assert "spectator" in str(error)
    assert state.apply("5-3") == state.apply("5-3", seat=2)


@pytest.mark.parametrize("team", [1, None])
def test_a_spectator_cannot_claim_or_waive(team):
    game = dealt("6-4 1-1", "6-1 2-2").apply("6-4", called=False)
    for state in game, game.table:
        assert refusal(state.claim, team, seat=None).reason == "not_your_claim"
        assert state.claim(team) == state.claim(team, seat=1) != state


# What unreadable text is answered with, whatever anybody holds.
EXAMPLES = "write 6-4, 5-2@5-5|(like|such as) '?(6-4|5-2@5-5)|as in 5-2@5-5"


def named_by(action, *arguments, **options):
    """Return the tiles that a refusal names; none if there is no refusal."""
    try:
        action(*arguments, **options)
    except FiveUpError as error:
        words = f"{error} {error!r} {error.__cause__}"
        words = re.sub(EXAMPLES, "", words)
        return set(map(Tile.parse, re.findall(r"\b[0-6]-[0-6]\b", words)))
    return set()


def test_the_alternatives_are_kept_out_of_the_message():
    muggins = Game.new(Rules.muggins(), seed=7)
    low = muggins.hands[muggins.turn][0]
    for game, move, named in [
        (GAME, "draw", set()),
        (Game.new(seed=7), "3-3", {Tile(3, 3)}),
        (muggins, low, {low}),
    ]:
        error = refusal(game.apply, move, seat=game.turn)
        assert error.alternatives == game.legal_moves()
        assert named_by(game.apply, move, seat=game.turn) == named


def test_a_message_says_where_the_tile_that_was_asked_for_could_go():
    error = refusal(GAME.apply, "5-3@5-5", seat=2)
    assert str(error).endswith("5-5 is not on the table; try 5-3@6-5")
    assert len(texts(error.alternatives)) == 3


class Asker:
    def __init__(self, move):
        self.move = move

    def choose(self, view):
        return self.move


@given(testing.games(), st.randoms(use_true_random=True))
def test_no_wrong_move_is_answered_with_a_hidden_tile(game, rng):
    shown = set(game.layout.tiles)
    view = game.view(game.turn)
    tiles = [*rng.sample(Tile.all(), 3), *view.hand[:3]]
    requests = [("draw", set()), ("pass", set()), ("what?", set())]
    for tile in tiles:
        for place in "", f"@{rng.randrange(7)}", "@left", " draw":
            requests.append((f"{tile}{place}", {tile}))
        for on in rng.choice(Tile.all()), *game.layout.tiles[-2:]:
            requests.append((Play(tile, on), {tile, on}))
        requests += [(tile, {tile}), (Play(tile), {tile})]
    for move, asked in requests:
        named = named_by(game.apply, move)
        named |= named_by(game.apply, move, called=False)
        named |= named_by(game.apply, move, game.turn, seq=game.seq)
        named |= named_by(game.apply, move, rng.choice([None, 0, 1, 2, 3, 4]))
        named |= named_by(game.apply, move, seq=game.seq + 1)
        named |= named_by(game.preview, move) | named_by(view.preview, move)
        named |= named_by(game.parse_move, move) | named_by(view.parse_move, move)
        named |= named_by(sim.playouts, view, 1, first=move)
        named |= named_by(play_turn, game, Asker(move))
        if game.to_move is not None:
            named |= named_by(sim.Node.of(game).code, move)
        assert named <= shown | asked, move


@given(testing.games())
def test_nor_is_any_other_request(game):
    seat = game.turn
    view = game.view(seat)
    hand = view.hand
    named = set()
    for team in None, 0, 1, 9:
        named |= named_by(game.claim, team, seat) | named_by(game.adjust, team, 10**4)
        named |= named_by(game.resign, team) | named_by(game.view, team)
    named |= named_by(game.next_hand) | named_by(game.undo, seq=0)
    if not game.hand_result:
        named |= named_by(game.table.view, seat, hand[1:])
        drawn = game.view(seat).to_dict()["hands"][-1]["drawn"]
        named |= named_by(game.table.view, seat, hand, drawn[::-1])
        named |= named_by(game.table.view, seat, hand, [*drawn, *hand])
        other = game.view((seat + 1) % game.rules.players)
        for event in other.events()[-12:]:
            if type(event).__name__ != "HandEnded":
                named |= named_by(view.follow, event)
        named |= named_by(view.follow, other.events()[0])
    played = {tile for state in game.history() for tile in state.layout.tiles}
    assert named <= played


def test_nor_is_a_position_that_a_hand_contradicts():
    layout = Layout.parse("6-6", Rules.block())
    with pytest.raises(FiveUpError, match=r"cannot have passed: it could play$"):
        View.from_position(layout, "6-1 6-2", 0, (2, 2), turn=1, passes=1)
    with pytest.raises(FiveUpError, match=r"must hold a higher tile$"):
        View.parse("muggins; -; 1-0 2-0 2-1 3-0 3-1 4-0 3-2 / ???????; forced lead")
