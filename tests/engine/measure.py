"""Measures the levels' ratings and times, and what handicaps are worth. From tests/: python3 -m engine.measure -h"""

import argparse
import itertools
import json
import math
import resource
import shlex
import subprocess
import sys
from pathlib import Path
from typing import Any, Optional

from support.program import PROGRAM

CARELESS_BOT = Path(__file__).with_name("careless_bot.py")
LEVELS = [str(level) for level in range(9)]

# Each player, and its matches against the one before. Level 1 all but always beats level 0, which says little about
# the gap, so that is crossed in steps: a share of level 1's moves, with the rest at random.
LADDER = {"0%": 0, "0": 1000, "20%": 1000, "40%": 1000, "60%": 1000, "80%": 1000,
          "1": 1000, "2": 1000, "3": 1000, "4": 1000, "5": 400, "6": 300, "7": 200, "8": 200}

HANDICAPS = ["head-start=dark:1", "head-start=dark:2", "head-start=dark:3",
             "bonus=dark:2", "bonus=dark:5", "bonus=dark:10", "bonus=dark:20"]

# The options that change how the city is judged, which is where the time goes.
JUDGING = {"cathedral-role": ["capturable", "both", "wall"], "city-wall": ["encloses", "open"],
           "own-inside": ["allowed", "blocks"], "largest-area": ["claimable", "safe"]}


def command_for(player: str) -> str:
    if player.endswith("%"):
        return shlex.join([sys.executable, str(CARELESS_BOT), str(PROGRAM), player[:-1]])
    return f"{shlex.quote(str(PROGRAM))} gtp --level {player} --seed {{seed}}"


def play(first: str, second: str, matches: int, rules: str = "standard") -> Any:
    command = [str(PROGRAM), "match", command_for(first), command_for(second), "--matches", str(matches),
               "--rules", rules, "--seed", "1", "--jobs", "1", "--json"]
    run = subprocess.run(command, capture_output=True, text=True, check=False)
    if run.returncode != 0:
        raise SystemExit(run.stderr)
    return json.loads(run.stdout.splitlines()[-1])


def shown(estimate: dict[str, Any], digits: int, scale: float = 1, unit: str = "") -> str:
    value, low, high = ("∞" if estimate[key] is None else f"{estimate[key] * scale:.{digits}f}"
                        for key in ("value", "low", "high"))
    return f"{value}{unit} ({low} to {high})"


def measure_ladder(players: list[str], matches: int) -> None:
    print(f"| Player | Matches | Score against the one before | Elo above it | Elo above {players[0]} |")
    total = squares = 0.0
    for before, player in zip(players, players[1:]):
        report = play(player, before, matches or LADDER[player])
        step = {key: math.inf if value is None else value for key, value in report["elo"].items()}
        # The steps are independent, so their errors add as squares.
        total += step["value"]
        squares += ((step["high"] - step["low"]) / 2) ** 2
        print(f"| {player} | {report['matches']:,} | {shown(report['score'], 1, 100, '%')} | {shown(report['elo'], 0)} "
              f"| {total:.0f} ± {math.sqrt(squares):.0f} |", flush=True)


def measure_handicaps(levels: list[str], matches: int, handicaps: list[str], opponent: Optional[str]) -> None:
    print("| Level | Opponent | Handicap | Score | Margin |")
    for level in levels:
        for handicap in handicaps:
            report = play(level, opponent or level, matches, handicap)
            print(f"| {level} | {opponent or level} | {handicap} | {shown(report['score'], 0, 100, '%')} "
                  f"| {shown(report['margin'], 1)} |", flush=True)


def ways_to_judge() -> list[str]:
    mixes = (",".join(f"{name}={value}" for name, value in zip(JUDGING, values))
             for values in itertools.product(*JUDGING.values()))
    return [rules for rules in mixes if "capturable" in rules or "open" in rules or "safe" in rules]


def measure_times(rule_sets: list[str], matches: int) -> None:
    def cpu_seconds() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    def round_seconds(rules: str, count: int, player: str = "8") -> float:
        began = cpu_seconds()
        play(player, player, count, f"{rules},rounds=2")
        return (cpu_seconds() - began) / (2 * count)

    with_book = round_seconds("standard", 4 * matches)
    without = round_seconds("standard", matches, "8 --no-book")
    print(f"`standard` takes {with_book:.2f} CPU seconds a round with its book, and {without:.2f} without.")
    print("| Rules | CPU seconds a round | Times `standard` without its book | And with it |", flush=True)
    for rules in rule_sets:
        seconds = round_seconds(rules, matches)
        print(f"| `{rules}` | {seconds:.1f} | {seconds / without:.1f} | {seconds / with_book:.1f} |", flush=True)


def main() -> None:
    players = list(LADDER)
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    ladder = commands.add_parser("ladder", help="each level against the one below, from a random mover up")
    ladder.add_argument("--lowest", choices=LEVELS, default=players[0], help="begin above this level")
    ladder.add_argument("--highest", choices=LEVELS, default=players[-1])
    ladder.add_argument("--matches", type=int, help="for each step (default: 1,000, and fewer from level 5 up)")
    handicaps = commands.add_parser("handicaps", help="a level with a handicap against one without")
    handicaps.add_argument("--levels", nargs="+", choices=LEVELS, default=["0", "1", "3"])
    handicaps.add_argument("--rules", nargs="+", default=HANDICAPS, help="in which the level is Dark")
    handicaps.add_argument("--against", choices=LEVELS, help="the opponent's level (default: the same)")
    handicaps.add_argument("--matches", type=int, default=200, help="for each line (default: %(default)s)")
    times = commands.add_parser("times", help="how long level 8 takes under other rules, beside `standard`")
    times.add_argument("--rules", nargs="+",
                       default=["tabletop", "balanced", "wood", "head-start=dark:1", *ways_to_judge()[1:]])
    times.add_argument("--matches", type=int, default=8, help="for each line (default: %(default)s)")
    options = parser.parse_args()
    if options.command == "ladder":
        measure_ladder(players[players.index(options.lowest):players.index(options.highest) + 1], options.matches)
    elif options.command == "times":
        measure_times(options.rules, options.matches)
    else:
        measure_handicaps(options.levels, options.matches, options.rules, options.against)


if __name__ == "__main__":
    main()
