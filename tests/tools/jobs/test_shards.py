"""--via: the work of `book`, `train` and `match` comes out the same whoever runs its shards."""

import contextlib
import json
import shlex
import subprocess
import sys
import unittest
from http.client import HTTPConnection
from pathlib import Path

from support.cluster import DASK_PYTHON, DRIVER, start_cluster
from support.folder import FolderCase
from support.program import PATIENCE_SECONDS, PROGRAM, ROOT, run

BOT = shlex.quote(PROGRAM) + " gtp --seed {seed} --level "
WORKER = shlex.quote(PROGRAM) + " shard"

# Answers each batch backwards, and each shard twice.
DISORDERLY = """
import os, select, subprocess, sys
batch = b""
while more := os.read(0, 1 << 20):
    batch += more
    if batch.endswith(b"\\n") and not select.select([0], [], [], 0.2)[0]:
        lines = subprocess.run([sys.argv[1], "shard"], input=batch, capture_output=True).stdout.splitlines(True)
        sys.stdout.buffer.write(b"".join(2 * line for line in reversed(lines)))
        sys.stdout.flush()
        batch = b""
"""

# Where a process and its children listen. Dask brings psutil with it.
LISTENERS = """
import psutil, sys
top = psutil.Process(int(sys.argv[1]))
for process in [top, *top.children(recursive=True)]:
    print(*(f"{link.laddr.ip}:{link.laddr.port}" for link in process.connections() if link.status == "LISTEN"))
"""


class ShardCase(FolderCase):
    def book(self, name, *flags):
        self.output("book", self.file(name), "--playouts", "8", "--passes", "1", *flags)
        return (self.folder / name / "book.bin").read_bytes()

    def weights(self, name, *flags):
        self.output("train", self.file(name), "--generations", "1", "--rounds", "9", *flags)
        return (self.folder / name / "weights.bin").read_bytes()

    def games(self, name, *flags):
        self.output("match", BOT + "3", BOT + "1", "--out", self.file(name), "--matches", "6", *flags)
        return {path.name: path.read_text() for path in (self.folder / name).glob("*.sgf")}


class ViaTest(ShardCase):
    def setUp(self):
        super().setUp()
        self.via = ("--via", shlex.join([sys.executable, "-c", DISORDERLY, PROGRAM]))

    def test_order_and_repeats_change_nothing(self):
        for work in (self.book, self.weights, self.games):
            with self.subTest(work.__name__):
                plain = work(work.__name__)
                self.assertGreater(len(plain), 5)
                self.assertEqual(work(work.__name__ + "-via", *self.via), plain)

    def test_a_sequential_test_stops_at_the_same_match(self):
        def report(*flags):
            lines = self.output("match", BOT + "3", BOT + "1", "--sprt", "0,150", "--matches", "30", *flags)
            return [line for line in lines.splitlines() if " ms" not in line]

        plain = report()
        self.assertNotIn("30 matches", "\n".join(plain))
        self.assertEqual(report(*self.via), plain)

    def test_failing_workers_are_reported_and_the_work_resumes(self):
        plain = self.book("plain")
        for command, words in [
            ("echo oops >&2; exit 3", "oops\ncathedral: the workers' command exited with status 3"),
            ("echo hello; cat >/dev/null", "wrote 'hello', which answers no shard"),
            ("echo 1 error out of memory; cat >/dev/null", "a worker failed: out of memory"),
            ("""echo '1 {"values":[["a1,j9",0]]}'; cat >/dev/null""", "a worker's result is wrong"),
            ("head -n 70 | " + WORKER, "with shards still to run"),
        ]:
            result = run("book", self.file("troubled"), "--playouts", "8", "--passes", "1", "--via", command)
            self.assertEqual(result.returncode, 1, result.stderr)
            self.assertIn(words, result.stderr)
        self.assertEqual(self.book("troubled"), plain)

    def test_an_abandoned_driver_gets_time_to_tidy_up(self):
        driver = self.file("driver", f"""trap 'sleep 0.2; touch {shlex.quote(self.file("tidied"))}; exit' TERM
            echo 1 error no luck
            while :; do sleep 0.05; done""")
        result = run("book", self.file("book"), "--via", f"sh {shlex.quote(driver)}; true")
        self.assertIn("no luck", result.stderr)
        self.assertTrue((self.folder / "tidied").exists())

    def test_a_bot_that_fails_once_forfeits_and_a_mistyped_one_ends_the_run(self):
        frail = "[ $(( {seed} % 3 )) = 0 ] && exit 3; exec " + BOT + "1"

        def report(*flags):
            return self.output("match", frail, BOT + "1", "--matches", "5", *flags).split("A time")[0]

        self.assertIn("exited with status 3", run("match", frail, BOT + "1", "--matches", "5", *self.via).stderr)
        self.assertEqual(report(*self.via), report())
        result = run("match", "no-such-bot", BOT + "1", "--out", self.file("out"), *self.via)
        self.assertIn("bot A (no-such-bot) can't play", result.stderr)
        self.assertEqual(list((self.folder / "out").iterdir()), [])

    def test_a_shard_is_marked_with_the_search_that_its_folder_records(self):
        marks = set()
        for name, *work in (["book", "--playouts", "8", "--passes", "1"], ["train", "--rounds", "1"]):
            run(name, self.file(name), *work, "--via", f"head -n 1 >{shlex.quote(self.file('shard'))}")
            mark = json.loads(self.text_of("shard").partition(" ")[2])["engine"]
            self.assertEqual(mark.partition("-")[2], self.text_of(f"{name}/search.signature").split()[-1])
            marks.add(mark)
            result = run(name, self.file(name), *work, "--via", f"head -n 1 | sed s/{mark}/{mark}0/ | {WORKER}")
            self.assertEqual(result.returncode, 1)
            self.assertIn("its version or its search differs", result.stderr)
        self.assertEqual(len(marks), 2)

    def test_another_search_carries_on_only_when_told_to(self):
        for name, *work, count in (["book", "--playouts", "8", "--passes"],
                                   ["train", "--rounds", "1", "--generations"]):
            command = [name, self.file(name), *work, count]
            self.output(*command, "1")
            own = self.text_of(f"{name}/search.signature")
            self.file(f"{name}/search.signature", "cathedral search 1\n12345\n")
            before = {path: path.read_bytes() for path in (self.folder / name).iterdir()}
            self.output(*command, "1")
            self.assertIn("whose search differs", self.refusal(*command, "2"))
            self.assertEqual({path: path.read_bytes() for path in (self.folder / name).iterdir()}, before)
            self.output(*command, "2", "--new-search")
            self.assertEqual(self.text_of(f"{name}/search.signature"), own)

    def test_a_bad_shard_gets_an_error_and_the_next_is_run(self):
        shards = ["nonsense", json.dumps({"version": 2}), json.dumps({"version": 1, "kind": "cake"}), "[" * 100_000,
                  json.dumps({"version": 1, "kind": "round", "engine": "0.0.1-5"}),
                  json.dumps({"version": 1, "kind": "round"})]
        answers = self.output("shard", stdin="".join(f"{n} {shard}\n" for n, shard in enumerate(shards))).splitlines()
        words = ["0 error parse error", "1 error the shard is of version '2'", "2 error no shard is of the kind 'cake'",
                 "3 error the JSON is nested", "4 error the shard is for engine '0.0.1-5'",
                 "5 error key 'engine' not found"]
        self.assertEqual([answer[:len(start)] for answer, start in zip(answers, words)], words)
        self.assertIn("line 1: expected a number", self.refusal("shard", stdin="{}\n"))


@unittest.skipUnless(DASK_PYTHON, "Dask is not installed")
class DaskTest(ShardCase):
    def test_a_worker_that_is_killed_midway_changes_nothing(self):
        via, workers = start_cluster(self, fatal_shard=100)
        grown = self.book("cluster", "--via", via)
        self.assertCountEqual([worker.poll() for worker in workers], [None, -9])
        self.assertEqual(grown, self.book("plain"))

    def test_the_default_is_a_local_cluster(self):
        via = f"{DRIVER} --workers 2 --program {shlex.quote(PROGRAM)}"
        self.assertEqual(self.games("cluster", "--via", via), self.games("plain"))

    @unittest.skipUnless(Path("/proc/net/tcp").exists(), "needs Linux")
    def test_a_local_cluster_offers_nothing_on_any_port(self):
        with subprocess.Popen(shlex.split(DRIVER) + ["--workers", "1", "--program", self.file("missing")], text=True,
                              stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as driver:
            print("1 {}", file=driver.stdin, flush=True)
            self.assertRegex(driver.stdout.readline(), "^1 error can't start .*missing: No such file")
            for address in subprocess.check_output([DASK_PYTHON, "-c", LISTENERS, str(driver.pid)], text=True).split():
                self.assertRegex(address, r"^127\.0\.0\.1:")
                # A scheduler's own port would answer with no HTTP.
                for path in ("/health", "/metrics", "/json/identity.json"):
                    with contextlib.closing(HTTPConnection(address, timeout=PATIENCE_SECONDS)) as connection:
                        connection.request("GET", path)
                        self.assertEqual(connection.getresponse().status, 404)


class WithoutDask(FolderCase):
    def test_a_shim_for_python_is_tried_once(self):
        tries = shlex.quote(self.file("tries"))
        shim = self.file("python3", f"""#!/bin/sh
            echo >>{tries}
            [ "$(wc -l <{tries})" -lt 5 ] && exec {shlex.quote(sys.executable)} -S -I "$@"
            """)
        Path(shim).chmod(0o755)
        driver = self.file("driver", (ROOT / "python/cathedral_dask.py").read_text().replace("/usr/bin/python3", shim))
        result = subprocess.run([sys.executable, "-S", "-I", driver], input="", capture_output=True, text=True)
        self.assertEqual((result.returncode, self.text_of("tries")), (1, "\n"))
        self.assertIn("Dask is missing", result.stderr)
