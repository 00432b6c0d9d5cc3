"""A Gymnasium environment. Importing duru_mancala registers it as "duru/Mancala-v0"."""

import operator
from typing import Any, Literal, SupportsIndex

import gymnasium
import numpy as np
from numpy.typing import NDArray

from duru_mancala._engine import Engine
from duru_mancala._game import SIDES, Game, Side
from duru_mancala._library import c_limit, lib

_ENGINE_MEMORY = 16 << 20  # many environments may run side by side


class MancalaEnv(gymnasium.Env[NDArray[np.int16], SupportsIndex]):
    """An agent plays `side` against a `level` of the engine, or against "random".

    Observations and actions are those of `Batch`. The reward is 1 for a win, -1 for a loss or an
    illegal action, and otherwise 0. Level "max" thinks for `nodes` a move, and not by the clock, so
    that a seed fixes an episode at every level.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        game: str = "kalah",
        level: int | str = 3,
        *,
        side: Side | Literal["random"] = "south",
        position: str | None = None,
        nodes: int = 100_000,
        render_mode: str | None = None,
    ) -> None:
        if side not in (*SIDES, "random"):
            raise ValueError(f'side must be "south", "north" or "random", not {side!r}')
        self._start = game, position
        self._level = str(level).lower()
        self._sides = SIDES if side == "random" else (side,)
        self._nodes = c_limit("nodes", nodes) if self._level == "max" else None
        self._opponent = self._new_opponent(seed=0)
        self._playing = False
        self.game = Game(game, position)
        self.side = self._sides[0]
        self.render_mode = render_mode
        self._action_count = self.game._number(lib.duru_action_count)
        self.action_space = gymnasium.spaces.Discrete(self._action_count)
        most, shape = self.game._number(lib.duru_observation_limit), self.game.observation().shape
        self.observation_space = gymnasium.spaces.Box(0, most, shape, np.int16)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.int16], dict[str, Any]]:
        super().reset(seed=seed)
        dice, style, side = self.np_random.integers(2**63, size=3).tolist()
        self.game = Game(*self._start, seed=dice)
        self.side = self._sides[side % len(self._sides)]
        self._opponent = self._new_opponent(style)
        self._let_opponent_move()
        self._playing = self.game.result is None
        if not self._playing:
            raise ValueError(f"the game is over before the agent can move: {self.game.result_text}")
        return self.game.observation(self.side), self._info()

    def step(
        self, action: SupportsIndex
    ) -> tuple[NDArray[np.int16], float, bool, bool, dict[str, Any]]:
        """Plays the action, and then the opponent's moves until it is the agent's turn again."""
        if not self._playing:
            raise gymnasium.error.ResetNeeded("call reset() to start an episode")
        move = self.game.actions.get(operator.index(action))
        if move is None:
            self.game.declare("north" if self.side == "south" else "south")
        else:
            self.game.play(move)
            self._let_opponent_move()
        result = self.game.result
        self._playing = result is None
        reward = 0.0 if result in (None, "draw") else 1.0 if result == self.side else -1.0
        info = self._info() | {"illegal": move is None}
        return self.game.observation(self.side), reward, not self._playing, False, info

    def action_masks(self) -> NDArray[np.int8]:
        """1 for each legal action, as `action_space.sample` takes it."""
        mask = np.zeros(self._action_count, np.int8)
        mask[list(self.game.actions)] = 1
        return mask

    def render(self) -> Any:
        return self.game.position if self.render_mode == "ansi" else None

    def _info(self) -> dict[str, Any]:
        return {"action_mask": self.action_masks(), "position": self.game.position}

    def _new_opponent(self, seed: int) -> Engine | None:
        if self._level == "random":
            return None
        return Engine(self._level, seed=seed, threads=1, memory=_ENGINE_MEMORY)

    def _let_opponent_move(self) -> None:
        while self.game.result is None and self.game.turn != self.side:
            if self._opponent:
                self.game.play(self._opponent.choose(self.game, nodes=self._nodes))
            else:
                moves = self.game.moves
                self.game.play(moves[self.np_random.integers(len(moves))])
