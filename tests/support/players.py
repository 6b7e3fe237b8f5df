"""Players of a running server, as docs/reference/protocol-players.md describes them."""

import http.client
import json
from contextlib import closing
from secrets import token_hex
from typing import Any, NamedTuple, Optional

from support.client import Client, Json
from support.program import PATIENCE_SECONDS
from support.server import Server, as_headers


class Answer(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    text: str

    @property
    def json(self) -> Json:
        value: Json = json.loads(self.text)
        return value

    @property
    def refusal(self) -> tuple[int, str]:
        """The status, and the problem's code."""
        return self.status, self.json.get("problem", {}).get("code")


def call(server: Server, path: str, body: Any = None, **headers: str) -> Answer:
    """A POST if it has a body, which is sent as JSON unless it is bytes, and otherwise a GET."""
    data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
    with closing(http.client.HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE_SECONDS)) as connection:
        connection.request("GET" if data is None else "POST", path, data, as_headers(headers))
        response = connection.getresponse()
        return Answer(response.status, response.headers, response.read().decode())


class Player:
    """One device of a player: a browser with its cookie, or a bot with its token. It outlives a restart."""

    def __init__(self, server: Server, answer: Answer) -> None:
        assert answer.status == 200, answer.text
        self.server = server
        self.card: Json = answer.json["player"]
        self.id: str = self.card["id"]
        self.name: str = self.card["name"]
        self.recovery_code: Optional[str] = answer.json.get("recovery_code")
        self.token: Optional[str] = answer.json.get("token")
        self.headers = ({"Authorization": f"Bearer {self.token}"} if self.token else
                        {"Cookie": answer.headers["Set-Cookie"].partition(";")[0]})

    def connect(self) -> Client:
        return self.server.connect(**self.headers)

    def call(self, path: str, body: Any = None, **headers: str) -> Answer:
        return call(self.server, path, body, **self.headers, **headers)

    def me(self) -> Optional[Json]:
        """The player as the server has them now, or None if this device is signed out."""
        card: Optional[Json] = self.call("/api/me").json.get("player")
        return card


def make_player(server: Server, name: str, bot: bool = False, **headers: str) -> Player:
    return Player(server, call(server, "/api/players", {"name": name, "bot": bot}, **headers))


def sign_in(server: Server, code: Optional[str], **headers: str) -> Player:
    return Player(server, call(server, "/api/sign-in", {"code": code}, **headers))


def start_game(dark: Client, light: Client, **terms: Any) -> str:
    """Between two players' connections, which then follow it. Returns its id."""
    game: str = dark.ok("create", secret=token_hex(16), as_player=True, colour="dark", **terms)["game"]["id"]
    light.ok("join", game=game, as_player=True)
    return game


def all_pages(client: Client, kind: str, field: str, **fields: Any) -> list[list[Json]]:
    replies = [client.ok(kind, **fields)]
    while replies[-1]["next"] is not None:
        replies.append(client.ok(kind, after=replies[-1]["next"], **fields))
    return [reply[field] for reply in replies]
