"""`play`: a person at seat 0 against bots."""

import argparse
import re
import secrets

from fiveup import (
    AmbiguousMoveError,
    FiveUpError,
    Game,
    IllegalMoveError,
    Move,
    Play,
    Tile,
    analysis,
)
from fiveup._cli.choices import chosen_bot, chosen_names, chosen_rules
from fiveup._cli.files import GameFiles
from fiveup._cli.narrate import say, tell
from fiveup._cli.session import Session, check_loading
from fiveup.arena import BotError, play_turn
from fiveup.events import Dealt

_SEAT = 0


def play(options: argparse.Namespace) -> None:
    """Start or resume a game."""
    files = GameFiles()
    if options.load is None:
        game = Game.new(
            chosen_rules(options), options.seed, names=chosen_names(options)
        )
    else:
        check_loading(options)
        game = Game.from_json(files.read(options.load))
    _Play(game, options, files).run()


class _Play(Session[Game]):
    help = """\
Type a move's number, or the move: 6-4, 5-2@5-5, draw, pass.
  hint         what each move is worth
  undo         take back your last move
  resign       give up the game
  save [FILE]  save the game; resume it with --load FILE
  quit         leave"""
    unsaved = "the game was not saved"

    def __init__(
        self, game: Game, options: argparse.Namespace, files: GameFiles
    ) -> None:
        super().__init__(game, options, files)
        self.seed = secrets.randbits(64) if options.seed is None else options.seed
        others = (seat for seat in range(game.rules.players) if seat != _SEAT)
        self.bots = {seat: chosen_bot(options.bot, self.seed) for seat in others}

    def begin(self) -> None:
        game = self.state
        partner = (
            f", with {game.seat_name(2)} as partner" if game.rules.partners else ""
        )
        say(f"You are {game.seat_name(_SEAT)}{partner}.")
        deals = [event for event in game.events() if isinstance(event, Dealt)]
        self._advance(game, since=deals[-1].seq - 1)

    def prompt(self) -> str:
        return "Your move> "

    def enter(self, line: str) -> None:
        line = line.partition("#")[0].strip()
        if line.lower() == "resign":
            self._advance(self.state.resign(_SEAT), since=self.state.seq)
            return
        move = self._meant(line)
        try:
            game = self.state.apply(move, _SEAT)
        except AmbiguousMoveError as error:
            if not error.equivalent:
                raise
            game = self.state.apply(error.choices[0], _SEAT)
        except IllegalMoveError as error:
            moves = ", ".join(map(str, error.alternatives))
            raise FiveUpError(f"{error}. Your moves: {moves}.") from None
        before = self.state
        self.state = game
        self.keep_up()  # now, as the bots may think for seconds
        try:
            self._advance(game, since=before.seq)
        except BotError:
            self.state = before
            raise

    def hint(self) -> None:
        values = analysis.evaluate(self.state.view(_SEAT), self.seed)
        print(f"Try {values[0].move}{self._worth(values[0].move)}.")
        for value in values:
            print(f"{self.state.legal_moves().index(value.move) + 1:3}. {value}")

    def undo(self) -> None:
        game = self.state.undo()
        while not game.view(_SEAT).legal_moves():
            game = game.undo()
        self.state = game
        self._show()

    def _meant(self, line: str) -> Move | str:
        """Return the move that a number stands for; any other line is left as text."""
        moves = self.state.legal_moves()
        # As loosely as a tile may be typed, or "play 12!" would always be the 2-1.
        typed = re.fullmatch(
            r"(?i)[\s,;]*(?:play\s+)?(?:the\s+)?(\d\d?)[\s.!,;]*", line
        )
        if not typed:
            return line
        line = typed[1]
        number = int(line)
        tile = next(
            (t for t in Tile.all() if line in (f"{t.high}{t.low}", f"{t.low}{t.high}")),
            None,
        )
        if not 1 <= number <= len(moves) or line.startswith("0"):
            if len(line) == 2:
                return line
            raise FiveUpError(f"the moves are numbered 1 to {len(moves)}")
        move = moves[number - 1]
        if tile in self.state.hands[_SEAT]:
            raise FiveUpError(
                f"{line} could be {move} or the tile {tile}; type the move"
            )
        return move

    def _advance(self, game: Game, since: int) -> None:
        """Let the bots move until it is the user's turn."""
        ended = []
        while not game.is_over and not game.view(_SEAT).legal_moves():
            if game.hand_result:
                ended.append(game)
                game = game.next_hand()
            elif game.open_claim:  # from a save that another program made
                game = game.claim(game.open_claim.teams[0])
            else:
                game = play_turn(game, self.bots[game.turn])
        self.state = game
        for last in ended:
            tell(last.events(since, seat=_SEAT))
            self.show_table(last.table)
            since = last.seq
        tell(game.events(since, seat=_SEAT))
        self._show()

    def _show(self) -> None:
        view = self.state.view(_SEAT)
        self.show_table(view.table)
        if view.is_over:
            print("You win!" if view.winner == view.team else "You lose.")
            return
        print("Your hand:", *view.hand)
        for number, move in enumerate(view.legal_moves(), 1):
            print(f"{number:3}. {move}{self._worth(move)}")

    def _worth(self, move: Move) -> str:
        if not isinstance(move, Play):
            return ""
        made = self.state.preview(move)
        if self.state.rules.scoring == "none":
            return f" ({made.why})" if made.causes else ""
        why = f": {made.why}" if made.why else ""
        points = "1 point" if made.points == 1 else f"{made.points} points"
        return f" (count {made.count}, {points}{why})"
