"""`html`: the phone page, made from the resolved game with nothing set in type.

It is one file that holds its own fonts, icons and script, and needs none of the files that are written beside it.
"""

from __future__ import annotations

import base64
import hashlib
from collections.abc import Sequence
from pathlib import Path

from aids.art.icons import full_icon_credit
from aids.diagnostics import Progress
from aids.fitting.compositor import Compositor
from aids.impose.plan import Printer
from aids.model.game import Aid
from aids.model.resolved import ResolvedGame
from aids.outputs.order import PAGE_NAME, Order, Product, Schedule, Task
from aids.outputs.phone.art import font_faces
from aids.outputs.phone.body import FOLDER, Writer
from aids.outputs.phone.hosting import hosting_files
from aids.outputs.phone.players import Picker, players_picker
from aids.outputs.phone.rules import edition_name

_STYLES = (
    "page",
    "players",
    "game",
    "rules",
    "links",
    "changes",
    "tables",
    "brief",
    "search",
    "bar",
    "table-scrolling",
    "narrow",
    "without-script",
)
_SCRIPTS = (
    "elements",
    "storage",
    "place",
    "players",
    "brief",
    "game",
    "markers",
    "pads",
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
    "hosting",
)
"""They are joined in this order, so each may use what those before it define."""

_ADVICE = (
    "Put these files on a website, and a phone can add the page to its home screen and use it offline. "
    f"Or send {PAGE_NAME} alone; an iPhone shows that without its search."
)


def schedule_phone_page(compositor: Compositor, aids: Sequence[Aid], order: Order, printer: Printer) -> Schedule:
    def paint(progress: Progress) -> Product:
        progress("Making the phone page")
        edition = compositor.edition
        picker = players_picker(edition.game, edition.players, order.aids)
        page = phone_page(edition.resolved, aids if order.aids else None, picker)
        for_hosting = hosting_files(edition.resolved, _page_title(edition.resolved))
        return Product({Path(PAGE_NAME): page.encode(), **for_hosting}, _ADVICE)

    return Schedule((Task(paint),))


def phone_page(game: ResolvedGame, aids: Sequence[Aid] | None = None, picker: Picker | None = None) -> str:
    """With every rule, or those that `aids` show. A theme can't replace its templates: that could add a script."""
    writer = Writer(game)
    body = writer.body(aids, picker)
    script = _script()
    values = {
        "game": game,
        "body": body,
        "index": writer.index(aids),
        "title": _page_title(game),
        "words": game.words,
        "credit": full_icon_credit(writer.sprites.authors, game.words),
        "fonts": font_faces(game, picker),
        "style": _style(writer.kinds),
        "script": script,
        "script_hash": base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    }
    return writer.templates.render("page.html.j2", values)


def _page_title(game: ResolvedGame) -> str:
    return " · ".join(filter(None, (edition_name(game), game.title.plain)))


def _style(kinds: set[str]) -> str:
    of_kinds = [path for path in sorted((FOLDER / "blocks").glob("*.css")) if path.stem in kinds]
    common = [FOLDER / "styles" / f"{name}.css" for name in _STYLES]
    return "".join(path.read_text(encoding="utf-8") for path in (*common, *of_kinds))


def _script() -> str:
    parts = [(FOLDER / "scripts" / f"{name}.js").read_text(encoding="utf-8") for name in _SCRIPTS]
    return "\n".join(['"use strict";', *parts])
