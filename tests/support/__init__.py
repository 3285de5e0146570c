"""Short ways to write a game, build it and read the result."""

import re
import textwrap
from pathlib import Path

import pypdfium2
from pypdf import PdfReader

import aids
from aids.edition import Styling, read_edition
from aids.edition.selection import select_games
from aids.fitting.compositor import Compositor, Sizing
from aids.geometry import PAPERS
from aids.model.game import walk

ROOT = Path(__file__).parent.parent.parent
PHONE = {"width": 360, "height": 740}
DATA = ROOT / "tests" / "data"


def write(text, name="game.yaml"):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8", newline="\n")
    return path


def one_rule(lines, more=""):
    """A game whose one rule has its title on line 3, and these lines from line 4."""
    body = textwrap.indent(textwrap.dedent(lines).strip("\n"), "    ")
    return write(f"game: Test\nrules:\n  - title: Rule\n{body}\n{textwrap.dedent(more)}")


def _errors(faults):
    return [str(fault) for fault in faults if fault.severity == "error"]


def _edition(path, house_rules, styling, players=None, root=None):
    (files,) = select_games((str(path),), tuple(map(str, house_rules)), root and Path(root)).games
    reading = read_edition(files, styling, players)
    assert not _errors(reading.faults)
    return reading.edition


def read(path, *house_rules, root=None):
    return _edition(path, house_rules, Styling(), root=root).game


def rule(game, name):
    (found,) = (one for one in walk(game.rules) if one.id == name)
    return found


def set_aids(path, house_rules=(), theme=None, ink_saver=False, size=None, min_type=None, players=None):
    edition = _edition(path, house_rules, Styling(theme, ink_saver), players)
    compositor = Compositor(edition, Sizing(size, min_type), PAPERS["a4"])
    typesettings = [compositor.set(aid) for aid in edition.resolved.aids]
    assert not _errors(fault for typesetting in typesettings for fault in typesetting.faults)
    return [typesetting.set_aid for typesetting in typesettings]


def fault(path, **options):
    """The only fault that `check` finds."""
    found = aids.check(path, **options)
    assert len(found) == 1, "\n".join(map(str, found))
    return found[0]


def page_texts(pdf):
    """As a viewer would copy it. PDFium marks a hyphen at a line's end with U+FFFE."""
    document = pypdfium2.PdfDocument(pdf)
    try:
        return [" ".join(page.get_textpage().get_text_range().replace("\ufffe", "").split()) for page in document]
    finally:
        document.close()


def text_of(pdf):
    return " ".join(page_texts(pdf))


def _drop_drawings(holder):
    """pypdf would parse each drawing, and load every font for it, each time that it is shown."""
    for form in holder["/Resources"].get("/XObject", {}).values():
        form = form.get_object()
        if "/Resources" not in form:
            continue
        if re.search(rb"BT|Do", form.get_data()):
            _drop_drawings(form)
        else:
            del form["/Resources"]  # pypdf looks for no text in a form without them


def in_order(pdf):
    """In the order of painting, which PDFium loses on a piece that is turned."""
    pages = PdfReader(pdf).pages
    for page in pages:
        _drop_drawings(page)
    return " ".join(" ".join(page.extract_text() for page in pages).split())


def printed(path, **options):
    """The text of a game's first PDF."""
    return text_of(aids.build(path, **options).files[0])


def pictures(pdf, dpi):
    document = pypdfium2.PdfDocument(pdf)
    try:
        return [page.render(scale=dpi / 72).to_pil().convert("RGB") for page in document]
    finally:
        document.close()


def text_block(rule):
    """A rule's one text."""
    (found,) = (block.text for block in rule.body if block.kind == "text")
    return found


def tables(rule):
    return [block for block in rule.body if block.kind == "table"]
