"""Head starts and bonuses online."""

from support.matches import Table, script
from support.server import ServerCase

DARKS = "standard,head-start=dark:2,bonus=dark:6"
LIGHTS = "standard,head-start=light:2,bonus=light:6"


class Handicaps(ServerCase):
    def test_they_stay_with_the_maker_of_a_challenge_whose_colour_is_drawn(self) -> None:
        server = self.serve()
        for _ in range(12):
            made = server.connect().create(colour="random", rules=DARKS)
            self.assertEqual(made["game"]["rules"], DARKS if made["seat"] == "dark" else LIGHTS)
        self.assertEqual(server.connect().create(colour="light", rules=DARKS)["game"]["rules"], DARKS)

    def test_a_head_start_is_played_and_follows_its_holder_into_the_rematch(self) -> None:
        server = self.serve()
        table = Table(server.connect(), server.connect(), script()._replace(rules=DARKS))
        table.light.ok("move", turn=1, move="g2,g3,f4,g4,h4,g5")
        for turn, move in enumerate(["a1", "a3", "a5,a6"], 2):
            self.assertEqual(table.light.code("move", turn=turn, move="j1"), "illegal")
            table.dark.ok("move", turn=turn, move=move)
        table.light.ok("move", turn=5, move="j1")
        table.dark.ok("resign")
        table.light.ok("answer", offer=table.offer(table.dark, "rematch"), accept=True)
        rematch = table.dark.open(table.light.events[-1]["next"])
        self.assertEqual((rematch["seat"], rematch["game"]["rules"]), ("light", LIGHTS))

    def test_a_bonus_decides_the_match(self) -> None:
        server = self.serve()
        for holder in ("dark", "light"):
            table = Table(server.connect(), server.connect(), script()._replace(rules=f"bonus={holder}:99"))
            table.finish()
            self.assertEqual(table.dark.record()[-1]["winner"], holder)
