"""Paint pages as marked content, and write their structure tree, with an annotation for each line of a link."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from pypdf import PdfWriter
from pypdf.generic import (
    ArrayObject,
    BooleanObject,
    ByteStringObject,
    DictionaryObject,
    FloatObject,
    IndirectObject,
    NameObject,
    NullObject,
    NumberObject,
    PdfObject,
    TextStringObject,
)

from aids.art.fonts import SANS
from aids.geometry import Box
from aids.model.face import KERN_UNITS_PER_EM, Cluster, Face, Leaf, Run
from aids.pdf import corners
from aids.pdf.objects import dictionary, numbers
from aids.pdf.paint import Painter
from aids.pdf.tagged.elements import Area, Content, Destination, Element, around
from aids.typeset.text.metrics import metrics

_DECIMALS = 2
"""Of a point."""

_PAST_THE_EDGE = 1
"""In points: how far outlines are kept beyond the page, so that where they are cut doesn't show."""


def add_structure_tree(writer: PdfWriter, document: Element, marked: Sequence[Sequence[Marked]]) -> None:
    root = dictionary(Type=NameObject("/StructTreeRoot"))
    reference = writer._add_object(root)
    tree = _Tree(writer, [numbered(sequences) for sequences in marked])
    top = tree.add(document, reference)
    parents = [one for key, parent in enumerate(tree.parents) for one in (NumberObject(key), parent)]
    parent_tree = writer._add_object(dictionary(Nums=ArrayObject(parents)))
    root.update(dictionary(K=top, ParentTree=parent_tree, ParentTreeNextKey=NumberObject(len(tree.parents))))
    for number, page in enumerate(writer.pages):
        # With `Tabs` S, the keyboard visits links in reading order.
        page.update(dictionary(StructParents=NumberObject(number), Tabs=NameObject("/S")))
    writer.root_object.update(dictionary(StructTreeRoot=reference, MarkInfo=dictionary(Marked=BooleanObject(True))))


class _Tree:
    def __init__(self, writer: PdfWriter, sequences_by_page: Sequence[Sequence[Marked]]) -> None:
        self._writer, self._pages = writer, list(writer.pages)
        self._mcids = {one.first: mcid for sequences in sequences_by_page for mcid, one in enumerate(sequences)}
        self._owners = [ArrayObject([NullObject()] * len(sequences)) for sequences in sequences_by_page]
        self.parents: list[PdfObject] = [writer._add_object(owners) for owners in self._owners]
        """For each page, the element of each MCID; and after the pages, that of each annotation."""

    def add(self, element: Element, parent: IndirectObject) -> IndirectObject:
        node = dictionary(Type=NameObject("/StructElem"), S=NameObject(f"/{element.standard_tag}"), P=parent)
        reference = self._writer._add_object(node)
        children = ArrayObject()
        for child in element.children:
            if isinstance(child, Element):
                children.append(self.add(child, reference))
            elif child in self._mcids:
                children.append(NumberObject(self._mcids[child]))
                self._owners[child.page][self._mcids[child]] = reference
        children += [self._annotation(element, area, reference) for area in element.areas]
        node.update(dictionary(K=children))
        if first := next(element.contents(), None):
            node.update(dictionary(Pg=self._pages[first.page].indirect_reference))
        if element.alt:
            node.update(dictionary(Alt=TextStringObject(element.alt)))
        if element.actual_text:
            node.update(dictionary(ActualText=TextStringObject(element.actual_text)))
        if attributes := self._attributes(element):
            node.update(dictionary(A=attributes))
        return reference

    def _annotation(self, link: Element, area: Area, owner: IndirectObject) -> DictionaryObject:
        assert link.destination
        annotation = dictionary(
            Type=NameObject("/Annot"),
            Subtype=NameObject("/Link"),
            Rect=self._rectangle(area.page, area.box),
            Border=numbers(0, 0, 0),
            Contents=TextStringObject(" ".join(link.text.split())),
            StructParent=NumberObject(len(self.parents)),
        )
        if isinstance(link.destination, str):
            annotation.update(
                dictionary(A=dictionary(S=NameObject("/URI"), URI=ByteStringObject(link.destination.encode())))
            )
        else:
            annotation.update(dictionary(Dest=self._destination(link.destination)))
        self.parents.append(owner)
        reference, page = self._writer._add_object(annotation), self._pages[area.page]
        page.setdefault(NameObject("/Annots"), ArrayObject()).append(reference)
        return dictionary(Type=NameObject("/OBJR"), Pg=page.indirect_reference, Obj=reference)

    def _destination(self, destination: Destination) -> ArrayObject:
        """It keeps the reader's zoom."""
        left, _, _, top = self._rectangle(destination.page, Box(destination.x, destination.y, 0, 0))
        return ArrayObject(
            [self._pages[destination.page].indirect_reference, NameObject("/XYZ"), left, top, NullObject()]
        )

    def _rectangle(self, page: int, box: Box) -> ArrayObject:
        height = float(self._pages[page].mediabox.height)
        return ArrayObject(FloatObject(round(corner, _DECIMALS)) for corner in corners(box, height))

    def _attributes(self, element: Element) -> DictionaryObject | None:
        if element.tag == "Figure":
            contents = list(element.contents())
            box = self._rectangle(contents[0].page, around([content.box for content in contents]))
            return dictionary(O=NameObject("/Layout"), BBox=box)
        if element.tag == "L":
            return dictionary(O=NameObject("/List"), ListNumbering=NameObject(_numbering(element)))
        return _cell_attributes(element)


def _numbering(items: Element) -> str:
    labels = [part.text.strip() for item in items.elements for part in item.elements if part.tag == "Lbl"]
    if labels and all(label[:1].isdigit() for label in labels):
        return "/Decimal"
    return "/Disc" if set(labels) == {"•"} else "/None"


def _cell_attributes(cell: Element) -> DictionaryObject | None:
    entries: dict[str, PdfObject] = {}
    if cell.scope:
        entries["Scope"] = NameObject(f"/{cell.scope}")
    if cell.column_span > 1:
        entries["ColSpan"] = NumberObject(cell.column_span)
    if cell.row_span > 1:
        entries["RowSpan"] = NumberObject(cell.row_span)
    return dictionary(O=NameObject("/Table"), **entries) if entries else None


# Paint a page as marked content: each mark is either a numbered part of an element, or an artifact.


class Marked(NamedTuple):
    """One sequence of marked content."""

    marks: tuple[Leaf, ...]
    owner: Element | None = None
    """None for an artifact."""
    first: Content | None = None
    """The child of its owner that it starts with."""


def marked_pages(document: Element, contents: Sequence[Sequence[Content]]) -> list[list[Marked]]:
    owners = {child: element for element in document.walk() for child in element.children if isinstance(child, Content)}
    return [list(_sequences(on_page, owners)) for on_page in contents]


def _sequences(contents: Sequence[Content], owners: Mapping[Content, Element]) -> Iterator[Marked]:
    """Neighbours of one owner are one sequence. A hyphen that was not typed is an artifact."""
    parts: list[Marked] = []
    for content in contents:
        owner, mark = owners.get(content), content.mark
        if not owner or not isinstance(mark, Run):
            parts.append(Marked((mark,), owner, content))
        elif mark.is_hyphenated:
            words, hyphen = _parted_from_hyphen(mark)
            parts += [Marked(_spaced(words, content), owner, content), Marked((hyphen,))]
        else:
            parts.append(Marked(_spaced(mark, content), owner, content))
    for _, neighbours in groupby(parts, lambda part: part.owner):
        first, *others = neighbours
        yield first._replace(marks=(*first.marks, *(mark for other in others for mark in other.marks)))


def _parted_from_hyphen(run: Run) -> tuple[Run, Run]:
    *words, hyphen = run.parts
    ems = sum(part.width if isinstance(part, Cluster) else -part / KERN_UNITS_PER_EM for part in words)
    return run._replace(parts=tuple(words)), run._replace(x=run.x + ems * run.size, parts=(hyphen,))


def _spaced(run: Run, content: Content) -> tuple[Run, ...]:
    """A space is part of the run, as PDFium overlooks one on its own; unless the run's font has none."""
    if not (content.space_before or content.space_after):
        return (run,)
    font = run.font if metrics(run.font).has(" ") else SANS.regular
    shaped = metrics(font).shape(" ")
    space = run._replace(font=font, parts=shaped.parts, width=shaped.width * run.size)
    runs = [run]
    if content.space_before:
        runs.insert(0, space._replace(x=run.x - space.width))
    if content.space_after:
        runs.append(space._replace(x=run.x + run.width))
    if font is not run.font:
        return tuple(runs)
    return (runs[0]._replace(parts=tuple(part for one in runs for part in one.parts)),)


def numbered(sequences: Sequence[Marked]) -> list[Marked]:
    """Those that are no artifact. The position of each here is its MCID."""
    return [sequence for sequence in sequences if sequence.owner]


def paint_page(painter: Painter, face: Face, sequences: Sequence[Marked]) -> None:
    canvas, height = painter.canvas, face.size.height
    canvas.setPageSize(face.size)
    page = Box(0, 0, *face.size)
    visible = page.grown(-face.inset) if face.inset else page.grown(_PAST_THE_EDGE)
    canvas.addLiteral(
        f"q {visible.x:.4f} {height - visible.bottom:.4f} {visible.width:.4f} {visible.height:.4f} re W n"
    )
    count = 0
    for sequence in sequences:
        if sequence.owner:
            canvas.addLiteral(f"/{sequence.owner.standard_tag} <</MCID {count}>> BDC")
            count += 1
        else:
            canvas.addLiteral("/Artifact BMC")
        painter.paint(sequence.marks, height, visible)
        canvas.addLiteral("EMC")
    canvas.addLiteral("Q")
    canvas.showPage()
