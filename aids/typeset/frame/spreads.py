"""One title band across the faces that lie side by side on a folded piece, so that its art runs over the folds."""

from __future__ import annotations

from collections.abc import Sequence

from aids.model.face import Face
from aids.typeset.frame import Frame
from aids.typeset.frame.band_ground import BandShare


def with_shared_bands(faces: Sequence[Face], frame: Frame) -> list[Face]:
    """`faces` are all those of the piece, set in `frame`. Landscape ones lie one below another, and share nothing."""
    if frame.edge.width > frame.edge.height:
        return list(faces)
    panels = len(faces) // 2
    cover, *others = faces
    inside, outside = others[:panels], others[panels:]
    own_band = len(frame.paint_under())

    def banded(face: Face, position: int, titled: tuple[int, ...]) -> Face:
        under = frame.paint_under(BandShare(position, panels, titled), is_later_face=face is not cover)
        return face._replace(marks=(*under, *face.marks[own_band:]))

    # The cover ends the outside, and has the title too.
    on_outside = (0, panels - 1)
    return [
        banded(cover, panels - 1, on_outside),
        *(banded(face, position, titled=(0,)) for position, face in enumerate(inside)),
        *(banded(face, position, on_outside) for position, face in enumerate(outside)),
    ]
