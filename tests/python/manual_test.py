"""The manual's code runs as it is printed."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from rounds import python
from support.program import PATIENCE_SECONDS, PROGRAM, ROOT


def blocks_of(page):
    """Each with the prose before it, and its language."""
    return re.findall(r"(.*?)^```(\w+)\n(.*?)^```$", (ROOT / "docs/bots" / page).read_text(), re.M | re.S)


def test_the_tutorial_leads_to_a_ranked_bot(tmp_path):
    """scripts/test has done its first step. A `text` block is what the commands before it print."""
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    (tmp_path / "build").mkdir()
    (tmp_path / "build/cathedral").symlink_to(Path(PROGRAM).resolve())
    environment = {**os.environ, "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    outputs = []
    for prose, language, code in blocks_of("tutorial.md"):
        if language == "python":
            (tmp_path / re.findall(r"`(\w+\.py)`:", prose)[-1]).write_text(code)
        elif language == "sh":
            result = subprocess.run(["sh", "-ec", code], cwd=tmp_path, env=environment, capture_output=True, text=True,
                                    timeout=PATIENCE_SECONDS, check=False)
            assert result.returncode == 0, result
            outputs.append(result.stdout)
        elif language == "text":
            assert outputs[-1] == code
    standings = json.loads((tmp_path / "results/standings.json").read_text())["standings"]
    assert {bot["name"]: (bot["fault"], bot["forfeits"]) for bot in standings} == dict.fromkeys(
        ["big", "grabber", "random", "level 0", "level 1"], (None, 0))
    assert "grabber" in (tmp_path / "results/index.html").read_text()


@pytest.mark.parametrize("page", ["python.md", "learning.md"])
def test_a_pages_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = python("-c", "\n".join(code for _, language, code in blocks_of(page) if language == "python"))
    assert (result.returncode, result.stderr) == (0, "") and "a b c d e f g h i j" in result.stdout
