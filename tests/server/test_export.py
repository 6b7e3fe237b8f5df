"""`cathedral export`."""

import json
import re
import shutil

from support.matches import script
from support.program import ROOT, run
from support.server import UNLIMITED, ServerCase, log_tag, query

RELEASED = ROOT / "tests/data/released/server"


def games_in(sgf: str) -> list[str]:
    """Their ids, which each round repeats."""
    return list(dict.fromkeys(re.findall(r"GN\[(\w+)\]", sgf)))


def moves_in(sgf: str) -> list[str]:
    return re.findall(r";[BW]\[(.*?)\]", sgf)


class Export(ServerCase):
    def test_it_writes_the_finished_games_of_a_running_server(self) -> None:
        server = self.serve(**UNLIMITED)
        export = ("export", "--db", str(server.database))
        empty = run(*export)
        self.assertEqual((empty.returncode, empty.stdout), (0, ""))

        whole = server.table(moves=3, clock={"seconds": 600, "increment": 5})
        whole.take_back(whole.waiter)
        whole.finish()
        server.table(moves=4)
        server.table().dark.ok("cancel")
        resigned = server.table(script("wood"), moves=2)
        resigned.dark.ok("resign")
        unplayed = server.table()
        unplayed.light.ok("resign")
        result = run(*export)
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        self.assertEqual(games_in(result.stdout), [whole.game, resigned.game, unplayed.game])
        self.assertEqual(moves_in(result.stdout),
                         [one["move"] for one in whole.script.moves + resigned.script.moves[:2]])
        self.assertEqual(re.findall(r"RE\[(.\+R)\]", result.stdout), ["W+R", "B+R"])
        self.assertRegex(result.stdout, r"PB\[Ann\]PW\[Ben\]DT\[\d{4}-\d\d-\d\d\]")
        self.assertIn("TM[600]OT[5 fischer]", result.stdout)
        told = [event["left"] for event in whole.dark.record() if event["kind"] == "move"]
        self.assertEqual([round(1000 * float(left)) for left in re.findall(r"[BW]L\[(.*?)\]", result.stdout)],
                         told[:2] + told[3:])

        file = self.folder() / "games.sgf"
        file.write_text(result.stdout, encoding="utf-8")
        read_back = run("convert", str(file), "-")
        self.assertEqual((read_back.returncode, read_back.stderr, read_back.stdout), (0, "", result.stdout))

        query(server.database, "UPDATE events SET move = 'z9' WHERE game = 1 AND number = 3")
        damaged = run(*export)
        self.assertEqual((damaged.returncode, games_in(damaged.stdout)), (1, [resigned.game, unplayed.game]))
        self.assertIn(log_tag(whole.game), damaged.stderr)

    def test_it_reads_past_one_batch(self) -> None:
        server = self.serve(**UNLIMITED)
        dark, light = server.connect(), server.connect()
        games = []
        for number in range(101):
            games.append(dark.ok("create", secret=f"{number:032}")["game"]["id"])
            light.join(games[-1])
            light.ok("resign")
        self.assertEqual(games_in(run("export", "--db", str(server.database)).stdout), games)

    def test_it_reads_an_old_database_and_leaves_it_as_it_is(self) -> None:
        folder = self.folder()
        for name in ("games.db", "games.db-wal"):
            shutil.copyfile(RELEASED / name, folder / name)
        result = run("export", "--db", str(folder / "games.db"))
        stored = [json.loads(line) for line in (RELEASED / "games.jsonl").read_text(encoding="utf-8").splitlines()]
        finished = [game["game"]["id"] for game in stored
                    if any(event.get("reason", "cancelled") != "cancelled" for event in game["events"])]
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertTrue(finished)
        self.assertCountEqual(games_in(result.stdout), finished)
        for name in ("games.db", "games.db-wal"):
            self.assertEqual((folder / name).read_bytes(), (RELEASED / name).read_bytes())

    def test_it_refuses_what_is_no_database_and_makes_none(self) -> None:
        folder = self.folder()
        (folder / "notes.txt").write_text("Bring the boards.")
        for name, reason in (("missing.db", "there is no database"), ("notes.txt", "not a database of Cathedral's")):
            result = run("export", "--db", str(folder / name))
            self.assertEqual((result.returncode, result.stdout), (2, ""))
            self.assertIn(reason, result.stderr)
        self.assertEqual([file.name for file in folder.iterdir()], ["notes.txt"])
