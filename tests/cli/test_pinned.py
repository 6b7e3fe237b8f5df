"""Whole outputs, which a change that is only meant to move or speed up code must leave alone.

After a deliberate change, run this with CATHEDRAL_PIN=1 and read the difference in tests/data/pinned.
"""

import json
import os
import re
import unittest

from support.program import ROOT, run

PINNED = ROOT / "tests/data/pinned"
MATCH = str(ROOT / "tests/fuzz/seeds/record/match.sgf")
MOVES = (ROOT / "tests/data/round.txt").read_text().split()[2:]
GTP = "".join(f"genmove {colour}\n" for colour in "wb" * 8) + "showboard\ncathedral-state\nplay b a1,a3\nfinal_score\n"
TIMES = re.compile(r'^.*"final": ?false.*\n|"(milli)?seconds": ?[\d.e-]+,?', re.M)

RUNS = {
    "analyze.txt": (["analyze", "--moves", " ".join(MOVES[:5]), "--playouts", "500", "--seed", "1", "--json"], ""),
    "convert.txt": (["convert", MATCH, "--to", "list"], ""),
    "gtp.txt": (["gtp", "--level", "4", "--seed", "7"], GTP),
    "openings.txt": (["openings"], ""),
    "play.txt": (["play", "--level", "3", "--seed", "5"], "where\ntry tavern a1\nok\ninn 2 a1\nhint\nok\nresign\n"),
    "render.svg": (["render", MATCH, "--move", "14"], ""),
    "replay.txt": (["replay", MATCH], ""),
    "solve.txt": (["solve", "--moves", " ".join(MOVES[:14]), "--json"], ""),
}


class Pinned(unittest.TestCase):
    def test_the_search_signature(self) -> None:
        bench = json.loads(run("bench", "--seconds", "0.01", "--json").stdout)
        self.assertEqual(bench["search_signature"], 1942295471)

    def test_whole_outputs(self) -> None:
        for name, (arguments, typed) in RUNS.items():
            with self.subTest(name):
                result = run(*arguments, stdin=typed)
                self.assertEqual(result.returncode, 0, result.stderr)
                printed = TIMES.sub("", result.stdout)
                if os.environ.get("CATHEDRAL_PIN"):
                    (PINNED / name).write_text(printed, encoding="utf-8")
                self.assertEqual(printed, (PINNED / name).read_text(encoding="utf-8"))
