#!/usr/bin/env python3
"""Rewrites the tables of playing/openings.md from the program's built-in book."""

import argparse
import json
import subprocess
from pathlib import Path
from typing import Any

from tables import with_rows

DOCS = Path(__file__).parent
PAGE = DOCS / "playing/openings.md"


def measured(play: dict[str, Any]) -> str:
    return f"{play['margin']:+.2f}" + ("" if play["error"] is None else f" ± {play['error']:.2f}")


def strength_rows(findings: dict[str, Any]) -> list[str]:
    def cell(play: dict[str, Any]) -> str:
        return f"{measured(play)}; {play['score']:.0%} of {play['rounds']:,}"

    return [f"| {row['playouts']:,} | {cell(row['any_placement'])} | {cell(row['best_placements'])} | "
            f"{cell(row['balanced'])} |" for row in findings["strengths"]]


def placement_rows(findings: dict[str, Any]) -> list[str]:
    return [f"| {site['middle']} | `{site['move']}` | {site['search']:+.2f} | "
            f"{measured(site['self_play'])} | {site['self_play']['rounds']} | {site['self_play']['score']:.0%} |"
            for site in findings["placements"]]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cathedral", default=DOCS.parent / "build/cathedral")
    parser.add_argument("--out", type=Path, default=PAGE)
    options = parser.parse_args()
    findings = json.loads(subprocess.check_output([options.cathedral, "openings", "--json"]))
    page = with_rows(PAGE.read_text(encoding="utf-8"), "Playouts a move", strength_rows(findings))
    options.out.write_text(with_rows(page, "Middle", placement_rows(findings)), encoding="utf-8")


if __name__ == "__main__":
    main()
