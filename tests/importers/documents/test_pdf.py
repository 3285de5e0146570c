"""What is read from a PDF, before its outline is found."""

import io
import random
from pathlib import Path

import pytest
from PIL import Image
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.platypus import Paragraph
from reportlab.platypus import Table as DrawnTable

from aids.diagnostics import InputError
from aids.files.reader import Reader
from aids.importers.documents import from_document
from aids.importers.documents.content import MOST_PAGES, Heading, Line, Picture, Table, letters, plain
from aids.importers.documents.lists import number_of, with_markers_apart
from aids.importers.documents.outline import find_outline
from aids.model.text import Span
from tests.importers.documents.pdfs import (
    BODY,
    HEADING,
    LONG,
    TEXT,
    bitmap,
    doubts,
    flowed,
    heading_levels,
    outline,
    painted,
    pictures,
    read,
    tables,
    texts,
    worded,
    write,
)
from tests.support import DATA


def test_a_leaflet_in_two_columns_is_read_in_order_without_its_footer():
    data = (DATA / "documents" / "bay.pdf").read_bytes()
    assert texts(data) == [
        "Bay",
        "Setup",
        "1. Each player takes a boat and places it immediately beside the northernmost lighthouse.",
        "2. Shuffle the fish.",
        "Your turn",
        "Sail: Move up to three spaces.",
        "Fish: Draw a card for each net.",
        "Scoring",
        "Storms",
        "On a 6, every boat returns to port.",
    ]
    assert tables(data) == [[["Fish", "Points"], ["Cod", "2"], ["Eel", "5"]]]
    assert read(data)[1].remarks.left_out() == ["running heads and page numbers: pages 1, 2"]


@pytest.mark.parametrize("seed", [*range(9), 23, 38, 50])
def test_no_word_is_lost_invented_or_out_of_order(seed):
    chance = random.Random(seed)
    body = ParagraphStyle("body", BODY, alignment=chance.choice([0, 4]))

    def words(most):
        made = ("".join(chance.choices("aeioulmnrst", k=chance.randint(2, 9))) for _ in range(chance.randint(1, most)))
        return " ".join(made).capitalize()

    story, written = [], []
    while len(" ".join(written)) < 6000:
        style, text = (HEADING, words(2)) if chance.random() < 0.2 else (body, f"{words(70)}.")
        story.append(Paragraph(text, style))
        written.append(text)
    found = texts(flowed(story, columns=seed % 3 + 1))
    assert " ".join(found).split() == " ".join(written).split()
    assert found == written


def test_columns_are_read_by_their_places_whatever_was_painted_first():
    def paint(canvas):
        write(canvas, "Third comes the right", "column.", x=300)
        write(canvas, f"Last: {LONG} card.", y=640)
        write(canvas, "Second comes the left", "column.")
        write(canvas, f"First: {LONG} card.", y=740)

    assert [text.split()[0] for text in texts(painted(paint))] == ["First:", "Second", "Third", "Last:"]


def test_a_page_that_lies_on_its_side_is_read():
    def paint(canvas):
        canvas.rotate(90)
        write(canvas, LONG, "card.", y=-100)

    assert texts(painted(paint)) == [f"{LONG} card."]


@pytest.mark.parametrize(
    ("above", "below", "word"),
    [
        ("north-", "ernmost", "northernmost"),
        ("dice-", "based", "dice-based"),
        ("Anti-", "Tank", "Anti-Tank"),
        ("2-", "4", "2-4"),
        ("re-", "roll", "re-roll"),
        ("boat-", "lighthouse", "boat-lighthouse"),
    ],
)
def test_a_divided_word_is_joined_and_a_true_hyphen_kept(above, below, word):
    data = painted(lambda canvas: write(canvas, f"{LONG} {above}", f"{below} card, with no re-roll."))
    assert texts(data) == [f"{LONG} {word} card, with no re-roll."]


def test_short_lines_and_items_stay_apart():
    lines = [f"1. {LONG} card", "2. Sail", "Two nets", "One boat"]
    assert texts(painted(lambda canvas: write(canvas, *lines))) == lines


def test_weight_slant_and_the_size_as_printed_are_kept():
    def paint(canvas):
        canvas.scale(2, 2)
        paragraph = Paragraph("Draw <b>two</b> <i>red</i> cards, 10<super>2</super>.", BODY)
        paragraph.wrapOn(canvas, 200, 50)
        paragraph.drawOn(canvas, 20, 300)

    (line,), _ = read(painted(paint))
    assert (plain(line.words), line.size) == ("Draw two red cards, 10².", 20)
    assert [span.text.strip() for span in line.words if span.style.bold] == ["two"]
    assert [span.text.strip() for span in line.words if span.style.italic] == ["red"]


def test_a_spaced_title_with_a_shadow_is_read_once():
    def paint(canvas):
        canvas.drawString(51, 739, "YOUR TURN", charSpace=3)
        write(canvas, "Draw a card.")
        canvas.drawString(50, 740, "YOUR TURN", charSpace=3)

    assert texts(painted(paint)) == ["YOUR TURN", "Draw a card."]


def test_a_drawn_bullet_and_an_underline_are_seen():
    def paint(canvas):
        write(canvas, "Setup", "Draw a card.")
        write(canvas, "time", x=80)
        canvas.line(50, 698.5, 99, 698.5)
        canvas.circle(42, 691, 1.5, fill=1)

    lines, _ = read(painted(paint))
    assert [(plain(line.words), line.is_marked) for line in lines] == [("Setup time", True), ("• Draw a card.", False)]


@pytest.mark.parametrize("alignment", ["TOP", "MIDDLE"])
@pytest.mark.parametrize("rules", [[], [("GRID", (0, 0), (-1, -1), 0.5, "black")]])
def test_a_table_keeps_its_wrapped_and_its_empty_cells(rules, alignment):
    rows = [["Fish", "Cost", "Effect"], ["Cod", "2", f"{LONG} card."], ["Eel", "", "None"]]
    cells = [[Paragraph(cell, BODY) for cell in row] for row in rows]
    table = DrawnTable(cells, [60, 60, 150], style=[*rules, ("VALIGN", (0, 0), (-1, -1), alignment)], hAlign="LEFT")
    data = flowed([Paragraph("Catch", HEADING), table, Paragraph("Then sail.", BODY)])
    assert tables(data) == [rows]


def test_a_table_of_a_text_box_for_each_column_is_read_by_rows():
    def paint(canvas):
        write(canvas, "Fish", "Cod", "Eel")
        write(canvas, "Points", "2", "5", x=150)

    assert tables(painted(paint)) == [[["Fish", "Points"], ["Cod", "2"], ["Eel", "5"]]]


def test_pictures_drawings_and_icons_are_kept_and_a_background_is_not():
    def paint(canvas):
        canvas.drawImage(bitmap("ivory"), 0, 0, 595, 842)
        for y in (700, 670):
            write(canvas, "Pay", y=y)
            canvas.drawImage(bitmap("gold"), 70, y - 2, 11, 11)
            write(canvas, "to sail.", x=84, y=y)
        canvas.drawImage(bitmap("navy"), 50, 500, 144, 144)
        write(canvas, "The route is a ring.", y=450)
        canvas.circle(120, 350, 72)

    blocks, document = read(painted(paint))
    assert list(map(type, blocks)) == [Line, Line, Picture, Line, Picture]
    (icon,) = document.icons.values()
    assert plain(blocks[0].words) == plain(blocks[1].words) == f"Pay {icon.markup} to sail."
    assert len(document.files) == 3
    saved = Image.open(io.BytesIO(document.files[Path(blocks[2].file)]))
    assert (blocks[2].width, saved.getpixel((9, 9))) == ("51mm", (0, 0, 128, 255))
    assert document.remarks.left_out() == ["backgrounds and ornaments: page 1"]


def test_a_picture_stays_in_its_column():
    def paint(canvas):
        write(canvas, "The board is set up as here.")
        canvas.drawImage(bitmap("navy"), 50, 560, 130, 130)
        write(canvas, "Then the game begins.", y=540)
        write(canvas, "Here start the first and last", *["words of the other column"] * 14, x=195)

    assert list(map(type, read(painted(paint))[0])) == [Line, Picture, Line, Line]


def test_cells_that_nearly_touch_are_told_apart_by_lining_up():
    rows = [["Trawler", "Holds six"], ["Skiff", "Is fast"], ["Trawler", "Is slow"]]

    def paint(canvas):
        for index, (boat, effect) in enumerate(rows):
            write(canvas, boat, y=700 - 14 * index)
            write(canvas, effect, x=87, y=700 - 14 * index)

    assert tables(painted(paint)) == [rows]


def test_lines_that_open_alike_are_no_table():
    rules = ["Units may move.", "Units can fight.", "Units never fly."]

    def paint(canvas):
        for index, rule in enumerate(rules):
            write(canvas, rule[:5], y=700 - 14 * index)
            write(canvas, rule[6:], x=75.6, y=700 - 14 * index)

    assert tables(painted(paint)) == []


def test_the_round_bullets_of_word_make_a_list_and_no_table():
    def paint(canvas):
        for y in (700, 688, 676):
            write(canvas, "o", y=y)
            write(canvas, "Draw a card.", x=68, y=y)

    assert texts(painted(paint)) == ["• Draw a card."] * 3


def scan(canvas):
    canvas.drawImage(bitmap("gray"), 0, 0, 595, 842)


def test_a_scanned_page_among_others_is_named():
    _, document = read(painted(lambda canvas: write(canvas, LONG), scan))
    second_page = document.remarks.page_starts[1]
    assert document.remarks.doubts == [(second_page, "this page is a picture, so any words in it are not read")]


REFUSED = {
    "as a scan has": lambda: painted(scan),
    "is blank": lambda: painted(write),
    "locked with a password": lambda: painted(lambda canvas: write(canvas, LONG), encrypt="secret"),
    "damaged": lambda: painted(lambda canvas: write(canvas, LONG))[:300],
    "which letters they show": lambda: painted(lambda canvas: write(canvas, *["!\"#$ %&'( )*+,-./ 0#$%&"] * 9)),
    f"has {MOST_PAGES + 1} pages": lambda: painted(*[write] * (MOST_PAGES + 1)),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_one_that_cannot_be_read_is_refused_with_its_cause_and_a_remedy(cause):
    with pytest.raises(InputError) as refusal:
        read(REFUSED[cause]())
    (fault,) = refusal.value.faults
    assert cause in fault.message
    assert fault.hint


def test_a_bullet_needs_no_space_and_the_lines_under_its_item_stay_apart():
    def paint(canvas):
        write(canvas, LONG, "•Sail as far as the wind and the tide will take your boat in one turn of the game")
        write(canvas, "north (with the wind behind you)", "south (with the wind before you)", x=90, y=676)

    assert [text[:5] for text in texts(painted(paint))] == ["Each ", "•Sail", "north", "south"]


def test_items_with_hanging_lines_and_no_markers_stay_apart():
    def paint(canvas):
        write(canvas, "1 board of the bay (the one with the", "", "1 card of the goals (the one numbered")
        write(canvas, "lighthouse in a corner, on the left)", "", "7 to 12)", x=60, y=688)

    assert texts(painted(paint)) == [
        "1 board of the bay (the one with the lighthouse in a corner, on the left)",
        "1 card of the goals (the one numbered 7 to 12)",
    ]


def test_a_line_is_marked_by_an_underline_in_pieces_and_not_by_a_highlight_on_a_part():
    def paint(canvas):
        canvas.setFillColor("yellow")
        canvas.rect(50, 697, 60, 12, stroke=0, fill=1)
        canvas.setFillColor("black")
        write(canvas, "Event cards are red.", "", "Landing on a reef", "", LONG)
        canvas.line(50, 674, 90, 674)
        canvas.line(90, 674, 128, 674)

    assert [line.is_marked for line in read(painted(paint))[0]] == [False, True, False]


def test_a_picture_follows_a_heading_that_is_too_short_to_reach_it():
    def paint(canvas):
        write(canvas, f"{LONG} card.", "", "Boats")
        canvas.drawImage(bitmap("red"), 250, 560, 100, 100)

    assert [type(block) for block in read(painted(paint))[0]] == [Line, Line, Picture]


def test_an_address_at_the_edge_of_a_page_is_a_running_head():
    def paint(canvas):
        write(canvas, "Saved from https://example.org/bay", y=820)
        write(canvas, LONG)

    assert texts(painted(paint)) == [LONG]


def test_shaded_cells_of_figures_and_asterisks_stay_in_their_table():
    rows = [[f"Boat of kind {number}", str(number), "*", "Sails three spaces"] for number in range(8)]

    def paint(canvas):
        for index, row in enumerate(rows):
            for cell, x, width in zip(row, (50, 150, 190, 210), (95, 35, 15, 120), strict=True):
                canvas.setFillGray(0.8)
                canvas.rect(x, 695 - 16 * index, width, 16, stroke=0, fill=1)
                canvas.setFillGray(0)
                canvas.drawString(x + 4, 700 - 16 * index, cell)

    assert tables(painted(paint)) == [rows]


def test_a_ligature_that_is_called_an_f_gets_its_letters_back_with_a_doubt():
    def paint(canvas):
        text = canvas.beginText(50, 700)
        for part in ["Half of the ", 180, "rst ", 180, "eet is di", 195, "erent."]:
            text.setHorizScale(100 if isinstance(part, str) else part)
            text.textOut(part if isinstance(part, str) else "f")
        canvas.drawText(text)

    (line,), document = read(painted(paint))
    assert plain(line.words) == "Half of the first fleet is different."
    assert "guessed" in document.remarks.unsure()[0]


def tagged(*paragraphs):
    """A PDF of one page. Each paragraph is its tag and its lines, all set alike with no room between."""
    painting, elements = "", []
    for mark, (tag, *lines) in enumerate(paragraphs):
        painting += f"/{tag} <</MCID {mark}>> BDC {' '.join(f'({line}) Tj T*' for line in lines)} EMC "
        elements.append(f"<</Type/StructElem /S/{tag} /P 5 0 R /Pg 3 0 R /K {mark}>>")
    painting = f"BT /F 10 Tf 12 TL 50 700 Td {painting} ET"
    children = " ".join(f"{6 + mark} 0 R" for mark in range(len(elements)))
    objects = [
        "<</Type/Catalog /Pages 2 0 R /StructTreeRoot 5 0 R /MarkInfo <</Marked true>>>>",
        "<</Type/Pages /Kids [3 0 R] /Count 1>>",
        "<</Type/Page /Parent 2 0 R /MediaBox [0 0 600 800] /Contents 4 0 R /StructParents 0"
        " /Resources <</Font <</F <</Type/Font /Subtype/Type1 /BaseFont/Helvetica>>>>>>>>",
        f"<</Length {len(painting)}>> stream\n{painting}\nendstream",
        f"<</Type/StructTreeRoot /K [{children}] /ParentTree <</Nums [0 [{children}]]>>>>",
        *elements,
    ]
    body = "".join(f"{number} 0 obj {text} endobj\n" for number, text in enumerate(objects, 1))
    return f"%PDF-1.7\n{body}trailer <</Root 1 0 R>>".encode()


def test_tags_tell_the_headings_and_paragraphs_that_looks_do_not():
    data = tagged(("H2", "Setup"), ("P", f"{LONG} net."), ("P", f"{LONG} cod.", "Then sail."))
    assert texts(data) == ["Setup", f"{LONG} net.", f"{LONG} cod. Then sail."]
    assert [line.heading_level for line in read(data)[0]] == [2, None, None]


def test_a_sentence_that_was_broken_by_hand_is_joined_across_its_tags():
    assert texts(tagged(("P", LONG), ("P", "card."))) == [f"{LONG} card."]


def test_a_line_as_long_as_wrapped_ones_goes_on_in_capitals():
    data = painted(lambda canvas: write(canvas, LONG, "card.", "", f"{LONG[:-8]} RED", "OR BLUE FISH"))
    assert texts(data) == [f"{LONG} card.", f"{LONG[:-8]} RED OR BLUE FISH"]


@pytest.mark.parametrize(("gap", "wider_gap", "space"), [(1.6, 2.6, 2.8), (0, 0, 2.3)])
def test_letters_that_are_painted_one_by_one_keep_their_words(gap, wider_gap, space):
    def paint(canvas):
        x = 50
        for index, letter in enumerate("Storm warnings"):
            canvas.drawString(x, 700, letter.strip())
            x += (canvas.stringWidth(letter.strip()) or space) + (wider_gap if index % 3 == 2 else gap)

    assert texts(painted(paint)) == ["Storm warnings"]


def test_a_bullet_with_no_words_is_no_line():
    data = painted(lambda canvas: write(canvas, "Sail.", "", "•", "", "Fish."))
    assert texts(data) == ["Sail.", "Fish."]
    assert read(data)[1].remarks.left_out() == ["backgrounds and ornaments: page 1"]


def ruled(canvas, rows, *style):
    table = DrawnTable(rows, style=[("GRID", (0, 0), (-1, -1), 0.5, "black"), *style])
    table.wrapOn(canvas, 500, 500)
    table.drawOn(canvas, 50, 400)


def test_a_table_goes_on_over_a_page_and_gives_up_its_title():
    names, cod, eel, ray = ["Fish", "Points"], ["Cod", "2"], ["Eel", "5"], ["Ray", "7"]
    large = ("FONT", (0, 0), (-1, 0), "Helvetica", 20)
    data = painted(
        lambda canvas: ruled(canvas, [["Catch", ""], names, cod], large),
        lambda canvas: ruled(canvas, [names, eel, ray]),
    )
    assert (texts(data), tables(data)) == (["Catch"], [[names, cod, eel, ray]])


def test_one_ruled_row_is_a_table():
    row = ["1", "2", "Lose a turn", "Swap boats"]
    assert tables(painted(lambda canvas: ruled(canvas, [row]))) == [[row]]


def test_numbered_headings_one_under_another_are_no_table():
    def paint(canvas):
        canvas.setFont("Helvetica-Bold", 10)
        for index, (number, name) in enumerate([("4", "Shop"), ("4.1", "Nets"), ("4.1.1", "Trawls")]):
            write(canvas, number, y=700 - 22 * index)
            write(canvas, name, x=82, y=700 - 22 * index)

    assert [text.split() for text in texts(painted(paint))] == [["4", "Shop"], ["4.1", "Nets"], ["4.1.1", "Trawls"]]


def test_a_large_footer_is_no_title():
    def paint(canvas):
        write(canvas, LONG, y=500)
        canvas.setFont("Helvetica", 14)
        write(canvas, "Harbour Games", y=40)

    assert "Harbour" not in " ".join(texts(painted(paint, paint)))


def test_a_dash_within_a_wrapped_sentence_opens_no_item():
    assert texts(painted(lambda canvas: write(canvas, LONG, "- if any - card."))) == [f"{LONG} - if any - card."]


def test_the_ligatures_of_a_nameless_font_from_tex_are_spelled_out():
    font = b"/Type3 /FontMatrix [.001 0 0 .001 0 0] /FontBBox [0 0 500 700] /CharProcs <<>> /Widths [%s]" % (
        b"500 " * 128
    )
    data = tagged(("P", r"The \034sh o\033er a \035ag")).replace(b"/Type1 /BaseFont/Helvetica", font)
    assert texts(data) == ["The fish offer a flag"]


def test_a_number_and_a_dash_open_an_item_before_accented_letters_too():
    data = painted(lambda canvas: write(canvas, "1- Pêche du jour.", "2- Écluse ouverte."))
    assert list(map(number_of, with_markers_apart(read(data)[0]))) == [1, 2]


GERMAN = "Wenn du an der Reihe bist, nimmst du ein Boot und stellst es auf die Karte"
HUNGARIAN = "Minden játékos vesz egy hajót, majd leteszi azt a világítótorony mellé"


@pytest.mark.parametrize(
    ("stated", "words", "language"),
    [
        ("de-AT", GERMAN, "de"),
        ("en-US", LONG, "en"),
        ("de", LONG, "en"),
        ("it", GERMAN, "de"),
        (None, GERMAN, "de"),
        ("en-US", HUNGARIAN, None),
        ("hu", HUNGARIAN, "hu"),
    ],
)
def test_the_words_tell_the_language_better_than_the_file_does(stated, words, language):
    Path("rules.pdf").write_bytes(painted(lambda canvas: write(canvas, *[words] * 4), lang=stated))
    assert from_document(Reader(), Path("rules.pdf"), Path("game.yaml")).language == language


@pytest.mark.parametrize(("rise", "overhang", "struck"), [(3, 0, "or two"), (-1.5, 0, ""), (3, 90, "")])
def test_a_line_through_words_strikes_them_out(rise, overhang, struck):
    def paint(canvas):
        write(canvas, "Draw one card or two")
        start, end = (50 + canvas.stringWidth(words) for words in ("Draw one card ", "Draw one card or two"))
        canvas.line(start, 700 + rise, end + overhang, 700 + rise)

    (line,), _ = read(painted(paint))
    assert "".join(span.text for span in line.words if span.style.struck) == struck


def test_small_pages_on_one_sheet_are_read_by_their_numbers():
    rules = ["Take a boat.", "Sail to sea.", "Cast a net.", "Sell the fish."]

    def paint(canvas):
        for index, rule in enumerate(rules):
            left, foot = 300 * (index % 2), 400 * (1 - index // 2)
            write(canvas, *[rule] * 8, x=left + 40, y=foot + 300)
            canvas.drawCentredString(left + 150, foot + 150, str(index + 5))

    assert " ".join(texts(painted(paint, pagesize=(600, 800)))) == " ".join(rule for rule in rules for _ in range(8))


@pytest.mark.parametrize("is_accent_first", [True, False])
def test_a_loose_accent_goes_on_the_letter_at_its_place(is_accent_first):
    def paint(canvas):
        accent = (50 + canvas.stringWidth("Zwei W") + 1, 700.4, "¨")
        for part in [accent, (50, 700, "Zwei Wurfel, don´t stop.")][:: 1 if is_accent_first else -1]:
            canvas.drawString(*part)

    assert texts(painted(paint)) == ["Zwei Würfel, don´t stop."]


def with_signs(line):
    """In its font, "#" is a ligature, "~" the hyphen of Word for Mac, and "_" a space."""
    signs = b"3 beginbfchar <23> <00660069> <7E> <002D00AD2010> <5F> <0020> endbfchar"
    font = b"/Helvetica /ToUnicode 9 0 R"
    stream = b"9 0 obj <</Length %d>> stream\n%s\nendstream endobj\ntrailer" % (len(signs), signs)
    return tagged(("P", line)).replace(b"/Helvetica", font).replace(b"trailer", stream)


def test_a_hyphen_of_three_characters_is_one():
    assert texts(with_signs("Deal them face~down -- all.")) == ["Deal them face-down -- all."]


def test_a_space_within_a_ligature_divides_no_word():
    assert texts(with_signs("A sci-# ) Tj [(#) 280 (_) 276 (sh)] TJ ( swims.")) == ["A sci-fi fish swims."]


def test_a_double_spaced_sentence_is_one_paragraph():
    def paint(canvas):
        write(canvas, LONG, "card.")
        write(canvas, LONG, y=650)
        write(canvas, "second card.", y=628)

    assert texts(painted(paint)) == [f"{LONG} card.", f"{LONG} second card."]


def test_a_name_in_two_colours_is_one_line():
    def paint(canvas):
        write(canvas, LONG, y=600)
        canvas.setFont("Helvetica", 20)
        write(canvas, "Stormy")
        canvas.setFillColor("red")
        write(canvas, "Bay", y=678)

    assert texts(painted(paint)) == ["Stormy Bay", LONG]


def test_a_sentence_goes_on_past_a_sidebar():
    def paint(canvas):
        write(canvas, LONG, LONG.lower(), y=400)
        canvas.setFont("Helvetica-Oblique", 8)
        write(canvas, "Ann takes the red", "boat, as ever.", x=450, y=400)

    found = texts(painted(paint, lambda canvas: write(canvas, "card from the deck.")))
    assert found == [f"{LONG} {LONG.lower()} card from the deck.", "Ann takes the red boat, as ever."]


def test_a_short_underlined_heading_is_marked_and_stays_under_a_picture():
    def paint(canvas):
        canvas.drawImage(bitmap("red"), 200, 600, 120, 120)
        write(canvas, "Setup", LONG, y=560)
        canvas.setLineWidth(2)
        canvas.line(50, 558, 76, 558)

    picture, heading, _ = read(painted(paint))[0]
    assert isinstance(picture, Picture)
    assert (plain(heading.words), heading.is_marked) == ("Setup", True)


@pytest.mark.parametrize(("title", "is_kept"), [("Contents", False), ("Costs", True)])
def test_a_table_of_contents_in_two_columns_is_left_out(title, is_kept):
    names = ["Setup", "Turns", "Sailing", "Fishing", "Storms", "Ports", "Scoring", "Ties"]
    rows = [[names[row], row + 1, names[row + 4], row + 5] for row in range(4)]
    story = [Paragraph(title, HEADING), DrawnTable(rows, style=[("GRID", (0, 0), (-1, -1), 0.5, "black")])]
    story += [part for name in names for part in (Paragraph(name, HEADING), Paragraph(f"{LONG} card.", BODY))]
    blocks, document = read(flowed(story))
    assert any(isinstance(block, Table) for block in find_outline(blocks, document)) == is_kept
    assert ("a table of contents: page 1" not in document.remarks.left_out()) == is_kept


def draw_panel(canvas, name, x, y, width=150):
    canvas.roundRect(x - 3, y - 30, width, 42, 4)
    write(canvas, f"{name} phase", "Move one boat along the bay.", "Then draw a card from the pile.", x=x, y=y)


def phases(data):
    return [text.split()[0] for text in texts(data) if " phase" in text]


PANEL_PLACES = {
    "across": [(50, 700), (203, 700), (356, 700), (50, 655), (203, 655), (356, 655)],
    "down": [(50, 700), (50, 655), (203, 700), (203, 655), (356, 700), (356, 655)],
}
PHASES = ["Dawn", "Morning", "Noon", "Evening", "Dusk", "Night"]


@pytest.mark.parametrize("way", PANEL_PLACES)
def test_a_grid_of_panels_is_read_the_way_it_was_painted_and_is_no_table(way):
    def paint(canvas):
        for name, place in zip(PHASES, PANEL_PLACES[way], strict=True):
            draw_panel(canvas, name, *place)

    data = painted(paint)
    assert (phases(data), tables(data), doubts(data)) == (PHASES, [], [])


def test_panels_that_could_be_read_either_way_are_doubted_where_they_start():
    def paint(canvas):
        write(canvas, f"{LONG} card.", y=760)
        for index in (3, 0, 1, 2):
            draw_panel(canvas, PHASES[index], *PANEL_PLACES["down"][index])

    lines, document = read(painted(paint))
    assert phases(painted(paint)) == PHASES[:4]
    assert document.remarks.doubts == [(lines[1].at, "the parts of this page may be in the wrong order")]


def test_no_gutter_runs_through_a_panel():
    def paint(canvas):
        for x, names in ((50, PHASES[:4:2]), (250, PHASES[1:4:2])):
            for y, name in zip((700, 640), names, strict=True):
                write(canvas, f"{name} phase", "Move one boat along the bay.", x=x, y=y)
        for y in (680, 620):
            canvas.rect(40, y, 400, 35)

    assert phases(painted(paint)) == PHASES[:4]


def test_shaded_cells_are_no_panels():
    rows = [["Cod is caught", "Two points each"], ["Eel is caught", "Five points each"]]

    def paint(canvas):
        for y, row in zip((700, 670), rows, strict=True):
            for x, cell in zip((50, 150), row, strict=True):
                canvas.setFillColor("ivory")
                canvas.rect(x - 3, y - 18, 100, 30, stroke=0, fill=1)
                canvas.setFillColor("black")
                write(canvas, *cell.rsplit(" ", 1), x=x, y=y)

    assert tables(painted(paint)) == [rows]


@pytest.mark.parametrize(("last", "kept"), [("Dawn", ["Dawn"]), ("Dusk", ["Dawn", "Dawn", "Dawn", "Dusk"])])
def test_copies_of_a_card_are_read_once_unless_a_word_differs(last, kept):
    def paint(canvas):
        for name, (x, y) in zip(["Dawn"] * 3 + [last], [(50, 700), (50, 400), (300, 700), (300, 400)], strict=True):
            draw_panel(canvas, name, x, y)
            write(canvas, "Cod wins.", x=x, y=y - 60)

    data = painted(paint)
    assert phases(data) == kept
    assert read(data)[1].remarks.left_out().count("further copies of the same card: page 1") == (last == "Dawn")


def test_small_capitals_have_the_size_of_their_first_letters():
    def paint(canvas):
        heading = canvas.beginText(50, 730)
        for size, part in [(14, "Y"), (10.5, "OUR "), (14, "T"), (10.5, "URN")]:
            heading.setFont("Helvetica", size)
            heading.textOut(part)
        canvas.drawText(heading)
        canvas.setFont("Helvetica", 10)
        write(canvas, LONG)

    heading = read(painted(paint))[0][0]
    assert (plain(heading.words), heading.size) == ("YOUR TURN", 14)
    assert not any(span.style.bold for span in heading.words)


def test_words_that_are_drawn_are_doubted():
    def paint(canvas):
        for index in range(9):
            write(canvas, "Pay", y=700 - 14 * index)
            canvas.ellipse(70, 700 - 14 * index, 78 + 2 * index, 707 - 14 * index, fill=1, stroke=0)
            write(canvas, "to sail.", x=80 + 2 * index, y=700 - 14 * index)

    assert doubts(painted(paint)) == [
        "some words on this page may be drawings, so they are kept as icons or pictures: page 1"
    ]


def test_a_table_that_is_mostly_empty_is_doubted():
    cells = [["Cod" if row == column else "" for column in range(5)] for row in range(5)]
    data = flowed([DrawnTable(cells, 50, style=[("GRID", (0, 0), (-1, -1), 0.5, "black")])])
    assert doubts(data) == ["this table may be several, or a frame round other things: page 1"]


def test_a_slightly_smaller_heading_straight_under_another_makes_a_level():
    lines = [(15, "Parts"), (14, "Boats"), TEXT, (14, "Nets"), TEXT, (15, "Setup"), TEXT]
    assert heading_levels(*lines) == [0, 1, 1, 0]


def test_headings_that_were_shrunk_to_fit_are_one_level():
    lines = [(15, "Parts"), TEXT, (14, "Your own turn"), TEXT, (13, "The end of the game"), TEXT, (15, "Ties"), TEXT]
    assert heading_levels(*lines) == [0, 0, 0, 0]


def test_an_abbreviation_is_not_a_heading_in_capitals():
    lines = [(10.2, "USA (Light Team)"), TEXT, (10.2, "USSR (Dark Team)"), TEXT, (10.2, "Independents"), TEXT]
    assert heading_levels(*lines) == [0, 0, 0]


def test_the_colon_in_the_name_of_a_game_makes_no_rule():
    _, opening = outline((24, "Bay: The Card Game"), (10, "Bay: The Card Game is a race for two to four boats."))
    assert [(span.text, span.style.bold) for span in opening.words] == [
        ("Bay: The Card Game is a race for two to four boats.", False)
    ]


def bold_words(data):
    return [span.text.strip() for line in read(data)[0] for span in line.words if span.style.bold]


def test_a_font_that_the_pdf_only_numbers_is_known_by_its_own_file():
    for number, file in enumerate(["Vera.ttf", "VeraBd.ttf"]):
        font = TTFont(f"numbered-{number}", file)
        font.face.name, font.face.stemV = b"F%d" % number, 80
        registerFont(font)

    def paint(canvas):
        line = canvas.beginText(50, 700)
        for number, words in [(0, "Draw "), (1, "two"), (0, " cards.")]:
            line.setFont(f"numbered-{number}", 10)
            line.textOut(words)
        canvas.drawText(line)

    assert bold_words(painted(paint)) == ["two"]


@pytest.mark.parametrize(("font", "bold"), [("Helvetica-Bold", []), ("Helvetica", ["Cast a net."])])
def test_bold_that_all_the_running_text_has_is_dropped(font, bold):
    def paint(canvas):
        canvas.setFont(font, 10)
        write(canvas, f"{LONG} card.")
        canvas.setFont("Helvetica-Bold", 10)
        write(canvas, "Cast a net.", y=650)

    assert bold_words(painted(paint)) == bold


def test_the_number_of_a_footnote_is_raised_though_it_stands_apart():
    def paint(canvas):
        write(canvas, "Round up to 5.")
        canvas.setFont("Helvetica", 8.6)
        write(canvas, "12", x=122, y=704)

    assert texts(painted(paint)) == ["Round up to 5. ¹²"]


def test_a_thick_line_behind_words_is_a_band_and_strikes_nothing_out():
    def paint(canvas):
        canvas.setLineWidth(14)
        canvas.setStrokeColor("lightblue")
        canvas.line(50, 703, 50 + canvas.stringWidth(LONG), 703)
        write(canvas, LONG)

    (line,), _ = read(painted(paint))
    assert line.is_marked
    assert not any(span.style.struck for span in line.words)


def test_a_diagram_is_kept_whole_with_the_labels_round_it():
    def paint(canvas):
        write(canvas, f"{LONG} card,", f"{LONG} net.", y=760)
        canvas.setFont("Helvetica-Bold", 10)
        write(canvas, "Setup", y=715)
        canvas.setFont("Helvetica", 10)
        canvas.drawImage(bitmap("red"), 110, 600, 100, 100)
        for name, x, y in [("Harbour", 65, 680), ("Draw pile", 60, 620), ("Open sea", 218, 650)]:
            write(canvas, name, x=x, y=y)

    data = painted(paint)
    assert worded(data)[-2:] == ["Setup", "[]"]
    assert pictures(data)[0].width == "72mm"  # from the left of "Draw pile" to the right of "Open sea"
    assert doubts(data) == ["the words round a diagram on this page are kept in its picture: page 1"]


def test_a_sample_card_is_one_picture():
    def paint(canvas):
        write(canvas, f"{LONG} card.", y=760)
        canvas.roundRect(100, 520, 140, 200, 5)
        canvas.drawImage(bitmap("red"), 105, 560, 130, 130)
        for words, x, y in [("Fishing boat", 140, 700), ("3", 108, 700), ("2", 225, 700), ("Sails twice", 145, 535)]:
            write(canvas, words, x=x, y=y)

    assert worded(painted(paint)) == [f"{LONG} card.", "[]"]


def test_a_column_of_pictures_keeps_its_captions_and_cuts_no_sentence():
    def paint(canvas):
        write(
            canvas,
            *["and each player sails a boat out to the open sea"] * 20,
            "and the player with the most fish on board is",
        )
        canvas.setFont("Helvetica-Bold", 10)
        canvas.drawCentredString(330, 700, "Wind")
        canvas.setFont("Helvetica", 10)
        for color, y in [("red", 590), ("blue", 470)]:
            canvas.drawImage(bitmap(color), 280, y, 100, 100)
            canvas.drawCentredString(330, y - 12, f"A {color} flag")

    text, *rest = worded(painted(paint, lambda canvas: write(canvas, "the winner.")))
    assert text.endswith("on board is the winner.")
    assert rest == ["Wind", "[A red flag]", "[A blue flag]"]


def test_a_short_heading_on_a_drawn_band_is_no_picture():
    def paint(canvas):
        canvas.roundRect(45, 715, 260, 34, 6)
        write(canvas, f"{LONG} card.")
        canvas.setFont("Helvetica", 20)
        write(canvas, "Goal", y=725)

    assert worded(painted(paint)) == ["Goal", f"{LONG} card."]


def test_an_icon_under_a_name_stays_in_its_cell():
    def paint(canvas):
        canvas.grid([45, 110, 300], [712, 662, 612])
        for name, color, y in [("Cod", "red", 700), ("Eel", "blue", 650)]:
            write(canvas, name, y=y)
            write(canvas, "Worth two points when", "it is sold at the harbour.", x=115, y=y)
            canvas.drawImage(bitmap(color), 50, y - 32, 26, 26)

    (table,), _ = read(painted(paint))
    assert [letters(row[0]) for row in table.rows] == ["Cod \ufffc", "Eel \ufffc"]


def test_an_icon_far_to_the_right_of_a_name_ends_its_line():
    def paint(canvas):
        write(canvas, "The red side")
        canvas.drawImage(bitmap("red"), 220, 696, 18, 18)
        write(canvas, f"{LONG} card.", y=670)

    assert worded(painted(paint))[0] == "The red side \ufffc"


@pytest.mark.parametrize(("side", "is_doubted"), [(450, True), (300, False)])
def test_a_picture_that_must_shrink_much_is_doubted(side, is_doubted):
    def paint(canvas):
        write(canvas, f"{LONG} card.")
        canvas.drawImage(bitmap("red"), 50, 200, side, side)

    assert len(doubts(painted(paint))) == is_doubted


@pytest.mark.parametrize(("largest", "is_title"), [("10+", False), ("2-4", False), ("1830", True), ("Go", True)])
def test_an_age_or_a_count_of_players_is_no_title(largest, is_title):
    first = outline((24, largest), TEXT, TEXT)[0]
    assert isinstance(first, Heading) == is_title


def test_small_letters_under_the_title_head_no_section():
    blocks = outline((24, "Bay"), (13, "working title"), TEXT, *[(13, "Setup"), TEXT, (13, "Play"), TEXT] * 2)
    assert "working title" not in [plain(block.words) for block in blocks if isinstance(block, Heading)]


@pytest.mark.parametrize("order", [[(4, 1), (2, 3)], [(8, 1), (2, 7), (6, 3), (4, 5)]])
def test_a_booklet_is_read_by_its_page_numbers(order):
    names = [*PHASES, "Storm", "Calm"]

    def sheet(numbers):
        def paint(canvas):
            for x, number in zip((40, 440), numbers, strict=True):
                write(canvas, f"{names[number - 1]} ends the turn.", x=x, y=300)
                write(canvas, str(number), x=x + 160, y=30)

        return paint

    data = painted(*map(sheet, order), pagesize=(800, 600))
    assert texts(data) == [f"{name} ends the turn." for name in names[: 2 * len(order)]]


@pytest.mark.parametrize(("over", "written"), [("Fish + boats", "(Fish + boats) / 25"), ("Fish", "Fish / 25")])
def test_a_fraction_is_written_on_one_line(over, written):
    def paint(canvas):
        half = canvas.stringWidth(over) / 2
        canvas.drawCentredString(200, 704, over)
        canvas.line(200 - half, 700, 200 + half, 700)
        canvas.drawCentredString(200, 690, "25")

    assert texts(painted(paint)) == [written]


def test_a_large_name_that_opens_a_paragraph_is_a_line_of_its_own():
    def paint(canvas):
        line = canvas.beginText(50, 700)
        for size, words in [(16, "Your turn: "), (10, f"{LONG} card.")]:
            line.setFont("Helvetica", size)
            line.textOut(words)
        canvas.drawText(line)

    lines, _ = read(painted(paint))
    assert [(plain(line.words), line.size) for line in lines] == [("Your turn:", 16), (f"{LONG} card.", 10)]


def test_notes_within_the_frame_of_a_table_are_in_no_cell():
    def paint(canvas):
        canvas.rect(45, 640, 200, 72)
        canvas.line(145, 672, 145, 712)
        canvas.line(45, 692, 245, 692)
        for row, y in [(("Cod", "2"), 700), (("Eel", "5"), 680)]:
            write(canvas, row[0], y=y)
            write(canvas, row[1], x=150, y=y)
        write(canvas, "Eels slip away.", y=650)

    data = painted(paint)
    assert (tables(data), texts(data)) == ([[["Cod", "2"], ["Eel", "5"]]], ["Eels slip away."])


def test_a_title_may_open_each_part():
    part = [(24, "The Bay"), TEXT, (14, "Setup"), TEXT, (14, "Play"), TEXT]
    headings = [(plain(one.words), one.level == 0) for one in outline(*part, *part) if isinstance(one, Heading)]
    assert headings == [("The Bay", True), *[("Setup", False), ("Play", False)] * 2]


@pytest.mark.parametrize(("room_before", "is_heading"), [(0, False), (1, True)])
def test_capitals_that_end_a_wrapped_line_are_no_heading(room_before, is_heading):
    rooms = {f"{LONG} card.": 1, LONG: 1, "OTHER FISH": room_before, f"{LONG} net.": 1}
    lines = [Line((Span(text),), at, size=10, room_before=room) for at, (text, room) in enumerate(rooms.items())]
    _, document = read(painted(lambda canvas: write(canvas, LONG)))
    assert any(isinstance(block, Heading) for block in find_outline(lines, document)) == is_heading
