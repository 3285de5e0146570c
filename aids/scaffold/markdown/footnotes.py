"""Footnotes get raised numbers, and stand at the end of the section that first refers to them."""

from __future__ import annotations

from collections.abc import Sequence

from markdown_it.token import Token


def with_footnotes_placed(tokens: Sequence[Token]) -> list[Token]:
    body, footnotes = _set_apart(tokens)
    numbers: dict[str, int] = {}
    placed: list[Token] = []
    waiting: list[str] = []

    def place(token: Token) -> None:
        for child in token.children or ():
            if child.type == "footnote_ref":
                label = child.meta["label"]
                if label not in numbers:
                    numbers[label] = len(numbers) + 1
                    waiting.append(label)
                child.type, child.content = "html_inline", f"<sup>{numbers[label]}</sup>"
        placed.append(token)

    def place_waiting() -> None:
        while waiting:
            label = waiting.pop(0)
            placed.append(Token("html_block", "", 0, content=f"<paragraph-end><sup>{numbers[label]}</sup> "))
            for index, token in enumerate(footnotes.pop(label, [])):
                if index or token.type != "paragraph_open":  # its first paragraph carries on from the number
                    place(token)

    for token in body:
        if token.type == "heading_open" and token.level == 0:
            place_waiting()
        place(token)
    place_waiting()
    while footnotes:  # those that nothing refers to
        for token in footnotes.pop(next(iter(footnotes))):
            place(token)
        place_waiting()
    return placed


def _set_apart(tokens: Sequence[Token]) -> tuple[list[Token], dict[str, list[Token]]]:
    """The tokens outside any footnote, and each footnote's by its label."""
    body: list[Token] = []
    footnotes: dict[str, list[Token]] = {}
    open_lists = [body]
    for token in tokens:
        if token.type == "footnote_reference_open":
            open_lists.append(footnotes.setdefault(token.meta["label"], []))
        elif token.type == "footnote_reference_close":
            open_lists.pop()
        else:
            open_lists[-1].append(token)
    return body, footnotes
