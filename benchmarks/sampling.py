"""How fast `view.sample` is: on typical views, and on the hardest that can be found."""

import itertools
import random
import statistics
import time

from fiveup import Game, Rules


def random_states(rules, seed, *, whole_game):
    rng = random.Random(seed)
    game = Game.new(rules, seed)
    while not game.is_over:
        if moves := game.legal_moves():
            yield game
            game = game.apply(rng.choice(moves))
        elif whole_game:
            game = game.next_hand()
        else:
            return


def timed(view, samples):
    """Return the seconds for the first sample, and for each one after it."""
    rng = random.Random(1)
    start = time.process_time()
    view.sample(rng)
    first = time.process_time()
    for _ in range(samples):
        view.sample(rng)
    return first - start, (time.process_time() - first) / samples


def report(title, views, samples):
    first, later = zip(*(timed(view, samples) for view in views), strict=True)
    print(
        f"{title:24}{len(first):8,}{1000 * statistics.median(first):10.2f}{1000 * max(first):10.1f}"
        f"{1 / statistics.median(later):12,.0f}{1 / max(later):12,.0f}"
    )


def main():
    print(f"{'':32}{'first sample, ms':>20}{'samples/s after it':>24}")
    print(f"{'':24}{'views':>8}{'median':>10}{'worst':>10}{'median':>12}{'worst':>12}")
    for players in 2, 3, 4:
        games = (
            random_states(Rules.five_up(players), seed, whole_game=True)
            for seed in range(20)
        )
        report(
            f"Five Up for {players}",
            (g.view(g.turn) for g in itertools.chain(*games)),
            50,
        )
    # Many seats, a draw limit and a forced lead show the most about the hidden tiles,
    # which makes the sampler's tables largest.
    hard = [
        Rules(
            players=4,
            hand_size=size,
            draw_limit=limit,
            spinners="none",
            first_lead="highest_double",
        )
        for size in (2, 3, 4, 5, 7)
        for limit in (None, 1, 2)
    ]
    games = (
        random_states(rules, seed, whole_game=False)
        for rules in hard
        for seed in range(100)
    )
    report(
        "hard house rules",
        (g.view((g.turn + 1) % 4) for g in itertools.chain(*games)),
        10,
    )


if __name__ == "__main__":
    main()
