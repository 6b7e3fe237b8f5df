"""convert, review and render replace a file only when they are told to."""

import os
import subprocess

from support.folder import FolderCase
from support.program import PATIENCE_SECONDS, PROGRAM

GAME = "(;FF[4]GM[Cathedral]CA[UTF-8]RU[standard];W[g2,g3,f4,g4,h4,g5];B[a9,b9,b10];W[j1])\n"
COMMANDS = {"convert": [], "review": ["--playouts", "20"], "render": ["--output"]}


class OutputFiles(FolderCase):
    def test_a_file_that_exists_is_replaced_only_with_force(self):
        game = self.file("a.sgf", GAME)
        for command, flags in COMMANDS.items():
            with self.subTest(command):
                arguments = [command, game, *flags, self.file("b.sgf", "precious")]
                self.assertRegex(self.refusal(*arguments), "b.sgf exists.*--force")
                self.assertEqual(self.text_of("b.sgf"), "precious")
                self.output(*arguments, "--force")
                self.assertEqual(self.text_of("b.sgf"), self.output(*arguments[:-1], "-"))

    def test_a_link_counts_as_a_file_and_a_device_does_not(self):
        game = self.file("a.sgf", GAME)
        os.symlink("nowhere", self.file("link.sgf"))
        self.assertIn("exists", self.refusal("convert", game, self.file("link.sgf")))
        self.assertEqual(self.output("convert", game, os.devnull), "")
        self.assertIn("is a folder", self.refusal("convert", game, str(self.folder), "--force"))

    def test_review_rewrites_its_own_file_by_any_name(self):
        game = self.file("a.sgf", GAME)
        self.output("review", game, f"{self.folder}/./a.sgf", "--playouts", "20")
        self.assertIn("Engine: ", self.text_of("a.sgf"))

    def test_a_file_that_appears_during_the_work_is_kept(self):
        pipe = self.file("pipe")
        os.mkfifo(pipe)
        command = [PROGRAM, "review", pipe, self.file("b.sgf"), "--playouts", "20"]
        with subprocess.Popen(command, stderr=subprocess.PIPE) as review:
            with open(pipe, "w", encoding="utf-8") as source:
                self.file("b.sgf", "precious")
                source.write(GAME)
            review.communicate(timeout=PATIENCE_SECONDS)
        self.assertEqual((review.returncode, self.text_of("b.sgf")), (2, "precious"))
