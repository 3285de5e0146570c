"""Changes to start from: the examples of `new --extends`, and the preview's snippets. The small forms come first."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from aids.load.ids import Index
from aids.model.blocks import texts_in
from aids.model.blocks.text import TextBlock, running_text
from aids.model.game import Game, Rule, walk
from aids.records import NamedTuple
from aids.scaffold.edits import Cell, Phrase, cell_of, phrase_of
from aids.scaffold.emit import item, scalar, text_lines


class _Example(NamedTuple):
    purpose: str
    keys: list[str]
    """The lines of one change."""


def example_changes(base: Game) -> str:
    """The first is in force and the others are comments. Any of them may be used together."""
    first, *others = _examples(base)
    lines = [f"  # {first.purpose}", *item(first.keys), ""]
    lines.append('  # More kinds of change. To use one, delete the "# " at the start of its lines, from the dash on.')
    for example in others:
        lines += ["", f"  # {example.purpose}", *_commented(item(example.keys))]
    return "\n".join(lines)


def _examples(base: Game) -> Iterator[_Example]:
    """Without those for which the game has no fit rule."""
    index = Index(base.rules)

    def name(rule: Rule) -> str:
        return scalar(index.name(rule))

    rules = [rule for rule in walk(base.rules) if not rule.is_struck]
    phrases = [(rule, phrase) for rule in rules if (phrase := phrase_of(rule))]
    cells = [(rule, cell) for rule in rules if (cell := cell_of(rule))]
    in_use = []
    if phrases:
        rule, phrase = max(phrases, key=lambda choice: choice[1].merit)
        in_use.append(rule)
        new_words = _one_more(phrase.words) if phrase.is_a_quantity else "your own words"
        purpose = "Changes a few words of a rule, and marks just those. Put your own change in its place."
        yield _Example(purpose, _phrase_edit(name(rule), phrase, new_words))
    if cells:
        rule, cell = max(cells, key=lambda choice: choice[1].is_a_quantity)
        in_use.append(rule)
        new_words = _one_more(cell.words) if cell.is_a_quantity else cell.words
        purpose = "Changes one cell of a table. A row is named by its first cell."
        yield _Example(purpose, _cell_edit(name(rule), cell, new_words))

    host = in_use[0] if in_use else next(iter(rules), None)
    spare = (rule for rule in _dispensable(base) if rule not in in_use and rule is not host)
    if in_use and (struck := next(spare, None)):
        yield _Example("Strikes a rule out, so that all can see that it is not used.", _striking(name(struck)))
    if host:
        keys = [f"append: {name(host)}", "text: Write your house rule here."]
        yield _Example("Adds a sentence to the end of a rule.", keys)
    if replaced := next(spare, None):
        yield _Example("Writes a rule anew.", [f"replace: {name(replaced)}", "text: The whole new rule."])
    parent = next((name(rule) for rule in rules if host in rule.rules), "top")
    keys = [f"add: {parent}", "title: A new rule", "text: Write it here."]
    yield _Example("Adds a rule, last among the rules there.", keys)
    if host:
        keys = [f"after: {name(host)}", "title: Another new rule", "text: Write it here."]
        yield _Example('Adds a rule next to another; "before" works too.', keys)
    if removed := next(spare, None):
        yield _Example("Takes a rule out, and leaves no trace on the aids.", [f"remove: {name(removed)}"])


def _dispensable(base: Game) -> Iterator[Rule]:
    """Rules of plain text that nothing else needs. A first child is never one, so that no section is left empty."""
    needed = {target.path for target in base.targets.values()}
    for aid in base.aids:
        needed.update(aid.show or (), aid.front or (), aid.back or (), aid.hide, (aid.each,))
    for siblings in (*(rule.rules for rule in walk(base.rules)), base.rules):
        for rule in siblings[1:]:
            is_text = bool(rule.body) and all(isinstance(block, TextBlock) for block in rule.body)
            texts = (rule.title, *rule.tags, *texts_in(rule.body + rule.brief))
            uses_names = any(span.placeholder for text in texts for span in text.spans)
            if is_text and not (rule.rules or uses_names or rule.path in needed):
                yield rule


def snippet(rule: Rule, name: str) -> str:
    """To paste under `changes:`. Its first change rewords nothing until it is edited; the others are comments."""
    if rule.is_struck:
        return "  # This rule is struck out. To bring it back, delete the change that removes it.\n"
    name = scalar(name)
    edits = []
    if cell := cell_of(rule):
        edits.append(_cell_edit(name, cell, cell.words))
    if phrase := phrase_of(rule):
        edits.append(_phrase_edit(name, phrase, phrase.words))
    brief = running_text(rule.brief)
    text = running_text(rule.body) or brief
    replacing = [f"replace: {name}", *(text_lines("text", text.paragraphs) or ["text: Write your rule here."])]
    replacing += text_lines("brief", brief.paragraphs)
    first, *others = [*edits, _striking(name), replacing] if edits else [replacing, _striking(name)]
    lines = item(first)
    for keys in others:
        lines += _commented(item(keys))
    return "\n".join(lines) + "\n"


def _phrase_edit(name: str, phrase: Phrase, new_words: str) -> list[str]:
    return [f"edit: {name}", f"find: {scalar(phrase.words)}", f"to: {scalar(new_words)}"]


def _cell_edit(name: str, cell: Cell, new_words: str) -> list[str]:
    return [f"edit: {name}", f"row: {scalar(cell.row)}", f"column: {scalar(cell.column)}", f"to: {scalar(new_words)}"]


def _striking(name: str) -> list[str]:
    return [f"remove: {name}", "struck: true"]


def _one_more(quantity: str) -> str:
    return re.sub(r"\d+", lambda number: str(int(number[0]) + 1), quantity, count=1)


def _commented(lines: Sequence[str]) -> list[str]:
    return [f"  # {line.removeprefix('  ')}".rstrip() for line in lines]
