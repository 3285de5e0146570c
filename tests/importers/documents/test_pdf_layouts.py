"""Pages that were laid out by hand, where the order of painting says little: tables, pictures and headings."""

import io
from pathlib import Path

import pytest
from fontTools.ttLib import TTFont as FontFile
from PIL import Image
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont

from aids.files import FONTS
from aids.files.reader import Reader
from aids.importers.documents import from_document
from aids.importers.documents.content import Heading, Listing, Prose, letters, plain
from aids.importers.documents.outline import find_outline
from tests.importers.documents.pdfs import (
    LONG,
    TEXT,
    bitmap,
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


def write_rows(canvas, rows, lefts=(50, 150), y=700):
    for index, row in enumerate(rows):
        for cell, x in zip(row, lefts, strict=False):
            write(canvas, cell, x=x, y=y - 14 * index)


def test_a_column_that_was_painted_apart_joins_its_table():
    def paint(canvas):
        write_rows(canvas, [["2", "3"], ["8", "7"], ["5", "4"]], lefts=(110, 140))
        write(canvas, f"{LONG} card.", y=600)
        write_rows(canvas, [["Players"], ["Cards"], ["Boats"]])

    assert tables(painted(paint)) == [[["Players", "2", "3"], ["Cards", "8", "7"], ["Boats", "5", "4"]]]


@pytest.mark.parametrize("name_alone", [[], [["Rare fish", ""]]])
def test_parts_of_a_table_are_joined_by_their_places(name_alone):
    rows = [["Cod", "2"], ["Eel", "5"], *name_alone, ["Ray", "7"], ["Tuna", "9"], ["Whale", "12"]]

    def paint(canvas):
        write_rows(canvas, rows[-3:-1], y=700 - 14 * (len(rows) - 3))
        write(canvas, f"{LONG} card.", y=500)
        write_rows(canvas, rows[:-3])
        write(canvas, f"{LONG} net.", y=400)
        write_rows(canvas, rows[-1:], y=700 - 14 * (len(rows) - 1))

    assert tables(painted(paint)) == [rows]


def test_a_short_line_under_a_table_is_no_row():
    def paint(canvas):
        write_rows(canvas, [["Cod", "2"], ["Eel", "5"], ["Ray", "7"], ["Then sail."]])

    assert texts(painted(paint)) == ["Then sail."]


def test_a_row_that_a_page_ends_within_is_one_row():
    first = [["Fish", "Effect"], ["Cod", "Draw a card."], ["Eel", "Each other player must"]]
    second = [["Fish", "Effect"], ["(rare)", "lose a net."], ["Ray", "Sail again."]]
    (table,) = tables(painted(lambda canvas: write_rows(canvas, first), lambda canvas: write_rows(canvas, second)))
    assert table[2:] == [["Eel (rare)", "Each other player must lose a net."], ["Ray", "Sail again."]]


def test_a_cell_keeps_the_line_breaks_that_were_typed():
    def paint(canvas):
        write_rows(canvas, [["Cod", "Draw two cards and keep one of them."], ["Ray", "Sail again."], ["Eel"]])
        write(canvas, "Roll a die", "1-3: Lose a net", x=150, y=672)

    (table,), _ = read(painted(paint))
    assert list(map(letters, table.rows[-1])) == ["Eel", "Roll a die\n1-3: Lose a net"]


def test_contents_with_leaders_and_heads_that_name_a_section_are_left_out():
    names = ["Setup", "Sailing", "Fishing", "Scoring"]

    def contents(canvas):
        for number, name in enumerate(names, 2):
            write(canvas, f"{name} {' .' * 40 * (number > 2)}", y=700 - 14 * number)
            canvas.drawRightString(330, 700 - 14 * number, str(number))

    def section(number, name):
        def paint(canvas):
            write_rows(canvas, [[name.upper(), str(number)]], lefts=(50, 500), y=800)
            write(canvas, f"{LONG} card.", y=680)
            canvas.setFontSize(14)
            write(canvas, name)

        return paint

    data = painted(contents, *(section(number, name) for number, name in enumerate(names, 2)))
    found = [plain(block.words) for block in find_outline(*read(data)) if isinstance(block, Heading | Prose)]
    assert found == [text for name in names for text in (name, f"{LONG} card.")]


def test_cells_that_lay_out_a_page_are_read_row_by_row():
    def paint(canvas):
        for name, x, y in [("Cod", 50, 700), ("Eel", 300, 660), ("Ray", 50, 600), ("Tuna", 300, 590)]:
            write(canvas, f"{name} is caught with any net that", "lies in the open sea.", x=x, y=y)

    assert [text.split()[0] for text in texts(painted(paint))] == ["Cod", "Eel", "Ray", "Tuna"]


def test_words_that_are_cropped_away_are_not_read():
    def paint(canvas):
        write(canvas, "Take a boat.", y=760)
        window = canvas.beginPath()
        window.rect(40, 690, 200, 30)
        canvas.clipPath(window, stroke=0)
        write(canvas, "Shown.")
        write(canvas, "Hidden.", y=600)

    assert texts(painted(paint)) == ["Take a boat.", "Shown."]


def test_pictures_in_a_row_keep_their_names_under_them_at_a_size_that_can_be_read():
    def paint(canvas):
        write(canvas, f"{LONG} card, and then it is the turn", "of the next player.", y=760)
        for index, name in enumerate(["cod", "eel", "ray", "tuna", "whale", "crab"]):
            canvas.drawImage(bitmap("red"), 70 + 80 * index, 640, 50, 50)
            canvas.drawCentredString(95 + 80 * index, 628, name)

    Path("rules.pdf").write_bytes(painted(paint))
    text = from_document(Reader(), Path("rules.pdf"), Path("game.yaml")).text
    assert "alt: cod eel ray tuna whale crab" in text
    assert "caption:" not in text
    assert "width: 95mm" in text  # 452 points wide, with type of 10 points that may shrink to 6


@pytest.mark.parametrize(("font", "opening"), [("Helvetica-Oblique", "Here"), ("Helvetica", "Figure 2:")])
def test_a_paragraph_that_is_set_apart_under_a_picture_is_its_caption(font, opening):
    lines = [f"{opening} the red boat sails round the", "lighthouse, and then it catches two cod", "in the open sea."]

    def paint(canvas):
        write(canvas, f"{LONG} card, and then it is the turn", "of the next player.", y=760)
        canvas.drawImage(bitmap("red"), 50, 600, 200, 100)
        canvas.setFont(font, 10)
        write(canvas, *lines, y=588)

    assert worded(painted(paint))[1:] == [f"[{' '.join(lines)}]"]


def test_fine_print_on_a_picture_stays_in_it():
    def paint(canvas):
        write(canvas, f"{LONG} card, and then it is the turn", "of the next player.", y=760)
        canvas.drawImage(bitmap("red"), 50, 600, 80, 110)
        canvas.setFontSize(4)
        write(canvas, "Sail twice in each of your turns", "if there is no storm in the bay", x=55, y=640)

    assert worded(painted(paint))[1:] == ["[]"]
    assert pictures(painted(paint))[0].labels.startswith("Sail twice")


def test_a_glow_behind_letters_is_no_icon_and_brackets_close_up_to_one():
    def paint(canvas):
        canvas.drawImage(bitmap("yellow"), 55, 697, 24, 12)
        write(canvas, "Harbours")
        write(canvas, "Pay a coin (", y=650)
        canvas.drawImage(bitmap("red"), 103, 649, 9, 9)
        write(canvas, ") to sail.", x=113, y=650)

    assert worded(painted(paint)) == ["Harbours", "Pay a coin (\ufffc) to sail."]


@pytest.mark.parametrize(
    ("lines", "paragraphs"),
    [
        ([f"{LONG} card.", "-Heal a wound.", "-Draw a card."], 3),
        ([f"5.1.1. {LONG} card", f"5.1.2. {LONG} net"], 2),
        (["- Each player takes a boat and rolls a die, and sails on 4-", "6. Then the next player rolls."], 1),
        (
            [
                "1. Draw a card, and keep it or not (your choice)",
                "Then the next player sails, and then the last one does.",
            ],
            2,
        ),
    ],
)
def test_what_opens_a_line_tells_whether_it_goes_on(lines, paragraphs):
    assert len(texts(painted(lambda canvas: write(canvas, *lines)))) == paragraphs


def test_a_sentence_goes_on_past_a_picture_that_narrows_it():
    def paint(canvas):
        write(canvas, f"{LONG} card.", y=760)
        write(canvas, "The first player takes the")
        canvas.drawImage(bitmap("red"), 50, 590, 100, 100)
        write(canvas, "red boat, and sails.", y=560)

    prose = [letters(block.words) for block in find_outline(*read(painted(paint))) if isinstance(block, Prose)]
    assert prose[-1] == "The first player takes the red boat, and sails."


def test_one_larger_heading_among_sections_takes_in_none():
    lines = [(14, "Setup"), TEXT, (14, "Sailing"), TEXT, (17, "Storms"), TEXT, (14, "Scoring"), TEXT]
    assert heading_levels(*lines) == [0, 0, 0, 0]


def test_a_heading_with_no_number_does_not_break_a_series():
    lines = [(14, "1 Play"), (12, "1.1 Sail"), TEXT, (14, "Winds"), TEXT, (12, "1.2 Fish"), TEXT, (14, "2 End"), TEXT]
    assert heading_levels(*lines) == [0, 1, 2, 1, 0]


def test_a_heading_takes_the_rank_of_those_that_it_counts_with():
    lines = [(16, "Phase 1: Sail"), TEXT, (12, "Winds"), TEXT, (12, "Phase 2: Fish"), TEXT, (16, "Phase 3: Sell"), TEXT]
    assert heading_levels(*lines) == [0, 1, 0, 0]


def test_a_heading_on_a_band_outranks_its_like():
    def paint(canvas):
        for index, name in enumerate(["Setup", "Boats", "Nets", "Play", "Sailing", "Fishing"]):
            y = 760 - 50 * index
            write(canvas, f"{LONG} card.", y=y - 20)
            canvas.saveState()
            if index % 3 == 0:
                canvas.rect(45, y - 4, 400, 16, fill=1)
                canvas.setFillGray(1)
            canvas.setFont("Helvetica-Bold", 12)
            write(canvas, name, y=y)
            canvas.restoreState()

    levels = [block.level for block in find_outline(*read(painted(paint))) if isinstance(block, Heading)]
    assert [level - levels[0] for level in levels] == [0, 1, 1, 0, 1, 1]


def test_the_title_may_come_after_the_first_column():
    sections = [line for name in ("Setup", "Sailing", "Storms") for line in ((12, name), TEXT)]
    headings = [one for one in outline(*sections, (24, "Bay"), *sections * 3) if isinstance(one, Heading)]
    assert [plain(heading.words) for heading in headings if heading.level == 0] == ["Bay"]


def test_an_item_in_another_typeface_is_no_heading():
    def paint(canvas):
        write(canvas, f"{LONG} card.", y=760)
        for number, item in enumerate(["Take a boat.", "Sail", "Draw a card.", "Sell your fish."], 1):
            canvas.setFont("Times-Roman" if number == 2 else "Helvetica", 10)
            write(canvas, f"{number}. {item}", y=730 - 14 * number)

    (listing,) = [block for block in find_outline(*read(painted(paint))) if isinstance(block, Listing)]
    assert len(listing.items) == 4


def test_lettered_headings_are_a_level_under_numbered_ones_even_if_one_is_not_all_bold():
    def paint(canvas):
        for index, name in enumerate(["1. Play", "a. Sail", "b. Fish", "c. Sell", "2. End"]):
            write(canvas, f"{LONG} card." * (name != "1. Play"), y=745 - 40 * index)
            canvas.setFont("Helvetica" if name == "b. Fish" else "Helvetica-Bold", 10)
            write(canvas, name, x=50 if name[0].isdigit() else 65, y=760 - 40 * index)
            canvas.setFont("Helvetica", 10)

    levels = [block.level for block in find_outline(*read(painted(paint))) if isinstance(block, Heading)]
    assert [level - levels[0] for level in levels] == [0, 1, 1, 1, 0]


def test_icons_under_a_heading_of_their_own_are_a_column():
    def paint(canvas):
        write_rows(canvas, [["Die", "Cost", "Gain"], ["", "4", "5"], ["", "10", "12"]], lefts=(50, 90, 130))
        for index, color in enumerate(["red", "blue"], 1):
            canvas.drawImage(bitmap(color), 52, 698 - 14 * index, 10, 10)

    (table,), _ = read(painted(paint))
    rows = [list(map(letters, row)) for row in table.rows]
    assert rows == [["Die", "Cost", "Gain"], ["\ufffc", "4", "5"], ["\ufffc", "10", "12"]]


def test_the_end_of_a_word_is_not_taken_into_a_picture_that_it_overlaps():
    def paint(canvas):
        canvas.drawImage(bitmap("red"), 50, 610, 90, 90)
        write(canvas, "The captain has no special abili-", "ties,", x=118, y=690)
        write(canvas, "but each other sailor has one of them.", x=146, y=678)

    assert "abilities, but" in " ".join(texts(painted(paint)))


def test_white_labels_keep_their_dark_ground():
    def paint(canvas):
        canvas.rect(0, 0, 600, 850, fill=1)
        canvas.setFillGray(1)
        write(canvas, f"{LONG} card, and then it is the turn", "of the next player.", y=760)
        for index, name in enumerate(["cod", "eel", "ray"]):
            canvas.drawImage(bitmap("red"), 70 + 80 * index, 640, 50, 50)
            canvas.drawCentredString(95 + 80 * index, 628, name)

    (data,) = read(painted(paint))[1].files.values()
    picture = Image.open(io.BytesIO(data)).convert("RGBA")
    assert picture.getpixel((0, picture.height - 1)) == (0, 0, 0, 255)


def test_a_mirrored_icon_is_another_icon():
    def paint(canvas):
        arrow = Image.new("RGB", (40, 40), "red")
        arrow.paste("blue", (0, 0, 20, 40))
        for y, way in [(700, 1), (650, -1)]:
            write(canvas, "Turn the boat", y=y)
            canvas.saveState()
            canvas.transform(way, 0, 0, 1, 120, y)
            canvas.drawImage(ImageReader(arrow), -5, -1, 10, 10)
            canvas.restoreState()

    assert len(read(painted(paint))[1].icons) == 2


def test_a_page_that_is_painted_in_strips_is_pieced_together():
    lines = [f"{LONG} card, and then it is", "the turn of the next player, who does just the same."]

    def paint(canvas):
        for strip in range(0, 100, 12):
            for index, line in enumerate(lines):
                x = 50 + canvas.stringWidth(line[:strip])
                write(canvas, line[strip : strip + 13], x=x, y=700 - 12 * index)

    assert texts(painted(paint)) == [" ".join(lines)]


def test_outlines_drawn_over_letters_make_them_bold_and_are_no_icons():
    def paint(canvas):
        write(canvas, "Round ends when all have sailed.")
        for index in range(5):
            x = 50 + canvas.stringWidth("Round"[:index])
            canvas.ellipse(x + 0.5, 700, x + 5, 707)

    (line,), _ = read(painted(paint))
    assert [(span.text.strip(), span.style.bold) for span in line.words] == [
        ("Round", True),
        ("ends when all have sailed.", False),
    ]


def test_each_icon_of_a_row_is_kept():
    def paint(canvas):
        write(canvas, "Four boats:")
        for index, color in enumerate(["red", "blue", "green", "yellow"]):
            canvas.drawImage(bitmap(color), 105 + 18 * index, 698, 12, 12)

    assert worded(painted(paint)) == ["Four boats: \ufffc \ufffc \ufffc \ufffc"]


def test_an_icon_beside_the_middle_of_a_sentence_leads_it():
    def paint(canvas):
        write(
            canvas, "Draw a card from the pile of any other", "player, and keep it or give it to the", "next one.", x=80
        )
        canvas.drawImage(bitmap("red"), 52, 680, 22, 22)

    (text,) = worded(painted(paint))
    assert text.startswith("\ufffc Draw a card")


def test_bullets_at_the_top_of_each_page_are_no_running_head():
    def page(name):
        def paint(canvas):
            canvas.circle(45, 803, 1.5, fill=1)
            write(canvas, f"Each player takes a {name}.", "Then the game starts.", x=52, y=800)

        return paint

    assert [text[0] for text in texts(painted(page("boat"), page("net"))) if "Each" in text] == ["•", "•"]


def test_a_hyphen_stays_in_a_document_that_divides_no_words():
    def paint(canvas):
        write(canvas, *[f"{LONG} card {number * 7}." for number in range(60)], y=820)
        write(canvas, f"{LONG} non-", "white card.", y=60)

    assert texts(painted(paint))[-1].endswith("non-white card.")


def test_a_ruled_board_with_pieces_on_it_is_one_picture():
    def paint(canvas):
        write(canvas, f"{LONG} card.", y=760)
        canvas.grid(range(50, 351, 60), range(400, 701, 60))
        for index in range(3):
            canvas.drawImage(bitmap("red"), 60 + 120 * index, 410 + 120 * index, 40, 40)
        write(canvas, "Start", x=300, y=430)

    assert [picture.labels for picture in pictures(painted(paint))] == ["Start"]


def test_less_indented_headings_are_the_higher():
    def paint(canvas):
        for index, name in enumerate(["Actions", "Sail", "Fish", "Events", "Storm", "Calm"]):
            x, y = 80 if index % 3 else 50, 760 - 50 * index
            write(canvas, f"{LONG} card.", x=x, y=y - 14)
            canvas.setFont("Times-Roman" if index % 3 else "Helvetica-Bold", 10)
            write(canvas, name, x=x, y=y)
            canvas.setFont("Helvetica", 10)

    levels = [block.level for block in find_outline(*read(painted(paint))) if isinstance(block, Heading)]
    assert [level - levels[0] for level in levels] == [0, 1, 1, 0, 1, 1]


def test_a_small_caption_is_no_part_of_the_paragraph_close_under_it():
    def paint(canvas):
        canvas.drawImage(bitmap("red"), 50, 700, 120, 60)
        write(canvas, f"{LONG} card, and then it is the turn", "of the next player.", y=679)
        canvas.setFontSize(8)
        write(canvas, "The harbour at night", x=70, y=690)

    assert [picture.alt for picture in pictures(painted(paint))] == ["The harbour at night"]


def test_tiles_that_words_flow_round_are_one_picture():
    def paint(canvas):
        for x, y in [(200, 600), (260, 600), (320, 600), (320, 660)]:
            canvas.drawImage(bitmap("green"), x, y, 60, 60)
        write(canvas, *["and each player sails a boat out to the open sea"] * 4, x=100, y=708)

    assert [picture.width for picture in pictures(painted(paint))] == ["63mm"]  # 180 points


def test_bold_headings_in_small_letters_join_no_item():
    def paint(canvas):
        for index, name in enumerate(["runs", "bombs", "points"]):
            canvas.setFont("Helvetica-Bold", 10)
            write(canvas, name, y=700 - 26 * index)
            canvas.setFont("Helvetica", 10)
            write(canvas, "• four cards of one rank", x=60, y=688 - 26 * index)

    found = find_outline(*read(painted(paint)))
    assert [plain(block.words) for block in found if isinstance(block, Heading)] == ["runs", "bombs", "points"]


def test_a_cell_that_spans_rows_is_in_each():
    def paint(canvas):
        canvas.grid([45, 145, 245], [712, 698, 670])
        canvas.line(145, 684, 245, 684)
        write_rows(canvas, [["Roll", "When"], ["+1", "Calm"], ["", "Noon"]], y=702)

    assert tables(painted(paint)) == [[["Roll", "When"], ["+1", "Calm"], ["+1", "Noon"]]]


def test_a_grid_that_is_nearly_empty_is_a_picture():
    def paint(canvas):
        write(canvas, f"{LONG} card.", y=760)
        canvas.grid(range(50, 211, 20), range(500, 661, 20))
        write_rows(canvas, ["COD"], lefts=(55, 75, 95), y=645)

    assert [picture.labels for picture in pictures(painted(paint))] == ["C O D"]


def test_cards_laid_out_on_a_table_are_a_picture():
    def paint(canvas):
        write(canvas, f"{LONG} card.", y=760)
        canvas.rect(50, 560, 300, 140)
        for index, name in enumerate(["Deck", "Sea", "Bay", "Discard"]):
            canvas.rect(70 + 70 * index, 630, 30, 44)
            write(canvas, name, x=70 + 70 * index, y=615 - 20 * (index % 2))

    assert [picture.labels for picture in pictures(painted(paint))] == ["Deck Sea Bay Discard"]


def test_a_smaller_line_under_an_item_is_a_part_of_it():
    def paint(canvas):
        write(canvas, "• Take a boat from the harbour of your own colour.", "", "• Draw two cards from the pile.")
        canvas.setFontSize(8)
        write(canvas, "Only by day.", x=54, y=690)

    (listing,) = [block for block in find_outline(*read(painted(paint))) if isinstance(block, Listing)]
    assert [len(item) for item in listing.items] == [2, 1]


@pytest.mark.parametrize(
    ("name", "glyphs", "typed", "shown"),
    [("Calibri", {"Ɵ": "t"}, "AcƟons", "Actions"), ("Display", {"e": "E", "a": "A"}, "AeEa", "AEEA")],
)
def test_letters_are_read_as_their_font_shows_them(name, glyphs, typed, shown):
    font = FontFile(FONTS / "dejavu" / "DejaVuSans.ttf")
    for table in font["cmap"].tables:
        table.cmap |= {ord(letter): glyph for letter, glyph in glyphs.items() if table.isUnicode()}
    font["name"].setName(name, 6, 3, 1, 0x409)
    font["name"].setName(name, 6, 1, 0, 0)
    font.save("font.ttf")
    registerFont(TTFont(name, "font.ttf"))

    def paint(canvas):
        canvas.setFont(name, 10)
        write(canvas, typed)

    assert texts(painted(paint)) == [shown]


def test_a_hairline_beside_a_name_is_no_icon():
    def paint(canvas):
        write(canvas, "Harbour")
        line = canvas.beginPath()
        line.moveTo(130, 702.95)
        line.curveTo(135, 703.05, 145, 703.05, 150, 702.95)
        canvas.drawPath(line, stroke=0, fill=1)

    assert worded(painted(paint)) == ["Harbour"]


def test_a_slanted_watermark_puts_no_words_in_capitals():
    def paint(canvas):
        write(canvas, "Move a boat. Add a marker.")
        canvas.translate(200, 300)
        canvas.rotate(45)
        canvas.setFontSize(60)
        canvas.drawString(0, 0, "Draft")

    assert "Move a boat. Add a marker." in texts(painted(paint))


def test_a_column_beside_a_cell_that_spans_rows_loses_no_word():
    costs = ["Cost", "one coin", "two fish", "free"]

    def paint(canvas):
        canvas.grid([45, 145, 245], [712, 698, 670, 656])
        canvas.line(145, 684, 245, 684)
        write_rows(canvas, [["Phase", "Action"], ["Day", "Sail"], ["", "Trade"], ["Night", "Rest"]], y=702)
        write_rows(canvas, zip(costs), lefts=(255,), y=702)

    found = str(tables(painted(paint)) + texts(painted(paint)))
    assert [found.count(cost) for cost in costs] == [1, 1, 1, 1]


def test_fine_print_on_an_ornament_is_kept_as_words():
    def paint(canvas):
        write(canvas, f"{LONG} card.", y=780)
        canvas.drawImage(bitmap("yellow"), 5, 400, 100, 100)
        canvas.drawImage(bitmap("red"), 0, 500, 100, 30)
        canvas.setFontSize(5.5)
        write(canvas, "Pay three coins", x=10, y=450)

    assert "Pay three coins" in texts(painted(paint))


def test_an_underlined_heading_over_a_figure_is_no_fraction():
    def paint(canvas):
        half = canvas.stringWidth("Gold") / 2
        canvas.line(100 - half, 698.5, 100 + half, 698.5)
        canvas.drawCentredString(100, 700, "Gold")
        canvas.drawCentredString(100, 688, "5")

    assert "/" not in "".join(texts(painted(paint)))


def test_two_icons_that_are_cropped_from_one_bitmap_stay_different():
    both = Image.new("RGB", (80, 40), "red")
    both.paste("green", (40, 0, 80, 40))

    def paint(canvas):
        for index, words in enumerate(["Stop at once.", "Sail on."]):
            y = 700 - 40 * index
            write(canvas, words, x=65, y=y)
            canvas.saveState()
            window = canvas.beginPath()
            window.rect(50, y - 2, 12, 12)
            canvas.clipPath(window, stroke=0)
            canvas.drawImage(ImageReader(both), 50 - 12 * index, y - 2, 24, 12)
            canvas.restoreState()

    _, document = read(painted(paint))
    colors = [Image.open(io.BytesIO(data)).convert("RGB").getpixel((20, 20)) for data in document.files.values()]
    assert sorted(colors) == [(0, 128, 0), (255, 0, 0)]


@pytest.mark.parametrize(("x", "text_x", "side"), [(50, 120, "left"), (420, 50, "right")])
def test_a_small_picture_follows_the_paragraph_that_it_stands_beside(x, text_x, side):
    def paint(canvas):
        write(canvas, LONG, "card from the pile and shows it to all.", x=text_x)
        canvas.drawImage(bitmap("navy"), x, 650, 60, 60)
        write(canvas, "Then the tide turns.", y=600)

    blocks, _ = read(painted(paint))
    assert [getattr(block, "side", None) for block in blocks] == [None, side, None]


def test_a_picture_that_words_overlap_at_its_edge_is_no_background():
    def paint(canvas):
        canvas.drawImage(bitmap("tan"), 50, 500, 400, 215)
        write(canvas, LONG, "card from the pile and shows it to all.")

    assert len(pictures(painted(paint))) == 1


def test_grey_words_under_a_picture_are_its_caption():
    def paint(canvas):
        write(canvas, f"{LONG} card.")
        canvas.drawImage(bitmap("navy"), 50, 560, 200, 100)
        canvas.setFillGray(0.6)
        write(canvas, "The red boat is in port.", y=548)

    assert worded(painted(paint))[1:] == ["[The red boat is in port.]"]


def test_fields_of_colour_with_figures_on_them_stay_in_their_picture():
    def paint(canvas):
        write(canvas, f"{LONG} card.")
        for index, color in enumerate(["green", "yellow", "orange"]):
            canvas.setFillColor(color)
            canvas.rect(100, 560 + 20 * index, 150, 20, fill=1, stroke=0)
            canvas.setFillColor("black")
            write(canvas, str(5 * index), x=110, y=566 + 20 * index)
        canvas.circle(200, 590, 8, fill=1)

    (_, picture), document = read(painted(paint))
    assert picture.labels == "0 5 10"
    (data,) = document.files.values()
    assert {(0, 128, 0), (255, 255, 0)} <= {
        color for _, color in Image.open(io.BytesIO(data)).convert("RGB").getcolors(9999)
    }


@pytest.mark.parametrize(("color", "picture_count"), [("red", 1), ("black", 0)])
def test_a_grid_of_letters_in_colours_is_a_picture(color, picture_count):
    def paint(canvas):
        write(canvas, f"{LONG} card.")
        canvas.grid(range(50, 211, 40), range(600, 661, 15))
        for index, letter in enumerate("ABCDABCD"):
            canvas.setFillColor(color if index == 5 else "black")
            write(canvas, letter, x=65 + 40 * (index % 4), y=649 - 15 * (index // 4))

    assert len(pictures(painted(paint))) == picture_count


def test_a_short_sentence_in_the_type_of_the_headings_is_one_too():
    names = ["Setup", "Sailing", "Fishing", "Storms: the will of the gods.", "Catch them all if you can!"]
    assert heading_levels(*(line for name in names for line in ((14, name), TEXT))) == [0] * 5


def test_a_bold_label_close_under_a_list_joins_no_item():
    def paint(canvas):
        write(canvas, "• Take a boat and a net at the end of the turn", x=55)
        canvas.setFont("Helvetica-Bold", 10)
        write(canvas, "Fishing Ends If:", y=688)

    assert texts(painted(paint))[1:] == ["Fishing Ends If:"]


def test_no_line_of_a_widely_spaced_paragraph_is_taken_for_the_label_of_a_picture():
    lines = [
        "Each player takes a boat and puts it",
        "beside the lighthouse, and then draws",
        "a card from the pile",
    ] * 2

    def paint(canvas):
        for y in (720, 500):
            canvas.drawImage(bitmap("navy"), 70, y, 100, 100)
        for index, line in enumerate(lines):
            write(canvas, line, y=708 - 17 * index)
        write(canvas, "North", x=175, y=800)
        write(canvas, "South", x=175, y=730)

    assert " ".join(lines) in " ".join(texts(painted(paint)))


def test_a_drawing_of_thousands_of_paths_is_kept():
    def paint(canvas):
        write(canvas, f"{LONG} card.")
        for index in range(6400):
            canvas.circle(100 + index % 80, 500 + index // 80, 0.6, fill=1, stroke=0)

    assert len(pictures(painted(paint))) == 1


def test_pieces_keep_the_board_that_they_stand_on():
    def paint(canvas):
        write(canvas, f"{LONG} card.")
        canvas.setFillColor("tan")
        canvas.rect(100, 500, 100, 100, fill=1, stroke=0)
        for step in range(5):
            canvas.circle(120 + 15 * step, 520 + 15 * step, 6, fill=0)

    (data,) = read(painted(paint))[1].files.values()
    assert Image.open(io.BytesIO(data)).convert("RGBA").getpixel((9, 9)) == (210, 180, 140, 255)


def test_the_figure_that_opens_a_footnote_is_raised():
    def paint(canvas):
        line = canvas.beginText(50, 100)
        for size, rise, words in [(6, 3, "1"), (8, 0, "Halves are rounded down.")]:
            line.setFont("Helvetica", size)
            line.setRise(rise)
            line.textOut(words)
        canvas.drawText(line)

    assert texts(painted(paint)) == ["¹Halves are rounded down."]


def test_a_numbered_caption_in_a_narrow_margin_stays_with_its_picture():
    def paint(canvas):
        canvas.drawImage(bitmap("navy"), 50, 660, 80, 80)
        write(canvas, "Fig. 1 - Two boats", "in one port.", y=648)
        write(canvas, *[LONG.lower()] * 9, x=138, y=732)

    assert "[Fig. 1 - Two boats in one port.]" in worded(painted(paint))
