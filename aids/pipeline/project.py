"""One game on its way from YAML to faces."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

from aids.compose import compose, is_card
from aids.diagnostics import Fault, FaultKind, InputError, has_errors
from aids.geometry import UNPRINTABLE, Size
from aids.impose.booklet import booklet_page
from aids.lint import lint
from aids.load import load
from aids.load.aids import aid_size
from aids.load.reader import Reader
from aids.model.blocks import texts_in
from aids.model.face import SetAid
from aids.model.game import Aid, Game
from aids.model.resolved import ResolvedGame
from aids.model.shown import shown_rules
from aids.overlay import overlay
from aids.pipeline.options import Edition
from aids.resolve import resolve
from aids.typeset import typeset
from aids.typeset.columns.fitting import Limits
from aids.typeset.text.characters import missing_characters

Progress = Callable[[str], None]
_THRIFTY_TYPE = 0.9
"""Of the theme's largest size. Without fills most of the ink is in the text, and goes by the square of its size."""


class Project:
    """Faults gather in `reader`, and each aid is set once however many files show it."""

    def __init__(self, path: Path, edition: Edition, progress: Progress = lambda _: None) -> None:
        self.reader, self.edition, self.progress = Reader(), edition, progress
        self.path, self.stem = path, path.stem.strip(". ") or "game"
        self._stages: list[Game] = []
        self._set: dict[tuple[str, Size, bool], SetAid | None] = {}
        if loaded := load(self.reader, path, map(Path, edition.house_rules), edition.theme):
            stages, faults = overlay(*loaded)
            self.reader.faults += faults
            self._stages = [game._replace(theme=game.theme._replace(ink_saver=edition.ink_saver)) for game in stages]
            self._layers = [layer.place for layer in loaded[1]]
            self.reader.faults += lint(self.game)
            self.resolved = resolve(self.game)
            self.reader.faults += missing_characters(self.resolved, self.resolved.texts())

    @property
    def is_read(self) -> bool:
        return bool(self._stages)

    @property
    def game(self) -> Game:
        return self._stages[-1]

    def trim(self, aid: Aid) -> Size | None:
        """None for the paper itself."""
        return aid_size(self.edition.size, aid.landscape) if self.edition.size else aid.size

    def suits_booklet(self, aid: Aid) -> bool:
        trim = self.trim(aid)
        return aid.each is None and not (trim and is_card(trim))

    def set_aid(self, aid: Aid, paper: Size, as_booklet: bool = False) -> SetAid | None:
        """None after a fault."""
        trim = None if as_booklet else self.trim(aid)
        size = booklet_page(paper) if as_booklet else trim or (paper.turned() if aid.landscape else paper)
        key = aid.id, size, as_booklet
        if key not in self._set:
            self._set[key] = None
            if has_errors(self.reader.faults) and not any(shown_rules(self.resolved.rules, aid)):
                return None  # the reason is already on the list
            try:
                self._set[key], warnings = self._typeset(self.resolved, aid, size, trim is None, as_booklet)
                self.reader.faults += warnings
            except InputError as error:
                self.reader.faults += self._blamed(error.faults, aid, size, trim is None, as_booklet)
        return self._set[key]

    def _typeset(
        self, game: ResolvedGame, aid: Aid, size: Size, is_paper: bool, as_booklet: bool
    ) -> tuple[SetAid, list[Fault]]:
        least = self.edition.min_type or game.theme.type["min"]
        most = max(least, game.theme.type["max"] * (_THRIFTY_TYPE if game.theme.ink_saver else 1))
        comfortable = max(least, min(game.theme.type["comfortable"], most))
        is_placed = aid.each is not None or aid.front is not None or aid.back is not None
        limits = Limits(least, comfortable, most, 1 if is_placed else aid.sides)
        if as_booklet:
            limits = limits._replace(sides=None, multiple=1 if is_placed else 4)
        elif aid.each is None and (self.edition.size or self.edition.min_type):
            limits = limits._replace(may_add_sides=True)
        return set_in_type(game, aid, size, limits, is_paper, lambda: self.progress(f"Setting {self.stem}/{aid.id}"))

    def _blamed(self, faults: tuple[Fault, ...], aid: Aid, size: Size, is_paper: bool, as_booklet: bool) -> list[Fault]:
        """An overflow that house rules caused is reported at the largest of their changes."""
        if not all(fault.kind is FaultKind.OVERFLOW for fault in faults):
            return list(faults)
        for game, layer in zip(self._stages[-2::-1], self._layers[::-1], strict=False):
            earlier = next((one for one in game.aids if one.id == aid.id), None)
            try:
                if earlier and earlier.place == aid.place:
                    self._typeset(resolve(game), earlier, size, is_paper, as_booklet)
            except InputError:
                continue
            changed = [
                r for r in shown_rules(self.resolved.rules, aid) if r.changed_at and r.changed_at.source is layer.source
            ]
            cause = max(
                changed,
                key=lambda rule: sum(len(text.plain) for text in texts_in(rule.blocks(aid.brief))),
                default=None,
            )
            if cause is None:
                return [
                    fault._replace(place=aid.place if aid.place.source is layer.source else layer) for fault in faults
                ]
            note = f'; it fitted before this file\'s changes, of which "{cause.name.plain[:60]}" is the longest'
            is_own_aid = aid.place.source is layer.source
            return [f._replace(message=f.message + note * (not is_own_aid), place=cause.changed_at) for f in faults]
        return list(faults)


def set_in_type(
    game: ResolvedGame, aid: Aid, size: Size, limits: Limits, is_paper: bool, tick: Callable[[], None]
) -> tuple[SetAid, list[Fault]]:
    composed = compose(game, aid, size)
    if missing := missing_characters(game, composed.literals):
        raise InputError(*missing)
    result, warnings = typeset(game, aid, composed.parts, size, limits, UNPRINTABLE * is_paper, tick)
    return result._replace(authors=composed.authors), [*composed.warnings, *warnings]
