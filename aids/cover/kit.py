"""A kit's cover. It is written as a small game of its own, so the same stages lay it out as any aid."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import count

from aids.cover.changes import ChangeWriter
from aids.cover.diagrams import diagram
from aids.cover.text import starred
from aids.impose import METHODS
from aids.impose.method import Method
from aids.impose.plan import Job, Printer
from aids.model.blocks import Block
from aids.model.blocks.image import Image
from aids.model.blocks.table import Table
from aids.model.blocks.text import TextBlock
from aids.model.color import WHITE
from aids.model.face import SetAid
from aids.model.game import Aid, Game, Rule
from aids.model.listing import ListedChange, changes_by_kind
from aids.model.resolved import ResolvedGame
from aids.model.text import NO_TEXT, Paragraph, Text
from aids.model.theme import Theme
from aids.records import NamedTuple
from aids.resolve import resolve
from aids.resources.icons import full_icon_credit

_PANEL_GREY = "#f0f1f3"
_TYPE_SIZES_PT = {"min": 7, "comfortable": 8.5, "max": 12}


class KitEntry(NamedTuple):
    """One aid in the kit."""

    set_aid: SetAid
    method: Method
    job: Job
    pieces: int
    pages_before: int
    """Not counting the cover's."""
    pages: int


def cover(
    game: ResolvedGame, entries: Sequence[KitEntry], printer: Printer, cover_pages: int, with_wording: bool
) -> tuple[ResolvedGame, Aid]:
    """Without `with_wording`, changes are only named."""
    write = _Sections(game)
    methods = [method for method in METHODS.values() if any(entry.method is method for entry in entries)]
    sections = [write.contents(entries, cover_pages), write.printing(printer, cover_pages)]
    if not all(entry.job.is_whole_page for entry in entries):
        sections.append(write.cutting(methods, has_folds=any(entry.job.is_folded for entry in entries)))
    sections += write.foldings(entries)
    sections += write.assemblies(entries)
    if any(method.can_be_laminated for method in methods):
        sections.append(write.laminating())
    if game.changes:
        sections.append(write.changes(with_wording))
    sections.append(write.credits(entries))

    aid = Aid("cover", Text.of("How to print this kit"), game.place, size=None)
    cover_game = Game(
        title=game.title,
        place=game.place,
        theme=_sober(game.theme),
        rules=tuple(sections),
        aids=(aid,),
        words={**game.words, "continued": "continued"},
        version=game.version,
        language=game.language,
    )
    return resolve(cover_game).game, aid


def _sober(theme: Theme) -> Theme:
    """The game's theme on white paper, in one colour and without the user's templates."""
    return theme._replace(
        colors={**theme.colors, "paper": WHITE, "panel": _PANEL_GREY},
        palette=theme.palette[:1],
        type={**theme.type, **_TYPE_SIZES_PT},
        templates={},
    )


class _Sections:
    """Writes the cover's sections as rules."""

    def __init__(self, game: ResolvedGame) -> None:
        self._game = game
        self._rule_numbers = count(1)

    def contents(self, entries: Sequence[KitEntry], cover_pages: int) -> Rule:
        headings = (Text.of("Pages"), Text.of("Aid"), Text.of("Makes"))
        rows = tuple(
            (Text.of(_page_range(entry, cover_pages)), entry.set_aid.aid.name, Text.of(_what_it_makes(entry)))
            for entry in entries
        )
        players = self._game.players
        section = self._rule("In this kit", starred(f"Made for your table: *{players.plain}*.") if players else NO_TEXT)
        return section._replace(body=(*section.body, Table(self._game.place, headings, rows, (), {})))

    def printing(self, printer: Printer, cover_pages: int) -> Rule:
        pages = f"Print from *page {cover_pages + 1}* to the end, as one job. Keep any blank pages in."
        paper = (
            f"*{printer.paper_name}*, portrait. Use card stock of 200 to 250 g/m² if your printer takes it, "
            "or plain paper for what you fold or laminate."
        )
        scale = "*100\xa0%* or “Actual size”, never “Fit to page”. The ruler in the margin shows whether it held."
        settings = [
            self._rule("Pages", starred(pages)),
            self._rule("Paper", starred(paper)),
            self._rule("Scale", starred(scale)),
            self._rule("Sides", starred(f"*Two-sided, flip on {printer.flip} edge.*"), picture=printer.flip),
        ]
        if any(printer.offset):
            offset = f"Backs are moved by *{printer.offset_name} mm* (right, down) for your printer."
            settings.append(self._rule("Offset", starred(offset)))
        else:
            trial = (
                "Print one sheet on plain paper and hold it to the light. If its marks miss each other, "
                "run *player-aids calibrate*."
            )
            settings.append(self._rule("First time?", starred(trial)))
        return self._rule("Print", children=settings)

    def cutting(self, methods: Sequence[Method], has_folds: bool) -> Rule:
        steps = [
            "Lay a steel ruler between two facing trim marks on the front.",
            "Cut *from mark to mark*, not out to the paper’s edge, so that the other marks stay.",
        ]
        if has_folds:
            steps.insert(0, "First score between facing *dashed* marks with a blunt point. Don’t cut there.")
        steps += [method.cutting_step for method in methods if method.cutting_step]
        return self._steps("Cut", "cut", steps)

    def foldings(self, entries: Sequence[KitEntry]) -> list[Rule]:
        """A section for each way in which the kit's pieces are folded."""
        names_by_fold: dict[tuple[int, bool], list[Text]] = {}
        for entry in entries:
            if entry.job.is_folded:
                names_by_fold.setdefault((entry.job.panels, entry.job.is_landscape), []).append(entry.set_aid.aid.name)
        return [self._folding(names, *fold) for fold, names in names_by_fold.items()]

    def _folding(self, names: Sequence[Text], panels: int, is_landscape: bool) -> Rule:
        from aids.cover.folding import folding_diagram, folding_steps

        theme = self._game.theme
        listed = [inline for name in names for inline in (", ", *name.inlines)]
        section = self._steps("", "", folding_steps(panels, is_landscape))
        drawing = folding_diagram(panels, is_landscape, theme.palette[0], theme.ink_saver)
        return section._replace(title=Text.line(("Fold: ", *listed[1:])), body=(Image(self._game.place, drawing),))

    def assemblies(self, entries: Sequence[KitEntry]) -> list[Rule]:
        """A section for each method that needs one, if the kit uses the method or can point to files that do."""
        sections = []
        for method in METHODS.values():
            assembly = method.assembly
            if assembly is None:
                continue
            files = [
                f"*{method.file_name(entry.set_aid.aid.id)}*"
                for entry in entries
                if entry.method is not method and method.name in entry.set_aid.aid.methods
            ]
            offer = assembly.offer.format(files=", ".join(files)) if files else ""
            if offer or any(entry.method is method for entry in entries):
                sections.append(self._steps(assembly.title, assembly.diagram, assembly.steps, offer))
        return sections

    def laminating(self) -> Rule:
        steps = (
            "Laminate the finished pieces, at least 6\xa0mm apart in the pouch.",
            "Trim, leaving a sealed rim of 2 to 3\xa0mm, and round the corners.",
        )
        return self._steps("Laminate", "laminate", steps)

    def changes(self, with_wording: bool) -> Rule:
        write = ChangeWriter(self._game.theme)
        lists = []
        for kind, changes in changes_by_kind(self._game).items():
            if with_wording:
                lists.append(self._rule(kind.title(), children=[self._change(listed, write) for listed in changes]))
            else:
                lists.append(self._rule(kind.title(), write.names(changes)))
        section = self._rule("House rules and expansions", children=lists)
        return section._replace(color=self._game.theme.colors["house"])

    def _change(self, listed: ListedChange, write: ChangeWriter) -> Rule:
        label = listed.change.label
        rule = self._rule("", write.wording(listed))
        return rule._replace(
            title=write.title(listed), labels=(label,) if label else (), color=self._game.theme.colors["ink"]
        )

    def credits(self, entries: Sequence[KitEntry]) -> Rule:
        game = self._game
        paragraphs = []
        if game.publisher:
            paragraphs.append(Paragraph((*game.title.inlines, " is published by ", *game.publisher.inlines, ".")))
        paragraphs += game.notice.paragraphs
        icon_authors = {author for entry in entries for author in entry.set_aid.authors}
        paragraphs += Text.of(f"{full_icon_credit(icon_authors)} Made with player-aids.").paragraphs
        return self._rule("Credits", Text(tuple(paragraphs)))

    def _steps(self, title: str, picture: str, steps: Sequence[str], introduction: str = "") -> Rule:
        text = starred(introduction) if introduction else NO_TEXT
        children = [self._rule("", starred(step)) for step in steps]
        return self._rule(title, text, picture, children)._replace(numbered=True)

    def _rule(self, title: str, text: Text = NO_TEXT, picture: str = "", children: Sequence[Rule] = ()) -> Rule:
        theme, place = self._game.theme, self._game.place
        body: list[Block] = []
        if text:
            body.append(TextBlock(place, text))
        if picture:
            body.append(Image(place, diagram(picture, theme.palette[0], theme.ink_saver)))
        path = f"cover-{next(self._rule_numbers)}"
        return Rule("cover", path, place, Text.of(title), body=tuple(body), rules=tuple(children))


def _page_range(entry: KitEntry, cover_pages: int) -> str:
    first = cover_pages + entry.pages_before + 1
    last = first + entry.pages - 1
    return f"{first}–{last}" if last > first else str(first)


def _what_it_makes(entry: KitEntry) -> str:
    unbroken_size = str(entry.set_aid.size).replace(" ", "\xa0")
    pieces = f"{entry.pieces} of {unbroken_size}"
    if not entry.method.needs_finishing(entry.job):
        return pieces
    return f"{pieces}: {entry.method.finish_of(entry.job)}"
