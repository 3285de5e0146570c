"""What the phone page's search finds, and in what order."""

import json
import subprocess
from functools import cache
from pathlib import Path

import pytest
import yaml

import aids
from aids.format.game import own_words
from tests.outputs.phone.questions import missed
from tests.support import DATA, PHONE, ROOT, write
from tests.support.fonts import make_font

ELDRITCH, ELDAR = "eldritch-horror", "doom-of-the-eldar"
GENTLER, LAST_STAND = "eldritch-horror-gentler", "doom-of-the-eldar-last-stand"

GAMES = {
    "german": """
game: Handelsweg
language: de
rules:
  - title: Bauen
    rules:
      - {title: Straße, text: Zahle 1 Holz.}
      - {title: Würfeln, text: Wirf beide Würfel und ziehe eine Ereigniskarte.}
      - {title: Karten, text: Du darfst 7 behalten.}
      - {title: Spielende, text: Wer 10 Siegpunkte hat, id: ende}
      - {title: Kampf, text: In dieser Phase greift der Räuber an.}
""",
    "french": """
game: Le Siège
language: fr
rules:
  - title: Tour
    rules:
      - {title: Manœuvre, text: Déplacez deux chevaux.}
      - {title: Événements, text: Piochez une carte.}
      - {title: Défense, text: "L’ennemi attaque\u202f: lancez un dé."}
""",
    "greek": """
game: Αγορά
language: el
rules:
  - title: Γύρος
    rules:
      - {title: Κάρτες, text: Τράβηξε δύο.}
      - {title: Πόλεμος, text: Ρίξε το ζάρι.}
""",
    "chinese": """
game: 山海
language: zh
theme: {fonts: {fallback: bars.ttf}}
rules:
  - title: 回合
    rules:
      - {title: 移动, text: 移动到相邻的格子，然后可以战斗。}
      - {title: 战斗, text: 掷2个骰子。失败则被延误。}
      - {title: 延误, text: 下一回合不能行动。}
      - {title: 龙, text: 战士无法伤害它。}
""",
    "finnish": """
game: Tori
language: fi
rules:
  - {title: Kortti, text: Nosta yksi.}
  - {title: Taistelu, text: Heitä noppaa.}
""",
    "plain": """
game: Dungeon
rules:
  - {title: Sequence of play, text: The youngest begins.}
  - {title: Movement, text: A unit moves 3 spaces.}
  - {title: Trade, text: Exchange possessions with a neighbour.}
  - {title: Defeated, text: At 0 health you leave the board.}
  - {title: Treasury, text: Each player has 5 coins. You can count them when you like.}
  - {title: Camp, text: Recover 1 health., keywords: [nap, 'the "long" <rest>']}
  - {title: Will, text: Resist fear.}
""",
    "parts": """
game: Fair
icons: {gold: two-coins}
rules:
  - title: Stalls
    rules:
      - {title: Baker, text: "Pay 12{gold}.", brief: Purchase bread.}
      - {title: Smith, tags: [Noisy], icon: anvil, text: Mend a cart in 1 or 2 days.}
      - {title: Prices, table: {columns: [Ware, Cost], rows: [[Saffron, 1250], [Turnip, 3]]}}
      - {title: Porter, text: Carts go first. Ask the smith.}
      - {title: Carter, text: Drives.}
""",
}


@pytest.fixture(scope="module")
def page_file(tmp_path_factory, sample_page):
    """Gives a game's page, which is built once."""
    folder = tmp_path_factory.mktemp("search")
    chinese = {letter: "bar" for letter in GAMES["chinese"] if not letter.isascii()}
    make_font(str(folder / "bars.ttf"), {"bar": 700}, chinese)

    @cache
    def build(game):
        if game in GAMES:
            return aids.build(write(GAMES[game], folder / f"{game}.yaml"), formats="html", out=folder).files[0]
        return sample_page(f"content/{game}.yaml" if game in (ELDRITCH, ELDAR) else f"content/house-rules/{game}.yaml")

    return build


@pytest.fixture(scope="module")
def rank(need, need_package, page_file):
    """Gives the titles that a query finds, the best first. The page's own functions do it, in Node."""
    command = [need("Node", "node"), Path(__file__).with_name("rank.mjs")]
    need_package("linkedom")

    def titles_found(game, query):
        print(json.dumps({"page": str(page_file(game)), "query": query}), file=node.stdin, flush=True)
        return [found["title"] for found in json.loads(node.stdout.readline())]

    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as node:
        yield titles_found


@pytest.fixture(scope="module")
def search(browser, page_file):
    """Types into a game's page, which is opened once, and gives that page."""
    pages, errors = {}, []

    def type_into(game, query):
        if game not in pages:
            pages[game] = context.new_page()
            pages[game].on("pageerror", lambda error: errors.append(error))
            pages[game].goto(page_file(game).as_uri())
        pages[game].fill("#search", query)
        assert not errors
        return pages[game]

    with browser.new_context(viewport=PHONE) as context:
        yield type_into
    assert not errors


def titles(page):
    return page.locator("#results a").all_text_contents()


def marked(page):
    return {words.lower() for words in page.locator("#results mark.found").all_text_contents()}


FIRST = {
    ELDRITCH: {
        "Delayed": ["delyed", "delays", "delayed?", "what is delayed", "DELAYED", "del", "delye", "  delayed  "],
        "Devoured": ["devouring", "devuored"],
        "Reroll": ["re-roll", "reroll", "re roll", "rerolls"],
        "Place Rumor": ["rumour"],
        "Spawn Gates": ["gates", "gaet"],
        "Token Encounter": ["how do i close a gate"],
        "Defeated": ["what happens when I die"],
        "Mysteries": ["mysteries", "mystery"],
        "Tests": ["test"],
        "Trade": ["swap", "trading", "can I give my stuff to another player"],
        "Acquire Assets": ["buy"],
        "Prepare for Travel": ["how many tickets"],
        "Doom at 0": ["what happens when doom reaches 0", "ancient one awakens"],
        "Rest": ["resting", "can i rest with a monster", "no monster"],
        "Monster Surge": ["monstr surge"],
        "Strength test": ["combat strength"],
        "Setup": ["set up"],
        "Win": ["when do i win"],
    },
    ELDAR: {
        "Re-rolls": ["re-roll", "reroll", "re roll"],
        "Hive Mind": ["hivemind", "hive-mind", "hivem", "hivemnd", "hiveminds"],
        "Flesh-Stealer": ["flesh stealer", "fleshstealer"],
        "Wraithguard": ["wraith guard"],
        "Yriel’s Raiders": ["yriel's raiders", "yriels raiders"],
        "Craftworld combat": ["1:3", "bloody", "what does BC mean"],
        "Sequence of play": ["who goes first"],
        "Movement": ["how far can my units move"],
        "Casualties": ["casualty"],
        "Deep Space combat": ["deep space combat"],
    },
    "german": {
        "Straße": ["strasse", "STRASSE", "Straßen", "was kostet eine Straße?"],
        "Würfeln": ["wurfeln", "wuerfeln", "wu\u0308rfel", "Ereignis", "Ereignis-Karte"],
        "Karten": ["karte"],
        "Spielende": ["punkte", "Sieg Punkte", "ende"],
        "Kampf": ["Kampfphase", "rauber", "wie funktioniert eine Schlacht"],
    },
    "french": {
        "Manœuvre": ["manoeuvre", "cheval", "déplacer", "deplacement"],
        "Événements": ["evenement", "piocher des cartes"],
        "Défense": ["l'ennemi", "ennemis", "DEFENSE", "qu'est-ce que la défense ?"],
    },
    "greek": {"Κάρτες": ["καρτα", "ΚΑΡΤΕΣ"], "Πόλεμος": ["πολεμοσ", "πολέμου", "ζαρια"]},
    "chinese": {"战斗": ["战斗", "骰子", "2个骰子"], "延误": ["什么是延误？", "不能行动"], "龙": ["龙", "龙是什么"]},
    "finnish": {"Kortti": ["kortit", "korttia"], "Taistelu": ["taistelussa", "noppa"]},
    "plain": {
        "Sequence of play": ["who goes first"],
        "Movement": ["how far can my units move", "moving", "can a wombat move"],
        "Trade": ["can I give my stuff to another player"],
        "Defeated": ["what happens when I die", "killed"],
        "Treasury": ["money", "monye"],
        "Camp": ["can I take a nap", "naps", "long rest"],
        "Will": ["what does will do"],
    },
    "parts": {"Baker": ["purchase", "gold", "12 gold"], "Smith": ["noisy", "anvil"], "Prices": ["saffron", "1250"]},
}
NOTHING = {
    ELDRITCH: ["zzz", "banana", "dragon", "asdfgh", "the xyzzy", "?", "(.*", "gte ", "cue ", "barn-owl", "x" * 500],
    ELDAR: ["88", "3d6", "vq", "prototype"],
    "parts": ["125", "1251", "card", "21", "constructor"],
    "chinese": ["香蕉", "战争"],
}


def first_titles(game):
    return {query: title for title, queries in FIRST[game].items() for query in queries}


@pytest.mark.parametrize("game", FIRST)
def test_the_rule_that_is_meant_comes_first(rank, game):
    wanted = first_titles(game)
    assert {query: next(iter(rank(game, query)), None) for query in wanted} == wanted


@pytest.mark.parametrize("game", NOTHING)
def test_nonsense_and_near_misses_of_short_words_and_numbers_find_nothing(rank, game):
    assert [query for query in NOTHING[game] if rank(game, query)] == []


TYPE_EACH = """(box, queries) => queries.map((query) => {
  box.value = query;
  box.dispatchEvent(new Event("input"));
  return (document.querySelector("#results a") ?? document.querySelector("#status")).textContent;
})"""


@pytest.mark.parametrize("game", FIRST)
def test_the_page_shows_that_rule_or_says_that_it_found_nothing(search, game):
    wanted = first_titles(game) | dict.fromkeys(NOTHING.get(game, ()), "Nothing found")
    shown = search(game, "a").locator("#search").evaluate(TYPE_EACH, list(wanted))
    assert dict(zip(wanted, shown, strict=True)) == wanted


@pytest.mark.parametrize(
    ("game", "query", "title", "word"),
    [
        (ELDRITCH, "mystery", "Mysteries", "mysteries"),
        (ELDRITCH, "gates", "Advance Omen", "gate"),
        (ELDRITCH, "rumour", "Token Encounter", "rumor"),
        (ELDRITCH, "cities", "Prepare for Travel", "city"),
        (ELDRITCH, "artefact", "Trade", "artifacts"),
        (ELDAR, "defense", "Fortified", "defence"),
        (ELDAR, "reroll", "Farseer", "re-roll"),
        (ELDAR, "hivemind", "Not counted", "hive mind"),
        ("german", "karte", "Würfeln", "ereigniskarte"),
        ("chinese", "延误", "战斗", "延误"),
    ],
)
def test_other_forms_of_a_word_are_found_and_marked(search, game, query, title, word):
    page = search(game, query)
    assert title in titles(page) and word in marked(page)


def test_a_title_comes_before_a_mention_and_an_exact_word_before_a_near_one(rank):
    assert rank("parts", "smith") == ["Smith", "Porter"]
    assert rank("parts", "carts")[-2:] == ["Porter", "Smith"]
    assert rank(ELDRITCH, "mystery")[:2] == ["Mysteries", "First Mystery"]


def test_near_matches_and_common_words_do_not_swamp_the_list(search):
    assert titles(search(ELDRITCH, "what is delayed")) == ["Delayed"]
    assert marked(search(ELDRITCH, "what is delayed")) == {"delayed"}
    assert set(titles(search(ELDRITCH, "epic monster"))[:3]) == {"Monster Cup", "Combat Encounter", "Wound it"}
    assert "right" not in marked(search(ELDRITCH, "fight"))
    assert titles(search("parts", "12")) == ["Baker"]  # and not "1 or 2"


@pytest.mark.parametrize(("with_keywords", "most_misses"), [(True, 1), (False, 11)])
def test_most_questions_have_a_right_rule_among_the_first_three(rank, tmp_path, with_keywords, most_misses):
    """The ranking and the keywords were tuned on these, so they guard against a loss and measure nothing."""
    questions = json.loads((DATA / "questions/model-labelled-tuning.json").read_text("utf-8"))
    assert len(missed(questions, tmp_path, with_keywords)) <= most_misses


def test_each_language_has_its_lists_and_a_page_only_its_own(page_file):
    for code in yaml.safe_load((ROOT / "templates/words.yaml").read_text("utf-8")):
        assert own_words(code, "search-words.yaml").keys() == {"endings", "stop-words", "synonyms"}
    german = page_file("german").read_text("utf-8")
    assert "Münze" in german and "currency" not in german
    assert "data-synonyms" not in page_file("finnish").read_text("utf-8")


def test_only_the_last_word_may_be_unfinished(search):
    assert titles(search("parts", "saf")) == ["Prices"]
    assert titles(search("parts", "saf ")) == []


@pytest.mark.parametrize(
    ("game", "changed"),
    [(GENTLER, {"Rest", "Trade", "Prepare for Travel", "Study"}), (LAST_STAND, {"Yriel", "Farseer", "Last stand"})],
)
def test_house_rules_finds_their_list_and_each_of_them(search, game, changed):
    page = search(game, "house rules")
    assert page.locator("#results a").first.get_attribute("href") == "#changes"
    assert set(titles(page)[1:]) == changed


def test_old_wording_is_not_found(rank):
    assert "Yriel" in rank(ELDAR, "double")
    assert "Yriel" not in rank(LAST_STAND, "double")
    assert rank(LAST_STAND, "triple") == ["Yriel"]


def test_a_result_has_its_section_its_tags_and_its_text_with_icons(search):
    result = search(ELDRITCH, "rest").locator("#results li").first
    words = result.inner_text().replace("\N{WORD JOINER}", "").split()
    assert " ".join(words) == "Rest 1 · Action Phase No Monster Recover 1 and 1, up to your maximum."
    assert result.get_by_role("img", name="health").is_visible()


def test_a_result_shows_the_row_of_a_table_under_its_headings(search):
    page = search("parts", "turnip")
    assert [row.split() for row in page.locator("#results tr").all_inner_texts()] == [["Ware", "Cost"], ["Turnip", "3"]]


def test_a_long_rule_is_shown_from_near_the_match(search):
    text = search(ELDRITCH, "new investigator end").locator("#results li", has_text="Defeated").first.inner_text()
    assert "… Pass on the Lead" in text and "Doom advances" not in text
