#!/usr/bin/env python3
"""Draws the pictures of docs/playing/rules.md. Each board is what the program makes of a list of moves."""

import argparse
import json
import subprocess
from pathlib import Path
from typing import Any, NamedTuple, Optional

Cell = tuple[int, int]  # column, and row from the top

UNIT = 30
PANEL = 380
INK = "#40342a"
ACCENT = "#d6402b"
# A roof's slopes towards the north, east, south and west, lit from the north-west, and its outline.
ROOFS = {"dark": ("#946241", "#5e3a24", "#4b2d1b", "#7d5033", "#2c190d"),
         "light": ("#fdf0cf", "#e2bf82", "#d1a968", "#f5dcaa", "#8a6630"),
         None: ("#cdd2d8", "#8d959f", "#78818c", "#b3b9c2", "#454c55")}
LAND = {"d": ("#c9a988", "#5e3a24"), "l": ("#f9e39b", "#b98a2c")}
DIRECTIONS = [(1, 0), (0, 1), (-1, 0), (0, -1)]  # along a cell's north, east, south and west sides, clockwise


class Scene(NamedTuple):
    moves: str
    caption: str


CATHEDRAL = "g2,g3,f4,g4,h4,g5 "
LONE_STABLE = CATHEDRAL + "d8,d9,d10 b9,b10 a7,b7 h8,i8,i9 "
SCENES = {
    "corners": [Scene(CATHEDRAL + "a8,b8 h8,i8,i9 c9,c10", "Only a corner: the area leaks"),
                Scene(CATHEDRAL + "a8,b8 h8,i8,i9 c8,c9,c10", "Side to side: four squares for Dark")],
    "cathedral": [Scene("d1,c2,d2,e2,d3,d4 a4,b4 h8,i8,i9 c4,c5", "The cathedral closes nothing"),
                  Scene(CATHEDRAL + "d1,c2,d2,e2,d3 h8,i8,i9 a4,b4 j6 c4,d4,d5", "Dark's own buildings do")],
    "capture": [Scene(LONE_STABLE, "Light's stable stands alone"),
                Scene(LONE_STABLE + "c7,d7", "Dark closes the gap and captures it")],
    "pairs": [Scene(LONE_STABLE + "b3,c3,b4,c4 a8", "Light adds a tavern in time"),
              Scene(LONE_STABLE + "b3,c3,b4,c4 a8 c7,d7", "Two inside: both are safe")],
    "first-turn": [Scene(CATHEDRAL + "a8,b8,b9,c9,c10", "A first building claims nothing"),
                   Scene(CATHEDRAL + "a8,b8,b9,c9,c10 h8,i8,i9 b3,c3,b4,c4", "The second does, wherever it goes")],
    "whole-city": [Scene(CATHEDRAL + "b8,c8,c9,d9,d10 a8,a9,a10", "Light's first building is careless"),
                   Scene(CATHEDRAL + "b8,c8,c9,d9,d10 a8,a9,a10 a6,b6,b7", "One piece on each side: both fall")],
}

# One placement of each of Dark's buildings. Light's are their mirror images.
SUPPLY = [["a1", "a1,b1", "b1,a2,b2", "a1,b1,c1", "a1,b1,a2,b2", "b1,a2,b2,c2"],
          ["b1,c1,a2,b2", "b1,a2,b2,b3,c3", "a1,c1,a2,b2,c2", "c1,b2,c2,a3,b3", "b1,a2,b2,c2,b3"]]


def state_after(program: str, moves: str, rules: str = "standard") -> Any:
    """Nobody is skipped on the way to a picture, so the colours alternate."""
    order = ["light", "dark"] if rules == "standard" else ["dark", "light"]
    commands = [f"play {order[index % 2]} {move}" for index, move in enumerate(moves.split())]
    replies = subprocess.run([program, "gtp", "--rules", rules], input="\n".join([*commands, "cathedral-state\n"]),
                             capture_output=True, text=True, check=True).stdout.strip().split("\n\n")
    for command, reply in zip(commands, replies):
        if not reply.startswith("="):
            raise SystemExit(f"in {moves}: {command}: {reply}")
    return json.loads(replies[-1][1:])


def cells_of(move: str) -> set[Cell]:
    return {(ord(square[0]) - ord("a"), 10 - int(square[1:])) for square in move.split(",")}


def corners_of(cells: set[Cell]) -> list[tuple[Cell, int, int]]:
    """Each corner of the outline, clockwise, with the directions in which the outline arrives and leaves."""
    leaving = {}
    for x, y in cells:
        for side, start in enumerate([(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)]):
            along_x, along_y = DIRECTIONS[side]
            if (x + along_y, y - along_x) not in cells:
                leaving[start] = side
    corners, at = [], min(leaving)
    for _ in leaving:
        side = leaving[at]
        at = (at[0] + DIRECTIONS[side][0], at[1] + DIRECTIONS[side][1])
        if leaving[at] != side:
            corners.append((at, side, leaving[at]))
    return corners


def outline(cells: set[Cell], inset: float) -> list[str]:
    return [f"{x * UNIT - inset * (DIRECTIONS[a][1] + DIRECTIONS[b][1]):g},"
            f"{y * UNIT + inset * (DIRECTIONS[a][0] + DIRECTIONS[b][0]):g}" for (x, y), a, b in corners_of(cells)]


def polygon(points: list[str], style: str) -> str:
    return f'<polygon points="{" ".join(points)}" {style}/>'


def text(x: float, y: float, words: str, size: int, colour: str = INK) -> str:
    return f'<text x="{x:g}" y="{y:g}" font-size="{size}" fill="{colour}">{words}</text>'


def group(x: float, y: float, parts: list[str]) -> str:
    return "\n".join([f'<g transform="translate({x:g} {y:g})">', *parts, "</g>"])


def building(cells: set[Cell], owner: Optional[str]) -> str:
    """A hipped roof: one slope from each wall up to the ridge, with faint seams to count the squares by."""
    tones = ROOFS[owner]
    eaves, ridge = outline(cells, 2), outline(cells, 14)
    parts = [polygon(eaves, 'opacity=".25" transform="translate(1.5 2)"'), polygon(eaves, f'fill="{tones[3]}"')]
    for index, (_, side, _) in enumerate(corners_of(cells)):
        slope = [eaves[index - 1], eaves[index], ridge[index], ridge[index - 1]]
        parts.append(polygon(slope, f'fill="{tones[side]}"'))
    seams = [f"M{x * UNIT} {y * UNIT + 2}v26" for x, y in sorted(cells) if (x - 1, y) in cells]
    seams += [f"M{x * UNIT + 2} {y * UNIT}h26" for x, y in sorted(cells) if (x, y - 1) in cells]
    if seams:
        parts.append(f'<path d="{"".join(seams)}" stroke="{tones[4]}" opacity=".3"/>')
    return "".join([*parts, polygon(eaves, f'fill="none" stroke="{tones[4]}"')])


def city() -> list[str]:
    parts = ['<rect x="-18" y="-18" width="336" height="336" rx="4" fill="#857d70"/>',
             '<rect x="-19" y="-19" width="338" height="338" fill="none" stroke="#6b6458" stroke-width="5" '
             'stroke-dasharray="13" stroke-linejoin="miter"/>',
             '<rect width="300" height="300" fill="#dfe0c6"/>']
    parts += [f'<circle cx="{x}" cy="{y}" r="12" fill="#9a9284" stroke="#6b6458" stroke-width="4"/>'
              for x in (-12, 312) for y in (-12, 312)]
    for index in range(10):
        parts.append(text(index * UNIT + 15, 312, "abcdefghij"[index], 11, "#fff"))
        parts.append(text(-8.5, index * UNIT + 19, str(10 - index), 11, "#fff"))
    return parts


def panel(program: str, scene: Scene) -> list[str]:
    state = state_after(program, scene.moves)
    parts = city()
    for y, row in enumerate(state["board"]):
        for x, mark in enumerate(row):
            if mark in LAND:
                parts.append(f'<path d="M{x * UNIT} {y * UNIT}h30v30h-30z" fill="{LAND[mark][0]}"/>'
                             f'<circle cx="{x * UNIT + 15}" cy="{y * UNIT + 15}" r="3" fill="{LAND[mark][1]}"/>')
    grid = "".join(f"M{at} 0v300M0 {at}h300" for at in range(0, 301, UNIT))
    parts.append(f'<path d="{grid}" stroke="{INK}" opacity=".2"/>')
    parts += [building(cells_of(piece["squares"]), piece["owner"]) for piece in state["pieces"]]
    last_move = outline(cells_of(scene.moves.split()[-1]), 1)
    parts.append(polygon(last_move, f'fill="none" stroke="{ACCENT}" stroke-width="2.5"'))
    return [*parts, text(150, 348, scene.caption, 16)]


def exhibit(x: float, y: float, cells: set[Cell], owner: Optional[str], label: str) -> str:
    """A piece centred over its label."""
    columns = [column for column, _ in cells]
    shift = (min(columns) + max(columns) + 1) * UNIT / 2
    return group(x - shift, y - 10 * UNIT, [building(cells, owner)]) + text(x, y + 22, label, 14)


def piece_chart(program: str) -> list[str]:
    parts = []
    for row, moves in enumerate(SUPPLY):
        for column, move in enumerate(moves):
            state = state_after(program, move, "wood")
            kind = next(piece["kind"] for piece in state["pieces"] if piece["owner"])
            label = kind + (" × 2" if state["supply"]["light"][kind] == 2 else "")
            x, y = 80 + 120 * column, 85 + 145 * row
            parts.append(exhibit(x, y, cells_of(move), "dark", label))
            if kind in ("abbey", "academy"):
                mirrored = {(2 - across, down) for across, down in cells_of(move)}
                parts.append(exhibit(x, y + 145, mirrored, "light", f"Light's {kind}"))
    [cathedral] = state_after(program, "b1,b2,a3,b3,c3,b4")["pieces"]
    return [*parts, exhibit(680, 375, cells_of(cathedral["squares"]), None, cathedral["kind"])]


def picture(height: int, parts: list[str]) -> str:
    size = f'width="{2 * PANEL}" height="{height}"'
    return "\n".join([f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {2 * PANEL} {height}" '
                      'font-family="Georgia, serif" text-anchor="middle" stroke-linejoin="round">',
                      f'<rect {size} rx="12" fill="#f7f2e6"/>', *parts, "</svg>\n"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cathedral", default="build/cathedral", help="the program (default: %(default)s)")
    parser.add_argument("--out", type=Path, default=Path(__file__).parent)
    options = parser.parse_args()
    pictures = {"pieces": picture(420, piece_chart(options.cathedral))}
    for name, scenes in SCENES.items():
        panels = [group(40 + PANEL * index, 38, panel(options.cathedral, scene)) for index, scene in enumerate(scenes)]
        pictures[name] = picture(404, panels)
    for name, svg in pictures.items():
        (options.out / f"rules-{name}.svg").write_text(svg, encoding="utf-8")


if __name__ == "__main__":
    main()
