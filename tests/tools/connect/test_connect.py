"""The games of a bot that `cathedral connect` has seated."""

import json
import signal
from secrets import token_hex

from support.challenger import Challenger
from support.players import make_player
from support.server import UNLIMITED, wait_until
from tools.connect.connect_case import ENGINE, ConnectCase, mock_bot, url_of

CLOCK = {"seconds": 3600, "increment": 2}


class Games(ConnectCase):
    def test_a_basic_bot_plays_a_rated_match_to_its_end(self) -> None:
        server = self.serve()
        bot = self.connect(url_of(server), command=mock_bot("--basic", "--letters"))
        ann = Challenger(make_player(server, "Ann").connect(), bot.id, as_player=True, rated=True, clock=CLOCK)
        end = ann.finish()
        self.assertEqual(end["reason"], "score")
        outcome = {"light": "won", "dark": "lost", None: "drew"}[end["winner"]]
        bot.says(f"{ann.game}: {outcome} against Ann\n")
        self.assertNotIn("starting it again", bot.log())

        handicapped = Challenger(server.connect(), bot.id, rules="wood")
        self.assertEqual(handicapped.next_event("end")["reason"], "cancelled")
        bot.says("declined, as the bot doesn't list cathedral-rules")

    def test_it_plays_several_at_once_and_declines_more(self) -> None:
        server = self.serve()
        bot = self.connect(url_of(server), "--games", 2)
        guests = [Challenger(server.connect(), bot.id, clock=clock) for clock in (CLOCK, None)]
        for guest in guests * 2:
            self.assertTrue(guest.move())
        self.assertEqual(Challenger(server.connect(), bot.id).next_event("end")["reason"], "cancelled")
        bot.says("declined a guest, as the bot is busy")
        self.assertTrue(Challenger(server.connect(), bot.id, days=1).move())

        guests[0].client.ok("resign")
        bot.says(rf"{guests[0].game}: won against a guest \(resigned\)")
        self.assertTrue(Challenger(server.connect(), bot.id).move())

    def test_it_makes_room_by_resigning_only_an_unrated_game_that_was_left(self) -> None:
        server = self.serve(**UNLIMITED)
        bot = self.connect(url_of(server))
        bot.says("is connected")
        bot.stop()
        own = server.connect(Authorization="Bearer " + json.loads(self.token_files()[0].read_text())["token"])
        ann, games = make_player(server, "Ann").connect(), []
        for number in range(50):
            games.append(ann.ok("create", secret=token_hex(16), as_player=True, opponent=bot.id, colour="light",
                                rated=number != 7)["game"]["id"])
            own.ok("join", game=games[-1], as_player=True)

        bot = self.connect(url_of(server))
        self.assertIsNotNone(Challenger(server.connect(), bot.id).await_turn())
        self.assertEqual(Challenger(server.connect(), bot.id).next_event("end")["reason"], "cancelled")
        bot.says("has 50 unfinished games without a clock")
        self.assertEqual([game["id"] for game in ann.ok("look", games=games)["games"] if game["winner"]], [games[7]])
        self.assertIsNotNone(Challenger(server.connect(), bot.id, clock=CLOCK).await_turn())

    def test_it_declines_what_the_server_would_not_let_it_join(self) -> None:
        server = self.serve(max_player_games=1)
        bot = self.connect(url_of(server))
        Challenger(server.connect(), bot.id).await_turn()
        self.assertEqual(Challenger(server.connect(), bot.id).next_event("end")["reason"], "cancelled")
        bot.says("can't join: a player may have 1 unfinished")

    def test_it_answers_offers_and_is_told_the_clock(self) -> None:
        server = self.serve()
        bot = self.connect(url_of(server), "--trace")
        guest = Challenger(server.connect(), bot.id, clock=CLOCK)
        guest.move()
        guest.await_turn()
        guest.client.ok("offer", what="draw")
        guest.next_event("declined")
        guest.client.ok("offer", what="takeback")
        guest.next_event("takeback")
        guest.move()
        self.assertIsNotNone(guest.await_turn())
        bot.says(f"{guest.game} < kata-time_settings fischer 3600 2\n")
        bot.says(r"(?s)< time_left light 30 0\n.*< time_left light 3\d\d\d")
        self.assertNotIn("starting it again", bot.log())

        guest.client.ok("resign")
        guest.client.ok("offer", what="rematch")
        guest.client.open(guest.next_event("rematch")["next"])
        guest.client.ok("move", turn=1, move="g2,g3,f4,g4,h4,g5")
        self.assertEqual(guest.next_event("move", 2)["by"], "dark")

    def test_it_carries_on_after_a_restart_of_the_server_or_of_itself(self) -> None:
        server = self.serve_on_own_port()
        bot = self.connect(url_of(server))
        guests = [Challenger(server.connect(), bot.id, **terms) for terms in ({"clock": CLOCK}, {}, {"days": 2})]
        for number in (signal.SIGKILL, signal.SIGTERM):
            for guest in guests:
                self.assertTrue(guest.move())
            server.restart(number)
            for guest in guests:
                guest.resume(server.connect())
        for guest in guests:
            guest.await_turn()
        bot.says("Connected again")

        self.assertEqual(bot.stop(), 0)
        for guest in guests:
            guest.move()
        offline = Challenger(server.connect(), bot.id)
        self.assertEqual(self.connect(url_of(server)).id, bot.id)
        for guest in [*guests, offline]:
            self.assertIsNotNone(guest.await_turn())

    def test_a_failing_bot_is_started_again_and_at_last_resigns(self) -> None:
        server = self.serve()
        once = self.connect(url_of(server), command=mock_bot("--fault", "exit", "--once", self.home / "done"))
        self.assertTrue(Challenger(server.connect(), once.id).move())
        once.says("exited with status 1: out of ideas; starting it again")

        always = self.connect(url_of(server), command=mock_bot("--fault", "nonsense"), name="Bob")
        self.assert_has(Challenger(server.connect(), always.id).next_event("end"), reason="resigned", winner="dark")
        always.says("; resigning")
        self.assertNotIn("\x1b", always.log())

    def test_it_keeps_in_touch_while_the_bot_thinks(self) -> None:
        server = self.serve()
        commands = self.home / "commands"
        bot = self.connect(url_of(server), "--timeout", 600, command=mock_bot("--fault", "hang", "--log", commands))
        guest = Challenger(server.connect(), bot.id)
        wait_until(lambda: "genmove" in commands.read_text())
        guest.client.ok("offer", what="draw")
        self.assertEqual(guest.next_event("declined")["by"], "light")
        guest.client.ok("cancel")
        bot.says(f"{guest.game}: cancelled")
        self.assertEqual(bot.stop(), 0)

    def test_two_bots_join_a_tournament_and_play_it(self) -> None:
        server = self.serve()
        ann = make_player(server, "Ann").connect()
        tournament = ann.ok("tournament-create", secret=ann.secret, name="Cup", system="round-robin", clock=CLOCK,
                            rules="standard,rounds=1", no_show_seconds=600)["tournament"]["id"]
        bots = [self.connect(f"{url_of(server)}/?tournament={tournament}", "--games", 0),
                self.connect(url_of(server), "--tournament", tournament, "--tournament", "nothing", name="Bob",
                             command=ENGINE + "{seed}")]
        entrants = [bot.id for bot in bots]
        bots[1].says("Can't join the tournament 'nothing'")
        ann.ok("tournament-start", tournament=tournament)
        while (state := ann.expect("tournament")["tournament"])["status"] != "over":
            pass
        self.assertCountEqual([row["player"]["id"] for row in state["standings"]], entrants)
        self.assertEqual(ann.ok("open", game=state["pairings"][0]["game"])["events"][-1]["reason"], "score")
