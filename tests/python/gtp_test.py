"""Functions as GTP bots, and the examples."""

import json
import random
import runpy
import shlex
import sys

import pytest

from cathedral import Bot, Position
from rounds import python, random_round
from support.games import CATHEDRAL
from support.program import ROOT, run

EXAMPLES = ROOT / "examples/python"


def first_move(position):
    return position.legal_moves()[0]


@pytest.mark.parametrize("dark, light", [("dark", "light"), ("b", "w"), ("BLACK", "White")])
def test_a_bot_takes_every_name_of_a_colour(dark, light):
    expected = first_move(Position(moves=CATHEDRAL))
    assert Bot(first_move).respond(f"play {light} {CATHEDRAL}\n7 genmove {dark}\ngenmove {dark}") == (
        f"= \n\n=7 {expected}\n\n= pass\n\n")


def test_a_bot_has_every_command_of_the_program():
    assert Bot(first_move).respond("list_commands") == run("gtp", stdin="list_commands").stdout


def test_a_name_cannot_break_a_response():
    bot = Bot(first_move, name="Ada\n\n= 1\x1b", version="2")
    assert bot.respond("name").count("\n") == 2 and bot.respond("version") == "= 2\n\n"


def test_the_function_may_change_its_position_and_hears_of_the_clock_and_the_lead():
    seen = []

    def choose(position, seconds, lead=0):
        seen.append((seconds, lead))
        move = first_move(position)
        position.play(move)
        return str(move)

    bot = Bot(choose)
    assert "?" not in bot.respond("genmove w\ntime_settings 60 0 0\ncathedral-lead w 3\ngenmove b")
    assert seen[0] == (None, 0) and 0 < seen[1][0] < 60 and seen[1][1] == -3


def test_a_bad_choice_is_explained():
    bot = Bot(lambda position: "g2")
    assert bot.respond(f"play w {CATHEDRAL}\ngenmove b").endswith(
        "? the bot chose 'g2', which is illegal: g2 is occupied by the cathedral\n\n")
    assert Bot(lambda position: "resign").respond("genmove w") == "= resign\n\n"
    with pytest.raises(TypeError, match="not NoneType"):
        Bot(lambda position: None).respond("genmove w")
    bot = Bot(lambda position: bot.respond("clear_board"))
    with pytest.raises(RuntimeError, match="busy"):
        bot.respond("genmove w")
    assert bot.respond("quit\nname") == "= \n\n" and bot.has_quit


def test_printing_never_spoils_the_protocol():
    result = python("-c", """
import os, cathedral
def choose(position):
    print("thinking")
    os.write(1, b"from C\\n")
    return position.legal_moves()[0]
cathedral.run_bot(choose)
print("after")""", stdin="genmove w\nquit\nname\n")
    assert (result.stdout, result.stderr) == (f"= {first_move(Position())}\n\n= \n\nafter\n", "thinking\nfrom C\n")


def test_an_exception_ends_the_bot_with_its_traceback():
    result = python("-c", "import cathedral; cathedral.run_bot(lambda position: 1 / 0)", stdin="genmove w\n")
    assert (result.returncode, result.stdout) == (1, "") and result.stderr.endswith("division by zero\n")


def test_a_seed_repeats_the_moves():
    def moves(*arguments, first=""):
        result = python(EXAMPLES / "random_player.py", *arguments, stdin=first + "genmove w\ngenmove b\n")
        return result.stdout.split()[-3:]

    assert moves("--seed", "5") == moves(first="set_random_seed 5\n") != moves("--seed=6")


def test_a_bot_starts_without_numpy():
    assert python("-c", "import sys, cathedral; print('numpy' in sys.modules)").stdout == "False\n"


def test_the_examples_play_whole_matches():
    bots = [shlex.join([sys.executable, str(EXAMPLES / f"{name}_player.py"), "--seed"]) + " {seed}"
            for name in ("greedy", "random")]
    result = run("match", *bots, "--matches", "2", "--rules", "tabletop,head-start=light:1", "--json")
    report = json.loads(result.stdout.splitlines()[-1])
    assert (report["wins"], report["conceded"]) == (2, [])


def test_the_tree_search_beats_a_random_mover():
    choose = runpy.run_path(str(EXAMPLES / "mcts_player.py"))["choose"]
    random.seed(1)
    position = random_round(1)[3]
    while not position.is_over:
        position.play(choose(position) if position.to_move == "light" else random.choice(position.legal_moves()))
    assert position.margin("light") > 0
    assert Position().is_legal(choose(Position(), seconds=0))
