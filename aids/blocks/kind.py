"""What a kind of block gives the readers, the typesetter and the phone page, which import no kind."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from aids.diagnostics import Fault
from aids.files.reader import Reader
from aids.format.fields import Field
from aids.model.blocks import Block
from aids.typeset.layouts import Context, Layout
from aids.yamltext.nodes import Node

if TYPE_CHECKING:
    from aids.blocks.html import BlockViews

B = TypeVar("B", bound=Block)


class Kind(NamedTuple, Generic[B]):
    fields: Field[Any]
    """What its key takes, with its row of the manual."""
    read: Callable[[Reader, Node], B | None]
    """Gives None for an empty value, or after a fault."""
    lay_out: Callable[[B, Context], Sequence[Layout]]
    html_values: Callable[[B, BlockViews], Mapping[str, object]]
    """For the macro `html` in `templates/phone/blocks/KIND.html.j2`. A `KIND.css` there joins the page's style."""
    lints: Sequence[Callable[[B], Iterable[Fault]]] = ()
