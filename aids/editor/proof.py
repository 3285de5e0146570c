"""One aid, built in memory to be looked at; and the files of its game to download."""

from __future__ import annotations

import io
import re
import zipfile
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property, partial
from pathlib import Path
from typing import NamedTuple

from aids.diagnostics import Fault, InputError, counted, distinct, has_errors, in_file_order, no_progress
from aids.edition import Edition, Inputs, read_edition
from aids.editor.choices import Choices, Query
from aids.files import TEMPLATES
from aids.fitting.compositor import Compositor, Sizing, Typesetting
from aids.impose import METHODS
from aids.impose.flat import PRESS, SCREEN
from aids.impose.method import Method, inside, outside
from aids.impose.plan import USUAL_BLEED_MM, Plan, Printer, SheetSide, Slot
from aids.impose.services import DPI
from aids.model.game import Aid
from aids.outputs.options import parse_printer
from aids.outputs.order import Order, Product
from aids.outputs.pages import about_aid, pages_of
from aids.outputs.pdfs import pdf_of
from aids.outputs.plan import PlannedGame, plan_game
from aids.outputs.printer import settings_file
from aids.outputs.printing import Imposition, Printing, impose, own_methods, refused_outright
from aids.pdf import write_pdf
from aids.pdf.pixels import face_page

WHOLE_GAME = Order(aids=(), methods=(), formats=("pdf",), services=(), copies=None, is_download=True)
_READABLE_BY_ALL = 0o100644 << 16
"""A file's mode, as a ZIP entry has it. A web server must be able to read what is unpacked."""
_OPTIONS_AS_MENUS = {
    "--method single": "the method “One side only”",
    "--method duplex": "the method “Two-sided printer”",
    "--method manual": "the method “Turn the paper by hand”",
    "--method fold": "the method “Fold and glue”",
    "--method booklet": "the method “Stapled booklet”",
    "--method press": "the method “Print shop”",
    r"--paper (\S*\w)": r"the paper “\1”",
    r"build with --players": "choose the number of players",
    r"build with(?:out)? --reverse": "reverse its order",
    r"name the aids with --aid, which makes no kit": "download the aids one by one",
    r"--bleed 0, or |, or --bleed 0": "",
    r"--bleed 0": "larger paper",
}


def _for_menus(advice: str) -> str:
    """The stages give advice in the options of `build`. In the browser, a player has menus instead."""
    for option, menu in _OPTIONS_AS_MENUS.items():
        advice = re.sub(option, menu, advice)
    return advice


def _with_hints_for_menus(faults: Iterable[Fault]) -> tuple[Fault, ...]:
    return tuple(fault._replace(hint=_for_menus(fault.hint)) for fault in faults)


def gaps_in_words(edition: Edition) -> str:
    """Empty if its translations are finished."""
    return f"{counted(len(edition.gaps), 'text')} still to translate or check" if edition.gaps else ""


def refuse_gaps(edition: Edition) -> None:
    """Raises InputError, since a page that is half translated is for looking at, and not for printing."""
    if edition.gaps:
        raise InputError(_gaps_as_one(edition))


def _gaps_as_one(edition: Edition) -> Fault:
    first = edition.gaps[0]
    hint = f"Till then the original stands in, and nothing can be downloaded.\nThe first: {first.message}."
    return Fault(gaps_in_words(edition), first.place, hint)


class Proof:
    """An aid that has no error. Nothing is painted until it is asked for."""

    def __init__(
        self,
        choices: Choices,
        compositor: Compositor,
        printing: Printing,
        printer: Printer,
        warnings: tuple[Fault, ...],
    ) -> None:
        self.choices = choices
        self.edition = compositor.edition
        self.printing = printing
        self.warnings = warnings
        self.compositor = compositor
        self.printer = printer

    @cached_property
    def product(self) -> Product:
        """The very file that `build` would write."""
        product = pdf_of(self.edition, self.printing, self.printer, no_progress)
        return Product(product.files, _for_menus(product.advice), product.numbered, product.faults)

    @cached_property
    def untranslated(self) -> Edition:
        """House rules are written against this one."""
        if not self.choices.files.language:
            return self.edition
        files = self.choices.files._replace(language=None)
        return read_edition(files, self.choices.styling, allows_gaps=True).edition or self.edition

    @cached_property
    def spreads(self) -> dict[int, list[Slot]]:
        """Of a folded piece: the faces of its outside and its inside, by the numbers of its front and its back."""
        job = self.printing.job
        if not job.is_folded:
            return {}
        spreads = {piece.front: outside(job, piece) for piece in job.pieces}
        return spreads | {piece.front + 1: inside(job, piece) for piece in job.pieces}

    def side_pdf(self, number: int) -> bytes:
        """One side of a piece: a face, or all those of a spread. Raises LookupError if there is none."""
        set_aid = self.printing.set_aid
        if self.spreads:
            (page,) = pages_of(set_aid, Plan(self.printing.job.open_size, (SheetSide(tuple(self.spreads[number])),), 1))
        else:
            page = face_page(set_aid.faces[number], DPI)
        return write_pdf([page], about_aid(self.edition.game, set_aid))

    def typesetting(self, aid: Aid) -> Typesetting:
        """Of any aid of the game, at its own size."""
        return self.compositor.set(aid)

    @cached_property
    def unsuitable(self) -> dict[str, str]:
        """The methods that don't suit this aid, and why."""
        return {name: objection for name, method in METHODS.items() if (objection := self._objection_to(method))}

    def _objection_to(self, method: Method) -> str:
        aid = self.printing.set_aid.aid
        if method.binding:
            # To set the aid afresh would hold up the next keystroke, so that waits until the method is chosen.
            refused = refused_outright(self.compositor, aid, method)
            return _objection(method, refused) if refused else ""
        return _objection(method, impose(self.compositor, aid, method, self.printer, copies=None))


class Attempt(NamedTuple):
    """How building the chosen aid came out."""

    choices: Choices
    """With the aid that was tried, and without a method that doesn't suit it."""
    proof: Proof | None
    """None after an error."""
    faults: tuple[Fault, ...]
    files: set[Path]
    """All that it depends on. A folder stands for the files that may yet appear in it."""
    edition: Edition | None
    """None if the game couldn't be read."""
    objection: str = ""
    """To the method that was asked for."""

    @property
    def aids(self) -> tuple[Aid, ...]:
        return self.edition.resolved.aids if self.edition else ()


def attempt_proof(choices: Choices) -> Attempt:
    reading = read_edition(choices.files, choices.styling, choices.players, allows_gaps=True)
    printer, settings_faults = _printer(choices)
    faults = distinct([*reading.faults, *settings_faults])
    if reading.edition and reading.edition.gaps:
        faults += (_gaps_as_one(reading.edition)._replace(severity="warning"),)
    if reading.edition is None or not reading.edition.resolved.aids:
        return Attempt(choices, None, faults, _files_to_watch(reading.inputs, faults), reading.edition)

    aids = reading.edition.resolved.aids
    aid = next((aid for aid in aids if aid.id == choices.aid), aids[0])
    compositor = Compositor(reading.edition, Sizing(), printer.paper)
    imposition, objection = _impose_as_chosen(compositor, aid, choices.method, printer)
    choices = choices._replace(aid=aid.id, method="" if objection else choices.method)
    faults = distinct([*faults, *imposition.faults])
    if imposition.refusal:
        faults += (imposition.refusal,)
    faults = _with_hints_for_menus(faults)
    proof = None
    if imposition.printing and not has_errors(faults):
        proof = Proof(choices, compositor, imposition.printing, printer, faults)
    return Attempt(choices, proof, faults, _files_to_watch(reading.inputs, faults), reading.edition, objection)


def _impose_as_chosen(compositor: Compositor, aid: Aid, method_name: str, printer: Printer) -> tuple[Imposition, str]:
    """By the aid's own method if the chosen one doesn't suit it, and then with the reason."""
    own_method = next(iter(own_methods(aid)), None)
    if not method_name:
        return impose(compositor, aid, own_method, printer, copies=None), ""
    method = METHODS[method_name]
    chosen = impose(compositor, aid, method, printer, copies=None)
    objection = _objection(method, chosen)
    if not objection:
        return chosen, ""
    usual = impose(compositor, aid, own_method, printer, copies=None)
    is_fault_of_aid = has_errors(usual.faults) and not chosen.refusal
    return usual, "" if is_fault_of_aid else objection


def _objection(method: Method, imposition: Imposition) -> str:
    """As a sentence for a player, who has menus and no flags."""
    errors = [fault for fault in imposition.faults if fault.severity == "error"]
    if imposition.refusal:
        reason = imposition.reason
    elif errors and method.binding:
        reason = f"this aid doesn't fit the pages of a {method.makes}"
    elif errors:
        reason = errors[0].message
    else:
        return ""
    return f"{reason[0].upper()}{reason[1:]}."


def _printer(choices: Choices) -> tuple[Printer, tuple[Fault, ...]]:
    """If the saved settings are damaged, one with no offset, so that the game's own faults are still found."""
    try:
        return parse_printer(choices.paper, choices.flip, USUAL_BLEED_MM, offset=None), ()
    except InputError as error:
        return parse_printer(choices.paper, choices.flip, USUAL_BLEED_MM, offset=(0, 0)), error.faults


def _files_to_watch(inputs: Inputs, faults: tuple[Fault, ...]) -> set[Path]:
    folders = {path.absolute() for path in inputs.named if path.is_dir()}
    if has_errors(faults):
        folders |= {path.absolute().parent for path in inputs.texts}
    return {*inputs.opened, *folders, *TEMPLATES.glob("*.j2"), settings_file()}


# The files that `build` would write, made in memory by the same stages.


class Download(NamedTuple):
    name: str
    kind: str
    data: bytes


def _kit(choices: Choices, _: Query) -> Download:
    return Download(f"{choices.files.folder_name}-kit.pdf", "application/pdf", _product(choices, WHOLE_GAME))


def _aid_by(method: Method, choices: Choices, _: Query) -> Download:
    order = WHOLE_GAME._replace(aids=(choices.aid,), methods=(method,))
    return Download(method.file_name(choices.aid), "application/pdf", _product(choices, order))


def _card(choices: Choices, asked: Query) -> Download:
    """The one whose path is asked for, by the method on show."""
    methods = (METHODS[choices.method],) if choices.method else ()
    order = WHOLE_GAME._replace(aids=(choices.aid,), methods=methods, cards=(asked["card"],))
    name = f"{choices.aid}-{asked['card'].rpartition('/')[2]}.pdf"
    return Download(name, "application/pdf", _product(choices, order))


def _phone_page(choices: Choices, _: Query) -> Download:
    order = WHOLE_GAME._replace(formats=("html",))
    return Download(f"{choices.files.folder_name}.html", "text/html", _product(choices, order))


def _phone_site(choices: Choices, _: Query) -> Download:
    order = WHOLE_GAME._replace(formats=("html",))
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for path, data in _product_files(choices, order).items():
            entry = zipfile.ZipInfo(path.name)  # it has a fixed date, as an entry given by name has not
            entry.external_attr = _READABLE_BY_ALL
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return Download(f"{choices.files.folder_name}-website.zip", "application/zip", file.getvalue())


DOWNLOADS: dict[str, Callable[[Choices, Query], Download]] = {
    "kit": _kit,
    "card": _card,
    "press": partial(_aid_by, PRESS),
    "screen": partial(_aid_by, SCREEN),
    "phone": _phone_page,
    "website": _phone_site,
}
"""Each raises InputError where `build` would."""


def _product(choices: Choices, order: Order) -> bytes:
    """Its first file, which needs none of any others."""
    return next(iter(_product_files(choices, order).values()))


def _product_files(choices: Choices, order: Order) -> Mapping[Path, bytes]:
    printer = parse_printer(choices.paper, choices.flip, USUAL_BLEED_MM, offset=None)
    reading = read_edition(choices.files, choices.styling, choices.players, allows_gaps=True)
    if reading.edition:
        refuse_gaps(reading.edition)
    return painted(plan_game(reading, Sizing(), order, printer, no_progress), order)


def painted(planned: PlannedGame, order: Order) -> Mapping[Path, bytes]:
    """The kit comes after the aids' own files, which need not be painted. Raises InputError."""
    if has_errors(planned.faults):
        raise InputError(*_with_hints_for_menus(in_file_order(planned.faults)))
    if order.is_reprint and not planned.schedule.tasks:
        raise InputError(Fault("nothing has changed that needs printing"))
    if not planned.schedule.tasks:
        missing = "this deck has no such card, or its count is 0" if order.cards else "this game has no aids"
        raise InputError(*_with_hints_for_menus(planned.schedule.skipped) or [Fault(missing)])
    product = planned.schedule.tasks[0 if order.aids else -1].paint(no_progress)
    if has_errors(product.faults):
        raise InputError(*product.faults)
    return product.files
