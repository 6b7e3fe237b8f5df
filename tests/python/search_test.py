"""The engine and the solver: their answers, and how they share the interpreter."""

import json
import math
import threading

import pytest

import cathedral
from cathedral import Engine, Position, Solver
from rounds import endgames, python, random_match, random_round
from support.games import CATHEDRAL
from support.program import PATIENCE_SECONDS, run

OPENING = f"{CATHEDRAL} d6,c7,d7,e7,d8"

# Each would run for years. `position` is the opening, and `match` has that one move.
ENDLESS = ["Engine().analyze(position, seconds=math.inf)", "Engine().review(match, seconds=1e9)",
           "Engine(book=False, threads=2).choose(position, seconds=1e9)", "Solver().solve(position)",
           "Solver(threads=2).solve_moves(position)", "Solver().at_least(position, 0)",
           "rl.self_play(9, playouts=10**9, threads=2)"]
PREAMBLE = f"""
import math, os, signal, threading, time
from cathedral import *
position = Position(moves="{OPENING}")
match = Match()
match.play("{CATHEDRAL}")

def wait_for_work():
    began = time.process_time()
    while time.process_time() < began + 0.05:
        time.sleep(0.01)
"""


@pytest.mark.parametrize("level", [0, 1, 4])
def test_a_level_plays_as_the_program_does(level):
    answers = run("gtp", "--level", str(level), "--seed", "7", stdin=f"play w {CATHEDRAL}\ngenmove b\n").stdout.split()
    assert str(Engine(seed=7).choose(Position(moves=CATHEDRAL), level=level)) == answers[-1]


def test_the_levels_have_names_and_rising_ratings():
    ratings = [cathedral.level_rating(level) for level in cathedral.LEVELS]
    assert ratings == sorted(set(ratings)) and len(ratings) == 9 and cathedral.level_name(4) == "Mason"


def test_an_analysis_is_the_programs():
    analysis = Engine().analyze(Position(moves=OPENING), playouts=500, lines=2)
    output = run("analyze", "--moves", OPENING, "--playouts", "500", "--lines", "2", "--seed", "1", "--json").stdout
    report = json.loads(output.splitlines()[-1])
    assert [[str(move) for move in found.line] for found in analysis.candidates] == [m["line"] for m in report["moves"]]
    assert analysis.best.margin == pytest.approx(report["moves"][0]["margin"], abs=0.06)
    assert sum(analysis.ownership, []) == pytest.approx(sum(report["ownership"], []), abs=0.01)


def test_a_record_is_reviewed_as_its_match():
    match = cathedral.Match()
    match.play(CATHEDRAL)
    [[judgement]] = Engine().review(cathedral.Record(match), playouts=10)
    assert [[judgement]] == Engine().review(match, playouts=10)


def test_a_review_grades_every_move_and_explains_the_mistakes():
    match = random_match(1, "rounds=1")
    [judgements] = Engine().review(match, playouts=100)
    assert [judgement.move for judgement in judgements] == match.moves[0]
    assert any(judgement.grade == "blunder" for judgement in judgements)
    for judgement, position in zip(judgements, match.positions[0]):
        reason = judgement.reason
        assert judgement.mover == position.to_move and (reason is None) == (judgement.grade in ("best", "good"))
        if reason:
            assert (reason.played_line[0], reason.better_line[0]) == (judgement.move, judgement.best.move)
            assert reason.text.endswith(".") and reason.code
            line = " ".join(map(str, reason.better_line))
            assert Position(position=position.to_string(), moves=line).is_over


def test_the_solver_finds_known_margins():
    solver = Solver()
    for position, margin in endgames(3):
        solution = solver.solve(position)
        assert solution.margin == margin and position.is_legal(solution.move)
        assert [solver.at_least(position, wanted) for wanted in (margin, margin + 1)] == [True, False]
    position = random_round(1)[-6]
    values = solver.solve_moves(position)
    assert {value.move for value in values} == set(position.legal_moves())
    assert values[0].margin == solver.solve(position).margin == max(value.margin for value in values)


def test_a_limit_leaves_the_solver_with_bounds():
    position = Position(moves=OPENING)
    solution = Solver().solve(position, nodes=10)
    assert solution.margin is None and solution.lower < solution.upper and position.is_legal(solution.move)
    assert Solver().at_least(position, 0, seconds=0) is None


@pytest.mark.parametrize("search, reason", [
    (lambda: Engine().choose(Position(), level=9), "level must be from 0 to 8"),
    (lambda: Engine().choose(Position(), level=1, playouts=5), "not both"),
    (lambda: Engine().analyze(Position(), seconds=math.nan), "seconds"),
    (lambda: Engine().choose(random_round(1)[-1]), "the round is over"),
    (lambda: Engine(weights=__file__), "weights"),
    (lambda: Solver(threads=0), "threads must be from 1"),
    (lambda: Solver().solve(random_round(1)[-1]), "the round is over")])
def test_bad_limits_are_refused(search, reason):
    with pytest.raises(ValueError, match=reason):
        search()


@pytest.mark.parametrize("searcher, ask", [(Engine, Engine.analyze), (Solver, Solver.solve)])
def test_a_search_releases_the_gil_refuses_a_second_and_can_be_stopped(searcher, ask):
    """With the GIL held, this thread could never see the other one's search under way."""
    searcher, position, answers = searcher(), Position(moves=OPENING), []

    def search():
        while not answers:
            try:
                answers.append(ask(searcher, position, seconds=PATIENCE_SECONDS))
            except RuntimeError:  # the probe below had the searcher
                pass

    thread = threading.Thread(target=search, daemon=True)
    thread.start()
    with pytest.raises(RuntimeError, match="busy"):
        while thread.is_alive():
            ask(searcher, position, seconds=0)
            thread.join(0.01)
    position.play("a1")
    searcher.stop()
    thread.join()
    assert Position(moves=OPENING).is_legal(getattr(answers[0], "best", answers[0]).move)


def test_ctrl_c_stops_every_search():
    result = python("-c", PREAMBLE + f"""
from cathedral import rl
signal.signal(signal.SIGINT, signal.default_int_handler)

def interrupt():
    wait_for_work()
    os.kill(os.getpid(), signal.SIGINT)

for search in {ENDLESS}:
    try:
        threading.Thread(target=interrupt).start()
        eval(f"lambda: {{search}}")()  # an interrupt within eval itself would set the exit status
    except KeyboardInterrupt:
        print(search)
""")
    assert (result.returncode, result.stdout.splitlines(), result.stderr) == (0, ENDLESS, "")


def test_python_exits_cleanly_while_daemon_threads_search():
    result = python("-c", PREAMBLE + f"""
for search in {ENDLESS[:-1]}:
    threading.Thread(target=eval, args=(search, globals()), daemon=True).start()
wait_for_work()
""")
    assert (result.returncode, result.stderr) == (0, "")
