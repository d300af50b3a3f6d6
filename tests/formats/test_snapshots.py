import json

from helpers import SCHEMA, after, texts
from hypothesis import given, settings

from fiveup import (
    Table,
    geometry,
    testing,
)


@settings(max_examples=settings().max_examples // 4)
@given(testing.games(max_steps=60))
def test_a_snapshot_is_plain_data_that_agrees_with_the_view(game):
    view = game.view(game.turn)
    shot = view.snapshot(geometry=True, max_width=48)
    assert json.loads(json.dumps(shot)) == shot
    SCHEMA.validate(shot)
    assert (shot["hand"], shot["scores"], shot["seq"]) == (
        texts(view.hand),
        [*view.scores],
        view.seq,
    )
    assert (
        shot["count"] == sum(end["adds"] for end in shot["ends"]) == view.layout.count
    )
    assert shot["turn"] == (view.seat if view.legal_moves() else None)
    assert [(m["move"], m["count"], m["points"]) for m in shot["legal_moves"]] == [
        (str(move), view.preview(move).count, view.preview(move).points)
        for move in view.legal_moves()
    ]
    landed = {
        place["move"]
        for target in shot["geometry"]["targets"]
        for place in target["landings"]
    }
    assert landed == {move["move"] for move in shot["legal_moves"] if move["on"]}
    private = {"seat": None, "hand": None, "legal_moves": [], "geometry": None}
    assert game.table.snapshot() == shot | private


def test_a_snapshot_follows_the_targets_that_were_chosen():
    table, choices = after(Table.new(), "5-5 5-2 5-3 6-5"), {"6-5": 1}
    place = table.snapshot(geometry=True, choices=choices)["geometry"]["placements"][-1]
    assert place["y"] == geometry.arrange(table.layout, choices=choices)[-1].y < 0
