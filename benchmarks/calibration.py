"""Whether the chances of `win_chance` and `evaluate` come true, in fresh games between bots.

The seats play by the learned policy, and take the whole boneyard where that is allowed and
pays. With --playouts they play as a SearchBot, which takes longer.
With --house it tries each option at a telling value, and asks only `win_chance`.
"""

import argparse
import collections
import functools
import math
import random
from concurrent.futures import ProcessPoolExecutor

from exploiters import HOUSE_RULES

from fiveup import Draw, Game, Rules, analysis, sim
from fiveup.analysis._habits import hoarding_pays
from fiveup.bots import SearchBot

SEED = 61_000_000
ASKED = 1 / 20  # the share of the choices that are evaluated
MORE_RULES = [
    (repr(rules), rules)
    for rules in [
        Rules(opening_score=5),
        Rules(players=3),
        Rules(players=4, partners=False),
        Rules(later_lead="rotate"),
        Rules(rounding="up"),
        Rules(settlement="each", players=4),
        Rules(settlement="difference"),
        Rules(target=15),
        Rules(target=200),
    ]
]


def forecasts(rules, playouts, asked, seed):
    """Play a game. Return each chance that was given, by what, and whether it came true."""
    game = Game.new(rules, seed)
    made = []
    rng = random.Random(seed)
    bot = SearchBot(seed, playouts=playouts) if playouts else None
    while not game.is_over:
        legal = game.legal_moves()
        if game.to_move is None:
            scores = game.scores
            game = game.next_hand()
            chances = analysis.win_chance(rules, scores, game.turn)
            made += [
                ("win_chance", chance, team) for team, chance in enumerate(chances)
            ]
        elif len(legal) == 1:
            game = game.apply(legal[0])
        elif rng.random() < asked:
            view = game.view(game.turn)
            best = analysis.evaluate(view, rng.getrandbits(32), playouts=500)[0]
            made.append(("evaluate", best.win_chance, view.team))
            game = game.apply(best.move)
        elif bot:
            game = game.apply(bot.choose(game.view(game.turn)))
        elif Draw() in legal and hoarding_pays(rules):
            game = game.apply(Draw())
        else:
            node = sim.Node.of(game)
            game = game.apply(node.move(next(iter(node.preferences()))))
    return [(source, chance, team == game.winner) for source, chance, team in made]


def gaps(games, source):
    """Yield, for each fifth, the share won less the chance given, and its standard error."""
    fifths = collections.defaultdict(lambda: collections.defaultdict(list))
    for number, made in enumerate(games):
        for by, chance, won in made:
            if by == source:
                fifths[min(int(5 * chance), 4)][number].append(won - chance)
    for _, by_game in sorted(fifths.items()):
        size = sum(map(len, by_game.values()))
        gap = sum(map(sum, by_game.values())) / size
        if len(by_game) < 10:
            yield "  (too few)"
            continue
        # The forecasts of one game share its result, so it is games that are independent.
        squares = sum((sum(some) - gap * len(some)) ** 2 for some in by_game.values())
        yield f"{100 * gap:+5.1f} ({100 * math.sqrt(squares) / size:.1f})"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="of presets; default: all")
    parser.add_argument(
        "--house", action="store_true", help="`names` then picks options"
    )
    parser.add_argument("--players", type=int, nargs="+", default=[2, 4])
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--playouts", type=int)
    parser.add_argument("--workers", type=int, default=2)
    options = parser.parse_args()
    seeds = range(SEED, SEED + options.games)
    sources = ["win_chance"] if options.house else ["win_chance", "evaluate"]
    for name, rules in chosen_rules(options):
        play = functools.partial(
            forecasts, rules, options.playouts, 0 if options.house else ASKED
        )
        with ProcessPoolExecutor(options.workers) as pool:
            games = list(pool.map(play, seeds, chunksize=20))
        for source in sources:
            print(f"{source:11}", *gaps(games, source), name, flush=True)


def chosen_rules(options):
    if options.house:
        every = [(name, rules) for name, rules, _ in HOUSE_RULES] + MORE_RULES
        return [(n, r) for n, r in every if any(w in n for w in options.names or [""])]
    return [
        (f"{name}, {players} players", Rules.presets(players)[name])
        for players in options.players
        for name in options.names or Rules.presets()
    ]


if __name__ == "__main__":
    main()
