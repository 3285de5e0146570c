"""Go through every text of a game that needs translating, and put others in their places."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import NamedTuple

from aids.edition.house_rules.words import passages_of
from aids.edition.tables import columns_in_game, tables_in
from aids.format.game import own_words
from aids.format.markup_writer import markup_of
from aids.model.art import Icon
from aids.model.blocks import Block, TextBlock, walk_blocks
from aids.model.game import Aid, Change, Game, Label, Rule, Target
from aids.model.text import Span, Text
from aids.model.values import Value

TITLE, CHANGES, PROGRAM = "title", "list of changes", "the program's own words"
KEYWORDS = "keywords"
"""A rule's have one entry, since another language has more or fewer. It may be left empty."""
_LABEL, _ICON = "label", "icon, as it is read aloud"
_WORD = re.compile(r"[^\W\d_]{2}|[^\W\d_\x00-\x7f]")
"""One Latin letter, as in "2d6" or "X", is a code."""
_SHARED_BY_SIBLINGS = ("tag", "stats")
"""The cards of a deck repeat these, so they are translated once for all."""
_JUMP = re.compile(r" \((?:next|yes|no): [^)]*\)")
"""As a list of changes quotes a step's: by keys and ids, which no translation has."""
_BETWEEN_TITLES = "; "


class Original(NamedTuple):
    """A text, where it stands in the game."""

    text: Text
    rule: str
    """Its path; empty for a text of the game as a whole."""
    part: str
    is_prose: bool = False
    """Whether it may have paragraphs and lists."""
    is_literal: bool = False
    """Whether it has no markup."""

    @property
    def owner(self) -> str:
        """The path of the rule that its entry names."""
        if self.part in (_LABEL, _ICON):
            return ""
        return (self.part in _SHARED_BY_SIBLINGS and self.rule.rpartition("/")[0]) or self.rule

    @property
    def key(self) -> tuple[str, str]:
        """Its entry's context and source."""
        context = f"{self.owner}: {self.part}" if self.owner else self.part
        return context, self.text.plain if self.is_literal else markup_of(self.text).strip()


Translate = Callable[[Original], Text | None]
"""None leaves the text as it is."""


def originals_in(game: Game, code: str) -> list[Original]:
    """In reading order."""
    originals: list[Original] = []
    with_translations(game, code, originals.append)
    return originals


def with_translations(game: Game, code: str, translate: Translate) -> Game:
    """Which texts are asked for never depends on the answers."""
    return _Translator(game, code, translate).game()


def has_words(text: Text) -> bool:
    return bool(_WORD.search("".join(" " if span.icon or span.placeholder else span.text for span in text.spans)))


class _Translator:
    def __init__(self, game: Game, code: str, translate: Translate) -> None:
        self._game, self._code, self._translate = game, code, translate
        self._rules: dict[str, tuple[Rule, Rule]] = {}
        """By path: the original and its translation."""
        self._words = {**own_words("en"), **own_words(code)}

    def game(self) -> Game:
        game = self._game
        title = self._text(game.title, "", TITLE)
        rules = tuple(map(self._rule, game.rules))
        return game._replace(
            language=self._code,
            title=title,
            logo=game.logo and _called(game.logo, game.title, title),
            rules=rules,
            values={name: self._value(value) for name, value in game.values.items()},
            targets={reference: self._target(target) for reference, target in game.targets.items()},
            publisher=self._text(game.publisher, "", "publisher"),
            version=self._text(game.version, "", "version"),
            notice=self._text(game.notice, "", "notice", is_prose=True),
            words=self._program_words(),
            aids=tuple(map(self._aid, game.aids)),
            expansions=tuple(self._label(label, "") for label in game.expansions),
            changes=tuple(self._change(change, title) for change in game.changes),
        )

    def _text(self, text: Text, rule: str, part: str, is_prose: bool = False) -> Text:
        """Words that house rules deleted have no place in another language. A struck figure beside a figure stays."""
        if has_words(text):
            is_prose = is_prose or len(text.paragraphs) > 1 or bool(text.paragraphs[0].marker)
            text = (self._translate(Original(text, rule, part, is_prose)) or text)._replace(deletions=())
        elif any(has_words(Text((deletion.words,))) for deletion in text.deletions):
            text = text._replace(deletions=())
        return self._with_spoken_icons(text, rule)

    def _with_spoken_icons(self, text: Text, rule: str) -> Text:
        if any(span.icon or span.style.in_icon for span in text.spans):
            return text.with_spans(lambda spans: (self._with_icons_named(span, rule) for span in spans))
        return text

    def _literal(self, words: str, rule: str, part: str) -> str:
        text = Text.of(words)
        translation = has_words(text) and self._translate(Original(text, rule, part, is_literal=True))
        return translation.plain if translation else words

    def _with_icons_named(self, span: Span, rule: str) -> Span:
        def named(icon: Icon | None) -> Icon | None:
            if icon is None:
                return None
            name = icon.bare.spoken
            icon = icon._replace(inner=named(icon.inner))
            called = self._literal(name, rule, _ICON)
            return icon if called == name else icon._replace(called=called)

        return span._replace(icon=named(span.icon), style=span.style._replace(in_icon=named(span.style.in_icon)))

    def _program_words(self) -> Mapping[str, str]:
        """Those that the program lacks in this language are the translator's to give."""
        known = own_words(self._code)
        for key in (key for key in self._words if key not in known):
            self._words[key] = self._literal(self._words[key], "", PROGRAM)
        return self._words

    def _rule(self, rule: Rule) -> Rule:
        title = self._text(rule.title, rule.path, TITLE)
        translated = rule._replace(
            title=title,
            icon=rule.icon and _called(rule.icon, rule.title, title),
            cost=self._text(rule.cost, rule.path, "cost"),
            tags=tuple(self._text(tag, rule.path, "tag") for tag in rule.tags),
            keywords=self._keywords(rule),
            body=tuple(self._block(block, rule.path, block.kind) for block in rule.body),
            brief=tuple(self._block(block, rule.path, "brief") for block in rule.brief),
            back=tuple(self._block(block, rule.path, "back") for block in rule.back),
            labels=tuple(self._label(label, rule.path) for label in rule.labels),
            deleted_tags=(),
            deleted_parts=(),
            rules=tuple(map(self._rule, rule.rules)),
        )
        self._rules[rule.path] = rule, translated
        return translated

    def _keywords(self, rule: Rule) -> tuple[str, ...]:
        """Untranslated, they are left out: they would be of no use in the index."""
        text = Text.of(", ".join(rule.keywords))
        if not has_words(text):
            return rule.keywords
        translation = self._translate(Original(text, rule.path, KEYWORDS, is_literal=True))
        keywords = map(str.strip, re.split("[,，、]", translation.plain if translation else ""))
        return tuple(dict.fromkeys(filter(None, keywords)))

    def _block(self, block: Block, rule: str, part: str) -> Block:
        prose = [inner.text for inner in walk_blocks((block,)) if isinstance(inner, TextBlock)]
        return block.translated(
            lambda text: self._text(text, rule, part, is_prose=any(text is each for each in prose)),
            lambda words: self._literal(words, rule, "picture, as it is read aloud"),
        )

    def _label(self, label: Label, rule: str) -> Label:
        return label._replace(text=self._text(label.text, rule, _LABEL))

    def _value(self, value: Value) -> Value:
        """A table's column is known by its position from here on, since its heading changes."""
        part, source = f"value {value.name}", value.column
        if source and (column := next(columns_in_game(value, self._game), None)):
            original, translated = self._rules[self._game.targets[source.rule].path or ""]
            position = tables_in(original.body).index(column.table)
            heading = tables_in(translated.body)[position].full_heading(column.number)
            source = source._replace(heading=heading, position=(position, column.number))
        return value._replace(
            cases=tuple(case._replace(text=self._text(case.text, "", part)) for case in value.cases),
            column=source,
            otherwise=self._text(value.otherwise, "", part),
        )

    def _target(self, target: Target) -> Target:
        if target.path in self._rules:
            return target._replace(name=self._rules[target.path][1].name)
        return target._replace(name=self._text(target.name, "", "removed rule"))

    def _aid(self, aid: Aid) -> Aid:
        if aid.place == self._game.place:  # the one that a game without aids is given
            return aid._replace(title=Text.of(self._words["summary"]))
        return aid._replace(title=self._text(aid.title, "", f"aid {aid.id}"))

    # The list of changes quotes the rules. Only what the rules no longer say needs entries of its own.

    def _change(self, change: Change, game_title: Text) -> Change:
        known = {original.plain: translation for original, translation in self._quotations(change, game_title)}

        def quoted(text: Text) -> Text:
            passages: list[Text] = []
            for passage in _paragraphs_of(text):
                translation = known.get(passage.plain)
                if translation is None:
                    passages.append(self._text(passage.with_spans(_without_jumps), change.path or "", CHANGES))
                elif translation.plain == passage.plain:  # the list has marks of its own
                    passages.append(self._with_spoken_icons(passage, ""))
                elif not passages or translation is not passages[-1]:
                    passages.append(translation)
            return _joined(passages)._replace(place=text.place)

        return change._replace(
            title=quoted(change.title),
            label=change.label and self._label(change.label, change.path or ""),
            was=quoted(change.was),
            now=quoted(change.now),
            removed_within=tuple((quoted(title), quoted(text)) for title, text in change.removed_within),
        )

    def _quotations(self, change: Change, game_title: Text) -> Iterator[tuple[Text, Text]]:
        """What the change may quote of the game as it is, each with its translation."""
        if change.kind == "moved":
            names = [(self._game.title, game_title), *((old.name, new.name) for old, new in self._rules.values())]
            for key in ("moved-before", "moved-after", "moved-into"):
                for old, new in names:
                    yield _filled_in(self._game.words[key], old), _filled_in(self._words[key], new)
        for value in self._game.values.values():
            if value.place == change.place:
                yield value.as_written(), self._value(value).as_written()
        if change.path not in self._rules:
            return
        rule, translated = self._rules[change.path]
        yield from zip(_lines_of(rule), _lines_of(translated), strict=True)
        for block, new_block in zip(_blocks_of(rule), _blocks_of(translated), strict=True):
            if isinstance(block, TextBlock) and isinstance(new_block, TextBlock):
                yield from _paired(_paragraphs_of(block.text), _paragraphs_of(new_block.text))
            new_passages = [passage.with_spans(_without_jumps) for passage in passages_of((new_block,))]
            yield from _paired(passages_of((block,)), new_passages)


def _called(icon: Icon, title: Text, translation: Text) -> Icon:
    """An icon that stands beside a title is called by that, so its name needs no entry."""
    return icon if translation.plain == title.plain else icon._replace(called=translation.spoken)


def _blocks_of(rule: Rule) -> list[Block]:
    return [block for block in walk_blocks(rule.brief + rule.body + rule.back) if not block.children()]


def _lines_of(rule: Rule) -> list[Text]:
    """What a list of changes quotes of a rule, besides its blocks."""
    with_cost = Text.line((*rule.title.inlines, " (", *rule.cost.inlines, ")"))
    children = [inline for child in rule.rules if child.title for inline in (_BETWEEN_TITLES, *child.title.inlines)]
    return [rule.name, with_cost, Text.line(children[1:]), *rule.tags]


def _paragraphs_of(text: Text) -> list[Text]:
    return [Text((paragraph,), paragraph.place) for paragraph in text.paragraphs]


def _paired(passages: list[Text], translations: list[Text]) -> Iterable[tuple[Text, Text]]:
    """Unless they are as many, none has a counterpart, and each stands for them all."""
    if len(passages) != len(translations):
        translations = [_joined(translations)] * len(passages)
    return zip(passages, translations, strict=True)


def _joined(passages: Iterable[Text]) -> Text:
    return Text(tuple(paragraph for passage in passages for paragraph in passage.paragraphs))


def _filled_in(phrase: str, name: Text) -> Text:
    start, _, end = phrase.partition("{}")
    return Text.line(filter(None, (start, *name.inlines, end)))


def _without_jumps(spans: tuple[Span, ...]) -> Iterable[Span]:
    return (span._replace(text=_JUMP.sub("", span.text)) for span in spans)
