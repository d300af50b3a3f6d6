"""The Python half of the manual's "Try it" page. `tests/browser` tests the whole page."""

import ast
import importlib
import json
import re
import sys
from urllib.parse import parse_qs

import pytest
from helpers import RING, ROOT, dealt, stored

from fiveup import Game, Layout, Rules

PAGE = ROOT / "docs/try"


@pytest.fixture
def ask(monkeypatch):
    monkeypatch.syspath_prepend(PAGE)
    # Any file in docs/ would be published.
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    tryit = importlib.import_module("tryit")
    monkeypatch.setattr(tryit.advice, "HINT_PLAYOUTS", 10)

    def ask(action, **request):
        answer = json.loads(tryit.answer(action, json.dumps(request)))
        return answer.get("result", answer)

    return ask


def start(ask, game="five_up", seating="One opponent", name="", **house):
    form = {"game": game, "seating": seating, "name": name, "house": house}
    return ask("start", **form, level="beginner", narrow=True)


def offers(shown, tile=None):
    faces = (face for face in shown["scene"]["rack"] if tile in (None, face["tile"]))
    return [offer for face in faces for offer in face["offers"]]


def test_a_count_is_explained_with_what_would_score_next(ask):
    shown = ask("count", game="five_up", layout="[6|6][6|3]")
    assert shown["headline"] == "In Five Up the count is 15, which scores 3 points."
    assert [end["adds"] for end in shown["scene"]["ends"]] == [12, 3]
    assert shown["scoring"] == ["The 6-2 on the 6-6 makes 5, for 1 point."]
    assert shown["address"]["layout"] == "[6|6][6|3]"
    assert (
        ask("count", **shown["address"], take_back=True)["address"]["layout"] == "[6|6]"
    )


def where(shown):
    """Each tile's halves, from the left, and then from the top."""
    places = sorted(shown["scene"]["placements"], key=lambda p: (p["x"], p["y"]))
    return " ".join("{}{}".format(*place["halves"]) for place in places)


@pytest.mark.parametrize(
    ("text", "drawn"),
    [
        ("3-6 6-1@R 3-1@L", "13 36 61"),
        ("6-3 6-1@L", "16 63"),
        ("[1|2][2|4][4|5]", "12 24 45"),
        ("5-5 5-2@L 5-3@R 6-5@U", "25 65 55 53"),
        ("5-5 5-2@R 5-3@L 6-5@D", "35 55 56 52"),
    ],
)
def test_a_layout_is_drawn_as_it_was_typed(ask, text, drawn):
    assert where(ask("count", game="five_up", layout=text)) == drawn


def test_on_a_phone_a_line_is_wider_and_not_a_ring(ask):
    shown = ask("count", game="muggins", layout=RING, narrow=True)
    assert where(shown) == "44 46 66 65 55 52 22 21 11 13"


def test_a_tile_that_would_move_others_is_not_shown_where_it_lands(ask):
    shown = ask("count", game="five_up", layout="3-3 3-1 2-1 2-2 6-2 2-0", narrow=True)
    assert [offer["landing"] for offer in offers(shown, "0-0")] == [None]
    assert all(offer["landing"] for offer in offers(shown, "6-3"))


def test_a_tile_lands_where_it_was_shown_as_the_table_nears_its_width(ask):
    text = "6-3 3-3@right 5-3@right 6-1@left 5-5@right 6-5@right 6-6@right 6-0@right"
    before = ask("count", game="block", layout=text, narrow=True)
    shown = [offer for offer in offers(before) if offer["landing"]]
    assert shown
    for offer in shown:
        move = {"move": offer["move"], "choice": offer["choice"]}
        after = ask("count", **before["address"], **move, narrow=True)["scene"]
        assert after["placements"] == [*before["scene"]["placements"], offer["landing"]]


def test_a_tile_added_to_a_line_is_written_with_the_line(ask):
    shown = ask("count", game="five_up", layout="2-1 1-5 5-2", move="6-2@2-1")
    assert shown["address"]["layout"] == "2-1 1-5 5-2 6-2@left"
    assert where(shown) == "62 21 15 52"


def test_a_row_is_refused_with_what_to_add_to_it(ask):
    row = "[1|4][4|4][4|0][0|0]"
    refused = ask("count", game="sniff", layout=row)
    assert "add spinner=4-4 or spinner=0-0" in refused["error"]
    shown = ask("count", game="sniff", layout=f"{row} spinner=0-0")
    assert "the count is 1," in shown["headline"] and where(shown) == "14 44 40 00"


TYPED = [
    "5-5 5-2, 5-3",
    "5-5 5-2@L  # Ana's\n2-2@L # Bo's",
    "[1|4][4|4][4|0][0|0]",
    "[1|4][4|4][4|0][0|0] spinner=0-0",
    "4-4 4-0 0-0 0-1",
    "[[1,4],[4,4],[4,0],[0,0]]",
]
CANNOT_BE_ADDED_TO = ["L 1-4 4-4 4-0 0-0 R", "14 44 40 00", "55 52 22"]


def in_sniff(ask, shown):
    """Return the count in Sniff, or whether it asks for the spinner."""
    answer = ask("count", **shown["address"] | {"game": "sniff"})
    return answer.get("headline") or "add spinner=" in answer["error"]


@pytest.mark.parametrize("text", TYPED + CANNOT_BE_ADDED_TO)
def test_a_tile_that_is_added_and_taken_back_leaves_what_was_typed(ask, text):
    before = ask("count", game="five_up", layout=text)
    for offer in offers(before):
        move = {"move": offer["move"], "choice": offer["choice"]}
        added = ask("count", **before["address"], **move)
        assert added == ask("count", **added["address"])
        assert offer["landing"] in (None, added["scene"]["placements"][-1])
        assert (in_sniff(ask, added) is True) == (in_sniff(ask, before) is True)
        back = ask("count", **added["address"], take_back=True)
        assert (where(back), in_sniff(ask, back)) == (
            where(before),
            in_sniff(ask, before),
        )
        if text in TYPED:
            assert added["address"]["layout"].startswith(text)
            assert back["address"] == before["address"]


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("[0|0][0|4][4|4][4|1]", "[0|0][0|4][4|4]"),
        ("L 0-0 0-4 4-4 4-1 R", "[0|0][0|4][4|4]"),
        ("4-4 4-0 0-0 0-1", "[4|4][4|0][0|0]"),
    ],
)
def test_a_row_that_loses_a_tile_still_does_not_say_its_spinner(ask, text, left):
    shown = ask("count", game="five_up", layout=text, take_back=True)
    assert (shown["address"]["layout"], in_sniff(ask, shown)) == (left, True)


def test_a_side_that_is_typed_overrules_an_old_address(ask):
    assert (
        where(ask("count", game="five_up", layout="5-5 5-2", flipped="5-2")) == "25 55"
    )
    assert (
        where(ask("count", game="five_up", layout="5-5 5-2@R", flipped="5-2"))
        == "55 52"
    )


@pytest.mark.parametrize("game", Rules.presets())
def test_the_discs_add_up_to_the_count(ask, game):
    for text in "5-5", "5-5 5-2 5-3":
        layout = Layout.parse(text, Rules.presets()[game])
        ends = ask("count", game=game, layout=text)["scene"]["ends"]
        total = sum(end["adds"] or 0 for end in ends)
        assert total == (0 if layout.rules.scoring == "none" else layout.count)


@pytest.mark.parametrize(
    ("text", "tile", "flipped"),
    [("5-5 5-2 5-3", "6-5", ""), ("5-5 5-2 2-2 2-1", "6-2", "6-2")],
)
def test_a_tile_lands_on_the_tip_that_was_chosen_and_the_address_keeps_it_there(
    ask, text, tile, flipped
):
    before = ask("count", game="five_up", layout=text)
    first, second = sorted(offers(before, tile), key=lambda offer: offer["choice"])
    assert first["landing"] != second["landing"]
    for offer in first, second:
        move = {"move": offer["move"], "choice": offer["choice"]}
        after = ask("count", **before["address"], **move)
        assert after["scene"]["placements"][-1] == offer["landing"]
        assert ask("count", **after["address"]) == after
    assert after["address"]["flipped"] == flipped


def test_a_layout_too_wide_for_a_phone_is_drawn_smaller(ask):
    line = "[0|0][0|1][1|1][1|2][2|2][2|3][3|3][3|4][4|4][4|5][5|5][5|6][6|6]"
    scene = ask("count", game="five_up", layout=line, narrow=True)["scene"]
    left, _, width, _ = scene["frame"]
    assert len(scene["placements"]) == 13
    for place in scene["placements"]:
        assert left < place["x"] < place["x"] + place["width"] < left + width


@pytest.mark.parametrize(
    ("game", "layout", "said"),
    [
        ("five_up", "6-6 7-1", "7-1"),
        ("muggins", "5-5 5-2 5-3 6-5", "6-5"),
        (
            "five_up",
            "what?",
            "write tiles like 6-4, and 5-2@5-5 for the 5-2 on the 5-5",
        ),
        ("five_up", "6-6" + " " * 1000, "1,000 characters"),
        ("chess", "", "no game called 'chess'"),
    ],
)
def test_a_bad_layout_gets_an_error(ask, game, layout, said):
    assert said in ask("count", game=game, layout=layout)["error"]


def test_the_form_as_it_is_first_filled_gives_each_preset(ask):
    for game, seatings in ask("lobby")["usual"].items():
        seating = "A partner and two opponents"
        shown = start(ask, game, seating, **seatings[seating])
        assert Game.from_json(shown["save"]).rules == Rules.presets(4)[game]


def test_house_rules_and_a_name_reach_the_game(ask):
    house = {"target": "1,000", "draw_at_will": "Yes", "finish": "At once"}
    game = Game.from_json(start(ask, name="Ada", **house)["save"])
    assert game.rules == Rules(target=1000, draw_at_will=True, finish="at_once")
    assert game.names == ("Ada", "Ben")


@pytest.mark.parametrize("text", ["", "many", "15", "2.5"])
def test_a_bad_house_rule_names_its_field(ask, text):
    refused = start(ask, hand_size=text)
    assert refused == {
        "field": "hand_size",
        "error": "Give a whole number from 1 to 14, for 2 players",
    }


@pytest.mark.parametrize(
    ("form", "field", "said"),
    [
        (
            {"tied_block": "Split", "finish": "Exact"},
            "tied_block",
            "your choice of “Finish”. Change that to “End of hand”",
        ),
        (
            {"game": "fives_and_threes", "tied_block": "Split", "settlement": "All"},
            "tied_block",
            "Change that to “End of hand”",
        ),
        (
            {"tied_block": "Split", "settlement": "All"},
            "tied_block",
            "“Pooled” or “Each”",
        ),
        (
            {"points_per_five": "5", "finish": "Exact"},
            "target",
            "Change that to “End of hand” or “At once”",
        ),
        ({"scoring": "None", "settlement": "None"}, "scoring", "Nobody could ever win"),
        ({"seating": "Two opponents", "hand_size": "10"}, "hand_size", "1 to 9, for 3"),
        ({"seating": "Three opponents", "hand_size": "0"}, "hand_size", "from 1 to 7"),
        ({"opening_score": "70"}, "opening_score", "the target of 61"),
        ({"target": "1,00"}, "target", "from 1 to 10,000"),
        ({"name": "A" * 500}, "player", "characters at most"),
    ],
)
def test_a_refusal_is_in_the_forms_own_words(ask, form, field, said):
    refused = start(ask, **form)
    assert refused["field"] == field and said in refused["error"]
    assert not re.search("[_=]", refused["error"])


@pytest.mark.parametrize("game", Rules.presets())
@pytest.mark.slow
def test_a_game_can_be_finished_with_what_the_page_offers(ask, game):
    shown = start(ask, game, "A partner and two opponents", target="10")
    while not shown["can"]["review"]:
        request = {"stored": shown["stored"], "narrow": True}
        if shown["bot_is_due"]:
            shown = ask("bot_move", **request)
        elif shown["can"]["deal"]:
            shown = ask("next_hand", **request)
        elif plays := offers(shown):
            move = plays[-1]["move"]
            choice = plays[-1].get("choice", 0)
            shown = ask("move", **request, move=move, choice=choice)
        else:
            shown = ask("move", **request, move=shown["other_moves"][0])
    assert not any("@" in line for line in [*shown["log"], shown["news"]])
    won = Game.from_json(shown["save"]).winner == 0
    assert (shown["prompt"] == "You win!") == won


def test_nothing_that_is_drawn_shows_a_bots_tiles(ask):
    shown = ask("resume", stored=stored(dealt("6-6 6-1", "4-3 2-0")), narrow=False)
    del shown["stored"], shown["save"]
    assert not re.search("4-3|2-0", json.dumps(shown))


def test_undo_takes_back_a_move_and_the_reply(ask):
    game = dealt("6-6 6-1", "6-3 2-0")
    shown = ask("undo", stored=stored(game.apply("6-6").apply("6-3")), narrow=False)
    assert Game.from_json(shown["save"]) == game
    assert not shown["can"]["undo"]


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[:50],
        lambda text: "[]",
        lambda text: text.replace("beginner", "wizard"),
        lambda text: text.replace("6-6", "6-7"),
        lambda text: text.replace('"choices": {}', '"choices": {"1": 5}'),
    ],
)
def test_a_damaged_game_gets_an_error(ask, damage):
    text = damage(stored(dealt("6-6 6-1", "6-3 2-0")))
    assert "error" in ask("resume", stored=text, narrow=False)


def test_a_hint_names_the_best_of_the_moves_that_it_lists(ask):
    game = dealt("6-4 6-1", "6-6 2-0", leader=1)
    hint = ask("hint", stored=stored(game.apply("6-6")))
    best, _ = hint["values"]
    assert best.startswith(f"The {hint['move'][:3]} on the 6-6: ")
    assert hint["advice"] == f"Try the {hint['move'][:3]} on the 6-6."
    stuck = ask("hint", stored=stored(game.apply("2-0")))
    assert stuck["advice"] == "Your best move is to draw."


def test_a_review_shows_a_mistake_where_it_was_made(ask):
    game = dealt("6-4 2-1", "3-2 1-1", scores=(59, 60), finish="at_once")
    game = game.apply("2-1").apply("1-1")
    found, last = (ask("review", stored=stored(game), done=done) for done in (0, 1))
    (mistake,) = found["mistakes"]
    assert [face["tile"] for face in mistake["scene"]["rack"]] == ["2-1", "6-4"]
    assert found["decisions"] == [mistake["verdict"]]
    assert "1 clear mistake" in last["summary"]
    assert found["total"] == 1


def test_the_page_uses_only_public_names():
    for path in PAGE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.ImportFrom):
                assert not any("._" in f"{node.module}.{n.name}" for n in node.names)


def test_each_layout_in_the_rulebook_links_to_the_page():
    text = (ROOT / "docs/rulebook.md").read_text("utf-8")
    calls = (ROOT / "tools/illustrate.py").read_text("utf-8")
    layouts = dict(
        re.findall(r'"([\w-]+)": svg\.layout\(\s*Layout\.parse\(\s*"(.*?)"', calls)
    )
    names = re.findall(r"pictures/(.*?)\.svg", text)
    pictured = [layouts[name] for name in names if name in layouts]
    queries = re.findall(r"\(try\.md\?(.*?)\)", text)
    assert [parse_qs(query)["layout"][0] for query in queries] == pictured != []


@pytest.mark.parametrize(
    ("position", "said"),
    [
        ("fives_and_threes; 6-1; 6-3 / 3-3", "1 for going out"),
        ("block capicu_bonus=25; 6-4 6-5; 5-4 / 3-3", "25 for a capicú"),
    ],
)
def test_a_moves_button_and_the_log_say_what_its_points_are_for(ask, position, said):
    shown = ask("resume", stored=stored(Game.parse(position)), narrow=False)
    offer = offers(shown)[0]
    assert said in offer["effect"]
    after = ask("move", stored=shown["stored"], move=offer["move"], narrow=False)
    assert said in after["news"] and any(said in line for line in after["log"])


@pytest.mark.parametrize(
    ("position", "said"),
    [
        ("fives_and_threes; 6-6; 6-3 1-1 / 3-3; scores 58 0", "would pass 61"),
        ("all_fives opening_score=20; 6-6; 6-3 1-1 / 3-3", "dropped"),
    ],
)
def test_a_moves_button_says_that_its_points_will_be_dropped(ask, position, said):
    shown = ask("resume", stored=stored(Game.parse(position)), narrow=False)
    (offer, *_) = offers(shown, "6-3")
    assert said in offer["effect"] and "dropped" in offer["effect"]


def test_a_stored_game_is_named_after_the_nearest_preset(ask):
    assert start(ask, "sniff")["about"] == "Sniff, hand 1"
    assert start(ask, "draw", target="50")["about"] == "Draw with house rules, hand 1"
