"""A real Dask cluster on loopback, one of whose two workers dies."""

import json
import shlex
import subprocess
import sys
import time

from support.program import PROGRAM, ROOT

DASK_PYTHON = next((python for python in (sys.executable, "/usr/bin/python3") if subprocess.run(
    ["env", python, "-c", "import distributed"], capture_output=True, check=False).returncode == 0), None)
DRIVER = shlex.join([sys.executable, str(ROOT / "python/cathedral_dask.py")])


def launch(case, module, *flags):
    process = subprocess.Popen([DASK_PYTHON, "-m", "distributed.cli." + module, "--host", "127.0.0.1",
                                "--no-dashboard", "--dashboard-address", "127.0.0.1:0", *flags],
                               cwd=case.folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    case.addCleanup(process.wait)
    case.addCleanup(process.kill)
    return process


def start_cluster(case, fatal_shard):
    """For a FolderCase. Gives the command for --via, and the workers. The one that takes up that shard dies with it."""
    card = case.folder / "scheduler.json"
    scheduler = launch(case, "dask_scheduler", "--port", "0", "--scheduler-file", str(card))
    while not (card.exists() and card.read_text().endswith("}")):
        case.assertIsNone(scheduler.poll())
        time.sleep(0.05)
    address = json.loads(card.read_text())["address"]
    workers = [launch(case, "dask_worker", address, "--nthreads", "1", "--no-nanny", "--local-directory", ".")
               for _ in range(2)]
    program = case.file("fatal", f"""#!/bin/sh
        echo >>calls
        if [ "$(wc -l <calls)" -ge {fatal_shard} ] && mkdir struck 2>/dev/null; then kill -KILL "$PPID"; exit; fi
        exec {shlex.quote(PROGRAM)} shard
        """)
    (case.folder / "fatal").chmod(0o755)
    return f"{DRIVER} --scheduler {address} --program {shlex.quote(program)}", workers
