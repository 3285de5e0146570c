"""Decks of one size go on the same sheets of a kit, where that saves paper."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from aids.impose import reaches_margin
from aids.impose.flat import DUPLEX, SINGLE
from aids.impose.plan import Printer
from aids.model.face import Face, Piece
from aids.outputs.printing import Printing


class PrintRun:
    """Sheets that follow one another, and the aids on them."""

    def __init__(self, printing: Printing, members: Sequence[Printing]) -> None:
        self.printing = printing
        """Of them all, as if they were one aid."""
        self.members = members

    def sheets_of_members(self) -> Iterator[tuple[Printing, range]]:
        """Counted from 0."""
        method, plan = self.printing.method, self.printing.plan
        fronts = plan.sides[:: method.feed.sides_per_sheet]
        end = 0
        for member in self.members:
            faces = range(end, end + len(member.set_aid.faces))
            end = faces.stop
            sheets = [number for number, side in enumerate(fronts) if any(slot.face in faces for slot in side.slots)]
            yield member, range(sheets[0], sheets[-1] + 1)


def print_runs(printings: Sequence[Printing], printer: Printer) -> list[PrintRun]:
    """In the aids' order, but that a deck moves up to the first whose sheets it shares."""
    groups: dict[object, list[Printing]] = {}
    for printing in printings:
        groups.setdefault(_kind_of_sheet(printing), []).append(printing)
    runs = []
    for members in groups.values():
        together = _as_one_deck(members, printer) if len(members) > 1 else None
        if together and _is_better(together, members):
            runs.append(PrintRun(together, members))
        else:
            runs += [PrintRun(member, [member]) for member in members]
    return sorted(runs, key=lambda run: printings.index(run.members[0]))


def _kind_of_sheet(printing: Printing) -> object:
    """The same for aids that can share one. The kit is two-sided, so fronts alone can lie among cards with backs."""
    job, method = printing.job, printing.method
    if not printing.set_aid.aid.is_deck or job.is_whole_page:
        return printing
    return job.size, DUPLEX.name if method is SINGLE and not job.has_backs else method.name


def _is_better(together: Printing, apart: Sequence[Printing]) -> bool:
    """More cards may lie nearer the paper's edge, where the offset would push a back that fitted into the margin."""
    return _sheets(together) < sum(map(_sheets, apart)) and not reaches_margin(together.job, together.plan)


def _sheets(printing: Printing) -> int:
    return printing.method.sheets(printing.plan)


def _as_one_deck(members: Sequence[Printing], printer: Printer) -> Printing:
    first = members[0]
    method = DUPLEX if any(member.method is DUPLEX for member in members) else first.method
    faces: list[Face] = []
    pieces: list[Piece] = []
    for member in members:
        own = [_renumbered(piece, len(faces)) for piece in member.job.pieces]
        if method.makes_pairs:  # a card is paired with its like in another copy
            pieces += [piece._replace(quantity=piece.quantity * member.job.copies) for piece in own]
        else:
            pieces += own * member.job.copies
        faces += member.set_aid.faces
    authors = tuple(author for member in members for author in member.set_aid.authors)
    set_aid = first.set_aid._replace(faces=tuple(faces), pieces=tuple(pieces), authors=authors)
    job = first.job._replace(pieces=set_aid.pieces, copies=1, originals=())
    return Printing(set_aid, method, job, method.plan(job, printer))


def _renumbered(piece: Piece, faces_before: int) -> Piece:
    back = None if piece.back is None else piece.back + faces_before
    return piece._replace(front=piece.front + faces_before, back=back)
