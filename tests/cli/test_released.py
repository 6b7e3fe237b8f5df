"""What 205791e stored opens whole, and its folders resume. The files are in tests/data/released.

The search has changed since, so the book and the training run need --new-search. With each change they end in other
digests.
"""

import hashlib
import json
import os
import re
import shutil
import tarfile
from collections import Counter
from pathlib import Path
from unittest import mock

from support.folder import FolderCase
from support.program import PROGRAM, ROOT, conformance, run

RELEASED = ROOT / "tests/data/released"


def digest(path):
    return hashlib.sha256(path.read_bytes()).hexdigest()[:16]


class Released(FolderCase):
    def copy(self, name):
        return Path(shutil.copytree(RELEASED / name, self.folder / name))

    def training_run(self):
        with tarfile.open(RELEASED / "training.tar.xz") as archive:
            archive.extractall(self.folder)
        return self.folder / "training"

    def test_a_match_folder(self):
        folder = self.copy("match")
        before = {path.name: path.read_bytes() for path in folder.iterdir()}
        (self.folder / "cathedral").symlink_to(PROGRAM)
        command = ["match", *(f"cathedral gtp --level {level} --seed {{seed}}" for level in (3, 1)), "--out",
                   str(folder), "--json", "--matches"]
        with mock.patch.dict(os.environ, PATH=f"{self.folder}:{os.environ['PATH']}"):
            read = run(*command, "2")
            self.assertEqual(json.loads(read.stdout), json.loads((RELEASED / "match-report.json").read_text()))
            self.assertIn("kept no digests", read.stderr)
            report = json.loads(self.output(*command, "3"))
            self.assertEqual((report["wins"], round(3 * report["margin"]["value"])), (3, 68))
            for name, contents in before.items():
                self.assertTrue((folder / name).read_bytes().startswith(contents), name)
            (self.folder / "cathedral").unlink()
            Path(self.file("cathedral", "#!/bin/sh\n")).chmod(0o755)
            self.assertIn("cathedral (on PATH) differs", self.refusal(*command, "3"))

    def test_a_book(self):
        self.assertEqual(json.loads(self.output("openings", "--json", "--book", str(RELEASED / "book/book.bin"))),
                         json.loads((RELEASED / "book-findings.json").read_text()))

    def test_a_book_folder_in_the_middle_of_a_pass(self):
        folder = self.copy("book")
        self.assertIn("--new-search", self.refusal("book", str(folder), "--passes", "2"))
        result = run("book", str(folder), "--passes", "2", "--new-search")
        self.assertIn("after pass 1: 57 positions and 275 rounds", result.stderr)
        self.assertEqual(digest(folder / "book.bin"), "4900254efd03b09e")

    def test_a_training_folder(self):
        folder = self.training_run()
        command = ["train", str(folder), "--rounds", "1", "--generations", "2"]
        self.assertIn("--new-search", self.refusal(*command))
        self.assertNotIn("generation 1 ", run(*command, "--new-search").stderr)
        self.assertEqual(digest(folder / "weights-2.bin"), "7720410f9a5d9f68")

    def test_weights_as_the_start_of_a_run(self):
        command = ["train", self.file("further"), "--from", str(self.training_run() / "weights.bin"), "--rounds", "1",
                   "--generations"]
        self.assertIn("--generations must be more", self.refusal(*command, "90"))
        self.assertTrue(Path(self.output(*command, "91").strip()).read_bytes().startswith(b"cathedral weights 3\n"))

    def test_weights(self):
        report = self.output("analyze", "--weights", str(self.training_run() / "weights.bin"), "--moves",
                             "e4,e5,d6,e6,f6,e7", "--playouts", "1", "--seed", "1", "--json")
        best = json.loads(report.splitlines()[-1])["moves"][0]
        self.assertEqual(best["move"], "d7,c8,d8,e8,c9")
        # What 205791e printed. It computed in floats, and this version computes in integers.
        self.assertAlmostEqual(best["margin"], 4.99, delta=0.02)

    def test_a_record_with_comments_and_variations(self):
        def properties(text):
            return Counter(re.findall(r"[A-Z]+\[(?:\\.|[^\]])*\]|[();]", text))

        record = RELEASED / "reviewed.sgf"
        self.assertEqual(properties(record.read_text()) - properties(self.output("convert", str(record))), {})
        self.assertEqual(self.state(str(record)), self.state(str(RELEASED / "reviewed-list.txt")))
        self.assertIn("RE[B+22]", self.output("convert", str(RELEASED / "reviewed-list.txt")))

    def test_position_strings(self):
        for saved in conformance("released/positions.jsonl"):
            with self.subTest(saved["state"]["position"]):
                commands = f"cathedral-position {saved['state']['position']}\ncathedral-state\n"
                state = json.loads(self.output("gtp", "--rules", saved["rules"], stdin=commands).split("=", 2)[2])
                self.assertEqual({field: state[field] for field in saved["state"]}, saved["state"])
