"""One aid, built in memory to be looked at."""

from __future__ import annotations

from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from aids.diagnostics import Fault, InputError, distinct, has_errors
from aids.export.png import face_page
from aids.model.game import Aid
from aids.pdf import write_pdf
from aids.pipeline import options
from aids.pipeline.collector import rare_collection
from aids.pipeline.home import aid_about
from aids.pipeline.products import Workshop, pdf_of
from aids.pipeline.project import Project
from aids.pipeline.report import Product
from aids.pipeline.settings import saved_offset, settings_file
from aids.pipeline.sheets import Printing
from aids.resources import TEMPLATES


class Choices(NamedTuple):
    """An empty one is left to the game."""

    game: Path
    house_rules: tuple[str, ...] = ()
    aid: str = ""
    paper: str = ""
    method: str = ""
    theme: str = ""
    ink_saver: bool = False


class Proof:
    """`printing` is None after an error. Nothing is painted until it is asked for."""

    @rare_collection()
    def __init__(self, choices: Choices) -> None:
        edition = options.Edition(choices.house_rules, choices.theme or None, choices.ink_saver)
        self.project = project = Project(choices.game, edition)
        self.aid: Aid | None = None
        self.printing: Printing | None = None
        offset = 0.0, 0.0
        try:
            offset = saved_offset()
        except InputError as error:
            project.reader.faults += error.faults
        self.printer = options.printer(choices.paper or None, "long", 3, offset)
        if project.is_read and project.game.aids:
            aids = project.game.aids
            self.aid = aid = next((one for one in aids if one.id == choices.aid), aids[0])
            workshop = Workshop(project, options.Order(), self.printer)
            printing = workshop.printing(aid, choices.method or next(iter(aid.methods), None), may_skip=False)
            self.printing = None if has_errors(project.reader.faults) else printing

    @property
    def faults(self) -> tuple[Fault, ...]:
        return distinct(self.project.reader.faults)

    @property
    def files(self) -> set[Path]:
        """All that it read. A folder stands for the files that may yet appear in it."""
        reader = self.project.reader
        folders = {path.absolute() for _, path in reader.named.values() if path.is_dir()}
        if has_errors(reader.faults):
            folders |= {path.absolute().parent for path in reader.sources.values()}
        return {*reader.files, *folders, *TEMPLATES.glob("*.j2"), settings_file()}

    @cached_property
    def product(self) -> Product:
        """The very file that `build` would write."""
        assert self.printing
        return pdf_of(self.project, self.printing, self.printer)

    def face_pdf(self, number: int) -> bytes:
        assert self.printing
        typeset = self.printing.typeset
        return write_pdf([face_page(typeset.faces[number], 300)], aid_about(self.project.game, typeset))

    def other_aids(self) -> list[tuple[Aid, tuple[float, float] | None]]:
        """Every aid with its type size and fullness, or None if it doesn't fit. Their faults join `faults`."""
        set_aids = [(aid, self.project.set_aid(aid, self.printer.paper)) for aid in self.project.game.aids]
        return [(aid, one and (one.type_size, one.fullness)) for aid, one in set_aids]
