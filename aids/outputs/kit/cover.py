"""A kit's cover. It is written as a small game of its own, so the same stages lay it out as any aid."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from itertools import count
from typing import NamedTuple

from aids.art.icons import full_icon_credit
from aids.blocks.image.value import Image
from aids.blocks.table.value import Table
from aids.edition.resolved import resolve
from aids.impose import METHODS
from aids.impose.method import Method
from aids.impose.plan import Job, Printer
from aids.model.blocks import Block, TextBlock
from aids.model.color import WHITE
from aids.model.face import SetAid
from aids.model.game import Aid, Game, Rule
from aids.model.resolved import ResolvedGame
from aids.model.text import BOLD, NO_TEXT, Inline, Paragraph, Span, Style, Styled, Text, inlines_of
from aids.model.theme import Theme
from aids.outputs.changes import ListedChange, changes_by_kind
from aids.outputs.kit.diagrams import diagram, folding_diagram, folding_steps
from aids.outputs.order import Order
from aids.typeset.text.chunks import INVISIBLE
from aids.typeset.text.typesetter import Typesetter

_PANEL_GREY = "#f0f1f3"
_TYPE_SIZES_PT = {"min": 7, "comfortable": 8.5, "max": 12}

_LONGEST_QUOTATION = 500
"""In characters: some eight lines. The aids have the rest of the new wording, and the phone page has all of both."""
_SENTENCE_ENDS = tuple(".!?…:;。！？”’\"')")


class KitEntry(NamedTuple):
    """One aid in the kit."""

    set_aid: SetAid
    method: Method
    job: Job
    pieces: int
    pages_before: int
    """Not counting the cover's."""
    pages: int


class Discard(NamedTuple):
    """A piece in the box that is out of date."""

    aid: str
    piece: str
    """Its name within the aid; empty if the aid has no other."""
    stamp: str
    successor: str = ""
    """The stamp of the piece that takes its place, if one does."""


class Reprint(NamedTuple):
    """What a kit of only the changed pieces does to the box."""

    printed_on: date
    discards: tuple[Discard, ...]


def cover(
    game: ResolvedGame,
    entries: Sequence[KitEntry],
    printer: Printer,
    order: Order,
    cover_pages: int,
    with_wording: bool,
    reprint: Reprint | None = None,
) -> tuple[ResolvedGame, Aid]:
    """Without `with_wording`, changes are only named."""
    write = _Sections(game, order.is_download)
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

    def __init__(self, game: ResolvedGame, is_download: bool) -> None:
        self._game = game
        self._is_download = is_download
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
            remedy = "run *player-aids calibrate*"
            if self._is_download:
                remedy = "download each aid by the method *Fold and glue*, which prints one side"
            trial = f"Print one sheet on plain paper and hold it to the light. If its marks miss each other, {remedy}."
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
                if entry.method is not method and method.name in entry.set_aid.aid.methods and not self._is_download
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


# What the kit's cover says of each change.


class ChangeWriter:
    def __init__(self, theme: Theme) -> None:
        self._typesetter = Typesetter(theme)
        self._muted = theme.colors["muted"]

    def title(self, listed: ListedChange) -> Text:
        spans = list(listed.change.title.spans)
        if listed.qualifier:
            spans += [Span(" ("), *listed.qualifier.spans, Span(")")]
        return Text.line(inlines_of(self._printable(span._replace(style=Style()) for span in spans)))

    def wording(self, listed: ListedChange) -> Text:
        """An added, moved or removed rule has only one wording, and the heading of its list says which."""
        change = listed.change
        was = self._quotation(change.was).styled(Style(color=self._muted))
        now = self._quotation(change.now)
        if change.kind == "removed":
            return was
        if change.kind in ("added", "moved"):
            return now
        lines = [self._led(lead, text) for lead, text in (("Was:", was), ("Now:", now)) if text]
        if was and now:
            # A first paragraph runs on from the title. This empty one puts the two wordings one above the other.
            lines.insert(0, Paragraph(()))
        return Text(tuple(lines))

    def names(self, changes: Sequence[ListedChange]) -> Text:
        """Their titles alone, in a run, each with its label if that is not the usual one."""
        inlines: list[Inline] = []
        for change in (listed.change for listed in changes):
            inlines += ["; ", *change.title.inlines]
            if change.label and change.label.text:
                inlines += [" (", *change.label.text.inlines, ")"]
        return self._unlinked(Text.line(inlines[1:]))

    def _led(self, lead: str, quotation: Text) -> Paragraph:
        lead_in = Span(f"{lead}\xa0", Style(bold=True, color=self._muted))
        return Paragraph((lead_in.as_inline(), *quotation.inlines))

    def _quotation(self, text: Text) -> Text:
        return self._unlinked(Text.line(inlines_of(_abridged(_run_together(text)))))

    def _unlinked(self, text: Text) -> Text:
        """The cover has none of the rules that references lead to."""
        return text.with_spans(
            lambda spans: self._printable(span._replace(style=span.style._replace(link=None)) for span in spans)
        )

    def _printable(self, spans: Iterable[Span]) -> Iterator[Span]:
        """A rule may have been reworded just because no font has one of its characters. That one prints as "?"."""
        for span in spans:
            style = self._typesetter.body.style(span.style.bold, span.style.italic)
            missing = {
                ord(character): "?"
                for character in set(span.text)
                if character not in INVISIBLE and (character < " " or not style.font_for(character))
            }
            yield span._replace(text=span.text.translate(missing))


def _run_together(text: Text) -> Iterator[Span]:
    """Sentences follow each other as they are; rows and titles, which have no full stop, get a semicolon."""
    separator = ""
    for paragraph in text.paragraphs:
        line = Text((paragraph,))
        yield Span(separator)
        yield from line.spans
        separator = " " if line.plain.endswith(_SENTENCE_ENDS) else "; "


def _abridged(spans: Iterable[Span]) -> Iterator[Span]:
    """Ends after a whole word where it can, and shows that there is more."""
    room = _LONGEST_QUOTATION
    for span in spans:
        length = 1 if span.icon else len(span.text)
        if length > room:
            start = span.text[:room]
            yield Span(start.rpartition(" ")[0] or start.rstrip(), span.style)
            yield Span(" […]")
            return
        room -= length
        yield span


def starred(words: str) -> Text:
    """One paragraph, bold between stars."""
    inlines: list[Inline] = []
    for stars_before, part in enumerate(words.split("*")):
        is_bold = stars_before % 2 == 1
        if part:
            inlines.append(Styled((part,), BOLD) if is_bold else part)
    return Text.line(inlines)
