"""The command line as a whole, and `perft` and `bench`."""

import json
import os
import re
import subprocess
import unittest
from pathlib import Path
from unittest import mock

from support.games import CATHEDRAL
from support.program import PROGRAM, conformance, run


class CommandLine(unittest.TestCase):
    def test_version(self) -> None:
        self.assertRegex(run("--version").stdout, r"^cathedral \d+\.\d+\.\d+\n$")

    def test_every_command_has_help(self) -> None:
        commands = re.findall(r"^  ([\w-]+)  ", run("--help").stdout, re.MULTILINE)
        self.assertLessEqual({"play", "serve", "analyze", "gtp", "perft", "bench"}, set(commands))
        for command in commands:
            result = run(command, "--help")
            self.assertEqual((result.returncode, result.stderr), (0, ""))
            self.assertIn(f"Usage: cathedral {command}", result.stdout)
            self.assertEqual(run("help", command).stdout, result.stdout)

    def test_bad_arguments_exit_2_and_name_the_cause(self) -> None:
        for arguments, cause in [
            (list[str](), "Usage: cathedral COMMAND"),
            (["fly"], "unknown command 'fly'"),
            (["perft"], "DEPTH is required"),
            (["perft", "-1"], "DEPTH: expected a whole number from 0 to 64, not '-1'"),
            (["perft", "1", "--fast"], "--fast"),
            (["perft", "1", "--rules"], "--rules"),
            (["perft", "1", "--rules", "wood,rounds=0"], "--rules: rounds must be from 1 to 20"),
            (["perft", "1", "--first", "red"], "--first: 'red' is not a colour"),
            (["perft", "1", "--position", "x"], "--position: "),
            (["perft", "1", "--moves", f"{CATHEDRAL} g2"], "--moves: move 2, 'g2': g2 is occupied"),
            (["bench", "--seconds", "soon"], "--seconds: expected a number"),
            (["gtp", "--level", "9"], "--level: expected a whole number from 0 to 8"),
            (["gtp", "--level", "1", "--movetime", "5"], "excludes"),
            (["gtp", "--threads", "0"], "--threads"),
            (["gtp", "--seed", "-1"], "--seed"),
            (["play", "--as", "light", "--two-players"], "excludes"),
            (["serve", "--port", "65536"], "--port"),
        ]:
            with self.subTest(arguments):
                result = run(*arguments)
                self.assertEqual((result.returncode, result.stdout), (2, ""))
                self.assertIn(cause, result.stderr)

    @unittest.skipUnless(Path("/dev/full").exists(), "needs /dev/full")
    def test_output_that_cannot_be_written_exits_1(self) -> None:
        with open("/dev/full", "w") as full:
            result = subprocess.run([PROGRAM, "perft", "1"], stdout=full, stderr=subprocess.PIPE, text=True)
        self.assertEqual((result.returncode, result.stderr), (1, "cathedral: can't write to standard output\n"))


class Perft(unittest.TestCase):
    def test_the_recorded_counts(self) -> None:
        for record in conformance("perft.jsonl"):
            moves = " ".join(record["moves"])
            result = run("perft", str(record["depth"]), "--rules", record["rules"], "--moves", moves)
            self.assertEqual(result.stdout, f"{record['nodes']}\n")

    def test_depth_0_counts_the_empty_sequence(self) -> None:
        self.assertEqual(run("perft", "0", "--divide").stdout, "1\n")

    def test_divide_adds_up(self) -> None:
        *lines, total = run("perft", "2", "--divide").stdout.splitlines()
        self.assertEqual(len(lines), 224)
        self.assertEqual(sum(int(line.split()[1]) for line in lines), int(total))

    def test_first_gives_the_other_colour_its_pieces(self) -> None:
        lights_abbey = ["perft", "0", "--moves", f"{CATHEDRAL} a1,b1,b2,c2"]
        self.assertEqual(run(*lights_abbey).returncode, 2)
        self.assertEqual(run(*lights_abbey, "--first", "light").returncode, 0)

    def test_moves_go_on_from_a_position(self) -> None:
        position = run("gtp", stdin=f"play w {CATHEDRAL}\ncathedral-position\n").stdout.split()[-1]
        self.assertEqual(int(run("perft", "2", "--position", position, "--moves", "a1").stdout),
                         int(run("perft", "2", "--moves", f"{CATHEDRAL} a1").stdout))


class Bench(unittest.TestCase):
    BRIEF = ["bench", "--seconds", "0.01", "--playouts", "300"]

    def test_json_has_the_rates_and_a_steady_signature(self) -> None:
        first, second = (json.loads(run(*self.BRIEF, "--json").stdout) for _ in range(2))
        self.assertGreater(first["random_rounds_per_second"], 0)
        self.assertGreater(first["playouts_per_second"], 0)
        self.assertEqual(first["search_signature"], second["search_signature"])

    def test_text(self) -> None:
        self.assertRegex(run(*self.BRIEF).stdout, r"^Random rounds a second +\d+\n")

    def test_the_instruction_set_is_named_and_a_missing_one_is_refused(self) -> None:
        name = json.loads(run(*self.BRIEF, "--json").stdout)["instruction_set"]
        self.assertIn(name, ["baseline", "avx2", "avx512", "native"])
        with mock.patch.dict(os.environ, CATHEDRAL_CPU=name):
            self.assertRegex(run(*self.BRIEF).stdout, f"\nInstruction set +{name}\n")
        with mock.patch.dict(os.environ, CATHEDRAL_CPU="mmx"):
            refused = run("perft", "1")
        self.assertEqual((refused.returncode, refused.stdout), (2, ""))
        self.assertRegex(refused.stderr, f"CATHEDRAL_CPU: this build has no .mmx.*choose from: .*{name}")
