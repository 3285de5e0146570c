"""The keys of a picture and of its callouts."""

from __future__ import annotations

import re
from typing import Any

from aids.blocks.image.value import MOST_CALLOUTS, Callout, Image
from aids.files.reader import Reader
from aids.format.fields import (
    ANY_SCALAR,
    Choice,
    CommaList,
    Field,
    Forms,
    Keys,
    ListOf,
    Measure,
    Nested,
    Refer,
    Schema,
    Word,
)
from aids.format.icons import PictureFile
from aids.format.markup import Words
from aids.format.reading import as_typed, items
from aids.geometry import Point
from aids.model.text import Reference
from aids.yamltext.nodes import Node, Pairs, Scalar

_PERCENTAGE = r"\s*([0-9]{1,3}(?:\.[0-9]*)?|\.[0-9]+)\s*%?\s*"


class Spot(Field[Point | None]):
    """A place in a picture: `[25, 80]`, with or without the brackets and the signs for per cent."""

    control = "point"

    def read(self, reader: Reader, node: Node | None) -> Point | None:
        if node is None:
            return None
        typed = ",".join(item.value if isinstance(item, Scalar) else "" for item in items(node))
        if found := re.fullmatch(f"{_PERCENTAGE},{_PERCENTAGE}", typed):
            across, down = map(float, found.groups())
            if across <= 100 and down <= 100:
                return across / 100, down / 100
        hint = f'Write "{self.what}: [25, 80]" for 25 % of the way across the picture and 80 % of the way down.'
        reader.error(f'"{self.what}" should be two numbers from 0 to 100', node.place, hint)
        return None

    def schema(self, refer: Refer) -> Schema:
        return {"type": "array", "items": ANY_SCALAR, "minItems": 2, "maxItems": 2}

    @property
    def shape(self) -> Field[Any]:
        return CommaList(Word())


class PlainWords(Field[str]):
    """Without markup, on one line."""

    control = "word"

    def read(self, reader: Reader, node: Node | None) -> str:
        return "" if node is None else " ".join(as_typed(reader, node, self.what).split())


class CalloutKeys(Keys):
    what = "a callout"
    required = ("at",)

    text = Words("a callout's text", help="the label").labelled("Label", common=True)
    rule = Word("a rule's id", help="in place of `text`: the id of a step, whose number is shown").labelled(
        "Step", "Its number stands on the picture, in place of a label."
    )
    at = Spot(help="what it points at: `[across, down]`, in % of the picture from its top left corner").labelled(
        "Place", "Across and down, in per cent of the picture.", common=True
    )


class ImageKeys(Keys):
    what = "an image"

    file = PictureFile(help="a [picture file](pictures.md#picture-files)").labelled("Picture", common=True)
    width = Measure(
        "a picture's width",
        takes_share=True,
        help="in `mm`, `cm` or `in`, it prints true to size: one too wide for a column spans the columns, and one too "
        "wide or tall for the side is an error at its rule. In `%` it is a share of the column, or less if the picture "
        "would take over three quarters of the column's height",
    ).labelled("Width", "Such as 40mm, or 50% of the column.")
    side = Choice(
        ("left", "right"),
        default=None,
        help="the paragraphs before it in its rule, or else those after it, run beside it and then under it. Without a "
        "`width` it takes about a third of the column. If that leaves the text under about 20 letters to a line, it "
        "goes under the text; with no text next to it, it is centred",
    ).labelled("Beside the text")
    caption = Words("a caption", help="words under it").labelled("Caption", common=True)
    alt = PlainWords(
        help="what it shows, for a screen reader. It is plain words, and is not printed. "
        "If left out, the rule's title stands in, or in the screen PDF its caption"
    ).labelled("Description", "For those who can't see it. It isn't printed.")
    callouts = Forms(
        ListOf(Nested(CalloutKeys).labelled("Callout", new={"text": "Label", "at": ["50", "50"]})),
        help="each a `text`, or the id of a `rule`, `at` `[across, down]`, in % of the picture from its top left",
    ).labelled("Callouts", "Labels that point into the picture.", common=True)
    focus = Spot(help="the place that a card's cropping keeps, as `[across, down]`").labelled(
        "Focus", "The place that is kept when a card crops the picture."
    )


IMAGE = Nested(
    ImageKeys, short="file", help="a [picture](pictures.md#pictures), with a caption or callouts if you like"
).labelled("Picture", common=True, control="image")


def read_image(reader: Reader, node: Node) -> Image | None:
    if not isinstance(node, Pairs):
        art = IMAGE.read(reader, node).file
        return Image(node.place, art) if art else None
    with reader.watch() as reading:
        given = IMAGE.read(reader, node)
        image = Image(
            place=given.nodes.get("file", node).place,
            alt=given.alt,
            file=given.file,
            width=given.width,
            side=given.side,
            caption=given.caption,
            callouts=_callouts(reader, given.callouts),
            focus=given.focus,
            given=frozenset(given.nodes),
        )
    if image.file is None and not (given.nodes and reading.was_clean):
        return None  # so that a file that is misspelt or unreadable is not also reported as left out
    return image


def _callouts(reader: Reader, node: Node | None) -> tuple[Callout, ...]:
    listed = items(node)
    if len(listed) > MOST_CALLOUTS:
        hint = "Show the picture twice, with some of them on each."
        reader.error(f"a picture may have {MOST_CALLOUTS} callouts at most", listed[MOST_CALLOUTS].place, hint)
        return ()
    return tuple(callout for item in listed if (callout := _callout(reader, item)))


def _callout(reader: Reader, node: Node) -> Callout | None:
    with reader.watch() as reading:
        given = CalloutKeys.read(reader, node if isinstance(node, Pairs) else None)
        if given.text and given.rule:
            hint = "Keep one. For both, write two callouts."
            reader.error('a callout has a "text" or a "rule", not both', node.place, hint)
        elif (given.text or given.rule) and "at" in given:
            rule = Reference(given.rule, given.place_of("rule")) if given.rule else None
            if rule:
                reader.references.append(rule)
            return Callout(given.text, given.at, rule) if given.at else None
    if reading.was_clean:  # else a misspelt key may be why
        hint = 'Write one as: - {text: Strength, at: [25, 80]}. For a step\'s number, put "rule: ID" for the text.'
        reader.error('a callout needs both "text" and "at"', node.place, hint)
    return None
