"""Positions, moves and matches."""

import copy
import pickle
import random
from collections.abc import Sequence
from xml.etree import ElementTree

import pytest

import cathedral
from cathedral import Match, Move, Position
from rounds import RULE_SETS, random_match, random_round
from support.games import BEFORE_SPLIT, CATHEDRAL, SPLIT
from support.program import conformance


def test_the_documented_first_steps():
    position = Position(rules="standard", first="dark")
    moves = position.legal_moves()
    after = position.copy()
    after.play(moves[0])
    assert (len(moves), position.to_move, after.to_move, after.score("dark")) == (224, "light", "dark", 47)
    assert after.state()["pieces"][0]["squares"] == str(moves[0])
    assert (position.cathedral_due, after.cathedral_due) == (True, False)


@pytest.mark.parametrize("name", ["rounds.jsonl", "head-starts.jsonl"])
def test_recorded_rounds_replay(name):
    for record in conformance(name):
        position = Position(record["rules"], record["first"])
        for turn in record["turns"]:
            assert (position.to_move, len(position.legal_moves())) == (turn["by"], turn["legal"])
            position.play(turn["move"])
        assert position.is_over and not position.legal_moves()
        assert {name: position.state()[name] for name in record["end"]} == record["end"]


def test_the_facts_agree_with_the_state():
    for position in random_round(1, "wood"):
        state = position.state()

        def squares(mark):
            return [f"{'abcdefghij'[column]}{row}" for row in range(1, 11) for column in range(10)
                    if state["board"][10 - row][column] == mark]

        for colour in ("dark", "light"):
            assert position.buildings(colour) == squares(colour[0].upper())
            assert position.territory(colour) == squares(colour[0])
            assert position.supply(colour) == state["supply"][colour]
            assert position.margin(colour) == state["score"][cathedral.opponent(colour)] - position.score(colour)
        assert position.open_ground() == squares(".")
        assert (position.rules, position.to_string()) == ("wood", state["position"])


def test_legal_moves_are_a_sequence_that_outlives_play():
    position = Position(moves=CATHEDRAL)
    moves = position.legal_moves()
    listed = list(moves)
    position.play(moves[0])
    assert isinstance(moves, Sequence) and len(set(listed)) == len(moves)
    assert [moves[index] for index in range(len(moves))] == listed
    assert (moves[-1], moves[5:50:7], moves[::-1], list(reversed(moves))) == (
        listed[-1], listed[5:50:7], listed[::-1], listed[::-1])
    assert (moves.index(listed[9]), moves.count(listed[9]), len(random.sample(moves, 3))) == (9, 1, 3)
    assert listed[9] in moves and Move("g2") not in moves and None not in moves
    assert [move.size for move in moves] == sorted((move.size for move in moves), reverse=True)
    with pytest.raises(IndexError):
        moves[len(moves)]


@pytest.mark.parametrize("move, reason", [("g2", "g2 is occupied by the cathedral"), (Move("g2"), "occupied"),
                                          ("a1,c1", "shape"), ("k1", "k1"), ("", ".")])
def test_an_illegal_move_gives_its_reason_and_changes_nothing(move, reason):
    position = Position(moves=CATHEDRAL)
    with pytest.raises(ValueError, match=reason):
        position.play(move)
    assert position == Position(moves=CATHEDRAL) and not position.is_legal(move)


def test_an_error_has_a_code_and_crosses_processes():
    with pytest.raises(cathedral.InputError) as raised:
        Position(moves=CATHEDRAL).play("g2")
    assert pickle.loads(pickle.dumps(raised.value)).code == raised.value.code == "occupied"


def test_moves_are_read_as_people_write_them():
    move = Position(moves=CATHEDRAL).parse_move("Inn B10 a9 b9")
    assert (move, move.piece, move.size, move.squares) == (Move("a9,b9,b10"), "inn", 3, ["a9", "b9", "b10"])


def test_a_capture_can_be_declined_where_the_rules_allow():
    position = Position("tabletop", moves=" ".join(BEFORE_SPLIT))
    assert {move.piece for move in position.captures(SPLIT)} == {"cathedral", "bridge"}
    assert position.captures(SPLIT + "/a9") == [Move(CATHEDRAL)]
    sparing = position.parse_move(SPLIT + "/a9")
    assert sparing == Move(SPLIT + "/a8") == pickle.loads(pickle.dumps(sparing)) != Move(SPLIT)
    assert position.after(sparing).buildings("light") == ["a8", "a9", "a10"]
    assert not Position(moves=" ".join(BEFORE_SPLIT)).is_legal(sparing)


@pytest.mark.parametrize("rules", RULE_SETS)
def test_positions_hash_compare_and_pickle(rules):
    positions = random_round(2, rules, "light")
    assert len(set(positions)) == len(positions)
    for position in positions:
        for twin in (pickle.loads(pickle.dumps(position)), copy.copy(position), copy.deepcopy(position),
                     eval(repr(position))):
            assert twin == position and hash(twin) == hash(position) and twin is not position


def test_the_legal_moves_pickle_and_copy_as_a_list():
    moves = Position(moves=CATHEDRAL).legal_moves()
    assert pickle.loads(pickle.dumps(moves)) == copy.deepcopy(moves) == list(moves)


def test_equality_ignores_the_order_of_moves_but_not_the_rules():
    assert len({Position(moves=f"{CATHEDRAL} {moves}") for moves in ("a1 j1 a3 j3", "a3 j3 a1 j1")}) == 1
    assert Position() != Position("wood") and Position() != "standard" and Position() != None  # noqa: E711


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_symmetry_maps_the_moves_and_keeps_the_value(rules):
    for position in random_round(3, rules)[::4]:
        for symmetry in cathedral.SYMMETRIES:
            image = position.transformed(symmetry)
            moves = position.legal_moves()
            assert {move.transformed(symmetry) for move in moves} == set(image.legal_moves())
            assert image.margin("dark") == position.margin("dark" if symmetry < 4 else "light")
            assert pickle.loads(pickle.dumps(image)) == image
            for move in moves[:2]:
                assert image.after(move.transformed(symmetry)) == position.after(move).transformed(symmetry)


def test_a_position_draws_itself():
    position = Position(moves=CATHEDRAL)
    assert ElementTree.fromstring(position._repr_svg_()).tag == "{http://www.w3.org/2000/svg}svg"
    assert position.svg() == position._repr_svg_() != position.svg(Move(CATHEDRAL))
    assert " 4 . . . . . C C C . ." in str(position).splitlines()


def test_every_listed_option_is_accepted():
    options = cathedral.rule_options()
    assert "declared" in options["captures"] and "standard" in cathedral.rule_presets()
    assert len({Position(f"largest-area=safe,{option}={value}").rules for option in options
                for value in options[option]}) == 1 + sum(len(values) - 1 for values in options.values())


def test_a_match_adds_its_rounds_and_its_bonus():
    match = random_match(4, "bonus=light:6")
    ends = [positions[-1] for positions in match.positions]
    assert match.total("light") == sum(end.score("light") for end in ends) - 6
    assert match.lead("light") == ends[0].margin("light") + 6
    assert (match.winner, match.ending) == (min(("dark", "light"), key=match.total), "score")
    assert [positions[0].to_move for positions in match.positions] == ["light", "dark"]
    with pytest.raises(ValueError, match="the match is over"):
        match.play("a1")


def test_a_head_start_is_several_moves():
    position = Position("head-start=dark:2", moves=f"{CATHEDRAL} a1")
    assert (position.to_move, position.head_start_left("dark"), position.head_start_left("light")) == ("dark", 1, 0)


def test_a_match_resigns_undoes_and_pickles():
    match = Match("tabletop,rounds=3", "light")
    match.play(CATHEDRAL)
    match.position.play("a1")
    with pytest.raises(ValueError, match="not over"):
        match.next_round()
    match.resign("dark")
    for twin in (pickle.loads(pickle.dumps(match)), copy.deepcopy(match), match.copy()):
        assert (twin.winner, twin.ending) == ("light", "resigned")
        assert (twin.moves, twin.rules) == ([[Move(CATHEDRAL)]], match.rules)
        assert [twin.undo(), twin.is_over, twin.undo(), twin.undo()] == [True, False, True, False]
    assert match.is_over


def test_a_draw_by_agreement_has_no_winner_and_pickles():
    match = Match()
    match.play(CATHEDRAL)
    match.agree_draw()
    twin = pickle.loads(pickle.dumps(match))
    assert (twin.is_over, twin.winner, twin.ending) == (True, None, "agreed")
    with pytest.raises(ValueError, match="is over"):
        twin.agree_draw()
