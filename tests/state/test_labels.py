import pytest
from helpers import after, random_steps, refusal, side_by_side, texts

from fiveup import (
    Game,
    RecordError,
    Rules,
    RulesError,
    Table,
    View,
    svg,
)
from fiveup.events import Event

NAMED = {
    "names": ["Ana", "de Vries", "Cy", "Di"],
    "tags": {"round": "2", "event": "Final"},
}


def test_names_and_tags_are_saved_and_reach_followers():
    start = Game.new(Rules.five_up(4), 3, **NAMED)
    game = [*random_steps(start, 1)][-1]
    view = View.from_events(Event.from_json(e.to_json()) for e in game.events(seat=1))
    for value in game, view, game.table, game.scoresheet(), view.sample(1):
        loaded = type(value).from_json(value.to_json())
        assert (loaded, list(loaded.names), loaded.tags) == (value, *NAMED.values())
    assert start != Game.new(Rules.five_up(4), 3)
    told = " ".join(
        str(Event.from_json(event.to_json())) for event in game.events(seat=1)
    )
    assert "de Vries plays" in told
    assert "Ana and Cy gain " in told
    for shown in (
        told,
        game._repr_svg_(),
        str(game.scoresheet()),
        str(game.hand_result.explain()),
    ):
        assert not {"seat", "seats", "team"} & set(shown.lower().split())


def test_names_do_not_make_results_differ():
    named, plain = (
        Table.new(Rules(hand_size=1), names=names).apply("6-5").settle([0, 5])
        for names in (["A", "B"], None)
    )
    assert named.hand_result == plain.hand_result


def test_names_stay_text():
    table = Table.new(Rules(hand_size=2), names=["<b>\x1b[2J", "\x07&"])
    table = after(table, "6-6 draw 6-1 6-2").settle([0, "6-3 0-0"]).adjust(0, 1)
    with pytest.raises(RulesError) as caught:
        table.undo().undo().settle([0, 99])
    sentences = [
        *table.events(),
        *table.reneges(),
        *table.resign(1).events(),
        caught.value,
    ]
    sentences += [
        refusal(table.history()[0].apply, "6-6", 1),
        *str(table.scoresheet()).split("\n"),
    ]
    assert all(str(sentence).isprintable() for sentence in sentences)
    assert "<b>" not in svg.board(table) + table._repr_svg_()


@pytest.mark.parametrize(
    ("labels", "cause"),
    [
        ({"names": ["Ana"]}, "2 entries"),
        ({"names": "AB"}, "must be a list"),
        ({"names": ["Ana", " "]}, "blank"),
        ({"names": ["Ana", 7]}, "must be text"),
        ({"names": ["Ana", "B" * 65]}, "64 characters"),
        ({"tags": ["event"]}, "map text"),
        ({"tags": {"round": 2}}, "'round' must be text"),
        ({"tags": {"note": "x" * 1001}}, "1000 characters"),
        ({"tags": dict.fromkeys(map(str, range(65)), "")}, "at most 64"),
    ],
)
def test_the_limits_on_names_and_tags(labels, cause):
    with pytest.raises(RulesError, match=cause):
        Table.new(**labels)
    with pytest.raises(RecordError, match=cause):
        Table.from_dict(Table.new(names=["A", "B"]).to_dict() | labels)
    with pytest.raises(RulesError, match=cause):
        Table.new().replace(**labels)


@pytest.mark.parametrize("seed", range(12))
def test_a_replacement_is_the_game_as_if_it_had_begun_so(seed):
    rules = [*Rules.presets(3).values()][seed % 7]

    def played_with(**labels):
        game = Game.new(rules, seed, **labels)
        table = Table.new(rules, game.turn, **labels)
        *_, (game, table) = side_by_side(game, seed, 60, table)
        return game, table, game.table, table.scoresheet()

    old = {"names": ["Ana", "Bo", "Cy"], "tags": {"room": "1", "round": "2"}}
    for new in (
        {"names": ("X", "Y", "Z")},
        {"tags": {"room": "9"}},
        {"names": (), "tags": {}},
        {},
    ):
        for state, right in zip(
            played_with(**old), played_with(**old | new), strict=True
        ):
            replaced = state.replace(**new)
            assert replaced.history() == right.history()
            assert replaced.to_json() == right.to_json()
            assert state.names == ("Ana", "Bo", "Cy")
            if hasattr(right, "events"):
                assert texts(replaced.events()) == texts(right.events())


def test_a_view_that_has_the_old_names_says_so():
    game = Game.new(seed=7, names=["Ana", "Bo"])
    news = game.replace(names=["Ana", "Bot"]).apply("5-4").events(1, seat=0)
    with pytest.raises(RecordError, match="other names than this view"):
        game.view(0).follow(news)
