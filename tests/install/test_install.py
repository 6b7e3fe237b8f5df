"""The installed program and its packages, away from the checkout."""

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

    def check_bot(self, *options):
        self.call("cmake", "-G", "Ninja", "-S", ROOT / "examples/library_bot", "-B", "bot", *options)
        self.call("cmake", "--build", "bot")
        self.assertRegex(self.output("replay", "-", stdin=self.call("bot/library_bot")),
                         r"(?s)Dark: Greedy bot.*Round 2 is over")

    def test_the_installed_program_and_a_bot_built_against_the_library(self):
        prefix = self.install()
        self.check_program(prefix)
        self.assertEqual(sorted(os.listdir(prefix / "include/cathedral")),
                         ["detail", "engine.hpp", "notation.hpp", "rules.hpp"])
        self.check_bot(f"-DCMAKE_PREFIX_PATH={prefix}")

    @unittest.skipUnless((ROOT / ".git").exists(), "it needs a git repository")
    def test_fetching_the_library_needs_no_other_package(self):
        absent = [f"-DCMAKE_DISABLE_FIND_PACKAGE_{name}=ON" for name in ("Boost", "CLI11", "nlohmann_json")]
        commit = self.call("git", "-C", ROOT, "rev-parse", "HEAD").strip()
        self.check_bot(f"-DCATHEDRAL_REPOSITORY={ROOT.as_uri()}", f"-DCATHEDRAL_TAG={commit}", *absent)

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
        for typed, expected in {"re": "replay review render", "replay --j": "--json", "play --rules wo": "wood",
                                "completion z": "zsh", "replay ": "", "play --save ": ""}.items():
            words = " ".join(f"'{word}'" for word in typed.split(" "))
            offered = self.call("bash", "-c", f"source {script}; COMP_WORDS=(cathedral {words}); "
                                "COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _cathedral; echo ${COMPREPLY[*]}")
            self.assertEqual(offered.strip(), expected, typed)

    def test_the_static_site_is_the_built_app_and_overwrites_nobody_elses(self):
        def files(folder):
            return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}

        for _ in range(2):
            self.output("site", self.file("www"))
            self.assertEqual(files(self.folder / "www"), files(ROOT / "web/dist"))
        self.assertIn("neither an empty folder", self.refusal("site", str(self.folder)))
