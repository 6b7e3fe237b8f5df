"""`cathedral play` saves and resumes."""

import shutil

from support.folder import FolderCase
from support.program import start

OPENING = "g2,g3,f4,g4,h4,g5\na9,b9,b10\n"


class Saving(FolderCase):
    def moves_in(self, name):
        return [line for line in self.output("convert", self.file(name), "--to", "list").splitlines() if ". " in line]

    def wait_for(self, game, text):
        seen = ""
        while not seen.endswith(text):
            letter = game.stdout.read(1)
            self.assertTrue(letter, seen)
            seen += letter

    def test_a_killed_game_goes_on_against_the_same_opponent(self):
        with start("play", "--as", "light", "--level", "1", "--seed", "1", "--save", self.file("My Game.sgf")) as game:
            game.stdin.write("g2,g3,f4,g4,h4,g5\n")
            game.stdin.flush()
            self.wait_for(game, "Dark builds the")
            game.kill()
        before = self.moves_in("My Game.sgf")
        self.assertEqual(len(before), 2)
        shown = self.output("play", "--resume", self.file("My Game.sgf"), "--seed", "1", stdin="hint\nok\n")
        self.assertIn("Dark (level 1)", shown)
        after = self.moves_in("My Game.sgf")
        self.assertEqual((after[:2], len(after)), (before, 4))

    def test_the_command_saves_from_then_on_and_follows_an_undo(self):
        self.output("play", "--two-players", stdin=f"{OPENING}SAVE {self.file('Ours.sgf')}\nj1\na1\nundo\n")
        self.assertEqual(self.moves_in("Ours.sgf"), ["1. g2,g3,f4,g4,h4,g5", "2. a9,b9,b10", "3. j1"])

    def test_resuming_keeps_other_games_comments_and_variations_and_a_rematch_goes_below(self):
        earlier = "(;FF[4]GM[Cathedral]CA[UTF-8]RU[standard]PB[Ada];W[g2,g3,f4,g4,h4,g5])\n"
        game = "(;FF[4]GM[Cathedral]CA[UTF-8]RU[standard]XY[z]{};W[g2,g3,f4,g4,h4,g5](;B[a1]C[hm]{})(;B[a2]))\n"
        path = self.file("a.sgf", earlier + game.format("", ""))
        self.output("play", "--resume", path, stdin="j1\nresign\nrematch\ng2,g3,f4,g4,h4,g5\n")
        lines = self.text_of("a.sgf").splitlines(keepends=True)
        self.assertEqual(lines[:2], [earlier, game.format("RE[W+R]", ";W[j1]")])
        self.assertRegex(lines[2], r";B\[g2,g3,f4,g4,h4,g5\]\)")

    def test_no_other_file_is_overwritten(self):
        notes = self.file("notes.txt", "My notes\n" + OPENING)
        self.assertIn("exists already", self.refusal("play", "--save", notes))
        self.assertIn("exists already", self.output("play", "--resume", notes, stdin=f"j1\nsave {notes}\n"))
        self.assertEqual(self.text_of("notes.txt"), "My notes\n" + OPENING)
        self.assertIn("can't write", self.refusal("play", "--save", self.file("absent/a.sgf")))

    def test_a_person_keeps_their_name_and_their_side(self):
        path = self.file("a.sgf", "(;GM[Cathedral]PB[Cathedral Club Leeds];W[g2,g3,f4,g4,h4,g5])")
        self.output("play", "--resume", path, stdin="a1\n")
        self.assertIn("PB[Cathedral Club Leeds];W[g2,g3,f4,g4,h4,g5];B[a1])", self.text_of("a.sgf"))

    def test_another_programs_change_is_not_overwritten(self):
        with start("play", "--two-players", "--save", self.file("a.sgf")) as game:
            self.wait_for(game, "to move>")
            self.file("a.sgf", "Somebody else's")
            shown, _ = game.communicate(f"{OPENING}save\nsave '{self.file('b c.sgf')}'\n")
        self.assertIn("Not saved: another program has changed", shown)
        self.assertEqual((self.text_of("a.sgf"), len(self.moves_in("b c.sgf"))), ("Somebody else's", 2))

    def test_play_goes_on_when_saving_fails(self):
        (self.folder / "gone").mkdir()
        with start("play", "--two-players", "--save", self.file("gone/a.sgf")) as game:
            self.wait_for(game, "to move>")
            shutil.rmtree(self.folder / "gone")
            shown, _ = game.communicate(f"{OPENING}save {self.file('b.sgf')}\n")
        self.assertEqual(shown.count("Not saved: can't write"), 1)
        self.assertEqual(len(self.moves_in("b.sgf")), 2)
