"""`image`: a picture, which may have a width, a side, a caption and callouts."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from string import ascii_uppercase
from typing import NamedTuple

from aids.diagnostics import Fault, InputError, warning
from aids.geometry import Point
from aids.model.art import Art
from aids.model.blocks import Block, Length, NamedRule, WindowPicture
from aids.model.text import NO_TEXT, Reference, Text

MOST_CALLOUTS = 40


class Callout(NamedTuple):
    text: Text
    at: Point
    """In shares of the picture's width and height, from its top left corner."""
    rule: Reference | None = None
    """In place of a text, until `resolve` makes a `Step` of it."""


class Step(NamedTuple):
    """A numbered rule, shown on the picture."""

    rule: NamedRule
    at: Point


@dataclass(frozen=True, eq=False)
class Image(Block):
    kind = "image"
    stays_in_brief = True

    file: Art | None
    """None in a house rule that changes a picture's other keys."""
    width: Length | None = None
    side: str | None = None
    caption: Text = NO_TEXT
    alt: str = ""
    """It is never printed, so it is not among the `texts`."""
    callouts: tuple[Callout, ...] = ()
    steps: tuple[Step, ...] = ()
    focus: Point | None = None
    given: frozenset[str] = frozenset()
    """The keys that were typed, even if empty."""

    @property
    def art(self) -> Art:
        """Raises InputError if it names no file, and no picture was there for it to change."""
        if self.file is None:
            hint = 'Add a line such as "file: board.png". Only a house rule that changes a picture may leave it out.'
            raise InputError(Fault('this image has no "file"', self.place, hint))
        return self.file

    @property
    def takes_append(self) -> bool:  # type: ignore[override]
        return bool(self.callouts)

    def spoken(self, rule_name: Text) -> str:
        """What is said in its place."""
        return self.alt or self.caption.spoken or rule_name.spoken

    def key_name(self, index: int) -> str:
        """What stands for a callout in a key: a number, or a letter where the numbers are those of steps."""
        repeats, letter = divmod(index, len(ascii_uppercase))
        return ascii_uppercase[letter] * (repeats + 1) if self.steps else str(index + 1)

    def stands_beside_text(self) -> bool:
        return bool(self.side)

    def in_window(self, rule_name: Text) -> WindowPicture | None:
        if self.width or self.side or self.callouts or self.steps:
            return None
        return WindowPicture(self.art, self.caption, self.spoken(rule_name), self.focus)

    def texts(self) -> Iterable[Text]:
        labels = (callout.text for callout in self.callouts if callout.text)
        return (self.caption, *labels) if self.caption else tuple(labels)

    def with_texts(self, change: Callable[[Text], Text]) -> Image:
        if not self.caption and not self.callouts:
            return self
        caption = change(self.caption) if self.caption else NO_TEXT
        callouts = [one if one.rule else one._replace(text=change(one.text)) for one in self.callouts]
        # A label that was edited away takes its line with it.
        return replace(self, caption=caption, callouts=tuple(one for one in callouts if one.text or one.rule))

    def with_named_rules(self, find: Callable[[Reference], NamedRule | None]) -> Image:
        """A rule that has no number is labelled with its title."""
        if not any(callout.rule for callout in self.callouts):
            return self
        callouts, steps = [], []
        for callout in self.callouts:
            rule = find(callout.rule) if callout.rule else None
            if rule and rule.number:
                steps.append(Step(rule, callout.at))
            elif text := rule.title if rule else callout.text:
                callouts.append(Callout(text, callout.at))
        return replace(self, callouts=tuple(callouts), steps=tuple(steps))

    def translated(self, translate: Callable[[Text], Text], translate_spoken: Callable[[str], str]) -> Image:
        return replace(self.with_texts(translate), alt=translate_spoken(self.alt))

    def pictures(self) -> Iterable[Art]:
        return (self.file,) if self.file else ()

    def predecessors(self, old: Image) -> Iterator[Text]:
        """A callout follows on from the one with its words, or else from the one that pointed where it does."""
        if self.caption:
            yield old.caption
        by_words = {callout.text.plain: callout.text for callout in old.callouts}
        by_point = {callout.at: callout.text for callout in old.callouts}
        for callout in self.callouts:
            if callout.text:
                yield by_words.get(callout.text.plain) or by_point.get(callout.at, NO_TEXT)

    def losses_to(self, new: Image) -> Iterator[Fault]:
        if self.callouts and self._is_other_picture(new) and "callouts" not in new.given:
            hint = 'They point into the old one. Give "callouts" for the new one, or "callouts: []" to have none.'
            yield warning("the new picture loses the callouts of the old one", new.place, hint)

    def replaced_by(self, new: Image) -> Image:
        """The keys that `new` leaves out stay, but another file takes the old one's `alt`, callouts and focus."""
        old = replace(self, alt="", callouts=(), focus=None) if self._is_other_picture(new) else self
        changed = {key: getattr(new, key) for key in new.given - {"file"}}
        return replace(old, place=new.place, file=new.file or old.file, **changed)

    def followed_by(self, more: Image) -> tuple[Block, ...]:
        """Its callouts join these; its other keys are set."""
        if self._is_other_picture(more):
            hint = 'Use "replace" to change the picture, or "append" with "body" for a second one.'
            raise InputError(Fault("the rule already has a picture, with callouts", more.place, hint))
        callouts = self.callouts + more.callouts
        if len(callouts) > MOST_CALLOUTS:
            raise InputError(Fault(f"a picture may have {MOST_CALLOUTS} callouts at most", more.place))
        return (replace(self.replaced_by(more), callouts=callouts),)

    def _is_other_picture(self, new: Image) -> bool:
        return new.file is not None and new.file != self.file
