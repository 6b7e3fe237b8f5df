"""The computer player: choosing, analysing and reviewing moves."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from . import _core
from ._core import Match, Move, Position, Record
from ._values import Colour, FileName, seed_of

LEVELS = range(_core.LOWEST_LEVEL, _core.HIGHEST_LEVEL + 1)
"""The playing strengths, gentlest first."""


@dataclass(frozen=True)
class Candidate:
    """A move and what the engine expects of it, from the mover's side."""

    move: Move
    margin: float
    """The opponent's final points in this round less the mover's."""
    win_chance: float
    """From 0 to 1: of the round, or of the match if a `lead` was given. A draw counts half."""
    proven: bool
    """Whether the margin is exact, though another move's may be higher."""
    playouts: int
    """Its share of the work."""
    line: list[Move]
    """The main line, which starts with the move."""


@dataclass(frozen=True)
class Analysis:
    """What a search found."""

    candidates: list[Candidate]
    """The best first."""
    solved: bool
    """Whether it is proven that no move beats the first, whose margin is then the position's exact value."""
    playouts: int
    seconds: float
    ownership: list[list[float]]
    """Ten rows of ten, row 10 first, from 1 (surely Dark's) to -1 (surely Light's)."""

    @property
    def best(self) -> Candidate:
        """The first of the candidates."""
        return self.candidates[0]


@dataclass(frozen=True)
class Reason:
    """Why a move is worse than the best one. Both lines start before the move, and run to the round's end."""

    code: str
    """A stable name for programs, such as `capture-allowed`."""
    text: str
    """One sentence of English."""
    played_line: list[Move]
    better_line: list[Move]
    squares_lost: list[str]
    """They end as the mover's in the better line, and as the opponent's in the played one."""
    squares_won: list[str]
    """The other way round."""


@dataclass(frozen=True)
class Judgement:
    """One move of a review. The figures are from the mover's side, in points of the round's final margin."""

    mover: Colour
    move: Move
    grade: Literal["best", "good", "slip", "mistake", "blunder"]
    loss: float
    margin: float
    """After the move."""
    proven: bool
    """Whether no move beats `best`, and both margins are exact."""
    best: Candidate
    reason: Reason | None
    """For a slip or worse."""


def _judgement_of(fields: dict[str, Any]) -> Judgement:
    fields.update(best=Candidate(**fields["best"]), reason=fields["reason"] and Reason(**fields["reason"]))
    return Judgement(**fields)


class Engine:
    """The engine of `cathedral gtp`, `analyze` and `review`.

    A search ends at the first of its limits. It lets other threads run, and Ctrl-C stops it. With one thread and no
    limit in seconds, an answer depends only on the seed and the question. An engine makes one search at a time, and
    raises RuntimeError if it is asked for a second.
    """

    def __init__(self, *, seed: int = _core.REVIEW_SEED, threads: int = 1, memory: int = 256, book: bool = True,
                 weights: FileName | None = None) -> None:
        """`memory` is in megabytes. `weights` is a file from `cathedral train`, in place of the built-in network."""
        contents = b"" if weights is None else Path(weights).read_bytes()
        if weights is not None and not contents:
            raise _core.InputError(f"{weights} is empty")
        self._engine = _core.Engine(seed_of(seed), threads, memory, book, contents)

    def choose(self, position: Position, *, level: int | None = None, playouts: int | None = None,
               seconds: float | None = None, lead: int | None = None) -> Move:
        """The move that it would play: at the highest level, unless there is a limit.

        In a match's last round, `lead` is how many points the mover is ahead, as `Match.lead` gives it.
        """
        return self._engine.choose(position, level, playouts, seconds, lead)

    def analyze(self, position: Position, *, playouts: int | None = None, seconds: float | None = None,
                lead: int | None = None, lines: int = 3) -> Analysis:
        """The best few moves. With no limit it works as hard as a review does."""
        fields = self._engine.analyze(position, playouts, seconds, lead, lines)
        fields.update(candidates=[Candidate(**candidate) for candidate in fields["candidates"]])
        return Analysis(**fields)

    def review(self, match: Match | Record, *, playouts: int | None = None,
               seconds: float | None = None) -> list[list[Judgement]]:
        """A judgement for each of `match.moves`. The limits are for each position."""
        if isinstance(match, Record):
            match = match.match
        return [[_judgement_of(move) for move in moves] for moves in self._engine.review(match, playouts, seconds)]

    def stop(self) -> None:
        """From another thread, makes a search that has begun answer now. A review raises RuntimeError instead."""
        self._engine.stop()
