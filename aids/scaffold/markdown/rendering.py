"""Markdown to HTML, with two tags of our own: <source-line> before words, and <paragraph-end> for <p> and </p>.

A paragraph has no tag round it because HTML that is typed in one paragraph may close in another.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from html import escape
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.deflist import deflist_plugin
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.tasklists import tasklists_plugin

from aids.scaffold.markdown.dialects import WIKI_LINK, dialects_plugin
from aids.scaffold.markdown.elements import is_words
from aids.scaffold.markdown.footnotes import with_footnotes_placed
from aids.scaffold.markdown.leftovers import Line
from aids.scaffold.markdown.remarks import Omission, Remarks
from aids.scaffold.markdown.tables import keep_surplus_cells, simple_table, warn_of_other_tables

_DEEPEST_NESTING = 60
"""In open tokens, of which a list takes two. markdown-it drops whatever lies deeper."""
_PROGRAMS = ("dataview", "dataviewjs", "query", "tasks", "button", "base", "leaflet", "mermaid")
"""Languages of fenced code that an editor runs, and doesn't show."""
_INDENTED_MARKUP = re.compile(r"^\s*(?:</?[a-z]|[-*] |#+ )|\*\*\w|\]\(", re.MULTILINE)


def render(lines: Sequence[Line], remarks: Remarks, *, is_in_vault: bool) -> str:
    lines = [line._replace(text=WIKI_LINK.sub(_with_bar_escaped, line.text)) for line in lines]
    text = "\n".join(line.text for line in lines)
    keeps_line_ends = is_in_vault or bool(WIKI_LINK.search(text))  # as Obsidian does
    parser = _parser(keeps_line_ends)
    parser.core.ruler.after("block", "surplus_cells", lambda state: keep_surplus_cells(state.tokens, lines, remarks))
    tokens = parser.parse(text)
    warn_of_other_tables(tokens, lines, remarks)

    rendered = []
    for token in with_footnotes_placed(tokens):
        line = lines[token.map[0]] if token.map else None
        if line:
            rendered.append(f'<source-line number="{line.number}">')
        if line and token.level >= _DEEPEST_NESTING - 1:
            remarks.warn("this is nested too deeply, and is left out", line.number)
        if token.type in ("paragraph_open", "paragraph_close"):
            rendered.append("<paragraph-end>")
        elif line and token.type == "definition":
            rendered.append(_definition(token, line, remarks))
        elif line and token.type == "fence" and token.info.strip() in _PROGRAMS:
            remarks.leave_out(Omission.SITE_CODE, line.number)
        elif line and _holds_markdown(token):
            inner = [Line(line.number + at, words.strip()) for at, words in enumerate(token.content.split("\n"))]
            html = render(inner, remarks, is_in_vault=True)
            rendered.append(f"<blockquote>{html}</blockquote>" if token.type == "fence" else html)
        else:
            _mend_inlines(token.children or [], text)
            rendered.append(parser.renderer.render([token], parser.options, {}))
    return "".join(rendered)


def _parser(keeps_line_ends: bool) -> MarkdownIt:
    options = {"breaks": keeps_line_ends, "inline_definitions": True, "maxNesting": _DEEPEST_NESTING}
    parser = MarkdownIt("commonmark", options).enable(["table", "strikethrough"])
    parser.use(footnote_plugin, inline=False, move_to_end=False).use(tasklists_plugin).use(deflist_plugin)
    parser.use(dialects_plugin)
    parser.block.ruler.before("code", "simple_table", simple_table)
    return parser


def _with_bar_escaped(link: re.Match[str]) -> str:
    """So that it doesn't end a table's cell."""
    return re.sub(r"(?<!\\)\|", r"\\|", link[0])


def _holds_markdown(token: Token) -> bool:
    """Obsidian's fenced box, or text that is indented for its looks and is no code."""
    if token.type == "fence":
        return token.info.startswith("ad-")
    return token.type == "code_block" and bool(_INDENTED_MARKUP.search(token.content))


def _definition(token: Token, line: Line, remarks: Remarks) -> str:
    """A line such as "[Ace]: high" defines a link too, but is meant to be read."""
    address = token.meta["url"]
    if address in ("", "#"):
        remarks.leave_out(Omission.COMMENT, line.number)
    elif re.search(r"[/#]|\w[.:]\w", address):
        remarks.leave_out(Omission.LINK_TARGET, line.number)
    else:
        words = f"[{token.meta['label']}]: {unquote(address)} {token.meta['title']}"
        return f"<paragraph-end>{escape(words)}<paragraph-end>"
    return ""


def _mend_inlines(tokens: list[Token], notes: str) -> None:
    """Keep words in angle brackets, and start a new line for each "**Label:** value"."""
    tokens = [token for token in tokens if token.type != "text" or token.content]
    for index, token in enumerate(tokens):
        if token.type == "html_inline" and is_words(token.content, notes):
            token.type = "text"
        elif token.type == "softbreak" and _opens_with_label(tokens[index + 1 : index + 5]):
            token.type = "hardbreak"


def _opens_with_label(tokens: list[Token]) -> bool:
    if [token.type for token in tokens[:3]] != ["strong_open", "text", "strong_close"]:
        return False
    _, label, _, *rest = tokens
    return label.content.endswith(":") or any(token.content.startswith(":") for token in rest)
