"""Cathedral's C++ core. Import its names from `cathedral`."""

from collections.abc import Iterator, Sequence
from typing import Any, Literal, overload

import numpy
import numpy.typing


class InputError(ValueError):
    """
    A move, position, rule set, record or limit can't be accepted. `code` names the cause for programs.
    """

    code: str

VERSION: str

def instruction_set() -> str:
    """
    The processor's instructions that are in use: `baseline`, `avx2`, `avx512`, or `native` in a tuned build.
    """

def opponent(colour: str) -> Literal['dark', 'light']:
    """The other colour."""

def rule_presets() -> dict[str, str]:
    """Each preset's name, with what it is."""

def rule_options() -> dict[str, dict[str, str]]:
    """
    Each option that is a choice, with the meaning of each value. `rounds`, `head-start` and `bonus` take numbers.
    """

LOWEST_LEVEL: int = 0

HIGHEST_LEVEL: int = 8

def level_name(level: int) -> str:
    """What the level is called, such as `Mason`."""

def level_rating(level: int) -> int:
    """Its strength on Elo's scale, measured among the levels."""

class Move:
    """
    A piece on its squares. It never changes, and `str(move)` is the usual notation.
    """

    def __init__(self, text: str) -> None:
        """
        Reads squares, as in `a9,b9,b10`. Only a position can say whether the move is legal.
        """

    @staticmethod
    def from_action(action: int) -> Move:
        """The move with that number."""

    @property
    def action(self) -> int:
        """
        Its number, which is the same in every position and leaves out what it spares.
        """

    @property
    def piece(self) -> str:
        """The piece's name, such as `inn`."""

    @property
    def size(self) -> int:
        """How many squares it covers."""

    @property
    def squares(self) -> list[str]:
        """The squares that it covers, by row and then by column."""

    def transformed(self, symmetry: int) -> Move:
        """The same move in `position.transformed(symmetry)`."""

    def __str__(self) -> str: ...

    def __repr__(self) -> str: ...

    def __eq__(self, other: object, /) -> bool: ...

    def __hash__(self) -> int: ...

    def __reduce__(self) -> tuple[Any, ...]: ...

class Moves(Sequence[Move]):
    """
    The moves that were legal when it was made, with the largest buildings first.
    """

    def __len__(self) -> int: ...

    @overload
    def __getitem__(self, arg: int, /) -> Move: ...

    @overload
    def __getitem__(self, arg: slice, /) -> list[Move]: ...

    def __iter__(self) -> Iterator[Move]: ...

    def __contains__(self, item: object, /) -> bool: ...

    def __repr__(self) -> str: ...

class Position:
    """
    One moment of a round. Only `play` changes it, so put a copy in a set or a dict.
    """

    def __init__(self, rules: str = 'standard', first: str = 'dark', position: str | None = None, moves: str = '') -> None:
        """
        The start of a round in which `first` builds first, or else a position string, and then the moves.
        """

    def legal_moves(self) -> Moves:
        """
        The mover's moves, each of which takes every capture. There are none once the round is over.
        """

    def play(self, move: Move | str) -> None:
        """
        Plays a move or its text. An illegal one raises ValueError, with the reason, and changes nothing.
        """

    def after(self, move: Move | str) -> Position:
        """A copy in which the move has been played."""

    def copy(self) -> Position:
        """A position that changes apart from this one."""

    def is_legal(self, move: Move | str) -> bool:
        """Whether `play` would accept the move."""

    def parse_move(self, move: Move | str) -> Move:
        """
        The legal move that a text such as `inn 2 b10` means here. Raises ValueError as `play` does.
        """

    def captures(self, move: Move | str) -> list[Move]:
        """
        The pieces that a legal move would capture, each as the move that placed it.
        """

    def transformed(self, symmetry: int) -> Position:
        """
        A copy of equal value: 0 to 3 turn it clockwise, and 4 to 7 first mirror it and swap the colours.
        """

    @property
    def rules(self) -> str:
        """The rule set."""

    @property
    def to_move(self) -> Literal['dark', 'light'] | None:
        """
        Who is to move, or None once the round is over. A player may move several times running.
        """

    @property
    def is_over(self) -> bool:
        """Whether nobody can build."""

    @property
    def cathedral_due(self) -> bool:
        """Whether the next move places the cathedral."""

    def head_start_left(self, colour: str) -> int:
        """
        How many extra buildings that player's first turn still has, under `head-start`.
        """

    def score(self, colour: str) -> int:
        """
        The points against that player if the round ended now. Fewer is better.
        """

    def margin(self, colour: str) -> int:
        """
        The opponent's score less that player's, without any bonus. More is better.
        """

    def supply(self, colour: str) -> dict[str, int]:
        """How many of each building that player has left."""

    def buildings(self, colour: str) -> list[str]:
        """The squares that player has built on."""

    def territory(self, colour: str) -> list[str]:
        """The vacant squares where only that player may build."""

    def open_ground(self) -> list[str]:
        """The vacant squares that nobody has claimed."""

    def state(self) -> dict[str, Any]:
        """
        The board, the pieces, the supplies and more, as GTP's `cathedral-state` gives them.
        """

    def to_string(self) -> str:
        """The position string, which holds everything but the rules."""

    def svg(self, highlight: Move | None = None) -> str:
        """A whole SVG picture. It outlines the piece that a move placed."""

    def __str__(self) -> str: ...

    def __repr__(self) -> str: ...

    def __eq__(self, other: object, /) -> bool: ...

    def __hash__(self) -> int: ...

    def __copy__(self) -> Position: ...

    def __deepcopy__(self, memo: object) -> Position: ...

    def __reduce__(self) -> tuple[Any, ...]: ...

class Match:
    """
    Rounds in which the first move alternates, with every move that was made.
    """

    def __init__(self, rules: str = 'standard', first: str = 'dark', position: str | None = None) -> None:
        """
        A match with no moves. One that starts from a position string has only that round.
        """

    def play(self, move: Move | str) -> None:
        """Plays a move or its text, as `Position.play` does."""

    def next_round(self) -> None:
        """
        Starts the next round. Raises ValueError unless `between_rounds` is true.
        """

    def resign(self, colour: str) -> None:
        """Ends the match, which that player loses."""

    def agree_draw(self) -> None:
        """Ends the match as a draw, whatever the score."""

    def undo(self) -> bool:
        """
        Takes back a resignation or an agreed draw, or else the last move. Returns False if there is none.
        """

    def copy(self) -> Match:
        """A match that changes apart from this one."""

    def __repr__(self) -> str: ...

    def __setstate__(self, arg: tuple[int, str, str, str | None, Sequence[Sequence[str]], str, str | None], /) -> None: ...

    def __reduce__(self) -> tuple[Any, ...]: ...

    @property
    def rules(self) -> str:
        """The rule set."""

    @property
    def position(self) -> Position:
        """
        A copy of the current position. To change the match, use its own `play`.
        """

    @property
    def moves(self) -> list[list[Move]]:
        """A list for each round that has begun."""

    @property
    def positions(self) -> list[list[Position]]:
        """For each round, the position before each move, and then the last one."""

    @property
    def is_over(self) -> bool:
        """Whether it has ended, in any way."""

    @property
    def between_rounds(self) -> bool:
        """Whether a round has ended, and another is waiting for `next_round`."""

    @property
    def winner(self) -> Literal['dark', 'light'] | None:
        """None for a draw, and until it is over."""

    @property
    def ending(self) -> str | None:
        """
        `score`, `resigned`, `time`, `forfeit`, `cancelled`, or `agreed` for a draw by agreement. None until it is over.
        """

    def total(self, colour: str) -> int:
        """
        That player's points from the rounds that have ended, less any bonus. The lower total wins.
        """

    def lead(self, colour: str) -> int | None:
        """
        How many points that player was ahead when the last round began, with any bonus. None before then.
        """

class Record:
    """
    A match as a file holds it, with its names, comments and variations. It never changes.
    """

    def __init__(self, match: Match, dark: str = '', light: str = '', date: str = '') -> None:
        """A new record, with the players' names and a date as YYYY-MM-DD."""

    @property
    def match(self) -> Match:
        """A copy of the match that its main lines make."""

    def player(self, colour: str) -> str:
        """That player's name, or an empty string."""

    @property
    def date(self) -> str:
        """The date, or an empty string."""

    def info(self, name: str, round: int = 0) -> str:
        """An SGF property of a round, such as `EV`, or an empty string."""

    @property
    def comments(self) -> list[list[str]]:
        """The comment on each position of `match.positions`, or an empty string."""

    @property
    def time_left(self) -> list[list[float | None]]:
        """
        The seconds on the mover's clock after each of `match.moves`, where the record says.
        """

    def nodes(self, round: int = 0) -> list[dict[str, Any]]:
        """
        A round with its variations, root first. Each node has a `move`, its SGF `properties`, and the indices of its `children`, of which the first is the main line.
        """

    def to_string(self, format: str = 'sgf') -> str:
        """
        A file's text, as `sgf`, `list` or `course`. Only SGF holds everything.
        """

    def losses(self, format: str) -> list[str]:
        """What that format leaves out of this record, such as `comments`."""

    def __repr__(self) -> str: ...

    def __setstate__(self, arg: str, /) -> None: ...

    def __reduce__(self) -> tuple[Any, ...]: ...

def format_for_ending(arg: str, /) -> str: ...

MAX_RECORD_BYTES: int = 268435456

class RecordReader:
    def __init__(self, arg0: bytes, arg1: str, arg2: str, /) -> None: ...

    def next(self) -> Record | None: ...

    def new_warnings(self) -> list[str]: ...

REVIEW_SEED: int = 1

class Engine:
    def __init__(self, seed: int, threads: int, memory: int, book: bool, weights: bytes) -> None: ...

    def choose(self, position: Position, level: int | None, playouts: int | None, seconds: float | None, lead: int | None) -> Move: ...

    def analyze(self, position: Position, playouts: int | None, seconds: float | None, lead: int | None, lines: int) -> dict[str, Any]: ...

    def review(self, match: Match, playouts: int | None, seconds: float | None) -> list[list[dict[str, Any]]]: ...

    def stop(self) -> None: ...

class Solver:
    def __init__(self, threads: int, memory: int) -> None: ...

    def solve(self, position: Position, seconds: float | None, nodes: int | None) -> dict[str, Any]: ...

    def at_least(self, position: Position, margin: int, seconds: float | None, nodes: int | None) -> bool | None: ...

    def solve_moves(self, position: Position, seconds: float | None, nodes: int | None) -> list[dict[str, Any]]: ...

    def stop(self) -> None: ...

class GtpSession:
    def __init__(self, rules: str, first: str, name: str, version: str) -> None: ...

    def respond(self, lines: bytes, choose: object, set_seed: object) -> str: ...

    @property
    def has_quit(self) -> bool: ...

ENCODING_VERSION: int = 1

ACTION_COUNT: int = 2765

HIGHEST_ENTRY: int = 4

def plane_names() -> list[str]: ...

def observation(position: Position, colour: str | None = None) -> numpy.typing.NDArray[numpy.int8]:
    """
    The planes, of shape (37, 10, 10), from that player's side: by default the mover's, and Dark's at the end.
    """

def action_mask(position: Position) -> numpy.typing.NDArray[numpy.bool_]:
    """For each of the 2,765 actions, whether the mover may take it."""

def legal_move_of(arg0: Position, arg1: int, /) -> Move: ...

def reward(arg0: Position, arg1: str, /) -> int: ...

def episode_margin(arg0: Position, arg1: str, /) -> int: ...

def check_start(arg: Position, /) -> None: ...

class SelfPlay:
    def __init__(self, playouts: int, sampled_moves: int, seed: int) -> None: ...

    def round(self, start: Position, number: int) -> dict[str, Any]: ...

    def stop(self) -> None: ...

class Batch:
    def __init__(self, starts: Sequence[Position], size: int, seed: int) -> None: ...

    def step(self, actions: numpy.typing.NDArray[numpy.int64] | None) -> dict[str, Any]: ...

    def random_actions(self) -> numpy.typing.NDArray[numpy.int64]: ...

    def position(self, index: int) -> Position: ...
