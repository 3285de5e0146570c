"""Words for small spreadsheets, and the decks that `new` makes of them."""

import re
import zipfile
from pathlib import Path

import yaml
from PIL import Image

from tests.format.spreadsheets.support import cards, stats, words
from tests.support import read, write

ROWS = [["Spell", "Range", "Effect: all"], ["Ember", "3", "Deal two damage to one creature."], ["Mist", "1", "Hide."]]
SAIL, FISH = "Sail two spaces to the north.", "Draw a fish from the nearest bag."
BOATS = [
    "Skiff",
    "Raft",
    "Punt",
    "Yawl",
    "Ketch",
    "Sloop",
    "Dory",
    "Barge",
    "Canoe",
    "Kayak",
    "Junk",
    "Brig",
    "Cog",
    "Ark",
]
FLEET = ["Name,Fame,Qty,Text", *(f"{name},{fame},3,{SAIL}" for fame, name in enumerate(BOATS[:6], 2))]
FINES = "\n".join(
    f"The harbour master fines you {fine} coins for your {fine + 1} nets,7,{fine} {fine + 1}" for fine in (2, 4, 6, 8)
)


def delimited(name, delimiter):
    return write("\n".join(delimiter.join(row) for row in ROWS), name)


def started(cli, sheet):
    """What `new` says, the keys of `from` beside the file, and the cards. The user's file stays as it was."""
    output = cli("new", "deck", "--from", write(sheet, "cards.csv")).output
    assert Path("cards.csv").read_text(encoding="utf-8") == sheet
    keys = yaml.safe_load(Path("deck.yaml").read_text(encoding="utf-8"))["rules"][0]["from"]
    return output, keys, cards("deck.yaml")


def picture(name):
    Path(name).parent.mkdir(exist_ok=True)
    Image.new("RGB", (600, 400), "teal").save(name)


def with_formulas(book, results):
    """Each cell with one of these results is then a formula, as a spreadsheet program would have saved it."""
    book.save("typed.xlsx")
    with zipfile.ZipFile("typed.xlsx") as typed, zipfile.ZipFile("cards.xlsx", "w") as saved:
        for name in typed.namelist():
            saved.writestr(name, re.sub(rf"(?=<v>({results})</v>)".encode(), b"<f>B2*C2</f>", typed.read(name)))
    return "cards.xlsx"


def decks(cli, sheet):
    """The words of each card of each deck."""
    cli("new", "deck", "--from", write(sheet, "cards.csv"))
    return [list(map(words, rule.rules)) for rule in read("deck.yaml").rules]


def filled_stats(card):
    return {label: value for label, value in stats(card) if value}


def titles(deck):
    return [card.title.plain for card in deck]
