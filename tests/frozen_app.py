"""An app that `.ci/run` freezes with PyInstaller, from the compiled wheel."""

from fiveup import Game, sim
from fiveup.bots import SearchBot

game = Game.new(seed=7, leader=0)
game = game.apply(SearchBot(seed=1).choose(game.view(0)))
assert sim.COMPILED
assert Game.from_json(game.to_json()) == game
assert game.table.explain().count == game.view(0).snapshot()["count"]
