"""What `replace` and `append` do to a rule's blocks, whatever their kinds."""

from __future__ import annotations

from aids.diagnostics import Fault, InputError
from aids.load import keys
from aids.load.changes import Patch
from aids.model.blocks import Block

Body = tuple[Block, ...]


def replaced(body: Body, patch: Patch) -> Body:
    """Each kind that the change gives takes the place of the rule's own; an empty one takes that away.

    Raises InputError where the rule has several blocks that one new block might be meant for.
    """
    if "body" in patch.keys:
        return patch.rule.body
    for kind in keys.BLOCKS:
        if kind in patch.keys:
            body = _with_set(body, kind, _of_kind(patch.rule.body, kind))
    return body


def appended(body: Body, patch: Patch) -> Body:
    """Raises InputError if a block can't be joined to the rule's own."""
    if "body" in patch.keys:
        return body + patch.rule.body
    for kind in keys.BLOCKS:
        if kind not in patch.keys:
            continue
        given = _of_kind(patch.rule.body, kind)
        if all(block.takes_append for block in _of_kind(body, kind)):
            body = followed_by(body, given)
        else:
            body = _with_set(body, kind, given)
    return body


def followed_by(body: Body, more: Body) -> Body:
    """Each of `more` carries on the last block of its kind, or is put in where there is none."""
    for block in more:
        own = _of_kind(body, block.kind)
        body = _spliced(body, own[-1], own[-1].followed_by(block)) if own else _inserted(body, block)
    return body


def _of_kind(body: Body, kind: str) -> Body:
    return tuple(block for block in body if block.kind == kind)


def _with_set(body: Body, kind: str, given: Body) -> Body:
    own = _of_kind(body, kind)
    if not given:
        return tuple(block for block in body if block not in own)
    (new,) = given
    if not own:
        return _inserted(body, new)
    if len(own) > 1:
        message = f'the rule has {len(own)} blocks of the kind "{kind}", so it is not clear which one this replaces'
        raise InputError(Fault(message, new.place, 'Use "replace", and give all of its blocks under "body".'))
    (old,) = own
    return _spliced(body, old, (old.replaced_by(new),))


def _inserted(body: Body, new: Block) -> Body:
    """It goes where it would if its key stood straight on the rule: after the last block of an earlier kind."""
    kinds = list(keys.BLOCKS)
    earlier_kinds = kinds[: kinds.index(new.kind)]
    earlier = [block for block in body if block.kind in earlier_kinds]
    return _spliced(body, earlier[-1], (earlier[-1], new)) if earlier else (new, *body)


def _spliced(body: Body, old: Block, new: Body) -> Body:
    at = body.index(old)
    return (*body[:at], *new, *body[at + 1 :])
