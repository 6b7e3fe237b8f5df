"""The rules' pictures show what the program does today."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from support.program import PROGRAM, ROOT

IMAGES = ROOT / "docs/images"


class Pictures(unittest.TestCase):
    def test_drawing_them_again_changes_nothing(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            subprocess.run([sys.executable, IMAGES / "draw.py", "--cathedral", PROGRAM, "--out", folder], check=True)
            drawn = {path.name: path.read_bytes() for path in Path(folder).iterdir()}
        self.assertEqual(sorted(drawn), sorted(path.name for path in IMAGES.glob("rules-*.svg")))
        for name, picture in drawn.items():
            self.assertTrue(picture == (IMAGES / name).read_bytes(), f"{name} is stale: run docs/images/draw.py")
