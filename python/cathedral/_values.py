"""Small values that several modules share."""

import operator
import os
from typing import Literal, TypeAlias

Colour: TypeAlias = Literal["dark", "light"]
FileName: TypeAlias = str | os.PathLike[str]

SYMMETRIES = range(8)
"""What `transformed` takes: 0 to 3 turn the board clockwise, and 4 to 7 first mirror it and swap the colours."""


def seed_of(seed: int) -> int:
    """Any integer as one of 64 bits."""
    return operator.index(seed) % 2**64
