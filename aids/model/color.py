"""Colours, always as `#rrggbb` in sRGB, and how well one reads on another."""

from functools import cache, lru_cache

WHITE, BLACK = "#ffffff", "#000000"
READABLE = 4.5
"""The contrast that WCAG asks of body text."""
_SHADE_STEPS = 20
"""From a colour to black or white."""
_AMBER_GREEN_SHARE, _MOST_YELLOW_GREEN_SHARE = 0.66, 1.1
"""How far green lies from blue toward red: hues of 40° and 65°."""
_LEAST_YELLOW_RED = 192
"""A darker colour of that hue was chosen as olive, and stays so."""


def channels(color: str) -> tuple[int, int, int]:
    """Red, green and blue, from 0 to 255."""
    return int(color[1:3], 16), int(color[3:5], 16), int(color[5:7], 16)


@lru_cache(maxsize=1024)  # saves 2 % of the time for 1,000 cards
def mix(color: str, other: str, share: float) -> str:
    """`color` with `share` (0 to 1) of `other` stirred in."""
    pairs = zip(channels(color), channels(other), strict=True)
    return "#" + "".join(f"{round(start + (end - start) * share):02x}" for start, end in pairs)


# Without this cache, a cold build of one sheet takes 0.2 % more instructions.
@lru_cache(maxsize=1024)
def luminance(color: str) -> float:
    """From 0 for black to 1 for white. The numbers here and in `contrast` are those of WCAG 2's definitions."""
    red, green, blue = (_linear(channel / 255) for channel in channels(color))
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def _linear(value: float) -> float:
    if value <= 0.04045:
        return value / 12.92
    return float(((value + 0.055) / 1.055) ** 2.4)


def contrast(color: str, other: str) -> float:
    """From 1 for the same colour to 21 for black and white."""
    dark, light = sorted((luminance(color), luminance(other)))
    return (light + 0.05) / (dark + 0.05)


# Without this cache, a cold build of one sheet takes 0.9 % more instructions.
@lru_cache(maxsize=1024)
def legible(color: str, ground: str, least: float = READABLE) -> str:
    """`color`, darkened or lightened just enough to have the contrast `least` on `ground`."""
    extreme = _black_or_white_on(ground)
    if extreme == BLACK and contrast(color, ground) < least:
        color = _amber_if_yellow(color)
    for step in range(_SHADE_STEPS):
        shade = mix(color, extreme, step / _SHADE_STEPS)
        if contrast(shade, ground) >= least:
            return shade
    return extreme


def _amber_if_yellow(color: str) -> str:
    """Darkened, yellow would turn olive, while amber turns to old gold."""
    red, green, blue = channels(color)
    amber_green = round(blue + _AMBER_GREEN_SHARE * (red - blue))
    is_yellow = red >= _LEAST_YELLOW_RED and amber_green < green <= blue + _MOST_YELLOW_GREEN_SHARE * (red - blue)
    return f"#{red:02x}{amber_green:02x}{blue:02x}" if is_yellow else color


# Without this cache, a cold build of one sheet takes 1 % more instructions.
@lru_cache(maxsize=1024)
def ink_on(ground: str, *preferred: str) -> str:
    """The first of `preferred` that reads on `ground`, else black or white."""
    for color in preferred:
        if contrast(color, ground) >= READABLE:
            return color
    return _black_or_white_on(ground)


def _black_or_white_on(ground: str) -> str:
    return BLACK if contrast(BLACK, ground) >= contrast(WHITE, ground) else WHITE


@cache
def codes_by_name() -> dict[str, str]:
    """The colours that CSS names."""
    from PIL import ImageColor

    return {name: "#" + bytes(ImageColor.getrgb(name)).hex() for name in ImageColor.colormap}


def color_name(code: str) -> str:
    """Its name in CSS, or else the code."""
    return next((name for name, named_code in codes_by_name().items() if named_code == code), code)
