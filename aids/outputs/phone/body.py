"""The phone page's body: written for each number of players that it offers, and then made one."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby, zip_longest
from typing import Literal, NamedTuple

from aids.blocks import html_values
from aids.blocks.html import BlockViews, Palette, nested_lists
from aids.diagnostics import Source
from aids.files import TEMPLATES
from aids.format.game import own_words
from aids.model.game import Aid, walk
from aids.model.resolved import ResolvedGame, shown_rules
from aids.model.text import Span, needs_slanted_stroke
from aids.outputs.changes import changes_by_expansion, changes_by_kind
from aids.outputs.phone.art import Sprites
from aids.outputs.phone.index import IndexEntry, index_of
from aids.outputs.phone.players import Merger, Picker
from aids.outputs.phone.rules import PhoneRules, anchors_on_page, change_entries, edition_name, short_name
from aids.typeset.templates.environment import Templates

FOLDER = TEMPLATES / "phone"

_WORD_JOINER = "\u2060"
_NO_BREAK_SPACE = "\xa0"
_CLOSING_SIGNS = tuple("….,:;!?)]”’")
_MOST_UNBROKEN_ICONS = 3
"""More in a row might not fit a line of large text."""
_SHORT_NAME = re.compile(r" [^\W\d]\S{0,12}(?!\S)")
"""A word after an icon, if the two fit such a line."""


class PageBody(NamedTuple):
    """Its fields are HTML."""

    main: str
    small_print: str
    spares: Sequence[str] = ()
    """What only other numbers of players show."""


class Writer:
    """Fills the templates of one page, and gathers the icons, colours and kinds of block that they use."""

    def __init__(self, game: ResolvedGame) -> None:
        self._game = game
        self.sprites, self.palette = Sprites(), Palette(game.theme)
        self.kinds: set[str] = set()
        self._anchors: dict[str, str] = {}
        """Of the body that is being written. Macros keep their globals, so it stays one object."""
        self.templates = _templates()
        self.templates.globals.update(sprites=self.sprites, palette=self.palette, anchors=self._anchors)

    def body(self, aids: Sequence[Aid] | None, picker: Picker | None) -> PageBody:
        """Without the picker, if no number of players changes anything."""
        if picker:
            versions = self._versions(picker)
            if len(set(versions.values())) > 1:
                return _merged(versions, picker.start)
        return self._version(self._game, aids, picker=None)

    def index(self, aids: Sequence[Aid] | None) -> dict[str, list[IndexEntry]]:
        """For the number of players that the page is built for, which is all that shows without script."""
        anchors = anchors_on_page(self._game.rules, _shown_paths(self._game, aids))
        return index_of(self._game.rules, anchors, self._game.language)

    def _versions(self, picker: Picker) -> dict[int, PageBody]:
        """By count. Counts for which the game is the same are written once."""
        games: list[ResolvedGame] = []
        bodies: list[PageBody] = []
        versions = {}
        for choice in picker.choices:
            # The header's own words for the count are for readers without the picker.
            game = choice.game._replace(players=self._game.players)
            if game not in games:
                games.append(game)
                bodies.append(self._version(game, game.aids, picker))
            versions[choice.players] = bodies[games.index(game)]
        return versions

    def _version(self, game: ResolvedGame, aids: Sequence[Aid] | None, picker: Picker | None) -> PageBody:
        shown = _shown_paths(game, aids)
        self._anchors.clear()
        self._anchors.update(anchors_on_page(game.rules, shown))
        blocks = BlockViews(self.palette, game.words, html_values)
        # The bar has the same controls for every count.
        games = picker.games if picker else [game]
        values = {
            "game": game,
            "sections": PhoneRules(game, blocks, shown).sections(game.rules),
            "changes": change_entries(game, changes_by_kind(game), blocks),
            "expansions": [(label, change_entries(game, kinds, blocks)) for label, kinds in changes_by_expansion(game)],
            "edition": edition_name(game),
            "deck_paths": {aid.each for aid in self._game.aids},
            "short_name": short_name,
            "link_label": lambda name: game.words["link-to"].replace("{}", name),
            "notice": nested_lists(game.notice.paragraphs),
            "has_briefs": any(rule.brief for each in games for rule in walk(each.rules)),
            "words": game.words,
            "search_words": own_words(game.language, "search-words.yaml"),
            "picker": picker,
        }
        self.kinds |= blocks.kinds
        return PageBody(
            self.templates.render("body.html.j2", values), self.templates.render("small-print.html.j2", values)
        )


def _shown_paths(game: ResolvedGame, aids: Sequence[Aid] | None) -> set[str]:
    if aids:
        return {rule.path for aid in aids for rule in shown_rules(game.rules, aid)}
    return {rule.path for rule in walk(game.rules)}


def _merged(versions: Mapping[int, PageBody], start: int) -> PageBody:
    merger = Merger(start)
    main = merger.merged({count: body.main for count, body in versions.items()})
    small_print = merger.merged({count: body.small_print for count, body in versions.items()})
    return PageBody(main, small_print, list(merger.spares))


def _templates() -> Templates:
    sources = {
        path.relative_to(FOLDER).as_posix(): Source(str(path), path.read_text(encoding="utf-8"))
        for path in FOLDER.rglob("*.html.j2")
    }
    templates = Templates(sources)
    templates.trim_blocks = templates.lstrip_blocks = True
    templates.globals.update(runs=runs, icons_joined=icons_joined, unbroken_runs=unbroken_runs)
    templates.globals.update(needs_slanted_stroke=needs_slanted_stroke)
    return templates


def runs(spans: Iterable[Span], quality: Literal["mark", "link"]) -> list[tuple[str | None, list[Span]]]:
    """Neighbours that have the same mark or link, after that mark or link."""
    return [(value, list(run)) for value, run in groupby(spans, lambda span: getattr(span.style, quality))]


def icons_joined(spans: Iterable[Span]) -> Iterator[Span]:
    """No line may break between an icon and what it touches, the number that counts it, or its name."""
    previous = None
    for span in _names_joined(_numbers_joined(list(spans))):
        if previous and (span.icon or previous.icon) and _touch(previous, span):
            yield Span(_WORD_JOINER, span.style if span.icon else previous.style)
        yield span
        previous = span


def unbroken_runs(spans: Iterable[Span]) -> Iterator[tuple[bool, list[Span]]]:
    """Icons with their joiners, after True, and the words between. Chromium heeds no joiner beside a drawing."""
    for _, neighbours in groupby(spans, lambda span: bool(span.icon) or span.text in (_WORD_JOINER, _NO_BREAK_SPACE)):
        run = list(neighbours)
        icons = sum(1 for span in run if span.icon)
        yield 0 < icons < len(run) and icons <= _MOST_UNBROKEN_ICONS, run


def _touch(first: Span, second: Span) -> bool:
    if first.icon and not second.icon:
        return second.text.startswith(_CLOSING_SIGNS)
    return not first.text.endswith(" ")


def _names_joined(spans: Iterable[Span]) -> Iterator[Span]:
    """An icon that is neither counted nor shaped stands before its name."""
    words, stands_before_name = "", False
    for span in spans:
        if stands_before_name and not span.icon and _SHORT_NAME.match(span.text):
            yield span._replace(text=_NO_BREAK_SPACE)
            yield span._replace(text=span.text[1:])
        else:
            yield span
        stands_before_name = bool(span.icon and not span.icon.shape and not words.rstrip()[-1:].isdigit())
        words = "" if span.icon else words + span.text


def _numbers_joined(spans: list[Span]) -> Iterator[Span]:
    """The space after a bold number is a span of its own."""
    words = ""
    for span, following in zip_longest(spans, spans[1:]):
        words = "" if span.icon else words[-1:] + span.text
        is_before_icon = following and following.icon and not following.icon.figure
        if is_before_icon and words.endswith(" ") and words[-2:-1].isdigit():
            yield span._replace(text=span.text[:-1] + _NO_BREAK_SPACE)
        else:
            yield span
