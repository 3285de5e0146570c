"""Every feature of the command line, as a job of any size."""

from __future__ import annotations

import shutil
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import docx
import openpyxl
import polib

from benchmarks.costs import PRINTER, Cost, Job, command_job
from benchmarks.games import RULES_A_SHEET, Author, Rule

_SAMPLE_ART = Path(__file__).parent.parent / "docs" / "samples" / "art"
_ICONS = {"coin": {"shape": "disc", "color": "gold"}, "ore": {"shape": "square", "color": "tan", "icon": "stone-pile"}}

WriteGame = Callable[[Author, int], Path]
Prepare = Callable[[Author, int], Job]


class Feature(NamedTuple):
    title: str
    usual_size: int
    prepare: Prepare


def building(write_game: WriteGame, *options: str) -> Prepare:
    return lambda author, size: command_job(author.folder, "build", write_game(author, size), *PRINTER, *options)


def running(command: str, write_game: WriteGame, *options: str) -> Prepare:
    return lambda author, size: command_job(author.folder, command, write_game(author, size), *options)


# Kinds of block.


def _table(author: Author, rows: int = 8) -> Rule:
    cells = [[f"Way {number}", number % 9, author.phrase(5)] for number in range(rows)]
    return {"table": {"columns": ["Way", "Cost", "Effect"], "rows": cells}}


def _formulas(author: Author) -> Rule:
    rows = [[f"{author.chance.randint(2, 9)}{{ore}} → {{coin:{number}}}", author.phrase(6)] for number in range(6)]
    return {"table": {"columns": ["Trade", "Meaning"], "rows": rows}}


def _flow(author: Author) -> Rule:
    steps: list[Rule] = [
        {"id": f"step{number}", "title": author.phrase(2), "text": author.phrase(5)} for number in range(5)
    ]
    steps.insert(1, {"ask": f"{author.phrase(3)}?", "no": "step3"})
    return {"flow": steps}


def _callouts(author: Author) -> Rule:
    shutil.copy(_SAMPLE_ART / "table.svg", author.folder)
    places = [[10 + 15 * number, author.chance.randint(10, 90)] for number in range(6)]
    return {"image": {"file": "table.svg", "callouts": [{"text": author.phrase(1), "at": place} for place in places]}}


def _track(author: Author) -> Rule:
    return {"track": {"from": 1, "to": author.chance.randint(10, 20)}}


def sections_of(write_block: Callable[[Author], Rule]) -> WriteGame:
    def write(author: Author, count: int) -> Path:
        rules = [{"id": f"s{number}", "title": author.phrase(2), **write_block(author)} for number in range(count)]
        return author.summary(rules, "auto", columns=2, icons=_ICONS)

    return write


def long_table(author: Author, rows: int) -> Path:
    return author.summary([{"title": "Ways", **_table(author, rows)}], "auto", columns=2)


def booklet(author: Author, sheets: int) -> Path:
    aid = {"id": "aid", "size": "a5", "sides": "auto", "methods": ["booklet"]}
    return author.save("game", {"game": "Booklet", "aids": [aid], "rules": author.sections(sheets)})


def for_players(author: Author, sheets: int) -> Path:
    sections = author.sections(sheets)
    for section in sections:
        section["rules"][0]["text"] += " Take {hand} cards."
    values = {"hand": {count: 9 - count for count in range(1, 7)}}
    return author.summary(sections, 2 * sheets, players="1-6", values=values)


# A game that changes.


def _change(rule: Rule, number: int) -> Rule:
    changes: list[Rule] = [
        {"edit": rule["id"], "find": rule["text"], "to": f"{rule['text']} Then stop."},
        {"replace": rule["id"], "text": f"Move up to {number} spaces."},
        {"append": rule["id"], "text": f"Or pay {number}."},
        {"after": rule["id"], "title": f"New {number}", "text": "Pay 1."},
        {"remove": rule["id"]},
    ]
    return changes[number % len(changes)]


def house_rules(author: Author, count: int) -> Path:
    sections = author.sections(count // RULES_A_SHEET)
    rules = [rule for section in sections for rule in section["rules"]]
    changes = [_change(rule, number) for number, rule in enumerate(rules)]
    return author.save("ours", {"extends": author.summary(sections, "auto").name, "changes": changes})


def cell_edits(author: Author, count: int) -> Path:
    changes = [{"edit": "ways", "row": f"Way {number}", "column": "Cost", "to": 10} for number in range(count)]
    return author.save("ours", {"extends": long_table(author, count).name, "changes": changes})


def expansions(author: Author, count: int) -> Path:
    game, names = author.summary(author.sections(2), "auto"), []
    for number in range(count):
        changes = [
            {"add": f"s{place}", "title": f"New {number} {place}", "text": author.phrase(12)} for place in range(5)
        ]
        keys = {"extends": game.name, "expansion": True, "label": f"Box {number}", "icon": "anchor", "changes": changes}
        names.append(author.save(f"box-{number}", keys).name)
    return author.save("ours", {"extends": names})


def reprint(author: Author, count: int) -> Job:
    cards = author.cards(count)
    command_job(author.folder, "printed", author.deck_of(cards), *PRINTER)()
    cards[0]["Text"] = "Draw a card."
    return command_job(author.folder, "build", author.deck_of(cards), "--changed")


def translated(author: Author, sheets: int) -> Path:
    game = author.sheets(sheets)
    command_job(author.folder, "translate", game, "de")()
    catalogue = polib.pofile(str(author.folder / "game.de.po"))
    for entry in catalogue:
        entry.msgstr = entry.msgid.replace("o", "ö")
    catalogue.save()
    return game


def home_pdf(author: Author, sheets: int) -> Path:
    building(Author.sheets, "--aid", "aid")(author, sheets)()
    return next(author.folder.glob("output/game/aid-*.pdf"))


# Starting from a document.


def markdown(
    author: Author, sheets: int, name: str = "notes.md", heading: str = "## {}", rule: str = "**{}** {}"
) -> Path:
    lines = []
    for section in author.sections(sheets):
        lines.append(heading.format(section["title"]))
        lines += (rule.format(one["title"], one["text"]) for one in section["rules"])
    path = author.folder / name
    path.write_text("\n\n".join(lines), encoding="utf-8")
    return path


def plain_text(author: Author, sheets: int) -> Path:
    return markdown(author, sheets, "notes.txt", "{}:", "{}: {}")


def web_page(author: Author, sheets: int) -> Path:
    return markdown(author, sheets, "notes.html", "<h2>{}</h2>", "<p><b>{}</b> {}</p>")


def word_file(author: Author, sheets: int) -> Path:
    document = docx.Document()
    for section in author.sections(sheets):
        document.add_heading(section["title"], 1)
        for rule in section["rules"]:
            document.add_paragraph(f"{rule['title']}: {rule['text']}")
    document.save(str(author.folder / "notes.docx"))
    return author.folder / "notes.docx"


def csv_file(author: Author, count: int) -> Path:
    return author.spreadsheet(author.cards(count))


def workbook(author: Author, count: int) -> Path:
    book, cards = openpyxl.Workbook(), author.cards(count)
    for row in (cards[0].keys(), *(card.values() for card in cards)):
        book.worksheets[0].append(list(row))
    book.save(author.folder / "cards.xlsx")
    return author.folder / "cards.xlsx"


def importing(write_document: WriteGame) -> Prepare:
    def prepare(author: Author, size: int) -> Job:
        job = command_job(author.folder, "new", "imported", "--from", write_document(author, size))

        def run() -> Cost:
            (author.folder / "imported.yaml").unlink(missing_ok=True)
            return job()

        return run

    return prepare


_ONE = ("--aid", "aid")
FEATURES = (
    Feature("sheets", 1, building(Author.sheets, *_ONE)),
    Feature("sheets, many", 10, building(Author.sheets, *_ONE)),
    Feature("sheets, with a kit", 1, building(Author.sheets)),
    Feature("sheets in occult", 1, building(Author.sheets, *_ONE, "--theme", "occult", "--size", "page")),
    Feature("sheets in large print", 1, building(Author.sheets, *_ONE, "--min-type", "16")),
    Feature("sheets for the press", 1, building(Author.sheets, "--method", "press")),
    Feature("sheets for the screen", 1, building(Author.sheets, "--method", "screen")),
    Feature("sheets as PNGs", 1, building(Author.sheets, "--format", "png")),
    Feature("sheets as a phone page, for 1 to 6 players", 1, building(for_players, "--format", "html")),
    Feature("sheets as a booklet", 1, building(booklet, *_ONE)),
    Feature("references", 70, building(Author.references, *_ONE)),
    Feature("tables", 8, building(sections_of(_table), *_ONE)),
    Feature("rows of one table", 80, building(long_table, *_ONE)),
    Feature("tables of formulas", 6, building(sections_of(_formulas), *_ONE)),
    Feature("flows", 4, building(sections_of(_flow), *_ONE)),
    Feature("pictures with callouts", 4, building(sections_of(_callouts), *_ONE)),
    Feature("tracks", 4, building(sections_of(_track), *_ONE)),
    Feature("sides with a photo each", 10, building(Author.photo_sheets, *_ONE)),
    Feature("cards", 100, building(Author.deck, *_ONE)),
    Feature("cards, with a kit", 100, building(Author.deck)),
    Feature("cards to fold", 100, building(Author.deck, "--method", "fold")),
    Feature("cards as PNGs", 20, building(Author.deck, "--service", "thegamecrafter")),
    Feature("cards for Tabletop Simulator", 20, building(Author.deck, "--service", "tabletopsimulator")),
    Feature("cards for DriveThruCards", 20, building(Author.deck, "--service", "drivethrucards")),
    Feature("photo cards", 10, building(Author.photo_deck, *_ONE)),
    Feature("photo cards to the bleed", 10, building(lambda author, count: author.photo_deck(count, "full"), *_ONE)),
    Feature("photo cards for the press", 10, building(Author.photo_deck, "--method", "press")),
    Feature("photo cards for the phone", 10, building(Author.photo_deck, "--format", "html")),
    Feature("house rules", 70, building(house_rules, *_ONE)),
    Feature("house rules on cells", 80, building(cell_edits, *_ONE)),
    Feature("expansions", 2, building(expansions, *_ONE)),
    Feature("cards: printed", 100, running("printed", Author.deck, *PRINTER)),
    Feature("cards: reprint of one", 100, reprint),
    Feature("sheets: translate", 1, running("translate", translated, "de")),
    Feature("sheets in a translation", 1, building(translated, *_ONE, "--language", "de")),
    Feature("sheets: list", 1, running("list", Author.sheets)),
    Feature("sheets: check", 1, running("check", Author.sheets)),
    Feature("sheets: check of a PDF", 1, running("check", home_pdf)),
    Feature("sheets: new from Markdown", 1, importing(markdown)),
    Feature("sheets: new from text", 1, importing(plain_text)),
    Feature("sheets: new from HTML", 1, importing(web_page)),
    Feature("sheets: new from Word", 1, importing(word_file)),
    Feature("sheets: new from a PDF", 1, importing(home_pdf)),
    Feature("cards: new from CSV", 100, importing(csv_file)),
    Feature("cards: new from a workbook", 100, importing(workbook)),
)
