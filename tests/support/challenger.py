"""A person who plays a bot on a server, with the first legal move each time."""

import subprocess
from typing import Any, Callable, Optional

from support.client import Client, Json
from support.program import PROGRAM


def answer_of(commands: list[str]) -> str:
    """To the last of these GTP commands."""
    output = subprocess.run([PROGRAM, "gtp"], input="\n".join(commands) + "\n", capture_output=True, text=True,
                            check=True).stdout
    assert "?" not in output, output
    return output.rpartition("=")[2].strip()


class Challenger:
    """Dark, so under `standard` the bot begins, by placing the cathedral."""

    def __init__(self, client: Client, bot: str, **terms: Any) -> None:
        self.client = client
        terms.setdefault("rules", "standard" if terms.get("rated") else "standard,rounds=1")
        self.rules: str = terms["rules"]
        self.game: str = client.create(opponent=bot, colour="dark", **terms)["game"]["id"]

    def until(self, condition: Callable[[], object]) -> None:
        while not condition():
            self.client.unread.append(self.client.receive())

    def events(self, kind: str) -> list[Json]:
        return [event for event in self.client.events if event["kind"] == kind]

    def next_event(self, kind: str, count: int = 1) -> Json:
        """Waits until the game has that many of the kind."""
        self.until(lambda: len(self.events(kind)) >= count)
        return self.events(kind)[count - 1]

    def legal_move(self) -> Optional[str]:
        """None unless it is Dark's turn."""
        commands = [f"cathedral-rules {self.rules}"]
        first = "dark"
        for event in self.client.events:
            if event["kind"] == "move":
                commands.append(f"play {event['by']} {event['move']}")
            elif event["kind"] == "takeback":
                commands += ["undo"] * event["moves"]
            elif event["kind"] == "round":
                first = "light" if first == "dark" else "dark"
                commands.append(f"cathedral-first {first}")
        return next(iter(answer_of([*commands, "all_legal dark"]).split()), None)

    def await_turn(self) -> Optional[str]:
        """A move for it, or None at the end."""
        while not self.events("end"):
            seen = len(self.client.events)
            move = self.legal_move() if len(self.events("seated")) == 2 else None
            if move:
                return move
            self.until(lambda: len(self.client.events) > seen)
        return None

    def move(self) -> bool:
        """False at the end."""
        move = self.await_turn()
        if move:
            self.client.ok("move", turn=len(self.events("move") + self.events("takeback")) + 1, move=move)
        return move is not None

    def finish(self) -> Json:
        while self.move():
            pass
        return self.events("end")[0]

    def resume(self, client: Client) -> None:
        client.secret = self.client.secret
        client.open(self.game)
        self.client = client
