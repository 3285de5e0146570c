"""`flow`: steps and questions. On the phone page it is a list of steps, whose jumps are links."""

from __future__ import annotations

from typing import NamedTuple
from weakref import WeakKeyDictionary

from aids.blocks.flow.fields import FLOW, read_flow
from aids.blocks.flow.layout import flow_layouts
from aids.blocks.flow.value import Arrow, Flow, dead_ends
from aids.blocks.html import BlockViews, nested_lists
from aids.blocks.kind import Kind
from aids.model.text import NO_TEXT, Text

_flows_on_page: WeakKeyDictionary[BlockViews, int] = WeakKeyDictionary()
"""A flow may show twice, in full and in brief, so only a count keeps the anchors of a page apart."""


class Way(NamedTuple):
    """Out of a step."""

    label: str
    direction: str
    """"on", "back", "ahead" or "end": the name of a CSS class."""
    anchor: str
    name: Text
    """Of the step that it leads to."""


def _html_values(flow: Flow, views: BlockViews) -> dict[str, object]:
    number = _flows_on_page[views] = _flows_on_page.get(views, 0) + 1
    anchors = [f"flow-{number}-step-{position + 1}" for position in range(len(flow.steps))]
    arrows = [flow.arrows_from(position) for position in range(len(flow.steps))]
    targets = {arrow.target for own in arrows for arrow in own if arrow.is_jump and arrow.target is not None}
    is_numbered = not all(map(flow.is_known_by_name, targets))

    def way(arrow: Arrow) -> Way:
        label = " / ".join(views.words[answer] for answer in arrow.answers)
        if arrow.target is None:
            return Way(label, "end", "", NO_TEXT)
        if arrow.goes_on:
            return Way(label, "on", "", NO_TEXT)
        name = Text.of(str(arrow.target + 1)) if is_numbered else flow.steps[arrow.target].name
        return Way(label, "ahead" if arrow.target > arrow.source else "back", anchors[arrow.target], name)

    steps = [
        {
            "anchor": anchor,
            "is_question": step.is_question,
            "parts": [(nested_lists(text.paragraphs), is_bold) for text, is_bold in step.wording],
            "ways": [way(arrow) for arrow in sorted(own, key=lambda arrow: arrow.goes_on)],
        }
        for step, anchor, own in zip(flow.steps, anchors, arrows, strict=True)
    ]
    before_name, _, after_name = views.words["go-to"].partition("{}")
    return {
        "steps": steps,
        "is_numbered": is_numbered,
        "words": views.words,
        "before_name": before_name,
        "after_name": after_name,
    }


KIND = Kind(fields=FLOW, read=read_flow, lay_out=flow_layouts, html_values=_html_values, lints=[dead_ends])
