"""Join the parts of a paragraph, list or table that were painted apart, as where a column ends."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from aids.model.face import Group, Mark, Role, has_role


def joined(marks: Iterable[Mark], goes_on: Callable[[Group], bool] = lambda group: group.continues) -> list[Mark]:
    """A group that `goes_on` joins the one before it, if that has the same role, with any decoration between them."""
    result: list[Mark] = []
    between: list[Mark] = []
    for mark in marks:
        if has_role(mark, Role.DECORATION):
            between.append(mark)
            continue
        last = result[-1] if result else None
        if isinstance(mark, Group) and goes_on(mark) and last and has_role(last, mark.role) and not last.stands_alone:
            result[-1] = last._replace(marks=(*last.marks, *between, *mark.marks))
        else:
            result += [*between, mark]
        between = []
    return result + between
