import asyncio
import contextlib
import runpy

from helpers import ROOT
from starlette.testclient import TestClient

from fiveup import View
from fiveup.bots import GreedyBot
from fiveup.events import Event

APP = runpy.run_path(str(ROOT / "examples/server.py"))["app"]


class Player:
    """A remote client: all that it knows comes from events."""

    def __init__(self, client, token):
        self.client, self.token, self.connection = client, token, contextlib.ExitStack()
        self.connect(since=0)
        self.view = View.from_events(self.receive())

    def connect(self, since):
        opening = self.client.websocket_connect(f"/play/{self.token}?since={since}")
        self.socket = self.connection.enter_context(opening)

    def receive(self):
        update = self.socket.receive_json()
        self.snapshot = update["snapshot"]
        return list(map(Event.from_dict, update["events"]))

    def catch_up(self):
        self.view = self.view.follow(self.receive())
        assert self.snapshot == self.view.snapshot()


def test_two_clients_play_a_game_and_one_reconnects():
    with TestClient(APP) as client:
        players = [
            Player(client, token)
            for token in client.post("/games?name=Ana&name=Bo").json()["seats"]
        ]
        reconnections = 0
        while not players[0].view.is_over:
            mover = players[players[0].view.turn]
            away = players[1] if mover is players[0] and reconnections < 3 else None
            if away:
                away.connection.close()
            request = {
                "move": str(GreedyBot().choose(mover.view)),
                "seq": mover.view.seq,
            }
            mover.socket.send_json(request)
            mover.catch_up()
            if away:
                away.connect(since=away.view.seq)
                reconnections += 1
                mover.socket.send_json(request)
                assert mover.socket.receive_json()["reason"] == "stale"
            players[1 - mover.view.seat].catch_up()

        room, _ = APP.state.seats[players[0].token]
        assert [player.view for player in players] == [
            room.game.view(0),
            room.game.view(1),
        ]
        assert reconnections == 3
        assert players[1].snapshot["names"] == ["Ana", "Bo"]
        for player in players:
            player.connection.close()


def test_bad_requests():
    with TestClient(APP) as client:
        assert client.post("/games?players=9").status_code == 400
        with client.websocket_connect("/play/guess") as socket:
            assert socket.receive()["code"] == 1008
        player = Player(client, client.post("/games").json()["seats"][0])
        with player.connection:
            for text in (
                "{",
                "[]",
                '{"move": 64, "seq": 1}',
                '{"move": "6-4"}',
                "[" * 5000,
            ):
                player.socket.send_text(text)
                assert player.socket.receive_json()["reason"] == "bad_request"
            player.socket.send_bytes(b"\xff")
            assert player.socket.receive_json()["reason"] == "bad_request"


def test_a_client_that_leaves_before_its_refusal():
    with TestClient(APP) as client:
        token = client.post("/games").json()["seats"][0]
    scope = {
        "type": "websocket",
        "path": f"/play/{token}",
        "query_string": b"",
        "headers": [],
    }
    frames = [
        {"type": "websocket.connect"},
        *[{"type": "websocket.receive", "text": "{"}] * 2,
        {"type": "websocket.disconnect", "code": 1006},
    ]

    async def receive():
        return frames.pop(0)

    async def send(message):
        if message["type"] == "websocket.send":
            raise ConnectionResetError

    asyncio.run(APP(scope, receive, send))
    assert frames == []
