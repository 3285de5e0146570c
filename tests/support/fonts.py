"""Small fonts, as a user might bring them."""

from fontTools.feaLib.builder import addOpenTypeFeaturesFromString
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen


def make_font(path, heights, characters, features="", name="Bars", weight=400):
    """Each glyph is one em wide, with a bar of its height in the middle. A path ending in .otf gets CFF outlines."""
    is_cff = path.endswith(".otf")
    heights = {".notdef": 0, **heights}

    def bar(height):
        pen = T2CharStringPen(1000, None) if is_cff else TTGlyphPen(None)
        if height:
            pen.moveTo((200, 0))
            for corner in ((200, height), (800, height), (800, 0)):
                pen.lineTo(corner)
            pen.closePath()
        return pen.getCharString() if is_cff else pen.glyph()

    builder = FontBuilder(1000, isTTF=not is_cff)
    builder.setupGlyphOrder(list(heights))
    builder.setupCharacterMap({ord(character): glyph for character, glyph in characters.items()})
    outlines = {glyph: bar(height) for glyph, height in heights.items()}
    if is_cff:
        builder.setupCFF(name, {}, outlines, {})
    else:
        builder.setupGlyf(outlines)
    builder.setupHorizontalMetrics(dict.fromkeys(heights, (1000, 200)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": name, "styleName": "Regular", "psName": name})
    builder.setupOS2(fsType=0, usWeightClass=weight)
    builder.setupPost()
    addOpenTypeFeaturesFromString(builder.font, features)
    builder.save(path)
    return path
