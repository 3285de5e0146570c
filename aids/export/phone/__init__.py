"""The phone page: one file that holds its own fonts, icons and script, and asks the network for nothing."""

from __future__ import annotations

import base64
import hashlib
from collections.abc import Sequence

from aids.export.phone.body import FOLDER, Writer
from aids.export.phone.changes import edition_name
from aids.export.phone.fonts import font_faces
from aids.export.phone.players import Picker
from aids.model.game import Aid
from aids.model.resolved import ResolvedGame
from aids.resources.icons import full_icon_credit

_STYLES = (
    "page",
    "players",
    "rules",
    "links",
    "changes",
    "tables",
    "brief",
    "search",
    "bar",
    "table-scrolling",
    "narrow",
)
_SCRIPTS = (
    "elements",
    "place",
    "players",
    "brief",
    "arrival",
    "turning",
    "changes",
    "rule-text",
    "share",
    "bar",
    "tables",
    "search-words",
    "search-index",
    "search-ranking",
    "search-marks",
    "search-results",
    "search",
)
"""They are joined in this order, so each may use what those before it define."""


def phone_page(game: ResolvedGame, aids: Sequence[Aid] | None = None, picker: Picker | None = None) -> str:
    """With every rule, or those that `aids` show. A theme can't replace its templates: that could add a script."""
    writer = Writer(game)
    body = writer.body(aids, picker)
    script = _script()
    values = {
        "game": game,
        "body": body,
        "edition": edition_name(game),
        "words": game.words,
        "credit": full_icon_credit(writer.sprites.authors),
        "fonts": font_faces(game, picker),
        "style": _style(writer.kinds),
        "script": script,
        "script_hash": base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    }
    return writer.sandbox.render("page.html.j2", values)


def _style(kinds: set[str]) -> str:
    of_kinds = [path for path in sorted((FOLDER / "blocks").glob("*.css")) if path.stem in kinds]
    common = [FOLDER / "styles" / f"{name}.css" for name in _STYLES]
    return "".join(path.read_text(encoding="utf-8") for path in (*common, *of_kinds))


def _script() -> str:
    parts = [(FOLDER / "scripts" / f"{name}.js").read_text(encoding="utf-8") for name in _SCRIPTS]
    return "\n".join(['"use strict";', *parts])
