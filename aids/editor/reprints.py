"""What has changed since the kit was printed, a download of just that, and the recording of a print."""

from __future__ import annotations

import os
from typing import Any, NamedTuple

from aids.diagnostics import InputError, has_errors, no_progress
from aids.edition import Edition, Styling, read_edition
from aids.editor.choices import USUAL_FLIP, Choices, Query
from aids.editor.proof import WHOLE_GAME, Download, Proof, painted, refuse_gaps
from aids.editor.proofs import Proofs
from aids.fitting.compositor import Compositor, Sizing
from aids.impose import METHODS
from aids.impose.plan import USUAL_BLEED_MM, Printer
from aids.memory import rare_collection
from aids.outputs.options import parse_printer
from aids.outputs.order import Order
from aids.outputs.pdfs import schedule_pdfs
from aids.outputs.plan import plan_game
from aids.outputs.printer import saved_choices
from aids.outputs.printing import Printing
from aids.outputs.record import Options, PrintedPiece, Record, read_record, save_record
from aids.outputs.reprints import Comparison, compare_kit, full_name, pieces_of_kit

_OPTIONS_OF_MENUS = {"paper": "paper", "flip": "flip", "theme": "theme", "ink": "ink_saver", "players": "players"}


class _Settings(NamedTuple):
    """Options of `build`, as the stages take them."""

    options: Options
    styling: Styling
    sizing: Sizing
    order: Order
    printer: Printer


def _settings(choices: Choices, asked: Query, record: Record | None) -> _Settings:
    """New pieces must match those in the box, so the record's options hold unless the player has chosen others."""
    shown = {option: getattr(choices, option) for option in _OPTIONS_OF_MENUS.values()}
    if choices.flip == USUAL_FLIP:
        shown["flip"] = None
    chosen = {option: shown[option] for menu, option in _OPTIONS_OF_MENUS.items() if menu in {*saved_choices(), *asked}}
    options: dict[str, Any] = {**shown, **(record.options if record else {}), **chosen}
    options |= {"players": choices.players or options["players"], "house_rules": None}
    option = options.get
    methods = tuple(METHODS[name] for name in option("methods", ()) if METHODS[name].suits_kit)
    flip = option("flip") or USUAL_FLIP
    return _Settings(
        options,
        Styling(option("theme") or None, options["ink_saver"]),
        Sizing(option("size"), option("min_type")),
        WHOLE_GAME._replace(methods=methods, copies=option("copies"), is_reprint=record is not None),
        parse_printer(options["paper"], flip, USUAL_BLEED_MM, option("offset"), option("reverse", False)),
    )


class _Kit(NamedTuple):
    """What the box holds once a download is printed."""

    pieces: list[PrintedPiece]
    options: Options


class Reprints:
    """Each method raises InputError if the game or its record has an error."""

    def __init__(self, proofs: Proofs) -> None:
        self._proofs = proofs
        self._downloaded: dict[tuple[str, str], _Kit] = {}
        """The last of each game that isn't recorded yet. The player may type on while it prints."""

    def state(self, asked: Query) -> dict[str, Any]:
        edition = self._proofs.attempt(self._proofs.choices(asked)).edition
        is_downloaded = edition is not None and _box_of(edition) in self._downloaded
        record = read_record(edition) if edition else None
        if record is None:
            return {"summary": "", "pieces": [], "isDownloaded": is_downloaded}
        proof = self._proof(asked)
        settings = _settings(proof.choices, asked, record)
        edition, printings = self._printings(proof, settings)
        comparison = compare_kit(record, edition, printings, settings.order)
        return {"summary": comparison.summary(record), "pieces": _listed(comparison), "isDownloaded": is_downloaded}

    def download(self, asked: Query, is_reprint: bool) -> Download:
        """The whole kit, or just the pieces that have changed."""
        choices, edition = self._proofs.choices(asked), self._proof(asked).edition
        refuse_gaps(edition)
        settings = _settings(choices, asked, read_record(edition) if is_reprint else None)
        order = settings.order._replace(is_reprint=is_reprint)
        with self._proofs.turns.patient(), rare_collection():
            reading = read_edition(choices.files, settings.styling, settings.options["players"])
            planned = plan_game(reading, settings.sizing, order, settings.printer, no_progress)
            (pdf,) = painted(planned, order).values()
        self._downloaded[_box_of(edition)] = _Kit(planned.pieces, settings.options)
        return Download(f"{choices.files.folder_name}-{'reprint' if is_reprint else 'kit'}.pdf", "application/pdf", pdf)

    def record_print(self, asked: Query) -> dict[str, Any]:
        """Of the last download; with none, of the game as it is now."""
        proof = self._proof(asked)
        kit = self._downloaded.get(_box_of(proof.edition))
        if kit is None:
            settings = _settings(proof.choices, asked, read_record(proof.edition))
            edition, printings = self._printings(proof, settings)
            kit = _Kit(pieces_of_kit(printings, edition.game.language), settings.options)
        record = save_record(proof.edition, kit.pieces, kit.options)
        self._downloaded.pop(_box_of(proof.edition), None)
        return {"file": record.path.name}

    def _proof(self, asked: Query) -> Proof:
        attempt = self._proofs.attempt(self._proofs.choices(asked))
        if attempt.proof is None:
            raise InputError(*attempt.faults)
        return attempt.proof

    def _printings(self, proof: Proof, settings: _Settings) -> tuple[Edition, tuple[Printing, ...]]:
        """Those of the whole kit. They are set an aid at a time, so that a keystroke can go first."""
        refuse_gaps(proof.edition)
        turns = self._proofs.turns
        with turns.patient():
            compositor = _compositor_for(proof, settings)
        aids = []
        for aid in compositor.edition.resolved.aids:
            if aid.id in settings.options.get("aids", [aid.id]):
                with turns.patient():
                    has_fixed_sides = aid.is_deck or aid.is_folded
                    if not (settings.sizing.min_type and has_fixed_sides and compositor.overflows(aid)):
                        compositor.set(aid)
                        aids.append(aid)
        with turns.patient():
            schedule = schedule_pdfs(compositor, aids, settings.order, settings.printer)
        if has_errors(schedule.faults):
            raise InputError(*schedule.faults)
        return compositor.edition, schedule.kit


def _compositor_for(proof: Proof, settings: _Settings) -> Compositor:
    """The page's own, if it can be: that has set every aid already, to tell how well it fits."""
    choices, players, paper = proof.choices, settings.options["players"], settings.printer.paper
    on_page = (choices.styling, choices.players, proof.printer.paper, Sizing())
    if (settings.styling, players, paper, settings.sizing) == on_page:
        return proof.compositor
    reading = read_edition(choices.files, settings.styling, players)
    if reading.edition is None or has_errors(reading.faults):
        raise InputError(*reading.faults)
    return Compositor(reading.edition, settings.sizing, paper)


def _box_of(edition: Edition) -> tuple[str, str]:
    """It stays the same when a first change or a tick gives the game a file of house rules."""
    return os.path.realpath(edition.game.place.source.name), edition.game.language


def _listed(comparison: Comparison) -> list[dict[str, Any]]:
    listed = []
    for kind, piece, old, copies in comparison.needed:
        note = f"replaces {old.stamp}" if old else f"{copies} more" if kind == "more" else "new"
        listed.append({"name": full_name(piece), "note": note, "isGone": False})
    for piece in comparison.gone:
        listed.append({"name": full_name(piece), "note": f"gone: take {piece.stamp} out of the box", "isGone": True})
    return listed
