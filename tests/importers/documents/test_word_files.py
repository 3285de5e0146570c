import io
import re
import zipfile
from pathlib import Path

import docx
import pytest
import yaml
from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.opc.packuri import PackURI
from docx.opc.part import Part
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from docx.shared import Mm
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from aids.diagnostics import Source
from aids.files.reader import Reader
from aids.format.markup_writer import markup
from aids.importers.documents import from_document
from aids.importers.documents.content import Document, Line, Picture, Prose, Table, plain
from aids.importers.documents.docx import read_docx
from aids.model.blocks import texts_in
from aids.model.game import walk
from tests.support import DATA, printed, read, write

NAMESPACES = (
    f'{nsdecls("w", "r", "m")} xmlns:v="urn:schemas-microsoft-com:vml" '
    'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"'
)


def run(text, look=""):
    return f'<w:r><w:rPr>{look}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def paragraph(content, look=""):
    return f"<w:p><w:pPr>{look}</w:pPr>{content if content.startswith('<') else run(content)}</w:p>"


def item(text, listing, level=0):
    return paragraph(text, f'<w:numPr><w:ilvl w:val="{level}"/><w:numId w:val="{listing}"/></w:numPr>')


def cell(content, look=""):
    return f"<w:tc><w:tcPr>{look}</w:tcPr>{content if content.startswith('<') else paragraph(content)}</w:tc>"


def table(*rows):
    cells = ("".join(one if one.startswith("<w:tc>") else cell(one) for one in row) for row in rows)
    return f"<w:tbl>{''.join(f'<w:tr>{row}</w:tr>' for row in cells)}</w:tbl>"


def field(code, shown):
    begin, separate, end = (f'<w:r><w:fldChar w:fldCharType="{step}"/></w:r>' for step in ("begin", "separate", "end"))
    return f"{begin}<w:r><w:instrText>{code}</w:instrText></w:r>{separate}{shown}{end}"


def text_box(content):
    box = f"<w:pict><v:shape><v:textbox><w:txbxContent>{content}</w:txbxContent></v:textbox></v:shape></w:pict>"
    both = f"<mc:Choice>{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback>"
    return f"<w:r><mc:AlternateContent>{both}</mc:AlternateContent></w:r>"


def elements(xml):
    return list(parse_xml(f"<w:body {NAMESPACES}>{xml}</w:body>"))


def word_file(*body, styles="", numbering="", footnote=""):
    made = docx.Document()
    made.element.body[:0] = elements("".join(body))
    made.styles.element.extend(elements(styles))
    made.part.numbering_part.element.extend(elements(numbering))
    if footnote:
        xml = f'<w:footnotes {NAMESPACES}><w:footnote w:id="7">{paragraph(footnote)}</w:footnote></w:footnotes>'
        part = Part(PackURI("/word/footnotes.xml"), CONTENT_TYPE.WML_FOOTNOTES, xml.encode(), made.part.package)
        made.part.relate_to(part, RELATIONSHIP_TYPE.FOOTNOTES)
    return made


def blocks_of(made):
    saved = io.BytesIO()
    made.save(saved)
    document = Document(Reader(), Path("a.docx"), Path("game.yaml"), Source("a.docx"), saved.getvalue())
    return read_docx(document), document


def texts(blocks):
    return [markup(block.words) for block in blocks if isinstance(block, Line | Prose)]


def rows_of(block):
    return [[markup(words) for words in row] for row in (block.headings, *block.rows)]


def test_a_file_without_heading_styles_gives_sections_steps_rules_and_a_table(cli):
    cli("new", "game", "--from", DATA / "documents" / "bay.docx")
    game = yaml.load(Path("game.yaml").read_text(encoding="utf-8"), yaml.BaseLoader)
    setup, turn, *_ = game["rules"]
    assert setup == {"title": "Setup", "text": "1. Each player takes a boat.\n2. Shuffle the fish.\n"}
    assert [rule["title"] for rule in turn["rules"][:2]] == ["Sail", "Fish"]
    assert "columns: [Fish, Points]" in Path("game.yaml").read_text(encoding="utf-8")
    assert "Page" not in printed("game.yaml", strict=True)


GONE = run("gone")
WORDS = {
    "emphasis": (
        run("a ", "<w:b/>") + run("b ", "<w:i/>") + run("c", '<w:strike/><w:b w:val="0"/>'),
        "**a** *b* ~~c~~",
    ),
    "underline": (run("Sail", '<w:u w:val="single"/>') + run(" far and wide"), "**Sail** far and wide"),
    "link": (f'<w:hyperlink r:id="x">{run("the book")}</w:hyperlink>', "the book"),
    "field": (field('HYPERLINK "x"', run("the book")), "the book"),
    "changes": (f"<w:del>{GONE}</w:del><w:ins>{run('new')}</w:ins><w:moveFrom>{GONE}</w:moveFrom>", "new"),
    "hidden": (run("gone", "<w:vanish/>") + run("seen"), "seen"),
    "control": (f"<w:sdt><w:sdtPr/><w:sdtContent>{run('chosen')}</w:sdtContent></w:sdt>", "chosen"),
    "prompt": (
        f"<w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr><w:sdtContent>{GONE}</w:sdtContent></w:sdt>{run('a')}",
        "a",
    ),
    "symbol": ('<w:r><w:sym w:font="Wingdings" w:char="F0E0"/><w:sym w:font="Symbol" w:char="F0AA"/></w:r>', "→♠"),
    "symbol font": (
        run("\uf0b7³", '<w:rFonts w:ascii="Symbol"/>') + run("ü", '<w:rFonts w:ascii="Wingdings"/>'),
        "•≥✓",
    ),
    "raised": (run("m") + run("2", '<w:vertAlign w:val="superscript"/>'), "m²"),
    "signs": ("<w:r><w:t>a</w:t><w:noBreakHyphen/><w:t>b</w:t><w:br/><w:t>c</w:t></w:r>", "a-b{br}c"),
    "fraction": (
        "<m:oMath><m:f><m:num><m:r><m:t>n+1</m:t></m:r></m:num><m:den><m:r><m:t>2</m:t></m:r></m:den></m:f></m:oMath>",
        "(n+1)/2",
    ),
}


@pytest.mark.parametrize(("content", "expected"), WORDS.values(), ids=WORDS)
def test_words_are_read_as_word_shows_them(content, expected):
    assert texts(blocks_of(word_file(paragraph(content)))[0]) == [expected]


def test_styles_are_inherited_and_known_by_their_names():
    styles = """
        <w:style w:styleId="Titre2"><w:name w:val="heading 2"/><w:rPr><w:sz w:val="30"/><w:i/></w:rPr></w:style>
        <w:style w:styleId="Mine"><w:name w:val="Mine"/><w:basedOn w:val="Titre2"/>
            <w:rPr><w:i w:val="0"/></w:rPr></w:style>
        <w:style w:styleId="Loop"><w:basedOn w:val="Loop"/><w:rPr><w:b/></w:rPr></w:style>"""
    body = (paragraph("Turn", f'<w:pStyle w:val="{style}"/>') for style in ("Mine", "Loop", "Title"))
    blocks, _ = blocks_of(word_file(*body, styles=styles))
    assert texts(blocks) == ["Turn", "**Turn**", "Turn"]
    assert [(line.heading_level, line.size) for line in blocks] == [(2, 15), (None, 11), (0, 26)]


def test_a_heading_over_a_line_break_keeps_its_size():
    content = run("Turn", '<w:sz w:val="32"/>') + "<w:r><w:br/></w:r>" + run("Sail, and then fish.")
    assert [line.size for line in blocks_of(word_file(paragraph(content)))[0]] == [16, 11]


def test_lists_count_as_word_counts():
    levels = [("decimal", "%1."), ("lowerLetter", "%2)"), ("upperRoman", "%1.%3"), ("bullet", "\uf0b7")]
    levels += [("decimal", "Phase %5:")]
    kind = "".join(
        f'<w:lvl w:ilvl="{at}"><w:numFmt w:val="{form}"/><w:lvlText w:val="{text}"/></w:lvl>'
        for at, (form, text) in enumerate(levels)
    )
    again = '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride>'
    numbering = f'<w:abstractNum w:abstractNumId="50">{kind}</w:abstractNum>' + "".join(
        f'<w:num w:numId="{name}"><w:abstractNumId w:val="50"/>{more}</w:num>'
        for name, more in ((51, ""), (52, ""), (53, again))
    )
    places = [(51, 0), (51, 1), (51, 1), (52, 0), (52, 1), (52, 2), (52, 3), (53, 0), (53, 0), (0, 0), (53, 4)]
    blocks, _ = blocks_of(word_file(*(item("go", *place) for place in places), numbering=numbering))
    assert [line.marker for line in blocks] == ["1.", "a)", "b)", "2.", "a)", "2.I", "•", "1.", "2.", "", ""]
    assert texts(blocks)[-1] == "Phase 1: go"


def test_merged_cells_keep_the_others_in_their_columns():
    rows = [
        [cell("Catch", '<w:gridSpan w:val="3"/>')],
        ["Sea", "Net", "Fish"],
        [cell("North", '<w:vMerge w:val="restart"/>'), "small", "1"],
        [cell("", "<w:vMerge/>"), cell("none", '<w:gridSpan w:val="2"/>')],
    ]
    (title, found), _ = blocks_of(word_file(table(*rows)))
    assert texts([title]) == ["Catch"]
    assert rows_of(found) == [[], ["Sea", "Net", "Fish"], ["North", "small", "1"], ["North", "none", ""]]


def test_a_table_that_lays_out_the_page_gives_its_content_in_reading_order():
    inner = table(["a", "b"], ["c", "d"]) + paragraph("Sail.")
    blocks, _ = blocks_of(word_file(table(["Setup", "Turn"], [paragraph("Deal."), inner])))
    assert texts(blocks) == ["Setup", "Deal.", "Turn", "Sail."]
    assert isinstance(blocks[3], Table)


def test_a_table_with_a_title_over_each_part_is_several():
    blocks, _ = blocks_of(word_file(table(["Costs"], ["Net", "2"], ["Points"], ["Cod", "1"])))
    assert texts(blocks) == ["Costs", "Points"]
    assert [rows_of(block)[1:] for block in blocks[1::2]] == [[["Net", "2"]], [["Cod", "1"]]]


def test_the_footnote_of_a_list_stays_in_its_section():
    step = paragraph(run("Sail.") + '<w:r><w:footnoteReference w:id="7"/></w:r>', '<w:pStyle w:val="ListBullet"/>')
    blocks, _ = blocks_of(word_file(step, step, paragraph("End"), footnote="Or row."))
    assert texts(blocks) == ["Sail.¹", "Sail.", "¹ Or row.", "End"]


def test_the_heading_in_which_a_table_of_contents_ends_is_kept():
    start, _, end = field("TOC", run("Turn 2") + "@").partition("@")
    assert texts(blocks_of(word_file(paragraph(start), paragraph(end + run("Turn"))))[0]) == ["Turn"]


def test_small_pictures_side_by_side_stay_in_a_row():
    made = word_file()
    row = made.add_paragraph()
    for color in ("red", "blue"):
        Image.new("RGB", (90, 90), color).save("tile.png")
        row.add_run().add_picture("tile.png", Mm(19))
    assert rows_of(blocks_of(made)[0][0]) == [[], ["{picture-1}", "{picture-2}"]]


def game_of(cli, made):
    made.save("a.docx")
    cli("new", "game", "--from", "a.docx", "--language", "en")
    return yaml.safe_load(Path("game.yaml").read_text(encoding="utf-8"))


def titles(rules):
    return [(rule["title"], titles(rule.get("rules", []))) for rule in rules if "title" in rule]


TEXT = paragraph("Each player takes a boat and two nets, and puts them in the bay.")


def test_the_type_that_stands_straight_over_another_is_the_higher(cli):
    chapters = [
        paragraph(run(chapter, "<w:b/>")) + paragraph(run(part, '<w:u w:val="single"/>')) + TEXT
        for chapter, part in (("Setup", "Boats"), ("Turn", "Nets"))
    ]
    assert titles(game_of(cli, word_file(*chapters))["rules"]) == [("Setup", [("Boats", [])]), ("Turn", [("Nets", [])])]


def test_a_date_is_no_title_and_slashes_mark_sections(cli):
    names = ("Boats", "Things to try later", "Nets")
    game = game_of(cli, word_file(paragraph("6-3-2020"), *(paragraph(f"// {name}") + TEXT for name in names)))
    assert (game["game"], titles(game["rules"])) == ("Game", [(name, []) for name in names])


def test_lettered_items_within_a_list_keep_their_levels(cli):
    forms = ("decimal", "lowerLetter", "lowerRoman") * 2
    levels = "".join(
        f'<w:lvl w:ilvl="{level}"><w:numFmt w:val="{form}"/><w:lvlText w:val="%{level + 1}."/></w:lvl>'
        for level, form in enumerate(forms)
    )
    numbering = (
        f'<w:abstractNum w:abstractNumId="90">{levels}</w:abstractNum>'
        '<w:num w:numId="90"><w:abstractNumId w:val="90"/></w:num>'
    )
    items = (item("Go.", 90, level) for level in (0, 1, 2, 3, 4, 5, 2, 1, 0))
    (rule,) = game_of(cli, word_file(*items, numbering=numbering))["rules"]
    assert rule["text"].replace(" Go.", "").splitlines() == [
        *("1.", "  - a.", "    - i.", "      1.", "        - a.", "          - i.", "    - ii.", "  - b.", "2.")
    ]


def test_a_large_label_makes_no_heading_of_a_sentence_that_breaks_off(cli):
    label = run("Winning the game: ", '<w:b/><w:sz w:val="28"/>')
    game_of(cli, word_file(TEXT, paragraph(label + run("At the end of")), paragraph("the round, count."), TEXT))
    assert "At the end of the round, count." in Path("game.yaml").read_text(encoding="utf-8")


@pytest.mark.parametrize(("count", "times"), [(8, 1), (4, 2)])
def test_a_long_opening_list_of_the_headings_is_a_table_of_contents(cli, count, times):
    names = ["Cod", "Eel", "Ray", "Ling", "Hake", "Sole", "Pike", "Carp"][:count]
    sections = (paragraph(name, '<w:pStyle w:val="Heading1"/>') + TEXT for name in names)
    game = game_of(cli, word_file(*map(paragraph, names), *sections))
    assert str(game).count("Eel") == times


def small(text):
    return run(text, '<w:sz w:val="16"/>')


CAPTIONS = {
    "tabbed above": (["On land\tAt sea", 2], ["On land", "At sea"], []),
    "tabbed below": ([2, "On land\tAt sea"], ["On land", "At sea"], []),
    "for pairs": (["On land\tAt sea", 4], ["On land", "", "At sea", ""], []),
    "small below": ([1, small("On land"), 1, small("At sea")], ["On land", "At sea"], []),
    "small above": ([small("On land"), 1, small("At sea"), 1], ["On land", "At sea"], []),
    "small in turn": ([2, small("On land"), small("At sea")], ["On land", "At sea"], []),
    "spaced above": ([f"On land{' ' * 20}At sea", 2], ["On land", "At sea"], []),
    "a centred heading": ([1, "<w:pPr><w:jc w:val='center'/></w:pPr>" + run("THE PLAY")], [""], ["THE PLAY"]),
    "running text": ([1, "Then sail"], [""], ["Then sail"]),
    "too few pictures": (["Cod\tEel\tRay", 2], ["", ""], ["Cod\tEel\tRay"]),
    "a table": (["Cod\t1", "Eel\t2", 2], ["", ""], ["Cod\t1", "Eel\t2"]),
}


@pytest.mark.parametrize(("parts", "captions", "lines"), CAPTIONS.values(), ids=CAPTIONS)
def test_labels_by_pictures_become_their_captions(parts, captions, lines):
    Image.new("RGB", (90, 90), "navy").save("map.png")
    made = word_file(paragraph("Each player takes a boat and two nets."))
    for part in parts:
        added = made.add_paragraph()
        if isinstance(part, int):
            for _ in range(part):
                added.add_run().add_picture("map.png", Mm(40))
        else:
            added._p.extend(elements(part if part.startswith("<") else run(part)))
    blocks, _ = blocks_of(made)
    assert [block.alt for block in blocks if isinstance(block, Picture)] == captions
    assert [plain(block.words) for block in blocks[1:] if isinstance(block, Line)] == lines


@pytest.mark.parametrize(("height", "line"), [(90, "{picture-1} Pay one"), (15, "Pay one")])
def test_a_floating_icon_keeps_off_the_words_and_a_floating_strip_is_no_icon(height, line):
    Image.new("RGB", (90, height), "gold").save("coin.png")
    made = word_file()
    added = made.add_paragraph()
    added.add_run().add_picture("coin.png", Mm(10))
    added.add_run("Pay one")
    (placed,) = made.element.xpath("//wp:inline")
    placed.tag = placed.tag.replace("}inline", "}anchor")
    assert texts(blocks_of(made)[0]) == [line]


@pytest.mark.parametrize(("offset_mm", "side"), [(0, "left"), (120, "right")])
def test_a_picture_that_words_run_round_stays_beside_them(cli, offset_mm, side):
    Image.new("RGB", (300, 300), "navy").save("sign.png")
    made = word_file()
    for words in ("Sail - Move one space.", "Fish - Draw one card."):
        made.add_paragraph().add_run().add_picture("sign.png", Mm(25))
        made.add_paragraph()
        made.add_paragraph(words)
    for placed in made.element.xpath("//wp:inline"):
        placed.tag = placed.tag.replace("}inline", "}anchor")
        position = f"<wp:positionH><wp:posOffset>{Mm(offset_mm)}</wp:posOffset></wp:positionH><wp:wrapSquare/>"
        placed.extend(parse_xml(f"<wp:anchor {nsdecls('wp')}>{position}</wp:anchor>"))
    made.save("key.docx")
    cli("new", "game", "--from", "key.docx")
    (section,) = yaml.load(Path("game.yaml").read_text(encoding="utf-8"), yaml.BaseLoader)["rules"]
    assert [(rule["title"], rule["image"]["side"]) for rule in section["rules"]] == [("Sail", side), ("Fish", side)]


def test_pictures_in_a_table_keep_the_captions_in_the_row_under_them():
    Image.new("RGB", (90, 90), "navy").save("map.png")
    made = word_file(paragraph("Each player takes a boat and two nets."))
    grid = made.add_table(2, 2)
    for column, (width, lines) in enumerate([(20, ["Safe in port"]), (40, ["Lost", "in the storm"])]):
        grid.cell(0, column).paragraphs[0].add_run().add_picture("map.png", Mm(width))
        for line in lines:
            grid.cell(1, column).add_paragraph(line).alignment = 1
    assert [block.alt for block in blocks_of(made)[0][1:]] == ["Safe in port", "Lost in the storm"]


@pytest.mark.parametrize(("name", "gap"), [("Your Turn", "    "), ("YOUR TURN", " ")])
def test_a_heading_that_runs_into_its_paragraph_titles_a_rule(cli, name, gap):
    text = "Each player takes a boat and two nets from the box."
    word_file(paragraph(text), paragraph(run(name, "<w:b/>") + run(gap + text))).save("rules.docx")
    cli("new", "game", "--from", "rules.docx")
    assert f"title: {name}\n" in Path("game.yaml").read_text(encoding="utf-8")


def test_a_title_style_on_every_section_names_no_game(cli):
    made = word_file(paragraph(run("Bay", '<w:sz w:val="120"/>')))
    for name in ("Setup", "Sailing", "Fishing", "Scoring"):
        made.add_heading(name, 0)
        made.add_paragraph("Each player takes a boat and two nets.")
    made.save("rules.docx")
    cli("new", "game", "--from", "rules.docx")
    assert "\ngame: Bay\n" in Path("game.yaml").read_text(encoding="utf-8")


@pytest.mark.parametrize(("color", "is_marked"), [("333333", False), ("CC0000", True)])
def test_dark_grey_words_do_not_stand_out(color, is_marked):
    made = word_file(paragraph("Each player takes a boat."), paragraph(run("Sail.", f'<w:color w:val="{color}"/>')))
    assert blocks_of(made)[0][1].is_marked == is_marked


def test_text_boxes_come_once_and_footnotes_after_their_paragraph():
    content = run("Sail.") + '<w:r><w:footnoteReference w:id="7"/></w:r>' + text_box(paragraph("Beware of rocks."))
    blocks, _ = blocks_of(word_file(paragraph(content), paragraph("Fish."), footnote="Or row."))
    assert texts(blocks) == ["Sail.¹", "Beware of rocks.", "¹ Or row.", "Fish."]


def test_the_labels_of_a_drawing_share_a_line_and_a_doubt():
    boxes = "".join(text_box(paragraph(label)) for label in ("Deck", "Hand", "Discards"))
    blocks, document = blocks_of(word_file(paragraph(boxes)))
    assert texts(blocks[0].blocks) == ["Deck · Hand · Discards"]
    assert document.remarks.doubts == [(1, "these words were the labels of a drawing")]


def test_what_is_left_out_is_said():
    contents = field("TOC \\o", run("Turn") + field("PAGEREF a", run("2")) + "</w:p><w:p>" + run("End 3"))
    made = word_file(paragraph(contents), paragraph(f"<w:del>{GONE}</w:del>{run('Sail.')}"))
    made.sections[0].footer.paragraphs[0].text = "Page 1"
    blocks, document = blocks_of(made)
    assert texts(blocks) == ["Sail."]
    assert document.remarks.left_out() == [
        "a table of contents: paragraphs 1, 2",
        "running heads and page numbers: paragraph 1",
        "words that were deleted or hidden: paragraph 3",
    ]


def test_pictures_are_kept_as_they_are_shown(cli):
    Image.new("RGB", (90, 90), "gold").save("coin.png")
    Image.new("RGB", (1600, 800), "navy").save("map.png")
    made = word_file(paragraph("Turn", '<w:pStyle w:val="Heading1"/>'))
    made.add_paragraph("Pay one ").add_run().add_picture("coin.png", Mm(5))
    made.add_picture("map.png", Mm(40))
    made.element.xpath("//a:blip")[-1].addnext(parse_xml(f'<a:srcRect {nsdecls("a")} l="25000" r="25000"/>'))
    (_, line, picture), _ = blocks_of(made)
    assert markup(line.words) == "Pay one {picture-1}"
    assert picture == Picture("game-pictures/picture-2.png", width="40mm", at=3)
    made.save("a.docx")
    cli("new", "game", "--from", "a.docx")
    with Image.open(picture.file) as saved:
        assert saved.size == (800, 800)
    assert "Pay one" in printed("game.yaml", strict=True)


def archive(name, size):
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as packed:
        packed.writestr(name, bytes(size))
    return saved.getvalue()


REFUSED = {
    "locked with a password": lambda: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500),
    "is damaged": lambda: (DATA / "documents" / "bay.docx").read_bytes()[:9000],
    "no ordinary Word document": lambda: archive("notes.txt", 9),
    "too large when unpacked": lambda: archive("word/media/a.png", 101 * 2**20),
    "too long": lambda: archive("word/document.xml", 21 * 2**20),
}


@pytest.mark.parametrize("message", REFUSED)
def test_a_file_that_cannot_be_read_is_refused_with_what_to_do(cli, message):
    Path("a.docx").write_bytes(REFUSED[message]())
    said = cli("new", "game", "--from", "a.docx", status=1).output
    assert message in said and "save" in said.lower()
    assert not Path("game.yaml").exists()


LOOKS = st.sampled_from(["", "<w:b/>", "<w:i/>", '<w:sz w:val="36"/>', '<w:u w:val="single"/>', "<w:strike/>"])
SIGNS = st.sampled_from([" ", ": ", ". ", " - ", " * ", " {", " #", "</w:t><w:tab/><w:t>", "</w:t><w:br/><w:t>"])
RUNS = st.builds(lambda sign, look: run(f"@{sign}", look), SIGNS, LOOKS)
WRAPPED = st.builds(
    str.format,
    st.sampled_from(["{}", "{}", "<w:ins>{}</w:ins>", "<w:hyperlink>{}</w:hyperlink>", field("X", "{}")]),
    RUNS,
)
STYLES = st.sampled_from(
    ["Normal", "Normal", "Title", "Heading1", "Heading3", "ListBullet", "ListNumber", "ListBullet2"]
)
PARAGRAPHS = st.builds(
    lambda runs, style: paragraph("".join(runs) + f"<w:del>{GONE}</w:del>", f'<w:pStyle w:val="{style}"/>'),
    st.lists(WRAPPED, max_size=4),
    STYLES,
)
BODIES = st.recursive(
    PARAGRAPHS,
    lambda inner: st.one_of(
        st.lists(inner, min_size=2, max_size=4).map("".join),
        inner.map(lambda content: paragraph(f"<w:r><w:pict><w:txbxContent>{content}</w:txbxContent></w:pict></w:r>")),
        st.lists(st.lists(inner, min_size=1, max_size=3), min_size=1, max_size=3).map(lambda rows: table(*rows)),
    ),
    max_leaves=10,
)


@settings(max_examples=25)
@given(st.lists(BODIES, min_size=1, max_size=4))
def test_no_word_is_lost_or_invented(bodies):
    parts = (paragraph("@.") + "".join(bodies)).split("@")
    words = [f"W{''.join('abcdefghij'[int(digit)] for digit in str(number))}x" for number in range(len(parts) - 1)]
    word_file("".join(part + word for part, word in zip(parts, [*words, ""], strict=True))).save("a.docx")
    game = read(write(from_document(Reader(), Path("a.docx"), Path("7.yaml")).text))
    found = [game.title, *(text for one in walk(game.rules) for text in (one.title, *texts_in(one.body)))]
    assert sorted(re.findall(r"[^\W\d]+", " ".join(text.plain for text in found))) == sorted(words)
