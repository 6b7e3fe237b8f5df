"""A player deletes their profile, and the host renames and bars players with `cathedral players`."""

import signal

from support.matches import script
from support.players import call, make_player, sign_in, start_game
from support.program import run
from support.server import ServerCase, query, wait_until


class RosterCase(ServerCase):
    """Rude has beaten Ann in a rated game, and they are two moves into another."""

    def setUp(self) -> None:
        self.server = self.serve()
        self.rude, self.ann = make_player(self.server, "Rude"), make_player(self.server, "Ann")
        self.dark, self.light = self.rude.connect(), self.ann.connect()
        self.past = self.begin(public=True)
        self.light.ok("resign")
        self.game = self.begin(public=False)

    def begin(self, public: bool) -> str:
        game = start_game(self.dark, self.light, rated=True, public=public)
        for mover, move in zip((self.light, self.dark), script().moves):
            mover.ok("move", turn=move["turn"], move=move["move"])
        return game

    def players(self, *arguments: str) -> str:
        result = run("players", "--db", str(self.server.database), *arguments)
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        return result.stdout

    def summary(self, game: str) -> dict:
        return self.server.connect().ok("look", games=[game])["games"][0]

    def leaders(self) -> list[str]:
        return [player["name"] for player in self.server.connect().ok("leaderboard")["players"]]


class Deleting(RosterCase):
    def test_the_player_is_gone_and_the_opponent_keeps_the_games(self) -> None:
        phone = sign_in(self.server, self.rude.recovery_code).connect()
        self.assertEqual([self.dark.code("delete-player", name="Ann"), self.light.code("delete-player", name="Rude")],
                         ["bad-request"] * 2)
        self.dark.ok("delete-player", name="Rude")
        self.assertEqual([self.dark.closing_code(), phone.closing_code(), self.rude.me()], [4001, 4001, None])
        self.assertEqual(call(self.server, "/api/sign-in", {"code": self.rude.recovery_code}).status, 403)
        self.assert_has(self.light.expect_event("end"), reason="resigned", winner="light")
        self.assertEqual([self.light.code("profile", player=self.rude.id), self.leaders()], ["not-found", ["Ann"]])
        games = self.light.ok("games", player=self.ann.id)["games"]
        self.assertEqual([game["changes"]["light"] for game in games], [229, -162])
        for game in [*games, self.summary(self.game), self.summary(self.past)]:
            self.assert_has(game, names={"dark": "", "light": "Ann"}, players={"dark": None, "light": self.ann.me()})
        self.assertNotIn("Rude", self.ann.call("/api/me/export").text + self.players())
        self.assertNotIn("rude", str(query(self.server.database, "SELECT * FROM players, seats")).lower())
        self.assertEqual(make_player(self.server, "Rude").card["rating"], 1500)

    def test_the_name_is_wiped_from_the_file(self) -> None:
        gone = make_player(self.server, "Rumpelstiltskin").connect()
        gone.ok("delete-player", name="Rumpelstiltskin")
        self.server.hang_up()
        self.server.stop(signal.SIGTERM)
        for file in self.server.database.parent.glob(self.server.database.name + "*"):
            self.assertFalse(b"umpelstiltskin" in file.read_bytes(), file.name)

    def test_a_deletion_that_a_crash_cut_short_is_finished(self) -> None:
        self.server.stop()
        query(self.server.database, "UPDATE players SET barred = 1, leaving = 1, notices = 1 WHERE name = 'Rude'")
        self.server.start()
        wait_until(lambda: "player-deleted" in self.server.log())
        self.assert_has(self.summary(self.game), names={"dark": "", "light": "Ann"}, winner="light")

    def test_a_tournament_goes_on_without_its_organiser_and_forgets_the_name(self) -> None:
        cup = self.dark.ok("tournament-create", secret="ab" * 16, name="Cup", system="round-robin", listed=True,
                           clock={"seconds": 600})["tournament"]["id"]
        for entrant in (self.dark, self.light):
            entrant.ok("tournament-join", tournament=cup)
        self.dark.ok("tournament-start", tournament=cup)
        self.dark.ok("delete-player", name="Rude")
        for _ in range(2):
            guest = self.server.connect()
            wait_until(lambda: guest.ok("tournament-open", tournament=cup)["tournament"]["status"] == "over")
            state = guest.ok("tournament-open", tournament=cup)["tournament"]
            self.assertEqual([(row["player"]["name"], row["points"]) for row in state["standings"]],
                             [("Ann", 1), ("", 0)])
            files = [call(self.server, f"/api/tournaments/{cup}/{name}") for name in ("games.sgf", "standings.csv")]
            self.assertEqual([file.status for file in files], [200, 200])
            self.assertNotIn("Rude", str([state, guest.ok("tournaments"), *(file.text for file in files)]))
            self.server.restart()

    def test_a_seat_that_was_claimed_no_longer_opens_to_its_secret(self) -> None:
        table = self.server.table(moves=2)
        self.dark.ok("claim", game=table.game, secret=table.dark.secret)
        self.dark.ok("delete-player", name="Rude")
        device = self.server.connect()
        self.assertIsNone(device.ok("open", game=table.game, secret=table.dark.secret)["seat"])


class Hosting(RosterCase):
    def test_a_new_name_shows_everywhere_while_the_server_runs(self) -> None:
        self.assertEqual(self.players("rename", "rude", "Guest 7"), "Renamed Rude to Guest 7\n")
        wait_until(lambda: "player-changed" in self.server.log())
        self.assertEqual([self.summary(game)["names"]["dark"] for game in (self.game, self.past)], ["Guest 7"] * 2)
        self.assertEqual(self.summary(self.game)["status"], "playing")
        self.dark.ok("ping")
        self.assertEqual(self.players().splitlines(), ["Id            Rating  Kind    Name",
                                                       f"{self.rude.id}  1662?   person  Guest 7",
                                                       f"{self.ann.id}  1338?   person  Ann"])
        self.server.restart()
        self.assertEqual(self.leaders(), ["Guest 7", "Ann"])

    def test_a_barred_player_is_shut_out_until_the_bar_is_lifted(self) -> None:
        self.players("bar", self.rude.id)
        self.assertEqual([self.dark.closing_code(), self.rude.me(), self.leaders()], [4001, None, ["Ann"]])
        self.assert_has(self.light.expect_event("end"), reason="resigned", winner="light")
        self.assertIsNone(self.rude.connect().hello["player"])
        self.assertEqual(call(self.server, "/api/sign-in", {"code": self.rude.recovery_code}).refusal,
                         (403, "player-barred"))
        self.assertEqual(call(self.server, "/api/players", {"name": "Rude"}).status, 409)
        self.assertIn("barred  Rude", self.players("list"))
        self.players("unbar", "Rude")
        self.assertEqual(self.rude.connect().hello["player"]["name"], "Rude")

    def test_no_rematch_seats_a_barred_player(self) -> None:
        self.light.ok("resign")
        self.dark.ok("offer", what="rematch")
        self.players("bar", "Rude")
        wait_until(lambda: "player-changed" in self.server.log())
        self.assertEqual(self.light.ask("offer", what="rematch")["problem"]["code"], "opponent-gone")
        self.assertEqual(query(self.server.database, "SELECT count(*) FROM games"), [(2,)])

    def test_a_bar_while_the_server_is_down_takes_effect_at_its_start(self) -> None:
        self.server.stop()
        self.players("bar", "Rude")
        self.server.start()
        wait_until(lambda: self.summary(self.game)["winner"] == "light")
        self.assertNotIn("foreign-wal", self.server.log())

    def test_a_new_code_restores_a_player(self) -> None:
        self.server.hang_up()
        self.server.stop(signal.SIGTERM)
        code = self.players("new-code", "Ann")
        self.server.start()
        self.assertEqual(sign_in(self.server, code).id, self.ann.id)

    def test_an_id_means_its_player_though_another_has_it_for_a_name(self) -> None:
        make_player(self.server, self.ann.id)
        self.assertEqual(self.players("bar", self.ann.id), "Barred Ann\n")

    def test_mistakes_are_named_and_change_nothing(self) -> None:
        before = self.players()
        for arguments, words in [(["bar", "Nobody"], "no player"), (["rename", "Rude", "ANN"], "taken"),
                                 (["rename", "Rude", " "], "choose a name"), (["rename", "Rude", "\udcff"], "UTF-8"),
                                 (["rename", "Rude"], "rename PLAYER NAME"), (["bar", "Rude", "Ann"], "quotes"),
                                 (["ban", "Rude"], "must be list")]:
            result = run("players", "--db", str(self.server.database), *arguments)
            self.assertEqual(result.returncode, 2, arguments)
            self.assertIn(words, result.stderr)
        self.assertEqual(self.players(), before)
        missing = self.folder() / "none.db"
        self.assertEqual([run("players", "--db", str(missing)).returncode, missing.exists()], [2, False])
