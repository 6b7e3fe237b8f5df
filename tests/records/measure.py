"""Times `cathedral replay --json` on files of many games. From tests/: python3 -m records.measure"""

import itertools
import os
import subprocess
import tempfile

from support.program import PROGRAM, conformance, run


def measure(text, games):
    with tempfile.NamedTemporaryFile("w") as file:
        file.writelines(itertools.islice(itertools.cycle(text), games))
        file.flush()
        with subprocess.Popen([PROGRAM, "replay", file.name, "--json", "--game", str(games)],
                              stdout=subprocess.DEVNULL) as process:
            _, process.returncode, usage = os.wait4(process.pid, 0)
        assert process.returncode == 0
        return file.tell() / 1e6, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1e3


def main():
    lists = [" ".join(turn["move"] for turn in known["turns"]) for known in conformance("rounds.jsonl")
             if known["rules"] == "standard" and known["first"] == "dark"]
    print("format    games  file MB  seconds  memory MB")
    for name in ("sgf", "list", "course"):
        text = [run("convert", "-", "--to", name, stdin=moves).stdout for moves in lists]
        for games in (10_000, 100_000):
            print("{:6} {:8} {:8.1f} {:8.2f} {:10.1f}".format(name, games, *measure(text, games)))
    rounds = run("convert", "-", stdin="\n".join(f"Game 1\n{moves}" for moves in lists)).stdout.splitlines()
    for name, node in (("empty", ";"), ("notes", ";C[x]")):
        padded = [sgf[:-1] + node * (199_000 // min(len(node), 2)) + ")\n" for sgf in rounds]
        games = 8_000_000 // len(padded[0])
        print("{:6} {:8} {:8.1f} {:8.2f} {:10.1f}".format(name, games, *measure(padded, games)))


if __name__ == "__main__":
    main()
