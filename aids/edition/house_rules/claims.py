"""Which changes have written in each part of a rule, so that none is wiped out in silence.

A part is a key of the rule, a kind of block, a stat, or a cell.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from aids.blocks import KINDS
from aids.blocks.stats import Stats
from aids.blocks.table.value import Table
from aids.diagnostics import Fault, Place, Source, warning
from aids.edition.house_rules.bodies import blocks_meant, full_body
from aids.edition.house_rules.marks import Body
from aids.edition.house_rules.words import passages_of
from aids.edition.tables import is_table
from aids.model.blocks import Block, Stat
from aids.model.game import Rule
from aids.model.text import Text

_HINT = (
    "If this one should win, delete the other, or put this one in a file that extends the other's. "
    'Changes to different words can both hold, if they use "edit" or "append".'
)
_STAT = "stat "
"""Before its label, in the name of a stat's part."""
PLAIN_SETTINGS = {
    "id": "id",
    "color": "color",
    "numbered": "numbered",
    "players": "players",
    "count": "copies",
    "art": "art",
    "layout": "layout",
    "span": "spans_columns",
    "break": "break_before",
}
"""The keys of a rule that hold no words, each with its field."""
Wording = tuple[str, ...]
"""What stands in a part, in a form that can be compared: its sentences, its rows or its value."""


class Claim(NamedTuple):
    """One change, in one part."""

    place: Place
    wording: Wording = ()
    """What it wrote there, if it is known: it outlives a later change that writes the same."""


class Claims:
    """Those on one rule, or on the game's aids and values."""

    def __init__(self) -> None:
        self._places: dict[str, dict[Wording, list[Place]]] = {}
        """By part, then by what was written there."""

    def add(self, part: str, claim: Claim) -> None:
        self._places.setdefault(part, {}).setdefault(claim.wording, []).append(claim.place)

    def wipe(self, parts: Iterable[str], new_wording: Callable[[str], Wording] = lambda part: ()) -> list[Claim]:
        """Drops and returns the claims on these parts, but for those whose words are written again."""
        wiped = []
        for part in self._places.keys() & set(parts):
            places, later = self._places[part], new_wording(part)
            for wording in [wording for wording in places if not _is_repeated(wording, later, part)]:
                wiped += [Claim(place, wording) for place in places.pop(wording)]
        return wiped

    def wipe_all(self, new_wording: Callable[[str], Wording] = lambda part: ()) -> list[Claim]:
        return self.wipe(self._places, new_wording)


def _is_repeated(earlier: Wording, later: Wording, part: str) -> bool:
    """Running text may be said again among other words, and a row among other rows."""
    if not earlier:
        return False
    if part in ("text", "back"):
        running = f" {' '.join(later)} "
        return all(f" {sentence} " in running for sentence in earlier)
    return set(earlier) <= set(later)


def cell_part(table: int, row: int, column: int) -> str:
    return f"cell {table} {row} {column}"


def stats_in(body: Body) -> list[Stat]:
    return [stat for block in body if isinstance(block, Stats) for stat in block.stats]


def stat_part(stat: Stat) -> str:
    """Each stat is a part of its own, since a change to one leaves the others."""
    return _STAT + stat.label.plain.casefold()


def stat_parts(body: Body) -> dict[str, Wording]:
    return {stat_part(stat): (stat.value.plain,) for stat in stats_in(body)}


def parts_of(body: Body) -> set[str]:
    return {block.kind for block in body if not isinstance(block, Stats)} | stat_parts(body).keys()


def wording_in(rule: Rule, part: str) -> Wording:
    if part.startswith(_STAT):
        return stat_parts(rule.body).get(part, ())
    if part in PLAIN_SETTINGS:
        return (str(getattr(rule, PLAIN_SETTINGS[part])),)
    if part == "keywords":
        return rule.keywords
    if part == "icon":
        return (rule.icon.name,) if rule.icon else ()
    if part in KINDS:
        texts = [text for block in blocks_meant(full_body(rule), part) for text in _passages(block)]
    elif part in ("brief", "back"):
        texts = passages_of(getattr(rule, part))
    else:
        texts = {"title": [rule.title], "cost": [rule.cost], "tags": list(rule.tags)}.get(part, [])
    return tuple(text.plain for text in texts)


def without_headings(table: Table) -> Table:
    return replace(table, columns=(), groups=())


def _passages(block: Block) -> list[Text]:
    """A table's headings count apart from its rows, since a change to either leaves the other."""
    if is_table(block):
        return [*(group.text for group in block.groups), *block.columns, *without_headings(block).passages()]
    return passages_of((block,))


def wipe_warnings(wiped: Iterable[Claim], what: str, by: Place, extended: Collection[Source]) -> Iterator[Fault]:
    """A file may overrule those that it extends: its author has them before their eyes."""
    for earlier in sorted({claim.place for claim in wiped}, key=lambda place: (place.source.name, place.line)):
        if earlier != by and earlier.source not in extended:
            yield warning(f"this wipes out the change to {what} at {earlier}", by, _HINT)
