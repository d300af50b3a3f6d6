"""A small multiplayer Five Up server. It holds no rule, and keeps its games in memory.

    pip install . starlette uvicorn websockets
    uvicorn --app-dir examples server:app

POST /games?name=Ana&name=Bo, or ?players=2, answers {"seats": [token, ...]}. Each player
then opens the WebSocket /play/TOKEN?since=N, where N is the last event that it has (0 at
first). A bad token or N closes it with code 1008.

Whenever the game moves on, the server sends {"type": "update", "events": [...],
"snapshot": {...}}: the events to tell or animate, and the snapshot to draw. A player sends
{"move": "5-2@5-5", "seq": N}, and if that is refused gets {"type": "error", "reason": ...,
"message": ...}.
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

LONGEST_REQUEST = 200


class Room:
    """One game, and a way to wait for it to move on."""

    def __init__(self, rules, names):
        self.game = Game.new(rules, names=names)
        self.changed = asyncio.Condition()

    async def move(self, seat, move, seq):
        async with self.changed:
            game = self.game.apply(move, seat, seq=seq)
            ended = game.hand_result and not game.is_over
            self.game = game.next_hand() if ended else game
            self.changed.notify_all()

    async def view_after(self, seq, seat):
        async with self.changed:
            await self.changed.wait_for(lambda: self.game.seq > seq)
            return self.game.view(seat)


async def new_game(request):
    names = request.query_params.getlist("name")
    try:
        players = int(request.query_params.get("players", len(names) or 2))
        room = Room(Rules.five_up(players), names)
    except ValueError as error:
        return JSONResponse({"message": str(error)}, status_code=400)
    tokens = [secrets.token_urlsafe() for _ in range(players)]
    for seat, token in enumerate(tokens):
        request.app.state.seats[token] = room, seat
    return JSONResponse({"seats": tokens})


async def play(socket):
    # Accepted first, or the client would see a failed handshake and not the code.
    await socket.accept()
    place = socket.app.state.seats.get(socket.path_params["token"])
    since = socket.query_params.get("since", "0")
    if place is None or not since.isdecimal() or len(since) > 9:
        await socket.close(code=1008)
        return
    sender = asyncio.create_task(send_updates(socket, *place, int(since)))
    try:
        await take_moves(socket, *place)
    finally:
        sender.cancel()


async def send_updates(socket, room, seat, since):
    while True:
        view = await room.view_after(since, seat)
        events = [event.to_dict() for event in view.events(since)]
        await send(socket, type="update", events=events, snapshot=view.snapshot())
        since = view.seq


async def take_moves(socket, room, seat):
    while (frame := await socket.receive())["type"] != "websocket.disconnect":
        try:
            await room.move(seat, *request_in(frame.get("text")))
        except IllegalMoveError as error:
            await send(socket, type="error", reason=error.reason, message=str(error))
        except ValueError as error:  # bad JSON, and every other FiveUpError
            await send(socket, type="error", reason="bad_request", message=str(error))


def request_in(text):
    match json.loads(text) if text and len(text) <= LONGEST_REQUEST else None:
        case {"move": move, "seq": int(seq)}:
            return move, seq
    raise ValueError('send text such as {"move": "5-2@5-5", "seq": 7}')


async def send(socket, **message):
    # The client may have left, and once it has Starlette refuses to send at all.
    with contextlib.suppress(WebSocketDisconnect, RuntimeError):
        await socket.send_text(json.dumps(message))


app = Starlette(
    routes=[
        Route("/games", new_game, methods=["POST"]),
        WebSocketRoute("/play/{token}", play),
    ]
)
app.state.seats = {}
