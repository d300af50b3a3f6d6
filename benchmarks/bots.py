"""SearchBot's strength and speed. All the parts together take hours of CPU time."""

import argparse
import itertools
import statistics
import time
from concurrent.futures import ProcessPoolExecutor

from baseline import Baseline

from fiveup import Rules
from fiveup.arena import play_game, play_match
from fiveup.bots import GreedyBot, SearchBot

# Not a seed that the bot was tried on while it was being written.
SEED = 20_261_225
BOT, OLD, GREEDY = SearchBot(SEED), Baseline(SEED + 1), GreedyBot()
# In pairs, this budget takes no longer than the baseline.
QUICK = SearchBot(SEED, playouts=1000)
LEVELS = [SearchBot(SEED + 2, level=level) for level in SearchBot.LEVELS]

# Each match is a preset, the players, two bots and the number of games.
PARTS = {
    "two": [("five_up", 2, BOT, OLD, 2000)],
    "pairs": [("five_up", 4, BOT, OLD, 2000)],
    "quick": [("five_up", 4, QUICK, OLD, 2000)],
    "presets": [
        (preset, players, BOT, OLD, 100)
        for preset in ("all_fives", "muggins", "sniff")
        for players in (2, 4)
    ],
    "greedy": [
        (preset, players, BOT, GREEDY, 100)
        for preset in ("fives_and_threes", "block", "draw")
        for players in (2, 4)
    ],
    "levels": [
        ("five_up", 2, stronger, weaker, 400)
        for weaker, stronger in itertools.pairwise([GREEDY, *LEVELS])
    ],
}


def milliseconds_a_choice(bot, rules):
    """The mean CPU time, over the moves of ten games that were not forced."""
    times = []
    for seed in range(10):
        for game in play_game([GREEDY] * rules.players, rules, seed=seed).history():
            if len(game.legal_moves()) > 1:
                start = time.process_time()
                bot.choose(game.view(game.turn))
                times.append(1000 * (time.process_time() - start))
    return statistics.mean(times)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"times, {', '.join(PARTS)}")
    parser.add_argument("--workers", type=int, default=2)
    options = parser.parse_args()
    for part in options.parts or ["times", *PARTS]:
        if part == "times":
            for bot, players in itertools.product([*LEVELS, QUICK, OLD], (2, 4)):
                spent = milliseconds_a_choice(bot, Rules.five_up(players))
                print(f"{bot}, {players} players: {spent:.1f} ms", flush=True)
            continue
        for preset, players, *bots, games in PARTS[part]:
            with ProcessPoolExecutor(options.workers) as pool:
                rules = Rules.presets(players)[preset]
                result = play_match(bots, rules, games=games, seed=SEED, executor=pool)
            print(f"\n{preset}, {players} players, {bots}\n{result}", flush=True)


if __name__ == "__main__":
    main()
