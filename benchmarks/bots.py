"""SearchBot's strength and speed. All the parts together take hours of CPU time."""

import argparse
import itertools
import time
from concurrent.futures import ProcessPoolExecutor

from exploiters import HOUSE_RULES
from other_release import OtherRelease

from fiveup import Rules
from fiveup.arena import play_game, play_match
from fiveup.bots import GreedyBot, SearchBot

# Not a seed that the bot was tried on while it was being written.
SEED = 20_261_227
EXPERT = SearchBot(SEED)
QUICK = SearchBot(SEED, playouts=600)
GREEDY = GreedyBot()
LEVELS = [SearchBot(SEED + 2, level=level) for level in SearchBot.LEVELS]


def parts(python):
    """Each match is a name, some rules, two bots and the number of games."""
    old = OtherRelease(python, SEED + 1)
    quick_old = OtherRelease(python, SEED + 1, playouts=600)
    return {
        "greedy": [("expert", Rules(), EXPERT, GREEDY, 200)],
        "levels": [
            (f"{stronger} against {weaker}", Rules(), stronger, weaker, 200)
            for weaker, stronger in itertools.pairwise([GREEDY, *LEVELS])
        ],
        "house": [(name, rules, QUICK, bot, 100) for name, rules, bot in HOUSE_RULES],
        "two": [("two players", Rules(), EXPERT, old, 2000)],
        "pairs": [("pairs", Rules.five_up(4), EXPERT, old, 2000)],
        "presets": [
            (f"{name}, {players} players", rules, QUICK, quick_old, 100)
            for players in (2, 4)
            for name, rules in list(Rules.presets(players).items())[1:]
        ],
    }


def milliseconds_a_choice(python, level, rules, games):
    """Each release's mean CPU time over the moves of some games that were not forced."""
    ours = theirs = moves = 0
    for seed in range(games):
        bot = SearchBot(seed, level=level)
        others = [OtherRelease(python, seed, level=level) for _ in range(rules.players)]
        for game in play_game([GREEDY] * rules.players, rules, seed=seed).history():
            if len(game.legal_moves()) > 1:
                start = time.process_time()
                bot.choose(game.view(game.turn))
                ours += time.process_time() - start
                others[game.turn].choose(game.view(game.turn))
                theirs += others[game.turn].seconds
                moves += 1
    return 1000 * ours / moves, 1000 * theirs / moves


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("python", help="one that has an earlier release of fiveup")
    parser.add_argument("parts", nargs="*", help=f"times, {', '.join(parts(None))}")
    parser.add_argument("--workers", type=int, default=2)
    options = parser.parse_args()
    matches = parts(options.python)
    for part in options.parts or ["times", *matches]:
        if part == "times":
            for level, players in itertools.product(SearchBot.LEVELS, (2, 4)):
                ours, theirs = milliseconds_a_choice(
                    options.python, level, Rules(players=players), 10
                )
                print(
                    f"{level}, {players} players: {ours:.2f} ms, and before {theirs:.2f} ms"
                )
            continue
        for name, rules, *bots, games in matches[part]:
            with ProcessPoolExecutor(options.workers) as pool:
                result = play_match(bots, rules, games=games, seed=SEED, executor=pool)
            print(f"{name}: {str(result).splitlines()[0]}", flush=True)


if __name__ == "__main__":
    main()
