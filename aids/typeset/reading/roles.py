"""Ask what a mark is to a reader."""

from __future__ import annotations

from typing import TypeGuard

from aids.model.face import Group, Mark, Role


def has_role(mark: Mark, role: Role) -> TypeGuard[Group]:
    return isinstance(mark, Group) and mark.role is role
