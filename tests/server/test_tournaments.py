"""Tournaments from their making to their end."""

import csv
import io
import re
import sqlite3
from contextlib import closing
from secrets import token_hex

from support.matches import script
from support.players import call, make_player
from support.server import UNLIMITED, ServerCase, query, wait_until
from support.tournaments import PLAN, Evening, table_of


class TournamentCase(ServerCase):
    def setUp(self) -> None:
        self.server = self.serve(**UNLIMITED, grace_seconds=0)
        self.host = make_player(self.server, "Host")
        self.players = [make_player(self.server, name) for name in ("Ann", "Ben", "Cy", "Di", "Ed")]
        self.ann, self.ben, self.cy, self.di, self.ed = self.players


class Playing(TournamentCase):
    def test_a_round_robin_of_three_runs_to_its_end_by_itself(self) -> None:
        evening = Evening(self.host, self.players[:3], break_seconds=0, rated=True)
        ann = self.ann.connect()
        ann.ok("my-games")
        self.assert_has(evening.ask("open"), status="open", round=0, rounds=3, entrants=3, pairings=[])
        evening.ask("start")
        byes = []
        for number in (1, 2, 3):
            pairings = evening.pushed(round=number)["pairings"]
            byes += [pairing["dark"] for pairing in pairings if pairing["result"] == "bye"]
            evening.play_round(self.players)
        state = evening.pushed(status="over")
        self.assertCountEqual(byes, [player.id for player in self.players[:3]])
        self.assertEqual(table_of(state, "rank", "points", "tie_breaks", "won", "lost"),
                         [("Ann", 1, 2, [1, 2], 2, 0), ("Ben", 2, 1, [0, 1], 1, 1), ("Cy", 3, 0, [0, 0], 0, 2)])
        self.assertEqual([row["player"] for row in state["standings"]], [one.me() for one in self.players[:3]])
        self.assertGreater(state["standings"][0]["player"]["rating"], 1500)
        self.assert_has(ann.expect("my-game")["game"], tournament=evening.id, rated=True, public=False)

        games = call(self.server, f"/api/tournaments/{evening.id}/games.sgf").text
        self.assertEqual(re.findall(r"RO\[(\d)\]", games), ["1", "2", "3"])

        self.server.restart()
        reopened = self.server.connect().ok("tournament-open", tournament=evening.id)
        self.assertEqual(reopened["tournament"], state)
        self.assertEqual([board["game"] for board in reopened["boards"]], [state["pairings"][0]["game"]])

    def test_a_swiss_takes_a_late_entry_and_a_withdrawal(self) -> None:
        evening = Evening(self.host, self.players[:4], system="swiss", rounds=3)
        evening.ask("start")
        evening.enter(self.ed)
        evening.play_round(self.players)
        self.assertGreater(evening.ask("open")["next_round_in"], 3_000_000)
        second = evening.ask("start", round=2)
        self.assertEqual(evening.ask("start", round=2), second)
        self.assertEqual({second["pairings"][0][colour] for colour in ("dark", "light")}, {self.ann.id, self.ben.id})
        self.assert_has(second["pairings"][2], board=3, dark=self.ed.id, light=None, game=None, result="bye")

        evening.ask("withdraw", evening.clients[self.di.id])
        evening.play_round(self.players)
        third = evening.ask("start")
        self.assertNotIn(self.di.id, str(third["pairings"]))
        self.assertEqual(evening.refusal("join", evening.clients[self.di.id]), ("not-now", "last-round-begun"))
        evening.play_round(self.players)
        self.assertEqual(table_of(evening.pushed(status="over"), "points", "withdrawn"),
                         [("Ann", 3, False), ("Ben", 2, False), ("Cy", 1, False), ("Ed", 1, False), ("Di", 0, True)])
        self.assertEqual(evening.organiser.ok("tournament-round", tournament=evening.id, round=2)["pairings"][2],
                         second["pairings"][2])

    def test_a_no_show_forfeits_unrated_and_is_out_until_joining_again(self) -> None:
        evening = Evening(self.host, self.players[:3], no_show_seconds=2, rated=True)
        pairing, bye = evening.ask("start")["pairings"]
        # Dark comes, and then loses the connection while waiting.
        evening.seat(pairing, "dark").socket.drop()
        state = evening.pushed(pairings=[{**pairing, "result": "dark", "forfeit": True}, bye])
        self.assertEqual([row["player"]["id"] for row in state["standings"] if row["withdrawn"]], [pairing["light"]])
        self.assertEqual(query(self.server.database, "SELECT * FROM ratings"), [])

        absent = next(player for player in self.players if player.id == pairing["light"])
        self.server.restart(expire_seconds=1)
        self.assertEqual(evening.ask("open", self.server.connect())["standings"], state["standings"])
        evening.enter(absent)
        self.server.restart()
        state = evening.ask("open", self.server.connect())
        self.assertEqual([row["withdrawn"] for row in state["standings"]], [False] * 3)

    def test_when_neither_comes_both_lose_and_are_withdrawn(self) -> None:
        evening = Evening(self.host, self.players[:2], no_show_seconds=1)
        pairing = evening.ask("start")["pairings"][0]
        state = evening.pushed(status="over")
        self.assertEqual(state["pairings"], [{**pairing, "result": "none", "forfeit": True}])
        self.assertEqual(table_of(state, "points", "lost", "withdrawn"), [("Ann", 0, 1, True), ("Ben", 0, 1, True)])
        self.server.restart()
        self.assertEqual(evening.ask("open", self.server.connect()), state)

    def test_resigning_before_the_first_move_is_rated(self) -> None:
        evening = Evening(self.host, self.players[:2], rated=True)
        loser = evening.seat(evening.ask("start")["pairings"][0], "light")
        loser.ok("resign")
        self.assertEqual(loser.expect("rated")["changes"]["light"], {"before": 1500, "after": 1338})

    def test_a_damaged_game_holds_up_no_round_and_can_be_corrected(self) -> None:
        evening = Evening(self.host, self.players[:3])
        evening.ask("start")
        query(self.server.database, "DELETE FROM events WHERE number = 1")
        self.server.restart()
        host = self.host.connect()
        self.assert_has(evening.ask("open", host)["pairings"][0], result="none", forfeit=False)
        self.assert_has(evening.ask("start", host), round=2)
        state = evening.ask("correct", host, round=1, board=1, result="draw")
        self.assertEqual([row["points"] for row in state["standings"]], [0.5, 0.5, 0])

    def test_followers_see_each_board_change_until_they_follow_another(self) -> None:
        evening, other = Evening(self.host, self.players[:2]), Evening(self.host, [])
        watcher, gone = self.server.connect(), self.server.connect()
        evening.ask("open", watcher)
        evening.ask("open", gone)
        other.ask("open", gone)
        pairing = evening.ask("start")["pairings"][0]
        self.assert_has(watcher.expect("board", tournament=evening.id)["board"], game=pairing["game"], last=None)
        first = script().moves[0]["move"]
        evening.seat(pairing, "light").ok("move", turn=1, move=first)
        self.assert_has(watcher.expect("board")["board"], last=first, to_move="dark")
        evening.seat(pairing, "dark").ok("resign")
        self.assert_has(watcher.expect("board")["board"], last=first, to_move=None)
        gone.ok("ping")
        self.assertNotIn(pairing["game"], str(gone.transcript))

    def test_the_organiser_ends_it_after_the_games_in_play_or_cancels_it(self) -> None:
        evening = Evening(self.host, self.players[:4])
        evening.ask("start")
        self.assert_has(evening.ask("end"), status="playing", closing=True, rounds=1)
        evening.play_round(self.players)
        self.assert_has(evening.pushed(status="over"), round=1, closing=False, next_round_in=None)
        unstarted = Evening(self.host, self.players[:1])
        self.assertEqual(unstarted.refusal("start"), ("not-now", "too-few-entrants"))
        for _ in range(2):
            self.assert_has(unstarted.ask("end"), status="cancelled")
        for ended in (evening, unstarted):
            self.assertEqual(ended.refusal("start"), ("not-now", "tournament-over"))
            self.assertEqual(ended.refusal("join", self.ed.connect()), ("not-now", "tournament-over"))

    def test_a_correction_changes_the_standings_and_the_downloads_but_not_the_game(self) -> None:
        odd = make_player(self.server, '=1+1,"é]\\')
        evening = Evening(self.host, [self.ann, odd], name="Night [1]", rated=True)
        pairing = evening.ask("start")["pairings"][0]
        self.assertEqual(evening.refusal("correct", round=1, board=1, result="draw"), ("not-now", "match-not-over"))
        evening.play_round([self.ann, odd])
        played = evening.pushed(status="over")
        corrected = evening.ask("correct", round=1, board=1, result="draw")
        self.assertEqual(table_of(corrected, "rank", "points"), [("Ann", 1, 0.5), (odd.name, 1, 0.5)])
        self.assert_has(corrected["pairings"][0], result="draw", corrected=True)
        self.assertEqual(self.ann.me(), played["standings"][0]["player"])

        standings = call(self.server, f"/api/tournaments/{evening.id}/standings.csv")
        self.assertEqual(list(csv.reader(io.StringIO(standings.text))), [
            ["rank", "name", "rating", "points", "sonneborn-berger", "wins", "won", "drawn", "lost", "withdrawn"],
            ["1", "Ann", "1500", "0.5", "0.25", "0", "0", "1", "0", "false"],
            ["1", "'" + odd.name, "1500", "0.5", "0.25", "0", "0", "1", "0", "false"]])
        games = call(self.server, f"/api/tournaments/{evening.id}/games.sgf")
        self.assertIn("attachment", games.headers["Content-Disposition"])
        for part in ("EV[Night [1\\]]RO[1]", f"GN[{pairing['game']}]", "BR[1500]WR[1500]", '[=1+1,"é\\]\\\\]',
                     "+R]", "GC[The organiser counted this match as a draw.]"):
            self.assertIn(part, games.text)
        for file in ("games.sgf", "standings.csv"):
            self.assertEqual(call(self.server, f"/api/tournaments/none/{file}").refusal, (404, "no-such-tournament"))
        self.assertEqual(evening.ask("correct", round=1, board=1, result=None), played)

    def test_house_bots_play_a_tournament_by_themselves(self) -> None:
        self.server.restart(house_bots=True)
        evening = Evening(self.host, [], rules="wood", break_seconds=0)
        wait_until(lambda: evening.organiser.ok("pool")["bots"])
        for bot in sorted(evening.organiser.ok("pool")["bots"], key=lambda bot: bot["level"])[:2]:
            evening.ask("join", player=bot["id"])
        evening.ask("start")
        state = evening.pushed(status="over")
        self.assertEqual(sum(row["points"] for row in state["standings"]), 1)
        self.assertEqual(query(self.server.database, "SELECT ending FROM games"), [("score",)])

    def test_when_too_few_are_left_the_break_lets_them_come_back(self) -> None:
        evening = Evening(self.host, self.players[:3])
        evening.ask("start")
        for player in self.players[:2]:
            evening.ask("withdraw", evening.clients[player.id])
        evening.play_round(self.players)
        waiting = evening.ask("open")
        self.assert_has(waiting, status="playing", rounds=1)
        self.assertGreater(waiting["next_round_in"], 0)
        for player in self.players[:2]:
            evening.enter(player)
        self.assert_has(evening.ask("start"), round=2, rounds=3)

    def test_a_deleted_player_leaves_and_their_unstarted_tournament_is_cancelled(self) -> None:
        evening, own = Evening(self.host, self.players[:4]), Evening(self.ann, [self.ben], listed=True)
        evening.ask("start")
        evening.clients[self.ann.id].send({"type": "delete-player", "name": "Ann"})
        while "Ann" in str(state := evening.pushed()) or not any(row["withdrawn"] for row in state["standings"]):
            pass
        self.assertEqual([row["player"]["id"] for row in state["standings"] if row["withdrawn"]], [self.ann.id])
        watcher = self.server.connect()
        self.assert_has(own.ask("open", watcher), status="cancelled")
        self.assertEqual(watcher.ok("tournaments")["tournaments"], [])

    def test_a_round_that_cannot_be_stored_does_not_begin(self) -> None:
        evening = Evening(self.host, self.players[:2])
        with closing(sqlite3.connect(self.server.database, isolation_level=None)) as other:
            other.execute("BEGIN IMMEDIATE")
            self.assertEqual(evening.refusal("start"), ("storage", "database-locked"))
            self.assert_has(evening.ask("open"), status="open", pairings=[])
        self.assert_has(evening.ask("start"), round=1)
        self.assertEqual(query(self.server.database, "SELECT count(*) FROM games"), [(1,)])


class Guards(TournamentCase):
    def test_only_the_organiser_directs_and_a_guest_only_watches(self) -> None:
        evening = Evening(self.host, self.players[:2])
        bot = make_player(self.server, "Bot", bot=True)
        guest = self.server.connect()
        for what, fields in (("start", {}), ("end", {}), ("correct", {"round": 1, "board": 1, "result": "dark"}),
                             ("withdraw", {"player": self.ben.id}), ("join", {"player": bot.id})):
            with self.subTest(what):
                self.assertEqual(evening.refusal(what, guest, **fields)[0], "signed-out")
                for other in (self.ann, self.ed):
                    self.assertEqual(evening.refusal(what, other.connect(), **fields), ("forbidden", "not-organiser"))
                self.assertEqual(evening.organiser.code(f"tournament-{what}", tournament="none", **fields), "not-found")
        self.assertEqual(guest.code("tournament-create", secret=token_hex(16), **PLAN), "signed-out")
        self.assertEqual(guest.code("tournaments", mine=True), "signed-out")
        self.assertEqual(guest.code("tournament-open", tournament="none"), "not-found")
        self.assertEqual(evening.refusal("round", guest, round=1), ("not-found", "round-not-held"))
        self.assert_has(evening.ask("open", guest), status="open", entrants=2)

        evening.ask("start")
        self.assertEqual(evening.refusal("start", round=2), ("not-now", "round-in-play"))
        for board in (0, 2):
            self.assertEqual(evening.refusal("correct", round=1, board=board), ("not-found", "no-such-board"))

    def test_the_organiser_enters_a_connected_bot_but_no_person(self) -> None:
        evening = Evening(self.host, [])
        bot = make_player(self.server, "Bot", bot=True)
        self.assertEqual(evening.refusal("join", player=self.ann.id), ("forbidden", "joins-in-person"))
        self.assertEqual(evening.refusal("join", player="none"), ("not-found", "no-such-player"))
        self.assertEqual(evening.refusal("join", player=bot.id), ("not-now", "bot-offline"))
        bot.connect()
        for _ in range(2):
            self.assertEqual(table_of(evening.ask("join", player=bot.id)), [("Bot",)])

    def test_whoever_the_organiser_withdrew_stays_out_until_let_back(self) -> None:
        evening = Evening(self.host, self.players[:2])
        ann, ben = evening.clients.values()
        self.assert_has(evening.ask("withdraw", player=self.ann.id), entrants=1, removed=[self.ann.card])
        evening.ask("withdraw", ann)
        self.assertEqual(evening.refusal("join", ann), ("forbidden", "removed-from-tournament"))
        self.assert_has(evening.ask("join", player=self.ann.id), entrants=2, removed=[])
        # That is no way to enter someone who has left.
        evening.ask("withdraw", ben)
        evening.ask("withdraw", player=self.ben.id)
        self.assertEqual(evening.refusal("join", player=self.ben.id), ("forbidden", "joins-in-person"))
        self.assertEqual(evening.refusal("withdraw", self.ed.connect()), ("not-found", "not-an-entrant"))

    def test_a_bad_plan_is_refused(self) -> None:
        host = self.host.connect()
        for fields, problem in (({"name": "  "}, "name-blank"), ({"name": "é" * 61}, "name-too-long"),
                                ({"name": "a\nb"}, "name-control"), ({"system": "cup"}, "field-not-choice"),
                                ({"system": "swiss"}, "field-missing"), ({"clock": None}, "field-missing"),
                                ({"system": "swiss", "rounds": 16}, "field-out-of-range"),
                                ({"no_show_seconds": 0}, "field-out-of-range"), ({"days": 1}, "clock-and-days"),
                                ({"rated": True, "rules": "wood"}, "rated-rules")):
            with self.subTest(fields):
                reply = host.ask("tournament-create", secret=token_hex(16), **{**PLAN, **fields})
                self.assertEqual((reply["code"], reply["problem"]["code"]), ("bad-request", problem))
        self.assertEqual(host.code("tournaments", after="1x"), "bad-request")
        self.assert_has(Evening(self.host, [], name="é" * 60).ask("open"), name="é" * 60)

    def test_a_player_and_an_address_make_only_so_many(self) -> None:
        self.server.restart(max_address_tournaments=12)
        host, ann = self.host.connect(), self.ann.connect()
        made = [host.ok("tournament-create", secret=f"{number:032}", **PLAN)["tournament"] for number in range(10)]
        self.assertEqual(host.ok("tournament-create", secret=f"{0:032}", **PLAN)["tournament"], made[0])
        reply = host.ask("tournament-create", secret=token_hex(16), **PLAN)
        self.assertEqual(reply["problem"]["code"], "too-many-own-tournaments")
        host.ok("tournament-end", tournament=made[0]["id"])
        host.ok("tournament-create", secret=token_hex(16), **PLAN)
        same_secret = ann.ok("tournament-create", secret=f"{1:032}", **PLAN)["tournament"]
        self.assertEqual(same_secret["organiser"], self.ann.card)
        reply = ann.ask("tournament-create", secret=token_hex(16), **PLAN)
        self.assertEqual(reply["problem"]["code"], "too-many-tournaments")

    def test_sixty_four_may_enter(self) -> None:
        crowd = [make_player(self.server, f"Player {number}") for number in range(64)]
        evening = Evening(self.host, crowd, system="swiss", rounds=6)
        self.assertEqual(evening.refusal("join", self.ann.connect()), ("limit", "tournament-full"))
        evening.ask("withdraw", evening.clients[crowd[0].id])
        evening.enter(self.ann)
        self.assertEqual(evening.refusal("join", evening.clients[crowd[0].id]), ("limit", "tournament-full"))
        evening.ask("start")
        self.assertEqual(len(evening.organiser.ok("tournament-open", tournament=evening.id)["boards"]), 32)

    def test_lists_are_paged_and_keep_unlisted_ones_to_their_players(self) -> None:
        self.server.restart(max_address_tournaments=100)
        listed = [Evening(self.players[number % 4], [], listed=True).id for number in range(31)]
        private = Evening(self.host, [self.ed, self.di])
        private.ask("start")
        guest = self.server.connect()
        first = guest.ok("tournaments")
        second = guest.ok("tournaments", after=first["next"])
        self.assertEqual([head["id"] for head in first["tournaments"] + second["tournaments"]], listed[::-1])
        self.assertEqual((len(first["tournaments"]), second["next"]), (30, None))
        self.assertEqual(guest.ok("watch-list")["games"], [])
        for player in (self.host, self.ed):
            (head,) = player.connect().ok("tournaments", mine=True)["tournaments"]
            self.assertLessEqual(head.items(), private.ask("open").items())

        query(self.server.database, "UPDATE players SET barred = 1 WHERE name = 'Ann'")
        self.assertNotIn(self.ann.id, str(guest.ok("tournaments")))
