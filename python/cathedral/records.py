"""Reading and writing whole games, in the formats of docs/reference/records.md."""

import os
import warnings
from collections.abc import Iterable, Iterator

from . import _core
from ._core import InputError, Match, Record
from ._files import new_file
from ._values import FileName


class RecordWarning(UserWarning):
    """A record was read with a guess, or written with a loss."""


def _records_in(data: bytes, prefix: str, rules: str, first: str) -> Iterator[Record]:
    try:
        reader = _core.RecordReader(data, rules, first)
        while True:
            record = reader.next()
            for warning in reader.new_warnings():
                warnings.warn(prefix + warning, RecordWarning, stacklevel=2)
            if record is None:
                return
            yield record
    except InputError as error:
        error.args = (prefix + str(error),)
        raise


def parse_records(text: str | bytes, *, rules: str = "standard", first: str = "dark") -> Iterator[Record]:
    """Each match of a text, with every move checked. The format, and the encoding of bytes, are told from the content.

    `rules` and `first` are for a record that doesn't say. A fault raises ValueError, with its line, once it is reached.
    """
    return _records_in(text.encode() if isinstance(text, str) else text, "", rules, first)


def read_records(path: FileName, *, rules: str = "standard", first: str = "dark") -> Iterator[Record]:
    """The same for a file, of up to 256 MiB."""
    with open(os.fspath(path), "rb") as file:
        # One byte more, so that the reader refuses a file that is too long.
        return _records_in(file.read(_core.MAX_RECORD_BYTES + 1), f"{path}: ", rules, first)


def write_records(path: FileName, games: Record | Match | Iterable[Record | Match], *, format: str | None = None,
                  force: bool = False) -> None:
    """Writes a file as `sgf`, `list` or `course`, and warns of whatever the format leaves out.

    By default it is a list for `.txt`, the course format for `.cathedral`, and otherwise SGF.
    It replaces a file that exists only with `force`, and only once the new one is whole.
    """
    records = [game if isinstance(game, Record) else Record(game)
               for game in ([games] if isinstance(games, (Record, Match)) else games)]
    if not records:
        raise InputError("there is no game to write")
    if format is None:
        format = _core.format_for_ending(os.path.splitext(path)[1])
    if format.lower() == "course" and (len(records) > 1 or len(records[0].match.moves) > 1):
        raise InputError("the course format holds one round")
    text = "".join(record.to_string(format) for record in records)
    if losses := sorted({loss for record in records for loss in record.losses(format)}):
        warnings.warn(f"{path}: the {format} format leaves out {', '.join(losses)}", RecordWarning, stacklevel=2)
    with new_file(path, force) as file:
        file.write(text.encode())
