"""A printed sheet as a thing in the hand, read with pdfplumber. Points, from the top left of the front."""

import re
from itertools import pairwise
from typing import NamedTuple

import pdfplumber
from pdfminer.converter import PDFPageAggregator
from pdfminer.layout import LTFigure, LTLine
from pdfminer.pdfinterp import PDFPageInterpreter
from pdfminer.pdftypes import resolve1

MM = 72 / 25.4
CLOSE = 0.05 * MM
_FILLED_PATH = re.compile(rb"(?<!\S)(?:(?:-?[\d.]+ )*+(?:m|l|c|h|re) )++f\*?(?!\S)")
_UNUSED_COLOR = re.compile(rb"(?m)^q [\d. ]+ rg +Q$")


class Word(NamedTuple):
    """Where it starts, and which way its letters run and stand. Each is a complex number, x + yj."""

    text: str
    at: complex
    right: complex
    up: complex


class Side(NamedTuple):
    width: float
    height: float
    words: list[Word]
    strokes: list[tuple[complex, complex, bool]]
    """The two ends of each black hairline, and whether it is dashed."""

    def mapped(self, move):
        def turned(word, way):
            return move(word.at + way) - move(word.at)

        words = [Word(word.text, move(word.at), turned(word, word.right), turned(word, word.up)) for word in self.words]
        return self._replace(words=words, strokes=[(move(a), move(b), dashed) for a, b, dashed in self.strokes])

    def seen_through(self, flip, shift=0j):
        """This back page from the front, printed by a printer that misplaces backs by `shift`."""
        if flip == "long":
            return self.mapped(lambda p: self.width - (p + shift).conjugate())
        return self.mapped(lambda p: (p + shift).conjugate() + self.height * 1j)

    def cuts(self, dashed=False):
        """The x of each upright cut and the y of each level one. Every cut has a mark at both ends."""
        down = sorted(a.real for a, b, own in self.strokes if own == dashed and abs(a.real - b.real) < 1e-3)
        across = sorted(a.imag for a, b, own in self.strokes if own == dashed and abs(a.imag - b.imag) < 1e-3)
        for marks in (down, across):
            assert all(abs(a - b) < 1e-2 for a, b in zip(marks[::2], marks[1::2], strict=True))
        return down[::2], across[::2]

    def piece_at(self, point, extra=((), ())):
        """The top left and bottom right corners of what cutting leaves around a point."""
        down, across = ([*cuts, *more] for cuts, more in zip(self.cuts(), extra, strict=True))
        return (
            complex(max(x for x in down if x < point.real), max(y for y in across if y < point.imag)),
            complex(min(x for x in down if x > point.real), min(y for y in across if y > point.imag)),
        )


def _is_of_marks(color):
    """Black, or on a press the full tint of all inks, which is a single number.

    A line of an icon or of a theme's art sets no colour of its own, which pdfplumber gives as 0.
    """
    return color == 1 or (color != 0 and not any(color[:3]))


def _drop_fills(resources, done):
    """They are neither words nor marks, and pdfplumber would spend most of its time on them, once for each copy."""
    for form in map(resolve1, resolve1(resources.get("XObject", {})).values()):
        if form["Subtype"].name == "Form" and form.objid not in done:
            done.add(form.objid)
            form.data = _UNUSED_COLOR.sub(b"", _FILLED_PATH.sub(b"", form.get_data()))
            _drop_fills(resolve1(form.get("Resources", {})), done)


class _LettersAndLines(PDFPageAggregator):
    """pdfplumber's `chars` has some twenty facts about each letter, and takes most of a test's time to find them."""

    def __init__(self, page):
        super().__init__(page.pdf.rsrcmgr)
        self.letters, self.matrices = "", []
        PDFPageInterpreter(page.pdf.rsrcmgr, self).process_page(page.page_obj)
        self.lines = [page.process_object(line) for line in _lines_in(self.get_result())]

    def render_char(self, matrix, font, size, scaling, rise, code, *_):
        self.letters += font.to_unichr(code)[:1]
        self.matrices.append(matrix)
        return font.char_width(code) * size * scaling


def _lines_in(layout):
    for one in layout:
        if isinstance(one, LTLine):
            yield one
        elif isinstance(one, LTFigure):
            yield from _lines_in(one)


def read_sides(path, pattern="(?!)"):
    """Each page, with the words that match `pattern`."""
    sides, without_fills = [], set()
    with pdfplumber.open(path) as pdf:
        for page in pdf.pages:
            _drop_fills(page.page_obj.resources, without_fills)
            printed, height = _LettersAndLines(page), float(page.height)
            words = []
            for found in re.finditer(pattern, printed.letters):
                a, b, c, d, x, y = printed.matrices[found.start()]
                words.append(Word(found[0], complex(x, height - y), complex(a, -b), complex(c, -d)))
            strokes = [
                (complex(line["x0"], line["top"]), complex(line["x1"], line["bottom"]), bool((line["dash"] or [0])[0]))
                for line in printed.lines
                if line["stroke"] and line["linewidth"] <= 0.3 and _is_of_marks(line["stroking_color"])
            ]
            sides.append(Side(float(page.width), height, words, strokes))
    return sides


def on_piece(word, corners):
    """The size of the piece, and the word's place on it, when it is held so that the word reads upright."""
    centre, diagonal = sum(corners) / 2, corners[1] - corners[0]

    def along(vector, way):
        return (vector * way.conjugate()).real

    size = complex(abs(along(diagonal, word.right)), abs(along(diagonal, word.up)))
    return size, size / 2 + complex(along(word.at - centre, word.right), -along(word.at - centre, word.up))


class Leaf(NamedTuple):
    """One panel of a piece that is being folded: what is printed on it, as seen from above the table."""

    corners: tuple[complex, complex]
    upper: list[Word]
    under: list[Word]
    """Seen through the paper."""

    def swung(self, move):
        """Turned over, about the line that `move` mirrors in."""
        ends = [move(corner) for corner in self.corners]
        across, down = sorted(end.real for end in ends), sorted(end.imag for end in ends)
        upper, under = (Side(0, 0, words, []).mapped(move).words for words in (self.under, self.upper))
        return Leaf((complex(across[0], down[0]), complex(across[1], down[1])), upper, under)


def mirror(point, way):
    """The move that mirrors in the line through `point` along `way`."""
    return lambda p: point + way * ((p - point) / way).conjugate()


def holds(corners, point):
    return corners[0].real < point.real < corners[1].real and corners[0].imag < point.imag < corners[1].imag


def strips(front, back):
    """Each piece that cutting gives, as its leaves between the dashed marks. `back` is seen through the front."""
    pieces = {}
    for word in front.words:
        corners = front.piece_at(word.at, front.cuts(dashed=True))
        upper, under = ([one for one in side.words if holds(corners, one.at)] for side in (front, back))
        pieces.setdefault(front.piece_at(word.at), {})[corners] = Leaf(corners, upper, under)
    return [[leaves[key] for key in sorted(leaves, key=lambda key: abs(key[0]))] for leaves in pieces.values()]


def crease(leaf, neighbour):
    """The mirror in the edge that two leaves of one size share."""
    middle, other = sum(leaf.corners) / 2, sum(neighbour.corners) / 2
    return mirror((middle + other) / 2, (other - middle) * 1j)


def zigzag(leaves):
    """The pile, from the top, when the first leaf is folded onto the second, the third under that, and so on."""
    pile = [leaves[0]]
    for done, (last, following) in enumerate(pairwise(leaves)):
        pile = [leaf.swung(crease(last, following)) for leaf in reversed(pile)]
        is_valley = done % 2 == 0
        pile = [*pile, following] if is_valley else [following, *pile]
    if len(leaves) % 2:  # that leaves the first leaf at the bottom
        pile = [leaf.swung(crease(leaves[-2], leaves[-1])) for leaf in reversed(pile)]
    return pile
