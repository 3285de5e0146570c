"""The phone page: one file that holds its own fonts, icons and script, and asks the network for nothing."""

from __future__ import annotations

import base64
import hashlib
from collections.abc import Sequence

from aids.compose.sandbox import Sandbox
from aids.diagnostics import Source
from aids.export.phone.art import Sprites
from aids.export.phone.blocks import BlockViews
from aids.export.phone.blocks.text import nested_lists
from aids.export.phone.colors import Palette
from aids.export.phone.fonts import font_faces
from aids.export.phone.links import anchors_on_page
from aids.export.phone.rules import PhoneRules
from aids.export.phone.spans import icons_joined, runs
from aids.model.game import Aid, walk
from aids.model.listing import changes_by_kind
from aids.model.resolved import ResolvedGame
from aids.model.shown import shown_rules
from aids.resources import TEMPLATES
from aids.resources.icons import full_icon_credit

FOLDER = TEMPLATES / "phone"
_STYLES = ("page", "rules", "changes", "tables", "brief", "search", "bar", "table-scrolling", "narrow")
_SCRIPTS = (
    "place",
    "bar",
    "tables",
    "search",
)
"""They are joined in this order, so each may use what those before it define."""


def phone_page(game: ResolvedGame, aids: Sequence[Aid] | None = None) -> str:
    """With every rule, or those that `aids` show. A theme can't replace its templates: that could add a script."""
    if aids:
        shown = {rule.path for aid in aids for rule in shown_rules(game.rules, aid)}
    else:
        shown = {rule.path for rule in walk(game.rules)}
    sprites, palette = Sprites(), Palette(game.theme)
    blocks = BlockViews(palette, game.words)
    sections = PhoneRules(blocks, shown).sections(game.rules)
    script = _script()
    values = {
        "game": game,
        "sections": sections,
        "changes": changes_by_kind(game),
        "notice": nested_lists(game.notice.paragraphs),
        "has_briefs": any(rule.brief for rule in walk(game.rules)),
        "words": game.words,
        "credit": lambda: full_icon_credit(sprites.authors),
        "fonts": font_faces(game),
        "style": _style(blocks.kinds),
        "script": script,
        "script_hash": base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    }
    templates = {
        path.relative_to(FOLDER).as_posix(): Source(str(path), path.read_text(encoding="utf-8"))
        for path in FOLDER.rglob("*.html.j2")
    }
    sandbox = Sandbox(templates, guarded=False)
    sandbox.trim_blocks = sandbox.lstrip_blocks = True
    anchors = anchors_on_page(game.rules, shown)
    sandbox.globals.update(sprites=sprites, palette=palette, anchors=anchors, runs=runs, icons_joined=icons_joined)
    body, small_print = sandbox.render("body.html.j2", values), sandbox.render("small-print.html.j2", values)
    return sandbox.render("page.html.j2", {**values, "body": body, "small_print": small_print})


def _style(kinds: set[str]) -> str:
    of_kinds = [path for path in sorted((FOLDER / "blocks").glob("*.css")) if path.stem in kinds]
    common = [FOLDER / "styles" / f"{name}.css" for name in _STYLES]
    return "".join(path.read_text(encoding="utf-8") for path in (*common, *of_kinds))


def _script() -> str:
    parts = [(FOLDER / "scripts" / f"{name}.js").read_text(encoding="utf-8") for name in _SCRIPTS]
    return "\n".join(['"use strict";', *parts])
