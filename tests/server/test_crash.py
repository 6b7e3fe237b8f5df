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
from typing import Optional

from support.client import Client, Json
from support.matches import COLOURS, script, without_times
from support.program import PATIENCE_SECONDS
from support.server import UNLIMITED, Server, ServerCase, query

KILLS = int(os.environ.get("CATHEDRAL_KILLS", "5"))
SEED = int(os.environ.get("CATHEDRAL_SEED", "1"))
GAMES_AT_ONCE = 8
RULES = ("standard", "tabletop", "wood", "balanced")


class Game:
    """What its two players know, which the server must never contradict."""

    def __init__(self, number: int) -> None:
        self.script = script(RULES[number % len(RULES)], number // len(RULES))
        self.secrets = {colour: token_hex(16) for colour in COLOURS}
        self.clock = {"seconds": 86_400, "increment": 1} if number % 3 else None
        seated = [{"number": number, "kind": "seated", "by": by, "name": ""} for number, by in enumerate(COLOURS, 1)]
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


class Crash(ServerCase):
    def check_files(self, server: Server) -> None:
        """On a copy, which leaves the recovery to the server."""
        folder = self.folder()
        for suffix in ("", "-wal"):
            shutil.copy(f"{server.database}{suffix}", folder)
        self.assertEqual(query(folder / server.database.name, "PRAGMA integrity_check"), [("ok",)])
        shutil.rmtree(folder)

    def test_no_acknowledged_move_is_lost_and_none_is_doubled(self) -> None:
        moments = random.Random(SEED)
        server = self.serve(**UNLIMITED)
        pairs = [Pair(index) for index in range(GAMES_AT_ONCE)]
        kills_in_flight = 0
        for _ in range(KILLS):
            for pair in pairs:
                pair.resume(server)
            killed = threading.Event()
            with ThreadPoolExecutor(len(pairs)) as threads:
                playing = [threads.submit(pair.play_until, killed) for pair in pairs]
                time.sleep(moments.uniform(0.01, 0.25))
                killed.set()
                server.stop()
                for one in playing:
                    one.result(PATIENCE_SECONDS)
            kills_in_flight += any(pair.games[-1].in_flight for pair in pairs)
            self.check_files(server)
            server.hang_up()
            server.start()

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
