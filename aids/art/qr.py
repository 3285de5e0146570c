"""A web address as a QR code."""

from __future__ import annotations

from functools import lru_cache
from itertools import groupby
from typing import Any

from reportlab.graphics.barcode.qrencoder import QRCode, QRErrorCorrectLevel

from aids.model.art import Drawing, Outline

_QUIET_MODULES = 4
"""The blank rim that the standard asks for."""


@lru_cache(maxsize=8)
def qr_code(url: str) -> Drawing:
    """A module is one unit, and its size includes the blank rim. It is one path, so no seams show between modules."""
    code: Any = QRCode(None, QRErrorCorrectLevel.M)
    code.addData(url)
    code.make()
    count = code.getModuleCount()
    bars = []
    for row in range(count):
        left, top = _QUIET_MODULES, _QUIET_MODULES + row
        for is_dark, modules in groupby(code.isDark(row, column) for column in range(count)):
            right = left + len(list(modules))
            if is_dark:
                bars.append(f"{left} {top} m {right} {top} l {right} {top + 1} l {left} {top + 1} l h")
            left = right
    edge = count + 2 * _QUIET_MODULES
    return Drawing(edge, edge, (Outline(" ".join(bars)),))
