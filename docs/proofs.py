#!/usr/bin/env python3
"""Records a theorem or an estimate in data/proofs.json, and rewrites the tables of playing/proofs.md from that."""

import argparse
import json
import math
import subprocess
from pathlib import Path
from typing import Any

from tables import with_rows

DOCS = Path(__file__).parent
START = "v1.10-10-10-10-10-10-10-10-10-10.light"
UNITS = {"years": 31_557_600, "days": 86_400, "hours": 3600, "minutes": 60, "seconds": 1}


def rounded(number: float, digits: int) -> float:
    return round(number, digits - 1 - math.floor(math.log10(number))) if number > 0 else 0


def time_text(seconds: float) -> str:
    unit = next((name for name, length in UNITS.items() if seconds >= 2 * length), "seconds")
    return f"{rounded(seconds / UNITS[unit], 2):,.10g} {unit}"


def answer_of(command: list[str]) -> Any:
    """Its progress and its errors show as it runs."""
    done = subprocess.run([*command, "--json"], stdout=subprocess.PIPE, check=False)
    if done.returncode != 0:
        raise SystemExit("nothing was recorded")
    return json.loads(done.stdout)


def add_theorem(data: dict[str, Any], checked: dict[str, Any]) -> None:
    claim = checked["claim"]
    if (claim["rules"], claim["position"], claim["winner"]) != ("standard", START, "dark") or claim["margin"] < 1:
        raise SystemExit("only wins for Dark are recorded, after --moves from the standard start")
    known = next((theorem for theorem in data["theorems"] if theorem["moves"] == claim["moves"]), None)
    if known and known["margin"] > claim["margin"]:
        raise SystemExit(f"a margin of {known['margin']} is already recorded for these moves")
    if known:
        data["theorems"].remove(known)
    data["theorems"].append({"moves": claim["moves"], "margin": claim["margin"], "leaves": checked["leaves"],
                             **{name: rounded(checked[name], 3) for name in ("find_seconds", "check_seconds")}})
    data["theorems"].sort(key=lambda theorem: (len(theorem["moves"].split()), theorem["moves"]))


def cost_of(forecast: dict[str, Any]) -> dict[str, Any]:
    seconds = {name: int(rounded(value, 3)) for name, value in forecast["seconds"].items()}
    return {"seconds": seconds.pop("value"), **seconds, "samples": forecast["samples"], "cut": forecast["cut"]}


def data_text(data: dict[str, Any]) -> str:
    """A line for each theorem and cathedral."""
    def text_of(value: Any) -> str:
        if not isinstance(value, list) or not value:
            return json.dumps(value)
        return "[\n" + ",\n".join("    " + json.dumps(item) for item in value) + "\n  ]"

    return "{\n" + ",\n".join(f'  "{name}": {text_of(value)}' for name, value in data.items()) + "\n}\n"


def theorem_row(theorem: dict[str, Any]) -> str:
    return (f"| `{theorem['moves']}` | {len(theorem['moves'].split()) - 1} | {theorem['margin']} | "
            f"{theorem['leaves']:,} | {time_text(theorem['find_seconds'])} | {time_text(theorem['check_seconds'])} |")


def cost_row(name: str, cost: dict[str, Any]) -> str:
    return (f"| {name} | {time_text(cost['seconds'])} | {time_text(cost['low'])} to {time_text(cost['high'])} | "
            f"{time_text(cost['typical'])} | {cost['samples']:,} | {cost['cut']:,} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False,
                                     epilog="Other flags, such as --threads, go to the program.")
    what = parser.add_mutually_exclusive_group()
    what.add_argument("--theorem", metavar="FOLDER", help="verify this proof, and record its claim")
    what.add_argument("--estimate", metavar="FOLDER", help="estimate the whole proof with the samples in this folder")
    parser.add_argument("--cathedral", default=str(DOCS.parent / "build/cathedral"))
    parser.add_argument("--data", type=Path, default=DOCS.parent / "data/proofs.json")
    parser.add_argument("--page", type=Path, default=DOCS / "playing/proofs.md")
    options, flags = parser.parse_known_args()

    def read_data() -> Any:
        data = json.loads(options.data.read_text(encoding="utf-8"))
        if data["version"] != 1:
            raise SystemExit(f"{options.data} is not of version 1")
        return data

    data = read_data()
    if options.theorem:
        checked = answer_of([options.cathedral, "verify", options.theorem, *flags])
        data = read_data()  # That may have taken hours.
        add_theorem(data, checked)
    elif options.estimate:
        claim = ["--for", "dark", "--at-least", "1"]
        found = answer_of([options.cathedral, "estimate", options.estimate, *claim, *flags])
        if found["claim"]["rules"] != "standard" or not found["cathedrals"]:
            raise SystemExit("only the estimate for the whole standard game is recorded")
        data = read_data()
        data["leaf_nodes"] = found["leaf_nodes"]
        data["whole"] = cost_of(found["whole"])
        data["cathedrals"] = [{"move": part["move"], **cost_of(part)} for part in found["cathedrals"]]
    elif flags:
        parser.error("unrecognized arguments: " + " ".join(flags))

    page = options.page.read_text(encoding="utf-8")
    page = with_rows(page, "After the moves", [theorem_row(theorem) for theorem in data["theorems"]])
    page = with_rows(page, "Proof", [cost_row("The whole game", data["whole"])])
    page = with_rows(page, "Cathedral", [cost_row(f"`{cost['move']}`", cost) for cost in data["cathedrals"]])
    options.data.write_text(data_text(data), encoding="utf-8")
    options.page.write_text(page, encoding="utf-8")


if __name__ == "__main__":
    main()
