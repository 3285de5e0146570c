"""Proofs by their keys. A key spells out its choices, so a proof that has left memory can be built again."""

from __future__ import annotations

import os
from urllib.parse import parse_qsl, urlencode

from aids.preview.choices import Choices, Query
from aids.preview.proof import Proof

_RANDOM_BYTES = 8
_MOST_KEPT = 12


class KeptProofs:
    def __init__(self) -> None:
        self._proofs: dict[str, Proof] = {}
        """The one that has gone unused for longest comes first."""

    def get(self, key: str) -> Proof | None:
        return self._proofs.get(key)

    def keep(self, key: str, proof: Proof) -> None:
        """Each aid's last proof is the last to go: while its file has an error, it couldn't be built again."""
        self._proofs.pop(key, None)
        self._proofs[key] = proof
        if len(self._proofs) > _MOST_KEPT:
            last_of_aids = {(kept.choices.game, kept.choices.aid): name for name, kept in self._proofs.items()}
            spare = [name for name in self._proofs if name not in last_of_aids.values()]
            del self._proofs[spare[0] if spare else next(iter(self._proofs))]


def new_key(choices: Choices) -> str:
    """No two are alike, so the browser never takes an old picture for a new one."""
    query = urlencode({**choices.as_chosen, "ink": "on" if choices.ink_saver else ""}, errors="surrogateescape")
    return f"{os.urandom(_RANDOM_BYTES).hex()}_{query.encode().hex()}"


def query_in(key: str) -> Query:
    """Raises LookupError for what is no key."""
    try:
        _, spelled = key.split("_")
        return dict(parse_qsl(bytes.fromhex(spelled).decode(), keep_blank_values=True, errors="surrogateescape"))
    except ValueError:
        raise LookupError(key) from None
