"""Usage: careless_bot.py PROGRAM PERCENT. It makes that share of its moves as level 1, and the rest at random."""

import random
import subprocess
import sys


def main() -> None:
    program, percent = sys.argv[1:]
    chance = random.Random(percent)
    engine = subprocess.Popen([program, "gtp", "--level", "1", "--seed", percent],
                              stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def ask(command: str) -> str:
        assert engine.stdin and engine.stdout
        print(command, file=engine.stdin, flush=True)
        return "".join(iter(engine.stdout.readline, "\n"))

    for line in sys.stdin:
        command, _, colour = line.strip().partition(" ")
        if command == "genmove" and chance.randrange(100) >= int(percent):
            move = chance.choice(ask(f"all_legal {colour}")[1:].split())
            ask(f"play {colour} {move}")
            print(f"= {move}\n", flush=True)
        else:
            print(ask(line.strip()), flush=True)
        if command == "quit":
            break


if __name__ == "__main__":
    main()
