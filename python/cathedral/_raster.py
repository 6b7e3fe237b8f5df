"""A position as pixels, for videos of episodes."""

import numpy as np
from numpy.typing import NDArray

from ._core import Position

CELL = 32
EDGE = 2

GRID = (176, 160, 128)
GROUND = {".": (226, 214, 186), "d": (170, 136, 108), "l": (252, 244, 214)}
# The edge and the roof, by owner.
PAINTS = {"dark": ((36, 20, 11), (95, 58, 33)), "light": ((125, 90, 38), (246, 223, 168)),
          None: ((57, 67, 74), (152, 163, 171))}


def to_pixels(position: Position) -> NDArray[np.uint8]:
    """Red, green and blue, of shape (320, 320, 3), with row 10 at the top."""
    state = position.state()
    pixels = np.full((10 * CELL, 10 * CELL, 3), GRID, dtype=np.uint8)

    def paint(first: tuple[int, int], last: tuple[int, int], inset: int, colour: tuple[int, int, int]) -> None:
        """Fills the squares from one corner to the other, but for a border."""
        rows, columns = (slice(low * CELL + inset, (high + 1) * CELL - inset) for low, high in zip(first, last))
        pixels[rows, columns] = colour

    for row, marks in enumerate(state["board"]):
        for column, mark in enumerate(marks):
            paint((row, column), (row, column), 1, GROUND.get(mark, GROUND["."]))
    for piece in state["pieces"]:
        cells = {(10 - int(name[1:]), ord(name[0]) - ord("a")) for name in piece["squares"].split(",")}
        # Each rectangle of up to two by two squares within the piece.
        blocks = [((row, column), (below, right)) for row, column in cells for below in (row, row + 1)
                  for right in (column, column + 1) if {(below, column), (row, right), (below, right)} <= cells]
        for layer, colour in enumerate(PAINTS[piece["owner"]]):
            for first, last in blocks:
                paint(first, last, 1 + layer * EDGE, colour)
    return pixels
