"""The changes that would make one rule's data of another's, from the smallest to the largest."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

from aids.edition.house_rules.cells import FoundCell, indexes_of, names_for_cell
from aids.edition.house_rules.phrases import ChosenPhrase, choose_phrase
from aids.editor.data import data_at, without_implied_text
from aids.editor.house_rules.phrases import Swap, rewording
from aids.editor.house_rules.replay import Group, differences, is_alike, table_addresses, wording_at
from aids.editor.house_rules.trial import Trial
from aids.format.markup_writer import markup_of
from aids.model.game import Rule
from aids.model.text import PLAIN, Text
from aids.yamltext.text import Address

_MOST_EDITS = 8
"""Of one block. More are harder to read than the block itself."""
_ENDINGS = {"table": "rows", "image": "callouts"}
"""The list in each of these blocks that `append` adds to."""


class Proposal(NamedTuple):
    """A change, but for the name of its rule."""

    action: str
    values: Group


def proposals(trial: Trial, rule: Rule, old: Group, new: Group, *, may_edit: bool) -> Iterator[list[Proposal]]:
    """`old` is the data of `rule`. Any but the last may turn out to do something else. All leave out the brief."""
    keys = {str(address[0]) for address in differences(old, new)} - {"body", "brief"}
    settings = {key: new.get(key, type(old.get(key, ""))()) for key in new | old if key in keys}
    for of_blocks in _ways_to_blocks(_Blocks(trial, rule, old, new), may_edit):
        gathered: dict[str, Group] = {"replace": dict(settings), "append": {}}
        if "from" in settings and "from" not in old:  # `replace` would take its children away
            gathered["append"]["from"] = gathered["replace"].pop("from")
        edits = [proposal for proposal in of_blocks if proposal.action == "edit"]
        for action, values in of_blocks:
            gathered.get(action, {}).update(values)
        yield edits + [Proposal(action, values) for action, values in gathered.items() if values]


def _ways_to_blocks(blocks: _Blocks, may_edit: bool) -> Iterator[list[Proposal]]:
    if is_alike(blocks.old["body"], blocks.new["body"]):
        yield []
        return
    if may_edit:
        yield from blocks.edited()
    yield from blocks.replaced()


class _Blocks:
    def __init__(self, trial: Trial, rule: Rule, old: Group, new: Group) -> None:
        self._trial, self._rule, self.old, self.new = trial, rule, old, new

    def edited(self) -> Iterator[list[Proposal]]:
        """If its blocks are all still there, in their order. New ones are appended."""
        old, new = self.old["body"], self.new["body"]
        if [block.keys() for block in old] != [block.keys() for block in new[: len(old)]]:
            return
        changes = [change for index, block in enumerate(old) for change in self._to_block(("body", index, *block))]
        more = new[len(old) :]
        if len(more) == 1:
            yield [*changes, Proposal("append", more[0])]
        yield [*changes, Proposal("append", {"body": more})] if more else changes

    def replaced(self) -> Iterator[list[Proposal]]:
        """Only the keys that differ; then each kind of block that does; then all."""
        old, new = (
            {kind: value for block in data["body"] for kind, value in block.items()} for data in (self.old, self.new)
        )
        if len(new) == len(self.new["body"]):
            kinds = [kind for kind in new | old if not is_alike(old.get(kind, ""), new.get(kind, ""))]
            partly = {kind: _differing_part(kind, old.get(kind), new.get(kind, "")) for kind in kinds}
            yield [Proposal("replace", partly)]
            yield [Proposal("replace", {kind: new.get(kind, "") for kind in kinds})]
            yield [Proposal("append", partly)]  # as a first text needs, which would take a flow's place
        yield [Proposal("replace", {"body": without_implied_text(self.new["body"])})]

    def _to_block(self, address: Address) -> list[Proposal]:
        kind, old, new = str(address[-1]), data_at(self.old, address), data_at(self.new, address)
        if is_alike(old, new):
            return []
        start, ending = _without_ending(kind, old, new)
        found = [self._to_words((*address, *inner), data_at(start, inner)) for inner in differences(old, start)]
        if None in found or len(found) > _MOST_EDITS or kind == "stats":
            return [Proposal("replace", {kind: _differing_part(kind, old, new)})]
        # A row's first cell names it, so that is changed last.
        edits = [edit for edits in (found[::-1] if kind == "table" else found) for edit in edits or ()]
        return [*edits, Proposal("append", {kind: ending})] if ending else edits

    def _to_words(self, address: Address, new: Any) -> list[Proposal] | None:
        """None if no `edit` can reach them."""
        old = data_at(self.old, address)
        if not (isinstance(old, str) and isinstance(new, str)):
            return None
        for table, at in table_addresses(self.old, self._rule).items():
            if address[: len(at) + 1] == (*at, "rows") and address[len(at) + 3 :] in ((), ("text",)):
                row, index = map(int, address[len(at) + 1 : len(at) + 3])
                cells = table.cells_in(row) if row < len(table.rows) else []
                return self._to_cell(FoundCell(table, row, cells[index].start), new) if index < len(cells) else None
        if not old or not wording_at(self.old, address):
            return None
        is_text = address[2:] == ("text",)
        is_last_text = is_text and not any("text" in block for block in self.old["body"][int(address[1]) + 1 :])
        found = rewording(old, new, self._chosen, may_append=is_last_text)
        if found is None:
            is_small_part = (
                not is_text and address[2:] not in (("note",), ("example",), ("flavor",)) and "\n" not in old + new
            )
            return [_edit(Swap(old, new))] if is_small_part and new and self._chosen([old]) else None
        ending = [Proposal("append", {"text": found.ending})] if found.ending else []
        return [*map(_edit, found.swaps), *ending]

    def _to_cell(self, cell: FoundCell, new: str) -> list[Proposal] | None:
        names = names_for_cell(self._rule, cell, indexes_of(self._rule, known={}))
        if names is None:
            return None
        row, column = map(_name, names)
        return [Proposal("edit", {"row": row, "column": column, "to": new.strip().replace("\n", "{br}")})]

    def _chosen(self, finds: Any) -> ChosenPhrase | None:
        return choose_phrase(self._rule, finds, self._trial.bench.reader, self._trial.title_of)


def _edit(swap: Swap) -> Proposal:
    return Proposal("edit", {"find": swap.find, "to": swap.to})


def _name(text: Text) -> str:
    """Emphasis doesn't count in a name."""
    return markup_of(text.with_spans(lambda spans: (span._replace(style=PLAIN) for span in spans)))


def _without_ending(kind: str, old: Any, new: Any) -> tuple[Any, Any]:
    """A block as it is without its new last steps, callouts or rows, and those as `append` takes them."""
    if kind == "flow":
        return new[: len(old)], new[len(old) :]
    key = _ENDINGS.get(kind)
    if key is None or len(new.get(key, [])) <= len(old.get(key, [])):
        return new, None
    end = len(new[key]) - 1 if old.get("total") else len(new[key])
    start = end - (len(new[key]) - len(old.get(key, [])))
    left = new[key][:start] + new[key][end:]
    is_same_list = 2 * sum(item in old.get(key, []) for item in left) >= len(left) and not any(
        item in old.get(key, []) for item in new[key][start:end] if any(item)
    )
    if not is_same_list:  # the new ones stand further up
        return new, None
    return {name: value for name, value in (new | {key: left}).items() if value}, {key: new[key][start:end]}


def _differing_part(kind: str, old: Any, new: Any) -> Any:
    """Of those blocks of which `replace` keeps what it isn't given."""
    if not old or not new:
        return new
    if kind == "stats":
        return [stat for stat in new if stat not in old] or new
    if kind in _ENDINGS:
        return {key: value for key, value in new.items() if value != old.get(key) or key == "rows"} or new
    return new
