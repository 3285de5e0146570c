"""Where a line may break though there is no space, and where it may not though there is one."""

from __future__ import annotations

import re
from itertools import pairwise

from aids.model.text import is_wide
from aids.typeset.text.chunks import ZERO_WIDTH_SPACE, Chunk

_NEVER_FIRST = "、。，．・：；？！ー〜…）〕］｝〉》」』】々ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ％,.:;!?)]}”’%"
_NEVER_LAST = "（〔［｛〈《「『【([{“‘￥"
_EM_DASH, _OPENING_GUILLEMET = "—", "«"
_LONE_SIGNS = frozenset("–—:;?!»%·−×→")
"""Set off by a space, they still stay with the word before."""
_FIRST_WIDE_CHARACTER = "\u2e80"
_SIGN_WITH_A_RULE = f"{ZERO_WIDTH_SPACE}|{_EM_DASH}| [{''.join(sorted(_LONE_SIGNS))}](?: |$)|{_OPENING_GUILLEMET} "


def breaks_at_spaces(text: str) -> bool:
    """Whether a line may break at every space in it and nowhere else, as it may in any ASCII text."""
    if text.isascii():
        return True
    return max(text) < _FIRST_WIDE_CHARACTER and not re.search(_SIGN_WITH_A_RULE, text)


def may_break_between(before: str, after: str) -> bool:
    """Between two letters with no space: in Chinese and Japanese, and after a dash."""
    if after in _NEVER_FIRST or before in _NEVER_LAST:
        return False
    if is_wide(before) or is_wide(after):
        return True
    return before == ZERO_WIDTH_SPACE or (before == _EM_DASH and after.isalpha())


def unspaced_pieces(word: str) -> list[str]:
    """The word, cut wherever a line may break within it without a hyphen."""
    cuts = [at for at in range(1, len(word)) if may_break_between(word[at - 1], word[at])]
    return [word[start:end] for start, end in pairwise([0, *cuts, len(word)])]


def stay_together(before: Chunk, after: Chunk) -> bool:
    """Whether two chunks belong on one line, though there is a space between them."""
    left, right = before.atoms[-1], after.atoms[0]
    if right.text in _LONE_SIGNS or left.text == _OPENING_GUILLEMET:
        return True
    # A number stays with the icon that it counts, and any other icon with the word that it stands before.
    if right.icon:
        return _ends_in_digit(left.text)
    return left.icon is not None and not _ends_in_counted_icon(before)


def _ends_in_counted_icon(chunk: Chunk) -> bool:
    """The number is the atom before the icon, or the one before the space between them."""
    return any(_ends_in_digit(atom.text) for atom in chunk.atoms[-3:-1])


def _ends_in_digit(text: str) -> bool:
    return text[-1:].isdigit()
