"""A mock bot for `cathedral match`. It passes commands on to `cathedral gtp`, and misbehaves on request."""

import argparse
import os
import random
import signal
import subprocess
import sys
import time
from pathlib import Path
from typing import Callable

BASIC = ["clear_board", "play", "genmove"]
OPTIONAL = ["name", "version", "quit", "boardsize", "cathedral-rules", "cathedral-first", "cathedral-lead",
            "time_settings", "time_left"]
FOREVER = 600


def write(text: bytes) -> None:
    os.write(sys.stdout.fileno(), text)


def flood(stream: int) -> None:
    while True:
        os.write(stream, b"= " + b"a1," * 1000)


def half_answer() -> None:
    write(b"= a1\n")
    time.sleep(FOREVER)


FAULTS: dict[str, Callable[[], object]] = {
    "exit": lambda: sys.exit("out of ideas"),
    "signal": lambda: os.kill(os.getpid(), signal.SIGKILL),
    "hang": lambda: time.sleep(FOREVER),
    "half": half_answer,
    "flood": lambda: flood(sys.stdout.fileno()),
    "flood-errors": lambda: flood(sys.stderr.fileno()),
    "nonsense": lambda: write(b"\x1b[2J\xff hello\n\n"),
    "refuse": lambda: write(b"? not \x1b\xc2\x9b\xff today]\n\n"),
    "illegal": lambda: write(b"= a1,c3\n\n"),
    "pass": lambda: write(b"= pass\n\n"),
    "resign": lambda: write(b"= resign\n\n"),
}


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("program")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--basic", action="store_true", help="list only what a bot must")
    parser.add_argument("--letters", action="store_true", help="refuse the colours that GTP doesn't have")
    parser.add_argument("--largest", action="store_true", help="build the largest piece that fits")
    parser.add_argument("--log", type=Path, help="note each command here")
    parser.add_argument("--fault", choices=FAULTS)
    parser.add_argument("--on", default="genmove", help="the command that brings on the fault")
    parser.add_argument("--once", type=Path, help="commit the fault only if this file is missing, and then make it")
    options = parser.parse_args()
    random.seed(options.seed)
    listed = BASIC if options.basic else BASIC + OPTIONAL
    board = subprocess.Popen([options.program, "gtp"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def ask(command: str) -> str:
        assert board.stdin and board.stdout
        print(command, file=board.stdin, flush=True)
        return "".join(iter(board.stdout.readline, "\n"))

    for line in sys.stdin:
        command, _, argument = line.strip().partition(" ")
        if options.log:
            with options.log.open("a") as log:
                log.write(line)
        if options.fault and command == options.on and not (options.once and options.once.exists()):
            if options.once:
                options.once.touch()
            FAULTS[options.fault]()
            continue
        if command == "list_commands":
            reply = "= " + "\n".join(listed) + "\n"
        elif command not in listed:
            sys.exit(f"{command} is not listed")
        elif options.letters and argument.startswith(("dark", "light")):
            reply = "? invalid color\n"
        elif command == "genmove":
            moves = ask(f"all_legal {argument}")[1:].split()
            size = max(move.count(",") for move in moves) if options.largest else 0
            move = random.choice([move for move in moves if move.count(",") >= size])
            ask(f"play {argument} {move}")
            reply = f"= {move}\n"
        else:
            reply = ask(line.strip())
        write((reply + "\n").replace("\n", "\r\n").encode())
        if command == "quit":
            break


if __name__ == "__main__":
    main()
