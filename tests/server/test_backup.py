"""`backup`, `restore`, and a backup that is simply copied over a crashed server's file."""

import os
import shutil
import signal
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

from support.matches import Table
from support.program import run
from support.server import UNLIMITED, Server, ServerCase, log_tag, query


def files_in(folder: Path) -> dict[str, bytes]:
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def damage(database: Path) -> None:
    """Overwrites the page that holds the events."""
    page = query(database, "SELECT rootpage FROM sqlite_master WHERE name = 'events'")[0][0]
    with database.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)


class CopyCase(ServerCase):
    def back_up(self, server: Server) -> Path:
        copy = self.folder() / "copy.db"
        result = run("backup", "--db", str(server.database), str(copy))
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertEqual(list(copy.parent.iterdir()), [copy])
        return copy

    def assert_moves(self, server: Server, table: Table, count: int) -> None:
        self.assertEqual(server.watch(table.game).events[2:], table.script.events[:count])


class Backup(CopyCase):
    def test_only_its_owner_can_read_the_copy(self) -> None:
        self.addCleanup(os.umask, os.umask(0))
        self.assertEqual(self.back_up(self.serve()).stat().st_mode & 0o777, 0o600)

    def test_a_damaged_database_is_not_copied(self) -> None:
        server, folder = self.serve(), self.folder()
        server.table(moves=5)
        server.stop(signal.SIGTERM)
        damage(server.database)
        result = run("backup", "--db", str(server.database), str(folder / "copy.db"))
        self.assertEqual((result.returncode, result.stdout, files_in(folder)), (1, "", {}))
        self.assertIn(f"{server.database} is damaged", result.stderr)

    def test_a_damaged_game_is_reported_and_the_others_are_saved(self) -> None:
        server, copy = self.serve(), self.folder() / "copy.db"
        damaged, sound = server.table(moves=5), server.table(moves=5)
        query(server.database, "DELETE FROM events WHERE game = 1 AND number = 4")
        result = run("backup", "--db", str(server.database), str(copy))
        self.assertEqual((result.returncode, result.stdout), (1, ""))
        self.assertIn(f"1 damaged game of 2, the one logged as {log_tag(damaged.game)}", result.stderr)
        self.assert_moves(self.serve(copy), sound, 5)

    def test_a_copy_made_during_play_has_every_earlier_move_and_can_be_played_on(self) -> None:
        server = self.serve(**UNLIMITED)
        table = server.table(moves=5)
        with ThreadPoolExecutor(1) as thread:
            copying = thread.submit(self.back_up, server)
            while not copying.done():
                server.table().finish()
        table.play(2)
        self.assertEqual(query(copying.result(), "PRAGMA integrity_check"), [("ok",)])
        restored = self.serve(copying.result())
        self.assertEqual(restored.connect().ok("open", game=table.game, after=9)["after"], 0)
        restored.resume(table)
        table.played, table.turn = 5, 6
        table.finish()
        self.assertEqual(table.dark.record()[2:], table.script.events)

    def test_a_crashed_servers_last_moves_are_copied(self) -> None:
        server = self.serve()
        table = server.table(moves=5)
        server.stop()
        self.assertEqual(self.serve(self.back_up(server)).watch(table.game).events[2:], table.script.events[:5])

    def test_a_mistake_changes_no_file(self) -> None:
        database, folder = self.serve().database, self.folder()
        precious = folder / "precious"
        precious.write_text("precious")
        for source, copy, culprit in [(database, precious, precious), (database, database, database),
                                      (folder / "missing.db", folder / "copy.db", folder / "missing.db"),
                                      (precious, folder / "copy.db", precious),
                                      (database, folder / "missing/copy.db", folder / "missing/copy.db")]:
            result = run("backup", "--db", str(source), str(copy))
            self.assertIn(result.returncode, (1, 2))
            self.assertIn(str(culprit), result.stderr)
            self.assertEqual({file.name: file.read_text() for file in folder.iterdir()}, {"precious": "precious"})


class Restore(CopyCase):
    def setUp(self) -> None:
        self.server = self.serve()
        self.table = self.server.table(moves=3)
        self.copy = self.back_up(self.server)
        self.table.play(4)

    def restore(self, database: Path, copy: Path) -> str:
        result = run("restore", "--db", str(database), str(copy))
        self.assertEqual(result.returncode, 0, result.stderr)
        return result.stdout

    def test_after_a_crash_it_goes_back_to_the_copy_and_can_be_undone(self) -> None:
        self.server.stop()
        database, before = self.server.database, files_in(self.copy.parent)
        self.assertEqual(self.restore(database, self.copy),
                         f"Restored 1 game from {self.copy} to {database}\n"
                         f"What was there before is kept as {database.resolve()}.before-restore-1\n")
        self.assertTrue(files_in(self.copy.parent) == before, "the copy was changed")
        self.assertEqual(database.stat().st_mode & 0o777, 0o600)
        self.server.start()
        self.assert_moves(self.server, self.table, 3)
        self.server.stop()
        self.assertIn("before-restore-2", self.restore(database, Path(f"{database}.before-restore-1")))
        self.server.start()
        self.assert_moves(self.server, self.table, 7)

    def test_onto_a_damaged_file_or_none_from_any_name(self) -> None:
        self.server.stop(signal.SIGTERM)
        damage(self.server.database)
        copy = self.copy.rename(self.copy.with_name("50% of it? #1.db"))
        for database in (self.server.database, self.folder() / "new.db"):
            self.restore(database, copy)
            self.assert_moves(self.serve(database), self.table, 3)

    def test_a_mistake_changes_no_file(self) -> None:
        database, folder = self.server.database, self.copy.parent
        result = run("restore", "--db", str(database), str(self.copy))
        self.assertEqual(result.returncode, 1)
        self.assertIn("stop its server", result.stderr)
        self.table.play()
        self.server.stop(signal.SIGTERM)
        (folder / "precious").write_text("precious")
        (folder / "empty.db").touch()
        damage(Path(shutil.copy(self.copy, folder / "damaged.db")))
        before = files_in(folder), files_in(database.parent)
        for target, copy, status, cause in [
            (database, folder / "missing.db", 2, "no database"), (database, folder / "precious", 2, "not a database"),
            (database, folder / "empty.db", 2, "is empty"), (database, folder / "damaged.db", 1, "is damaged"),
            (database, database, 2, "the database itself"), (folder / "precious", self.copy, 2, "not a database"),
        ]:
            result = run("restore", "--db", str(target), str(copy))
            self.assertEqual((result.returncode, result.stdout), (status, ""))
            self.assertIn(cause, result.stderr)
            self.assertTrue((files_in(folder), files_in(database.parent)) == before, cause)


class CopiedOver(CopyCase):
    """Each copy has three moves of the game, and the crashed server's write-ahead log has more."""

    def setUp(self) -> None:
        self.server = self.serve()
        self.table = self.server.table(moves=3)
        self.copy = self.folder() / "copy.db"

    def crash_and_copy(self, copy: Path) -> None:
        self.server.resume(self.table)
        self.table.play(4)
        self.server.stop()
        shutil.copy(copy, self.server.database)

    def check_start(self) -> None:
        wal = Path(f"{self.server.database}-wal").read_bytes()
        self.server.start()
        self.assert_moves(self.server, self.table, 3)
        self.assertEqual(query(self.server.database, "PRAGMA integrity_check"), [("ok",)])
        self.assertTrue(Path(f"{self.server.database}.foreign-wal-1").read_bytes() == wal, "the log was not kept")
        self.server.stop()
        self.assertIn("games.db.foreign-wal-1", self.server.output)

    def test_our_own_backup(self) -> None:
        self.crash_and_copy(self.back_up(self.server))
        self.check_start()

    def test_a_backup_by_sqlite(self) -> None:
        with closing(sqlite3.connect(self.server.database)) as live, closing(sqlite3.connect(self.copy)) as copy:
            live.backup(copy)
        self.crash_and_copy(self.copy)
        self.check_start()

    def test_a_plain_copy_from_just_before_the_run(self) -> None:
        self.server.stop(signal.SIGTERM)
        shutil.copy(self.server.database, self.copy)
        self.server.start()
        self.crash_and_copy(self.copy)
        self.check_start()

    def test_another_servers_file(self) -> None:
        self.server.stop(signal.SIGTERM)
        copy, self.server = self.server.database, self.serve()
        self.server.table(moves=9)
        self.server.stop()
        shutil.copy(copy, self.server.database)
        self.check_start()

    def test_backup_does_not_apply_the_log_either(self) -> None:
        self.crash_and_copy(self.back_up(self.server))
        self.assert_moves(self.serve(self.back_up(self.server)), self.table, 3)
        self.check_start()

    def test_a_log_that_was_partly_moved_into_its_file_still_belongs_to_it(self) -> None:
        query(self.server.database, "PRAGMA wal_checkpoint(PASSIVE)")
        self.server.stop()
        self.server.start()
        self.assert_moves(self.server, self.table, 3)
        with closing(sqlite3.connect(f"file:{self.server.database}?mode=ro", uri=True, isolation_level=None)) as other:
            self.server.resume(self.table)
            self.table.play()
            other.execute("BEGIN")
            other.execute("SELECT * FROM server").fetchall()
            self.table.play(2)
            _, frames, moved = query(self.server.database, "PRAGMA wal_checkpoint(PASSIVE)")[0]
            self.assertTrue(0 < moved < frames)
            self.server.stop()
        self.server.start()
        self.assert_moves(self.server, self.table, 6)
        self.assertNotIn("foreign-wal", self.server.log())
