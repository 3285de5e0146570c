"""Contrast as WCAG 2 defines it, written apart from the product's own so that tests can judge that."""


def _light(channel):
    share = channel / 255
    return share / 12.92 if share <= 0.04045 else ((share + 0.055) / 1.055) ** 2.4


def _luminance(color):
    red, green, blue = bytes.fromhex(color.removeprefix("#"))
    return 0.2126 * _light(red) + 0.7152 * _light(green) + 0.0722 * _light(blue)


def contrast(a, b):
    """From 1 to 21, for two colours written `#rrggbb`."""
    luminances = _luminance(a), _luminance(b)
    return (max(luminances) + 0.05) / (min(luminances) + 0.05)
