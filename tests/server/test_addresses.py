"""Which pages may connect, and whose address is believed. Addresses other than loopback's appear only in headers."""

import json
import os
from unittest import mock

from support.client import Json
from support.program import run
from support.server import ServerCase


class Origin(ServerCase):
    def test_only_the_servers_own_page_may_connect(self) -> None:
        server = self.serve()
        own = f"127.0.0.1:{server.port}"
        self.assertEqual([server.handshake(), server.handshake(Origin=f"http://{own}")], [101, 101])
        self.assertEqual(server.handshake(Origin="http://localhost:8420", Host="localhost:8420"), 101)
        for origin in ["https://other.example", "null", "http://127.0.0.1", "http://127.0.0.1:1", f"http://{own}0",
                       f"http://{own}.other.example", f"http://other.example/{own}", f"http://x{own}"]:
            self.assertEqual(server.handshake(Origin=origin), 403, origin)

    def test_a_strangers_name_for_loopback_is_not_its_own_page_unless_a_proxy_passes_it_on(self) -> None:
        page = {"Origin": "https://other.example", "Host": "other.example"}
        server = self.serve(proxy="127.0.0.2")
        self.assertEqual([server.handshake(source, **page) for source in ("127.0.0.1", "127.0.0.2")], [403, 101])

    def test_named_origins_may_connect_and_are_where_invitations_point(self) -> None:
        server = self.serve(origin=["https://play.example.org", "https://example.org:8443/cathedral/"])
        for origin, status in [("https://play.example.org", 101), ("https://example.org:8443", 101),
                               ("http://play.example.org", 403), ("https://example.org", 403),
                               ("https://play.example.org.other.example", 403), ("https://play.example", 403)]:
            self.assertEqual(server.handshake(Origin=origin), status, origin)
        self.assert_has(json.load(server.fetch("/api/info")), local_only=False,
                        addresses=["https://play.example.org/", "https://example.org:8443/cathedral/"])

    def test_on_loopback_it_says_that_nobody_else_can_reach_it(self) -> None:
        reply = self.serve().fetch("/api/info")
        self.assertIn("application/json", reply.headers["Content-Type"])
        self.assertIn("default-src", reply.headers["Content-Security-Policy"])
        self.assert_has(json.load(reply), protocol=1, local_only=True, addresses=[])

    def test_a_bad_origin_or_proxy_is_bad_input(self) -> None:
        for flag, value in [("--origin", "play.example.org"), ("--proxy", "nginx")]:
            result = run("serve", "--port", "0", "--db", str(self.folder() / "games.db"), flag, value)
            self.assertEqual(result.returncode, 2)
            self.assertIn(value, result.stderr)


class Wsl(ServerCase):
    def start_under(self, wslinfo: str) -> tuple[Json, str]:
        """What the server tells its own machine's page and its host, where `wslinfo` is that script."""
        tools = self.folder()
        (tools / "wslinfo").write_text(f'#!/bin/sh\n[ "$1" = --networking-mode ] && {wslinfo}\n')
        (tools / "wslinfo").chmod(0o755)
        with mock.patch.dict(os.environ, WSL_INTEROP="/run/WSL/1_interop", PATH=f"{tools}:{os.environ['PATH']}"):
            server = self.serve(host="0.0.0.0")
        info = json.load(server.fetch("/api/info"))
        server.stop()
        return info, server.output

    def test_behind_its_nat_no_address_is_offered_and_the_host_is_told_what_to_do(self) -> None:
        for wslinfo in ("echo nat", "exit 127"):
            info, output = self.start_under(wslinfo)
            self.assert_has(info, local_only=True, wsl_nat=True, addresses=[])
            self.assertIn("networkingMode=mirrored", output)
            self.assertNotIn("Other devices can use", output)

    def test_with_mirrored_networking_its_addresses_are_those_of_windows(self) -> None:
        info, output = self.start_under("echo mirrored")
        self.assertFalse(info["local_only"])
        self.assertNotIn("wsl_nat", info)
        self.assertEqual(output.splitlines()[:len(info["addresses"])],
                         [f"Other devices can use {address}" for address in info["addresses"]])
        self.assertNotIn("WSL", output)


class Forwarding(ServerCase):
    def statuses(self, *forwarded: str, source: str = "127.0.0.1") -> list[int]:
        """With one connection for each address, the second from the same one gets 429."""
        server = self.serve(proxy=["127.0.0.1", "127.0.0.9"], max_address_connections=1)
        return [server.handshake(source, X_Forwarded_For=header) for header in forwarded]

    def test_the_address_that_a_proxy_names_is_the_one_limited(self) -> None:
        for proxy in ("127.0.0.1", "127.0.0.9"):
            self.assertEqual(self.statuses("192.0.2.1", "192.0.2.2", "192.0.2.1", source=proxy), [101, 101, 429])

    def test_nobody_else_is_believed(self) -> None:
        self.assertEqual(self.statuses("192.0.2.1", "192.0.2.2", source="127.0.0.2"), [101, 429])
        server = self.serve(max_address_connections=1)
        self.assertEqual([server.handshake(X_Forwarded_For=f"192.0.2.{last}") for last in (1, 2)], [101, 429])

    def test_what_the_client_put_before_the_proxys_entry_is_ignored(self) -> None:
        self.assertEqual(self.statuses("192.0.2.1", "192.0.2.7, 192.0.2.1", "192.0.2.8\r\nX-Forwarded-For: 192.0.2.1"),
                         [101, 429, 429])

    def test_a_chain_of_proxies_is_followed(self) -> None:
        self.assertEqual(self.statuses("192.0.2.1, 127.0.0.9", "192.0.2.2, 127.0.0.9", "192.0.2.1"), [101, 101, 429])

    def test_no_proxy_is_held_to_the_connections_of_one_address(self) -> None:
        self.assertEqual(self.statuses("127.0.0.9", "127.0.0.9"), [101, 101])

    def test_nonsense_counts_as_the_proxy_itself(self) -> None:
        server = self.serve(proxy="127.0.0.1", max_address_games=1)
        makers = [server.connect(X_Forwarded_For=header) for header in ("unknown", "other", "192.0.2.1, ?", "")]
        self.assertEqual([maker.code("create", secret=maker.secret) for maker in makers], ["ok"] + ["limit"] * 3)

    def test_an_address_may_come_with_a_port(self) -> None:
        self.assertEqual(self.statuses("192.0.2.1:4711", "192.0.2.2:4711", "192.0.2.1:4712, 127.0.0.9:80", "192.0.2.2"),
                         [101, 101, 429, 429])
        self.assertEqual(self.statuses("[2001:db8::1]:4711", "[2001:db8:1::1]", "2001:db8::2", "2001:db8:1::2"),
                         [101, 101, 429, 429])

    def test_an_ipv6_address_counts_as_its_network(self) -> None:
        self.assertEqual(self.statuses("2001:db8::1", "2001:db8::ffff:0:0:2", "2001:db8:0:1::1"), [101, 429, 101])
        self.assertEqual(self.statuses("::ffff:192.0.2.1", "::ffff:192.0.2.2", "192.0.2.1"), [101, 101, 429])

    def test_requests_and_games_count_against_the_forwarded_address(self) -> None:
        server = self.serve(proxy="127.0.0.1", address_rate=1, max_address_games=1)
        self.assertIn(429, (server.fetch("/healthz", X_Forwarded_For="192.0.2.1").status for _ in range(100)))
        makers = [server.connect(X_Forwarded_For=f"192.0.2.{last}") for last in (2, 3, 2)]
        self.assertEqual([maker.code("create", secret=maker.secret) for maker in makers], ["ok", "ok", "limit"])
