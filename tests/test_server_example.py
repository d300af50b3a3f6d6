import contextlib
import runpy

import pytest
from helpers import ROOT
from starlette.testclient import TestClient
from starlette.websockets import WebSocketDisconnect

from fiveup import View
from fiveup.bots import GreedyBot
from fiveup.events import Event

APP = runpy.run_path(str(ROOT / "examples/server.py"))["app"]


class Player:
    """A remote client: all that it knows comes from events."""

    def __init__(self, client, token):
        self.client, self.token, self.connection = client, token, contextlib.ExitStack()
        self.connect(since=0)
        self.view = View.from_events([self.receive()])

    def connect(self, since):
        opening = self.client.websocket_connect(f"/play/{self.token}?since={since}")
        self.socket = self.connection.enter_context(opening)

    def receive(self):
        return Event.from_json(self.socket.receive_text())

    def catch_up(self):
        """Take one move's events: the move, and any result and deal that follow."""
        event = self.receive()
        self.view = self.view.follow(event)
        while self.view.table.needs_settling or (
            self.view.hand_result and not self.view.is_over
        ):
            self.view = self.view.follow(self.receive())


def test_two_clients_play_a_game_and_one_reconnects():
    with TestClient(APP) as client:
        players = [
            Player(client, token) for token in client.post("/games").json()["seats"]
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
        for player in players:
            player.connection.close()


def test_bad_requests():
    with TestClient(APP) as client:
        assert client.post("/games?players=9").status_code == 400
        with (
            pytest.raises(WebSocketDisconnect),
            client.websocket_connect("/play/guess"),
        ):
            pass
        player = Player(client, client.post("/games").json()["seats"][0])
        with player.connection:
            for text in "{", "[]", '{"move": 64, "seq": 1}', '{"move": "6-4"}':
                player.socket.send_text(text)
                assert player.socket.receive_json()["reason"] == "bad_request"
