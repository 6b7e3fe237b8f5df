"""`cathedral solve`."""

import json
import unittest
from typing import Any

from support.program import conformance, run

ENDGAMES = conformance("endgames.jsonl")
MOVES = " ".join(ENDGAMES[2]["moves"])
OPENING = " ".join(ENDGAMES[2]["moves"][:6])


class Solve(unittest.TestCase):
    def solve(self, *arguments: str) -> Any:
        result = run("solve", *arguments, "--json")
        self.assertEqual(result.returncode, 0, result.stderr)
        return json.loads(result.stdout)

    def test_every_conformance_endgame_on_one_thread_and_on_two(self) -> None:
        for endgame in ENDGAMES:
            for threads in "1", "2":
                report = self.solve("--moves", " ".join(endgame["moves"]), "--threads", threads, "--memory", "8")
                self.assertEqual((report["margin"], report["to_move"]), (endgame["margin"], endgame["to_move"]))

    def test_all_lists_every_move_best_first(self) -> None:
        report = self.solve("--moves", MOVES, "--all")
        margins = [move["margin"] for move in report["moves"]]
        self.assertEqual(len(margins), int(run("perft", "1", "--moves", MOVES).stdout))
        self.assertEqual(margins, sorted(margins, reverse=True))
        self.assertEqual((report["best"], report["margin"]), (report["moves"][0]["move"], ENDGAMES[2]["margin"]))
        worst = report["moves"][-1]
        self.assertEqual(self.solve("--moves", f"{MOVES} {worst['move']}")["margin"], -worst["margin"])

    def test_a_limit_gives_bounds_a_legal_move_and_no_margin(self) -> None:
        for limit in ["--seconds", "0.05"], ["--nodes", "1000", "--all"], ["--seconds", "0.05", "--threads", "2"]:
            report = self.solve("--moves", OPENING, *limit)
            self.assertIsNone(report["margin"])
            self.assertLess(report["lower"], report["upper"])
            self.assertEqual(run("perft", "0", "--moves", f"{OPENING} {report['best']}").returncode, 0)

    def test_text(self) -> None:
        self.assertRegex(run("solve", "--moves", MOVES, "--all").stdout,
                         r"^Margin for Light: -5\nBest move: (\S+)\n22 open squares, .*\n\n +margin  move\n +-5  \1\n")
        self.assertRegex(run("solve", "--moves", OPENING, "--nodes", "100").stdout,
                         r"^Margin for Light: -\d+ to \+\d+ \(stopped before the end\)\nBest move so far: ")

    def test_a_position_in_which_a_pass_would_gain_a_point(self) -> None:
        position = ("v1.xqqMbbbxfx-xqqMMmxfff-cccMmmmxf1-cyc2zzxiZ-JyyWWssiiZ-JJyKWW1ISS-XTKKKWIIXX-XA1KCCXYXX-"
                    "AAAKCTYYXX-XXA1CCYXXX.")
        self.assertEqual(self.solve("--rules", "balanced", "--position", position + "dark")["margin"], 1)
        self.assertEqual(self.solve("--rules", "balanced", "--position", position + "light")["margin"], -2)

    def test_bad_input_exits_with_2(self) -> None:
        finished = next(record for record in conformance("rounds.jsonl") if record["rules"] == "standard")
        moves = " ".join(turn["move"] for turn in finished["turns"])
        for arguments, reason in [(["--first", finished["first"], "--moves", moves], "the round is over"),
                                  (["--moves", "a1"], "cathedral"), (["--threads", "0"], "--threads"),
                                  (["--seconds", "-1"], "--seconds"), (["--memory", "0"], "--memory")]:
            result = run("solve", *arguments)
            self.assertEqual((result.returncode, result.stdout), (2, ""))
            self.assertIn(reason, result.stderr)
