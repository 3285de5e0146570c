"""What `replace`, `append` and `struck` make of one rule, without its children. Each may raise InputError."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from aids.blocks import KINDS
from aids.blocks.table.value import DeletedRow, Table, counterpart_columns, namesake_rows
from aids.diagnostics import Fault, warning
from aids.edition.house_rules import bodies
from aids.edition.house_rules.bodies import full_body, with_block_replaced
from aids.edition.house_rules.briefs import only_adds, without_brief
from aids.edition.house_rules.claims import PLAIN_SETTINGS, Wording, parts_of, stat_parts, wording_in
from aids.edition.house_rules.marks import (
    Body,
    all_deleted,
    gaps,
    is_deletion,
    is_written_anew,
    marked_blocks,
    marked_text,
    paired_blocks,
    predecessors,
    with_deletions_among,
)
from aids.edition.house_rules.words import passages_of, sentences
from aids.edition.tables import is_table, tables_in
from aids.format.changes import Patch
from aids.model.blocks import running_text, texts_in
from aids.model.game import Rule
from aids.model.text import NO_TEXT, Inline, Style, Text

_SETTINGS = {"title": "title", "icon": "icon", "cost": "cost", **PLAIN_SETTINGS}
"""The keys that `append` sets, as `replace` does, each with its field."""


class Reworded(NamedTuple):
    rule: Rule
    written: Mapping[str, Wording]
    """What the change wrote, in each part of the rule that it wrote in."""
    overwritten: frozenset[str]
    """Those parts in which nothing is left of what they held."""
    warnings: tuple[Fault, ...] = ()


def replace_in_rule(rule: Rule, patch: Patch, mark: str | None, may_box: bool) -> Reworded:
    """A rule that is written anew is marked as a whole, if it `may_box`."""
    old_body = bodies.full_body(rule)
    result = _with_keys_replaced(rule, patch, mark)
    if _is_brief_outdated(rule, result, patch):
        result = _with_keys_replaced(rule._replace(body=old_body, brief=()), patch, mark)
    is_anew = bool(bodies.in_full_only(patch.rule.body)) and is_written_anew(old_body, result.body)
    if is_anew and may_box:
        result = result._replace(is_all_new=rule.is_all_new or mark is not None, deleted_parts=())
    else:
        result = _with_blocks_marked(rule, result, mark, keeps_losses=not is_anew)
    lost_stats = stat_parts(old_body).keys() - stat_parts(result.body).keys()
    overwritten = {*patch.keys, *stat_parts(patch.rule.body), *lost_stats}
    if "body" in patch.keys:
        overwritten.update(KINDS)
    if not result.brief:
        overwritten.add("brief")
    written = {part: wording_in(result, part) for part in _written_parts(patch)}
    warnings = (*bodies.losses(old_body, patch), *_brief_alone(rule, patch, mark))
    return Reworded(result, written, frozenset(overwritten), warnings)


def append_to_rule(rule: Rule, patch: Patch, mark: str | None) -> Reworded:
    body = bodies.full_body(rule) if bodies.in_full_only(patch.rule.body) else rule.body
    result = _with_keys_appended(rule, patch, mark)
    is_brief_outdated = bool(rule.brief) and not only_adds(rule, result)
    if is_brief_outdated:
        result = _with_keys_appended(without_brief(rule), patch, mark)
    result = _with_lost_tags_kept(rule, result, mark)
    addition = patch.rule._replace(body=tuple(bodies.as_excerpt(block, body) for block in patch.rule.body))
    written = {part: wording_in(addition, part) for part in _written_parts(patch)}
    set_kinds = {block.kind for block in patch.rule.body if not block.takes_append}
    overwritten = patch.keys.intersection(_SETTINGS).union(set_kinds, stat_parts(patch.rule.body))
    if is_brief_outdated:
        overwritten |= {"brief"}
    return Reworded(result, written, overwritten, _brief_alone(rule, patch, mark))


def with_new_brief(old: Rule, new: Rule, brief: Body, mark: str | None) -> Rule:
    """It is marked where it differs from what cards showed, and strikes no words but those that the sheet does."""
    if not brief:
        return new._replace(brief=())
    marked = marked_blocks(old.brief or bodies.full_body(old), brief, mark)
    on_sheet = (*texts_in(bodies.full_body(new._replace(brief=marked))), *new.deleted_parts)
    return new._replace(
        brief=tuple(
            block if block in old.brief else block.with_texts(lambda text: with_deletions_among(text, on_sheet))
            for block in marked
        )
    )


def _with_blocks_marked(old: Rule, new: Rule, mark: str | None, keeps_losses: bool) -> Rule:
    """`new`, with its body and its brief marked where they differ from those of `old`."""
    marked = new._replace(body=marked_blocks(bodies.full_body(old), new.body, mark))
    if keeps_losses:
        marked = _with_losses_kept(old, marked, mark)
    return with_new_brief(old, marked, new.brief, mark)


def as_new_child(rule: Rule, namesake: Rule | None, mark: str | None) -> Rule:
    """One of a change's `rules`. What it repeats of the child that it replaces keeps its marks and labels."""
    old = namesake or Rule(rule.id, rule.path, rule.place)
    is_anew = is_written_anew(bodies.full_body(old), bodies.full_body(rule))
    marked = _with_blocks_marked(old, rule, mark, keeps_losses=not is_anew)
    return _with_lost_tags_kept(old, marked, mark)._replace(
        title=marked_text(old.title, rule.title, mark),
        cost=marked_text(old.cost, rule.cost, mark),
        tags=_marked_tags(old, rule, mark),
        back=marked_blocks(old.back, rule.back, mark),
        labels=rule.labels or (old.labels if old.changed_at and not old.is_struck else ()),
        is_all_new=rule.is_all_new or old.is_all_new,
        brought_by=old.brought_by,
    )


def struck_rule(rule: Rule) -> Rule:
    """A rule without a title is known by its first sentence."""
    title = rule.title or next(sentences(running_text(bodies.full_body(rule))), rule.name)
    return rule._replace(
        title=title.styled(Style(struck=True)),
        body=(),
        brief=(),
        tags=(),
        cost=NO_TEXT,
        back=(),
        labels=(),
        is_all_new=False,
        is_struck=True,
        deleted_tags=(),
        deleted_parts=(),
    )


def _with_keys_replaced(rule: Rule, patch: Patch, mark: str | None) -> Rule:
    result = _with_settings(rule, patch, mark)._replace(body=bodies.body_after_replace(rule.body, patch))
    if "brief" in patch.keys:
        result = result._replace(brief=patch.rule.brief)
    if "tags" in patch.keys:
        result = _with_lost_tags_kept(rule, result._replace(tags=_marked_tags(rule, patch.rule, mark)), mark)
    if "keywords" in patch.keys:
        result = result._replace(keywords=patch.rule.keywords)
    if "back" in patch.keys:
        result = result._replace(back=marked_blocks(rule.back, patch.rule.back, mark))
    return result


def _with_keys_appended(rule: Rule, patch: Patch, mark: str | None) -> Rule:
    body = bodies.full_body(rule) if bodies.in_full_only(patch.rule.body) else rule.body
    body = bodies.body_after_append(body, patch, mark)
    if "stats" in patch.keys:  # which are set, as by `replace`
        body = tuple(marked_blocks(rule.body, (block,), mark)[0] if block.kind == "stats" else block for block in body)
    return _with_settings(rule, patch, mark)._replace(
        body=body,
        brief=bodies.appended_brief(rule, patch, mark),
        tags=rule.tags + _marked_tags(rule, patch.rule, mark),
        keywords=tuple(dict.fromkeys(rule.keywords + patch.rule.keywords)),
        back=bodies.appended_back(rule, patch, mark),
    )


def _marked_tags(old: Rule, new: Rule, mark: str | None) -> tuple[Text, ...]:
    namesakes = {tag.plain: tag for tag in old.tags}
    return tuple(marked_text(namesakes.get(tag.plain, NO_TEXT), tag, mark) for tag in new.tags)


def _is_brief_outdated(old: Rule, new: Rule, patch: Patch) -> bool:
    """After a `replace`, unless that gives the brief too."""
    if "brief" in patch.keys or not old.brief:
        return False
    if patch.keys & {"text", "body"} or bodies.in_full_only(new.body) != bodies.in_full_only(old.body):
        return True
    return bool(bodies.in_full_only(old.body)) and not only_adds(old, new)


def _written_parts(patch: Patch) -> frozenset[str]:
    """A brief counts only where it is all that was written: without it, a card shows the text that came with it."""
    parts = (patch.keys - {"body", "rules", "house", "stats"}) | parts_of(patch.rule.body)
    return parts - {"brief"} if patch.rule.body else parts


def _with_settings(rule: Rule, patch: Patch, mark: str | None) -> Rule:
    given: dict[str, Any] = {field: getattr(patch.rule, field) for key, field in _SETTINGS.items() if key in patch.keys}
    for key in given.keys() & {"title", "cost"}:
        given[key] = marked_text(getattr(rule, key), given[key], mark)
    return rule._replace(**given)


def _brief_alone(rule: Rule, patch: Patch, mark: str | None) -> tuple[Fault, ...]:
    """Errata, which carry no mark, may well mend a brief alone."""
    if (
        mark
        and running_text(rule.body)
        and patch.rule.brief
        and not patch.keys & {"body", "cost", "tags", "back", *KINDS}
    ):
        verb = "replaced" if patch.action == "replace" else "added to"
        message = f"only the brief is {verb}, so the sheet keeps the old rule"
        hint = 'Give "text" too. In the editor, change the text as well as the short form.'
        return (warning(message, patch.target_at, hint),)
    return ()


# Keep the parts that a house rule takes from a rule whole, to be printed struck through: rows, tags and blocks.


def _with_losses_kept(old: Rule, new: Rule, mark: str | None) -> Rule:
    """`new` is what `replace` made of `old`, and is no rule written anew."""
    old_body, new_body = full_body(old), full_body(new)
    body = new.body
    for before, table in _paired_tables(old_body, new_body):
        body = with_block_replaced(body, table, (_with_rows_deleted(before, table, mark),))
    lost = [all_deleted(text, mark) for text in _lost_wording(old_body, new_body)]
    parts = _still_deleted((*old.deleted_parts, *lost), (_in_one_line(passages_of([block])) for block in new_body))
    return new._replace(body=body, deleted_parts=parts)


def _with_lost_tags_kept(old: Rule, new: Rule, mark: str | None) -> Rule:
    lost = [all_deleted(tag, mark) for tag in old.tags]
    return new._replace(deleted_tags=_still_deleted((*old.deleted_tags, *lost), new.tags))


def _still_deleted(deleted: Iterable[Text], live: Iterable[Text]) -> tuple[Text, ...]:
    said = {text.plain for text in live}
    return tuple(text for text in deleted if text.deletions and text.deleted_words not in said)


def _lost_wording(old: Body, new: Body) -> Iterator[Text]:
    """A line for each block that is gone with none in its place, or that has lost such as a step or a column."""
    pairs = list(paired_blocks(old, new))
    successors = dict(pairs)
    # Rows are struck where they stood, and a legend only follows its table.
    accounted = {id(text) for table, _ in _paired_tables(old, new) for text in table.texts()}
    accounted -= {id(text) for table in tables_in(old) for text in table.columns}
    said = {text.plain for text in texts_in(new)}
    for block in old:
        if successor := successors.get(block):
            followed = {
                id(text) for text, _ in zip(predecessors(block, successor), texts_in((successor,)), strict=False)
            }
            lost = (text for text in texts_in((block,)) if id(text) not in followed and id(text) not in accounted)
            yield _in_one_line(text for text in lost if text.plain not in said)
        elif None not in successors:
            yield _in_one_line(passages_of([block]))


def _in_one_line(texts: Iterable[Text]) -> Text:
    inlines: list[Inline] = []
    between = ""
    for text in filter(None, texts):
        inlines += between, *text.inlines
        between = " " if text.plain.endswith((".", "!", "?")) else "; "
    return Text.line(inlines[1:])


def _paired_tables(old: Body, new: Body) -> Iterator[tuple[Table, Table]]:
    """Each table that a change has written again, after the one that it was."""
    for before, table in paired_blocks(tuple(tables_in(old)), tuple(tables_in(new))):
        if before and is_table(before) and is_table(table) and before is not table:
            yield before, table


def _with_rows_deleted(old: Table, new: Table, mark: str | None) -> Table:
    kept = namesake_rows(old, new)
    columns = counterpart_columns(old, new)[: new.column_count]
    names = {new.row_name(row).plain for row in range(len(new.rows))}
    deleted = []
    for gap in gaps(kept, len(old.rows), len(new.rows)) if kept else ():
        rows = [row for row in old.deleted_rows if gap.old.start <= row.position <= gap.old.stop]
        if mark and is_deletion(len(gap.old), len(gap.new)):
            rows += [DeletedRow(at, tuple(all_deleted(cell, mark) for cell in old.rows[at])) for at in gap.old]
        for _, cells in sorted(rows, key=lambda row: row.position):
            if cells[0].deleted_words not in names:
                moved = (NO_TEXT if column is None or column >= len(cells) else cells[column] for column in columns)
                deleted.append(DeletedRow(gap.new.start, tuple(moved)))
    return replace(new, deleted_rows=tuple(deleted))
