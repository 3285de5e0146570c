"""Read the list of aids."""

from __future__ import annotations

import re

from aids.diagnostics import Fault, did_you_mean
from aids.geometry import PAGE, PAPERS, SIZES, Size, parse_size, size_name
from aids.load import keys
from aids.load.fields import choice, count, fields, items, names, switch, word
from aids.load.ids import Index, slug
from aids.load.markup import read_words
from aids.load.nodes import Node, is_blank
from aids.load.reader import Reader
from aids.model.game import METHODS, MOST_COPIES, MOST_SIDES, Aid, Rule

SIZE_NAMES = (*SIZES, PAGE)


def aid_size(text: str, landscape: bool) -> Size | None:
    """An aid's trim; None for the paper itself. Raises ValueError with a message for the user."""
    if size_name(text) == PAGE:
        return None
    size = parse_size(text, SIZES)
    return size.portrait().turned() if landscape else size


def size_hint(text: str) -> str:
    choices = f"The sizes are {', '.join(SIZE_NAMES)}, or measures such as 63 x 88 mm."
    near = f'For the whole paper, say "{PAGE}".' if size_name(text) in PAPERS else did_you_mean(text, SIZE_NAMES)
    return f"{near} {choices}".strip()


def read_aids(reader: Reader, node: Node | None, rules: tuple[Rule, ...]) -> tuple[Aid, ...]:
    aids: dict[str, Aid] = {}
    index = Index(rules if node else ())
    for item in items(node):
        aid = _aid(reader, item, index)
        if aid.id in aids:
            reader.error(f'duplicate id "{aid.id}": the aid on line {aids[aid.id].place.line} has it too', item.place)
        aids.setdefault(aid.id, aid)
    return tuple(aids.values())


def _aid(reader: Reader, node: Node, index: Index) -> Aid:
    given = fields(reader, node, keys.AID, "an aid")

    def paths(key: str) -> tuple[str, ...] | None:
        if is_blank(given.get(key)):
            return None
        found = [index.find(name, place) for name, place in names(reader, given[key], "a rule's id")]
        reader.faults += [fault for fault in found if isinstance(fault, Fault)]
        return tuple(dict.fromkeys(rule.path for rule in found if isinstance(rule, Rule)))

    def number(key: str, most: int) -> int | None:
        return (
            None
            if (word(reader, given.get(key), key) or "").lower() == "auto"
            else count(reader, given.get(key), key, most)
        )

    title = read_words(reader, given.get("title"), "a title")
    name = word(reader, given.get("id"), "an id") or slug(title.plain)[:60] or "summary"
    if not re.fullmatch(r"\w[\w .-]{0,59}", name):
        hint = "Use up to 60 letters, digits and hyphens."
        reader.error(f'the id "{name}" can\'t be part of a file name', given["id"].place, hint)
    landscape = switch(reader, given.get("landscape"), "landscape")
    typed_size = word(reader, given.get("size"), "a size") or "sheet"
    try:
        size = aid_size(typed_size, landscape)
    except ValueError as error:
        reader.error(str(error), given["size"].place, size_hint(typed_size))
        size = SIZES["sheet"]
    methods = (choice(reader, *named, "method", METHODS) for named in names(reader, given.get("methods"), "a method"))
    each = paths("each")
    if each and len(each) > 1:
        reader.error("each takes one rule, whose children become the cards", given["each"].place)
    aid = Aid(
        id="-".join(name.lower().split()),
        title=title,
        place=node.place,
        size=size,
        landscape=landscape,
        sides=number("sides", MOST_SIDES),
        show=paths("show"),
        front=paths("front"),
        back=paths("back"),
        each=each[0] if each else None,
        hide=paths("hide") or (),
        brief=switch(reader, given.get("brief"), "brief"),
        columns=number("columns", keys.MOST_COLUMNS),
        copies=count(reader, given.get("copies"), "copies", MOST_COPIES) or 1,
        methods=tuple(dict.fromkeys(filter(None, methods))),
    )
    for one, other in (("show", "front"), ("show", "back"), ("show", "each"), ("front", "each")):
        if getattr(aid, one) is not None and getattr(aid, other) is not None:
            hint = "Use show to flow over the sides, front and back to place rules, or each for a deck."
            reader.error(f'an aid can\'t have both "{one}" and "{other}"', given[other].place, hint)
    if aid.sides and (aid.sides > 2 if aid.each or aid.front is not None else False):
        reader.error("an aid with front, back or each has two sides at most", given["sides"].place, "Use show.")
    if aid.sides == 1 and aid.back:
        reader.error("an aid with a back has two sides", given["sides"].place, "Remove sides, or back.")
    return aid
