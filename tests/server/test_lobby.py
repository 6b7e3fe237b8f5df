"""Quick pairing, the list of bots, and the house bots."""

import os
import sys
import unittest
from pathlib import Path
from typing import Any, Callable

from support.challenger import Challenger
from support.client import Client, Json
from support.players import make_player
from support.program import run
from support.server import Server, ServerCase, query

BLITZ = {"seconds": 180, "increment": 2}


def pool_once(client: Client, condition: Callable[[Json], Any]) -> Json:
    pool = client.ok("pool")
    client.unread.clear()
    while not condition(pool):
        pool = client.expect("pool")
    return pool


def house_bots(server: Server) -> dict[int, Json]:
    """By level."""
    return {bot["level"]: bot for bot in pool_once(server.connect(), lambda pool: pool["bots"])["bots"]}


class QuickPairing(ServerCase):
    def test_two_who_seek_the_same_get_one_public_game(self) -> None:
        server = self.serve()
        ann, ben, cat = (make_player(server, name) for name in ("Ann", "Ben", "Cat"))
        watcher, tab, other_tab, bens, cats = (server.connect(), ann.connect(), ann.connect(), ben.connect(),
                                               cat.connect())
        cats.ok("seek", days=3)
        for client in (tab, tab, other_tab):
            client.ok("seek", clock=BLITZ, rated=True)
        self.assertCountEqual(pool_once(watcher, lambda pool: len(pool["seeks"]) == 2)["seeks"],
                              [{"clock": BLITZ, "days": None, "rated": True, "count": 1},
                               {"clock": None, "days": 3, "rated": False, "count": 1}])
        bens.ok("seek", clock=BLITZ, rated=True)
        games = {client.expect("paired")["game"] for client in (tab, other_tab, bens)}
        self.assertEqual(len(games), 1)
        opened = [client.ok("open", game=min(games)) for client in (tab, bens)]
        self.assertCountEqual([reply["seat"] for reply in opened], ["dark", "light"])
        self.assert_has(opened[0]["game"], clock=BLITZ, rated=True, public=True, rules="standard")
        self.assertEqual(pool_once(watcher, lambda pool: len(pool["seeks"]) == 1)["seeks"][0]["days"], 3)
        self.assertEqual(query(server.database, "SELECT count(*) FROM games"), [(1,)])

    def test_a_seek_ends_with_unseek_another_seek_or_its_connection(self) -> None:
        server = self.serve()
        watcher, client = server.connect(), make_player(server, "Ann").connect()
        client.ok("seek", days=1)
        client.ok("seek", days=2)
        pool_once(watcher, lambda pool: [seek["days"] for seek in pool["seeks"]] == [2])
        client.ok("unseek")
        client.ok("unseek")
        pool_once(watcher, lambda pool: not pool["seeks"])
        client.ok("seek", days=3)
        pool_once(watcher, lambda pool: pool["seeks"])
        client.socket.drop()
        self.assertEqual(pool_once(watcher, lambda pool: not pool["seeks"])["bots"], [])

    def test_who_may_not_seek_and_what(self) -> None:
        server = self.serve(max_address_games=2, max_player_games=1)
        self.assertEqual(server.connect().code("seek", clock=BLITZ), "signed-out")
        self.assertEqual(make_player(server, "Rob", bot=True).connect().code("seek", clock=BLITZ), "forbidden")
        ann, ben, cat = (make_player(server, name).connect() for name in ("Ann", "Ben", "Cat"))
        wrong: list[Json] = [{}, {"clock": BLITZ, "days": 1}, {"days": 0}, {"days": 1, "rules": "wood"}, {"clock": 5}]
        for terms in wrong:
            self.assertEqual(ann.code("seek", **terms), "bad-request", terms)

        ann.create(as_player=True)
        self.assertEqual(ann.ask("seek", days=1)["problem"]["code"], "too-many-unfinished")
        ben.ok("seek", days=1)
        self.assertEqual(cat.ask("seek", days=2)["problem"]["code"], "too-many-games")
        ben.ok("unseek")
        cat.ok("seek", days=2)


class ListOfBots(ServerCase):
    def test_it_has_the_connected_ones_up_to_a_limit(self) -> None:
        server = self.serve()
        watcher, rob = server.connect(), make_player(server, "Rob", bot=True)
        make_player(server, "Ann").connect()
        self.assertEqual(watcher.ok("pool")["bots"], [])
        first, second = rob.connect(), rob.connect()
        self.assertEqual(watcher.expect("pool")["bots"], [{**rob.card, "house": False, "level": None}])
        first.socket.drop()
        second.ok("ping")
        self.assertEqual(run("players", "rename", "Rob", "Bob", "--db", str(server.database)).returncode, 0)
        self.assertEqual([bot["name"] for bot in watcher.expect("pool")["bots"]], ["Bob"])
        second.socket.drop()
        self.assertEqual(watcher.expect("pool")["bots"], [])

        for number in range(51):
            make_player(server, f"Bot {number}", bot=True).connect()
        make_player(server, "Ben").connect().ok("seek", days=1)
        self.assertEqual(len(pool_once(watcher, lambda pool: pool["seeks"])["bots"]), 50)


# They think at idle priority, so on a busy machine each move is slow. These tests ask for few.
class HouseBots(ServerCase):
    def test_a_guest_plays_one_through_offers_and_a_restart(self) -> None:
        server = self.serve(house_bots=True)
        bots = house_bots(server)
        self.assertEqual(sorted(bots), [1, 2, 3, 5, 8])
        self.assert_has(bots[1], name="Visitor", bot=True, house=True, rating=1115)
        guest = Challenger(server.connect(), bots[1]["id"])
        guest.move()
        guest.await_turn()
        self.assertTrue(guest.client.open()["present"]["light"])
        guest.client.ok("offer", what="draw")
        guest.next_event("declined")
        guest.client.ok("offer", what="takeback")
        self.assertEqual(guest.next_event("takeback")["moves"], 2)

        # The kill comes before the bot's answer is collected, or else the next move shows that it still plays.
        guest.move()
        server.restart()
        self.assertEqual(house_bots(server), bots)
        guest.resume(server.connect())
        guest.await_turn()
        guest.client.ok("resign")
        guest.client.ok("offer", what="rematch")
        rematch = guest.client.open(guest.next_event("rematch")["next"])
        self.assertEqual(rematch["game"]["players"]["dark"]["id"], bots[1]["id"])

    @unittest.skipUnless(sys.platform == "linux", "it needs Linux")
    def test_they_think_on_threads_of_idle_priority(self) -> None:
        server = self.serve(house_bots=True)
        Challenger(server.connect(), house_bots(server)[1]["id"]).await_turn()
        policies = {(task / "comm").read_text().strip(): os.sched_getscheduler(int(task.name))
                    for task in Path(f"/proc/{server.process.pid}/task").iterdir()}
        self.assertEqual(policies["house-bots"], os.SCHED_IDLE)
        self.assertEqual(os.sched_getscheduler(server.process.pid), os.sched_getscheduler(0))

    def test_without_the_flag_they_only_finish_their_games(self) -> None:
        server = self.serve(house_bots=True)
        visitor = house_bots(server)[1]["id"]
        guest = Challenger(server.connect(), visitor, days=1)
        guest.await_turn()
        server.restart(house_bots=None)
        self.assertEqual(server.connect().ok("pool")["bots"], [])
        self.assertEqual(Challenger(server.connect(), visitor).next_event("end")["reason"], "cancelled")
        guest.resume(server.connect())
        guest.move()
        self.assertEqual(guest.next_event("move", 3)["by"], "light")

    def test_they_leave_a_person_her_name_and_obey_the_host(self) -> None:
        server = self.serve()
        make_player(server, "visitor")
        server.restart(house_bots=True)
        self.assertEqual(house_bots(server)[1]["name"], "Visitor 2")
        self.assertEqual(run("players", "bar", "Apprentice", "--db", str(server.database)).returncode, 0)
        pool_once(server.connect(), lambda pool: len(pool["bots"]) == 4)
        server.restart()
        self.assertEqual(sorted(house_bots(server)), [1, 3, 5, 8])

    def test_one_moves_in_a_tournament(self) -> None:
        server = self.serve(house_bots=True)
        ann = make_player(server, "Ann").connect()
        tournament = ann.ok("tournament-create", secret=ann.secret, name="Cup", system="round-robin",
                            clock={"seconds": 3600}, no_show_seconds=600)["tournament"]["id"]
        for level in (1, 2):
            ann.ok("tournament-join", tournament=tournament, player=house_bots(server)[level]["id"])
        ann.ok("tournament-start", tournament=tournament)
        ann.ok("open", game=ann.ok("tournament-round", tournament=tournament, round=1)["pairings"][0]["game"])
        while len({event["by"] for event in ann.events if event["kind"] == "move"}) < 2:
            ann.receive()
        self.assertNotIn("end", [event["kind"] for event in ann.events[:4]])
