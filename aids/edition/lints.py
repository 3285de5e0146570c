"""Faults that show only in a whole game: slips that leave its aids wrong, folds that can't be, missing characters."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from aids.blocks import lint_block
from aids.diagnostics import Fault, Place, counted, did_you_mean, warning
from aids.edition.tables import cases_of, columns_in_game, tables_in
from aids.model.blocks import stat_name, texts_in, walk_blocks
from aids.model.face import SetAid
from aids.model.game import FOLDER_PANELS, Aid, Game, Rule, walk
from aids.model.resolved import ResolvedGame, shares, shown_rules
from aids.model.text import Text, ValueName
from aids.model.values import MOST_PLAYERS, PlayerCounts, Value
from aids.typeset.text.characters import missing_bold, missing_characters


def lint(game: Game, earlier: Sequence[Game] = ()) -> list[Fault]:
    """`earlier` is the game before each file of house rules."""
    editions = (*earlier, game)
    blocks = (block for rule in walk(game.rules) for block in walk_blocks(rule.body))
    shown_paths = {rule.path for aid in game.aids for rule in shown_rules(game.rules, aid)}
    return [
        *(fault for block in blocks for fault in lint_block(block)),
        *_unshown_rules(game.rules, shown_paths),
        *_unknown_corners(editions),
        *_counts_of_values(game),
        *_counts_of_tables(game),
        *_values_under_groups(game),
        *_unused_values(editions),
        *_values_without_tables(editions),
    ]


def _unshown_rules(rules: Iterable[Rule], shown_paths: set[str]) -> Iterator[Fault]:
    """A rule of which nothing is shown gets one warning, and its children none."""
    for rule in rules:
        is_partly_shown = any(part.path in shown_paths for part in walk((rule,)))
        # A bare heading over rules that are shown loses nothing.
        is_bare_heading = is_partly_shown and not rule.body
        if rule.path not in shown_paths and not is_bare_heading:
            hint = f'Add "{rule.id}" to an aid\'s show, front or back, or remove the rule.'
            yield warning(f'no aid shows the rule "{rule.name.plain}"', rule.last_written_at, hint)
        if is_partly_shown:
            yield from _unshown_rules(rule.rules, shown_paths)


def _unknown_corners(editions: Sequence[Game]) -> Iterator[Fault]:
    """House rules may take away the last card that had such a stat."""
    for aid in (aid for aid in editions[-1].aids if aid.corners and aid.is_deck):
        cards = [card for game in editions for rule in walk(game.rules) if rule.path == aid.each for card in rule.rules]
        stats = {name: stat for card in cards for block in card.body for name, stat in block.named_stats().items()}
        labels = list(dict.fromkeys(stat.label.plain for stat in stats.values()))
        for corner in (corner for corner in aid.corners if stat_name(corner.plain) not in stats):
            known = f"Their stats are: {', '.join(labels)}." if labels else 'Give them "stats", or remove "corners".'
            hint = f"{did_you_mean(corner.plain, labels)} {known}".strip()
            yield Fault(f'no card of the deck "{aid.id}" has the stat "{corner.plain}"', corner.place, hint)


# Numbers of players that a value or a table leaves out or repeats.


def _counts_of_values(game: Game) -> Iterator[Fault]:
    if not game.values:
        return
    needed = _counts_needed(game)
    for value in game.values.values():
        what = f'the value "{value.name}"'
        yield from _shared_counts([(case.players, case.text.place) for case in value.cases], f"figures of {what}")
        cases = cases_of(value, game)
        missing = needed[value.name].difference(*(case.players.each() for case in cases))
        if game.players and cases and missing and not value.otherwise:
            message = f"{what} has no figure for {PlayerCounts.of(missing).in_english}"
            yield warning(message, value.place, 'Add one, or an "else".')


def _counts_of_tables(game: Game) -> Iterator[Fault]:
    for rule, shown_for in _with_counts(game.rules, _counts_taken(game)):
        for table in tables_in(rule.body):
            if not table.has_rows_by_players:
                continue
            rows = zip(table.row_counts(), table.rows, strict=True)
            cases = [(counts, row[0].place) for counts, row in rows if counts]
            yield from _shared_counts(cases, "rows")
            covered = {players for counts, _ in cases for players in counts.each()}
            missing = shown_for - covered
            if not covered:
                hint = "Start each row with a number or a range, such as 2, 3-4 or 5+."
                yield warning("this table's first column holds no numbers of players", table.by_players, hint)
                continue
            if not game.players:
                missing = {players for players in missing if min(covered) < players < max(covered)}
            if missing:
                message = f"this table has no row for {PlayerCounts.of(missing).in_english}"
                yield warning(message, table.by_players, "Add a row, or widen a range.")


def _shared_counts(cases: Sequence[tuple[PlayerCounts, Place | None]], what: str) -> Iterator[Fault]:
    """`cases` are the figures of a value, or the rows of a table."""
    covered: set[int] = set()
    for counts, place in cases:
        if shared := covered.intersection(counts.each()):
            message = f"two {what} are for {PlayerCounts.of(shared).in_english}"
            yield warning(message, place, "Only the first is used. Mend one of them.")
        covered.update(counts.each())


def _counts_taken(game: Game) -> set[int]:
    return set(game.players.each() if game.players else range(1, MOST_PLAYERS + 1))


def _with_counts(rules: Iterable[Rule], of_parent: set[int]) -> Iterator[tuple[Rule, set[int]]]:
    """Each rule, with the numbers of players that it shows for."""
    for rule in rules:
        counts = of_parent.intersection(rule.players.each()) if rule.players else of_parent
        yield rule, counts
        yield from _with_counts(rule.rules, counts)


def _counts_needed(game: Game) -> dict[str, set[int]]:
    """For each value, the numbers of players for which it prints."""
    needed: dict[str, set[int]] = {name: set() for name in game.values}
    taken = _counts_taken(game)
    uses = [(name, taken) for name in _names_in(_small_print(game))]
    for rule, counts in _with_counts(game.rules, taken):
        uses += [(name, counts) for name in _names_in(_texts_of_rule(rule))]
    while uses:
        name, counts = uses.pop()
        if name not in needed or counts <= needed[name]:
            continue
        needed[name] |= counts
        value = game.values[name]
        for case in value.cases:
            uses += [(inner, counts.intersection(case.players.each())) for inner in _names_in([case.text])]
            counts = counts.difference(case.players.each())
        uses += [(inner, counts) for inner in _names_in([value.otherwise])]
    return needed


# Values that nothing uses, or that find no column or several.


def _values_under_groups(game: Game) -> Iterator[Fault]:
    """Groups may share headings, and a value reads one column."""
    for value in game.values.values():
        columns = list(columns_in_game(value, game))
        names = list(dict.fromkeys(column.heading.plain for column in columns if column.table is columns[0].table))
        if len(names) > 1 and columns[0].table.groups:
            message = f'the value "{value.name}" could be read from {len(names)} columns, and takes the first'
            yield warning(message, value.place, "Say which: " + " or ".join(f'"{name}"' for name in names) + ".")


def _unused_values(editions: Sequence[Game]) -> Iterator[Fault]:
    """`editions` is the game before and after each file of house rules. Those may well remove a value's last use."""
    values = editions[-1].values
    if not values:
        return
    used = {name for game in editions for name in _names_in(_all_texts(game))}
    for value in values.values():
        if value.name not in used:
            hint = did_you_mean(value.name, sorted(used)) or f'Write "{{{value.name}}}" in a text, or remove the value.'
            yield warning(f'no text uses the value "{value.name}"', value.place, hint)


def _values_without_tables(editions: Sequence[Game]) -> Iterator[Fault]:
    """An `else` would hide a slip in a column's name. Later house rules are free to take the column away."""
    for value in editions[-1].values.values():
        if not (value.column and value.otherwise and value.column.rule in editions[-1].targets):
            continue
        since = (
            game for game in editions if value.name in game.values and game.values[value.name].place == value.place
        )
        if not any(cases_of(game.values[value.name], game) for game in since):
            message = f'the value "{value.name}" only ever prints its "else": it needs {value.column}'
            yield warning(message, value.place, "The table's first column must hold numbers of players.")


def _names_in(texts: Iterable[Text]) -> set[str]:
    return {span.placeholder.name for text in texts for span in text.spans if isinstance(span.placeholder, ValueName)}


def _all_texts(game: Game) -> Iterator[Text]:
    yield from _small_print(game)
    for rule in walk(game.rules):
        yield from _texts_of_rule(rule)
    for value in game.values.values():
        yield from _texts_of_value(value)


def _small_print(game: Game) -> tuple[Text, ...]:
    return (game.title, game.publisher, game.notice, game.version, *(aid.title for aid in game.aids))


def _texts_of_rule(rule: Rule) -> tuple[Text, ...]:
    return (rule.title, *rule.tags, *(label.text for label in rule.labels), *texts_in(rule.body + rule.brief))


def _texts_of_value(value: Value) -> tuple[Text, ...]:
    return (value.otherwise, *(case.text for case in value.cases))


# The faults that only an aid with panels can have.


def clashes(aid: Aid) -> Iterator[Fault]:
    """Of the aid as house rules leave it, since its keys may come from several files."""
    opening = f'the aid "{aid.id}" can\'t have both "panels" and'
    flat = 'or say "panels: 1" for a flat piece'
    if aid.is_deck:
        hint = f'The cards of a deck are not folded. Use "show" in place of "each", {flat}.'
        yield Fault(f'{opening} "each"', aid.place, hint)
    elif aid.is_placed_by_hand:
        key = "back" if aid.front is None else "front"
        hint = f'Text flows over panels: list its rules under "show", and start a face with "break: side"; {flat}.'
        yield Fault(f'{opening} "{key}"', aid.place, hint)
    elif aid.sides not in (None, aid.fixed_faces):
        hint = f'{aid.panels} panels have {aid.fixed_faces} sides. Remove "sides", {flat}.'
        yield Fault(f'{opening} "sides: {aid.sides}"', aid.place, hint)


def whole_page_fault(aid: Aid) -> Fault:
    message = (
        f'the aid "{aid.id}" has {aid.panels} panels, so its size can\'t be "page": the paper itself folds only once'
    )
    return Fault(message, aid.place, 'Give the size of one panel, such as a6 or poker, or say "panels: 2".')


def blank_faces(set_aid: SetAid) -> list[Fault]:
    """A warning, if the text can't be spread over them all."""
    aid = set_aid.aid
    blank = sum(1 for face in set_aid.faces if not face.regions)
    if not blank:
        return []
    fewer = "fewer panels" if aid.panels > FOLDER_PANELS else 'a flat piece, without "panels"'
    message = f'the aid "{aid.id}" has too little text for its panels, and leaves {counted(blank, "face")} empty'
    return [warning(message, aid.place, f"Show more rules, or use {fewer}.")]


# Characters that the fonts lack.


def font_faults(game: ResolvedGame) -> list[Fault]:
    """Each text is checked against the fonts of the themes that it is set in."""
    faults = []
    for part in _by_theme(game):
        faults += missing_characters(part, part.texts())
        faults += missing_bold(part)
    return faults


def _by_theme(game: ResolvedGame) -> list[ResolvedGame]:
    """For each theme, the game cut down to the rules that are set in it."""
    parts = []
    for aid in game.aids:
        if aid.theme:
            rules = {rule.path: rule for share in shares(game.rules, aid) for rule in share.rules}
            parts.append(game._replace(theme=aid.theme, rules=tuple(rules.values()), aids=(aid,), changes=()))
    if not parts:
        return [game]
    elsewhere = {rule.path for part in parts for rule in walk(part.rules)}
    elsewhere -= {rule.path for aid in game.aids if not aid.theme for rule in shown_rules(game.rules, aid)}
    remaining = [rule._replace(rules=()) for rule in walk(game.rules) if rule.path not in elsewhere]
    return [game._replace(rules=tuple(remaining)), *parts]
