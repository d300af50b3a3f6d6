"""Writes the conformance suite into docs/: python tools/conformance.py"""

import hashlib
import itertools
import json
from pathlib import Path

import attrs

from fiveup import Game, Rules

DOCS = Path(__file__).parent.parent / "docs"
FILES = {
    1: DOCS / "conformance.json",
    2: DOCS / "conformance-2.json",
    3: DOCS / "conformance-3.json",
}

HOUSE_RULES = [
    {"players": 4, "partners": False},
    {"hand_size": 1},
    {"hand_size": 14},
    {"spinners": "first"},
    {"spinners": "none"},
    {"bare_tips_count": True},
    {"reserve": 2},
    {"reserve": 28},
    {"draw_limit": 0},
    {"draw_limit": 1},
    {"draw_limit": 2, "reserve": 12},
    {"points_per_five": 5, "target": 100},
    {"first_lead": "highest_double"},
    {"players": 3, "later_lead": "rotate"},
    {"players": 3, "settlement": "each"},
    {"players": 4, "partners": True, "settlement": "difference"},
    {"players": 4, "partners": True, "settlement": "lose_own", "target": 10},
    {"rounding": "down"},
    {"finish": "at_once"},
    {"finish": "exact"},
]
LATER_HOUSE_RULES = [
    {"scoring": "fives_and_threes"},
    {"scoring": "fives_and_threes", "points_per_five": 5, "target": 100},
    {"scoring": "none"},
    {"least_count": 10},
    {"opening_score": 3},
    {"out_bonus": 2},
    {"players": 4, "partners": True, "both_go_out": True},
    {"draw_at_will": True, "reserve": 2},
    {"draw_at_will": True, "draw_limit": 1},
    {"rounding": "up"},
    {"rounding": "none", "points_per_five": 5, "target": 100},
    {"settlement": "none"},
    {"later_lead": "as_first", "first_lead": "highest_double"},
]


def settled(game):
    return [state for state in game.history() if state.hand_result]


def any_result(test):
    return lambda game: any(test(state.hand_result) for state in settled(game))


def dropped_a_play(game):
    return any(
        after.moves and before.layout != after.layout and after.layout.points
        and before.scores == after.scores
        for before, after in itertools.pairwise(game.history())
    )  # fmt: skip


BLOCKY = {"hand_size": 3, "draw_limit": 0, "target": 10}
# Rare turns of events: each has the first seed that shows it.
ENDINGS = {
    "a block after the boneyard is drawn": (
        {},
        any_result(lambda r: r.went_out is None),
    ),
    "a tied block": (BLOCKY, any_result(lambda r: r.winner is None)),
    "a tied block under lose_own": (
        BLOCKY | {"settlement": "lose_own", "target": 3},
        any_result(lambda r: r.winner is None),
    ),
    "a forced lead after a block": (
        BLOCKY | {"first_lead": "highest_double"},
        lambda game: any(s.hand_result.went_out is None for s in settled(game)[:-1]),
    ),
    "a forced lead with no double dealt": (
        BLOCKY | {"first_lead": "highest_double"},
        lambda game: not game.history()[1].layout.tiles[0].is_double,
    ),
    "going out for no points": (
        {},
        any_result(lambda r: r.went_out is not None and not any(r.points)),
    ),
    "a tie at the target plays on": (
        {"target": 5},
        lambda game: any(min(s.scores) == max(s.scores) >= 5 for s in settled(game)),
    ),
    "at_once by a play": ({"finish": "at_once"}, lambda game: not game.hand_result),
    "at_once by a last tile": (
        {"finish": "at_once"},
        lambda game: not game.hand_result and not all(game.hands),
    ),
    "at_once by the bonus": ({"finish": "at_once"}, lambda game: game.hand_result),
    "exact by a play": ({"finish": "exact"}, lambda game: not game.hand_result),
    "exact by the bonus": ({"finish": "exact"}, lambda game: game.hand_result),
    "exact drops a play's points": ({"finish": "exact"}, dropped_a_play),
    "exact drops the bonus": (
        {"finish": "exact"},
        any_result(lambda r: sum(t.points for t in r.explain().terms) != sum(r.points)),
    ),
}
PAIRS = {"players": 4, "partners": True}
LATER_ENDINGS = {
    "a split block": (
        BLOCKY | {"players": 3, "tied_block": "split"},
        any_result(lambda r: r.winner is None and any(r.points)),
    ),
    "a block's winner leads": (
        BLOCKY | PAIRS | {"later_lead": "winner"},
        lambda game: any(
            s.hand_result.went_out is None and s.hand_result.winner is not None
            for s in settled(game)[:-1]
        ),
    ),
    "a block while one partner has no tiles": (
        BLOCKY | PAIRS | {"both_go_out": True},
        any_result(lambda r: r.went_out is None and not all(r.tiles)),
    ),
    "opening_score drops a play's points": ({"opening_score": 3}, dropped_a_play),
    "opening_score drops the bonus": (
        {"opening_score": 4},
        any_result(lambda r: sum(t.points for t in r.explain().terms) != sum(r.points)),
    ),
    "exact by a last tile with its out_bonus": (
        {"finish": "exact", "out_bonus": 1},
        lambda game: not game.hand_result and not all(game.hands),
    ),
}
PARTNERSHIP = [
    PAIRS | {"settlement": "all"},
    {"players": 3, "settlement": "all", "rounding": "none", "target": 100},
    PAIRS | {"block_winner": "seat"},
    {"capicu_bonus": 3},
]
PARTNERSHIP_ENDINGS = {
    "a block that the heavier pair wins by its lightest seat": (
        BLOCKY | PAIRS | {"block_winner": "seat", "settlement": "all"},
        any_result(
            lambda r: (
                r.went_out is None
                and r.winner == 0
                and sum(r.pips[::2]) > sum(r.pips[1::2])
            )
        ),
    ),
    "a capicú": (
        {"capicu_bonus": 5, "out_bonus": 1},
        lambda game: any("capicu" in state.explain().causes for state in settled(game)),
    ),
}
SHORT = Rules(target=20)
SUITES = {
    1: (("five_up", "all_fives", "muggins", "sniff"), HOUSE_RULES, ENDINGS),
    2: (("fives_and_threes", "block", "draw"), LATER_HOUSE_RULES, LATER_ENDINGS),
    3: ((), PARTNERSHIP, PARTNERSHIP_ENDINGS),
}


def played(rules, seed):
    """A game of at most 30 hands. Moves come from a hash, which no Python changes."""
    game = Game.new(rules, seed)
    while not game.is_over and game.hand_number <= 30:
        moves = game.legal_moves()
        number = hashlib.sha256(f"{seed}:{game.seq}".encode()).digest()[0]
        game = game.apply(moves[number % len(moves)]) if moves else game.next_hand()
    return game


def first_game(rules, shows=lambda game: True, start=0):
    games = (played(rules, seed) for seed in range(start, start + 5000))
    return next(game for game in games if game.is_over and shows(game))


def texts(values):
    return [str(value) for value in values]


def position(game):
    moves = game.legal_moves()
    return {
        "count": game.layout.count,
        "scores": list(game.scores),
        "turn": game.turn if moves else None,
        "legal": texts(moves),
    }


def deal(game):
    return {
        "dealt": [texts(hand) for hand in game.hands],
        "boneyard": texts(game.boneyard),
    }


def game_case(name, game):
    record = game.to_dict()
    hands = []
    for state in game.history():
        moves = state.moves
        if not moves:
            forced = record["hands"][len(hands)]["forced_lead"]
            lead = {"leader": state.turn, "forced_lead": forced}
            hands.append(
                deal(state) | lead | {"legal": texts(state.legal_moves()), "steps": []}
            )
        else:
            hands[-1]["steps"].append({"move": str(moves[-1])} | position(state))
        result = state.hand_result
        hands[-1]["result"] = result and {
            "ending": result.ending.value,
            "winner": result.winner,
            "points": list(result.points),
        }
    return {
        "name": name,
        "rules": record["rules"],
        "seed": record["seed"],
        "hands": hands,
        "winner": game.winner,
    }


def perft_case(name, rules, seed):
    dealt = Game.new(rules, seed)
    start = Game.from_deal(dealt.hands, dealt.boneyard, rules, leader=0, seed=0)
    counts = []
    level = [start]
    for _ in range(6):
        level = [game.apply(move) for game in level for move in game.legal_moves()]
        counts.append(len(level))
    counts.append(sum(len(game.legal_moves()) for game in level))
    return {
        "name": name,
        "rules": start.to_dict()["rules"],
        **deal(start),
        "counts": counts,
    }


def variants_of(version):
    presets, house_rules, _ = SUITES[version]
    variants = {
        f"{name} for {players}": getattr(Rules, name)(players)
        for name in presets
        for players in (2, 3, 4)
    }
    for house in house_rules:
        name = ", ".join(f"{key}={value}" for key, value in house.items())
        variants[name] = attrs.evolve(SHORT, **house)
    return variants


def options_needed(version):
    """The options that this file or an earlier one changes. A port can leave the rest for later."""
    usual = Rules().to_dict()
    needed = set()
    for earlier in range(1, version + 1):
        for rules in variants_of(earlier).values():
            needed |= {
                name for name, value in rules.to_dict().items() if value != usual[name]
            }
        for house, _ in SUITES[earlier][2].values():
            needed |= set(house)
    return needed


def suite(version):
    variants = variants_of(version)
    endings = SUITES[version][2]
    games = {
        name: first_game(rules, start=n)
        for n, (name, rules) in enumerate(variants.items())
    }
    # The search for a rare game starts at the seed that it last found.
    written = (
        json.loads(FILES[version].read_text())["games"]
        if FILES[version].exists()
        else []
    )
    seeds = {game["name"]: int(game["seed"]) for game in written}
    for name, (house, shows) in endings.items():
        games[name] = first_game(
            attrs.evolve(SHORT, **house), shows, seeds.get(name, 0)
        )
    cases = [game_case(name, game) for name, game in games.items()]
    perft = [perft_case(*case, seed) for seed, case in enumerate(variants.items())]
    needed = options_needed(version)
    for case in *cases, *perft:
        case["rules"] = {
            name: value for name, value in case["rules"].items() if name in needed
        }
    return {
        "format": "fiveup-conformance",
        "version": version,
        "games": cases,
        "perft": perft,
    }


def suite_text(version):
    """Compact JSON with a line for each case, so that a diff shows which changed."""
    return (
        json.dumps(suite(version), separators=(",", ":")).replace(
            '{"name"', '\n{"name"'
        )
        + "\n"
    )


if __name__ == "__main__":
    for version, path in FILES.items():
        path.write_text(suite_text(version))
