"""The computer player and analyst."""

import math
import threading
from dataclasses import dataclass
from functools import partial
from time import monotonic
from typing import Any

from duru_mancala._game import Game, snapshot
from duru_mancala._library import (
    PathLike,
    Pointer,
    c_folder,
    c_limit,
    c_memory,
    c_seconds,
    c_text,
    c_threads,
    c_whole,
    call,
    lib,
    own,
    to_optional_str,
    to_str,
    to_strs,
)
from duru_mancala._tables import warn_of_faults

_USUAL_SECONDS = 2.0
_SLICE_SECONDS = 0.1  # Python hears Ctrl-C between slices
_MOST_DEPTH = 120


@dataclass(frozen=True)
class Line:
    """What a move is worth to the side to move.

    `score` is the final lead in Kalah, and otherwise the chance of winning, with a draw as half. It
    is an estimate unless it is `proved`. `faces` has the score after each face of a die.
    """

    move: str
    score: float
    proved: bool
    value: str | None
    line: list[str]
    faces: list[float] | None


@dataclass(frozen=True)
class Analysis:
    """Every legal move, best first. `other_rules` names the rules that the estimates were trained
    on, if those are not the game's own."""

    best: str | None
    lines: list[Line]
    depth: int
    nodes: int
    other_rules: str | None


def _line(line: Pointer) -> Line:
    return Line(
        move=to_str(line.move),
        score=line.score,
        proved=bool(line.proved),
        value=to_optional_str(lib.duru_value_name(line.value)),
        line=to_strs(line.moves, line.length),
        faces=list(line.faces[0 : lib.DURU_DIE_FACES]) if line.faces else None,
    )


class Engine:
    """A player at a level: 1 to 8, "champion" or "max". It keeps what it learns between calls.

    `seed` varies the play of the numbered levels. `threads`, `memory` (in bytes) and `tables` (a
    folder) are for "max" and for analysis, which is always at full strength.
    """

    def __init__(
        self,
        level: int | str = "max",
        *,
        seed: int = 0,
        threads: int | None = None,
        memory: int | None = None,
        tables: PathLike | None = None,
    ) -> None:
        engine = own("duru_engine", lib.duru_engine_new)
        call(lib.duru_engine_set_level, engine, c_text("level", str(level)))
        call(lib.duru_engine_set_tables_folder, engine, c_folder(tables))
        lib.duru_engine_set_seed(engine, c_whole("seed", seed))
        lib.duru_engine_set_threads(engine, c_threads(threads))
        lib.duru_engine_set_memory(engine, c_memory(memory))
        self._level = to_str(lib.duru_engine_level(engine))
        self._again = partial(
            Engine, level, seed=seed, threads=threads, memory=memory, tables=tables
        )
        self._pointer = engine
        self._lock = threading.Lock()

    def __reduce__(self) -> tuple[Any, ...]:
        return self._again, ()

    def choose(
        self,
        game: Game | str,
        *,
        time: float | None = None,
        nodes: int | None = None,
        depth: int | None = None,
    ) -> str:
        """A move, without its die. With no limit a numbered level uses its own budget, and "max"
        takes two seconds."""
        if self._level == "max" and time is nodes is depth is None:
            time = _USUAL_SECONDS
        start = snapshot(game)
        with self._lock:
            self._think(start, lib.DURU_GOAL_MOVE, time, nodes, depth)
            best = to_optional_str(lib.duru_engine_best(self._pointer))
        if best is None:
            raise ValueError("the game is over, so there is no move to choose")
        return best

    def analyse(
        self,
        game: Game | str,
        *,
        time: float | None = None,
        nodes: int | None = None,
        depth: int | None = None,
    ) -> Analysis:
        """Values every move, until the first limit is met. With none it takes two seconds."""
        if time is nodes is depth is None:
            time = _USUAL_SECONDS
        engine, start = self._pointer, snapshot(game)
        with self._lock:
            self._think(start, lib.DURU_GOAL_ANALYSIS, time, nodes, depth)
            count = lib.duru_engine_line_count(engine)
            return Analysis(
                best=to_optional_str(lib.duru_engine_best(engine)),
                lines=[_line(lib.duru_engine_line(engine, i)) for i in range(count)],
                depth=lib.duru_engine_depth(engine),
                nodes=lib.duru_engine_nodes(engine),
                other_rules=to_optional_str(lib.duru_engine_other_rules(engine)),
            )

    def _think(
        self, game: Pointer, goal: int, time: float | None, nodes: int | None, depth: int | None
    ) -> None:
        engine, left = self._pointer, c_seconds(time)
        nodes, depth = c_limit("nodes", nodes), c_limit("depth", depth, _MOST_DEPTH)
        deadline = monotonic() + left
        call(lib.duru_engine_start, engine, game, goal)
        while left > 0:
            nodes_left = nodes and nodes - lib.duru_engine_nodes(engine)
            stop = lib.duru_engine_run(engine, min(left, _SLICE_SECONDS), nodes_left, depth)
            if (
                stop != lib.DURU_STOP_LIMIT
                or lib.duru_engine_nodes(engine) >= (nodes or math.inf)
                or lib.duru_engine_depth(engine) >= (depth or math.inf)
            ):
                break
            left = deadline - monotonic()
        warn_of_faults(lib.duru_engine_tables(engine))


def analyse(
    game: Game | str,
    *,
    time: float | None = None,
    nodes: int | None = None,
    depth: int | None = None,
    threads: int | None = None,
    memory: int | None = None,
    tables: PathLike | None = None,
) -> Analysis:
    """`Engine.analyse`, on a new engine."""
    engine = Engine(threads=threads, memory=memory, tables=tables)
    return engine.analyse(game, time=time, nodes=nodes, depth=depth)
