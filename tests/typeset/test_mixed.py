"""Generated games that mix every kind of block: each is printed whole and clear, or refused at a line."""

import html
import math
import re
from collections import Counter
from functools import cache
from itertools import combinations, pairwise
from pathlib import Path

import pytest

import aids
from aids.edition import Styling, read_edition
from aids.edition.selection import GameFiles
from aids.fitting.compositor import Compositor, Sizing
from aids.geometry import MM, PAPERS
from aids.model.art import Drawing
from aids.model.face import Figure, Line, Rect, Run, leaves
from tests.support import read, set_aids, write
from tests.support.generated import THEMES
from tests.support.ink import ink, inked, overlap
from tests.support.mixed import FORMS, KINDS, mixed

SEEDS = range(56)


def typeset_game(seed, folder):
    game = mixed(seed)
    reading = read_edition(GameFiles(game.write(folder), ()), Styling(None, game.ink_saver), None)
    assert not (found := [str(fault) for fault in reading.faults if fault.severity == "error"]), found
    (aid,) = reading.edition.resolved.aids
    return reading.edition.game.theme, Compositor(reading.edition, Sizing(None, None), PAPERS["a4"]).set(aid)


@pytest.fixture(scope="module")
def cases(tmp_path_factory):
    folder = tmp_path_factory.mktemp("mixed")
    return cache(lambda seed: typeset_game(seed, folder))


def errors(typesetting):
    return [fault for fault in typesetting.faults if fault.severity == "error"]


def words(text):
    return Counter(re.findall(r"[a-z]+|\d+", text.lower()))


def lost(seed, text):
    return words(" ".join(mixed(seed).texts)) - words(text)


def lies_on(under, over):
    """As a figure or an icon does on its shape, and the number of a callout on its picture."""
    if not isinstance(under, Figure):
        return False
    is_number = isinstance(over, Run) and over.text.isdigit()
    if not isinstance(under.art, Drawing):
        return is_number
    left, top, right, bottom = ink(over)
    is_within = (
        under.x <= left and right <= under.x + under.width and under.y < (top + bottom) / 2 < under.y + under.height
    )
    return is_within and (is_number or (isinstance(over, Figure) and over.ground != under.ground))


def strokes(face):
    """Each straight piece of an arrow, a leader, a rule or a frame."""
    for mark in leaves(face.marks):
        if isinstance(mark, Line) and mark.stroke:
            yield from pairwise([(mark.x, mark.y), *((mark.x + right, mark.y + down) for right, down in mark.steps)])
        elif isinstance(mark, Rect) and mark.stroke and not mark.radius:
            left, top, right, bottom = ink(mark)
            yield from pairwise([(left, top), (right, top), (right, bottom), (left, bottom), (left, top)])


def crosses(start, end, run):
    """Whether the stroke passes through the body of the letters. It is clipped to that, an axis at a time."""
    entry, way_out = 0, 1
    bounds = ((run.x + 0.3, run.x + run.width - 0.3), (run.y - 0.6 * run.size, run.y))
    for origin, goal, (low, high) in zip(start, end, bounds, strict=True):
        if max(origin, goal) <= low or min(origin, goal) >= high:
            return False
        if origin != goal:
            first, last = sorted((edge - origin) / (goal - origin) for edge in (low, high))
            entry, way_out = max(entry, first), min(way_out, last)
    return entry < way_out


def check_plates(face):
    """No words lie on a cropped picture, unless a plate that is painted after it holds them."""
    painted = list(leaves(face.marks))
    for at, picture in enumerate(painted):
        if not (isinstance(picture, Figure) and picture.crop):
            continue
        plates = [ink(mark) for mark in painted[at:] if isinstance(mark, Rect) and mark.fill]
        for run in (mark for mark in painted if isinstance(mark, Run) and overlap(ink(mark), ink(picture))):
            left, top, right, bottom = ink(run)
            holds = (a <= left and b <= top + 0.5 and right <= c and bottom - 0.5 <= d for a, b, c, d in plates)
            assert any(holds), (run.text, ink(run))


def check_face(face, theme):
    check_plates(face)
    marks = [mark for mark in inked(face, theme) if not (isinstance(mark, Figure) and mark.crop)]
    rim = 3 * MM + face.inset
    for mark in marks:
        left, top, right, bottom = ink(mark)
        assert min(left, top, face.size.width - right, face.size.height - bottom) >= rim - 0.01, ("outside", ink(mark))
    for (under, under_box), (over, over_box) in combinations([(mark, ink(mark)) for mark in marks], 2):
        if overlap(under_box, over_box):
            assert lies_on(under, over), [(getattr(m, "text", "figure"), ink(m)) for m in (under, over)]
    runs = [mark for mark in marks if isinstance(mark, Run)]
    for start, end in strokes(face):
        assert not (struck := [run.text for run in runs if crosses(start, end, run)]), (struck, start, end)


@pytest.mark.parametrize("seed", SEEDS)
def test_it_is_whole_and_clear_on_paper_or_refused_at_a_line(cases, seed):
    theme, typesetting = cases(seed)
    for error in errors(typesetting):
        assert "does not fit" in error.message and error.hint, str(error)
        assert error.place.source.name.endswith("game.yaml") and error.place.line > 1
    if errors(typesetting):
        return
    faces = typesetting.set_aid.faces
    text = " ".join(mark.text for face in faces for mark in leaves(face.marks) if isinstance(mark, Run))
    assert not (found := lost(seed, re.sub(r"(?<=\w)- ", "", text))), found
    for face in faces:
        check_face(face, theme)


def test_each_step_has_its_number_at_its_place_on_the_picture(cases):
    checked = 0
    for seed in SEEDS:
        rules = [rule for section in mixed(seed).game["rules"] for rule in section.get("rules", ())]
        callouts = [one for rule in rules for one in rule.get("image", {}).get("callouts", ()) if "rule" in one]
        if not callouts or errors(cases(seed)[1]):
            continue
        marks = [mark for face in cases(seed)[1].set_aid.faces for mark in leaves(face.marks)]
        pictures = [mark for mark in marks if isinstance(mark, Figure) and not isinstance(mark.art, Drawing)]
        for callout in callouts:
            (across, down), number = callout["at"], callout["rule"][-1]
            places = [(one.x + one.width * across / 100, one.y + one.height * down / 100) for one in pictures]
            runs = [mark for mark in marks if isinstance(mark, Run) and mark.text == number]
            assert any(math.dist(place, (run.x, run.y)) < 5 * run.size for place in places for run in runs), seed
            checked += 1
    assert checked >= 15


def test_only_cramped_ones_are_refused(cases):
    refused = Counter(FORMS[seed % len(FORMS)] for seed in SEEDS if errors(cases(seed)[1]))
    assert refused.pop("cramped") >= 2
    assert not refused


@pytest.mark.parametrize("seed", SEEDS[: len(KINDS)])
def test_no_word_is_lost_on_the_phone_page(seed):
    file = aids.build(mixed(seed).write(Path()), formats="html").files[0]
    main = re.search(r"<main.*</main>", file.read_text(encoding="utf-8"), re.DOTALL).group()
    assert not (found := lost(seed, html.unescape(re.sub(r"<[^>]*>", " ", main)))), found


@pytest.mark.parametrize("seed", [FORMS.index(form) for form in ("sheet", "card", "deck", "folded")])
def test_its_press_file_passes_the_preflight(seed):
    game = mixed(seed)
    (file,) = aids.build(game.write(Path()), methods="press", ink_saver=game.ink_saver).files
    assert not (found := [str(fault) for fault in aids.check(file, press=True)]), found


@pytest.mark.parametrize("theme", THEMES)
def test_a_shaped_icon_in_the_title_of_a_card_clears_the_line_above(theme):
    path = write(f"""
        game: G
        theme: {theme}
        icons: {{coin: {{shape: disc, color: gold}}}}
        rules: [{{title: Cards, rules: [{{title: "Paying property supply {{coin:2}} early", cost: 3, text: Draw.}}]}}]
        aids: [{{size: tarot, each: cards}}]
    """)
    check_face(set_aids(path)[0].faces[0], read(path).theme)
