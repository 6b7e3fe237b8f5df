"""A client of docs/reference/protocol.md, which checks that replies keep their order and events have no gaps."""

import json
from secrets import token_hex
from typing import Any, Optional

from support.websocket import Closed, WebSocket, frame

Json = dict[str, Any]


class Client:
    def __init__(self, socket: WebSocket) -> None:
        self.socket = socket
        self.secret = token_hex(16)
        self.game = ""
        self.events: list[Json] = []  # of the game that is followed
        self.transcript: list[str] = []
        self.unread: list[Json] = []  # what was not a reply, until `expect` takes it
        self.sent = self.answered = 0
        self.hello = self.receive()

    def receive(self) -> Json:
        self.transcript.append(self.socket.receive())
        message: Json = json.loads(self.transcript[-1])
        if message["type"] == "event" and message["game"] == self.game:
            assert message["event"]["number"] == len(self.events) + 1, f"{message} after {len(self.events)} events"
            self.events.append(message["event"])
        if message["type"] == "ok" and "events" in message:
            self.game = message["game"]["id"]
            self.events = self.events[:message["after"]] + message["events"]
            assert [event["number"] for event in self.events] == list(range(1, len(self.events) + 1)), message
        return message

    def send(self, *requests: Json) -> None:
        texts = [json.dumps({**request, "ref": ref}) for ref, request in enumerate(requests, self.sent)]
        self.sent += len(requests)
        self.socket.send(*(frame(text.encode()) for text in texts))

    def next_reply(self) -> Json:
        while (message := self.receive())["type"] not in ("ok", "error"):
            self.unread.append(message)
        return message

    def reply(self) -> Json:
        """To the oldest request that `send` sent and that has had none."""
        message = self.next_reply()
        assert message.get("ref") == self.answered, f"{message} in reply to request {self.answered}"
        self.answered += 1
        return message

    def ask_raw(self, text: str) -> Json:
        self.socket.send(frame(text.encode()))
        return self.next_reply()

    def ask(self, kind: str, **fields: Any) -> Json:
        self.send({"type": kind, **fields})
        return self.reply()

    def ok(self, kind: str, **fields: Any) -> Json:
        reply = self.ask(kind, **fields)
        assert reply["type"] == "ok", f"{kind} {fields} got {reply}"
        return reply

    def code(self, kind: str, **fields: Any) -> str:
        """The error's code, or `ok`."""
        return str(self.ask(kind, **fields).get("code", "ok"))

    def create(self, **fields: Any) -> Json:
        return self.ok("create", secret=self.secret, **fields)

    def join(self, game: str, **fields: Any) -> Json:
        return self.ok("join", game=game, secret=self.secret, **fields)

    def open(self, game: Optional[str] = None, **fields: Any) -> Json:
        return self.ok("open", game=game or self.game, secret=self.secret, **fields)

    def record(self) -> list[Json]:
        """The events so far, once all that the server has sent has arrived."""
        self.ok("ping")
        return self.events

    def expect(self, of_type: str, **fields: Any) -> Json:
        """Waits for such a message, and forgets those before it."""
        while True:
            message = self.unread.pop(0) if self.unread else self.receive()
            if message["type"] == of_type and fields.items() <= message.items():
                return message

    def expect_event(self, kind: str) -> Json:
        """Waits until the game's latest event is of that kind."""
        while self.events[-1]["kind"] != kind:
            self.unread.append(self.receive())
        return self.events[-1]

    def closing_code(self) -> Optional[int]:
        """Reads to the end of the connection."""
        try:
            while True:
                self.unread.append(self.receive())
        except Closed as closed:
            return closed.code
