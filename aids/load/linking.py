"""Look up the rules that aids name."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from aids.diagnostics import Fault
from aids.load.aids import WrittenAid
from aids.load.ids import Index
from aids.model.game import Aid, Rule

_EXCLUSIVE_KEYS = (("show", "front"), ("show", "back"), ("show", "each"), ("front", "each"))


def link_aids(written_aids: Iterable[WrittenAid], rules: tuple[Rule, ...]) -> tuple[tuple[Aid, ...], list[Fault]]:
    """The aids, each with the paths of its rules, and the faults. Of two aids with one id, the first counts."""
    index = Index(rules)
    aids: dict[str, Aid] = {}
    faults: list[Fault] = []
    for written in written_aids:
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
        faults += _contradictions(aid, written)
        aids.setdefault(aid.id, aid)
    return tuple(aids.values()), faults


def _contradictions(aid: Aid, written: WrittenAid) -> Iterator[Fault]:
    for first, second in _EXCLUSIVE_KEYS:
        if getattr(aid, first) is not None and getattr(aid, second) is not None:
            hint = "Use show to flow over the sides, front and back to place rules, or each for a deck."
            yield Fault(f'an aid can\'t have both "{first}" and "{second}"', written.places[second], hint)
    if aid.sides and aid.sides > 2 and (aid.is_deck or aid.front is not None):
        yield Fault("an aid with front, back or each has two sides at most", written.places["sides"], "Use show.")
    if aid.sides == 1 and aid.back:
        yield Fault("an aid with a back has two sides", written.places["sides"], "Remove sides, or back.")
