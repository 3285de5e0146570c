"""Gather items, which are painted one under another whatever their depth, into lists."""

from __future__ import annotations

from collections.abc import Iterable

from aids.model.face import Group, Mark, Role, has_role


class _List:
    def __init__(self) -> None:
        self._series = ""
        """Unknown while it has only items that lie deeper, as at the top of a later face."""
        self._items: list[list[Mark]] = []

    def takes(self, item: Group) -> bool:
        return item.level > 1 or self._series in ("", item.series)

    def add(self, item: Group) -> None:
        """A deeper item goes into the last one, where it is yet to be gathered."""
        starts_here = item.level == 1 and _has_label(item.marks)
        if starts_here or not self._items:
            self._items.append([])
        if item.level == 1:
            self._series = item.series
            self._items[-1] += item.marks
        else:
            self._items[-1].append(item._replace(level=item.level - 1))

    def add_decoration(self, decoration: Mark) -> None:
        self._items[-1].append(decoration)

    def as_group(self) -> Group:
        """It goes on from an earlier face if its first item has no label."""
        items = [Group(Role.ITEM, tuple(marks), continues=not _has_label(marks)) for marks in self._items]
        return Group(Role.LIST, tuple(items), continues=items[0].continues)


def _has_label(marks: Iterable[Mark]) -> bool:
    return any(has_role(mark, Role.LABEL) for mark in marks)


def in_lists(marks: Iterable[Mark]) -> list[Mark]:
    """Only the outermost lists are made."""
    result: list[Mark | _List] = []
    open_list: _List | None = None
    for mark in marks:
        if has_role(mark, Role.ITEM) and mark.series:
            if open_list is None or not open_list.takes(mark):
                open_list = _List()
                result.append(open_list)
            open_list.add(mark)
        elif open_list and has_role(mark, Role.DECORATION):
            open_list.add_decoration(mark)
        else:
            open_list = None
            result.append(mark)
    return [one.as_group() if isinstance(one, _List) else one for one in result]
