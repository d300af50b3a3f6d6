"""A small multiplayer Five Up server. It holds no rule, and keeps its games in memory.

    pip install . starlette uvicorn websockets
    uvicorn --app-dir examples server:app

POST /games?players=2 answers {"seats": [token, ...]}. Each player then opens the
WebSocket /play/TOKEN?since=N, where N is the last event that it has (0 at first).
The server sends events. A player sends {"move": "5-2@5-5", "seq": N}, and if that is
refused gets {"type": "error", "reason": ..., "message": ...}.
"""

import asyncio
import contextlib
import json
import secrets

from starlette.applications import Starlette
from starlette.responses import JSONResponse
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocketDisconnect

from fiveup import Game, IllegalMoveError, Rules


class Room:
    """One game, and a way to wait for it to move on."""

    def __init__(self, rules):
        self.game = Game.new(rules)
        self.changed = asyncio.Condition()

    async def move(self, seat, move, seq):
        async with self.changed:
            game = self.game.apply(move, seat, seq=seq)
            ended = game.hand_result and not game.is_over
            self.game = game.next_hand() if ended else game
            self.changed.notify_all()

    async def events_after(self, seq, seat):
        async with self.changed:
            await self.changed.wait_for(lambda: self.game.seq > seq)
            return self.game.events(seq, seat=seat)


async def new_game(request):
    try:
        rules = Rules.five_up(int(request.query_params.get("players", 2)))
    except ValueError as error:
        return JSONResponse({"message": str(error)}, status_code=400)
    room = Room(rules)
    tokens = [secrets.token_urlsafe() for _ in range(rules.players)]
    for seat, token in enumerate(tokens):
        request.app.state.seats[token] = room, seat
    return JSONResponse({"seats": tokens})


async def play(socket):
    place = socket.app.state.seats.get(socket.path_params["token"])
    since = socket.query_params.get("since", "0")
    if place is None or not since.isdecimal() or len(since) > 9:
        await socket.close(code=1008)
        return
    await socket.accept()
    sender = asyncio.create_task(send_events(socket, *place, int(since)))
    try:
        await take_moves(socket, *place)
    finally:
        sender.cancel()


async def send_events(socket, room, seat, since):
    with contextlib.suppress(WebSocketDisconnect):
        while True:
            for event in await room.events_after(since, seat):
                await socket.send_text(event.to_json())
                since = event.seq


async def take_moves(socket, room, seat):
    async for text in socket.iter_text():
        try:
            match json.loads(text):
                case {"move": move, "seq": int(seq)}:
                    await room.move(seat, move, seq)
                case _:
                    raise ValueError('send {"move": "5-2@5-5", "seq": 7}')
        except ValueError as error:  # bad JSON, and every FiveUpError
            reason = (
                error.reason if isinstance(error, IllegalMoveError) else "bad_request"
            )
            await socket.send_json(
                {"type": "error", "reason": reason, "message": str(error)}
            )


app = Starlette(
    routes=[
        Route("/games", new_game, methods=["POST"]),
        WebSocketRoute("/play/{token}", play),
    ]
)
app.state.seats = {}
