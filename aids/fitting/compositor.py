"""From a resolved game to an aid's faces, or to the errors that say why it doesn't fit."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from aids.blocks import lay_out_block
from aids.diagnostics import Fault, InputError, Progress, distinct, has_errors, no_progress
from aids.edition import Edition
from aids.edition.lints import blank_faces, clashes, whole_page_fault
from aids.edition.resolved import in_each_color, resolve, with_look_of
from aids.fitting import AidTrial
from aids.fitting.pieces import as_one, to_print
from aids.fitting.stamps import stamped
from aids.format.aids import aid_size
from aids.geometry import UNPRINTABLE, Size
from aids.impose.method import Binding
from aids.model.face import SetAid
from aids.model.game import FOLDER_PANELS, Aid, Game
from aids.model.resolved import ResolvedGame, shown_rules
from aids.typeset.columns.type_size import Limits
from aids.typeset.faces import typeset
from aids.typeset.layouts import NoRoomError
from aids.typeset.sheets import Misfit
from aids.typeset.templates import compose, is_card
from aids.typeset.text.characters import missing_characters

_INK_SAVER_TYPE = 0.9
"""Of the theme's largest size. Without fills most of the ink is in the text, and goes by the square of its size."""


class Sizing(NamedTuple):
    """Overrules the aids' own sizes, as they are set in type."""

    size: str | None = None
    """As typed, since a landscape aid turns it."""
    min_type: float | None = None


class Typesetting(NamedTuple):
    set_aid: SetAid | None
    """None after an error."""
    faults: tuple[Fault, ...]


class Leaf(NamedTuple):
    """The paper that one face is set on."""

    size: Size
    is_trimmed: bool
    binding: Binding | None


class Compositor:
    """Sets the aids of one edition in type: each once for each leaf, however many files show it."""

    def __init__(
        self,
        edition: Edition,
        sizing: Sizing,
        paper: Size,
        progress: Progress = no_progress,
        card_paths: frozenset[str] = frozenset(),
    ) -> None:
        """With `card_paths` only those cards become pieces. Their decks are still set whole, so that they match."""
        self.card_paths = card_paths
        self.edition = edition
        self.sizing = sizing
        self._paper = paper
        self._progress = progress
        self._done: dict[tuple[str, Leaf], Typesetting | Misfit | NoRoomError] = {}
        self._explained: dict[tuple[str, Leaf], Typesetting] = {}

    def trim(self, aid: Aid) -> Size | None:
        """None for the paper itself."""
        if self.sizing.size:
            return aid_size(self.sizing.size, aid.landscape)
        return aid.size

    def makes_cards(self, aid: Aid) -> bool:
        trim = self.trim(aid)
        return aid.is_deck or (trim is not None and is_card(trim))

    def set(self, aid: Aid, binding: Binding | None = None) -> Typesetting:
        """An aid that doesn't fit is an error here."""
        leaf = self.leaf(aid, binding)
        outcome = self._outcome(aid, leaf)
        if isinstance(outcome, Typesetting):
            return outcome
        if isinstance(outcome, NoRoomError):
            return Typesetting(None, outcome.faults)
        if (aid.id, leaf) not in self._explained:
            from aids.fitting.misfits import find_culprit, misfit_faults  # most aids fit

            culprit = None
            if not (self.edition.files.language or aid.languages):  # the game before its house rules has no translation
                culprit = find_culprit(self.edition, aid, lambda earlier: self._fitted_in(earlier, aid, leaf))
            self._explained[aid.id, leaf] = Typesetting(None, misfit_faults(aid, outcome, culprit))
        return self._explained[aid.id, leaf]

    def overflows(self, aid: Aid) -> bool:
        """For a caller that can do without the aid."""
        return not isinstance(self._outcome(aid, self.leaf(aid, None)), Typesetting)

    def _outcome(self, aid: Aid, leaf: Leaf) -> Typesetting | Misfit | NoRoomError:
        if (aid.id, leaf) not in self._done:
            self._done[aid.id, leaf] = self._set_afresh(aid, leaf)
        return self._done[aid.id, leaf]

    def leaf(self, aid: Aid, binding: Binding | None) -> Leaf:
        if binding:
            return Leaf(binding.page_size(self._paper), is_trimmed=False, binding=binding)
        if trim := self.trim(aid):
            return Leaf(trim, is_trimmed=True, binding=None)
        page = Size(self._paper.width, self._paper.height / aid.panels).portrait()
        return Leaf(page.turned() if aid.landscape else page, is_trimmed=False, binding=None)

    def _set_afresh(self, aid: Aid, leaf: Leaf) -> Typesetting | Misfit | NoRoomError:
        game = self.edition.resolved
        if has_errors(self.edition.faults) and not any(shown_rules(game.rules, aid)):
            return Typesetting(None, ())  # the reason is among the edition's faults
        if aid.is_folded:
            if any(clashes(aid)):
                return Typesetting(None, ())  # these too are among the edition's faults
            if not leaf.is_trimmed and aid.panels > FOLDER_PANELS:
                return Typesetting(None, (whole_page_fault(aid),))
        if self.edition.sides.get(aid.id):
            aid = aid._replace(sides=2)
        trials = []
        for colored in in_each_color(aid):
            try:
                trial = self._set_in_its_languages(colored, leaf)
            except NoRoomError as error:
                return error
            except InputError as error:
                return Typesetting(None, error.faults)
            if isinstance(trial, Misfit):
                return trial
            trials.append(trial)
        set_aid = as_one(game, aid, [trial.set_aid for trial in trials])
        set_aid = stamped(set_aid, self.edition.game, is_bound=leaf.binding is not None)
        set_aid = set_aid._replace(pieces=to_print(set_aid.pieces, self.card_paths), is_reprint=bool(self.card_paths))
        if not set_aid.pieces:
            message = f'the deck "{aid.id}" has no card to print: every count is 0'
            return Typesetting(None, (Fault(message, aid.place, "Give a card a count of 1 or more."),))
        warnings = [warning for trial in trials for warning in trial.warnings]
        if aid.is_folded:
            warnings += blank_faces(trials[0].set_aid)
        return Typesetting(set_aid, distinct(warnings))

    def _set_in_its_languages(self, aid: Aid, leaf: Leaf) -> AidTrial | Misfit:
        """With `languages`, each face in the second is the back of that in the first."""
        trials = []
        for game, resolved in self.edition.sides.get(aid.id, ()):
            title = next(each.title for each in resolved.aids if each.id == aid.id)
            trial = self._set_from(game, resolved, aid._replace(title=title, sides=1), leaf)
            if isinstance(trial, Misfit):
                return trial
            trials.append(trial)
        if not trials:
            return self._set_from(self.edition.game, self.edition.resolved, aid, leaf)
        front, back = (trial.set_aid for trial in trials)
        faces = front.faces + back.faces
        if aid.is_deck:
            faces = tuple(face for pair in zip(front.faces, back.faces, strict=True) for face in pair)
        both = front._replace(
            faces=faces,
            type_size=min(front.type_size, back.type_size),
            fullness=max(front.fullness, back.fullness),
            most_blank=None if aid.is_deck else max(front.most_blank or 0, back.most_blank or 0),
            omits_deletions=front.omits_deletions or back.omits_deletions,
            omits_stamp=front.omits_stamp or back.omits_stamp,
            omits_qr_code=front.omits_qr_code or back.omits_qr_code,
        )
        return trials[0]._replace(set_aid=both, warnings=trials[0].warnings + trials[1].warnings)

    def _fitted_in(self, earlier: Game, aid: Aid, leaf: Leaf) -> bool:
        """An aid that was only written later did not overflow yet, so it counts as having fitted."""
        game = resolve(earlier, self.edition.players).game
        for earlier_aid in game.aids:
            if earlier_aid.id == aid.id and earlier_aid.place == aid.place:
                try:
                    return isinstance(self._set_from(earlier, game, earlier_aid, leaf), AidTrial)
                except InputError:
                    return False
        return True

    def _set_from(self, game: Game, resolved: ResolvedGame, aid: Aid, leaf: Leaf) -> AidTrial | Misfit:
        """Words that house rules deleted never cost an aid its fit: it does without them first."""
        if not (game.changes and any(span.style.deleted for text in resolved.texts() for span in text.spans)):
            return self._set_as_resolved(game, resolved, aid, leaf)
        struck = None
        with suppress(NoRoomError):
            struck = self._set_as_resolved(game, resolved, aid, leaf)
        if isinstance(struck, AidTrial) and not struck.warnings:
            return struck
        game = game._replace(strikes_deletions=False)
        bare = self._set_as_resolved(game, resolve(game, self.edition.players).game, aid, leaf)
        if isinstance(struck, AidTrial) and (isinstance(bare, Misfit) or len(struck.warnings) <= len(bare.warnings)):
            return struck
        if isinstance(bare, AidTrial):
            return bare._replace(set_aid=bare.set_aid._replace(omits_deletions=True))
        return bare

    def _set_as_resolved(self, game: Game, resolved: ResolvedGame, aid: Aid, leaf: Leaf) -> AidTrial | Misfit:
        step = f"Setting {self.edition.files.folder_name}/{aid.id}"
        inset = 0 if leaf.is_trimmed else UNPRINTABLE
        styled = with_look_of(aid, game, resolved, self.edition.players)
        limits = self._limits(styled, aid, leaf)

        def set_game(worded: ResolvedGame) -> AidTrial | Misfit:
            return set_in_type(worded, aid, leaf.size, limits, inset, lambda: self._progress(step))

        outcome = set_game(styled)
        if isinstance(outcome, Misfit):
            from aids.fitting.misfits import with_charts_in_words  # most aids fit

            return with_charts_in_words(outcome, styled, aid, set_game)
        return outcome

    def _limits(self, game: ResolvedGame, aid: Aid, leaf: Leaf) -> Limits:
        theme = game.theme
        least = self.sizing.min_type or theme.type["min"]
        most = theme.type["max"]
        if theme.ink_saver:
            most *= _INK_SAVER_TYPE
        most = max(least, most)
        comfortable = max(least, min(theme.type["comfortable"], most))
        if aid.is_folded:
            return Limits(least, comfortable, most, aid.fixed_faces)
        if leaf.binding:
            if aid.is_placed_by_hand:
                return Limits(least, comfortable, most, sides=None)
            # The aid's sides were counted for its own size, so on these pages the text may need more.
            multiple = leaf.binding.pages_per_sheet
            return Limits(least, comfortable, most, sides=None, multiple=multiple, fewest_sides=aid.sides or 1)
        sides = 1 if aid.is_placed_by_hand else aid.sides
        is_resized = bool(self.sizing.size or self.sizing.min_type)
        return Limits(least, comfortable, most, sides, may_add_sides=is_resized and not aid.is_deck)


def set_in_type(
    game: ResolvedGame, aid: Aid, size: Size, limits: Limits, inset: float, tick: Callable[[], None] = lambda: None
) -> AidTrial | Misfit:
    """Raises InputError for a broken template, or a character that no font has."""

    def set_once(located: ResolvedGame) -> AidTrial | Misfit:
        return _set_once(located, aid, size, limits, inset, tick)

    if not any(span.style.link for text in game.texts() if not text.is_bare for span in text.spans):
        return set_once(game)
    from aids.fitting.trials import set_with_locators  # only for a game that has references

    return set_with_locators(game, aid, size, set_once)


def _set_once(
    game: ResolvedGame, aid: Aid, size: Size, limits: Limits, inset: float, tick: Callable[[], None]
) -> AidTrial | Misfit:
    composed = compose(game, aid, size)
    if missing := missing_characters(game, composed.literals):
        raise InputError(*missing)
    outcome = typeset(game, aid, composed.parts, lay_out_block, size, limits, inset, tick)
    if isinstance(outcome, Misfit):
        return outcome
    set_aid, warnings = outcome
    has_folios = all(part.numbered for part in composed.parts)
    return AidTrial(set_aid._replace(authors=composed.authors), (*composed.warnings, *warnings), has_folios)
