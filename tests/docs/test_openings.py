"""The findings' tables show the book that ships."""

import subprocess
import sys

from support.folder import FolderCase
from support.program import PROGRAM, ROOT


class Tables(FolderCase):
    def test_writing_them_again_changes_nothing(self):
        subprocess.run([sys.executable, ROOT / "docs/openings.py", "--cathedral", PROGRAM, "--out", self.file("page")],
                       check=True)
        self.assertEqual(self.text_of("page"), (ROOT / "docs/playing/openings.md").read_text(encoding="utf-8"),
                         "run docs/openings.py")
