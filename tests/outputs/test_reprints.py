"""`printed`, and `build --changed`."""

import json
import random
import re
from collections import Counter
from pathlib import Path

import pytest

import aids
from tests.support import page_texts, write

STAMP = r"\b[CDFHJKLNPRTVXY234679]{4}\b"
WORDS = ["apple", "basket", "cider", "damson", "elder", "fig", "grove", "honey"]
REPRINT = Path("output/game/reprint.pdf")


def game(cards=4, **aid):
    deck = [{"title": f"Card {number}", "text": f"Take {number} figs."} for number in range(cards)]
    rules = [{"title": f"Rule {number}", "text": "Pick a fruit and pass the basket. " * 5} for number in range(8)]
    return {
        "game": "Fruit",
        "version": "1",
        "rules": [{"id": "rules", "title": "Rules", "rules": rules}, {"id": "cards", "title": "Cards", "rules": deck}],
        "aids": [
            {"id": "sheet", "size": "a6", "sides": 4, "show": ["rules"], **aid},
            {"id": "deck", "size": "poker", "each": "cards"},
        ],
    }


def save(data):
    write(json.dumps(data, indent=1))


def reprinted(**options):
    """How many faces of the reprint bear each stamp. The cover has no ruler in its margin."""
    if not aids.build("game.yaml", changed=True, **options).files:
        assert not REPRINT.exists()
        return Counter()
    pages = [page for page in page_texts(REPRINT) if re.search(r"\d (mm|in) +·", page) or "Rule " in page]
    return Counter(stamp for page in pages for stamp in re.findall(STAMP, page))


def on_paper():
    """The stamps of each piece's faces, by all the other words on them but the version."""
    pieces = {}
    for file in aids.build("game.yaml", methods="screen", out="screen").files:
        pages = page_texts(file)
        for faces in (" ".join(pages[start : start + 2]) for start in range(0, len(pages), 2)):
            pieces[re.sub(rf"{STAMP}|Version \d+|\s", "", faces)] = re.findall(STAMP, faces)
    return pieces


def change(data, chance):
    """A change of any sort, which may leave every piece as it is."""
    siblings = chance.choice(data["rules"])["rules"]
    rule = chance.choice(siblings)
    words = " ".join(chance.choices(WORDS, k=chance.choice([1, 2, 30])))
    match chance.randrange(7):
        case 0 | 1:
            rule["text"] += f" {words}."
        case 2:
            rule["title"] += f" {chance.choice(WORDS)}"
        case 3:
            siblings.insert(chance.randrange(len(siblings)), {"title": f"Rule {chance.random():.2f}", "text": words})
        case 4:
            siblings.remove(rule)
        case 5:
            chance.shuffle(siblings)
        case 6:
            data["version"] += "0"
            rule["id"] = f"renamed-{chance.randrange(10**6)}"


def test_a_reprint_has_exactly_the_pieces_whose_words_differ(cli):
    chance, data = random.Random(7), game()
    save(data)
    before = on_paper()
    sizes = set()
    for _ in range(14):
        cli("printed", "game.yaml")
        change(data, chance)
        save(data)
        after = on_paper()
        differing = [stamps for words, stamps in after.items() if words not in before]
        assert reprinted() == Counter(stamp for stamps in differing for stamp in stamps)
        sizes.add(len(differing))
        before = after
    assert sizes >= {0, 1, 2}


def test_one_changed_card_of_200_is_one_card_in_its_full_number_with_its_backs(cli):
    data = game(cards=200)
    card = data["rules"][1]["rules"][77]
    card["count"] = 3
    save(data)
    cli("printed", "game.yaml", "--paper", "letter", "--flip", "short")
    card["text"] = "Take them all."
    save(data)
    said = cli("build", "game.yaml", "--changed").output
    assert "1 piece has changed" in said and "changed: deck, Card 77" in said
    assert "Letter, 100 %, two-sided, flip on short edge" in said
    *_, fronts, backs = page_texts(REPRINT)
    assert fronts.count("Take them all.") == backs.count("Card 77") == 3
    assert "figs" not in fronts


def test_a_raised_count_needs_just_the_missing_copies_and_build_says_what_differs(cli):
    data = game()
    save(data)
    cli("printed", "game.yaml")
    cards = data["rules"][1]["rules"]
    cards[0]["count"] = 3
    cards[3] = {"title": "Quince"}
    save(data)
    assert sorted(reprinted().values()) == [1, 2]
    said = cli("build", "game.yaml", "--aid", "deck").output
    assert all(line in said for line in ("2 more: deck, Card 0", "new: deck, Quince", "gone: deck, Card 3"))
    assert "sheet" not in said.partition("have changed")[2]


@pytest.mark.parametrize(
    ("aid", "options"),
    [
        ({}, ["--method", "booklet"]),
        ({"panels": 2}, []),
        ({"sides": 2, "colors": ["red", "red"]}, ["--method", "fold"]),
    ],
    ids=["booklet", "folded", "colours"],
)
def test_a_piece_of_any_make_is_reprinted_whole(cli, aid, options):
    data = game(**aid)
    save(data)
    cli("printed", "game.yaml", "--aid", "sheet", *options)
    assert not reprinted()
    data["rules"][0]["rules"][7]["text"] = "Rest."
    save(data)
    aids.build("game.yaml", changed=True)
    words = " ".join(page_texts(REPRINT))
    assert words.count("Rule 0") == words.count("Rest.") == len(aid.get("colors", [1]))
    assert "figs" not in words


def test_a_one_sided_printer_gets_a_file_of_its_own(cli):
    data = game()
    save(data)
    cli("printed", "game.yaml", "--method", "manual")
    data["rules"][1]["rules"][0]["text"] = "Rest."
    save(data)
    names = [file.name for file in aids.build("game.yaml", changed=True).files]
    assert names == ["reprint.pdf", "deck-manual-reprint.pdf"]


def test_a_reprint_that_is_out_of_date_is_deleted(cli):
    save(game())
    cli("printed", "game.yaml")
    for cards, command in ((4, ["build", "--changed"]), (6, ["build", "--aid", "deck"]), (5, ["printed", "--changed"])):
        save(game(cards=5))
        assert reprinted()
        save(game(cards=cards))
        assert "Deleted" in cli(*command, "game.yaml").output
        assert not REPRINT.exists()


def test_house_rules_are_recalled_from_any_folder_and_a_file_uses_the_record_of_its_game(cli, monkeypatch):
    write(json.dumps(game(), indent=1), "box/game.yaml")
    write("extends: game.yaml\nchanges: [{append: card-1, text: Sing.}]", "box/ours.yaml")
    cli("printed", "box/game.yaml")
    assert "1 piece has changed" in cli("build", "box/ours.yaml", "--changed").output
    cli("printed", "box/game.yaml", "--with", "box/ours.yaml")
    monkeypatch.chdir("box")
    assert "Nothing has changed" in cli("build", "game.yaml", "--changed").output


def test_a_file_does_not_get_the_house_rules_that_its_game_was_printed_with(cli):
    save(game())
    write("extends: game.yaml\nchanges: [{append: card-1, text: Sing.}]", "old.yaml")
    write("extends: game.yaml\nchanges: [{append: card-2, text: Dance.}]", "ours.yaml")
    cli("printed", "game.yaml", "--with", "old.yaml")
    assert "2 pieces have changed" in cli("build", "ours.yaml", "--changed").output
    assert "Sing" not in " ".join(page_texts("output/ours/reprint.pdf"))


def test_a_build_that_lacks_the_recorded_house_rules_says_so(cli):
    save(game())
    write("extends: game.yaml\nchanges: [{append: card-1, text: Sing.}]", "ours.yaml")
    cli("printed", "game.yaml", "--with", "ours.yaml")
    assert "this build has no --with" in cli("build", "game.yaml").output
    Path("ours.yaml").unlink()
    with pytest.raises(aids.InputError, match=r'Mend "with" in game\.printed\.yaml'):
        aids.build("game.yaml", changed=True)


def test_recording_something_other_than_was_built_gets_a_warning(cli):
    data = game()
    save(data)
    cli("build", "game.yaml", "--paper", "legal")
    assert "kit.pdf was made with --paper legal" in cli("printed", "game.yaml").output
    assert "warning" not in cli("printed", "game.yaml", "--paper", "legal").output
    data["rules"][1]["rules"][0]["text"] = "Rest."
    save(data)
    cli("build", "game.yaml", "--changed")
    assert "warning" not in cli("printed", "game.yaml", "--changed").output
    data["rules"][1]["rules"][0]["text"] = "Sing."
    save(data)
    assert "made before your last edit" in cli("printed", "game.yaml", "--changed").output


def test_recording_one_aid_or_card_keeps_the_others(cli):
    data = game()
    save(data)
    cli("printed", "game.yaml", "--aid", "sheet")
    assert not reprinted()
    cli("printed", "game.yaml", "--card", "card-1")
    assert len(reprinted()) == 3
    cli("printed", "game.yaml", "--aid", "deck")
    assert not reprinted()


def test_a_record_is_no_game_and_a_bundled_games_is_in_the_working_folder(cli):
    write(json.dumps(game(), indent=1), "content/game.yaml")
    cli("printed")
    assert Path("content/game.printed.yaml").exists()
    assert not aids.check()
    cli("printed", "eldritch-horror", "--aid", "turn-card")
    assert Path("eldritch-horror.printed.yaml").exists()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("format: 1", "format: 2", ":2:9: error: this file has format 2"),
        ("date: ", "date: x", ":3:7: error: date should be"),
        ("paper: a4", "paper: a44", ":5:10: error: --paper"),
        ("hash: ", "hush: ", 'unknown key "hush"'),
        ("copies: 1", "copies: many", "copies should be a whole number"),
    ],
)
def test_a_damaged_record_is_blamed_at_its_line_and_never_overwritten(cli, old, new, message):
    save(game(cards=1))
    assert "there is no record" in cli("build", "game.yaml", "--changed", status=1).output
    cli("printed", "game.yaml", "--paper", "a4")
    record = Path("game.printed.yaml")
    damaged = write(record.read_text(encoding="utf-8").replace(old, new, 1), record).read_bytes()
    assert message in cli("build", "game.yaml", "--changed", status=1).output
    assert message in cli("printed", "game.yaml", status=1).output
    assert record.read_bytes() == damaged
    assert message.replace("error", "warning") in cli("build", "game.yaml", "--aid", "deck").output
