"""What a bot or a server calls at every move, as ratios, under every preset.

The two sides of a ratio take turns, and it is the median of the rounds, in CPU time.
Each preset is played by two and by four.
"""

import copy
import importlib.util
import random
import statistics
import time

from core import peer_deal

from fiveup import Game, Rules

ROUNDS = 21


def peer_looks_ahead(hands=60):
    """The peer has no preview, so it tries each move on a copy. Its passes count as moves."""

    def points(game, move):
        after = copy.deepcopy(game)
        after.make_move(*move)
        count = after.board.left_end() + after.board.right_end()
        return 0 if count % 5 else count // 5

    moves = 0
    for _ in range(hands):
        game = peer_deal()
        while game.result is None:
            game.make_move(*max(game.valid_moves, key=lambda m: points(game, m)))
        moves += len(game.moves)
    return moves


def look_ahead(rules, hands=60):
    """Deal, take the mover's view, preview every legal move and play the best."""
    moves = 0
    for _ in range(hands):
        game = Game.new(rules, seed=random.getrandbits(32))
        while (seat := game.to_move) is not None:
            view = game.view(seat)
            move = max(view.legal_moves(), key=lambda m: view.preview(m).points)
            game = game.apply(move)
            moves += 1
    return moves


def turns(rules, hands):
    """Yield each state of so many hands of one game, with the random move that is made."""
    game = Game.new(
        Rules.from_dict(rules.to_dict() | {"target": 10_000}), random.getrandbits(32)
    )
    while game.hand_number <= hands:
        if legal := game.legal_moves():
            move = random.choice(legal)
            yield game, move
            game = game.apply(move)
        else:
            game = game.next_hand()


def bare(states):
    for state, move in states:
        state.apply(move)
    return len(states)


def as_a_server(states):
    for game, move in states:
        game.apply(move, seat=game.to_move, seq=game.seq)
    return len(states)


def first_samples(games):
    for game in games:
        game.view(game.to_move).sample(random.Random(1))
    return len(games)


def first_and_last_decisions(rules, preset):
    """Play one whole game in OpenSpiel."""
    import pyspiel

    import fiveup.openspiel  # noqa: F401

    parameters = {"preset": preset, "players": rules.players, "episode": "game"}
    state = pyspiel.load_game("python_fiveup", parameters).new_initial_state()
    decisions = []
    while not state.is_terminal():
        if not state.is_chance_node():
            decisions.append(state.clone())
        state.apply_action(random.choice(state.legal_actions()))
    return decisions[0], decisions[-1]


def resamples(states):
    for state in states:
        for _ in range(5):
            state.resample_from_infostate(state.current_player(), random.random)
    return 5 * len(states)


def seconds_each(work):
    start = time.process_time()
    done = work()
    return (time.process_time() - start) / done


def times_as_long(one, other):
    one(), other()
    return statistics.median(
        seconds_each(one) / seconds_each(other) for _ in range(ROUNDS)
    )


def ratios(preset, rules):
    """Yield each column's title and figure."""
    yield (
        "look-ahead, x peer",
        times_as_long(peer_looks_ahead, lambda: look_ahead(rules)),
    )
    games = [turn for _ in range(6) for turn in turns(rules, 10)]
    tables = [(game.table, move) for game, move in games]
    yield "seat and seq", times_as_long(lambda: as_a_server(games), lambda: bare(games))
    yield "Table.apply", times_as_long(lambda: bare(tables), lambda: bare(games))
    first, tenth = ([g for g, _ in games if g.hand_number == n] for n in (1, 10))
    yield (
        "tenth hand's sample",
        times_as_long(lambda: first_samples(tenth), lambda: first_samples(first)),
    )
    if importlib.util.find_spec("pyspiel"):
        first, last = zip(
            *(first_and_last_decisions(rules, preset) for _ in range(4)), strict=True
        )
        yield (
            "last resample",
            times_as_long(lambda: resamples(last), lambda: resamples(first)),
        )


def main():
    random.seed(1)
    titles = None
    for players in 2, 4:
        for preset, rules in Rules.presets(players).items():
            row = dict(ratios(preset, rules))
            if titles is None:
                titles = "".join(f"{title:>21}" for title in row)
                print(f"{'':27}{titles}")
            print(f"{rules!s:27}{''.join(f'{ratio:21.2f}' for ratio in row.values())}")


if __name__ == "__main__":
    main()
