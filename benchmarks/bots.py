"""SearchBot's strength and speed. The four matches take about 90 minutes of CPU time."""

import argparse
import statistics
import time
from concurrent.futures import ProcessPoolExecutor

from fiveup import Rules, Tile
from fiveup._state.view import hand_of
from fiveup.arena import play_game, play_match
from fiveup.bots import GreedyBot, SearchBot

# Not a seed that the bot was tried on while it was being written.
SEED = 20_261_225


class FlatBot(SearchBot):
    """SearchBot with no inference: any unseen tile may be anywhere."""

    def _guess(self, view, rng):
        held = [0] * view.rules.players
        held[view.seat] = hand_of(view)
        seen = {*view.hand, *view.layout.tiles}
        return held, [tile for tile in Tile.all() if tile not in seen]


def milliseconds_a_decision(rules):
    """The mean over decisions that offer a choice."""
    bot, times = SearchBot(SEED), []
    for seed in range(10):
        for game in play_game(
            [GreedyBot()] * rules.players, rules, seed=seed
        ).history():
            if len(game.legal_moves()) > 1:
                start = time.process_time()
                bot.choose(game.view(game.turn))
                times.append(1000 * (time.process_time() - start))
    return statistics.mean(times)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    games = parser.parse_args().games
    tables = Rules.five_up(2), Rules.five_up(4)
    for rules in tables:
        print(
            f"{rules.players} players: {milliseconds_a_decision(rules):.1f} ms a decision",
            flush=True,
        )
    with ProcessPoolExecutor() as pool:
        for opponent in GreedyBot(), FlatBot(SEED + 1):
            for rules in tables if games else ():
                bots = [SearchBot(SEED), opponent]
                result = play_match(bots, rules, games=games, seed=SEED, executor=pool)
                print(f"\n{rules.players} players\n{result}", flush=True)


if __name__ == "__main__":
    main()
