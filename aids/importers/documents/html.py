"""Markdown to HTML, with two tags of our own: <source-line> before words, and <paragraph-end> for <p> and </p>.

A paragraph has no tag round it because HTML that is typed in one paragraph may close in another.
"""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Callable, Sequence
from html import escape
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, html_block
from markdown_it.rules_block.table import escapedSplit
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from mdit_py_plugins.deflist import deflist_plugin
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.tasklists import tasklists_plugin

from aids.art.formats import PICTURE_SUFFIXES
from aids.importers.documents.content import Omission, Remarks
from aids.importers.documents.elements import is_words
from aids.importers.documents.leftovers import Line

_DEEPEST_NESTING = 60
"""In open tokens, of which a list takes two. markdown-it drops whatever lies deeper."""
_PROGRAMS = ("dataview", "dataviewjs", "query", "tasks", "button", "base", "leaflet", "mermaid")
"""Languages of fenced code that an editor runs, and doesn't show."""
_INDENTED_MARKUP = re.compile(r"^\s*(?:</?[a-z]|[-*] |#+ )|\*\*\w|\]\(", re.MULTILINE)

_DASHED_COLUMNS = re.compile(r" *-{2,}(?: +-{2,})+ *")
_GRID_BORDER = re.compile(r" *\+(?:[-=:]{2,}\+){2,} *")

_WIKI_LINK = re.compile(r"(?P<embed>!?)\[\[(?P<target>[^\[\]|\n]+?)(?:\\?\|(?P<words>[^\[\]\n]*))?\]\](?!\()")
_HIGHLIGHT = re.compile(r"==(?=[^\s=>])(.+?)(?<=[^\s=<])==")
_ONE_TILDE = re.compile(r"(?<![^\W_])(?<!~)~(?!\s)([^~]+)(?<![\s\\(\[])~(?=$|[\s.,;:!?)\]*_<\"'’”])")
"""Only round whole words. GitHub would also strike from one range to the next: "2~4 players, 30~60 minutes"."""
_TIMES = re.compile(r"(?<=[0-9])\*(?=[0-9A-Za-z(])|(?<=[A-Za-z)])\*(?=[0-9])")
"""As in "2*3*4", where Markdown would see a 3 in italics."""
_INLINE_FOOTNOTE = re.compile(r"\^\[((?:[^\[\]]|\[[^\[\]]*\])+)\]")
_SHORTCODE = re.compile(r"(?<![^\W_]):(?:[a-z][a-z0-9_-]*|[+-]1|100|8ball|1st_place_medal):(?![^\W_])")
_CALLOUT = re.compile(r"\[!(?P<kind>[\w-]+)(?:\|[^\]]*)?\][+-]?[ \t]*(?P<title>.*)\n?")
_WARNING_CALLOUTS = ("warning", "caution", "danger", "attention", "important")
_WARNING_SIGN = "⚠"
"""Stands for the title that a site would give a warning, which is in English."""


def render(lines: Sequence[Line], remarks: Remarks, *, keeps_line_ends: bool) -> str:
    lines = [line._replace(text=_WIKI_LINK.sub(_with_bar_escaped, line.text)) for line in lines]
    text = "\n".join(line.text for line in lines)
    keeps_line_ends = keeps_line_ends or bool(_WIKI_LINK.search(text))  # as Obsidian does
    parser = _parser(keeps_line_ends)
    parser.core.ruler.after("block", "surplus_cells", lambda state: _keep_surplus_cells(state.tokens, lines, remarks))
    tokens = parser.parse(text)
    _warn_of_other_tables(tokens, lines, remarks)

    rendered = []
    for token in _with_footnotes_placed(tokens):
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
            html = render(inner, remarks, keeps_line_ends=keeps_line_ends)
            rendered.append(f"<blockquote>{html}</blockquote>" if token.type == "fence" else html)
        else:
            _mend_inlines(token.children or [], text)
            rendered.append(parser.renderer.render([token], parser.options, {}))
    return "".join(rendered)


def _parser(keeps_line_ends: bool) -> MarkdownIt:
    options = {"breaks": keeps_line_ends, "inline_definitions": True, "maxNesting": _DEEPEST_NESTING}
    parser = MarkdownIt("commonmark", options).enable(["table", "strikethrough"])
    parser.use(footnote_plugin, inline=False, move_to_end=False).use(tasklists_plugin).use(deflist_plugin)
    parser.use(_dialects_plugin)
    parser.block.ruler.before("code", "simple_table", _simple_table)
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


# Rules for markdown-it: what GitHub and Obsidian add to Markdown.


def _dialects_plugin(parser: MarkdownIt) -> None:
    parser.inline.ruler.before("link", "wiki_link", _inline_rule(_WIKI_LINK, _wiki_link))
    parser.inline.ruler.before("link", "highlight", _inline_rule(_HIGHLIGHT, _highlight))
    parser.inline.ruler.before("link", "one_tilde", _inline_rule(_ONE_TILDE, _struck))
    parser.inline.ruler.before("link", "inline_footnote", _inline_rule(_INLINE_FOOTNOTE, _inline_footnote))
    parser.inline.ruler.before("emphasis", "times", _inline_rule(_TIMES, lambda _: r"\*"))
    parser.block.ruler.at("html_block", _html_starts_a_block, {"alt": ["paragraph", "reference", "blockquote"]})
    parser.core.ruler.after("block", "callouts", _callouts)
    parser.core.ruler.push("shortcodes", _shortcodes)


def _inline_rule(
    pattern: re.Pattern[str], as_markdown: Callable[[re.Match[str]], str]
) -> Callable[[StateInline, bool], bool]:
    """A rule that reads, in place of each match, the Markdown and HTML that it stands for."""

    def rule(state: StateInline, is_only_looking: bool) -> bool:
        found = pattern.match(state.src, state.pos, state.posMax)
        if not found:
            return False
        if not is_only_looking:
            tokens = state.md.inline.parse(as_markdown(found), state.md, state.env, [])
            for token in tokens:
                if token.type == "text_special":
                    token.type = "text"
            state.push("html_inline", "", 0).content = state.md.renderer.render(tokens, state.md.options, state.env)
        state.pos = found.end()
        return True

    return rule


def _wiki_link(link: re.Match[str]) -> str:
    target, words = link["target"].strip(), (link["words"] or "").strip()
    if link["embed"] and target.lower().endswith(PICTURE_SUFFIXES):
        alt = f"|{words}" if re.fullmatch(r"\d+(?:x\d+)?", words) else words  # a size follows a bar, as in Markdown
        return f'<img src="{escape(target)}" alt="{escape(alt)}">'
    note, _, heading = target.partition("#")
    if heading.startswith("^"):
        heading = ""
    shown = words or heading.rpartition("#")[2] or note.rpartition("/")[2].removesuffix(".md")
    if link["embed"]:
        return f"<embed>{shown}"
    return f'<a href="{escape(target)}">{shown}</a>'


def _highlight(found: re.Match[str]) -> str:
    return f"<mark>{found[1]}</mark>"


def _struck(found: re.Match[str]) -> str:
    return f"<s>{found[1]}</s>"


def _inline_footnote(found: re.Match[str]) -> str:
    return f" ({found[1]})"


def _html_starts_a_block(state: StateBlock, line: int, end: int, is_only_looking: bool) -> bool:
    """A tag such as <div> ends the paragraph before it, but the Markdown that follows it is still read."""
    return is_only_looking and html_block(state, line, end, True)


def _callouts(state: StateCore) -> None:
    """In a quote that opens with "[!tip] Title", the kind becomes its class, and the title a line in bold."""
    for quote, inline in zip(state.tokens, state.tokens[2:], strict=False):
        callout = _CALLOUT.match(inline.content) if quote.type == "blockquote_open" else None
        if callout:
            kind = callout["kind"].lower()
            quote.attrSet("class", kind)
            lead = f"<b>{callout['title']}</b><br>" if callout["title"] else ""
            if kind in _WARNING_CALLOUTS:
                lead = f"{_WARNING_SIGN} {lead}"
            inline.content = f"{lead}<wbr\n>{inline.content[callout.end() :]}"  # the line end keeps lines counted


def _shortcodes(state: StateCore) -> None:
    for inline in state.tokens:
        for token in inline.children or ():
            if token.type == "text":
                token.content = _SHORTCODE.sub(_emoji, token.content)


def _emoji(shortcode: re.Match[str]) -> str:
    from emoji import emojize  # its tables are large, and few notes need them

    return emojize(shortcode[0], language="alias")


# Tables that markdown-it would misread: pandoc's simple ones, and rows with a cell too many.


def _simple_table(state: StateBlock, first: int, end: int, is_only_looking: bool) -> bool:
    """A rule for markdown-it: a line of headings, dashes under each, and rows up to a blank line."""

    def line(number: int) -> str:
        return state.getLines(number, number + 1, state.blkIndent, False).expandtabs(4)

    if first + 2 >= end or not _DASHED_COLUMNS.fullmatch(line(first + 1)) or state.isEmpty(first + 2):
        return False
    if _DASHED_COLUMNS.fullmatch(line(first)) or re.match(r"#+ \S", line(first)):
        return False
    if is_only_looking:
        return True
    starts = [dashes.start() for dashes in re.finditer("-+", line(first + 1))]
    stop = next((number for number in range(first + 2, end) if state.isEmpty(number)), end)
    state.push("simple_table_open", "table", 1)
    rows: dict[int, list[str]] = {}
    for number in range(first, stop):
        cells = _cells(line(number), starts)
        carries_on = len(rows) > 1 and not cells[0] and sum(map(bool, cells)) == 1
        if carries_on:
            above = max(rows)
            rows[above] = ["<br>".join(filter(None, parts)) for parts in zip(rows[above], cells, strict=True)]
        elif line(number).strip("- "):
            rows[number] = cells
    for number, cells in rows.items():
        tag = "th" if number == first else "td"
        row = state.push("inline", "", 0)
        row.content = "<tr>" + "".join(f"<{tag}> {cell} </{tag}>" for cell in cells) + "</tr>"
        row.map, row.children = [number, number + 1], []
    state.push("simple_table_close", "table", -1)
    state.line = stop
    return True


def _cells(row: str, starts: list[int]) -> list[str]:
    """Each word belongs to the column in which it ends."""
    cells: list[list[str]] = [[] for _ in starts]
    for word in re.finditer(r"\S+", row):
        cells[max(bisect_left(starts, word.end()) - 1, 0)].append(word[0])
    return [" ".join(words) for words in cells]


def _keep_surplus_cells(tokens: Sequence[Token], lines: Sequence[Line], remarks: Remarks) -> None:
    """Markdown drops the cells that have no heading. Here they join the last one that has."""
    cells: list[Token] = []
    for token in tokens:
        if token.type == "tr_open":
            cells = []
        elif token.type == "inline":
            cells.append(token)
        elif token.type == "tr_close" and cells[-1].map:
            line = lines[cells[-1].map[0]]
            typed = escapedSplit(line.text.lstrip("> \t").removeprefix("|"))
            if surplus := [cell.strip() for cell in typed[len(cells) :] if cell.strip()]:
                cells[-1].content = " · ".join([cells[-1].content, *surplus])
                remarks.warn("this row has more cells than the table has columns; they join its last", line.number)


def _warn_of_other_tables(tokens: Sequence[Token], lines: Sequence[Line], remarks: Remarks) -> None:
    """Pandoc's tables with a grid, with no headings, or with rows of several lines."""
    for token in tokens:
        if not token.map or token.type not in ("hr", "paragraph_open"):
            continue
        first, *following = lines[token.map[0] : token.map[0] + 2]
        is_border = _DASHED_COLUMNS.fullmatch(first.text) or _GRID_BORDER.fullmatch(first.text)
        if is_border and following and following[0].text.strip():
            hint = 'Write it with "|" between the cells, and "|---|---|" under the headings.'
            remarks.warn("this kind of table is read as plain text", first.number, hint)


# Footnotes get raised numbers, and stand at the end of the section that first refers to them.


def _with_footnotes_placed(tokens: Sequence[Token]) -> list[Token]:
    body, footnotes = _set_apart(tokens)
    numbers: dict[str, int] = {}
    placed: list[Token] = []
    waiting: list[str] = []

    def place(token: Token) -> None:
        for child in token.children or ():
            if child.type == "footnote_ref":
                label = child.meta["label"]
                if label not in numbers:
                    numbers[label] = len(numbers) + 1
                    waiting.append(label)
                child.type, child.content = "html_inline", f"<sup>{numbers[label]}</sup>"
        placed.append(token)

    def place_waiting() -> None:
        while waiting:
            label = waiting.pop(0)
            placed.append(Token("html_block", "", 0, content=f"<paragraph-end><sup>{numbers[label]}</sup> "))
            for index, token in enumerate(footnotes.pop(label, [])):
                if index or token.type != "paragraph_open":  # its first paragraph carries on from the number
                    place(token)

    for token in body:
        if token.type == "heading_open" and token.level == 0:
            place_waiting()
        place(token)
    place_waiting()
    while footnotes:  # those that nothing refers to
        for token in footnotes.pop(next(iter(footnotes))):
            place(token)
        place_waiting()
    return placed


def _set_apart(tokens: Sequence[Token]) -> tuple[list[Token], dict[str, list[Token]]]:
    """The tokens outside any footnote, and each footnote's by its label."""
    body: list[Token] = []
    footnotes: dict[str, list[Token]] = {}
    open_lists = [body]
    for token in tokens:
        if token.type == "footnote_reference_open":
            open_lists.append(footnotes.setdefault(token.meta["label"], []))
        elif token.type == "footnote_reference_close":
            open_lists.pop()
        else:
            open_lists[-1].append(token)
    return body, footnotes
