"""Cathedral as a PettingZoo environment. docs/bots/learning.md describes it.

`player_0` is Dark and `player_1` is Light. An episode is one round, and a player may move several times running.
"""

import operator
import warnings
from typing import Any

import numpy as np
from numpy.typing import NDArray

try:
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils import wrappers
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(f'{error}. In a clone of Cathedral, pip install ".[rl]" adds it.',
                              name=error.name) from error

from . import _core, rl
from ._core import InputError, Position
from ._raster import to_pixels

__all__ = ["CathedralEnv", "env", "raw_env"]

Observation = dict[str, NDArray[np.int8]]

_COLOURS = {"player_0": "dark", "player_1": "light"}
_RENDER_MODES = ["ansi", "human", "rgb_array"]
_AGENTS = {colour: agent for agent, colour in _COLOURS.items()}


class CathedralEnv(AECEnv):
    """The environment with no wrapper. An illegal action raises ValueError, with the reason, and changes nothing."""

    metadata = {"name": f"cathedral_v{rl.ENCODING_VERSION}", "render_modes": _RENDER_MODES, "render_fps": 2,
                "is_parallelizable": False}

    def __init__(self, rules: str = "standard", first: str = "dark", render_mode: str | None = None) -> None:
        """`first` builds first. Under `standard` the other player begins, by placing the cathedral."""
        super().__init__()
        if render_mode not in (None, *_RENDER_MODES):
            raise InputError(f"{render_mode!r} is not a render mode: use ansi, human or rgb_array")
        self.render_mode = render_mode
        self._first = first
        self._rules = rules
        self._position = Position(rules, first)
        self.possible_agents = list(_COLOURS)
        planes, rows, columns = rl.OBSERVATION_SHAPE
        self.state_space = spaces.Box(0, _core.HIGHEST_ENTRY, (rows, columns, planes), np.int8)
        self.action_spaces = {agent: spaces.Discrete(rl.ACTION_COUNT) for agent in _COLOURS}
        self.observation_spaces = {
            agent: spaces.Dict({"observation": spaces.Box(0, _core.HIGHEST_ENTRY, (rows, columns, planes), np.int8),
                                "action_mask": spaces.Box(0, 1, (rl.ACTION_COUNT,), np.int8)})
            for agent in _COLOURS}

    @property
    def position(self) -> Position:
        """A copy of the position, for the engine or for a search of your own."""
        return self._position.copy()

    def observation_space(self, agent: str) -> "spaces.Space[Any]":
        """An `observation` of shape (10, 10, 37), and an `action_mask`."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Space[Any]":
        """The 2,765 actions, which `Move.action` and `Move.from_action` translate."""
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Starts a round. The options may name another `first`, or a `position` string to start from.

        The game has no chance in it, so the seed is only for sampling the action spaces.
        """
        options = options or {}
        start = Position(self._rules, options.get("first", self._first), options.get("position"))
        _core.check_start(start)
        if seed is not None:
            for number, space in enumerate(self.action_spaces.values()):
                space.seed(len(_COLOURS) * int(seed) + number)
        self._position = start
        self.agents = list(_COLOURS)
        self.rewards = dict.fromkeys(_COLOURS, 0.0)
        self._cumulative_rewards = dict.fromkeys(_COLOURS, 0.0)
        self.terminations = dict.fromkeys(_COLOURS, False)
        self.truncations = dict.fromkeys(_COLOURS, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {"colour": colour} for agent, colour in _COLOURS.items()}
        self._pass_turn()

    def observe(self, agent: str) -> Observation:
        """The planes from that agent's side, and a mask that is all 0 unless it is to move."""
        colour = _COLOURS[agent]
        if colour == self._position.to_move:
            mask = rl.action_mask(self._position).view(np.int8)
        else:
            mask = np.zeros(rl.ACTION_COUNT, np.int8)
        return {"observation": self._planes(colour), "action_mask": mask}

    def state(self) -> NDArray[np.int8]:
        """The planes from Dark's side. Nothing is hidden from either player."""
        return self._planes("dark")

    def step(self, action: int | None) -> None:
        """Plays an action. When the round ends, the rewards are 1 and -1 or both 0, and each info gets a `margin`."""
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if action is None:
            raise InputError(f"{self.agent_selection} is to move, and there is no passing")
        self._position.play(_core.legal_move_of(self._position, operator.index(action)))
        self._pass_turn()

    def render(self) -> NDArray[np.uint8] | str | None:
        """The board as pixels under `rgb_array`, and as text under `ansi`. `human` prints that text at every move."""
        if self.render_mode == "rgb_array":
            return to_pixels(self._position)
        if self.render_mode == "ansi":
            return str(self._position)
        if self.render_mode == "human":
            print(self._position, end="\n\n")
        else:
            warnings.warn("there is nothing to render, as the environment was made with no render_mode", stacklevel=2)
        return None

    def close(self) -> None:
        """It holds nothing that needs closing."""

    def _planes(self, colour: str) -> NDArray[np.int8]:
        return np.ascontiguousarray(rl.observation(self._position, colour).transpose(1, 2, 0))

    def _pass_turn(self) -> None:
        if mover := self._position.to_move:
            self.agent_selection = _AGENTS[mover]
        else:
            for agent, colour in _COLOURS.items():
                self.rewards[agent] = float(_core.reward(self._position, colour))
                self.terminations[agent] = True
                self.infos[agent] = {"colour": colour, "margin": _core.episode_margin(self._position, colour)}
            self._accumulate_rewards()
            self._deads_step_first()
        if self.render_mode == "human":
            self.render()


raw_env = CathedralEnv


def env(rules: str = "standard", first: str = "dark", render_mode: str | None = None) -> AECEnv:
    """The environment with the wrappers of PettingZoo's own board games: an illegal action ends it, with reward -1."""
    guarded = wrappers.TerminateIllegalWrapper(CathedralEnv(rules, first, render_mode), illegal_reward=-1)
    return wrappers.OrderEnforcingWrapper(wrappers.AssertOutOfBoundsWrapper(guarded))
