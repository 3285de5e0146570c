"""Short ways to write a game, build it and read the result."""

import textwrap
from pathlib import Path

import pypdfium2
from pypdf import PdfReader

import aids
from aids.geometry import PAPERS
from aids.model.game import walk
from aids.pipeline.options import Edition
from aids.pipeline.project import Project

ROOT = Path(__file__).parent.parent.parent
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


def read(path, *house_rules):
    project = Project(Path(path), Edition(tuple(map(str, house_rules))))
    assert not [str(fault) for fault in project.reader.faults if fault.severity == "error"]
    return project.game


def rule(game, name):
    (found,) = (one for one in walk(game.rules) if one.id == name)
    return found


def set_aids(path, **edition):
    project = Project(Path(path), Edition(**edition))
    found = [project.set_aid(aid, PAPERS["a4"]) for aid in project.game.aids]
    assert not [str(fault) for fault in project.reader.faults if fault.severity == "error"]
    return found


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


def in_order(pdf):
    """In the order of painting, which PDFium loses on a piece that is turned."""
    return " ".join(" ".join(page.extract_text() for page in PdfReader(pdf).pages).split())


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
