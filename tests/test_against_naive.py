"""The library beside a second, plain implementation, over all rules."""

import itertools
import pickle

import naive
from helpers import random_steps
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
)

from fiveup import Game, IllegalMoveError, Play, Tile, testing
from fiveup.events import Adjusted, Claimed, HandEnded, Played


def pair(tile):
    return tile and (tile.high, tile.low)


def plain(move):
    return (pair(move.tile), pair(move.on)) if isinstance(move, Play) else str(move)


def model_of(game, previous=None):
    """The model of a hand just dealt, whose leader and scores are checked too."""
    rules = game.rules
    hands = [list(map(pair, hand)) for hand in game.hands]
    forced = False
    if previous and rules.later_lead == "rotate":
        assert game.turn == (previous.leader + 1) % rules.players
    elif previous and rules.later_lead != "as_first" and previous.went_out is not None:
        assert game.turn == previous.went_out
    elif previous and rules.later_lead == "winner" and previous.result[1] is not None:
        left = [
            (sum(map(sum, hand)), seat)
            for seat, hand in enumerate(previous.hands)
            if previous.team(seat) == previous.result[1]
        ]
        assert game.turn == min(left)[1]
    elif rules.first_lead == "highest_double":
        assert max(itertools.chain(*hands), key=naive.rank) in hands[game.turn]
        forced = True
    assert [len(hand) for hand in hands] == [rules.hand_size] * rules.players
    scores = (
        previous.scores if previous else [0] * (2 if rules.partners else rules.players)
    )
    model = naive.Hand(
        rules, hands, map(pair, game.boneyard), game.turn, scores, forced
    )
    model.leader = game.turn
    return model


def assert_same(game, model):
    assert list(map(plain, game.legal_moves())) == model.legal()
    assert game.layout.count == naive.count(model.plays, game.rules)
    assert list(game.scores) == model.scores
    assert [list(map(pair, hand)) for hand in game.hands] == list(
        map(sorted, model.hands)
    )
    assert list(map(pair, game.boneyard)) == model.boneyard
    assert game.table.hand_sizes == tuple(map(len, model.hands))
    result = game.hand_result
    assert (result and (result.ending, result.winner, result.points)) == model.result
    assert (game.winner, game.is_over) == (model.winner, model.winner is not None)
    assert model.over or game.turn == model.turn
    everything = [*itertools.chain(*game.hands), *game.boneyard, *game.layout.tiles]
    assert sorted(everything) == list(Tile.all())


@settings(max_examples=settings().max_examples * 3)
@given(testing.rules(), st.integers())
def test_whole_games_agree(rules, seed):
    start = Game.new(rules, seed)
    model = model_of(start)
    for game in random_steps(start, seed, limit=250):
        if moves := game.table.moves:
            model.move(plain(moves[-1]))
        else:
            model = model_of(game, model)
        assert_same(game, model)


@given(testing.layouts())
def test_ends_and_count_equal_a_recount(layout):
    places = naive.open_places(list(map(plain, layout.moves)), layout.rules)
    assert [(pair(end.tile), end.suit, end.adds) for end in layout.ends] == places
    assert layout.count == sum(end.adds for end in layout.explain().ends if end.counts)


@given(testing.games())
def test_a_play_scores_exactly_its_multiples(game):
    team = game.rules.team_of(game.turn)
    for move in game.legal_moves():
        hands = [map(pair, hand) for hand in game.hands]
        model = naive.Hand(
            game.rules, hands, map(pair, game.boneyard), game.turn, game.scores, False
        )
        model.plays = list(map(plain, game.layout.moves))
        model.move(plain(move))
        due = (
            model.scores[team]
            - game.scores[team]
            - (model.result[2][team] if model.result else 0)
        )
        later = game.apply(move)
        count = naive.count(model.plays, game.rules)
        bonus = later.hand_result.points[team] if later.hand_result else 0
        assert later.scores[team] - game.scores[team] - bonus == due
        assert (game.preview(move).count, game.preview(move).points) == (count, due)


class WholeGame(RuleBasedStateMachine):
    @initialize(rules=testing.rules(), seed=st.integers())
    def deal(self, rules, seed):
        self.game = Game.new(rules, seed)
        self.model = model_of(self.game)
        self.snapshots = []

    def step(self, game):
        assert game.undo() == self.game
        self.game = game

    @rule(
        choices=st.lists(st.integers(0, 30), min_size=1, max_size=12),
        called=st.booleans(),
    )
    def go_on(self, choices, called):
        self.snapshots.append((self.game, pickle.dumps(self.game), self.game.hands))
        for choice in choices:
            if moves := self.game.legal_moves():
                move = moves[choice % len(moves)]
                self.step(self.game.apply(move, called=called))
                self.model.move(plain(move), called)
            elif self.game.hand_result and not self.game.is_over:
                self.step(self.game.next_hand())
                self.model = model_of(self.game, self.model)
            if self.game.open_claim and choice % 2:
                break

    @precondition(lambda self: self.game.open_claim)
    @rule(choice=st.integers(0, 3))
    def claim(self, choice):
        teams = [*self.game.open_claim.teams, None]
        self.step(self.game.claim(teams[choice % len(teams)]))
        self.model.claim(teams[choice % len(teams)])

    @precondition(lambda self: not self.game.is_over)
    @rule(team=st.integers(0, 3), points=st.integers(-6, 6))
    def adjust(self, team, points):
        team %= self.game.rules.teams
        points = min(points, self.game.rules.target - self.game.scores[team])
        self.step(self.game.adjust(team, points))
        self.model.adjust(team, points)

    @precondition(lambda self: not self.game.is_over and self.game.seq > 60)
    @rule(seat=st.integers(0, 3))
    def resign(self, seat):
        self.step(self.game.resign(seat % self.game.rules.players))
        self.model.resign(seat % self.game.rules.players)

    @precondition(lambda self: self.game.legal_moves())
    @rule(move=testing.moves())
    def try_anything(self, move):
        try:
            self.game = self.game.apply(move)
        except IllegalMoveError:
            assert plain(move) not in self.model.legal()
        else:
            assert plain(move) in self.model.legal()
            self.model.move(plain(move))

    @invariant()
    def agrees_with_the_model(self):
        assert_same(self.game, self.model)
        claim = self.game.open_claim
        assert (claim.points if claim else 0) == self.model.missed * (
            not self.game.is_over
        )

    @invariant()
    def scores_are_the_sum_of_the_events_gains(self):
        rules = self.game.rules
        totals = [0] * rules.teams
        for event in self.game.events():
            match event:
                case Played():
                    totals[rules.team_of(event.seat)] += event.points
                case Adjusted(team=int(team)) | Claimed(team=int(team)):
                    totals[team] += event.points
                case HandEnded():
                    totals = list(
                        map(sum, zip(totals, event.result.points, strict=True))
                    )
        assert tuple(totals) == self.game.scores

    @invariant()
    def every_hand_ends(self):
        # 28 plays and 26 draws at most, with under a round of passes after each.
        assert len(self.game.table.moves) <= 54 * (self.game.rules.players + 1)

    def teardown(self):
        for game, pickled, hands in getattr(self, "snapshots", []):
            assert (pickle.dumps(game), game.hands) == (pickled, hands)
            assert pickle.loads(pickled) == game


TestWholeGame = WholeGame.TestCase
TestWholeGame.settings = settings(
    max_examples=settings().max_examples // 2, stateful_step_count=30
)
