import io
import pickle
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pytest

import duru_mancala as duru


def test_a_record_is_read_back_by_the_package_and_the_program(
    tmp_path: Path, program: Callable[..., Any]
) -> None:
    game = duru.Game("kalawacki")
    game.play("2:1")
    record = duru.Record(game, {"South": "سالم"})
    record.add_note(1, "!?", "mark")
    record.add_note(1, "brave")
    path = tmp_path / "game.pgn"
    path.write_text(str(record), encoding="utf-8")
    assert program("replay", str(path))["position"] == game.position
    for read in *duru.read_records(path), pickle.loads(pickle.dumps(record)):
        assert (read.game.played, read.tags["South"]) == (["2:1"], "سالم")
        assert read.notes(1) == [duru.Note("mark", "!?"), duru.Note("comment", "brave")]


def test_a_reader_goes_on_after_a_bad_game() -> None:
    reader = duru.RecordReader(io.BytesIO(b"1. 3 3 *\n\n1. 4 *\n"), "kalah")
    with pytest.raises(ValueError, match="that pit is empty"):
        next(reader)
    assert [record.game.played for record in reader] == [["4"]]


def test_a_title_that_seems_to_hold_moves_is_warned_of() -> None:
    with pytest.warns(UserWarning, match="seems to hold moves"):
        duru.parse_records('Rematch: 3 5 2 1 4 5 *\n[Game "kalah"]\n1. 3 *')


def test_a_streams_own_error_comes_through() -> None:
    stream = io.BytesIO()
    stream.close()
    with pytest.raises(ValueError, match="closed file"):
        list(duru.RecordReader(stream))
    with pytest.raises(TypeError, match="binary stream"):
        list(duru.RecordReader(io.StringIO("1. 3 *")))  # type: ignore[arg-type]
