"""Settle, once, what print and the phone page both need.

That is the number of players, values, references, the numbers of rules, inherited colours, labels and short forms.
"""

from collections.abc import Collection, Iterator
from itertools import takewhile
from typing import NamedTuple

from aids.diagnostics import Fault, counted
from aids.edition.aid_lists import without_rules
from aids.edition.deletions import DeletionWriter, with_neighbours_marked
from aids.edition.tables import with_children_as_notes
from aids.edition.texts import TextResolver, players_words
from aids.model.blocks import Block, NamedRule, TextBlock
from aids.model.game import Aid, Change, Game, Label, Rule, is_within, walk
from aids.model.resolved import ResolvedGame, ResolvedLabel, ResolvedRule, shown_rules
from aids.model.text import NO_TEXT, Reference, Text
from aids.model.theme import Theme


class Resolution(NamedTuple):
    game: ResolvedGame
    faults: list[Fault]
    notes: list[str]


def resolve(game: Game, players: int | None = None) -> Resolution:
    """With `players`, for a table of just that many."""
    if refused := _refusal(game, players):
        # For any number instead, or every value that lacks this one would be reported too.
        resolution = _Resolver(game, None).resolution()
        return resolution._replace(faults=[refused, *resolution.faults])
    return _Resolver(game, players).resolution()


class _Resolver:
    def __init__(self, game: Game, players: int | None) -> None:
        self._game, self._players = game, players
        self._colors = dict(self._section_colors())
        """By path, for every rule that is for this many players."""
        self._texts = TextResolver(game, players, self._colors)
        self._quoting = TextResolver(game, players, self._colors)
        """For the list of changes, which may quote values that no aid needs any more: its faults don't count."""
        self._deletions = DeletionWriter(game.theme, self._quoting.quoted)
        self._marks = None
        if game.expansions:
            from aids.edition.expansions import ExpansionMarks  # most games have none

            labels = (label._replace(text=self._texts.printed(label.text)) for label in game.expansions)
            self._marks = ExpansionMarks(labels)
        self._expansions = self._marks.labels if self._marks else {}

    def resolution(self) -> Resolution:
        game = self._game
        rules = self._rules(game.rules, numbered=False)
        aids = {aid.id: self._aid(aid, rules) for aid in game.aids}
        resolved = ResolvedGame(
            title=self._text(game.title),
            place=game.place,
            theme=game.theme,
            rules=rules,
            aids=tuple(aid for aid in aids.values() if aid),
            words=game.words,
            publisher=self._text(game.publisher),
            notice=self._text(game.notice),
            version=self._text(self._version()),
            language=game.language,
            logo=game.logo,
            url=game.url,
            icons=game.icons,
            expansions=tuple(self._expansions.values()),
            changes=tuple(self._change(change) for change in game.changes),
            players=Text.of(players_words(self._players, game.words)) if self._players else NO_TEXT,
        )
        notes = [
            f'Skipped: the aid "{name}" has no rule for {resolved.players.plain}.'
            for name, aid in aids.items()
            if not aid
        ]
        faults = [*_unknown_copies(game, self._players), *_too_few_colors(game, self._players), *self._texts.faults]
        faults += self._texts.circles()
        if game.aids and not resolved.aids:
            faults.append(Fault(f"no aid has a rule for {resolved.players.plain}", game.place))
        return Resolution(resolved, faults, notes)

    def _section_colors(self) -> Iterator[tuple[str, str]]:
        """Sections that name no colour take the palette's in turn, the same for any number of players."""
        palette, taken = self._game.theme.palette, 0
        for section in self._game.rules:
            yield from self._inherited_colors(section, palette[taken % len(palette)])
            if not section.color:
                taken += 1

    def _inherited_colors(self, rule: Rule, inherited: str) -> Iterator[tuple[str, str]]:
        if not self._is_shown(rule):
            return
        yield rule.path, rule.color or inherited
        for child in rule.rules:
            yield from self._inherited_colors(child, rule.color or inherited)

    def _is_shown(self, rule: Rule) -> bool:
        """A bare heading goes with the last of its children."""
        if not self._players:
            return True
        if rule.players and not rule.players.includes(self._players):
            return False
        return bool(rule.body or rule.brief) or not rule.rules or any(map(self._is_shown, rule.rules))

    def _aid(self, aid: Aid, rules: tuple[ResolvedRule, ...]) -> Aid | None:
        """None if all its rules are for other numbers of players."""
        left_out = {rule.path for rule in walk(self._game.rules)} - self._colors.keys()
        resolved = _aid_for(aid, self._game, self._players, left_out)._replace(title=self._text(aid.title))
        if left_out and any(shown_rules(self._game.rules, aid)):
            is_empty = aid.each in left_out or not any(shown_rules(rules, resolved))
            return None if is_empty else resolved
        return resolved

    def _rules(self, rules: tuple[Rule, ...], numbered: bool, art: str | None = None) -> tuple[ResolvedRule, ...]:
        if not rules:
            return ()
        shown = (rule for rule in rules if rule.path in self._colors)
        if art:
            shown = (rule._replace(art=rule.art or art) for rule in shown)
        return tuple(self._rule(rule, position if numbered else None) for position, rule in enumerate(shown, 1))

    def _rule(self, rule: Rule, number: int | None) -> ResolvedRule:
        if rule.layout == "notes":
            rule = with_children_as_notes(rule, self._game)
        body, brief = self._blocks(rule.body), self._blocks(rule.brief)
        tags = tuple(filter(None, map(self._text, rule.tags + rule.deleted_tags)))
        deleted = tuple(TextBlock(rule.place, text) for text in map(self._text, rule.deleted_parts) if text)
        if rule.players and not self._players:
            tags += (Text.of(players_words(rule.players, self._game.words)),)
        resolved = ResolvedRule(
            id=rule.id,
            path=rule.path,
            place=rule.place,
            changed_at=rule.changed_at,
            title=self._text(rule.title),
            name=self._marked(self._texts.printed(rule.name)),
            icon=rule.icon,
            color=self._colors[rule.path],
            tags=tags,
            keywords=rule.keywords,
            labels=tuple(
                self._label(label, rule.is_struck) for label in rule.labels if rule.is_struck or not label.icon
            ),
            number=number,
            numbered=rule.numbered,
            body=(_full_form(body, brief) if brief else body) + deleted,
            brief=_short_form(body, brief) if brief else (),
            rules=self._rules(rule.rules, rule.numbered, rule.art),
            is_all_new=rule.is_all_new,
            is_struck=rule.is_struck,
            copies=rule.copies,
            cost=self._text(rule.cost),
            back=self._blocks(rule.back),
            art=rule.art,
            is_grid=rule.layout == "grid",
            spans_columns=rule.spans_columns,
            break_before=rule.break_before,
        )
        return self._marks.credited(resolved, rule) if self._marks else resolved

    def _blocks(self, blocks: tuple[Block, ...]) -> tuple[Block, ...]:
        return tuple(map(self._block, blocks))

    def _block(self, block: Block) -> Block:
        if self._game.strikes_deletions:
            block = block.with_deleted_rows()
        block = block.with_texts(self._text).with_named_rules(self._named_rule)
        return block.for_players(self._players) if self._players else block

    def _named_rule(self, reference: Reference) -> NamedRule | None:
        target = self._game.targets.get(reference)
        if target is None or target.path not in self._colors:
            return None
        parent = next((rule for rule in walk(self._game.rules) if rule.path == target.path.rpartition("/")[0]), None)
        shown = (rule for rule in (parent or self._game).rules if rule.path in self._colors)
        position, rule = next((at, rule) for at, rule in enumerate(shown, 1) if rule.path == target.path)
        if rule.is_struck:
            return None
        number = position if parent and parent.numbered else None
        return NamedRule(self._marked(self._texts.printed(rule.name)), number, self._colors[rule.path])

    def _text(self, text: Text) -> Text:
        if text is NO_TEXT:
            return text
        if text.deletions:
            text = self._with_deletions(text)
        return self._marked(self._texts.printed(text))

    def _marked(self, text: Text) -> Text:
        return self._marks.shown(text) if self._marks else text

    def _with_deletions(self, text: Text) -> Text:
        if not self._game.strikes_deletions:
            return with_neighbours_marked(text)
        return self._deletions.with_struck_words(text)

    def _label(self, label: Label, is_struck: bool) -> ResolvedLabel:
        words = self._game.words
        text = self._text(label.text) or Text.of(words["house"])
        if expansion := self._expansions.get(label.mark):
            text = expansion.with_icon
        if is_struck:
            text = Text.line((*text.inlines, f": {words['unused']}"), text.place)
        return ResolvedLabel(text, label.color or self._game.theme.colors["house"])

    def _change(self, change: Change) -> Change:
        def quoted(text: Text) -> Text:
            return self._marked(self._quoting.quoted(text))

        label = change.label and self._expansions.get(change.label.mark, change.label)
        return change._replace(
            path=change.path if change.path in self._colors else None,
            title=quoted(self._title_of(change)),
            label=label and label._replace(text=quoted(label.text)),
            was=quoted(change.was),
            now=quoted(change.now),
            removed_within=tuple((quoted(title), quoted(text)) for title, text in change.removed_within),
        )

    def _title_of(self, change: Change) -> Text:
        """That of a rule for other numbers of players names them, or the list would seem to apply it at this table."""
        if not self._players or not change.path or change.path in self._colors:
            return change.title
        for rule in walk(self._game.rules):
            if is_within(change.path, rule.path) and rule.players and not rule.players.includes(self._players):
                counts = players_words(rule.players, self._game.words)
                return Text.line((*change.title.inlines, f" ({counts})"), change.title.place)
        return change.title

    def _version(self) -> Text:
        """A bare number gets a word before it; "2nd edition" or "v2" is left alone."""
        version = self._game.version
        if not version.plain.replace(".", "").isdigit():
            return version
        return Text.line((self._game.words["version"] + " ", *version.inlines), version.place)


def _full_form(body: tuple[Block, ...], brief: tuple[Block, ...]) -> tuple[Block, ...]:
    """A rule with no text of its own says what its brief does."""
    if any(isinstance(block, TextBlock) for block in body):
        return body
    return _with_brief(body, tuple(block for block in brief if isinstance(block, TextBlock)), kept=body)


def _short_form(body: tuple[Block, ...], brief: tuple[Block, ...]) -> tuple[Block, ...]:
    # After an `append`, a brief may hold a whole row, whose picture must not show twice.
    quoted = {block.place for block in brief if block.children()}
    staying = tuple(part for block in body if block.place not in quoted for part in block.beside_brief())
    if staying == body:
        return ()
    return _with_brief(body, brief, kept=staying)


def _with_brief(body: tuple[Block, ...], brief: tuple[Block, ...], kept: tuple[Block, ...]) -> tuple[Block, ...]:
    """Stats that open the body stand before the brief. All else that is `kept` of it follows, a picture always."""
    opening = takewhile(lambda block: block.stays_in_brief, body)
    before = tuple(block for block in opening if block.kind == "stats")
    return before + brief + tuple(block for block in kept if block not in before)


# What the number of players means for the aids.


def _refusal(game: Game, players: int | None) -> Fault | None:
    """An error, if the game doesn't take that many players."""
    if not players or not game.players or game.players.includes(players):
        return None
    message = f"{game.title.plain} takes {game.players.in_english}, not {players}"
    return Fault(message, game.players.place, 'House rules may allow other numbers, with a "players" of their own.')


def _unknown_copies(game: Game, players: int | None) -> Iterator[Fault]:
    for aid in game.aids:
        if _is_copied_per_player(aid) and not _copies(game, players):
            hint = 'Give the game the most that it takes, as in "players: 2-5", or build with --players.'
            yield Fault(
                f'the aid "{aid.id}" has a copy for each player, and their number is not known', aid.place, hint
            )


def _too_few_colors(game: Game, players: int | None) -> Iterator[Fault]:
    for aid in game.aids:
        needed = _copies(game, players) if aid.copy_per_player else players
        if needed and 0 < len(aid.colors) < needed:
            message = f'the aid "{aid.id}" has {counted(len(aid.colors), "colour")}, too few for {needed} players'
            yield Fault(message, aid.place, 'Add one for each player to its "colors".')


def _aid_for(aid: Aid, game: Game, players: int | None, left_out: Collection[str]) -> Aid:
    """With its number of copies and colours, and without the paths of the rules that are `left_out`."""
    if _is_copied_per_player(aid):
        aid = aid._replace(copies=_copies(game, players) or 1)
    if players:
        aid = aid._replace(colors=aid.colors[:players])
    return without_rules(aid, left_out)


def _is_copied_per_player(aid: Aid) -> bool:
    """An aid with `colors` has a piece for each player already."""
    return aid.copy_per_player and not aid.colors


def _copies(game: Game, players: int | None) -> int | None:
    return players or (game.players.most if game.players else None)


# An aid's own theme and colours. Later stages are given a game that has them, and know nothing of them.


def in_each_color(aid: Aid) -> list[Aid]:
    """The aid itself, if it has no `colors`."""
    return [aid._replace(color=color, colors=()) for color in aid.colors] or [aid]


def with_look_of(aid: Aid, game: Game, resolved: ResolvedGame, players: int | None) -> ResolvedGame:
    """`resolved` is `game` in its own look. Rules and references take colours from the theme, so it is done anew."""
    if aid.theme is None and aid.color is None:
        return resolved
    return resolve(game._replace(theme=_theme_of(aid, game)), players).game


def _theme_of(aid: Aid, game: Game) -> Theme:
    theme = (aid.theme or game.theme)._replace(ink_saver=game.theme.ink_saver)
    if aid.color is None:
        return theme
    return theme._replace(colors={**theme.colors, "header": aid.color}, palette=(aid.color,))
