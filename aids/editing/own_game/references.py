"""Keep `{see:…}`, and the values that are read from tables, pointing at their rules."""

from __future__ import annotations

import re
from collections.abc import Mapping

from aids.editing.own_game.aid_lists import name_for, path_named
from aids.editing.own_game.written import WrittenGame
from aids.editing.yaml_text import YamlText
from aids.load.ids import Index
from aids.load.nodes import Scalar

_REFERENCE = re.compile(r"(?<!\\)\{see:(?P<rule>[\w/-]+)\}")


def with_references_followed(
    text: YamlText, before: WrittenGame, after: WrittenGame, new_paths: Mapping[str, str]
) -> YamlText:
    """One to a rule that is gone stays as it is, and is reported at its line."""
    old_index, new_index = Index(before.game.rules), Index(after.game.rules)

    def renamed(typed: str) -> str:
        return name_for(typed, new_paths.get(path_named(typed, old_index) or ""), new_index, after)

    values = after.root.under("values")
    for value in values.members() if values else []:
        table = value.under("table")
        if table and isinstance(table.node, Scalar) and renamed(table.node.value) != table.node.value:
            text = text.with_value(table.address, renamed(table.node.value))
    followed = _REFERENCE.sub(lambda reference: f"{{see:{renamed(reference['rule'])}}}", text.text)
    return text if followed == text.text else text.with_text(followed)
