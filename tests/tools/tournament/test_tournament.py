"""`cathedral tournament`: its results, its reports and its folder."""

import csv
import html
import io
import json
import re
import shlex
import signal
import time
from html.parser import HTMLParser
from urllib.parse import parse_qs

from tools.arena.match_case import MatchCase, mock
from support.program import PATIENCE_SECONDS, PROGRAM, run, start

RESIGNER = mock("--fault", "resign")


def engine(level, seed=1):
    return shlex.join([PROGRAM, "gtp", "--level", str(level), "--seed", str(seed), "--memory", "8"])


ADA, BOB, CY = f"ada={engine(2)}", f"bob={engine(1)}", f"cy={engine(0)}"


def column(report, field):
    return {standing["name"]: standing[field] for standing in report["standings"]}


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.attributes, self.links, self.ids, self.texts = set(), set(), [], set(), []
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.attributes.update(name for name, _ in attrs)
        self.links += [value for name, value in attrs if name == "href"]
        self.ids.update(value for name, value in attrs if name == "id")

    def handle_data(self, data):
        self.texts.append(data)


class TournamentCase(MatchCase):
    def arguments(self, *arguments):
        return ["tournament", "--matches", "2", *map(str, arguments), "--out", str(self.folder)]

    def saved(self):
        return {path: path.read_bytes() for path in self.folder.rglob("*") if path.is_file()}

    def games(self):
        return sorted(path.read_text() for path in self.folder.glob("games/*.sgf"))


class Results(TournamentCase):
    def test_a_round_robin_adds_up_the_matches_that_each_pair_would_play_alone(self):
        report = self.play(CY, ADA, BOB, "--jobs", 2)
        commands = dict(bot.split("=", 1) for bot in (ADA, BOB, CY))
        log = [json.loads(line) for line in (self.folder / "tournament.jsonl").read_text().splitlines()]
        pairs = {tuple(entry["bots"]) for entry in log if "bots" in entry}
        self.assertEqual((len(pairs), report["matches"], report["finished"]), (3, 6, True))
        for one, other in pairs:
            alone = json.loads(run("match", commands[one], commands[other], "--matches", "2", "--json").stdout)
            against = column(report, "against")
            self.assertEqual((against[one][other]["wins"], against[other][one]["wins"]),
                             (alone["wins"], alone["losses"]))
        points = list(column(report, "points").values())
        self.assertEqual((sum(points), points), (6, sorted(points, reverse=True)))

    def test_ratings_stay_finite_after_a_sweep(self):
        winner, loser = self.play(f"quitter={RESIGNER}", CY)["standings"]
        self.assertEqual((winner["name"], winner["points"], winner["elo"], loser["elo"]), ("cy", 2, 140, -140))
        self.assertTrue(-1000 < winner["elo_low"] < winner["elo"] < winner["elo_high"] < 1000)

    def test_levels_are_anchors_that_do_not_meet(self):
        report = self.play(f"quitter={RESIGNER}", "--levels", "0,1")
        self.assertEqual(list(column(report, "level").items()), [("level 1", 1), ("level 0", 0), ("quitter", None)])
        self.assertEqual(report["matches"], 4)
        for anchor in report["standings"][:2]:
            self.assertEqual(anchor["elo_low"], anchor["elo_high"])

    def test_a_gauntlet_plays_only_its_bots_pairs(self):
        self.assertEqual(column(self.play(ADA, BOB, CY, "--gauntlet", "bob"), "matches"), {"ada": 2, "bob": 4, "cy": 2})

    def test_jobs_workers_and_the_order_of_the_bots_change_no_game(self):
        games = []
        for index, arguments in enumerate([(BOB, CY), (CY, BOB, "--jobs", 3),
                                           (BOB, CY, "--via", shlex.join([PROGRAM, "shard"]))]):
            self.folder = self.scratch / str(index)
            report = self.play(*arguments, "lost=exit 3", "--levels", 1)
            games.append((self.games(), column(report, "elo"), column(report, "matches")))
        self.assertEqual(len(games[0][0]), 6)
        self.assertEqual(games[1:], [games[0]] * 2)

    def test_a_bot_that_cannot_start_gives_walkovers_that_move_no_rating(self):
        alone = self.play(ADA, CY)
        report = self.play("lost=echo no such module >&2; exit 3", ADA, CY)
        last = report["standings"].pop()
        self.assertEqual((last["name"], last["points"], last["forfeits"], report["finished"]), ("lost", 0, 4, True))
        self.assertIn("exited with status 3: no such module", last["fault"])
        self.assertLess(last["elo"], min(column(report, "elo").values()))
        self.assertEqual(column(report, "elo"), column(alone, "elo"))
        self.assertEqual(sum(column(report, "points").values()), 6)
        self.assertEqual(self.play(f"lost={engine(1)}", ADA, CY)["matches"], 6)

    def test_a_bot_that_fails_in_play_forfeits_and_the_others_carry_on(self):
        result = run(*self.arguments(f"crash={mock('--fault', 'exit')}", BOB, CY))
        self.assertEqual(result.returncode, 0)
        self.assertRegex(result.stdout, r"\n +3  crash +-\d+ +±\d+ +0/4 +0 +0 +4 +4 ")
        self.assertIn("out of ideas (and 3 more forfeits)", result.stdout)
        self.assertIn("crash forfeits match 2 against cy: it was sent", result.stderr)
        self.assertIn("1/6 matches", result.stderr)

    def test_bad_arguments_are_refused(self):
        for words, *arguments in [
            ("needs two bots", ADA), ("needs two bots", "--levels", "1,2"), ("two bots are called 'ada'", ADA, ADA),
            ("expected a name, = and a command", ADA, "python3 bot.py"),
            ("expected a name, = and a command", ADA, "./bot --depth=3"), ("has no command", ADA, "bob="),
            ("control character", ADA, "a\x1b[2Jb=true"), ("control character", ADA, "a\u202eb=true"),
            ("limit of 100 bytes", ADA, "x" * 101 + "=true"), ("no bot is called 'eve'", ADA, BOB, "--gauntlet", "eve"),
            ("from 0 to 8", ADA, "--levels", "9"), ("no handicap", ADA, BOB, "--rules", "bonus=light:3"),
            ("--app: expected an address", ADA, BOB, "--app", "javascript:alert(1)"),
            ("can't read", "--bots", self.scratch / "none"), ("no pair has two bots that can play", ADA, "bob=false"),
        ]:
            with self.subTest(arguments):
                self.assert_refused(words, *arguments)
        self.assertEqual(self.saved(), {})

    def test_bots_come_from_a_file_however_it_was_saved(self):
        path = self.scratch / "bots.txt"
        text = f"# The class\r\n\r\n  Zoë & Jo =\xa0{engine(1)}  \r\n{CY}"
        for encoding in ("utf-8-sig", "utf-16", "cp1252"):
            path.write_bytes(text.encode(encoding))
            self.assertEqual(set(column(self.play("--bots", path), "points")), {"Zoë & Jo", "cy"})
        path.write_text(f"{ADA}\n\nbob,{engine(1)}\n")
        self.assert_refused("bots.txt: line 3: expected a name", "--bots", path)


class Reports(TournamentCase):
    NAMES = ["'><img onerror>&amp;", '@SUM(1,-2);+3 "x"', "../../日本語"]

    def test_names_stay_text(self):
        bots = [f"{name}={engine(0, seed)}" for seed, name in enumerate(self.NAMES)]
        broken = "lost=echo '<script>=1' >&2"
        self.assertEqual(set(column(self.play(*bots, broken), "points")), {*self.NAMES, "lost"})
        page = Page(self.folder / "index.html")
        self.assertLessEqual(set(self.NAMES), set(page.texts))
        self.assertFalse({"img", "script"} & page.tags or "onerror" in page.attributes)
        table = run(*self.arguments(*bots, broken, "--csv")).stdout
        self.assertEqual((self.folder / "standings.csv").read_text(encoding="utf-8-sig"), table)
        rows = list(csv.DictReader(io.StringIO(table)))
        self.assertEqual({row["name"] for row in rows},
                         {self.NAMES[0], "'@SUM(1,'-2);'+3 \"x\"", self.NAMES[2], "lost"})
        self.assertEqual({row["against lost"] for row in rows}, {"2", ""})

    def test_the_page_links_to_every_game_and_no_link_is_dead(self):
        report = self.play(ADA, BOB, CY)
        self.assertEqual(json.loads((self.folder / "standings.json").read_text()), report)
        page = Page(self.folder / "index.html")
        games = [link for link in page.links if link.endswith(".sgf")]
        self.assertEqual(sorted(games), [f"games/match-{number:04}.sgf" for number in range(1, 7)])
        for link in page.links:
            self.assertTrue(link[1:] in page.ids if link.startswith("#") else (self.folder / link).is_file(), link)

    def test_a_games_link_to_the_app_holds_that_game(self):
        self.play(f"A & B={engine(1)}", CY, f"crash={mock('--fault', 'exit')}", "--app", "http://localhost:8420/")
        page = (self.folder / "index.html").read_text(encoding="utf-8")
        links = re.findall(r'href="(http://localhost:8420/#review\?[^"]*)".*?href="(.*?)"', page)
        self.assertEqual(len(links), 6)
        for link, file in links:
            link = html.unescape(link)
            sgf = (self.folder / file).read_text(encoding="utf-8")
            self.assertIn(f"PB[{parse_qs(link)['dark'][0]}]", sgf)
            self.assertEqual("by=forfeit" in link, "+F]" in sgf)
            self.assertEqual(re.findall(r";[BW]\[.*?\]", run("convert", "-", stdin=link).stdout),
                             re.findall(r";[BW]\[.*?\]", sgf))


class Resuming(TournamentCase):
    def test_an_interrupted_run_reports_and_then_resumes_to_the_same_games(self):
        hung = self.scratch / "hung"
        bots = (BOB, CY, "slow=" + mock("--seed", "{seed}", "--fault", "hang", "--once", hung))
        with start(*self.arguments(*bots, "--json")) as process:
            while not hung.exists() and process.poll() is None:
                time.sleep(0.01)
            process.send_signal(signal.SIGINT)
            output, errors = process.communicate(timeout=PATIENCE_SECONDS)
        report = json.loads(output)
        self.assertEqual((process.returncode, report["matches"], report["finished"]), (1, 2, False))
        self.assertIn("the same command resumes", errors)
        with (self.folder / "tournament.jsonl").open("a") as log:
            log.write('{"bots":["cut sh')
        self.assertEqual(self.play(*bots)["matches"], 6)
        resumed = self.games()
        self.folder = self.scratch / "whole"
        self.play(*bots)
        self.assertEqual(self.games(), resumed)

    def test_a_bot_with_no_result_yet_is_shown_with_no_interval(self):
        hung = self.scratch / "hung"
        with start(*self.arguments(BOB, "slow=" + mock("--fault", "hang", "--once", hung))) as process:
            while not hung.exists() and process.poll() is None:
                time.sleep(0.01)
            process.send_signal(signal.SIGINT)
            output, _ = process.communicate(timeout=PATIENCE_SECONDS)
        self.assertEqual((output.count("unknown"), output.count("±")), (2, 0))

    def test_bots_may_join_and_leave_and_matches_be_added(self):
        self.play(ADA, BOB)
        first = self.saved()[self.folder / "games/match-0001.sgf"]
        self.assertEqual(self.play(CY, BOB, ADA)["matches"], 6)
        self.assertEqual(column(self.play(CY, ADA), "matches"), {"ada": 2, "cy": 2})
        self.assertEqual(len(self.games()), 6)
        self.assertEqual(run("tournament", ADA, BOB, "--matches", "3", "--out", str(self.folder)).returncode, 0)
        self.assertEqual((len(self.games()), self.saved()[self.folder / "games/match-0001.sgf"]), (7, first))

    def test_a_changed_bot_or_setting_is_refused_and_nothing_is_touched(self):
        script = self.scratch / "bot.sh"
        script.write_text(f"exec {engine(1)}\n")
        bot = f"sh {shlex.quote(str(script))}"
        self.play(f"eve={bot}", CY)
        before = self.saved()
        self.assert_refused("another eve, whose command was", f"eve={engine(1)}", CY)
        self.assert_refused("played with --seed 1, not 2", f"eve={bot}", CY, "--seed", 2)
        script.write_text(f"exec {engine(2)}\n")
        self.assert_refused("bot.sh differs", f"eve={bot}", CY)
        self.assert_refused("bot.sh differs", f"eve={bot}", CY, "--via", shlex.join([PROGRAM, "shard"]))
        self.assertEqual(self.saved(), before)
        self.assertEqual(self.play(f"eve 2={bot}", CY)["matches"], 2)

    def test_a_bot_that_changes_while_it_plays_stops_the_run(self):
        script = self.scratch / "bot.sh"
        script.write_text(f"echo '#' >> {shlex.quote(str(script))}; exec {engine(0)}\n")
        result = run(*self.arguments(f"eve=sh {shlex.quote(str(script))}", CY))
        self.assertEqual((result.returncode, self.saved()), (1, {}))
        self.assertRegex(result.stderr, "not the same: eve's .*bot.sh differs")

    def test_a_folder_that_is_newer_damaged_or_someone_elses_is_refused(self):
        self.play(BOB, CY)
        log = self.folder / "tournament.jsonl"
        lines = log.read_text().splitlines(keepends=True)
        for words, text in [("its version is 2", lines[0].replace('"version":1', '"version":2')),
                            ("line 2: it is damaged", lines[0] + "{}\n"),
                            ("logged twice", "".join(lines + lines[-1:])),
                            ("a line is missing", "".join(lines[:-2] + lines[-1:])),
                            ("is not a tournament's", "")]:
            log.write_text(text)
            before = self.saved()
            self.assert_refused(words, BOB, CY)
            self.assertEqual(self.saved(), before)
