"""What the editor offers to pick: icons, values and rules by a few typed letters, colours, and pictures of things."""

from __future__ import annotations

import io
import re
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from aids.art.icons import bundled_icon, icon_names
from aids.art.pictures import pixels_of, read_art
from aids.art.shapes import EDGE_SHARE
from aids.diagnostics import Place
from aids.edition import Styling, read_edition
from aids.edition.selection import GameFiles
from aids.files.reader import Reader
from aids.fitting.compositor import Compositor, Sizing
from aids.format.icons import icon_key
from aids.format.ids import Index
from aids.format.themes import theme_names
from aids.geometry import INCH, PAPERS
from aids.model.art import Art, Drawing, Icon
from aids.model.color import BLACK
from aids.model.game import Game, walk
from aids.outputs.pages import about_aid
from aids.outputs.phone.art import Sprites, showing_on_any_ground
from aids.pdf import write_pdf
from aids.pdf.pixels import as_png, face_page, render

_MOST_FOUND = 60
_MOST_COMPLETIONS = 40
_REFERENCE = "see:"
_ICON_PIXELS = 96
_PICTURE_PIXELS = 900
_THEME_PIXELS = 480
_COLORS = {
    "firebrick": "#b22222",
    "chocolate": "#d2691e",
    "darkgoldenrod": "#b8860b",
    "olivedrab": "#6b8e23",
    "forestgreen": "#228b22",
    "teal": "#008080",
    "steelblue": "#4682b4",
    "navy": "#000080",
    "rebeccapurple": "#663399",
    "mediumvioletred": "#c71585",
    "saddlebrown": "#8b4513",
    "slategray": "#708090",
}
"""By the names that a game's file takes."""

_THEME_SAMPLE = b"""
game: Harbour
rules:
  - title: Your turn
    rules:
      - {title: Sail, icon: sailboat, text: Move up to **3 spaces**.}
      - {title: Trade, icon: two-coins, text: Buy or sell one good.}
      - {title: Rest, icon: anchor, text: Draw a card.}
  - title: Weather
    table: {columns: [d6, Wind], rows: [[1, Calm], [2-3, Fair], [4-5, Gale], [6, Storm]]}
aids:
  - {title: Rules, size: 100x75mm, sides: 1, columns: 2}
"""


def search_icons(game: Game | None, typed: str) -> dict[str, Any]:
    """With nothing typed, the icons that the game's rules have come before the other bundled ones."""
    own = _own_icons(game)
    in_use = [rule.icon.name for rule in walk(game.rules) if rule.icon] if game else []
    bundled = dict.fromkeys(name for name in (*filter(bundled_icon, in_use), *icon_names()) if name not in own)
    found = [*_best_matches(own, typed), *_best_matches(bundled, typed)][:_MOST_FOUND]
    return {
        "icons": [{"name": name, "isOwn": name in own} for name in found],
        "colors": [{"name": name, "hex": code} for name, code in _COLORS.items()],
    }


def completions(game: Game | None, typed: str) -> dict[str, Any]:
    """What may follow a "{" and the letters `typed`. The game's own things come before the bundled icons."""
    references = _references(game, typed.removeprefix(_REFERENCE))
    if typed.startswith(_REFERENCE):
        return {"completions": references[:_MOST_COMPLETIONS]}
    values = game.values if game else {}
    own: list[dict[str, str]] = []
    bundled: list[dict[str, str]] = []
    for icon in search_icons(game, typed)["icons"]:
        if icon["name"] not in values:
            (own if icon["isOwn"] else bundled).append({"kind": "icon", "name": icon["name"], "detail": ""})
    for name in _best_matches(values, typed):
        own.append({"kind": "value", "name": name, "detail": values[name].as_written().plain})
    if game and _REFERENCE.startswith(typed):
        own.append({"kind": "references", "name": _REFERENCE, "detail": "a reference to a rule"})
    offered = [*own, *(references if typed else ()), *bundled]
    offered.sort(key=lambda offer: offer["name"] != typed)
    return {"completions": offered[:_MOST_COMPLETIONS]}


def _references(game: Game | None, typed: str) -> list[dict[str, str]]:
    """A rule is found by its title or its id."""
    rules = game.rules if game else ()
    index = Index(rules)
    by_words = {f"{rule.title.plain} {index.name(rule)}": rule for rule in walk(rules) if rule.title}
    found = (by_words[words] for words in _best_matches(by_words, typed))
    return [{"kind": "reference", "name": _REFERENCE + index.name(rule), "detail": rule.title.plain} for rule in found]


def _best_matches(names: Iterable[str], typed: str) -> list[str]:
    """Those that match, the best first."""
    wanted = _words(typed)
    if not wanted:
        return list(names)
    distances = {name: distance for name in names if (distance := _distance(_words(name), wanted)) is not None}
    return sorted(distances, key=lambda name: (distances[name], len(name), name))


def icon_picture(game: Game | None, name: str) -> tuple[bytes, str]:
    """With its media type. It is drawn afresh, so no code in a user's SVG survives. Raises LookupError."""
    of_rules = {rule.icon.name: rule.icon for rule in walk(game.rules) if rule.icon} if game else {}
    icon = _own_icons(game).get(icon_key(name)) or bundled_icon(icon_key(name)) or of_rules[name]
    art = icon.shape.picture if icon.shape and icon.shape.picture else icon.art
    ink = (icon.shape.color if icon.shape else icon.color) or BLACK
    return _redrawn(showing_on_any_ground(art, EDGE_SHARE), ink, _ICON_PIXELS)


def file_picture(files: GameFiles, name: str) -> tuple[bytes, str]:
    """Of a file that the game or its house rules might name, as for an icon. Raises LookupError."""
    reader = Reader(roots=files.roots)
    for path in reversed([files.path, *files.house_rules]):
        reader.admit_game(path)
        source = reader.read_source(path)
        if source and (art := read_art(reader, name, Place(source))):
            return _redrawn(art, BLACK, _PICTURE_PIXELS)
    raise LookupError(name)


@cache
def theme_picture(name: str) -> tuple[bytes, str]:
    """A small sample in a bundled theme, with its media type. Raises LookupError."""
    if name not in theme_names():
        raise LookupError(name)
    path = Path("sample.yaml")
    edition = read_edition(GameFiles(path), Styling(name), unsaved={path: _THEME_SAMPLE}).edition
    assert edition
    set_aid = Compositor(edition, Sizing(), PAPERS["a4"]).set(edition.resolved.aids[0]).set_aid
    assert set_aid
    face = set_aid.faces[0]
    dpi = INCH * _THEME_PIXELS / face.size.width
    (picture,) = render(write_pdf([face_page(face, dpi)], about_aid(edition.game, set_aid)), dpi)
    return as_png(picture, dpi), "image/png"


def _redrawn(art: Art, ink: str, longest_edge: int) -> tuple[bytes, str]:
    if isinstance(art, Drawing):
        return _svg(art, ink), "image/svg+xml"
    file = io.BytesIO()
    pixels_of(art, longest_edge, ink).save(file, "PNG", compress_level=1)
    return file.getvalue(), "image/png"


def _own_icons(game: Game | None) -> Mapping[str, Icon]:
    return game.icons if game else {}


def _words(name: str) -> list[str]:
    return re.findall(r"[^\W_]+", name.casefold())


def _distance(words: list[str], wanted: list[str]) -> int | None:
    """From 0 for the very name, through whole words and their beginnings, to letters within a word."""
    spellings = [_spellings(word) for word in wanted]
    run_together = "".join(words)
    tests = (
        run_together in _spellings("".join(wanted)),
        all(forms.intersection(words) for forms in spellings),
        all(any(word.startswith(start) for word in words) for start in wanted),
        all(any(form in run_together for form in forms) for forms in spellings),
    )
    return tests.index(True) if any(tests) else None


def _spellings(word: str) -> set[str]:
    """The word, and what may be its singular or its plural."""
    forms = {word, word + "s", word + "es"}
    for plural, singular in (("s", ""), ("ies", "y"), ("ves", "f"), ("ves", "fe")):
        if word.endswith(plural) and len(word) > len(plural) + 1:
            forms.add(word.removesuffix(plural) + singular)
    if re.search(r"(s|x|ch|sh|o)es$", word):
        forms.add(word.removesuffix("es"))
    return forms


def _svg(drawing: Drawing, ink: str) -> bytes:
    box = f"0 0 {drawing.width:g} {drawing.height:g}"
    svg = ElementTree.Element("svg", xmlns="http://www.w3.org/2000/svg", viewBox=box, color=ink)
    for outline in drawing.outlines:
        ElementTree.SubElement(svg, "path", {name: str(value) for name, value in Sprites().path(outline).items()})
    return ElementTree.tostring(svg, encoding="unicode").encode()
