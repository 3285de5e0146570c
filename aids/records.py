"""`NamedTuple`, as in `typing`, but quicker to define.

That of `typing` compiles the annotation of every field, which nothing reads while the program runs. Leaving that out
saves 6 % of the instructions in a cold build of one sheet.
"""

from __future__ import annotations

from collections import namedtuple
from typing import TYPE_CHECKING, Any

__all__ = ["NamedTuple"]


class _NamedTupleType(type):
    """Turns the body of a class into a named tuple: its annotations are the fields, and their values the defaults."""

    def __new__(cls, name: str, bases: tuple[type, ...], body: dict[str, Any]) -> Any:
        if not bases:  # NamedTuple itself
            return super().__new__(cls, name, bases, body)
        if "__annotations__" not in body:
            raise TypeError(f'{name} needs fields, and "from __future__ import annotations" in its module')
        fields = list(body["__annotations__"])
        defaults = [body[field] for field in fields if field in body]
        if any(field in body for field in fields[: len(fields) - len(defaults)]):
            raise TypeError(f"in {name}, a field without a default follows one that has a default")
        record = namedtuple(name, fields, defaults=defaults)  # type: ignore[misc]
        for key, value in body.items():
            if key not in fields:
                setattr(record, key, value)
        return record


if TYPE_CHECKING:
    from typing import NamedTuple
else:

    class NamedTuple(metaclass=_NamedTupleType):
        pass
