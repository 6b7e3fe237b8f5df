"""A locked database and a full disk refuse changes clearly, stop the clocks, and corrupt nothing."""

import resource
import signal
import sqlite3
import sys
import time
import unittest
from contextlib import closing, contextmanager
from pathlib import Path
from typing import ContextManager, Iterator

from support.program import PATIENCE_SECONDS
from support.server import Server, ServerCase, query

CLOCK = {"seconds": 3600, "increment": 0}
needs_prlimit = unittest.skipUnless(sys.platform == "linux", "only Linux can limit another process's files")


@contextmanager
def locked(server: Server) -> Iterator[None]:
    with closing(sqlite3.connect(server.database, timeout=PATIENCE_SECONDS, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def full(server: Server, size: int = 0) -> Iterator[None]:
    """No file can be written beyond that size, and that includes the log."""
    process = server.process
    usual = resource.prlimit(process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (size, usual[1]))
    yield
    if process.returncode is None:
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, usual)


class FailingDisk(ServerCase):
    def setUp(self) -> None:
        self.server = self.serve()

    def check_refusals(self, failure: ContextManager[None], cause: str) -> None:
        table, newcomer = self.server.table(moves=3), self.server.connect()
        with failure:
            reply = table.mover.ask("move", **table.next_move)
            self.assertEqual(reply["code"], "storage")
            self.assertIn(cause, reply["message"])
            self.assertEqual(newcomer.code("create", secret=newcomer.secret, listed=True), "storage")
            self.assertEqual(newcomer.ok("lobby")["challenges"], [])
            self.assertEqual(self.server.watch(table.game).events[2:], table.script.events[:3])
            self.assertEqual(table.waiter.record()[2:], table.script.events[:3])
            self.assertIn(b"\ncathedral_database_writable 0\n", self.server.fetch("/metrics").read())
        table.finish()
        newcomer.create()
        self.assertIn(b"\ncathedral_database_writable 1\n", self.server.fetch("/metrics").read())
        self.assertIn(newcomer.game, self.server.log())
        self.server.restart()
        self.assertEqual(self.server.watch(table.game).events[2:], table.script.events)
        self.assertEqual(query(self.server.database, "PRAGMA integrity_check"), [("ok",)])

    def test_a_lock_refuses_changes_until_it_is_released(self) -> None:
        self.check_refusals(locked(self.server), "locked")

    @needs_prlimit
    def test_a_full_disk_refuses_changes_until_there_is_room(self) -> None:
        self.check_refusals(full(self.server), "full")

    @needs_prlimit
    def test_a_write_that_is_cut_short_is_not_there_after_a_crash(self) -> None:
        table = self.server.table(moves=3)
        for room in (10, 1000, 4100):
            with full(self.server, Path(f"{self.server.database}-wal").stat().st_size + room):
                self.assertEqual(table.mover.code("move", **table.next_move), "storage")
                self.server.restart()
            self.server.resume(table)
            self.assertEqual(table.dark.events[2:], table.script.events[:table.played])
            table.play()
        self.assertEqual(query(self.server.database, "PRAGMA integrity_check"), [("ok",)])

    def test_a_game_that_was_not_stored_is_not_counted_against_the_address(self) -> None:
        self.server.restart(max_address_games=1)
        maker, another = self.server.connect(), self.server.connect()
        with locked(self.server):
            self.assertEqual(maker.code("create", secret=maker.secret), "storage")
        maker.create()
        self.assertEqual(another.code("create", secret=another.secret), "limit")

    def test_the_clocks_stand_still_even_if_nobody_tries_to_move(self) -> None:
        table = self.server.table(moves=2, clock=CLOCK)
        with locked(self.server):
            stopped = table.dark.expect("clocks", game=table.game)["clocks"]
            self.assertIsNone(stopped["running"])
            time.sleep(0.3)
            self.assertEqual(table.clocks(), stopped)
            released = time.monotonic()
        started = table.dark.expect("clocks")["clocks"]
        self.assert_has(started, running="light", dark=stopped["dark"])
        self.assertTrue(0 <= stopped["light"] - started["light"] <= (time.monotonic() - released) * 1000 + 5, started)

    def test_what_was_left_on_a_clock_can_be_used_afterwards(self) -> None:
        table = self.server.table(moves=2, clock={"seconds": 2, "increment": 0})
        with locked(self.server):
            left = table.light.open()["clocks"]
            if left["running"]:
                left = table.light.expect("clocks")["clocks"]
            time.sleep(left["light"] / 1000 + 0.2)
            released = time.monotonic()
        self.assert_has(table.dark.expect_event("end"), reason="time", winner="dark")
        self.assertGreaterEqual((time.monotonic() - released) * 1000, left["light"] - 5)

    def test_sigterm_ends_a_server_that_cannot_write(self) -> None:
        table = self.server.table(moves=2, clock=CLOCK)
        with locked(self.server):
            table.mover.send({"type": "move", **table.next_move})
            self.server.hang_up()
            self.assertEqual(self.server.stop(signal.SIGTERM), 0)
        self.server.start()
        self.assertEqual(self.server.watch(table.game).events[2:], table.script.events[:2])
