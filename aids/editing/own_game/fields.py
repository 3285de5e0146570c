"""Set a field or a cell of a rule in the user's own game. A title is set in `titles`, since an id may hang on it."""

from __future__ import annotations

import re

from aids.diagnostics import Spreadsheet
from aids.editing.locks import locked_fields
from aids.editing.operations import SetCell
from aids.editing.own_game import values
from aids.editing.own_game.written import Spot, WrittenGame, refusal, spreadsheet_reason
from aids.editing.typed import as_stored
from aids.editing.wording import tables_of, text_blocks
from aids.editing.yaml_text import YamlText
from aids.load.nodes import Pairs, Scalar, is_blank
from aids.model.game import Rule


def with_field(text: YamlText, written: WrittenGame, path: str, field: str, typed: str) -> YamlText:
    rule, spot = written.rule(path), written.spots[path]
    if reason := locked_fields(rule).get(field):
        raise refusal(reason)
    if field == "text" and not isinstance(spot.node, Pairs):
        return values.with_paragraphs(text, spot, typed)
    way = _way_to_text(rule, spot) if field == "text" else _way_to_key(spot, field)
    if not typed.strip():
        return values.without_value(text, way) if way else text
    if not way:
        return values.with_key(text, spot, field, as_stored(typed))
    if field == "color" and is_blank(way[-1].node) and rule.color:
        # Its code has no quotes, so YAML takes it for a comment, which would outlive the new value.
        text = _without_comment(text, way[-1])
    if field in ("text", "brief"):
        return values.with_paragraphs(text, way[-1], typed)
    return values.with_words(text, way[-1], typed)


def with_tags(text: YamlText, written: WrittenGame, path: str, tags: list[str]) -> YamlText:
    spot = written.spots[written.rule(path).path]
    old = spot.under("tags")
    if not tags:
        return values.without_key(text, spot, "tags")
    if old and isinstance(old.node, Scalar) and len(tags) == 1:
        return values.with_words(text, old, tags[0])
    return values.with_key(text, spot, "tags", [*tags])


def with_cell(text: YamlText, written: WrittenGame, cell: SetCell) -> YamlText:
    rule = written.rule(cell.rule)
    try:
        if min(cell.table, cell.row, cell.column) < 0:
            raise IndexError
        place = tables_of(rule)[cell.table].rows[cell.row][cell.column].place
    except IndexError:
        raise refusal(f'The rule "{rule.name.plain}" has no such cell.') from None
    if place and isinstance(place.source, Spreadsheet):
        raise refusal(spreadsheet_reason("This cell", place))
    way = written.spots[rule.path].way_to(place) if place else []
    if not way:
        raise refusal("This cell has no words of its own. Change it in the YAML pane.")
    return values.with_words(text, way[-1], cell.value)


def _without_comment(text: YamlText, value: Spot) -> YamlText:
    lines = text.text.split("\n")
    row = value.node.place.line - 1
    lines[row] = re.sub(r"\s*#\S+", "", lines[row], count=1)
    return text.with_text("\n".join(lines))


def _way_to_text(rule: Rule, spot: Spot) -> list[Spot]:
    """Its one text may stand in its `body`."""
    blocks = text_blocks(rule.body)
    return spot.way_to(blocks[0].place) if blocks else _way_to_key(spot, "text")


def _way_to_key(spot: Spot, key: str) -> list[Spot]:
    value = spot.under(key)
    return [spot, value] if value else []
