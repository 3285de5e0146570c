"""Text that was copied from a web page or a word processor, as a rule's data."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from aids.diagnostics import InputError
from aids.editor.data import RULE, Data, Spot, data_of
from aids.files.reader import Reader
from aids.format.markup_writer import markup
from aids.importers.documents.content import Block, Heading, as_lines
from aids.importers.documents.pasted import read_pasted
from aids.importers.documents.rules import DraftRule, rule_lines
from aids.yamltext.tree import read_tree


def pasted_data(html: str) -> dict[str, Any]:
    """The `text` that it opens with, the `blocks` after that, and a rule in `rules` for each heading.

    `asText` is all of it, for a place that holds only text. Raises InputError.
    """
    blocks, left_out = read_pasted(html)
    starts = [index for index, block in enumerate(blocks) if isinstance(block, Heading)]
    opening, *sections = (blocks[start:end] for start, end in zip([0, *starts], [*starts, None], strict=True))
    rules: list[Data] = []
    open_rules = [(-1, rules)]
    for heading, *section in sections:
        assert isinstance(heading, Heading)
        open_rules = [(level, children) for level, children in open_rules if level < heading.level]
        rule: Data = {"title": markup(heading.words), "body": _body_of(section), "rules": []}
        open_rules[-1][1].append(rule)
        open_rules.append((heading.level, rule["rules"]))
    body = _body_of(opening)
    text = body.pop(0)["text"] if body and "text" in body[0] else ""
    return {"text": text, "blocks": body, "rules": rules, "asText": markup(as_lines(blocks)), "leftOut": left_out}


def _body_of(blocks: list[Block]) -> list[Data]:
    """As a new game would have them."""
    path = Path("pasted.yaml")
    reader = Reader({path: "\n".join(["rules:", *rule_lines(DraftRule(blocks=blocks)), ""]).encode()})
    tree = read_tree(reader, path)
    if tree is None:
        raise InputError(*reader.faults)
    (listed,) = Spot((), tree).members()
    return [block for rule in listed.members() for block in data_of(RULE, rule.node)["body"] if block != {"text": ""}]
