"""The kit's cover and the margins, in the game's language."""

import re

import pytest
import yaml

import aids
from aids.files import TEMPLATES
from aids.files.reader import Reader
from aids.format.themes import named_theme
from aids.impose import METHODS
from aids.impose.plan import FLIPS
from aids.typeset.text.typesetter import Typesetter
from tests.support import page_texts, write
from tests.support.generated import THEMES

WORDS, INSTRUCTIONS = (
    yaml.safe_load((TEMPLATES / name).read_text(encoding="utf-8")) for name in ("words.yaml", "instructions.yaml")
)
PHRASES = INSTRUCTIONS["margin"] | INSTRUCTIONS["cover"]
GAME = """
game: Игра
publisher: Издатель
language: ru
players: 2-4
rules:
  - {id: day, title: День, icon: sun, text: Идите на 3 клетки.}
  - {id: night, title: Ночь, text: Спите.}
  - {id: deck, title: Колода, rules: [{title: Огонь}, {title: Вода}]}
aids:
  - {id: "1", title: Карта, size: poker, front: day, back: night, methods: [same-page, fold], colors: [red, blue]}
  - {id: "2", title: Папка, size: poker, panels: 2}
  - {id: "3", title: Гармошка, size: poker, panels: 3}
  - {id: "4", title: Книжка, methods: booklet}
  - {id: "5", title: Чары, size: poker, each: deck, methods: fold}
"""


def places(phrase):
    return sorted(re.findall(r"\{\w*\}", phrase))


@pytest.mark.parametrize("language", sorted(WORDS.keys() - {"en"}))
def test_every_language_has_every_phrase_with_the_same_places_and_emphasis(language):
    assert {key: places(word) for key, word in WORDS[language].items()} == {
        key: places(word) for key, word in WORDS["en"].items()
    }
    for english, translations in PHRASES.items():
        assert translations.keys() == WORDS.keys() - {"en"}, english
        assert places(translations[language]) == places(english)
        assert translations[language].count("*") == english.count("*"), english


@pytest.mark.parametrize("theme", THEMES)
def test_every_theme_can_print_every_phrase(theme):
    typesetter = Typesetter(named_theme(Reader(), theme, None))
    letters = {letter for translations in PHRASES.values() for letter in "".join(translations.values())}
    for typecase in (typesetter.body, typesetter.title):
        assert [letter for letter in letters if not typecase.style(True, False).font_for(letter)] == []


def test_the_words_of_every_method_are_translated():
    for method in METHODS.values():
        in_margin = {method.margin_note, *(method.feed.setting.format(flip=flip) for flip in FLIPS)}
        assert in_margin <= INSTRUCTIONS["margin"].keys()
        on_cover = {method.finish, method.cutting_step}
        if method.assembly:
            on_cover |= {method.assembly.title, method.assembly.offer, *method.assembly.steps}
        assert on_cover - {""} <= INSTRUCTIONS["cover"].keys()


@pytest.mark.parametrize("options", [{"offset": (0, 0), "players": 2}, {"offset": (0.5, 0), "flip": "short"}])
def test_a_russian_kit_has_no_english_but_names(options):
    write(GAME)
    ours = write("extends: game.yaml\nchanges: [{edit: day, find: '3', to: '4'}]", "ours.yaml")
    aids.build(ours, paper="a4", **options)
    text = " ".join(page_texts("output/ours/kit.pdf"))
    assert "63,5 × 88,9 мм" in " ".join(text.split()) and "режьте от метки до метки" in text
    names = r"\S*/\S*|game-icons.net|player-?aids( calibrate)?|1-fold.pdf|Lorc|Delapouite|\bmm\b"
    assert re.findall(r"[a-z]{2,}", re.sub(names, "", text)) == []


def test_a_regional_code_takes_its_language_and_an_unknown_one_english():
    for code, heading in (("de-AT", "Druckanleitung"), ("fi", "How to print this kit")):
        aids.build(write(f"game: G\nlanguage: {code}\nrules: [{{title: A}}]"))
        assert heading in page_texts("output/game/kit.pdf")[0]


def test_stars_and_braces_in_a_name_are_no_part_of_a_phrase():
    aids.build(write("game: 5 * 3\npublisher: '\\{game\\} * Co'\nrules: [{title: A}]"))
    assert "5 * 3 is published by {game} * Co." in page_texts("output/game/kit.pdf")[0]
