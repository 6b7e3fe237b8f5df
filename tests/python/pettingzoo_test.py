"""The PettingZoo environment, under PettingZoo's own tests and ours."""

import copy
import pickle

import numpy as np
import pettingzoo.test
import pytest

from cathedral import Move, Position, rl
from cathedral.pettingzoo import env, raw_env
from rounds import RULE_SETS, random_round

AGENTS = {"dark": "player_0", "light": "player_1"}


# It gives these for every game with a mask, unless the game is one of its own.
@pytest.mark.filterwarnings("ignore:Observation is not a NumPy array", "ignore:Observation space for each agent")
@pytest.mark.parametrize("make", [env, raw_env])
@pytest.mark.parametrize("rules", RULE_SETS)
def test_the_api(make, rules):
    pettingzoo.test.api_test(make(rules=rules), num_cycles=100)


def test_seeds():
    pettingzoo.test.seed_test(env, num_cycles=100)


def test_rendering(capsys):
    pettingzoo.test.render_test(env)
    assert "a b c d e f g h i j" in capsys.readouterr().out
    game = env(render_mode="rgb_array")
    game.reset()
    before = game.render()
    game.step(Move("b7,b8,a9,b9,c9,b10").action)
    changed = (game.render() != before).any(axis=2)[16::32, 16::32]
    np.testing.assert_array_equal(changed, rl.observation(game.unwrapped.position)[rl.PLANES.index("cathedral")])


@pytest.mark.parametrize("seed", range(3))
def test_an_episode_follows_the_round(seed):
    game, position, endings = env("bonus=dark:2", "light"), Position("bonus=dark:2", "light"), {}
    game.reset(seed=seed)
    for agent in game.agent_iter():
        seen, reward, terminated, truncated, info = game.last()
        np.testing.assert_array_equal(seen["observation"].transpose(2, 0, 1), rl.observation(position, info["colour"]))
        if terminated:
            endings[agent] = (reward, info["margin"])
            game.step(None)
            continue
        assert (agent, reward, truncated) == (AGENTS[position.to_move], 0, False)
        assert [bool(game.observe(other)["action_mask"].any()) for other in game.agents] == [
            other == agent for other in game.agents]
        action = game.action_space(agent).sample(seen["action_mask"])
        position.play(Move.from_action(action))
        game.step(action)
    margin = position.margin("dark") + 2
    assert endings == {"player_0": (np.sign(margin), margin), "player_1": (-np.sign(margin), -margin)}


def test_an_illegal_action_loses_or_raises():
    game, raw = env(), raw_env()
    game.reset()
    raw.reset()
    game.step(2000)
    assert game.rewards == {"player_0": 0, "player_1": -1} and all(game.terminations.values())
    with pytest.raises(ValueError, match="action 2000 .* is illegal"):
        raw.step(2000)
    assert raw.position == Position()


def test_it_resets_to_a_position_and_copies():
    positions = random_round(1)
    game = raw_env()
    game.reset(options={"position": positions[5].to_string()})
    for twin in (copy.deepcopy(game), pickle.loads(pickle.dumps(game))):
        twin.step(positions[5].legal_moves()[0].action)
        assert twin.position == positions[5].after(positions[5].legal_moves()[0])
    with pytest.raises(ValueError, match="the round is over"):
        game.reset(options={"position": positions[-1].to_string()})
    assert game.position == positions[5]
