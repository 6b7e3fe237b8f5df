"""Reading and writing records."""

import pickle

import pytest

import cathedral
from cathedral import Move, Record
from rounds import random_match
from support.games import CATHEDRAL
from support.program import ROOT, run

SAMPLES = ROOT / "tests/data/records"
ANNOTATED = f"(;GM[Cathedral]PB[Zoë]EV[Club];W[{CATHEDRAL}]C[Central]WL[9.5](;B[a1])(;B[a2]XY[1][2]))"


@pytest.mark.filterwarnings("ignore:.*leaves out the number of rounds")
@pytest.mark.parametrize("name, rules", [("a.sgf", "standard"), ("a.txt", "tabletop"), ("a.cathedral", "rounds=1")])
def test_what_is_written_is_read_back_and_the_program_opens_it(tmp_path, name, rules):
    matches = [random_match(seed, rules) for seed in range(1 if name == "a.cathedral" else 3)]
    cathedral.write_records(tmp_path / name, matches)
    assert [record.match.moves for record in cathedral.read_records(tmp_path / name)] == [m.moves for m in matches]
    assert run("convert", str(tmp_path / name), "--to", "list").returncode == 0
    assert (tmp_path / name).read_text().startswith("(;") == (name == "a.sgf")


def test_a_record_keeps_names_comments_clocks_and_variations():
    record = pickle.loads(pickle.dumps(next(cathedral.parse_records(ANNOTATED))))
    assert (record.player("dark"), record.player("light"), record.info("EV")) == ("Zoë", "", "Club")
    assert (record.comments, record.time_left) == ([["", "Central", ""]], [[9.5, None]])
    nodes = record.nodes()
    variation = nodes[nodes[1]["children"][1]]
    assert (variation["move"], variation["properties"]["XY"]) == (Move("a2"), ["1", "2"])


def test_names_stay_text():
    name = "]C[\\ (;"
    text = Record(random_match(1), dark=name, date="2026-01-02").to_string()
    [record] = cathedral.parse_records(text)
    assert (record.player("dark"), record.date) == (name, "2026-01-02")


def test_a_fault_names_its_file_and_line():
    with pytest.raises(ValueError, match=r"wrong-piece-name\.txt: line 2"):
        list(cathedral.read_records(SAMPLES / "wrong-piece-name.txt"))


def test_guesses_and_losses_are_warned_of(tmp_path):
    with pytest.warns(cathedral.RecordWarning, match="result-contradicts-moves.sgf: line 1"):
        next(cathedral.read_records(SAMPLES / "result-contradicts-moves.sgf"))
    with pytest.warns(cathedral.RecordWarning, match="variations"):
        cathedral.write_records(tmp_path / "a.txt", cathedral.parse_records(ANNOTATED))


def test_a_file_is_replaced_only_on_request_and_only_whole(tmp_path):
    path = tmp_path / "a.sgf"
    path.write_text("mine")
    with pytest.raises(FileExistsError, match="force=True"):
        cathedral.write_records(path, random_match(1))
    with pytest.raises(ValueError, match="one round"):
        cathedral.write_records(path, random_match(1), format="course", force=True)
    assert path.read_text() == "mine"
    cathedral.write_records(path, random_match(1), force=True)
    assert path.read_text().startswith("(;") and list(tmp_path.iterdir()) == [path]
