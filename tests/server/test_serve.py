"""`cathedral serve`, over real connections on loopback."""

import gzip
import re
import signal
import socket
import unittest

from support.program import PATIENCE_SECONDS, ROOT, run
from support.server import Server, ServerCase

APP = ROOT / "web/dist"


def exchange(server: Server, request: bytes) -> bytes:
    """All that the server sends before it closes the connection."""
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE_SECONDS) as connection:
        connection.sendall(request)
        with connection.makefile("rb") as reply:
            return reply.read()


class Serve(ServerCase):
    def test_health_and_security_headers(self) -> None:
        server = self.serve(host="localhost")
        reply = server.fetch("/healthz")
        self.assertEqual((reply.status, reply.read()), (200, b"ok\n"))
        self.assertIn("script-src 'self' 'wasm-unsafe-eval';", reply.headers["Content-Security-Policy"])
        self.assertEqual(reply.headers["X-Content-Type-Options"], "nosniff")

    @unittest.skipUnless(APP.is_dir(), "the web app is not built")
    def test_every_file_of_the_app_arrives_whole(self) -> None:
        server = self.serve()
        self.assertEqual(server.fetch("/").read(), (APP / "index.html").read_bytes())
        for file in (file for file in APP.rglob("*") if file.is_file()):
            with self.subTest(file.name):
                path = f"/{file.relative_to(APP)}"
                plain = server.fetch(path)
                self.assertEqual(plain.read(), file.read_bytes())
                self.assertEqual(plain.headers["Content-Type"] == "application/octet-stream", file.suffix == ".bin")
                self.assertEqual(server.fetch(path, If_None_Match=plain.headers["ETag"]).status, 304)
                if file.suffix in (".js", ".wasm"):
                    zipped = server.fetch(path, Accept_Encoding="gzip").read()
                    self.assertEqual(gzip.decompress(zipped), file.read_bytes())

    def test_head_has_the_length_and_no_body(self) -> None:
        server = self.serve()
        reply = exchange(server, b"HEAD /healthz HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n")
        self.assertIn(b"Content-Length: 3\r\n", reply)
        self.assertTrue(reply.endswith(b"\r\n\r\n"))

    def test_one_connection_carries_several_requests(self) -> None:
        server = self.serve()
        reply = exchange(server, b"GET /missing HTTP/1.1\r\nHost: x\r\n\r\n"
                                 b"POST / HTTP/1.1\r\nHost: x\r\nContent-Length: 2\r\n\r\nhi"
                                 b"GET /healthz HTTP/1.0\r\n\r\n")
        self.assertEqual(re.findall(rb"HTTP/1\.1 (\d+)", reply), [b"404", b"405", b"200"])

    def test_bad_requests_are_refused_and_the_server_goes_on(self) -> None:
        server = self.serve()
        post = b"POST / HTTP/1.1\r\nHost: x\r\n"
        for request, status in [
            (b"hello\r\n\r\n", b"400"),
            (b"GET / HTTP/1.1\r\nCookie: " + b"x" * 40_000 + b"\r\n\r\n", b"431"),
            (post + b"Content-Length: 20000\r\n\r\n" + b"x" * 20_000, b"413"),
            (post + b"Transfer-Encoding: chunked\r\n\r\n5000\r\n" + b"x" * 0x5000, b"413"),
        ]:
            with self.subTest(request[:60]):
                self.assertEqual(exchange(server, request).split()[1], status)
        self.assertEqual(server.fetch("/healthz").status, 200)

    def test_a_stalled_request_is_dropped(self) -> None:
        server = self.serve(idle_seconds=1)
        self.assertEqual(exchange(server, b"GET / HT"), b"")
        self.assertIn(b'turned_away_total{reason="idle"} 1', server.fetch("/metrics").read())

    def test_connections_beyond_the_limit_are_turned_away(self) -> None:
        server = self.serve(max_connections=2)
        self.assertEqual([server.fetch("/healthz").status for _ in range(3)], [200, 200, 503])

    def test_a_signal_stops_it_cleanly_with_a_connection_open(self) -> None:
        for number in (signal.SIGINT, signal.SIGTERM):
            server = self.serve()
            server.fetch("/healthz")
            self.assertEqual(server.stop(number), 0)

    def test_a_busy_port_is_explained(self) -> None:
        server = self.serve()
        result = run("serve", "--port", str(server.port), "--db", str(self.folder() / "games.db"))
        self.assertEqual((result.returncode, result.stdout), (1, ""))
        self.assertIn(f"port {server.port}: the port is in use", result.stderr)

    def test_a_bad_host_is_bad_input(self) -> None:
        result = run("serve", "--host", "not an address", "--db", str(self.folder() / "games.db"))
        self.assertEqual(result.returncode, 2)
        self.assertIn("IP address or localhost", result.stderr)
