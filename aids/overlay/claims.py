"""Which changes have written in each part of a rule, so that none is wiped out in silence."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator
from typing import NamedTuple

from aids.diagnostics import Fault, Place, Source, warning
from aids.model.blocks import texts_in
from aids.model.game import Rule

_HINT = (
    'To keep both, use "edit" or "append" here. If this one should win, delete the other, '
    "or put this one in a file that extends the other's."
)


class Claim(NamedTuple):
    """One change, in one part."""

    place: Place
    wording: str = ""
    """What it wrote there, if it is known: it outlives a later change that writes the same."""

    def is_kept_by(self, later: str, part: str) -> bool:
        """Running text may be said again among other words."""
        return bool(self.wording) and (self.wording in later if part == "text" else self.wording == later)


class Claims:
    """Those on one rule, or on the game's aids and values."""

    def __init__(self) -> None:
        self._by_part: dict[str, list[Claim]] = {}

    def add(self, part: str, claim: Claim) -> None:
        self._by_part.setdefault(part, []).append(claim)

    def wipe(self, parts: Iterable[str], new_wording: Callable[[str], str] = lambda part: "") -> list[Claim]:
        """Drops and returns the claims on these parts, but for those whose words are written again."""
        wiped = []
        for part in parts:
            for claim in self._by_part.pop(part, ()):
                if claim.is_kept_by(new_wording(part), part):
                    self.add(part, claim)
                else:
                    wiped.append(claim)
        return wiped

    def wipe_all(self) -> list[Claim]:
        return self.wipe(list(self._by_part))


def wording_in(rule: Rule, part: str) -> str:
    """What a change gives for one part of a rule, in a form that can be compared."""
    if part in ("id", "color", "numbered", "players"):
        return str(getattr(rule, part))
    if part == "icon":
        return rule.icon.name if rule.icon else ""
    blocks = rule.brief if part == "brief" else [block for block in rule.body if block.kind == part]
    texts = {"title": (rule.title,), "tags": rule.tags}.get(part, texts_in(blocks))
    return "\n".join(text.plain for text in texts)


def wipe_warnings(wiped: Iterable[Claim], what: str, by: Place, extended: Collection[Source]) -> Iterator[Fault]:
    """A file may overrule those that it extends: its author has them before their eyes."""
    for earlier in sorted({claim.place for claim in wiped}, key=lambda place: (place.source.name, place.line)):
        if earlier != by and earlier.source not in extended:
            yield warning(f"this wipes out the change to {what} at {earlier}", by, _HINT)
