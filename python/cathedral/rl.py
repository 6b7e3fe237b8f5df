"""Arrays for reinforcement learning: actions, masks, observations, a batched environment and self-play.

An episode is one round. docs/bots/learning.md describes the encoding, which changes only with `ENCODING_VERSION`.
"""

import functools
import zlib
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple
from zipfile import BadZipFile

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._core import ACTION_COUNT, ENCODING_VERSION, InputError, Move, Position, action_mask, observation
from ._files import new_file
from ._values import FileName, seed_of

__all__ = [
    "ACTION_COUNT", "ENCODING_VERSION", "OBSERVATION_SHAPE", "PLANES", "BatchEnv", "Step", "action_mask",
    "action_permutation", "export_self_play", "load_self_play", "observation", "self_play",
]

PLANES = tuple(_core.plane_names())
"""The name of each plane of an observation."""

OBSERVATION_SHAPE = (len(PLANES), 10, 10)

_MAX_THREADS = 256


@functools.cache
def action_permutation(symmetry: int) -> NDArray[np.int64]:
    """For each action, the one that it becomes in `position.transformed(symmetry)`. The array is read-only."""
    actions = np.array([Move.from_action(action).transformed(symmetry).action for action in range(ACTION_COUNT)],
                       dtype=np.int64)
    actions.flags.writeable = False
    return actions


def _starts_of(rules: str | None, starts: Sequence[Position] | None) -> list[Position]:
    if starts is None:
        return [Position("standard" if rules is None else rules, first) for first in ("dark", "light")]
    if rules is not None:
        raise InputError("give rules or starts, not both: a position has its own rules")
    if not starts:
        raise InputError("there is no position to start from")
    for start in starts:
        _core.check_start(start)
    return [start.copy() for start in starts]


class Step(NamedTuple):
    """A row for each game. The arrays are yours to keep or change. Where there are two columns, Dark's is the first."""

    observations: NDArray[np.int8]
    """(size, 37, 10, 10), each from its mover's side."""
    masks: NDArray[np.bool_]
    """(size, 2765): the mover's legal actions, of which there is always one."""
    movers: NDArray[np.int8]
    """(size,): 0 where Dark is to move, and 1 for Light."""
    done: NDArray[np.bool_]
    """(size,): where this step ended a round. The three arrays above then show the start of the next."""
    rewards: NDArray[np.float32]
    """(size, 2): 1 for a win and -1 for a loss where it is done, and otherwise 0."""
    margins: NDArray[np.float32]
    """(size, 2): by how many points each player won where it is done, and otherwise 0."""


class BatchEnv:
    """Up to 262,144 games that are stepped in one call. A round that ends begins again at once.

    Dark builds first in the even games, and Light in the odd ones. With `starts`, game i begins each of its rounds at
    `starts[i % len(starts)]` instead. The seed is only for `random_actions`. A step lets other threads run, so give
    each thread a batch of its own.
    """

    def __init__(self, size: int, rules: str | None = None, *, starts: Sequence[Position] | None = None,
                 seed: int = 0) -> None:
        self._batch = _core.Batch(_starts_of(rules, starts), size, seed_of(seed))
        self._size = int(size)

    def __len__(self) -> int:
        return self._size

    def reset(self) -> Step:
        """Puts every game at its start."""
        return Step(**self._batch.step(None))

    def step(self, actions: ArrayLike) -> Step:
        """Plays one action in each game. An illegal one raises ValueError, with the reason, and changes no game."""
        given = np.asarray(actions)
        if given.shape != (self._size,) or given.dtype.kind not in "iu":
            raise InputError(f"the actions must be {self._size} integers, not {given.dtype} of shape {given.shape}")
        return Step(**self._batch.step(np.require(given, np.int64, ["C_CONTIGUOUS", "ALIGNED"])))

    def random_actions(self) -> NDArray[np.int64]:
        """One for each game, uniform among the legal ones."""
        return self._batch.random_actions()

    def position(self, index: int) -> Position:
        """A copy of that game's position."""
        return self._batch.position(index)


def self_play(rounds: int, rules: str | None = None, *, starts: Sequence[Position] | None = None, playouts: int = 200,
              sampled_moves: int = 6, seed: int = 0, threads: int = 1) -> dict[str, NDArray[Any]]:
    """Rounds of the engine against itself, as arrays with a row for each move. They take about 0.5 MB a round.

    The arrays are `observations`, `masks`, `policies`, `values`, `margins`, `actions` and `rounds`. The rounds start as
    the games of a `BatchEnv` do. The first `sampled_moves` of each are drawn from the policy, for variety, and then the
    best is played. The result depends on the seed, and not on the machine or the threads.
    """
    if rounds < 1:
        raise InputError(f"rounds must be 1 or more, not {rounds}")
    if not 1 <= threads <= _MAX_THREADS:
        raise InputError(f"threads must be from 1 to {_MAX_THREADS}, not {threads}")
    positions = _starts_of(rules, starts)
    player = _core.SelfPlay(playouts, sampled_moves, seed_of(seed))

    def play(number: int) -> dict[str, Any]:
        arrays = player.round(positions[number % len(positions)], number)
        return {**arrays, "rounds": np.full(len(arrays["actions"]), number, dtype=np.int64)}

    pool = ThreadPoolExecutor(threads)
    try:
        played = list(pool.map(play, range(rounds)))
    finally:
        player.stop()
        pool.shutdown(cancel_futures=True)
    return {name: np.concatenate([arrays.pop(name) for arrays in played]) for name in list(played[0])}


def export_self_play(path: FileName, rounds: int, rules: str | None = None, *, starts: Sequence[Position] | None = None,
                     playouts: int = 200, sampled_moves: int = 6, seed: int = 0, threads: int = 1,
                     force: bool = False) -> None:
    """Saves `self_play` as a compressed `.npz` file, with its `encoding_version` and the `rules` of each start.

    It replaces a file that exists only with `force`, and checks that before it plays.
    """
    positions = _starts_of(rules, starts)
    with new_file(path, force) as file:
        arrays: dict[str, Any] = self_play(rounds, starts=positions, playouts=playouts, sampled_moves=sampled_moves,
                                           seed=seed, threads=threads)
        np.savez_compressed(file, encoding_version=ENCODING_VERSION, rules=[start.rules for start in positions],
                            **arrays)


def load_self_play(path: FileName) -> dict[str, NDArray[Any]]:
    """The arrays of such a file. Raises ValueError if it is something else, or has another encoding."""
    with open(path, "rb") as file:
        try:
            archive = np.lib.npyio.NpzFile(file, allow_pickle=False)
            arrays = {name: archive[name] for name in archive.files}
        except (BadZipFile, EOFError, ValueError, zlib.error) as error:
            raise InputError(f"{path} is not a whole .npz file: {error}") from None
    if "encoding_version" not in arrays:
        raise InputError(f"{path} is not an export of self-play")
    if not np.array_equal(arrays["encoding_version"], ENCODING_VERSION):
        raise InputError(f"{path} has encoding {arrays['encoding_version']}, and this package has {ENCODING_VERSION}")
    return arrays
