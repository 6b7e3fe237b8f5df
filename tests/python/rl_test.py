"""The arrays, beside slow versions that are built from the state."""

import hashlib

import numpy as np
import pytest

import cathedral
from cathedral import Move, Position, rl
from rounds import RULE_SETS, random_round
from support.games import BEFORE_SPLIT, SPLIT


def slow_observation(position, me):
    state = position.state()
    board = np.array([list(row) for row in state["board"]])
    planes = {"cathedral": board == "C", "open_ground": board == ".", "light": me == "light",
              "to_move": position.to_move == me, "cathedral_due": position.cathedral_due,
              "lone_buildings": np.zeros((10, 10)), "spared": np.zeros((10, 10))}
    for side, colour in (("own", me), ("opponent", cathedral.opponent(me))):
        planes.update({f"{side}_{piece}": copies for piece, copies in state["supply"][colour].items()})
        planes[f"{side}_buildings"], planes[f"{side}_territory"] = board == colour[0].upper(), board == colour[0]
        planes[f"{side}_out"] = f".out-{colour}" in state["position"]
        has_built = position.buildings(colour) or f".built-{colour}" in state["position"]
        goes_on = colour == position.to_move and ".head-start" in state["position"]
        planes[f"{side}_first_turn"] = 1 + position.head_start_left(colour) if goes_on or not has_built else 0
    for piece in state["pieces"]:
        cells = {(10 - int(name[1:]), ord(name[0]) - ord("a")) for name in piece["squares"].split(",")}
        around = {(row + down, column + right) for row, column in cells for down in (-1, 0, 1) for right in (-1, 0, 1)}
        touches = any(board[cell] == board[min(cells)] for cell in around - cells if 0 <= min(cell) and max(cell) < 10)
        for cell in cells:
            planes["lone_buildings"][cell] = bool(piece["owner"]) and not touches
            planes["spared"][cell] = piece["spared"]
    return np.array([np.broadcast_to(planes[name], (10, 10)) for name in rl.PLANES], np.int8)


def test_the_actions_are_dense():
    assert [Move.from_action(action).action for action in range(rl.ACTION_COUNT)] == list(range(2765))
    opening = Position("cathedral-start=none,largest-area=safe")
    assert (rl.action_mask(Position()) | rl.action_mask(opening) | rl.action_mask(opening.transformed(4))).all()
    for action in (-1, 2765):
        with pytest.raises(ValueError, match="from 0 to 2764"):
            Move.from_action(action)


def test_the_encoding_changes_only_with_its_version():
    digest = hashlib.sha256(" ".join([*(str(Move.from_action(action)) for action in range(2765)), *rl.PLANES]).encode())
    digest.update(rl.observation(Position("tabletop", moves=" ".join([*BEFORE_SPLIT, SPLIT + "/a9"]))).tobytes())
    assert (rl.ENCODING_VERSION, digest.hexdigest()[:16]) == (1, "b61bc2bd115cb8a0")


@pytest.mark.parametrize("rules", RULE_SETS)
def test_masks_and_observations_match_slow_ones(rules):
    spared = Position("tabletop", moves=" ".join([*BEFORE_SPLIT, SPLIT + "/a9"]))
    for position in [*random_round(1, rules), *random_round(2, rules, "light"), spared]:
        assert np.flatnonzero(rl.action_mask(position)).tolist() == [move.action for move in position.legal_moves()]
        for colour in ("dark", "light"):
            np.testing.assert_array_equal(rl.observation(position, colour), slow_observation(position, colour))
        np.testing.assert_array_equal(rl.observation(position), rl.observation(position, position.to_move or "dark"))


@pytest.mark.parametrize("symmetry", cathedral.SYMMETRIES)
def test_the_documented_augmentation(symmetry):
    position = random_round(3)[9]
    image = position.transformed(symmetry)
    np.testing.assert_array_equal(rl.action_mask(image)[rl.action_permutation(symmetry)], rl.action_mask(position))
    planes = rl.observation(position)
    if symmetry >= 4:
        planes = planes[..., ::-1]
        planes[rl.PLANES.index("light")] ^= 1
    np.testing.assert_array_equal(np.rot90(planes, -symmetry, (-2, -1)), rl.observation(image))


@pytest.mark.parametrize("rules", ["standard", "tabletop,head-start=light:2,bonus=light:6"])
def test_a_batch_steps_as_single_positions_do(rules):
    env = rl.BatchEnv(6, rules, seed=1)
    starts = [Position(rules, first) for first in ["dark", "light"] * 3]
    positions, step, ended = list(starts), env.reset(), 0
    for _ in range(70):
        for index, position in enumerate(positions):
            assert env.position(index) == position and step.movers[index] == (position.to_move == "light")
            np.testing.assert_array_equal(step.observations[index], rl.observation(position))
            np.testing.assert_array_equal(step.masks[index], rl.action_mask(position))
        actions = env.random_actions()
        step = env.step(actions)
        for index, action in enumerate(actions):
            after = positions[index].after(Move.from_action(action))
            margin = after.margin("dark") - (6 if "bonus" in rules else 0) if after.is_over else 0
            assert (step.done[index], *step.margins[index], *step.rewards[index]) == (
                after.is_over, margin, -margin, np.sign(margin), -np.sign(margin))
            positions[index] = starts[index] if after.is_over else after
            ended += after.is_over
    assert ended >= 12


def test_a_steps_arrays_are_never_written_again():
    env = rl.BatchEnv(3)
    kept = []
    for _ in range(6):
        view = env.step(env.random_actions().astype(np.uint16)).observations[1]
        kept.append((view, view.copy()))
        env.step(env.random_actions().tolist()).masks[:] = True
    assert all((view == original).all() for view, original in kept)
    assert not env.reset().masks.all()


def test_a_bad_step_changes_no_game():
    env = rl.BatchEnv(3)
    good = env.random_actions()
    for actions, reason in [([*good[:2], 2000], r"game 2: action 2000 \(.*\) is illegal: .*cathedral"),
                            ([*good[:2], -1], "game 2"), (good[:2], "3 integers"), (good + 0.5, "3 integers")]:
        with pytest.raises(ValueError, match=reason):
            env.step(actions)
    assert env.position(0) == Position()


def test_a_batch_starts_where_it_is_told():
    positions = random_round(1)
    assert rl.BatchEnv(3, starts=positions[4:6]).position(2) == positions[4]
    for starts, reason in [(positions[-1:], "the round is over"), ([], "no position")]:
        with pytest.raises(ValueError, match=reason):
            rl.BatchEnv(3, starts=starts)


def test_self_play_has_true_targets(tmp_path):
    rl.export_self_play(tmp_path / "a.npz", 2, "bonus=dark:3", playouts=8, seed=5)
    data = rl.load_self_play(tmp_path / "a.npz")
    assert (data["encoding_version"], data["rules"][0]) == (1, "standard,bonus=dark:3")
    np.testing.assert_allclose(data["policies"].sum(1), 1, rtol=1e-5)
    assert not data["policies"][~data["masks"]].any()
    for number, first in enumerate(["dark", "light"]):
        position, movers = Position("bonus=dark:3", first), []
        rows = np.flatnonzero(data["rounds"] == number)
        for row in rows:
            np.testing.assert_array_equal(data["observations"][row], rl.observation(position))
            assert data["policies"][row, data["actions"][row]] > 0
            movers.append(position.to_move)
            position.play(Move.from_action(data["actions"][row]))
        margins = [position.margin(mover) + (3 if mover == "dark" else -3) for mover in movers]
        assert position.is_over and data["margins"][rows].tolist() == margins
        assert data["values"][rows].tolist() == np.sign(margins).tolist()
    again = rl.self_play(2, "bonus=dark:3", playouts=8, seed=5, threads=2)
    assert all((again[name] == data[name]).all() for name in again)
    assert rl.self_play(2, "bonus=dark:3", playouts=8, seed=6)["actions"].tolist() != data["actions"].tolist()


def test_an_export_protects_files_and_a_load_checks_them(tmp_path):
    path = tmp_path / "a.npz"
    np.savez(path, encoding_version=2)
    with pytest.raises(FileExistsError):
        rl.export_self_play(path, 10**6)
    with pytest.raises(FileNotFoundError, match="nowhere/a.npz"):
        rl.export_self_play(tmp_path / "nowhere/a.npz", 10**6)
    with pytest.raises(ValueError, match="playouts"):
        rl.export_self_play(path, 1, playouts=0, force=True)
    with pytest.raises(ValueError, match="has encoding 2"):
        rl.load_self_play(path)
    path.write_bytes(path.read_bytes()[:-30])
    with pytest.raises(ValueError, match="not a whole"):
        rl.load_self_play(path)
    assert list(tmp_path.iterdir()) == [path]
