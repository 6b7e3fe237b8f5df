"""What the tests of `cathedral match` share."""

import json
import re
import shlex
import sys
import tempfile
import unittest
from pathlib import Path
from typing import Any

from support.program import PROGRAM, run


def mock(*options: object) -> str:
    """The command line of a mock bot. With `exec`, the referee sees the bot's own end and not a shell's."""
    script = Path(__file__).with_name("match_bot.py")
    return "exec " + shlex.join([sys.executable, "-S", str(script), PROGRAM, *map(str, options)])


def moves_of(tree: str) -> list[tuple[str, str]]:
    return re.findall(r";([BW])\[([^\]]*)\]", tree)


class MatchCase(unittest.TestCase):
    def setUp(self) -> None:
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.scratch = Path(scratch.name)
        self.folder = self.scratch / "out"
        self.log = self.folder / "results.jsonl"

    def arguments(self, *arguments: object) -> list[str]:
        return ["match", *map(str, arguments), "--out", str(self.folder)]

    def play(self, *arguments: object) -> Any:
        result = run(*self.arguments(*arguments, "--json"))
        self.assertEqual(result.returncode, 0, result.stderr)
        return json.loads(result.stdout)

    def assert_refused(self, words: str, *arguments: object) -> None:
        result = run(*self.arguments(*arguments))
        self.assertEqual((result.returncode, result.stdout), (2, ""), result.stderr)
        self.assertIn(words, result.stderr)

    def rounds_of(self, number: int) -> list[str]:
        return (self.folder / f"match-{number:04}.sgf").read_text(encoding="utf-8").splitlines()

    def saved(self) -> dict[str, bytes]:
        return {path.name: path.read_bytes() for path in self.folder.iterdir()}
