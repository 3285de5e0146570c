"""Read rules and their tables."""

from __future__ import annotations

import re
from collections.abc import Mapping

from aids.diagnostics import Place, counted, did_you_mean
from aids.load import keys
from aids.load.fields import color, fields, items, key_name, pairs, switch, word
from aids.load.icons import find_icon
from aids.load.ids import slug
from aids.load.markup import read_text, read_words
from aids.load.nodes import Items, Node, Pairs, Scalar, is_blank
from aids.load.pictures import read_art
from aids.load.reader import Reader
from aids.model.art import Image
from aids.model.game import Label, Rule, Table
from aids.model.text import NO_TEXT, Text


def read_rules(reader: Reader, node: Node | None, depth: int = 1) -> tuple[Rule, ...]:
    """A list of rules, still without paths."""
    if node is None or is_blank(node):
        return ()
    if depth > keys.DEEPEST_RULE:
        reader.error(f"rules are nested too deeply: the limit is {keys.DEEPEST_RULE} levels", node.place)
        return ()
    if not isinstance(node, Items):
        reader.error("rules should be a list", node.place, 'Start each rule with a dash: "- title: Setup".')
        return ()
    rules = []
    named: dict[str, Place] = {}
    for item in node.items:
        if isinstance(item, Pairs) and len(item.pairs) == 1 and key_name(item.pairs[0][0].value) not in keys.RULE:
            ((key, _),) = item.pairs
            hint = (
                did_you_mean(key_name(key.value), keys.RULE)
                or f"Write a rule like this:\n- title: {key.value}\n  text: …"
            )
            reader.error(f'unknown key "{key.value}" in a rule', key.place, hint)
            continue
        given = fields(reader, item, keys.RULE, "a rule") if isinstance(item, Pairs) else {"text": item}
        faults = len(reader.faults)
        rule = read_rule(reader, given, item.place, depth)
        if not rule.has_content and given and faults == len(reader.faults):
            reader.error("this rule is empty", item.place, "Give it a title or a text, or remove it.")
        if "id" in given and (first := named.setdefault(rule.id, item.place)) is not item.place:
            reader.error(f'duplicate id "{rule.id}": the rule on line {first.line} has it too', given["id"].place)
        rules.append(rule)
    return tuple(rules)


def read_rule(reader: Reader, given: Mapping[str, Node], place: Place, depth: int) -> Rule:
    title = read_words(reader, given.get("title"), "a title")
    icon, image = word(reader, given.get("icon"), "an icon"), word(reader, given.get("image"), "an image")
    if icon is None and isinstance(braced := given.get("icon"), Pairs) and braced.typed:
        reader.faults[-1] = reader.faults[-1]._replace(hint="Write the icon's name without braces here.")
    art = read_art(reader, image, given["image"].place) if image else None
    title_words = "".join(span.text for span in title.spans)
    return Rule(
        id=slug(word(reader, given.get("id"), "an id") or "") or slug(title_words) or slug(title.plain) or "rule",
        path="",
        place=place,
        title=title,
        text=read_text(reader, given.get("text"), "a rule's text"),
        brief=read_text(reader, given.get("brief"), "a rule's brief"),
        icon=find_icon(reader, icon, given["icon"].place) if icon else None,
        color=color(reader, given.get("color")),
        tags=tuple(filter(None, (read_words(reader, tag, "a tag") for tag in items(given.get("tags"))))),
        table=_table(reader, given.get("table")),
        image=Image(art, given["image"].place) if art else None,
        rules=read_rules(reader, given.get("rules"), depth + 1),
        numbered=switch(reader, given.get("numbered"), "numbered"),
        labels=(Label(NO_TEXT),) if switch(reader, given.get("house"), "house") else (),
    )


def _table(reader: Reader, node: Node | None) -> Table | None:
    if node is None or is_blank(node):
        return None
    if not isinstance(node, Pairs):
        hint = "Leave it empty for no table, or write:\ntable:\n  columns: [d6, Result]\n  rows:\n    - [1, Miss]"
        reader.error('a table should have "rows" on the lines below it', node.place, hint)
        return None
    given = fields(reader, node, keys.TABLE, "a table")
    columns = _cells(reader, given["columns"]) if not is_blank(given.get("columns")) else ()
    rows: list[tuple[Text, ...]] = []
    for row in items(given.get("rows")):
        cells = _cells(reader, row)
        width = len(columns or (rows[0] if rows else cells))
        if cells and len(cells) != width:
            is_long = len(cells) > width
            hint = "A cell with a comma in it needs quotes." if is_long else 'Write "" for an empty cell.'
            counts = f"it has {counted(len(cells), 'cell')}, and the table has {width} columns"
            reader.error(f"this row is too {'long' if is_long else 'short'}: {counts}", row.place, hint)
        elif not columns and isinstance(row, Items) and re.search(r", \d+,\d+[,\]]", row.typed):
            reader.warn("a comma between digits starts a new cell", row.place, 'For one cell, write "3,25" in quotes.')
        if cells:
            rows.append((cells + (NO_TEXT,) * width)[:width])
    if not rows:
        reader.error("this table has no rows", node.place, 'List them under "rows:", each like "- [1, Miss]".')
        return None
    legend = []
    for code, meaning in pairs(reader, given.get("legend"), "a legend"):
        legend.append((_cell(reader, code), read_words(reader, meaning, "a code's meaning")))
        if not legend[-1][1]:
            hint = "Between { and }, text with a comma in it needs quotes."
            reader.error(f'the code "{code.value}" has no meaning', code.place, hint)
    colors = {}
    held = {cell.plain for row in rows for cell in row} | {code.plain for code, _ in legend}
    for code, value in pairs(reader, given.get("colors"), "a table's colors"):
        name = _cell(reader, code).plain
        if shade := color(reader, value):
            colors[name] = shade
        if name not in held:
            reader.warn(f'"{name}" has a colour, but no cell holds it', code.place)
    return Table(columns, tuple(rows), tuple(legend), colors, node.place)


def _cell(reader: Reader, node: Node) -> Text:
    return read_words(reader, node, "a cell", prose=False)


def _cells(reader: Reader, node: Node) -> tuple[Text, ...]:
    if not isinstance(node, Items) or not node.items:
        example = node.value if isinstance(node, Scalar) and node.value else "1, Miss"
        reader.error("a row should be a list of cells", node.place, f"Put brackets round it: [{example}].")
        return ()
    return tuple(_cell(reader, cell) for cell in node.items)
