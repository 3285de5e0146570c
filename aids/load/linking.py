"""Look up the rules that aids and references name."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any

from aids.diagnostics import Fault
from aids.load.aids import WrittenAid
from aids.load.ids import Index
from aids.model.game import Aid, Rule, Target
from aids.model.text import Reference

_EXCLUSIVE_KEYS = (("show", "front"), ("show", "back"), ("show", "each"), ("front", "each"))
_DECK_KEYS = ("backs", "fit")


def linked_references(references: Iterable[Reference], index: Index) -> tuple[dict[Reference, Target], list[Fault]]:
    targets, faults = {}, []
    for reference in references:
        found = index.find(reference.rule_id, reference.place)
        if isinstance(found, Fault):
            faults.append(found)
        else:
            targets[reference] = Target(found.path, found.name)
    return targets, faults


def linked_aid(written: WrittenAid, index: Index) -> tuple[Aid, list[Fault]]:
    """The aid with the paths of its rules."""
    aid, faults = _with_paths(written, index)
    return aid, [*faults, *_contradictions(aid, written)]


def edited_aid(old: Aid, edit: WrittenAid, index: Index) -> tuple[Aid, list[Fault]]:
    """`old` with the keys that `edit` gives. A new way of choosing rules takes the place of the old way."""
    new, faults = _with_paths(edit, index)
    given = edit.places.keys() - {"edit"}
    settings: dict[str, Any] = {}
    for first, second in _EXCLUSIVE_KEYS:
        if getattr(new, first) is not None:
            settings[second] = None
        elif getattr(new, second) is not None:
            settings[first] = None
    if new.back is not None and old.show is not None and not new.is_deck:
        settings["front"] = tuple(path for path in old.show if path not in new.back)
    if new.color or new.colors:
        settings |= {"color": None, "colors": ()}
    settings |= {key: getattr(new, key) for key in given - {"fit"}}
    if "fit" in given:
        settings["fits_each"] = new.fits_each
    if "copies" in given:
        settings["copy_per_player"] = new.copy_per_player
    aid = old._replace(**settings, place=new.place)
    if aid.size and aid.landscape:
        aid = aid._replace(size=aid.size.portrait().turned())
    elif aid.size and old.landscape and "size" not in given:
        aid = aid._replace(size=aid.size.portrait())
    return aid, [*faults, *_contradictions(aid, edit)]


def _with_paths(written: WrittenAid, index: Index) -> tuple[Aid, list[Fault]]:
    faults: list[Fault] = []
    paths: dict[str, tuple[str, ...]] = {}
    for key, names in written.rule_names.items():
        found = [index.find(name.typed, name.place) for name in names]
        faults += [fault for fault in found if isinstance(fault, Fault)]
        paths[key] = tuple(dict.fromkeys(rule.path for rule in found if isinstance(rule, Rule)))
    each = paths.get("each", ())
    if len(each) > 1:
        faults.append(Fault("each takes one rule, whose children become the cards", written.places["each"]))
    aid = written.aid._replace(
        show=paths.get("show"),
        front=paths.get("front"),
        back=paths.get("back"),
        each=each[0] if each else None,
        hide=paths.get("hide", ()),
    )
    return aid, faults


def _contradictions(aid: Aid, written: WrittenAid) -> Iterator[Fault]:
    for first, second in _EXCLUSIVE_KEYS:
        if getattr(aid, first) is not None and getattr(aid, second) is not None:
            hint = "Use show to flow over the sides, front and back to place rules, or each for a deck."
            yield Fault(
                f'an aid can\'t have both "{first}" and "{second}"', written.places.get(second, aid.place), hint
            )
    if aid.color and aid.colors:
        hint = 'Use "color" for one piece, or "colors" for a piece in each.'
        yield Fault('an aid can\'t have both "color" and "colors"', written.places.get("colors", aid.place), hint)
    for key in _DECK_KEYS:
        if key in written.places and not aid.is_deck and "each" not in written.rule_names:
            hint = f'Remove "{key}", or make a deck with "each".'
            yield Fault(f'"{key}" is only for a deck', written.places[key], hint)
    sides_at = written.places.get("sides", aid.place)
    if aid.sides and aid.sides > 2 and (aid.is_deck or aid.front is not None):
        yield Fault("an aid with front, back or each has two sides at most", sides_at, "Use show.")
    if aid.sides == 1 and aid.back:
        yield Fault("an aid with a back has two sides", sides_at, "Remove sides, or back.")
