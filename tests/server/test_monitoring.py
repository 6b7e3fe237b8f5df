"""The log and /metrics."""

import os
import re
import shlex
import signal
from collections import Counter
from typing import TextIO

from support.client import Client
from support.matches import Table, script
from support.program import ROOT
from support.server import UNLIMITED, Server, ServerCase, log_tag, wait_until

PAIR = r'[a-z_]+=(?:[^\s"=\\]+|"(?:[^"\\]|\\.)*")'
SAMPLE = r'(cathedral_[a-z_]+)(\{[a-z_]+="[^"\\\n]*"\})? (\d+(?:\.\d+)?)'


class Log(ServerCase):
    def entries(self, server: Server) -> list[dict[str, str]]:
        lines = server.log().splitlines()
        for line in lines:
            self.assertRegex(line, rf"^time=\d{{4}}-\d\d-\d\dT[\d:.]+Z event=[a-z_-]+( {PAIR})*$")
            self.assertTrue(line.isprintable(), line)
        return [dict(pair.split("=", 1) for pair in shlex.split(line)) for line in lines]

    def test_one_line_for_each_event_refusal_start_and_stop(self) -> None:
        server = self.serve()
        table = server.table(moves=2)
        table.dark.ok("move", turn=2, move=table.script.moves[1]["move"])
        table.dark.ask("move", turn=9, move="a1")
        table.dark.ok("resign")
        server.hang_up()
        server.stop(signal.SIGTERM)
        entries = self.entries(server)
        self.assertEqual([entry["event"] for entry in entries],
                         ["started", "seated", "seated", "move", "move", "refused", "end", "stopping", "stopped"])
        self.assert_has(entries[4], game=log_tag(table.game), number="4", by="dark",
                        detail=table.script.moves[1]["move"])
        self.assert_has(entries[5], code="stale", game=log_tag(table.game))

    def test_it_has_no_game_id_and_no_clients_address_unless_asked(self) -> None:
        for flag in (None, True):
            server = self.serve(log_addresses=flag)
            table = Table(server.connect("127.0.0.2"), server.connect("127.0.0.2"), script())
            table.dark.ask("move", turn=9, move="a1")
            server.handshake("127.0.0.2", Origin="https://other.example")
            table.dark.ok("resign")
            table.light.ok("answer", offer=table.offer(table.dark, "rematch"), accept=True)
            rematch = table.light.events[-1]["next"]
            self.assertEqual(self.entries(server)[-1]["detail"], log_tag(rematch))
            self.assertEqual([server.log().count(private) for private in (table.game, rematch, "127.0.0.2")],
                             [0, 0, 2 if flag else 0])

    def serve_into_a_pipe(self) -> tuple[Server, TextIO]:
        server = self.serve(log_addresses=True, **UNLIMITED)
        reading, writing = os.pipe()
        log = open(reading, encoding="utf-8")
        self.addCleanup(log.close)
        server.restart(log_to=writing)
        os.close(writing)
        return server, log

    def log_a_thousand_lines(self, player: Client) -> None:
        """They are more than a pipe holds."""
        player.send(*[{"type": "unknown"}] * 1000)
        self.assertEqual({player.reply()["type"] for _ in range(1000)}, {"error"})

    def test_a_reader_who_stalls_holds_up_neither_a_game_nor_the_stop(self) -> None:
        server, _ = self.serve_into_a_pipe()
        table = server.table()
        self.log_a_thousand_lines(table.dark)
        table.play(2)
        server.hang_up()
        self.assertEqual(server.stop(signal.SIGTERM), 0)

    def test_a_reader_who_comes_back_is_told_how_many_lines_were_dropped(self) -> None:
        server, log = self.serve_into_a_pipe()
        player, lines, dropped = server.table().dark, 3, 0
        while dropped == 0:
            self.log_a_thousand_lines(player)
            lines += 1000
            dropped = int(server.fetch("/metrics").read().split(b"\ncathedral_log_lines_dropped_total ")[1].split()[0])
        server.hang_up()
        for _ in range(lines - dropped):
            self.assertRegex(log.readline(), "event=(started|seated|refused)")
        self.assertEqual(server.stop(signal.SIGTERM), 0)
        self.assertEqual([line.split(" ", 1)[1] for line in log.read().splitlines()],
                         [f"event=log-dropped lines={dropped}", "event=stopping", "event=stopped"])

    def test_nobody_can_forge_a_line_or_a_field(self) -> None:
        server = self.serve()
        table = server.table()
        for text in ["a\nevent=forged", 'a" event=forged b="', "a\\", "\x1b[2J\u2028", "a event=forged"]:
            table.light.ask("move", turn=1, move=text)
            table.light.ask(text)
            for field in ("name", "rules"):
                maker = server.connect()
                maker.ask("create", secret=maker.secret, **{field: text})
        server.handshake(Origin='http://a" event=forged')
        events = Counter(entry["event"] for entry in self.entries(server))
        self.assertNotIn("forged", events)
        self.assertGreaterEqual(events["refused"], 15)


class Metrics(ServerCase):
    def scrape(self, server: Server) -> dict[str, float]:
        reply = server.fetch("/metrics", Connection="close")
        self.assertIn("text/plain; version=0.0.4", reply.headers["Content-Type"])
        text = reply.read().decode()
        self.assertTrue(text.endswith("\n"))
        manual = (ROOT / "docs/hosting/monitoring.md").read_text()
        samples: dict[str, float] = {}
        for family in ("\n" + text).split("\n# HELP ")[1:]:
            help_line, type_line, *lines = family.splitlines()
            name, kind = type_line.removeprefix("# TYPE ").split()
            self.assertTrue(help_line.startswith(name + " "))
            self.assertEqual(kind == "counter", name.endswith("_total"))
            self.assertRegex(manual, rf"\| `{name}[^`]*` \| {kind} \|")
            for line in lines:
                sample = re.fullmatch(SAMPLE, line)
                assert sample, line
                self.assertRegex(sample[1], f"^{name}{'_(bucket|sum|count)' if kind == 'histogram' else ''}$")
                key = sample[1].removeprefix("cathedral_") + (sample[2] or "")
                self.assertNotIn(key, samples)
                samples[key] = float(sample[3])
        return samples

    def test_they_are_in_prometheuss_format_and_count_what_happened(self) -> None:
        server = self.serve()
        self.assert_has(self.scrape(server), sockets=0, games_in_memory=0, database_writable=1)
        table = server.table(moves=3)
        table.dark.ask("move", turn=9, move="a1")
        server.handshake(Origin="https://other.example")
        wait_until(lambda: self.scrape(server)["games_in_memory"] == 1)
        samples = self.scrape(server)
        self.assert_has(samples, sockets=2,
                        **{'events_total{kind="move"}': 3, 'events_total{kind="seated"}': 2,
                           'refusals_total{code="stale"}': 1, 'turned_away_total{reason="origin"}': 1})
        buckets = [count for key, count in samples.items() if key.startswith("write_seconds_bucket")]
        self.assertEqual(buckets, sorted(buckets))
        self.assertEqual(samples['write_seconds_bucket{le="+Inf"}'], samples["write_seconds_count"])
        self.assertGreaterEqual(samples["write_seconds_count"], 5)

    def test_every_label_is_there_from_the_start(self) -> None:
        samples = self.scrape(self.serve())
        labelled = Counter(key.partition("{")[0] for key, count in samples.items() if "_total{" in key and count == 0)
        self.assertEqual(labelled, {"events_total": 9, "refusals_total": 14, "turned_away_total": 9})

    def test_only_this_machine_and_named_addresses_may_read_them(self) -> None:
        server = self.serve(proxy="127.0.0.1", metrics_from="192.0.2.9")
        for headers, status in [({}, 200), ({"X_Forwarded_For": "192.0.2.9"}, 200),
                                ({"X_Forwarded_For": "192.0.2.1"}, 403), ({"X_Forwarded_For": "127.0.0.1"}, 403),
                                ({"Forwarded": "for=192.0.2.1"}, 403), ({"Host": "other.example"}, 403)]:
            self.assertEqual(server.fetch("/metrics", "GET", **headers).status, status, headers)

    def test_nothing_is_held_once_everyone_has_left(self) -> None:
        server = self.serve()
        table = server.table(moves=2)
        server.watch(table.game)
        wait_until(lambda: self.scrape(server)["games_in_memory"] == 1)
        server.connect().ask("open", game="a" * 12)
        table.mover.send({"type": "move", **table.next_move})
        server.hang_up()
        idle = {"connections": 1, "sockets": 0, "games_in_memory": 0}
        wait_until(lambda: idle.items() <= self.scrape(server).items())
