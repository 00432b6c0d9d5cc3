import copy
import pickle
import random
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path
from typing import Any

import pytest

import duru_mancala as duru

SPECS = ["hawalis", "hawalis:columns=3", "kalah:pits=12,seeds=12", "kalawacki"]
FIELDS = "start position turn ply moves played result reason explanation result_text"


def fields(game: duru.Game) -> dict[str, object]:
    return {name: getattr(game, name) for name in FIELDS.split()}


def random_game(spec: str, plies: int) -> duru.Game:
    game, chooser = duru.Game(spec, seed=5), random.Random(1)
    while game.moves and game.ply < plies:
        game.play(chooser.choice(game.moves))
    return game


def test_the_version_is_the_librarys() -> None:
    assert duru.__version__ == version("duru-mancala")


@pytest.mark.parametrize("spec", SPECS)
@pytest.mark.parametrize("plies", [0, 7, 2000])
def test_a_game_is_as_the_program_shows_it(
    spec: str, plies: int, program: Callable[..., Any]
) -> None:
    game = random_game(spec, plies)
    shown = program("show", spec, *game.played)
    assert fields(game) == {name: shown[name] for name in FIELDS.split()}


@pytest.mark.parametrize("spec", SPECS)
@pytest.mark.parametrize(
    "clone", [duru.Game.copy, copy.copy, copy.deepcopy, lambda g: pickle.loads(pickle.dumps(g))]
)
def test_a_copy_is_alike_and_apart(spec: str, clone: Callable[[duru.Game], duru.Game]) -> None:
    game = random_game(spec, 3)
    game.declare("draw")
    twin = clone(game)
    assert twin.undo()
    assert (game.result, twin.result) == ("draw", None)
    game.undo()
    for each in game, twin:
        each.play(each.moves[-1])
    assert fields(twin) == fields(game)


def test_a_pickle_keeps_the_start_and_the_repetitions() -> None:
    game = duru.Game("hawalis", "1,1,1,1/1,1,1,1 s")
    while game.moves:
        game = pickle.loads(pickle.dumps(game))
        game.play(game.moves[0])
    assert game.reason == "repetition"


def test_a_refused_move_has_the_librarys_message_and_changes_nothing() -> None:
    game = duru.Game("kalah")
    game.play("3")
    with pytest.raises(ValueError, match=r"^South cannot play 3: that pit is empty$"):
        game.play("3")
    assert [game.played, game.undo(), game.undo()] == [["3"], True, False]


def test_a_die_is_given_or_thrown_from_the_seed() -> None:
    with pytest.raises(ValueError, match="needs the face"):
        duru.Game("kalawacki").play("2")
    games = [duru.Game("kalawacki", seed=seed) for seed in range(60)]
    for game in games:
        game.play("2")
    assert {game.played[0] for game in games} == {f"2:{face}" for face in range(1, 7)}


@pytest.mark.parametrize("spec", SPECS)
def test_a_notebook_is_given_the_programs_diagram(
    spec: str, tmp_path: Path, program: Callable[..., Any]
) -> None:
    game, path = random_game(spec, 2), tmp_path / "board.svg"
    program("show", spec, *game.played, "--svg", str(path))
    assert game._repr_svg_() == path.read_text(encoding="utf-8")
    assert len({game.svg(), game.svg(steps=True), game.svg(side="north"), game.svg(title="A")}) == 4
