"""`cathedral play`, by script and on a pseudo-terminal."""

import contextlib
import os
import pty
import re
import subprocess
import unittest
from typing import Any

from support.games import BEFORE_SPLIT, CATHEDRAL, SPLIT
from support.program import PROGRAM, conformance, run


def play(*lines: str, flags: str = "--two-players") -> str:
    result = run("play", "--seed", "1", *flags.split(), stdin="".join(line + "\n" for line in lines))
    assert (result.returncode, result.stderr) == (0, ""), result
    return result.stdout


def play_on_terminal(*lines: str, **environment: str) -> str:
    ours, theirs = pty.openpty()
    with subprocess.Popen([PROGRAM, "play", "--two-players", "--seed", "1"], stdin=theirs, stdout=theirs,
                          env={"TERM": "xterm", "LANG": "C.UTF-8", **environment}):
        os.close(theirs)
        os.write(ours, "".join(line + "\n" for line in (*lines, "quit")).encode())
        output = b""
        with contextlib.suppress(OSError):  # Linux reports a closed terminal as an error.
            while chunk := os.read(ours, 65536):
                output += chunk
    os.close(ours)
    return output.decode()


def position_after(*lines: str, flags: str = "--two-players") -> str:
    return play(*lines, "position", flags=flags).splitlines()[-2]


def standard_rounds(first: str) -> list[dict[str, Any]]:
    return [each for each in conformance("rounds.jsonl") if (each["rules"], each["first"]) == ("standard", first)]


def moves_of(record: dict[str, Any]) -> list[str]:
    return [turn["move"] for turn in record["turns"]]


class WholeMatches(unittest.TestCase):
    def test_two_people_play_two_recorded_rounds(self) -> None:
        rounds = [standard_rounds("dark")[0], standard_rounds("light")[0]]
        text = play(*moves_of(rounds[0]), *moves_of(rounds[1]), "moves", "a1", "rematch")
        dark, light = (sum(each["end"]["score"][colour] for each in rounds) for colour in ("dark", "light"))
        self.assertIn("Round 2 of 2: Light builds first.", text)
        self.assertIn(f"In all: Dark {dark}, Light {light}.", text)
        self.assertIn(f"{'Dark' if dark < light else 'Light'} wins the match by {abs(dark - light)} point", text)
        self.assertIn("Round 2: " + " ".join(moves_of(rounds[1])), text)
        self.assertEqual(re.findall("Refused: .*", text), ["Refused: the match is over."])
        self.assertIn("Round 1 of 2: Light builds first.", text)

    def test_a_person_plays_the_computer_to_the_end(self) -> None:
        text = play("cathedral 1 e7", *["hint", "ok"] * 40, flags="--as light --level 1")
        self.assertIn("Light places the cathedral on e4,e5,d6,e6,f6,e7.", text)
        self.assertIn("Dark (level 1)", text)
        self.assertRegex(text, "Round 2 is over(.*\n){2}.*(wins the match|is drawn)")

    def test_a_skipped_turn_is_announced(self) -> None:
        record = next(each for each in standard_rounds("dark") if each["turns"][-1]["by"] == each["turns"][-2]["by"])
        skipped = "Light" if record["turns"][-1]["by"] == "dark" else "Dark"
        self.assertIn(f"{skipped} has no move and is skipped.", play(*moves_of(record)))

    def test_the_rest_is_built_out_only_when_nothing_is_left_to_contest(self) -> None:
        text = play(*BEFORE_SPLIT, "finish", SPLIT, "finish")
        self.assertEqual(text.count("Refused: there is still open ground to contest."), 1)
        self.assertIn("Nothing is left to contest", text)
        self.assertIn("Round 1 is over. Left unbuilt: Dark 0, Light 47.", text)


class Turns(unittest.TestCase):
    def test_every_way_to_write_a_move(self) -> None:
        expected = position_after(CATHEDRAL, "a9,b9,b10")
        for text in ["B10, A9, b9", "a9 b9 b10", "inn 2 b10", "try inn 2 b10\nok"]:
            self.assertEqual(position_after(CATHEDRAL, text), expected, text)

    def test_the_turn_may_be_left_out_where_only_one_fits(self) -> None:
        self.assertIn("Dark builds the stable on j9,j10.", play(CATHEDRAL, "sta j10"))

    def test_each_refusal_has_its_reason_and_changes_nothing(self) -> None:
        before = position_after(CATHEDRAL)
        for line, reason in [
            ("g2", "g2 is occupied by the cathedral"),
            ("bridge 1 j1", "off the board"),
            ("a1 b1 b2 c2", "mirror image of Dark's abbey"),
            ("stable a10", "say which turn: `stable 1 a10` or `stable 2 a10`"),
            ("stable 3 a10", "no turn '3'"),
            ("in a1", "could be the infirmary or the inn"),
            ("pass", "nobody may pass"),
            ("dance", "neither a move nor a command"),
            ("ok", "no move is proposed"),
            ("rematch", "finish or resign"),
            ("level 3", "the computer isn't playing"),
            ("where palace", "no piece is called 'palace'"),
            ("a1," * 1000, "at most 1000 characters"),
        ]:
            with self.subTest(line[:20]):
                text = play(CATHEDRAL, line, "position")
                self.assertIn(reason, text)
                self.assertEqual(text.splitlines()[-2], before)

    def test_verdicts_are_explained(self) -> None:
        text = play(CATHEDRAL, "a9,b9,b10", "j1", "a5")
        self.assertIn("The area at a10 is not claimed yet", text)
        self.assertIn("Dark claims 1 square at a10", text)

    def test_trying_a_move_shows_its_captures_and_plays_nothing(self) -> None:
        self.assertIn("If so: Dark captures the cathedral", play(*BEFORE_SPLIT, f"try {SPLIT}"))
        self.assertEqual(position_after(*BEFORE_SPLIT, f"try {SPLIT}"), position_after(*BEFORE_SPLIT))

    def test_declared_captures_are_asked_one_by_one(self) -> None:
        flags = "--two-players --rules tabletop"
        text = play(*BEFORE_SPLIT, SPLIT, "maybe", "no", "yes", "moves", flags=flags)
        self.assertEqual(text.count("Take the cathedral"), 2)
        self.assertIn("Dark captures Light's bridge", text)
        self.assertIn(f"{SPLIT}/g2\n", text)
        self.assertNotIn("Take ", play(*BEFORE_SPLIT, f"{SPLIT}/g2", flags=flags))

    def test_undo_takes_back_the_computers_reply_too(self) -> None:
        flags = "--as light"
        self.assertEqual(position_after(CATHEDRAL, "undo", flags=flags), position_after(flags=flags))
        self.assertIn("there is nothing to take back", play("undo", flags="--as dark"))

    def test_resigning_loses_and_can_be_taken_back(self) -> None:
        text = play("level 4", "resign", "undo", flags="")
        self.assertIn("Dark resigns. Light wins the match.", text)
        self.assertIn("Light (level 4)", text)
        self.assertTrue(text.endswith("Dark to move> \n"))


class Pictures(unittest.TestCase):
    def test_neighbouring_buildings_have_a_line_between_them(self) -> None:
        self.assertIn(" 1 | D   D | D*| . ", play(CATHEDRAL, "a1,b1", "j10", "c1"))

    def test_a_piece_shows_its_turns_and_places(self) -> None:
        text = play(CATHEDRAL, "stable", "where square", "help", "rules")
        self.assertIn("  turn 1      turn 2\n  @@[]        @@\n              []\n", text)
        self.assertRegex(text, r"The square fits in \d+ places\. a1,b1,a2,b2 ")
        self.assertIn("take back your last move", text)
        self.assertIn("played under standard", text)

    def test_what_fits_nowhere_is_dimmed(self) -> None:
        self.assertNotIn("....", play(*BEFORE_SPLIT))
        self.assertIn("....", play(*BEFORE_SPLIT, SPLIT))

    def test_colour_only_on_a_terminal_that_wants_it(self) -> None:
        self.assertIn("\x1b[38;5;", play_on_terminal())
        self.assertIn("\u2584", play_on_terminal())
        self.assertTrue(play_on_terminal(LANG="C").isascii())
        for text in [play(), play_on_terminal(NO_COLOR="1"), play_on_terminal(TERM="dumb")]:
            self.assertNotIn("\x1b", text)
            self.assertIn("+---+", text)

    def test_a_terminal_pauses_between_rounds(self) -> None:
        first_round = [*BEFORE_SPLIT, SPLIT, "finish"]
        self.assertNotIn("Round 2 of 2", play_on_terminal(*first_round))
        self.assertIn("Round 2 of 2", play_on_terminal(*first_round, ""))
