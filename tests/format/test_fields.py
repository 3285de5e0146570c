"""Each key is declared once, and the reader, the schema and the manual all follow."""

import json
import re
import runpy

import jsonschema
import pytest
import yaml

import aids
from aids.blocks import KINDS
from aids.files import THEMES
from aids.files.reader import Reader
from aids.format.change_keys import ActionKeys
from aids.format.fields import Choice, Count, Keys, Switch
from aids.format.reading import ACTIONS, key_name
from aids.format.schema import schema
from aids.yamltext.tree import read_tree
from tests.support import ROOT, one_rule, read, write

SCRIPT = runpy.run_path(str(ROOT / "scripts" / "write_key_tables.py"))
STORED = ROOT / "tests" / "promises" / "format-1"


class DieKeys(Keys):
    what = "a die"

    sides = Count(2, 20, default=6, also="coin")
    is_loaded = Switch()
    from_ = Choice(("bag", "box"), default="box")


def die(text):
    reader = Reader()
    return DieKeys.read(reader, read_tree(reader, write(text, "die.yaml")))


def test_a_field_is_named_for_its_attribute_and_gives_its_default():
    given = die("Is Loaded: yes\nfrom: Bag")
    assert (given.sides, given.is_loaded, given.from_, given.reader.faults) == (6, True, "bag", [])


def test_a_bad_value_is_reported_once_however_often_it_is_asked_for():
    given = die("sides: 21")
    assert [given.sides, given.sides] == [6, 6]
    assert [fault.message for fault in given.reader.faults] == ['sides should be a whole number from 2 to 20, not "21"']


@pytest.mark.parametrize("value", [1, 2, 20, 21, "coin", "cube"])
def test_a_count_and_its_schema_take_the_same_values(value):
    given = die(f"sides: {value}")
    assert given.sides == (value if value in (2, 20) else 6)
    assert jsonschema.Draft7Validator(DieKeys.sides.schema(None)).is_valid(value) == (not given.reader.faults)


def test_mending_knows_every_action():
    assert list(ACTIONS) == ActionKeys.names()


def test_the_manuals_tables_are_those_of_the_fields():
    stale = [page.name for page, text in SCRIPT["rewritten_pages"]().items() if page.read_text("utf-8") != text]
    assert not stale, "run scripts/write_key_tables.py"


def test_every_key_has_a_row_or_is_named_in_the_row_of_a_key_that_holds_it():
    manual = "".join(page.read_text("utf-8") for page in (ROOT / "docs").glob("*.md"))
    tabled = {table["name"] for table in SCRIPT["TABLE"].finditer(manual)}
    mappings = SCRIPT["all_mappings"]()
    assert len(mappings) == len(schema(KINDS)["definitions"])
    rows = [field for keys in mappings if keys.__name__ in tabled for field in keys.fields(KINDS).values()]

    def holds(field, keys):
        inner = [one for one in SCRIPT["nested_in"](field) if one.__name__ not in tabled]
        return keys in inner or any(holds(own, keys) for one in inner for own in one.declared.values())

    for keys in (keys for keys in mappings if keys.__name__ not in tabled):
        told = " ".join(row.help for row in rows if holds(row, keys))
        for key, field in keys.fields(KINDS).items():
            assert field in rows or re.search(f"`{key}[`:]", told), (keys, key)


@pytest.mark.parametrize("rules", [{"title": "A"}, [{"table": {"rows": ["a", "b"]}}]])
def test_the_schema_asks_for_a_list_where_the_reader_does(rules):
    game = {"game": "G", "rules": rules}
    assert "should be a list" in aids.check(write(yaml.safe_dump(game)))[0].message
    assert not jsonschema.Draft7Validator(schema(KINDS)).is_valid(game)


def with_usual_keys(mapping):
    """The reader takes keys in any case, and the schema offers one spelling."""
    return {key_name(key): value for key, value in mapping.items()}


def test_the_schema_accepts_the_stored_files_and_the_bundled_themes():
    validator = jsonschema.Draft7Validator(schema(KINDS))
    for path in (*STORED.rglob("*.yaml"), *THEMES.glob("*.yaml")):
        if path.stem in ("faulty", "settings") or path.stem.endswith(".printed"):
            continue
        # Editors read YAML 1.2, in which the keys "yes" and "no" are words.
        text = re.sub(r"\b(yes|no):", r'"\1":', "\n".join(Reader().read_source(path).lines))
        document = json.loads(json.dumps(yaml.safe_load(text), default=str), object_hook=with_usual_keys)
        if path.parent.name == "themes":
            document = {"game": "G", "rules": ["a"], "theme": document}
        validator.validate(document)


@pytest.mark.parametrize("name", [path.stem for path in THEMES.glob("*.yaml")])
def test_a_bundled_themes_name_means_that_theme_and_a_files_name_the_file(name):
    write("colors: {ink: '#123456'}", f"{name}.yaml")
    assert read(one_rule("text: a", f"theme: {name}")).theme.colors["ink"] != "#123456"
    assert read(one_rule("text: a", f"theme: {name}.yaml")).theme.colors["ink"] == "#123456"


def test_a_file_that_a_bundled_theme_hides_is_named():
    write("extends: meadow", "meadow.yaml")
    (note,) = aids.build(one_rule("text: a", "theme: meadow"), out=None).notes
    assert '"meadow.yaml"' in note and not aids.build(one_rule("text: a", "theme: meadow.yaml"), out=None).notes
