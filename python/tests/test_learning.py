"""Batches and the environment. tests/game/test_batch.c holds batches to the rules."""

import copy
import subprocess
import sys
from typing import Any

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import duru_mancala as duru

SPECS = ["hawalis", "kalah", "kalawacki"]
NAME = "duru_mancala:duru/Mancala-v0"


@pytest.mark.parametrize("spec", SPECS)
def test_a_batch_plays_as_games_do(spec: str) -> None:
    batch = duru.Batch(spec, size=5, seed=1)
    games, finished = [duru.Game(spec) for _ in range(5)], 0
    while finished < 10:
        actions, seen, legal = batch.random_actions(), batch.observations, batch.legal
        assert [batch.position(i) for i in range(5)] == [game.position for game in games]
        assert batch.turns.tolist() == [game.turn == "north" for game in games]
        rewards, done = batch.step(actions)
        for i, game in enumerate(games):
            assert seen[i].tolist() == game.observation().tolist()
            assert np.flatnonzero(legal[i]).tolist() == list(game.actions)
            mover, die = game.turn, f":{batch.faces[i]}" if batch.faces[i] else ""
            game.play(game.actions[actions[i]] + die)
            assert rewards[i] == {None: 0, "draw": 0, mover: 1}.get(game.result, -1)
            assert done[i] == (game.result is not None)
            if done[i]:
                games[i], finished = duru.Game(spec), finished + 1


def test_an_illegal_action_changes_nothing_not_even_the_dice() -> None:
    tried, untried = duru.Batch("kalawacki", 50, seed=3), duru.Batch("kalawacki", 50, seed=3)
    with pytest.raises(ValueError, match="game 49: actions are from 0 to 5, not 6"):
        tried.step([1] * 49 + [6])
    for batch in tried, untried:
        batch.step(np.ones(100, np.uint8)[::2])
    assert tried.observations.tolist() == untried.observations.tolist()
    assert set(tried.faces) == {1, 2, 3, 4, 5, 6}


def test_the_last_action_of_hawalis_is_a_pass() -> None:
    batch = duru.Batch(duru.Game("hawalis", "1,1,1,1/2,0,0,0 s"), 1, max_plies=1)
    assert batch.legal.tolist() == [[False, False, False, False, True]]
    assert (batch.step([4])[1].tolist(), batch.truncated.tolist()) == ([True], [True])


@pytest.mark.parametrize("spec", SPECS)
@pytest.mark.parametrize("level", ["random", 3, "max"])
def test_the_environment_passes_gymnasiums_check(spec: str, level: object) -> None:
    check_env(gymnasium.make(NAME, game=spec, level=level, side="random", nodes=500).unwrapped)


def play_out(env: gymnasium.Env[Any, Any], seed: int, player: duru.Engine) -> list[Any]:
    env.reset(seed=seed)
    game: duru.Game = env.get_wrapper_attr("game")
    steps: list[Any] = []
    while not steps or not steps[-1][2]:
        move = player.choose(game)
        steps.append(env.step(next(a for a, name in game.actions.items() if name == move)))
    return [(seen.tolist(), reward) for seen, reward, *_ in steps]


@pytest.mark.parametrize("side", ["south", "north"])
def test_the_stronger_player_is_rewarded_and_a_seed_fixes_the_episode(side: str) -> None:
    def episodes(ours: int, theirs: int) -> list[Any]:
        env = gymnasium.make(NAME, game="kalah", level=theirs, side=side)
        return [play_out(env, seed, duru.Engine(ours)) for seed in range(5)]

    assert sum(steps[-1][1] for steps in episodes(5, 1)) > 0
    assert sum(steps[-1][1] for steps in episodes(1, 5)) < 0
    assert episodes(1, 2) == episodes(1, 2)


def test_an_illegal_action_ends_the_episode() -> None:
    env = gymnasium.make(NAME, game="hawalis", level=1)
    _, info = env.reset(seed=1)
    assert info["action_mask"].tolist() == [1] * 14 + [0]
    twin = copy.deepcopy(env)
    assert env.step(14)[1:4] == (-1, True, False)
    assert twin.step(0)[1:4] == (0, False, False)
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)


@pytest.mark.parametrize(
    "script",
    [
        f"import gymnasium; gymnasium.make('{NAME}')",
        "import sys; sys.modules['gymnasium'] = None; import duru_mancala",
    ],
)
def test_either_package_may_be_imported_alone(script: str) -> None:
    subprocess.run([sys.executable, "-c", script], check=True)
