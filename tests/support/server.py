"""Starts `cathedral serve` on loopback, with its database and its log in a temporary folder."""

import hashlib
import http.client
import os
import re
import signal
import socket
import sqlite3
import subprocess
import tempfile
import time
import unittest
from contextlib import closing
from pathlib import Path
from typing import Any, Callable, Optional

from support.client import Client
from support.matches import Script, Table, script
from support.program import PATIENCE_SECONDS, PROGRAM
from support.websocket import Refused, WebSocket

UNLIMITED: dict[str, Any] = {"message_rate": 1_000_000, "address_rate": 1_000_000, "max_address_games": 1_000_000}


def wait_until(condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)


def query(database: Path, statement: str) -> list[Any]:
    with closing(sqlite3.connect(database, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


def log_tag(game: str) -> str:
    """As docs/hosting/monitoring.md says to work it out."""
    return hashlib.blake2b(f"log:{game}".encode(), digest_size=32).hexdigest()[:10]


def as_headers(fields: dict[str, str]) -> dict[str, str]:
    return {name.replace("_", "-"): value for name, value in fields.items()}


def dial(port: int, source: str) -> socket.socket:
    connection = socket.create_connection(("127.0.0.1", port), PATIENCE_SECONDS, (source, 0))
    connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return connection


class Server:
    """`max_nesting=3` is `--max-nesting 3`, True is a switch, a list repeats its flag, and None leaves it out."""

    def __init__(self, database: Path, **flags: Any) -> None:
        self.database = database
        self.log_file = database.with_suffix(".log")
        # A test's clients answer pings only while they read.
        self.flags = {"port": 0, "db": database, "idle_seconds": PATIENCE_SECONDS, **flags}
        self.connections: list[Callable[[], None]] = []  # each closes one
        self.start()

    def start(self, log_to: Optional[int] = None, **flags: Any) -> None:
        self.flags.update(flags)
        command = [PROGRAM, "serve"]
        for name, given in self.flags.items():
            for value in given if isinstance(given, list) else [] if given is None else [given]:
                command += ["--" + name.replace("_", "-"), *([] if value is True else [str(value)])]
        with self.log_file.open("ab") as log:
            self.process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                                            stderr=log if log_to is None else log_to, text=True)
        assert self.process.stdout
        address = re.search(r"http://(?:127\.0\.0\.1|localhost):(\d+)/", self.process.stdout.readline())
        if not address:
            self.stop()
        assert address, f"the server printed no address: {self.log()}"
        self.port = int(address[1])

    def stop(self, number: int = signal.SIGKILL) -> int:
        self.process.send_signal(number)
        return self.exit_status()

    def exit_status(self) -> int:
        assert self.process.stdout
        self.process.wait(PATIENCE_SECONDS)
        if not self.process.stdout.closed:
            with self.process.stdout:
                self.output = self.process.stdout.read()  # all but its first line
        return self.process.returncode

    def suspend(self) -> None:
        self.process.send_signal(signal.SIGSTOP)
        os.waitpid(self.process.pid, os.WUNTRACED)

    def hang_up(self) -> None:
        while self.connections:
            self.connections.pop()()

    def restart(self, number: int = signal.SIGKILL, **flags: Any) -> None:
        self.hang_up()
        self.stop(number)
        self.start(**flags)

    def log(self) -> str:
        return self.log_file.read_text(encoding="utf-8")

    def connect(self, source: str = "127.0.0.1", **headers: str) -> Client:
        fields = {"Host": f"127.0.0.1:{self.port}", **as_headers(headers)}
        websocket = WebSocket(dial(self.port, source), "/api/socket", fields)
        self.connections.append(websocket.drop)
        return Client(websocket)

    def handshake(self, source: str = "127.0.0.1", **headers: str) -> int:
        """Its HTTP status. An accepted connection stays open."""
        try:
            self.connect(source, **headers)
            return 101
        except Refused as refusal:
            return refusal.status

    def fetch(self, path: str, method: str = "GET", **headers: str) -> http.client.HTTPResponse:
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE_SECONDS)
        self.connections.append(connection.close)
        connection.request(method, path, headers=as_headers(headers))
        return connection.getresponse()

    def table(self, match: Optional[Script] = None, moves: int = 0, **options: object) -> Table:
        table = Table(self.connect(), self.connect(), match or script(), **options)
        table.play(moves)
        return table

    def watch(self, game: str) -> Client:
        watcher = self.connect()
        watcher.ok("open", game=game)
        return watcher

    def device(self, player: Client) -> Client:
        """A new connection with the same secret, in the same game."""
        device = self.connect()
        device.secret = player.secret
        device.open(player.game)
        return device

    def resume(self, table: Table) -> None:
        table.dark, table.light = self.device(table.dark), self.device(table.light)


class ServerCase(unittest.TestCase):
    def folder(self) -> Path:
        folder = tempfile.TemporaryDirectory(prefix="cathedral-")
        self.addCleanup(folder.cleanup)
        return Path(folder.name)

    def serve(self, database: Optional[Path] = None, **flags: Any) -> Server:
        server = Server(database or self.folder() / "games.db", **flags)
        self.addCleanup(self.finish, server)
        return server

    def finish(self, server: Server) -> None:
        server.hang_up()
        if server.process.returncode is None:
            self.assertEqual(server.stop(), -signal.SIGKILL, f"the server ended by itself: {server.log()[-2000:]}")

    def assert_has(self, message: dict[str, Any], /, **fields: Any) -> None:
        self.assertEqual({name: message.get(name, "missing") for name in fields}, fields, message)
