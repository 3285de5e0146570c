"""What a live build reuses never shows: its PDF and its regions are those of a build with nothing to reuse."""

import csv
import random
from pathlib import Path

import pytest
import yaml
from PIL import Image

from aids.editor.proof import attempt_proof
from aids.editor.proofs import Proofs
from aids.typeset.cards.card import FixedCard

WORDS = ["draw", "a", "card", "then", "pay", "**two**", "{wheat}", "to", "each", "neighbour", "{see:card-1}"]
COLORS = ["teal", "red", "navy"]


class Deck:
    """Some cards in a spreadsheet, and one with a table in the game's own file."""

    def __init__(self, seed):
        self.chance = random.Random(seed)
        self.cards = [self.card(number) for number in range(1, 6)]
        self.table = {"columns": ["d6", "Wind"], "rows": [["1-3", "Calm"], ["4-6", "Gale"]]}
        self.aid = {"id": "deck", "size": "poker", "each": "cards", "fit": self.chance.choice(["each", "all"])}
        self.game = {"game": "Tides", "theme": {}}
        self.asked = {}
        self.paint()

    def words(self):
        return "Now " + " ".join(self.chance.choices(WORDS, k=self.chance.choice([2, 8, 40])))

    def card(self, number):
        picture = self.chance.choice(["", "sea.png"])
        return {
            "Title": f"Card {number}",
            "Cost": 1,
            "Range": 2,
            "Icon": "fire",
            "Image": picture,
            "Text": self.words(),
        }

    def paint(self):
        Image.new("RGB", (900, self.chance.choice([600, 900])), tuple(self.chance.randbytes(3))).save("sea.png")

    def changes(self):
        choice = self.chance.choice
        return [
            lambda: choice(self.cards).update(Text=self.words()),
            lambda: choice(self.cards).update(Range=choice(["12", "far away", "3"])),
            lambda: choice(self.cards).update(Cost=choice([0, 10]), Icon=choice(["wheat", "windmill"])),
            lambda: self.cards.insert(1, self.card(len(self.cards) + 1)),
            lambda: choice(self.table["rows"]).__setitem__(1, choice(["Storm", "Fog", "Squall"])),
            lambda: self.aid.update(art=choice(["window", "full"])),
            lambda: self.aid.update(size="tarot"),
            lambda: self.aid.update(corners=["Range"]),
            lambda: self.game.update(language="de"),
            lambda: self.game.update(game="Waves"),
            lambda: self.game["theme"].update(colors={"paper": "#ffeedd", "header": choice(COLORS)}),
            lambda: self.game["theme"].update(type={"leading": 1.4}),
            lambda: self.asked.update(ink="on"),
            self.paint,
        ]

    def save(self):
        with open("cards.csv", "w", encoding="utf-8", newline="") as file:
            rows = csv.DictWriter(file, list(self.cards[0]))
            rows.writeheader()
            rows.writerows(self.cards)
        cards = {"title": "Cards", "rules": [{"title": "Wind", "table": self.table}], "from": "cards.csv"}
        Path("tides.yaml").write_text(yaml.safe_dump({**self.game, "aids": [self.aid], "rules": [cards]}))


def outcome(attempt):
    assert attempt.proof, attempt.faults
    faces = attempt.proof.printing.set_aid.faces
    return attempt.proof.product.files, [(face.regions, face.cells) for face in faces], list(map(str, attempt.faults))


@pytest.mark.parametrize("seed", range(3))
def test_after_any_edits_a_live_build_is_a_cold_one(seed):
    deck = Deck(seed)
    deck.save()
    proofs = Proofs("tides.yaml", ())
    proofs.attempt(proofs.choices({}))
    changes = deck.changes()
    for change in deck.chance.sample(changes, len(changes)):
        change()
        deck.save()
        choices = proofs.choices(deck.asked)
        assert outcome(proofs.attempt(choices)) == outcome(attempt_proof(choices))


def test_a_key_sets_only_the_card_that_it_changes(monkeypatch):
    deck = Deck(0)
    deck.aid["fit"] = "each"
    deck.save()
    proofs = Proofs("tides.yaml", ())
    proofs.attempt(proofs.choices({}))
    made = []
    make = FixedCard.__init__
    monkeypatch.setattr(FixedCard, "__init__", lambda card, part, *more: made.append(part) or make(card, part, *more))
    deck.cards[2]["Text"] += " twice"
    deck.save()
    assert proofs.attempt(proofs.choices({})).proof
    assert {part.rule.path for part in made} == {"cards/card-3"}
