"""The way from release 205791e's database to today's, with crashes and a full disk on it."""

import resource
import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path
from typing import Any

from support.matches import script
from support.program import PATIENCE_SECONDS, PROGRAM, ROOT, run
from support.server import ServerCase, query, wait_until

RELEASED = ROOT / "tests/data/released/server"
FLAGS: dict[str, Any] = {"expire_seconds": 1_000_000_000, "grace_seconds": 86_400}
COUNTS = "SELECT (SELECT count(*) FROM games), (SELECT count(*) FROM events)"


def version_of(database: Path) -> int:
    return int(query(database, "PRAGMA user_version")[0][0])


class Migration(ServerCase):
    def setUp(self) -> None:
        self.database = self.folder() / "games.db"
        self.wal = Path(f"{self.database}-wal")
        for name in ("games.db", "games.db-wal"):
            shutil.copyfile(RELEASED / name, self.database.with_name(name))

    def multiply(self, copies: int) -> None:
        """Adds copies of the finished games, so that the migration writes much before it commits."""
        with closing(sqlite3.connect(self.database)) as old:
            old.executescript(f"""
                CREATE TEMP TABLE copies AS
                    WITH RECURSIVE counter (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counter WHERE n < {copies})
                    SELECT n * 100 + key AS copy, key AS original FROM counter, games WHERE stage = 'over';
                INSERT INTO games SELECT copy, 'copy' || copy, rules, clock_seconds, clock_increment, previews, listed,
                    stage, staged_at FROM copies JOIN games ON key = original;
                INSERT INTO events SELECT copy, number, uptime_ms, kind, colour, text, turn, moves, secret_hash
                    FROM copies JOIN events ON game = original ORDER BY copy, number""")

    def launch(self, **options: Any) -> "subprocess.Popen[bytes]":
        process = subprocess.Popen([PROGRAM, "serve", "--port", "0", "--db", self.database, "--expire-seconds",
                                    "1000000000"], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, **options)
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        return process

    def check_whole(self, counts: list[Any]) -> None:
        server = self.serve(self.database, **FLAGS)
        self.assertNotIn("foreign-wal", server.log())
        self.assertEqual((version_of(self.database), query(self.database, COUNTS)), (2, counts))
        self.assertEqual(query(self.database, "SELECT count(*) FROM seats"),
                         query(self.database, "SELECT count(*) FROM events WHERE kind = 'seated'"))

    def test_the_rows_say_what_the_events_do_and_every_old_game_is_private(self) -> None:
        server = self.serve(self.database, **FLAGS)
        rows = query(self.database, "SELECT id, status, ending, winner, public FROM games")
        games = server.connect().ok("look", games=[row[0] for row in rows])["games"]
        self.assertEqual(rows, [(game["id"], game["status"], game["ending"], game["winner"], 0) for game in games])
        self.assertEqual({row[1] for row in rows}, {"waiting", "playing", "over"})

    def test_a_kill_in_the_middle_loses_nothing(self) -> None:
        self.multiply(500)
        counts = query(self.database, COUNTS)
        # A reader keeps the log from being emptied, so that the wait ends however quick the server is.
        with closing(sqlite3.connect(f"file:{self.database}?mode=ro", uri=True, isolation_level=None)) as reader:
            reader.execute("BEGIN")
            reader.execute(COUNTS).fetchall()
            process = self.launch()
            wait_until(lambda: self.wal.stat().st_size > 200_000)
            process.kill()
            process.wait()
        self.check_whole(counts)

    def test_a_disk_that_fills_in_the_middle_leaves_the_old_schema(self) -> None:
        self.multiply(50)
        counts = query(self.database, COUNTS)
        process = self.launch(preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000)))
        self.assertEqual(process.wait(PATIENCE_SECONDS), 1)
        self.assertEqual((version_of(self.database), query(self.database, COUNTS)), (1, counts))
        self.check_whole(counts)

    def test_a_crash_while_the_migration_is_only_in_the_log_loses_nothing(self) -> None:
        """The log then has another schema than the file, and must still be taken for the file's own."""
        self.assertEqual(version_of(self.database), 1)
        with closing(sqlite3.connect(f"file:{self.database}?mode=ro", uri=True, isolation_level=None)) as reader:
            reader.execute("BEGIN")
            reader.execute(COUNTS).fetchall()
            server = self.serve(self.database, **FLAGS)
            table = server.table(moves=3)
            server.stop()
        server.start()
        self.assertEqual(server.watch(table.game).events[2:], script().events[:3])

    def test_a_backup_before_the_upgrade_keeps_the_old_schema(self) -> None:
        copy = self.folder() / "copy.db"
        result = run("backup", "--db", str(self.database), str(copy))
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertEqual(list(copy.parent.iterdir()), [copy])
        self.assertEqual([version_of(copy), version_of(self.database)], [1, 1])
