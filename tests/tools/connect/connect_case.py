"""Runs `cathedral connect` against servers on loopback, with its tokens in a temporary folder."""

import os
import re
import shlex
import socket
import subprocess
import sys
from pathlib import Path
from typing import Any, Optional

from support.program import PATIENCE_SECONDS, PROGRAM, ROOT
from support.server import Server, ServerCase, wait_until

ENGINE = shlex.join([PROGRAM, "gtp", "--level", "1", "--memory", "8", "--seed", "1"])


def mock_bot(*options: object) -> str:
    return shlex.join(map(str, [sys.executable, "-S", ROOT / "tests/tools/arena/match_bot.py", PROGRAM, *options]))


def url_of(server: Server) -> str:
    return f"http://127.0.0.1:{server.port}"


class Bot:
    def __init__(self, arguments: list[str], environment: dict[str, str], log_file: Path) -> None:
        self.log_file = log_file
        with log_file.open("wb") as log:
            self.process = subprocess.Popen([PROGRAM, "connect", *arguments], env=environment,
                                            stdin=subprocess.DEVNULL, stdout=log, stderr=log)

    def log(self) -> str:
        return self.log_file.read_text(encoding="utf-8")

    def says(self, pattern: str) -> "re.Match[str]":
        """Waits for it."""
        wait_until(lambda: self.process.poll() is not None or re.search(pattern, self.log()))
        found = re.search(pattern, self.log())
        assert found, f"it never said {pattern}: {self.log()}"
        return found

    @property
    def id(self) -> str:
        return self.says(r"\?opponent=(\w+)\n")[1]

    def status(self) -> int:
        return self.process.wait(PATIENCE_SECONDS)

    def stop(self) -> int:
        self.process.terminate()
        return self.status()


class ConnectCase(ServerCase):
    def setUp(self) -> None:
        self.home = self.folder()

    def serve_on_own_port(self, **flags: Any) -> Server:
        """It comes back on the same port. Bound but not listening, a socket keeps that from other tests meanwhile."""
        reservation = socket.socket()
        self.addCleanup(reservation.close)
        reservation.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        reservation.bind(("127.0.0.1", 0))
        port = reservation.getsockname()[1]
        if sys.platform != "linux":
            reservation.close()
        return self.serve(port=port, **flags)

    def connect(self, url: str, *flags: object, command: str = ENGINE, name: str = "Rob",
                environment: Optional[dict[str, str]] = None) -> Bot:
        bot = Bot([url, command, "--name", name, *map(str, flags)],
                  {**os.environ, "XDG_DATA_HOME": str(self.home), **(environment or {})}, self.folder() / "log")
        self.addCleanup(bot.process.wait)
        self.addCleanup(bot.process.kill)
        return bot

    def assert_fails(self, bot: Bot, status: int, reason: str) -> None:
        wait_until(lambda: bot.process.poll() is not None or "?opponent=" in bot.log())
        self.assertEqual(bot.process.poll(), status, bot.log())
        self.assertIn(reason, bot.log())

    def token_files(self) -> list[Path]:
        return sorted(self.home.glob("cathedral/bots/*"))
