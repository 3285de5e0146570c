"""Games of any size, made afresh from a seed."""

from __future__ import annotations

import csv
import random
import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import yaml
from PIL import Image, ImageChops

from aids.files import CONTENT

WORDS_A_SHEET = 2000
RULES_A_SHEET = 70
_RULE_LENGTHS = (16, 22, 26, 30, 32, 34, 38)
_ICONS = ("fire", "triquetra", "windmill", "wheat", "broadsword")
_PHOTO_SIZES = ((4032, 3024), (4000, 3000), (3264, 2448), (4624, 3468))
"""Those of common phones."""
_PHOTO_DETAIL = ((8, 1), (60, 0.3), (500, 0.2), (2000, 0.12))
"""Layers of noise: the pixels across each, and its share of the mixture. A file comes to about 3 MB, as a phone's."""

Rule = dict[str, Any]


@cache
def _vocabulary() -> list[str]:
    """Each word as often as the bundled games use it."""
    rules = " ".join(path.read_text(encoding="utf-8") for path in sorted(CONTENT.glob("*.yaml")))
    prose = re.sub(r"(?m)^ *(#|-? ?(id|icon|color|keywords):).*|\{.*?\}", "", rules)
    return re.findall(r"\b[a-z]+\b(?!:)", prose.lower())


class Author:
    """Writes files into a folder. Photos are slow to make, so all authors share a folder of them."""

    def __init__(self, folder: Path, photo_folder: Path, seed: int) -> None:
        self.folder, self._photo_folder = folder, photo_folder
        self.chance = random.Random(seed)

    def phrase(self, length: int) -> str:
        return " ".join(self.chance.choices(_vocabulary(), k=length)).capitalize()

    def save(self, name: str, data: object) -> Path:
        path = self.folder / f"{name}.yaml"
        path.write_text(yaml.safe_dump(data, sort_keys=False, allow_unicode=True, width=1000), encoding="utf-8")
        return path

    def sections(self, sheets: int) -> list[Rule]:
        """Ten of them fill a sheet."""

        def rule(length: int) -> Rule:
            cut = self.chance.randint(5, length - 7)
            return {"title": self.phrase(2), "text": f"{self.phrase(cut)}. {self.phrase(length - 2 - cut)}."}

        sections = []
        for number in range(10 * sheets):
            lengths = self.chance.sample(_RULE_LENGTHS, len(_RULE_LENGTHS))
            rules = [{"id": f"r{number}-{place}", **rule(length)} for place, length in enumerate(lengths)]
            sections.append({"id": f"s{number}", "title": self.phrase(2), "rules": rules})
        return sections

    def summary(self, rules: list[Rule], sides: int | str, columns: int = 3, **keys: object) -> Path:
        aid = {"id": "aid", "title": "Rules summary", "sides": sides, "columns": columns}
        return self.save("game", {"game": "Benchmark", **keys, "aids": [aid], "rules": rules})

    def sheets(self, count: int) -> Path:
        return self.summary(self.sections(count), 2 * count)

    def references(self, count: int) -> Path:
        """One in each rule, to any other."""
        sections = self.sections(count // RULES_A_SHEET)
        rules = [rule for section in sections for rule in section["rules"]]
        for rule in rules:
            rule["text"] += f" See {{see:{self.chance.choice(rules)['id']}}}."
        return self.summary(sections, "auto")

    def cards(self, count: int) -> list[Rule]:
        return [
            {
                "Title": f"Spell {number}",
                "Cost": number % 7,
                "Icon": self.chance.choice(_ICONS),
                "Range": number % 5,
                "Text": f"{self.phrase(self.chance.randint(5, 35))}.",
            }
            for number in range(count)
        ]

    def spreadsheet(self, cards: Sequence[Rule]) -> Path:
        path = self.folder / "cards.csv"
        with path.open("w", encoding="utf-8", newline="") as file:
            rows = csv.DictWriter(file, list(cards[0]))
            rows.writeheader()
            rows.writerows(cards)
        return path

    def deck_of(self, cards: Sequence[Rule], **keys: object) -> Path:
        aid = {"id": "aid", "size": "poker", "each": "cards", "backs": "plain", **keys}
        rules = [{"title": "Cards", "from": self.spreadsheet(cards).name}]
        return self.save("game", {"game": "Deck", "aids": [aid], "rules": rules})

    def deck(self, count: int) -> Path:
        return self.deck_of(self.cards(count), fit="each")

    def photo_deck(self, count: int, art: str = "whole") -> Path:
        photos = enumerate(self.photos(count))
        cards = [{"Title": f"Card {number}", "Text": "Draw a card.", "Image": photo} for number, photo in photos]
        return self.deck_of(cards, art=art)

    def photo_sheets(self, count: int) -> Path:
        """One across each side."""
        rules = [
            {"title": f"Map {number}", "break": "side", "text": "Set it up so.", "image": photo}
            for number, photo in enumerate(self.photos(count))
        ]
        return self.summary(rules, count, columns=1)

    def photos(self, count: int) -> list[str]:
        """The names of different JPEG files of 8 to 16 megapixels."""
        names = [f"photo-{number}.jpg" for number in range(count)]
        for number, name in enumerate(names):
            shared = self._photo_folder / name
            if not shared.exists():
                noise = _noise(_PHOTO_SIZES[number % len(_PHOTO_SIZES)])
                ImageChops.offset(noise, 37 * number, 23 * number).save(shared, quality=92)
            (self.folder / name).hardlink_to(shared)
        return names


@cache
def _noise(pixels: tuple[int, int]) -> Image.Image:
    chance = random.Random(1)
    photo = Image.new("RGB", pixels)
    for across, share in _PHOTO_DETAIL:
        size = (across, across * 3 // 4)
        layer = Image.frombytes("RGB", size, chance.randbytes(3 * size[0] * size[1]))
        photo = Image.blend(photo, layer.resize(pixels, Image.Resampling.BILINEAR), share)
    return photo
