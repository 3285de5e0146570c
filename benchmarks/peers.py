"""The same work by another program: the same words, fonts, columns and page. Every result is read back."""

from __future__ import annotations

import json
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from aids.files import FONTS
from benchmarks import costs
from benchmarks.bench import Bench
from benchmarks.costs import PRINTER, Job, command_job, python_job
from benchmarks.games import WORDS_A_SHEET, Author, Rule

_RIVALS = Path(__file__).parent / "rivals"
_FONT_FOLDER = FONTS / "source-sans-3"
_TYPST_SHEET = """\
#set text(font: "Source Sans 3", size: float(sys.inputs.size) * 1pt, top-edge: 0.9em, bottom-edge: -0.32em)
#set par(leading: 0em, spacing: 0.42em)
#set columns(gutter: 4.5mm)
#set page(width: 184mm, height: 248mm, margin: (x: 7mm, top: 21mm, bottom: 11mm), columns: 3,
  header: text(24pt, weight: "bold")[Benchmark], numbering: "1 / 1")
#show heading: it => block(fill: rgb("#27567d"), width: 100%, inset: 0.2em, above: 0.8em, below: 0.36em,
  text(fill: white, size: 0.83em, it.body))"""
_HTML_STYLE = """
    @page {size: 184mm 248mm; margin: 21mm 7mm 11mm; @top-left {content: "Benchmark"; font: bold 24pt body}
           @bottom-right {content: counter(page); font: 6pt body}}
    body {margin: 0; font: SIZEpt/1.22 body; columns: 3; column-gap: 4.5mm; column-fill: auto}
    h2 {font-size: 1.16em; margin: .8em 0 .36em; padding: .2em; color: white; background: #27567d}
    p {margin: 0 0 .42em}"""


class Contest(NamedTuple):
    ours: Job
    other: Job
    check: Callable[[], None]


def _as_typst(sections: list[Rule]) -> str:
    lines = [_TYPST_SHEET]
    for section in sections:
        lines += f"= {section['title']}", *(f"*{rule['title']}* {rule['text']}\n" for rule in section["rules"])
    return "\n".join([*lines, "#context [#metadata(here().page()) <pages>]"])


def _as_html(sections: list[Rule]) -> str:
    lines = ['<html lang="en"><style>']
    for weight, name in (("normal", "Regular"), ("bold", "Bold")):
        address = json.dumps((_FONT_FOLDER / f"SourceSans3-{name}.ttf").as_uri())
        lines.append(f"@font-face {{font-family: body; font-weight: {weight}; src: url({address})}}")
    lines += _HTML_STYLE, "</style><body>"
    for section in sections:
        lines.append(f"<h2>{section['title']}</h2>")
        lines += (f"<p><b>{rule['title']}</b> {rule['text']}</p>" for rule in section["rules"])
    return "".join(lines)


def _build(game: Path, *options: str) -> Job:
    return command_job(game.parent, "build", game, "--aid", "aid", *PRINTER, *options)


def _our_pdf(author: Author) -> Path:
    return next(author.folder.glob("output/game/aid-*.pdf"))


def _typst_pages(author: Author, page: str, pages: list[str], out: str) -> Job:
    settings = f'#set text(font: "Source Sans 3", size: 10pt)\n#set page({page})\n'
    (author.folder / "rival.typ").write_text(settings + "\n#pagebreak()\n".join(pages), encoding="utf-8")
    return python_job(author.folder, _RIVALS / "once_with_typst.py", "rival.typ", out, _FONT_FOLDER)


def _require_count(what: str, found: int, wanted: int) -> None:
    if found != wanted:
        raise SystemExit(f"There are {found} {what}, not {wanted}")


def sheets(count: int, rival: str, author: Author) -> Contest:
    sections, sides = author.sections(count), str(2 * count)
    source = author.folder / "rival.source"
    source.write_text(_as_typst(sections) if rival == "typst" else _as_html(sections), encoding="utf-8")
    fonts = [_FONT_FOLDER] if rival == "typst" else []
    other = python_job(author.folder, _RIVALS / f"with_{rival}.py", source, sides, "rival.pdf", *fonts)

    def check() -> None:
        for pdf in (_our_pdf(author), author.folder / "rival.pdf"):
            costs.require_words(pdf, 2 * count, WORDS_A_SHEET * count)

    return Contest(_build(author.summary(sections, 2 * count)), other, check)


def _photos(author: Author, game: Path, count: int, page: str) -> Contest:
    pages = [f'= Photo {number}\nDraw a card.\n#image("photo-{number}.jpg")' for number in range(count)]

    def check() -> None:
        for pdf in (_our_pdf(author), author.folder / "rival.pdf"):
            _require_count("photos", len(re.findall(rb"/Subtype ?/Image\b", pdf.read_bytes())), count)

    return Contest(_build(game), _typst_pages(author, page, pages, "rival.pdf"), check)


def photo_cards(count: int, author: Author) -> Contest:
    return _photos(author, author.photo_deck(count), count, "width: 63mm, height: 88mm, margin: 4mm")


def photo_sheets(count: int, author: Author) -> Contest:
    return _photos(author, author.photo_sheets(count), count, "width: 184mm, height: 248mm, margin: 7mm")


def cards_as_pictures(count: int, author: Author) -> Contest:
    """Typst's cards have the words alone: no band, icon or back."""
    cards = author.cards(count)
    pages = [f"= {card['Title']} ({card['Cost']})\nRange {card['Range']}\n\n{card['Text']}" for card in cards]
    other = _typst_pages(author, "width: 2.75in, height: 3.75in, margin: 7mm", pages, "rival-{p}.png")

    def check() -> None:
        for pattern in ("rival-*.png", "output/game/thegamecrafter/*face*.png"):
            _require_count("pictures", len(list(author.folder.glob(pattern))), count)

    return Contest(_build(author.deck_of(cards, fit="each"), "--service", "thegamecrafter"), other, check)


def against_home(count: int, option: str, value: str, author: Author) -> Contest:
    game = author.photo_deck(count)

    def check() -> None:
        made = author.folder / "other/game" / ("index.html" if value == "html" else "aid-press.pdf")
        found = re.findall(rb"data:image/(?:jpeg|webp)|/Subtype ?/Image\b", made.read_bytes())
        _require_count("photos", min(len(found), count), count)

    ours = command_job(author.folder, "build", game, "--aid", "aid", *PRINTER, option, value, "--out", "other")
    return Contest(ours, _build(game), check)


def floor(work: str, prepare: Callable[[Author], Contest], author: Author) -> Contest:
    """The libraries alone in place of our build, which is run once so that the contest can be checked."""
    contest = prepare(author)
    contest.ours()
    photos = sorted(author.folder.glob("photo-*.jpg"))
    return contest._replace(ours=python_job(author.folder, _RIVALS / "libraries_alone.py", work, *photos))


CONTESTS = {
    "1 sheet, against Typst": partial(sheets, 1, "typst"),
    "10 sheets, against Typst": partial(sheets, 10, "typst"),
    "1 sheet, against WeasyPrint": partial(sheets, 1, "weasyprint"),
    "16 photo cards, against Typst": partial(photo_cards, 16),
    "10 sides with a photo each, against Typst": partial(photo_sheets, 10),
    "200 cards as PNGs, against Typst": partial(cards_as_pictures, 200),
    "50 photo cards for the press, against their home PDF": partial(against_home, 50, "--method", "press"),
    "50 photo cards for the phone, against their home PDF": partial(against_home, 50, "--format", "html"),
    "the floor of 16 photo cards, against Typst": partial(floor, "home", partial(photo_cards, 16)),
    "the floor of 50 photo cards for the press, against their home PDF": partial(
        floor, "press", partial(against_home, 50, "--method", "press")
    ),
}


def print_comparisons(bench: Bench) -> None:
    costs.print_headings("work", "player-aids", "the other", "by the clock", "in CPU time")
    for title, prepare in CONTESTS.items():
        if bench.wants(title):
            contest = prepare(bench.author())
            costs.in_turns(contest[:2], 1)  # so that each has whatever bytecode a first run leaves
            contest.check()
            ours, other = costs.in_turns(contest[:2], bench.runs)
            ratio = costs.ratios(ours, other)
            costs.print_row(
                title, costs.typical(ours), costs.typical(other), f"{ratio.clock:.2f} ×", f"{ratio.cpu:.2f} ×"
            )
