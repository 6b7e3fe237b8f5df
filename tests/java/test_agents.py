"""The adapter for Java agents, which `scripts/test java` builds."""

import json
import os
import shlex
import subprocess
import unittest

from support.games import CATHEDRAL
from support.program import PATIENCE_SECONDS, PROGRAM, ROOT, run

JAR = ROOT / "java/target/cathedral-gtp.jar"
RANDOM = "cathedral.gtp.example.RandomAgent"


def adapter(*arguments, option="-Dseed=1"):
    """With no class named, it finds the talkative agent as a service."""
    class_path = os.pathsep.join([str(JAR), str(JAR.with_name("test-classes"))])
    return ["java", "-XX:TieredStopAtLevel=1", option, "-cp", class_path, "cathedral.gtp.Main", *arguments]


def talk(command, *lines):
    return subprocess.run([*command, "--cathedral", PROGRAM], input="".join(line + "\n" for line in lines),
                          capture_output=True, text=True, timeout=PATIENCE_SECONDS, check=False)


@unittest.skipUnless(JAR.exists(), "needs scripts/test java")
class Agents(unittest.TestCase):
    def test_agents_play_whole_matches_without_a_forfeit_though_one_always_passes(self):
        result = run("match", shlex.join(adapter(RANDOM)), shlex.join(adapter()), "--matches", "4",
                     "--opening-moves", "0", "--json", "--trace")
        report = json.loads(result.stdout)
        self.assertEqual((report["matches"], report["conceded"]), (4, []))
        self.assertEqual(result.stderr.count("B1 ! finished: true"), 8)
        for words in ("B1 ! turn of Blue", "B1 ! The agent passed by choice", "B1 ! initialize"):
            self.assertIn(words, result.stderr)

    def test_the_agent_sees_the_referees_board_where_its_library_would_capture_early(self):
        result = talk(adapter("--resign-on-pass"), f"play w {CATHEDRAL}", "play b j1", "play w a9,b9,b10",
                      "play b a10", "7 genmove w", "play w j10", "genmove b")
        self.assertIn("\n=7 resign\n", result.stdout)
        self.assertEqual(result.stderr.splitlines(),
                         ["initialize", "turn of White, a10 Black, Black has 45, time 30+0",
                          "turn of Black, a10 White_Owned, Black has 46, time 30+0", "stop"])

    def test_a_clock_becomes_the_agents_two_times(self):
        result = talk(adapter("--resign-on-pass"), "time_settings 80 0 0", "genmove w", "time_settings 120 20 1",
                      "time_left w 90 0", "genmove w", "time_left w 20 1", "genmove w")
        self.assertEqual([line.split()[-1] for line in result.stderr.splitlines() if "time" in line],
                         ["10+0", "20+90", "20+0"])

    def test_what_cannot_be_played_is_refused_with_the_reason(self):
        result = talk(adapter(option="-Dfault=illegal"), "cathedral-rules wood", "play w z1", f"play w {CATHEDRAL}",
                      "genmove b")
        self.assertRegex(result.stdout, r"(?s)^\? an agent knows only the standard rules\n\n\? .*"
                                        r"\? the agent chose g2, an illegal move: g2 is occupied")

    def test_a_failure_ends_the_bot_with_its_cause_on_the_last_line(self):
        for command, status, words in [(adapter(option="-Dfault=throw"), 1, "IllegalStateException: out of ideas"),
                                       (adapter("no.Such"), 2, "no.Such is not on the class path"),
                                       (adapter("java.lang.String"), 2, "is not a public Agent")]:
            result = talk(command, "genmove w")
            self.assertEqual(result.returncode, status)
            self.assertIn(words, result.stderr.splitlines()[-1])
