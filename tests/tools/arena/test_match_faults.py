"""`cathedral match` with bots that misbehave, and when it is stopped itself."""

import os
import select
import shlex
import signal
import time

from tools.arena.match_case import MatchCase, mock
from support.program import PATIENCE_SECONDS, start


class Faults(MatchCase):
    def test_a_fault_forfeits_one_match_and_the_bot_is_restarted(self) -> None:
        for fault, command, reason in [
            ("exit", "genmove", "was sent 'genmove light' and exited with status 1: out of ideas"),
            ("signal", "play", "was killed by signal 9"),
            ("flood", "genmove", "flooded its answer to 'genmove light'"),
            ("nonsense", "genmove", "with '\\x1b[2J\\xff hello', which starts with neither = nor ?"),
            ("refuse", "cathedral-lead", "not   \ufffd today]"),
            ("illegal", "genmove", "played the illegal move 'a1,c3': no piece has that shape"),
            ("pass", "genmove", "nobody may pass by choice"),
        ]:
            with self.subTest(fault):
                self.folder = self.scratch / fault
                faulty = mock("--fault", fault, "--on", command, "--once", self.scratch / f"{fault}.done")
                report = self.play(mock(), faulty, "--matches", 2)
                [lost] = report["conceded"]
                self.assertEqual((report["matches"], lost["match"], lost["by"], lost["resigned"]), (2, 1, "B", False))
                self.assertIn(reason, lost["reason"])
                self.assertIn("RE[B+F]GC[B ", self.rounds_of(1)[-1])
                self.assertEqual(self.play(mock(), faulty, "--matches", 2), report)

    def test_a_refusal_of_both_spellings_of_a_colour_gives_its_reason_once(self) -> None:
        [lost] = self.play(mock("--fault", "refuse", "--on", "genmove"), mock(), "--matches", 1)["conceded"]
        self.assertRegex(lost["reason"], "^refused 'genmove (dark|light)': ")
        self.assertEqual(lost["reason"].count("today"), 1)

    def test_silence_forfeits(self) -> None:
        for fault, limit, reason in [("hang", "--byoyomi=1", "ran out of time"),
                                     ("flood-errors", "--clock=1", "ran out of time"),
                                     ("half", "--timeout=4", "within 4 s (an answer ends with an empty line)")]:
            with self.subTest(fault):
                self.folder = self.scratch / fault
                report = self.play(mock("--fault", fault), mock(), "--matches", 1, limit)
                self.assertEqual(report["losses"], 1)
                self.assertIn(reason, report["conceded"][0]["reason"])

    def test_resigning_loses_the_match_and_gives_no_margin(self) -> None:
        report = self.play(mock("--fault", "resign"), mock(), "--matches", 1)
        self.assertEqual((report["losses"], report["conceded"][0]["resigned"]), (1, True))
        self.assertIsNone(report["margin"]["value"])
        self.assertIn("RE[W+R]", self.rounds_of(1)[0])

    def test_a_bot_that_cannot_begin_is_an_error_and_saves_nothing(self) -> None:
        self.assert_refused("exited with status 127", mock(), self.scratch / "missing")
        self.assert_refused("doesn't list the command play", "printf '= name\\n\\n'; cat", mock())
        self.assert_refused("without being asked", mock(), "printf '= clear_board play genmove\\n\\n=\\n\\n'; cat")
        self.assert_refused("refused 'cathedral-rules wood'", mock("--fault", "refuse", "--on", "cathedral-rules"),
                            mock(), "--rules", "wood,rounds=2")
        self.assert_refused("doesn't list cathedral-first", mock("--basic"), mock(), "--rules", "wood,rounds=2")
        self.assertEqual(self.saved(), {})

    def test_no_bot_outlives_the_referee(self) -> None:
        for ending in (signal.SIGINT, signal.SIGTERM, signal.SIGKILL):
            with self.subTest(ending):
                # The bot and a child of its own hold this pipe open for as long as either lives.
                pipe, hung = self.scratch / f"{ending}.pipe", self.scratch / f"{ending}.hung"
                os.mkfifo(pipe)
                watch = os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)
                self.addCleanup(os.close, watch)
                bot = f"exec 3> {shlex.quote(str(pipe))}; sleep 600 & " + mock("--fault", "hang", "--once", hung)
                with start(*self.arguments(bot, mock())) as referee:
                    while not hung.exists() and referee.poll() is None:
                        time.sleep(0.01)
                    referee.send_signal(ending)
                    _, errors = referee.communicate(timeout=PATIENCE_SECONDS)
                self.assertTrue(select.select([watch], [], [], PATIENCE_SECONDS)[0])
                self.assertEqual(os.read(watch, 1), b"")
                self.assertEqual(self.saved(), {})
                if ending != signal.SIGKILL:
                    self.assertEqual((referee.returncode, errors),
                                     (1, "cathedral: interrupted; the same command resumes\n"))
