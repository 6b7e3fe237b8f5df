"""`cathedral puzzles`, and the puzzles that the app holds."""

import json
import os
import random
import string
import unittest
from typing import Any

from support.program import ROOT, run

DIGITS = string.digits + string.ascii_letters
HEADER, *COMMITTED = map(json.loads, (ROOT / "data/puzzles.jsonl").read_text().splitlines())
THEMES = ["capture", "seal", "escape", "pack"]


class Proving(unittest.TestCase):
    """Checks puzzles against `cathedral solve`, which shares none of the miner's own code."""

    def solve(self, puzzle: Any, moves: list[str], *flags: str) -> Any:
        result = run("solve", "--position", puzzle["position"], "--moves", " ".join(moves), "--json", *flags)
        self.assertEqual(result.returncode, 0, result.stderr)
        return json.loads(result.stdout)

    def margin_after(self, puzzle: Any, moves: list[str]) -> int:
        """For the puzzle's player. The round may be over, where `solve` refuses, so it values the last move."""
        report = self.solve(puzzle, moves[:-1], "--all")
        margin: int = next(move["margin"] for move in report["moves"] if move["move"] == moves[-1])
        return margin if puzzle["position"].split(".")[2] == report["to_move"] else -margin

    def prove_step(self, puzzle: Any, index: int, moves: list[str], proven: set[int]) -> None:
        proven.add(index)
        step = puzzle["steps"][index]
        report = self.solve(puzzle, moves, "--all")
        self.assertEqual(report["margin"], puzzle["margin"])
        values = sorted((move["move"], move["margin"]) for move in report["moves"])
        self.assertEqual([puzzle["margin"] - margin for _, margin in values], list(map(DIGITS.index, step["losses"])))

        answered = [(*value, digit) for value, digit in zip(values, step.get("answered", "")) if digit != "-"]
        for move, margin, digit in random.Random(index).sample(answered, min(2, len(answered))):
            self.assertEqual(self.margin_after(puzzle, [*moves, move, step["answers"][DIGITS.index(digit)]]), margin)

        best = [move for move, margin in values if margin == puzzle["margin"]]
        self.assertEqual(len(best), len(step["sequels"]))
        for move, sequel in zip(best, step["sequels"]):
            if sequel and sequel[0] not in proven:
                self.prove_step(puzzle, sequel[0], [*moves, move, *sequel[1:]], proven)

    def prove(self, puzzle: Any) -> None:
        with self.subTest(puzzle["id"]):
            proven: set[int] = set()
            self.prove_step(puzzle, 0, [], proven)
            self.assertEqual(len(proven), len(puzzle["steps"]))


class Committed(Proving):
    def test_the_solver_agrees_with_a_puzzle_of_each_theme_and_difficulty(self) -> None:
        for theme in THEMES:
            for difficulty in "easy", "medium", "hard":
                group = [each for each in COMMITTED if (each["theme"], each["difficulty"]) == (theme, difficulty)]
                for puzzle in group if os.environ.get("CATHEDRAL_ALL_PUZZLES") else [random.Random(1).choice(group)]:
                    self.prove(puzzle)


class Mining(Proving):
    BRIEF = ["puzzles", "--rounds", "60", "--nodes", "3000"]

    def test_new_puzzles_are_sound_and_depend_only_on_the_seed(self) -> None:
        first, again, other = (run(*self.BRIEF, "--seed", seed) for seed in ["2", "2", "3"])
        self.assertEqual((first.returncode, first.stdout), (0, again.stdout))
        self.assertNotEqual(first.stdout, other.stdout)
        header, *puzzles = map(json.loads, first.stdout.splitlines())
        self.assertEqual(header, HEADER)
        self.assertGreater(len(puzzles), 0)
        self.assertIn(f"stopped after round 60, with {len(puzzles)} of 240 puzzles", first.stderr)
        for puzzle in puzzles:
            self.prove(puzzle)

    def test_each_caps_every_theme_at_every_difficulty(self) -> None:
        result = run("puzzles", "--rounds", "600", "--nodes", "300", "--each", "1")
        _, *puzzles = map(json.loads, result.stdout.splitlines())
        groups = [(puzzle["theme"], puzzle["difficulty"]) for puzzle in puzzles]
        self.assertGreater(len(groups), 3)
        self.assertEqual(len(groups), len(set(groups)))

    def test_bad_flags_exit_with_2_and_name_the_cause(self) -> None:
        for arguments, cause in [(["--each", "0"], "--each: expected a whole number from 1 to 1000"),
                                 (["--rounds", "many"], "--rounds"), (["--nodes", "0"], "--nodes"),
                                 (["--seed", "-1"], "--seed"), (["--rules", "wood"], "--rules")]:
            result = run("puzzles", *arguments)
            self.assertEqual((result.returncode, result.stdout), (2, ""))
            self.assertIn(cause, result.stderr)
