import pickle
import warnings

import pytest
from helpers import refusal, texts
from hypothesis import given
from hypothesis import strategies as st

from fiveup import (
    AmbiguousMoveError,
    FiveUpError,
    Game,
    Layout,
    NotationError,
    Play,
    Reason,
    Rules,
    Table,
    Tile,
    View,
    load,
    settle_hand,
    testing,
)


def test_an_ambiguous_tile_lists_its_choices():
    with pytest.raises(AmbiguousMoveError) as caught:
        Layout.parse("6-6 6-2@6-6 2-1@6-2 6-1@2-1").place("6-3")
    assert (
        str(caught.value)
        == "6-3 fits more than one end; say 6-3@6-6 (count 9) or 6-3@6-1 (count 15)"
    )
    assert texts(pickle.loads(pickle.dumps(caught.value)).choices) == [
        "6-3@6-6",
        "6-3@6-1",
    ]


@pytest.mark.parametrize(
    ("play", "reason", "message"),
    [
        ("2-1@6-6", "no_match", "2-1 shares no suit with 6-6"),
        ("2-1", "no_match", "2-1 matches no open end"),
        ("6-4", "already_played", "6-4 is already on the table"),
        ("6-1@6-5", "target_missing", "6-5 is not on the table; try 6-1@6-6"),
        (Play("6-1"), "target_missing", "only the lead names no target; try 6-1@6-6"),
        ("6-1@6-4", "end_closed", "the matching end of 6-4 is covered; try 6-1@6-6"),
    ],
)
def test_refusals(play, reason, message):
    error = pickle.loads(pickle.dumps(refusal(Layout.parse("6-6 6-4").place, play)))
    assert (error.reason, str(error.move), str(error)) == (
        reason,
        str(play),
        f"{play} is not legal: {message}",
    )


def test_only_plays_can_be_placed():
    with pytest.raises(NotationError, match="only plays"):
        Layout.parse("6-6 draw")
    with pytest.raises(NotationError, match="not 64"):
        Layout.parse().place(64)


@pytest.mark.parametrize(
    ("rules", "plays", "rule"),
    [
        (Rules.muggins(), "5-5 5-2 5-3 5-0", "no double spins"),
        (Rules.muggins(), "5-5 5-2 5-3 5-0@5", "no double spins"),
        (Rules.muggins(), "5-5 5-2 5-3 5-0@up", "no double spins"),
        (Rules.all_fives(), "6-6 6-5 5-5 5-2 5-0@5-5", "only the first double spins"),
        (Rules(), "5-5 5-2 5-3 5-4 5-1 5-0@5-5", "a spinner takes four tiles"),
    ],
)
def test_a_refusal_names_the_rule_that_closed_a_double(rules, plays, rule):
    assert rule in str(refusal(Layout.parse, plays, rules))


@given(testing.layouts(), testing.tiles())
def test_a_tile_is_refused_by_a_closed_double_just_when_that_is_said(layout, tile):
    if layout.moves and tile not in layout.tiles and not layout.plays(tile):
        doubles = {Tile(suit, suit) for suit in tile} & {*layout.tiles}
        spun = doubles <= {*layout.spinners}
        assert ("spins in this game" in str(refusal(layout.place, tile))) != spun


@pytest.mark.parametrize(
    ("position", "rule"),
    [
        ("block; 6-6; 1-0 / 2-0", "nobody draws"),
        ("five_up reserve=25; 6-6; 1-0 / 2-0", "reserve of 25"),
        ("five_up draw_limit=1; 6-6; 1-0 2-1 / 2-0; draws 1", "draw limit is 1"),
    ],
)
def test_a_refused_draw_names_the_rule(position, rule):
    assert rule in str(refusal(Game.parse(position).apply, "draw"))


WORDS = st.sampled_from(
    ["", " ", "oops", "7-7", "121", "draw", "pass", "5-2@L", "2-1@2", "x" * 99]
)
TYPED = WORDS | testing.tiles().map(str) | testing.moves().map(str)
NUMBERS = st.integers(-2, 5) | st.integers(-300, 300) | st.just(2**2000)


@given(
    testing.games(max_steps=60), TYPED, NUMBERS, st.lists(NUMBERS | TYPED, max_size=5)
)
def test_whatever_a_player_can_get_wrong_has_a_reason(game, text, number, several):
    table = game.table
    rules = game.rules
    sheet = game.scoresheet()
    ended = table.undo() if table.hand_result else table
    line = f"{game.layout} {text}"
    words = [*map(str, several)]
    for attempt in (
        lambda: game.apply(text),
        lambda: table.apply(text),
        lambda: table.correct(number, text),
        lambda: table.correct(2, number, team=0),
        lambda: table.explain(number),
        lambda: ended.settle(several),
        lambda: settle_hand(several, rules),
        lambda: sheet.end_hand(several),
        lambda: sheet.count(0, number),
        lambda: game.adjust(number, number),
        lambda: game.claim(number),
        lambda: game.resign(number),
        lambda: Layout.parse(line, rules),
        lambda: View.parse(f"five_up; {line}; 1-0 / ??"),
        lambda: Game.new(rules, number, names=words),
        lambda: Game.from_deal(words, rules=rules),
        lambda: Table.new(rules, scores=several, tags={text: text}),
        lambda: Rules.from_dict({"points_per_five": text, "players": number}),
        lambda: load(text),
    ):
        try:
            with warnings.catch_warnings(action="ignore"):
                attempt()
        except FiveUpError as error:
            assert isinstance(error.reason, Reason), error


def test_the_reasons_for_an_ambiguous_tile_a_blank_name_and_too_few_pips():
    for attempt, reason in (
        (lambda: Table.new().apply("6-4").apply("6-5").apply("5-4"), "ambiguous"),
        (lambda: Table.new(names=["Ana", " "]), "empty_name"),
        (lambda: settle_hand([0, 1, 2], Rules()), "wrong_length"),
    ):
        with pytest.raises(FiveUpError) as caught:
            attempt()
        assert caught.value.reason == reason
