"""Agreeing a draw, and giving time."""

from support.server import UNLIMITED, ServerCase

CLOCK = {"seconds": 600, "increment": 0}


class Courtesies(ServerCase):
    def setUp(self) -> None:
        self.server = self.serve(**UNLIMITED)

    def test_only_the_opponent_can_agree_a_draw_and_it_is_kept(self) -> None:
        table = self.server.table(moves=2, clock=CLOCK)
        offer, watcher = table.offer(table.dark, "draw"), self.server.watch(table.game)
        self.assertEqual(watcher.events[-1], {"number": offer, "kind": "draw-offer", "by": "dark"})
        self.assertEqual([watcher.code("offer", what="draw"), watcher.code("answer", offer=offer, accept=True),
                          watcher.code("give-time"), table.dark.code("answer", offer=offer, accept=True)],
                         ["no-seat", "no-seat", "no-seat", "not-now"])
        self.assertEqual(table.offer(table.dark, "draw"), offer)
        self.server.restart()
        self.server.resume(table)
        table.light.ok("answer", offer=offer, accept=True)
        self.server.restart()
        self.server.resume(table)
        self.assert_has(table.dark.events[-1], kind="end", reason="agreed", winner=None)
        self.assertIsNone(table.clocks()["running"])
        self.assertEqual([table.dark.code("offer", what="draw"), table.dark.code("give-time")], ["not-now"] * 2)

    def test_an_offer_of_a_draw_outlasts_its_makers_move_but_not_the_opponents(self) -> None:
        table = self.server.table(moves=2)
        maker, other = table.mover, table.waiter
        offer = table.offer(maker, "draw")
        table.play(2)
        self.assertEqual(other.code("answer", offer=offer, accept=True), "stale")
        maker.ok("answer", offer=table.offer(other, "draw"), accept=False)
        self.assertEqual(other.code("offer", what="draw"), "limit")
        maker.ok("offer", what="draw")
        table.play()
        other.ok("offer", what="draw")
        self.assertEqual(other.events[-1]["reason"], "agreed")

    def test_time_goes_to_the_opponent_up_to_a_limit_and_is_kept(self) -> None:
        table = self.server.table(clock=CLOCK)
        offer = table.offer(table.light, "draw")
        self.assertEqual([table.dark.code("give-time") for _ in range(21)], ["ok"] * 20 + ["limit"])
        self.assert_has(table.light.record()[-1], kind="time-given", by="dark", seconds=15)
        self.server.restart()
        self.server.resume(table)
        self.assert_has(table.clocks(), dark=600_000, light=900_000)
        table.dark.ok("answer", offer=offer, accept=True)

    def test_time_needs_a_clock(self) -> None:
        for table in (self.server.table(moves=2), self.server.table(moves=2, days=1)):
            self.assertEqual(table.dark.ask("give-time")["problem"]["code"], "no-clock")
