"""Where a line may break though there is no space, and where it may not though there is one."""

from __future__ import annotations

import re
import unicodedata
from itertools import accumulate, pairwise

from aids.model.clusters import clusters
from aids.typeset.text.chunks import ZERO_WIDTH_SPACE, Chunk

_NEVER_FIRST = "…,.:;!?)]}”’%"
_CLAUSE_ENDS = tuple("….,:;!?)”")
_EM_DASH, _OPENING_GUILLEMET = "—", "«"
_LONE_SIGNS = frozenset("–—:;?!»%·−×→")
"""Set off by a space, they still stay with the word before."""
_SIGN_WITH_A_RULE = f"{ZERO_WIDTH_SPACE}|{_EM_DASH}| [{''.join(sorted(_LONE_SIGNS))}](?: |$)|{_OPENING_GUILLEMET} "
_FIRST_TIBETAN = "\u0f00"
"""No script before it has a sign other than the space at which to break."""
_BROKEN_AT_SPACES = (
    ("\u1100", "\u11ff"),  # Korean
    ("\u1d00", "\u25ff"),  # more Latin and Greek, punctuation, arrows and shapes
    ("\u3130", "\u318f"),  # Korean
    ("\uac00", "\ud7ff"),  # Korean
    ("\ufb00", "\ufb06"),  # Latin ligatures
)


def breaks_at_spaces(text: str) -> bool:
    """Whether a line may break at every space in it and nowhere else, as it may in any ASCII text."""
    if text.isascii():
        return True
    return not any(map(_breaks_by_class, set(text))) and not re.search(_SIGN_WITH_A_RULE, text)


def may_break_between(before: str, after: str) -> bool:
    """Between two characters with no space."""
    return len(unspaced_pieces(before + after)) > 1


def unspaced_pieces(word: str) -> list[str]:
    """The word, cut wherever a line may break within it without a hyphen."""
    if word.isascii():
        return [word]
    by_class = _class_breaks(word) if any(map(_breaks_by_class, word)) else set()
    cuts = [at for at in range(1, len(word)) if _may_break(word[at - 1], word[at], at in by_class)]
    return [word[start:end] for start, end in pairwise([0, *cuts, len(word)])]


def _may_break(before: str, after: str, classes_allow: bool) -> bool:
    if _breaks_by_class(before) or _breaks_by_class(after):
        counts_emoji = before.isdigit() and unicodedata.category(after) == "So"
        return classes_allow and not counts_emoji
    if before == ZERO_WIDTH_SPACE:
        return after not in _NEVER_FIRST and not unicodedata.category(after).startswith("M")
    return before == _EM_DASH and after.isalpha()


def _breaks_by_class(character: str) -> bool:
    """Whether Unicode's line-break classes (UAX #14) decide beside it.

    They don't in the alphabets that have spaces, nor among the punctuation, arrows and shapes used with those, where
    they would part "2–5" and "and/or".
    """
    return character >= _FIRST_TIBETAN and not any(first <= character <= last for first, last in _BROKEN_AT_SPACES)


def _class_breaks(word: str) -> set[int]:
    """How many characters come before each break that Unicode allows."""
    from uniseg.linebreak import LineBreak, line_break

    # Two ideographs may always part.
    # Asking uniseg only about the rest takes 0.09 s, not 0.67 s, for 2,000 of them.
    is_ideograph = [line_break(character) is LineBreak.ID for character in word]
    sure = [at for at in range(1, len(word)) if is_ideograph[at - 1] and is_ideograph[at]]
    breaks = set(sure)
    for start, end in pairwise([0, *sure, len(word)]):
        if end - start > 1:
            breaks.update(start + at for at in _breaks_in(word[start:end]))
    return breaks


def _breaks_in(letters: str) -> set[int]:
    from uniseg.linebreak import line_break_boundaries

    return set(line_break_boundaries(letters)) & set(accumulate(map(len, clusters(letters))))


def stay_together(before: Chunk, after: Chunk) -> bool:
    """Whether two chunks belong on one line, though there is a space between them."""
    left, right = before.atoms[-1], after.atoms[0]
    if right.text in _LONE_SIGNS or left.text == _OPENING_GUILLEMET:
        return True
    # A number stays with the icon that it counts, and any other icon with the word that it stands before.
    # A shape is a noun itself, and one with a figure in it is counted already.
    if right.icon:
        return _ends_in_digit(left.text) and not right.icon.figure
    return left.icon is not None and not left.icon.shape and not _ends_in_counted_icon(before)


def parts_a_number(before: Chunk, after: Chunk, ends_paragraph: bool) -> bool:
    """Whether a break between these parts a number from its noun, as in "7 stalls" and in "after round 7."."""
    if not before.atoms or not after.atoms:
        return False
    last, first = before.atoms[-1].text[-1:], after.atoms[0].text[:1]
    if first.isalpha():
        return last.isnumeric() and not last.isalpha()  # the numerals of Chinese are letters
    if not (first.isnumeric() and last.isalpha()) or after.atoms[-1].icon:
        return False
    return ends_paragraph or after.atoms[-1].text.endswith(_CLAUSE_ENDS)


def _ends_in_counted_icon(chunk: Chunk) -> bool:
    """The number is the atom before the icon, or the one before the space between them."""
    return any(_ends_in_digit(atom.text) for atom in chunk.atoms[-3:-1])


def _ends_in_digit(text: str) -> bool:
    return text[-1:].isdigit()
