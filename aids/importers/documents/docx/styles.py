"""What Word's styles and lists make of a paragraph or a run."""

from __future__ import annotations

import re
from collections import defaultdict
from string import ascii_lowercase
from typing import NamedTuple

from lxml.etree import _Element as Xml

from aids.importers.documents.runs import Look
from aids.model.text import Style

_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_OFF = ("0", "false", "off", "none", "nil")
_NO_COLOR = ("auto", "000000")
_NO_FILL = ("auto", "ffffff")
_DEFAULT_HALF_POINTS = 20
_LEVELS = 9
_ROMAN = (("c", 100), ("xc", 90), ("l", 50), ("xl", 40), ("x", 10), ("ix", 9), ("v", 5), ("iv", 4), ("i", 1))
_HIGHEST_IN_LETTERS = 399


def attribute(element: Xml | None, name: str = "val") -> str:
    return "" if element is None else str(element.get(_W + name, ""))


def name_of(element: Xml) -> str:
    """Without its namespace."""
    return str(element.tag).rpartition("}")[2]


class Properties(dict[str, str]):
    """`<w:b/>` is under "b", and `<w:ind w:left="9"/>` under "ind.left". So inheriting is updating."""

    def __missing__(self, key: str) -> str:
        return ""

    def is_on(self, key: str) -> bool:
        return key in self and self[key] not in _OFF

    def number(self, key: str, default: int = 0) -> int:
        found = re.match(r"-?\d{1,9}", self[key])
        return int(found[0]) if found else default

    @property
    def is_shaded(self) -> bool:
        return self["shd.fill"].lower() not in ("", *_NO_FILL)


def properties(*groups: Xml | None) -> Properties:
    """Of such elements as `w:pPr`. The last one counts most."""
    found = Properties()
    for group in groups:
        for element in () if group is None else group.xpath("*|*[local-name()='numPr']/*"):
            name = name_of(element)
            found[name] = attribute(element)
            found.update({f"{name}.{key.rpartition('}')[2]}": value for key, value in element.items()})
    return found


class Styles:
    def __init__(self, styles: Xml) -> None:
        self._by_id = {attribute(style, "styleId"): style for style in styles.iterfind("{*}style")}
        self._defaults = properties(*styles.iterfind("{*}docDefaults/*/*"))
        defaults = (name for name, style in self._by_id.items() if attribute(style, "default") in ("1", "true"))
        self._normal = next((name for name in defaults if attribute(self._by_id[name], "type") == "paragraph"), "")
        self._inherited: dict[str, Properties] = {}

    def _lineage(self, style_id: str) -> list[Xml]:
        """The style itself comes last."""
        lineage: list[Xml] = []
        while (style := self._by_id.get(style_id)) is not None and style not in lineage:
            lineage.insert(0, style)
            style_id = attribute(style.find("{*}basedOn"))
        return lineage

    def _of_style(self, style_id: str) -> Properties:
        """With its "name", which is English in every language, as its id is not."""
        if style_id not in self._inherited:
            found = self._inherited[style_id] = Properties()
            for style in self._lineage(style_id):
                found["name"] = attribute(style.find("{*}name")).lower()
                if heading := re.fullmatch(r"heading ([1-9])", found["name"]):
                    found["outlineLvl"] = str(int(heading[1]) - 1)
                found.update(properties(style.find("{*}pPr"), style.find("{*}rPr")))
        return self._inherited[style_id]

    def of_paragraph(self, paragraph: Xml) -> Properties:
        own = properties(paragraph.find("{*}pPr"))
        style_id = own["pStyle"] if own["pStyle"] in self._by_id else self._normal
        return Properties(self._defaults | self._of_style(style_id) | own)

    def of_run(self, run: Xml, paragraph: Properties) -> Properties:
        own = properties(run.find("{*}rPr"))
        return Properties(paragraph | self._of_style(own["rStyle"]) | own)

    def marks_first_row(self, table: Xml) -> bool:
        own = properties(table.find("{*}tblPr"))
        is_asked_for = own.is_on("tblLook.firstRow") or re.search(r"[2367ABEF].$", own["tblLook"].upper())
        parts = (part for style in self._lineage(own["tblStyle"]) for part in style.iterfind("{*}tblStylePr"))
        return bool(is_asked_for) and any(attribute(part, "type") == "firstRow" for part in parts)


def look_of(run: Properties) -> Look:
    is_marked = run.is_shaded or any(run.is_on(key) for key in ("caps", "smallCaps", "highlight"))
    return Look(
        Style(bold=run.is_on("b"), italic=run.is_on("i"), struck=run.is_on("strike") or run.is_on("dstrike")),
        size=run.number("sz", _DEFAULT_HALF_POINTS) / 2,
        color="" if run["color"] in _NO_COLOR else run["color"],
        face=run["rFonts.ascii"],
        is_underlined=run.is_on("u"),
        is_marked=is_marked,
        shift=run["vertAlign"].removesuffix("script"),
    )


class ListItem(NamedTuple):
    marker: str
    level: int
    indents: Properties


class Numbering:
    """Counts the items of lists as they come."""

    def __init__(self, numbering: Xml | None) -> None:
        elements = [] if numbering is None else list(numbering)
        self._kinds = {attribute(one, "abstractNumId"): one for one in elements if name_of(one) == "abstractNum"}
        self._lists = {attribute(one, "numId"): one for one in elements if name_of(one) == "num"}
        self._started: set[tuple[str, int]] = set()
        self._counts: defaultdict[Xml, dict[int, int]] = defaultdict(dict)
        """Lists of one kind count on from each other, unless one is told to start again."""

    def next_item(self, paragraph: Properties) -> ListItem | None:
        list_id, depth = paragraph["numId"], min(max(paragraph.number("ilvl"), 0), _LEVELS - 1)
        listing = self._lists.get(list_id)
        kind = None if listing is None else self._kind_of(listing)
        if listing is None or kind is None:
            return None
        overrides = {attribute(one, "ilvl"): one for one in listing.iterfind("{*}lvlOverride")}
        definitions = {attribute(one, "ilvl"): one for one in (*kind.iter("{*}lvl"), *listing.iter("{*}lvl"))}
        levels = [properties(definitions.get(str(number))) for number in range(depth + 1)]

        counts = self._counts[kind]
        counts[depth] = counts[depth] + 1 if depth in counts else levels[depth].number("start", 1)
        if (list_id, depth) not in self._started:
            self._started.add((list_id, depth))
            counts[depth] = properties(overrides.get(str(depth))).number("startOverride", counts[depth])
        for deeper in range(depth + 1, _LEVELS):
            counts.pop(deeper, None)

        def number(place: re.Match[str]) -> str:
            level = min(int(place[1]) - 1, depth)
            return _numeral(counts.get(level, levels[level].number("start", 1)), levels[level]["numFmt"])

        is_bullet = levels[depth]["numFmt"] == "bullet"
        marker = "•" if is_bullet else re.sub("%([1-9])", number, levels[depth]["lvlText"]).strip()
        definition = definitions.get(str(depth))
        return ListItem(marker, depth, properties(None if definition is None else definition.find("{*}pPr")))

    def _kind_of(self, listing: Xml) -> Xml | None:
        """A kind may only name the style of a list, which another kind defines."""
        kind = self._kinds.get(attribute(listing.find("{*}abstractNumId")))
        if style := properties(kind)["numStyleLink"]:
            return next((other for other in self._kinds.values() if properties(other)["styleLink"] == style), kind)
        return kind


def _numeral(number: int, form: str) -> str:
    if form == "none":
        return ""
    if not form.endswith(("Letter", "Roman")) or not 0 < number <= _HIGHEST_IN_LETTERS:
        return str(number)
    if form.endswith("Letter"):
        rounds, place = divmod(number - 1, len(ascii_lowercase))
        letters = ascii_lowercase[place] * (rounds + 1)
    else:
        letters = ""
        for sign, value in _ROMAN:
            times, number = divmod(number, value)
            letters += sign * times
    return letters.upper() if form.startswith("upper") else letters
