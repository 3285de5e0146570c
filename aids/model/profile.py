"""An ICC profile, which says how one press prints on one paper."""

from __future__ import annotations

from aids.records import NamedTuple

_VERSION_BYTE = 8


class Profile(NamedTuple):
    data: bytes
    name: str
    """For people."""
    condition: str | None = None
    """Its printing condition in the ICC's registry, if it is known to be there."""

    @property
    def version(self) -> int:
        return self.data[_VERSION_BYTE]
