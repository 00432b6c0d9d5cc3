"""A game in progress."""

from __future__ import annotations

import threading
from typing import Any, Literal, TypeAlias, cast

import numpy as np
from numpy.typing import NDArray

from duru_mancala._library import (
    Pointer,
    c_optional_text,
    c_text,
    c_whole,
    call,
    fetch,
    ffi,
    lib,
    own,
    to_optional_str,
    to_str,
)

Side: TypeAlias = Literal["south", "north"]
Result: TypeAlias = Literal["south", "north", "draw"]

SIDES: tuple[Side, Side] = ("south", "north")
_RESULTS = {"south": lib.DURU_SOUTH_WON, "north": lib.DURU_NORTH_WON, "draw": lib.DURU_DRAWN}


class Game:
    """A game of Hawalis, Kalah or Kalawacki, with its history.

    `spec` names the game and its settings, as in "kalah:seeds=3". A move that needs the die gives
    its face, as in "2:5", unless the game has a `seed` to throw it from.
    """

    def __init__(self, spec: str, position: str | None = None, *, seed: int | None = None) -> None:
        start = c_text("spec", spec), c_optional_text("position", position)
        self._hold(own("duru_game", lib.duru_game_new, *start), seed)

    def _hold(self, pointer: Pointer, seed: int | None) -> None:
        self._seed = None if seed is None else c_whole("seed", seed)
        self._pointer = pointer
        self._lock = threading.RLock()

    def _text(self, function: Any) -> str | None:
        with self._lock:
            return to_optional_str(function(self._pointer))

    def _number(self, function: Any) -> int:
        with self._lock:
            return int(function(self._pointer))

    def _words(self, function: Any) -> str | None:
        text = ffi.new("char[]", lib.DURU_WORDS_SIZE)
        with self._lock:
            return to_str(function(self._pointer, text, len(text))) or None

    @property
    def spec(self) -> str:
        """The game's name, with the settings that are not at their default."""
        return str(self._text(lib.duru_game_spec))

    @property
    def start(self) -> str | None:
        """The position it began from, or None for the usual one."""
        return self._text(lib.duru_game_start)

    @property
    def position(self) -> str:
        return str(self._text(lib.duru_game_position))

    @property
    def turn(self) -> Side:
        return SIDES[self._number(lib.duru_game_turn)]

    @property
    def ply(self) -> int:
        """How many moves have been played."""
        return self._number(lib.duru_game_ply)

    @property
    def result(self) -> Result | None:
        """The winner, "draw", or None while the game goes on."""
        name = to_optional_str(lib.duru_result_name(self._number(lib.duru_game_result)))
        return cast("Result | None", name)

    @property
    def reason(self) -> str | None:
        """Why it ended, such as "repetition"."""
        return to_optional_str(lib.duru_reason_name(self._number(lib.duru_game_reason)))

    @property
    def explanation(self) -> str | None:
        """What the last move did, in English."""
        return self._words(lib.duru_game_explain)

    @property
    def result_text(self) -> str | None:
        """How the game ended, in English."""
        return self._words(lib.duru_game_explain_result)

    @property
    def actions(self) -> dict[int, str]:
        """The legal moves, by the numbers that `Batch` and the environment give them."""
        with self._lock:
            count, holes = self._number(lib.duru_game_move_count), self._number(lib.duru_game_holes)
            moves = (lib.duru_game_move(self._pointer, i) for i in range(count))
            return {holes if move.hole < 0 else move.hole: to_str(move.text) for move in moves}

    @property
    def moves(self) -> list[str]:
        """The legal moves in sowing order, without dice."""
        return list(self.actions.values())

    @property
    def played(self) -> list[str]:
        """The moves so far, with their dice."""
        with self._lock:
            return [to_str(lib.duru_game_played(self._pointer, ply)) for ply in range(self.ply)]

    def observation(self, side: Side | None = None) -> NDArray[np.int16]:
        """The board as in a row of `Batch.observations`, seen by `side` or else by the mover."""
        with self._lock:
            numbers = np.empty(self._number(lib.duru_observation_size), np.int16)
            viewer = side_number(self.turn if side is None else side)
            lib.duru_observe(self._pointer, viewer, ffi.from_buffer("int16_t[]", numbers))
        return numbers

    def svg(self, *, steps: bool = False, side: Side = "south", title: str | None = None) -> str:
        """A diagram with `side` at the bottom. With `steps` it has a panel for each lap of the
        last move."""
        flags = lib.DURU_DIAGRAM_STEPS if steps else 0
        flags |= lib.DURU_DIAGRAM_FROM_NORTH if side_number(side) == lib.DURU_NORTH else 0
        heading = c_optional_text("title", title)
        with self._lock:
            text = fetch("char *", lib.duru_diagram_svg, self._pointer, flags, heading)
        return to_str(ffi.gc(text, lib.duru_diagram_free))

    def _repr_svg_(self) -> str:
        """How a notebook shows a game."""
        return self.svg()

    def play(self, move: str) -> None:
        """Plays a move. An illegal one raises ValueError, and changes nothing."""
        text = c_text("move", move)
        with self._lock:
            if self._seed is None:
                call(lib.duru_game_play, self._pointer, text)
            else:
                call(lib.duru_game_play_seeded, self._pointer, text, self._seed)

    def undo(self) -> bool:
        """Takes back a declared result, or else the last move. False if there is neither."""
        return bool(self._number(lib.duru_game_undo))

    def declare(self, result: Result) -> None:
        """Ends the game by resignation or agreement."""
        if result not in _RESULTS:
            raise ValueError(f'result must be "south", "north" or "draw", not {result!r}')
        with self._lock:
            call(lib.duru_game_declare, self._pointer, _RESULTS[result])

    def copy(self) -> Game:
        with self._lock:
            return copy_of(self._pointer, self._seed)

    def __copy__(self) -> Game:
        return self.copy()

    def __getstate__(self) -> dict[str, Any]:
        with self._lock:
            start = {"spec": self.spec, "position": self.start, "seed": self._seed}
            return {"start": start, "played": self.played, "result": self.result}

    def __setstate__(self, state: dict[str, Any]) -> None:
        Game.__init__(self, **state["start"])
        for move in state["played"]:
            self.play(move)
        if state["result"]:
            self.declare(state["result"])

    def __repr__(self) -> str:
        return f"Game({self.spec!r}, {self.position!r})"


def side_number(side: Side) -> int:
    if side not in SIDES:
        raise ValueError(f'side must be "south" or "north", not {side!r}')
    return SIDES.index(side)


def copy_of(pointer: Pointer, seed: int | None = None) -> Game:
    game = Game.__new__(Game)
    game._hold(own("duru_game", lib.duru_game_copy, pointer), seed)
    return game


def snapshot(game: Game | str) -> Pointer:
    """A duru_game that no other thread can change while C works on it. A spec means its start."""
    if not isinstance(game, Game | str):
        raise TypeError(f"game must be a Game or a spec, not {type(game).__name__}")
    return (Game(game) if isinstance(game, str) else game.copy())._pointer
