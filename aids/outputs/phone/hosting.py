"""The files beside the phone page that let a hosted copy be added to the home screen and work offline."""

from __future__ import annotations

import io
import json
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont, ImageOps

from aids.art.harfbuzz import OpenFont
from aids.art.pictures import pixels_of
from aids.model.color import WHITE, ink_on
from aids.model.resolved import ResolvedGame
from aids.outputs.order import APP_ICON_PIXELS, MANIFEST_NAME, PAGE_NAME, WORKER_NAME
from aids.outputs.phone.body import FOLDER
from aids.typeset.text.metrics import metrics

_TILE_PIXELS = max(APP_ICON_PIXELS.values())
_EMBLEM_PIXELS = round(0.56 * _TILE_PIXELS)
"""A phone may cut the tile to a circle of four fifths of its width. This is the square that fits in that."""


def hosting_files(game: ResolvedGame, name: str) -> dict[Path, bytes]:
    files = {MANIFEST_NAME: _manifest(game, name), WORKER_NAME: (FOLDER / WORKER_NAME).read_bytes()}
    tile = _tile(game)
    for file_name, pixels in APP_ICON_PIXELS.items():
        file = io.BytesIO()
        tile.resize((pixels, pixels), Image.Resampling.LANCZOS).save(file, "PNG")
        files[file_name] = file.getvalue()
    return {Path(file_name): data for file_name, data in files.items()}


def _manifest(game: ResolvedGame, name: str) -> bytes:
    """It has no `id`, which would be read from the host's root: each folder's `start_url` tells its game apart."""
    manifest = {
        "name": name,
        "short_name": game.title.plain,
        "lang": game.language,
        "start_url": PAGE_NAME,
        "display": "standalone",
        "theme_color": game.theme.colors["header"],
        "background_color": game.theme.colors["header"],
        "icons": [
            {"src": file_name, "sizes": f"{pixels}x{pixels}", "type": "image/png", "purpose": purpose}
            for file_name, pixels in APP_ICON_PIXELS.items()
            for purpose in ("any", "maskable")
        ],
    }
    return json.dumps(manifest, ensure_ascii=False, indent=1).encode()


def _tile(game: ResolvedGame) -> Image.Image:
    """The game's logo, or else its initials, on the colour of its header."""
    ground = game.theme.colors["header"]
    ink = ink_on(ground, game.theme.colors["header-ink"], WHITE)
    tile = Image.new("RGB", (_TILE_PIXELS, _TILE_PIXELS), ground)
    if game.logo and not game.logo.shape:
        emblem = pixels_of(game.logo.art, _EMBLEM_PIXELS, game.logo.color or ink).convert("RGBA")
    else:
        emblem = _initials(game, ink)
    if drawn_part := emblem.getbbox():
        emblem = ImageOps.contain(emblem.crop(drawn_part), (_EMBLEM_PIXELS, _EMBLEM_PIXELS))
        tile.paste(emblem, ((tile.width - emblem.width) // 2, (tile.height - emblem.height) // 2), emblem)
    return tile


def _initials(game: ResolvedGame, ink: str) -> Image.Image:
    """Of the title's first two words that have capitals, or else its first letter. Blank if no font has them."""
    title, theme = game.title.plain, game.theme
    capitals = [word[0] for word in title.split() if word[0].isupper()]
    letters = "".join(capitals[:2]) or next(filter(str.isalnum, title), "")
    picture = Image.new("RGBA", (3 * _TILE_PIXELS, 2 * _TILE_PIXELS))
    fonts = (family.bold for family in (theme.title, theme.body, *theme.fallback))
    font = next((font for font in fonts if all(map(metrics(font).has, letters))), None)
    if font and letters:
        file = io.BytesIO(OpenFont(font).with_characters(letters))
        # Pillow's other engine is there only on some machines.
        face = ImageFont.truetype(file, _TILE_PIXELS, layout_engine=ImageFont.Layout.BASIC)
        ImageDraw.Draw(picture).text((picture.width / 2, picture.height / 2), letters, ink, face, anchor="mm")
    return picture
