"""What a part says and shows, as lists, mappings and strings. Its size, its layout and its theme are left out.

Users store hashes of this form, so it may change only with the format of their records. A new key or kind adds a fact
of its own, which writes nothing where it is not used.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from aids.model.art import Art, Drawing, Icon
from aids.model.blocks import Block, TextBlock
from aids.model.composed import (
    CardPlaces,
    Element,
    Emblem,
    Entry,
    Grid,
    GridCell,
    Part,
    Phrase,
    Prose,
    Section,
    Tag,
    Words,
)
from aids.model.resolved import ResolvedGame, ResolvedRule
from aids.model.text import Text

if TYPE_CHECKING:
    from aids.blocks.boxed import Boxed
    from aids.blocks.flavor import Flavor
    from aids.blocks.flow.value import Flow
    from aids.blocks.image.value import Image
    from aids.blocks.row import Row
    from aids.blocks.stats import Stats
    from aids.blocks.table.value import LegendEntry, Table
    from aids.blocks.track.value import Track

Facts = dict[str, object]

_OPEN, _WORDS, _CLOSE = "\x02", "\x03", "\x04"
"""They stand round a word that has a style, and after the style. No text may hold them."""
_CREDITED_SITE = "game-icons.net"
_PLACE_DECIMALS = 4


def facts(**given: object) -> Facts:
    """Without those that are absent or empty."""
    return {name: value for name, value in given.items() if value}


class Contents:
    def __init__(self, game: ResolvedGame, colors: Mapping[str, str | None], skips_sides: bool) -> None:
        """`colors` has those that the files choose for rules, by path.

        It `skips_sides` for a piece whose references, as in "Scoring (side 2)", all lead to its own faces.
        """
        self._game, self._colors, self._skips_sides = game, colors, skips_sides

    def of_part(self, part: Part) -> Facts:
        places = part.places
        fixed = places and facts(
            cost=self._line(places.cost),
            icon=_icon(places.icon),
            tags=self._line(places.tags),
            blocks=[self._block(block) for block in places.blocks],
            art=places.picture and places.art != "whole" and places.art,
            corners=_corners(places),
        )
        return facts(
            title=self._line(part.title),
            subtitle=self._small_print(part.subtitle),
            footer=self._small_print(part.footer),
            url=part.phone_link and part.phone_link.url,
            color=self._color_of(part.rule),
            logo=_icon(part.logo),
            backdrop=_icon(part.backdrop),
            focus=_place(part.focus or ()),
            places=fixed,
            elements=self._elements(part.elements, None),
        )

    def _small_print(self, phrases: Sequence[Phrase]) -> str:
        """Without the version, the icons' credit, and the dots that part them from the rest."""
        version = [span.text for span in self._game.version.spans]
        texts = [phrase.text if isinstance(phrase, Words) else None for phrase in phrases]
        start = next((at for at in reversed(range(len(texts))) if texts[at : at + len(version)] == version), len(texts))
        others = (*phrases[:start], *phrases[start + len(version) :])
        kept = (phrase for phrase in others if isinstance(phrase, Tag) or _CREDITED_SITE not in phrase.text)
        return " ".join(self._line(kept).replace("·", " ").split())

    def _elements(self, elements: Iterable[Element | GridCell], color: str | None) -> list[Facts]:
        return [self._element(element, color) for element in elements]

    def _element(self, element: Element | GridCell, color: str | None) -> Facts:
        """`color` is that of the entry round it, as it prints."""
        if isinstance(element, Prose):
            return facts(words=self._line(element.phrases, color), marker=element.marker, depth=element.depth)
        if isinstance(element, Entry | GridCell):
            inside = element.elements if isinstance(element, Entry) else element.caption
            return facts(
                icon=_icon(element.icon),
                number=element.number,
                color=self._color_of(element.rule),
                box=self._mark(element.box),
                elements=self._elements(inside, element.color),
            )
        if isinstance(element, Section):
            return facts(
                heading=self._line(element.heading, element.color),
                icon=_icon(element.icon),
                color=self._color_of(element.rule),
                elements=self._elements(element.elements, element.color),
            )
        if isinstance(element, Grid):
            return facts(grid=self._elements(element.cells, color))
        if isinstance(element, Emblem):
            return facts(emblem=_icon(element.icon), words=self._line(element.caption))
        return self._block(element)

    def _color_of(self, rule: ResolvedRule | None) -> str | None:
        return self._colors.get(rule.path) if rule else None

    def _mark(self, color: str | None) -> str | None:
        return "house" if color == self._game.theme.colors["house"] else color

    # Words.

    def _line(self, phrases: Iterable[Phrase], rule_color: str | None = None) -> str:
        """Each word has its own style, so where one stretch of a style ends and the next starts doesn't count."""
        written = []
        since_link = None
        for phrase in phrases:
            if isinstance(phrase, Tag):
                color = None if phrase.color == rule_color else self._mark(phrase.color)
                written.append(f"{_OPEN}tag{color or ''}{_WORDS}{self._line(phrase.words)}{_CLOSE}")
                continue
            text = phrase.text
            if phrase.link:
                since_link = 0
            elif since_link is not None and since_link < 2 and self._skips_sides:  # an ending may come between
                text, since_link = self._without_side(text), since_link + 1
            if not any(phrase[1:]):  # as with most words
                written.append(text)
                continue
            if phrase.icon:
                text = f"{_OPEN}icon{_WORDS}{_icon(phrase.icon)}{_CLOSE}"
            if style := self._style(phrase, rule_color):
                text = " ".join(word and f"{_OPEN}{style}{_WORDS}{word}{_CLOSE}" for word in text.split(" "))
            written.append(text)
        return " ".join("".join(written).replace("\xad", "").replace("\u200b", "").split())

    def _style(self, words: Words, rule_color: str | None) -> str:
        """A reference and a run-in title have the colour of a rule, which may be the theme's."""
        color = words.color
        if words.link:
            color = self._colors.get(words.link)
        elif words.bold and color == rule_color:
            color = None
        mark = f"m{self._mark(words.mark)}" if words.mark else ""
        return f"{'b' * words.bold}{'i' * words.italic}{'s' * words.struck}{color or ''}{mark}"

    def _without_side(self, text: str) -> str:
        if "(" not in text and "," not in text:
            return text
        words = self._game.words
        names = (words["front"], words["back"], words["side"].replace(" ", "\xa0"))
        side = "|".join(map(re.escape, names)).replace(re.escape("{}"), r"\d+")
        return re.sub(rf"^([\w'’]*)(?: \((?:{side})\)|, (?:{side})(?=\)|$))", r"\1", text)

    def _text(self, text: Text) -> str:
        if len(text.paragraphs) < 2:
            return self._line(map(Words.of, text.spans))
        return "\n".join(
            f"{' ' * paragraph.depth}{paragraph.marker} {self._line(map(Words.of, paragraph.spans))}"
            for paragraph in text.paragraphs
        )

    def _texts(self, texts: Iterable[Text]) -> list[str]:
        return [self._text(text) for text in texts]

    # Blocks, each by the method that is named for its kind.

    def _block(self, block: Block) -> Facts:
        return {block.kind: getattr(self, f"_{block.kind}_block")(block)}

    def _text_block(self, block: TextBlock | Flavor) -> object:
        return self._text(block.text)

    _flavor_block = _text_block

    def _note_block(self, block: Boxed) -> object:
        return self._text(block.content.text)

    _example_block = _note_block

    def _stats_block(self, block: Stats) -> object:
        return [self._texts((stat.label, stat.value)) for stat in block.stats if stat.value]

    def _row_block(self, row: Row) -> object:
        return [[self._block(block) for block in cell] for cell in row.cells]

    def _image_block(self, image: Image) -> object:
        return facts(
            picture=_art(image.file),
            caption=self._text(image.caption),
            callouts=[[self._text(callout.text), *_place(callout.at)] for callout in image.callouts],
            steps=[[step.rule.number, *_place(step.at)] for step in image.steps],
            focus=_place(image.focus or ()),
        )

    def _track_block(self, track: Track) -> object:
        spaces = [
            facts(name=self._text(space.name), label=self._text(space.label), color=space.color)
            for space in track.spaces
        ]
        return facts(spaces=spaces, box=track.box and f"{track.box:.1f}")

    def _flow_block(self, flow: Flow) -> object:
        return [
            facts(
                title=self._text(step.title),
                ask=self._text(step.ask),
                text=self._text(step.text),
                arrows=[[arrow.target, *arrow.answers] for arrow in flow.arrows_from(position)],
            )
            for position, step in enumerate(flow.steps)
        ]

    def _table_block(self, table: Table) -> object:
        return facts(
            groups=[[self._text(group.text), group.columns.start, group.columns.stop] for group in table.groups],
            columns=self._texts(table.columns),
            rows=[self._texts(row) for row in table.rows],
            colors=sorted(_cell_colors(table)) if table.colors else None,
            spans=sorted([at.row, at.column, count] for at, count in table.spans.items()),
            pictures=sorted([at.row, at.column, _art(art)] for at, art in table.images.items()),
            legend=[self._legend_entry(entry, table) for entry in table.legend],
            notes=[self._legend_entry(entry, table) for entry in table.notes],
            highlighted=None if table.highlighted_row is None else [table.highlighted_row],
            blank=table.blank_count,
            total=table.has_total,
        )

    def _legend_entry(self, entry: LegendEntry, table: Table) -> Facts:
        color = table.colors.get(entry.code.plain)
        return facts(code=self._text(entry.code), meaning=self._text(entry.meaning), color=color)


def _place(shares: Iterable[float]) -> list[str]:
    return [f"{share:.{_PLACE_DECIMALS}f}" for share in shares]


def _corners(places: CardPlaces) -> list[str]:
    """Nothing for a card that has none of them."""
    labels = [stat.label.plain if stat else "" for stat in places.corner_stats]
    return labels if any(labels) else []


def _cell_colors(table: Table) -> Iterator[tuple[int, int, str]]:
    for number, row in enumerate(table.rows):
        for column, cell in enumerate(row):
            if color := table.colors.get(table.code_of(cell)):
                yield number, column, color


def _icon(icon: Icon | None) -> str:
    """Not its name, which is the game's own for it."""
    if icon is None:
        return ""
    if shape := icon.shape:
        return f"{shape.kind}{shape.color or ''}/{_art(shape.picture)}/{icon.figure}{_icon(icon.inner)}"
    return f"{_art(icon.art)}{icon.color or ''}"


def _art(art: Art | None) -> str:
    """The name of a bundled icon, or the checksum of a file."""
    if art is None:
        return ""
    return art.origin if isinstance(art, Drawing) else str(art.file.checksum)
