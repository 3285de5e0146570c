"""What a PDF shows without naming it: signs, outlined and underlined words, and the order of pages and pictures."""

import io

import pytest
from fontTools.ttLib import TTFont as FontFile
from pypdf import PdfWriter
from pypdf.generic import ArrayObject, DictionaryObject, NameObject, NumberObject, StreamObject, TextStringObject
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont

from aids.files import FONTS
from tests.importers.documents.pdfs import LONG, bitmap, doubts, painted, pictures, read, texts, worded, write

DEJAVU = FONTS / "dejavu" / "DejaVuSans.ttf"


def test_the_letters_of_a_font_of_pictures_become_icons_one_for_each_sign():
    font = FontFile(DEJAVU)
    for table in font["cmap"].tables:
        table.cmap |= {ord("{"): "heart", ord("}"): "spade"} if table.isUnicode() else {}
    for name in font["name"].names:
        name.string = "CardCharacters"
    font.save("suits.ttf")
    registerFont(TTFont("CardCharacters", "suits.ttf"))

    def paint(canvas):
        line = canvas.beginText(50, 700)
        for words, sign in [("A heart ", "{"), (" beats a spade ", "}"), (" but no higher ", "{")]:
            line.setFont("Helvetica", 10)
            line.textOut(words)
            line.setFont("CardCharacters", 10)
            line.textOut(sign)
        canvas.drawText(line)

    data = painted(paint)
    assert worded(data) == ["A heart \ufffc beats a spade \ufffc but no higher \ufffc"]
    heart, spade, again = (span.icon for span in read(data)[0][0].words if span.icon)
    assert heart == again != spade
    assert doubts(data) == ["the PDF doesn't say what some signs on this page are, so they are icons: page 1"]


@pytest.mark.parametrize("name", ["Lexicon-Regular", "Candice", "Duchess", "Postcards"])
def test_a_font_of_words_is_not_taken_for_one_of_pictures(name):
    font = FontFile(DEJAVU)
    for record in font["name"].names:
        record.string = name
    font.save("words.ttf")
    registerFont(TTFont(name, "words.ttf"))

    def paint(canvas):
        canvas.setFont(name, 10)
        write(canvas, "Take a boat.")

    assert texts(painted(paint)) == ["Take a boat."]


def dictionary(**entries):
    values = (NameObject(value) if type(value) is str else value for value in entries.values())
    return DictionaryObject({NameObject(f"/{key}"): value for key, value in zip(entries, values, strict=True)})


def stream(writer, data):
    made = StreamObject()
    made.set_data(data)
    return writer._add_object(made)


def test_words_that_are_only_the_numbers_of_their_glyphs_are_read():
    font, file = FontFile(DEJAVU), io.BytesIO()
    numbers = "".join(f"{font.getGlyphID(font.getBestCmap()[ord(letter)]):04x}" for letter in "Take one boat.")
    font.save(file)
    writer = PdfWriter()
    descriptor = dictionary(FontName="/Plain", Flags=NumberObject(4), FontFile2=stream(writer, file.getvalue()))
    system = dictionary(Registry=TextStringObject("Adobe"), Ordering=TextStringObject("Identity"))
    glyphs = dictionary(
        Subtype="/CIDFontType2",
        BaseFont="/Plain",
        CIDToGIDMap="/Identity",
        CIDSystemInfo=system,
        DW=NumberObject(600),
        FontDescriptor=descriptor,
    )
    whole = dictionary(Type="/Font", Subtype="/Type0", Encoding="/Identity-H", DescendantFonts=ArrayObject([glyphs]))
    page = writer.add_blank_page(400, 400)
    page[NameObject("/Resources")] = dictionary(Font=dictionary(F=whole))
    page[NameObject("/Contents")] = stream(writer, f"BT /F 10 Tf 50 300 Td <{numbers}> Tj ET".encode())
    writer.write(saved := io.BytesIO())
    assert texts(saved.getvalue()) == ["Take one boat."]


def test_a_line_whose_letters_are_outlines_is_kept_as_a_picture():
    def paint(canvas):
        write(canvas, f"{LONG} card.")
        letters = canvas.beginPath()
        for index in range(60):
            letters.ellipse(50 + 4 * index, 650, 3, 9)
            letters.ellipse(51 + 4 * index, 652, 1, 5)
        canvas.drawPath(letters, fill=1, stroke=0)

    assert len(pictures(painted(paint))) == 1
    assert "may be drawings" in doubts(painted(paint))[0]


NAMES = ["Bay", "Boats", "Nets", "Tides", "Storms", "Calms", "Ports", "Ends"]


def sheets(order, numbers, title_size=10):
    def sheet(pair):
        def paint(canvas):
            for x, page in zip((40, 440), pair, strict=True):
                canvas.setFontSize(10 if page else title_size)
                write(canvas, f"{NAMES[page]} come next.", x=x, y=300)
                write(canvas, str(numbers.get(page, "")), x=x + 160, y=30)

        return paint

    return painted(*map(sheet, order), pagesize=(800, 600))


FOLDED, IN_TURN = [(7, 0), (1, 6), (5, 2), (3, 4)], [(0, 1), (2, 3), (4, 5), (6, 7)]


@pytest.mark.parametrize(
    ("order", "numbers", "title_size", "is_doubted"),
    [(FOLDED, {2: 1, 3: 2, 4: 3, 5: 4}, 10, False), (FOLDED, {}, 20, True), (IN_TURN, {}, 20, False)],
    ids=["covers without numbers", "no numbers", "no booklet"],
)
def test_a_booklet_is_known_by_its_numbers_or_its_cover(order, numbers, title_size, is_doubted):
    data = sheets(order, numbers, title_size)
    assert " ".join(texts(data)).split() == " ".join(f"{name} come next." for name in NAMES).split()
    assert any("folded booklet" in doubt for doubt in doubts(data)) == is_doubted


def test_numbers_at_the_outer_corners_of_pages_make_no_booklet():
    def page(index):
        def paint(canvas):
            write(canvas, f"{NAMES[index]} come next.")
            write(canvas, f"{NAMES[index]} are over.", x=350, y=500)
            write(canvas, str(index + 1), x=40 if index % 2 else 540, y=30)

        return paint

    assert texts(painted(*map(page, range(4)))) == [
        f"{name} {end}" for name in NAMES[:4] for end in ("come next.", "are over.")
    ]


def test_underlined_words_within_a_line_become_bold():
    def paint(canvas):
        write(canvas, f"Full House {LONG}")
        canvas.line(50, 698.5, 50 + canvas.stringWidth("Full House"), 698.5)

    (line,) = read(painted(paint))[0]
    assert "".join(span.text for span in line.words if span.style.bold).strip() == "Full House"


def test_pictures_that_are_nearly_level_are_read_from_the_left():
    def paint(canvas):
        write(canvas, f"{LONG} card.")
        canvas.drawImage(bitmap("navy"), 50, 600, 80, 80)
        canvas.drawImage(bitmap("tan"), 250, 623, 60, 60)

    assert [picture.width for picture in pictures(painted(paint))] == ["28mm", "21mm"]
