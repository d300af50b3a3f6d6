import pytest
from hypothesis import given
from hypothesis import strategies as st

from fiveup import FiveUpError, Game, NotationError, Rules, RulesError, testing


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_preset_goes_by_its_name(players):
    for name, rules in Rules.presets(players).items():
        assert str(rules) == f"{name} players={players}"


def test_house_rules_are_changes_to_the_nearest_preset():
    assert f"{Rules.all_fives(4, target=100)}" == "all_fives players=4 target=100"
    assert str(Rules.block(draw_limit=None)) == "draw players=2"
    assert str(Rules(players=4, partners=False)) == "five_up players=4 partners=false"


@given(testing.rules())
def test_the_text_is_read_back_and_will_do_in_a_position(rules):
    assert Rules.parse(str(rules)) == rules
    game = Game.new(rules, seed=1)
    first, rest = game.position_text().split(";", 1)
    assert first == str(rules).replace(f" players={rules.players}", "")
    assert Game.parse(f"{rules};{rest}").rules == rules


@pytest.mark.parametrize(
    "text",
    [
        "all_fives players=4 target=1000 finish=at_once",
        "All Fives, Target = 1,000, finish = At Once, players=4",
        "allfives;players=4;target=1000;finish=at-once;",
        "\ufeffall-fives  # the club's game\r\nplayers=4\r\n\r\ntarget=1000\r\nfinish=at_once\r\n",
        "all_fives players=4 target=1000 finish=at_once players=4 hand-size=5",
        "all fives hand size=5 players=4 target=1000 finish=at_once",
    ],
)
def test_rules_as_people_type_and_save_them(text):
    assert Rules.parse(text) == Rules.all_fives(4, target=1000, finish="at_once")


def test_two_play_by_default():
    assert Rules.parse("Fives & Threes") == Rules.fives_and_threes(2)


@pytest.mark.parametrize(
    ("text", "error", "cause"),
    [
        ("", NotationError, "begin with one of five_up, all_fives"),
        ("chess", NotationError, "no game is called 'chess'"),
        ("target=100", NotationError, "name must come first"),
        ("muggins 4", NotationError, "like players=4"),
        ("muggins target=", NotationError, "no value"),
        ("muggins target= players=4", RulesError, "target must be"),
        ("muggins target=5 target=6", NotationError, "given twice"),
        ("muggins targt=5", RulesError, "nearest is 'target'"),
        ("muggins target=100 200 x", RulesError, "target must be"),
        ("muggins players=5", RulesError, "players must be"),
        ("muggins partners=yes", RulesError, "partners need four"),
        ("muggins" + " " * 2000, RulesError, "2000 characters"),
        (None, RulesError, "must be text"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_refusal_names_its_cause(text, error, cause):
    with pytest.raises(error, match=cause):
        Rules.parse(text)


PIECES = st.sampled_from([*"= ,;#\n\x1b4", "block", "players", "target", "draw_limit"])


@given(st.text() | st.lists(PIECES, max_size=10).map("".join))
def test_any_text_gives_rules_or_our_error(text):
    try:
        assert isinstance(Rules.parse(text), Rules)
    except FiveUpError as error:
        assert str(error).isprintable()
