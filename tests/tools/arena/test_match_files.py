"""`cathedral match` gives no score to a bot whose files have changed."""

import hashlib
import json
import os
import shlex
from pathlib import Path
from unittest import mock

from support.program import PROGRAM, run
from tools.arena.match_case import MatchCase

BOT = shlex.quote(PROGRAM) + " gtp --level 1 --seed {seed}"
WORKER = shlex.quote(PROGRAM) + " shard"
HERE_AND_ON_A_WORKER = {"here": (), "via": ("--via", WORKER)}


class BotFiles(MatchCase):
    def setUp(self) -> None:
        super().setUp()
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(self.scratch)

    def record(self) -> dict:
        return json.loads((self.folder / "bot-files.json").read_text())

    def assert_stopped(self, words: str, matches: int, *arguments: object) -> None:
        result = run(*self.arguments(*arguments, "--json"))
        self.assertEqual(result.returncode, 1, result.stderr)
        self.assertIn(words, result.stderr)
        self.assertEqual(len(list(self.folder.glob("*.sgf"))), matches)

    def test_a_changed_file_is_named_and_its_old_contents_resume(self) -> None:
        for place, flags in HERE_AND_ON_A_WORKER.items():
            with self.subTest(place):
                self.folder = self.scratch / place
                weights = Path("my weights")
                weights.write_text("one")
                bots = (f": --weights='my weights'; {BOT}", BOT)
                report = self.play(*bots, "--matches", 1, *flags)
                self.assertEqual(self.record()["inputs"]["my weights"]["blake2b"],
                                 hashlib.blake2b(b"one", digest_size=32).hexdigest())
                before = self.saved()
                for text, matches in [("two", 1), ("one more", 2)]:
                    weights.write_text(text)
                    self.assert_refused("my weights differs", *bots, "--matches", matches, *flags)
                weights.unlink()
                self.assert_refused("my weights is missing", *bots, *flags)
                self.assertEqual(self.saved(), before)
                weights.write_text("one")
                self.assertEqual(self.play(*bots, "--matches", 1, *flags), report)
                self.assertEqual(self.play(*bots, "--matches", 2, *flags)["matches"], 2)

    def test_another_program_of_the_same_name_on_path_is_refused(self) -> None:
        for level in (1, 2):
            program = Path(f"v{level}/bot")
            program.parent.mkdir()
            program.write_text(f"#!/bin/sh\nexec {shlex.quote(PROGRAM)} gtp --level {level}\n")
            program.chmod(0o755)
        with mock.patch.dict(os.environ, PATH=f"{self.scratch}/v1:{os.environ['PATH']}"):
            self.play("bot", BOT, "--matches", 1)
        with mock.patch.dict(os.environ, PATH=f"{self.scratch}/v2:{os.environ['PATH']}"):
            self.assert_refused("bot (on PATH) differs", "bot", BOT, "--matches", 1)
            self.assert_refused("bot (on PATH) differs on a worker", "bot", BOT, "--matches", 1, "--via", WORKER)

    def test_a_file_that_was_missing_is_refused(self) -> None:
        self.play(f"{BOT} # settings", BOT, "--matches", 1)
        Path("settings").write_text("deeper")
        self.assert_refused("settings is new", f"{BOT} # settings", BOT, "--matches", 1)

    def test_the_logs_that_a_bot_writes_are_no_part_of_it(self) -> None:
        bot = ("echo {seed} | tee -a old.log new.log | tee replaced.log logs/{seed} logs/last >redirected; "
               f"{BOT} # logs")
        for place, flags in HERE_AND_ON_A_WORKER.items():
            with self.subTest(place):
                (self.scratch / place / "logs").mkdir(parents=True)
                os.chdir(self.scratch / place)
                self.folder = self.scratch / place / "out"
                for name in ("old.log", "replaced.log", "redirected", "logs/earlier"):
                    Path(name).write_text("from another series\n")
                self.play(bot, BOT, "--matches", 3, *flags)
                self.assertLessEqual({"old.log", "new.log", "replaced.log"}, set(self.record()["outputs"]))
                for name in ("old.log", "logs/earlier"):
                    Path(name).unlink()
                self.assertEqual(self.play(bot, BOT, "--matches", 5, *flags)["matches"], 5)

    def test_a_log_that_is_first_written_late_is_no_part_of_it(self) -> None:
        Path("errors").write_text("from another series\n")
        bot = f'[ -e "$(echo out)/results.jsonl" ] && echo oops | tee -a errors >&2; {BOT}'
        self.play(bot, BOT, "--matches", 2)
        self.assertEqual(self.record()["outputs"], ["errors"])
        self.assertEqual(self.play(bot, BOT, "--matches", 3)["matches"], 3)

    def test_a_change_during_the_run_ends_it(self) -> None:
        # The second bot stands in for someone who saves a file once the first match is over.
        for name, edit in [("weights", "echo two >weights"), ("bot.py", "echo two >>bot.py")]:
            with self.subTest(name):
                Path(name).write_text("one\n")
                self.folder = self.scratch / f"out-{name}"
                editor = f'[ -e "$(echo {self.folder.name})/results.jsonl" ] && {edit}; {BOT}'
                self.assert_stopped(f"{name} differs", 1, f"{BOT} # {name}", editor, "--matches", 3)

    def test_a_worker_with_other_files_adds_nothing(self) -> None:
        Path("elsewhere").mkdir()
        Path("weights").write_text("new")
        Path("elsewhere/weights").write_text("old")
        bots = (f"{BOT} # weights", BOT, "--matches", 3)
        self.assert_stopped("weights differs on a worker", 0, *bots, "--via", f"cd elsewhere; {WORKER}")
        two_workers = f"head -n 1 | {WORKER}; cd elsewhere; {WORKER}"
        self.assert_stopped("weights differs on a worker", 1, *bots, "--via", two_workers)
        self.assert_refused("weights differs on a worker", *bots, "--via", f"cd elsewhere; {WORKER}")

    def test_a_bot_may_be_on_the_workers_alone(self) -> None:
        Path("elsewhere").mkdir()
        Path("elsewhere/bot.sh").write_text(BOT.replace("{seed}", "1"))
        for matches in (2, 3):
            report = self.play("sh bot.sh", BOT, "--matches", matches, "--via", f"cd elsewhere; {WORKER}")
            self.assertEqual(report["matches"], matches)
