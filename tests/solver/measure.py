"""Times `cathedral solve` by CPU time, whole process, one thread. From tests/: python3 -m solver.measure --help"""

import argparse
import json
import resource
import statistics
import subprocess
from dataclasses import dataclass

from support.program import PROGRAM, conformance, run

BAND = 4


@dataclass
class Timing:
    open_squares: int
    seconds: float = float("inf")
    nodes: float = float("inf")


def cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def unsolved(moves: list[str]) -> Timing:
    return Timing(json.loads(run("solve", "--moves", " ".join(moves), "--nodes", "0", "--json").stdout)["open_squares"])


def solve(moves: list[str], limit: int) -> Timing:
    before = cpu_seconds()
    result = subprocess.run([PROGRAM, "solve", "--moves", " ".join(moves), "--json"], capture_output=True, check=False,
                            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_CPU, (limit, limit)))
    seconds = cpu_seconds() - before
    if result.returncode != 0:
        return unsolved(moves)
    report = json.loads(result.stdout)
    return Timing(report["open_squares"], seconds, report["nodes"])


def walk_back(moves: list[str], limit: int) -> list[Timing]:
    """Every position of the round, last first. Those before one that runs out of time count as unsolved."""
    timings: list[Timing] = []
    for length in range(len(moves), 0, -1):
        hopeless = bool(timings) and timings[-1].seconds > limit
        timings.append(unsolved(moves[:length]) if hopeless else solve(moves[:length], limit))
    return timings


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--limit", type=int, default=1, help="CPU seconds for each position")
    parser.add_argument("--rounds", type=int, help="take only the first so many rounds of endgames.jsonl")
    options = parser.parse_args()
    rounds = [walk_back(record["moves"], options.limit) for record in conformance("endgames.jsonl")[:options.rounds]]
    print(f"The {len(rounds)} endgames themselves: {sum(timings[0].seconds for timings in rounds):.3f} s in all")
    print("open squares  positions  solved  median seconds  median nodes")
    for first in range(17, 57, BAND):
        band = [timing for timings in rounds for timing in timings if first <= timing.open_squares < first + BAND]
        if band:
            print(f"{first:6} to {first + BAND - 1}  {len(band):9}"
                  f"  {sum(timing.seconds <= options.limit for timing in band):6}"
                  f"  {statistics.median(timing.seconds for timing in band):14.4f}"
                  f"  {statistics.median(timing.nodes for timing in band):12.0f}")


if __name__ == "__main__":
    main()
