"""Take out what is meant for a site's generator or an editor, front matter included, before Markdown is parsed.

It comes first because it may stand anywhere: in a link's address, between a table's rows, across paragraphs.
"""

from __future__ import annotations

import re
import tomllib
from bisect import bisect_left
from contextlib import suppress
from typing import NamedTuple

from aids.diagnostics import Source
from aids.importers.documents.content import Omission, Remarks
from aids.yamltext.nodes import Pairs, Scalar
from aids.yamltext.parser import build_documents, survey

_LEFTOVER = re.compile(
    r"""
      (?P<code> ^[ ]*(?P<fence>`{3,}+|~{3,}+) [^`\n]*\n (?s:.*?) ^[ ]*(?P=fence) | (?P<ticks>`++) .+? (?P=ticks) )
    | (?P<escape> \\[^\w\n] )
    | \{%-?\s*raw\s*-?%\} (?P<raw>(?s:.*?)) \{%-?\s*endraw\s*-?%\}
    | (?P<comment>
          <!-- (?s:.*?) --> | (?<!\d)%% (?s:.*?) %%
        | \{%-?\s*comment\s*-?%\} (?s:.*?) \{%-?\s*endcomment\s*-?%\}
        | \{::comment\} (?s:.*?) \{:/\w*\} )
    | (?P<contents>
          ^(?:[-*+]|1\.)[ ].*\n [ ]*\{:[ ]*toc[ ]*\} | \{:[ ]*toc[ ]*\}
        | ^(?i: \[toc\] | \[\[_?toc_?\]\] ) [ ]*$ )
    | \{\{-?\s*page\.(?P<page_key>\w+) (?:\s*\|[^{}\n]*)? \s*-?\}\}
    | \{\{-?\s*["'](?P<literal>[^"'\n]*)["'] [^{}\n]* \}\}
    | (?P<site_code>
          \{% [^{}]* %\} | \{\{ [^{}\n.|<]* [.|<] [^{}\n]* \}\}
        | <(?P<tag>script|style)\b (?s:.*?) </(?P=tag)> )
    | \{: [^{}\n]* \}                                   # kramdown's attributes
    | (?<=[ )]) \{ (?:[#.][^\W\d]|width=|height=) [^{}\n]* \}   # pandoc's
    | (?:^|(?<=[ ])) \^[A-Za-z0-9][A-Za-z0-9-]+ [ ]*$   # Obsidian's name for a block
    | ^:{3,} [ ]* (?:\{.*\}|[\w-]*)                     # the fence of a box
    | \{ [ ]* \.[A-Za-z][\w-]+ [^{}\n]* \}               # MkDocs'
    | ^(?P<opens>\{\{[^{}\s]*) [ ]*$ | ^(?P<closes>\}\}) [ ]*$   # Homebrewery's boxes
    | (?P<running_head> \{\{(?:pageNumber|footnote)\b [^{}\n]* \}\} )
    | ^\\(?:newpage|pagebreak|page|columnbreak|column)\b | ^:{1,2}[ ]*$ | <!(?i:doctype)[^>]*>
    """,
    re.VERBOSE | re.MULTILINE,
)
_OMISSIONS = {
    "comment": Omission.COMMENT,
    "contents": Omission.CONTENTS,
    "site_code": Omission.SITE_CODE,
    "running_head": Omission.RUNNING_HEAD,
}
_BOXES = ("note", "descriptive", "quote")
"""Homebrewery's other kinds only change the layout."""
_GONE = "\0"
"""Stands where something was taken out. No source has this character."""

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
_TOML_FRONT_MATTER = re.compile(r"\s*\+\+\+[ \t]*\n(?:.*\n)*?\+\+\+[ \t]*$", re.MULTILINE)
_USED_KEYS = ("title", "lang", "language")


class Line(NamedTuple):
    number: int
    """In the user's file."""
    text: str


def plain_lines(source: Source, front_matter: FrontMatter, remarks: Remarks) -> list[Line]:
    """A line that held nothing else goes too, since a blank one would end a table or a paragraph."""
    first_number = front_matter.last_line + 1
    text = "\n".join(source.lines[front_matter.last_line :])
    line_ends = [end.start() for end in re.finditer("\n", text)]
    box_ends: list[str] = []

    def replacement(found: re.Match[str]) -> str:
        line = first_number + bisect_left(line_ends, found.start())
        kept = found["code"] or found["escape"] or found["raw"] or found["literal"] or ""
        if found["opens"]:
            is_box = any(kind in _BOXES for kind in found["opens"][2:].split(","))
            box_ends.append("</blockquote>" if is_box else " ")
            return "<blockquote>" if is_box else " "
        if found["closes"]:
            return box_ends.pop() if box_ends else found[0]
        if key := found["page_key"]:
            kept = " ".join(front_matter.values.get(key.lower(), "").split())
            if not kept:
                remarks.leave_out(Omission.SITE_CODE, line)
        for group, omission in _OMISSIONS.items():
            if found[group]:
                remarks.leave_out(omission, line)
        lost_line_ends = found[0].count("\n") - kept.count("\n")
        return (kept or _GONE) + f"\n{_GONE}" * lost_line_ends

    lines = []
    for number, line in enumerate(_LEFTOVER.sub(replacement, text).split("\n"), first_number):
        rest = line.replace(_GONE, "")
        if rest.strip() or _GONE not in line:
            lines.append(Line(number, _with_plain_spaces(rest)))
    return lines


def _with_plain_spaces(line: str) -> str:
    """A no-break space, pasted in an indent or after a heading's or an item's sign, would unmake it."""
    return re.sub(r"^\s*(?:(?:#+|[-*+>]|\d+[.)])\s+)?", lambda start: start[0].replace("\xa0", " "), line)


# The keys and values between two lines of dashes, with which notes may start.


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
    text = "\n".join(source.lines)
    if found := _TOML_FRONT_MATTER.match(text):
        return _read_toml(found[0].split("\n"), remarks)
    found = _FRONT_MATTER.match(text)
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


def _read_toml(lines: list[str], remarks: Remarks) -> FrontMatter:
    """Hugo's and Zola's, between plus signs. Line by line, so that a fault elsewhere doesn't cost the title."""
    values: dict[str, str] = {}
    for number, line in enumerate(lines, 1):
        name = line.partition("=")[0].strip().lower()
        if name in _USED_KEYS and name not in values:
            with suppress(tomllib.TOMLDecodeError):
                (values[name],) = map(str, tomllib.loads(line).values())
                continue
        if "=" in line:
            remarks.leave_out(Omission.FRONT_MATTER, number)
    return FrontMatter(values, len(lines))


def _pairs(source: Source, lines: list[str]) -> Pairs | None:
    if survey(source, "\n".join(lines)).syntax_error:
        return None
    documents, _ = build_documents(source, lines)
    return next((document for document in documents if isinstance(document, Pairs)), None)
