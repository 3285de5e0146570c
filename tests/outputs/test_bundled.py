"""The two bundled games, as a plain build makes them."""

import re
from collections import Counter

import pdfplumber
import pytest
import yaml
from pypdf import PdfReader

import aids
from tests.support import ROOT, in_order, page_texts, text_of, write
from tests.support.paper import MM, read_sides

PAGES = {
    "eldritch-horror/summary-duplex.pdf": 2,
    "eldritch-horror/turn-card-same-page.pdf": 2,
    "eldritch-horror/turn-card-fold.pdf": 1,
    "eldritch-horror/kit.pdf": 6,
    "doom-of-the-eldar/summary-duplex.pdf": 2,
    "doom-of-the-eldar/reference-single.pdf": 1,
    "doom-of-the-eldar/special-units-duplex.pdf": 2,
    "doom-of-the-eldar/kit.pdf": 8,
}


def test_the_files_and_their_pages(bundled):
    found = {path.relative_to(bundled).as_posix(): len(PdfReader(path).pages) for path in bundled.glob("*/*.pdf")}
    assert found == PAGES
    first, second = PdfReader(bundled / "eldritch-horror/turn-card-same-page.pdf").pages
    assert first.get_contents().get_data() == second.get_contents().get_data()


def typed_words(node, key=""):
    """Straight from the YAML, without the program's reader."""
    if isinstance(node, dict):
        unprinted = ("id", "icon", "color", "colors", "numbered", "by", "layout", "next", "no", "keywords")
        return [word for name, value in node.items() if name not in unprinted for word in typed_words(value, name)]
    if isinstance(node, list):
        return [word for value in node for word in typed_words(value, key)]
    return re.findall(r"\w+", re.sub(r"\{[\w:-]+\}", " ", node))


@pytest.mark.parametrize("game", ["eldritch-horror", "doom-of-the-eldar"])
def test_every_word_of_the_yaml_is_in_the_pdfs_inside_the_safe_area(bundled, game):
    safe = []
    for path in (path for path in (bundled / game).glob("*.pdf") if path.name != "kit.pdf"):
        with pdfplumber.open(path) as pdf:
            for page, side in zip(pdf.pages, read_sides(path), strict=True):
                (down, across), folds = side.cuts(), side.cuts(dashed=True)
                last = None
                for char in page.chars:
                    x, y = (char["x0"] + char["x1"]) / 2, (char["top"] + char["bottom"]) / 2
                    if down[0] < x < down[-1] and across[0] < y < across[-1]:
                        assert all(not char["x0"] - 3 * MM < cut < char["x1"] + 3 * MM for cut in down + folds[0])
                        assert all(not char["top"] - 3 * MM < cut < char["bottom"] + 3 * MM for cut in across)
                        is_next = last and abs(complex(x, y) - last) < 1.05 * max(char["width"], char["height"])
                        safe.append(char["text"] if is_next else " " + char["text"])
                        last = complex(x, y)
    found = Counter(re.findall(r"\w+", re.sub(r"(?<=[a-z])- ", "", "".join(safe))))
    source = yaml.load((ROOT / "content" / f"{game}.yaml").read_text(encoding="utf-8"), yaml.BaseLoader)
    wanted = typed_words([source[key] for key in ("game", "notice", "version", "rules")])
    assert len(wanted) > 1000
    assert not Counter(wanted) - found


def test_the_kit_has_a_cover_and_starts_each_aid_on_an_odd_page(bundled):
    cover, blank, summary, _, reference, its_back, deck, _ = page_texts(bundled / "doom-of-the-eldar/kit.pdf")
    assert blank == its_back == ""
    assert "Rules summary" in summary and "Craftworld combat" in reference and "Hive Mind" in deck
    for words in ("3–4 Rules summary", "A4", "100 %", "flip on long edge", "card stock", "Universal Head", "Lorc"):
        assert words in cover
    assert "Fold and glue" not in cover
    assert "Fold and glue" in text_of(bundled / "eldritch-horror/kit.pdf")


def test_pdfs_have_a_title_a_language_bookmarks_and_embedded_fonts(bundled):
    reader = PdfReader(bundled / "eldritch-horror/summary-duplex.pdf")
    assert (reader.metadata.title, reader.root_object["/Lang"]) == ("Eldritch Horror: Rules summary", "en")
    assert [entry.title for entry in reader.outline[1]][:2] == ["Setup", "Each round"]
    assert not aids.check(sorted(bundled.glob("*/*.pdf")))


def test_the_turn_card_has_the_figures_for_the_table_and_follows_their_cells():
    def card(game, players):
        return in_order(aids.build(game, aids="turn-card", methods="fold", players=players, strict=True).files[0])

    def figures(text):
        return re.search(r"Gates Spawn (\d).*Surge Spawn (\d) on each.*Clues Spawn (\d)", text).groups()

    assert figures(card("eldritch-horror", 1)) == ("1", "1", "1")
    assert figures(card("eldritch-horror", 5)) == ("2", "2", "3")
    ours = write("extends: eldritch-horror\nchanges: [{edit: reference-card, row: 5-6, column: Clues, to: 4}]")
    assert figures(card(ours, 5)) == ("2", "2", "4")
    assert card("eldritch-horror", None).count("As on the Reference card") == 2


def test_references_lead_to_the_other_side_and_the_other_sheet(bundled):
    assert "Reference card (side 1) says" in text_of(bundled / "eldritch-horror/summary-duplex.pdf")
    assert "Craftworld combat (Combat and special units)" in text_of(bundled / "doom-of-the-eldar/summary-duplex.pdf")
