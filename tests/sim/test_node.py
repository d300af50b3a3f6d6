import collections
import copy
import pickle
import random

import pytest
from helpers import after, dealt, played, refusal
from hypothesis import given, settings
from hypothesis import strategies as st

from fiveup import (
    Draw,
    FiveUpError,
    Game,
    Layout,
    Pass,
    Play,
    RecordError,
    Rules,
    Tile,
    sim,
    testing,
)
from fiveup._state.at_table import moment_of
from fiveup._state.steps.deal import due_to_lead
from fiveup.sim import Node


@settings(max_examples=settings().max_examples * 5)
@given(testing.games(max_steps=90), st.integers())
def test_a_node_and_the_core_agree_move_by_move(state, seed):
    rng = random.Random(seed)
    # From a deal too, and from a little earlier, in case this hand has ended.
    for start in {state, state.history()[-4:][0], Game.new(state.rules, seed)}:
        game = start
        node = Node.of(start)
        while legal := game.legal_moves():
            assert node.moves() == sorted({node.code(move) for move in legal})
            assert {node.move(code) for code in node.moves()} <= set(legal)
            assert (node.turn, node.is_over) == (game.turn, False)
            assert node.key == Node.of(game).key
            assert read(node) == read_from_the_core(game)
            code = rng.choice(node.moves())
            move = rng.choice(legal)
            if rng.random() < 0.5:
                game = game.apply(node.move(code))
                node = node.after(code)
            else:
                game = game.apply(move)
                node = node.after(move)
            scores = zip(start.scores, game.scores, strict=True)
            assert node.gains == tuple(now - then for then, now in scores)
        assert (node.turn, node.is_over, node.moves()) == (game.turn, True, [])
        assert node.playout(1) == node.gains
        assert read(node) == read(Node.of(game)) == read_from_the_core(game)


def read(node):
    return (
        node.hands,
        node.ends,
        node.count,
        node.scores,
        node.boneyard_size,
        node.went_out,
        node.winner,
        node.next_leader,
    )


def read_from_the_core(game):
    team = game.hands[game.turn % 2 :: 2]
    both = game.rules.both_go_out and game.rules.partners
    out = None if any(team if both else game.hands[game.turn]) else game.turn
    assert not game.hand_result or game.hand_result.went_out == out
    layout = game.layout
    table = layout.ends, layout.count, game.scores, game.boneyard_size
    due = (
        due_to_lead(moment_of(game)) if game.hand_result and not game.is_over else None
    )
    assert due is None or game.next_hand().to_move == due
    return game.hands, *table, out, game.winner, due


def test_a_node_and_its_copy_know_how_the_hand_ended():
    game = dealt("5-5", "1-1", later_lead="rotate")
    for ended, expected in [
        (game.apply("5-5"), (None, 1)),
        (game.apply("5-5").adjust(1, 61, "a gift"), (1, None)),
        (game.resign(0), (1, None)),
        (game.resign(1), (0, None)),
    ]:
        node = pickle.loads(pickle.dumps(Node.of(ended)))
        assert (node.winner, node.next_leader) == expected
    assert Node.of(game.resign(0)) != Node.of(game.resign(1))


def test_nodes_differ_if_their_next_leaders_will():
    text = "fives_and_threes; 6-1; 2-1 / 4-4; leader {}"
    assert len({Node.of(Game.parse(text.format(seat), 1)) for seat in (0, 1)}) == 2


def position(game):
    """All that a player could tell apart, and that bears on the rest of the hand."""
    ends = sorted((end.suit, end.kind, end.room, end.adds) for end in game.layout.ends)
    spinning = [
        end.suit for end in game.layout.ends if end.tile in game.layout.spinners
    ]
    return (
        game.hands,
        game.boneyard,
        (*ends,),
        (*sorted(spinning),),
        game.turn,
        game.scores,
    )


@given(testing.games(max_steps=25))
def test_keys_are_equal_exactly_for_transposed_positions(start):
    keys = collections.defaultdict(set)
    positions = collections.defaultdict(set)
    waiting = collections.deque([start])
    for _ in range(150):
        if not waiting or not (legal := (game := waiting.popleft()).legal_moves()):
            continue
        key = Node.of(game).key
        positions[key].add(position(game))
        keys[position(game)].add(key)
        waiting.extend(map(game.apply, legal))
    assert all(len(found) == 1 for found in positions.values())
    # Otherwise the draws and passes of this round can part two positions.
    if start.rules.draw_limit is None and len(start.boneyard) > start.rules.reserve + 6:
        assert all(len(found) == 1 for found in keys.values())


def test_two_orders_of_play_transpose():
    game = Game.from_position(
        Layout.parse("2-1"), ["3-1 6-2 0-0", "4-3 6-6 5-5"], seed=1
    )
    one = after(game, "3-1 4-3 6-2 6-6")
    two = after(game, "6-2 6-6 3-1 4-3")
    assert one.layout != two.layout
    assert Node.of(one) == Node.of(two) != Node.of(game)
    assert len({Node.of(one), Node.of(two)}) == 1


def test_passes_toward_a_block_are_in_the_key():
    def key(passes):
        layout = Layout.parse("2-1", Rules.block(3))
        return Node.of(
            Game.from_position(layout, ["6-6", "5-5", "4-4"], seed=1, passes=passes)
        ).key

    assert len({key(0), key(1), key(2)}) == 3


def test_plays_that_come_to_the_same_are_one_move():
    game = Game.from_position(Layout.parse("3-2 2-1 3-1@2-1"), ["6-3", "0-0"])
    node = Node.of(game)
    assert (len(game.legal_moves()), len(node.moves())) == (2, 1)
    assert node.code("6-3@3-2") == node.code(Play("6-3", "3-1"))
    assert node.after("6-3@3-2").key == node.after("6-3@3-1").key


@given(testing.games(max_steps=30))
def test_only_legal_codes_and_moves_are_taken(game):
    node = Node.of(game)
    for code in {*range(-2, 130), 2**31, 2**63, -(2**64)} - {*node.moves()}:
        assert refusal(node.after, code).reason in ("not_listed", "hand_over")
    hand = game.hands[game.turn][:3]
    on = [None, Tile(3, 1), *game.layout.tiles[-4:]]
    moves = {Draw(), Pass(), *(Play(tile, target) for tile in hand for target in on)}
    for move in moves - {*game.legal_moves()}:
        refusal(node.after, move)


@pytest.mark.parametrize("code", [None, 1.0, True, [1], 10**5000, "x"], ids=type)
def test_what_is_not_a_code(code):
    node = Node.of(dealt("0-0 1-0", "1-1 2-2"))
    for method in node.after, node.move, node.code:
        with pytest.raises(FiveUpError):
            method(code)


def test_a_refusal_has_the_moves_and_does_not_show_them():
    error = refusal(Node.of(dealt("0-0 1-0", "1-1 2-2")).after, 5)
    assert str(error) == "5 is not one of this node's moves()"
    assert [*map(str, error.alternatives)] == ["0-0", "1-0"]


def test_a_node_that_was_never_made_raises():
    with pytest.raises(TypeError, match=r"Node\.of"):
        Node()
    for use in (
        Node.moves,
        repr,
        lambda node: node.after(0),
        lambda node: node.playout(1),
    ):
        with pytest.raises((TypeError, AttributeError)):
            use(Node.__new__(Node))
    with pytest.raises(FiveUpError, match="must be a Game"):
        Node.of(Game.new().view(0))


def test_a_node_is_a_value():
    node = Node.of(dealt("5-5 1-0", "1-1 2-2")).after("5-5")
    assert copy.copy(node) is copy.deepcopy(node) is node
    assert repr(node) == "<Node: seat 1 to move, gains (2, 0)>"
    with pytest.raises(AttributeError):
        node.turn = 0


def test_a_damaged_pickle_is_refused():
    node = Node.of(Game.new(seed=7).apply("5-4"))
    make, (release, numbers, rules, start, ends, ended) = node.__reduce__()
    assert make(release, numbers, rules, start, ends, ended) == node
    changed = [
        [*numbers[:at], numbers[at] + by, *numbers[at + 1 :]]
        for at in range(len(numbers))
        for by in (1, -1, 10**9)
    ]
    changed += [numbers * 9, numbers[:-1], numbers[:5], [], None, "x"]
    for parts in (
        *((damaged, rules, start, ends) for damaged in changed),
        (numbers, Rules(players=4), start, ends),
        (numbers, rules, (), ends),
        (numbers, rules, start, ends * 40),
        (numbers, rules, start),
        (numbers, rules, start, ends, (0, None)),
    ):
        with pytest.raises(RecordError, match="damaged"):
            make(release, *parts, *[ended][: 5 - len(parts)])


def test_another_release_refuses_a_pickled_node(monkeypatch):
    pickled = pickle.dumps(Node.of(Game.new()))
    monkeypatch.setattr("fiveup.__version__", "9.0.0")
    with pytest.raises(FiveUpError, match="only that release"):
        pickle.loads(pickled)


def test_a_seat_that_passed_up_points_is_thought_not_to_hold_them():
    # Against a lone 5-5, the 5-0 would have scored. The exact sampler takes no notice.
    view = after(dealt("5-5 1-0 2-2 3-3 4-4", "5-1 6-6 6-2 3-2 4-2"), "5-5 5-1").view(0)
    rng = random.Random(1)

    def share(**how):
        nodes = [Node.sample(view, rng, **how) for _ in range(300)]
        assert {node.hands[0] for node in nodes} == {view.hand}
        return sum(Tile(5, 0) in node.hands[1] for node in nodes) / 300

    assert share(weighted=True) < 0.1 < 0.13 < share() < 0.24
    with pytest.raises(FiveUpError, match="weighted"):
        Node.sample(view, rng, weighted="yes")


@given(testing.games(max_steps=40))
def test_the_preferences_are_the_learned_policys(game):
    node = Node.of(game)
    shares = node.preferences()
    assert sorted(shares) == node.moves()
    assert [*shares.values()] == sorted(shares.values(), reverse=True)
    if shares:
        assert sum(shares.values()) == pytest.approx(1)
        assert shares == Node.sample(game.view(game.turn), 1).preferences()
        first = node.move(next(iter(shares)))
        assert sim.playouts(game, 1, 1, "learned") == sim.playouts(
            game, 1, 1, "learned", first=first
        )


@given(testing.games(max_steps=60))
def test_a_sampled_node_has_the_views_moves(game):
    node = Node.sample(game.view(game.turn), 1)
    assert node.moves() == Node.of(game).moves()
    assert node == Node.sample(game.view(game.turn), 1)


def test_a_playout_counts_from_the_root():
    node = Node.of(played(Rules(), 3, limit=0))
    rng = random.Random(1)
    assert len({node.playout(rng) for _ in range(30)}) > 1
    start = Node.of(dealt("5-5 5-0", "1-1 2-2", draw_limit=0))
    assert start.after("5-5").playout(1, "learned") == (2 + 2 + 1, 0)
