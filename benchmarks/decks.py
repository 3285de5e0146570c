"""Decks of different cards from a spreadsheet: ten times the cards should take about ten times as long."""

from __future__ import annotations

import csv
import random
import sys
from pathlib import Path
from statistics import median

import pypdfium2

from benchmarks.cold import Cost, cost_of

FEW, MANY = 100, 1000
_WORDS = "draw discard gain lose one two three cards coins each player may move a space and then your turn ends"
_ICONS = ("fire", "triquetra", "windmill", "wheat", "broadsword")
_GAME = """\
game: Deck
rules: [{{title: Cards, from: {name}.csv}}]
aids: [{{id: cards, size: poker, each: cards, backs: plain, fit: each}}]
"""


def write_deck(folder: Path, cards: int) -> Path:
    name, chance = f"deck-{cards}", random.Random(0)
    with (folder / f"{name}.csv").open("w", encoding="utf-8", newline="") as file:
        rows = csv.writer(file)
        rows.writerow(("Title", "Cost", "Icon", "Range", "Text"))
        for number in range(cards):
            text = " ".join(chance.choices(_WORDS.split(), k=chance.randint(5, 35))).capitalize()
            rows.writerow((f"Spell {number}", number % 7, chance.choice(_ICONS), number % 5, f"{text}."))
    game = folder / f"{name}.yaml"
    game.write_text(_GAME.format(name=name), encoding="utf-8")
    return game


def cost_of_deck(folder: Path, cards: int) -> Cost:
    game = write_deck(folder, cards)
    options = "--aid", "cards", "--paper", "a4", "--offset", "0,0", "--out", folder
    cost = cost_of([sys.executable, "-m", "aids", "build", game, *options])
    document = pypdfium2.PdfDocument(folder / game.stem / "cards-duplex.pdf")
    printed = sum(page.get_textpage().get_text_range().count("Spell") for page in document)
    document.close()
    if printed != cards:
        raise SystemExit(f"The deck has {printed} cards, not {cards}")
    return cost


def print_decks(folder: Path, runs: int) -> None:
    turns = [(cost_of_deck(folder, FEW), cost_of_deck(folder, MANY)) for _ in range(runs)]
    print(f"| {MANY:,} different cards | {median(many.seconds for _, many in turns):.2f} s |")
    print(f"| {MANY:,} cards, against {FEW} | {median(many.seconds / few.seconds for few, many in turns):.2f} × |")
    print(f"| {MANY:,} cards, memory | {max(many.mebibytes for _, many in turns):.0f} MiB |")
