"""Making, joining, watching and finding games."""

import json
from secrets import token_hex

from support.server import UNLIMITED, ServerCase, wait_until

CLOCK = {"seconds": 600, "increment": 5}


class Seats(ServerCase):
    def setUp(self) -> None:
        self.server = self.serve(**UNLIMITED)

    def test_a_new_game_has_the_documented_defaults(self) -> None:
        maker = self.server.connect()
        self.assert_has(maker.hello, type="hello", protocol=1)
        reply = maker.create()
        seat = reply["seat"]
        self.assert_has(reply["game"], rules="standard", clock=None, previews=True, listed=False)
        self.assert_has(reply, after=0, clocks=None, events=[{"number": 1, "kind": "seated", "by": seat, "name": "",
                                                              "player": None}],
                        present={"dark": seat == "dark", "light": seat == "light", "watchers": 0})

    def test_the_makers_choices_are_kept_through_a_restart(self) -> None:
        maker = self.server.connect()
        choices = {"rules": "wood,rounds=3", "clock": CLOCK, "previews": False, "listed": True}
        maker.create(colour="light", **choices)
        self.server.restart()
        reply = self.server.device(maker).open()
        self.assert_has(reply["game"], **choices)
        self.assertEqual(reply["seat"], "light")

    def test_random_colours_vary_and_ids_are_long(self) -> None:
        maker = self.server.connect()
        replies = [maker.ok("create", secret=token_hex(32)) for _ in range(40)]
        self.assertEqual({reply["seat"] for reply in replies}, {"dark", "light"})
        self.assertEqual(len({reply["game"]["id"][:6] for reply in replies}), 40)
        self.assertRegex(maker.game, r"^[a-z0-9]{12}$")

    def test_the_first_to_join_is_seated_and_later_visitors_watch(self) -> None:
        maker = self.server.connect()
        maker.create(colour="dark")
        visitors = [self.server.connect() for _ in range(8)]
        for visitor in visitors:
            visitor.send({"type": "join", "game": maker.game, "secret": visitor.secret})
        outcomes = [visitor.reply().get("code", "ok") for visitor in visitors]
        self.assertEqual(sorted(outcomes), ["ok"] + ["seat-taken"] * 7)
        seats = [visitor.open(maker.game)["seat"] for visitor in visitors]
        self.assertEqual(seats, ["light" if outcome == "ok" else None for outcome in outcomes])
        self.assertEqual([event["kind"] for event in maker.record()], ["seated", "seated"])

    def test_looking_and_reloading_take_no_seat(self) -> None:
        maker, visitor = self.server.connect(), self.server.connect()
        maker.create(colour="light")
        self.server.fetch(f"/?game={maker.game}").read()
        visitor.ok("look", games=[maker.game])
        self.assertIsNone(visitor.ok("open", game=maker.game)["seat"])
        self.assertIsNone(visitor.open()["seat"])
        self.assertEqual(len(maker.record()), 1)
        self.assertEqual(visitor.join(maker.game)["seat"], "dark")

    def test_a_repeated_create_or_join_gets_the_same_seat_even_after_a_restart(self) -> None:
        table = self.server.table(moves=1)
        for _ in range(2):
            again = self.server.connect()
            made = again.ok("create", secret=table.dark.secret, colour="dark", name="Ann")
            self.assertEqual((made["game"]["id"], made["seat"]), (table.game, "dark"))
            for colour in ("dark", "light"):
                joined = again.ok("join", game=table.game, secret=table.player(colour).secret, name="Other")
                self.assert_has(joined, seat=colour, events=table.light.events)
            self.server.restart()

    def test_one_create_sent_on_several_connections_at_once_makes_one_game(self) -> None:
        secret, devices = token_hex(16), [self.server.connect() for _ in range(8)]
        for device in devices:
            device.send({"type": "create", "secret": secret})
        self.assertEqual(len({device.reply()["game"]["id"] for device in devices}), 1)

    def test_the_maker_cannot_take_both_seats_with_one_secret(self) -> None:
        maker = self.server.connect()
        maker.create(colour="dark")
        self.assertEqual(maker.join(maker.game)["seat"], "dark")
        self.assertEqual(len(maker.record()), 1)

    def test_a_secret_moves_a_seat_to_another_device(self) -> None:
        table = self.server.table()
        phone = self.server.device(table.light)
        phone.ok("move", **table.next_move)
        self.assertEqual(table.light.record()[2:], table.script.events[:1])

    def test_a_watcher_can_do_nothing_even_with_a_seat_elsewhere(self) -> None:
        table, watcher = self.server.table(moves=1), self.server.table().dark
        offer = table.offer(table.light, "takeback")
        self.assertIsNone(watcher.open(table.game)["seat"])
        codes = [watcher.code("move", **table.next_move), watcher.code("offer", what="takeback"),
                 watcher.code("answer", offer=offer, accept=True), watcher.code("resign"), watcher.code("cancel"),
                 watcher.code("say", phrase="hello")]
        self.assertEqual(codes, ["no-seat"] * 6)
        self.assertEqual(len(table.dark.record()), offer)

    def test_there_must_be_a_game(self) -> None:
        client = self.server.connect()
        codes = [client.code("open", game="a" * 12), client.code("join", game="a" * 12, secret=client.secret),
                 client.code("move", turn=1, move="a1"), client.code("resign")]
        self.assertEqual(codes, ["no-game"] * 4)

    def test_a_connection_follows_one_thing_at_a_time(self) -> None:
        first, second = self.server.table(), self.server.table()
        watcher = self.server.watch(first.game)
        watcher.ok("open", game=second.game)
        second.dark.ok("lobby")
        watcher.record()
        watcher.unread.clear()
        first.play()
        watcher.record()
        self.assertNotIn(first.game, [message.get("game") for message in watcher.unread])
        self.assertEqual(second.dark.code("resign"), "no-game")

    def test_presence_counts_devices_and_watchers(self) -> None:
        table = self.server.table()
        phone, watcher = self.server.device(table.light), self.server.watch(table.game)
        table.dark.expect("present", game=table.game, present={"dark": True, "light": True, "watchers": 1})
        table.light.socket.drop()
        watcher.socket.drop()
        table.dark.expect("present", present={"dark": True, "light": True, "watchers": 0})
        phone.socket.drop()
        table.dark.expect("present", present={"dark": True, "light": False, "watchers": 0})
        self.assertEqual(len(table.dark.record()), 2)

    def test_a_refused_request_leaves_the_connection_in_its_seat(self) -> None:
        table, full = self.server.table(), self.server.table()
        self.assertEqual(table.light.code("join", game=full.game, secret=token_hex(16)), "seat-taken")
        self.assertEqual(table.light.code("open", game="a" * 12), "no-game")
        table.play()

    def test_names_come_back_as_they_were_written(self) -> None:
        for name in ["<img src=x onerror=a()>", "'); DROP TABLE games;--", 'a "b" \\ c=d', "🏰" * 24]:
            maker = self.server.connect()
            maker.create(name=name)
            self.server.restart()
            self.assertEqual(self.server.watch(maker.game).events[0]["name"], name)

    def test_real_names_in_any_script_and_emoji_are_accepted(self) -> None:
        maker = self.server.connect()
        for name in ["Zoe\u0308 Ann", "محمد", "שרה", "علی\u200cرضا", "ශ්\u200dරී", "രാമന്\u200d", "葛\U000e0100城",
                     "山田\u3000太郎", "សុខ\u200bសាន", "ᠮᠣᠩᠭ\u180eᠠ", "👩🏽\u200d🚀", "🏳\ufe0f\u200d🌈", "1\ufe0f\u20e3",
                     "❤\ufe0f", "🇳🇴", "🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f"]:
            self.assertEqual(maker.ok("create", secret=token_hex(16), name=name)["events"][0]["name"], name)

    def test_invisible_names_and_direction_marks_are_refused(self) -> None:
        maker, joiner = self.server.connect(), self.server.connect()
        maker.create()
        for fault, names in {
            "no visible character": [" ", "\u00a0", "\u200b", "\u200d", "\u3164", "\u2800", "\ufe0f", "\u115f\u1160"],
            "direction of text": ["Ann\u200e", "\u200fAnn", "\u061c", "A\u202enn", "A\u2066nn"],
            "an invisible character": ["A\u200bnn", "A\u200dnn", "Ann\u00ad", "\ufeffAnn", "Ann\u2060", "Ann\ufe0f",
                                       "Ann\U000e0041", "🏴\U000e0067", "🏰\u200d\u200d🏰", "Ив\u200cан", "Ann \u3164"],
        }.items():
            for name in names:
                for kind in ("create", "join"):
                    reply = joiner.ask(kind, game=maker.game, secret=joiner.secret, name=name)
                    self.assertEqual(reply.get("code"), "bad-request", ascii(name))
                    self.assertIn(fault, reply["message"], ascii(name))

    def test_look_summarises_the_games_that_exist(self) -> None:
        maker = self.server.connect()
        maker.create(colour="dark", name="Ann")
        playing, over = self.server.table(moves=1), self.server.table(moves=2)
        over.dark.ok("resign")
        for _ in range(2):
            games = self.server.connect().ok("look", games=[maker.game, "a" * 12, playing.game, over.game])["games"]
            self.assertEqual([game["id"] for game in games], [maker.game, playing.game, over.game])
            self.assert_has(games[0], status="waiting", names={"dark": "Ann", "light": None}, winner=None)
            self.assert_has(games[1], status="playing", names={"dark": "Ann", "light": "Ben"}, to_move="dark")
            self.assert_has(games[2], status="over", winner="light", to_move=None)
            self.server.restart()

    def test_phrases_reach_everyone_and_are_not_recorded(self) -> None:
        phrases = json.load(self.server.fetch("/api/info"))["phrases"]
        self.assertEqual(phrases["hello"], "Hello!")
        for phrase in phrases:
            table = self.server.table()
            watcher = self.server.watch(table.game)
            table.dark.ok("say", phrase=phrase)
            for listener in (table.light, watcher):
                self.assert_has(listener.expect("said"), game=table.game, by="dark", phrase=phrase)
            self.assertEqual(table.light.code("say", phrase="any words at all"), "bad-request")
            self.assertEqual(len(watcher.open()["events"]), 2)


class Lobby(ServerCase):
    def setUp(self) -> None:
        self.server = self.serve(**UNLIMITED)
        self.visitor = self.server.connect()

    def listed(self) -> list[str]:
        return [game["id"] for game in self.server.connect().ok("lobby")["challenges"]]

    def await_list(self, *games: str) -> None:
        while [game["id"] for game in self.visitor.expect("challenges")["challenges"]] != list(games):
            pass
        self.assertEqual(self.listed(), list(games))

    def test_a_challenge_is_listed_until_it_is_taken_or_cancelled(self) -> None:
        self.assertEqual(self.visitor.ok("lobby")["challenges"], [])
        self.server.connect().create()
        for taken in (True, False):
            maker = self.server.connect()
            maker.create(listed=True, colour="light", name="Ann")
            self.await_list(maker.game)
            self.assert_has(self.visitor.ok("lobby")["challenges"][0], status="waiting", rules="standard",
                            names={"dark": None, "light": "Ann"})
            if taken:
                self.server.connect().join(maker.game)
            else:
                maker.ok("cancel")
            self.await_list()

    def test_a_challenge_with_a_clock_needs_its_maker_and_one_without_outlives_a_restart(self) -> None:
        timed, untimed = self.server.connect(), self.server.connect()
        untimed.create(listed=True)
        timed.create(listed=True, clock=CLOCK)
        both = self.listed()
        self.assertCountEqual(both, [timed.game, untimed.game])
        self.visitor.ok("lobby")
        timed.socket.drop()
        untimed.socket.drop()
        self.await_list(untimed.game)
        self.server.restart()
        self.server.watch(timed.game)
        self.assertEqual(self.listed(), [untimed.game])
        self.visitor = self.server.connect()
        self.visitor.ok("lobby")
        self.server.device(timed)
        self.await_list(*both)

    def test_beyond_the_cap_the_oldest_leaves_the_list_and_the_memory_but_keeps_its_link(self) -> None:
        self.server.restart(max_challenges=3)
        maker = self.server.connect()
        games = [maker.ok("create", secret=token_hex(16), listed=True)["game"]["id"] for _ in range(8)]
        for _ in range(5):
            maker.ok("create", secret=token_hex(16), listed=True, clock=CLOCK)
            maker.ok("lobby")
        newest = maker.ok("create", secret=token_hex(16), listed=True)["game"]["id"]
        for _ in range(2):
            self.server.connect().ok("look", games=games)
            self.assertEqual(self.listed(), [newest, games[7], games[6]])
            wait_until(lambda: b"\ncathedral_games_in_memory 3\n" in self.server.fetch("/metrics").read())
            self.server.restart()
        self.server.connect().join(games[0])

    def test_only_the_newest_hundred_are_listed(self) -> None:
        games = [self.visitor.ok("create", secret=token_hex(16), listed=True)["game"]["id"] for _ in range(103)]
        self.assertCountEqual(self.listed(), games[3:])
        self.server.restart()
        self.server.connect().join(games.pop())
        self.assertCountEqual(self.listed(), games[2:])
