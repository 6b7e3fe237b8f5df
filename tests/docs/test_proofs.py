"""The page of what is proven shows data/proofs.json, and only a verified win gets into that."""

import json
import shutil
import subprocess
import sys

from support.folder import FolderCase
from support.program import PROGRAM, ROOT, conformance

FILES = {"--data": ROOT / "data/proofs.json", "--page": ROOT / "docs/playing/proofs.md"}

# Dark is to move, and its margin is exactly 10.
LATE = " ".join(conformance("endgames.jsonl")[0]["moves"])


class Record(FolderCase):
    def setUp(self):
        super().setUp()
        for path in FILES.values():
            shutil.copy(path, self.folder)

    def record(self, *flags):
        copies = [word for flag, path in FILES.items() for word in (flag, self.file(path.name))]
        return subprocess.run([sys.executable, "-B", ROOT / "docs/proofs.py", "--cathedral", PROGRAM, *copies, *flags],
                              capture_output=True, text=True, check=False)

    def assert_unchanged(self):
        for path in FILES.values():
            self.assertEqual(self.text_of(path.name), path.read_text(encoding="utf-8"), "run docs/proofs.py")

    def test_writing_the_tables_again_changes_nothing(self):
        self.assertEqual(self.record().returncode, 0)
        self.assert_unchanged()

    def test_every_cathedral_has_an_estimate(self):
        self.assertCountEqual([cost["move"] for cost in json.loads(self.text_of("proofs.json"))["cathedrals"]],
                              [site["move"] for site in json.loads(self.output("openings", "--json"))["placements"]])

    def test_a_win_is_recorded_once_and_only_if_its_proof_holds(self):
        self.output("prove", self.file("no-win"), "--moves", LATE, "--at-least", "0")
        self.assertIn("only wins for Dark", self.record("--theorem", self.file("no-win")).stderr)
        self.output("prove", self.file("win"), "--moves", LATE, "--at-least", "10")
        proof = self.folder / "win/proof.bin"
        whole = proof.read_bytes()
        proof.write_bytes(whole[:-1])
        self.assertIn("nothing was recorded", self.record("--theorem", self.file("win")).stderr)
        self.assert_unchanged()

        proof.write_bytes(whole)
        for _ in range(2):
            self.assertEqual(self.record("--theorem", self.file("win"), "--threads", "2").returncode, 0)
        self.assertEqual(self.text_of("proofs.md").count(f"| `{LATE}` | 14 | 10 |"), 1)
