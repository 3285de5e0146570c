"""Which faces of an aid make a piece, and how many of each piece to print."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from aids.model.color import color_name
from aids.model.face import Piece, SetAid
from aids.model.game import Aid
from aids.model.resolved import ResolvedGame, ResolvedRule, shares


def cards_of(game: ResolvedGame, aid: Aid) -> list[ResolvedRule]:
    """Empty, unless it is a deck."""
    if not aid.is_deck:
        return []
    return [share.rules[0] for share in shares(game.rules, aid) if share.kind == "card"]


def pieces_of(game: ResolvedGame, aid: Aid, face_counts: Sequence[int]) -> list[Piece]:
    """`face_counts` has the number of faces in each of the aid's colours, or just one number."""
    cards = cards_of(game, aid)
    faces_of_a_piece = 1 if aid.has_only_fronts else 2
    if aid.is_folded:
        faces_of_a_piece = 2 * aid.panels
    pieces: list[Piece] = []
    start = 0
    for color_number, face_count in enumerate(face_counts):
        end = start + face_count
        for position, front in enumerate(range(start, end, faces_of_a_piece)):
            back = front + 1 if faces_of_a_piece > 1 and front + 1 < end else None
            piece = Piece(front, back, number=len(pieces) + 1, color_number=color_number)
            if cards:
                piece = piece._replace(quantity=cards[position].copies, card=cards[position])
            pieces.append(piece)
        start = end
    return pieces


def to_print(pieces: Sequence[Piece], card_paths: Collection[str]) -> tuple[Piece, ...]:
    """Without those whose count is 0. If there are `card_paths`, only those cards."""
    if card_paths:
        pieces = [piece for piece in pieces if piece.card and piece.card.path in card_paths]
    return tuple(piece for piece in pieces if piece.quantity)


def as_one(game: ResolvedGame, aid: Aid, in_colors: Sequence[SetAid]) -> SetAid:
    """The aid with the faces of all its colours, and with all its pieces."""
    pieces = pieces_of(game, aid, [len(set_aid.faces) for set_aid in in_colors])
    return in_colors[0]._replace(
        aid=aid,
        faces=tuple(face for set_aid in in_colors for face in set_aid.faces),
        pieces=tuple(pieces),
    )


def which_colors(set_aid: SetAid, numbers: Sequence[str]) -> str:
    """Such as " In red: 01 to 03. In blue: 04 to 06.", for an order that knows the pieces by `numbers`."""
    if not set_aid.aid.colors:
        return ""
    by_color: dict[int, list[str]] = {}
    for piece, number in zip(set_aid.pieces, numbers, strict=True):
        by_color.setdefault(piece.color_number, []).append(number)
    sentences = []
    for color_number, (first, *others) in by_color.items():
        span = f"{first} to {others[-1]}" if others else first
        sentences.append(f" In {color_name(set_aid.aid.colors[color_number])}: {span}.")
    return "".join(sentences)


def quantities(pieces: Sequence[Piece], numbers: Sequence[str], copies: int) -> str:
    """Such as "3 of 01 (Ember); 1 of each of the others", likewise."""
    by_quantity: dict[int, list[str]] = {}
    for piece, number in zip(pieces, numbers, strict=True):
        name = f"{number} ({piece.card.name.plain})" if piece.card else number
        by_quantity.setdefault(piece.quantity * copies, []).append(name)
    usual = max(by_quantity, key=lambda quantity: len(by_quantity[quantity]))
    if len(by_quantity) == 1:
        return f"{usual} of each"
    phrases = []
    for quantity, names in sorted(by_quantity.items(), reverse=True):
        if len(names) == 1:
            phrases.append(f"{quantity} of {names[0]}")
        elif quantity != usual:
            phrases.append(f"{quantity} each of {', '.join(names)}")
    if len(by_quantity[usual]) > 1:
        phrases.append(f"{usual} of each of the others")
    return "; ".join(phrases)
