"""`cathedral serve`, over real connections on loopback."""

import gzip
import http.client
import re
import signal
import socket
import unittest

from support.program import PATIENCE_SECONDS, ROOT, run, start

APP = ROOT / "web/dist"


class Serve(unittest.TestCase):
    def serve(self, *arguments: str) -> None:
        self.server = start("serve", "--port", "0", *arguments)
        self.addCleanup(self.server.communicate)
        self.addCleanup(self.server.kill)
        assert self.server.stdout
        address = re.search(r"http://127\.0\.0\.1:(\d+)/", self.server.stdout.readline())
        assert address, "the server printed no address"
        self.port = int(address[1])

    def connect(self) -> http.client.HTTPConnection:
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE_SECONDS)
        self.addCleanup(connection.close)
        return connection

    def fetch(self, path: str, method: str = "GET", **headers: str) -> http.client.HTTPResponse:
        connection = self.connect()
        connection.request(method, path, headers={name.replace("_", "-"): value for name, value in headers.items()})
        return connection.getresponse()

    def exchange(self, request: bytes) -> bytes:
        """All that the server sends before it closes the connection."""
        with socket.create_connection(("127.0.0.1", self.port), PATIENCE_SECONDS) as connection:
            connection.sendall(request)
            with connection.makefile("rb") as reply:
                return reply.read()

    def test_health_and_security_headers(self) -> None:
        self.serve("--host", "localhost", "--db", "unused.db")
        reply = self.fetch("/healthz")
        self.assertEqual((reply.status, reply.read()), (200, b"ok\n"))
        self.assertIn("script-src 'self' 'wasm-unsafe-eval';", reply.headers["Content-Security-Policy"])
        self.assertEqual(reply.headers["X-Content-Type-Options"], "nosniff")

    @unittest.skipUnless(APP.is_dir(), "the web app is not built")
    def test_every_file_of_the_app_arrives_whole(self) -> None:
        self.serve()
        self.assertEqual(self.fetch("/").read(), (APP / "index.html").read_bytes())
        for file in (file for file in APP.rglob("*") if file.is_file()):
            with self.subTest(file.name):
                path = f"/{file.relative_to(APP)}"
                plain = self.fetch(path)
                self.assertEqual(plain.read(), file.read_bytes())
                self.assertNotEqual(plain.headers["Content-Type"], "application/octet-stream")
                self.assertEqual(self.fetch(path, If_None_Match=plain.headers["ETag"]).status, 304)
                if file.suffix in (".js", ".wasm"):
                    zipped = self.fetch(path, Accept_Encoding="gzip").read()
                    self.assertEqual(gzip.decompress(zipped), file.read_bytes())

    def test_head_has_the_length_and_no_body(self) -> None:
        self.serve()
        reply = self.exchange(b"HEAD /healthz HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n")
        self.assertIn(b"Content-Length: 3\r\n", reply)
        self.assertTrue(reply.endswith(b"\r\n\r\n"))

    def test_one_connection_carries_several_requests(self) -> None:
        self.serve()
        reply = self.exchange(b"GET /missing HTTP/1.1\r\nHost: x\r\n\r\n"
                              b"POST / HTTP/1.1\r\nHost: x\r\nContent-Length: 2\r\n\r\nhi"
                              b"GET /healthz HTTP/1.0\r\n\r\n")
        self.assertEqual(re.findall(rb"HTTP/1\.1 (\d+)", reply), [b"404", b"405", b"200"])

    def test_bad_requests_are_refused_and_the_server_goes_on(self) -> None:
        self.serve()
        post = b"POST / HTTP/1.1\r\nHost: x\r\n"
        for request, status in [
            (b"hello\r\n\r\n", b"400"),
            (b"GET / HTTP/1.1\r\nCookie: " + b"x" * 40_000 + b"\r\n\r\n", b"431"),
            (post + b"Content-Length: 20000\r\n\r\n" + b"x" * 20_000, b"413"),
            (post + b"Transfer-Encoding: chunked\r\n\r\n5000\r\n" + b"x" * 0x5000, b"413"),
        ]:
            with self.subTest(request[:60]):
                self.assertEqual(self.exchange(request).split()[1], status)
        self.assertEqual(self.fetch("/healthz").status, 200)

    def test_a_stalled_request_is_dropped(self) -> None:
        self.serve("--idle-seconds", "1")
        self.assertEqual(self.exchange(b"GET / HT"), b"")

    def test_connections_beyond_the_limit_are_turned_away(self) -> None:
        self.serve("--max-connections", "2")
        self.assertEqual([self.fetch("/healthz").status for _ in range(3)], [200, 200, 503])

    def test_a_signal_stops_it_cleanly_with_a_connection_open(self) -> None:
        for number in (signal.SIGINT, signal.SIGTERM):
            self.serve()
            self.fetch("/healthz")
            self.server.send_signal(number)
            self.assertEqual(self.server.wait(PATIENCE_SECONDS), 0)

    def test_a_busy_port_is_explained(self) -> None:
        self.serve()
        result = run("serve", "--port", str(self.port))
        self.assertEqual((result.returncode, result.stdout), (1, ""))
        self.assertIn(f"port {self.port}: the port is in use", result.stderr)

    def test_a_bad_host_is_bad_input(self) -> None:
        result = run("serve", "--host", "not an address")
        self.assertEqual(result.returncode, 2)
        self.assertIn("IP address or localhost", result.stderr)
