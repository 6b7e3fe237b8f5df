"""SIGKILL at random moments of full play. $CATHEDRAL_KILLS says how often, and $CATHEDRAL_SEED picks the moments."""

import os
import random
import shutil
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from secrets import token_hex
from typing import Callable, Optional

from support.client import Client, Json
from support.matches import COLOURS, script, without_times
from support.players import Player, make_player
from support.program import PATIENCE_SECONDS
from support.server import UNLIMITED, Server, ServerCase, query
from support.tournaments import PLAN

KILLS = int(os.environ.get("CATHEDRAL_KILLS", "5"))
SEED = int(os.environ.get("CATHEDRAL_SEED", "1"))
GAMES_AT_ONCE = 8
TOURNAMENTS_AT_ONCE = 3
RULES = ("standard", "tabletop", "wood", "balanced")


class Game:
    """What its two players know, which the server must never contradict."""

    def __init__(self, number: int) -> None:
        self.script = script(RULES[number % len(RULES)], number // len(RULES))
        self.secrets = {colour: token_hex(16) for colour in COLOURS}
        self.clock = {"seconds": 86_400, "increment": 1} if number % 3 else None
        seated = [{"number": number, "kind": "seated", "by": by, "name": "", "player": None}
                  for number, by in enumerate(COLOURS, 1)]
        self.whole_record = seated + self.script.events
        self.id = ""
        self.known = 0  # the last event that was acknowledged or announced
        self.acknowledged = 0  # moves
        self.in_flight: Optional[Json] = None

    def check(self, events: list[Json]) -> None:
        assert len(events) >= self.known, f"{self.id} had {self.known} events, and has {len(events)}"
        events = without_times(events)
        assert events == self.whole_record[:len(events)], f"{self.id} has a wrong record: {events}"
        following = self.whole_record[len(events):]
        assert not following or following[0]["kind"] in ("seated", "move"), f"{self.id} has half of a change"
        self.known = len(events)

    def sit(self, players: dict[str, Client]) -> None:
        made = players["dark"].ok("create", secret=self.secrets["dark"], colour="dark", rules=self.script.rules,
                                  clock=self.clock)
        assert self.id in ("", made["game"]["id"]), f"{self.id} was lost"
        self.id = made["game"]["id"]
        self.check(made["events"])
        self.check(players["light"].ok("join", game=self.id, secret=self.secrets["light"])["events"])

    def play(self, players: dict[str, Client], killed: threading.Event) -> None:
        """From the first move that was not acknowledged, whether or not the server has it."""
        for move in self.script.moves[self.acknowledged:]:
            mover = players[move["by"]]
            mover.send({"type": "move", "turn": move["turn"], "move": move["move"]})
            self.in_flight = None if killed.is_set() else move
            reply = mover.reply()
            assert reply.get("number") == move["number"], f"{move} got {reply}"
            self.in_flight = None
            self.acknowledged += 1
            self.check(mover.events)


class Pair:
    """Two players who play one game after another, as fast as the server lets them."""

    def __init__(self, index: int) -> None:
        self.numbers = count(index, GAMES_AT_ONCE + 1)
        self.games = [Game(next(self.numbers))]
        self.caught: Counter[str] = Counter()

    def resume(self, server: Server) -> None:
        self.players = {colour: server.connect() for colour in COLOURS}
        game = self.games[-1]
        game.sit(self.players)
        if game.in_flight:
            self.caught["stored" if game.known >= game.in_flight["number"] else "not stored"] += 1
            game.in_flight = None

    def play_until(self, killed: threading.Event) -> None:
        try:
            while True:
                self.games[-1].play(self.players, killed)
                self.games.append(Game(next(self.numbers)))
                self.games[-1].sit(self.players)
        except ConnectionError:
            assert killed.is_set(), "the server hung up by itself"


class Tournament:
    """What its organiser and its entrants were told, which the server must never contradict."""

    def __init__(self, number: int) -> None:
        self.plan = {**PLAN, "secret": token_hex(16), "system": ("swiss", "round-robin")[number % 2], "rounds": 3,
                     "rated": True, "break_seconds": 0}
        self.state: Json = {"round": 0, "status": "open", "entrants": 0}
        self.rounds: dict[int, list[tuple[str, str, str]]] = {}  # who was paired, in which game
        self.results: dict[str, str] = {}  # by game

    def ask(self, client: Client, what: str, **fields: object) -> Json:
        return client.ok(f"tournament-{what}", tournament=self.state["id"], **fields)

    def check_round(self, number: int, pairings: list[Json]) -> None:
        paired = [(pairing["dark"], pairing["light"], pairing["game"]) for pairing in pairings]
        assert self.rounds.setdefault(number, paired) == paired, f"round {number} was paired again: {pairings}"
        for pairing in pairings:
            assert self.results.get(pairing["game"], pairing["result"]) == pairing["result"], f"{pairing} was lost"

    def check(self, state: Json) -> None:
        assert all(state[count] >= self.state[count] for count in ("round", "entrants")), f"{state} has gone back"
        self.check_round(state["round"], state["pairings"])
        self.state = state

    def play_game(self, pairing: Json, clients: dict[str, Client]) -> None:
        """Every request may be a repeat."""
        winner, loser = sorted(COLOURS, key=lambda colour: pairing[colour])
        for colour in COLOURS:
            clients[pairing[colour]].ok("open", game=pairing["game"])
        for move in script().moves[:2]:
            clients[pairing[move["by"]]].ok("move", turn=move["turn"], move=move["move"])
        clients[pairing[loser]].ok("resign")
        self.results[pairing["game"]] = winner

    def play(self, organiser: Client, clients: dict[str, Client]) -> None:
        self.check(organiser.ok("tournament-create", **self.plan)["tournament"])
        if self.state["status"] == "open":
            for client in clients.values():
                self.check(self.ask(client, "join")["tournament"])
        while self.state["status"] != "over":
            for pairing in self.state["pairings"]:
                if pairing["result"] is None:
                    self.play_game(pairing, clients)
            if self.state["round"] < self.state["rounds"]:
                # It races with the server, which starts the round by itself.
                self.check(self.ask(organiser, "start", round=self.state["round"] + 1)["tournament"])
            else:
                while organiser.expect("tournament")["tournament"]["status"] != "over":
                    pass
                self.check(self.ask(organiser, "open")["tournament"])
        organiser.ok("ping")
        organiser.unread.clear()


class Organiser:
    """Holds one tournament after another. The entrants play in other organisers' at the same time."""

    def __init__(self, index: int, player: Player, entrants: list[Player]) -> None:
        self.player, self.entrants = player, entrants
        self.numbers = count(index)
        self.tournaments = [Tournament(next(self.numbers))]

    def connect(self) -> None:
        self.client = self.player.connect()
        self.clients = {entrant.id: entrant.connect() for entrant in self.entrants}

    def play_until(self, killed: threading.Event) -> None:
        try:
            while True:
                self.tournaments[-1].play(self.client, self.clients)
                self.tournaments.append(Tournament(next(self.numbers)))
        except ConnectionError:
            assert killed.is_set(), "the server hung up by itself"


# Each of these finds rows that no crash may leave.
FAULTS = {
    "a game that was not rated once for each player": """
        SELECT id FROM games
        WHERE rated AND (SELECT count(*) FROM ratings WHERE game = games.key) != 2 * (status = 'over')""",
    "a rating that is not the sum of its changes": """
        SELECT id FROM players
        WHERE abs(rating - 1500 - (SELECT total(after - before) FROM ratings WHERE player = players.key)) > 1e-6""",
    "a tournament's game without its pairing": """
        SELECT id FROM games WHERE tournament NOT NULL AND id NOT IN (SELECT game FROM pairings WHERE game NOT NULL)""",
    "a pairing without its game": """
        SELECT game FROM pairings WHERE light NOT NULL AND game NOT IN (SELECT id FROM games)""",
}


class Crash(ServerCase):
    def check_files(self, server: Server) -> None:
        """On a copy, which leaves the recovery to the server."""
        folder = self.folder()
        for suffix in ("", "-wal"):
            shutil.copy(f"{server.database}{suffix}", folder)
        self.assertEqual(query(folder / server.database.name, "PRAGMA integrity_check"), [("ok",)])
        for fault, statement in FAULTS.items():
            self.assertEqual(query(folder / server.database.name, statement), [], fault)
        shutil.rmtree(folder)

    def kill_during(self, server: Server, plays: list[Callable[[threading.Event], None]], seconds: float) -> None:
        killed = threading.Event()
        with ThreadPoolExecutor(len(plays)) as threads:
            playing = [threads.submit(play, killed) for play in plays]
            time.sleep(seconds)
            killed.set()
            server.stop()
            for one in playing:
                one.result(PATIENCE_SECONDS)
        self.check_files(server)
        server.hang_up()
        server.start()

    def test_no_acknowledged_move_is_lost_and_none_is_doubled(self) -> None:
        moments = random.Random(SEED)
        server = self.serve(**UNLIMITED)
        pairs = [Pair(index) for index in range(GAMES_AT_ONCE)]
        kills_in_flight = 0
        for _ in range(KILLS):
            for pair in pairs:
                pair.resume(server)
            self.kill_during(server, [pair.play_until for pair in pairs], moments.uniform(0.01, 0.25))
            kills_in_flight += any(pair.games[-1].in_flight for pair in pairs)

        for pair in pairs:
            pair.resume(server)
            pair.games[-1].play(pair.players, threading.Event())
        server.restart()
        reader = server.connect()
        games = [game for pair in pairs for game in pair.games]
        for game in games:
            self.assertEqual(without_times(reader.ok("open", game=game.id)["events"]), game.whole_record)
        caught = sum((pair.caught for pair in pairs), Counter[str]())
        print(f"{KILLS} kills, {kills_in_flight} with a move in flight. Of those moves, {caught['stored']} had been "
              f"stored and {caught['not stored']} had not. {sum(game.acknowledged for game in games)} moves in "
              f"{len(games)} games: none lost, none doubled.")

    def test_a_tournament_loses_no_result_and_rates_none_twice(self) -> None:
        moments = random.Random(SEED)
        server = self.serve(**{**UNLIMITED, "max_address_tournaments": 1_000_000})
        players = [make_player(server, f"Player {number}") for number in range(5)]
        organisers = [Organiser(index, players[index], players) for index in range(TOURNAMENTS_AT_ONCE)]
        for _ in range(KILLS):
            for organiser in organisers:
                organiser.connect()
            self.kill_during(server, [organiser.play_until for organiser in organisers], moments.uniform(0.01, 0.25))

        for organiser in organisers:
            organiser.connect()
            organiser.tournaments[-1].play(organiser.client, organiser.clients)
        self.kill_during(server, [lambda killed: None], 0)
        reader = server.connect()
        tournaments = [tournament for organiser in organisers for tournament in organiser.tournaments]
        games = 0
        for tournament in tournaments:
            state = tournament.ask(reader, "open")["tournament"]
            rounds = 3 if state["system"] == "swiss" else 5
            self.assert_has(state, status="over", round=rounds, entrants=5)
            for number in range(1, rounds + 1):
                tournament.check_round(number, tournament.ask(reader, "round", round=number)["pairings"])
            self.assertEqual(sum(row["won"] for row in state["standings"]), 2 * rounds)
            games += 2 * rounds
        self.assertEqual(query(server.database, "SELECT count(*) FROM ratings"), [(2 * games,)])
        print(f"{KILLS} kills. {games} games in {len(tournaments)} tournaments: no result lost, none rated twice.")
