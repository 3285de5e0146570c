"""`NamedTuple`, as in `typing`, but quicker to define.

That of `typing` compiles the annotation of every field, which nothing reads while the program runs, and a constructor
for every class. Here, records with as many fields share one compiled constructor. A build defines nearly 200 records,
so this saves 10 % of the instructions in a cold build of one sheet.
"""

from __future__ import annotations

from collections import namedtuple
from collections.abc import Iterable
from functools import cache
from types import FunctionType
from typing import TYPE_CHECKING, Any, Self

__all__ = ["NamedTuple"]


class _Record(tuple[Any, ...]):
    """The methods that `collections.namedtuple` gives."""

    __slots__ = ()
    _fields: tuple[str, ...]

    @classmethod
    def _make(cls, values: Iterable[Any]) -> Self:
        return cls(*values)

    def _replace(self, /, **changes: Any) -> Self:
        changed = tuple.__new__(type(self), map(changes.pop, self._fields, self))
        if changes:
            raise ValueError(f"Got unexpected field names: {list(changes)!r}")
        return changed

    __replace__ = _replace

    def _asdict(self) -> dict[str, Any]:
        return dict(zip(self._fields, self, strict=True))

    def __repr__(self) -> str:
        fields = ", ".join(f"{field}={value!r}" for field, value in self._asdict().items())
        return f"{type(self).__name__}({fields})"

    def __getnewargs__(self) -> tuple[Any, ...]:
        return tuple(self)


@cache
def _pattern(field_count: int) -> Any:
    """A real named tuple, which lends its constructor and the getters of its fields."""
    return namedtuple("Pattern", [f"field{position}" for position in range(field_count)])


def _constructor(name: str, fields: tuple[str, ...], defaults: tuple[Any, ...]) -> FunctionType:
    """The pattern's, with its parameters renamed."""
    lent = _pattern(len(fields)).__new__
    code = lent.__code__.replace(co_varnames=("_cls", *fields), co_qualname=f"{name}.__new__")
    return FunctionType(code, lent.__globals__, "__new__", defaults)


class _NamedTupleType(type):
    """Turns the body of a class into a named tuple: its annotations are the fields, and their values the defaults."""

    def __new__(cls, name: str, bases: tuple[type, ...], body: dict[str, Any]) -> Any:
        if not bases:  # NamedTuple itself
            return super().__new__(cls, name, bases, body)
        if "__annotations__" not in body:
            raise TypeError(f'{name} needs fields, and "from __future__ import annotations" in its module')
        fields = tuple(body["__annotations__"])
        defaults = {field: body[field] for field in fields if field in body}
        if any(field in body for field in fields[: len(fields) - len(defaults)]):
            raise TypeError(f"in {name}, a field without a default follows one that has a default")
        pattern = _pattern(len(fields))
        getters = {field: getattr(pattern, lent) for field, lent in zip(fields, pattern._fields, strict=True)}
        members = {
            "__slots__": (),
            "__new__": _constructor(name, fields, tuple(defaults.values())),
            "__match_args__": fields,
            "_fields": fields,
            "_field_defaults": defaults,
        }
        return type(name, (_Record,), body | getters | members)


if TYPE_CHECKING:
    from typing import NamedTuple
else:

    class NamedTuple(metaclass=_NamedTupleType):
        pass
