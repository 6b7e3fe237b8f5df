"""Times `cathedral solve --at-least 1` on positions with two buildings each, by CPU time, whole process, one thread.

From tests/: python3 -m prover.measure --help
"""

import argparse
import json
import resource
import statistics
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Optional

from solver.measure import cpu_seconds
from support.program import PROGRAM, ROOT

HARD_NODES = 1_000_000


@dataclass
class Timing:
    seconds: float
    reached: Optional[bool] = None
    nodes: float = float("inf")


def timed(command: list[str], limit: int) -> Timing:
    before = cpu_seconds()
    result = subprocess.run(command, capture_output=True, check=False,
                            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_CPU, (limit, limit)))
    if result.returncode > 0:
        raise SystemExit(result.stderr.decode())
    report = json.loads(result.stdout) if result.returncode == 0 else {}
    return Timing(cpu_seconds() - before, report.get("reached"), report.get("nodes", float("inf")))


def build_exact(tree: Path, folder: str) -> str:
    program = f"{folder}/at_least"
    libraries = sorted(tree.glob("build/release/src/*/*.a"))
    includes = [f"-I{tree}/src", f"-I{tree}/src/engine"]  # where 205791e keeps its solver
    subprocess.run(["c++", "-std=c++20", "-O2", "-march=native", *includes, "-o", program,
                    ROOT / "tests/prover/exact/at_least.cpp", "-Wl,--start-group", *libraries, "-Wl,--end-group"],
                   check=True)
    return program


def summary(timings: list[Timing]) -> str:
    seconds = [timing.seconds for timing in timings]
    return (f"{sum(timing.reached is not None for timing in timings)} of {len(timings)} settled, median "
            f"{statistics.median(seconds):.3f} s, geometric mean {statistics.geometric_mean(seconds):.3f} s, "
            f"total {sum(seconds):.1f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--file", type=Path, default=ROOT / "tests/data/two-each.txt", help="moves, a line each")
    parser.add_argument("--positions", type=int, help="take only the first so many")
    parser.add_argument("--limit", type=int, default=20, help="CPU seconds for each; one that runs out counts as that")
    parser.add_argument("--earlier", type=Path, help="a built tree whose exact solver to time too; see scripts/compare")
    options = parser.parse_args()
    lines = options.file.read_text().splitlines()[:options.positions]
    new = [timed([PROGRAM, "solve", "--moves", line, "--at-least", "1", "--json"], options.limit) for line in lines]
    print("prover:", summary(new), flush=True)
    if not options.earlier:
        return
    with tempfile.TemporaryDirectory() as folder:
        program = build_exact(options.earlier, folder)
        old = [timed([program, *line.split()], options.limit) for line in lines]
    print("earlier:", summary(old))
    for line, ours, theirs in zip(lines, new, old):
        if {ours.reached, theirs.reached} == {True, False}:
            raise SystemExit(f"The two disagree after {line}")
    ratios = [theirs.seconds / ours.seconds for ours, theirs in zip(new, old) if theirs.nodes >= HARD_NODES]
    print(f"{len(ratios)} cost the earlier one a million nodes or more. On those the prover is "
          f"{statistics.geometric_mean(ratios):.0f} times as fast, as a geometric mean")


if __name__ == "__main__":
    main()
