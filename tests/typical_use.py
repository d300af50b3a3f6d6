"""Typical use, which strict mypy and pyright check against the installed package."""

import random
from typing import Any, assert_never, assert_type

import attrs

import fiveup
from fiveup import (
    Game,
    HandResult,
    IllegalMoveError,
    Layout,
    Move,
    Play,
    Reason,
    Rules,
    Spinners,
    Table,
    Tile,
    View,
    events,
)
from fiveup.arena import play_match
from fiveup.bots import Bot, GreedyBot
from fiveup.events import Event, Played
from fiveup.scoresheet import Scoresheet


class Heaviest:
    def choose(self, view: View) -> Move:
        return max(
            view.legal_moves(), key=lambda m: m.tile.pips if isinstance(m, Play) else 0
        )


rules = attrs.evolve(Rules.five_up(players=4), spinners="first", target=20)
assert_type(rules.spinners, Spinners)
assert Rules(spinners=Spinners.FIRST, draw_limit=None) == Rules(spinners="first")

bot: Bot = Heaviest()
game = Game.new(rules, seed=7)
while not game.is_over:
    if game.hand_result:
        assert_type(game.hand_result, HandResult)
        game = game.next_hand()
    else:
        game = game.apply(bot.choose(game.view(game.turn)), game.turn, seq=game.seq)

for event in game.events(since=3, seat=0):
    match Event.from_json(event.to_json()):
        case Played(move=Play(tile=tile), points=points):
            assert_type((tile, points), tuple[Tile, int])

try:
    game.apply("6-4")
except IllegalMoveError as error:
    assert error.reason is Reason.GAME_OVER

view = assert_type(View.from_json(game.view(0).to_json()), View)
assert_type(view.table, Table)
assert_type(view.sample(random.Random(1)), Game)
assert_type(fiveup.sim.playouts(game, 10, policy="greedy").mean_points[0], float)
assert_type(
    fiveup.geometry.arrange(Layout.parse("5-5").place(Play("5-2", on=Tile(5, 5))))[0].x,
    int,
)
assert_type(
    fiveup.svg.board(Table.new(Rules(hand_size=1)).apply("6-4").settle([0, "1-1"])), str
)
assert_type(play_match([bot, GreedyBot], games=2).win_rates, tuple[float, ...])

assert Rules() == Rules(players=2)
assert Rules(players=4).partners
high, low = Tile(6, 4)
assert_type(high + low, int)
assert 6 in Tile(6, 4)
assert_type(Table.new(names=["Ana", "Bo"]).apply((6, 4)).snapshot()["count"], Any)
assert_type(Played.from_json(game.events()[1].to_json()), Played)
sheet = (
    Scoresheet.new(rules).count(team=0, count=15).end_hand([0, 6, None, 7], went_out=0)
)
assert_type(Scoresheet.from_json(sheet.to_json()).scores, tuple[int, ...])


def is_a_move(event: events.AnyEvent) -> bool:
    match event:
        case Played() | events.Drew() | events.Passed():
            return True
        case events.Dealt() | events.HandEnded() | events.GameEnded():
            return False
        case events.Adjusted() | events.Claimed() | events.Resigned():
            return False
        case _:
            assert_never(event)


assert any(map(is_a_move, game.events()))

start = Game.new(seed=7, leader=0)
node = fiveup.sim.Node.of(start)
assert_type(node.after(node.moves()[0]), fiveup.sim.Node)
assert_type(node.playout(random.Random(1), "greedy"), tuple[int, ...])
assert_type(fiveup.analysis.evaluate(start.view(0), playouts=5)[0].move, Move)
assert_type(fiveup.analysis.solve(start, max_nodes=5).margin, int | None)
assert_type(Rules.options()[0], fiveup.Option)

assert_type(start.parse_move("6 4"), Move)
assert_type(start.replace(names=["Ana", "Bo"]).outcome, fiveup.Outcome | None)
assert_type(fiveup.text.table(Table.new(Rules.parse("block")).replace(tags={})), str)
assert fiveup.settle_hand(["", [Tile(6, 4)], None, 7]).went_out == 0
