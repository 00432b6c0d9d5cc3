#!/usr/bin/env python3
"""A UGI engine to start your own from. It plays the move whose random playouts go best.

duru match kalah 'python3 ugi_engine.py kalah' 2 --games 20
"""

import random
import sys
import time

import duru_mancala as duru


def playout(game: duru.Game, move: str) -> float:
    """The mover's points from `move` and then random play, with dice of our own."""
    trial = duru.Game(game.spec, game.position, seed=random.getrandbits(64))
    trial.play(move)
    while trial.moves and trial.ply < 200:
        trial.play(random.choice(trial.moves))
    return 0.5 if trial.result in (None, "draw") else float(trial.result == game.turn)


def choose(game: duru.Game, limits: dict[str, str]) -> str:
    """Heeds `nodes`, as a number of playouts, or else `movetime`."""
    deadline = time.monotonic() + int(limits.get("movetime", 100)) / 1000
    points = dict.fromkeys(game.moves, 0.0)
    playouts = 0
    while len(points) > 1:
        for move in points:
            points[move] += playout(game, move)
        playouts += len(points)
        if playouts >= int(limits["nodes"]) if "nodes" in limits else time.monotonic() > deadline:
            break
    return max(points, key=points.__getitem__, default="none")


def set_up(spec: str, words: list[str]) -> duru.Game:
    """`words` are `startpos` or `fen POSITION`, and then perhaps `moves MOVE...`."""
    end = words.index("moves") if "moves" in words else len(words)
    game = duru.Game(spec, " ".join(words[1:end]) or None)
    for move in words[end + 1 :]:
        game.play(move)
    return game


def main(spec: str = "kalah") -> None:
    random.seed(1)
    game = duru.Game(spec)
    for line in sys.stdin:
        match line.split():
            case ["ugi"]:
                print("id name Playouts\nugiok")
            case ["isready"]:
                print("readyok")
            case ["position", *words]:
                game = set_up(spec, words)
            case ["go", *words]:
                print("bestmove", choose(game, dict(zip(words[::2], words[1::2], strict=False))))
            case ["quit"]:
                break
        sys.stdout.flush()


if __name__ == "__main__":
    main(*sys.argv[1:])
