"""Write the structure tree into a painted PDF, with an annotation for each line of a link."""

from __future__ import annotations

from collections.abc import Sequence

from pypdf import PdfWriter
from pypdf.generic import (
    ArrayObject,
    BooleanObject,
    DictionaryObject,
    FloatObject,
    IndirectObject,
    NameObject,
    NullObject,
    NumberObject,
    PdfObject,
    TextStringObject,
)

from aids.geometry import Box
from aids.pdf import corners
from aids.pdf.objects import dictionary, numbers
from aids.pdf.tagged.elements import Area, Element, around
from aids.pdf.tagged.marking import Marked, numbered
from aids.pdf.tagged.navigation import Destination

_DECIMALS = 2
"""Of a point."""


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
            Dest=self._destination(link.destination),
            StructParent=NumberObject(len(self.parents)),
        )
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
