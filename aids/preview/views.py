"""A proof as the browser needs it. Boxes are in points; the page scales them."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from aids.diagnostics import printable
from aids.impose import METHODS
from aids.load.ids import Index
from aids.model.game import walk
from aids.pipeline.proof import Choices, Proof
from aids.pipeline.sheets import Printing
from aids.pipeline.starting import typed
from aids.resources import CONTENT
from aids.scaffold.starters import snippet


def faults(proof: Proof) -> list[dict[str, str]]:
    """Errors first."""
    ordered = sorted(proof.faults, key=lambda fault: fault.severity)
    return [{"severity": fault.severity, "text": str(fault)} for fault in ordered]


def shown(proof: Proof, choices: Choices) -> dict[str, Any]:
    one = proof.printing
    assert one
    return {
        "title": f"{proof.project.game.title.plain}: {one.typeset.aid.name.plain}",
        "aid": one.typeset.aid.id,
        "faceSize": one.typeset.size,
        "paperSize": one.plan.paper,
        "pieces": one.job.pieces,
        "sheets": [[(s.face, s.box, s.turn) for s in side.slots if s.face is not None] for side in one.plan.sides],
        "pairs": _pairs(one),
        "command": _command(choices, one),
    }


def _pairs(one: Printing) -> list[tuple[int, int]]:
    """The two pages of each sheet; none if the method prints one side."""
    half = len(one.plan.sides) // 2
    if METHODS[one.method].pages_per_sheet == 1:
        return []
    return [(at, half + at) if one.method == "manual" else (2 * at, 2 * at + 1) for at in range(half)]


def _command(choices: Choices, one: Printing) -> str:
    def name(path: Path) -> str:
        is_hidden = Path("content", path.name).exists() and not Path("content", path.name).samefile(path)
        return path.stem if path.parent == CONTENT and not is_hidden else str(path)

    words = ["player-aids", "build", name(choices.game)]
    words += (word for file in choices.house_rules for word in ("--with", file))
    words += "--aid", one.typeset.aid.id, "--method", one.method, "--paper", choices.paper
    words += ("--theme", choices.theme) * bool(choices.theme) + ("--ink-saver",) * choices.ink_saver
    return " ".join(map(typed, words))


def details(proof: Proof) -> dict[str, Any]:
    assert proof.printing
    game, typeset = proof.project.game, proof.printing.typeset
    index = Index(game.rules)
    paths = {region.path for face in typeset.faces for region in face.regions}
    rules = {}
    for rule in (rule for rule in walk(game.rules) if rule.path in paths):
        place, name = rule.last_written_at, index.name(rule)
        where = printable(f"{place.source.name}:{place.line}")
        rules[rule.path] = {"id": name, "title": rule.title.plain, "place": where, "snippet": snippet(rule, name)}
    fits = [
        {"id": aid.id, "fit": (typeset.type_size, typeset.fullness) if aid.id == typeset.aid.id else fit}
        for aid, fit in proof.other_aids()
    ]
    return {
        "rules": list(rules.items()),
        "regions": [[(region.path, region.box) for region in face.regions] for face in typeset.faces],
        "aids": fits,
        "advice": proof.product.advice,
        "faults": faults(proof),
    }
