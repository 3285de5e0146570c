"""Random house rules lose no word and leave none stale. Set PLAYER_AIDS_SEEDS to try more of them."""

import os
import re
from pathlib import Path

import pytest

import aids
from aids.model.blocks import texts_in
from aids.model.game import walk
from aids.model.shown import shown_rules
from aids.pipeline.games import GameFiles
from aids.pipeline.order import Styling
from aids.pipeline.reading import read_edition
from tests.overlay.model import Story, descend, words_in
from tests.support import page_texts, text_of

SEEDS = int(os.environ.get("PLAYER_AIDS_SEEDS", 100))

pytestmark = pytest.mark.parametrize("arrangement", ["one file", "chain", "with"])


def files_of(story, arrangement):
    return ("base.yaml", story.files) if arrangement == "with" else (story.files[-1], [])


def texts_of(rule, in_brief):
    return [rule.title, *texts_in(rule.blocks(in_brief))]


def check_pieces(story, game):
    assert [rule.id for rule in walk(game.rules)] == [rule.id for rule in descend(story.sections)]
    assert [aid.id for aid in game.aids] == ["sheet", "card", "deck"]
    for aid in game.aids:
        rules = {rule.path: rule for rule in shown_rules(game.rules, aid)}.values()
        shown = words_in(" ".join(text.plain for rule in rules for text in texts_of(rule, aid.brief)))
        assert sorted(shown) == sorted(story.words(aid.id)), aid.id


def check_marks(story, rules, is_in_new_rule=False):
    """A rule that is all new is marked as a whole, but for a title that it had before."""
    for rule in rules:
        is_all_new = is_in_new_rule or rule.is_all_new
        for text in (*texts_of(rule, False), *texts_of(rule, True)):
            for span in text.spans:
                for word in words_in(span.text):
                    if story.authors[word]:
                        assert span.style.mark or span.style.struck or is_all_new, f"{word} is new"
                    else:
                        assert not span.style.mark and (text is rule.title or not is_all_new), f"{word} is old"
        check_marks(story, rule.rules, is_all_new)


def in_order(place):
    name, line = place.split(":")
    return name, int(line)


def check_warnings(story, faults, arrangement):
    told = set()
    for fault in faults:
        earlier = re.search(r"wipes out .* at .*?(\w\.yaml:\d+)", fault.message)
        assert earlier, str(fault)
        told.add((earlier[1], f"{Path(fault.place.source.name).name}:{fault.place.line}"))

    def is_overruled(pair):
        earlier_file, later_file = (place.partition(":")[0] for place in pair)
        return arrangement == "chain" and earlier_file != later_file

    for wiped, by in (pair for pair in story.wipes if not is_overruled(pair)):
        # One that goes bit by bit is warned of the first time.
        assert any(earlier == wiped and in_order(later) <= in_order(by) for earlier, later in told), (wiped, by)
    assert not any(map(is_overruled, told))


def check_list_of_changes(story, was, now):
    """Each holds the words of the titles too."""
    printed = set(story.words("sheet"))
    struck = {word for rule in story.struck_rules() for word in rule.title}
    assert {word for word in printed if story.authors[word]} - story.came_with_parent - struck <= now
    remaining = set(descend(story.sections))
    for rule, words in story.original_rules.items():
        if rule in remaining and not rule.is_struck:
            assert set(words) - printed <= was
        elif rule in remaining or story.original_parents.get(rule) in {None, *remaining} - story.struck_rules():
            assert set(words[:2]) <= was, f"{rule.id} is removed"


def test_the_resolved_game_is_as_the_model_says(arrangement):
    for seed in range(SEEDS):
        story = Story(f"{arrangement} {seed}", arrangement)
        path, house_rules = files_of(story, arrangement)
        reading = read_edition(GameFiles(Path(path), tuple(map(Path, house_rules))), Styling())
        try:
            check_warnings(story, reading.faults, arrangement)
            game = reading.edition.resolved
            check_pieces(story, game)
            check_marks(story, game.rules)
            titles = " ".join(change.title.plain for change in game.changes)
            was = words_in(" ".join(change.was.plain for change in game.changes))
            now = words_in(" ".join(change.now.plain for change in game.changes))
            check_list_of_changes(story, {*was, *words_in(titles)}, {*now, *words_in(titles)})
            assert set(now) <= {*story.words("sheet"), *story.words("card")}
        except AssertionError as error:
            error.add_note(f"seed {seed}:\n" + "".join(Path(name).read_text() for name in story.files))
            raise


@pytest.mark.parametrize("seed", range(max(2, SEEDS // 100)))
def test_the_files_are_as_the_model_says(arrangement, seed):
    story = Story(f"printed {arrangement} {seed}", arrangement)
    path, house_rules = files_of(story, arrangement)
    files = aids.build(path, house_rules=house_rules, formats=["pdf", "html"]).files
    on_pieces = {*story.words("sheet"), *story.words("card")}
    for piece in ("sheet", "card", "deck"):
        pdf = next(file for file in files if file.name.startswith(piece))
        printed = set(words_in(text_of(pdf)))
        if piece == "deck":
            printed -= set(story.deck.title)
        assert printed == set(story.words(piece)), piece

    kit = next(file for file in files if file.name == "kit.pdf")
    cover = set(words_in(" ".join(page_texts(kit)[: -sum(len(page_texts(pdf)) for pdf in files if is_aid(pdf))])))
    check_list_of_changes(story, cover, cover)

    page = next(file for file in files if file.suffix == ".html").read_text(encoding="utf-8")
    page = re.sub(r"(?s)<(script|style)\b.*?</\1>|data:[^\"')]+", "", page)
    (changes,) = re.findall('(?s)<section id="changes".*?</section>', page)
    assert set(story.words("sheet")) <= set(words_in(page.replace(changes, ""))) <= on_pieces
    check_list_of_changes(story, set(words_in(changes)), set(words_in(changes)))


def is_aid(file):
    return file.suffix == ".pdf" and file.name != "kit.pdf"
