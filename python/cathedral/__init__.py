"""The board game Cathedral: its rules, records, an engine, a solver, and bots that speak GTP.

    position = cathedral.Position()
    while not position.is_over:
        position.play(random.choice(position.legal_moves()))

`cathedral.rl` and `cathedral.pettingzoo` are for reinforcement learning. They are imported apart, so that a bot starts
without NumPy.
"""

import copyreg
from typing import Any

from ._core import VERSION as __version__
from ._core import (InputError, Match, Move, Moves, Position, Record, instruction_set, level_name, level_rating,
                    opponent, rule_options, rule_presets)
from ._values import SYMMETRIES, Colour
from .engine import LEVELS, Analysis, Candidate, Engine, Judgement, Reason
from .gtp import Bot, run_bot
from .records import RecordWarning, parse_records, read_records, write_records
from .solver import Solution, Solver

__all__ = [
    "LEVELS", "SYMMETRIES", "Analysis", "Bot", "Candidate", "Colour", "Engine", "InputError", "Judgement", "Match",
    "Move", "Moves", "Position", "Reason", "Record", "RecordWarning", "Solution", "Solver", "__version__",
    "instruction_set", "level_name", "level_rating", "opponent", "parse_records", "read_records", "rule_options",
    "rule_presets", "run_bot", "write_records",
]


def _as_list(moves: Moves) -> tuple[Any, tuple[list[Move]]]:
    return list, (list(moves),)


# A search tree that keeps `legal_moves()` in its nodes can then be copied, saved, or sent to another process.
copyreg.pickle(Moves, _as_list)
