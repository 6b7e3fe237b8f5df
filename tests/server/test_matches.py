"""Moves, whole matches, resuming, and everything that needs consent."""

from support.matches import recorded_rounds, script
from support.server import UNLIMITED, ServerCase


class MatchCase(ServerCase):
    def setUp(self) -> None:
        self.server = self.serve(**UNLIMITED)


class Moves(MatchCase):
    def test_whole_matches_under_every_recorded_rule_set(self) -> None:
        matches = [script(rules) for rules in sorted({played["rules"] for played in recorded_rounds()})]
        matches += [script("tabletop", variant) for variant in range(1, 5)] + [script("wood", rounds=3)]
        self.assertTrue(any("/" in move["move"] for match in matches for move in match.moves), "none spares a piece")
        tables = [self.server.table(match) for match in matches]
        for table in tables:
            watcher = self.server.watch(table.game)
            table.finish()
            for client in (table.dark, table.light, watcher):
                self.assertEqual(client.record()[2:], table.script.events, table.script.rules)
        self.server.restart()
        for table in tables:
            self.assertEqual(self.server.watch(table.game).events[2:], table.script.events)

    def test_equal_totals_are_a_draw(self) -> None:
        ties = [match for rules in {played["rules"] for played in recorded_rounds()} for variant in range(5)
                if (match := script(rules, variant)).events[-1]["winner"] is None]
        table = self.server.table(min(ties, key=str))
        table.finish()
        self.assert_has(table.dark.record()[-1], kind="end", reason="score", winner=None)

    def test_the_event_comes_before_the_reply_in_the_usual_notation(self) -> None:
        table = self.server.table()
        backwards = ",".join(reversed(table.next_move["move"].upper().split(",")))
        for _ in range(2):
            self.assertEqual(table.light.ok("move", turn=1, move=backwards)["number"], 3)
            self.assertEqual(table.light.events[2:], table.script.events[:1])

    def test_illegal_moves_are_explained_and_change_nothing(self) -> None:
        table = self.server.table(moves=1)
        taken = table.script.moves[0]["move"].split(",")[0]
        reply = table.dark.ask("move", turn=2, move=taken)
        self.assert_has(reply, code="illegal", message=f"{taken} is occupied by the cathedral")
        for move in ("j1,j3", "k11", "", "pass", "é" * 300):
            self.assertIn(table.dark.code("move", turn=2, move=move), ("illegal", "bad-request"), move)
        self.assertEqual(table.light.code("move", turn=2, move="j1"), "illegal")
        table.play()
        self.assertEqual(table.light.record()[2:], table.script.events[:2])

    def test_nobody_moves_before_both_are_seated(self) -> None:
        maker = self.server.connect()
        maker.create(colour="light")
        self.assertEqual(maker.code("move", turn=1, move=script().moves[0]["move"]), "not-now")

    def test_every_move_may_be_repeated_even_after_the_end_and_a_restart(self) -> None:
        table = self.server.table()
        table.finish()
        for _ in range(2):
            for move in table.script.moves:
                reply = table.player(move["by"]).ok("move", turn=move["turn"], move=move["move"])
                self.assertEqual(reply["number"], move["number"])
            self.assertEqual(table.dark.record()[2:], table.script.events)
            self.server.restart()
            self.server.resume(table)

    def test_any_other_wrong_number_is_stale(self) -> None:
        table = self.server.table(moves=3)
        for turn in (2, 3, 5, 1000):
            self.assertEqual(table.dark.code("move", turn=turn, move="j1"), "stale", turn)
        self.assertEqual(table.dark.code("move", turn=3, move=table.script.moves[2]["move"]), "stale")
        self.assertEqual(len(table.dark.record()), 5)

    def test_of_two_devices_that_move_at_once_one_wins(self) -> None:
        table = self.server.table(moves=1)
        devices = {square: self.server.device(table.dark) for square in ("j1", "j2", "j3", "j4")}
        for square, device in devices.items():
            device.send({"type": "move", "turn": 2, "move": square})
        codes = {square: device.reply().get("code", "ok") for square, device in devices.items()}
        self.assertEqual(sorted(codes.values()), ["ok", "stale", "stale", "stale"])
        self.assertEqual([codes[event["move"]] for event in table.light.record()[3:]], ["ok"])

    def test_requests_sent_together_are_answered_in_order(self) -> None:
        table = self.server.table()
        move = {"type": "move", **table.next_move}
        table.light.send(move, {"type": "ping"}, move, {"type": "unknown"}, {"type": "cancel"}, {"type": "lobby"})
        codes = [table.light.reply().get("code", "ok") for _ in range(6)]
        self.assertEqual(codes, ["ok", "ok", "ok", "bad-request", "ok", "ok"])
        self.assertEqual([event["kind"] for event in table.dark.record()[2:]], ["move", "end"])

    def test_resuming_sends_only_what_was_missed(self) -> None:
        table = self.server.table(moves=2)
        sleeper = self.server.watch(table.game)
        table.play(3)
        record = table.dark.record()
        for after, expected in [(4, 4), (7, 7), (0, 0), (8, 0)]:
            self.assert_has(sleeper.ok("open", game=table.game, after=after), after=expected, events=record[expected:])

    def test_a_watcher_who_arrives_during_a_move_gets_it_once(self) -> None:
        table = self.server.table()
        watchers = [self.server.connect() for _ in table.script.moves]
        for watcher, move in zip(watchers, table.script.moves):
            table.player(move["by"]).send({"type": "move", "turn": move["turn"], "move": move["move"]})
            watcher.ok("open", game=table.game)
            table.player(move["by"]).reply()
        for watcher in watchers:
            self.assertEqual(watcher.record()[2:], table.script.events)

    def test_run_changes_with_a_restart_alone(self) -> None:
        first = self.server.connect().hello["run"]
        self.assertEqual(self.server.connect().hello["run"], first)
        self.server.restart()
        self.assertNotEqual(self.server.connect().hello["run"], first)


class Endings(MatchCase):
    def test_resigning_loses_the_match_and_ends_all_play(self) -> None:
        table = self.server.table(moves=3)
        table.light.ok("resign")
        codes = [table.dark.code("move", **table.next_move), table.dark.code("resign"), table.dark.code("cancel"),
                 table.dark.code("offer", what="takeback")]
        self.assertEqual(codes, ["not-now"] * 4)
        self.assertEqual(table.dark.events[5:], [{"number": 6, "kind": "end", "reason": "resigned", "winner": "dark"}])

    def test_a_game_can_be_cancelled_until_both_have_moved(self) -> None:
        for moves in (0, 1):
            table = self.server.table(moves=moves)
            table.light.ok("cancel")
            self.assert_has(table.dark.record()[-1], kind="end", reason="cancelled", winner=None)
        self.assertEqual(self.server.table(moves=2).light.code("cancel"), "not-now")

    def test_a_cancelled_invitation_seats_nobody(self) -> None:
        maker, late = self.server.connect(), self.server.connect()
        maker.create()
        self.assertEqual(maker.code("resign"), "not-now")
        maker.ok("cancel")
        self.assertEqual(late.code("join", game=maker.game, secret=late.secret), "not-now")
        self.assertEqual(maker.code("offer", what="rematch"), "not-now")


class Takebacks(MatchCase):
    def test_it_undoes_the_askers_last_move_and_what_followed(self) -> None:
        table = self.server.table(moves=5)
        self.assert_has(table.take_back(table.light), kind="takeback", by="light", turn=6, moves=1)
        self.assert_has(table.take_back(table.light), kind="takeback", by="light", turn=7, moves=2)
        self.server.restart()
        self.server.resume(table)
        table.finish()
        self.assert_has(table.dark.record()[-1], kind="end", winner=table.script.events[-1]["winner"])

    def test_a_late_copy_of_an_undone_move_is_not_played_again(self) -> None:
        table = self.server.table(moves=3)
        last = table.take_back(table.light)
        self.assertEqual(table.light.code("move", turn=3, move=table.next_move["move"]), "ok")
        self.assertEqual(table.light.code("move", turn=4, move=table.next_move["move"]), "stale")
        self.assertEqual(table.light.record()[-1], last)

    def test_it_needs_the_opponents_consent(self) -> None:
        table = self.server.table(moves=2)
        offer = table.offer(table.dark, "takeback")
        self.assertNotEqual(table.dark.code("answer", offer=offer, accept=True), "ok")
        self.assertEqual(table.light.code("answer", offer=offer - 1, accept=True), "stale")
        table.light.ok("answer", offer=offer, accept=False)
        self.assertEqual(table.light.code("answer", offer=offer, accept=True), "stale")
        self.assertEqual(table.dark.record()[4:], [{"number": 5, "kind": "offer", "by": "dark", "what": "takeback"},
                                                   {"number": 6, "kind": "declined", "by": "light"}])

    def test_it_may_be_withdrawn_and_is_asked_once_a_turn(self) -> None:
        table = self.server.table(moves=2)
        table.dark.ok("answer", offer=table.offer(table.dark, "takeback"), accept=False)
        self.assert_has(table.dark.events[-1], kind="declined", by="dark")
        self.assertIn(table.dark.code("offer", what="takeback"), ("limit", "not-now"))
        table.play()
        table.dark.ok("offer", what="takeback")

    def test_an_offer_outlives_a_restart_and_lapses_at_a_move_or_the_end(self) -> None:
        table = self.server.table(moves=3)
        offer = table.offer(table.light, "takeback")
        table.play()
        self.assertEqual(table.dark.code("answer", offer=offer, accept=True), "stale")
        offer = table.offer(table.light, "takeback")
        self.server.restart()
        self.server.resume(table)
        table.dark.ok("answer", offer=offer, accept=True)
        offer = table.offer(table.dark, "takeback")
        table.dark.ok("resign")
        self.assertEqual(table.light.code("answer", offer=offer, accept=True), "stale")

    def test_it_needs_a_move_in_this_round(self) -> None:
        table = self.server.table(moves=1)
        self.assertEqual(table.dark.code("offer", what="takeback"), "not-now")
        table.play(table.script.first_round - 1)
        self.assertEqual([player.code("offer", what="takeback") for player in (table.dark, table.light)],
                         ["not-now"] * 2)

    def test_a_player_makes_fifty_offers_at_most_and_may_still_offer_a_rematch(self) -> None:
        table = self.server.table(moves=3)
        for _ in range(50):
            table.take_back(table.light)
            table.play()
        self.assertEqual(table.light.code("offer", what="takeback"), "limit")
        table.dark.ok("offer", what="takeback")
        table.dark.ok("resign")
        table.dark.ok("answer", offer=table.offer(table.light, "rematch"), accept=True)


class Rematches(MatchCase):
    def test_a_timed_offer_is_withdrawn_when_its_makers_last_device_leaves(self) -> None:
        table = self.server.table(moves=2, clock={"seconds": 600, "increment": 5})
        table.dark.ok("resign")
        phone, offer = self.server.device(table.dark), table.offer(table.dark, "rematch")
        table.dark.ok("lobby")
        self.assertEqual(table.light.record()[-1]["kind"], "offer")
        phone.socket.drop()
        self.assert_has(table.light.expect_event("declined"), by="dark", number=offer + 1)
        self.assertEqual(table.light.code("answer", offer=offer, accept=True), "stale")

    def test_only_an_untimed_offer_can_be_accepted_in_its_makers_absence(self) -> None:
        for clock, code in [({"seconds": 600, "increment": 5}, "stale"), (None, "ok")]:
            table = self.server.table(moves=2, clock=clock)
            table.dark.ok("resign")
            offer = table.offer(table.dark, "rematch")
            self.server.restart()
            self.assertEqual(self.server.device(table.light).code("answer", offer=offer, accept=True), code)

    def test_it_is_the_same_game_with_the_colours_swapped(self) -> None:
        clock = {"seconds": 600, "increment": 5}
        table = self.server.table(script("wood"), moves=2, clock=clock, previews=False, listed=True)
        self.assertEqual(table.dark.code("offer", what="rematch"), "not-now")
        table.dark.ok("resign")
        table.light.ok("answer", offer=table.offer(table.dark, "rematch"), accept=True)
        following = table.dark.expect_event("rematch")["next"]
        self.server.restart()
        self.server.resume(table)
        self.assertEqual(table.dark.create()["game"]["id"], table.game)
        self.assertEqual(table.dark.ok("look", games=[table.game])["games"][0]["next"], following)
        self.assertEqual(table.light.open(following)["seat"], "dark")
        reply = table.dark.open(following)
        self.assertEqual(reply["seat"], "light")
        self.assert_has(reply["game"], rules="wood", clock=clock, previews=False)
        self.assertEqual({event["by"]: event["name"] for event in reply["events"]}, {"dark": "Ben", "light": "Ann"})
        self.assertEqual(self.server.connect().ok("lobby")["challenges"], [])
        table.light.ok("move", turn=1, move=table.script.moves[0]["move"])

    def test_offers_that_cross_make_one_rematch(self) -> None:
        table = self.server.table(moves=2)
        table.dark.ok("resign")
        for player in (table.dark, table.light):
            player.send({"type": "offer", "what": "rematch"})
        self.assertEqual([player.reply()["type"] for player in (table.dark, table.light)], ["ok", "ok"])
        for player in (table.dark, table.light):
            player.ask("offer", what="rematch")
        self.assertEqual([event["kind"] for event in table.dark.record()[5:]], ["offer", "rematch"])

    def test_offering_twice_is_not_consent(self) -> None:
        table = self.server.table(moves=2)
        table.dark.ok("resign")
        offer = table.offer(table.dark, "rematch")
        table.dark.ask("offer", what="rematch")
        table.light.ok("answer", offer=offer, accept=False)
        self.assertEqual([event["kind"] for event in table.dark.record()[5:]], ["offer", "declined"])
