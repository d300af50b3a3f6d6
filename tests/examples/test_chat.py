import random
import re
import runpy

import pytest
from helpers import ROOT, saved

from fiveup import Game, Play, Rules, Tile
from fiveup.events import HandEnded, Played

SOURCE = ROOT / "examples/chat.py"
hear = runpy.run_path(str(SOURCE))["hear"]
WORDS = "blank", "one", "two", "three", "four", "five", "six"
NOISE = [
    "", "good luck!", "/", "/new", "/new chess", "/join", "/start", "/table", "draw", "pass",
    "5 7", "5-3 left", "\x1b[2J", "x" * 5000,
]  # fmt: skip


@pytest.fixture
def save(tmp_path):
    return tmp_path / "room.json"


def loosely(move, rng):
    if not isinstance(move, Play):
        return f"{move}!".title()
    a, b = rng.sample([*move.tile], 2)
    tile = rng.choice([f"{a} {b}", f"play {a},{b}", f"{WORDS[a]} {WORDS[b]}"])
    return f"{tile} on the {move.on}." if move.on else tile


def tiles_in(replies):
    return set(map(Tile.parse, re.findall(r"\b[0-6]-[0-6]\b", " ".join(replies))))


def made_public(game, since):
    """Return the tiles that lie on the table, or were shown since an event."""
    shown = set(game.layout.tiles)
    for event in game.events(since):
        if isinstance(event, Played):
            shown |= {event.move.tile, event.move.on}
        elif isinstance(event, HandEnded):
            shown.update(*event.result.tiles)
    return shown


@pytest.mark.parametrize(
    ("rules", "people"),
    [
        ("", ["Ana"]),
        ("Muggins players=3 target=50", ["Ana", "Bot 2"]),
        ("all fives, players=4, target=75", ["Ana", "started", "0", "D\ni"]),
        ("fives_and_threes players=4 target=20", ["Ana", "Bo", "Cy"]),
    ],
)
def test_a_whole_game_in_which_the_room_sees_no_hidden_tile(
    save, rules, people, monkeypatch
):
    rng = random.Random(1)
    monkeypatch.setattr("os.urandom", rng.randbytes)  # for the game's seed
    for user in people:
        room, own = hear(user, f"/new {rules}" if user == "Ana" else "/join", save)
        assert not tiles_in(room) and not own
    room, own = hear(people[-1], "/start", save)
    game = saved(save)
    assert tiles_in(room) <= made_public(game, 0) and [*own] == people
    while not game.is_over:
        mover = people[game.to_move]
        move = rng.choice(game.legal_moves())
        user, message = mover, loosely(move, rng)
        if is_noise := rng.random() < 0.6:
            user = rng.choice([*people, "Eve"])
            message = rng.choice(
                [*NOISE, message, *map(str, rng.sample(Tile.all(), 5))]
            )
        room, own = hear(user, message, save)
        before, game = game, saved(save)
        public = made_public(game, before.seq)
        assert tiles_in(room) <= public
        assert all(line.isprintable() for reply in room for line in reply.split("\n"))
        for name, replies in own.items():
            # A refusal may quote the message, and give 6-4 and 5-2@5-5 as examples.
            known = (
                public if room else public | tiles_in([message, f"{move} 6-4 5-2 5-5"])
            )
            hand = game.hands[people.index(name)] if name in people else ()
            assert tiles_in(replies) <= {*known, *hand}
            assert not room or {*hand} <= tiles_in(replies)
        if not is_noise:
            assert game.history()[len(before.history())] == before.apply(move)
        elif user != mover:
            assert game == before
    assert "won the game" in " ".join(room[-1].split())


def test_a_stranger_learns_nothing_by_trying_tiles(save):
    hear("Ana", "/new", save)
    hear("Ana", "/start", save)
    for tile in Tile.all():
        refusal = f"{tile} is not legal: a spectator cannot move"
        assert hear("Eve", str(tile), save) == ([], {"Eve": [refusal]})


def test_talk_is_left_alone_but_the_mover_hears_what_is_wrong(save):
    assert hear("Ana", "hello", save) == ([], {})
    assert "/new opens a game" in hear("Ana", "/help", save)[1]["Ana"][0]
    assert "no game is called" in hear("Ana", "/new chess", save)[1]["Ana"][0]
    hear("Ana", "/new", save)
    assert hear("Bo", "hello", save) == ([], {})
    hear("Ana", "/start", save)
    assert hear("Bo", "hello", save) == ([], {})
    assert "0 to 6 pips" in hear("Ana", "5 7", save)[1]["Ana"][0]


def test_a_bot_takes_over_from_a_player_who_leaves_and_the_last_resigns(save):
    for user, message in (
        ("Ana", "/new"),
        ("Ana", "/join"),
        ("Bo", "/join"),
        ("Cy", "/join"),
    ):
        hear(user, message, save)
    hear("Bo", "/start", save)
    assert saved(save).names == ("Ana", "Bo")
    _, own = hear("Ana", "/leave", save)
    hear("Ana", "/join", save)
    game = saved(save)
    assert (game.names, game.to_move, [*own]) == (("Bot 0", "Bo"), 1, ["Bo"])
    room, _ = hear("Bo", "/leave", save)
    assert room[0] == "Bo resigns."
    hear("Cy", "/new block", save)
    assert (saved(save).names[0], str(saved(save).rules)) == ("Cy", "block players=2")


def test_it_is_short():
    assert len(SOURCE.read_text().splitlines()) < 80


def test_only_its_players_can_change_a_game_that_has_not_begun(save):
    hear("Ana", "/new five_up players=3", save)
    hear("Bo", "/join", save)
    for message in "/new block", "/start", "/leave":
        assert hear("Eve", message, save)[0] == []
    hear("Ana", "/leave", save)
    hear("Cy", "/join", save)
    assert saved(save).names == ("Cy", "Bo", "Bot 2")


def test_a_finished_game_stays_as_it_ended(save):
    for user, message in ("Ana", "/new"), ("Ana", "/start"), ("Ana", "/leave"):
        hear(user, message, save)
    ended = saved(save)
    for message in "/leave", "/join", "/start", "55":
        assert hear("Ana", message, save)[0] == []
    assert saved(save) == ended


def test_bots_that_never_give_up_the_turn_do_not_hang_the_room(save):
    # The bot goes out with its lead, and so leads again.
    rules = "five_up hand_size=1 settlement=none out_bonus=1 scoring=none target=10000"
    game = Game.new(Rules.parse(rules), seed=1, leader=1, tags={"0": "Ana"})
    save.write_text(game.replace(names=["Ana", "Bot 1"]).to_json())
    hear("Ana", "/start", save)
    assert 50 < saved(save).hand_number < 200
    assert hear("Ana", "/leave", save)[0][0] == "Ana resigns."
