import pytest
from helpers import after, played, refusal
from hypothesis import given
from hypothesis import strategies as st

from fiveup import FiveUpError, Game, Layout, NotationError, Rules, View, testing
from fiveup.analysis import evaluate

IN_PLAY = testing.games().filter(lambda game: game.legal_moves())


@pytest.mark.parametrize(
    "text",
    [
        "five_up; 5-5 5-2 5-3; 0-0 6-1 / 2-1 3-3 6-5; turn 1; scores 20 -3",
        "block settlement=all; 4-4; 1-0 / 3-1 / 2-2 / 3-2; turn 0; scores 0 0; passes 1",
    ],
)
def test_these_texts_stay(text):
    assert Game.parse(text).position_text().startswith(f"{text}; boneyard ")


def test_the_text_says_who_led_only_where_the_lead_rotates():
    start = "; -; 2-1 / 6-1 4-4 0-0; turn 1; scores 59 59"
    game = Game.parse(f"fives_and_threes{start}").apply("6-1")
    text = game.view(0).position_text()
    view = View.parse(text)
    assert text.endswith("; turn 0; scores 59 59; leader 1; seat 0")
    before, copied = (evaluate(v, 1, playouts=300)[0] for v in (game.view(0), view))
    assert copied.win_chance == pytest.approx(before.win_chance, abs=0.03)
    assert copied.win_chance > 0.8
    assert "leader" not in game.undo().position_text()
    assert "leader" not in Game.parse(f"five_up{start}").apply("6-1").position_text()


@pytest.mark.parametrize(
    ("rules", "drawable"),
    [("block", 0), ("five_up reserve=30", 0), ("five_up reserve=23", 2)],
)
def test_tiles_that_nobody_may_draw_are_written_in_order(rules, drawable):
    for seed in 1, 2:
        game = Game.parse(f"{rules}; 5-5; 5-0 / 6-6", seed)
        written = Game.parse(game.position_text()).boneyard
        assert written[:drawable] == game.boneyard[:drawable]
        assert written[drawable:] == tuple(sorted(game.boneyard[drawable:]))


def test_whole_texts_stay():
    game = Game.new(Rules.muggins(draw_limit=2), seed=7)
    assert game.view(0).position_text() == (
        "muggins draw_limit=2; -; 3-1 3-2 4-1 5-4 6-4 6-5 6-6 / ???????; turn 0"
        "; scores 0 0; forced lead; seat 0"
    )
    assert played(Rules(), 3, 9).position_text() == (
        "five_up; 0-0 2-0 2-1 3-1 4-0 4-3@4-0 3-2@4-3; 2-2 5-1 6-2 / 3-3 6-6; t"
        "urn 1; scores 1 0; boneyard 4-2 3-0 6-4 4-1 5-0 1-0 6-3 5-4 5-5 6-0 4-"
        "4 6-1 5-2 6-5 1-1 5-3"
    )


def test_the_order_of_the_plays_makes_no_difference():
    def text(plays, rules=None):
        return Game.from_position(
            Layout.parse(plays, rules), ["0-0", "1-0"], seed=1
        ).position_text()

    assert (
        text("5-5 5-2 5-3 3-3 2-1")
        == text("2-1 5-2 5-5 5-3 3-3")
        == text("[3|3][3|5][5|5][5|2][2|1]")
    )
    assert text("5-5 5-3 3-3", Rules.sniff()) != text("3-3 5-3 5-5", Rules.sniff())


def test_an_ordinary_position_is_short():
    games = [
        played(rules, 1, 60) for n in (2, 4) for rules in Rules.presets(n).values()
    ]
    sizes = [
        len(s.position_text()) for g in games for s in g.history() if s.legal_moves()
    ]
    assert sum(size < 200 for size in sizes) > 0.98 * len(sizes)


def test_a_position_as_a_person_types_it():
    clean = Game.parse(
        "all_fives target=100; 5-5 5-2; 5-0 6-1 / 2-1; turn 1; scores 5 0", 1
    )
    typed = " All-Fives  Target = 100 ;[5|5][5|2];05, 61/1-2 ;scores 5,0;\tTURN 1;\n"
    assert Game.parse(typed, 1) == clean


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("Five Up; 5-5; 5-0 / ??", "five_up; 5-5; 5-0 / ??"),
        (
            "Fives and Threes target = 31; 5-5; 5-0 / ?",
            "fives_and_threes target=31; 5-5; 5-0 / ?",
        ),
        ("five_up; 5-5; 5-0 / ??? # puzzle", "five_up; 5-5; 5-0 / ???"),
        ("five_up; 5-5; 5-0 / ?; turn 1; # puzzle", "five_up; 5-5; 5-0 / ?; turn 1"),
        ("# 3/4\nblock # easy\n; 5-5; 5-0 / ?", "block; 5-5; 5-0 / ?"),
        ("five_up; \u2013; 5-0 / ??", "five_up; -; 5-0 / ??"),
        ("block; -; 5-0 / ?; scores \u22122 17", "block; -; 5-0 / ?; scores -2 17"),
        ("block\uff1b 5-5; 5-0 / \uff1f\uff1f", "block; 5-5; 5-0 / ??"),
        ("five_up; 5/5 5/2; 5-0 / ? ? ?", "five_up; 5-5 5-2; 5-0 / ???"),
        ("five_up; 5-5; 5-0 / ?, ?, ?", "five_up; 5-5; 5-0 / ???"),
    ],
)
def test_a_view_as_a_person_types_it(typed, clean):
    assert View.parse(typed) == View.parse(clean)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("five_up; 55 52; 50 61 / ?? ?? ??", "ambiguous"),
        ("five_up; 55 52; 50 61 / ?? ?", "ambiguous"),
        ("five_up; 5/5 5/2; 5/0 2/1 / ???", "a / parts the seats"),
        ("five_up; 5-5; [5/0] / ???", "a / parts the seats"),
        ("five_up; 5-5; 5-0/2-7", "0 to 6 pips"),
        ("five_up; 5-5; - / ??", "seat 0 has no tiles"),
        ("five_up; 5-5; ?? / - / ?", "seat 1 has no tiles"),
        (
            "muggins; -; 66 55 44 33 22 11 00 / ???????; forced lead; turn 1",
            "seat 0 has the tile",
        ),
        (
            "muggins; -; 10 20 21 30 31 40 32 / ???????; forced lead",
            "another must hold a higher tile",
        ),
    ],
)
def test_a_bad_view_is_refused_by_cause(text, cause):
    with pytest.raises(FiveUpError, match=cause):
        View.parse(text)


def test_a_forced_lead_is_taken_just_when_some_deal_allows_it():
    # Fourteen tiles are dealt, and the 5-2 is the fourteenth lowest.
    text = "muggins; -; 10 20 21 30 31 40 {} / ???????; forced lead"
    assert View.parse(text.format("5-2")).sample(1).turn == 0
    with pytest.raises(FiveUpError, match="higher tile"):
        View.parse(text.format("4-3"))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("5-5", "rules, the layout and the hands"),
        ("chess; 5-5; 1-0 / 2-0", "rules 'chess'"),
        ("five_up targt=3; 5-5; 1-0 / 2-0", "nearest is 'target'"),
        ("five_up target=3 target=4; 5-5; 1-0 / 2-0", "given twice"),
        ("five_up players=4; 5-5; 1-0 / 2-0", "for 4, but there are 2 hands"),
        ("five_up; 5-5 6-1; 1-0 / 2-0", "layout '5-5 6-1'"),
        ("five_up; 5-5; 1-0 / 2-7", "hands .*0 to 6 pips"),
        ("five_up; 5-5; 1-0", "hands .*players"),
        ("five_up; 5-5; 1-0 / 5-5", "repeated: 5-5"),
        ("five_up; 5-5; 1-0 / ??", "View.parse"),
        ("five_up; 5-5; 1-0 / -", "hand would be over"),
        ("five_up; 5-5; 1-0 / 2-0; turn x", "part 'turn x'"),
        ("five_up; 5-5; 1-0 / 2-0; turn 1; turn 0", "given twice"),
        ("five_up; 5-5; 1-0 / 2-0; forced lead", "no layout"),
        (
            "muggins hand_size=1; -; 1-0 / 2-0; turn 0; forced lead",
            "seat 1 has the tile",
        ),
        ("x" * 10**6, "2000 characters"),
        (None, "must be text"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_bad_text_is_refused_with_the_part_at_fault(text, cause):
    with pytest.raises(FiveUpError, match=cause):
        Game.parse(text)


def test_a_view_takes_no_secret_and_an_ended_hand_has_no_text():
    for text in (
        "five_up; 5-5; 1-0 / 2-0",
        "five_up; 5-5; ? / ?",
        "five_up; 5-5; 1-0 / ?; seat 1",
    ):
        with pytest.raises(NotationError, match="one seat's tiles"):
            View.parse(text)
    ended = after(Game.parse("five_up; 5-5; 5-0 / 2-0"), "5-0")
    assert (
        refusal(ended.position_text).reason
        == refusal(ended.view(0).position_text).reason
        == "hand_over"
    )


@given(
    IN_PLAY, st.integers(0, 200), st.integers(0, 6), st.text("0156;/-? x", max_size=3)
)
def test_any_damage_gives_a_value_or_our_error(game, start, length, junk):
    for state in game, game.view(0):
        text = state.position_text()
        try:
            parsed = type(state).parse(text[:start] + junk + text[start + length :])
        except FiveUpError:
            continue
        assert (
            type(state).parse(parsed.position_text()).position_text()
            == parsed.position_text()
        )
