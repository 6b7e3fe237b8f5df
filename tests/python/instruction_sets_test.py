"""The package picks the best instruction set, runs on old processors, and gives the same answers under every set."""

import json
import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import cathedral
from support.program import PATIENCE_SECONDS

pytestmark = pytest.mark.skipif((sys.platform, platform.machine()) != ("linux", "x86_64"), reason="it has only one set")

# By their names in /proc/cpuinfo. Each set also needs those before it.
FEATURES = {"baseline": "", "avx2": "avx2 bmi1 bmi2 abm popcnt",
            "avx512": "avx512f avx512bw avx512dq avx512vl avx512_vnni avx512vbmi avx512_vbmi2 avx512_vpopcntdq "
                      "avx512_bitalg"}

needs_qemu = pytest.mark.skipif(not shutil.which("qemu-x86_64"), reason="it needs qemu-user")


def usable_sets():
    flags, usable = set(Path("/proc/cpuinfo").read_text().split()), []
    for name, features in FEATURES.items():
        if not flags.issuperset(features.split()):
            break
        usable.append(name)
    return usable


def ask(playouts, wanted="", processor=None):
    emulator = ["qemu-x86_64", "-cpu", processor] if processor else []
    return subprocess.run([*emulator, sys.executable, Path(__file__).with_name("answers.py"), str(playouts)],
                          env={**os.environ, "CATHEDRAL_CPU": wanted}, capture_output=True, text=True,
                          timeout=PATIENCE_SECONDS, check=False)


def answers_under(name, result):
    assert result.returncode == 0, result.stderr
    used, answers = result.stdout.splitlines()
    assert used == name
    return json.loads(answers)


def test_the_best_set_is_chosen():
    assert cathedral.instruction_set() == (os.environ.get("CATHEDRAL_CPU") or usable_sets()[-1])


def test_every_set_gives_the_same_searches_perft_and_node_counts():
    """search_test.py compares the best one with the tuned program."""
    first, *others = (answers_under(name, ask(1000, name)) for name in usable_sets())
    assert others == [first] * len(others)
    assert max(answers["nodes"] for answers in first) > 100, "the solver must have work to do"


@needs_qemu
@pytest.mark.parametrize("processor, name", [("qemu64", "baseline"), ("Haswell", "avx2")])
def test_an_older_processor_meets_no_instruction_that_it_lacks(processor, name):
    assert answers_under(name, ask(10, processor=processor)) == answers_under("baseline", ask(10, "baseline"))


@needs_qemu
def test_a_set_that_the_processor_lacks_is_refused():
    refusal = ask(1, "avx2", "Haswell,-bmi2").stderr.splitlines()[-1]
    assert refusal == "ImportError: CATHEDRAL_CPU: this processor lacks 'avx2'; unset it, or choose from: baseline"


def test_an_unknown_set_is_refused():
    refusal = ask(1, "mmx").stderr.splitlines()[-1]
    assert refusal.startswith("ImportError: CATHEDRAL_CPU: this build has no 'mmx'")
    assert refusal.endswith("choose from: " + ", ".join(usable_sets()))
