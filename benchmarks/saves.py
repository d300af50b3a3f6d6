"""Time and memory to load a usual game, and games ten and a hundred times as long."""

import random
import timeit
import tracemalloc

from fiveup import Game, Rules


def played(target):
    rng = random.Random(1)
    game = Game.new(Rules(players=4, target=target), seed=1)
    while not game.is_over:
        moves = game.legal_moves()
        game = game.apply(rng.choice(moves)) if moves else game.next_hand()
    return game


def main():
    print(
        f"{'target':>8}{'events':>8}{'kB':>8}{'load ms':>10}{'µs/event':>10}{'peak B/event':>14}"
    )
    for target in 61, 610, 6100:
        game = played(target)
        text = game.to_json()
        seconds = min(
            timeit.repeat(
                lambda t=text: Game.from_json(t),
                "import gc; gc.enable()",
                number=1,
                repeat=9,
            )
        )
        tracemalloc.start()
        Game.from_json(text)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        print(
            f"{target:8}{game.seq:8}{len(text) / 1000:8.1f}{1000 * seconds:10.1f}"
            f"{1e6 * seconds / game.seq:10.1f}{peak / game.seq:14.0f}"
        )


if __name__ == "__main__":
    main()
