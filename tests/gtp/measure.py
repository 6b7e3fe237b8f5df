"""Counts the easy wins that the engine throws away with 0.1 s left. docs/reference/figures.md has the result.

Usage: python3 -m gtp.measure [PROGRAM], where PROGRAM is another build to play the moves.
"""

import json
import subprocess
import sys

from support.program import PROGRAM, run

ROUNDS = 40
EASY_NODES = 750  # about a millisecond


def engine(program, *flags):
    process = subprocess.Popen([program, "gtp", *flags], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def ask(command):
        print(command, file=process.stdin, flush=True)
        return "".join(iter(process.stdout.readline, "\n"))[1:].strip()

    return ask


def solve(*flags):
    return json.loads(run("solve", "--json", "--memory=8", *flags).stdout)


def easy_wins():
    """Positions from level 3's rounds, each with the highest margin that a fresh solver proves at once."""
    ask = engine(PROGRAM, "--level=3")
    for seed in range(ROUNDS):
        ask(f"set_random_seed {seed}")
        ask("clear_board")
        while (state := json.loads(ask("cathedral-state")))["to_move"]:
            if "".join(state["board"]).count(".") > 8:
                quick = [f"--position={state['position']}", f"--nodes={EASY_NODES}"]
                margin = solve(*quick)["lower"]
                while solve(*quick, f"--at-least={margin + 1}")["reached"]:
                    margin += 1
                if margin > -20:
                    yield state, margin
            ask(f"genmove {state['to_move']}")


def main():
    ask = engine(sys.argv[1] if len(sys.argv) > 1 else PROGRAM, "--seed=1")
    wins = lost = 0
    for state, margin in easy_wins():
        mover = state["to_move"]
        ask(f"cathedral-position {state['position']}")
        ask(f"cathedral-lead {mover} {1 - margin}")
        ask(f"time_left {mover} 0.1 0")
        ask(f"genmove {mover}")
        after = json.loads(ask("cathedral-state"))
        wins += 1
        if after["to_move"]:
            moves_again = after["to_move"] == mover
            aim = margin if moves_again else 1 - margin
            reached = solve(f"--position={after['position']}", f"--at-least={aim}", "--seconds=5")["reached"]
            lost += reached == (not moves_again)
        else:
            lost += sum(after["score"].values()) - 2 * after["score"][mover] < margin
    print(f"{lost} of {wins} wins thrown away")


if __name__ == "__main__":
    main()
