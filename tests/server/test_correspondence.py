"""Games with days for each move."""

import signal

from support.server import UNLIMITED, ServerCase, query, wait_until

HOUR = 3_600_000
DAY = 24 * HOUR


class Correspondence(ServerCase):
    def setUp(self) -> None:
        self.server = self.serve(**UNLIMITED)

    def let_pass(self, milliseconds: int) -> None:
        """As if the server had run for so long."""
        self.server.hang_up()
        self.server.stop(signal.SIGTERM)
        query(self.server.database, f"UPDATE server SET uptime_ms = uptime_ms + {milliseconds}")
        self.server.start()

    def test_each_move_has_the_whole_time(self) -> None:
        table = self.server.table(moves=2, days=2)
        self.assert_has(table.dark.open()["game"], days=2, clock=None)
        for _ in range(2):
            self.let_pass(DAY + HOUR)
            self.server.resume(table)
            clocks = table.clocks()
            self.assertTrue(22 * HOUR < clocks[clocks["running"]] <= 23 * HOUR, clocks)
            self.assertEqual(max(clocks["dark"], clocks["light"]), 2 * DAY)
            table.play()

    def test_they_end_on_time_with_nobody_there_and_take_no_memory(self) -> None:
        late, unstarted, damaged, patient = [self.server.table(moves=moves, days=days)
                                             for moves, days in [(2, 1), (1, 1), (2, 1), (2, 2)]]
        query(self.server.database, "DELETE FROM events WHERE game = 3 AND number = 3")
        self.let_pass(DAY + HOUR)
        wait_until(lambda: query(self.server.database, "SELECT id FROM games WHERE deadline_ms") == [(patient.game,)])
        wait_until(lambda: b"cathedral_games_in_memory 0\n" in self.server.fetch("/metrics").read())
        self.assert_has(self.server.watch(late.game).events[-1], reason="time", winner="dark")
        self.assert_has(self.server.watch(unstarted.game).events[-1], reason="cancelled")
        self.assertEqual(self.server.connect().code("open", game=damaged.game), "storage")

    def test_a_first_move_may_take_longer_than_an_unplayed_game_is_kept(self) -> None:
        slow, untimed = self.server.table(days=14), self.server.table()
        self.assertTrue(13 * DAY < slow.clocks()["first_move"] <= 14 * DAY)
        query(self.server.database, "UPDATE games SET staged_at = 0")
        untimed.dark.expect("expired")
        slow.play(2)
        self.assertIsNone(slow.clocks()["first_move"])

    def test_a_challenge_and_an_offer_of_a_rematch_wait_for_someone_who_has_left(self) -> None:
        maker, table = self.server.connect(), self.server.table(moves=2, days=1)
        maker.create(days=1, listed=True)
        table.dark.ok("resign")
        offer = table.offer(table.dark, "rematch")
        self.server.restart()
        self.assertEqual([game["id"] for game in self.server.connect().ok("lobby")["challenges"]], [maker.game])
        self.server.device(table.light).ok("answer", offer=offer, accept=True)
