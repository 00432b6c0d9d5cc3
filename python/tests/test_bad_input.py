"""Whatever it is given, the package answers or raises. A crash would end the whole run."""

import contextlib
import gc
import math
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import numpy as np
import pytest

import duru_mancala as duru

ODDITIES = [
    *(None, True, -1, 0, 2**31, 2**63 - 1, 2**64, 10**400, 0.5, math.nan, -math.inf),
    *("", "\0", "3\0", "\ud800", "%n%s", "9" * 100_000, "kalah:pits=0", b"kalah"),
    *([], [None], [[0, 0]], {1: 2}, np.zeros(2), np.array([2**63, 0], np.uint64), object()),
    *(duru.Game("kalah:pits=2"), duru.Game("hawalis", "0,0,0,0/1,0,0,0 s")),
]
SMALL = "kalah:pits=2,seeds=1"

CALLS: list[Callable[[Any], object]] = [
    lambda it: duru.Game(it),
    lambda it: duru.Game("kalawacki", it),
    lambda it: duru.Game("kalawacki", seed=it).play("2"),
    lambda it: duru.Game("hawalis").play(it),
    lambda it: duru.Game("kalah").declare(it),
    lambda it: duru.Game("kalah").observation(it),
    lambda it: duru.Game("kalah").svg(title=it),
    lambda it: duru.Game("kalah").svg(steps=it, side=it),
    lambda it: duru.Batch(it, 2),
    lambda it: duru.Batch("hawalis", it),
    lambda it: duru.Batch("kalah", 2, it, max_plies=it),
    lambda it: duru.Batch("kalah", 2).step(it),
    lambda it: duru.Batch("kalah", 2).position(it),
    lambda it: duru.Engine(it).choose(SMALL),
    lambda it: duru.Engine(1, seed=it).choose(it),
    lambda it: duru.analyse(it, depth=1),
    lambda it: duru.analyse(SMALL, time=it),
    lambda it: duru.analyse(SMALL, nodes=it),
    lambda it: duru.analyse(SMALL, depth=it),
    lambda it: duru.analyse(SMALL, threads=it),
    lambda it: duru.analyse(SMALL, memory=it),
    lambda it: duru.analyse(SMALL, tables=it),
    lambda it: duru.solve(it),
    lambda it: duru.solve(SMALL, time=it),
    lambda it: duru.solve(SMALL, nodes=it),
    lambda it: duru.solve(SMALL, threads=it),
    lambda it: duru.solve(SMALL, memory=it),
    lambda it: duru.solve(SMALL, tables=it),
    lambda it: duru.Tables(it),
    lambda it: duru.Tables("kalah", it).verify(),
    lambda it: duru.Tables("hawalis").build(it),
    lambda it: duru.Tables("kalah").value(it),
    lambda it: duru.Tables("hawalis").probe(it),
    lambda it: str(duru.Record(it)),
    lambda it: str(duru.Record(duru.Game("kalah"), {"Event": it})),
    lambda it: duru.Record(duru.Game("kalah")).set_tag(it, "x"),
    lambda it: duru.Record(duru.Game("kalah")).notes(it),
    lambda it: duru.Record(duru.Game("kalah")).add_note(it, "x"),
    lambda it: duru.Record(duru.Game("kalah")).add_note(0, it, "variation"),
    lambda it: duru.parse_records(it),
    lambda it: duru.parse_records("1. 3 *", it),
]


@pytest.mark.parametrize("call", CALLS)
def test_odd_arguments(call: Callable[[Any], object]) -> None:
    refused = 0
    for oddity in ODDITIES:
        try:
            call(oddity)
        except (TypeError, ValueError, LookupError, OverflowError, MemoryError, OSError):
            refused += 1
    assert refused


def test_text_is_not_cut_short_at_a_nul() -> None:
    with pytest.raises(ValueError, match="NUL"):
        duru.Game("kalah").play("3\0 and more")


def test_results_outlive_what_gave_them() -> None:
    seen = duru.Batch("kalah", 1000).observations
    game = duru.parse_records("1. 3 *", "kalah")[0].game
    gc.collect()
    duru.Batch("kalah:seeds=9", 1000)
    assert (seen.sum(), game.played) == (48 * 1000, ["3"])


def test_threads_may_share_anything() -> None:
    game, batch = duru.Game("hawalis"), duru.Batch("hawalis", 16)
    engine, solver = duru.Engine(2), duru.Solver(threads=1)

    def meddle(number: int) -> int | None:
        for _ in range(50):
            with contextlib.suppress(ValueError):  # another thread may have moved first
                game.play(engine.choose(game))
            with contextlib.suppress(ValueError):
                batch.step(batch.random_actions())
            if game.result:
                game.undo()
        return solver.solve(f"kalah:pits=3,seeds={1 + number % 2}").margin

    with ThreadPoolExecutor(4) as pool:
        margins = list(pool.map(meddle, range(4)))
    assert margins == [duru.solve(f"kalah:pits=3,seeds={n}").margin for n in (1, 2, 1, 2)]
    assert duru.parse_records(str(duru.Record(game)))[0].game.position == game.position
