"""Where the words and pictures of a face put ink."""

from aids.model.face import Figure, Run, leaves


def ink(mark):
    """Left, top, right, bottom. Letters reach from their ascenders to their descenders."""
    if isinstance(mark, Run):
        return mark.x, mark.y - 0.72 * mark.size, mark.x + mark.width, mark.y + 0.2 * mark.size
    return mark.x, mark.y, mark.x + mark.width, mark.y + mark.height


def inked(face, theme):
    """Words, icons and pictures; not the theme's art, which lies under them and runs to the bleed."""
    backdrops = [backdrop.art for backdrop in (theme.header_art, theme.paper_art) if backdrop]
    return [
        mark
        for mark in leaves(face.marks)
        if (isinstance(mark, Figure) and mark.art not in backdrops) or (isinstance(mark, Run) and mark.text.strip())
    ]


def overlap(a, b):
    """Of two boxes of `ink`, by more than a hair."""
    return min(a[2], b[2]) - max(a[0], b[0]) >= 0.3 and min(a[3], b[3]) - max(a[1], b[1]) >= 0.3
