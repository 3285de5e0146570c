"""Build, read the PDF back with another library, then flip, cut and fold it in arithmetic."""

import re
from collections import Counter
from itertools import pairwise

import pypdfium2
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import aids
from aids.model.face import Run, leaves
from tests.support import set_aids, write
from tests.support.folded import leaflet
from tests.support.paper import CLOSE, MM, crease, holds, mirror, on_piece, read_sides, strips, zigzag

MARKER = r"[FB]\d\dq"
SIZES = ["sheet", "half-sheet", "a5", "a6", "jumbo", "tarot", "poker", "bridge", "mini", "70x70mm", "2x6in"]
PAPERS = ["a4", "letter", "legal", "a3", "tabloid", "250x180mm"]


def game(size, landscape, cards):
    """Piece 3 has F03q on its front. A deck's backs have the same word; others have B03q."""
    aid = f"id: a, size: {size}, landscape: {landscape}"
    if cards > 1:
        children = ", ".join(f"{{title: F{n:02}q}}" for n in range(cards))
        return write(f"game: G\nrules: [{{title: Deck, rules: [{children}]}}]\naids: [{{{aid}, each: deck}}]")
    return write(f"game: G\nrules: [{{title: F00q}}, {{title: B00q}}]\naids: [{{{aid}, front: f00q, back: b00q}}]")


def designs(path):
    """The trim size, and for each piece the word on either face with its place there."""
    (typeset,) = set_aids(path)
    words = [
        (run.text, complex(run.x, run.y))
        for face in typeset.faces
        for run in leaves(face.marks)
        if isinstance(run, Run) and re.fullmatch(MARKER, run.text)
    ]
    return complex(*typeset.size), list(zip(words[::2], words[1::2], strict=True))


def which_face(word, corners, size, pieces):
    """Which piece and face this is, given that it must lie on its trim just as it was designed."""
    cut_size, place = on_piece(word, corners)
    assert abs(cut_size - size) < CLOSE
    (found,) = (
        (number, side)
        for number, faces in enumerate(pieces)
        for side, (text, designed) in enumerate(faces)
        if text == word.text and abs(place - designed) < CLOSE
    )
    return found


def check_marks(side, bleed):
    """Portrait paper; marks clear of every piece and its bleed, with 2 mm where the printer reaches."""
    assert side.height > side.width
    grow = (bleed * MM - 0.01) * (1 + 1j)
    boxes = [(low - grow, high + grow) for low, high in (side.piece_at(word.at) for word in side.words)]
    reach = (6.34 * MM * (1 + 1j), complex(side.width, side.height) - 6.34 * MM * (1 + 1j))
    for start, end, _ in side.strokes:
        if bleed == 0 and not (holds(reach, start) and holds(reach, end)):
            # The rows fill the printable height, so this mark reaches in along its cut.
            top, bottom = sorted((start.imag, end.imag))
            assert min(bottom, reach[1].imag) - max(top, reach[0].imag) >= 2 * MM
        else:
            assert abs(end - start) >= 2 * MM and holds(reach, start) and holds(reach, end)
        assert not any(holds(box, point) for box in boxes for point in (start, end))


jobs = st.fixed_dictionaries(
    {
        "size": st.sampled_from(SIZES),
        "landscape": st.booleans(),
        "cards": st.sampled_from([1, 1, 2, 5, 11]),
        "paper": st.sampled_from(PAPERS),
        "flip": st.sampled_from(["long", "short"]),
        "copies": st.integers(1, 5),
        "bleed": st.sampled_from([3, 0, 1.5]),
        "offset": st.sampled_from([(0, 0), (0, 0), (1.25, -0.5), (-3, 2)]),
        "reverse": st.booleans(),
    }
)


def print_job(job, method):
    options = {key: value for key, value in job.items() if key not in ("size", "landscape", "cards")}
    path = game(job["size"], job["landscape"], job["cards"])
    assume(job["cards"] * job["copies"] < 12 or job["size"] not in SIZES[:4])
    try:
        (file,) = aids.build(path, methods=method, **options).files
    except aids.InputError as error:
        assert "can't fit" in str(error) and "never scaled" in str(error)
        assume(False)
    return read_sides(file, MARKER), *designs(path)


@pytest.mark.parametrize("method", ["duplex", "same-page", "manual"])
@settings(max_examples=50)
@given(job=jobs)
def test_every_piece_has_its_own_back_upright(method, job):
    pages, size, pieces = print_job(job, method)
    fronts, backs = pages[::2], pages[1::2]
    if method == "manual":
        fronts, backs = pages[: len(pages) // 2], pages[len(pages) // 2 :][:: -1 if job["reverse"] else 1]
    made = Counter()
    for front, page in zip(fronts, backs, strict=True):
        check_marks(front, job["bleed"])
        # The offset is right for a printer that errs by as much the other way.
        back = page.seen_through(job["flip"], -complex(*job["offset"]) * MM)
        for ours, theirs in zip(front.cuts(), back.cuts(), strict=True):
            assert ours == pytest.approx(theirs, abs=CLOSE)
        assert len(front.words) == len(back.words)
        for word in front.words:
            corners = front.piece_at(word.at)
            (behind,) = (other for other in back.words if holds(corners, other.at))
            assert abs(behind.up - word.up) < 1e-6 and abs(behind.right + word.right) < 1e-6
            number, side = which_face(word, corners, size, pieces)
            assert which_face(behind, corners, size, pieces) == (number, 1 - side)
            made[number] += 1
    copies = job["copies"] + (job["copies"] % 2 if method == "same-page" else 0)
    assert made == dict.fromkeys(range(job["cards"]), copies)


@settings(max_examples=50)
@given(job=jobs)
def test_folding_puts_each_back_behind_its_front_upright(job):
    pages, size, pieces = print_job(job, "fold")
    made = Counter()
    for page in pages:
        check_marks(page, job["bleed"])
        folds = page.cuts(dashed=True)
        for word in page.words:
            corners = page.piece_at(word.at, folds)
            number, side = which_face(word, corners, size, pieces)
            whole = page.piece_at(word.at)
            middle = sum(whole) / 2
            is_upright = any(abs(x - middle.real) < CLOSE for x in folds[0])
            assert is_upright or any(abs(y - middle.imag) < CLOSE for y in folds[1])
            sign = -1 if is_upright else 1
            folded = page.mapped(lambda p, middle=middle, sign=sign: middle + sign * (p - middle).conjugate())
            (behind,) = (other for other in folded.words if holds(corners, other.at))
            assert abs(behind.up - word.up) < 1e-6
            assert which_face(behind, corners, size, pieces) == (number, 1 - side)
            made[number] += 1 - side
    assert made == dict.fromkeys(range(job["cards"]), job["copies"])


@settings(max_examples=30)
@given(job=jobs)
def test_single_makes_every_face_a_piece(job):
    pages, size, pieces = print_job(job, "single")
    for page in pages:
        check_marks(page, job["bleed"])
    made = Counter(which_face(word, page.piece_at(word.at), size, pieces) for page in pages for word in page.words)
    assert made == {(number, side): job["copies"] for number in range(job["cards"]) for side in (0, 1)}


COUNTS = [3, 0, 1, 2, 5]
COLORS = ["#c62d32", "#ffd400", "#1f62b0"]


def in_the_hand(file, method, flip):
    """For each finished piece: the words on its two faces in order, and the colours of the bands behind them."""
    pages = read_sides(file, MARKER)
    bands = band_colors(file, pages)
    pieces = Counter()
    if method == "fold":
        for page, colors in zip(pages, bands, strict=True):
            for word in (word for word in page.words if word.text[0] == "F"):
                whole = page.piece_at(word.at)
                (back,) = (n for n, other in enumerate(page.words) if other != word and holds(whole, other.at))
                pieces[word.text, page.words[back].text, colors[page.words.index(word)], colors[back]] += 1
        return pieces
    half = len(pages) // 2
    sheets = [(n, half + n) if method == "manual" else (2 * n, 2 * n + 1) for n in range(half)]
    for front, back in sheets:
        seen = pages[back].seen_through(flip)
        assert len(seen.words) == len(pages[front].words)
        for word, color in zip(pages[front].words, bands[front], strict=True):
            corners = pages[front].piece_at(word.at)
            (behind,) = (n for n, other in enumerate(seen.words) if holds(corners, other.at))
            assert abs(seen.words[behind].up - word.up) < 1e-6
            other, other_color = seen.words[behind].text, bands[back][behind]
            if word.text[0] == "F":
                pieces[word.text, other, color, other_color] += 1
            else:
                pieces[other, word.text, other_color, color] += 1
    return pieces


def band_colors(file, pages):
    """For each word of each page, which of COLORS its face has most of, if any."""
    document = pypdfium2.PdfDocument(file)
    found = []
    for page, side in zip(document, pages, strict=True):
        picture = page.render().to_pil().convert("RGB")
        found.append([])
        for word in side.words:
            low, high = side.piece_at(word.at, side.cuts(dashed=True))
            pixels = picture.crop((low.real, low.imag, high.real, high.imag)).getcolors(100_000)
            by_area = ["#" + bytes(color).hex() for _, color in sorted(pixels, reverse=True)]
            found[-1].append(next((color for color in by_area if color in COLORS), None))
    document.close()
    return found


@pytest.mark.parametrize("method", ["duplex", "same-page", "manual", "fold"])
@pytest.mark.parametrize(
    ("cards", "copies", "flip"), [((), 1, "long"), ((), 2, "short"), (("f03q", "f00q"), 3, "long")]
)
def test_each_card_is_made_as_often_as_its_count_with_its_own_back(method, cards, copies, flip):
    children = ", ".join(
        f"{{id: f{n:02}q, title: Card, text: F{n:02}q, back: B{n:02}q, count: {count}}}"
        for n, count in enumerate(COUNTS)
    )
    path = write(f"game: G\nrules: [{{title: Deck, rules: [{children}]}}]\naids: [{{size: poker, each: deck}}]")
    (file,) = aids.build(path, methods=method, cards=cards, copies=copies, flip=flip).files
    expected = {}
    for n, count in enumerate(COUNTS):
        if count and (not cards or f"f{n:02}q" in cards):
            spare = count * copies % 2 if method == "same-page" else 0
            expected[f"F{n:02}q", f"B{n:02}q", None, None] = count * copies + spare
    assert in_the_hand(file, method, flip) == expected


@pytest.mark.parametrize("method", ["duplex", "same-page", "manual", "fold"])
@pytest.mark.parametrize(("players", "flip"), [(None, "long"), (2, "short")])
def test_a_piece_has_the_same_one_of_the_colors_on_both_faces(method, players, flip):
    aid = f"size: poker, front: f00q, back: b00q, copies: 2, colors: {COLORS}"
    path = write(f"game: G\nrules: [{{title: F00q}}, {{title: B00q}}]\naids: [{{{aid}}}]")
    (file,) = aids.build(path, methods=method, players=players, flip=flip).files
    assert in_the_hand(file, method, flip) == {("F00q", "B00q", color, color): 2 for color in COLORS[:players]}


@settings(max_examples=20)
@given(sections=st.integers(1, 11), paper=st.sampled_from(PAPERS[:3]), flip=st.sampled_from(["long", "short"]))
def test_a_folded_booklet_reads_in_order(sections, paper, flip):
    rules = "".join(f"  - {{title: F{n:02}q, text: {'Some words to fill the page. ' * 60}}}\n" for n in range(sections))
    (file,) = aids.build(write(f"game: G\nrules:\n{rules}"), methods="booklet", paper=paper, flip=flip).files
    pages = read_sides(file, MARKER)
    sheets = [(outside, inside.seen_through(flip)) for outside, inside in zip(pages[::2], pages[1::2], strict=True)]
    first = next(word for word in sheets[0][0].words if word.text == "F00q")
    spine = complex(pages[0].width, pages[0].height) / 2

    def half(side, toward):
        """The words on the leaf at that side of the spine; page 1 has the spine at its left."""
        return [word for word in side.words if ((word.at - spine) * first.right.conjugate()).real * toward > 0]

    order = [w for outside, inside in sheets for side in (outside, inside) for w in half(side, 1)]
    order += [w for outside, inside in sheets[::-1] for side in (inside, outside) for w in half(side, -1)]
    assert all(abs(word.up - first.up) < 1e-6 for word in order)
    assert [word.text for word in order] == sorted(word.text for word in order)
    assert len({word.text for word in order}) == sections


def check_folded(strip, size):
    """Fold a strip as the cover says, and read it both closed and open. `size` is that of the closed piece."""
    panels = len(strip)
    names = [f"F{n:02}q" for n in range(1, 2 * panels + 1)]
    if not any(word.text == "F02q" for leaf in strip for word in leaf.upper):
        strip = [leaf.swung(mirror(0, 1j)) for leaf in strip]
    if strip[0].upper[0].text != "F02q":
        strip = strip[::-1]

    def reads_on(words):
        """Upright and not mirrored, each a panel to the right of the last, or below it in a landscape piece."""
        first = words[0]
        step = -size.imag * first.up if size.real > size.imag else size.real * first.right
        centres = [sum(next(leaf for leaf in shown if holds(leaf.corners, word.at)).corners) / 2 for word in words]
        assert all(abs(word.up - first.up) < 1e-6 and abs(word.right - 1j * word.up) < 1e-6 for word in words)
        assert all(abs(later - earlier - step) < CLOSE for earlier, later in pairwise(centres))

    shown = strip
    inside = [word for leaf in shown for word in leaf.upper]
    assert [word.text for word in inside] == names[1 : panels + 1]
    reads_on(inside)

    pile = zigzag(strip)
    (cover,) = pile[0].upper
    assert cover.text == "F01q" and abs(cover.right - 1j * cover.up) < 1e-6
    assert all(abs(leaf.corners[0] - pile[0].corners[0]) < CLOSE for leaf in pile)
    assert abs(on_piece(cover, pile[0].corners)[0] - size) < CLOSE
    # The cover opens to the left, or upward, on an inside that stands as it did.
    (closed,) = strip[0].swung(crease(strip[0], strip[1])).upper
    assert abs(closed.up - inside[0].up) < 1e-6

    if panels == 2:
        (last,) = pile[-1].under
        assert last.text == "F04q" and abs(last.up - cover.up) < 1e-6
    else:
        shown = [leaf.swung(crease(strip[0], strip[1])) for leaf in reversed(strip)]
        outside = [word for leaf in shown for word in leaf.upper]
        assert [word.text for word in outside] == [*names[panels + 1 :], "F01q"]
        assert abs(outside[0].up - inside[0].up) < 1e-6
        reads_on(outside)


CLOSED_MM = {"poker": 63.5 + 88.9j, "mini": 44.45 + 63.5j, "50x100mm": 50 + 100j}


def closed_size(name, landscape):
    size = CLOSED_MM[name] * MM
    return complex(size.imag, size.real) if landscape else size


@pytest.mark.parametrize("panels", [2, 3, 4, 5])
@pytest.mark.parametrize("method", ["duplex", "same-page", "manual"])
@settings(max_examples=8)
@given(job=jobs, size=st.sampled_from(sorted(CLOSED_MM)))
def test_panels_read_in_order_once_printed_cut_and_folded(method, panels, job, size):
    options = {key: value for key, value in job.items() if key not in ("size", "landscape", "cards")}
    path = leaflet(panels, f"size: {size}, landscape: {job['landscape']}")
    try:
        (file,) = aids.build(path, methods=method, **options).files
    except aids.InputError as error:
        assert "can't fit" in str(error) and "never scaled" in str(error)
        assume(False)
    pages = read_sides(file, MARKER)
    fronts, backs = pages[::2], pages[1::2]
    if method == "manual":
        fronts, backs = pages[: len(pages) // 2], pages[len(pages) // 2 :][:: -1 if job["reverse"] else 1]
    made = 0
    for front, page in zip(fronts, backs, strict=True):
        check_marks(front, job["bleed"])
        back = page.seen_through(job["flip"], -complex(*job["offset"]) * MM)
        for dashed in (False, True):
            for ours, theirs in zip(front.cuts(dashed), back.cuts(dashed), strict=True):
                assert ours == pytest.approx(theirs, abs=CLOSE)
        for strip in strips(front, back):
            assert len(strip) == panels
            check_folded(strip, closed_size(size, job["landscape"]))
            made += 1
    assert made == job["copies"] + (job["copies"] % 2 if method == "same-page" else 0)


@pytest.mark.parametrize("panels", [2, 3, 4, 5])
@pytest.mark.parametrize("landscape", [False, True])
def test_a_press_file_of_panels_folds_once_it_is_backed_head_to_head(panels, landscape):
    report = aids.build(leaflet(panels, f"size: poker, landscape: {landscape}"), methods="press")
    assert not report.warnings
    outside, inside = read_sides(report.files[0], MARKER)
    (strip,) = strips(outside, inside.seen_through("long"))
    check_folded(strip, closed_size("poker", landscape))
