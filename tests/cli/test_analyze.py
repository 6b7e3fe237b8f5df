"""`cathedral analyze`."""

import json
import signal
import unittest

from support.games import BEFORE_SPLIT, CATHEDRAL
from support.program import PATIENCE_SECONDS, conformance, run, start


class Analyze(unittest.TestCase):
    def test_json_reports_legal_lines_and_owners(self) -> None:
        result = run("analyze", "--moves", CATHEDRAL, "--playouts", "500", "--lines", "3", "--lead", "-2", "--json",
                     "--seed", "1")
        report = json.loads(result.stdout.splitlines()[-1])
        self.assertEqual((report["final"], report["to_move"], len(report["moves"])), (True, "dark", 3))
        self.assertEqual([len(row) for row in report["ownership"]], [10] * 10)
        for candidate in report["moves"]:
            self.assertTrue(0 <= candidate["win_chance"] <= 1)
            self.assertFalse(candidate["proven"])
            self.assertEqual(candidate["line"][0], candidate["move"])
            self.assertEqual(run("perft", "0", "--moves", " ".join([CATHEDRAL, *candidate["line"]])).returncode, 0)

    def test_text_finds_the_capture_of_the_whole_city(self) -> None:
        text = run("analyze", "--moves", " ".join(BEFORE_SPLIT), "--playouts", "3000", "--seed", "1").stdout
        self.assertRegex(text, r"Result for Dark, after \d+ playouts.*\n.*\n +\+[34]\d.* (100|9\d)% ")
        self.assertRegex(text, r"Likely owners.*\n.*\n 10( D\d| L\d|  \.){10}\n")

    def test_it_streams_until_interrupted_and_then_gives_its_result(self) -> None:
        with start("analyze", "--moves", CATHEDRAL, "--json", "--interval", "0", "--seed", "1") as search:
            assert search.stdout
            first, second = (json.loads(search.stdout.readline()) for _ in range(2))
            search.send_signal(signal.SIGINT)
            last = json.loads(search.stdout.readlines()[-1])
            self.assertEqual(search.wait(PATIENCE_SECONDS), 0)
        self.assertEqual([report["final"] for report in (first, second, last)], [False, False, True])
        self.assertLess(first["playouts"], second["playouts"])

    def test_a_finished_round_is_bad_input(self) -> None:
        record = conformance("rounds.jsonl")[0]
        result = run("analyze", "--moves", " ".join(turn["move"] for turn in record["turns"]))
        self.assertEqual((result.returncode, result.stdout), (2, ""))
        self.assertIn("the round is over", result.stderr)
