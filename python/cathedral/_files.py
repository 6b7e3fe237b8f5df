"""Writing a file whole or not at all."""

import errno
import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from ._values import FileName


@contextmanager
def new_file(path: FileName, force: bool) -> Iterator[BinaryIO]:
    """Fails at once if the file can't be made, or if it exists and `force` is false. An error leaves nothing behind."""
    target = Path(os.path.realpath(path))

    def check() -> None:
        if target.exists() and not target.is_file():
            raise FileExistsError(errno.EEXIST, "it is not a plain file", os.fspath(path))
        if target.exists() and not force:
            raise FileExistsError(errno.EEXIST, "the file exists, and force=True replaces it", os.fspath(path))

    check()
    partial = target.with_name(f".cathedral-{secrets.token_hex(8)}.part")
    try:
        file = partial.open("xb")
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None
    try:
        with file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        check()
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)
