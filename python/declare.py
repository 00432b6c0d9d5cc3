"""Turns the public headers into a cffi module, so that Python repeats no declaration.

python declare.py INCLUDE_FOLDER OUTPUT
"""

import re
import sys
from pathlib import Path

from cffi import FFI


def declarations(folder: Path, header: str, seen: set[str]) -> str:
    """A header's text after that of those it includes, with nothing left for a preprocessor."""
    if header in seen:
        return ""
    seen.add(header)
    text = (folder / header).read_text(encoding="utf-8")
    included = re.findall(r'^#include "(.+)"', text, re.MULTILINE)
    own = re.sub(r"^#(.*\\\n)*.*|\bDURU_API\b", "", text, flags=re.MULTILINE)
    return "".join(declarations(folder, name, seen) for name in included) + own


def main(folder: str, output: str) -> None:
    ffi = FFI()
    ffi.cdef(declarations(Path(folder), "duru/duru.h", set()))
    ffi.set_source("duru_mancala._declarations", None)
    ffi.emit_python_code(output)


if __name__ == "__main__":
    main(*sys.argv[1:])
