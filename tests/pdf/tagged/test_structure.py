"""The tags that marks get, however they are grouped."""

import pytest
from pypdf import PdfReader
from pypdf.generic import ContentStream

from tests.support.marks import GROUND, ICON, group, tagged, words
from tests.support.tags import brief, structure


def tags_of(*faces):
    return " ".join(brief(tag) for tag in structure(tagged(*faces)).tags)


def item(label, *marks, **fields):
    return group("ITEM", *([group("LABEL", label)] if label else []), *marks, **fields)


def row(*cells):
    return group("ROW", *(group("CELL", cell) if isinstance(cell, str) else cell for cell in cells))


def test_loose_words_are_a_paragraph_and_shapes_and_decorations_are_not_read():
    marks = [GROUND, words("One"), group("DECORATION", "again"), ICON, words("two", 2), group("HEADING", "Title")]
    assert tags_of(marks) == "P(One two) H1(Title)"


def test_no_level_of_heading_is_skipped():
    marks = [group("HEADING", "T", level=level) for level in (2, 4, 4, 9, 3, 1, 2, 3, 4, 5, 6, 7)]
    assert [int(tag.name[1]) for tag in structure(tagged(marks)).tags] == [1, 2, 2, 3, 2, 1, 2, 3, 4, 5, 6, 6]


def test_a_title_in_a_line_comes_out_of_its_paragraph():
    assert tags_of([group("PARAGRAPH", group("HEADING", "Rest"), words("Heal.", x=40))]) == "H1(Rest) P(Heal.)"


def test_an_item_has_a_label_and_a_body_which_may_hold_a_list():
    inner = group("LIST", item(GROUND, "Deep"))
    marks = [group("LIST", item("1", group("PARAGRAPH", "Roll")), GROUND, item("2", "Move", inner))]
    assert tags_of(marks) == "L(LI(Lbl(1) LBody(Roll)) LI(Lbl(2) LBody(P(Move) L(LI(LBody(Deep))))))"
    assert [one.attributes["ListNumbering"] for one in structure(tagged(marks)).all("L")] == ["/Decimal", "/None"]


def test_a_table_has_scopes_and_spans_and_keeps_its_empty_cells():
    head = row(group("COLUMN_HEADING"), group("COLUMN_HEADING", "Cost", column_span=2))
    first = row(group("ROW_HEADING", "Ship", row_span=5), "1", group("CELL", GROUND))
    (table,) = structure(tagged([group("TABLE", GROUND, head, first, row("2"))])).tags
    assert brief(table) == "Table(TR(TH() TH(Cost)) TR(TH(Ship) TD(1) TD()) TR(TD(2) TD()))"
    assert [cell.attributes for cell in table.all("TH")] == [
        {"Scope": "/Column"},
        {"Scope": "/Column", "ColSpan": 2},
        {"Scope": "/Row", "RowSpan": 2},
    ]


def test_a_figure_is_read_by_its_name_and_without_one_by_its_words():
    line = group("PARAGRAPH", "Pay", group("FIGURE", ICON, "3", alt="3 coins"), group("FIGURE", ICON, words("4", 2)))
    assert tags_of([line, group("FIGURE", ICON, alt="Map"), group("FIGURE", ICON)]) == (
        "P(Pay Figure(3 coins) 4) Figure(Map)"
    )


def test_a_link_over_two_lines_is_one_link_with_an_annotation_on_each():
    first, second = words("Final", x=100), words("Scoring", 2)
    links = [group("LINK", run, link="here") for run in (first, second)]
    pdf = tagged([group("PARAGRAPH", *links, group("LINK", words("Other", 3), link="elsewhere"))])
    (paragraph,) = structure(pdf).tags
    assert brief(paragraph) == "P(Link(Final Scoring) Other)"
    for annotation, run in zip(paragraph.tags[0].annotations, (first, second), strict=True):
        left, bottom, right, top = annotation["/Rect"]
        assert (left, right) == pytest.approx((run.x, run.x + run.width), abs=0.01) and bottom < 200 - run.y < top
        assert annotation["/Contents"] == "Final Scoring" and annotation["/Dest"][1:4] == ["/XYZ", 20, 170]
    assert len(PdfReader(pdf).pages[0]["/Annots"]) == 2


def test_blank_room_is_a_space_but_not_before_punctuation():
    touching = words("re", x=10)
    line = [touching, words("roll", x=10 + touching.width), words("City", x=60), words(".", x=90)]
    assert structure(tagged(line)).text == "reroll City."


def test_a_word_divided_between_lines_is_read_whole():
    lines = [words("An encoun-", is_hyphenated=True), words("ter, re-", 2, is_attached=True)]
    pdf = tagged([*lines, words("rolled", 3, is_attached=True), words("twice", 4)])
    assert structure(pdf).text == "An encounter, re-rolled twice"
    assert "encoun-" in PdfReader(pdf).pages[0].extract_text()


def test_a_drawn_bullet_and_struck_words_are_said():
    struck = group("STRUCK", words("two", 2), alt="(Removed: two)")
    marks = [group("LIST", group("ITEM", group("LABEL", GROUND, alt="•"), "Draw", struck))]
    assert tags_of(marks) == "L(LI(Lbl(•) LBody(Draw Span((Removed: two)))))"
    assert structure(tagged(marks)).tags[0].attributes == {"ListNumbering": "/Disc"}


def test_all_ink_is_marked_and_the_parent_tree_leads_back_to_each_owner():
    pdf = tagged([GROUND, words("One"), ICON], [group("HEADING", group("LINK", "Two", link="here")), words("three")])
    reader = PdfReader(pdf)
    numbers = reader.root_object["/StructTreeRoot"]["/ParentTree"]["/Nums"]
    parents = {key: value.get_object() for key, value in zip(numbers[::2], numbers[1::2], strict=True)}
    owners = []
    for page in reader.pages:
        depth = 0
        for operands, operator in ContentStream(page.get_contents(), reader).operations:
            depth += {b"BMC": 1, b"BDC": 1, b"EMC": -1}.get(operator, 0)
            assert depth == 1 or operator not in (b"TJ", b"Do", b"f")
            if operator == b"BDC":
                owner = parents[page["/StructParents"]][operands[1]["/MCID"]].get_object()
                assert operands[1]["/MCID"] in owner["/K"] and owner["/Pg"] == page
                owners.append(owner["/S"])
    assert owners == ["/P", "/Link", "/P"]
    assert parents[reader.pages[1]["/Annots"][0].get_object()["/StructParent"]]["/S"] == "/Link"
