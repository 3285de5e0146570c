"""A proof as the browser needs it. Boxes are in points; the page scales them."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from aids.commands.shell import shell_word
from aids.diagnostics import Fault, distinct, printable
from aids.geometry import Box
from aids.impose.plan import Slot
from aids.load.ids import Index
from aids.model.face import SetAid
from aids.model.game import Game, walk
from aids.pipeline.printing import Printing
from aids.preview.proof import Choices, Proof
from aids.resources import CONTENT
from aids.scaffold.starters import snippet


def faults(found: Iterable[Fault]) -> list[dict[str, str]]:
    errors_first = sorted(distinct(found), key=lambda fault: fault.severity != "error")
    return [{"severity": fault.severity, "text": str(fault)} for fault in errors_first]


def shown(proof: Proof, choices: Choices) -> dict[str, Any]:
    printing = proof.printing
    aid, method, plan = printing.set_aid.aid, printing.method, printing.plan
    return {
        "title": f"{proof.edition.resolved.title.plain}: {aid.name.plain}",
        "aid": aid.id,
        "faceSize": printing.job.open_size,
        "spreads": {number: _placed(slots) for number, slots in proof.spreads.items()},
        "paperSize": plan.paper,
        "pieces": [(piece.front, piece.back) for piece in printing.job.pieces],
        "sheets": [_placed(side.slots) for side in plan.sides],
        "pairs": method.feed.page_pairs(method.sheets(plan)),
        "command": _build_command(choices, printing),
    }


def _placed(slots: Iterable[Slot]) -> list[tuple[int, Box, int]]:
    return [(slot.face, slot.box, slot.turn) for slot in slots if slot.face is not None]


def details(proof: Proof) -> dict[str, Any]:
    on_show = proof.printing.set_aid
    typesettings = proof.set_every_aid()
    set_aids = {name: typesetting.set_aid for name, typesetting in typesettings.items()}
    set_aids[on_show.aid.id] = on_show
    faults_of_others = [fault for typesetting in typesettings.values() for fault in typesetting.faults]
    return {
        "rules": list(_rules_on(on_show, proof.edition.game).items()),
        "regions": [[(region.path, region.box) for region in face.regions] for face in on_show.faces],
        "aids": [{"id": name, "fit": _fit(set_aid)} for name, set_aid in set_aids.items()],
        "advice": proof.product.advice,
        "faults": faults([*proof.warnings, *faults_of_others, *proof.product.faults]),
    }


def _fit(set_aid: SetAid | None) -> tuple[float, float] | None:
    return (set_aid.type_size, set_aid.fullness) if set_aid else None


def _rules_on(set_aid: SetAid, game: Game) -> dict[str, dict[str, str]]:
    """What the inspector says of each rule, by its path."""
    index = Index(game.rules)
    paths = {region.path for face in set_aid.faces for region in face.regions}
    rules = {}
    for rule in walk(game.rules):
        if rule.path in paths:
            name, place = index.name(rule), rule.last_written_at
            rules[rule.path] = {
                "id": name,
                "title": rule.title.plain,
                "place": printable(f"{place.source.name}:{place.line}"),
                "snippet": snippet(rule, name),
            }
    return rules


def _build_command(choices: Choices, printing: Printing) -> str:
    words = ["player-aids", "build", _game_argument(choices.files.path)]
    for file in choices.files.house_rules:
        words += ["--with", str(file)]
    words += ["--aid", printing.set_aid.aid.id, "--method", printing.method.name, "--paper", choices.paper]
    if choices.players:
        words += ["--players", str(choices.players)]
    if choices.theme:
        words += ["--theme", choices.theme]
    if choices.ink_saver:
        words.append("--ink-saver")
    return " ".join(shell_word(word) for word in words)


def _game_argument(path: Path) -> str:
    """A bundled game goes by its name, unless a file in ./content has taken that."""
    namesake = Path("content", path.name)
    is_hidden = namesake.exists() and not namesake.samefile(path)
    return path.stem if path.parent == CONTENT and not is_hidden else str(path)
