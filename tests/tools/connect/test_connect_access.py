"""How `cathedral connect` gets in: its address, its token, and TLS."""

import json
import select
import shutil
import socket
import socketserver
import ssl
import subprocess
import threading
import unittest
from contextlib import suppress
from pathlib import Path

from support.challenger import Challenger
from support.players import make_player
from support.program import run
from support.server import Server, query
from tools.connect.connect_case import ConnectCase, url_of


class Tokens(ConnectCase):
    def test_the_first_run_makes_the_player_and_later_ones_find_it(self) -> None:
        server = self.serve()
        first = self.connect(url_of(server), name="../Röb")
        first.says("is connected")
        [file] = self.token_files()
        self.assertEqual((file.stat().st_mode & 0o777, file.parent.stat().st_mode & 0o777), (0o600, 0o700))
        for secret in ("token", "recovery_code"):
            self.assertNotIn(json.loads(file.read_text())[secret], first.log())
        self.assert_fails(self.connect(url_of(server), name="../Röb"), 2, "connected already")
        self.assertEqual(first.stop(), 0)

        for url in (f"ws://127.0.0.1:{server.port}/api/socket", f"HTTP://127.0.0.1:{server.port}/?show=watch#online"):
            again = self.connect(url, name="../röb")
            self.assertEqual(again.id, first.id)
            again.stop()
        self.assertEqual(query(server.database, "SELECT name, bot FROM players"), [("../Röb", 1)])

    def test_a_token_goes_nowhere_else_and_is_not_used_once_it_is_exposed(self) -> None:
        server, other = self.serve(), self.serve()
        file = self.home / "token"
        bot = self.connect(url_of(server), "--token-file", file)
        bot.says("is connected")
        bot.stop()
        saved = file.read_bytes()
        self.assert_fails(self.connect(url_of(other), "--token-file", file), 2, "holds a token for " + url_of(server))
        self.assert_fails(self.connect(url_of(server), "--token-file", file, name="Bob"), 2, "the token of 'Rob'")
        file.chmod(0o644)
        self.assert_fails(self.connect(url_of(server), "--token-file", file), 2, "chmod 600")
        self.assertEqual(file.read_bytes(), saved)
        file.chmod(0o600)
        file.write_text("my notes")
        self.assert_fails(self.connect(url_of(server), "--token-file", file), 2, "is not a token file")
        self.assertEqual(file.read_text(), "my notes")

    def test_a_barred_bot_gives_up(self) -> None:
        server = self.serve()
        bot = self.connect(url_of(server))
        Challenger(server.connect(), bot.id).await_turn()
        self.assertEqual(run("players", "bar", "Rob", "--db", str(server.database)).returncode, 0)
        self.assertEqual(bot.status(), 1)
        bot.says("doesn't accept the token")

    def test_a_slip_uses_up_no_name_and_leaves_no_file(self) -> None:
        server = self.serve()
        make_player(server, "Ann")
        url = url_of(server)
        for address in ("127.0.0.1:8420", "ftp://127.0.0.1", "http://127.0.0.1:0", "http://me@127.0.0.1", url + "/a b"):
            self.assert_fails(self.connect(address), 2, "is not an address such as")
        self.assert_fails(self.connect(url, command="exit 3"), 2, "can't play: it was sent 'list_commands' and exited")
        self.assert_fails(self.connect(url, "--token-file", self.home / "no/folder"), 2, "can't use")
        self.assert_fails(self.connect(url, name="ann"), 2, "If that bot is yours")
        self.assert_fails(self.connect(url, name="R" * 25), 2, "won't make a bot")
        self.assert_fails(self.connect(url, name=" "), 2, "--name")
        self.assert_fails(self.connect(url + "/elsewhere"), 1, "not a Cathedral server")
        with socket.socket() as closed:
            closed.bind(("127.0.0.1", 0))
            self.assert_fails(self.connect(f"http://127.0.0.1:{closed.getsockname()[1]}"), 1, "can't connect to")
        self.assertEqual(self.token_files(), [])
        self.assertEqual(query(server.database, "SELECT name FROM players"), [("Ann",)])


class TlsProxy(socketserver.ThreadingTCPServer):
    """Serves the app under /club/, as a web server in front of it might."""

    daemon_threads = True

    def __init__(self, certificate: Path, server: Server) -> None:
        super().__init__(("127.0.0.1", 0), socketserver.BaseRequestHandler)
        self.port = self.server_address[1]
        self.upstream = ("127.0.0.1", server.port)
        self.requests: list[bytes] = []
        self.names: set[object] = set()
        self.tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        self.tls.load_cert_chain(certificate, certificate.with_suffix(".key"))
        self.tls.sni_callback = lambda _socket, name, _context: self.names.add(name)

    def finish_request(self, request: socket.socket, client_address: object) -> None:
        with suppress(OSError), self.tls.wrap_socket(request, server_side=True) as client:
            self.requests.append(first := client.recv(65536))
            with socket.create_connection(self.upstream) as server:
                server.sendall(first.replace(b" /club/", b" /", 1))
                while True:
                    source = select.select([client, server], [], [])[0][0]
                    if not (data := source.recv(65536)):
                        return
                    (server if source is client else client).sendall(data)


@unittest.skipUnless(shutil.which("openssl"), "it needs openssl")
class Tls(ConnectCase):
    def certificate(self, names: str) -> Path:
        file = self.folder() / "certificate.pem"
        subprocess.run(["openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1",
                        "-nodes", "-subj", "/CN=localhost", "-addext", f"subjectAltName={names}", "-keyout",
                        file.with_suffix(".key"), "-out", file], capture_output=True, check=True)
        return file

    def proxy(self, certificate: Path, server: Server) -> TlsProxy:
        proxy = TlsProxy(certificate, server)
        threading.Thread(target=proxy.serve_forever, args=(0.05,), daemon=True).start()
        self.addCleanup(proxy.server_close)
        self.addCleanup(proxy.shutdown)
        return proxy

    def test_it_plays_over_wss_by_name_or_by_address(self) -> None:
        server, certificate = self.serve(), self.certificate("DNS:localhost,IP:127.0.0.1")
        proxy = self.proxy(certificate, server)
        bots = [self.connect(f"wss://localhost:{proxy.port}/club/api/socket", "--ca", certificate),
                self.connect(f"https://127.0.0.1:{proxy.port}/club", name="Bob",
                             environment={"SSL_CERT_FILE": str(certificate)})]
        for bot in bots:
            guest = Challenger(server.connect(), bot.id)
            guest.move()
            self.assertIsNotNone(guest.await_turn())
        self.assertEqual(proxy.names, {"localhost", None})

    def test_nothing_is_sent_without_a_trusted_certificate_for_that_host(self) -> None:
        server, ours, anothers = self.serve(), self.certificate("DNS:localhost"), self.certificate("DNS:other.test")
        good, wrong = self.proxy(ours, server), self.proxy(anothers, server)
        for host, proxy, flags, reason in [("localhost", good, [], "is not trusted"),
                                           ("localhost", good, ["--ca", anothers], "is not trusted"),
                                           ("127.0.0.1", good, ["--ca", ours], "is for another host"),
                                           ("localhost", wrong, ["--ca", anothers], "is for another host")]:
            self.assert_fails(self.connect(f"https://{host}:{proxy.port}/club/", *flags), 1, reason)
        self.assertEqual(good.requests + wrong.requests, [])
        url = f"https://localhost:{server.port}"
        self.assert_fails(self.connect(url, "--ca", ours), 1, "can't connect to")
        self.assert_fails(self.connect(url, "--ca", self.home / "missing"), 2, "can't read a PEM certificate")
        self.assert_fails(self.connect(url_of(server), "--ca", ours), 2, "--ca needs an https")
