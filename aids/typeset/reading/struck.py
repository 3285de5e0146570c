"""Say of struck-out words that they no longer hold."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from aids.model.face import Mark, Role, Run, has_role
from aids.typeset.reading.joins import joined


def with_struck_said(marks: Iterable[Mark], removed: str) -> tuple[Mark, ...]:
    """Those that follow one another are one group, whose `alt` puts the word `removed` before them."""
    result: list[Mark] = []
    for mark in joined(marks, goes_on=lambda group: group.role is Role.STRUCK):
        if has_role(mark, Role.LINK):
            result.append(mark._replace(marks=with_struck_said(mark.marks, removed)))
        elif has_role(mark, Role.STRUCK) and (said := _said(mark.marks)):
            result.append(mark._replace(alt=f"({removed}: {said})"))
        elif has_role(mark, Role.STRUCK):
            result += mark.marks  # only a space
        else:
            result.append(mark)
    return tuple(result)


def _said(marks: Sequence[Mark]) -> str:
    said = ""
    above: Run | None = None
    for mark in marks:
        if isinstance(mark, Run):
            if above and mark.y != above.y and not mark.is_attached:
                said += " "
            said += mark.typed_text
            above = mark
        elif has_role(mark, Role.FIGURE):
            said += f" {mark.alt} "
    return " ".join(said.split())
