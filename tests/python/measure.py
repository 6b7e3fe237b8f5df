"""Times the Python package beside `cathedral bench`, and its PettingZoo environment beside cathedral-rl's.

Everything runs on one thread, in turn, and is timed in CPU seconds. A ratio is the median of those of each run.
"""

import argparse
import importlib
import json
import random
import resource
import statistics
import subprocess
import time
from collections.abc import Callable

import numpy as np

BATCH_SIZES = [1024, 4096, 16384]


def rate(work: Callable[[], int], seconds: float) -> float:
    """How many things a second the work does. Each call returns how many it did."""
    began, done = time.process_time(), 0
    while (spent := time.process_time() - began) < seconds:
        done += work()
    return done / spent


def native(program: str, seconds: float) -> tuple[float, float]:
    """Random rounds and moves. `bench` goes by the wall clock, which runs on while a busy machine makes it wait."""
    def cpu_time() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    began = cpu_time()
    command = [program, "bench", "--seconds", str(seconds), "--playouts", "1", "--json"]
    report = json.loads(subprocess.check_output(command))
    share = min(1.0, (cpu_time() - began) / seconds)
    return report["random_rounds_per_second"] / share, report["random_moves_per_second"] / share


def python_rounds(seconds: float) -> float:
    import cathedral

    def play() -> int:
        for _ in range(100):
            position = cathedral.Position()
            while not position.is_over:
                position.play(random.choice(position.legal_moves()))
        return 100

    return rate(play, seconds)


def batch_moves(size: int, seconds: float) -> float:
    """With observations and masks, and the choosing of the actions."""
    from cathedral import rl
    env = rl.BatchEnv(size)
    held = [env.reset()]  # as a caller's loop does, while it asks for the next

    def play() -> int:
        for _ in range(10):
            held[0] = env.step(env.random_actions())
        return 10 * size

    play()
    return rate(play, seconds)


def pettingzoo_rounds(module: str, seconds: float) -> float:
    env = importlib.import_module(module).env()

    def play() -> int:
        env.reset()
        for _ in env.agent_iter():
            observation, _, terminated, truncated, _ = env.last()
            if terminated or truncated:
                break  # cathedral-rl can fail in the steps that retire the agents
            env.step(int(random.choice(np.flatnonzero(observation["action_mask"]))))
        return 1

    return rate(play, seconds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", default="build/cathedral", help="(default: %(default)s)")
    parser.add_argument("--other", metavar="PYTHON", help="an interpreter that has cathedral-rl")
    parser.add_argument("--runs", type=int, default=5, help="(default: %(default)s)")
    parser.add_argument("--seconds", type=float, default=1, help="for each figure of a run (default: %(default)s)")
    parser.add_argument("--only", metavar="MODULE", help=argparse.SUPPRESS)
    options = parser.parse_args()
    seconds = options.seconds
    if options.only:
        print(pettingzoo_rounds(options.only, seconds))
        return

    pairs: dict[str, list[tuple[float, float]]] = {}
    for _ in range(options.runs):
        rounds, moves = native(options.program, seconds)
        pairs.setdefault("Rounds by random.choice, beside native", []).append((python_rounds(seconds), rounds))
        for size in BATCH_SIZES:
            ours = batch_moves(size, seconds)
            pairs.setdefault(f"Moves in a batch of {size}, beside native", []).append((ours, moves))
        ours = pettingzoo_rounds("cathedral.pettingzoo", seconds)
        pairs.setdefault("PettingZoo rounds, beside native", []).append((ours, rounds))
        if options.other:
            output = subprocess.check_output([options.other, __file__, "--only", "cathedral_rl.cathedral_v0",
                                              "--seconds", str(2 * seconds)])
            pairs.setdefault("PettingZoo rounds, beside cathedral-rl", []).append((ours, float(output.split()[-1])))
    print(f"{'A second':42} {'Python':>12} {'Beside':>14} {'Ratio':>9}  Its range")
    for name, runs in pairs.items():
        ratios = [ours / theirs for ours, theirs in runs]
        ours, theirs = map(statistics.median, zip(*runs))
        print(f"{name:42} {ours:12,.0f} {theirs:14,.2f} {statistics.median(ratios):9.4g}  "
              f"{min(ratios):.3g} to {max(ratios):.4g}")


if __name__ == "__main__":
    main()
