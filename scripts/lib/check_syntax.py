"""Usage: check_syntax.py BUILD COMPILER. Checks that the compiler accepts every source of that build's program."""

import json
import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path


def check(entry: dict[str, str], compiler: str) -> bool:
    command = [compiler, *shlex.split(entry["command"])[1:], "-fsyntax-only", "-w"]
    return subprocess.run(command, cwd=entry["directory"], check=False).returncode == 0


def main(build: Path, compiler: str) -> None:
    entries = [entry for entry in json.loads((build / "compile_commands.json").read_text())
               if " -o src/" in entry["command"] and Path(entry["file"]).exists()]
    if not entries:
        sys.exit(f"{build} compiles no source")
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        if not all(list(pool.map(lambda entry: check(entry, compiler), entries))):
            sys.exit(f"{compiler} refuses the program")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), sys.argv[2])
