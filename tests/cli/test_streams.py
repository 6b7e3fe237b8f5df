"""`analyze --stream`, `solve --stream` and `solve --at-least`."""

import json
import unittest

from support.games import CATHEDRAL
from support.program import conformance, run, start

ENDGAMES = conformance("endgames.jsonl")[::10]


def ask(command, *queries):
    lines = [query if isinstance(query, str) else json.dumps(query) for query in queries]
    result = run(*command.split(), "--stream", stdin="\n".join(lines))
    assert (result.returncode, result.stderr) == (0, ""), result
    return [json.loads(line) for line in result.stdout.splitlines()]


class Streams(unittest.TestCase):
    def test_each_answer_is_the_one_that_a_run_of_its_own_gives(self):
        queries = [{"moves": CATHEDRAL}, {"rules": "wood", "first": "light", "lines": 2, "playouts": 30},
                   {"moves": f"{CATHEDRAL} a1", "lead": -5, "level": 2}, {"moves": CATHEDRAL}]
        for query, answer in zip(queries, ask("analyze --seed 1 --playouts 50", *queries)):
            flags = [f"--{name}={value}" for name, value in query.items()]
            limit = [] if {"level", "playouts"} & set(query) else ["--playouts=50"]
            alone = json.loads(run("analyze", "--seed=1", "--json", *flags, *limit).stdout.splitlines()[-1])
            self.assertEqual((answer["moves"], answer["ownership"]), (alone["moves"], alone["ownership"]))

    def test_the_recorded_endgames_have_their_margins_and_ids(self):
        answers = ask("solve", *({"id": [index], "moves": game["moves"]} for index, game in enumerate(ENDGAMES)))
        self.assertEqual([(answer["id"], answer["margin"]) for answer in answers],
                         [([index], game["margin"]) for index, game in enumerate(ENDGAMES)])

    def test_a_bad_line_is_answered_and_the_next_is_read(self):
        cases = [("{", "parse error"), ("[1]", "expected an object"), ("[" * 100, "nested more than 8"),
                 ('{"moves": "' + "a" * 70_000 + '"}', "limit of 65536 bytes"),
                 ({"move": "a1"}, "unknown field 'move'"),
                 ({"weights": "x"}, "unknown field"), ({"moves": f"{CATHEDRAL} g2"}, "moves: move 2, 'g2'"),
                 ({"moves": [1]}, "each move as a string"), ({"rules": "chess"}, "rules: unknown rule preset"),
                 ({"position": 7}, "position: "), ({"playouts": 0}, "playouts: expected a whole number from 1"),
                 ({"level": 1, "movetime": 5}, "movetime excludes level"), ('{"lead": 1e999}', "overflow")]
        *refusals, last = ask("analyze --playouts 5", *(query for query, _ in cases), "", '\ufeff{"lead": null}\r')
        for number, ((_, words), refusal) in enumerate(zip(cases, refusals), 1):
            self.assertEqual(refusal["line"], number)
            self.assertIn(words, refusal["error"])
        self.assertEqual((last["line"], last["playouts"]), (len(cases) + 2, 5))

    def test_a_line_overrides_the_flags_for_itself_alone(self):
        moves = ENDGAMES[0]["moves"]
        answers = ask("solve --all", {"moves": moves, "all": False}, {"moves": moves}, {"id": "x", "all": 1})
        self.assertEqual(["moves" in answer for answer in answers[:2]], [False, True])
        self.assertEqual(answers[2], {"line": 3, "id": "x", "error": "all: expected true or false"})

    def test_an_answer_comes_before_the_next_line_is_sent(self):
        with start("solve", "--stream") as solver:
            print('{"nodes": 10}', file=solver.stdin, flush=True)
            self.assertIsNone(json.loads(solver.stdout.readline())["margin"])


class AtLeast(unittest.TestCase):
    def test_the_margin_is_reached_by_the_move_given_and_one_more_is_not(self):
        for game in ENDGAMES:
            margin = game["margin"]
            *answers, values = ask("solve", *({"moves": game["moves"], "at_least": aim}
                                              for aim in (margin, margin + 1, -1000, 1000)),
                                   {"moves": game["moves"], "all": True})
            self.assertEqual([answer["reached"] for answer in answers], [True, False, True, False])
            self.assertIn((answers[0]["best"], margin), [(value["move"], value["margin"]) for value in values["moves"]])

    def test_a_limit_leaves_it_unknown(self):
        result = run("solve", "--moves", CATHEDRAL, "--at-least", "0", "--seconds", "0.01", "--json")
        self.assertIsNone(json.loads(result.stdout)["reached"])

    def test_text_and_a_negative_margin(self):
        result = run("solve", "--moves", " ".join(ENDGAMES[0]["moves"]), "--at-least", "-47")
        self.assertRegex(result.stdout, r"^(Dark|Light) can force a margin of -47 or more, with [a-j]\d")
