"""A proof as the browser needs it. Boxes are in points; the page scales them."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from aids.diagnostics import Fault, Place, Spreadsheet, distinct, printable, shell_word
from aids.edition import Edition
from aids.editor.choices import USUAL_FLIP, Choices, last_file
from aids.editor.proof import Proof, gaps_in_words
from aids.files.games import is_shipped, shipped_name
from aids.fitting.compositor import Typesetting
from aids.fitting.pieces import cards_of
from aids.format.ids import Index
from aids.geometry import Box
from aids.importers.example_changes import snippet
from aids.impose.plan import Slot
from aids.model.face import SetAid
from aids.model.game import Rule, walk
from aids.outputs.order import Product
from aids.outputs.printing import Printing


def faults(found: Iterable[Fault], edited_file: Path | None) -> list[dict[str, Any]]:
    errors_first = sorted(distinct(found), key=lambda fault: fault.severity != "error")
    return [_fault(fault, edited_file) for fault in errors_first]


def _fault(fault: Fault, edited_file: Path | None) -> dict[str, Any]:
    place = fault.place
    return {
        "severity": fault.severity,
        "text": str(fault),
        "file": Path(place.source.name).name if place else None,
        "line": place.line if place else 0,
        "column": place.column if place else 0,
        "isInEditedFile": bool(place and edited_file and _is_same_file(place.source.name, edited_file)),
    }


def _is_same_file(name: str, file: Path) -> bool:
    return "\0" not in name and os.path.realpath(name) == os.path.realpath(file)


def in_words(fault: Fault) -> str:
    """As a sentence or two, for beside a field."""
    message = fault.message[:1].upper() + fault.message[1:].rstrip(".")
    if fault.place and fault.place.line:
        message += f" ({_place_in_words(fault.place)})"
    return f"{message}. {fault.hint}".strip()


def _place_in_words(place: Place) -> str:
    if isinstance(place.source, Spreadsheet):
        return str(place)
    return f"{Path(place.source.name).name}, line {place.line}"


def offset_note(proof: Proof) -> str:
    """For the light table."""
    if not proof.printing.method.moves_backs(proof.printer):
        return ""
    return (
        f"The backs are moved by {proof.printer.offset_phrase}, to make up for your printer."
        " They are out of line here so that they will be in line on paper."
    )


def shown(proof: Proof) -> dict[str, Any]:
    printing = proof.printing
    aid, method, plan = printing.set_aid.aid, printing.method, printing.plan
    return {
        "title": f"{proof.edition.resolved.title.plain}: {aid.name.plain}",
        "aid": aid.id,
        "cards": [card.path for card in cards_of(proof.edition.resolved, aid)],
        "unfinished": gaps_in_words(proof.edition),
        "isBrief": aid.brief,
        "faceSize": printing.job.open_size,
        "spreads": {number: _placed(slots) for number, slots in proof.spreads.items()},
        "paperSize": plan.paper,
        "pieces": [(piece.front, piece.back) for piece in printing.job.pieces],
        "sheets": [_placed(side.slots) for side in plan.sides],
        "pairs": method.feed.page_pairs(method.sheets(plan)),
        "command": _build_command(proof.choices, printing),
    }


def _placed(slots: Iterable[Slot]) -> list[tuple[int, Box, int]]:
    return [(slot.face, slot.box, slot.turn) for slot in slots if slot.face is not None]


def details(proof: Proof, typesettings: Mapping[str, Typesetting], product: Product) -> dict[str, Any]:
    on_show = proof.printing.set_aid
    set_aids = {name: typesetting.set_aid for name, typesetting in typesettings.items()}
    set_aids[on_show.aid.id] = on_show
    faults_of_others = [fault for typesetting in typesettings.values() for fault in typesetting.faults]
    return {
        "rules": list(_rules_on(on_show, proof.untranslated).items()),
        "regions": [[(region.path, region.box) for region in face.regions] for face in on_show.faces],
        "cells": [
            [(cell.path, cell.table, cell.row, cell.column, cell.box) for cell in face.cells] for face in on_show.faces
        ],
        "aids": [{"id": name, "fit": _fit(set_aid)} for name, set_aid in set_aids.items()],
        "advice": product.advice,
        "faults": faults([*proof.warnings, *faults_of_others, *product.faults], proof.choices.edited_file),
        "notes": list(proof.edition.notes),
    }


def _fit(set_aid: SetAid | None) -> tuple[float, float] | None:
    return (set_aid.type_size, set_aid.fullness) if set_aid else None


def _rules_on(set_aid: SetAid, edition: Edition) -> dict[str, dict[str, Any]]:
    """What the inspector says of each rule, by its path."""
    game = edition.game
    index = Index(game.rules)
    is_shipped_game = is_shipped(last_file(edition.files))
    paths = {region.path for face in set_aid.faces for region in face.regions}
    rules = {}
    for rule in walk(game.rules):
        if rule.path in paths:
            name, place = index.name(rule), rule.last_written_at
            rules[rule.path] = {
                "id": name,
                "title": rule.title.plain,
                "place": printable(f"{place.source.name}:{place.line}"),
                "snippet": snippet(game, rule, name),
                "isOwn": not is_shipped_game and not edition.revisions,
                "advice": _advice(rule, edition, is_shipped_game),
            }
    return rules


def _advice(rule: Rule, edition: Edition, is_shipped_game: bool) -> str:
    """A snippet belongs in house rules. In a game's own file it would be an error."""
    if is_shipped_game:
        command = f"player-aids new ours --extends {shell_word(_game_argument(edition.files.path))}"
        return f'Start house rules with "{command}", and paste this under "changes:" in that file.'
    if edition.revisions:
        return f'Paste this under "changes:" in {last_file(edition.files).name}.'
    return printable(f"This is your own game, so change the rule where it stands: {_place_in_words(rule.place)}.")


def _build_command(choices: Choices, printing: Printing) -> str:
    words = ["player-aids", "build", _game_argument(choices.files.path)]
    for file in choices.files.house_rules:
        words += ["--with", str(file)]
    named_folders = {file.parent for file in (choices.files.path, *choices.files.house_rules)}
    for root in set(choices.files.roots) - named_folders:
        words += ["--root", str(root)]
    words += ["--aid", printing.set_aid.aid.id, "--method", printing.method.name, "--paper", choices.paper]
    if choices.flip != USUAL_FLIP:
        words += ["--flip", choices.flip]
    if choices.players:
        words += ["--players", str(choices.players)]
    if choices.files.language:
        words += ["--language", choices.files.language]
    if choices.theme:
        words += ["--theme", choices.theme]
    if choices.ink_saver:
        words.append("--ink-saver")
    return " ".join(shell_word(word) for word in words)


def _game_argument(path: Path) -> str:
    return shipped_name(path, Path()) or str(path)
