"""The address of a game's phone page. It is only printed, never opened."""

from __future__ import annotations

import re
from urllib.parse import quote, urlsplit

from aids.files.reader import Reader
from aids.format.fields import Word
from aids.format.reading import word
from aids.yamltext.nodes import Node

_LONGEST = 200
"""In characters. Its QR code is then 28 mm wide."""
_SITE = r"(?:[\w-]+(?:\.[\w-]+)*\.?|\[[0-9a-fA-F:.]+\])(?::[0-9]{1,5})?"
_KEPT_AS_TYPED = "%/:?#[]@!$&'()*+,;="
_COPY_IT = "Open the page in a browser and copy its whole address, such as https://example.org/my-game/"


class Url(Word):
    """None if it is left out, and empty for `""` or `none`. Scanners agree only on ASCII, so the rest is escaped."""

    def read(self, reader: Reader, node: Node | None) -> str | None:
        if node is None:
            return None
        typed = word(reader, node, self.what)
        if typed is None or typed.lower() == "none":
            return ""
        if fault := _fault_in(typed):
            reader.error(f"{self.what} {fault}", node.place, _COPY_IT)
            return None
        scheme, _, rest = typed.partition(":")
        url = f"{scheme.lower()}:{quote(rest, safe=_KEPT_AS_TYPED)}"
        if len(url) > _LONGEST:
            message = f"{self.what} takes {len(url):,} characters, and a QR code in the small print holds {_LONGEST}"
            reader.error(message, node.place, "Host the page at a shorter address.")
            return None
        return url


def _fault_in(typed: str) -> str:
    """Empty for a good address."""
    if not typed.lower().startswith(("http://", "https://")):
        return "should start with https:// or http://"
    if " " in typed or not typed.isprintable():
        return "can't hold a space, a line break or an invisible character"
    try:
        site = urlsplit(typed).netloc
    except ValueError:
        site = ""
    if "@" in site:
        return "can't hold a user's name or password, which everyone could read"
    if not site.isascii():
        return 'should name its site in plain letters, in the form with "xn--"'
    return "" if re.fullmatch(_SITE, site) else "should have the name of a site after its //"
