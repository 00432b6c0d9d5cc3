"""The engine, the solver and the tables."""

import os
import signal
import threading
import time
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from typing import Any

import pytest

import duru_mancala as duru

ENDGAMES = {
    "hawalis": "2,0,0,1,0,0,0,0,0,0,0,0,0,0/0,1,0,0,0,0,0,0,2,0,0,0,0,0 s",
    "kalah": "0,0,3,1,1,0,20/2,0,0,4,0,1,16 s",
    "kalawacki": "-,-,-,S,C,-,3/-,-,D,-,-,H,3 s",
}


def assert_agrees(ours: Any, shown: Any) -> None:
    """In the fields that both have. The program rounds its figures."""
    if isinstance(ours, dict):
        for name in ours.keys() & shown.keys() - {"nodes"}:
            assert_agrees(ours[name], shown[name])
    elif isinstance(ours, list):
        for pair in zip(ours, shown, strict=True):
            assert_agrees(*pair)
    else:
        assert ours == pytest.approx(shown, abs=1e-4)


@pytest.mark.parametrize("spec", ENDGAMES)
def test_solves_as_the_program_does(spec: str, program: Callable[..., Any]) -> None:
    solution = duru.solve(duru.Game(spec, ENDGAMES[spec]), all_moves=True, threads=1)
    shown = program("solve", spec, "--position", ENDGAMES[spec], "--all", "--threads=1")
    assert solution.proved
    assert (solution.best, solution.margin) == (shown["best"], shown.get("margin"))
    assert_agrees(asdict(solution), shown)


@pytest.mark.parametrize("spec", ["kalah:pits=7", "kalawacki"])
def test_analyses_as_the_program_does(spec: str, program: Callable[..., Any]) -> None:
    analysis = duru.analyse(spec, depth=3, threads=1)
    assert [line.move for line in analysis.lines][:1] == [analysis.best]
    assert_agrees(asdict(analysis), program("analyse", spec, "--depth=3", "--threads=1"))


def test_a_limit_is_no_error() -> None:
    solution = duru.solve("kalah:seeds=9", time=0.05)
    assert (solution.value, solution.margin, solution.limit) == ("unknown", None, "time")
    assert duru.solve("kalah:seeds=9", nodes=1000).limit == "nodes"
    assert duru.analyse("kalawacki", time=1e-9).best


def test_a_finished_game_has_a_value_and_no_move() -> None:
    game = duru.Game("kalah", "0,0,5/1,0,2 s")
    assert (duru.solve(game).margin, duru.analyse(game).best) == (2, None)
    with pytest.raises(ValueError, match="the game is over"):
        duru.Engine(3).choose(game)


def test_a_level_and_a_seed_fix_the_move() -> None:
    def moves() -> list[str]:
        return [duru.Engine(1, seed=seed).choose("hawalis") for seed in range(10)]

    assert moves() == moves()
    assert len(set(moves())) > 1


@pytest.mark.parametrize("spec", ["hawalis", "kalah"])
def test_tables_agree_with_the_solver(spec: str, tmp_path: Path) -> None:
    game = duru.Game(spec, ENDGAMES[spec])
    counters = 6 if spec == "hawalis" else 12
    with pytest.raises(LookupError):
        duru.Tables(spec, tmp_path).value(game)
    duru.Tables(spec, tmp_path).build(counters)
    tables, solution = duru.Tables(spec, tmp_path), duru.solve(game, all_moves=True)
    tables.verify()
    assert (tables.reach, tables.value(game)) == (counters, solution.value)
    assert {(move.move, move.value, move.margin) for move in tables.probe(game).moves} == {
        (move.move, move.value, move.margin) for move in solution.moves
    }


def test_a_damaged_table_is_told_of_and_not_believed(tmp_path: Path) -> None:
    game = duru.Game("hawalis", ENDGAMES["hawalis"])
    duru.Tables("hawalis", tmp_path).build(6)
    for path in filter(Path.is_file, tmp_path.rglob("*")):
        path.write_bytes(path.read_bytes()[:-1])
    with pytest.raises(ValueError, match=str(tmp_path)):
        duru.Tables("hawalis", tmp_path).verify()
    with pytest.warns(RuntimeWarning, match="it was not used"):
        assert duru.solve(game, tables=tmp_path).value == duru.solve(game).value


def test_one_solver_serves_every_game(tmp_path: Path) -> None:
    solver = duru.Solver(tables=tmp_path)
    for spec in [*ENDGAMES, *ENDGAMES]:
        game = duru.Game(spec, ENDGAMES[spec])
        assert solver.solve(game).expected == duru.solve(game).expected


def interrupt_once_busy() -> None:
    """Needs the GIL, so it can send its signal only if the busy thread has let that go."""
    began = time.process_time()
    while time.process_time() < began + 0.2:
        time.sleep(0.01)
    os.kill(os.getpid(), signal.SIGINT)


def unsolved_hawalis() -> duru.Game:
    game = duru.Game("hawalis:columns=8")
    game.play("h")
    return game


@pytest.mark.parametrize(
    "endless",
    [
        lambda: duru.solve("kalah:seeds=9"),
        lambda: duru.solve("hawalis:columns=8", book=False, memory=1 << 30),
        lambda: duru.analyse("kalawacki", time=1e6),
        lambda: duru.Engine().choose(unsolved_hawalis(), time=1e6),
        lambda: duru.Tables("hawalis").build(12),
    ],
)
def test_ctrl_c_ends_a_long_call(endless: Callable[[], object]) -> None:
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Thread(target=interrupt_once_busy).start()
    with pytest.raises(KeyboardInterrupt):
        endless()
    signal.signal(signal.SIGINT, usual)


def test_a_solver_works_after_ctrl_c() -> None:
    solver = duru.Solver()
    test_ctrl_c_ends_a_long_call(lambda: solver.solve("kalah:seeds=9"))
    assert solver.solve("kalah:pits=4,seeds=3").proved
