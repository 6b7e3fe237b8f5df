"""Making a player, and their devices, cookies and codes."""

import re
import signal
from concurrent.futures import ThreadPoolExecutor

from support.players import call, make_player, sign_in
from support.server import ServerCase, query

FIREFOX = "Mozilla/5.0 (Android 14; Mobile; rv:128.0) Gecko/128.0 Firefox/128.0"
WRONG_CODE = (403, "wrong-code")


class Making(ServerCase):
    def test_a_name_makes_a_player_whom_the_cookie_brings_back_after_a_crash(self) -> None:
        server = self.serve()
        ann = make_player(server, " Ann  Lee ")
        self.assertEqual(ann.card, {"id": ann.id, "name": "Ann Lee", "rating": 1500, "provisional": True, "bot": False})
        self.assertIsNone(ann.token)
        server.restart()
        self.assertEqual([ann.me(), ann.connect().hello["player"]], [ann.card] * 2)
        self.assertEqual([call(server, "/api/me").json["player"], server.connect().hello["player"]], [None] * 2)

    def test_bad_names_and_bodies_are_refused(self) -> None:
        server = self.serve()
        ann = make_player(server, "Ёлка")
        for body, refusal in [({"name": "ёЛКА "}, (409, "name-taken")), ({"name": " "}, (400, "name-empty")),
                              ({"name": "x" * 25}, (400, "name-too-long")), ({"name": "a\x1b"}, (400, "name-control")),
                              ({}, (400, "field-missing")), ({"name": "a", "bot": 1}, (400, "field-not-boolean")),
                              (b'{"name": "\xff"}', (400, "not-json")), ([], (400, "not-an-object"))]:
            self.assertEqual(call(server, "/api/players", body).refusal, refusal, body)
        self.assertEqual(ann.call("/api/players", {"name": "Second"}).refusal, (409, "already-signed-in"))
        self.assertEqual([call(server, "/api/players").status, call(server, "/api/info", {}).status], [404, 405])
        self.assertEqual(query(server.database, "SELECT count(*) FROM players"), [(1,)])

    def test_of_many_who_ask_for_a_name_at_once_one_gets_it(self) -> None:
        server = self.serve()
        with ThreadPoolExecutor(8) as pool:
            statuses = pool.map(lambda _: call(server, "/api/players", {"name": "Ann"}).status, range(8))
        self.assertEqual(sorted(statuses), [200] + [409] * 7)

    def test_an_address_may_make_only_so_many(self) -> None:
        server = self.serve(max_address_players=2, proxy="127.0.0.1")
        statuses = [call(server, "/api/players", {"name": name}, X_Forwarded_For="192.0.2.1").status for name in "AABC"]
        self.assertEqual(statuses, [200, 409, 200, 429])
        make_player(server, "C", X_Forwarded_For="192.0.2.2")

    def test_a_bot_has_a_token_and_a_wrong_one_is_turned_away(self) -> None:
        server = self.serve()
        ann = make_player(server, "Ann")
        answer = ann.call("/api/players", {"name": "Ada", "bot": True})
        self.assertNotIn("Set-Cookie", answer.headers)
        bot = sign_in(server, answer.json["recovery_code"], **ann.headers)
        self.assert_has(bot.connect().hello["player"], name="Ada", bot=True)
        self.assertNotIn("Set-Cookie", bot.call("/api/me").headers)
        self.assertEqual(ann.me(), ann.card)
        self.assertEqual(server.handshake(Authorization=f"Bearer {bot.token}x"), 401)
        self.assertEqual(call(server, "/api/me", Authorization="Bearer").refusal, (401, "bad-token"))
        self.assertIsNone(server.connect(Cookie=ann.headers["Cookie"] + "x").hello["player"])
        self.assertEqual(ann.call("/api/me", Authorization="Basic YTpi").json["player"], ann.card)

    def test_no_credential_is_stored_or_logged(self) -> None:
        server = self.serve()
        ann = make_player(server, "Annabel")
        codes = [str(ann.recovery_code), ann.connect().ok("device-code")["code"]]
        server.hang_up()
        server.stop(signal.SIGTERM)
        stored = (server.database.read_bytes().decode("latin-1") + server.log()).lower()
        for secret in [ann.headers["Cookie"].partition("=")[2], *codes, *(code.replace("-", "") for code in codes)]:
            self.assertNotIn(secret.lower(), stored)
        self.assertNotIn("Annabel", server.log())


class Cookies(ServerCase):
    def test_scripts_cannot_read_it_and_each_visit_renews_it(self) -> None:
        server = self.serve(origin="https://club.example/play/")
        for name, origin, secure in [("Ann", f"http://127.0.0.1:{server.port}", ""),
                                     ("Ben", "https://club.example", "; Secure")]:
            made = call(server, "/api/players", {"name": name}, Origin=origin)
            cookie, _, attributes = made.headers["Set-Cookie"].partition("; ")
            self.assertRegex(cookie, r"^cathedral-\w{8}=\w{48}$")
            self.assertEqual(attributes, "Max-Age=34560000; HttpOnly; SameSite=Strict" + secure)
            self.assertNotIn(cookie.partition("=")[2], made.text)
            visit = call(server, "/api/me", Cookie=f"other=1; {cookie}")
            self.assertEqual(visit.headers["Set-Cookie"], made.headers["Set-Cookie"])
            self.assertEqual(visit.headers["Cache-Control"], "no-store")

    def test_two_servers_on_one_host_keep_their_own(self) -> None:
        players = [make_player(self.serve(), name) for name in ("Ann", "Ben")]
        jar = "; ".join(player.headers["Cookie"] for player in players)
        for player in players:
            self.assertEqual(call(player.server, "/api/me", Cookie=jar).json["player"], player.card)

    def test_another_site_cannot_post(self) -> None:
        server = self.serve()
        ann = make_player(server, "Ann")
        for path in ("/api/players", "/api/sign-in", "/api/sign-out"):
            for origin in ("https://other.example", "http://127.0.0.1:1", "null"):
                answer = ann.call(path, {"name": "Eve", "bot": True, "code": ann.recovery_code}, Origin=origin)
                self.assertEqual(answer.refusal, (403, "foreign-origin"))
        self.assertEqual(ann.me(), ann.card)


class Devices(ServerCase):
    def setUp(self) -> None:
        self.server = self.serve()
        self.ann = make_player(self.server, "Ann")
        self.socket = self.ann.connect()

    def refusal_of(self, code: str) -> tuple[int, str]:
        return call(self.server, "/api/sign-in", {"code": code}).refusal

    def test_a_device_code_adds_one_device(self) -> None:
        earlier, code = (self.socket.ok("device-code")["code"] for _ in range(2))
        self.assertEqual(self.refusal_of(earlier), WRONG_CODE)
        self.assertEqual(sign_in(self.server, code, **self.ann.headers).headers, self.ann.headers)
        phone = sign_in(self.server, code.lower().replace("-", " "), User_Agent=FIREFOX)
        self.assertEqual(self.refusal_of(code), WRONG_CODE)
        self.assertEqual([(device["label"], device["current"]) for device in phone.connect().ok("devices")["devices"]],
                         [("", False), ("Firefox, Android", True)])

    def test_a_device_code_lasts_ten_minutes(self) -> None:
        code = self.socket.ok("device-code")["code"]
        query(self.server.database, "UPDATE devices SET code_expires_at = code_expires_at - 600")
        self.assertEqual([self.refusal_of(code), self.refusal_of("")], [WRONG_CODE] * 2)

    def test_the_recovery_code_works_until_it_is_replaced(self) -> None:
        self.assertTrue(re.fullmatch(r"(\w{4}-){5}\w{4}", str(self.ann.recovery_code)))
        for _ in range(2):
            self.assertEqual(sign_in(self.server, self.ann.recovery_code).me(), self.ann.card)
        code = self.socket.ok("recovery-code")["code"]
        self.assertEqual(self.refusal_of(str(self.ann.recovery_code)), WRONG_CODE)
        self.assertEqual(sign_in(self.server, code).me(), self.ann.card)

    def test_a_device_that_is_signed_out_loses_its_sockets_and_its_code(self) -> None:
        phone = sign_in(self.server, self.ann.recovery_code)
        stolen = phone.connect()
        code = stolen.ok("device-code")["code"]
        device = self.socket.ok("devices")["devices"][1]["id"]
        self.assertEqual(make_player(self.server, "Eve").connect().code("sign-out", device=device), "not-found")
        self.assertEqual(phone.me(), self.ann.card)
        self.socket.ok("sign-out", device=device)
        self.assertEqual([stolen.closing_code(), phone.me(), self.refusal_of(code)], [4001, None, WRONG_CODE])
        self.assertEqual(self.socket.code("sign-out", device=device), "not-found")

    def test_one_that_ignores_the_close_gives_up_its_seek_all_the_same(self) -> None:
        self.server.restart(idle_seconds=3600)
        deaf, guest = self.ann.connect(), self.server.connect()
        deaf.ok("seek", days=1)
        self.assertEqual(len(guest.ok("pool")["seeks"]), 1)
        self.ann.call("/api/sign-out", b"")
        self.assertEqual(guest.expect("pool")["seeks"], [])

    def test_signing_out_clears_the_cookie_and_can_be_repeated(self) -> None:
        for _ in range(2):
            self.assertRegex(self.ann.call("/api/sign-out", b"").headers["Set-Cookie"], r"^cathedral-\w+=; Max-Age=0;")
        self.assertEqual([self.socket.closing_code(), self.ann.me()], [4001, None])

    def test_signing_in_as_another_signs_out_of_the_first(self) -> None:
        ben = make_player(self.server, "Ben")
        self.assertEqual(sign_in(self.server, ben.recovery_code, **self.ann.headers).me(), ben.card)
        self.assertEqual([self.socket.closing_code(), self.ann.me()], [4001, None])

    def test_the_twenty_first_device_signs_out_the_one_seen_longest_ago(self) -> None:
        idle = sign_in(self.server, self.ann.recovery_code)
        idle_socket = idle.connect()
        query(self.server.database, "UPDATE devices SET seen_at = seen_at - 7200")
        self.ann.me()
        for _ in range(19):
            sign_in(self.server, self.ann.recovery_code)
        self.assertEqual([idle_socket.closing_code(), idle.me()], [4001, None])
        self.assertEqual(len(self.socket.ok("devices")["devices"]), 20)

    def test_a_guest_may_do_none_of_this(self) -> None:
        guest = self.server.connect()
        for request in ("devices", "device-code", "recovery-code", "sign-out", "delete-player"):
            self.assertEqual(guest.code(request, device="x", name="Ann"), "signed-out", request)
        self.assertEqual(call(self.server, "/api/me/export").refusal, (401, "signed-out"))
