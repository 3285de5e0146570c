"""The keys of `from`. They stand outside `spreadsheets/`, which a game that has no `from` never imports."""

from __future__ import annotations

from aids.format.fields import ByName, Color, Forms, Keys, Names, Switch, Word

SPREADSHEET_SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".ods")
_FILLS_KEY = 'the heading of the column that fills that key. With `""` none does, so a column of that name is a stat'


class GridFileKeys(Keys):
    what = '"from"'
    required = ("file",)

    file = Word("a spreadsheet's file", help="the spreadsheet").labelled(
        "Spreadsheet", "A CSV, TSV, Excel or OpenDocument file beside the game.", common=True, control="file"
    )
    sheet = Word("a sheet's name", help="a workbook's sheet, by name. Default: the first that isn't hidden").labelled(
        "Sheet", "Its name, in a workbook of several."
    )
    rows = Forms(Names(), help="which rows to read, headings included: `3-40`, `3-` or `[1, 3-40]`").labelled(
        "Rows to read", "With the headings, such as 3-40."
    )
    columns = Forms(Names(), help="the headings, for a sheet that has none").labelled(
        "Headings", "For a sheet that has none."
    )
    skip = Forms(Names(), help="the headings of columns to leave out, such as `[Notes]`").labelled(
        "Columns to leave out", "By their headings.", common=True
    )
    hidden = Switch(help="`true` prints hidden rows and columns").labelled("Print hidden rows and columns")


class CardColumnKeys(Keys):
    """The keys of a rule that a spreadsheet's columns may fill."""

    title = Word("a heading", help=_FILLS_KEY).labelled("Column of titles", common=True)
    id = Word("a heading", help=_FILLS_KEY).labelled("Column of ids")
    text = Word("a heading", help=_FILLS_KEY).labelled("Column of texts", common=True)
    flavor = Word("a heading", help=_FILLS_KEY).labelled("Column of flavour")
    brief = Word("a heading", help=_FILLS_KEY).labelled("Column of short forms")
    icon = Word("a heading", help=_FILLS_KEY).labelled("Column of icons")
    color = Word("a heading", help=_FILLS_KEY).labelled("Column of colours")
    tags = Word("a heading", help=_FILLS_KEY).labelled("Column of tags")
    keywords = Word(
        "a heading", help="the heading of the column of `keywords`. Unless it is named here, such a column is a stat"
    ).labelled("Column of keywords", "They are searched on the phone page, and don't print.")
    image = Word("a heading", help=_FILLS_KEY).labelled("Column of pictures")
    count = Word("a heading", help=_FILLS_KEY).labelled("Column of copies", common=True)
    cost = Word("a heading", help=_FILLS_KEY).labelled("Column of costs")
    back = Word("a heading", help=_FILLS_KEY).labelled("Column of backs")
    art = Word("a heading", help=_FILLS_KEY).labelled("Column of whole, window or full")
    focus = Word("a heading", help=_FILLS_KEY).labelled("Column of the pictures' focus")


class DeckFileKeys(GridFileKeys, CardColumnKeys):
    colors = (
        ByName(
            "colours by column",
            ByName("a column's colours", Color().labelled("Colour", new="teal"), example="{Attack: brown}")
            .by("Kind")
            .labelled("Colouring", new=[]),
            example="{Type: {Attack: brown, Skill: teal}}",
            help="colours by a column's cells, for rows that name none: `{Type: {Attack: brown, Skill: teal}}`",
        )
        .by("Heading")
        .labelled("Colours by kind", "For a column, the colour that each of its cells gives the card.")
    )
