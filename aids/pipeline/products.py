"""Everything that an order asks for, of one game. A new format is a method here and a line in `FORMATS`."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from aids.diagnostics import Fault, FaultKind, counted
from aids.geometry import MM, UNPRINTABLE
from aids.impose import METHODS, reaches_margin, remedies, sheets_without_bleed
from aids.impose.plan import Printer, UnsuitedError
from aids.impose.services import SERVICES, card_name
from aids.model.face import SetAid
from aids.model.game import Aid
from aids.pipeline.home import home_pdf, kit_pdf
from aids.pipeline.options import Order
from aids.pipeline.project import Project
from aids.pipeline.report import Product
from aids.pipeline.sheets import Printing, job_of, printing

Recipe = Callable[[], Product]
"""Planning finds the faults; painting, which is slow, waits until there are none."""


class Workshop:
    def __init__(self, project: Project, order: Order, printer: Printer) -> None:
        self.project, self.order, self.printer = project, order, printer
        self.aids = [aid for aid in project.game.aids if aid.id in order.aids or not order.aids]
        self.notes: list[str] = []
        self.skipped: list[Fault] = []
        self.typeset: dict[int, SetAid] = {}
        self.moves_backs = False

    def recipes(self) -> list[Recipe]:
        if (
            self.project.edition.min_type
            and not self.order.aids
            and (self.order.formats, self.order.service) != (("html",), None)
        ):
            self.aids = [aid for aid in self.aids if aid.each is None or self._takes_large_print(aid)]
        kinds = [FORMATS[name] for name in self.order.formats] + [Workshop._uploads] * bool(self.order.service)
        return [recipe for kind in kinds for recipe in kind(self)] if self.aids else []

    def _takes_large_print(self, deck: Aid) -> bool:
        """A card of a deck can't be given more sides. That must not keep the game's other aids from being made."""
        faults = self.project.reader.faults
        before = len(faults)
        if self.project.set_aid(deck, self.printer.paper) or not all(
            f.kind is FaultKind.OVERFLOW for f in faults[before:]
        ):
            return True
        del faults[before:]
        message = f'the cards of "{deck.id}" don\'t hold their text at {self.project.edition.min_type:g} pt'
        self.skipped.append(Fault(message, deck.place, f"Try --aid {deck.id} with a larger --size."))
        return False

    def _set(self, aid: Aid) -> SetAid | None:
        if typeset := self.project.set_aid(aid, self.printer.paper):
            self.typeset[id(typeset)] = typeset
        return typeset

    def _unsuited(self, aid: Aid, way: str, reason: UnsuitedError, hint: str, may_skip: bool) -> None:
        fault = Fault(f'the aid "{aid.id}" can\'t be made {way}: {reason}', aid.place, hint)
        (self.skipped if may_skip else self.project.reader.faults).append(fault)

    def printing(self, aid: Aid, method: str | None, may_skip: bool) -> Printing | None:
        try:
            one = printing(self.project, aid, method, self.printer, self.order.copies)
        except UnsuitedError as reason:
            hint = "Use --method duplex."
            if method != "booklet" and (typeset := self.project.set_aid(aid, self.printer.paper)):
                hint = remedies(method or "duplex", job_of(typeset, 1), self.printer)
            self._unsuited(aid, f"by the method {method}" if method else "on this paper", reason, hint, may_skip)
            return None
        if one:
            self.typeset[id(one.typeset)] = one.typeset
            self._advise(one)
        return one

    def _advise(self, one: Printing) -> None:
        aid, printer, per_sheet = one.typeset.aid, self.printer, METHODS[one.method].pages_per_sheet
        if fewer := sheets_without_bleed(one.method, one.job, printer, one.plan):
            now = len(one.plan.sides) // per_sheet
            self.notes.append(f"--bleed 0 would print {aid.id} ({one.method}) on {counted(fewer, 'sheet')}, not {now}.")
        self.moves_backs |= per_sheet == 2 and any(printer.offset)
        # On a whole page only the background reaches the margin; its text starts 4 mm further in.
        if reaches_margin(one.plan, (UNPRINTABLE + 4 * MM) * one.job.is_whole_page):
            message = (
                f'the offset {printer.offset_name} pushes "{aid.id}" into the margin, where a printer may not print'
            )
            self.project.reader.warn(message, aid.place, "Try one sheet first, or use larger paper or --method fold.")

    def _pdfs(self) -> Iterator[Recipe]:
        project, order, printer = self.project, self.order, self.printer
        for_kit = []
        for aid in self.aids:
            # The aid's own methods were chosen for its own size.
            is_resized = bool(project.edition.size and aid.methods and not order.methods)
            may_skip = is_resized or bool(order.methods and not order.aids)
            made = [one for m in order.methods or aid.methods or (None,) if (one := self.printing(aid, m, may_skip))]
            if is_resized and not made and (usual := self.printing(aid, None, False)):
                made = [usual]
            for one in made:
                yield partial(pdf_of, project, one, printer)
            if made and not (order.aids or order.methods):
                # The kit is one two-sided job at home, whatever the aid's first method is.
                is_fit = made[0].method not in ("manual", "press")
                for_kit.append(made[0] if is_fit else self.printing(aid, None, True))
        if any(for_kit):
            yield lambda: kit_pdf(project, list(filter(None, for_kit)), printer)

    def _pictures(self) -> Iterator[Recipe]:
        from aids.pipeline.shop import face_pictures

        for typeset in filter(None, map(self._set, self.aids)):
            yield partial(face_pictures, self.project, typeset)

    def _phone_page(self) -> Iterator[Recipe]:
        from aids.export.phone import phone_page

        def make() -> Product:
            page = phone_page(self.project.resolved, self.aids if self.order.aids else None)
            return Product({Path("index.html"): page.encode()}, "Send this one file to a phone; it works offline.")

        yield make

    def _uploads(self) -> Iterator[Recipe]:
        from aids.pipeline.shop import service_upload

        assert self.order.service
        service = SERVICES[self.order.service]
        for aid in self.aids:
            try:
                card_name(service, self.project.trim(aid) or self.printer.paper)
            except UnsuitedError as reason:
                self._unsuited(aid, "as cards", reason, "Choose one with --size.", not self.order.aids)
                continue
            if typeset := self._set(aid):
                yield partial(service_upload, self.project, typeset, self.order.service, self.order.copies)


FORMATS: dict[str, Callable[[Workshop], Iterator[Recipe]]] = {
    "pdf": Workshop._pdfs,
    "png": Workshop._pictures,
    "html": Workshop._phone_page,
}


def pdf_of(project: Project, one: Printing, printer: Printer) -> Product:
    if one.method != "press":
        return home_pdf(project, one, printer)
    from aids.pipeline.shop import press_pdf

    return press_pdf(project, one, printer)
