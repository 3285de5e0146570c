"""The phone page: one file that holds its own fonts, icons and script, and asks the network for nothing."""

from __future__ import annotations

import base64
import hashlib
from collections.abc import Iterable, Sequence
from typing import Any

from aids.compose import version_line
from aids.compose.sandbox import Sandbox
from aids.diagnostics import Source
from aids.export.web_art import Sprites
from aids.export.web_colors import Palette
from aids.export.web_fonts import font_faces
from aids.model.game import Aid, Game, Rule, Table, shown_labels, walk, walk_colored
from aids.model.shown import shown_rules
from aids.model.text import Paragraph, Text
from aids.resources import TEMPLATES
from aids.resources.icons import icon_credit

View = dict[str, Any]


def phone_page(game: Game, aids: Sequence[Aid] | None = None) -> str:
    """With every rule, or those that `aids` show. A theme can't replace its template: that could add a script."""
    folder = TEMPLATES / "phone"
    template, style, script = (
        (folder / name).read_text(encoding="utf-8") for name in ("page.html.j2", "page.css", "page.js")
    )
    views = _Views(game, {r.path for aid in aids for r in shown_rules(game, aid)} if aids else None)
    values = {
        "game": game,
        "version": version_line(game),
        "sections": views.rules(game.rules, 2),
        "notice": _blocks(game.notice.paragraphs),
        "has_briefs": any(rule.brief and (rule.text or rule.table) for rule in walk(game.rules)),
        "words": game.words,
        "sprites": views.sprites,
        "palette": views.palette,
        "credit": lambda: icon_credit(views.sprites.authors),
        "fonts": font_faces(game),
        "style": style,
        "script": script,
        "script_hash": base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    }
    sandbox = Sandbox({"page.html.j2": Source(str(folder / "page.html.j2"), template)}, guarded=False)
    sandbox.trim_blocks = sandbox.lstrip_blocks = True
    return sandbox.render("page.html.j2", values)


class _Views:
    def __init__(self, game: Game, shown: set[str] | None) -> None:
        self._game, self._shown = game, shown
        self._colors = {rule.path: color for rule, color in walk_colored(game)}
        self.sprites, self.palette = Sprites(), Palette(game.theme)

    def rules(self, rules: Iterable[Rule], level: int, numbered: bool = False) -> list[View]:
        """A rule that isn't shown stays, as a bare heading, if any below it is."""
        return [
            self._rule(rule, level, number * numbered)
            for number, rule in enumerate(rules, 1)
            if self._shown is None or any(one.path in self._shown for one in walk((rule,)))
        ]

    def _rule(self, rule: Rule, level: int, number: int) -> View:
        if self._shown is not None and rule.path not in self._shown:
            rule = Rule(rule.id, rule.path, rule.place, rule.title, rules=rule.rules, numbered=rule.numbered)
        return {
            "rule": rule,
            "anchor": "rule-" + rule.path.replace("/", "--"),
            "level": min(level, 6),
            "number": number,
            "color": self.palette.name(self._colors[rule.path]),
            "labels": [(text, self.palette.name(color)) for text, color in shown_labels(self._game, rule)],
            "text": _blocks((rule.text or rule.brief).paragraphs),
            "brief": _blocks(rule.brief.paragraphs) if rule.text or rule.table else [],
            "rows": self._rows(rule.table) if rule.table else [],
            "rules": self.rules(rule.rules, level + bool(rule.title), rule.numbered),
        }

    def _rows(self, table: Table) -> list[list[tuple[Text, str]]]:
        """Each cell with the class of its colour."""
        skips_first = not table.colors_first_column
        return [
            [
                (cell, "" if skips_first and not at else self.palette.name(table.colors.get(cell.plain)))
                for at, cell in enumerate(row)
            ]
            for row in table.rows
        ]


def _blocks(paragraphs: Sequence[Paragraph]) -> list[View]:
    """Paragraphs, with list items gathered into lists within lists."""
    blocks: list[View] = []
    opened: list[View] = []
    for paragraph in paragraphs:
        if not paragraph.marker:
            blocks.append({"tag": "p", "spans": paragraph.spans})
            opened = []
            continue
        tag, depth = "ul" if paragraph.marker == "•" else "ol", min(paragraph.depth, len(opened))
        opened = opened[: depth + 1]
        if depth == len(opened) or opened[-1]["tag"] != tag:
            opened = [*opened[:depth], {"tag": tag, "entries": []}]
            (opened[-2]["entries"][-1]["blocks"] if depth else blocks).append(opened[-1])
        opened[-1]["entries"].append({"spans": paragraph.spans, "number": paragraph.marker.strip("•."), "blocks": []})
    return blocks
