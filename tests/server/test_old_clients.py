"""A client that knows only release 205791e's protocol plays against one that uses all of today's."""

from support.matches import Table, script
from support.players import make_player
from support.server import UNLIMITED, ServerCase

# Such a client ignores other kinds and fields, but can't do without these, or take other values for them.
FIELDS = {"seated": {"by", "name"}, "move": {"by", "turn", "move", "left"}, "round": set(), "offer": {"by", "what"},
          "declined": {"by"}, "takeback": {"by", "turn", "moves"}, "end": {"reason", "winner"}, "rematch": {"next"}}
VALUES = {"what": {"takeback", "rematch"}, "reason": {"score", "resigned", "time", "cancelled"}}


class OldClients(ServerCase):
    def test_one_plays_a_whole_match_and_a_rematch_against_a_player(self) -> None:
        server = self.serve(**UNLIMITED)
        old, new = server.connect(), make_player(server, "Ben").connect()
        table = Table(old, new, script(), clock={"seconds": 600, "increment": 0})
        new.ok("claim", game=table.game, secret=new.secret)
        table.play(4)
        new.ok("offer", what="draw")
        new.ok("give-time")
        table.play(2)
        table.take_back(old)
        old.ok("answer", offer=table.offer(new, "takeback"), accept=False)
        table.finish()
        old.ok("answer", offer=table.offer(new, "rematch"), accept=True)

        known = [event for event in old.events if event["kind"] in FIELDS]
        self.assertEqual({event["kind"] for event in known}, set(FIELDS))
        for event in known:
            self.assertLessEqual(FIELDS[event["kind"]], set(event))
            for name in VALUES.keys() & event.keys():
                self.assertIn(event[name], VALUES[name])
        self.assertEqual(old.open(old.events[-1]["next"])["seat"], "light")
