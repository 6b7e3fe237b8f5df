"""Prints the instruction set in use, and then answers that must be the same under every one."""

import bisect
import itertools
import json
import random
import sys

import cathedral
from cathedral import Engine, Position, Solver

PLAYOUTS = int(sys.argv[1])
NODE_LIMIT = 20 * PLAYOUTS


def perft(position, depth):
    moves = position.legal_moves()
    return len(moves) if depth == 1 else sum(perft(position.after(move), depth - 1) for move in moves)


def search(position):
    analysis = Engine().analyze(position, playouts=PLAYOUTS, lines=8)
    return [[list(map(str, found.line)), found.margin, found.win_chance] for found in analysis.candidates]


def is_solved(position, nodes):
    return Solver(memory=1).solve(position, nodes=nodes).margin is not None


def node_count(positions):
    """Of the earliest that is quick to solve. It is the lowest limit within which the solver finishes."""
    *_, position = itertools.takewhile(lambda position: is_solved(position, NODE_LIMIT), reversed(positions[:-1]))
    return bisect.bisect(range(NODE_LIMIT), False, key=lambda nodes: is_solved(position, nodes + 1)) + 1


def answers(rules):
    chooser = random.Random(1)
    positions = [Position(rules)]
    while not positions[-1].is_over:
        positions.append(positions[-1].after(chooser.choice(positions[-1].legal_moves())))
    return {"end": positions[-1].to_string(), "perft": perft(positions[10], 2),
            "searches": [search(positions[turn]) for turn in (2, 12)], "nodes": node_count(positions)}


print(cathedral.instruction_set())
print(json.dumps([answers(rules) for rules in ("standard", "wood")]))
