"""The bundled templates, kept compiled where Python keeps this package's own bytecode.

A cold build then compiles no template, which took about 4 % of its instructions for one sheet. A user's templates
are never kept.
"""

from __future__ import annotations

import sys
from contextlib import suppress
from importlib.util import cache_from_source
from pathlib import Path
from pickle import UnpicklingError

import jinja2
from jinja2.bccache import Bucket, FileSystemBytecodeCache

_SANDBOX = Path(__file__).with_name("sandbox.py")


class BytecodeCache(FileSystemBytecodeCache):
    def __init__(self) -> None:
        super().__init__(str(Path(cache_from_source(__file__)).parent), f"%s.{sys.implementation.cache_tag}.jinja")

    def get_source_checksum(self, source: str) -> str:
        """The code also depends on the compiler, and on the settings that the sandbox gives it."""
        return super().get_source_checksum(f"{jinja2.__version__} {_SANDBOX.stat().st_mtime_ns} {source}")

    def load_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError, EOFError, UnpicklingError):
            super().load_bytecode(bucket)

    def dump_bytecode(self, bucket: Bucket) -> None:
        """As for Python's own, a folder that can't be written is no fault."""
        if not sys.dont_write_bytecode:
            with suppress(OSError):
                super().dump_bytecode(bucket)
