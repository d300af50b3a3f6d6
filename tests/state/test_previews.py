"""An app in another language can say everything from data, and never reads the English."""

import random

import pytest
from helpers import after
from hypothesis import given
from strategies import tables

from fiveup import (
    Cause,
    FiveUpError,
    Game,
    Layout,
    Reason,
    Rules,
    RulesError,
    Table,
    events,
    parse_move,
)
from fiveup.scoresheet import Scoresheet

POR = {
    Cause.FIVES: "cincos", Cause.THREES: "treses", Cause.WENT_OUT: "dominar",
    Cause.CAPICU: "capicúa", Cause.CLAIMED: "reclamo", Cause.LEAST_COUNT: "cuenta baja",
    Cause.OPENING_SCORE: "no entra", Cause.EXACT_TARGET: "se pasa",
    Cause.NOT_CALLED: "sin cantar",
}  # fmt: skip


def narrated(game):
    for event in game.events():
        match event:
            case events.Played() | events.Claimed():
                causes = game.explain(event.seq).causes
                assert sum(causes.values()) == event.points
                yield from (
                    f"{points:+} {POR[cause]}" for cause, points in causes.items()
                )
            case events.HandEnded(result=result):
                paid = result.explain()
                for team, points in enumerate(result.points):
                    due = sum(term.points for term in paid.terms if term.team == team)
                    assert points == (0 if team in paid.dropped else due)
                yield from (f"mano: {POR[cause]}" for cause in paid.dropped.values())


def test_games_are_narrated_from_data_alone():
    said = set()
    rng = random.Random(1)
    for rules in 3 * [
        Rules.fives_and_threes(4, target=31),
        Rules.five_up(3, least_count=10, opening_score=4, capicu_bonus=2, target=30),
        Rules.all_fives(finish="exact", target=50),
    ]:
        game = Game.new(rules, rng.randrange(1000))
        while not game.is_over and game.hand_number < 8:
            if game.open_claim:
                game = game.claim(game.open_claim.teams[0])
            elif moves := game.legal_moves():
                move = rng.choice(moves)
                called = rng.random() < 0.8
                made = game.preview(move)
                seq = game.seq + 1
                game = game.apply(move, called=called)
                assert sum(made.causes.values()) == made.points
                assert (
                    not (called and made.causes)
                    or game.explain(seq).causes == made.causes
                )
            else:
                game = game.next_hand()
        said |= {
            line if "mano" in line else line.split(" ", 1)[1] for line in narrated(game)
        }
    assert said == {*POR.values(), "mano: no entra", "mano: se pasa"}


@given(tables())
def test_the_causes_always_add_up(table):
    snapshot = table.snapshot()
    lines = list(narrated(table))
    assert snapshot["causes"] == table.explain().causes
    assert any(snapshot["dropped"]) <= any("mano" in line for line in lines)


def test_only_a_play_or_a_claim_is_explained():
    table = after(Table.new(Rules(finish="at_once", target=2)), "5-5")
    assert table.explain(2) == table.explain()
    for seq in 1, 3, 4:
        with pytest.raises(FiveUpError, match=r"not a play|seq must"):
            table.explain(seq)


OUT = after(Table.new(Rules(hand_size=2, finish="exact")), "6-6 6-5 6-4")
SHEET = Scoresheet.new(Rules.block())


@pytest.mark.parametrize(
    ("action", "data"),
    [
        (lambda: OUT.apply("6-7"), ("bad_tile", "6-7")),
        (lambda: OUT.apply("hola"), ("unreadable", "hola")),
        (lambda: OUT.apply("6-1 6-2"), ("not_one_move", "6-1 6-2")),
        (lambda: Layout.parse("draw"), ("wrong_kind", "draw")),
        (lambda: Layout.parse("[1|2]-[3|4]"), ("broken_line", "[1|2][3|4]")),
        (lambda: Layout.parse("1-2").place("2-3@L"), ("target_needed", "3-2")),
        (
            lambda: Game.new(seed=7).apply("5-4").apply("6-4 left"),
            ("target_needed", "6-4"),
        ),
        (lambda: parse_move("6-4@4"), ("target_needed", "6-4")),
        (
            lambda: Game.parse("five_up; -; 1-0 / 2-0; turno 1"),
            ("unreadable", "turno 1"),
        ),
        (lambda: OUT.settle([0, 30]), ("impossible_pips", (1,), 0, 10)),
        (lambda: OUT.settle([0, "1-0 2-0"]), ("wrong_hand_size", (1,), 1, 1)),
        (lambda: OUT.settle([0, "6-6"]), ("already_played", (1,), None, None)),
        (lambda: OUT.adjust(0, 70), ("out_of_range", (), -10_000, 61)),
        (lambda: OUT.resign(2), ("out_of_range", (), 0, 1)),
        (lambda: SHEET.count(0, 23), ("impossible_count", (), 0, 22)),
        (lambda: SHEET.end_hand([0, 70], 0), ("impossible_pips", (1,), 0, 69)),
        (lambda: SHEET.end_hand([3, 7], 0), ("impossible_pips", (0,), 0, 0)),
        (lambda: SHEET.end_hand([0, None], 0), ("pips_needed", (1,), 0, 168)),
        (
            lambda: OUT.settle([0, 3]).correct(5, [0, 30]),
            ("impossible_pips", (1,), 0, 10),
        ),
    ],
)
def test_a_refusal_has_its_cause_as_data(action, data):
    with pytest.raises(FiveUpError) as caught:
        action()
    error = caught.value
    more = (
        (error.seats, error.minimum, error.maximum)
        if isinstance(error, RulesError)
        else (error.text,)
    )
    assert (error.reason, *more) == data
    assert isinstance(error.reason, Reason)


@pytest.mark.parametrize(
    ("form", "said"),
    [
        ({"players": "3", "partners": "on"}, "Partners no va con Players"),
        ({"players": "4", "hand_size": "8"}, "Tiles in a hand: de 1 a 7"),
        ({"target": "0"}, "Target: de 1 a 10000"),
        ({"spinners": "x"}, "Spinners no vale"),
        ({"points_per_five": "2"}, "Points for a five no vale"),
        ({"tied_block": "split", "finish": "exact"}, "Tied block no va con Finish"),
        (
            {"scoring": "none", "settlement": "none"},
            "Nadie gana con Scoring, Pips left",
        ),
    ],
)
def test_a_refusal_of_rules_is_worded_from_the_labels(form, said):
    label = {option.name: option.label for option in Rules.options()}
    with pytest.raises(RulesError) as caught:
        Rules.from_dict(form)
    error = caught.value
    name = label[error.field]
    others = ", ".join(map(label.get, error.other_fields))
    assert (
        said
        == {
            Reason.CONFLICT: f"{name} no va con {others}",
            Reason.OUT_OF_RANGE: f"{name}: de {error.minimum} a {error.maximum}",
            Reason.UNKNOWN_OPTION: f"{name} no vale",
            Reason.UNWINNABLE: f"Nadie gana con {name}, {others}",
        }[error.reason]
    )


@pytest.mark.parametrize(
    ("left", "data"),
    [
        ("", ("wrong_hand_size", 1, 1)),
        (None, ("pips_needed", 0, 168)),
        (-1, ("out_of_range", 0, 168)),
    ],
)
def test_a_blank_in_a_form_of_pips_is_refused_with_a_usable_range(left, data):
    with pytest.raises(RulesError) as caught:
        Table.new(Rules(hand_size=1)).apply("6-6").settle([0, left])
    assert (caught.value.reason, caught.value.minimum, caught.value.maximum) == data
