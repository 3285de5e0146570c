"""Where words may be hyphenated, by Liang's method on the dictionaries that pyphen ships.

pyphen parses every pattern when it loads a dictionary, which takes longer than the rest of a build. Here only the
patterns that a word meets are parsed. A test holds the results to pyphen's.
"""

from __future__ import annotations

import re
from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path

_SHORTEST_PIECE = 3
_LONGEST_PATTERN = 30


def dictionary(language: str) -> Path | None:
    spec = find_spec("pyphen")
    assert spec and spec.origin
    folder = Path(spec.origin).parent / "dictionaries"
    code, _, region = language.partition("-")
    names = (f"{code}_{region.upper()}", code, f"{code}_{code.upper()}", f"{code}_*")
    return next((path for name in names for path in sorted(folder.glob(f"hyph_{name}.dic"))), None)


@lru_cache(maxsize=4)
def _patterns(language: str) -> dict[str, str]:
    """Each pattern by its letters."""
    path = dictionary(language)
    if path is None:
        return {}
    encoding, _, data = path.read_bytes().partition(b"\n")
    codec = encoding.decode().strip().lower().removeprefix("microsoft-")
    # Comments and patterns that change the spelling keep signs such as % and =, so no word meets them.
    letters, patterns = (data.translate(None, gone).decode(codec).split("\n") for gone in (b"\r0123456789", b"\r"))
    return dict(zip(letters, patterns, strict=True))


@lru_cache(maxsize=4096)
def hyphen_points(word: str, language: str) -> list[int]:
    """The lengths of the heads that may be cut from a word of letters."""
    patterns, dotted = _patterns(language), f".{word.lower()}."
    if len(dotted) != len(word) + 2:
        return []
    scores = [0] * (len(dotted) + 1)
    for start in range(len(dotted)):
        for end in range(start + 1, min(start + _LONGEST_PATTERN, len(dotted)) + 1):
            if pattern := patterns.get(dotted[start:end]):
                for at, digits in enumerate(re.split(r"\D", pattern), start):
                    scores[at] = max(scores[at], int(digits[-1:] or 0))
    return [at for at in range(_SHORTEST_PIECE, len(word) - _SHORTEST_PIECE + 1) if scores[at + 1] % 2]
