"""`cathedral gtp`, through its standard input and output."""

import json
import tempfile
import unittest
from pathlib import Path

from support.games import BEFORE_SPLIT, CATHEDRAL, SPLIT
from support.program import conformance, run, start

OPENING = [f"play {colour} {move}" for colour, move in zip("wbw", BEFORE_SPLIT)]


def talk(*commands: str, flags: str = "--level 1 --seed 1") -> list[str]:
    result = run("gtp", *flags.split(), stdin="".join(command + "\n" for command in commands))
    assert (result.returncode, result.stderr) == (0, ""), result
    assert result.stdout.endswith("\n\n")
    return [response.rstrip(" ") for response in result.stdout[:-2].split("\n\n")]


def whole_round() -> list[str]:
    return ["genmove w", "genmove b"] * 30


class Framing(unittest.TestCase):
    def test_identity(self) -> None:
        version = run("--version").stdout.split()[1]
        self.assertEqual(talk("protocol_version", "name", "version"), ["= 2", "= Cathedral", f"= {version}"])

    def test_ids_come_back(self) -> None:
        self.assertEqual(talk("7 protocol_version", "8 fly", "9"), ["=7 2", "?8 unknown command", "?9 unknown command"])

    def test_comments_blank_lines_and_control_characters_are_dropped(self) -> None:
        lines = ["", "  # only a comment", "\t1\tknown_command  na\x01me # why\r", "name #" + "x" * 100_000]
        self.assertEqual(talk(*lines), ["=1 true", "= Cathedral"])

    def test_an_overlong_line_gets_one_refusal(self) -> None:
        self.assertEqual(talk("3 play w " + "a1," * 100_000, "name"),
                         ["?3 a line has at most 4096 characters", "= Cathedral"])

    def test_the_last_line_needs_no_newline(self) -> None:
        self.assertEqual(run("gtp", stdin="name").stdout, "= Cathedral\n\n")

    def test_nothing_is_read_after_quit(self) -> None:
        self.assertEqual(talk("quit", "name"), ["="])

    def test_a_response_comes_before_the_next_command_is_sent(self) -> None:
        with start("gtp") as engine:
            assert engine.stdin and engine.stdout
            print("name", file=engine.stdin, flush=True)
            self.assertEqual(engine.stdout.readline(), "= Cathedral\n")

    def test_every_listed_command_is_known(self) -> None:
        listed = talk("list_commands")[0][2:].split("\n")
        self.assertIn("cathedral-state", listed)
        self.assertEqual(set(talk(*(f"known_command {name}" for name in listed))), {"= true"})
        self.assertEqual(talk("known_command fly"), ["= false"])


class Commands(unittest.TestCase):
    def test_a_refused_command_says_why_and_changes_nothing(self) -> None:
        before = talk(*OPENING, "cathedral-state", "genmove b")[-2:]
        for command, reason in [
            ("play w a1", "illegal move: it is Dark's turn"),
            ("play b g2", "illegal move: g2 is occupied by the cathedral"),
            ("play b k1", "off the board"),
            ("play b a1,c1", "no piece has that shape"),
            ("play b a1,b1,b2,c2", "mirror image"),
            ("play b pass", "nobody may pass"),
            (f"play b {SPLIT}/g2", "captures=declared"),
            ("play red a1", "not a colour"),
            ("play b", "play takes COLOUR MOVE"),
            ("genmove", "genmove takes COLOUR"),
            ("all_legal red", "not a colour"),
            ("clear_board now", "takes no arguments"),
            ("boardsize 19", "unacceptable size"),
            ("boardsize ten", "whole number"),
            ("time_settings 0 0 x", "whole number"),
            ("time_settings -1 0 0", "a number from 0"),
            ("time_left b 0 x", "whole number"),
            ("time_left b nan 0", "a number"),
            ("komi 6.5", "unacceptable komi"),
            ("set_random_seed x", "whole number"),
            ("kgs-time_settings fischer 1 1", "kata-time_settings"),
            ("kata-time_settings fischer 1", "fischer takes MAIN_SECONDS INCREMENT"),
            ("kata-time_settings hourglass 1", "no kind of clock"),
            ("kata-time_settings fischer-capped 9 1 5 -1", "below the main time"),
            ("printsgf /no/such/folder/game.sgf", "cannot save file"),
            ("cathedral-rules chess", "unknown rule preset"),
            ("cathedral-rules standard,cathedral-start=none", "largest-area=safe"),
            ("cathedral-first red", "not a colour"),
            ("cathedral-lead b 1040", "-1039 to 1039"),
            ("cathedral-position nonsense", "position"),
        ]:
            with self.subTest(command):
                refusal, *after = talk(*OPENING, command, "cathedral-state", "genmove b")[-3:]
                self.assertRegex(refusal, f"^\\? .*{reason}")
                self.assertEqual(after, before)

    def test_recorded_rounds_have_their_legal_moves(self) -> None:
        for record in conformance("rounds.jsonl")[::10]:
            commands = [f"cathedral-rules {record['rules']}", f"cathedral-first {record['first']}"]
            for turn in record["turns"]:
                commands += [f"all_legal {turn['by']}", f"play {turn['by']} {turn['move']}"]
            responses = talk(*commands)
            self.assertEqual([len(listing[2:].split("\n")) for listing in responses[2::2]],
                             [turn["legal"] for turn in record["turns"]])
            self.assertEqual(set(responses[1::2]), {"="})

    def test_a_colour_that_is_not_to_move_only_passes(self) -> None:
        self.assertEqual(talk("genmove dark", "all_legal BLACK", "play b PASS", "undo"),
                         ["= pass", "=", "=", "? cannot undo"])

    def test_undo_brings_captured_pieces_back(self) -> None:
        before, _, score, _, after = talk(*OPENING, "cathedral-state", f"play b {SPLIT}", "final_score", "undo",
                                          "cathedral-state")[-5:]
        self.assertEqual(score, "= B+8")
        self.assertEqual(after, before)

    def test_final_score_names_who_has_fewer_points(self) -> None:
        responses = talk("final_score", f"play w {CATHEDRAL}", "play b a1", "play w j9,j10", "final_score")
        self.assertEqual((responses[0], responses[-1]), ("= 0", "= W+1"))

    def test_declared_captures_can_be_left(self) -> None:
        state = talk("cathedral-rules tabletop", *OPENING, f"play b {SPLIT}/g2", "cathedral-state")[-1]
        self.assertEqual(json.loads(state[2:])["board"][8][6], "C")

    def test_komi_0_and_cputime(self) -> None:
        *accepted, seconds = talk("komi 0", "komi 0.0", "cputime")
        self.assertEqual(accepted, ["=", "="])
        self.assertRegex(seconds, r"^= \d+\.\d+$")

    def test_reg_genmove_names_the_move_without_playing_it(self) -> None:
        before, named, after, played = talk(*OPENING, "cathedral-state", "reg_genmove b", "cathedral-state",
                                            "genmove b")[-4:]
        self.assertEqual((after, named), (before, played))

    def test_printsgf_gives_what_loadsgf_takes_and_replaces_only_sgf(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            game, notes = Path(folder, "game.sgf"), Path(folder, "notes.txt")
            notes.write_text("mine")
            *_, printed, refusal, state = talk(f"printsgf {game}", *OPENING, f"printsgf {game}", "printsgf",
                                               f"printsgf {notes}", "cathedral-state")
            self.assertEqual((printed, notes.read_text()), ("= " + game.read_text().strip(), "mine"))
            self.assertIn("is not SGF", refusal)
            self.assertEqual(talk(f"loadsgf {game}", "cathedral-state")[-1], state)

    def test_showboard(self) -> None:
        picture = talk(*OPENING, "showboard")[-1]
        self.assertIn("\n10 L . . D . . . . . .\n", picture)
        self.assertTrue(picture.endswith("Dark 42, Light 44. Dark to move."))

    def test_four_commands_clear_the_board(self) -> None:
        fresh = talk("cathedral-state")[0]
        for command in ["clear_board", "boardsize 10", "cathedral-rules standard", "cathedral-first b"]:
            self.assertEqual(talk(*OPENING, command, "cathedral-state", "undo")[-2:], [fresh, "? cannot undo"])

    def test_rules_and_first_mover_outlast_clear_board(self) -> None:
        by_command = talk("cathedral-rules wood", "cathedral-first light", "clear_board", "cathedral-state")[-1]
        self.assertEqual(by_command, talk("cathedral-state", flags="--rules wood --first light")[0])
        state = json.loads(by_command[2:])
        self.assertEqual((state["rules"], state["to_move"]), ("wood", "light"))

    def test_a_position_round_trips(self) -> None:
        position, state = talk(*OPENING, "cathedral-position", "cathedral-state")[-2:]
        self.assertEqual(talk(f"cathedral-position {position[2:]}", "cathedral-state"), ["=", state])


class Playing(unittest.TestCase):
    def assert_round_ends(self, *settings: str, flags: str) -> None:
        responses = talk(*settings, *whole_round(), "cathedral-state", flags=f"{flags} --seed 1")
        self.assertEqual([response for response in responses if response.startswith("?")], [])
        self.assertIsNone(json.loads(responses[-1][2:])["to_move"])

    def test_a_round_under_each_preset(self) -> None:
        for rules in ["standard", "tabletop", "balanced", "wood"]:
            self.assert_round_ends(flags=f"--rules {rules} --level 2 --no-book")

    def test_a_round_on_two_threads_in_little_memory(self) -> None:
        self.assert_round_ends("cathedral-lead w 5", flags="--movetime 2 --threads 2 --memory 8")

    def test_a_clock_ends_a_search_that_would_take_days(self) -> None:
        for settings in [["time_settings 1 0 0"], ["time_settings 0 0.05 1"], ["time_settings 0 0 0"],
                         ["time_settings 1000000 0 0", "time_left b 0.1 0", "time_left w -1 0"],
                         ["kgs-time_settings absolute 0"], ["kgs-time_settings canadian 0 0.1 5"],
                         ["kgs-time_settings byoyomi 0 0.04 1000", "time_left b 0.04 1000"],
                         ["kata-time_settings fischer 0.1 0.02"], ["kata-time_settings fischer-capped 1e6 9 -1 0.02"],
                         ["time_left b 0 0", "time_left w 0.1 0"]]:
            with self.subTest(settings):
                self.assert_round_ends(*settings, flags="--playouts 1000000000000")

    def test_no_time_limit_leaves_the_search_alone(self) -> None:
        flags = "--playouts 200 --seed 1 --no-book"
        self.assertEqual(talk("time_settings 0 1 0", "time_left b 0 0", *OPENING, "genmove b", flags=flags)[-1],
                         talk(*OPENING, "genmove b", flags=flags)[-1])

    def test_a_seed_repeats_a_round(self) -> None:
        first, again, other = (talk(*whole_round(), flags=f"--level 2 --seed {seed}") for seed in (1, 1, 2))
        self.assertEqual(first, again)
        self.assertNotEqual(first, other)

    def test_set_random_seed_is_the_flag(self) -> None:
        self.assertEqual(talk("set_random_seed 7", *whole_round())[1:],
                         talk(*whole_round(), flags="--level 1 --seed 7"))

    def test_clearing_the_board_forgets_the_lead(self) -> None:
        flags = "--playouts 100 --seed 1"
        self.assertEqual(talk("cathedral-lead b 9", "clear_board", *whole_round(), flags=flags)[2:],
                         talk(*whole_round(), flags=flags))
