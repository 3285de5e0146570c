"""The keys and values between two lines of dashes, with which notes may start."""

from __future__ import annotations

import re

from aids.diagnostics import Source
from aids.load.nodes import Pairs, Scalar
from aids.load.tree.builder import build_documents
from aids.load.tree.survey import survey
from aids.records import NamedTuple
from aids.scaffold.markdown.remarks import Omission, Remarks

_FRONT_MATTER = re.compile(
    r"""
    \s* ---[ \t]*\n
    (?: (?: [ \t]*\n | \#.*\n )*+       # blank lines and comments
        (?= [\w"'][\w "'-]*: )          # Without a key, the dashes are a rule across the page.
        (?: .*\n )+?
    )??
    (?: --- | \.\.\. ) [ \t]* $
    """,
    re.VERBOSE | re.MULTILINE,
)
_USED_KEYS = ("title", "lang", "language")


class FrontMatter(NamedTuple):
    values: dict[str, str]
    last_line: int
    """0 if the notes have none."""

    @property
    def title(self) -> str:
        return self.values.get("title", "")

    @property
    def language(self) -> str:
        return self.values.get("lang") or self.values.get("language", "")


def read_front_matter(source: Source, remarks: Remarks) -> FrontMatter:
    found = _FRONT_MATTER.match("\n".join(source.lines))
    if not found:
        return FrontMatter({}, 0)
    lines = found[0].split("\n")
    values = {}
    # Line by line where the whole is faulty: a site's own keys must not cost the title.
    whole = _pairs(source, lines[:-1])
    for pairs in [whole] if whole else [_pairs(source, [line]) for line in lines[:-1] if line[:1].isalpha()]:
        for key, value in pairs.pairs if pairs else ():
            values[key.value.lower()] = value.value.strip() if isinstance(value, Scalar) else ""
    for number, line in enumerate(lines, 1):
        name, colon, rest = line.partition(":")
        if colon and name.lower() in _USED_KEYS:
            values.setdefault(name.lower(), rest.strip())  # such as "title: Hearts: the game", which YAML refuses
        elif colon and line[:1].isalpha():
            remarks.leave_out(Omission.FRONT_MATTER, number)
    return FrontMatter(values, len(lines))


def _pairs(source: Source, lines: list[str]) -> Pairs | None:
    if survey(source, "\n".join(lines)).syntax_error:
        return None
    documents, _ = build_documents(source, lines)
    return next((document for document in documents if isinstance(document, Pairs)), None)
