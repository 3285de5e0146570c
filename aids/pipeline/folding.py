"""The faults that only an aid with panels can have."""

from __future__ import annotations

from collections.abc import Iterator

from aids.diagnostics import Fault, counted, warning
from aids.model.face import SetAid
from aids.model.game import FOLDER_PANELS, Aid


def clashes(aid: Aid) -> Iterator[Fault]:
    """Of the aid as house rules leave it, since its keys may come from several files."""
    opening = f'the aid "{aid.id}" can\'t have both "panels" and'
    flat = 'or say "panels: 1" for a flat piece'
    if aid.is_deck:
        hint = f'The cards of a deck are not folded. Use "show" in place of "each", {flat}.'
        yield Fault(f'{opening} "each"', aid.place, hint)
    elif aid.is_placed_by_hand:
        key = "back" if aid.front is None else "front"
        hint = f'Text flows over panels: list its rules under "show", and start a face with "break: side"; {flat}.'
        yield Fault(f'{opening} "{key}"', aid.place, hint)
    elif aid.sides not in (None, aid.fixed_faces):
        hint = f'{aid.panels} panels have {aid.fixed_faces} sides. Remove "sides", {flat}.'
        yield Fault(f'{opening} "sides: {aid.sides}"', aid.place, hint)


def whole_page_fault(aid: Aid) -> Fault:
    message = f'the aid "{aid.id}" has panels, so its size can\'t be "page": that is its size when it is folded'
    return Fault(message, aid.place, "Give the size of one panel, such as a6 or poker, or use --method booklet.")


def blank_faces(set_aid: SetAid) -> list[Fault]:
    """A warning, if the text can't be spread over them all."""
    aid = set_aid.aid
    blank = sum(1 for face in set_aid.faces if not face.regions)
    if not blank:
        return []
    fewer = "fewer panels" if aid.panels > FOLDER_PANELS else 'a flat piece, without "panels"'
    message = f'the aid "{aid.id}" has too little text for its panels, and leaves {counted(blank, "face")} empty'
    return [warning(message, aid.place, f"Show more rules, or use {fewer}.")]
