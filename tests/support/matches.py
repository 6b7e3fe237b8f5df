"""Whole matches made of the recorded rounds, and the events that a server should make of them."""

from functools import lru_cache
from typing import NamedTuple

from support.client import Client, Json
from support.program import conformance

COLOURS = ("dark", "light")

# The rest of the terms of a game that two guests play by invitation.
AMONG_GUESTS: Json = {"days": None, "rated": False, "public": False, "tournament": None, "opponent": None,
                      "players": {"dark": None, "light": None}}


class Script(NamedTuple):
    rules: str
    events: list[Json]  # from the first move to the end, numbered as after two `seated`

    @property
    def moves(self) -> list[Json]:
        return [event for event in self.events if event["kind"] == "move"]

    @property
    def first_round(self) -> int:
        """How many moves it has."""
        return next(index for index, event in enumerate(self.events) if event["kind"] != "move")


@lru_cache(maxsize=None)
def recorded_rounds() -> list[Json]:
    return conformance("rounds.jsonl")


def as_printed(move: str, earlier: list[Json]) -> str:
    """A record names a spared piece by any of its squares, and the program by its first."""
    placed, _, spared = move.partition("/")
    if not spared:
        return move
    pieces = [event["move"].partition("/")[0].split(",") for event in earlier if event["kind"] == "move"]
    firsts = [next(piece[0] for piece in reversed(pieces) if square in piece) for square in spared.split(",")]
    return placed + "/" + ",".join(sorted(firsts, key=lambda square: (int(square[1:]), square[0])))


def script(rules: str = "standard", variant: int = 0, rounds: int = 0) -> Script:
    count = rounds or (1 if rules.startswith("wood") else 2)
    events: list[Json] = []
    turn, lead = 0, 0
    for index in range(count):
        choices = [one for one in recorded_rounds() if (one["rules"], one["first"]) == (rules, COLOURS[index % 2])]
        played = choices[(variant + index // 2) % len(choices)]
        for move in played["turns"]:
            turn += 1
            events.append({"kind": "move", "by": move["by"], "turn": turn, "move": as_printed(move["move"], events)})
        lead += played["end"]["score"]["light"] - played["end"]["score"]["dark"]
        events.append({"kind": "round"})
    events[-1] = {"kind": "end", "reason": "score", "winner": None if lead == 0 else "dark" if lead > 0 else "light"}
    numbered = [{"number": number, **event} for number, event in enumerate(events, 3)]
    return Script(f"{rules},rounds={rounds}" if rounds else rules, numbered)


def without_times(events: list[Json]) -> list[Json]:
    return [{name: value for name, value in event.items() if name != "left"} for event in events]


class Table:
    """Two seated players, who follow a script. Under `standard` Light moves first, to place the cathedral."""

    def __init__(self, dark: Client, light: Client, match: Script, **options: object) -> None:
        self.dark, self.light, self.script = dark, light, match
        self.game: str = dark.create(colour="dark", name="Ann", rules=match.rules, **options)["game"]["id"]
        light.join(self.game, name="Ben", as_player=options.get("as_player"))
        self.played = 0  # moves of the script that stand
        self.turn = 1

    def player(self, colour: str) -> Client:
        return self.dark if colour == "dark" else self.light

    @property
    def mover(self) -> Client:
        return self.player(self.script.moves[self.played]["by"])

    @property
    def waiter(self) -> Client:
        return self.light if self.mover is self.dark else self.dark

    @property
    def next_move(self) -> Json:
        return {"turn": self.turn, "move": self.script.moves[self.played]["move"]}

    def play(self, count: int = 1) -> None:
        for _ in range(count):
            self.mover.ok("move", **self.next_move)
            self.played += 1
            self.turn += 1

    def finish(self) -> None:
        self.play(len(self.script.moves) - self.played)

    def offer(self, player: Client, what: str) -> int:
        """The offer's number."""
        player.ok("offer", what=what)
        return int(player.events[-1]["number"])

    def take_back(self, asker: Client) -> Json:
        other = self.light if asker is self.dark else self.dark
        other.ok("answer", offer=self.offer(asker, "takeback"), accept=True)
        self.played -= other.events[-1]["moves"]
        self.turn += 1
        return other.events[-1]

    def clocks(self) -> Json:
        clocks: Json = self.dark.open()["clocks"]
        return clocks
