"""`cathedral review`."""

import json
import re

from support.folder import FolderCase
from support.program import ROOT, conformance

# Light's tavern walks into a capture that loses the whole city.
FALL = "(;FF[4]GM[Cathedral]CA[UTF-8]RU[standard]XY[kept];W[g2,g3,f4,g4,h4,g5];B[b8,c8,c9,d9,d10];W[j1]C[Mine])\n"
OLD_BLUNDER = "Engine: a blunder that loses about 7.5; a1 was better. Dark should end 9 ahead."


class Review(FolderCase):
    def test_it_marks_errors_keeps_the_rest_and_can_be_repeated(self):
        path = self.file("a.sgf", FALL)
        self.output("review", path, path, "--playouts", "300")
        reviewed = self.text_of("a.sgf")
        self.assertRegex(reviewed,
                         r"\(;W\[j1\]C\[Mine\nEngine: a (mistake|blunder) that loses about [^]]*\]V\[[\d.]+\]BM")
        better = re.findall(r"; (\S+) was better", reviewed)[-1]
        self.assertIn(f"(;W[{better}];B[", reviewed)
        self.assertIn("XY[kept]", reviewed)
        self.assertEqual(self.state(path), self.state("-", stdin=FALL))
        self.assertEqual(self.output("review", path, "--playouts", "300"), reviewed)

    def test_a_reason_names_the_capture_and_a_variation_shows_it(self):
        ignored = FALL.replace("C[Mine]", ";B[a1];W[j10]")
        reviewed = self.output("review", "-", "--playouts", "300", stdin=ignored)
        self.assertRegex(reviewed, r"B\[a1\][^]]*\]C\[[^]]* Why: This misses the \w+ at \w+, which captures ")
        self.assertEqual(reviewed.count("Why: "), len(re.findall("Engine: a (?:slip|mistake|blunder)", reviewed)))
        self.assertEqual(self.state("-", stdin=reviewed), self.state("-", stdin=ignored))

    def test_an_earlier_reviews_reason_goes(self):
        reason = " Why: This lets Dark build the inn at a2, which claims 3 squares."
        self.assertNotIn("Why", self.second_review(f"C[{OLD_BLUNDER}{reason}]BM[2]"))

    def test_an_endgame_is_judged_exactly(self):
        known = conformance("endgames.jsonl")[0]
        solved = json.loads(self.output("solve", "--moves", " ".join(known["moves"]), "--json"))
        before = self.state("-", stdin=" ".join(known["moves"]))
        reviewed = self.output("review", "-", stdin=f"Position: {before['position']}\n{solved['best']}")
        self.assertIn(f"V[{known['margin'] * (1 if before['to_move'] == 'dark' else -1)}]", reviewed)
        self.assertNotRegex(reviewed, "BM|DO|should")

    def test_one_moves_exact_margin_is_not_taken_for_the_positions_value(self):
        # At move 13 the search proves a6,b6,a7,b7 to win by 1 before it finds that g3,h3,g4,h4 wins by 2.
        reviewed = self.output("review", str(ROOT / "tests/data/round.txt"))
        comment = re.search(r"W\[a6,b6,a7,b7\][^;(]*C\[([^]]*)", reviewed)[1]
        self.assertRegex(comment, "a slip that loses 1; g3,h3,g4,h4|should end")

    def second_review(self, properties):
        """Of the placing of the cathedral, which is no error."""
        game = f"(;GM[Cathedral];W[g2,g3,f4,g4,h4,g5]{properties})"
        reviewed = self.output("review", "-", "--playouts", "300", stdin=game)
        return reviewed[reviewed.index("g5]") + 3:]

    def test_an_earlier_reviews_line_and_mark_go(self):
        self.assertNotRegex(self.second_review(f"C[{OLD_BLUNDER}]BM[2]"), r"blunder|BM\[2")

    def test_a_persons_comment_and_mark_stay(self):
        reviewed = self.second_review(f"C[Engine: mine says 3\n{OLD_BLUNDER}\nSo there]TE[1]")
        self.assertRegex(reviewed, r"^C\[Engine: mine says 3\nSo there\nEngine: [^\n]*\]TE\[1\]")

    def test_a_persons_mark_outlasts_a_review_that_agreed_with_it(self):
        mark = re.findall(r"BM\[\d\]", self.output("review", "-", "--playouts", "300", stdin=FALL))[-1]
        agreed = self.output("review", "-", "--playouts", "300", stdin=FALL.replace("C[Mine]", mark))
        self.assertIn("KEEP[]", agreed)
        self.assertIn("BM[2]", self.second_review(f"C[{OLD_BLUNDER}]BM[2]KEEP[]"))
