"""The page of commands shows the flags that the program takes today."""

import re
import unittest

from support.program import ROOT, run

PAGE = (ROOT / "docs/reference/commands.md").read_text(encoding="utf-8")


class Commands(unittest.TestCase):
    def test_the_page_is_up_to_date(self) -> None:
        self.assertEqual(PAGE, run("manual", "--markdown").stdout,
                         "run: build/cathedral manual --markdown > docs/reference/commands.md")

    def test_it_has_every_command_with_the_flags_of_its_help(self) -> None:
        sections = dict(section.split("\n", 1) for section in PAGE.split("\n## ")[1:])
        self.assertEqual(list(sections), re.findall(r"^  (\w[\w-]*) ", run("--help").stdout, re.M))
        for command, section in sections.items():
            self.assertCountEqual(re.findall(r"`(--[a-z-]+)", section),
                                  re.findall(r"^  (--[a-z-]+)", run(command, "--help").stdout, re.M), command)

    def test_a_row_has_the_default_the_range_and_what_it_excludes(self) -> None:
        self.assertIn("| `--port N` | Listen on this port; 0 takes any free one (default: 8420). From 0 to 65535. |",
                      PAGE)
        self.assertRegex(PAGE, r"\| `--movetime MS` \| .* Not with --level or --playouts\. \|")
        self.assertRegex(PAGE, r"\| `--proxy ADDRESS` \| .* May be repeated\. \|")

    def test_a_shared_flag_is_described_once(self) -> None:
        self.assertEqual(PAGE.count("| `--weights FILE` |"), 1)
        self.assertRegex(PAGE, r"It takes .*`--weights`.* as \[`play`\]\(#play\) does\.")
