"""Which row of a deck's spreadsheet has the headings.

A build goes by the few headings that it knows, and asks where those don't tell. Its question carries the likeliest
answer, which `new` takes. Only that answer may draw on the wider `HEADINGS`, or a new word would change stored games.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection, Sequence

from aids.diagnostics import Fault, column_letters
from aids.format.spreadsheet_keys import CardColumnKeys
from aids.format.spreadsheets.cells import Cell
from aids.format.spreadsheets.grid import Grid, Row, Undecided, first_wide, how_to_add, name_rows, number_known

KEYS_BY_HEADING = {key: key for key in CardColumnKeys.declared if key != "keywords"} | {
    "name": "title",
    "qty": "count",
    "quantity": "count",
}
"""Where a spreadsheet has two for one key, the earlier here fills it, and the other is a stat.

A card's "Keywords" are mostly words of the game, such as Flying, which must print.
"""
_COUNT = (
    r"counts?|qt[yéed]?s?|quant(i[td]\w*)?|cop(ies|ias|ie)|cópias|kopie[n]?|amounts?|cnt|duplicat(es|ions?)|dupes"
    r"|iterations|instances|occurrences|repeats|r[eé]p[eé]ti\w+s|frequenc(y|ies)|anzahl|mengen?|stück(zahl)?"
    r"|cantidad(es)?|e[xj]empla\w*re?s?|aantal|antal|ilość|liczba|počet|количество|кол во|nombre"
    r"|枚数|数量|數量|수량|how many|multiplicit[yé]"
)
_OF_CARDS = r"(decks?|cards|copies|cart(es|as|e)|karten|kart|карт|exemplaires|mazo|mazzo|baralho|paquet|talii|колоде)"
HEADINGS = {
    "count": (
        rf"{_COUNT}|(num(ber)?|no|nb) (of )?(cards|copies|in deck)|in deck",
        rf"(deck|print|copy|item) (count|qty|quantity)|({_COUNT}|n[uú]mero)( \w{{1,4}}){{0,2}} {_OF_CARDS}"
        r"|(count|qty|quantity|copies|amount|cards|anzahl) (i[nm]|per|to|of) .*",
        r"max (count|copies)",
    ),
    "title": (
        r"title|names?|titel|titre|t[ií]tulo|titolo|nom(e|bre)?|naam|namn|nazwa|název|название|имя|이름"
        r"|(カード|卡牌|卡片|[卡牌])?(名|名前|名[称稱字])",
        r"words?|terms?|(nom|nombre|nome) (d[aeou]|del|della) .*",
    ),
    "flavor": (
        r"(flavou?r|fluff|lore|quote|quotation|sub ?text|story|zitat|citation|ambiance|ambientación)( ?text)?",
        r"(flair|quip|tagline|motto|slogan)( ?text)?",
    ),
    "text": (
        r"(rules? |main |body |effect |ability |oracle )?text[eo]?|tekst|текст|(ルール)?テキスト|(text|line) ?1",
        r"effects?|abilit(y|ies)|rules?|effekte?|effets?|efectos?|efeitos?|effett[oi]|efekt|fähigkeit|эффект|効果|效果|효과",
        r"desc(ription|ripción|rição|rizione)?|body|beschreibung|beschrijving|opis|popis|описание|説明|描述|설명",
        r"prompt|question|frage|pregunta|pergunta|domanda",
    ),
    "cost": (
        r"cost|(mana|energy|play|casting) cost|kosten|co[uû]t|cost[eo]|custo|koszt|стоимость|コスト|[费費]用|비용",
    ),
    "back": (
        r"back ?(side )?text|text (on )?back",
        r"((correct|right) )?answer|correct|solution|antwort|lösung|réponse|respuesta|resposta|risposta",
    ),
    "tags": (r"tags|keywords|traits",),
    "icon": (r"ic[oôó]n[eao]?( name)?",),
    "image": (r"(image[nm]?|img|picture|pic|art|artwork|illustration|portrait|photo|bild)( ?(file|path|name))*",),
}
"""For each key, the headings that mean it, the likeliest first."""
LANGUAGE_NAMES = {
    "en": "eng|english",
    "de": "ger|deu|german",
    "fr": "fre|fra|french",
    "es": "spa|esp|spanish",
    "it": "ita|italian",
    "pt": "por|portuguese",
    "ru": "rus|russian",
    "ja": "jap|jpn|japanese",
    "zh": "chi|chn|chs|cht|zho|chinese",
    "ko": "kor|korean",
}
"""They count only after a heading: "English" and "French" alone head the two sides of a card for learning words."""
LANGUAGE = re.compile(
    r"(?:^|(?<=\w\w) )(en|de|fr|es|it|pt|nl|pl|cs|cz|sv|fi|hu|ru|ua|ja|jp|zh|cn|ko|kr"
    rf"|(?<= )(?:{'|'.join(LANGUAGE_NAMES.values())}))( (us|gb|br|cn))?$"
)
"""As a heading or after one, as in "name_en", "Name_Eng" and "Text (FR)"."""
NUMBER = re.compile(r"[-+]?[0-9]{1,15}(?:[.,][0-9]{1,15})?")
SENTENCE = re.compile(r".* .*[^\W_][.!]", re.DOTALL)
_FIGURES = re.compile(rf"{NUMBER.pattern}( {NUMBER.pattern})*")
LIST_OF_CARDS = re.compile(r"(?is)([^\W\d]+ (?:cards|deck))(?: ?\(.*\))?:?")
"""A heading such as "White cards (nouns)"."""
_ROWS_SEARCHED = 20
_SURE_NUMBER_KNOWN = 2
"""One known word may be a card's name, such as "Back". So many in a row are headings."""
_LONGEST_HEADING = 40
_MOST_WIDE_NOTES = 2
"""More such rows above usual headings are a table of their own."""


def is_usual_heading(heading: str) -> bool:
    patterns = [pattern for of_key in HEADINGS.values() for pattern in of_key] + list(CardColumnKeys.declared)
    return means(heading, "|".join(patterns))


def means(heading: str, pattern: str) -> bool:
    return bool(re.fullmatch(pattern, words_of(heading)))


def is_like_heading(text: str) -> bool:
    return len(text) <= _LONGEST_HEADING and not (NUMBER.fullmatch(text) or SENTENCE.fullmatch(text))


def names_of_lists(row: Row) -> list[str]:
    """Empty unless it has several such headings, and no other."""
    names = [found[1] for text in row.texts if (found := LIST_OF_CARDS.fullmatch(text))]
    return names if len(set(names)) == len(row.texts) > 1 else []


def words_of(heading: str) -> str:
    """Such as "name", for "@CardName", "card_name" and "Name (EN)"."""
    return LANGUAGE.sub("", words_with_language(heading))


def words_with_language(heading: str) -> str:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", heading).lower()
    words = " ".join(re.findall(r"[^\W_]+|#", re.sub(r"^# ?(?=\w)(?!of|in)", "", spaced)))
    words = re.sub(r"^# (?=.)", "number ", words)
    words = re.sub(r"^card(?=(name|title|text|type|number|id|count|cost)$)", "", words)
    return re.sub(r"^(card |karten)(?=.)| (of (the )?card|(de la|da|della) cart[ae])$", "", words)


def take_headings(grid: Grid, known_headings: Collection[str], of_titles: Collection[str]) -> Row:
    """Takes them out of the grid, and passes over the titles above them. May raise Undecided.

    `of_titles` are those of `known_headings` that the column of the cards' titles may have.
    """
    position = 0 if grid.listed else _heading_position(grid, known_headings)
    headings = grid.rows[position]
    known = number_known(headings.texts, known_headings)
    if not grid.listed and known < _SURE_NUMBER_KNOWN:
        _check_unsure_headings(grid, headings, known > 0, has_title=number_known(headings.texts, of_titles) > 0)
    grid.pass_over(grid.rows[:position], f"above the headings, which are in row {headings.number}.")
    grid.rows = grid.rows[1:]
    return headings


def _heading_position(grid: Grid, known_headings: Collection[str]) -> int:
    """The row that has most known headings, if only titles are above it. Or else the first that is no title."""
    rows = grid.rows[:_ROWS_SEARCHED]
    known = [number_known(row.texts, known_headings) for row in rows]
    widths = [len(row.texts) for row in rows]
    first = first_wide(widths)
    best = max(range(len(rows)), key=lambda position: (known[position], position <= first and widths[position]))
    if not known[best]:
        return first
    is_sure = known[best] >= _SURE_NUMBER_KNOWN
    is_under_title = best == first + 1 and not known[first] and (is_sure or rows[best].number > rows[first].number + 1)
    if best <= first or is_under_title or all(width < widths[best] for width in widths[:best]):
        return best
    if not is_sure and max(widths) > 1:
        return first
    upper, lower = rows[first], rows[best]
    hint = f"If they are in row {upper.number}, {how_to_add(rows=[f'{upper.number}-'])}."
    hint += f' If they are in this one, make that "rows: {lower.number}-".'
    fault = Fault(f"which row has the headings: {name_rows([upper])} or this one?", grid.place_of_row(lower), hint)
    likelier = lower if is_sure and best == first + 1 else upper
    raise Undecided(fault, **_likeliest_keys(grid, likelier))


def _check_unsure_headings(grid: Grid, headings: Row, has_known: bool, has_title: bool) -> None:
    """A row that looks like a card has no headings, unless it has that of the titles."""
    as_cards = how_to_add(**_keys_without_headings(grid, headings))
    looks_like_card = _looks_like_card(grid, headings)
    if looks_like_card and not has_title:
        message = "this row looks like a card, and no row has headings"
        hint = f'If it is one, {as_cards}. If it has the headings, add "rows: {headings.number}-" instead.'
    elif not has_known:
        message = "has this row the headings? None is such as Title or Text"
        hint = f"If it has, name the column of the titles: {how_to_add(title=headings.texts[:1])}."
        hint += f' For cards with no titles, add "rows: {headings.number}-". If it is a card, {as_cards}.'
        if grid.source.sheet:
            hint += ' If the cards are on another sheet, add "sheet: NAME".'
    else:
        if looks_like_card or not has_title:
            grid.tell(f"took {name_rows([headings])} for the headings. If it is a card, {as_cards}.")
        return
    raise Undecided(Fault(message, grid.place_of_row(headings), hint), **_likeliest_keys(grid, headings))


def _looks_like_card(grid: Grid, first: Row) -> bool:
    """A number, a sentence or a word that its column has again is no heading."""
    others = [row for row in grid.rows if row.number > first.number and row.texts != first.texts]
    is_repeated = any(row.text(column) == first.text(column) for row in others for column in first.cells)
    return is_repeated or any(NUMBER.fullmatch(text) or SENTENCE.fullmatch(text) for text in first.texts)


def _likeliest_keys(grid: Grid, first: Row) -> dict[str, Sequence[str]]:
    """Those of `from`, where that row may have the headings. A card too many is seen at once, and a lost one isn't."""
    if not (_number_usual(first) or names_of_lists(first)):
        best = max(grid.rows[:_ROWS_SEARCHED], key=_number_usual)
        as_wide = [row for row in grid.rows if row.number < best.number and len(row.cells) >= len(best.cells)]
        if _number_usual(best) >= _SURE_NUMBER_KNOWN and len(as_wide) <= _MOST_WIDE_NOTES:
            return {"rows": [f"{best.number}-"]}
        if not _heads_figures(grid, first) and (_looks_like_card(grid, first) or _may_be_card(grid, first)):
            return _keys_without_headings(grid, first)
    return {"rows": [f"{first.number}-"]}


def _heads_figures(grid: Grid, first: Row) -> bool:
    """It has only words, and several of them stand over columns of figures."""
    below = [row for row in grid.rows if row.number > first.number]
    figures = Counter(column for row in below for column, cell in row.cells.items() if NUMBER.fullmatch(cell.text))
    return all(map(is_like_heading, first.texts)) and sum(2 * figures[at] > len(below) for at in first.cells) > 1


def _number_usual(row: Row) -> int:
    return sum(map(is_usual_heading, set(row.texts)))


def _may_be_card(grid: Grid, first: Row) -> bool:
    """No heading is as long as a card's text. In a bare list of names, or of names and phrases, only looks can tell."""
    if max(map(len, first.texts)) > _LONGEST_HEADING:
        return True
    others = [row for row in grid.rows if row.number > first.number]
    is_under_title = grid.rows[0].number == first.number - 1
    is_bare_list = len(first.texts) == 1 or (len(first.texts) == 2 and (" " in first.texts[1] or is_under_title))
    return is_bare_list and all(
        any(_looks(row.cells[column]) == _looks(cell) for row in others if column in row.cells)
        for column, cell in first.cells.items()
    )


def _looks(cell: Cell) -> tuple[bool, ...]:
    return bool(cell.emphasis), cell.text.isupper(), cell.text[:1].islower(), cell.text[-1:].isalpha()


def _keys_without_headings(grid: Grid, first: Row) -> dict[str, Sequence[str]]:
    """Those of `from` that make that row the first card.

    The first varied words are the title, the longest others the text, and a small figure that leads is the count.
    """
    rows = [row for row in grid.rows if row.number >= first.number]
    columns = grid.columns(rows)
    lengths = {
        column: sum(len(row.text(column)) for row in rows if not _FIGURES.fullmatch(row.text(column)))
        for column in columns
    }
    headings = {column: f"Column {column_letters(column)}" for column in columns}
    if of_words := [column for column in columns if lengths[column]]:
        longest = max(of_words[1:], key=lengths.__getitem__, default=None)
        variety = {column: len({row.text(column) for row in rows}) for column in of_words if column != longest}
        names = [column for column in variety if not re.fullmatch(r"\S*\d\S*|\S+\.\w+", rows[0].text(column))]
        headings[next((column for column in names if 2 * variety[column] > len(rows)), of_words[0])] = "Title"
        if longest and (len(of_words) == 2 or any(" " in row.text(longest) for row in rows)):
            headings[longest] = "Text"
        counts = [row.text(columns[0]) for row in rows]
        are_serial_numbers = len(counts) > 1 and counts == [str(number + 1) for number in range(len(counts))]
        if all(re.fullmatch("[1-9][0-9]?", count) for count in counts) and not are_serial_numbers:
            headings[columns[0]] = "Count"
    keys: dict[str, Sequence[str]] = {"columns": list(headings.values())}
    return keys if first is grid.rows[0] else keys | {"rows": [f"{first.number}-"]}
