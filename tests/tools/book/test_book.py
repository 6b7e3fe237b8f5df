"""`cathedral book` and `cathedral openings`, on books of a few playouts."""

import json
import shlex
import time
from pathlib import Path

from support.folder import FolderCase
from support.program import PROGRAM, ROOT, run, start

CATHEDRAL = "e4,e5,d6,e6,f6,e7"


class BookTest(FolderCase):
    def grow(self, name, passes, *more):
        path = self.output("book", self.file(name), "--playouts", "8", "--passes", str(passes), *more)
        return Path(path.strip()).read_bytes()

    def test_threads_interruptions_and_a_torn_journal_change_nothing(self):
        plain = self.grow("plain", 2)
        self.assertNotEqual(self.grow("pieces", 1, "--threads", "3"), plain)
        journal = self.folder / "pieces/pass.log"
        # These workers answer 60 shards and no more, so the pass can't end before it is cut off.
        stalling = f"head -n 60 | {shlex.quote(PROGRAM)} shard; cat 3>&1 >/dev/null"
        with start("book", self.file("pieces"), "--passes", "2", "--via", stalling) as running:
            while running.poll() is None and not (journal.exists() and journal.read_bytes().count(b"\n") > 60):
                time.sleep(0.002)
            refusal = self.refusal("book", self.file("pieces"))
            running.kill()
        self.assertIn("in use by another run of cathedral book", refusal)
        journal.write_bytes(journal.read_bytes().replace(b'"values"', b'"vaIues"', 1)[:-9])
        with start("book", self.file("pieces"), "--passes", "2") as resumed:
            self.assertRegex(resumed.communicate()[1], r"pass 2 of 2: [1-9]\d* of \d+ shards")
        self.assertEqual((self.folder / "pieces/book.bin").read_bytes(), plain)

    def test_a_grown_book_is_shown_and_played(self):
        self.grow("own", 1, "--export", self.file("own.bin"))
        flags = ("--book", self.file("own.bin"))
        findings = json.loads(self.output("openings", "--json", *flags))
        self.assertEqual([site["self_play"]["rounds"] for site in findings["placements"]], [2] * 56)
        replies = json.loads(self.output("openings", "--json", "--moves", CATHEDRAL, *flags))["replies"]
        answers = self.output("gtp", "--playouts", "1", *flags, stdin=f"play light {CATHEDRAL}\ngenmove dark\n")
        self.assertIn(answers.split()[-1], [reply["move"] for reply in replies])
        self.assertIn("not in the book", self.output("openings", "--moves", CATHEDRAL + " a1", *flags))

    def test_deepening_starts_from_the_built_in_book(self):
        path = self.output("book", self.file("deeper"), "--deepen", "--passes", "0").strip()
        self.assertEqual(Path(path).read_bytes(), (ROOT / "data/book.bin").read_bytes())

    def test_bad_input_is_named_and_loses_nothing(self):
        kept = self.grow("kept", 0)
        self.assertIn("was grown with --seed 1 --playouts 8", self.refusal("book", self.file("kept"), "--seed", "2"))
        (self.folder / "kept/book.bin").write_bytes(kept[:-1])
        self.assertIn("kept/book.bin: the book is damaged", self.refusal("book", self.file("kept")))
        self.assertEqual((self.folder / "kept/book.bin").read_bytes(), kept[:-1])
        self.assertIn("--book: this is not an opening book", self.refusal("gtp", "--book", self.file("notes", "hello")))
        self.assertIn("no openings for wood", self.refusal("openings", "--rules", "wood"))
        self.assertIn("--via: the command is empty", self.refusal("book", self.file("kept"), "--via", " "))

    def test_an_export_that_would_fail_or_destroy_is_refused_before_the_work(self):
        empty = self.grow("own", 0)
        for target, words in [(self.file("notes", "mine"), "is not an opening book"),
                              (self.file("own"), "is not the name of a file"),
                              (self.file("own/../own/book.bin"), "is the whole book"),
                              (self.file("nowhere/out.bin"), "can't be written: No such file")]:
            self.assertIn(words, self.refusal("book", self.file("own"), "--passes", "1", "--export", target))
        self.assertEqual(self.text_of("notes"), "mine")
        self.assertEqual((self.folder / "own/book.bin").read_bytes(), empty)
        self.assertIn("the book is empty", self.refusal("openings", "--book", self.file("own")))

    def test_an_export_replaces_only_an_earlier_stage_of_the_same_book(self):
        export = ("--export", self.file("out.bin"))
        first = self.grow("own", 0, *export)
        second = self.grow("own", 1, *export)
        self.assertNotEqual(second, first)
        self.grow("other", 0)
        for folder, flags in [("other", export), ("seeded", (*export, "--seed", "2", "--playouts", "8")),
                              ("own", ("--export", self.file("other/book.bin")))]:
            self.assertIn("holds another book", self.refusal("book", self.file(folder), "--passes", "0", *flags))
        self.assertEqual((self.folder / "out.bin").read_bytes(), second)
        self.assertEqual(self.grow("other", 0, *export, "--force"), first)
        self.assertIn("is not an opening book",
                      self.refusal("book", self.file("own"), "--force", "--export", self.file("notes", "mine")))

    def test_a_file_of_the_users_in_the_folder_is_kept(self):
        self.grow("begun", 0)
        for name, words in [("new/pass.log", "holds a pass.log but no book.bin"), ("begun/pass.log", "not a journal"),
                            ("newer/search.signature", "not a search's signature")]:
            path = Path(self.file(name))
            path.parent.mkdir(exist_ok=True)
            path.write_text("mine")
            self.assertIn(words, self.refusal("book", str(path.parent), "--playouts", "8", "--passes", "1"))
            self.assertEqual(path.read_text(), "mine")

    def test_a_book_that_would_not_be_played_is_pointed_out(self):
        def warning(*flags):
            return run("gtp", "--book", str(ROOT / "data/book.bin"), *flags).stderr

        self.assertIn("no effect at level 6", warning("--level", "6"))
        self.assertIn("no effect under wood", warning("--rules", "wood"))
        self.assertEqual(warning("--level", "7"), "")

    def test_no_book_searches_where_the_book_would_answer(self):
        def moves(*flags):
            return {self.output("gtp", "--playouts", "1", "--seed", str(seed), *flags, stdin="genmove light\n")
                    for seed in range(12)}

        self.assertNotEqual(moves(), moves("--no-book"))
