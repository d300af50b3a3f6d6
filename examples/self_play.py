"""Train a small policy by self-play, make it a bot, and match it against GreedyBot.

    pip install "fiveup[pettingzoo]"
    python examples/self_play.py

The method is an actor-critic, in NumPy alone. One network rates each legal move, and the
policy chooses among the moves by a softmax of their ratings. A second network guesses how
many points the mover will yet gain on its opponent. A move that turns out better than
that guess is made more likely.
"""

import argparse
import time

import numpy as np

from fiveup import Game, Play, Rules
from fiveup.arena import play_match
from fiveup.bots import GreedyBot
from fiveup.pettingzoo import ACTIONS, encode, env

RULES = Rules.five_up(players=2)
HANDS_A_ROUND = 64  # the networks take one step after each round
HIDDEN = 64
LEARNING_RATE = 0.004
TRACE = 0.7  # how far a move is judged by what happened, and not by the next guess
# An observation ends with what each action would score; the rest describes the position.
POSITION = slice(-len(ACTIONS))
POINTS = slice(-len(ACTIONS), None)


def new_table():
    return env(RULES, skip_forced=True, episode="hand", reward="points")


def describe(move):
    """Mark a play's tile, the suit that it covers and the suit that it leaves open.

    Moves that are alike then share what is learned about them.
    """
    marks = np.zeros(28 + 7 + 7 + 1, np.float32)
    if isinstance(move, Play):
        tile = move.tile
        on = move.on or move.tile
        covered = tile.high if tile.high in on else tile.low
        marks[[tile.index, 28 + covered, 35 + tile.pips - covered]] = 1
        marks[42] = on.is_double
    return marks


MOVES = np.array([describe(move) for move in ACTIONS])
MOST = new_table().observation_space("player_0")["observation"].high[POSITION]


class Network:
    """One hidden layer and one output, trained by Adam."""

    def __init__(self, inputs, rng):
        shapes = (inputs, HIDDEN), (HIDDEN,), (HIDDEN,)
        self.weights = [rng.normal(0, 0.05, s).astype(np.float32) for s in shapes]
        self.means = [np.zeros_like(w) for w in self.weights]
        self.squares = [np.zeros_like(w) for w in self.weights]

    def __call__(self, rows):
        return self.hidden(rows) @ self.weights[2]

    def hidden(self, rows):
        return np.maximum(rows @ self.weights[0] + self.weights[1], 0)

    def nudge(self, rows, pushes, rate):
        """Raise the output for each row in proportion to its push."""
        hidden = self.hidden(rows)
        pushes = pushes.astype(np.float32)
        back = np.outer(pushes, self.weights[2]) * (hidden > 0)
        slopes = rows.T @ back, back.sum(axis=0), pushes @ hidden
        for weight, mean, square, slope in zip(
            self.weights, self.means, self.squares, slopes, strict=True
        ):
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope * slope - square)
            weight += rate * mean / (np.sqrt(square) + 1e-6)


def position_of(seen):
    return seen["observation"][POSITION] / MOST


def choices_in(seen):
    """Return the legal actions, and for each a row: the position, the move, its points."""
    legal = seen["action_mask"].nonzero()[0]
    rows = np.empty((len(legal), len(MOST) + MOVES.shape[1] + 1), np.float32)
    rows[:, : len(MOST)] = position_of(seen)
    rows[:, len(MOST) : -1] = MOVES[legal]
    rows[:, -1] = seen["observation"][POINTS][legal]
    return legal, rows


class PolicyBot:
    """Plays the move that a network rates highest."""

    def __init__(self, actor):
        self.actor = actor

    def choose(self, view):
        legal, rows = choices_in(encode(view))
        return ACTIONS[legal[self.actor(rows).argmax()]]


def play_hand(table, actor, rng):
    """Return, for each agent, its decisions and the reward that followed each."""
    # Hands start from all sorts of scores, as they will in the match.
    scores = rng.integers(RULES.target, size=RULES.teams)
    table.reset(options={"game": Game.new(RULES, rng.integers(2**62), scores=scores)})
    decisions = {agent: [] for agent in table.agents}
    rewards = {agent: [] for agent in table.agents}
    for agent in table.agent_iter():
        seen, reward, ended, _, _ = table.last()
        if decisions[agent]:
            rewards[agent].append(reward)
        if ended:
            table.step(None)
            continue
        legal, rows = choices_in(seen)
        ratings = actor(rows)
        chosen = (ratings + rng.gumbel(size=len(legal))).argmax()  # a softmax sample
        odds = np.exp(ratings - ratings.max())
        toward_chosen = -odds / odds.sum()
        toward_chosen[chosen] += 1
        decisions[agent].append((rows, toward_chosen))
        table.step(legal[chosen])
    return [(decisions[agent], rewards[agent]) for agent in decisions if rewards[agent]]


def advantages(rewards, guesses):
    """Return how much better than the critic's guess each of an agent's moves did."""
    found = []
    advantage = 0
    next_guess = 0
    for reward, guess in zip(reversed(rewards), reversed(guesses), strict=True):
        advantage = reward + next_guess - guess + TRACE * advantage
        found.append(advantage)
        next_guess = guess
    return found[::-1]


def learn(actor, critic, runs, rate):
    """Take one step for each network, from each agent's run through each hand."""
    positions = []
    errors = []
    all_rows = []
    pushes = []
    for decisions, rewards in runs:
        seen = np.array([rows[0, : len(MOST)] for rows, _ in decisions])
        better = advantages(rewards, critic(seen).tolist())
        positions.append(seen)
        errors += better
        for (rows, toward_chosen), advantage in zip(decisions, better, strict=True):
            all_rows.append(rows)
            pushes.append(advantage * toward_chosen)
    critic.nudge(np.concatenate(positions), np.array(errors), rate)
    actor.nudge(np.concatenate(all_rows), np.concatenate(pushes), rate)


def train(rounds, seed):
    rng = np.random.default_rng(seed)
    table = new_table().unwrapped
    actor = Network(len(MOST) + MOVES.shape[1] + 1, rng)
    critic = Network(len(MOST), rng)
    for done in range(rounds):
        runs = [
            run for _ in range(HANDS_A_ROUND) for run in play_hand(table, actor, rng)
        ]
        learn(actor, critic, runs, LEARNING_RATE * (1 - done / rounds))
        if (done + 1) % 200 == 0:
            print(f"round {done + 1} of {rounds}", flush=True)
    return actor


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=2000, help="of training")
    parser.add_argument("--games", type=int, default=2000, help="in the match")
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    start = time.process_time()
    bot = PolicyBot(train(given.rounds, given.seed))
    seconds = time.process_time() - start
    print(
        f"{given.rounds * HANDS_A_ROUND:,} hands of self-play in {seconds:.0f} s of CPU time"
    )
    print(play_match([bot, GreedyBot()], RULES, games=given.games, seed=given.seed))


if __name__ == "__main__":
    main()
