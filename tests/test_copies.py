"""Every copy of a game is the same game, whatever carried it.

One machine plays under random rules. At any step it copies the state, plays the original
and the copy on alike for as far as the carrier goes, and compares what it should keep.
"""

import contextlib
import itertools
import json
import pickle
import random
from typing import NamedTuple

from helpers import SCHEMA
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, precondition, rule

from fiveup import (
    Draw,
    FiveUpError,
    Game,
    Pass,
    Play,
    RulesError,
    Tile,
    View,
    load,
    testing,
)
from fiveup.events import Adjusted, Claimed, Dealt, Event, HandEnded, Played, Resigned
from fiveup.sim import Node

SEEDS = st.integers(0, 2**32)
LONGEST = 400  # steps; then a seat resigns, as some rules go on for very long


class Step(NamedTuple):
    """A call that can be made on a game, on its copy and on a table."""

    method: str
    arguments: tuple = ()
    called: bool = True

    def __call__(self, state):
        options = {} if self.called else {"called": False}
        return getattr(state, self.method)(*self.arguments, **options)


def random_step(game, rng):
    """Return a step of any kind but a resignation, that the game takes."""
    luck = rng.random()
    team = rng.randrange(game.rules.teams)
    if luck < 0.04:
        points = min(rng.randint(-5, 5), game.rules.target - game.scores[team])
        return Step("adjust", (team, points, "why"))
    moves = sorted(game.legal_moves(), key=str)
    if game.open_claim and (luck < 0.5 or not moves):
        return Step("claim", (rng.choice([None, *game.open_claim.teams]),))
    if moves:
        return Step("apply", (rng.choice(moves),), called=rng.random() < 0.6)
    return Step("next_hand")


def to_the_end(game, seed):
    """Yield each random step until the game is over, with the game before and after it."""
    rng = random.Random(seed)
    for number in itertools.count():
        if game.is_over:
            return
        step = random_step(game, rng) if number < LONGEST else Step("resign", (0,))
        before = game
        game = step(before)
        yield step, before, game


def named_leader(game):
    """Return who leads next, if the hand just played decides that."""
    with contextlib.suppress(RulesError):
        return game.table.next_hand().turn


def facts(game):
    """All that bears on the play. A tile that nobody may draw has no place in the order."""
    rules = game.rules
    drawable = (
        0 if rules.draw_limit == 0 else max(0, game.boneyard_size - rules.reserve)
    )
    return (
        rules, set(game.legal_moves()), set(game.layout.ends), game.layout.count,
        game.hands, game.boneyard[:drawable], game.to_move, game.scores,
        game.open_claim, game.hand_result, game.winner,
    )  # fmt: skip


def assert_plays_on_alike(game, copy, seed):
    """For a copy that has its own seed, and so is given the original's later deals."""
    assert facts(copy) == facts(game)
    for step, before, after in to_the_end(game, seed):
        if after.hand_number == before.hand_number:
            copy = step(copy)
        else:
            assert named_leader(copy) == named_leader(before)
            by_lot = named_leader(before) is None and game.rules.first_lead == "lot"
            copy = copy.next_hand(
                hands=after.hands,
                boneyard=after.boneyard,
                leader=after.turn if by_lot else None,
            )
        assert facts(copy) == facts(after)


def run_of(kind, game):
    moves = reversed(game.table.moves)
    run = len([*itertools.takewhile(lambda move: move == kind(), moves)])
    start = game.events()[0].position
    if start and game.hand_number == 1 and run == len(game.table.moves):
        return run + (start.draws if kind is Draw else start.passes)
    return run


def written_down(sheet, event, game):
    """Return a sheet with one event of this game entered, as a scorekeeper would."""
    match event:
        case Dealt():
            return sheet.next_hand()
        case Played():
            causes = game.preview(event.move).causes
            team = game.rules.team_of(event.seat)
            after = game.table.apply(event.move, called=False)
            return sheet.count(
                team,
                event.count,
                called=not event.uncalled,
                went_out=not after.in_play,
                capicu="capicu" in causes,
            )
        case HandEnded(result=result):
            return sheet.end_hand(result.pips, result.went_out)
        case Adjusted():
            return sheet.adjust(event.team, event.points, event.note)
        case Claimed():
            return sheet.claim(event.team)
        case Resigned():
            return sheet.resign(event.seat, event.note)
    return sheet.claim(None) if sheet.open_claim else sheet


def is_in_play(machine):
    return machine.game.to_move is not None


class Copies(RuleBasedStateMachine):
    @initialize(rules=testing.rules(), seed=SEEDS, steps=st.sampled_from(range(40)))
    def deal(self, rules, seed, steps):
        self.start_from(Game.new(rules, seed))
        self.go_on(seed, steps)

    def start_from(self, game):
        self.game = game
        self.table = game.table
        # What a scorekeeper has entered in this hand, each with the table before it.
        self.entries = []

    def enter(self, entry):
        self.entries.append((self.table, entry))
        self.table = entry(self.table)

    @rule(seed=SEEDS, steps=st.sampled_from(range(1, 25)))
    def go_on(self, seed, steps):
        for step, before, game in itertools.islice(to_the_end(self.game, seed), steps):
            self.game = game
            if game.hand_number > before.hand_number:
                self.table = self.table.next_hand(game.turn)
                self.entries = []
            else:
                self.enter(step)
            if self.table.needs_settling:
                self.enter(Step("settle", (game.hands,)))
        assert self.table.to_dict() == self.game.table.to_dict()

    @precondition(lambda self: is_in_play(self) and self.game.layout.moves)
    @rule(seed=SEEDS)
    def as_a_position(self, seed):
        game = self.game.claim(None) if self.game.open_claim else self.game
        copy = Game.from_position(
            game.layout, game.hands, game.turn, game.boneyard, game.scores, seed,
            draws=run_of(Draw, game), passes=run_of(Pass, game), leader=game.table.leader,
        )  # fmt: skip
        assert_plays_on_alike(game, copy, seed)
        self.start_from(copy)

    @precondition(is_in_play)
    @rule(seed=SEEDS)
    def as_text(self, seed):
        game = self.game.claim(None) if self.game.open_claim else self.game
        text = self.game.position_text()
        copy = Game.parse(text, seed)
        assert copy.position_text() == text
        assert set(
            View.parse(game.view(game.turn).position_text()).legal_moves()
        ) == set(game.legal_moves())
        assert_plays_on_alike(game, copy, seed)
        for seat in range(game.rules.players):
            view = View.parse(game.view(seat).position_text())
            assert view == copy.view(seat)
            sample = Game.parse(view.sample(seed).position_text())
            assert sample.view(seat) == view

    @rule(seed=SEEDS, by_pickle=st.booleans())
    def as_a_save(self, seed, by_pickle):
        def copied(value):
            copy = (
                pickle.loads(pickle.dumps(value))
                if by_pickle
                else load(value.to_json())
            )
            assert (copy, hash(copy)) == (value, hash(value))
            assert json.loads(copy.to_json()) == value.to_dict()
            return copy

        for value in self.game.view(seed % 2), self.game.scoresheet():
            copied(value)
        SCHEMA.validate(self.table.to_dict())
        # The copy takes its place, and so meets the later corrections.
        self.table = copied(self.table)
        game = self.game
        copy = copied(self.game)
        for step, _, game in to_the_end(self.game, seed):  # noqa: B007
            copy = step(copy)
        assert copy.to_dict() == game.to_dict()

    @rule(seed=SEEDS)
    def as_events(self, seed):
        def sent(events):
            return [Event.from_json(event.to_json()) for event in events]

        seat = seed % self.game.rules.players
        view = View.from_events(pickle.loads(pickle.dumps(self.game.events(seat=seat))))
        assert view == View.from_events(sent(view.events())) == self.game.view(seat)
        for _, _, game in to_the_end(self.game, seed):
            view = view.follow(sent(game.events(view.seq, seat=seat)))
            assert view.legal_moves() == game.view(seat).legal_moves()
        assert view.is_over
        assert view.follow(view.events()) == view  # those that it has are passed over

    @rule(seed=SEEDS)
    def as_a_sample(self, seed):
        view = self.game.view(seed % self.game.rules.players)
        sample = view.sample(seed)
        assert (sample.view(view.seat), load(sample.to_json())) == (view, sample)
        Game.parse(sample.history()[0].position_text())
        if self.game.hand_result:  # nothing is hidden any more
            assert sample.hands == self.game.hands
            assert sample.is_over or named_leader(sample) == named_leader(self.game)
        *_, end = sample, *(game for _, _, game in to_the_end(sample, seed))
        assert view.follow(end.events(view.seq, seat=view.seat)) == end.view(view.seat)

    @rule(seed=SEEDS)
    def as_a_score_sheet(self, seed):
        game = self.game
        sheet = load(self.table.scoresheet().to_json())
        assert sheet == game.scoresheet()
        for _, before, game in to_the_end(self.game, seed):
            for event in game.events(before.seq):
                sheet = written_down(sheet, event, before)
            assert (sheet.scores, sheet.open_claim) == (game.scores, game.open_claim)
        assert sheet.winner == game.winner
        assert [row.totals for row in sheet.rows] == [
            row.totals for row in game.scoresheet().rows
        ]

    @precondition(is_in_play)
    @rule(seed=SEEDS)
    def as_a_node(self, seed):
        game = self.game
        node = Node.of(self.game)
        rng = random.Random(seed)
        while moves := game.legal_moves():
            sent = pickle.loads(pickle.dumps(node))
            move = rng.choice(moves)
            assert (sent, sent.playout(seed)) == (node, node.playout(seed))
            game = game.apply(move)
            node = sent.after(move)
            assert (node.hands, node.ends, node.scores, node.turn) == (
                game.hands, game.layout.ends, game.scores, game.turn,
            )  # fmt: skip
        assert node.is_over

    @rule()
    def as_a_correction_and_its_reverse(self):
        for back in range(1, min(len(self.entries), 4) + 1):
            (before, entry), *later = self.entries[-back:]
            entered = entry.arguments[0]
            if not isinstance(entered, Play):
                continue
            for play in (p for tile in Tile.all() for p in before.layout.plays(tile)):
                try:
                    right = before.apply(play, called=entry.called)
                    for _, step in later:
                        right = step(right)
                except FiveUpError:
                    continue
                corrected = self.table.correct(before.seq + 1, play)
                assert corrected.to_dict() == right.to_dict()
                restored = corrected.correct(before.seq + 1, entered)
                assert restored.to_dict() == self.table.to_dict()


TestCopies = Copies.TestCase
TestCopies.settings = settings(
    max_examples=settings().max_examples * 2, stateful_step_count=8
)
