# python/declare.py writes the module when the wheel is built.
from typing import Any

ffi: Any
