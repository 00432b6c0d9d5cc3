#!/usr/bin/env python3
"""Plays a game of random moves through libduru, with ctypes alone.

python3 random_game.py kalawacki
"""

import ctypes
import random
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from ctypes import POINTER, c_char_p, c_int, c_size_t, c_uint64, c_void_p

WORDS_SIZE = 1024


class Error(ctypes.Structure):
    """duru_error"""

    _fields_ = [("status", c_int), ("message", ctypes.c_char * 508)]


class Move(ctypes.Structure):
    """The start of a duru_move, which is all that this needs."""

    _fields_ = [("text", ctypes.c_char * 8)]


duru = ctypes.CDLL("libduru.so.0")


def declare(name: str, result: type | None, *arguments: type) -> None:
    """Without this, ctypes would take pointers and sizes for ints."""
    function = getattr(duru, name)
    function.restype, function.argtypes = result, arguments


declare("duru_game_new", c_int, c_char_p, c_char_p, POINTER(c_void_p), POINTER(Error))
declare("duru_game_free", None, c_void_p)
declare("duru_game_move_count", c_size_t, c_void_p)
declare("duru_game_move", POINTER(Move), c_void_p, c_size_t)
declare("duru_game_play_seeded", c_int, c_void_p, c_char_p, c_uint64, POINTER(Error))
declare("duru_game_explain", c_char_p, c_void_p, c_char_p, c_size_t)
declare("duru_game_explain_result", c_char_p, c_void_p, c_char_p, c_size_t)


def call(name: str, *arguments: object) -> None:
    """Calls a function whose last argument is a duru_error, and raises if it fails."""
    error = Error()
    if getattr(duru, name)(*arguments, error) != 0:
        raise ValueError(error.message.decode())


@contextmanager
def new_game(spec: str) -> Iterator[c_void_p]:
    game = c_void_p()
    call("duru_game_new", spec.encode(), None, game)
    try:
        yield game
    finally:
        duru.duru_game_free(game)


def play_out(game: c_void_p, seed: int) -> Iterator[str]:
    """Yields each move in words, and then the result."""
    chooser = random.Random(seed)
    words = ctypes.create_string_buffer(WORDS_SIZE)
    while count := duru.duru_game_move_count(game):
        move = duru.duru_game_move(game, chooser.randrange(count)).contents
        call("duru_game_play_seeded", game, move.text, seed)
        yield duru.duru_game_explain(game, words, WORDS_SIZE).decode()
    yield duru.duru_game_explain_result(game, words, WORDS_SIZE).decode()


def main() -> None:
    try:
        with new_game(sys.argv[1] if len(sys.argv) > 1 else "hawalis") as game:
            print(*play_out(game, seed=1), sep="\n")
    except ValueError as failure:
        sys.exit(str(failure))


if __name__ == "__main__":
    main()
