"""Read one translation: check it against its original, and carry the marks of house rules over to it."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from aids.diagnostics import Fault, Place, Source, has_errors, warning
from aids.edition.house_rules.words import sentences
from aids.edition.translation.originals import PROGRAM, Original
from aids.files.reader import Reader
from aids.format.markup import read_text, read_words
from aids.model.game import Game
from aids.model.text import PLAIN, Span, Style, Text, ValueName
from aids.yamltext.nodes import Scalar

_UNIT = re.compile(r"\d+|\s+|[^\d\s]+")
_BETWEEN_THOUSANDS = re.compile(r"(?<=\d)[.,'’\s](?=\d{3}(?!\d))")
_BRACES = re.compile(r"\{\}|[{}]")


def read_translation(
    original: Original, typed: str, place: Place | None, game: Game, code: str
) -> tuple[Text | None, list[Fault]]:
    """None after an error."""
    _, source = original.key
    if typed == source:
        return original.text, []
    if original.is_literal:
        if original.part == PROGRAM and _BRACES.findall(typed) != _BRACES.findall(source):
            return None, [Fault("this translation's braces are not the original's", place, "Keep {} as it is.")]
        return Text.of(typed, place), []
    text, faults = _read_markup(original, typed, game, code)
    faults = [fault._replace(place=place) for fault in faults]
    if not has_errors(faults):
        faults += _differences(original.text, text, place)
    if has_errors(faults):
        return None, faults
    placeholders = {span.text: span.placeholder for span in original.text.spans if span.placeholder}

    def linked(span: Span) -> Span:
        return span._replace(placeholder=placeholders[span.text]) if span.placeholder else span

    text = text.with_spans(lambda spans: map(linked, spans))
    text = Text(tuple(paragraph._replace(place=place) for paragraph in text.paragraphs), place)
    return with_marks_of(original.text, text), faults


def _read_markup(original: Original, typed: str, game: Game, code: str) -> tuple[Text, list[Fault]]:
    """A name in braces means what it does in the original, whichever file wrote that."""
    spans = original.text.spans
    outer = [icon for span in spans if (icon := span.icon or span.style.in_icon)]
    icons = {icon.name: icon.bare for icon in outer + [icon.inner for icon in outer if icon.inner]}
    reader = Reader()
    reader.language, reader.icons = code, {**icons, **game.icons}
    own_values = {span.placeholder.name for span in spans if isinstance(span.placeholder, ValueName)}
    reader.value_names = frozenset(game.values.keys() - icons.keys() | own_values)
    source = Source("", "|\n" + typed)
    node = Scalar(Place(source, 1), typed, "|", end_line=len(source.lines) + 1, end_column=1)
    if original.is_prose:
        return read_text(reader, node, "a translation"), reader.faults
    has_inches = bool(re.search(r"\d[\"']", original.text.plain))
    return read_words(reader, node, "a translation", curls_quotes=not has_inches), reader.faults


def _differences(original: Text, translation: Text, place: Place | None) -> Iterator[Fault]:
    if not translation:
        yield Fault("this translation has no words", place)
    if difference := _difference(_names_in(original), _names_in(translation)):
        hint = "Icons, values and references stay as they are in the original, in any order."
        yield Fault(f"this translation {difference}", place, hint)
    if difference := _difference(_numbers_in(original), _numbers_in(translation)):
        hint = f"The original is: {original.plain}"
        yield warning(f"this translation's numbers differ: it {difference}", place, hint)


def _names_in(text: Text) -> Counter[str]:
    return Counter(span.plain for span in text.spans if span.icon or span.placeholder)


def _numbers_in(text: Text) -> Counter[str]:
    words = "".join("|" if span.icon or span.placeholder else span.text for span in text.spans)
    numbers = re.findall(r"\d+", _BETWEEN_THOUSANDS.sub("", words))
    return Counter("".join(str(int(digit)) for digit in number) for number in numbers)


def _difference(original: Counter[str], translation: Counter[str]) -> str:
    sides = {"lacks": original - translation, "adds": translation - original}
    return " and ".join(f"{verb} {', '.join(names.elements())}" for verb, names in sides.items() if names)


# Marks. Where none of these rules carries one over, the rule's label alone tells of the change.


def with_marks_of(original: Text, translation: Text) -> Text:
    """Those of a text that is all marked; of whole sentences, if both have as many; of a figure that each has once."""
    if not any(span.style.mark for span in original.spans):
        return translation
    by_letter = iter(_marks_by_letter(original, translation))
    by_figure = _marks_by_figure(original, translation)

    def mark_paragraph(spans: tuple[Span, ...]) -> Iterator[Span]:
        units = list(_units(spans))
        marks = []
        for unit in units:
            of_letters = [next(by_letter, PLAIN) for _ in range(unit.letter_count)]
            marks.append(by_figure.get(unit.plain) or next(iter(of_letters), PLAIN))
        neighbours = zip([PLAIN, *marks], [*marks[1:], PLAIN], strict=False)
        for unit, mark, (before, after) in zip(units, marks, neighbours, strict=True):
            if not unit.letter_count and before == after:
                mark = before
            yield unit._replace(style=unit.style.within(mark))

    return translation.with_spans(mark_paragraph)


def _mark_of(span: Span) -> Style:
    return span.style._replace(bold=False, italic=False, struck=False, in_icon=None)


def _mark_of_all(spans: Iterable[Span]) -> Style:
    """Words that a later house rule changed among them don't keep a sentence from having the mark of most of it."""
    marks: Counter[Style] = Counter()
    for span in spans:
        marks[_mark_of(span)] += span.letter_count
    return PLAIN if marks[PLAIN] or not marks else marks.most_common(1)[0][0]


def _marks_by_letter(original: Text, translation: Text) -> list[Style]:
    old, new = _sentences_of(original), _sentences_of(translation)
    if len(old) != len(new):
        old, new = [_without_markers(original)], [_without_markers(translation)]
    marks = []
    for sentence, counterpart in zip(old, new, strict=True):
        marks += [_mark_of_all(sentence.spans)] * sum(span.letter_count for span in counterpart.spans)
    return marks


def _sentences_of(text: Text) -> list[Text]:
    return list(sentences(_without_markers(text)))


def _without_markers(text: Text) -> Text:
    return Text(tuple(paragraph._replace(marker="") for paragraph in text.paragraphs))


def _marks_by_figure(original: Text, translation: Text) -> dict[str, Style]:
    """An icon, a value or a reference counts as a figure."""
    old, new = _figures_in(original), _figures_in(translation)
    old_counts, new_counts = (Counter(figure.plain for figure in figures) for figures in (old, new))
    marked = (figure for figure in old if figure.style.mark)
    return {one.plain: _mark_of(one) for one in marked if old_counts[one.plain] == new_counts[one.plain] == 1}


def _figures_in(text: Text) -> list[Span]:
    units = (unit for paragraph in text.paragraphs for unit in _units(paragraph.spans))
    return [unit for unit in units if unit.icon or unit.placeholder or unit.text.isdigit()]


def _units(spans: Iterable[Span]) -> Iterator[Span]:
    for span in spans:
        if span.icon or span.placeholder:
            yield span
        else:
            yield from (span._replace(text=unit) for unit in _UNIT.findall(span.text))
