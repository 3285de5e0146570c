"""What templates see. Users' words reach them only as handles, so no word is ever parsed as markup."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from markupsafe import Markup

from aids.model.art import Icon
from aids.model.blocks import Block, running_text, texts_in
from aids.model.color import ink_on
from aids.model.composed import Tag, Words
from aids.model.resolved import ResolvedRule
from aids.model.text import Text

_LONGEST_SHORT_TEXT = 129
"""In characters."""


class Tags:
    def __init__(self, tags: tuple[Tag, ...]) -> None:
        self.tags = tags


class Blocks:
    def __init__(self, blocks: tuple[Block, ...]) -> None:
        self.blocks = blocks


class Cost:
    def __init__(self, rule: ResolvedRule) -> None:
        self.rule = rule


Held = Text | Cost | Blocks | Tags | Icon | ResolvedRule
"""What a handle stands for."""


class RuleView(NamedTuple):
    """Anything that a rule lacks is "", which a template may test or print."""

    id: str
    path: str
    ref: str
    title: str
    body: str
    text: str
    """Like `table` and `image`: those blocks of the body that are of this kind."""
    table: str
    image: str
    stats: str
    picture: str
    """Its image, if it has just one."""
    art: str
    cost: str
    back: str
    """Of a card in a deck. Any other rule's back ends its body."""
    is_back_short: bool
    back_ink: str
    """A colour for type that reads on its own colour."""
    is_short: bool
    """Whether the text is a sentence or so."""
    tags: str
    labels: str
    icon: str
    color: str
    mark: str
    """The colour of its last label."""
    box: str
    """That colour, if the label is for all of the rule."""
    is_struck: bool
    number: str
    among_icons: bool
    """Whether it or a sibling has an icon."""
    bullet: str
    subheading: str
    """Not empty if it has a title, and so has one of its children."""
    is_grid: bool
    in_grid: bool
    """Whether it is shown as a child of a rule that is a grid."""
    is_caption: bool
    """Whether it is in a grid, and all that it has suits a cell."""
    rules: "tuple[RuleView, ...]"


class Handles:
    """Gives out handles, and keeps what they stand for."""

    def __init__(self, in_brief: bool, art: str, struck_color: str, band_inks: tuple[str, ...]) -> None:
        self.held: list[Held] = []
        self.authors: set[str] = set()
        """Of every icon that has been given out."""
        self._in_brief, self._art, self._struck_color = in_brief, art, struck_color
        self._band_inks = band_inks
        """For type on a colour, the best first."""

    def text(self, text: Text) -> str:
        self._credit((text,))
        return self._element(text) if text else ""

    def icon(self, icon: Icon | None) -> str:
        if icon is None:
            return ""
        self.authors.update(icon.authors)
        return self._number(icon)

    def card(self, rule: ResolvedRule) -> RuleView:
        """Its back is kept apart from its body."""
        self._credit(texts_in(rule.back))
        view = self.rules((rule._replace(back=()),))[0]
        return view._replace(
            ref=self._number(rule), back=self._blocks(rule.back), is_back_short=_is_short(running_text(rule.back))
        )

    def rules(self, rules: tuple[ResolvedRule, ...], depth: int = 0, in_grid: bool = False) -> tuple[RuleView, ...]:
        among_icons = any(rule.icon for rule in rules)
        views = []
        for rule in rules:
            # Siblings share one gutter; below a section's own children, bullets show the nesting.
            is_untitled_among_others = not rule.title and len(rules) > 1
            has_bullet = among_icons or depth > 1 or is_untitled_among_others
            views.append(self._rule(rule, depth, among_icons, has_bullet, in_grid))
        return tuple(views)

    def _rule(self, rule: ResolvedRule, depth: int, among_icons: bool, has_bullet: bool, in_grid: bool) -> RuleView:
        blocks = printed_blocks(rule, self._in_brief) + rule.back
        by_kind: dict[str, list[Block]] = {}
        for block in blocks:
            by_kind.setdefault(block.kind, []).append(block)
        self._credit((rule.cost, *texts_in(blocks)))
        images = by_kind.get("image", [])
        mark = rule.labels[-1].color if rule.labels else ""
        icon = rule.icon._replace(color=None) if rule.icon and rule.is_struck else rule.icon
        color = self._struck_color if rule.is_struck else rule.color
        has_own_line = rule.title or blocks or rule.cost or rule.tags or rule.labels
        return RuleView(
            id=rule.id,
            path=rule.path,
            ref=self._number(rule),
            title=self.text(rule.title),
            body=self._blocks(blocks),
            text=self._blocks([*by_kind.get("text", ()), *by_kind.get("flavor", ())]),
            table=self._blocks(by_kind.get("table", ())),
            image=self._blocks(images),
            stats=self._blocks(by_kind.get("stats", ())),
            picture=self._blocks(images) if len(images) == 1 else "",
            art=rule.art or self._art,
            cost=self._element(Cost(rule)) if rule.cost else "",
            back="",
            is_back_short=False,
            back_ink=ink_on(color, *self._band_inks),
            is_short=_is_short(running_text(blocks)),
            tags=self._tags((tag, None) for tag in rule.tags) if rule.tags else "",
            labels=self._tags(rule.labels) if rule.labels else "",
            icon=self.icon(icon),
            color=color,
            mark=mark,
            box=mark if rule.is_all_new else "",
            is_struck=rule.is_struck,
            number=str(rule.number or ""),
            among_icons=among_icons,
            bullet="yes" if has_bullet and has_own_line else "",
            subheading="yes" if rule.heads_titled_rules else "",
            is_grid=rule.is_grid,
            in_grid=in_grid,
            is_caption=in_grid and rule._replace(body=blocks, back=()).is_caption(in_brief=False),
            rules=self.rules(rule.rules, depth + 1, rule.is_grid) if rule.rules else (),
        )

    def _number(self, thing: Held) -> str:
        """A handle for an attribute."""
        self.held.append(thing)
        return str(len(self.held) - 1)

    def _element(self, thing: Held) -> str:
        """A handle to stand among tags."""
        return Markup(f'<held n="{self._number(thing)}"/>')

    def _blocks(self, blocks: Sequence[Block]) -> str:
        return self._element(Blocks(tuple(blocks))) if blocks else ""

    def _tags(self, colored_texts: Iterable[tuple[Text, str | None]]) -> str:
        tags = []
        for text, color in colored_texts:
            self._credit((text,))
            tags.append(Tag(tuple(Words.of(span) for span in text.spans), color))
        return self._element(Tags(tuple(tags))) if tags else ""

    def _credit(self, texts: Iterable[Text]) -> None:
        for text in texts:
            for span in () if text.is_bare else text.spans:
                if span.icon:
                    self.authors.update(span.icon.authors)


def printed_blocks(rule: ResolvedRule, in_brief: bool) -> tuple[Block, ...]:
    """A strip of only blank stats is left out, or it would part a title from the text that runs on from it."""
    return tuple(block for block in rule.blocks(in_brief) if not block.is_blank())


def _is_short(text: Text) -> bool:
    return len(text.paragraphs) == 1 and not text.paragraphs[0].marker and len(text.plain) <= _LONGEST_SHORT_TEXT
