"""examples/nginx.conf under real nginx, on loopback, with a self-signed certificate."""

import http.client
import json
import os
import shutil
import socket
import ssl
import subprocess
import sys
import unittest
from secrets import token_hex
from typing import Any

from support.client import Client
from support.matches import Table, script
from support.program import PATIENCE_SECONDS, ROOT
from support.server import ServerCase, as_headers, dial, wait_until
from support.websocket import Refused, WebSocket

NGINX = shutil.which("nginx", path=os.environ.get("PATH", "") + ":/usr/sbin")
NAME = "play.example.org"
SURROUNDINGS = """
daemon off; master_process off; pid nginx.pid; error_log stderr; events {}
http {
    client_body_temp_path tmp; proxy_temp_path tmp; fastcgi_temp_path tmp; uwsgi_temp_path tmp; scgi_temp_path tmp;
    access_log off;
    include site.conf;
}
"""


@unittest.skipUnless(NGINX and shutil.which("openssl") and sys.platform == "linux", "it needs Linux, nginx and openssl")
class AtTheRoot(ServerCase):
    path = "/"

    def start(self, **flags: Any) -> None:
        self.prefix = self.folder()
        subprocess.run(["openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1",
                        "-nodes", "-subj", f"/CN={NAME}", "-addext", f"subjectAltName=DNS:{NAME}", "-keyout",
                        "privkey.pem", "-out", "fullchain.pem"], cwd=self.prefix, capture_output=True, check=True)
        self.tls = ssl.create_default_context(cafile=self.prefix / "fullchain.pem")
        # Bound but not listening, this keeps the port from other tests, and lets nginx have it.
        reservation = socket.socket()
        self.addCleanup(reservation.close)
        reservation.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        reservation.bind(("127.0.0.1", 0))
        self.port = reservation.getsockname()[1]
        self.host = f"{NAME}:{self.port}"
        flags.setdefault("origin", f"https://{self.host}{self.path}")
        self.server = self.serve(proxy="127.0.0.1", **flags)
        self.configure()
        assert NGINX
        with (self.prefix / "error.log").open("w") as errors:
            nginx = subprocess.Popen([NGINX, "-p", str(self.prefix), "-c", "nginx.conf"], stderr=errors)
        self.addCleanup(nginx.wait)
        self.addCleanup(nginx.kill)
        wait_until(lambda: (self.prefix / "nginx.pid").exists() or nginx.poll() is not None)
        self.assertIsNone(nginx.poll(), (self.prefix / "error.log").read_text())

    def configure(self) -> None:
        site = (ROOT / "examples/nginx.conf").read_text()
        for old, new in [("listen 443", f"listen 127.0.0.1:{self.port}"), (":8420", f":{self.server.port}"),
                         (f"/etc/letsencrypt/live/{NAME}", str(self.prefix)), ("/var/log/nginx", str(self.prefix)),
                         ("location /", f"location {self.path}"), ("location = /", f"location = {self.path}")]:
            self.assertIn(old, site)
            site = site.replace(old, new)
        (self.prefix / "site.conf").write_text(site)
        (self.prefix / "nginx.conf").write_text(SURROUNDINGS)

    def dial(self, source: str) -> ssl.SSLSocket:
        connection = self.tls.wrap_socket(dial(self.port, source), server_hostname=NAME)
        self.addCleanup(connection.close)
        return connection

    def connect(self, source: str = "127.0.0.2", **headers: str) -> Client:
        fields = {"Host": self.host, "Origin": f"https://{self.host}", **as_headers(headers)}
        websocket = WebSocket(self.dial(source), f"{self.path}api/socket", fields)
        self.addCleanup(websocket.drop)
        return Client(websocket)

    def fetch(self, path: str, **headers: str) -> http.client.HTTPResponse:
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE_SECONDS)
        connection.sock = self.dial("127.0.0.2")
        self.addCleanup(connection.close)
        connection.request("GET", self.path + path, headers={"Host": self.host, **headers})
        return connection.getresponse()

    def assert_refused(self, status: int, source: str, **headers: str) -> None:
        with self.assertRaises(Refused) as refusal:
            self.connect(source, **headers)
        self.assertEqual(refusal.exception.status, status)

    def test_a_whole_match_over_tls(self) -> None:
        self.start()
        self.assert_has(json.load(self.fetch("api/info")), local_only=False,
                        addresses=[f"https://{self.host}{self.path}"])
        page = self.fetch("")
        self.assertEqual(page.read(), self.server.fetch("/").read())
        self.assertIn("default-src", page.headers["Content-Security-Policy"])
        table = Table(self.connect("127.0.0.2"), self.connect("127.0.0.3"), script())
        table.finish()
        self.assertEqual(table.dark.record()[2:], table.script.events)
        self.server.process.terminate()
        self.assertEqual([table.dark.closing_code(), table.light.closing_code()], [1001, 1001])
        self.assertEqual(self.server.exit_status(), 0)

    def test_the_host_is_passed_on_so_that_only_its_own_page_connects(self) -> None:
        self.start(origin=None)
        self.connect().ok("ping")
        self.assert_refused(403, "127.0.0.2", Origin="https://other.example")

    def test_each_client_has_their_own_limit_and_cannot_pose_as_another(self) -> None:
        self.start(max_address_connections=1)
        self.connect("127.0.0.2")
        self.assert_refused(429, "127.0.0.2")
        self.assert_refused(429, "127.0.0.2", X_Forwarded_For="192.0.2.1")
        self.connect("127.0.0.3", X_Forwarded_For="127.0.0.2")

    def test_the_page_can_ask_whether_the_server_is_up(self) -> None:
        self.start()
        reply = self.fetch("healthz")
        self.assertEqual((reply.status, reply.read(), reply.headers["Cache-Control"]), (200, b"ok\n", "no-store"))
        self.server.stop()
        self.assertEqual(self.fetch("healthz").status, 502)
        self.assertEqual((self.prefix / "cathedral-error.log").read_text(), "")

    def test_metrics_stay_private(self) -> None:
        self.start()
        for path in ("metrics", "metrics?a", "/metrics", "%6detrics", "a/../metrics", "api/socket/../../metrics"):
            self.assertEqual(self.fetch(path).status, 404, path)
        self.assertEqual(self.server.fetch("/metrics").status, 200)

    def test_its_log_has_no_secret_no_link_and_no_address(self) -> None:
        self.start()
        player, query = self.connect(), token_hex(16)
        player.create()
        player.socket.drop()
        self.fetch(f"healthz?a={query}", Referer=f"https://{self.host}/?a={query}").read()
        access = self.prefix / "cathedral.log"
        wait_until(lambda: "healthz" in access.read_text() and "api/socket" in access.read_text())
        for private in (player.secret, player.game, query, "127.0.0.2"):
            self.assertNotIn(private, access.read_text() + (self.prefix / "cathedral-error.log").read_text())


class UnderAPath(AtTheRoot):
    path = "/cathedral/"
