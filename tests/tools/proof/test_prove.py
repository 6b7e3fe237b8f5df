"""`prove` and `verify`, and playing from a proof."""

import json
import random
import shlex
import signal
import sys
import unittest

from support.cluster import DASK_PYTHON, start_cluster
from support.folder import FolderCase
from support.program import PROGRAM, conformance, run, start

# Dark is to move, and its margin is exactly 10.
LATE = conformance("endgames.jsonl")[0]["moves"]
CLAIM = ("--moves", " ".join(LATE), "--at-least", "10")
SENTENCE = f"Dark can force a margin of 10 or more after {' '.join(LATE)}, with Dark to move, under the rules standard."
WORKER = shlex.quote(PROGRAM) + " shard"

# Makes a small proof take many shards.
FINE = ("--leaf-nodes", "2")

# Its proof has several positions with leaves, and so several shards to check.
EARLIER = ("--moves", " ".join(LATE[:13]), "--leaf-nodes", "30")

# Passes on some shards, slowly enough for a checkpoint, and then says that it is stuck.
STALLING = """
import subprocess, sys, time
for number, line in enumerate(sys.stdin):
    time.sleep(0.7 if number == 10 else 0)
    if number > 12:
        print("stuck", file=sys.stderr, flush=True)
        sys.stdin.read()
        break
    print(subprocess.run([sys.argv[1], "shard"], input=line, capture_output=True, text=True).stdout, end="", flush=True)
"""


class ProofCase(FolderCase):
    def setUp(self):
        super().setUp()
        self.proof = self.file("proof")

    def files(self):
        return {path.name: path.read_bytes() for path in (self.folder / "proof").iterdir()}

    def assert_verified(self, *flags):
        self.assertEqual(self.output("verify", self.proof, *flags).splitlines()[0], SENTENCE)


class Prove(ProofCase):
    def test_a_true_claim_leaves_one_file_and_is_not_searched_again(self):
        self.assertEqual(self.output("prove", self.proof, *CLAIM, "--threads", "2"), SENTENCE + "\n")
        files = self.files()
        self.assertEqual(list(files), ["proof.bin"])
        self.assertEqual(self.output("prove", self.proof, *CLAIM, "--via", "false"), SENTENCE + "\n")
        self.assertIn("is for another claim: Dark can", self.refusal("prove", self.proof, *CLAIM[:-1], "9"))
        self.assertEqual(self.files(), files)
        self.assert_verified("--threads", "2")
        self.assertIn("judged by the exact solver", self.output("verify", self.proof + "/proof.bin", "--exact"))
        self.assertRegex(self.output("verify", self.proof, "--via", WORKER), r"\d+ leaves. It took .* core-seconds")

    def test_a_false_claim_exits_with_1_and_is_remembered(self):
        for flags in (FINE, ("--via", "false")):
            result = run("prove", self.proof, *CLAIM[:-1], "11", *flags)
            self.assertEqual(result.returncode, 1)
            self.assertRegex(result.stdout, "^Dark can't force a margin of 11 or more")
        result = run("verify", self.proof)
        self.assertEqual((result.returncode, result.stdout), (1, ""))
        self.assertIn("its claim is false", result.stderr)
        self.assertIn("is for another claim", self.refusal("prove", self.proof, *CLAIM))
        self.assertEqual(list(self.files()), ["false.bin"])

    def test_a_claim_for_the_player_who_is_not_to_move(self):
        self.output("prove", self.proof, *CLAIM[:2], "--at-least=-10", "--for", "light")
        self.assertRegex(self.output("verify", self.proof), "^Light can force a margin of -10 .* Dark to move")
        self.assertEqual(run("prove", self.file("more"), *CLAIM[:2], "--at-least=-9", "--for", "light").returncode, 1)

    def test_a_run_that_is_stopped_is_neither_true_nor_false(self):
        result = run("prove", self.proof, "--for", "dark", "--at-least", "1", "--seconds", "0.3", "--memory", "16")
        self.assertEqual((result.returncode, result.stdout), (3, ""))
        self.assertIn("the same command carries on", result.stderr)
        self.assertIn("unfinished", run("verify", self.proof).stderr)
        self.assertIn("is for another claim: Dark can", self.refusal("prove", self.proof, *CLAIM))
        self.output("prove", self.file("late"), *CLAIM)
        result = run("verify", self.file("late"), "--seconds", "0")
        self.assertEqual((result.returncode, result.stdout), (3, ""))

    def test_it_carries_on_after_ctrl_c_and_after_a_kill(self):
        for ending, status in ((signal.SIGINT, 3), (signal.SIGKILL, -9)):
            self.proof = self.file(ending.name)
            via = "exec " + shlex.join([sys.executable, "-c", STALLING, PROGRAM])
            with start("prove", self.proof, *CLAIM, *FINE, "--via", via) as process:
                self.assertIn("stuck\n", iter(process.stderr.readline, ""))
                self.assertIn("in use by another run", self.refusal("prove", self.proof, *CLAIM))
                process.send_signal(ending)
                self.assertEqual(process.wait(), status)
            with open(self.proof + "/finished.part", "ab") as torn:
                torn.write(b"\x40\0\0\0half a node")
            result = run("prove", self.proof, *CLAIM, *FINE)
            self.assertEqual(result.returncode, 0, result.stderr)
            self.assertRegex(result.stderr, r"^carrying on from .*\n[1-9]\d* of \d+ replies")
            self.assert_verified()

    def test_a_check_carries_on_from_a_log_only_when_told_to(self):
        self.output("prove", self.proof, *EARLIER, "--at-least", "1")
        log = ("--log", self.proof)
        self.assertEqual(run("verify", self.proof, *log, "--via", "head -n 1 | " + WORKER).returncode, 1)
        begun = self.files()["checked.bin"]
        self.assertIn(b'"shard"', begun)
        self.assertEqual(run("verify", self.proof, *log, "--via", "false").returncode, 1)
        self.output("verify", self.proof, *log, "--memory", "64")
        self.assertTrue(self.files()["checked.bin"].startswith(begun))
        checked = json.loads(self.output("verify", self.proof, *log, "--via", "false", "--json"))
        self.assertEqual(checked["logged_leaves"], checked["leaves"])
        self.assertIn("of them in earlier runs", self.output("verify", self.proof, *log))
        self.assertIn("checked.bin is not a finished proof", run("verify", self.file("proof/checked.bin")).stderr)

        self.output("prove", self.file("other"), *EARLIER, "--at-least", "0")
        for unlogged in ((self.proof,), (self.proof, *log, "--exact"), (self.file("other"), *log)):
            self.assertEqual(run("verify", *unlogged, "--via", "false").returncode, 1)
        (self.folder / "other/proof.bin").rename(self.folder / "other/checked.bin")
        self.assertIn("as a log of checks", self.refusal("verify", self.proof, "--log", self.file("other")))

    def test_bad_input(self):
        self.assertIn("--at-least is required", self.refusal("prove", self.proof))
        self.assertIn("--moves", self.refusal("prove", self.proof, "--moves", "a1", "--at-least", "1"))
        self.assertIn("8 threads need", self.refusal("prove", self.proof, *CLAIM, "--threads", "8", "--memory", "16"))
        self.assertIn("holds no proof", self.refusal("verify", str(self.folder)))
        self.assertIn("holds no proof", self.refusal("gtp", "--proof", self.proof))
        (self.folder / "proof").mkdir()
        self.file("proof/proof.bin", "somebody else's")
        self.assertIn("is not a proof of version 1", self.refusal("prove", self.proof, *CLAIM))
        self.assertEqual(self.files(), {"proof.bin": b"somebody else's"})
        self.assertEqual(run("verify", self.proof).returncode, 1)
        (self.folder / "proof/proof.bin").rename(self.folder / "proof/open.part")
        self.assertIn("Move it away", self.refusal("prove", self.proof, *CLAIM))
        self.assertEqual(self.files(), {"open.part": b"somebody else's"})

    @unittest.skipUnless(DASK_PYTHON, "Dask is not installed")
    def test_a_dask_worker_that_is_killed_midway_loses_nothing(self):
        via, workers = start_cluster(self, fatal_shard=10)
        self.output("prove", self.proof, *CLAIM, *FINE, "--via", via)
        self.assertCountEqual([worker.poll() for worker in workers], [None, -9])
        self.assert_verified("--via", via)


class Estimate(ProofCase):
    def forecast(self, folder, samples, *flags):
        return json.loads(self.output("estimate", folder, *CLAIM, "--leaf-nodes", "30", "--samples", samples, "--json",
                                      *flags))["whole"]

    def test_adding_to_a_torn_folder_gives_what_one_run_gives(self):
        self.forecast(self.proof, "6")
        (self.folder / "proof/samples.bin").write_bytes(self.files()["samples.bin"][:-3])
        added = self.forecast(self.proof, "12", "--via", WORKER)
        self.assertEqual(added["samples"], 12)
        self.assertEqual(added["nodes"], self.forecast(self.file("whole"), "12", "--threads", "2")["nodes"])
        self.assertLess(added["nodes"]["low"], added["nodes"]["high"])
        self.assertEqual(self.forecast(self.proof, "12", "--via", "false"), added)

    def test_it_says_when_samples_found_no_win(self):
        text = self.output("estimate", self.proof, *CLAIM[:-1], "11", "--samples", "5")
        self.assertIn("no estimate: 5 of 5 samples met their cap or found no win", text)
        self.assertNotIn("would take", text)

    def test_an_empty_city_has_an_estimate_for_each_cathedral(self):
        # No round can end worse than this, so the samples are quick.
        found = json.loads(self.output("estimate", self.proof, "--for", "dark", "--at-least=-47", "--samples", "5",
                                       "--memory", "16", "--json"))
        self.assertCountEqual([part["move"] for part in found["cathedrals"]],
                              [part["move"] for part in json.loads(self.output("openings", "--json"))["placements"]])
        seconds = [part["seconds"]["value"] for part in found["cathedrals"]]
        self.assertEqual(seconds, sorted(seconds))
        self.assertAlmostEqual(sum(seconds) / found["whole"]["seconds"]["value"], 1)

    def test_other_samples_are_never_mixed_in_and_too_few_give_no_estimate(self):
        result = run("estimate", self.proof, *CLAIM, *FINE, "--seconds", "0")
        self.assertEqual((result.returncode, result.stdout), (3, ""))
        self.assertIn("has samples for --leaf-nodes 2", self.refusal("estimate", self.proof, *CLAIM))
        self.assertIn("is for another claim", self.refusal("estimate", self.proof, *CLAIM[:-1], "9", *FINE))


class Play(ProofCase):
    def setUp(self):
        super().setUp()
        self.output("prove", self.proof, *CLAIM)

    def test_the_weakest_level_keeps_the_margin_over_gtp(self):
        for seed in range(3):
            moves = list(LATE)
            with start("gtp", "--proof", self.proof, "--level", "0", "--seed", str(seed)) as bot:
                def ask(command):
                    print(command, file=bot.stdin, flush=True)
                    answer = "".join(iter(bot.stdout.readline, "\n"))
                    self.assertEqual(answer[0], "=", answer)
                    return answer[1:].strip()

                for count, move in enumerate(LATE):
                    ask(f"play {'wb'[count % 2]} {move}")
                while mover := json.loads(ask("cathedral-state"))["to_move"]:
                    if mover == "dark":
                        moves.append(ask("genmove b"))
                    else:
                        turns = json.loads(self.output("solve", "--moves", " ".join(moves), "--all", "--json"))["moves"]
                        moves.append((random.Random(seed).choice(turns) if seed else turns[0])["move"])
                        ask("play w " + moves[-1])
                score = json.loads(ask("cathedral-state"))["score"]
                bot.stdin.close()
            self.assertGreaterEqual(score["light"] - score["dark"], 10)

    def test_the_terminal_game_starts_from_the_claim(self):
        said = self.output("play", "--proof", self.proof, "--level", "0", "--seed", "1",
                           "--save", self.file("game.sgf"))
        self.assertIn("You play Light. The proof covers just that round", said)
        played = [word for word in self.output("convert", self.file("game.sgf"), "--to", "list").split()
                  if not word.endswith(".")]
        self.assertEqual(played[-len(LATE) - 1:-1], LATE)
        after = json.loads(self.output("solve", "--moves", " ".join(LATE + played[-1:]), "--json"))
        self.assertEqual(after["margin"], -10)
