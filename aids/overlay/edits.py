"""What `edit` makes of one rule: a phrase or a cell is changed. Each may raise InputError."""

from __future__ import annotations

from collections.abc import Callable

from aids.diagnostics import Fault, InputError, warning
from aids.load.changes import CellEdit, Patch, PhraseEdit
from aids.model.blocks import texts_in
from aids.model.game import Rule
from aids.model.text import Reference, Text
from aids.overlay import bodies
from aids.overlay.claims import Wording, wording_in
from aids.overlay.marking import Body, marked_blocks
from aids.overlay.phrases import Phrase
from aids.overlay.rewording import Reworded


def with_phrase_edited(
    rule: Rule, patch: Patch, edit: PhraseEdit, mark: str | None, title_of: Callable[[Reference], Text]
) -> Reworded:
    phrase = Phrase(edit.find, title_of)
    _check_found(rule, patch, edit, phrase)

    def change(text: Text) -> Text:
        return phrase.replaced_in(text, edit.to, mark)

    def changed(blocks: Body) -> Body:
        return tuple(block.with_texts(change) if _holds((block,), phrase) else block for block in blocks)

    result = rule._replace(title=change(rule.title), tags=tuple(filter(None, map(change, rule.tags))))
    is_brief_outdated = _holds(bodies.in_full_only(rule.body), phrase) and not _holds(rule.brief, phrase)
    if is_brief_outdated or "brief" in patch.keys:
        result = result._replace(body=changed(bodies.full_body(rule)), brief=_given_brief(rule, patch, mark))
        overwritten = frozenset(("brief",))
    else:
        result = result._replace(body=changed(rule.body), brief=changed(rule.brief))
        overwritten = frozenset()
    parts = _parts_on_sheet(rule, phrase)
    written = {part: _new_wording(rule, result, part) for part in parts or ("brief",)}
    warnings = (_brief_alone(rule, edit, phrase),) if mark and not parts else ()
    return Reworded(result, written, overwritten, warnings)


def with_cell_edited(rule: Rule, patch: Patch, edit: CellEdit, mark: str | None) -> Reworded:
    from aids.overlay.cells import find_cell  # only a game that has tables needs them

    cell = find_cell(rule, edit)
    body = bodies.spliced(bodies.full_body(rule), cell.table, (cell.table_with(edit.to, mark),))
    result = rule._replace(body=body, brief=_given_brief(rule, patch, mark))
    kind = cell.table.kind
    part = f"cell {bodies.of_kind(rule.body, kind).index(cell.table)} {cell.row} {cell.column}"
    written = {kind: _new_wording(rule, result, kind), part: (edit.to.plain,)}
    return Reworded(result, written, frozenset((part, "brief")))


def _holds(blocks: Body, phrase: Phrase) -> bool:
    return any(phrase.count_in(text) for text in texts_in(blocks))


def _parts_on_sheet(rule: Rule, phrase: Phrase) -> set[str]:
    """Those that hold the phrase."""
    parts = {block.kind for block in bodies.full_body(rule) if _holds((block,), phrase)}
    if phrase.count_in(rule.title):
        parts.add("title")
    if any(phrase.count_in(tag) for tag in rule.tags):
        parts.add("tags")
    return parts


def _new_wording(old: Rule, new: Rule, part: str) -> Wording:
    before = set(wording_in(old, part))
    return tuple(passage for passage in wording_in(new, part) if passage not in before)


def _brief_alone(rule: Rule, edit: PhraseEdit, phrase: Phrase) -> Fault:
    message = "only the brief has these words, so the sheet keeps the old rule"
    hint = f'Find the words of the full text, and give the new "brief" beside them. {_nearest(phrase, rule.body)}'
    return warning(message, edit.find.place, hint)


def _given_brief(rule: Rule, patch: Patch, mark: str | None) -> Body:
    return marked_blocks(rule.brief or rule.body, patch.rule.brief, mark)


def _check_found(rule: Rule, patch: Patch, edit: PhraseEdit, phrase: Phrase) -> None:
    kept_brief = () if "brief" in patch.keys else rule.brief
    counts = [
        phrase.count_in(text) for text in (rule.title, *rule.tags, *texts_in(bodies.full_body(rule) + kept_brief))
    ]
    name = f'the rule "{rule.name.plain}"'
    if not any(counts):
        nearest = _nearest(phrase, rule.body + rule.brief)
        hint = f"{nearest} The rules under it have ids of their own." if rule.rules else nearest
        raise InputError(Fault(f'{name} does not say "{edit.find.plain}"', edit.find.place, hint.strip()))
    if max(counts) > 1 and not edit.is_for_all:
        hint = 'Give more of the words around the one that you mean, or add "all: true" to change every one.'
        raise InputError(Fault(f'{name} says "{edit.find.plain}" {max(counts)} times', edit.find.place, hint))


def _nearest(phrase: Phrase, blocks: Body) -> str:
    nearest = phrase.nearest_in(texts_in(blocks))
    return f'The nearest words are "{nearest}".' if nearest else ""
