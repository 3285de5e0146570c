"""The encoding of a text or a CSV file that a game is started from. A game's own files are always Unicode."""

import re

from aids.files.reader import LARGEST_TEXT, encoding_of

_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"),
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1257", "cp932", "cp949", "gb18030", "big5"),
)
"""Those in which Excel and Notepad save. Among all that there are, a small file is often taken for a rare one."""


def guessed_encoding(data: bytes) -> str:
    """A file that is mostly UTF-8 is taken to be so, and damaged: few letters of a code page happen to be UTF-8."""
    if (marked := encoding_of(data)) != "utf-8-sig":
        return marked
    as_utf8 = data.decode(errors="surrogateescape")
    damaged = len(re.findall("[\udc80-\udcff]", as_utf8))
    if not damaged or 2 * damaged <= sum(not character.isascii() for character in as_utf8):
        return "utf-8"
    import chardet  # most files are spared loading it

    return chardet.detect(data, max_bytes=LARGEST_TEXT, include_encodings=_ENCODINGS)["encoding"] or "utf-8"
