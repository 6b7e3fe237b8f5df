"""`cathedral match` between bots that behave."""

import json
import re
import shlex
import sys

from tools.arena.match_case import MatchCase, mock, moves_of
from support.program import PROGRAM, ROOT, run


class Matches(MatchCase):
    def replay(self, tree: str) -> int:
        """Dark's margin at the end of a recorded round, which must be whole and legal."""
        moves = moves_of(tree)
        rules = re.findall(r"RU\[(.*?)\]", tree)[0]
        first = next(colour for colour, move in moves if move.partition("/")[0].count(",") < 5)
        commands = [f"cathedral-first {first}", *(f"play {colour} {move}" for colour, move in moves), "cathedral-state"]
        output = run("gtp", "--rules", rules, stdin="\n".join(commands) + "\n").stdout
        self.assertNotIn("?", output)
        state = json.loads(output.strip().splitlines()[-1][1:])
        self.assertIsNone(state["to_move"])
        return int(state["score"]["light"] - state["score"]["dark"])

    def test_the_report_adds_up_the_saved_games(self) -> None:
        report = self.play(mock("--largest"), mock(), "--matches", 4, "--jobs", 2)
        margins: list[list[int]] = []
        for number in range(1, 5):
            first, second = self.rounds_of(number)
            self.assertEqual([moves_of(first)[0][0], moves_of(second)[0][0]], ["W", "B"])
            self.assertEqual(moves_of(first)[0][1], moves_of(second)[0][1])
            self.assertIn("PB[A: " if number % 2 else "PB[B: ", first)
            margins.append([self.replay(first), self.replay(second)] if number % 2
                           else [-self.replay(second), -self.replay(first)])
        self.assertEqual(len({moves_of(self.rounds_of(number)[0])[0] for number in range(1, 5)}), 4)
        self.assertEqual(report["wins"], sum(sum(pair) > 0 for pair in margins))
        self.assertEqual(report["losses"], sum(sum(pair) < 0 for pair in margins))
        self.assertEqual(report["margin"]["value"], sum(sum(pair) for pair in margins) / 4)
        for index, side in enumerate("AB"):
            self.assertEqual(report["rounds_by_first_mover"][side]["margin"]["value"],
                             sum(pair[index] for pair in margins) / 4)
            used = report["bots"][side]
            self.assertTrue(0 < used["mean_seconds"] <= used["longest_seconds"] <= used["total_seconds"])
        chosen = sum(len(moves_of(tree)) - 1 for number in range(1, 5) for tree in self.rounds_of(number))
        self.assertEqual(report["bots"]["A"]["moves"] + report["bots"]["B"]["moves"], chosen)

    def test_every_kind_of_rule_set(self) -> None:
        for rules, rounds in [("wood", 1), ("wood,rounds=2", 2), ("balanced,rounds=3", 3), ("tabletop", 2),
                              ("cathedral-start=none,largest-area=safe", 2)]:
            with self.subTest(rules):
                self.folder = self.scratch / rules
                report = self.play(mock(), mock("--seed", 1), "--matches", 1, "--rules", rules)
                self.assertEqual(len(self.rounds_of(1)), rounds)
                self.assertEqual(report["margin"]["value"], sum(map(self.replay, self.rounds_of(1))))

    def test_a_handicap_stays_with_its_bot_and_a_bonus_counts(self) -> None:
        report = self.play(mock(), mock("--seed", 1), "--matches", 2, "--opening-moves", 4,
                           "--rules", "head-start=light:2,bonus=dark:99")
        self.assertIn("RU[standard,head-start=light:2,bonus=dark:99]", self.rounds_of(1)[0])
        self.assertIn("RU[standard,head-start=dark:2,bonus=light:99]", self.rounds_of(2)[0])
        darks = [sum(map(self.replay, self.rounds_of(number))) for number in (1, 2)]
        self.assertEqual((report["wins"], report["margin"]["value"]), (2, 99 + (darks[0] - darks[1]) / 2))
        self.assertEqual(self.play(mock(), mock("--seed", 1), "--matches", 2, "--opening-moves", 4,
                                   "--rules", "head-start=light:2,bonus=dark:99")["wins"], 2)

    def test_a_bot_that_lists_only_three_commands_can_play_both_rounds(self) -> None:
        report = self.play(mock("--basic"), mock(), "--matches", 2, "--clock", 600, "--opening-moves", 0)
        self.assertEqual(report["conceded"], [])
        self.assertEqual([moves_of(tree)[0][0] for tree in self.rounds_of(1)], ["W", "B"])

    def test_the_lead_and_the_clock_are_passed_on(self) -> None:
        log = self.scratch / "commands"
        self.play(mock("--log", log), mock("--largest"), "--matches", 1, "--clock", 600, "--byoyomi", 5)
        commands = log.read_text().splitlines()
        lead = self.replay(self.rounds_of(1)[0])
        told = f"cathedral-lead {'dark' if lead >= 0 else 'light'} {abs(lead)}"
        self.assertEqual([line for line in commands if line.startswith("cathedral-lead")], [told])
        self.assertEqual(commands[commands.index(told) - 1], "cathedral-first light")
        self.assertIn("time_settings 600 5 1", commands)
        self.assertEqual(commands[commands.index("genmove dark") - 1], "time_left dark 600 0")
        self.assertEqual(commands[-1], "quit")

    def test_a_bot_that_refuses_the_colours_words_is_sent_letters(self) -> None:
        for index, flags in enumerate([["--basic"], []]):
            self.folder, log = self.scratch / str(index), self.scratch / f"{index}.log"
            report = self.play(mock("--letters", "--log", log, *flags), mock(), "--matches", 2, "--clock", 600)
            self.assertEqual(report["conceded"], [])
            # Once after each start of the bot, of which the trial is one.
            self.assertLessEqual(len(re.findall("dark|light", log.read_text())), 2)

    def test_a_fischer_clock_is_told_as_each_bot_understands_it(self) -> None:
        log = self.scratch / "commands"
        result = run("match", mock("--log", log), f"{shlex.quote(PROGRAM)} gtp --level 1", "--matches", "1",
                     "--clock", "600", "--increment", "1000.5", "--trace")
        self.assertIn("B1 < kata-time_settings fischer 600 1000.500\n", result.stderr)
        self.assertIn("time_settings 600 0 0\n", log.read_text())
        first, second, *_ = map(int, re.findall(r"time_left dark (\d+) 0", log.read_text()))
        self.assertEqual(first, 600)
        self.assertTrue(1000 <= second <= 1600)

    def test_seeds_differ_between_matches_and_not_between_runs(self) -> None:
        seeds = self.scratch / "seeds"
        bot = f"echo {{seed}} >> {shlex.quote(str(seeds))}; " + mock("--seed", "{seed}")
        games = []
        for jobs in (1, 2):
            self.folder = self.scratch / f"jobs-{jobs}"
            self.play(bot, bot, "--matches", 2, "--jobs", jobs)
            games.append([self.rounds_of(1), self.rounds_of(2)])
        self.assertEqual(games[0], games[1])
        self.assertEqual(len(set(seeds.read_text().split())), 4)

    def test_sprt_stops_early_either_way(self) -> None:
        loser = mock("--fault", "resign")
        for bots, verdict in [((mock(), loser), "passed"), ((loser, mock()), "failed")]:
            self.folder = self.scratch / verdict
            report = self.play(*bots, "--matches", 1000, "--sprt=-100,100", "--jobs", 2)
            # Each win adds ln(10) / 4 to the ratio, and the bound is ln(19).
            self.assertEqual((report["sprt"]["verdict"], report["matches"], report["finished"]), (verdict, 6, True))
            self.assertIsNone(report["elo"]["value"])

    def test_the_example_bot_beats_random_play(self) -> None:
        example = shlex.join([sys.executable, str(ROOT / "examples/greedy_bot.py"), "--cathedral", PROGRAM, "--seed=1"])
        result = run("match", example, mock(), "--matches", "2", "--trace")
        self.assertRegex(result.stdout, r"Score +100\.0% \[.*\]  \+2 =0 -0")
        self.assertNotIn("Conceded", result.stdout)
        self.assertIn("A1 < genmove dark\n", result.stderr)
        self.assertIn("1/2  +1 =0 -0", result.stderr)

    def test_bad_flags_are_refused(self) -> None:
        for flag, words in [("--sprt=5", "expected ELO0,ELO1"), ("--sprt=5,5", "ELO0 must be below ELO1"),
                            ("--matches=0", "--matches: expected a whole number"), ("--timeout=0", "--timeout: "),
                            ("--increment=1", "--increment needs --clock")]:
            self.assert_refused(words, mock(), mock(), flag)
