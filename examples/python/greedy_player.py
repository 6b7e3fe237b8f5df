"""A bot that tries every move, and plays the one that leaves it best off at once."""

import random

import cathedral
from cathedral import Colour, Move, Position


def value(position: Position, me: Colour) -> float:
    """Points ahead, with territory as points to come."""
    ground = len(position.territory(me)) - len(position.territory(cathedral.opponent(me)))
    return position.margin(me) + 0.5 * ground


def choose(position: Position) -> Move:
    assert position.to_move
    me = position.to_move
    own_ground = set(position.territory(me))

    def merit(move: Move) -> tuple[bool, float]:
        # Nobody can take our own territory, so building there can wait.
        return own_ground.isdisjoint(move.squares), value(position.after(move), me)

    moves = list(position.legal_moves())
    random.shuffle(moves)  # breaks ties
    return max(moves, key=merit)


if __name__ == "__main__":
    cathedral.run_bot(choose, name="Greedy")
