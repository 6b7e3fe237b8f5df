"""A test case with a folder of its own."""

import json
import tempfile
import unittest
from pathlib import Path

from support.program import run


class FolderCase(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def file(self, name, text=None):
        if text is not None:
            (self.folder / name).write_text(text, encoding="utf-8")
        return str(self.folder / name)

    def text_of(self, name):
        return (self.folder / name).read_text(encoding="utf-8")

    def output(self, *arguments, stdin=""):
        result = run(*arguments, stdin=stdin)
        self.assertEqual(result.returncode, 0, result.stderr)
        return result.stdout

    def refusal(self, *arguments, stdin=""):
        result = run(*arguments, stdin=stdin)
        self.assertEqual((result.returncode, result.stdout), (2, ""))
        return result.stderr

    def state(self, *arguments, stdin=""):
        return json.loads(self.output("replay", "--json", *arguments, stdin=stdin))
