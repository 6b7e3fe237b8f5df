"""Games whose seats belong to players: challenges, claims, and the list of one's own games."""

from secrets import token_hex
from typing import Any

from support.client import Client, Json
from support.matches import Table, script
from support.players import make_player
from support.server import UNLIMITED, ServerCase, query

CLOCK = {"seconds": 600, "increment": 0}


def problem(client: Client, kind: str, **fields: Any) -> tuple[str, str]:
    reply = client.ask(kind, **fields)
    return reply.get("code", "ok"), reply.get("problem", {}).get("code")


def start(client: Client, **terms: Any) -> str:
    """A new game of the client's player."""
    return str(client.ok("create", secret=token_hex(16), as_player=True, **terms)["game"]["id"])


def next_news(client: Client) -> Json:
    game: Json = client.expect("my-game")["game"]
    return game


class Club(ServerCase):
    FLAGS: Json = {}

    def setUp(self) -> None:
        self.server = self.serve(**UNLIMITED, **self.FLAGS)
        self.ann, self.ben, self.cat = (make_player(self.server, name) for name in ("Ann", "Ben", "Cat"))

    def table(self, **terms: Any) -> Table:
        return Table(self.ann.connect(), self.ben.connect(), script(), as_player=True, **terms)


class Seats(Club):
    def test_a_players_seat_opens_to_that_player_alone(self) -> None:
        table = self.table()
        for _ in range(2):
            reply = self.ann.connect().ok("open", game=table.game)
            self.assertEqual(reply["seat"], "dark")
            self.assertEqual(reply["game"]["players"], {"dark": self.ann.card, "light": self.ben.card})
            self.assert_has(reply["events"][1], name="Ben", player=self.ben.card)
            for stranger in (self.server.connect(), self.cat.connect()):
                self.assertIsNone(stranger.ok("open", game=table.game)["seat"])
                self.assertIsNone(stranger.ok("open", game=table.game, secret=table.dark.secret)["seat"])
                self.assertIsNone(stranger.ok("create", secret=table.dark.secret)["seat"])
                self.assertEqual(stranger.code("resign"), "no-seat")
            self.server.restart()

    def test_asking_twice_takes_one_seat(self) -> None:
        ann, ben = self.ann.connect(), self.ben.connect()
        first = ann.create(as_player=True)
        self.assertEqual(ann.create(as_player=True), {**first, "ref": 1})
        self.assertEqual(self.ann.connect().ok("join", game=ann.game, as_player=True)["seat"], first["seat"])
        for _ in range(2):
            self.assertEqual(len(ben.ok("join", game=ann.game, as_player=True)["events"]), 2)

    def test_a_guest_can_play_a_player_but_not_as_one_or_for_a_rating(self) -> None:
        ann, guest = self.ann.connect(), self.server.connect()
        rated, casual = start(ann, rated=True), start(ann)
        for kind, fields in [("create", {"as_player": True}), ("create", {"rated": True}), ("my-games", {}),
                             ("join", {"game": casual, "as_player": True}), ("join", {"game": rated}),
                             ("create", {"opponent": self.ann.id}), ("decline", {"game": casual}),
                             ("claim", {"game": casual})]:
            self.assertEqual(guest.code(kind, secret=guest.secret, **fields), "signed-out", (kind, fields))
        self.assertIsNotNone(guest.join(casual)["seat"])
        self.assertEqual(query(self.server.database, "SELECT count(*) FROM games"), [(2,)])

    def test_terms_that_make_no_sense(self) -> None:
        ann = self.ann.connect()
        for terms, expected in [({"rated": True, "rules": "wood"}, ("bad-request", "rated-rules")),
                                ({"days": 1, "clock": CLOCK}, ("bad-request", "clock-and-days")),
                                ({"days": 0}, ("bad-request", "field-out-of-range")),
                                ({"days": 15}, ("bad-request", "field-out-of-range")),
                                ({"opponent": self.ben.id, "listed": True}, ("bad-request", "listed-opponent")),
                                ({"opponent": "a" * 12}, ("not-found", "no-such-player")),
                                ({"opponent": self.ann.id}, ("forbidden", "own-opponent"))]:
            self.assertEqual(problem(ann, "create", secret=ann.secret, as_player=True, **terms), expected)

    def test_a_rated_game_has_no_takebacks_and_its_rematch_has_the_new_ratings(self) -> None:
        table = self.table(rated=True, public=True, days=3)
        table.play(2)
        self.assertEqual(problem(table.dark, "offer", what="takeback"), ("not-now", "rated-takeback"))
        table.dark.ok("resign")
        changes = table.light.expect("rated", game=table.game)["changes"]
        self.assertLess(changes["dark"]["after"], changes["dark"]["before"])
        self.assertEqual(self.server.connect().ok("open", game=table.game)["changes"], changes)
        table.light.ok("answer", offer=table.offer(table.dark, "rematch"), accept=True)
        reply = table.light.ok("open", game=table.light.events[-1]["next"])
        self.assert_has(reply, seat="dark", changes=None)
        self.assert_has(reply["game"], rated=True, public=True, days=3)
        self.assert_has(reply["game"]["players"]["dark"], id=self.ben.id, rating=changes["light"]["after"])

    def test_a_players_result_never_expires_however_soon_it_came(self) -> None:
        resigned, cancelled = self.table(), self.table()
        resigned.dark.ok("resign")
        cancelled.dark.ok("cancel")
        query(self.server.database, "UPDATE games SET staged_at = 0")
        cancelled.dark.expect("expired")
        self.assertEqual(query(self.server.database, "SELECT id FROM games"), [(resigned.game,)])


class Challenges(Club):
    def test_only_the_invited_player_can_accept_or_decline(self) -> None:
        game = start(self.ann.connect(), opponent=self.ben.id)
        self.server.restart()
        ann, ben, cat = (player.connect() for player in (self.ann, self.ben, self.cat))
        self.assertEqual(cat.code("join", game=game, as_player=True), "forbidden")
        self.assertEqual(cat.code("join", game=game, secret=cat.secret), "forbidden")
        self.assertEqual([client.code("decline", game=game) for client in (ann, cat)], ["forbidden"] * 2)
        self.assertEqual(ben.ok("join", game=game, as_player=True)["game"]["opponent"], self.ben.card)
        self.assertEqual(ben.code("decline", game=game), "not-now")

    def test_both_hear_of_a_challenge_and_of_its_end(self) -> None:
        ann, ben = self.ann.connect(), self.ben.connect()
        ben.ok("my-games")
        game = start(ann, opponent=self.ben.id)
        self.assert_has(next_news(ben), id=game, seat=None, status="waiting")
        self.assertEqual([one["id"] for one in self.ben.connect().ok("my-games")["games"]], [game])
        for _ in range(2):
            ben.ok("decline", game=game)
        self.assertEqual(ann.expect_event("end")["reason"], "cancelled")
        self.assert_has(next_news(ben), id=game, status="over", ending="cancelled")
        unanswered = start(ann, opponent=self.ben.id)
        self.assert_has(next_news(ben), id=unanswered, status="waiting")
        query(self.server.database, "UPDATE games SET staged_at = 0")
        self.assert_has(next_news(ben), id=unanswered, status="over")
        self.assertEqual(ben.ok("my-games")["games"], [])

    def test_a_guest_may_challenge_a_bot(self) -> None:
        bot, guest = make_player(self.server, "Robot", bot=True), self.server.connect()
        guest.create(opponent=bot.id)
        bot.connect().ok("join", game=guest.game, as_player=True)
        self.assertEqual(guest.record()[1]["player"], bot.card)

    def test_one_player_can_have_only_a_few_open_to_another(self) -> None:
        ann = self.ann.connect()
        games = [start(ann, opponent=self.ben.id) for _ in range(5)]
        self.assertEqual(problem(ann, "create", secret=ann.secret, as_player=True, opponent=self.ben.id),
                         ("limit", "too-many-challenges"))
        start(self.cat.connect(), opponent=self.ben.id)
        self.ben.connect().ok("join", game=games[0], as_player=True)
        ann.create(as_player=True, opponent=self.ben.id)


class Claims(Club):
    def test_a_claimed_seat_opens_to_the_player_and_still_to_its_secret(self) -> None:
        table, cat = self.server.table(moves=2), self.cat.connect()
        cat.ok("my-games")
        for _ in range(2):
            cat.ok("claim", game=table.game, secret=table.dark.secret)
        self.assert_has(next_news(cat), id=table.game, seat="dark", names={"dark": "Cat", "light": "Ben"})
        self.server.restart()
        self.assertEqual(self.cat.connect().ok("open", game=table.game)["seat"], "dark")
        self.assertEqual(self.server.device(table.dark).open()["seat"], "dark")

    def test_nobody_claims_a_strangers_seat_or_both(self) -> None:
        table, ann, cat = self.server.table(), self.ann.connect(), self.cat.connect()
        ann.ok("claim", game=table.game, secret=table.dark.secret)
        for client, secret, expected in [(cat, cat.secret, ("no-seat", "not-your-seat")),
                                         (cat, table.dark.secret, ("forbidden", "seat-claimed")),
                                         (ann, table.light.secret, ("forbidden", "own-opponent"))]:
            self.assertEqual(problem(client, "claim", game=table.game, secret=secret), expected)

    def test_a_finished_game_joins_the_profile_once(self) -> None:
        table, cat = self.server.table(moves=2), self.cat.connect()
        table.dark.ok("resign")
        for _ in range(2):
            cat.ok("claim", game=table.game, secret=table.light.secret)
        self.assert_has(cat.ok("profile", player=self.cat.id), won=1, lost=0)
        self.assertEqual([game["id"] for game in cat.ok("games", player=self.cat.id)["games"]], [table.game])


class MyGames(Club):
    def test_it_lists_the_unfinished_games_and_then_tells_of_each_turn(self) -> None:
        self.table().dark.ok("resign")
        table, phone, cat = self.table(clock=CLOCK), self.ann.connect(), self.cat.connect()
        [listed] = phone.ok("my-games")["games"]
        self.assert_has(listed, id=table.game, seat="dark", status="playing", to_move="light", turn=1, left=None)
        self.assertEqual(cat.ok("my-games")["games"], [])
        phone.ok("lobby")
        table.play()
        self.assert_has(next_news(phone), to_move="dark", turn=2)
        table.dark.ok("give-time")
        table.play()
        self.assertTrue(500_000 < next_news(phone)["left"] <= 615_000)
        table.light.ok("resign")
        self.assert_has(next_news(phone), status="over", winner="dark", ending="resigned")
        table.light.ok("answer", offer=table.offer(table.dark, "rematch"), accept=True)
        self.assert_has(next_news(phone), id=table.light.events[-1]["next"], seat="light", status="playing")
        cat.ok("ping")
        self.assertEqual(cat.unread, [])

    def test_a_move_made_while_it_is_read_is_in_the_list_or_follows_it(self) -> None:
        table = self.table()
        for _ in range(15):
            phone = self.ann.connect()
            phone.send({"type": "my-games"})
            table.play()
            [game] = phone.reply()["games"]
            while game["turn"] != table.turn:
                game = next_news(phone)
            self.assertEqual(game["to_move"], table.script.moves[table.played]["by"])


class Limit(Club):
    FLAGS = {"max_player_games": 2}

    def test_requests_that_arrive_together_do_not_pass_it(self) -> None:
        table = self.table(clock=CLOCK)
        table.play(2)
        devices = [self.ann.connect() for _ in range(6)]
        for device in devices:
            device.send({"type": "create", "secret": device.secret, "as_player": True})
        self.assertCountEqual([device.reply().get("code", "ok") for device in devices], ["ok"] + ["limit"] * 5)
        self.assertEqual(len(devices[0].ok("my-games")["games"]), 2)
        self.assertEqual(problem(devices[0], "join", game=start(self.cat.connect()), as_player=True),
                         ("limit", "too-many-unfinished"))
        self.assertNotIn("database-failing", self.server.log())

        table.dark.ok("resign")
        start(devices[0])
        self.assertEqual(table.light.code("answer", offer=table.offer(table.dark, "rematch"), accept=True), "limit")
