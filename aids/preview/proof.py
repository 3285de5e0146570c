"""One aid, built in memory to be looked at."""

from __future__ import annotations

from functools import cached_property
from pathlib import Path

from aids.commands.arguments import parse_printer
from aids.diagnostics import Fault, InputError, distinct, has_errors
from aids.export.png import face_page
from aids.impose import METHODS
from aids.impose.panels import inside, outside
from aids.impose.plan import USUAL_BLEED_MM, Plan, Printer, SheetSide, Slot
from aids.impose.services import DPI
from aids.model.game import Aid
from aids.model.players import PlayerCounts
from aids.pdf import write_pdf
from aids.pipeline.collector import rare_collection
from aids.pipeline.compositor import Compositor, Typesetting
from aids.pipeline.formats.pdf import pdf_of
from aids.pipeline.games import GameFiles
from aids.pipeline.order import Sizing, Styling, no_progress
from aids.pipeline.pages import about_aid, pages_of
from aids.pipeline.printing import Printing, impose
from aids.pipeline.reading import Inputs, read_edition
from aids.pipeline.schedule import Product
from aids.records import NamedTuple
from aids.resources import TEMPLATES
from aids.settings.offset import settings_file


class Choices(NamedTuple):
    """What the browser's menus are set to. An empty one is left to the game."""

    files: GameFiles
    aid: str
    paper: str
    method: str
    theme: str
    ink_saver: bool
    players: int | None


class Proof:
    """An aid that has no error. Nothing is painted until it is asked for."""

    def __init__(self, compositor: Compositor, printing: Printing, printer: Printer, warnings: tuple[Fault, ...]):
        self.edition = compositor.edition
        self.printing = printing
        self.warnings = warnings
        self._compositor = compositor
        self._printer = printer

    @cached_property
    def product(self) -> Product:
        """The very file that `build` would write."""
        return pdf_of(self.edition, self.printing, self._printer, no_progress)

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

    def set_every_aid(self) -> dict[str, Typesetting]:
        """Each at its own size, by its id."""
        return {aid.id: self._compositor.set(aid) for aid in self.edition.resolved.aids}


class Attempt(NamedTuple):
    """How building the chosen aid came out."""

    proof: Proof | None
    """None after an error."""
    faults: tuple[Fault, ...]
    files: set[Path]
    """All that it depends on. A folder stands for the files that may yet appear in it."""
    aids: tuple[Aid, ...] = ()
    """All of the game's; none if it couldn't be read."""
    aid: Aid | None = None
    player_counts: PlayerCounts | None = None
    """Those that the game takes, if it says."""


@rare_collection()
def attempt_proof(choices: Choices) -> Attempt:
    reading = read_edition(choices.files, Styling(choices.theme or None, choices.ink_saver), choices.players)
    printer, settings_faults = _printer(choices.paper)
    faults = distinct([*reading.faults, *settings_faults])
    player_counts = reading.edition.game.players if reading.edition else None
    if reading.edition is None or not reading.edition.resolved.aids:
        return Attempt(None, faults, _files_to_watch(reading.inputs, faults), player_counts=player_counts)

    aids = reading.edition.resolved.aids
    aid = next((aid for aid in aids if aid.id == choices.aid), aids[0])
    method_names = [choices.method] if choices.method else aid.methods
    method = METHODS[method_names[0]] if method_names else None
    compositor = Compositor(reading.edition, Sizing(), printer.paper)
    imposition = impose(compositor, aid, method, printer, copies=None)
    faults = distinct([*faults, *imposition.faults])
    if imposition.refusal:
        faults += (imposition.refusal,)
    proof = None
    if imposition.printing and not has_errors(faults):
        proof = Proof(compositor, imposition.printing, printer, faults)
    return Attempt(proof, faults, _files_to_watch(reading.inputs, faults), aids, aid, player_counts)


def _printer(paper: str) -> tuple[Printer, tuple[Fault, ...]]:
    """If the saved settings are damaged, one with no offset, so that the game's own faults are still found."""
    try:
        return parse_printer(paper, "long", USUAL_BLEED_MM, offset=None), ()
    except InputError as error:
        return parse_printer(paper, "long", USUAL_BLEED_MM, offset=(0, 0)), error.faults


def _files_to_watch(inputs: Inputs, faults: tuple[Fault, ...]) -> set[Path]:
    folders = {path.absolute() for path in inputs.named if path.is_dir()}
    if has_errors(faults):
        folders |= {path.absolute().parent for path in inputs.texts}
    return {*inputs.opened, *folders, *TEMPLATES.glob("*.j2"), settings_file()}
