"""A card's part in its two forms: with what has a fixed place taken out of the text, or with everything in it."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator

from aids.model.blocks import Block
from aids.model.composed import Element, Emblem, Entry, Part, Prose, Section, Words, prose_of
from aids.model.text import ITALIC, Text


def without(elements: Iterable[Element], blocks: Collection[Block]) -> tuple[Element, ...]:
    kept: list[Element] = []
    for element in elements:
        if isinstance(element, Entry | Section):
            inner = without(element.elements, blocks)
            if inner or isinstance(element, Section):
                kept.append(element._replace(elements=inner))
        elif not isinstance(element, Block) or element not in blocks:
            kept.append(element)
    return tuple(kept)


def without_window(part: Part, picture: Block) -> Part:
    """The picture opens the text, unless it is there already and has a side to stand on."""
    if not (picture.stands_beside_text() and picture in _blocks_in(part.elements)):
        rest = part._replace(elements=without(part.elements, [picture]))
        part = part._replace(elements=_opened_with([picture], rest))
    assert part.places
    return part._replace(places=part.places._replace(picture=None, icon=None))


def with_caption(part: Part, caption: Text) -> Part:
    """That of a cropped picture opens the text."""
    return part._replace(elements=_opened_with([*prose_of(caption.styled(ITALIC))], part))


def has_only_stats(part: Part) -> bool:
    """Between its head and its foot, if it has anything there."""
    places = part.places
    assert places
    return not (places.icon or places.picture or places.corners or without(part.elements, places.stats))


def with_stats_listed(part: Part) -> Part:
    """They are the text of a card that `has_only_stats`."""
    assert part.places
    lists: list[Element] = [block.as_list() for block in part.places.stats]
    bare = part._replace(elements=(), places=part.places._replace(stats=()))
    return bare._replace(elements=_opened_with(lists, bare))


def flowing(part: Part) -> Part:
    """With no fixed places: the cost follows the title, and the icon and tags stand above the text."""
    places = part.places
    if places is None:
        return part
    opening: list[Element] = []
    if places.icon:
        opening.append(Emblem(places.icon, caption=()))
    if places.tags:
        opening.append(Prose(places.tags, centered=True))
    in_text = set(_blocks_in(part.elements))
    opening += [block for block in places.blocks if block not in in_text]

    title = part.title
    if places.cost:
        title += (Words(" ("), *places.cost, Words(")"))
    return part._replace(title=title, elements=_opened_with(opening, part), places=None)


def _opened_with(opening: list[Element], part: Part) -> tuple[Element, ...]:
    """It joins the entry of the card's own rule, if the part starts with that."""
    if not opening:
        return part.elements
    first = part.elements[0] if part.elements else None
    if isinstance(first, Entry) and first.rule is part.rule:
        return (first._replace(elements=(*opening, *first.elements)), *part.elements[1:])
    return (Entry(tuple(opening), part.rule, part.header_color), *part.elements)


def _blocks_in(elements: Iterable[Element]) -> Iterator[Block]:
    for element in elements:
        if isinstance(element, Entry | Section):
            yield from _blocks_in(element.elements)
        elif isinstance(element, Block):
            yield element
