"""A web page, or HTML from a clipboard, to blocks: what it has to say, without the site around it."""

from __future__ import annotations

import re
from statistics import median

import webencodings

from aids.files.reader import MEGABYTE, uniform
from aids.format.game import language_code
from aids.importers.documents.blocks import read_blocks
from aids.importers.documents.content import (
    Block,
    Contents,
    Document,
    Heading,
    Line,
    Listing,
    Omission,
    Prose,
    Remarks,
    letters,
)
from aids.importers.documents.css import apply_style_sheets, declarations_of
from aids.importers.documents.elements import Element, parse_html
from aids.importers.documents.lists import TYPED_MARKER

_CHARSET = re.compile(rb"""<meta\s[^>]*charset\s*=\s*["']?([\w-]+)""", re.IGNORECASE)
_MOST_TAGS = 100_000
_LARGEST_PAGE = 20 * MEGABYTE
_UNSEEN = ("title", "style", "template", "xml", "noscript", "select", "textarea", "dialog")
_OF_THE_SITE = re.compile(
    r"(?:(?:site|page|main|top|mw)[-_]?)?(?:nav|navbar|navigation|menu|sidebar|footer|breadcrumbs?|editsection|toc)"
    r"|contentinfo|search|cookie.*|skip-link|sr-only|visually-hidden"
)
"""A tag, role, id or class."""
_LONGEST_HIDDEN = 200
"""In characters. More is the content of a tab or a fold, which a click would show."""
_SHORTEST_SENTENCE = 40


def read_web_page(document: Document) -> list[Block]:
    stated = _CHARSET.search(document.data)
    encoding = (stated and webencodings.lookup(stated[1].decode())) or webencodings.UTF8
    try:
        html, _ = webencodings.decode(document.data, encoding, errors="strict")
    except UnicodeDecodeError:
        hint = "Open it in a browser, copy its text, and paste that into the editor. Or save it as UTF-8."
        raise document.refusal(f"this page is not in {encoding.name.upper()}", hint) from None
    return read_html(html, document)


def read_html(html: str, document: Document, *, has_pictures: bool = True) -> list[Block]:
    if len(html) > _LARGEST_PAGE or html.count("<") > _MOST_TAGS:
        message = f"this page is too large: the limit is {_LARGEST_PAGE // MEGABYTE} MB, or {_MOST_TAGS:,} tags"
        raise document.refusal(message, "Copy only the part that you need, and paste that into the editor.")
    root = parse_html(uniform(html), is_web_page=True)
    apply_style_sheets(root)
    elements = list(root.descendants())
    languages = (element.attributes.get("lang", "") for element in elements if element.tag in ("html", "body"))
    document.language = document.language or language_code(next(filter(None, languages), "").partition("-")[0])

    page = _without_site(root, _length(root), document.remarks)
    page = _main_part(page, document.remarks)
    blocks = read_blocks(page, document, is_web_page=True, has_pictures=has_pictures)
    if not any(element.tag == "h1" for element in page.descendants()):
        document.title = _title(elements)
    blocks = _without_outer_links(blocks, document.remarks)
    return _with_plain_prose(blocks) if sum(isinstance(block, Heading) for block in blocks) > 1 else blocks


def _with_plain_prose(blocks: list[Block]) -> list[Block]:
    """A page that states its headings means a paragraph as one, unless its looks or typed signs say otherwise."""
    size = median([block.size for block in blocks if isinstance(block, Line)] or [0])

    def is_plain(line: Line) -> bool:
        texts = letters(line.words).split("\n")
        is_typed = line.marker or any("\t" in text or TYPED_MARKER.match(text) for text in texts)
        return not (is_typed or line.size > size or line.is_marked or all(span.style.bold for span in line.words))

    return [Prose(one.words, at=one.at) if isinstance(one, Line) and is_plain(one) else one for one in blocks]


def _title(elements: list[Element]) -> str:
    """Less the name of the site. The name of a file is none."""
    title = " ".join(next((element.words() for element in elements if element.tag == "title"), "").split())
    return "" if re.search(r"(?i)\.\w+$|^untitled|^document$", title) else title.partition(" | ")[0]


def _length(element: Element) -> int:
    """Of the text that could show."""
    if element.tag in ("script", *_UNSEEN):
        return 0
    return sum(len(child.strip()) if isinstance(child, str) else _length(child) for child in element.children)


def _without_site(element: Element, page_length: int, remarks: Remarks) -> Element:
    children: list[Element | str] = []
    for child in element.children:
        if isinstance(child, str):
            children.append(child)
        elif child.tag == "script":
            remarks.leave_out(Omission.SITE_CODE, child.line)
        elif child.tag in _UNSEEN:
            continue
        elif _is_hidden(child):
            if _length(child):
                remarks.leave_out(Omission.DELETION, child.line)
        elif _is_of_the_site(child, element) and 2 * _length(child) < page_length:
            remarks.leave_out(Omission.NAVIGATION, child.line)
        else:
            children.append(_without_site(child, page_length, remarks))
    return element._replace(children=children)


def _is_hidden(element: Element) -> bool:
    is_hidden = "hidden" in element.attributes or declarations_of(element).get("display") == "none"
    return is_hidden and _length(element) <= _LONGEST_HIDDEN


def _is_of_the_site(element: Element, parent: Element) -> bool:
    if element.tag == "button":  # one that opens a fold is its heading
        says = " ".join([*element.attributes, element.attributes.get("class", "")])
        return not re.fullmatch("h[1-6]", parent.tag) and not re.search("expanded|accordion|collaps", says)
    if re.fullmatch("h[1-6]", element.tag):  # its id is made of its words
        return False
    names = " ".join([element.tag, *(element.attributes.get(key, "") for key in ("role", "id", "class"))])
    return any(_OF_THE_SITE.fullmatch(name) for name in names.lower().split())


def _main_part(page: Element, remarks: Remarks) -> Element:
    """With the page's first heading, if the page marks such a part and it has most of the text."""
    for part in page.descendants():
        if (part.tag in ("main", "article") or part.attributes.get("role") == "main") and 3 * _length(
            part
        ) > 2 * _length(page):
            titles = [element for element in page.descendants() if element.tag == "h1" and element.line < part.line]
            main = page._replace(children=[*titles[-1:], part])
            if _length(main) < _length(page):
                remarks.leave_out(Omission.NAVIGATION, 1)
            return main
    return page


def _without_outer_links(blocks: list[Block], remarks: Remarks) -> list[Block]:
    """Links that stand alone before the first sentence, or after the last, are a site's menus."""
    sentences = [
        index
        for index, block in enumerate(blocks)
        if not isinstance(block, Heading | Contents)
        and not _line_of_links(block)
        and not (isinstance(block, Line) and sum(len(span.text) for span in block.words) < _SHORTEST_SENTENCE)
    ]
    kept: list[Block] = []
    for index, block in enumerate(blocks):
        if sentences and not sentences[0] < index < sentences[-1] and (line := _line_of_links(block)):
            remarks.leave_out(Omission.NAVIGATION, line)
            block = Contents()
        kept.append(block)
    return kept


def _line_of_links(block: Block) -> int:
    """Its line, if it has no words but those of links."""
    if isinstance(block, Listing):
        return min((_line_of_links(inner) for item in block.items for inner in item), default=0)
    return block.links_line if isinstance(block, Prose) else 0
