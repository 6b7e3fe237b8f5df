"""Saving and resuming with `cathedral match --out`."""

import fcntl
import json
import os

from tools.arena.match_case import MatchCase, mock

BOTS = (mock("--seed", "{seed}"), mock("--seed", "{seed}"))


class Folder(MatchCase):
    def assert_refused_untouched(self, words: str, *arguments: object) -> None:
        before = self.saved()
        self.assert_refused(words, *arguments)
        self.assertEqual(self.saved(), before)

    def test_a_log_cut_short_resumes_to_the_same_games(self) -> None:
        whole = self.play(*BOTS, "--matches", 2)
        games = [self.rounds_of(1), self.rounds_of(2)]
        header, first, second = self.log.read_text().splitlines(keepends=True)
        for remains in (header[:20], header[:-1], header + second + first[:-10], header + first + second[:-1]):
            self.log.write_text(remains)
            self.assertEqual(self.play(*BOTS, "--matches", 2)["margin"], whole["margin"])
            self.assertEqual([self.rounds_of(1), self.rounds_of(2)], games)
            self.assertTrue(self.log.read_text().startswith(remains[:remains.rfind("\n") + 1]))
            lines = [json.loads(line) for line in self.log.read_text().splitlines()]
            self.assertEqual(sorted(line["match"] for line in lines[1:]), [1, 2])

    def test_a_series_can_be_lengthened_or_read_in_part(self) -> None:
        short = self.play(*BOTS, "--matches", 1)
        self.assertEqual(self.play(*BOTS, "--matches", 2, "--jobs", 2, "--timeout", 99)["matches"], 2)
        self.assertEqual(self.play(*BOTS, "--matches", 1), short)

    def test_other_settings_are_refused(self) -> None:
        self.play(*BOTS, "--matches", 1)
        self.assert_refused_untouched("it was played with bot B", BOTS[0], mock())
        for flag, words in [("--seed=2", "--seed 1, not 2"), ("--rules=wood", '--rules "standard", not "wood"'),
                            ("--clock=9", "--clock 0, not 9"), ("--opening-moves=3", "--opening-moves 1, not 3")]:
            self.assert_refused_untouched(words, *BOTS, flag)

    def test_a_newer_damaged_or_foreign_log_is_refused(self) -> None:
        self.play(*BOTS, "--matches", 1)
        header, result = self.log.read_text().splitlines(keepends=True)
        for text, words in [(header.replace('"version":1', '"version":2') + "{", "line 1: its version is 2"),
                            (header + "{\n" + result, "line 2: it is damaged"),
                            (header + result + result, "line 3: the match is logged twice"),
                            (header + result.replace('"first":"A"', '"first":"C"'), '"C" is neither A nor B'),
                            (header + result.replace('"match":1', '"match":-1'), "-1 is not a number from 1"),
                            ("shopping list", "line 1: it is damaged, or not a log")]:
            self.log.write_text(text)
            self.assert_refused_untouched(words, *BOTS)
        self.log.unlink()
        self.assert_refused_untouched("holds games but no results.jsonl", *BOTS)

    def test_a_file_of_the_users_in_the_folder_is_kept(self) -> None:
        self.play(*BOTS, "--matches", 1)
        for name, words in [("match-0002.sgf", "match-0002.sgf is not of this series"),
                            ("bot-files.json", "bot-files.json is damaged, or not a list")]:
            (self.folder / name).write_text("(;GM[Cathedral]C[mine])")
            self.assert_refused_untouched(words, *BOTS, "--matches", 2)
            (self.folder / name).unlink()

    def test_a_folder_in_use_is_refused(self) -> None:
        self.folder.mkdir()
        lock = os.open(self.folder, os.O_RDONLY)
        self.addCleanup(os.close, lock)
        fcntl.flock(lock, fcntl.LOCK_EX)
        self.assert_refused_untouched("is in use", *BOTS)

    def test_a_file_is_no_folder(self) -> None:
        self.folder.write_text("mine")
        self.assert_refused("can't make the folder", *BOTS)
