"""Every link in the manual, and every page that the code names, leads somewhere."""

import os
import re
import unittest
from collections.abc import Iterator
from pathlib import Path

from support.program import ROOT

DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", ROOT / "licenses/README.md", ROOT / "src/solver/README.md",
         *sorted(DOCS.rglob("*.md"))]
CODE = [".ci", "bindings", "cmake", "docs", "examples", "include", "python", "scripts", "src", "tests", "web"]
GENERATED = {"__pycache__", "build", "dist", "node_modules"}
SOURCE_PATH = r"`((?:bindings|cmake|data|docs|examples|include|python|scripts|web/src|web/tests|src|tests)/[\w./-]*)"


def prose_of(page: Path) -> str:
    return re.sub(r"^```.*?^```", "", page.read_text(encoding="utf-8"), flags=re.M | re.S)


def anchors_of(page: Path) -> set[str]:
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.*)", prose_of(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links_of(page: Path) -> list[str]:
    text = re.sub(r"`[^`\n]*`", "", prose_of(page))
    return [link for link in re.findall(r"\]\(([^)\s]+)\)", text) if "://" not in link]


def target_of(link: str, page: Path) -> Path:
    path = link.partition("#")[0]
    return (page.parent / path).resolve() if path else page


def resolves(link: str, page: Path) -> bool:
    target, anchor = target_of(link, page), link.partition("#")[2]
    return target.exists() and (not anchor or anchor in anchors_of(target))


def source_files() -> Iterator[Path]:
    yield ROOT / "CMakeLists.txt"
    for top in CODE:
        for folder, folders, files in os.walk(ROOT / top):
            folders[:] = [name for name in folders if name not in GENERATED]
            yield from (Path(folder, name) for name in files)


class Links(unittest.TestCase):
    maxDiff = None

    def test_every_link_and_anchor_resolves(self) -> None:
        self.assertEqual([f"{page.relative_to(ROOT)}: {link}" for page in PAGES for link in links_of(page)
                          if not resolves(link, page)], [])

    def test_a_missing_page_or_anchor_is_noticed(self) -> None:
        links = ["playing/rules.md#corners-dont-count", "playing/rules.md#nowhere", "playing/nowhere.md", "#nowhere"]
        self.assertEqual([resolves(link, DOCS / "README.md") for link in links], [True, False, False, False])

    def test_the_index_lists_every_page(self) -> None:
        index = DOCS / "README.md"
        self.assertEqual(set(DOCS.rglob("*.md")) - {target_of(link, index) for link in links_of(index)}, {index})

    def test_every_picture_is_shown(self) -> None:
        shown = {target_of(link, page) for page in PAGES for link in links_of(page)}
        self.assertEqual({path for path in (DOCS / "images").glob("*.*") if path.suffix != ".py"} - shown, set())

    def test_every_page_that_the_code_names_exists(self) -> None:
        named = [(file, path.decode()) for file in source_files()
                 for path in re.findall(rb"(?<![\w/])docs/[\w/-]+\.\w+(?:#[\w-]+)?", file.read_bytes())]
        self.assertIn((ROOT / "include/cathedral/rules.hpp", "docs/bots/library.md"), named)
        self.assertEqual([f"{file.relative_to(ROOT)}: {path}" for file, path in named
                          if not resolves(path, ROOT / "README.md")], [])

    def test_every_source_that_the_manual_names_exists(self) -> None:
        self.assertEqual([f"{page.relative_to(ROOT)}: {path}" for page in PAGES
                          for path in re.findall(SOURCE_PATH, prose_of(page)) if not (ROOT / path).exists()], [])

    def test_the_architecture_names_every_folder(self) -> None:
        libraries = [file.parent for file in (ROOT / "src").rglob("CMakeLists.txt")]
        layers = [path for path in (ROOT / "web/src").iterdir() if path.is_dir()]
        text = (DOCS / "architecture.md").read_text(encoding="utf-8")
        self.assertEqual([folder for folder in libraries + layers if f"{folder.name}/ " not in text], [])
