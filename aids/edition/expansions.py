"""Show what expansions brought: their words take their colour, and are led by their icons."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace

from aids.edition.tables import is_table
from aids.model.blocks import Block, TextBlock, texts_in
from aids.model.game import Label, Rule, marks_in
from aids.model.resolved import ResolvedLabel, ResolvedRule, expansions_in
from aids.model.text import Span, Style, Text


class ExpansionMarks:
    def __init__(self, labels: Iterable[Label]) -> None:
        self.labels = {
            label.mark: label._replace(icon=label.icon._replace(label=label.text.spoken))
            for label in labels
            if label.icon
        }
        """By mark."""

    def shown(self, text: Text) -> Text:
        """It is left with no marks but those of house rules."""
        if self.labels and any(span.style.mark for span in text.spans):
            return text.with_spans(self._spans)
        return text

    def _spans(self, spans: tuple[Span, ...]) -> Iterator[Span]:
        """A house rule's words among an expansion's don't part them, so the icon isn't given again."""
        led_by: list[Label] = []
        for span in spans:
            marks = marks_in(span.style.mark)
            labels = self._in_order(marks)
            if span.letter_count and (labels or not marks) and labels != led_by:
                led_by = labels
                if labels and span.text.startswith(" "):
                    yield Span(" ")
                    span = span._replace(text=span.text[1:])
                yield from (label.sign for label in labels)
            house_mark = next((mark for mark in marks if mark not in self.labels), None)
            yield span._replace(style=span.style._replace(mark=house_mark, color=span.style.color or _color(labels)))

    def _in_order(self, marks: Iterable[str]) -> list[Label]:
        """By name, so that the order of the files changes nothing."""
        return [self.labels[mark] for mark in sorted(set(marks)) if mark in self.labels]

    def credited(self, resolved: ResolvedRule, rule: Rule) -> ResolvedRule:
        """With an icon after its title for each expansion that added it, or made a change that its words don't show."""
        if not self.labels or rule.is_struck:
            return resolved
        heading = (resolved.title, resolved.cost, *resolved.tags)
        full, brief = (
            expansions_in((*heading, *texts_in(resolved.blocks(form) + resolved.back))) for form in (False, True)
        )
        changers = self._in_order(label.mark for label in rule.labels)
        unseen = [label.mark for label in changers if label.text.spoken not in full & brief]
        color = None if rule.is_all_new else _color(self._in_order(rule.brought_by))
        body, short, back = (_blocks(blocks, color) for blocks in (resolved.body, resolved.brief, resolved.back))
        resolved = resolved._replace(body=body, brief=short, back=back)
        return _with_icons(resolved, self._in_order([*rule.brought_by, *unseen]))


def _color(labels: list[Label]) -> str | None:
    """Words that several share are in the colour of none."""
    return labels[0].color if len(labels) == 1 else None


def _with_icons(rule: ResolvedRule, labels: list[Label]) -> ResolvedRule:
    """Without a title they lead its text, and without that the rule is labelled."""
    icons = [label.sign.as_inline() for label in labels]
    if not icons:
        return rule
    if rule.title:
        return rule._replace(title=Text.line((*rule.title.inlines, "\xa0", *icons), rule.title.place))
    match rule.body:
        case [TextBlock(text=text) as first, *others] if text and not rule.brief:
            opening = text.paragraphs[0]._replace(inlines=(*icons, *text.paragraphs[0].inlines))
            led = text._replace(paragraphs=(opening, *text.paragraphs[1:]))
            return rule._replace(body=(first.with_texts(lambda _: led), *others))
    tags = (ResolvedLabel(label.with_icon, label.color) for label in labels if label.color)
    return rule._replace(labels=(*tags, *rule.labels))


def _blocks(blocks: tuple[Block, ...], color: str | None) -> tuple[Block, ...]:
    """`color` is for running text."""
    shown: list[Block] = []
    for block in blocks:
        if is_table(block) and expansions_in(block.texts()):
            block = replace(block, rows=tuple(map(_led_once, block.rows)))
        elif color and isinstance(block, TextBlock):
            block = block.with_texts(lambda text: text.styled(Style(color=color)))
        shown.append(block)
    return tuple(shown)


def _led_once(row: tuple[Text, ...]) -> tuple[Text, ...]:
    """A whole new row needs its icon only in the first cell: beside a figure, it might be taken for a unit."""
    first, *others = row
    leads = expansions_in([first])
    if not leads or any(expansions_in([cell]) != leads for cell in others if cell):
        return row
    return (first, *(cell.with_spans(_without_icons) if cell else cell for cell in others))


def _without_icons(spans: tuple[Span, ...]) -> Iterator[Span]:
    return (span for span in spans if not (span.icon and span.icon.label))
