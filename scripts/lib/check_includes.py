"""Checks that each C++ folder includes only those that its CMakeLists.txt names, and that none form a cycle."""

import re
import sys
from graphlib import CycleError, TopologicalSorter
from pathlib import Path


def libraries_in(source: Path) -> dict[str, set[str]]:
    """Each library's folder, with the folders that it USES."""
    libraries = {}
    for file in source.rglob("CMakeLists.txt"):
        uses = re.search(r"cathedral_library\([A-Z ]*USES ([a-z/\s]+)", file.read_text())
        libraries[file.parent.relative_to(source).as_posix()] = set(uses[1].split()) if uses else set()
    return libraries


def faults_in(source: Path) -> list[str]:
    libraries = libraries_in(source)

    def reach(library: str) -> set[str]:
        return {library}.union(*map(reach, libraries[library]))

    def library_of(path: str) -> str:
        return next((library for library in libraries if path.startswith(library + "/")), "")

    faults = []
    folders: dict[str, set[str]] = {}
    for file in sorted(source.rglob("*.[ch]pp")):
        path = file.relative_to(source).as_posix()
        library = library_of(path)
        if not library:
            faults.append(f"{path}: it is in no library's folder")
            continue
        for header in re.findall(r'^#include "(.+)"', file.read_text(), re.M):
            if library_of(header) not in reach(library):
                faults.append(f"{path}: {library} may not include {header}")
            # The files at a library's top may both serve its sub-folders and join them up.
            own, other = Path(path).parent.as_posix(), Path(header).parent.as_posix()
            if own != other and own not in libraries and other not in libraries:
                folders.setdefault(own, set()).add(other)
    try:
        TopologicalSorter(folders).prepare()
    except CycleError as error:
        faults.append("these folders include each other: " + ", ".join(error.args[1]))
    return faults


if __name__ == "__main__":
    sys.exit("\n".join(faults_in(Path(sys.argv[1]))) or None)
