"""A kit's cover. It is written as a small game of its own, so the same stages lay it out as any aid."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date
from itertools import count, pairwise
from typing import NamedTuple

from aids.art.icons import full_icon_credit
from aids.blocks.image.value import Image
from aids.blocks.table.value import Table
from aids.edition.resolved import resolve
from aids.format.instructions import Phrasebook
from aids.geometry import MM
from aids.impose import METHODS
from aids.impose.method import Method
from aids.impose.plan import Job, Printer
from aids.model.blocks import Block, TextBlock
from aids.model.color import WHITE
from aids.model.face import Piece, SetAid
from aids.model.game import FOLDER_PANELS, Aid, Game, Label, Rule
from aids.model.resolved import ResolvedGame
from aids.model.text import BOLD, NO_TEXT, Inline, Paragraph, Span, Style, Text, inlines_of, spans_of
from aids.model.theme import Theme
from aids.outputs.changes import ListedChange, changes_by_expansion, changes_by_kind
from aids.outputs.kit.diagrams import diagram, folding_diagram, swatch
from aids.outputs.order import Order
from aids.outputs.printing import Printing
from aids.typeset.text.chunks import INVISIBLE
from aids.typeset.text.typesetter import Typesetter

_PANEL_GREY = "#f0f1f3"
_TYPE_SIZES_PT = {"min": 7, "comfortable": 8.5, "max": 12}

_LONGEST_QUOTATION = 500
"""In characters: some eight lines. The aids have the rest of the new wording, and the phone page has all of both."""
_SHORT_NAME = 20
"""In characters. Such a name of a piece is kept on one line with its stamp."""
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
    color: str = ""
    """Its code, if the aid is made in several."""


class Reprint(NamedTuple):
    """What a kit of only the changed pieces does to the box."""

    printed_on: date
    discards: tuple[Discard, ...]
    box: tuple[Printing, ...] = ()
    """The whole of every aid, with the pieces that are kept."""


def cover(
    game: ResolvedGame,
    entries: Sequence[KitEntry],
    printer: Printer,
    order: Order,
    cover_pages: int,
    with_wording: bool,
    reprint: Reprint | None = None,
) -> tuple[ResolvedGame, Aid]:
    """Without `with_wording`, changes are only named, and the names of pieces are cut short."""
    write = _Sections(game, order)
    methods = [method for method in METHODS.values() if any(entry.method is method for entry in entries)]
    sections = [write.replacements(reprint, with_wording)] if reprint else []
    sections += [write.contents(entries, cover_pages), write.printing(printer, cover_pages)]
    if to_cut := [entry.job for entry in entries if not entry.job.is_whole_page]:
        sections.append(write.cutting(methods, has_folds=any(job.is_folded for job in to_cut)))
    sections += write.foldings(entries)
    sections += write.assemblies(entries)
    if any(method.can_be_laminated for method in methods):
        sections.append(write.laminating())
    sections += [write.expansion(label, changes, with_wording) for label, changes in changes_by_expansion(game)]
    if house_rules := changes_by_kind(game):
        sections.append(write.house_rules(house_rules, with_wording))
    sections.append(write.stamps(reprint.box if reprint and reprint.box else entries, with_wording))
    sections.append(write.credits(entries))

    aid = Aid("cover", write.text("Reprint" if reprint else "How to print this kit"), game.place, size=None)
    cover_game = Game(
        title=game.title,
        place=game.place,
        theme=_sober(game.theme),
        rules=tuple(sections),
        aids=(aid,),
        words=game.words,
        version=game.version,
        url=game.url,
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

    def __init__(self, game: ResolvedGame, order: Order) -> None:
        self._game = game
        self._is_download = order.is_download
        self._has_other_files = not (order.is_download or order.is_reprint)
        self._phrases = Phrasebook("cover", game.language)
        self._quote = ChangeWriter(game, self._phrases)
        self._rule_numbers = count(1)

    def text(self, english: str, **places: Text | str | int) -> Text:
        return starred(self._phrases.translate(english), **places)

    def replacements(self, reprint: Reprint, with_wording: bool) -> Rule:
        printed = reprint.printed_on
        day = self.text("{year}-{month}-{day}", year=printed.year, month=f"{printed:%m}", day=f"{printed:%d}")
        what = self.text("This kit has only what is new or has changed since you printed on *{date}*.", date=day)
        if not reprint.discards:
            return self._rule("What this replaces", what.followed_by(self.text("Nothing is to be thrown away.")))
        rows = []
        for discard in reprint.discards:
            name = _name(discard.color, Text.of(", ".join(filter(None, (discard.aid, discard.piece)))))
            successor = Text.of(discard.successor) or self.text("nothing")
            rows.append((self._quote.name(name, with_wording), Text.of(discard.stamp).styled(BOLD), successor))
        advice = self.text("*Throw away* the pieces with these stamps, and keep all others.")
        section = self._rule("What this replaces", what.followed_by(advice))
        return self._with_table(section, ("Piece", "Throw away", "Replaced by"), rows)

    def contents(self, entries: Sequence[KitEntry], cover_pages: int) -> Rule:
        rows = [
            (Text.of(_page_range(entry, cover_pages)), entry.set_aid.aid.name, self._what_it_makes(entry))
            for entry in entries
        ]
        players = self._game.players
        table = self.text("Made for your table: *{players}*.", players=players) if players else NO_TEXT
        if any(one.pages_before + one.pages > following.pages_before for one, following in pairwise(entries)):
            table = table.followed_by(self.text("Decks of one size share sheets. Sort the cards after cutting."))
        return self._with_table(self._rule("In this kit", table), ("Pages", "Aid", "Makes"), rows)

    def _what_it_makes(self, entry: KitEntry) -> Text:
        width, height = map(self._millimetres, entry.set_aid.size)
        size = self.text("{width}\xa0×\xa0{height}\xa0mm", width=width, height=height)
        pieces = self.text("{count} of {size}", count=entry.pieces, size=size)
        if not entry.method.needs_finishing(entry.job):
            return pieces
        return self.text("{lead}:", lead=pieces).followed_by(self.text(entry.method.finish_of(entry.job)))

    def _millimetres(self, length: float) -> str:
        whole, tenths = f"{length / MM:.1f}".split(".")
        return whole if tenths == "0" else self._phrases.say("{whole}.{tenths}", whole=whole, tenths=tenths)

    def printing(self, printer: Printer, cover_pages: int) -> Rule:
        pages = "Print from *page {page}* to the end, as one job. Keep any blank pages in."
        paper = (
            "*{paper}*, portrait. Use card stock of 200 to 250 g/m² if your printer takes it, "
            "or plain paper for what you fold or laminate."
        )
        scale = "*100\xa0%* or “Actual size”, never “Fit to page”. The ruler in the margin shows whether it held."
        settings = [
            self._rule("Pages", self.text(pages, page=cover_pages + 1)),
            self._rule("Paper", self.text(paper, paper=printer.paper_name)),
            self._rule("Scale", self.text(scale)),
            self._rule("Sides", self.text(f"*Two-sided, flip on {printer.flip} edge.*"), picture=printer.flip),
        ]
        if any(printer.offset):
            offset = "Backs are moved by *{offset} mm* (right, down) for your printer."
            settings.append(self._rule("Offset", self.text(offset, offset=printer.offset_name)))
        else:
            trial = self.text("Print one sheet on plain paper and hold it to the light.")
            settings.append(self._rule("First time?", trial.followed_by(self._remedy())))
        return self._rule("Print", children=settings)

    def _remedy(self) -> Text:
        """The names in it are the editor's and the command line's, which are in English."""
        if self._is_download:
            remedy = "If its marks miss each other, download each aid by the method *{method}*, which prints one side."
            return self.text(remedy, method="Fold and glue")
        return self.text("If its marks miss each other, run *{command}*.", command="player-aids calibrate")

    def cutting(self, methods: Sequence[Method], has_folds: bool) -> Rule:
        steps = [
            "Lay a steel ruler between two facing trim marks on the front.",
            "Cut *from mark to mark*, not out to the paper’s edge, so that the other marks stay.",
        ]
        if has_folds:
            steps.insert(0, "First score between facing *dashed* marks with a blunt point. Don’t cut there.")
        steps += [method.cutting_step for method in methods if method.cutting_step]
        return self._steps("Cut", "cut", map(self.text, steps))

    def foldings(self, entries: Sequence[KitEntry]) -> list[Rule]:
        """A section for each way in which the kit's pieces are folded."""
        names_by_fold: dict[tuple[int, bool], list[Text]] = {}
        for entry in entries:
            if (panels := entry.method.panels_of(entry.job)) > 1:
                names_by_fold.setdefault((panels, entry.job.is_landscape), []).append(entry.set_aid.aid.name)
        return [self._folding(names, *fold) for fold, names in names_by_fold.items()]

    def _folding(self, names: Sequence[Text], panels: int, is_landscape: bool) -> Rule:
        theme = self._game.theme
        section = self._steps("", "", (self.text(step, last=panels + 1) for step in _folds(panels, is_landscape)))
        drawing = folding_diagram(panels, is_landscape, theme.palette[0], theme.ink_saver)
        title = self.text("Fold: {aids}", aids=_joined(names, ", "))
        return section._replace(title=title, body=(Image(self._game.place, drawing),))

    def assemblies(self, entries: Sequence[KitEntry]) -> list[Rule]:
        """A section for each method that needs one, if the kit uses the method or can point to files that do."""
        sections = []
        for method in METHODS.values():
            assembly = method.assembly
            if assembly is None:
                continue
            files = [
                Text.of(method.file_name(entry.set_aid.aid.id)).styled(BOLD)
                for entry in entries
                if entry.method is not method and method.name in entry.set_aid.aid.methods and self._has_other_files
            ]
            offer = self.text(assembly.offer, files=_joined(files, ", ")) if files else NO_TEXT
            if offer or any(entry.method is method and method.panels_of(entry.job) == 1 for entry in entries):
                sections.append(self._steps(assembly.title, assembly.diagram, map(self.text, assembly.steps), offer))
        return sections

    def laminating(self) -> Rule:
        steps = (
            "Laminate the finished pieces, at least 6\xa0mm apart in the pouch.",
            "Trim, leaving a sealed rim of 2 to 3\xa0mm, and round the corners.",
        )
        return self._steps("Laminate", "laminate", map(self.text, steps))

    def stamps(self, entries: Sequence[KitEntry | Printing], with_wording: bool) -> Rule:
        """The pieces of an aid run on, so that a deck of 200 takes less than a page."""
        lists = []
        for entry in entries:
            aid = entry.set_aid.aid
            names = piece_names(entry.set_aid, self._game.language, is_bound=bool(entry.method.binding))
            listed: dict[object, Text] = {}
            for piece in entry.set_aid.pieces:
                name = _name(aid.colors[piece.color_number] if aid.colors else "", names[piece.number])
                stamp = Text.of(piece.stamp).styled(BOLD)
                times = Text.of(f"×{piece.quantity}" if piece.quantity > 1 else "")
                key = piece.color_number if entry.method.binding else piece.number
                listed[key] = _joined((self._quote.name(name, with_wording), stamp, times), "\xa0")
            lists.append(self._rule("", _joined(listed.values(), "\xa0· "))._replace(title=aid.name))
        advice = self.text("Check your box against these: each piece has its stamp in its small print.")
        return self._rule("Stamps", advice, children=lists)

    def expansion(self, label: Label, by_kind: Mapping[str, Sequence[ListedChange]], with_wording: bool) -> Rule:
        title = self.text("{lead}:", lead=self._game.words["expansion"]).followed_by(label.text)
        section = self._rule("", children=self._changes(by_kind, with_wording))
        return section._replace(title=title, icon=label.icon, color=label.color)

    def house_rules(self, by_kind: Mapping[str, Sequence[ListedChange]], with_wording: bool) -> Rule:
        section = self._rule(self._game.words["house-rules"], children=self._changes(by_kind, with_wording))
        return section._replace(color=self._game.theme.colors["house"])

    def _changes(self, by_kind: Mapping[str, Sequence[ListedChange]], with_wording: bool) -> list[Rule]:
        words = self._game.words
        if not with_wording:
            return [self._rule(words[kind], self._quote.names(changes)) for kind, changes in by_kind.items()]
        return [self._rule(words[kind], children=list(map(self._change, changes))) for kind, changes in by_kind.items()]

    def _change(self, listed: ListedChange) -> Rule:
        label = _house_label(listed)
        rule = self._rule("", self._quote.wording(listed))
        return rule._replace(
            title=self._quote.title(listed), labels=(label,) if label else (), color=self._game.theme.colors["ink"]
        )

    def credits(self, entries: Sequence[KitEntry]) -> Rule:
        game = self._game
        paragraphs: list[Paragraph] = []
        if game.publisher:
            credit = self.text("{game} is published by {publisher}.", game=game.title, publisher=game.publisher)
            paragraphs += credit.paragraphs
        paragraphs += game.notice.paragraphs
        icon_authors = {author for entry in entries for author in entry.set_aid.authors}
        paragraphs += Text.of(full_icon_credit(icon_authors, game.words)).paragraphs
        paragraphs += self.text("Made with player-aids.").paragraphs
        return self._rule("Credits", Text(tuple(paragraphs)))

    def _steps(self, title: str, picture: str, steps: Iterable[Text], introduction: Text = NO_TEXT) -> Rule:
        children = [self._rule("", step) for step in steps]
        return self._rule(title, introduction, picture, children)._replace(numbered=True)

    def _with_table(self, section: Rule, headings: Sequence[str], rows: Sequence[tuple[Text, ...]]) -> Rule:
        table = Table(self._game.place, tuple(map(self.text, headings)), tuple(rows), (), {})
        return section._replace(body=(*section.body, table))

    def _rule(self, title: str, text: Text = NO_TEXT, picture: str = "", children: Sequence[Rule] = ()) -> Rule:
        theme, place = self._game.theme, self._game.place
        body: list[Block] = []
        if text:
            body.append(TextBlock(place, text))
        if picture:
            body.append(Image(place, diagram(picture, theme.palette[0], theme.ink_saver)))
        path = f"cover-{next(self._rule_numbers)}"
        return Rule("cover", path, place, self.text(title), body=tuple(body), rules=tuple(children))


def _page_range(entry: KitEntry, cover_pages: int) -> str:
    first = cover_pages + entry.pages_before + 1
    last = first + entry.pages - 1
    return f"{first}–{last}" if last > first else str(first)


def _folds(panels: int, is_landscape: bool) -> list[str]:
    """The steps of folding a piece, in which `last` is the last side of its inside."""
    if panels == FOLDER_PANELS:
        return ["Lay the piece with sides *2 and 3* up.", "Fold 2 onto 3, so that *side\xa01* is on top."]
    turn = "turn it over from the foot" if is_landscape else "turn it over"
    return [
        "Lay the piece with sides *2 to {last}* up, and fold 2 onto 3.",
        "Fold the next crease the other way, and so on, in a *zigzag* with *side\xa01* on top.",
        f"To read it, open it out; after side {{last}}, {turn}.",
    ]


def piece_names(set_aid: SetAid, language: str, is_bound: bool = False) -> dict[int, Text]:
    """By the piece's number: what tells it from the aid's others of its colour, if there are any."""
    phrases = Phrasebook("cover", language)
    faces_in_color = len(set_aid.faces) // (len(set_aid.aid.colors) or 1)
    faces_of_a_piece = 2 * set_aid.aid.panels

    def name(piece: Piece) -> Text:
        if piece.card:
            return piece.card.name
        if faces_in_color <= faces_of_a_piece or is_bound:
            return NO_TEXT
        return Text.of(phrases.say("sheet\xa0{number}", number=piece.front % faces_in_color // faces_of_a_piece + 1))

    return {piece.number: name(piece) for piece in set_aid.pieces}


def _name(color: str, name: Text) -> Text:
    return _joined((Text.line([swatch(color)] if color else []), name), "\xa0")


def _joined(texts: Iterable[Text], separator: str) -> Text:
    """Those that are not empty, on one line."""
    spans = [span for text in texts if text for span in (Span(separator), *text.spans)]
    return Text.line(inlines_of(spans[1:]))


# What the kit's cover says of each change.


class ChangeWriter:
    def __init__(self, game: ResolvedGame, phrases: Phrasebook) -> None:
        self._typesetter = Typesetter(game.theme)
        self._muted = game.theme.colors["muted"]
        self._leads = [phrases.say("{lead}:", lead=game.words[word]) for word in ("was", "now")]

    def name(self, name: Text, is_whole: bool) -> Text:
        """A piece's, as it reads now, without the marks of house rules."""
        spans = [span._replace(style=Style()) for span in name.spans if not span.style.deleted]
        if len(name.plain) <= _SHORT_NAME:
            spans = [span._replace(text=span.text.replace(" ", "\xa0")) for span in spans]
        elif not is_whole:
            spans = list(_abridged(spans, _SHORT_NAME))
        return Text.line(inlines_of(self._printable(spans)))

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
        lines = [self._led(lead, text) for lead, text in zip(self._leads, (was, now), strict=True) if text]
        if was and now:
            # A first paragraph runs on from the title. This empty one puts the two wordings one above the other.
            lines.insert(0, Paragraph(()))
        return Text(tuple(lines))

    def names(self, changes: Sequence[ListedChange]) -> Text:
        """Their titles alone, in a run, each with its label if that is not the usual one."""
        inlines: list[Inline] = []
        for listed in changes:
            inlines += ["; ", *listed.change.title.inlines]
            if (label := _house_label(listed)) and label.text:
                inlines += [" (", *label.text.inlines, ")"]
        return self._unlinked(Text.line(inlines[1:]))

    def _led(self, lead: str, quotation: Text) -> Paragraph:
        lead_in = Span(f"{lead}\xa0", Style(bold=True, color=self._muted))
        return Paragraph((lead_in.as_inline(), *quotation.inlines))

    def _quotation(self, text: Text) -> Text:
        return self._unlinked(Text.line(inlines_of(_abridged(_run_together(text), _LONGEST_QUOTATION))))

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


def _house_label(listed: ListedChange) -> Label | None:
    """An expansion's changes stand under its label, and need not repeat it."""
    label = listed.change.label
    return None if label is None or label.icon else label


def _run_together(text: Text) -> Iterator[Span]:
    """Sentences follow each other as they are; rows and titles, which have no full stop, get a semicolon."""
    separator = ""
    for paragraph in text.paragraphs:
        line = Text((paragraph,))
        yield Span(separator)
        yield from line.spans
        separator = " " if line.plain.endswith(_SENTENCE_ENDS) else "; "


def _abridged(spans: Iterable[Span], room: int) -> Iterator[Span]:
    """Ends after a whole word where it can, and shows that there is more."""
    for span in spans:
        length = 1 if span.icon else len(span.text)
        if length > room:
            start = span.text[:room]
            yield Span(start.rpartition(" ")[0] or start.rstrip(), span.style)
            yield Span(" […]")
            return
        room -= length
        yield span


def starred(phrase: str, **places: Text | str | int) -> Text:
    """One paragraph, bold between stars. What fills a `{place}` is taken as it is."""
    spans: list[Span] = []
    for stars_before, stretch in enumerate(phrase.split("*")):
        style = BOLD if stars_before % 2 else Style()
        for part in re.split(r"(\{\w+\})", stretch):
            filling = places.get(part[1:-1], part) if part.startswith("{") else part
            spans += spans_of(filling.inlines if isinstance(filling, Text) else [str(filling)], style)
    return Text.line(inlines_of(spans))
