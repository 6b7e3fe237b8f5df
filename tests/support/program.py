"""Runs the built program, whose path is in $CATHEDRAL, as a user would."""

import json
import os
import subprocess
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = os.environ.get("CATHEDRAL", str(ROOT / "build/release/cathedral"))

# Only ends a test that would otherwise hang.
PATIENCE_SECONDS = 300


def run(*arguments: str, stdin: str = "") -> subprocess.CompletedProcess[str]:
    return subprocess.run([PROGRAM, *arguments], input=stdin, capture_output=True, text=True, encoding="utf-8",
                          timeout=PATIENCE_SECONDS, check=False)


def start(*arguments: str) -> subprocess.Popen[str]:
    return subprocess.Popen([PROGRAM, *arguments], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                            stderr=subprocess.PIPE, text=True, encoding="utf-8")


def conformance(name: str) -> list[dict[str, Any]]:
    """The records of one file in tests/data."""
    return [json.loads(line) for line in (ROOT / "tests/data" / name).read_text().splitlines()]
