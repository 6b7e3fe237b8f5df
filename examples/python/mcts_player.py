"""A small Monte Carlo tree search, with UCT and quick playouts. It heeds the clock, and its lead in a match."""

import math
import random
import time
from dataclasses import dataclass, field

import cathedral
from cathedral import Colour, Move, Position

PLAYOUTS = 1500  # for a move, when there is no clock
EXPLORATION = 0.2


@dataclass
class Node:
    position: Position
    untried: list[Move] | None = None
    children: dict[Move, "Node"] = field(default_factory=dict)
    visits: int = 0
    value: float = 0  # the total, for the player who moved here


def promising_moves(position: Position) -> list[Move]:
    """There are up to 2,000 moves, so these are in order, with the best last: large buildings, on open ground."""
    moves = position.legal_moves()
    sample = moves[:8] + random.sample(moves, min(len(moves), 60))
    ground = set(position.open_ground())
    return sorted(dict.fromkeys(sample), key=lambda move: (move.squares[0] in ground, move.size, random.random()))


def playout(position: Position, me: Colour) -> int:
    """The final margin after random moves, which favour the large buildings at the front of the list."""
    position = position.copy()
    while moves := position.legal_moves():
        position.play(moves[int(len(moves) * random.random() ** 4)])
    return position.margin(me)


def search(node: Node, me: Colour, lead: int) -> float:
    """Adds a node below this one, and returns my result from there, from 0 to 1."""
    node.visits += 1
    if node.visits == 1 or node.position.is_over:
        return 0.5 + 0.5 * math.tanh((playout(node.position, me) + lead) / 12)
    if node.untried is None:
        node.untried = promising_moves(node.position)
    if node.untried and len(node.children) < math.sqrt(node.visits):  # progressive widening
        move = node.untried.pop()
        child = node.children[move] = Node(node.position.after(move))
    else:
        spread = EXPLORATION * math.sqrt(math.log(node.visits))
        child = max(node.children.values(), key=lambda c: c.value / c.visits + spread / math.sqrt(c.visits))
    result = search(child, me, lead)
    # A player may move several times running, so ask whose turn it was.
    child.value += result if node.position.to_move == me else 1 - result
    return result


def choose(position: Position, seconds: float | None = None, lead: int = 0) -> Move:
    assert position.to_move
    root = Node(position)
    began = time.monotonic()
    while not root.children or (root.visits < PLAYOUTS if seconds is None else time.monotonic() - began < seconds):
        search(root, position.to_move, lead)
    return max(root.children, key=lambda move: root.children[move].visits)


if __name__ == "__main__":
    cathedral.run_bot(choose, name="MCTS")
