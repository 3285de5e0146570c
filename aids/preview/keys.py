"""A proof's key spells out its choices, so a proof that has left memory can be built again from the key alone."""

from __future__ import annotations

import os
from urllib.parse import parse_qsl, urlencode

from aids.preview.choices import Choices, Query

_RANDOM_BYTES = 8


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
