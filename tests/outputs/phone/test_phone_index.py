"""The phone page without JavaScript: what it says is missing, and its index."""

import json

import lxml.html
import pytest
from playwright.sync_api import expect

import aids
from tests.support import PHONE, write

GAME = """\
game: Ferry
players: 2-4
rules:
  - title: 1 · Crossing
    rules:
      - {title: "{anchor} Sunk", text: Start again., keywords: [die, sunk, "<b>drown"]}
      - {text: Nobody rows at night., keywords: [dark]}
      - {title: Duel, text: Fight., players: 2, keywords: [fight]}
  - {title: Fares, text: Pay.}
aids: [{id: sheet}, {id: card, size: poker, front: [fares]}]
"""


def built(game=GAME, **options):
    return aids.build(write(game), formats="html", **options).files[0]


def index_in(file):
    """Its headings and entries, in order. Each entry must lead somewhere."""
    page = lxml.html.fromstring(file.read_text(encoding="utf-8"))
    for address in page.xpath("//*[@id='index']//a/@href"):
        assert page.xpath("//*[@id=$id][not(ancestor::template)]", id=address[1:])
    return [one.text_content() for one in page.xpath("//*[@id='index']/*[self::h3 or self::a]")]


def test_it_has_titles_and_keywords_under_their_letters():
    assert index_in(built(players=3)) == [
        *("B", "<b>drown → Sunk"),
        *("C", "Crossing"),
        *("D", "dark → Nobody rows at night.", "die → Sunk"),
        *("F", "Fares"),
        *("S", "Sunk Crossing"),
    ]


def test_it_has_only_the_rules_that_the_page_shows():
    assert "fight → Duel" in index_in(built(players=2))
    assert index_in(built(aids="card")) == ["F", "Fares"]


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("en", "#, 2 dice, 10 dice, A, Act 9, act 10, Action, “Aid”, O, Œuvre, Øl, Z, Zoo"),
        ("fr", "E, Eau, École, Effet, Été, Z, Zone"),
        ("de", "A, Ärger, Arm, M, Maße, Mast, Z, Zug"),
        ("sv-FI", "A, Arm, Z, Zon, Å, År, Ä, Ära, Ö, Öga"),
        ("es", "N, Nube, Ñ, Ñu, O, Oro"),
        ("cs", "C, Cíl, Č, Čas, H, Hra, Ch, Chyba, I, Ikona"),
        ("pl", "L, Los, Ł, Ład, Z, Zysk, Ż, Żeton"),
        ("el", "Α, Άμυνα, Αρχή, Ε, Ένα, Ω, Ώρα"),
        ("ru", "Е, Еда, Ёж, Ель, И, Игра, Й, Йод, Я, Яд"),
        ("uk", "Г, Гра, Ґ, Ґанок, Е, Етап, Є, Єдність, І, Ім’я, Ї, Їжа, К, Кін"),
        ("ja", "か, ガイド, かいふく, カード, た, ターン, …, 勝利, 手番"),
        ("ko", "ᄀ, 가방, 게임, ᄎ, 차례"),
    ],
)
def test_it_is_in_the_order_of_the_games_alphabet(language, expected):
    expected = expected.split(", ")
    keywords = json.dumps([term for term in reversed(expected) if len(term) > 1 and term != "Ch"])
    file = built(f"game: G\nlanguage: {language}\nrules: [{{text: X, keywords: {keywords}}}]")
    assert [line.removesuffix(" → X") for line in index_in(file)] == expected


def test_without_script_it_says_why_and_the_index_leads_to_a_rule(visit):
    page = visit(built(), java_script_enabled=False)
    expect(page.get_by_text("need JavaScript")).to_be_in_viewport()
    page.get_by_role("navigation").get_by_role("link", name="Index").click()
    page.get_by_role("link", name="D", exact=True).click()
    page.get_by_role("link", name="die").click()
    expect(page.locator(".rule:target")).to_contain_text("Start again.")
    expect(page.get_by_text("Start again.")).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]


def test_with_script_neither_is_there(visit):
    page = visit(built())
    assert "JavaScript" not in page.inner_text("body") and "Index" not in page.inner_text("body")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_both_show_and_are_accessible_where_a_preview_strips_the_script_out(visit, serious_violations, scheme):
    before_script = built().read_text(encoding="utf-8").partition("<script>")[0]
    page = visit(write(before_script, "stripped.html"), color_scheme=scheme)
    expect(page.get_by_text("need JavaScript")).to_be_visible()
    expect(page.get_by_role("region", name="Index")).to_be_visible()
    assert not serious_violations(page)
