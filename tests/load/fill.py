"""Makes the database of a large club, for `cathedral_load --database`.

A server plays a few rated matches, so that their rows are its own. Those are then copied, between random players.
"""

import argparse
import random
import sqlite3
import tempfile
import time
from contextlib import closing
from pathlib import Path
from secrets import token_hex
from signal import SIGTERM

from support.matches import COLOURS, script
from support.players import make_player
from support.server import UNLIMITED, Server

MODELS = 32
YEAR = 365 * 24 * 3600


def play_models(file: Path) -> None:
    server = Server(file, **UNLIMITED)
    try:
        seats = {colour: make_player(server, colour).connect() for colour in COLOURS}
        for variant in range(MODELS):
            game = seats["dark"].ok("create", secret=token_hex(16), colour="dark", as_player=True, rated=True,
                                    public=True, clock={"seconds": 600, "increment": 5})["game"]["id"]
            seats["light"].ok("join", game=game, as_player=True)
            for move in script(variant=variant).moves:
                seats[move["by"]].ok("move", turn=move["turn"], move=move["move"])
    finally:
        server.hang_up()
        server.stop(SIGTERM)


def copy_rows(database: sqlite3.Connection, table: str, key: str, **changed: str) -> None:
    """Gives each planned game its model's rows, with those columns changed."""
    names = [row[1] for row in database.execute(f"PRAGMA table_info({table})")]
    values = ", ".join({key: "plan.key", **changed}.get(name, f"model.{name}") for name in names)
    database.execute(f"CREATE TEMP TABLE model AS SELECT * FROM {table}")
    database.execute(f"CREATE INDEX temp.by_game ON model ({key})")
    database.execute(f"INSERT INTO {table} SELECT {values} FROM plan CROSS JOIN model ON model.{key} = plan.model")
    database.execute("DROP TABLE model")


def multiply(database: sqlite3.Connection, players: int, games: int) -> None:
    draw = random.Random(1)
    began = int(time.time()) - YEAR
    database.executemany("INSERT INTO players (key, id, name, name_key, rating, deviation) VALUES (?, ?, ?, ?, ?, 80)",
                         ((key, f"{draw.getrandbits(48):012x}", f"Player {key}", f"player {key}", draw.gauss(1500, 250))
                          for key in range(3, players + 1)))
    counts = [0] * (players + 1)
    database.execute("""CREATE TEMP TABLE plan (key INTEGER PRIMARY KEY, id, model, at, dark, light,
                                                dark_number, light_number)""")
    for key in range(MODELS + 1, games + 1):
        # A few play thousands of games, and most a handful.
        dark, light = 3 + int((players - 2) * draw.random() ** 3), draw.randrange(3, players)
        light += light >= dark
        counts[dark] += 1
        counts[light] += 1
        database.execute("INSERT INTO plan VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                         (key, f"{draw.getrandbits(48):012x}", 1 + key % MODELS, began + YEAR * key // games, dark,
                          light, counts[dark], counts[light]))
    player = "iif(colour = 'dark', dark, light)"
    copy_rows(database, "games", "key", id="plan.id", created_at="plan.at", staged_at="plan.at", ended_at="plan.at")
    copy_rows(database, "seats", "game", player=player, ended_at="plan.at")
    copy_rows(database, "ratings", "game", player=player, at="plan.at",
              number="iif(colour = 'dark', dark_number, light_number)")
    copy_rows(database, "events", "game")
    database.executemany("UPDATE players SET rated_games = ?1, won = ?1 / 2, lost = ?1 - ?1 / 2 WHERE key = ?2",
                         ((counts[key], key) for key in range(3, players + 1)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--players", type=int, default=100_000)
    parser.add_argument("--games", type=int, default=1_000_000)
    options = parser.parse_args()
    if options.file.exists():
        parser.error(f"{options.file} exists")
    with tempfile.TemporaryDirectory(dir=options.file.parent) as folder:
        draft = Path(folder) / "club.db"
        play_models(draft)
        with closing(sqlite3.connect(draft)) as database:
            database.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -1000000")
            multiply(database, options.players, options.games)
            database.commit()
            database.execute("PRAGMA journal_mode = WAL")
        draft.rename(options.file)


if __name__ == "__main__":
    main()
