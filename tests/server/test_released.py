"""What release 205791e stored opens whole.

tests/data/released/server holds the files of that release's `cathedral serve` after SIGKILL, a `cathedral backup` of
them from an earlier run, and what that server answered about each game. None of them may ever change.
"""

import json
import shutil
from pathlib import Path

from support.client import Json
from support.matches import AMONG_GUESTS, without_times
from support.program import ROOT, run
from support.server import Server, ServerCase, query

RELEASED = ROOT / "tests/data/released/server"
GAMES = [json.loads(line) for line in (RELEASED / "games.jsonl").read_text(encoding="utf-8").splitlines()]


class Released(ServerCase):
    def setUp(self) -> None:
        self.database = self.folder() / "games.db"
        for name in ("games.db", "games.db-wal", "backup.db"):
            shutil.copyfile(RELEASED / name, self.database.with_name(name))

    def start(self) -> Server:
        return self.serve(self.database, expire_seconds=1_000_000_000, grace_seconds=86_400)

    def check(self, server: Server, game: Json, events: int) -> None:
        for seat, secret in game["secrets"].items():
            reply = server.connect().ok("open", game=game["game"]["id"], secret=secret)
            self.assert_has(reply, seat=seat, game={**game["game"], **AMONG_GUESTS})
            self.assertEqual(without_times(reply["events"]),
                             [{**event, "player": None} if event["kind"] == "seated" else event
                              for event in game["events"][:events]])
            if events == len(game["events"]):
                self.assert_has(reply["clocks"] or {}, **game["stopped_clocks"])

    def test_a_crashed_servers_games_are_all_there_and_go_on(self) -> None:
        server = self.start()
        self.assertEqual(query(self.database, "SELECT count(*) FROM games"), [(len(GAMES),)])
        self.assertEqual([game["id"] for game in server.connect().ok("lobby")["challenges"]],
                         [game["game"]["id"] for game in GAMES if game["game"]["listed"]])
        for game in GAMES:
            self.check(server, game, len(game["events"]))
            if move := game["next"]:
                mover = server.connect()
                mover.ok("open", game=game["game"]["id"], secret=game["secrets"][move["by"]])
                mover.ok("move", turn=move["turn"], move=move["move"])

    def test_its_backup_can_be_restored(self) -> None:
        result = run("restore", "--db", str(self.database), str(self.database.with_name("backup.db")))
        self.assertEqual(result.returncode, 0, result.stderr)
        self.check_backup()

    def test_its_backup_can_be_copied_over_the_file(self) -> None:
        shutil.copyfile(RELEASED / "backup.db", self.database)
        self.check_backup()
        self.assertTrue(Path(f"{self.database}.foreign-wal-1").exists())

    def check_backup(self) -> None:
        server = self.start()
        for game in GAMES:
            self.check(server, game, game["events_in_backup"])
