"""The examples, and those in the manual. pytest must run in a folder that has them."""

import doctest
import re
import shlex
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pytest

EXAMPLES = Path("examples").resolve()


def test_the_agent_learns() -> None:
    command = [sys.executable, str(EXAMPLES / "train_agent.py"), "kalah:pits=3,seeds=3", "600"]
    by_chance, by_agent = map(int, re.findall(rb"(\d+)%", subprocess.check_output(command)))
    assert by_agent > by_chance + 20


@pytest.mark.parametrize("spec", ["hawalis:columns=3", "kalah:pits=4", "kalawacki"])
def test_the_engine_plays_a_match(spec: str, program: Callable[..., Any]) -> None:
    engine = shlex.join([sys.executable, str(EXAMPLES / "ugi_engine.py"), spec])
    limits = "--games=4", "--nodes=12", "--timeout=1000", "--threads=1"
    match = program("match", spec, engine, "random", *limits)
    assert not any(match["players"][0]["faults"].values())
    assert match["wins"] > match["losses"]


def test_the_manual_is_true(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    text = Path("docs/python.md").read_text(encoding="utf-8").replace("```", "")
    monkeypatch.chdir(tmp_path)
    examples = doctest.DocTestParser().get_doctest(text, {}, "python.md", None, 0)
    failed, tried = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert tried
    assert not failed
