"""Bad messages, and each limit with its flag."""

import json
import random
import re
import socket
import time
from secrets import token_hex

from support.client import Client, Json
from support.matches import script
from support.program import ROOT, run
from support.server import UNLIMITED, ServerCase, wait_until
from support.websocket import CONTINUATION, PING, PONG, TEXT, Closed, frame

PING_REQUEST = {"type": "ping"}


def padded(size: int) -> str:
    return json.dumps(PING_REQUEST).ljust(size)


def nested(depth: int) -> str:
    return '{"type": "ping", "x": ' + "[" * (depth - 1) + "]" * (depth - 1) + "}"


class BadMessages(ServerCase):
    def setUp(self) -> None:
        self.server = self.serve(**UNLIMITED)

    def test_what_is_not_a_request(self) -> None:
        client = self.server.connect()
        for text in ["", "{", "null", "[]", "7", '"ping"', "{}", '{"type": 1}', '{"type": "ping"} x', '{"type": "é',
                     '{"type": "\\ud800"}', '{"type": "ping", "x": 1e999}', '{"type": "ping", "ref": "a"}', "é", "\0"]:
            self.assert_has(client.ask_raw(text), type="error", code="bad-request")
        self.assertEqual(client.ask_raw('{"type": "ping", "future": {"a": 1}}'), {"type": "ok"})

    def test_an_error_gives_its_problem_with_the_cause(self) -> None:
        client = self.server.connect()
        self.assert_has(client.ask_raw("[]"), problem={"code": "not-an-object", "arguments": {}})
        reply = client.ask_raw(json.dumps({"type": "create", "secret": token_hex(16), "rules": "rounds=0"}))
        cause = {"code": "bad-rounds", "arguments": {"max": 20, "text": "0"}}
        self.assert_has(reply, code="bad-request", problem={"code": "bad-rules", "arguments": {"cause": cause}},
                        message="`rules` can't be used: rounds must be from 1 to 20, not '0'")

    def test_a_wrong_field_is_named(self) -> None:
        table = self.server.table(moves=2)
        requests: list[tuple[Json, dict[str, list[object]]]] = [
            ({"type": "create", "secret": token_hex(16)},
             {"secret": [None, "a" * 31, "a" * 65, "A" * 32, "g" * 32, 7], "colour": ["red", 1], "listed": ["yes"],
              "name": ["a" * 25, "a\nb", "a\0", "\x7f", "\x85", 7], "rules": ["chess", "rounds=21", "é" * 200, []],
              "previews": [1], "clock": [600, {}, {"seconds": 0, "increment": 0}, {"seconds": 86_401, "increment": 0},
                                         {"seconds": 1, "increment": -1}, {"seconds": 1, "increment": 3601},
                                         {"seconds": 1.5, "increment": 0}, {"seconds": 2**32 + 60, "increment": 0}]}),
            ({"type": "open", "game": table.game}, {"game": [None, 7], "after": [-1, "1"], "secret": ["short"]}),
            ({"type": "look"}, {"games": [None, "a", [7], [table.game] * 51]}),
            ({"type": "move", **table.next_move}, {"turn": [None, "3", 3.5, 2**32 + 3, 2**64], "move": [None, 7]}),
            ({"type": "offer"}, {"what": [None, "tea"]}),
            ({"type": "answer", "offer": 1, "accept": True}, {"offer": [None, "1"], "accept": [None, "yes"]}),
        ]
        for request, fields in requests:
            for name, values in fields.items():
                for value in values:
                    with self.subTest(f"{request['type']} with {name} {value!r:.40}"):
                        table.light.send({**request, name: value})
                        reply = table.light.reply()
                        self.assertEqual(reply.get("code"), "bad-request")
                        self.assertRegex(reply["message"], "clock|seconds|increment" if name == "clock" else name)
        self.assertEqual(len(table.light.record()), 4)

    def test_damaged_requests_each_get_one_reply(self) -> None:
        table, chance = self.server.table(moves=2), random.Random(1)
        requests = [{"type": "create", "secret": "a" * 32, "name": "Zoë", "rules": "wood,rounds=2",
                     "clock": {"seconds": 600, "increment": 5}}, {"type": "move", "turn": 3, "move": "a1,a2/b2"},
                    {"type": "open", "game": table.game, "secret": table.light.secret, "after": 0},
                    {"type": "look", "games": [table.game]}, {"type": "answer", "offer": 1, "accept": True}]
        for _ in range(1500):
            letters = list(json.dumps(chance.choice(requests), ensure_ascii=False))
            for _ in range(chance.randrange(3)):
                letters[chance.randrange(len(letters))] = chance.choice('"\\{}[],:-0ae é🏰\0') * chance.randrange(3)
            table.light.ask_raw("".join(letters))
        self.assertEqual(table.light.ask("ping"), {"type": "ok", "ref": table.light.sent - 1})

    def test_a_message_may_come_in_pieces(self) -> None:
        client = self.server.connect()
        for byte in frame(b'{"type":', TEXT, False) + frame(b"", PING) + frame(b'"ping"}', CONTINUATION):
            client.socket.send(bytes([byte]))
        self.assertEqual(client.next_reply(), {"type": "ok"})

    def test_a_broken_frame_closes_only_its_connection(self) -> None:
        table = self.server.table()
        unmasked, enormous = b"\x81\x02{}", b"\x81\xff\x7f" + b"\xff" * 11
        for data, code in [(unmasked, 1002), (frame(b"{}", 3), 1002), (frame(b'"\xff"'), 1007), (enormous, 1009)]:
            watcher = self.server.watch(table.game)
            watcher.socket.send(data)
            self.assertEqual(watcher.closing_code(), code)
        table.play()


class Limits(ServerCase):
    def test_the_documented_defaults_are_the_programs(self) -> None:
        page = (ROOT / "docs/reference/commands.md").read_text(encoding="utf-8")
        limits = page[page.index("| `--max-message-bytes"):page.index("## backup")]
        rows = re.findall(r"^\| `(--[a-z-]+) N` \|.*\(default: (\d+)\)", limits, re.MULTILINE)
        usage = " ".join(run("serve", "--help").stdout.split())
        self.assertEqual(len(rows), 16)
        for flag, default in rows:
            self.assertRegex(usage, rf"{flag} N (?:(?! --).)*\b{default}\b")
            result = run("serve", flag, "-1", "--db", str(self.folder() / "games.db"))
            self.assertEqual(result.returncode, 2)
            self.assertIn(flag, result.stderr)

    def test_message_size(self) -> None:
        for flag, size in [(None, 4096), (1000, 1000)]:
            server = self.serve(max_message_bytes=flag)
            half = b" " * (size // 2 + 1)
            for data in [frame(padded(size + 1).encode()), frame(half, TEXT, False) + frame(half, CONTINUATION)]:
                client = server.connect()
                self.assertEqual(client.ask_raw(padded(size))["type"], "ok")
                client.socket.send(data)
                self.assertEqual(client.closing_code(), 1009)

    def test_nesting(self) -> None:
        for flag, depth in [(None, 8), (3, 3)]:
            client = self.serve(max_nesting=flag, max_message_bytes=500_000).connect()
            self.assertEqual(client.ask_raw(nested(depth))["type"], "ok")
            for deeper in (depth + 1, 200_000):
                self.assertEqual(client.ask_raw(nested(deeper)).get("code"), "bad-request")

    def flood(self, client: Client) -> int:
        """How many messages were answered before the connection was closed for its rate."""
        client.send(*[PING_REQUEST] * 1000)
        self.assertEqual(client.closing_code(), 1008)
        *answered, last = client.unread
        self.assert_has(last, type="error", code="rate")
        self.assertEqual([reply["type"] for reply in answered], ["ok"] * len(answered))
        return len(answered)

    def test_message_rate(self) -> None:
        server = self.serve(message_rate=2)
        began = time.monotonic()
        self.assertTrue(20 <= self.flood(server.connect()) <= 20 + 2 * (time.monotonic() - began))
        steady = server.connect()
        for _ in range(20):
            steady.ok("ping")
        time.sleep(0.55)
        steady.ok("ping")

    def test_address_rate_is_shared_by_connections_and_requests(self) -> None:
        server = self.serve(address_rate=1)
        began = time.monotonic()
        first, second = server.connect(), server.connect()
        self.assertTrue(8 <= self.flood(first) + self.flood(second) <= 10 + time.monotonic() - began)
        self.assertIn(429, (server.fetch("/healthz").status for _ in range(100)))
        self.assertIn(429, (server.handshake() for _ in range(100)))
        server.connect("127.0.0.2").ok("ping")

    def test_connections_in_all(self) -> None:
        server = self.serve(max_connections=2)
        first = server.connect()
        self.assertEqual([server.handshake("127.0.0.2"), server.handshake("127.0.0.3")], [101, 503])
        first.socket.drop()
        wait_until(lambda: server.handshake() == 101)

    def test_connections_from_an_address(self) -> None:
        server = self.serve(max_address_connections=2)
        first = server.connect()
        self.assertEqual([server.handshake(), server.handshake(), server.handshake("127.0.0.2")], [101, 429, 101])
        self.assertEqual(server.fetch("/healthz").status, 429)
        first.socket.drop()
        wait_until(lambda: server.handshake() == 101)

    def test_games_from_an_address_include_rematches_and_not_repeats(self) -> None:
        server = self.serve(max_address_games=2)
        table = server.table(moves=2)
        for _ in range(3):
            table.dark.create()
        table.dark.ok("resign")
        table.light.ok("answer", offer=table.offer(table.dark, "rematch"), accept=True)
        self.assertEqual(server.connect().code("create", secret=token_hex(16)), "limit")
        self.assertEqual(table.dark.create()["game"]["id"], table.game)
        for player in (table.dark, table.light):
            player.open(table.light.events[-1]["next"])
        table.dark.ok("resign")
        self.assertEqual(table.light.code("answer", offer=table.offer(table.dark, "rematch"), accept=True), "limit")
        elsewhere = server.connect("127.0.0.2")
        elsewhere.create()
        server.connect().join(elsewhere.game)

    def test_phrases_are_limited_for_a_seat_and_not_for_a_connection(self) -> None:
        server = self.serve()
        table = server.table()
        began = time.monotonic()
        codes = [server.device(table.dark).code("say", phrase="hello") for _ in range(6)]
        self.assertTrue(1 <= codes.count("ok") <= 1 + (time.monotonic() - began) / 2, codes)
        self.assertLessEqual(set(codes), {"ok", "limit"})
        table.light.ok("say", phrase="hello")

    def test_a_reader_who_falls_behind_is_dropped_and_play_goes_on(self) -> None:
        server = self.serve(max_backlog_bytes=20_000, idle_seconds=86_400, **UNLIMITED)
        table = server.table(script("standard", rounds=20), moves=300)
        sleeper = server.watch(table.game)
        self.assertGreater(len(sleeper.transcript[-1]), 20_000, "one large reply must not count as falling behind")
        sleeper.socket.connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        table.dark.expect("present", present={"dark": True, "light": True, "watchers": 1})
        # Enough to fill the system's buffers too.
        sleeper.send(*[{"type": "open", "game": table.game}] * 500)
        table.dark.expect("present", present={"dark": True, "light": True, "watchers": 0})
        table.play()

    def test_silence_after_a_ping_ends_a_connection_and_an_answer_keeps_it(self) -> None:
        server = self.serve(idle_seconds=1)
        began = time.monotonic()
        silent = server.connect()
        self.assertEqual(silent.socket.read_frame()[1], PING)
        silent.socket.input.read()
        self.assertGreaterEqual(time.monotonic() - began, 1)

        def survives_three_pings() -> bool:
            """A machine that stalls for a second fails this rightly, so it has more tries."""
            polite = server.connect().socket
            try:
                for _ in range(3):
                    polite.answer(polite.read_frame()[2], PONG)
            except Closed:
                return False
            return True

        self.assertTrue(any(survives_three_pings() for _ in range(5)))

    def test_a_classroom_of_100_plays_under_the_defaults(self) -> None:
        server = self.serve()
        for _ in range(100 * 6):  # A browser loads the app on six connections, and keeps them open.
            self.assertEqual(server.fetch("/healthz").read(), b"ok\n")
        onlooker = server.connect()
        onlooker.ok("lobby")
        tables = [server.table(script("wood", pair), listed=True) for pair in range(50)]
        for turn in range(max(len(table.script.moves) for table in tables)):
            moves = [(table, move) for table in tables for move in table.script.moves[turn:turn + 1]]
            for table, move in moves:
                table.player(move["by"]).send({"type": "move", "turn": move["turn"], "move": move["move"]})
            for table, move in moves:
                self.assertEqual(table.player(move["by"]).reply()["type"], "ok")
        for table in tables:
            self.assertEqual(table.dark.record()[2:], table.script.events)
            table.light.ok("answer", offer=table.offer(table.dark, "rematch"), accept=True)
        self.assertEqual(onlooker.ok("lobby")["challenges"], [])
