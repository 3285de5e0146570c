"""What `edit` makes of one rule: a phrase or a cell is changed. Each may raise InputError."""

from __future__ import annotations

from collections.abc import Callable

from aids.diagnostics import Fault, InputError
from aids.edition.house_rules import bodies
from aids.edition.house_rules.briefs import takes_edit, without_brief
from aids.edition.house_rules.cells import find_cell, indexes_of
from aids.edition.house_rules.claims import Wording, cell_part, stat_part, stats_in, without_headings, wording_in
from aids.edition.house_rules.drafts import Draft
from aids.edition.house_rules.marks import Body
from aids.edition.house_rules.phrases import Phrase
from aids.edition.house_rules.replacements import Reworded, with_new_brief
from aids.edition.tables import tables_in
from aids.format.changes import CellEdit, Patch, PhraseEdit
from aids.model.blocks import Block, texts_in, walk_blocks
from aids.model.game import Rule
from aids.model.text import Reference, Text, ValueName


def with_phrase_edited(
    draft: Draft, patch: Patch, edit: PhraseEdit, mark: str | None, title_of: Callable[[Reference], Text]
) -> Reworded:
    rule, phrase = draft.rule, Phrase(edit.find, title_of)
    _check_found(draft, patch, edit, phrase)
    parts = _parts_on_sheet(rule, phrase)
    if mark and not parts:  # errata, which carry no mark, may well mend a brief alone
        raise InputError(_brief_alone(rule, edit, phrase))
    emptied: list[Text] = []

    def change(text: Text) -> Text:
        edited = phrase.replaced_in(text, edit.to, mark)
        if text and not edited:
            emptied.append(edited)
        return _without_gaps(edited) if 0 < len(edited.paragraphs) < len(text.paragraphs) else edited

    def changed(blocks: Body) -> Body:
        return tuple(_with_texts_edited(block, change) if _holds((block,), phrase) else block for block in blocks)

    kept = rule
    if "brief" in patch.keys:
        kept = rule._replace(body=bodies.full_body(rule), brief=())
    elif rule.brief and parts and not takes_edit(rule, phrase, edit.to):
        kept = without_brief(rule)
    body = changed(kept.body)
    # A picture drops a label that has no words left.
    dropped = [text for text in emptied if text.deletions and not any(text is held for held in texts_in(body))]
    tags = list(map(change, rule.tags))
    result = rule._replace(
        title=change(rule.title),
        tags=tuple(filter(None, tags)),
        cost=change(rule.cost),
        body=body,
        brief=changed(kept.brief),
        back=changed(rule.back),
        deleted_tags=(*rule.deleted_tags, *(tag for tag in tags if tag.deletions and not tag)),
        deleted_parts=(*rule.deleted_parts, *dropped),
    )
    if "brief" in patch.keys:
        result = with_new_brief(rule, result, patch.rule.brief, mark)
    written = {part: _new_wording(rule, result, part) for part in parts or ("brief",)}
    is_brief_overwritten = "brief" in patch.keys or not result.brief
    return Reworded(result, written, frozenset(("brief",) if is_brief_overwritten else ()))


def with_cell_edited(draft: Draft, patch: Patch, edit: CellEdit, mark: str | None) -> Reworded:
    rule = draft.rule
    indexes = draft.table_indexes = indexes_of(rule, known=draft.table_indexes)
    table, row, column = find_cell(rule, edit, indexes)
    part = cell_part(list(indexes).index(table), row, column)
    edited = indexes[table].edit(row, column, edit.to, mark)
    indexes[edited] = indexes.pop(table)
    body = bodies.with_block_replaced(bodies.full_body(rule), table, (edited,))
    result = with_new_brief(rule, rule._replace(body=body), patch.rule.brief, mark)
    kind = next(block.kind for block in rule.body if table in walk_blocks((block,)))
    rows = (table.rows[row], edited.rows[row])
    was, now = (passage.plain for passage in without_headings(edited).row_passages(rows))
    written = {kind: () if now == was else (now,), part: (edit.to.plain,)}
    return Reworded(result, written, frozenset((part, "brief")))


def _with_texts_edited(block: Block, change: Callable[[Text], Text]) -> Block:
    """A table's row whose first cell is reworded stays the one for its numbers of players."""
    edited = block.with_texts(change)
    for old_table, table in zip(tables_in([block]), tables_in([edited]), strict=True):
        renamed = table
        for old, new in zip(old_table.rows, table.rows, strict=True):
            if new[0] is not old[0]:
                renamed = renamed.with_row_renamed(old[0], new[0])
        (edited,) = bodies.with_block_replaced((edited,), table, (renamed,))
    return edited


def _without_gaps(text: Text) -> Text:
    """Each numbered list counted afresh from 1, once a step has been deleted."""
    counts: list[int] = []  # of the items so far, in each list that is open
    paragraphs = []
    for paragraph in text.paragraphs:
        counts = [*counts, *[0] * (paragraph.depth + 1)][: paragraph.depth + 1]
        counts[-1] = counts[-1] + 1 if paragraph.number else 0
        paragraphs.append(paragraph._replace(marker=f"{counts[-1]}.") if paragraph.number else paragraph)
    return text._replace(paragraphs=tuple(paragraphs))


def _holds(blocks: Body, phrase: Phrase) -> bool:
    return any(phrase.count_in(text) for text in texts_in(blocks))


def _parts_on_sheet(rule: Rule, phrase: Phrase) -> set[str]:
    """Those that hold the phrase."""
    parts = {block.kind for block in bodies.full_body(rule) if _holds((block,), phrase)} - {"stats"}
    parts.update(stat_part(stat) for stat in stats_in(rule.body) if any(map(phrase.count_in, (stat.label, stat.value))))
    if phrase.count_in(rule.cost):
        parts.add("cost")
    if _holds(rule.back, phrase):
        parts.add("back")
    if phrase.count_in(rule.title):
        parts.add("title")
    if any(phrase.count_in(tag) for tag in rule.tags):
        parts.add("tags")
    return parts


def _new_wording(old: Rule, new: Rule, part: str) -> Wording:
    before = set(wording_in(old, part))
    return tuple(passage for passage in wording_in(new, part) if passage not in before)


def _brief_alone(rule: Rule, edit: PhraseEdit, phrase: Phrase) -> Fault:
    message = "only the brief has these words, so the sheet would keep the old rule"
    hint = f'Find the words of the full text, and give the new "brief" beside them. {_nearest(phrase, rule.body)}'
    return Fault(message, edit.find.place, hint)


def _check_found(draft: Draft, patch: Patch, edit: PhraseEdit, phrase: Phrase) -> None:
    rule = draft.rule
    texts = (rule.title, *rule.tags, rule.cost, *texts_in(bodies.full_body(rule) + rule.back))
    counts = [phrase.count_in(text) for text in texts]
    if not any(counts) and "brief" not in patch.keys:
        counts += map(phrase.count_in, texts_in(rule.brief))
    name = f'the rule "{rule.name.plain}"'
    if not any(counts):
        raise InputError(Fault(f'{name} does not say "{edit.find.plain}"', edit.find.place, _miss_hint(draft, phrase)))
    if max(counts) > 1 and not edit.is_for_all:
        hint = 'Give more of the words around the one that you mean, or add "all: true" to change every one.'
        raise InputError(Fault(f'{name} says "{edit.find.plain}" {max(counts)} times', edit.find.place, hint))
    # A brief repeats its text, but a cost of 1 and a range of 1 are two things.
    is_in_figure = any(map(phrase.count_in, (rule.cost, *(stat.value for stat in stats_in(rule.body)))))
    if is_in_figure and len(_parts_on_sheet(rule, phrase)) > 1 and not edit.is_for_all:
        hint = 'Use "replace" with "cost" or "stats", give more words, or add "all: true" to change every one.'
        raise InputError(Fault(f'{name} says "{edit.find.plain}" in more than one place', edit.find.place, hint))


def _miss_hint(draft: Draft, phrase: Phrase) -> str:
    rule = draft.rule
    for below in draft.with_descendants():
        if _holds(below.rule.body + below.rule.brief, phrase) and below is not draft:
            return f'A rule under it does: write "edit: {below.rule.path}".'
    hints = [_nearest(phrase, rule.body + rule.brief + rule.back)]
    if rule.changed_at and _holds(draft.original.body + draft.original.brief, phrase):
        hints.append(f"It did before it was changed, last at {rule.changed_at}.")
    spans = (span for text in texts_in(rule.body + rule.brief) for span in text.spans)
    if value := next((span.placeholder for span in spans if isinstance(span.placeholder, ValueName)), None):
        hints.append(f'Its {value} is a value: change that under "values", or edit the cell that it is read from.')
    return " ".join(hints).strip()


def _nearest(phrase: Phrase, blocks: Body) -> str:
    nearest = phrase.nearest_in(texts_in(blocks))
    return f'The nearest words are "{nearest}".' if nearest else ""
