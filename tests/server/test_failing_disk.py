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

from support.matches import without_times
from support.program import PATIENCE_SECONDS
from support.server import UNLIMITED, Server, ServerCase, log_tag, query, wait_until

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


@contextmanager
def reading(server: Server) -> Iterator[None]:
    """While this lasts, the write-ahead log can't be emptied."""
    with closing(sqlite3.connect(f"file:{server.database}?mode=ro", uri=True, isolation_level=None)) as other:
        other.execute("BEGIN")
        other.execute("SELECT * FROM server").fetchall()
        yield


def wal_size(server: Server) -> int:
    return Path(f"{server.database}-wal").stat().st_size


class SmallDisk(ServerCase):
    """The games take a fraction of the limit, and their write-ahead log would take it several times."""

    LIMIT = 400_000

    def setUp(self) -> None:
        self.server = self.serve(**UNLIMITED)

    @needs_prlimit
    def test_the_write_ahead_log_leaves_room_for_the_games(self) -> None:
        with full(self.server, self.LIMIT):
            for _ in range(4):
                self.server.table().finish()
                self.assertLess(wal_size(self.server), self.LIMIT // 4)

    @needs_prlimit
    def test_a_log_that_has_reached_the_limit_is_emptied_without_refusing_a_move(self) -> None:
        table = self.server.table(moves=20)
        with full(self.server, wal_size(self.server)):
            table.finish()

    def test_a_restart_empties_it(self) -> None:
        table = self.server.table()
        with reading(self.server):
            table.finish()
            self.server.stop()
        self.assertGreater(wal_size(self.server), self.LIMIT // 2)
        self.server.start()
        self.assertLess(wal_size(self.server), 10_000)
        self.assertEqual(self.server.watch(table.game).events[2:], table.script.events)

    def test_moves_outlive_a_crash_even_if_a_reader_kept_the_log_from_being_emptied_at_the_start(self) -> None:
        table = self.server.table(moves=2)
        self.server.stop(signal.SIGTERM)
        with reading(self.server):
            self.server.start()
            self.server.resume(table)
            table.play(3)
            self.server.stop()
        self.server.start()
        self.assertEqual(self.server.watch(table.game).events[2:], table.script.events[:5])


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
        self.assertIn(log_tag(newcomer.game), self.server.log())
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
            with reading(self.server), full(self.server, wal_size(self.server) + room):
                self.assertEqual(table.mover.code("move", **table.next_move), "storage")
                self.server.stop()
            self.server.start()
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

    def test_the_time_before_a_failure_is_noticed_is_given_back(self) -> None:
        began = time.monotonic()
        table = self.server.table(moves=2, clock=CLOCK)
        with locked(self.server):
            working = (time.monotonic() - began) * 1000
            stopped = table.dark.expect("clocks")["clocks"]
        self.assertLessEqual(3_600_000 - stopped["light"], working + 5)

    def test_a_game_is_still_there_while_it_cannot_be_deleted(self) -> None:
        maker = self.server.connect()
        maker.create()
        self.server.stop(signal.SIGTERM)
        query(self.server.database, "UPDATE games SET staged_at = 0")
        with locked(self.server):
            self.server.start()
            visitor = self.server.connect()
            for _ in range(10):
                self.assertEqual(len(visitor.ok("look", games=[maker.game])["games"]), 1)
                time.sleep(0.07)
        wait_until(lambda: f"event=expired game={log_tag(maker.game)}" in self.server.log())
        self.assertEqual(visitor.ok("look", games=[maker.game])["games"], [])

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
        self.assertEqual(without_times(self.server.watch(table.game).events[2:]), table.script.events[:2])
