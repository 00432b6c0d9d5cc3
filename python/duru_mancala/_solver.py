"""Proving results."""

import math
import threading
from dataclasses import dataclass
from functools import partial
from typing import Any

from duru_mancala._game import Game, snapshot
from duru_mancala._library import (
    Interruption,
    PathLike,
    Pointer,
    c_folder,
    c_limit,
    c_memory,
    c_seconds,
    c_threads,
    fetch,
    ffi,
    lib,
    to_optional_str,
    to_str,
    to_strs,
)
from duru_mancala._tables import open_tables, warn_of_faults


@dataclass(frozen=True)
class Proved:
    """A result under best play, for the side to move.

    `value` is "win", "draw" or "loss"; "unknown" at a limit; or None where the die decides.
    `expected` counts a win as 1 and a draw as half. `margin` is Kalah's final lead, and its bounds
    hold at a limit too.
    """

    proved: bool
    value: str | None
    expected: float | None
    margin: int | None
    least_margin: int | None
    most_margin: int | None
    line: list[str]


@dataclass(frozen=True)
class SolvedMove(Proved):
    move: str


@dataclass(frozen=True)
class Solution(Proved):
    """`limit` is None if all that was asked is proved, and else "time", "nodes" or "memory"."""

    best: str | None
    moves: list[SolvedMove]
    nodes: int
    from_book: bool
    table_reach: int
    tolerance: float
    limit: str | None


def _proved(line: Pointer, has_margin: bool) -> dict[str, Any]:
    return {
        "proved": bool(line.proved),
        "value": to_optional_str(lib.duru_value_name(line.value)) if line.proved else "unknown",
        "expected": line.expected if line.proved else None,
        "margin": line.margin if has_margin and line.proved else None,
        "least_margin": line.least_margin if has_margin else None,
        "most_margin": line.most_margin if has_margin else None,
        "line": to_strs(line.moves, line.length),
    }


def _solution(found: Pointer, has_margin: bool) -> Solution:
    moves = (found.moves[i] for i in range(found.move_count))
    return Solution(
        **_proved(found.result, has_margin),
        best=to_str(found.result.moves[0]) if found.result.length else None,
        moves=[SolvedMove(**_proved(m, has_margin), move=to_str(m.moves[0])) for m in moves],
        nodes=found.nodes,
        from_book=bool(found.from_book),
        table_reach=found.table_reach,
        tolerance=found.tolerance,
        limit=to_optional_str(found.limit),
    )


def _free(_tables: list[Pointer], solver: Pointer) -> None:
    """Is handed the tables only so that they outlive the solver."""
    lib.duru_solver_free(solver)


class Solver:
    """Keeps what it has proved between calls, so use one for many positions of a game.

    By default it may use every core and the memory that is free. `memory` is in bytes, and `tables`
    is a folder of endgame tables.
    """

    def __init__(
        self,
        *,
        book: bool = True,
        threads: int | None = None,
        memory: int | None = None,
        tables: PathLike | None = None,
    ) -> None:
        self._machine = c_threads(threads), c_memory(memory)
        self._folder = c_folder(tables)
        self._tables = [ffi.NULL]
        self._spec: str | None = None
        solver = fetch("duru_solver *", lib.duru_solver_new)
        self._pointer = ffi.gc(solver, partial(_free, self._tables))
        self._interruption = Interruption()
        self._lock = threading.Lock()
        lib.duru_solver_set_threads(solver, self._machine[0])
        lib.duru_solver_set_memory(solver, self._machine[1])
        lib.duru_solver_use_book(solver, bool(book))
        lib.duru_solver_set_progress(solver, self._interruption.progress)

    def __reduce__(self) -> str:
        raise TypeError("a Solver cannot be copied or pickled")

    def solve(
        self,
        game: Game | str,
        *,
        time: float | None = None,
        nodes: int | None = None,
        all_moves: bool = False,
    ) -> Solution:
        """Proves the position's result, and with `all_moves` that of each move. Meeting a limit is
        no error: the value is then "unknown"."""
        start, seconds, nodes = snapshot(game), c_seconds(time), c_limit("nodes", nodes)
        scope = lib.DURU_SOLVE_ALL_MOVES if all_moves else lib.DURU_SOLVE_POSITION
        with self._lock, self._interruption:
            self._use_tables_of(start)
            lib.duru_solver_set_limits(self._pointer, seconds if seconds < math.inf else 0, nodes)
            found = fetch("duru_solution *", lib.duru_solve, self._pointer, start, scope)
            warn_of_faults(self._tables[0])
            return _solution(found, lib.duru_kind_has_margin(lib.duru_game_kind(start)))

    def _use_tables_of(self, game: Pointer) -> None:
        spec = to_str(lib.duru_game_spec(game))
        if not self._folder or spec == self._spec:
            return
        self._spec = None
        lib.duru_solver_set_tables(self._pointer, ffi.NULL)
        self._tables[0] = ffi.NULL
        if lib.duru_kind_has_tables(lib.duru_game_kind(game)):
            self._tables[0] = open_tables(spec, self._folder, *self._machine)
            lib.duru_solver_set_tables(self._pointer, self._tables[0])
        self._spec = spec


def solve(
    game: Game | str,
    *,
    time: float | None = None,
    nodes: int | None = None,
    all_moves: bool = False,
    book: bool = True,
    threads: int | None = None,
    memory: int | None = None,
    tables: PathLike | None = None,
) -> Solution:
    """`Solver.solve`, on a new solver."""
    solver = Solver(book=book, threads=threads, memory=memory, tables=tables)
    return solver.solve(game, time=time, nodes=nodes, all_moves=all_moves)
