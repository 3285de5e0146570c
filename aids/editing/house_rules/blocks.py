"""Copy a rule's blocks into the house rules, as their YAML stands."""

from __future__ import annotations

import os
from collections.abc import Iterator, Mapping
from pathlib import Path

from aids.diagnostics import InputError, Place, Spreadsheet
from aids.editing.house_rules.choosing import cannot_be_written
from aids.editing.house_rules.items import with_item
from aids.editing.house_rules.parts import differs_only_in, is_within_blocks
from aids.editing.house_rules.rewriting import Proposal, Rewriter
from aids.editing.house_rules.trial import WORDING, Step, Trial
from aids.editing.markup import markup_of
from aids.editing.typed import as_stored
from aids.editing.wording import cell_of, text_of
from aids.editing.yaml_text import Value, YamlText
from aids.load import keys
from aids.load.fields import key_name
from aids.model.blocks import Block, texts_in
from aids.model.blocks.table import Table
from aids.model.blocks.table.parts import Position
from aids.model.blocks.text import TextBlock, running_text
from aids.model.game import Game, Rule
from aids.overlay.drafts import Draft

_BLOCK_KEYS = frozenset(("body", *keys.BLOCKS))


def with_blocks_copied(trial: Trial, draft: Draft) -> YamlText:
    """The rule reads as before. This file's other changes to its blocks become part of the copy, where they can."""
    rule = draft.rule
    steps = trial.steps_on(draft)
    if all(trial.has_place(block.place) for block in rule.body) and not any(step.patch.edit for step in steps):
        return trial.text
    slots = [step for step in steps if _writes_blocks(step)]
    for text in _candidates(trial, draft, slots):
        copied = trial.bench.tried(text)
        if rule.path in copied.drafts.by_path:
            copied = trial.bench.tried(_with_words_of(rule, copied))
            if differs_only_in((), draft, trial, copied):
                return copied.text
    raise InputError(cannot_be_written(draft))


def _candidates(trial: Trial, draft: Draft, slots: list[Step]) -> Iterator[YamlText]:
    rewriter = Rewriter(trial, draft, slots, _BLOCK_KEYS)
    whole = [Proposal("replace", _copy(trial, draft.rule))]
    yield rewriter.written(whole)
    # Rows or steps that were appended are in no one block's YAML, so those changes stay, below the copy.
    first = next((step for step in trial.steps_on(draft) if step.patch.action in WORDING), None)
    if first and first.before:
        name = first.patch.target
        yield with_item(trial.text, {"replace": name, **_copy(trial, first.before)}, first.item)
    yield rewriter.at_end(whole)


def _writes_blocks(step: Step) -> bool:
    if step.patch.action == "edit":
        return is_within_blocks(step)
    return step.patch.action in WORDING and bool(step.patch.keys & _BLOCK_KEYS)


def _copy(trial: Trial, rule: Rule) -> dict[str, Value]:
    """Straight on the rule if they would print in that order; else under `body`."""
    kinds = [block.kind for block in rule.body]
    sources = [_source(trial, block) for block in rule.body]
    values: dict[str, Value] = dict(zip(kinds, sources, strict=True))
    if kinds != [kind for kind in keys.BLOCKS if kind in kinds]:
        values = {"body": [{kind: source} for kind, source in zip(kinds, sources, strict=True)]}
    return with_brief(values, trial, rule)


def with_brief(values: dict[str, Value], trial: Trial, rule: Rule) -> dict[str, Value]:
    """A `replace` of blocks drops the brief, unless it gives one."""
    return values | {"brief": as_stored(text_of(trial.bench.game, running_text(rule.brief)))} if rule.brief else values


def _source(trial: Trial, block: Block) -> Value:
    place, bench = block.place, trial.bench
    if isinstance(place.source, Spreadsheet):
        if isinstance(block, TextBlock):
            return as_stored(text_of(bench.game, block.text))
        return _from_here(bench.reader.named[place][1], bench.file)  # a card's picture
    text = YamlText.of("\n".join(place.source.lines).encode(), Path(place.source.name))
    address = text.address_at(place.line, place.column)
    if key_name(str(address[-1])) == "file":  # a picture's place is that of its file
        address = address[:-1]
    for named_at, path in _files_named(trial, place, text.lines_of(address)):
        file_address = text.address_at(named_at.line, named_at.column)
        if file_address[: len(address)] == address:
            text = text.with_value(file_address, _from_here(path, bench.file))
    return text.source_of(address)


def _files_named(trial: Trial, block: Place, lines: range) -> list[tuple[Place, Path]]:
    """The last first, so that the places of the others hold while each is changed."""
    named = trial.bench.reader.named
    places = [place for place in named if place.source is block.source and place.line in lines]
    if trial.has_place(block):
        return []
    return [(place, named[place][1]) for place in sorted(places, key=lambda at: (at.line, at.column), reverse=True)]


def _from_here(path: Path, file: Path) -> str:
    """A path counts from the file that names it."""
    try:
        return Path(os.path.relpath(path, file.parent)).as_posix()
    except ValueError:  # on another drive
        return path.absolute().as_posix()


def _with_words_of(rule: Rule, copied: Trial) -> YamlText:
    """The YAML that was copied lacks what house rules had changed in it."""
    text, game = copied.text, copied.bench.game
    copies = list(texts_in(copied.at(rule.path).rule.body))
    wanted = list(texts_in(rule.body))
    for copy, original in zip(copies, wanted, strict=True) if len(copies) == len(wanted) else ():
        if copy.place and copied.has_place(copy.place) and markup_of(copy) != markup_of(original):
            address = copied.text.address_at(copy.place.line, copy.place.column)
            text = text.with_value(address, as_stored(text_of(game, original)))
    return text


def typed_rows(game: Game, table: Table, new_cells: Mapping[Position, str]) -> list[Value]:
    """For a table without pictures."""

    def cell(row: int, columns: range) -> Value:
        typed = new_cells.get(Position(row, columns.start), as_stored(cell_of(game, table.rows[row][columns.start])))
        return {"text": typed, "span": len(columns)} if len(columns) > 1 else typed

    return [[cell(row, columns) for columns in table.cells_in(row)] for row in range(len(table.rows))]
