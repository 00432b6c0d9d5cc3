"""The way into libduru. Every value from Python is checked here, before C sees it.

cffi releases the GIL during each call, so each handle is used only under its owner's lock.
"""

import math
import numbers
import operator
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeAlias

from duru_mancala._declarations import ffi as ffi

Pointer: TypeAlias = Any
PathLike: TypeAlias = str | os.PathLike[str]

lib = ffi.dlopen(str(Path(__file__).with_name("libduru-mancala.so")))

_EXCEPTIONS = {
    lib.DURU_NO_MEMORY: MemoryError,
    lib.DURU_IO_ERROR: OSError,
    lib.DURU_NOT_FOUND: LookupError,
}


def call(function: Callable[..., int], *arguments: object) -> None:
    """Calls a function whose last argument is a duru_error, and raises if it fails."""
    error = ffi.new("duru_error *")
    if status := function(*arguments, error):
        raise _EXCEPTIONS.get(status, ValueError)(to_str(error.message))


def fetch(c_type: str, function: Callable[..., int], *arguments: object) -> Pointer:
    """As `call`, for a function that gives its result through the argument before the error."""
    result = ffi.new(f"{c_type} *")
    call(function, *arguments, result)
    return result[0]


def own(c_type: str, function: Callable[..., int], *arguments: object) -> Pointer:
    """As `fetch`, for a new handle. It is freed when the last reference to it goes."""
    return ffi.gc(fetch(f"{c_type} *", function, *arguments), getattr(lib, f"{c_type}_free"))


def to_str(pointer: Pointer) -> str:
    return str(ffi.string(pointer), errors="replace")


def to_optional_str(pointer: Pointer) -> str | None:
    return to_str(pointer) if pointer else None


def to_strs(pointer: Pointer, count: int) -> list[str]:
    return [to_str(pointer[i]) for i in range(count)]


def c_text(name: str, value: object) -> bytes:
    if not isinstance(value, str):
        raise TypeError(f"{name} must be a str, not {type(value).__name__}")
    if "\0" in value:
        raise ValueError(f"{name} may not hold a NUL character")
    return str.encode(value)


def c_optional_text(name: str, value: object) -> Pointer:
    return ffi.NULL if value is None else c_text(name, value)


def c_folder(folder: PathLike | None) -> Pointer:
    if folder is None:
        return ffi.NULL
    if not (path := os.fsencode(folder)) or b"\0" in path:
        raise ValueError("a folder's name may not be empty, or hold a NUL character")
    return path


def c_whole(name: str, value: Any, least: int = 0, most: int = 2**64 - 1) -> int:
    try:
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{name} must be an int, not {type(value).__name__}") from None
    if not least <= number <= most:
        raise ValueError(f"{name} must be from {least} to {most}, not {number}")
    return number


def c_limit(name: str, value: int | None, most: int = 2**63 - 1) -> int:
    """The library takes 0 for "no limit" or "the default", where Python says None."""
    return 0 if value is None else c_whole(name, value, 1, most)


def c_threads(threads: int | None) -> int:
    return c_limit("threads", threads, 256)


def c_memory(memory: int | None) -> int:
    return 0 if memory is None else c_whole("memory, in bytes,", memory, 1 << 20)


def c_seconds(time: object) -> float:
    if time is None:
        return math.inf
    if not isinstance(time, numbers.Real):
        raise TypeError(f"time must be a number of seconds, not {type(time).__name__}")
    if not (seconds := float(time)) > 0:
        raise ValueError(f"time must be above 0, not {seconds}")
    return seconds


class Callbacks:
    """Python functions for C to call. An exception cannot cross C's frames, so it is kept, and
    raised when the `with` block round the C call ends."""

    def __init__(self) -> None:
        self._caught: list[BaseException] = []
        self._alive: list[Pointer] = []

    def struct(
        self, c_type: str, field: str, function: Callable[..., Any], failure: Any
    ) -> Pointer:
        """A struct whose `field` calls `function`. C is given `failure` if that raises."""
        struct, keep = ffi.new(f"{c_type} *"), self._caught.append
        signature = ffi.typeof(getattr(struct, field))
        self._alive.append(ffi.callback(signature, function, failure, lambda _, why, __: keep(why)))
        setattr(struct, field, self._alive[-1])
        return struct

    def __enter__(self) -> None:
        self._caught.clear()

    def __exit__(self, *_: object) -> None:
        if self._caught:
            raise self._caught.pop(0) from None


class Interruption(Callbacks):
    """A duru_progress that stops a long job on Ctrl-C: Python runs its signal handlers only when it
    is given control, and each report gives it that."""

    def __init__(self) -> None:
        super().__init__()
        caught = self._caught
        self.progress = self.struct("duru_progress", "report", lambda *_: not caught, False)
