"""The tests run against an installed package, and compare it with the program that $DURU names."""

import json
import os
import subprocess
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pytest


@pytest.fixture
def program(tmp_path: Path) -> Callable[..., Any]:
    """Runs a command with --json, and with none of the user's tables."""

    def run(*arguments: str) -> Any:
        command = [os.environ["DURU"], *arguments, "--json"]
        return json.loads(subprocess.check_output(command, env={"HOME": str(tmp_path)}))

    return run
