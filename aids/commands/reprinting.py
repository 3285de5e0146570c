"""The commands' part in reprints: `printed`, the options that `--changed` recalls, and what `build` says."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from aids.diagnostics import Fault, InputError, counted
from aids.edition import Edition, Styling, read_edition
from aids.edition.selection import GameFiles
from aids.files.games import find_game
from aids.files.reader import Reader
from aids.outputs.folder import remove_reprint
from aids.outputs.order import Order
from aids.outputs.plan import PlannedGame
from aids.outputs.record import Options, Record, is_given, read_record, save_record
from aids.outputs.reprints import compare_kit, describe


def as_recorded(files: GameFiles, given: Options) -> tuple[GameFiles, Options]:
    """With the options of the last printing, where no others are given. Raises InputError."""
    edition = read_edition(files, Styling()).edition
    record = edition and read_record(edition)
    if not record:
        return files, given  # the build says why
    if not files.house_rules:
        reader = Reader()
        found = [find_game(reader, name) for name in record.options.get("house_rules", ())]
        for path in filter(None, found):
            reader.read_source(path)
        if reader.faults:
            hint = f'The last printing had it. Mend "with" in {record.path}, or give your own --with.'
            raise InputError(*(fault._replace(hint=hint) for fault in reader.faults))
        files = files._replace(house_rules=tuple(filter(None, found)))
    # A reprint keeps to the recorded aids by itself, and does without any that the game has lost.
    recalled = {name: value for name, value in record.options.items() if name != "aids" and not is_given(given[name])}
    return files, {**given, **recalled}


def record_printing(games: Sequence[PlannedGame], order: Order, options: Options, out: Path | None) -> tuple[str, ...]:
    """Gives what to tell the user. Raises InputError."""
    notes = []
    for game in games:
        edition, pieces = game.reading.edition, game.pieces
        if edition is None or not pieces:
            continue
        earlier = read_record(edition)
        is_partial = order.aids or order.cards or (order.is_reprint and earlier and "aids" in earlier.options)
        aids = list(dict.fromkeys(piece.aid for piece in pieces)) if is_partial else []
        record = save_record(edition, pieces, {**options, "aids": aids}, is_some_cards=bool(order.cards))
        way = f", with {record.typed_options}" if record.options else ""
        notes.append(f"Recorded {counted(len(pieces), 'piece')} as printed today{way}, in {record.path}.")
        if earlier and earlier.options and earlier.typed_options != record.typed_options:
            notes.append(f"The last printing was with {earlier.typed_options}.")
        if out and (order.is_reprint or not is_partial):
            notes += remove_reprint(edition.files.folder_name, out)
    if not notes:
        raise InputError(Fault("these options put nothing on paper, so there is nothing to record"))
    return (*notes, 'After a change, "player-aids build" with --changed makes just the pieces that differ.')


def news_of(games: Sequence[PlannedGame], order: Order) -> tuple[list[str], list[Fault]]:
    """A record that can't be read stops no ordinary build: its faults are warnings."""
    notes: list[str] = []
    faults: list[Fault] = []
    for game in games:
        edition = game.reading.edition
        try:
            record = read_record(edition) if edition and game.schedule.kit else None
        except InputError as error:
            faults += [fault._replace(severity="warning") for fault in error.faults]
            continue
        if edition is None or record is None:
            continue
        comparison = game.comparison or compare_kit(record, edition, game.schedule.kit, order)
        news = describe(comparison, record)
        if order.is_reprint and comparison.needed:
            news += '\nOnce they are printed, run this command again with "printed" in place of "build".'
        elif order.is_reprint:
            news += "\nThere is nothing to print."
        elif comparison.needed and (lacking := _lacking_options(edition, record)):
            news += f"\nBut this build has no {lacking}. With --changed it would, as that printing did."
        elif comparison.needed:
            news += "\nTo print just those, build with --changed."
        notes.append(f"{edition.files.folder_name}: {news}")
    return notes, faults


def _lacking_options(edition: Edition, record: Record) -> str:
    """Those of the last printing that change the words."""
    is_lacking = {
        "--with": "house_rules" in record.options and not edition.files.house_rules,
        "--players": "players" in record.options and edition.players is None,
    }
    return " or ".join(option for option in is_lacking if is_lacking[option])
