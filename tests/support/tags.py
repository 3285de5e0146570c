"""The structure tree of a tagged PDF, as a screen reader gets it: pypdf reads the tree, and pdfplumber the words."""

from collections import defaultdict
from dataclasses import dataclass

import pdfplumber
from pypdf import PdfReader


@dataclass
class Tag:
    name: str
    children: list
    """Tags and strings."""
    attributes: dict
    alt: str
    annotations: list

    @property
    def tags(self):
        return [child for child in self.children if isinstance(child, Tag)]

    @property
    def raw_text(self):
        return f"[{self.alt}]" if self.alt else "".join(getattr(child, "raw_text", child) for child in self.children)

    @property
    def text(self):
        return self.raw_text.strip()

    def walk(self):
        yield self
        for tag in self.tags:
            yield from tag.walk()

    def all(self, *names):
        return [tag for tag in self.walk() if tag.name in names]


def structure(pdf):
    reader = PdfReader(pdf)
    words = defaultdict(str)
    with pdfplumber.open(pdf) as document:
        for number, page in enumerate(document.pages):
            for character in page.chars:
                words[number, character["mcid"]] += character["text"]

    def page_of(node):
        return reader.get_page_number(node["/Pg"])

    def read(node):
        children, annotations = [], []
        for child in (child.get_object() for child in node["/K"]):
            if isinstance(child, int):
                children.append(words[page_of(node), child])
            elif child["/Type"] == "/OBJR":
                annotations.append(child["/Obj"])
            else:
                children.append(read(child))
        attributes = {key[1:]: value for key, value in node.get("/A", {}).items() if key not in ("/O", "/BBox")}
        return Tag(node["/S"][1:], children, attributes, node.get("/Alt") or node.get("/ActualText", ""), annotations)

    return read(reader.root_object["/StructTreeRoot"]["/K"])


def brief(tag):
    """Such as "L(LI(Lbl(1) LBody(Roll.)))"."""
    parts = (brief(child) if isinstance(child, Tag) else child.strip() for child in tag.children)
    return f"{tag.name}({tag.alt or ' '.join(filter(None, parts))})"


def outline(pdf):
    """A line for each block, item and row."""

    def lines(tag, indent):
        if tag.name in ("L", "Table") or (tag.name in ("LI", "LBody") and tag.all("L", "Table", "P")):
            return [indent + tag.name, *(line for child in tag.tags for line in lines(child, indent + "  "))]
        return [indent + brief(tag)]

    return "\n".join(line for tag in structure(pdf).tags for line in lines(tag, ""))
