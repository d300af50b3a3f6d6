"""Play against bots. Each action takes the stored game, and returns what to show next."""

from typing import Any

from fiveup import Game, Play, View, arena, events, parse_move, svg
from fiveup.bots import SearchBot
from tryit import lobby, words
from tryit.scene import face, scene
from tryit.stored_game import SEAT, StoredGame

BOT_SECONDS = 0.9  # with more, its first move would wait for a long preparation
_BOT_NAMES = ("Ada", "Ben", "Cleo", "Dev")


def start(
    game: str, seating: str, level: str, name: str, house: dict[str, str], narrow: bool
) -> dict[str, Any]:
    rules = lobby.rules(game, seating, house)
    name = name.strip() or "Guest"
    names = [name, *(other for other in _BOT_NAMES if other != name)][: rules.players]
    with lobby.in_its_own_words(rules.to_dict()):
        dealt = Game.new(rules, names=names)
    return _shown(StoredGame(dealt, level), narrow)


def resume(stored: str, narrow: bool) -> dict[str, Any]:
    return _shown(StoredGame.from_json(stored), narrow)


def move(stored: str, move: str, narrow: bool, choice: int = 0) -> dict[str, Any]:
    current = StoredGame.from_json(stored)
    made = parse_move(move)
    if isinstance(made, Play):
        current = current.choosing(str(made.tile), choice)
    return _shown(current.at(current.game.apply(made, SEAT)), narrow)


def bot_move(stored: str, narrow: bool) -> dict[str, Any]:
    current = StoredGame.from_json(stored)
    bot = SearchBot(level=current.level, seconds=BOT_SECONDS)
    return _shown(current.at(arena.play_turn(current.game, bot)), narrow)


def next_hand(stored: str, narrow: bool) -> dict[str, Any]:
    current = StoredGame.from_json(stored)
    return _shown(current.at(current.game.next_hand()), narrow)


def undo(stored: str, narrow: bool) -> dict[str, Any]:
    current = StoredGame.from_json(stored)
    return _shown(current.at(_last_turn(current.game) or current.game), narrow)


def _last_turn(game: Game) -> Game | None:
    """Return the game as it was before the person's latest move."""
    earlier = reversed(game.history()[:-1])
    return next((state for state in earlier if state.view(SEAT).legal_moves()), None)


def _shown(current: StoredGame, narrow: bool) -> dict[str, Any]:
    game = current.game
    view = current.game.view(SEAT)
    moves = view.legal_moves()
    previews = {move: view.preview(move) for move in moves if isinstance(move, Play)}
    choices = current.choices_in(view.hand_number)
    scores = (f"{view.team_name(team)} {n}" for team, n in enumerate(view.scores))
    return {
        "stored": current.to_json(),
        "save": game.to_json(),
        "scene": scene(view.layout, view.hand, previews, choices, narrow),
        "seats": [_seat(view, seat) for seat in range(view.rules.players)],
        "facts": _facts(view),
        "news": _news(view),
        "prompt": _prompt(view),
        "other_moves": [str(move) for move in moves if move not in previews],
        "bot_is_due": view.in_play and not moves,
        "can": {
            "hint": bool(moves),
            "undo": _last_turn(game) is not None,
            "deal": not view.in_play and not view.is_over,
            "review": view.is_over,
        },
        "board": svg.board(view.table),
        "standing": ", ".join(scores),
        "about": f"{lobby.title(view.rules)}, hand {view.hand_number}",
        "log": [words.spoken(event) for event in reversed(view.events())],
        "rules": view.rules.describe().splitlines(),
    }


def _seat(view: View, seat: int) -> dict[str, Any]:
    team = view.rules.team_of(seat)
    role = " (you)" if seat == SEAT else " (partner)" if team == view.team else ""
    left = view.hand_result.tiles if view.hand_result else None
    return {
        "name": view.seat_name(seat) + role,
        "score": view.scores[team],
        "to_move": view.in_play and view.turn == seat,
        "holds": view.hand_sizes[seat],
        "shows": [face(tile) for tile in left[seat]] if left else [],
    }


def _news(view: View) -> str:
    """Tell of the latest move or deal, and of how the hand ended if it has."""
    endings = events.HandEnded, events.GameEnded
    latest = next(e for e in reversed(view.events()) if not isinstance(e, endings))
    ending = f" {view.hand_result.explain()}" if view.hand_result else ""
    return words.spoken(latest) + ending


def _facts(view: View) -> list[str]:
    count = [] if view.rules.scoring == "none" else [f"Count {view.layout.count}"]
    return [
        *count,
        f"Boneyard {view.boneyard_size}",
        f"Game to {view.rules.target}",
    ]


def _prompt(view: View) -> str:
    moves = view.legal_moves()
    if view.is_over:
        return "You win!" if view.winner == view.team else "You lose this one."
    if not view.in_play:
        return "The hand is over."
    if not moves:
        return f"{view.seat_name(view.turn)} is thinking…"
    if any(isinstance(move, Play) for move in moves):
        return f"Your turn. Choose a tile{', then an end' if view.layout.moves else ' to lead'}."
    return "None of your tiles fits."
