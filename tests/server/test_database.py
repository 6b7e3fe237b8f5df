"""The database file: which are refused, which must open, stopping, and what it must not hold."""

import json
import os
import shutil
import signal
import sqlite3
from contextlib import closing
from pathlib import Path
from unittest import mock

from support.program import ROOT, run
from support.server import ServerCase, log_tag, query

DATA = ROOT / "tests/data"


def contents(database: Path) -> dict[str, bytes]:
    """The file and its journals. SQLite's -shm is only an index of the -wal, which any reader rebuilds."""
    files = [Path(f"{database}{suffix}") for suffix in ("", "-wal", "-journal")]
    return {file.name: file.read_bytes() for file in files if file.exists()}


class Refusals(ServerCase):
    def assert_refused(self, database: Path, status: int, cause: str) -> None:
        before = contents(database)
        result = run("serve", "--port", "0", "--db", str(database))
        self.assertEqual((result.returncode, result.stdout), (status, ""))
        self.assertIn(str(database), result.stderr)
        self.assertIn(cause, result.stderr)
        self.assertTrue(contents(database) == before, "the file was changed")

    def as_after_a_crash(self, database: Path) -> Path:
        folder = self.folder()
        for name in contents(database):
            shutil.copy(database.with_name(name), folder)
        return folder / database.name

    def test_a_newer_versions_file(self) -> None:
        server = self.serve()
        server.connect().create()
        server.hang_up()
        server.stop(signal.SIGTERM)
        with closing(sqlite3.connect(server.database, isolation_level=None)) as newer:
            newer.execute("PRAGMA user_version = 1000")
            self.assert_refused(self.as_after_a_crash(server.database), 2, "newer")
        self.assert_refused(server.database, 2, "newer")

    def test_another_programs_file(self) -> None:
        for journal in ("DELETE", "WAL"):
            database = self.folder() / "recipes.db"
            with closing(sqlite3.connect(database, isolation_level=None)) as other:
                other.executescript(f"PRAGMA journal_mode = {journal}; PRAGMA user_version = 1; CREATE TABLE games (a);"
                                    "BEGIN; INSERT INTO games VALUES (1)")
                self.assert_refused(self.as_after_a_crash(database), 2, "not a database of Cathedral's")
            self.assert_refused(database, 2, "not a database of Cathedral's")
        for text in ("x", "Dear diary\n" * 1000):
            database.write_text(text)
            self.assert_refused(database, 2, "not a database of Cathedral's")
        self.assertEqual(list(database.parent.iterdir()), [database])

    def test_a_file_that_another_server_is_using_under_any_name(self) -> None:
        server = self.serve()
        table = server.table(moves=2)
        link = self.folder() / "link.db"
        link.symlink_to(server.database)
        server.suspend()  # so that any change to the file is the second server's
        for name in (server.database, link, server.database):
            self.assert_refused(name, 1, "in use")
        server.process.send_signal(signal.SIGCONT)
        table.play()

    def test_a_damaged_file(self) -> None:
        server = self.serve()
        server.table(moves=5)
        server.stop(signal.SIGTERM)
        server.database.write_bytes(server.database.read_bytes()[:-5000])
        self.assert_refused(server.database, 1, "is damaged")

    def test_a_file_in_a_folder_that_is_not_there(self) -> None:
        self.assert_refused(self.folder() / "missing/games.db", 1, "No such file")


class Keeping(ServerCase):
    def test_a_version_1_database_opens_whole(self) -> None:
        """From a dump, whose pages lie otherwise than a server's. Neither file may ever change."""
        database = self.folder() / "games.db"
        with closing(sqlite3.connect(database)) as old:
            old.executescript((DATA / "games-v1.sql").read_text(encoding="utf-8"))
        # The file's unplayed games would otherwise expire.
        query(database, "UPDATE games SET staged_at = strftime('%s', 'now')")
        server = self.serve(database)
        games = [json.loads(line) for line in (DATA / "games-v1.jsonl").read_text(encoding="utf-8").splitlines()]
        self.assertEqual(len(games), query(database, "SELECT count(*) FROM games")[0][0])
        listed = [game["id"] for game in server.connect().ok("lobby")["challenges"]]
        self.assertEqual(listed, [game["game"]["id"] for game in games if game["challenge"]])
        for game in games:
            players = {seat: server.connect() for seat in game["secrets"]}
            for seat, player in players.items():
                player.secret = game["secrets"][seat]
                reply = player.open(game["game"]["id"])
                self.assertEqual((reply["seat"], len(reply["events"])), (seat, len(game["events"])))
                self.assert_has(reply["game"], **game["game"])
                self.assert_has(reply["clocks"] or {}, **game["stopped_clocks"])
                for event, expected in zip(reply["events"], game["events"]):
                    self.assert_has(event, **expected)
            if game["next"]:
                players[game["next"]["by"]].ok("move", turn=game["next"]["turn"], move=game["next"]["move"])
        self.assertEqual(players["dark"].create()["game"]["id"], games[-1]["game"]["id"])

    def test_a_damaged_game_is_refused_and_the_others_go_on(self) -> None:
        server = self.serve()
        damaged, sound = [server.table(moves=4, clock={"seconds": 3600, "increment": 0}) for _ in range(2)]
        server.stop()
        query(server.database, f"""UPDATE events SET move = 'z99'
                                   WHERE number = 4 AND game = (SELECT key FROM games WHERE id = '{damaged.game}')""")
        server.start()
        reply = server.connect().ask("open", game=damaged.game)
        self.assertEqual(reply["code"], "storage")
        self.assertIn(f"{damaged.game} is damaged", reply["message"])
        self.assertEqual(server.log().count(f"event=damaged game={log_tag(damaged.game)}"), 2,
                         "at the start, and when opened")
        self.assertNotIn(damaged.game, server.log())
        server.resume(sound)
        sound.play()

    def test_the_default_file_is_in_the_data_folder(self) -> None:
        home = self.folder()
        for variable, folder in [(str(home / "data"), home / "data"), ("", home / ".local/share")]:
            with mock.patch.dict(os.environ, HOME=str(home), XDG_DATA_HOME=variable):
                server = self.serve(db=None)
            server.connect().create()
            self.assertEqual(len(list(folder.glob("cathedral/games-*.db"))), 1)
            self.assertEqual((folder / "cathedral").stat().st_mode & 0o777, 0o700)

    def test_only_its_owner_can_read_it_even_if_others_could_before(self) -> None:
        self.addCleanup(os.umask, os.umask(0))
        server = self.serve()
        server.table(moves=2)
        files = [Path(f"{server.database}{suffix}") for suffix in ("", "-wal", "-shm")]
        for _ in range(2):
            self.assertEqual([file.stat().st_mode & 0o777 for file in files], [0o600] * 3)
            server.stop()
            for file in files:
                file.chmod(0o666)
            server.start()

    def test_sigterm_answers_the_moves_that_it_keeps_and_leaves_one_file(self) -> None:
        server = self.serve()
        tables = [server.table(moves=2) for _ in range(10)]
        for table in tables:
            table.light.send({"type": "move", **table.next_move})
        server.process.terminate()
        for table in tables:
            self.assertEqual([table.dark.closing_code(), table.light.closing_code()], [1001, 1001])
        self.assertEqual(server.exit_status(), 0)
        self.assertCountEqual(server.database.parent.iterdir(), [server.database, server.log_file])
        server.start()
        for table in tables:
            acknowledged = sum(message["type"] == "ok" for message in table.light.unread)
            self.assertEqual(server.watch(table.game).events[2:], table.script.events[:2 + acknowledged])

    def test_sigterm_does_not_wait_for_ever_on_a_silent_client(self) -> None:
        server = self.serve(idle_seconds=86_400)
        server.table(moves=2)
        self.assertEqual(server.stop(signal.SIGTERM), 0)

    def test_no_secret_reaches_the_disk_the_log_or_another_person(self) -> None:
        server = self.serve()
        visitor = server.connect()
        visitor.ok("lobby")
        table = server.table(moves=2, listed=True)
        watcher, secret = server.watch(table.game), table.dark.secret
        for wrong in ['{"type": "open", "secret": "%s' % secret, '{"secret": "%s\\x"}' % secret, f'"{secret}"']:
            table.dark.ask_raw(wrong)
        table.dark.ask("create", secret=secret + "!")
        table.dark.ask("open", game=secret, secret=table.game)
        table.dark.ask("move", turn=2, move=secret)
        table.dark.ask(secret)
        server.fetch(f"/missing?secret={secret}").read()
        table.dark.ok("resign")
        table.light.ok("answer", offer=table.offer(table.dark, "rematch"), accept=True)
        watcher.ok("open", game=watcher.expect_event("rematch")["next"])
        visitor.ok("look", games=[table.game])
        stored = b"".join(contents(server.database).values())
        self.assertIn(table.game.encode(), stored)
        public = "".join(watcher.transcript + visitor.transcript) + server.fetch("/metrics").read().decode()
        public += server.log()
        for player, opponent in [(table.dark, table.light), (table.light, table.dark)]:
            start = player.secret[:16]
            self.assertFalse(start.encode() in stored or bytes.fromhex(start) in stored)
            self.assertNotIn(start, public + "".join(opponent.transcript))
        for (hashed,) in query(server.database, "SELECT secret_hash FROM seats"):
            self.assertNotIn(hashed, public)
            self.assertIsNone(visitor.ok("open", game=table.game, secret=hashed)["seat"])
