"""What every kind of block must do, so that one that is half added fails. Samples are in `tests/data/blocks/`."""

import re
from functools import cache
from pathlib import Path

import jsonschema
import pytest
import yaml

import aids
from aids.blocks import KINDS
from aids.editor.proof import attempt_proof
from aids.editor.proofs import Proofs
from aids.format.schema import schema
from aids.model.blocks import texts_in
from aids.model.text import Text
from tests.support import DATA, in_order, pictures, read, rule, write
from tests.support.generated import THEMES
from tests.support.hosting import documents

pytestmark = pytest.mark.parametrize("kind", KINDS)


@pytest.fixture(autouse=True)
def _picture():
    write('<svg viewBox="0 0 9 3"><circle cx="4" cy="1" r="1"/></svg>', "dot.svg")


def sample(kind, quince="Quince"):
    text = (DATA / "blocks" / f"{kind}.yaml").read_text(encoding="utf-8")
    return yaml.safe_load(text.replace("Quince", quince))


def fruit(kind):
    """The words by which a sample is known on a page."""
    return re.findall("Quince|rhubarb", str(sample(kind)))


def saved(game, name="game.yaml"):
    return write(yaml.safe_dump(game, sort_keys=False, allow_unicode=True), name)


def game_with(rule):
    made = [{"id": "sheet"}, {"id": "card", "size": "poker"}, {"id": "deck", "size": "poker", "each": "all"}]
    return {"game": "Test", "rules": [{"title": "All", "rules": [{"title": "Rule", **rule}]}], "aids": made}


def texts_of(path, **options):
    """Of the sheet, the card, the deck and the phone page."""
    files = aids.build(path, aids=["sheet", "card", "deck"], formats=["pdf", "html"], strict=True, **options).files
    files = documents(files)
    assert len(files) == 4
    return [in_order(file) if file.suffix == ".pdf" else file.read_text(encoding="utf-8") for file in files]


def first_pages(out):
    return [pictures(out / "game" / name, 30)[0] for name in ("sheet-single.pdf", "card-single.pdf", "deck-duplex.pdf")]


@pytest.fixture(scope="module")
def without_a_block(tmp_path_factory):
    """Gives the phone page and the first pages of the game with an empty rule. Each look is built once."""

    @cache
    def build(**options):
        out = tmp_path_factory.mktemp("without")
        return texts_of(saved(game_with({})), out=out, **options)[-1], first_pages(out)

    return build


@pytest.mark.parametrize("options", [{"ink_saver": True}, *({"theme": name} for name in THEMES)], ids=str)
def test_it_leaves_ink_and_its_words_on_every_piece_and_the_phone_page(kind, options, without_a_block):
    bare_phone_page, bare_pages = without_a_block(**options)
    texts = texts_of(saved(game_with({kind: sample(kind)})), **options)
    assert [re.findall("Quince|rhubarb", text) for text in texts] == [fruit(kind)] * 4
    assert texts[-1] != bare_phone_page
    for page, bare_page in zip(first_pages(Path("output")), bare_pages, strict=True):
        assert page != bare_page


def test_it_prints_the_same_in_a_body_as_straight_on_a_rule(kind):
    assert texts_of(saved(game_with({"body": [{kind: sample(kind)}]}))) == texts_of(
        saved(game_with({kind: sample(kind)}))
    )


@pytest.fixture(scope="module")
def validator():
    jsonschema.Draft7Validator.check_schema(schema(KINDS))
    return jsonschema.Draft7Validator(schema(KINDS))


def test_the_schema_takes_it_in_both_places(kind, validator):
    validator.validate(game_with({kind: sample(kind), "body": [{kind: sample(kind)}]}))
    with pytest.raises(jsonschema.ValidationError):
        validator.validate(game_with({"body": [{kind: {"nonsense": {"more": {}}}}]}))


def test_a_press_file_with_it_passes_the_preflight(kind):
    (pdf,) = aids.build(saved(game_with({kind: sample(kind)})), aids="card", methods="press", strict=True).files
    assert re.findall("Quince|rhubarb", in_order(pdf)) == fruit(kind)


def test_house_rules_replace_it_add_it_and_take_it_away(kind):
    def after(rule, change, **more):
        saved(game_with(rule))
        texts = texts_of(saved({"extends": "game.yaml", "changes": [change], **more}, "ours.yaml"))
        return texts[:3]

    words = [word.replace("Quince", "Medlar") for word in fruit(kind)]
    for text in after({kind: sample(kind)}, {"replace": "rule", kind: sample(kind, "Medlar")}):
        assert re.findall("Quince|Medlar|rhubarb", text) == words and "House rule" in text
    for text in after({"text": "Words."}, {"append": "rule", kind: sample(kind, "Medlar")}):
        assert re.findall("Medlar|rhubarb", text) == words and "Words." in text
    for text in after({kind: sample(kind)}, {"replace": "rule", kind: ""}):
        assert "Quince" in text, "it stays, struck through"
    for text in after({kind: sample(kind)}, {"replace": "rule", kind: ""}, label=""):
        assert not re.findall("Quince|rhubarb", text)


def test_its_words_reach_the_character_check(kind):
    faults = aids.check(saved(game_with({kind: sample(kind, "龍")})))
    assert ["U+9F8D" in fault.message for fault in faults] == [True] * fruit(kind).count("Quince")


def test_edit_changes_a_word_in_it(kind):
    saved(game_with({kind: sample(kind)}))
    change = {"edit": "rule", "find": "Quince", "to": "Medlar"}
    ours = saved({"extends": "game.yaml", "changes": [change]}, "ours.yaml")
    assert "Quince" in fruit(kind)
    for text in texts_of(ours)[:3]:
        assert re.findall("Quince|Medlar|rhubarb", text) == [word.replace("Quince", "Medlar") for word in fruit(kind)]


def test_with_texts_changes_the_texts_that_it_gives_in_their_order(kind):
    (block,) = rule(read(saved(game_with({kind: sample(kind)}))), "rule").body
    visited = []

    def numbered(text):
        visited.append(text)
        return Text.of(str(len(visited)))

    changed = block.with_texts(numbered)
    assert visited == list(texts_in([block]))
    assert [text.plain for text in texts_in([changed])] == [str(number + 1) for number in range(len(visited))]


def test_a_card_follows_an_edit_in_a_live_build(kind):
    saved(game_with({kind: sample(kind)}))
    proofs = Proofs("game.yaml", ())
    choices = proofs.choices({"aid": "deck"})
    before = proofs.attempt(choices).proof.product.files
    saved(game_with({kind: sample(kind, "Pear")}))
    assert proofs.attempt(choices).proof.product.files == attempt_proof(choices).proof.product.files != before
