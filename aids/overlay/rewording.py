"""What `replace`, `append`, `edit` and `struck` make of one rule, without its children. Each may raise InputError."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

from aids.diagnostics import Fault, InputError, warning
from aids.load import keys
from aids.load.changes import CellEdit, Patch, PhraseEdit
from aids.model.blocks import texts_in
from aids.model.blocks.text import running_text
from aids.model.game import Rule
from aids.model.text import Reference, Style, Text
from aids.overlay import bodies
from aids.overlay.marking import Body, keeps_most_words, marked_blocks, marked_text
from aids.overlay.phrases import Phrase
from aids.overlay.wording import sentences

_SETTINGS = frozenset(("id", "title", "icon", "color", "numbered", "players"))
"""The keys that `append` sets, as `replace` does."""


class Reworded(NamedTuple):
    rule: Rule
    parts: frozenset[str]
    """The parts of the rule that the change wrote in: keys, kinds of block, or a cell."""
    overwritten: frozenset[str]
    """Those parts in which nothing is left of what they held."""
    warnings: tuple[Fault, ...] = ()


def replaced(rule: Rule, patch: Patch, mark: str | None, has_children: bool) -> Reworded:
    """A rule that is written anew is marked as a whole, unless that would take in children which are not."""
    new = patch.rule
    gives_brief = "brief" in patch.keys
    old_body = bodies.full_body(rule)
    body = bodies.replaced(rule.body if gives_brief else old_body, patch)
    brief = rule.brief
    if gives_brief:
        brief = new.brief
    elif patch.keys & {"text", "body"} or bodies.in_full_only(body) != bodies.in_full_only(old_body):
        brief = ()  # it would keep the old rule on cards
    else:
        body = bodies.replaced(rule.body, patch)
    is_rewritten = bool(bodies.in_full_only(new.body)) and not (has_children or keeps_most_words(old_body, body))
    if not is_rewritten:
        body = marked_blocks(old_body, body, mark)
        brief = marked_blocks(rule.brief or old_body, brief, mark)
    result = _with_settings(rule, patch, mark)._replace(
        body=body,
        brief=brief,
        tags=new.tags if "tags" in patch.keys else rule.tags,
        is_all_new=rule.is_all_new or (is_rewritten and mark is not None),
    )
    overwritten = {*patch.keys, *(keys.BLOCKS if "body" in patch.keys else ()), *(() if brief else ("brief",))}
    warnings = (*bodies.losses(old_body, patch), *_brief_alone(rule, patch, mark))
    return Reworded(result, written_parts(patch), frozenset(overwritten), warnings)


def appended(rule: Rule, patch: Patch, mark: str | None) -> Reworded:
    body = bodies.full_body(rule) if bodies.in_full_only(patch.rule.body) else rule.body
    result = _with_settings(rule, patch, mark)._replace(
        body=bodies.appended(body, patch, mark),
        brief=bodies.appended_brief(rule, patch, mark),
        tags=rule.tags + patch.rule.tags,
    )
    overwritten = (patch.keys & _SETTINGS) | {block.kind for block in patch.rule.body if not block.takes_append}
    return Reworded(result, written_parts(patch), overwritten, _brief_alone(rule, patch, mark))


def written_parts(patch: Patch) -> frozenset[str]:
    """A brief counts only where it is all that was written: without it, a card shows the text that came with it."""
    parts = (patch.keys - {"body", "rules", "house"}) | {block.kind for block in patch.rule.body}
    return parts - {"brief"} if patch.rule.body else parts


def with_phrase_edited(
    rule: Rule, patch: Patch, edit: PhraseEdit, mark: str | None, title_of: Callable[[Reference], Text]
) -> Reworded:
    phrase = Phrase(edit.find, title_of)
    _check_found(rule, patch, edit, phrase)

    def change(text: Text) -> Text:
        return phrase.replaced_in(text, edit.to, mark)

    def holds_phrase(blocks: Body) -> bool:
        return any(phrase.count_in(text) for text in texts_in(blocks))

    def changed(blocks: Body) -> Body:
        return tuple(block.with_texts(change) if holds_phrase((block,)) else block for block in blocks)

    full_body = bodies.full_body(rule)
    parts = {block.kind for block in full_body if holds_phrase((block,))}
    is_brief_outdated = holds_phrase(bodies.in_full_only(rule.body)) and not holds_phrase(rule.brief)
    if is_brief_outdated or "brief" in patch.keys:
        result = rule._replace(body=changed(full_body), brief=_given_brief(rule, patch, mark))
    else:
        result = rule._replace(body=changed(rule.body), brief=changed(rule.brief))
    if phrase.count_in(rule.title):
        parts.add("title")
    if any(phrase.count_in(tag) for tag in rule.tags):
        parts.add("tags")
    result = result._replace(title=change(rule.title), tags=tuple(filter(None, map(change, rule.tags))))
    warnings: tuple[Fault, ...] = ()
    if not parts and mark:
        message = "only the brief has these words, so the sheet keeps the old rule"
        hint = f'Find the words of the full text, and give the new "brief" beside them. {_nearest(phrase, rule.body)}'
        warnings = (warning(message, edit.find.place, hint),)
    overwritten = frozenset(("brief",) if is_brief_outdated or "brief" in patch.keys else ())
    return Reworded(result, frozenset(parts or ("brief",)), overwritten, warnings)


def with_cell_edited(rule: Rule, patch: Patch, edit: CellEdit, mark: str | None) -> Reworded:
    from aids.overlay.cells import find_cell  # only a game that has tables needs them

    cell = find_cell(rule, edit)
    body = bodies.spliced(bodies.full_body(rule), cell.table, (cell.table_with(edit.to, mark),))
    part = f"cell {rule.body.index(cell.table)} {cell.row} {cell.column}"
    result = rule._replace(body=body, brief=_given_brief(rule, patch, mark))
    return Reworded(result, frozenset((cell.table.kind, part)), frozenset((part, "brief")))


def struck(rule: Rule) -> Rule:
    """A rule without a title is known by its first sentence."""
    title = rule.title or next(sentences(running_text(bodies.full_body(rule))), rule.name)
    return rule._replace(
        title=title.styled(Style(struck=True)), body=(), brief=(), tags=(), labels=(), is_all_new=False, is_struck=True
    )


def _with_settings(rule: Rule, patch: Patch, mark: str | None) -> Rule:
    given: dict[str, Any] = {key: getattr(patch.rule, key) for key in patch.keys & _SETTINGS}
    if "title" in given:
        given["title"] = marked_text(rule.title, patch.rule.title, mark)
    return rule._replace(**given)


def _given_brief(rule: Rule, patch: Patch, mark: str | None) -> Body:
    return marked_blocks(rule.brief or rule.body, patch.rule.brief, mark)


def _brief_alone(rule: Rule, patch: Patch, mark: str | None) -> tuple[Fault, ...]:
    """Errata, which carry no mark, may well mend a brief alone."""
    if mark and running_text(rule.body) and patch.rule.brief and not patch.keys & {"body", *keys.BLOCKS}:
        verb = "replaced" if patch.action == "replace" else "added to"
        message = f"only the brief is {verb}, so the sheet keeps the old rule"
        return (warning(message, patch.target_at, 'Give "text" too.'),)
    return ()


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
