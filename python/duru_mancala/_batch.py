"""Thousands of games, stepped in C."""

import threading
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from duru_mancala._game import Game, snapshot
from duru_mancala._library import c_limit, c_whole, call, ffi, lib, own, to_str


class Batch:
    """`size` games from the same start. One that ends, or reaches `max_plies`, starts again.

    Action i lifts the mover's hole i, and in Hawalis the last is a pass. Every array has a row for
    each game. It is a copy, so later steps leave it as it is.
    """

    def __init__(
        self, game: Game | str, size: int, seed: int = 0, *, max_plies: int | None = None
    ) -> None:
        size, seed = c_whole("size", size, 1, lib.DURU_BATCH_MAX_SIZE), c_whole("seed", seed)
        most_plies = c_limit("max_plies", max_plies, lib.DURU_MAX_PLIES)
        self._pointer = own("duru_batch", lib.duru_batch_new, snapshot(game), size, seed)
        lib.duru_batch_set_max_plies(self._pointer, most_plies)
        self._arrays = lib.duru_batch_arrays_of(self._pointer)
        self._copies: dict[str, NDArray[Any]] = {}
        self._random = np.random.default_rng(seed)
        self._lock = threading.RLock()

    def __len__(self) -> int:
        return int(self._arrays.size)

    def __reduce__(self) -> str:
        raise TypeError("a Batch cannot be copied or pickled")

    def _array(self, name: str, dtype: type[np.generic], *columns: int) -> NDArray[Any]:
        with self._lock:
            if name not in self._copies:
                copy = np.empty((self._arrays.size, *columns), dtype)
                ffi.memmove(copy, getattr(self._arrays, name), copy.nbytes)
                self._copies[name] = copy
            return self._copies[name]

    @property
    def observations(self) -> NDArray[np.int16]:
        """Each board as its mover sees it."""
        return self._array("observations", np.int16, self._arrays.observation_size)

    @property
    def legal(self) -> NDArray[np.bool_]:
        """A column for each action."""
        return self._array("legal", np.bool_, self._arrays.action_count)

    @property
    def turns(self) -> NDArray[np.uint8]:
        """0 where South is to move, and 1 where North is. A move may earn another."""
        return self._array("turns", np.uint8)

    @property
    def truncated(self) -> NDArray[np.bool_]:
        """The games that the last step ended only because they reached `max_plies`."""
        return self._array("truncated", np.bool_)

    @property
    def faces(self) -> NDArray[np.uint8]:
        """The die that the last step threw in each game, or 0."""
        return self._array("faces", np.uint8)

    def position(self, index: int) -> str:
        if not -len(self) <= c_whole("index", index, -(2**63)) < len(self):
            raise IndexError(f"there is no game {index} in a batch of {len(self)}")
        text = ffi.new("char[]", lib.DURU_POSITION_SIZE)
        with self._lock:
            lib.duru_batch_position(self._pointer, int(index) % len(self), text)
        return to_str(text)

    def random_actions(self) -> NDArray[np.int64]:
        """A legal action for each game, all equally likely."""
        legal = self.legal
        priorities = np.where(legal, self._random.random(legal.shape, np.float32), -1)
        return np.asarray(priorities.argmax(axis=1), np.int64)

    def step(self, actions: ArrayLike) -> tuple[NDArray[np.float32], NDArray[np.bool_]]:
        """Plays an action in each game, and returns the rewards and which games ended.

        A reward is for whoever moved: 1 for a win, -1 for a loss, and otherwise 0. An illegal
        action raises ValueError, and changes no game.
        """
        given = np.asarray(actions)
        if given.shape != (len(self),):
            raise ValueError(f"actions must have the shape ({len(self)},), not {given.shape}")
        if given.dtype.kind not in "iu":
            raise TypeError(f"actions must be integers, not {given.dtype}")
        numbers = ffi.from_buffer("int64_t[]", np.array(given, np.int64))
        with self._lock:
            try:
                call(lib.duru_batch_step, self._pointer, numbers)
            finally:  # Ctrl-C is raised once the step is complete
                self._copies.clear()
            return self._array("rewards", np.float32), self._array("done", np.bool_)
