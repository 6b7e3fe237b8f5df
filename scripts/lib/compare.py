"""Measures two builds of the program in turn, so that a machine whose speed drifts treats both alike."""

import argparse
import json
import resource
import shlex
import statistics
import subprocess
from pathlib import Path
from typing import Any

ENDGAMES = Path(__file__).resolve().parents[2] / "tests/data/endgames.jsonl"


def answer_of(*command: str) -> Any:
    return json.loads(subprocess.run([*command, "--json"], stdout=subprocess.PIPE, check=True).stdout.splitlines()[-1])


def cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def speeds_of(program: str) -> dict[str, float]:
    bench = answer_of(program, "bench", "--playouts", "40000")
    endgames = [json.loads(line) for line in ENDGAMES.read_text(encoding="utf-8").splitlines()]
    began = cpu_seconds()
    for endgame in endgames:
        if answer_of(program, "solve", "--moves", " ".join(endgame["moves"]))["margin"] != endgame["margin"]:
            raise SystemExit(f"{program} gets an endgame wrong: {' '.join(endgame['moves'])}")
    return {"Random rounds a second": bench["random_rounds_per_second"],
            "Playouts a second": bench["playouts_per_second"],
            "Endgames solved a second": len(endgames) / (cpu_seconds() - began)}


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/compare", description=__doc__)
    parser.add_argument("programs", nargs=2)
    parser.add_argument("--matches", type=int, default=200)
    parser.add_argument("--movetime", type=int, default=20)
    parser.add_argument("--runs", type=int, default=9)
    options = parser.parse_args()

    runs = [[speeds_of(program) for program in options.programs] for _ in range(max(options.runs, 1))]
    print(f"{'On one thread':26}{'now':>10}{'before':>10}{'ratio':>8}")
    for measure in runs[0][0]:
        now, before = (statistics.median(run[side][measure] for run in runs) for side in (0, 1))
        ratio = statistics.median(new[measure] / old[measure] for new, old in runs)
        print(f"{measure:26}{now:10,.0f}{before:10,.0f}{ratio:8.2f}", flush=True)
    if options.matches > 0:
        bots = [f"{shlex.quote(program)} gtp --no-book --movetime {options.movetime} --seed {{seed}}"
                for program in options.programs]
        print("\nA is now, and B is before.", flush=True)
        subprocess.run([options.programs[0], "match", *bots, "--matches", str(options.matches)], check=True)


if __name__ == "__main__":
    main()
