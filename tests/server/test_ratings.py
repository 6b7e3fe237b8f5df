"""Ratings, and the lists that anyone may browse."""

import json
import socket
from typing import Any

from support.client import Client
from support.matches import script
from support.players import all_pages, make_player, start_game
from support.program import run
from support.server import UNLIMITED, ServerCase, dial, query


def make_moves(dark: Client, light: Client, count: int = 2) -> None:
    for move in script().moves[:count]:
        (dark if move["by"] == "dark" else light).ok("move", turn=move["turn"], move=move["move"])


def win_game(winner: Client, loser: Client, **terms: Any) -> str:
    """The winner is Dark, and the loser resigns once both have moved."""
    game = start_game(winner, loser, **terms)
    make_moves(winner, loser)
    loser.ok("resign")
    return game


class TwoPlayers(ServerCase):
    def setUp(self) -> None:
        self.server = self.serve(**UNLIMITED)
        self.ann, self.ben = make_player(self.server, "Ann"), make_player(self.server, "Ben", bot=True)
        self.dark, self.light, self.guest = self.ann.connect(), self.ben.connect(), self.server.connect()

    def ratings(self) -> list[int]:
        return [player.call("/api/me").json["player"]["rating"] for player in (self.ann, self.ben)]


class Ratings(TwoPlayers):
    def test_a_rated_win_moves_both_ratings_and_outlasts_a_crash(self) -> None:
        game = win_game(self.dark, self.light, rated=True)
        changes = {"dark": {"before": 1500, "after": 1662}, "light": {"before": 1500, "after": 1338}}
        self.assertEqual(self.dark.expect("rated")["changes"], changes)
        self.server.restart()
        guest = self.server.connect()
        self.assertEqual([self.ratings(), guest.ok("open", game=game)["changes"]], [[1662, 1338], changes])
        profile = guest.ok("profile", player=self.ben.id)
        self.assert_has(profile, won=0, drawn=0, lost=1)
        self.assertEqual([point["rating"] for point in profile["history"]], [1500, 1338])

    def test_casual_and_cancelled_games_move_nothing_and_a_draw_favours_the_weaker(self) -> None:
        win_game(self.dark, self.light)
        start_game(self.dark, self.light, rated=True)
        self.dark.ok("cancel")
        self.assertEqual([self.ratings(), self.guest.ok("leaderboard")["players"]], [[1500, 1500], []])
        win_game(self.dark, self.light, rated=True)
        start_game(self.dark, self.light, rated=True)
        make_moves(self.dark, self.light)
        self.dark.ok("offer", what="draw")
        self.light.ok("answer", offer=self.dark.events[-1]["number"], accept=True)
        self.assertEqual(self.ratings(), [1577, 1423])
        self.assert_has(self.guest.ok("profile", player=self.ann.id), won=2, drawn=1, lost=0)

    def test_a_game_that_ends_before_both_have_moved_is_not_rated(self) -> None:
        for moves in (0, 1):
            start_game(self.dark, self.light, rated=True)
            make_moves(self.dark, self.light, moves)
            self.light.ok("resign")
        game = start_game(self.dark, self.light, rated=True)
        for client in (self.dark, self.light):
            client.ok("offer", what="draw")
        self.assertEqual([self.ratings(), self.guest.ok("leaderboard")["players"]], [[1500, 1500], []])
        self.assertIsNone(self.guest.ok("open", game=game)["changes"])
        self.assert_has(self.guest.ok("profile", player=self.ann.id), won=2, drawn=1, history=[])

    def test_a_guests_finished_game_counts_once_it_is_claimed(self) -> None:
        table = self.server.table(moves=2)
        table.light.ok("resign")
        for _ in range(2):
            self.dark.ok("claim", game=table.game, secret=table.dark.secret)
        self.assert_has(self.guest.ok("profile", player=self.ann.id), won=1, lost=0, history=[])

    def test_a_result_is_not_stored_without_its_rating(self) -> None:
        game = start_game(self.dark, self.light, rated=True)
        make_moves(self.dark, self.light)
        query(self.server.database, "CREATE TRIGGER jam BEFORE INSERT ON ratings WHEN new.colour = 'light' "
                                    "BEGIN SELECT raise(ABORT, 'jammed'); END")
        self.assertNotEqual(self.light.code("resign"), "ok")
        self.assertEqual(self.ratings(), [1500, 1500])
        self.assertEqual(query(self.server.database, f"SELECT status FROM games WHERE id = '{game}'"), [("playing",)])
        query(self.server.database, "DROP TRIGGER jam")
        self.light.ok("resign")
        self.assertEqual(self.ratings(), [1662, 1338])

    def test_games_that_end_together_are_rated_one_after_the_other(self) -> None:
        losers = [self.ben.connect() for _ in range(5)]
        for loser in losers:
            start_game(self.dark, loser, rated=True)
            make_moves(self.dark, loser)
        for loser in losers:
            loser.send({"type": "resign"})
        self.assertEqual([loser.reply()["type"] for loser in losers], ["ok"] * 5)
        steps = query(self.server.database, "SELECT before, after FROM ratings WHERE colour = 'dark' ORDER BY number")
        self.assertEqual([before for before, _ in steps], [1500] + [after for _, after in steps[:4]])

    def test_a_long_rest_makes_a_rating_move_further(self) -> None:
        query(self.server.database, "UPDATE players SET deviation = 60, rated_at = strftime('%s', 'now')")
        query(self.server.database, "UPDATE players SET rated_at = rated_at - 730 * 86400 WHERE name = 'Ann'")
        self.assert_has(self.guest.ok("profile", player=self.ann.id)["player"], provisional=False)
        win_game(self.dark, self.light, rated=True)
        self.assertEqual(self.ratings(), [1538, 1490])


class Lists(TwoPlayers):
    def games_seen_by(self, client: Client) -> list[list[str]]:
        return [[game["id"] for game in page] for page in all_pages(client, "games", "games", player=self.ann.id)]

    def test_a_profile_pages_its_games_and_shows_the_private_ones_to_nobody_else(self) -> None:
        games = [win_game(self.dark, self.light, public=number % 2 == 1, rated=True) for number in range(62)][::-1]
        start_game(self.dark, self.light, public=True)
        self.assertEqual(self.games_seen_by(self.dark), [games[:30], games[30:60], games[60:]])
        for other in (self.guest, self.light):
            self.assertEqual(self.games_seen_by(other), [games[:60:2], games[60:61]])
        self.assert_has(self.dark.ok("games", player=self.ann.id)["games"][0], names={"dark": "Ann", "light": "Ben"},
                        players={"dark": self.ann.me(), "light": self.ben.me()}, winner="dark", ending="resigned")

    def test_a_long_history_is_thinned_and_keeps_its_ends(self) -> None:
        for _ in range(205):
            win_game(self.dark, self.light, rated=True)
        history = [point["rating"] for point in self.guest.ok("profile", player=self.ann.id)["history"]]
        self.assertEqual([len(history), history[0], history[-1]], [200, 1500, self.ratings()[0]])
        self.assertEqual(history, sorted(history))

    def test_the_leaderboard_pages_through_ties_and_marks_bots_and_provisional_ratings(self) -> None:
        win_game(self.light, self.dark, rated=True)
        query(self.server.database, """
            WITH RECURSIVE numbers (n) AS (SELECT 1 UNION SELECT n + 1 FROM numbers WHERE n < 60)
            INSERT INTO players (id, name, rating, deviation, rated_games, barred)
            SELECT n, n, 1500.1 + n / 50, 80, n > 1, n = 2 FROM numbers""")
        first, second = all_pages(self.guest, "leaderboard", "players")
        self.assertEqual([player["name"] for player in first + second], ["Ben", *map(str, range(60, 2, -1)), "Ann"])
        self.assertEqual([player["rank"] for player in first + second], list(range(1, 61)))
        self.assert_has(first[0], bot=True, provisional=True, games=1, rating=1662)
        self.assert_has(first[1], bot=False, provisional=False)

    def test_only_public_games_in_play_can_be_found_to_watch(self) -> None:
        win_game(self.dark, self.light, public=True)
        start_game(self.dark, self.light)
        self.guest.create(public=True)
        games = [start_game(self.dark, self.light, public=True) for _ in range(31)][::-1]
        make_moves(self.dark, self.light)
        pages = all_pages(self.guest, "watch-list", "games")
        self.assertEqual([[game["id"] for game in page] for page in pages], [games[:30], games[30:]])
        self.assert_has(pages[0][0]["board"], game=games[0], last=script().moves[1]["move"], to_move="light")

    def test_a_wrong_player_or_place_is_refused(self) -> None:
        for request in ("profile", "games"):
            self.assertEqual(self.guest.code(request, player="' OR 1 --"), "not-found")
        for request in ("games", "leaderboard", "watch-list"):
            for after in ("", "x", "1 2", "1 2 3 4", "1 2 -3", "9" * 30 + " 1 1", 7):
                self.assertEqual(self.guest.code(request, player=self.ann.id, after=after), "bad-request", after)


class Export(TwoPlayers):
    def test_it_holds_every_game_as_a_record_that_reads_back(self) -> None:
        games = [win_game(self.light, self.dark, rated=True) for _ in range(61)] + [start_game(self.dark, self.light)]
        make_moves(self.dark, self.light)
        query(self.server.database, "DELETE FROM events WHERE game = 2 AND number = 2")
        answer = self.ann.call("/api/me/export")
        self.assertIn("attachment", answer.headers["Content-Disposition"])
        export = answer.json
        self.assert_has(export, format="cathedral-player", version=1, tournaments=[])
        self.assert_has(export["player"], name="Ann", lost=61)
        self.assertEqual([game["id"] for game in export["games"]], games[::-1])
        self.assert_has(export["games"][0], seat="dark", status="playing", rating=None)
        self.assert_has(export["games"][-1], seat="light", rating={"before": 1500, "after": 1338})
        self.assertIsNone(export["games"][-2]["sgf"])
        records = self.folder() / "all.sgf"
        records.write_text("".join(game["sgf"] or "" for game in export["games"]))
        self.assertEqual(run("convert", str(records)).stdout.count("GM[Cathedral]"), 61)

        # As a proxy asks that knows no chunks.
        with dial(self.server.port, "127.0.0.1") as connection:
            connection.sendall(f"GET /api/me/export HTTP/1.0\r\nCookie: {self.ann.headers['Cookie']}\r\n\r\n".encode())
            whole = b"".join(iter(lambda: connection.recv(1 << 16, socket.MSG_WAITALL), b""))
        self.assertEqual(json.loads(whole.partition(b"\r\n\r\n")[2]), export)

    def test_it_names_the_tournaments(self) -> None:
        cup = self.dark.ok("tournament-create", secret="ab" * 16, name="Cup", system="round-robin",
                           clock={"seconds": 60})["tournament"]["id"]
        self.light.ok("tournament-join", tournament=cup)
        for player in (self.ann, self.ben):
            part = {"id": cup, "name": "Cup", "organiser": player is self.ann, "entered": player is self.ben}
            self.assertEqual(player.call("/api/me/export").json["tournaments"], [part])

    def test_an_address_may_ask_for_only_so_many(self) -> None:
        statuses = [self.ann.call("/api/me/export").status for _ in range(300)]
        self.assertEqual(statuses, [200] * 300)
        # The quota fills by one in twelve seconds.
        self.assertIn((429, "too-many-downloads"), (self.ann.call("/api/me/export").refusal for _ in range(100)))
