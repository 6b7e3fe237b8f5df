"""The package as a whole: that nothing crashes it, and that it is documented and typed."""

import importlib.metadata
import inspect
import os
from pathlib import Path

import pytest

import cathedral
import cathedral.pettingzoo
from cathedral import rl
from rounds import python
from support.program import ROOT, run

CALLS = 20_000 * int(os.environ.get("CATHEDRAL_SOAK", "1"))


@pytest.mark.parametrize("seed", [1, 2])
def test_no_input_crashes_the_interpreter(seed):
    result = python(Path(__file__).with_name("abuse.py"), seed, CALLS)
    last_line = result.stdout.splitlines()[-1:]
    assert result.returncode == 0, (last_line, result.stderr[-2000:])
    assert CALLS / 10 < int(last_line[0]) < CALLS * 9 / 10  # enough calls get past the checks, and enough don't


def test_it_is_installed_apart_from_the_checkout_with_the_programs_version():
    assert ROOT / "python" not in Path(cathedral.__file__).parents
    assert cathedral.__version__ == importlib.metadata.version("cathedral-game") == run("--version").stdout.split()[-1]


@pytest.mark.parametrize("module", [cathedral, rl, cathedral.pettingzoo])
def test_everything_public_has_a_docstring(module):
    things = {name: getattr(module, name) for name in module.__all__}
    for name, owner in list(things.items()):
        if inspect.isclass(owner):
            things.update({f"{name}.{key}": getattr(owner, key) for key in vars(owner) if not key.startswith("_")})

    def has_words(name, thing):
        # nanobind starts each with a signature.
        lines = (thing.__doc__ or "").splitlines()
        return any(line and not line.startswith(("(self)", name.rpartition(".")[2] + "(")) for line in lines)

    things.pop("Colour", None)  # a type's alias can't have one
    assert [name for name, thing in things.items()
            if (callable(thing) or isinstance(thing, property)) and not has_words(name, thing)] == []


def test_the_stub_is_current(tmp_path):
    """docs/developing/building.md says how to write it again."""
    assert python("-m", "nanobind.stubgen", "-m", "cathedral._core", "-o", tmp_path / "_core.pyi", "-p",
                  ROOT / "bindings/python/stub_patterns.txt").returncode == 0
    package = Path(cathedral.__file__).parent
    assert (package / "_core.pyi").read_text() == (tmp_path / "_core.pyi").read_text()
    assert (package / "py.typed").exists()
