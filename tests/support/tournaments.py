"""A tournament on a running server, as docs/reference/protocol-tournaments.md describes it."""

from secrets import token_hex
from typing import Any

from support.client import Client, Json
from support.matches import script
from support.players import Player

LONG_CLOCK = {"seconds": 86_400, "increment": 0}
# Breaks last until the organiser starts the next round.
PLAN: Json = {"name": "Club night", "system": "round-robin", "clock": LONG_CLOCK, "break_seconds": 3600,
              "no_show_seconds": 3600}


class Evening:
    """The organiser's connection follows the tournament, and each entrant has one too."""

    def __init__(self, organiser: Player, entrants: list[Player], **plan: Any) -> None:
        self.organiser = organiser.connect()
        made = self.organiser.ok("tournament-create", secret=token_hex(16), **{**PLAN, **plan})
        self.id: str = made["tournament"]["id"]
        self.clients: dict[str, Client] = {}
        for player in entrants:
            self.enter(player)

    def enter(self, player: Player) -> None:
        self.clients[player.id] = player.connect()
        self.ask("join", self.clients[player.id])

    def ask(self, what: str, client: Any = None, **fields: Any) -> Json:
        """The tournament afterwards. The organiser asks, unless another does."""
        state: Json = (client or self.organiser).ok(f"tournament-{what}", tournament=self.id, **fields)["tournament"]
        return state

    def refusal(self, what: str, client: Any = None, **fields: Any) -> tuple[str, str]:
        reply = (client or self.organiser).ask(f"tournament-{what}", tournament=self.id, **fields)
        return reply.get("code", "ok"), reply.get("problem", {}).get("code")

    def pushed(self, **fields: Any) -> Json:
        """Waits until the organiser is told of such a state."""
        while True:
            state: Json = self.organiser.expect("tournament")["tournament"]
            if fields.items() <= state.items():
                return state

    def games(self) -> list[Json]:
        """The pairings that are in play."""
        return [pairing for pairing in self.ask("open")["pairings"] if pairing["result"] is None]

    def seat(self, pairing: Json, colour: str) -> Client:
        client = self.clients[pairing[colour]]
        assert client.ok("open", game=pairing["game"])["seat"] == colour
        return client

    def play(self, pairing: Json, result: str) -> None:
        """Both move, and then one resigns or they agree to a draw."""
        seats = {colour: self.seat(pairing, colour) for colour in ("dark", "light")}
        for move in script().moves[:2]:
            seats[move["by"]].ok("move", turn=move["turn"], move=move["move"])
        if result == "draw":
            seats["dark"].ok("offer", what="draw")
            seats["light"].ok("answer", offer=seats["dark"].events[-1]["number"], accept=True)
        else:
            seats["light" if result == "dark" else "dark"].ok("resign")

    def play_round(self, best_first: list[Player]) -> None:
        order = [player.id for player in best_first]
        for pairing in self.games():
            self.play(pairing, min("dark", "light", key=lambda colour: order.index(pairing[colour])))


def table_of(state: Json, *fields: str) -> list[tuple[Any, ...]]:
    return [(row["player"]["name"], *(row[field] for field in fields)) for row in state["standings"]]
