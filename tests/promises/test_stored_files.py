"""Files that users stored still open whole, and an aid that fitted still fits."""

import html
import re
from pathlib import Path

import pytest
from PIL import Image
from pypdf import PdfReader

import aids
from tests.promises import expected
from tests.support import in_order, pictures

pytestmark = pytest.mark.usefixtures("stored")

BUILDS = expected("builds") | expected("kelp-coast")
ROOTS = {"eldar-chain": "art", "eldar-removals": "art"}
"""These name a picture outside their own folder, so they take the step in CHANGELOG.md."""
FEWEST_WORDS_TO_PART = 5


def squeezed(text):
    """Without what the look decides: case, spaces, hyphens and the shape of quotes."""
    return re.sub(r"""[\s\-\u00ad‐"'‘’“”]""", "", text).casefold()


def holds(text, phrase):
    """A long phrase may be parted once, by the small print and the heading between two sides."""
    text, words = squeezed(text), phrase.split()
    if squeezed(phrase) in text:
        return True
    if sum(word.isalpha() and not word.isupper() for word in words) < FEWEST_WORDS_TO_PART:
        return False
    for cut in range(1, len(words)):
        start, end = squeezed("".join(words[:cut])), squeezed("".join(words[cut:]))
        if end in text.partition(start)[2]:
            return True
    return False


def words_of(file):
    if file.suffix == ".pdf":
        return in_order(file)
    page = file.read_text(encoding="utf-8")
    return html.unescape(re.sub(r"<(script|style).*?</\1>|<[^>]*>", "", page, flags=re.DOTALL))


def shows(pages, picture):
    """The stored picture is all of one colour."""
    with Image.open(picture) as image:
        color = image.convert("RGB").getpixel((0, 0))
    areas = [one for page in pages for count, one in page.getcolors(1 << 24) if count >= 20]
    return any(one == pytest.approx(color, abs=3) for one in areas)


@pytest.mark.parametrize("name", BUILDS)
def test_a_stored_file_prints_whole_on_as_many_pages(name):
    case = BUILDS[name]
    report = aids.build(**case["arguments"], out="out", root=ROOTS.get(name), strict="may_warn" not in case)

    written = {file.relative_to("out").as_posix() for file in report.files}
    assert written >= set(case["files"])
    assert {file: len(PdfReader(Path("out", file)).pages) for file in case["pages"]} == case["pages"]
    for file, phrases in case["holds"].items():
        text = words_of(Path("out", file))
        assert [phrase for phrase in phrases if not holds(text, phrase)] == [], file
        assert [phrase for phrase in case.get("lacks", []) if squeezed(phrase) in squeezed(text)] == [], file
        times = case.get("times", {}).get(file, {})
        assert {phrase: squeezed(text).count(squeezed(phrase)) for phrase in times} == times, file
    for file, names in case.get("pictures", {}).items():
        pages = pictures(Path("out", file), dpi=40)
        assert [picture for picture in names if not shows(pages, picture)] == [], file


@pytest.mark.parametrize("name", ROOTS)
def test_a_stored_file_that_needs_an_upgrade_step_is_told_which(name):
    with pytest.raises(aids.InputError, match=f"add --root {ROOTS[name]}"):
        aids.build(**BUILDS[name]["arguments"], out=None)


def test_own_pictures_and_icons_are_drawn():
    """The icon "br" is only in a line of text here, where an ordinary word must not take its place."""
    colors = {
        "art/board.png": (0x00, 0xA0, 0xE0),
        "art/seal.png": (0xFF, 0x6A, 0x00),
        "art/bridge.svg": (0xE6, 0x00, 0x7E),
        "art/stall.jpg": (0x70, 0xD0, 0x00),
    }
    Path("awake.yaml").write_text("extends: moth-market.yaml\nchanges:\n  - remove: doze\n", encoding="utf-8")
    (file,) = aids.build("awake.yaml", aids="tight-sheet", formats="png").files
    with Image.open(file) as picture:
        drawn = [color for count, color in picture.convert("RGB").getcolors(1 << 24) if count >= 50]
    for name, color in colors.items():
        assert any(one == pytest.approx(color, abs=3) for one in drawn), name


def test_the_phone_page_has_the_users_words():
    page = aids.build("eldritch/3-ours.yaml", formats="html", strict=True).files[0]
    text = words_of(page)
    phrases = BUILDS["eldritch-chain"]["holds"]["3-ours/summary-duplex.pdf"]
    assert [phrase for phrase in phrases if not holds(text, phrase)] == []


def test_saved_settings_still_move_the_backs(monkeypatch):
    def card(**options):
        (file,) = aids.build("moth-market.yaml", aids="tight-card", methods="duplex", **options).files
        return [page.get_contents().get_data() for page in PdfReader(file).pages]

    unmoved, moved = card(), card(offset=(-1.25, 0.5))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(Path("config").resolve()))
    assert card() == moved != unmoved


@pytest.mark.parametrize("game", expected("bundled-games"))
def test_house_rules_can_name_every_rule_aid_and_icon_of_a_bundled_game(game, cli):
    names = expected("bundled-games")[game]
    listing = cli("list", game).stdout
    assert set(names["aids"]) | set(names["rules"]) <= set(re.findall(r"^ +(\S+)", listing, re.MULTILINE))

    lines = [f"extends: {game}", 'label: ""', "changes:"]
    for rule_id, path in names["rules"].items():
        lines += [f"  - {{replace: {rule_id}, color: teal}}", f"  - {{replace: {path}, color: teal}}"]
    icons = " ".join(f"{{{icon}}}" for icon in names["icons"])
    lines.append(f'  - {{add: top, title: Icons, text: "All of them {icons}"}}')
    Path("every-name.yaml").write_text("\n".join(lines), encoding="utf-8")
    report = aids.build("every-name.yaml", aids=names["aids"], out=None, strict=True)
    assert {aid.id for aid in report.aids} == set(names["aids"])
