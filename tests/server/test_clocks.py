"""Clocks and expiry. Every bound comes from the time that the test saw pass, so a slow machine only widens it."""

import signal
import time

from support.matches import script
from support.server import ServerCase, log_tag, wait_until

HOUR = 3_600_000
CLOCK = {"seconds": 3600, "increment": 0}
ROUNDING = 5


def milliseconds() -> float:
    return time.monotonic() * 1000


class Clocks(ServerCase):
    def test_they_start_once_both_have_moved(self) -> None:
        table = self.serve().table(clock={"seconds": 3600, "increment": 7})
        for _ in range(2):
            time.sleep(0.05)
            self.assert_has(table.clocks(), dark=HOUR, light=HOUR, running=None)
            table.play()
        self.assert_has(table.clocks(), dark=HOUR, running="light", delay=0)

    def test_the_mover_pays_for_thinking_and_gains_the_increment(self) -> None:
        table = self.serve().table(moves=1, clock={"seconds": 3600, "increment": 7})
        began = milliseconds()
        table.play()
        time.sleep(0.2)
        self.assertLessEqual(table.clocks()["light"], HOUR - 200 + ROUNDING)
        table.dark.unread.clear()
        table.play()
        passed = milliseconds() - began
        clocks = table.dark.expect("event")["clocks"]
        self.assertEqual(clocks["running"], "dark")
        self.assertTrue(200 - ROUNDING <= HOUR + 7000 - clocks["light"] <= passed + ROUNDING, clocks)

    def test_each_move_has_the_time_that_it_left_even_after_a_restart(self) -> None:
        database = self.folder() / "games.db"
        server = self.serve(database)
        table = server.table(moves=4, clock={"seconds": 3600, "increment": 7})
        events = table.dark.record()
        self.assertEqual([event["left"] for event in events[2:4]], [HOUR, HOUR])
        self.assertEqual(events[-1]["left"], table.clocks()[events[-1]["by"]])
        server.stop()
        self.assertEqual(self.serve(database).connect().ok("open", game=table.dark.game)["events"], events)

    def test_a_takeback_returns_no_time_to_the_asker_and_removes_the_increments(self) -> None:
        began = milliseconds()
        table = self.serve().table(moves=4, clock={"seconds": 3600, "increment": 3600})
        time.sleep(0.2)
        table.play(2)
        self.assertEqual(table.take_back(table.light)["moves"], 2)
        clocks = table.clocks()
        passed = milliseconds() - began
        self.assertEqual(clocks["running"], "light")
        self.assertTrue(200 - ROUNDING <= 2 * HOUR - clocks["light"] <= passed, clocks)
        self.assertTrue(0 <= 2 * HOUR - clocks["dark"] <= passed, clocks)

    def test_a_takeback_costs_its_granter_nothing(self) -> None:
        server = self.serve(grace_seconds=0)
        for replies in (0, 1):
            table = server.table(moves=4, clock=CLOCK)
            before = table.clocks()["dark"]
            table.play()
            time.sleep(0.1)
            table.play(replies)
            self.assertLess(table.clocks()["dark"], before)
            table.take_back(table.light)
            self.assert_has(table.clocks(), dark=before, running="light")
            server.restart()
            server.resume(table)
            self.assert_has(table.clocks(), dark=before, running="light")

    def test_a_restart_leaves_time_to_come_back_which_is_never_charged_later(self) -> None:
        server = self.serve()
        table = server.table(moves=2, clock=CLOCK)
        began = milliseconds()
        server.restart(grace_seconds=3600)
        server.resume(table)
        before = table.clocks()
        self.assertEqual(before["running"], "light")
        self.assertTrue(HOUR - (milliseconds() - began) - ROUNDING <= before["delay"] <= HOUR, before)
        time.sleep(0.2)
        table.play()
        after = table.clocks()
        self.assert_has(after, light=before["light"], dark=HOUR, running="dark")
        self.assertLess(after["delay"], before["delay"])
        server.restart(grace_seconds=0)
        server.resume(table)
        self.assert_has(table.clocks(), light=before["light"], delay=0)

    def test_each_round_has_fresh_clocks_and_a_pause(self) -> None:
        table = self.serve().table(moves=script().first_round - 1, clock={"seconds": 3600, "increment": 7})
        began = milliseconds()
        for mover in ("dark", "light"):
            table.play()
            clocks = table.clocks()
            passed = milliseconds() - began
            self.assertEqual(clocks["running"], mover)
            self.assertTrue(20_000 - passed - ROUNDING <= clocks["delay"] <= 20_000, clocks)
            self.assertTrue(0 <= HOUR - clocks[mover] <= max(0, passed - 20_000), clocks)

    def test_whoever_runs_out_loses_even_with_nobody_there(self) -> None:
        server = self.serve()
        began = milliseconds()
        deserted = server.table(moves=2, clock={"seconds": 1, "increment": 0})
        server.restart(grace_seconds=1)
        table = server.table(moves=2, clock={"seconds": 1, "increment": 0})
        self.assert_has(table.dark.expect_event("end"), reason="time", winner="dark")
        self.assertGreaterEqual(milliseconds() - began, 1000)
        self.assert_has(table.clocks(), light=0, running=None)
        self.assertEqual(table.light.code("move", **table.next_move), "not-now")
        # Both clocks can run out in one tick, and then either end may be stored first. The log needs no visit.
        wait_until(lambda: f"event=end game={log_tag(deserted.game)}" in server.log())
        server.restart()
        self.assert_has(server.watch(deserted.game).events[-1], kind="end", reason="time", winner="dark")

    def test_they_stop_at_the_end(self) -> None:
        server = self.serve()
        table = server.table(moves=2, clock=CLOCK)
        table.dark.ok("resign")
        clocks = table.clocks()
        self.assertIsNone(clocks["running"])
        server.restart()
        server.resume(table)
        self.assertEqual(table.clocks(), clocks)

    def test_downtime_is_charged_to_nobody_and_thinking_is_not_forgotten(self) -> None:
        for number in (signal.SIGTERM, signal.SIGKILL):
            with self.subTest(number.name):
                server = self.serve()
                began = milliseconds()
                table = server.table(moves=2, clock=CLOCK)
                time.sleep(0.1)
                table.play()
                time.sleep(0.1)
                before = table.clocks()
                server.hang_up()
                server.stop(number)
                stopped = milliseconds()
                time.sleep(1)
                downtime = milliseconds() - stopped
                server.start()
                server.resume(table)
                after = table.clocks()
                self.assert_has(after, light=before["light"], running="dark")
                self.assertTrue(0 <= HOUR - after["dark"] <= milliseconds() - began - downtime, after)
                if number == signal.SIGTERM:
                    self.assertLessEqual(after["dark"], before["dark"])

    def test_reading_a_game_from_before_a_restart_costs_no_running_clock_anything(self) -> None:
        server = self.serve()
        time.sleep(1.5)
        untimed = server.table(moves=2)
        server.restart()
        began = milliseconds()
        table = server.table(moves=2, clock=CLOCK)
        server.watch(untimed.game)
        self.assertLessEqual(HOUR - table.clocks()["light"], milliseconds() - began + ROUNDING)

    def test_a_suspended_server_charges_half_a_second_at_most(self) -> None:
        server = self.serve()
        began = milliseconds()
        table = server.table(moves=2, clock=CLOCK)
        server.suspend()
        stopped = milliseconds()
        time.sleep(1)
        downtime = milliseconds() - stopped
        server.process.send_signal(signal.SIGCONT)
        self.assertLessEqual(HOUR - table.clocks()["light"], milliseconds() - began - downtime + 500)


class Starting(ServerCase):
    def test_a_timed_game_that_nobody_starts_is_cancelled_even_with_nobody_there(self) -> None:
        server, second = self.serve(start_seconds=3600), {"seconds": 1, "increment": 0}
        unstarted = [server.table(moves=moves, clock=second) for moves in (0, 1)]
        untimed, slow, invitation = server.table(), server.table(clock=CLOCK), server.connect()
        invitation.create(clock=second)
        server.restart(start_seconds=1, grace_seconds=0)
        for table in unstarted:
            wait_until(lambda: f"event=end game={log_tag(table.game)}" in server.log())
            self.assert_has(server.watch(table.game).events[-1], kind="end", reason="cancelled", winner=None)
        maker = server.device(invitation)
        began = milliseconds()
        server.connect().join(maker.game)
        self.assertEqual(maker.expect_event("end"), {"number": 3, "kind": "end", "reason": "cancelled", "winner": None})
        self.assertGreaterEqual(milliseconds() - began, 1000 - ROUNDING)
        games = maker.ok("look", games=[untimed.game, slow.game])["games"]
        self.assertEqual([game["status"] for game in games], ["playing", "playing"])


class Expiry(ServerCase):
    def test_only_games_in_which_both_have_moved_are_kept(self) -> None:
        server = self.serve()
        played, undone = server.table(moves=2), server.table(moves=2)
        undone.take_back(undone.light)
        half_begun, forgotten = server.table(moves=1), server.connect()
        forgotten.create(listed=True)
        cancelled, resigned = server.table(moves=1), server.table(moves=2)
        cancelled.dark.ok("cancel")
        resigned.dark.ok("resign")
        server.restart(expire_seconds=1)
        maker = server.connect()
        began = milliseconds()
        maker.create(listed=True)
        self.assert_has(maker.expect("expired"), game=maker.game)
        self.assertGreaterEqual(milliseconds() - began, 1000 - ROUNDING)
        self.assertEqual(maker.code("cancel"), "no-game")
        games = [played.game, undone.game, resigned.game, cancelled.game, half_begun.game, forgotten.game, maker.game]
        for _ in range(2):
            visitor = server.connect()
            self.assertEqual([game["id"] for game in visitor.ok("look", games=games)["games"]], games[:3])
            self.assertEqual(visitor.ok("lobby")["challenges"], [])
            server.restart(expire_seconds=None)
