#!/usr/bin/env python3
"""Runs Cathedral's shards on a Dask cluster.

Give it to `cathedral book`, `train` or `match`:

    cathedral book my-book --via "cathedral-dask --workers 8"
    cathedral book my-book --via "cathedral-dask --scheduler tcp://10.0.0.1:8786"
"""

import argparse
import contextlib
import importlib
import logging
import os
import signal
import subprocess
import sys
import tempfile
import threading
from pathlib import Path
from typing import Any, Iterable, Iterator, TextIO

SYSTEM_PYTHON = "/usr/bin/python3"
RESTARTED = "CATHEDRAL_DASK_RESTARTED"
CONNECT_SECONDS = 10

# For a shard whose process was killed. Dask by itself hands on the shards of a worker that dies.
RETRIES = 2


def run_shard(program: str, line: str) -> str:
    """Runs on a worker, which needs the program but not this file."""
    try:
        done = subprocess.run([program, "shard"], input=line, capture_output=True, encoding="utf-8", check=False)
    except OSError as error:
        raise RuntimeError(f"can't start {program}: {error.strerror}. --program says where it is") from None
    if done.returncode != 0 or not done.stdout:
        raise RuntimeError(f"{program} shard ended with status {done.returncode}. {done.stderr}")
    return done.stdout


def load_dask() -> Any:
    try:
        return importlib.import_module("distributed")
    except ModuleNotFoundError:
        # Debian's package is only for Debian's Python, which need not be the first on PATH. It is tried just once,
        # because a shim there starts a Python of another name.
        if RESTARTED not in os.environ and os.access(SYSTEM_PYTHON, os.X_OK):
            os.execve(SYSTEM_PYTHON, [SYSTEM_PYTHON, *sys.argv], {**os.environ, RESTARTED: "1"})
        sys.exit("cathedral-dask: Dask is missing; install Debian's python3-distributed, or pip install distributed")


def local_cluster(dask: Any, workers: int, folder: str) -> Any:
    """All in this process, since any user of the machine could run commands through a scheduler's port."""
    # Or else Dask asks for the machine's route to the internet, just to name its queues.
    setattr(importlib.import_module("distributed.comm.inproc"), "get_ip", lambda: "127.0.0.1")
    # Each part has a web server even with no dashboard, by default on every interface. These serve nothing.
    importlib.import_module("dask").config.set(
        {"distributed.scheduler.http.routes": [], "distributed.worker.http.routes": []})
    return dask.LocalCluster(
        n_workers=1, threads_per_worker=workers, processes=False, protocol="inproc://", silence_logs=logging.ERROR,
        worker_dashboard_address="127.0.0.1:0",
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"}, local_directory=folder)


@contextlib.contextmanager
def connect(scheduler: str, workers: int) -> Iterator[Any]:
    dask = load_dask()
    with contextlib.ExitStack() as stack:
        place = scheduler or stack.enter_context(
            local_cluster(dask, workers, stack.enter_context(tempfile.TemporaryDirectory(prefix="cathedral-dask-"))))
        try:
            client = stack.enter_context(dask.Client(place, timeout=CONNECT_SECONDS))
        except (OSError, ValueError) as error:
            sys.exit(f"cathedral-dask: can't reach the scheduler at {scheduler}: {error}")
        count = len(client.scheduler_info()["workers"]) if scheduler else workers
        print(f"cathedral-dask: workers: {count or 'none yet, so the work waits for one'}", file=sys.stderr)
        yield client


def relay(client: Any, program: str, shards: Iterable[str], answers: TextIO) -> None:
    """Writes each answer as it comes, and returns when the input has ended and all are written."""
    unanswered: dict[Any, str] = {}
    changed = threading.Condition()

    def answer(future: Any) -> None:
        with changed:
            number = unanswered.pop(future)
            changed.notify()
            try:
                line = future.result()
            except BaseException as error:  # Dask's CancelledError is no Exception.
                reason = str(error) if type(error) is RuntimeError else f"{type(error).__name__}: {error}"
                line = f"{number} error {' '.join(reason.split())}\n"
            answers.write(line)
            answers.flush()

    for shard in shards:
        future = client.submit(run_shard, program, shard, pure=False, retries=RETRIES)
        with changed:
            unanswered[future] = shard.split(" ", 1)[0].strip()
        future.add_done_callback(answer)
    with changed:
        changed.wait_for(lambda: not unanswered)


def worker_count(text: str) -> int:
    if not (text.isdecimal() and 1 <= int(text) <= 1024):
        raise argparse.ArgumentTypeError(f"expected a number from 1 to 1024, not {text!r}")
    return int(text)


def main() -> None:
    parser = argparse.ArgumentParser(prog="cathedral-dask", description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    where = parser.add_mutually_exclusive_group()
    where.add_argument("--workers", type=worker_count, default=os.cpu_count(), metavar="N",
                       help="run this many at once on this machine (default: one for each core)")
    where.add_argument("--scheduler", default="", metavar="ADDRESS", help="or use a cluster that is running")
    parser.add_argument("--program", metavar="PATH",
                        help="where the workers find cathedral (default: on PATH; for local ones, beside this file)")
    options = parser.parse_args()
    if sys.stdin.isatty():
        parser.error("this reads shards from cathedral; give it to --via, as --help shows")
    beside = Path(__file__).resolve().with_name("cathedral")
    program = options.program or (str(beside) if beside.exists() and not options.scheduler else "cathedral")

    load_dask()
    # Leaving by an exception closes the local cluster and removes its folder.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    # A stray line on standard output would be taken for an answer.
    answers = os.fdopen(os.dup(1), "w", encoding="utf-8")
    os.dup2(2, 1)
    with connect(options.scheduler, options.workers) as client:
        relay(client, program, open(0, encoding="utf-8"), answers)


if __name__ == "__main__":
    main()
