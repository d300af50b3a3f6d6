"""Whether `evaluate`'s chances come true, in fresh games between bots that follow it."""

import argparse
import collections
import statistics

from fiveup import Game, Rules, analysis

# Not a seed that the chances were fitted on.
SEED = 61_000_000


def forecasts(rules, seed, playouts):
    """Play a game. Yield the chance that was given for each choice, and whether it won."""
    game, made = Game.new(rules, seed), []
    while not game.is_over:
        legal = game.legal_moves()
        if len(legal) > 1:
            view = game.view(game.turn)
            best = analysis.evaluate(view, seed + game.seq, playouts=playouts)[0]
            made.append((best.win_chance, view.team))
            game = game.apply(best.move)
        else:
            game = game.apply(legal[0]) if legal else game.next_hand()
    return [(chance, team == game.winner) for chance, team in made]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", default="five_up", choices=Rules.presets())
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--playouts", type=int, default=500)
    options = parser.parse_args()
    rules = Rules.presets(options.players)[options.game]
    fifths = collections.defaultdict(list)
    for seed in range(SEED, SEED + options.games):
        for chance, won in forecasts(rules, seed, options.playouts):
            fifths[min(int(5 * chance), 4)].append((chance, won))
    print(f"{options.game}, {options.players} players\n  choices   given     won")
    for _, pairs in sorted(fifths.items()):
        given, won = map(statistics.fmean, zip(*pairs, strict=True))
        print(f"{len(pairs):9,}{given:8.1%}{won:8.1%}")


if __name__ == "__main__":
    main()
