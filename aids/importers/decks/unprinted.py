"""Which columns of a card spreadsheet are not for players: notes, ids, sums, and another program's settings."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping, Sequence
from difflib import SequenceMatcher
from itertools import pairwise
from pathlib import PureWindowsPath

from aids.format.ids import slug
from aids.format.spreadsheets.cards import Deck
from aids.format.spreadsheets.cells import Doubt
from aids.format.spreadsheets.headings import HEADINGS, NUMBER, words_of, words_with_language
from aids.importers.decks.asides import ASIDE, is_aside
from aids.importers.decks.columns import TEXT, Column, is_phrase
from aids.importers.decks.pictures import PictureFiles, is_picture_name, is_small
from aids.importers.decks.values import NOTHING, TYPE_OF_DATA, are_keys, is_tick, use_to_programs

BOOKKEEPING = "bookkeeping"
FEWEST_UNNAMED_CARDS = 10
_MOST_KINDS = 12
_FEWEST_MATCHES = 4
"""Fewer figures may match others by chance."""
_FEWEST_SERIAL_NUMBERS = 14
"""A shorter run may be the ranks of a suit."""

_MAYBE_ID = r"#|n|num|number|nummer|numéro|número|no|nr|card|code|key|row"
_ID = (
    r"(.* )?(id|uid|uuid|guid)( (of|in) .*| version)?|id (card|cart[ae]|karte)|index|idx|unnamed 0|serial|slug"
    r"|(collector|set|serial|row) (number|no|#)"
)
_SWITCH = r"(is|show|include|print|generate|enabled?|active|status)( .*)?"
_NOTES = (
    r"(.* )?(notes?|comments?|remarks?|to ?do|feedback|changelog|ideas?|notiz(en)?|kommentare?"
    r"|(an|be)merkung(en)?|commentaires?|remarques?|notas?|comentarios?|uwagi|poznámk[ay]|комментари[йи]|備考|备注)"
    r"|notes? .*|(fan )?art (?!eff|abilit|damage).*|(image|illustration) (desc\w*|brief|direction|done)"
    r"|.+ prompts?|(design\w*|dev|playtest\w*|balanc\w*|est|estimated|expected|average|avg) .*"
    r"|sum|average|avg|(total|net) value|(name|title|text|description) len(gth)?|char(acter)?s? count"
    r"|unused ?\d*|brainstorm\w*|(data|dev|engine|review|print) status"
    r"|done|(play)?tested|implemented|printed|version|changes"
    r"|(last |date )?(created|changed|updated|modified)( at| on| date)?|image credits?|illustrator|ascii( art)?"
)
_PROGRESS = (
    r"((art|artwork|image|icon|picture|text|layout|is) )?"
    r"(done|drawn|illustrated|finished|proofread|reviewed|checked|translated"
    r"|(disegn|illustr|stamp|test)at[oa]|fatt[oa]|(dessin|illustr|imprim|test|termin)ée?|fait"
    r"|gezeichnet|gedruckt|getestet|fertig|erledigt|(dibuj|desenh|ilustr|termin)ad[oa]|hech[oa]|feit[oa]|готово)"
)
"""Of a column of ticks that tell how far the work on each card is."""
_BALANCE = r"(.* )?(balanc\w*|ratio|efficiency|win ?rate)"
_MAYBE_SUM = (
    r"(.* )?(total|sum|net|calc\w*|check|delta|diff(erence)?|budget|power level)( .*)?|highest|lowest|max|min|ttl"
)
"""Of a column that may as well be a stat, unless formulas fill it."""
_SETTING = (
    r"(.* )?(template|layout|font|css|html|bg|overlay|offset)( .*)?|(.* )?(file ?name|file|url|sprite|prefab|sfx|audio)"
    r"|(text|image|art|title|border|frame|sprite) (size|scale|[xy]|width|height|colou?r|index)|sort (order|key)"
    r"|json|(background|title|font) colou?r"
)
_MAYBE_SETTING = r"(.* )?(methods?|functions?|handlers?|callbacks?|textures?|script|animation|frame|background)"
"""Of a column that may as well be for players, unless its cells are like a program's names."""
_MAYBE_CODE = (
    r"(effect|event) (type|kind|family|code|key|value|data)|action|(.* )?(param\w*|arg(ument)?s?|logic)( ?\d)?"
)
_CREDITS = r"(licen[cs]e|copyright|cc ?by|artist|author|credits?|source|lang(uage)?|[eé]dition|print|pnp)( .*)?"
"""Of a column that has one value."""
KIND = r"(.* )?(t[yi]p[eo]?|kind|class|category)"
_GROUP = rf"{KIND}|(.* )?(deck|set|pile|pool)"
"""Of a column in which "Draft" is a part of the game, and not how far the work on a card is."""
_VERSION = r"(re(balanced|vised|worded|written)|new|old|original|previous|proposed|updated|draft|v\d+)"
_LOOK = (
    r"(?i)default|standard|normal|basic|plain|portrait|landscape|(horizont|vertic)al|small|large|wide|tall|dark|light"
)
"""Of a template that is named for how a card looks, not for what it is."""
FRAME = r"(.* )?(back|border|frame|background|bg|template|layout|overlay)( .*)?"
"""Of pictures that are no card's own."""
_OF_MAKING = rf"{_PROGRESS}|{_CREDITS}|(.* )?(status|version|font|illustrator|credits?|align\w*|size|style|by)( .*)?"
"""Of a column whose few words tell how the cards were made, and never what they are."""
_FORM = r"(raw|kind|type|mode|value|val|int|num|number|numeric|str|string|text|display|label|sort)"
_ABILITIES = ("str", "int")
"""Strength and intelligence, and no types of data."""
_KIND_OF_CARD = re.compile(r"[^\W\d_]{3,}([ /-]\w+){0,2}")
_SCENE = re.compile(r"(?s)an? .*[^.!?]|.*(--ar \d|(?i:realistic|illustration|(digital|concept|fantasy) art)).*")
"""An artist's prompt, such as "a boat in oils"."""
_FILE_STEM = re.compile(r"[a-z\d]+([_-][a-z\d]+)+")
_NAME_IN_PROGRAM = re.compile(r"(?![A-Z][a-z]+$)[A-Za-z]\S*")
_COMMAND = re.compile(r"[A-Z_]{3,}[A-Z_\d :;,|=+-]*|[a-z_]{3,}[\w:;,|=+-]*( -?\d+)*")
_CODE = re.compile(r"[a-zA-Z]+(_[a-zA-Z\d]+)+|[a-z]+([A-Z][a-z]+)+|\[-?\d[\d, .-]*\]|\w+([:=]-?\w+)+")
_FIGURE = re.compile(r"\d+")
_NO_VALUE = (Doubt.ERROR, Doubt.PICTURE)


def why_cells_are_unprinted(column: Column, columns: Sequence[Column], deck: Deck, pictures: PictureFiles) -> str:
    """What the column seems to hold, to judge by its cells and its place. Empty if it may print."""
    if 2 * sum(cell.doubt in _NO_VALUE for cell in column.cells) > len(column.cells):
        return "errors of formulas, or pictures in cells"
    if column.mostly(lambda text: is_picture_name(text) and not pictures.find(text)):
        return "pictures that aren't beside the spreadsheet"
    use = use_to_programs(column.texts)
    are_groups = use == "notes" and column.is_headed(_GROUP) and column.variety > 1
    if use and not (are_groups or column.mostly(is_picture_name)):
        return use
    if is_code_for_words(column, columns):
        return "code"
    if column.is_placeholder() and any(other.has_phrase() and not other.is_placeholder() for other in columns):
        return "placeholders"
    if _is_helper(column, columns):
        return "a program's form of another column"
    if _is_sum(column):
        return "a designer's sums"
    return ASIDE if is_aside(column, columns, deck) else ""


def why_heading_is_unprinted(column: Column, columns: Sequence[Column], is_sheet_narrow: bool) -> str:
    """What the column seems to hold, to judge by its heading. A narrow sheet can spare only ids and frames."""
    is_frame = column.is_headed(FRAME) and column.mostly(is_picture_name)
    if (is_sheet_narrow and not (is_frame or column.is_headed(_ID))) or _are_notes_the_rules(column, columns):
        return ""
    if column.is_headed(_NOTES) or column.is_headed(HEADINGS["image"][0]):
        return "notes"
    if column.is_headed("ok") and not column.has_words():
        return "notes"
    if column.is_headed(_PROGRESS) and all(is_tick(text) or text.lower() in NOTHING for text in column.texts):
        return "notes"
    if column.is_headed("prompts?") and column.mostly(_SCENE.fullmatch) and _has_other_text(column, columns):
        return "an artist's prompts"
    if any(column.is_headed(f"{re.escape(other.stem)} old") for other in columns if other.texts):
        return "an earlier version of another column"
    if _is_headed_as_ids(column, columns):
        return "ids"
    is_icon = column.is_headed(f"{HEADINGS['icon'][0]} .*(?<!name)") and column.mostly(_FILE_STEM.fullmatch)
    is_name = column.is_headed(_MAYBE_SETTING) and all(map(_NAME_IN_PROGRAM.fullmatch, column.texts))
    is_name |= column.is_headed("colou?r") and any(re.match(r"\{\{ ?colou?r", text) for text in column.texts)
    is_setting = column.is_headed(_SETTING) and not (column.is_headed(f"({TEXT}) .*") and column.mostly(is_phrase))
    is_setting |= column.is_headed("hue|saturation|opacity") and column.has_figures()
    return "settings of another program" if is_frame or is_icon or is_name or is_setting else ""


def why_same_on_all(column: Column, is_crowded_list: bool) -> str:
    """What a column seems to hold that has only one value. Empty if it has more, or that one may print."""
    texts, rows = column.texts, column.rows
    if column.variety != 1 or len(rows) <= 2:
        return ""
    value = texts[0]
    is_switch = (value in ("1", "yes", "Yes", "x", "X") or value.lower() == "true") and column.is_headed(_SWITCH)
    is_label = value == column.heading.rstrip("0123456789 ") and 4 * len(texts) > 3 * len(rows)  # on fewer, a tick
    is_one_truth = value.lower() == "false" or (value.lower() == "true" and len(texts) == len(rows))  # a blank is false
    is_setting = is_switch or is_label or is_one_truth or are_keys(texts)
    if is_setting and 2 * len(texts) > len(rows):
        return "settings of another program"
    is_on_all = len(texts) == len(rows) >= FEWEST_UNNAMED_CARDS
    is_idle = is_crowded_list and is_on_all and not (_FIGURE.search(value) or column.is_headed(KIND))
    return BOOKKEEPING if is_idle or column.is_headed(_CREDITS) else ""


def is_times_count(column: Column, count: Column, columns: Sequence[Column]) -> bool:
    """Whether it is another column times the count: what all copies of a card are worth, which none of them tells.

    The counts must vary: beside two of each card, a price may well be twice another.
    """
    for other in columns:
        if other not in (column, count):
            cells = ([row.text(each.number) for each in (column, count, other)] for row in column.rows)
            figures = [list(map(int, texts)) for texts in cells if all(re.fullmatch(r"\d{1,9}", t) for t in texts)]
            telling = [(own, copies, each) for own, copies, each in figures if copies > 1 and each > 1]
            factors = [copies for own, copies, each in telling if own == copies * each]
            if len(factors) >= max(_FEWEST_MATCHES, 0.9 * len(telling)) and len(set(factors)) > 1:
                return True
    return False


def is_emblem(column: Column, pictures: PictureFiles) -> bool:
    """Whether it has one small picture for all cards, under no heading that makes that their art."""
    is_on_all = column.variety == 1 and len(column.texts) == len(column.rows) >= FEWEST_UNNAMED_CARDS
    file = pictures.find(column.texts[0]) if is_on_all and not column.is_headed(HEADINGS["image"][0]) else None
    return file is not None and is_small(file)


def is_type_line(column: Column, columns: Sequence[Column]) -> bool:
    """Whether its one value is a term of the game: it fills a numbered slot, or the cards' sentences use it."""
    if column.is_headed(_CREDITS) or column.texts[0].lower() in NOTHING:
        return False
    others = [other for other in columns if other != column]
    word = column.heading if is_tick(column.texts[0]) else column.texts[0]
    term = re.compile(rf"(?i)\b{re.escape(word)}s?\b")
    is_used = any(term.search(text) for other in others if other.is_wordy() for text in other.texts)
    return is_used or any(other.stem == column.stem for other in others if column.has_heading)


def why_for_program(column: Column, keys: Mapping[str, Column], has_text: bool, is_crowded: bool) -> str:
    """What a column seems to hold that tells a program what the title and the text tell players."""
    if "title" in keys and repeats(column, keys["title"].number) and not column.has_figures():
        return "the titles again"
    are_ids = (has_text and are_keys(column.texts)) or ((has_text or is_crowded) and are_serial(column.texts))
    if are_ids and 2 * column.variety > len(column.rows):
        return "ids"
    return ""


def is_spare_description(column: Column, keys: Mapping[str, Column]) -> bool:
    """It is a note, where most cards have both sentences and a flavour text without it."""
    filled = {key for key, filler in keys.items() if 2 * len(filler.texts) > len(column.rows)}
    return {"text", "flavor"} <= filled and keys["text"].is_wordy() and column.is_headed("description")


def is_other_version(column: Column, text: Column | None) -> bool:
    """Such as "Revised text", with mostly the text's words. So has a card's stronger side, but that must print."""
    if text is None or not column.is_headed(f"({TEXT}) {_VERSION}|{_VERSION}( ({TEXT}))?"):
        return False
    pairs = [(row.text(column.number).split(), row.text(text.number).split()) for row in column.rows]
    alike = sum(SequenceMatcher(None, own, other).ratio() >= 0.5 for own, other in pairs if own)
    return 2 * alike > len(column.texts) and all(other for own, other in pairs if own)


def is_code(column: Column, follows_code: bool) -> bool:
    """A program's names or the figures that follow them, if no heading says that players need them."""
    others = [text for text in column.texts if not _CODE.fullmatch(text)]
    are_codes = others != column.texts and not any(" " in text for text in others)
    if column.has_heading:
        return are_codes and column.is_headed(_MAYBE_CODE)
    return are_codes or (follows_code and column.has_figures())


def arguments_of(text: Column, columns: Sequence[Column]) -> list[Column]:
    """All that have neither heading nor words, if one of them lists the text's figures for a program.

    Alone or in a pair, one that only ever has a single figure may be the card's value.
    """
    bare = [column for column in columns if not (column.has_heading or column.has_words())]
    for column in (column for column in bare if len(bare) > 2 or not all(map(NUMBER.fullmatch, column.texts))):
        pairs = ([set(_FIGURE.findall(row.text(each.number))) for each in (column, text)] for row in text.rows)
        figures = [(own, told) for own, told in pairs if own - {"0"} and told]
        repeated = [frozenset(own) for own, told in figures if own <= told]
        if 2 * len(repeated) > len(figures) and len(set(repeated)) >= _FEWEST_MATCHES:
            return bare
    return []


def repeats(column: Column, other: int) -> bool:
    pairs = ([slug(row.text(each)).replace("-", "") for each in (column.number, other)] for row in column.rows)
    return 2 * sum(own == others != "" for own, others in pairs) > len(column.rows) > 1


def kinds_in(column: Column, columns: Sequence[Column]) -> dict[str, str]:
    """The kind of card that each cell names, if the column has a few short words, each on several cards.

    It prints whatever its heading: a needless tag costs little, and a missing one spoils the deck.
    """
    if not 2 <= column.variety <= min(len(column.texts) / 2, _MOST_KINDS) or 2 * len(column.texts) <= len(column.rows):
        return {}
    is_frame = column.is_headed(FRAME)
    if column.is_headed(_OF_MAKING) or (is_frame and any(other.is_headed(KIND) for other in columns)):
        return {}
    kinds = {text: text for text in column.texts}
    if is_frame and all(map(is_picture_name, kinds)):
        kinds = _differing_words(kinds)
    words = list(kinds.values())
    are_others = any(re.match(_LOOK, word) or is_tick(word) for word in words) or are_keys(words)
    return kinds if all(map(_KIND_OF_CARD.fullmatch, words)) and not are_others else {}


def _differing_words(files: Collection[str]) -> dict[str, str]:
    """Such as "white" and "black", for "front-white.png" and "front-black.png"."""
    words = {file: words_with_language(PureWindowsPath(file).stem).split() for file in files}
    shared = set.intersection(*map(set, words.values()))
    return {file: " ".join(word for word in own if word not in shared) for file, own in words.items()}


def is_implied(column: Column, other: Column) -> bool:
    """Whether the other has a few words too, and each of them goes with just one of this column's."""
    if not other.has_words() or other.is_wordy():
        return False
    pairs = {(row.text(other.number), row.text(column.number)) for row in column.rows}
    return len(pairs) == len(dict(pairs)) and other.variety <= min(len(other.texts) / 2, _MOST_KINDS)


def has_only_names(column: Column, columns: Sequence[Column]) -> bool:
    """Whether no other has a name for each card, so that it gives the titles even if it is headed as ids."""
    return list(filter(Column.has_names, columns)) == [column]


def _are_notes_the_rules(column: Column, columns: Sequence[Column]) -> bool:
    """So they are if they are the only sentences, and most cards have them."""
    if not column.is_headed("notes?|notas?|ideas?") or 2 * len(column.texts) <= len(column.rows):
        return False
    others = [other for other in columns if other != column and not (other.is_placeholder() or other.is_stat_like())]
    has_sentences = column.is_wordy() or (column.has_phrase() and column.mostly(lambda text: " " in text))
    return has_sentences and not (_has_other_text(column, others) or any(map(Column.is_wordy, others)))


def _has_other_text(column: Column, columns: Sequence[Column]) -> bool:
    return any(other.is_headed(TEXT) for other in columns if other != column)


def _is_headed_as_ids(column: Column, columns: Sequence[Column]) -> bool:
    if not column.has_heading and column.texts == list(map(str, range(max(len(column.texts), 3)))):
        return True  # a program's numbers of rows
    if column.is_headed(_ID):
        return not has_only_names(column, columns)
    if column.is_headed(_MAYBE_ID):
        are_unique = column.variety == len(column.texts) >= _FEWEST_SERIAL_NUMBERS
        return are_unique and all(map(NUMBER.fullmatch, column.texts))
    return set(column.heading) == {"-"} and column.tells_cards_apart()  # a game engine's names of rows


def are_serial(texts: Sequence[str]) -> bool:
    """Nearly each is its own, and they are codes such as "BT-007" or "1.2.3", or count the rows."""
    if len(texts) < _FEWEST_SERIAL_NUMBERS or 20 * len(set(texts)) < 19 * len(texts):
        return False
    if all(re.fullmatch(r"[A-Z]\d|\d[A-Z]", text) for text in texts):  # a family and its members, as in quartets
        return False
    steps = sum(text.isdecimal() and later == str(int(text) + 1) for text, later in pairwise(texts))
    return 10 * steps > 9 * len(texts) or all(
        re.fullmatch(r"[A-Za-z#][\w-]*\d|\d(\.\d\d?){2,}", text) for text in texts
    )


def is_code_for_words(column: Column, columns: Sequence[Column]) -> bool:
    """Such as "GAIN_GOLD 2", where another column has sentences with the same figures."""
    if not (column.mostly(_COMMAND.fullmatch) and any("_" in text for text in column.texts)):
        return False
    figures = [(row, set(found)) for row in column.rows if (found := _FIGURE.findall(row.text(column.number)))]
    for other in columns:
        if other != column and other.mostly(lambda text: " " in text and not _COMMAND.fullmatch(text)):
            told = [own.issubset(_FIGURE.findall(row.text(other.number))) for row, own in figures]
            if 2 * sum(told) > len(told):
                return True
    return False


def _is_helper(column: Column, columns: Sequence[Column]) -> bool:
    """Such as "Cost raw" or "Cost kind" beside "Cost": it has the same cells, or tells their type of data."""
    for other in columns:
        if other.has_heading and column.is_headed(f"{re.escape(words_of(other.heading))} {_FORM}"):
            pairs = ((row.text(column.number), row.text(other.number)) for row in column.rows)
            repeated = sum(own == told != "" for own, told in pairs)
            are_types = column.mostly(lambda text: TYPE_OF_DATA.fullmatch(text) and text.lower() not in _ABILITIES)
            if 2 * repeated > len(column.texts) or are_types:
                return True
    return False


def _is_sum(column: Column) -> bool:
    """A formula may also give a stat, but that is a whole number."""
    are_formulas = 2 * sum(cell.is_formula for cell in column.cells) > len(column.cells)
    has_fractions = any(re.fullmatch(r"-?\d+[.,]\d*[1-9]\d*%?", cell.text) for cell in column.cells)
    is_worked_out = are_formulas and (has_fractions or column.is_headed(_MAYBE_SUM))
    return (is_worked_out or column.is_headed(_BALANCE)) and column.has_figures()
