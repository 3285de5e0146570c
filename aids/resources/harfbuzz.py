"""Fonts, opened and cut down with HarfBuzz."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

import uharfbuzz

from aids.model.theme import Font


def open_face(font: Font) -> Any:
    return uharfbuzz.Face(font.data or uharfbuzz.Blob.from_file_path(str(font.path)))


def cut_down(font: Font, characters: Iterable[str], without_tables: Iterable[bytes] = ()) -> bytes:
    """A TrueType file with only these characters, and no hinting."""
    request = uharfbuzz.SubsetInput()
    request.unicode_set.update(set(map(ord, characters)))
    request.drop_table_tag_set.update(set(map(int.from_bytes, without_tables)))
    request.flags = uharfbuzz.SubsetFlags.NO_HINTING
    return bytes(uharfbuzz.subset(open_face(font), request).blob.data)
