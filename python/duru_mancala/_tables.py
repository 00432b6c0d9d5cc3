"""Endgame tables."""

import threading
import warnings
from dataclasses import dataclass

from duru_mancala._game import Game, snapshot
from duru_mancala._library import (
    Interruption,
    PathLike,
    Pointer,
    c_folder,
    c_memory,
    c_text,
    c_threads,
    c_whole,
    call,
    fetch,
    ffi,
    lib,
    own,
    to_optional_str,
    to_str,
)


@dataclass(frozen=True)
class Verdict:
    """A value for the side to move, with the best move or the move that it is about.

    Kalah has a `margin`, the final lead. Hawalis has a `distance`: the plies to the next capture or
    the end, or None for a draw, or where finding it would take too much memory.
    """

    move: str | None
    value: str
    margin: int | None
    distance: int | None


@dataclass(frozen=True)
class Probe:
    """A position's verdict, and that of each move, best first."""

    value: str
    best: str | None
    margin: int | None
    distance: int | None
    moves: list[Verdict]


def _verdict(found: Pointer) -> Verdict:
    return Verdict(
        move=to_optional_str(found.move),
        value=to_str(lib.duru_value_name(found.value)),
        margin=found.margin if found.has_margin else None,
        distance=found.distance or None,
    )


def open_tables(spec: str, folder: Pointer, threads: int, memory: int) -> Pointer:
    tables = own("duru_tables", lib.duru_tables_open, c_text("spec", spec), folder)
    lib.duru_tables_set_threads(tables, threads)
    lib.duru_tables_set_memory(tables, memory)
    return tables


def warn_of_faults(tables: Pointer) -> None:
    """An engine or a solver does without a damaged file, but its owner should hear of it."""
    if tables:
        try:
            call(lib.duru_tables_status, tables)
        except ValueError as fault:
            warnings.warn(f"{fault}; it was not used", RuntimeWarning, stacklevel=3)


class Tables:
    """The value of every position with up to so many counters in play.

    With a `folder` they are its files, as `duru tables` writes them. Without, they are in memory.
    """

    def __init__(
        self,
        spec: str,
        folder: PathLike | None = None,
        *,
        threads: int | None = None,
        memory: int | None = None,
    ) -> None:
        machine = c_threads(threads), c_memory(memory)
        self._pointer = open_tables(spec, c_folder(folder), *machine)
        self._build = lib.duru_tables_extend if folder is None else lib.duru_tables_build
        self._lock = threading.Lock()

    @property
    def reach(self) -> int:
        """Every position with up to this many counters is covered."""
        with self._lock:
            return int(lib.duru_tables_reach(self._pointer))

    def build(self, up_to: int) -> None:
        """Builds what is lacking. If that would not fit, it is refused at once. If it is
        interrupted, what was finished is kept."""
        counters, interruption = c_whole("up_to", up_to, 0, 2**31 - 1), Interruption()
        with self._lock, interruption:
            call(self._build, self._pointer, counters, interruption.progress)

    def verify(self, *, deep: bool = False) -> None:
        """Raises if a file is damaged or missing. `deep` checks each value against the next."""
        interruption = Interruption()
        with self._lock, interruption:
            arguments = self._pointer, bool(deep), interruption.progress
            fetch("duru_verification *", lib.duru_tables_verify, *arguments)

    def value(self, game: Game) -> str:
        """For the side to move: "win", "draw" or "loss". LookupError if it is not covered."""
        position = snapshot(game)
        with self._lock:
            value = fetch("duru_value", lib.duru_tables_value, self._pointer, position)
        return to_str(lib.duru_value_name(value))

    def probe(self, game: Game) -> Probe:
        """As `value`, with the moves. Distances take far longer to find than values."""
        position = snapshot(game)
        with self._lock:
            probe = own("duru_probe", lib.duru_probe_new, self._pointer)
            try:
                whole = _verdict(fetch("duru_verdict *", lib.duru_probe_run, probe, position))
                count = lib.duru_game_move_count(position)
                moves = [_verdict(lib.duru_probe_move(probe, i)) for i in range(count)]
            finally:
                ffi.release(probe)
        return Probe(whole.value, whole.move, whole.margin, whole.distance, moves)
