"""Game records, in the shape of PGN."""

from __future__ import annotations

import io
import threading
import warnings
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from types import MappingProxyType
from typing import Any, BinaryIO, Literal, TypeAlias

from duru_mancala._game import Game, copy_of, snapshot
from duru_mancala._library import (
    Callbacks,
    PathLike,
    Pointer,
    c_optional_text,
    c_text,
    c_whole,
    call,
    fetch,
    ffi,
    lib,
    own,
    to_str,
)

NoteType: TypeAlias = Literal["mark", "comment", "variation"]

_NOTE_TYPES: tuple[NoteType, ...] = ("mark", "comment", "variation")


@dataclass(frozen=True)
class Note:
    type: NoteType
    text: str


class Record:
    """A game with its tags and notes. `str(record)` is its text, and texts joined make a file."""

    def __init__(self, game: Game, tags: Mapping[str, str] | None = None) -> None:
        self._hold(own("duru_record", lib.duru_record_new, snapshot(game)))
        for name, value in dict(tags or {}).items():
            self.set_tag(name, value)

    def _hold(self, pointer: Pointer) -> None:
        self._pointer = pointer
        self._lock = threading.Lock()

    @property
    def game(self) -> Game:
        """A copy of the game, after its last move."""
        with self._lock:
            return copy_of(lib.duru_record_game(self._pointer))

    @property
    def tags(self) -> Mapping[str, str]:
        with self._lock:
            count = lib.duru_record_tag_count(self._pointer)
            names = (lib.duru_record_tag_name(self._pointer, i) for i in range(count))
            tags = {to_str(n): to_str(lib.duru_record_tag(self._pointer, n)) for n in names}
        return MappingProxyType(tags)

    def set_tag(self, name: str, value: str | None) -> None:
        """None removes the tag. Game, Position and Result follow the game, and cannot be set."""
        tag = c_text("a tag's name", name), c_optional_text("a tag's value", value)
        with self._lock:
            call(lib.duru_record_set_tag, self._pointer, *tag)

    def notes(self, ply: int) -> list[Note]:
        """Those that follow `ply` moves: 0 is before the first move, and 1 is about it."""
        ply = c_whole("ply", ply, 0, lib.DURU_MAX_PLIES)
        with self._lock:
            count = lib.duru_record_note_count(self._pointer, ply)
            notes = (lib.duru_record_note(self._pointer, ply, i) for i in range(count))
            return [Note(_NOTE_TYPES[note.type], to_str(note.text)) for note in notes]

    def add_note(self, ply: int, text: str, type: NoteType = "comment") -> None:
        if type not in _NOTE_TYPES:
            raise ValueError(f"type must be one of {', '.join(_NOTE_TYPES)}, not {type!r}")
        ply = c_whole("ply", ply, 0, lib.DURU_MAX_PLIES)
        note = _NOTE_TYPES.index(type), c_text("text", text)
        with self._lock:
            call(lib.duru_record_add_note, self._pointer, ply, *note)

    def __str__(self) -> str:
        with self._lock:
            return to_str(fetch("char *", lib.duru_record_write, self._pointer))

    def __reduce__(self) -> tuple[Any, ...]:
        return _parse_record, (str(self),)


class RecordReader(Iterator[Record]):
    """The records in a binary stream, read one at a time. A bad one raises ValueError, and the next
    call goes on to the one after. `spec` is the game of those that have no Game tag."""

    def __init__(self, stream: BinaryIO, spec: str | None = None) -> None:
        def read(_context: Pointer, buffer: Pointer, size: Pointer, _error: Pointer) -> int:
            data = stream.read(size[0])
            if type(data) is not bytes or len(data) > size[0]:
                raise TypeError("records are read from a binary stream")
            ffi.memmove(buffer, data, len(data))
            size[0] = len(data)
            return int(lib.DURU_OK)

        def warn(_context: Pointer, message: Pointer) -> None:
            warnings.warn(to_str(message), stacklevel=5)

        self._callbacks = Callbacks()
        self._lock = threading.Lock()
        source = self._callbacks.struct("duru_input", "read", read, lib.DURU_IO_ERROR)
        arguments = source[0], c_optional_text("spec", spec)
        with self._callbacks:
            self._pointer = own("duru_record_reader", lib.duru_record_reader_new, *arguments)
        doubts = self._callbacks.struct("duru_warnings", "warn", warn, None)
        lib.duru_record_reader_set_warnings(self._pointer, doubts[0])

    def __next__(self) -> Record:
        with self._lock, self._callbacks:
            pointer = own("duru_record", lib.duru_record_read, self._pointer)
        if not pointer:
            raise StopIteration
        record = Record.__new__(Record)
        record._hold(pointer)
        return record


def read_records(path: PathLike, spec: str | None = None) -> Iterator[Record]:
    """The records in a file, in memory that does not grow with it. It ends at a bad one."""
    with Path(path).open("rb") as stream:
        yield from RecordReader(stream, spec)


def parse_records(text: str, spec: str | None = None) -> list[Record]:
    return list(RecordReader(io.BytesIO(c_text("text", text)), spec))


def _parse_record(text: str) -> Record:
    return parse_records(text)[0]
