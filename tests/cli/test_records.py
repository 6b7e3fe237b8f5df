"""replay, convert, render, review and GTP's loadsgf."""

import json
import os
import re
import resource
import signal
import subprocess
from pathlib import Path
from xml.etree import ElementTree

from support.folder import FolderCase
from support.program import PROGRAM, ROOT, conformance, run

HEAD = "(;FF[4]GM[Cathedral]CA[UTF-8]RU[standard]"
SHORT = HEAD + ";W[g2,g3,f4,g4,h4,g5];B[a9,b9,b10];W[j1])\n"
MATCH = str(ROOT / "tests/fuzz/seeds/record/match.sgf")
# Light's bridge walks into a capture that loses the whole city.
FALL = HEAD + "XY[kept];W[g2,g3,f4,g4,h4,g5];B[b8,c8,c9,d9,d10];W[j1]C[Mine])\n"


class Replay(FolderCase):
    def test_recorded_rounds_end_in_their_recorded_states(self):
        rounds = conformance("rounds.jsonl")[::7]
        self.assertGreater(len(rounds), 5)
        for known in rounds:
            moves = "\n".join(f"{number}. {turn['move']}" for number, turn in enumerate(known["turns"], 1))
            state = self.state("-", "--rules", known["rules"], "--first", known["first"], stdin=moves)
            for field in ("board", "to_move", "score"):
                self.assertEqual(state[field], known["end"][field])

    def test_the_last_round_of_the_last_game_unless_told_otherwise(self):
        path = self.file("two.sgf", Path(MATCH).read_text(encoding="utf-8") + SHORT)
        self.assertEqual(self.state(path)["score"], {"dark": 44, "light": 46})
        self.assertEqual(self.state(path, "--game", "1"), self.state(MATCH, "--round", "2"))
        self.assertEqual(self.state(path, "--game", "1", "--round", "1", "--move", "0")["to_move"], "light")
        self.assertIn("the file has only 2 games", self.refusal("replay", path, "--game", "3"))
        self.assertIn("the round has only 3 moves", self.refusal("replay", path, "--move", "4"))

    def test_it_tells_the_game_and_lets_no_text_steer_the_terminal(self):
        text = HEAD + "PB[Zoë\x1b[2J\u009b];W[g2,g3,f4,g4,h4,g5](;B[a9,b9,b10]C[Good\x07\nstart])(;B[a1];W[j1]))"
        shown = self.output("replay", self.file("a.sgf", text))
        for line in ("Dark: Zoë", "2. Dark builds the inn on a9,b9,b10.", "| start", "Variation: a1 j1",
                     "Light to move"):
            self.assertIn(line, shown)
        self.assertNotRegex(shown, "[\x07\x1b\u009b]")
        self.assertRegex(self.output("replay", MATCH), r"(?s)Round 1 is over.*Round 2 is over.*wins the match")

    def test_its_own_text_is_read_back(self):
        for known in conformance("rounds.jsonl")[::5]:
            moves = " ".join(turn["move"] for turn in known["turns"])
            sgf = self.output("convert", "-", "--rules", known["rules"], "--first", known["first"], stdin=moves)
            self.assertEqual(self.output("convert", "-", stdin=self.output("replay", "-", stdin=sgf)), sgf)
        spared = "(;RU[tabletop];W[g2,g3,f4,g4,h4,g5];B[b8,c8,c9,d9,d10];W[a8,a9,a10];B[a6,b6,b7/a8])"
        set_up = f"(;PS[{self.state('-', stdin=SHORT)['position']}];B[a1])"
        noted = HEAD + "PB[Zoë]RE[W+T]C[Ours];W[g2,g3,f4,g4,h4,g5](;B[a1]C[j1 next\nor not];W[j1])(;B[a2];W[j2]))"
        for sgf in (spared, set_up, Path(MATCH).read_text(encoding="utf-8"), noted):
            shown = self.output("replay", "-", stdin=sgf)
            self.assertEqual(self.output("replay", "-", stdin=shown), shown)

    def test_a_draw_by_agreement_is_told_and_read_back(self):
        drawn = SHORT.replace(HEAD, HEAD + "RE[0]EN[agreed]")
        shown = self.output("replay", "-", stdin=drawn)
        self.assertIn("The players agree to a draw.", shown)
        self.assertEqual(self.output("convert", "-", stdin=shown), drawn)

    def test_a_warning_names_the_file_and_leaves_the_output_alone(self):
        path = str(ROOT / "tests/data/records/result-contradicts-moves.sgf")
        result = run("replay", path, "--json")
        self.assertEqual(result.stderr, f"cathedral: warning: {path}: line 1: RE says 'W+9', but the moves give B+1\n")
        self.assertIsNone(json.loads(result.stdout)["to_move"])

    def test_memory_follows_the_size_of_the_file(self):
        def replay(text, megabytes):
            def capped():
                resource.setrlimit(resource.RLIMIT_AS, (megabytes << 20, megabytes << 20))

            return subprocess.run([PROGRAM, "replay", self.file("big.sgf", text), "--json"], capture_output=True,
                                  text=True, preexec_fn=capped)

        rounds = self.output("convert", MATCH).replace("RU[standard]", "RU[rounds=20]").splitlines()
        self.assertEqual(replay("".join(sgf[:-1] + ";" * 199_000 + ")" for sgf in rounds) * 3, 100).stderr, "")
        noted = "".join(sgf[:-1] + ";C[]" * 99_000 + ")" for sgf in rounds) * 2
        self.assertIn("a match has at most 500000 nodes and values", replay(noted, 300).stderr)
        self.assertIn("not enough memory to read", replay(" " * 60_000_000, 100).stderr)

    def test_stepping(self):
        shown = self.output("replay", self.file("a.sgf", SHORT), "--step", stdin="\n\nb\n3\nq\n")
        self.assertEqual(re.findall(r"^ +(\d)\. ", shown, re.M), ["1", "2", "1", "3"])

    def test_bad_files_are_named_with_the_place_and_the_cause(self):
        path = self.file("bad.sgf", SHORT + SHORT.replace("j1", "b9"))
        for command in ("replay", "convert", "render", "review"):
            self.assertIn(f"{path}: line 2, move 3, 'b9': b9 is occupied", self.refusal(command, path))
        self.assertIn("No such file", self.refusal("replay", self.file("absent")))
        self.assertIn("Is a directory", self.refusal("replay", str(self.folder)))
        os.truncate(path, (256 << 20) + 1)
        self.assertIn("over the limit of 256 MiB", self.refusal("replay", path))


class Convert(FolderCase):
    def test_through_every_format_and_back(self):
        self.output("convert", self.file("a.sgf", SHORT), self.file("a.txt"))
        self.assertIn("2. a9,b9,b10\n", self.text_of("a.txt"))
        self.output("convert", self.file("a.txt"), self.file("a.cathedral"))
        self.assertEqual(self.text_of("a.cathedral"), "23 0 6 6\n3 90 1 0\n12 0 9 9\n")
        self.assertEqual(self.output("convert", self.file("a.cathedral")), SHORT)

    def test_it_says_what_it_leaves_out(self):
        self.assertEqual(run("convert", "-", "--to", "list", stdin="Club night\ng2,g3,f4,g4,h4,g5 # far").stderr,
                         "Left out, as a list can't hold them: comments. SGF keeps them.\nLeft out: text that is not "
                         "part of a game, such as a title or an extra column. It starts on line 1.\n")
        self.assertEqual(run("convert", MATCH, "--to", "list").stderr, "")

    def test_escape_codes_reach_a_file_but_not_the_terminal(self):
        text = HEAD + "PB[a\x1b[2J\u009b]C[b\x07\n\tc];W[g2,g3,f4,g4,h4,g5])\n"
        for command in (["convert"], ["convert", "--to", "list"], ["review", "--playouts", "10"]):
            self.assertNotRegex(self.output(*command, "-", stdin=text), "[\x07\x1b\u009b]")
        self.output("convert", "-", self.file("a.sgf"), stdin=text)
        self.assertEqual(self.text_of("a.sgf"), text)

    def test_one_round_of_a_match(self):
        self.assertIn("holds one round", self.refusal("convert", MATCH, "--to", "course"))
        course = self.output("convert", MATCH, "--to", "course", "--round", "1")
        self.assertEqual(self.state("-", stdin=course), self.state(MATCH, "--round", "1"))

    def test_it_will_not_lose_part_of_its_own_input(self):
        path = self.file("a.sgf", FALL)
        self.assertIn("would lose part", self.refusal("convert", path, path, "--to", "list"))
        self.assertEqual(self.text_of("a.sgf"), FALL)
        for text in ("My notes\n" + SHORT, "g2,g3,f4,g4,h4,g5 # my remark"):
            for command in ("convert", "review"):
                self.assertIn("would lose part", self.refusal(command, self.file("a.sgf", text), path))
                self.assertEqual(self.text_of("a.sgf"), text)

    def test_a_failed_write_leaves_the_old_file_and_nothing_else(self):
        def with_a_full_disk():
            signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
            resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

        result = subprocess.run([PROGRAM, "convert", "--force", MATCH, self.file("old.sgf", SHORT)],
                                capture_output=True, text=True, preexec_fn=with_a_full_disk)
        self.assertEqual(result.returncode, 1)
        self.assertIn("can't write", result.stderr)
        self.assertEqual((self.text_of("old.sgf"), os.listdir(self.folder)), (SHORT, ["old.sgf"]))

    def test_a_link_and_the_permissions_stay(self):
        os.chmod(self.file("real.sgf", "old"), 0o600)
        os.symlink("real.sgf", self.file("link.sgf"))
        self.output("convert", "--force", "-", self.file("link.sgf"), stdin=SHORT)
        self.assertEqual((self.text_of("real.sgf"), os.stat(self.file("real.sgf")).st_mode & 0o777), (SHORT, 0o600))


class Render(FolderCase):
    def titles(self, *arguments):
        picture = ElementTree.fromstring(self.output("render", *arguments))
        return [title.text for title in picture.iter("{http://www.w3.org/2000/svg}title")]

    def test_any_position_from_flags_or_a_record(self):
        expected = ["Cathedral. Light to move. Left unbuilt: Dark 44, Light 47.", "the cathedral on g2,g3,f4,g4,h4,g5",
                    "Dark's inn on a9,b9,b10"]
        path = self.file("a.sgf", SHORT)
        self.assertEqual(self.titles(path, "--move", "2"), expected)
        self.assertEqual(self.titles("--moves", "g2,g3,f4,g4,h4,g5 a9,b9,b10"), expected)
        self.assertEqual(self.titles("--position", self.state(path, "--move", "2")["position"]), expected)
        self.assertIn("need a FILE", self.refusal("render", "--move", "2"))


class LoadSgf(FolderCase):
    def replies(self, *lines):
        return self.output("gtp", stdin="\n".join(lines) + "\n").strip().split("\n\n")

    def test_it_loads_the_last_round_before_a_move(self):
        replies = self.replies(f"loadsgf {MATCH}", "cathedral-state", f"loadsgf {MATCH} 4", "cathedral-state", "undo",
                               "cathedral-state", f"loadsgf {MATCH} 999", "cathedral-state")
        end = self.state(MATCH)
        self.assertEqual([json.loads(reply[2:]) for reply in replies[1::2]],
                         [end, self.state(MATCH, "--move", "3"), self.state(MATCH, "--move", "2"), end])

    def test_a_refused_file_changes_nothing(self):
        bad = self.file("bad.sgf", SHORT.replace("standard", "wood")[:-3])
        replies = self.replies(f"loadsgf {self.file('a.sgf', SHORT)}", "cathedral-state", f"loadsgf {bad}",
                               "cathedral-state")
        self.assertRegex(replies[2], r"^\? cannot load file: .*line 1.*cut off")
        self.assertEqual(replies[3], replies[1])
