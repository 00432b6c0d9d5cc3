"""Play, solve and learn the mancala games Hawalis, Kalah and Kalawacki.

>>> game = Game("kalah")
>>> game.play("3")
>>> game.position
'4,4,0,5,5,5,1/4,4,4,4,4,4,0 s'
"""

from importlib.util import find_spec as _find_spec

from duru_mancala import _library
from duru_mancala._batch import Batch
from duru_mancala._engine import Analysis, Engine, Line, analyse
from duru_mancala._game import Game, Result, Side
from duru_mancala._records import Note, Record, RecordReader, parse_records, read_records
from duru_mancala._solver import Solution, SolvedMove, Solver, solve
from duru_mancala._tables import Probe, Tables, Verdict

__all__ = [
    "Analysis",
    "Batch",
    "Engine",
    "Game",
    "Line",
    "Note",
    "Probe",
    "Record",
    "RecordReader",
    "Result",
    "Side",
    "Solution",
    "SolvedMove",
    "Solver",
    "Tables",
    "Verdict",
    "analyse",
    "parse_records",
    "read_records",
    "solve",
]
__version__ = _library.to_str(_library.lib.duru_version())

if _find_spec("gymnasium"):
    import gymnasium as _gymnasium

    # Some games can go on for ever.
    _gymnasium.register(
        "duru/Mancala-v0", "duru_mancala.environment:MancalaEnv", max_episode_steps=1000
    )
