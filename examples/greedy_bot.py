#!/usr/bin/env python3
"""A small Cathedral bot to start from. It speaks GTP, and leaves the rules to `cathedral gtp`."""

import argparse
import json
import random
import subprocess
import sys

FORWARDED = ["clear_board", "play", "cathedral-rules", "cathedral-first"]
COMMANDS = ["protocol_version", "name", "version", "known_command", "list_commands", "genmove", "quit", *FORWARDED]
MOVES_TRIED = 40


class Refused(Exception):
    """A command can't be carried out."""


class Board:
    """The round so far, kept by a `cathedral gtp` of our own."""

    def __init__(self, program: str) -> None:
        self.process = subprocess.Popen([program, "gtp"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def ask(self, command: str) -> str:
        assert self.process.stdin and self.process.stdout
        print(command, file=self.process.stdin, flush=True)
        reply = ""
        while (line := self.process.stdout.readline()).strip():
            reply += line
        if not reply.startswith("="):
            raise Refused(reply[1:].strip() or "cathedral gtp has stopped")
        return reply[1:].strip()


def value_of(board: Board, colour: str, move: str) -> int:
    """The squares that we would hold, built on or claimed, less the opponent's."""
    board.ask(f"play {colour} {move}")
    squares = "".join(json.loads(board.ask("cathedral-state"))["board"]).lower()
    board.ask("undo")
    dark_lead = squares.count("d") - squares.count("l")
    return dark_lead if colour.lower() in ("dark", "b", "black") else -dark_lead


def choose(board: Board, colour: str) -> str:
    """The best of a few of the largest buildings. Put your own idea here."""
    moves = board.ask(f"all_legal {colour}").split()
    random.shuffle(moves)
    moves.sort(key=lambda move: -move.count(","))
    return max(moves[:MOVES_TRIED], key=lambda move: value_of(board, colour, move), default="pass")


def answer(board: Board, words: list[str]) -> str:
    command, argument = words[0], " ".join(words[1:])
    if command not in COMMANDS:
        raise Refused("unknown command")
    if command in FORWARDED:
        return board.ask(f"{command} {argument}")
    if command == "genmove":
        move = choose(board, argument)
        board.ask(f"play {argument} {move}")
        return move
    return {"protocol_version": "2", "name": "Greedy", "version": "1", "list_commands": "\n".join(COMMANDS),
            "known_command": str(argument in COMMANDS).lower(), "quit": ""}[command]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cathedral", default="build/cathedral", help="the program (default: %(default)s)")
    parser.add_argument("--seed", type=int, help="makes its choices repeatable")
    options = parser.parse_args()
    random.seed(options.seed)
    try:
        board = Board(options.cathedral)
    except OSError as error:
        parser.error(f"can't run {options.cathedral}: {error.strerror}; name the program with --cathedral")
    for line in sys.stdin:
        words = line.partition("#")[0].split()
        number = words.pop(0) if words and words[0].isdigit() else ""
        if not words:
            continue
        try:
            print(f"={number} {answer(board, words)}\n", flush=True)
        except Refused as error:
            print(f"?{number} {error}\n", flush=True)
        if words[0] == "quit":
            break


if __name__ == "__main__":
    main()
