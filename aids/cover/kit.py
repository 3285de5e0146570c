"""A kit's cover. It is written as a small game of its own, so the same stages lay it out as any aid."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from aids.cover.diagrams import diagram
from aids.cover.text import starred
from aids.impose import METHODS
from aids.impose.plan import Printer
from aids.model.blocks import Block
from aids.model.blocks.image import Image
from aids.model.blocks.table import Table
from aids.model.blocks.text import TextBlock
from aids.model.color import WHITE
from aids.model.face import SetAid
from aids.model.game import Aid, Game, Rule
from aids.model.resolved import ResolvedGame
from aids.model.text import NO_TEXT, Inline, Paragraph, Text
from aids.resolve import resolve
from aids.resources.icons import icon_credit


class Content(NamedTuple):
    """One aid in the kit."""

    typeset: SetAid
    method: str
    first_page: int
    pages: int
    pieces: int


def cover(
    game: ResolvedGame, contents: Sequence[Content], printer: Printer, cover_pages: int
) -> tuple[ResolvedGame, Aid]:
    writer = _Writer(game)
    cut = [one for one in contents if not one.typeset.faces[0].inset]
    methods = {one.method for one in contents}
    sections = [writer.contents(contents), writer.printing(printer, cover_pages)]
    if cut:
        sections.append(writer.cutting(methods))
    apart = [one.typeset.aid.id for one in contents if one.method != "fold" and "fold" in one.typeset.aid.methods]
    if apart or "fold" in methods:
        sections.append(writer.folding(apart))
    if "booklet" in methods:
        sections.append(writer.stapling())
    if methods != {"booklet"}:
        sections.append(writer.laminating())
    if game.changes:
        sections.append(writer.changes())
    sections.append(writer.credits({author for one in contents for author in one.typeset.authors}))
    theme = game.theme._replace(
        colors={**game.theme.colors, "paper": WHITE, "panel": "#f0f1f3"},
        palette=game.theme.palette[:1],
        type={**game.theme.type, "min": 7, "comfortable": 8.5, "max": 12},
        templates={},
    )
    aid = Aid("cover", Text.of("How to print this kit"), game.place, None)
    words = {**game.words, "continued": "continued"}
    written = Game(
        game.title, game.place, theme, tuple(sections), (aid,), words, version=game.version, language=game.language
    )
    return resolve(written), aid


class _Writer:
    def __init__(self, game: ResolvedGame) -> None:
        self._game, self._count = game, 0

    def _rule(self, title: str, text: str | Text = NO_TEXT, *children: Rule, picture: str = "") -> Rule:
        self._count += 1
        theme, place = self._game.theme, self._game.place
        body: list[Block] = []
        if text:
            body.append(TextBlock(place, starred(text) if isinstance(text, str) else text))
        if picture:
            body.append(Image(place, diagram(picture, theme.palette[0], theme.ink_saver)))
        return Rule("cover", f"cover-{self._count}", place, Text.of(title), body=tuple(body), rules=children)

    def _steps(self, title: str, picture: str, *steps: str, introduction: str = "") -> Rule:
        children = (self._rule("", step) for step in steps)
        return self._rule(title, introduction, *children, picture=picture)._replace(numbered=True)

    def contents(self, contents: Sequence[Content]) -> Rule:
        rows = []
        for one in contents:
            last = one.first_page + one.pages - 1
            is_whole = one.typeset.faces[0].inset and one.method != "booklet"
            makes = f"{one.pieces} of {str(one.typeset.size).replace(' ', chr(0xA0))}"
            rows.append(
                (
                    Text.of(f"{one.first_page}–{last}" if one.pages > 1 else str(last)),
                    one.typeset.aid.name,
                    Text.of(makes if is_whole else f"{makes}: {METHODS[one.method].finish}"),
                )
            )
        table = Table(self._game.place, tuple(map(Text.of, ("Pages", "Aid", "Makes"))), tuple(rows), (), {})
        return self._rule("In this kit")._replace(body=(table,))

    def printing(self, printer: Printer, cover_pages: int) -> Rule:
        rules = [
            self._rule(
                "Pages", f"Print from *page {cover_pages + 1}* to the end, as one job. Keep any blank pages in."
            ),
            self._rule(
                "Paper",
                f"*{printer.paper_name}*, portrait. Use card stock of 200 to 250 g/m² if your printer takes it, "
                "or plain paper for what you fold or laminate.",
            ),
            self._rule(
                "Scale",
                "*100\xa0%* or “Actual size”, never “Fit to page”. The ruler in the margin shows whether it held.",
            ),
            self._rule("Sides", f"*Two-sided, flip on {printer.flip} edge.*", picture=printer.flip),
        ]
        if any(printer.offset):
            rules.append(
                self._rule("Offset", f"Backs are moved by *{printer.offset_name} mm* (right, down) for your printer.")
            )
        else:
            rules.append(
                self._rule(
                    "First time?",
                    "Print one sheet on plain paper and hold it to the light. If its marks miss each other, "
                    "run *player-aids calibrate*.",
                )
            )
        return self._rule("Print", NO_TEXT, *rules)

    def cutting(self, methods: set[str]) -> Rule:
        steps = [
            "Lay a steel ruler between two facing trim marks on the front.",
            "Cut *from mark to mark*, not out to the paper’s edge, so that the other marks stay.",
        ]
        if "same-page" in methods:
            steps.append("Where a page shows a front beside its back, cut out both: each is a finished card.")
        return self._steps("Cut", "cut", *steps)

    def folding(self, apart: list[str]) -> Rule:
        """`apart` names the aids whose folding version is a file of its own."""
        files = ", ".join(f"*{name}-fold.pdf*" for name in apart)
        return self._steps(
            "Fold and glue",
            "fold",
            "Score between the *dashed* marks with a blunt point. Don’t cut there.",
            "Cut round front and back together, and fold with the print outside.",
            "Glue the inside, and let it dry under a book.",
            introduction=f"If you can print only one side, use {files}." if apart else "",
        )

    def stapling(self) -> Rule:
        steps = "Keep the sheets in order, and fold the stack with page 1 outside.", "Staple twice through the fold."
        return self._steps("Fold and staple", "staple", *steps)

    def laminating(self) -> Rule:
        steps = (
            "Laminate the finished pieces, at least 6\xa0mm apart in the pouch.",
            "Trim, leaving a sealed rim of 2 to 3\xa0mm, and round the corners.",
        )
        return self._steps("Laminate", "laminate", *steps)

    def changes(self) -> Rule:
        rules = []
        for kind in ("changed", "added", "removed"):
            inlines: list[Inline] = []
            for change in (change for change in self._game.changes if change.kind == kind):
                if inlines:
                    inlines.append("; ")
                inlines += change.title.inlines
                if change.label and change.label.text:
                    inlines += " (", *change.label.text.inlines, ")"
            if inlines:
                rules.append(self._rule(kind.title(), Text.line(inlines)))
        return self._rule("House rules and expansions", NO_TEXT, *rules)._replace(
            color=self._game.theme.colors["house"]
        )

    def credits(self, authors: set[str]) -> Rule:
        game = self._game
        lines = [Paragraph((*game.title.inlines, " is published by ", *game.publisher.inlines, "."))]
        paragraphs = (*(lines if game.publisher else ()), *game.notice.paragraphs)
        own = Text.of(f"{icon_credit(authors)} Made with player-aids.")
        return self._rule("Credits", Text((*paragraphs, *own.paragraphs)))
