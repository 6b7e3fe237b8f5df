"""A function as a bot that speaks GTP, with every command of docs/reference/gtp.md."""

import argparse
import inspect
import os
import random
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from typing import BinaryIO, TypeAlias

from . import _core
from ._core import Move, Position

Chooser: TypeAlias = Callable[..., Move | str]


def _defaults_of(function: Chooser) -> dict[str, object]:
    """Which of `seconds` and `lead` it takes, each with its default."""
    try:
        parameters = inspect.signature(function).parameters.values()
    except ValueError:  # some built-in functions have no signature
        return {}
    return {parameter.name: None if parameter.default is parameter.empty else parameter.default
            for parameter in parameters if parameter.name in ("seconds", "lead")}


class Bot:
    """The GTP side of a function, with no input or output: for tests, and for other ways of carrying the lines.

    `choose(position)` gets a copy of the position whenever it is to move, and returns a Move, its text or "resign".
    If it has a parameter `seconds`, that gets the time that the move should take, when there is a clock. One called
    `lead` gets how many points the mover is ahead, in a match's last round. Otherwise each is its default, or None.

    `rules` and `first` hold until the controller sets others. GTP's `set_random_seed` calls `set_seed`.
    """

    def __init__(self, choose: Chooser, *, name: str = "Python bot", version: str = "", rules: str = "standard",
                 first: str = "dark", set_seed: Callable[[int], object] = random.seed) -> None:
        if not callable(choose):
            raise TypeError(f"a bot needs a function that chooses a move, not {type(choose).__name__}")
        self._choose = choose
        self._set_seed = set_seed
        self._defaults = _defaults_of(choose)
        self._session = _core.GtpSession(rules, first, name, version)

    @property
    def has_quit(self) -> bool:
        """Whether it has been sent `quit`, after which it answers nothing."""
        return self._session.has_quit

    def respond(self, commands: str | bytes) -> str:
        """The responses to one or more lines. An illegal choice is answered with `?`, and an exception passes on."""
        lines = commands.encode() if isinstance(commands, str) else commands
        return self._session.respond(lines, self._ask, self._set_seed)

    def _ask(self, position: Position, seconds: float | None, lead: int | None) -> Move | str:
        known = {"seconds": seconds, "lead": lead}
        return self._choose(position, **{name: default if known[name] is None else known[name]
                                         for name, default in self._defaults.items()})


@contextmanager
def _private_output() -> Iterator[BinaryIO]:
    """The real standard output. Meanwhile whatever else is printed, even by C code, goes to standard error."""
    with os.fdopen(os.dup(1), "wb") as output:
        os.dup2(2, 1)
        try:
            sys.stdout.flush()
            with redirect_stdout(sys.stderr):
                yield output
        finally:
            os.dup2(output.fileno(), 1)


def run_bot(choose: Chooser, *, name: str | None = None, version: str = "", rules: str = "standard",
            first: str = "dark", set_seed: Callable[[int], object] = random.seed) -> None:
    """Speaks GTP on standard input and output until `quit` or the end of the input. `Bot` describes the arguments.

    The name is the script's unless one is given. `--seed N` on the command line calls `set_seed`, and other arguments
    are left to you. What the function prints goes to standard error.
    """
    bot = Bot(choose, name=Path(sys.argv[0]).stem if name is None else name, version=version, rules=rules, first=first,
              set_seed=set_seed)
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    parser.add_argument("--seed", type=int)
    if (seed := parser.parse_known_args()[0].seed) is not None:
        set_seed(seed)
    if sys.stdin.isatty():
        print("This bot is waiting for GTP commands. Try `genmove light`, `showboard` or `quit`.", file=sys.stderr)
    with _private_output() as output:
        while not bot.has_quit and (line := sys.stdin.buffer.readline()):
            output.write(bot.respond(line).encode())
            output.flush()
