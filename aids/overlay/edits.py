"""What `edit` makes of one rule: a phrase or a cell is changed. Each may raise InputError."""

from __future__ import annotations

from collections.abc import Callable

from aids.diagnostics import Fault, InputError
from aids.load.changes import CellEdit, Patch, PhraseEdit
from aids.model.blocks import texts_in, walk_blocks
from aids.model.blocks.stats import Stats
from aids.model.game import Rule
from aids.model.text import Reference, Text, ValueName
from aids.overlay import bodies
from aids.overlay.claims import Wording, stat_part, stats_in, wording_in
from aids.overlay.drafts import Draft
from aids.overlay.marking import Body, marked_blocks
from aids.overlay.phrases import Phrase
from aids.overlay.rewording import Reworded


def with_phrase_edited(
    draft: Draft, patch: Patch, edit: PhraseEdit, mark: str | None, title_of: Callable[[Reference], Text]
) -> Reworded:
    rule, phrase = draft.rule, Phrase(edit.find, title_of)
    _check_found(draft, patch, edit, phrase)

    def change(text: Text) -> Text:
        edited = phrase.replaced_in(text, edit.to, mark)
        return edited if len(edited.paragraphs) == len(text.paragraphs) else _without_gaps(edited)

    def changed(blocks: Body) -> Body:
        return tuple(block.with_texts(change) if _holds((block,), phrase) else block for block in blocks)

    result = rule._replace(
        title=change(rule.title),
        tags=tuple(filter(None, map(change, rule.tags))),
        cost=change(rule.cost),
        back=changed(rule.back),
    )
    is_brief_outdated = _holds(bodies.in_full_only(rule.body), phrase) and not _holds(rule.brief, phrase)
    if is_brief_outdated or "brief" in patch.keys:
        result = result._replace(body=changed(bodies.full_body(rule)), brief=_given_brief(rule, patch, mark))
        overwritten = frozenset(("brief",))
    else:
        result = result._replace(body=changed(rule.body), brief=changed(rule.brief))
        overwritten = frozenset()
    parts = _parts_on_sheet(rule, phrase)
    written = {part: _new_wording(rule, result, part) for part in parts or ("brief",)}
    if mark and not parts:  # errata, which carry no mark, may well mend a brief alone
        raise InputError(_brief_alone(rule, edit, phrase))
    return Reworded(result, written, overwritten)


def with_cell_edited(rule: Rule, patch: Patch, edit: CellEdit, mark: str | None) -> Reworded:
    from aids.overlay.cells import find_cell, with_table  # only a game that has tables needs them

    cell = find_cell(rule, edit)
    edited = cell.table_with(edit.to, mark)
    body = tuple(with_table(block, cell.table, edited) for block in bodies.full_body(rule))
    result = rule._replace(body=body, brief=_given_brief(rule, patch, mark))
    kind = next(block.kind for block in rule.body if cell.table in walk_blocks((block,)))
    tables = bodies.of_kind(tuple(walk_blocks(rule.body)), cell.table.kind)
    part = f"cell {tables.index(cell.table)} {cell.row} {cell.column}"
    written = {kind: _new_wording(rule, result, kind), part: (edit.to.plain,)}
    return Reworded(result, written, frozenset((part, "brief")))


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
    parts = {block.kind for block in bodies.full_body(rule) if _holds((block,), phrase)} - {Stats.kind}
    parts.update(stat_part(stat) for stat in stats_in(rule.body) if any(map(phrase.count_in, stat)))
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


def _given_brief(rule: Rule, patch: Patch, mark: str | None) -> Body:
    return marked_blocks(rule.brief or rule.body, patch.rule.brief, mark)


def _check_found(draft: Draft, patch: Patch, edit: PhraseEdit, phrase: Phrase) -> None:
    rule = draft.rule
    kept_brief = () if "brief" in patch.keys else rule.brief
    texts = (rule.title, *rule.tags, rule.cost, *texts_in(bodies.full_body(rule) + kept_brief + rule.back))
    counts = [phrase.count_in(text) for text in texts]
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
