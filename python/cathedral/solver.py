"""Exact values. A margin is the opponent's final points less the mover's, with best play by both, and no bonus."""

from dataclasses import dataclass

from . import _core
from ._core import Move, Position


@dataclass(frozen=True)
class Solution:
    """Proven bounds on a margin, and a move that is sure to reach the lower one."""

    move: Move
    lower: int
    upper: int

    @property
    def margin(self) -> int | None:
        """The exact margin, or None if a limit stopped the search first."""
        return self.lower if self.lower == self.upper else None


class Solver:
    """The solver of `cathedral solve`. Its tables last from call to call.

    With no limit it runs until it is done, which takes too long early in a round. It lets other threads run, and Ctrl-C
    stops it. A solver makes one search at a time, and raises RuntimeError if it is asked for a second.
    """

    def __init__(self, *, threads: int = 1, memory: int = 64) -> None:
        """`memory` is in megabytes."""
        self._solver = _core.Solver(threads, memory)

    def solve(self, position: Position, *, seconds: float | None = None, nodes: int | None = None) -> Solution:
        """The mover's margin, and a best move."""
        return Solution(**self._solver.solve(position, seconds, nodes))

    def solve_moves(self, position: Position, *, seconds: float | None = None,
                    nodes: int | None = None) -> list[Solution]:
        """The margin after every legal move, best first. Each choice of pieces to spare is a move of its own."""
        return [Solution(**fields) for fields in self._solver.solve_moves(position, seconds, nodes)]

    def at_least(self, position: Position, margin: int, *, seconds: float | None = None,
                 nodes: int | None = None) -> bool | None:
        """Whether the mover can force that margin or more. None if a limit stopped the search first."""
        return self._solver.at_least(position, margin, seconds, nodes)

    def stop(self) -> None:
        """From another thread, ends a search that has begun as a limit would."""
        self._solver.stop()
