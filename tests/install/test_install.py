"""The installed program and its packages, away from the checkout."""

import json
import os
import re
import shutil
import subprocess
import unittest
from http.client import HTTPConnection
from pathlib import Path

from support.folder import FolderCase
from support.program import PROGRAM, ROOT

BUILD = Path(PROGRAM).parent
MOVES = (ROOT / "tests/data/round.txt").read_text().split()[2:]

# The oldest Clang that the docs name. .ci/run installs it.
CLANG = shutil.which("clang++-14") or shutil.which("clang++") or "c++"


class Installed(FolderCase):
    def call(self, *command, **options):
        result = subprocess.run(command, cwd=self.folder, capture_output=True, text=True, **options)
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
        return result.stdout

    def install(self):
        self.call("cmake", "--install", BUILD, "--prefix", self.folder / "first")
        # Nothing may remember where it was put.
        return (self.folder / "first").rename(self.folder / "moved")

    def fetch_app(self, program):
        with subprocess.Popen([program, "serve", "--port", "0", "--db", "games.db"], cwd=self.folder, env={},
                              stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
            try:
                connection = HTTPConnection("127.0.0.1", int(re.search(r":(\d+)/", server.stdout.readline())[1]))
                connection.request("GET", "/")
                page = connection.getresponse().read()
                connection.close()
                return page
            finally:
                server.terminate()

    def check_program(self, prefix):
        program = prefix / "bin/cathedral"
        self.assertEqual(self.fetch_app(program), (ROOT / "web/dist/index.html").read_bytes())
        bot = f"{program} gtp --level 1"
        self.assertIn("1 of 1", self.call(program, "match", bot, bot, "--matches", "1"))
        self.assertIn(".SS cathedral replay FILE", (prefix / "share/man/man6/cathedral.6").read_text())
        self.check_licenses(prefix / "share/doc/cathedral/licenses")

    def check_licenses(self, folder):
        index = (folder / "README.md").read_text()
        script = (ROOT / "scripts/lib/packages.sh").read_text()
        libraries = re.findall(r"want (\S+-dev) ", re.search(r"(?s)want_for_program\(\) {.*?\n}", script)[0])
        self.assertIn("libsodium-dev", libraries)
        self.assertEqual([library for library in libraries if f"`{library}`" not in index], [])
        self.assertEqual({path.name for path in folder.glob("*.txt")}, set(re.findall(r"[(`]([\w.-]+\.txt)", index)))

    def check_bot(self, project, program, *options):
        self.call("cmake", "-G", "Ninja", "-S", ROOT / project, "-B", "built", *options)
        self.call("cmake", "--build", "built")
        self.assertRegex(self.output("replay", "-", stdin=self.call(f"built/{program}")),
                         r"(?s)Dark: Greedy bot.*Round 2 is over")

    def check_fetched_library(self, compiler):
        """It needs no other package, and searches just as the program does."""
        absent = [f"-DCMAKE_DISABLE_FIND_PACKAGE_{name}=ON" for name in ("Boost", "CLI11", "nlohmann_json")]
        commit = self.call("git", "-C", ROOT, "rev-parse", "HEAD").strip()
        self.check_bot("tests/install/search", "bot/library_bot", f"-DCATHEDRAL_REPOSITORY={ROOT.as_uri()}",
                       f"-DCATHEDRAL_TAG={commit}", f"-DCMAKE_CXX_COMPILER={compiler}", *absent)
        # The network alone decides the first search, and the solver helps with the second.
        for moves in (MOVES[:2], MOVES[:9]):
            report = self.output("analyze", "--moves", " ".join(moves), "--playouts", "2000", "--lines", "8", "--seed",
                                 "1", "--json")
            self.assertEqual(self.call("built/search", *moves).splitlines(),
                             [f"{line['move']} {line['playouts']}"
                              for line in json.loads(report.splitlines()[-1])["moves"]])

    def test_the_installed_program_and_a_bot_built_against_the_library(self):
        prefix = self.install()
        self.check_program(prefix)
        self.assertEqual(sorted(os.listdir(prefix / "include/cathedral")),
                         ["detail", "engine.hpp", "notation.hpp", "rules.hpp"])
        self.check_bot("examples/library_bot", "library_bot", f"-DCMAKE_PREFIX_PATH={prefix}")

    @unittest.skipUnless((ROOT / ".git").exists(), "it needs a git repository")
    def test_the_fetched_library_under_clang_with_narrow_vectors(self):
        self.check_fetched_library(CLANG)

    def test_a_library_without_an_archive_rules_out_static_linking(self):
        shared = Path(self.call("c++", "-print-file-name=libsodium.so").strip())
        if not shared.is_file():
            self.skipTest("it needs libsodium.so")
        self.call("cmake", "-G", "Ninja", "-S", ROOT, "-B", "built", "-DCATHEDRAL_WEB=OFF",
                  f"-DSODIUM_LIBRARY={shared}")
        link = self.call("ninja", "-C", "built", "-t", "commands", "-s", "cathedral").split()
        self.assertIn("-o", link)
        self.assertEqual([word for word in link if word.startswith("-static")], [])
        self.assertIn('CPACK_DEBIAN_PACKAGE_SHLIBDEPS "ON"', self.text_of("built/CPackConfig.cmake"))

    @unittest.skipUnless(shutil.which("dpkg-deb"), "it needs dpkg")
    def test_both_packages(self):
        self.call("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", self.folder)
        [archive], [deb] = self.folder.glob("*.tar.gz"), self.folder.glob("*.deb")
        self.call("tar", "xf", archive)
        self.check_program(self.folder / archive.name.removesuffix(".tar.gz"))
        self.call("dpkg-deb", "--extract", deb, "root")
        self.check_program(self.folder / "root/usr")
        self.assertEqual(self.call("dpkg-deb", "--field", deb, "Package"), "cathedral\n")

    def test_bash_completes_commands_flags_and_values(self):
        script = self.install() / "share/bash-completion/completions/cathedral"
        for typed, expected in {"re": "restore replay review render", "replay --j": "--json",
                                "play --rules wo": "wood",
                                "completion z": "zsh", "replay ": "", "play --save ": ""}.items():
            words = " ".join(f"'{word}'" for word in typed.split(" "))
            offered = self.call("bash", "-c", f"source {script}; COMP_WORDS=(cathedral {words}); "
                                "COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _cathedral; echo ${COMPREPLY[*]}")
            self.assertEqual(offered.strip(), expected, typed)


class StaticSite(FolderCase):
    def files(self, folder):
        return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*")
                if path.is_file() and path.name != ".cathedral-site"}

    def test_it_is_the_built_app_and_overwrites_nobody_elses(self):
        for _ in range(2):
            self.output("site", self.file("www"))
            self.assertEqual(self.files(self.folder / "www"), self.files(ROOT / "web/dist"))
        self.file("manifest.webmanifest", '{"name": "Cathedral"}')
        self.file("index.html", "My page about the game")
        self.assertIn("neither an empty folder", self.refusal("site", str(self.folder)))

    def test_an_edited_file_is_kept(self):
        self.output("site", self.file("www"))
        self.file("www/index.html", self.text_of("www/index.html") + "<p>Our club</p>")
        before = self.files(self.folder / "www")
        self.assertIn("www/index.html was changed by someone else", self.refusal("site", self.file("www")))
        self.assertEqual(self.files(self.folder / "www"), before)

    def test_a_copy_from_before_the_list_is_updated(self):
        shutil.copytree(ROOT / "web/dist", self.folder / "www")
        self.file("www/sw.js", "// 205791e named a cache cathedral-openings")
        self.output("site", self.file("www"))
        self.assertEqual(self.files(self.folder / "www"), self.files(ROOT / "web/dist"))
