"""Translations, through the catalogue as a translator meets it."""

import html
import re
import shutil
import subprocess
from pathlib import Path

import polib
import pypdf
import pytest
import yaml

import aids
from aids.blocks import KINDS
from aids.commands.translating import translate_game
from aids.diagnostics import no_progress
from aids.edition import Styling, read_edition
from aids.edition.selection import select_games
from aids.files import CONTENT
from aids.model.blocks import texts_in
from aids.model.game import walk
from tests.support import DATA, write
from tests.support.hosting import documents

GAME = """
game: Salt Road
players: 2-3
icons: {coin: {shape: disc}}
values:
  wage: {table: prices, column: Wage}
rules:
  - title: Travel
    text: Move up to 3 spaces. Then rest.
  - title: Trade
    text: Pay {coin:2} for {wage} goods, as in {see:travel}.
  - title: Prices
    table:
      by: players
      columns: [Players, Wage, Road, Result]
      rows: [[2, 7, Dry, AD], [3, 9, Wet, AD]]
      legend: {AD: All done}
      colors: {Wet: blue}
"""
GERMAN = {
    "Travel": "Reisen",
    "Move up to 3 spaces. Then rest.": "Ziehe bis zu 3 Felder. Raste dann.",
    "Pay {coin:2} for {wage} goods, as in {see:travel}.": 'Wie bei {see:travel}: {wage} "Waren" für {coin:2}.',
    "Wage": "Lohn",
    "Wet": "Nass",
}
_CYRILLIC = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ", "авсгеггпіікілпорягѕтиуихугАВСГЕГОНІЈКГМИОРОЯЅТИУШХУЗ"
)


def pseudo(source):
    """No Latin letter is left outside braces."""
    return re.sub(
        r"\{[^{}]*(?:\{[^{}]*\})?\}|[^{]+", lambda m: m[0] if m[0][0] == "{" else m[0].translate(_CYRILLIC), source
    )


def german(source):
    return GERMAN.get(source, source)


def translate(game="game.yaml", code="de", wording=None, house_rules=()):
    """The catalogue, with `wording` applied to every entry if it is given."""
    translate_game(str(game), code, tuple(map(str, house_rules)), None, no_progress)
    catalogue = polib.pofile(f"{Path(game).stem}.{code}.po")
    if wording:
        for entry in catalogue:
            entry.msgstr, entry.flags = wording(entry.msgid), []
        catalogue.save()
    return catalogue


def live(catalogue):
    return {entry.msgid: entry for entry in catalogue if not entry.obsolete}


def reading(game="game.yaml", code="de", players=None, **options):
    (files,) = select_games((str(game),), ()).games
    return read_edition(files._replace(language=code), Styling(), players, **options)


def rules_of(game="game.yaml", **options):
    read = reading(game, **options)
    assert not read.faults
    return {rule.id: rule for rule in walk(read.edition.resolved.rules)}


def text_of(rule):
    return list(texts_in(rule.body))[-1]


@pytest.fixture
def game():
    write(GAME, "game.yaml")
    return translate(wording=german)


def test_the_catalogue_has_words_alone_and_names_their_rules(game):
    assert [(entry.msgctxt, entry.msgid) for entry in game if entry.msgctxt.startswith("prices")] == [
        ("prices: title", "Prices"),
        *(("prices: table", words) for words in ("Players", "Wage", "Road", "Result", "Dry", "Wet", "All done")),
    ]


@pytest.mark.skipif(not shutil.which("msgfmt"), reason="needs gettext")
def test_gettext_takes_it_with_fuzzy_and_obsolete_entries(game):
    write(
        GAME.replace("3 spaces. Then rest.", '4 \\"spaces\\".').replace("Wet, AD", "5, 2d6").replace("{Wet:", "{Dry:"),
        "game.yaml",
    )
    catalogue = translate()
    assert catalogue.fuzzy_entries()
    assert catalogue.obsolete_entries()
    subprocess.run(["msgfmt", "-c", "-o", "game.mo", "game.de.po"], check=True, capture_output=True)


def test_values_references_colours_and_quotes_follow(game):
    rules = rules_of(players=3)
    assert text_of(rules["trade"]).plain == "Wie bei Reisen: 9 „Waren“ für {coin:2}."
    (table,) = rules["prices"].body
    assert (list(table.colors), table.highlighted_row) == (["Nass"], 1)


def test_a_changed_text_is_fuzzy_and_an_error_until_it_is_checked(game):
    write(GAME.replace("up to 3", "up to 4"), "game.yaml")
    (before_update,) = reading().faults
    entry = live(translate())["Move up to 4 spaces. Then rest."]
    assert (entry.msgstr, entry.fuzzy) == ("Ziehe bis zu 3 Felder. Raste dann.", True)
    assert entry.previous_msgid == "Move up to 3 spaces. Then rest."
    assert "player-aids translate game.yaml de" in before_update.hint
    assert "fuzzy" not in before_update.hint
    assert 'remove its "fuzzy" line' in reading().faults[0].hint
    for fault in (before_update, *reading().faults):
        assert fault.severity == "error"
        assert fault.place.source.lines[fault.place.line - 1].startswith('msgstr "Ziehe')
    write(GAME, "game.yaml")
    assert not live(translate())["Move up to 3 spaces. Then rest."].fuzzy


def test_renaming_and_inserting_lose_no_translation(game):
    changed = GAME.replace("title: Prices", "title: Costs").replace("table: prices", "table: costs")
    write(changed.replace("rows: [", "rows: [[1, 5, Icy, AD], "), "game.yaml")
    entries = live(translate())
    assert {source for source, entry in entries.items() if not entry.translated()} == {"Costs", "Icy"}
    assert (entries["Wet"].msgstr, entries["Costs"].msgstr) == ("Nass", "Prices")


@pytest.mark.parametrize(
    ("old", "new", "severity", "words"),
    [
        ("für {coin:2}", "für {coin:3}", "error", "lacks {coin:2} and adds {coin:3}"),
        ("bei {see:travel}", "bei {see:trade}", "error", "lacks {see:travel}"),
        (": {wage} ", ": viele ", "error", "lacks {wage}"),
        (": {wage} ", ": {lohn} ", "error", 'unknown icon "lohn"'),
        ("zu 3 Felder", "zu 4 Felder", "warning", "lacks 3 and adds 4"),
        ('"Lohn"', '""', "error", '"Wage" has no translation'),
        ('"Lohn"', '"Lohn', "error", "can't be read"),
        ('"Lohn"', "Lohn", "error", "can't be read"),
        ('msgstr "Lohn"', 'mgstr "Lohn"', "error", "can't be read"),
    ],
)
def test_a_faulty_entry_is_reported_at_its_line(game, old, new, severity, words):
    text = Path("game.de.po").read_text(encoding="utf-8")
    write(text.replace(old, new), "game.de.po")
    (fault,) = reading().faults
    assert (fault.severity, fault.place.line) == (severity, text[: text.index(old)].count("\n") + 1)
    assert words in fault.message


def test_an_empty_catalogue_gives_a_few_errors_and_counts_the_rest():
    write(GAME, "game.yaml")
    catalogue = translate()
    *told, rest = reading().faults
    assert len(told) == 5
    assert rest.message.startswith(f"{len(catalogue) - 5} more")


def test_gaps_fall_back_for_the_editor():
    write(GAME, "game.yaml")
    assert "player-aids translate game.yaml de" in reading().faults[0].hint
    translate(wording=lambda source: GERMAN.get(source, ""))
    read = reading(allows_gaps=True)
    assert not read.faults
    assert read.edition.gaps
    assert [rule.title.plain for rule in read.edition.resolved.rules] == ["Reisen", "Trade", "Prices"]
    write("nonsense", "game.de.po")
    read = reading(allows_gaps=True)
    assert (len(read.faults), read.edition.gaps) == (1, ())


def test_house_rules_take_from_the_catalogue_of_their_game(game):
    write("extends: game.yaml\nchanges: [{edit: travel, find: to 3, to: to 5}]", "ours.yaml")
    entries = live(translate("ours.yaml"))
    unsure = {source: entry.msgstr for source, entry in entries.items() if not entry.translated()}
    assert unsure == {
        "Move up to 5 spaces. Then rest.": "Ziehe bis zu 3 Felder. Raste dann.",
        "Move up to 3 spaces.": "Ziehe bis zu 3 Felder.",
    }


@pytest.mark.parametrize(
    ("change", "translation", "marked"),
    [
        ("{append: travel, note: Fly away.}", "Fliege. Weit weg.", "Fliege. Weit weg."),
        ("{append: travel, text: Eat well.}", "Ziehe 3. Raste. Iss **sehr** gut.", "Iss sehr gut."),
        ("{append: travel, text: Eat well.}", "Ziehe 3, raste und iss.", ""),
        ("{edit: travel, find: to 3, to: to 5}", "Bis zu 5 Felder, dann Rast.", "5"),
        ("{edit: travel, find: rest, to: sleep}", "Ziehe 3. Schlafe dann.", ""),
        ("{edit: travel, find: ' Then rest.', to: ''}", "Ziehe 3.", ""),
    ],
)
def test_marks_carry_over_by_the_stated_rules(game, change, translation, marked):
    write(f"extends: game.yaml\nchanges: [{change}]", "ours.yaml")
    *_, source = (entry.msgid for entry in translate("ours.yaml") if entry.msgctxt in ("travel: text", "travel: note"))
    translate("ours.yaml", wording=lambda each: translation if each == source else each)
    travel = rules_of("ours.yaml")["travel"]
    assert "".join(span.text for span in text_of(travel).spans) == translation.replace("*", "")
    assert "".join(span.text for span in text_of(travel).spans if span.style.mark) == marked
    assert [label.text.plain for label in travel.labels] == ["Hausregel"]


def test_a_language_that_the_program_lacks_gets_its_words_from_the_catalogue(game):
    assert "Example" not in live(game)
    translate(code="eo", wording=lambda source: {"Example": "Ekzemplo"}.get(source, source))
    assert reading(code="eo").edition.resolved.words["example"] == "Ekzemplo"


def pages_of(path):
    return [page.extract_text() for page in pypdf.PdfReader(path).pages]


def test_two_languages_make_a_front_and_a_back_and_need_only_their_own_texts():
    write(GAME + "aids: [{id: all}, {id: card, size: a6, show: [travel], languages: [en, de]}]", "game.yaml")
    others = ("Trade", "Pay {coin:2} for {wage} goods, as in {see:travel}.")
    translate(wording=lambda source: "" if source in others else german(source))
    (file,) = aids.build("game.yaml", aids="card").files
    front, back = pages_of(file)
    assert file.name == "card-duplex.pdf"
    assert ("Then rest" in front, "Raste" in front, "Then rest" in back, "Raste" in back) == (True, False, False, True)


def test_each_card_of_a_deck_has_its_translation_on_its_back():
    cards = "rules: [{title: All, rules: [{title: Travel}, {title: Wage}]}]"
    write(f"game: G\n{cards}\naids: [{{size: poker, each: all, sides: 1, languages: [en, de]}}]", "game.yaml")
    translate(wording=german)
    (file,) = aids.build("game.yaml", methods="screen").files
    titles = [re.search("travel|reisen|wage|lohn", page.lower())[0] for page in pages_of(file)]
    assert titles == ["travel", "reisen", "wage", "lohn"]


@pytest.mark.parametrize("keys", ["languages: [de]", "languages: [en, German]", "languages: [en, de], sides: 2"])
def test_languages_are_two_on_an_aid_of_one_side(game, keys):
    write(GAME + f"aids: [{{{keys}}}]", "game.yaml")
    (fault,) = aids.check("game.yaml")
    assert "language" in fault.message


# Whole games.


def samples():
    write('<svg viewBox="0 0 9 3"><circle cx="4" cy="1" r="1"/></svg>', "dot.svg")
    blocks = [{kind: yaml.safe_load((DATA / "blocks" / f"{kind}.yaml").read_text(encoding="utf-8"))} for kind in KINDS]
    write("title,text,Might,tags\nEmber,Burn brightly.,Strong,Spell\n", "cards.csv")
    rules = [{"title": f"Sample {at}", **block} for at, block in enumerate(blocks)]
    rules.append({"title": "Cards", "icon": "camel", "from": "cards.csv"})
    about = {"game": "Samples", "notice": "Small print.", "version": "Second edition", "publisher": "Nobody"}
    write(
        yaml.safe_dump(
            {**about, "values": {"purse": "plenty"}, "rules": [*rules, {"title": "Pay", "text": "Take {purse}."}]}
        ),
        "samples.yaml",
    )
    changes = [
        {"remove": "sample-0"},
        {"move": "sample-1", "after": "sample-3"},
        {"add": "top", "title": "Fresh", "rules": [{"title": f"Again {at}", **one} for at, one in enumerate(blocks)]},
        {"replace": "ember", "cost": "Dear", "text": "Glow."},
    ]
    ours = {"extends": "samples.yaml", "label": "Ours", "values": {"purse": "little"}, "changes": changes}
    return write(yaml.safe_dump(ours, sort_keys=False), "ours.yaml")


WHOLE_GAMES = [*sorted((CONTENT / "house-rules").glob("*.yaml")), samples]


CREDIT_AND_STAMP = r"[A-Za-z,\s]+\(game-icons\.net|\S*creativecommons\S*|\b[A-Z0-9]{4}\b"


def words_in(files):
    """With those that are only read aloud."""
    pdf, page = (next(file for file in files if file.suffix == suffix) for suffix in (".pdf", ".html"))
    markup = re.sub(r"(?s)<(script|style)\b.*?</\1>", "", page.read_text(encoding="utf-8"))
    said = re.findall(r'(?:aria-label|alt|title|placeholder)="([^"]*)"', markup)
    reader = pypdf.PdfReader(pdf)
    objects = (reader.get_object(number) for number in range(1, reader.trailer["/Size"]))
    said += [each["/Alt"] for each in objects if isinstance(each, dict) and "/Alt" in each]
    return html.unescape(" ".join([*pages_of(pdf), re.sub("<[^>]*>", " ", markup), *said]))


@pytest.mark.parametrize("game", WHOLE_GAMES, ids=lambda game: getattr(game, "stem", "samples"))
def test_no_word_of_the_original_is_left(game):
    game = game() if callable(game) else game
    translate(game, "ru", pseudo)
    first_aid = reading(game, "ru").edition.resolved.aids[0].id
    report = aids.build(game, language="ru", aids=first_aid, methods="screen", formats=["pdf", "html"], size="sheet")
    assert {file.parent.name for file in report.files} == {f"{Path(game).stem}-ru"}
    printed = set(re.findall("[a-z]{3,}", re.sub(CREDIT_AND_STAMP, "", words_in(documents(report.files))).lower()))
    printed -= {"iphone", "javascript"}  # names, which Russian writes in Latin letters
    assert not printed, " ".join(sorted(printed))


@pytest.mark.parametrize(
    "game", sorted(CONTENT.glob("*.yaml")) + WHOLE_GAMES, ids=lambda game: getattr(game, "stem", "samples")
)
def test_a_translation_in_the_same_words_changes_nothing(game):
    game = game() if callable(game) else game
    translate(game, "en-GB", lambda source: source)

    def printed(code):
        resolved = reading(game, code, players=2).edition.resolved
        texts = [*resolved.texts(), *(change.was for change in resolved.changes)]
        spans = ([span for span in text.spans if not span.style.deleted] for text in texts)
        return [
            [(letter, span.style) for span in each for letter in span.plain.replace(" ", "")] for each in spans if each
        ]

    assert printed("en-GB") == printed(None)
