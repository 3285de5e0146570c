"""Put words in the place of values and references, and give marks their colour."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from aids.diagnostics import Fault, warning
from aids.edition.tables import cases_of
from aids.model.game import Game, marks_in
from aids.model.text import BOLD, LINE_BREAK, THEME_MARK, Inline, Reference, Span, Style, Text, ValueName
from aids.model.values import NUMBER_OF_PLAYERS, Case, PlayerCounts, Value

_DEEPEST = 20
"""Values and titles within each other."""
_LONGEST_VALUE = 2000
"""In characters. Values that each use the next twice would otherwise fill the memory."""


class _Expansion(NamedTuple):
    """What a value or a reference is known by while its own text is resolved."""

    name: str
    is_value: bool


class TextResolver:
    def __init__(self, game: Game, players: int | None, colors: Mapping[str, str]) -> None:
        """`colors` is by path, and has just those rules that are shown to that many players."""
        self.faults: list[Fault] = []
        self._game, self._players, self._colors = game, players, colors
        self._circles: list[Fault] = []
        self._wordings: dict[str, Text] = {}
        self._expanded: dict[_Expansion, tuple[Span, ...]] = {}
        self._open: list[_Expansion] = []

    def printed(self, text: Text) -> Text:
        """For the aids, where a reference to a rule that is gone gets a warning."""
        if text.is_bare:
            return text
        for span in text.spans:
            if isinstance(span.placeholder, Reference):
                self._warn_if_removed(span.placeholder)
        text = self.quoted(text)
        return text.with_spans(_with_figures_parted) if any(span.style.struck for span in text.spans) else text

    def quoted(self, text: Text) -> Text:
        if any(span.placeholder or span.style.mark for span in text.spans):
            return text.with_spans(self._spans)
        return text

    def circles(self) -> list[Fault]:
        """Those met so far, and those among the values that no text has used. Ask last: it tries every value."""
        for value in self._game.values.values():
            self._value(ValueName(value.name, value.place))
        return self._circles

    def _spans(self, spans: tuple[Span, ...]) -> Iterator[Span]:
        for span in spans:
            if isinstance(span.placeholder, ValueName):
                words = self._value(span.placeholder)
            elif span.placeholder:
                words = self._reference(span.placeholder)
            else:
                words = (span,)
            for part in words:
                style = part.style.within(span.style)
                if style.mark:
                    house = self._game.theme.colors["house"]
                    marks = (house if mark == THEME_MARK else mark for mark in marks_in(style.mark))
                    style = style._replace(mark="\n".join(marks))
                yield part._replace(style=style)

    def _reference(self, reference: Reference) -> tuple[Span, ...]:
        target = self._game.targets.get(reference)
        if target is None:  # already reported
            return (Span(reference.rule_id),)
        title = self._expand(_Expansion(target.path or reference.rule_id, is_value=False), target.name, reference)
        style = Style()
        if target.path is not None and target.path in self._colors:
            style = Style(bold=True, color=self._colors[target.path], link=target.path)
        return tuple(
            span._replace(text=span.text.replace(LINE_BREAK, " "), style=style._replace(italic=span.style.italic))
            for span in title
        )

    def _warn_if_removed(self, reference: Reference) -> None:
        target = self._game.targets.get(reference)
        if target and target.removed_at:
            message = f'this removes the rule "{target.name.plain}", to which {reference.place} still refers'
            hint = 'There it prints as plain words. To reword that rule, use "edit".'
            self.faults.append(warning(message, target.removed_at, hint))

    def _value(self, name: ValueName) -> tuple[Span, ...]:
        if name.name == NUMBER_OF_PLAYERS:
            return self._number_of_players(name)
        value = self._game.values.get(name.name)
        if value is None:  # in a file that could not be applied
            return (Span(name.name),)
        if value.name not in self._wordings:
            self._wordings[value.name] = self._wording(value).styled(Style(mark=value.mark_for(self._players)))
        return self._expand(_Expansion(value.name, is_value=True), self._wordings[value.name], name)

    def _number_of_players(self, name: ValueName) -> tuple[Span, ...]:
        count = self._players or (self._game.players.most if self._game.players else None)
        if not count:
            message = "this table has a column for each player, and their number is not known"
            hint = 'Give the game the most that it takes, as in "players: 2-5", or build with --players.'
            self.faults.append(Fault(message, name.place, hint))
        return (Span(str(count or 1)),)

    def _expand(self, expansion: _Expansion, text: Text, used: ValueName | Reference) -> tuple[Span, ...]:
        stand_in = (Span(expansion.name),)
        if expansion in self._open:
            circle = " → ".join(each.name for each in (*self._open[self._open.index(expansion) :], expansion))
            what = "values" if expansion.is_value else "titles"
            self._circles.append(
                Fault(f"these {what} use each other in a circle: {circle}", used.place, "Write one out.")
            )
            return stand_in
        if len(self._open) == _DEEPEST:
            self.faults.append(Fault(f"values are nested too deeply: the limit is {_DEEPEST} levels", used.place))
            return stand_in
        if expansion not in self._expanded:
            self._open.append(expansion)
            spans = (self.printed(text) if expansion.is_value else self.quoted(text)).spans
            self._open.pop()
            if sum(len(span.plain) for span in spans) > _LONGEST_VALUE:
                self.faults.append(Fault(f"{used} is too long: the limit is {_LONGEST_VALUE:,} characters", used.place))
                spans = stand_in
            self._expanded[expansion] = spans
        return self._expanded[expansion]

    def _wording(self, value: Value) -> Text:
        """The figure for this many players, in bold; failing that its `else`; failing that, every figure."""
        cases = cases_of(value, self._game)
        for case in cases:
            if self._players and case.players.includes(self._players):
                return _as_figure(case.text)
        if value.otherwise:
            return value.otherwise
        if cases and not self._players:
            return self._every_figure(cases)
        if cases:
            self.faults.append(self._no_figure(value))
        elif value.column and (target := self._game.targets.get(value.column.rule)):
            hint = 'Its first column must hold numbers of players. An "else" would print when there is none.'
            place = target.removed_at or value.place
            self.faults.append(Fault(f'the value "{value.name}" needs {value.column}', place, hint))
        return Text.of(value.name)

    def _every_figure(self, cases: tuple[Case, ...]) -> Text:
        """Such as "8 (2 players), 7 (3–4), 6 (5)"."""
        first, *others = cases
        inlines: list[Inline] = [*_as_figure(first.text).inlines]
        inlines.append(f"\xa0({players_words(first.players, self._game.words)})")
        for case in others:
            inlines += ", ", *_as_figure(case.text).inlines, f"\xa0({case.players})"
        return Text.line(inlines)

    def _no_figure(self, value: Value) -> Fault:
        players = PlayerCounts.of([self._players] if self._players else [])
        message = f'the value "{value.name}" has no figure for {players.in_english}'
        return Fault(message, value.place, 'Add one for that number, or an "else".')


def _as_figure(text: Text) -> Text:
    """In bold; but in a phrase that holds another value, that one is the figure."""
    if any(isinstance(span.placeholder, ValueName) for span in text.spans):
        return text
    return text.styled(BOLD)


def _with_figures_parted(spans: tuple[Span, ...]) -> Iterator[Span]:
    """A struck 4 and the 5 that took its place must not read as 45."""
    before = Span("")
    for span in spans:
        if before.style.struck != span.style.struck and before.text[-1:].isdigit() and span.text[:1].isdigit():
            yield Span("\xa0")
        yield span
        before = span


def players_words(counts: PlayerCounts | int, words: Mapping[str, str]) -> str:
    return words["player"] if str(counts) == "1" else words["players"].replace("{}", str(counts))
