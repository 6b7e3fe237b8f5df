"""scripts/play, in a copy of the repository whose build does nothing and whose browser writes down the address."""

import os
import shutil
import signal
import socket
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

from support.program import PATIENCE_SECONDS, PROGRAM, ROOT
from support.server import ServerCase, wait_until


class AnotherProgram(BaseHTTPRequestHandler):
    def log_message(self, format: str, *arguments: object) -> None:
        pass


class PlayScript(ServerCase):
    def setUp(self) -> None:
        self.root = self.folder()
        shutil.copytree(ROOT / "scripts", self.root / "scripts")
        for name, command in [("scripts/build", "touch built"), ("browser", 'echo "$1" >opened'),
                              ("build/cathedral", f'exec "{PROGRAM}" "$@"')]:
            file = self.root / name
            file.parent.mkdir(exist_ok=True)
            file.write_text(f"#!/bin/sh\n{command}\n")
            file.chmod(0o755)

    def start(self, *arguments: str) -> subprocess.Popen[str]:
        environment = {**os.environ, "BROWSER": str(self.root / "browser"), "XDG_DATA_HOME": str(self.root)}
        return subprocess.Popen([self.root / "scripts/play", *arguments], env=environment, text=True,
                                stdout=subprocess.PIPE, stderr=subprocess.PIPE)

    def refusal(self, *arguments: str) -> str:
        script = self.start(*arguments)
        output, errors = script.communicate(timeout=PATIENCE_SECONDS)
        self.assertEqual((script.returncode, output, (self.root / "built").exists()), (1, "", False))
        return errors

    def opened(self) -> str:
        file = self.root / "opened"
        wait_until(lambda: file.exists() and file.read_text().endswith("\n"))
        return file.read_text().strip()

    def test_on_a_free_port_it_builds_serves_and_opens(self) -> None:
        with socket.socket() as reservation:
            reservation.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            reservation.bind(("127.0.0.1", 0))
            port = reservation.getsockname()[1]
            script = self.start(f"--port={port}", "--max-nesting", "9")
            self.addCleanup(script.kill)
            self.assertEqual(self.opened(), f"http://127.0.0.1:{port}/")
        script.send_signal(signal.SIGTERM)
        script.communicate(timeout=PATIENCE_SECONDS)
        self.assertEqual((script.returncode, (self.root / "built").exists()), (0, True))

    def test_it_opens_the_server_that_is_running(self) -> None:
        port = self.serve().port
        script = self.start("--port", str(port))
        self.assertIn(f"already running at http://127.0.0.1:{port}/", script.communicate(timeout=PATIENCE_SECONDS)[0])
        self.assertEqual((script.returncode, self.opened()), (0, f"http://127.0.0.1:{port}/"))

    def test_it_does_not_pretend_that_the_running_server_has_other_flags(self) -> None:
        self.assertIn("Stop it first, to start it with --max-nesting 9",
                      self.refusal("--port", str(self.serve().port), "--max-nesting", "9"))

    def test_it_stops_if_another_program_has_the_port(self) -> None:
        with HTTPServer(("127.0.0.1", 0), AnotherProgram) as other:
            threading.Thread(target=other.serve_forever, args=(0.01,)).start()
            try:
                errors = self.refusal("--port", str(other.server_port))
            finally:
                other.shutdown()
        self.assertIn(f"another program is using port {other.server_port}", errors)
