"""pypdf's objects, from Python's."""

from __future__ import annotations

from typing import Any

from pypdf.generic import ArrayObject, DictionaryObject, NameObject, NumberObject


def dictionary(**entries: Any) -> DictionaryObject:
    return DictionaryObject({NameObject(f"/{key}"): value for key, value in entries.items()})


def numbers(*values: int) -> ArrayObject:
    return ArrayObject(map(NumberObject, values))
