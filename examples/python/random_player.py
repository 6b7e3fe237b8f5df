"""The least that a bot can be. It speaks GTP on standard input and output."""

import random

import cathedral


def choose(position: cathedral.Position) -> cathedral.Move:
    return random.choice(position.legal_moves())


if __name__ == "__main__":
    cathedral.run_bot(choose, name="Random")
