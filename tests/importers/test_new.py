import json
import re
from pathlib import Path

import jsonschema
import pytest
import yaml
from PIL import Image

import aids
from aids.blocks import KINDS
from aids.format.schema import schema
from tests.support import DATA, ROOT, printed, read, write


def test_a_starter_builds_cleanly_and_points_to_a_local_schema(cli):
    cli("new", "games/my-game")
    assert "My Game" in printed("games/my-game.yaml", strict=True)
    first = Path("games/my-game.yaml").read_text().splitlines()[0]
    assert Path("games", first.removeprefix("# yaml-language-server: $schema=")).read_text() == cli("schema").stdout


def test_it_never_overwrites(cli):
    write("mine", "game.yaml")
    write("mine", "player-aids.schema.json")
    assert "already exists" in cli("new", "game", status=1).stderr
    cli("new", "other")
    assert Path("game.yaml").read_text() == Path("player-aids.schema.json").read_text() == "mine"
    cli("new", "third", "--copy", "other", "--extends", "other", status=2)


def test_a_copy_in_another_folder_still_finds_its_files(cli):
    write("colors: {paper: '#eeffee'}", "a/look.yaml")
    Image.new("RGB", (99, 99)).save("a/my tile.png")
    write(
        "game: G  # mine\ntheme: look\nicons: {tile: 'my tile.png'}\nrules: [{title: A, icon: my tile.png}]", "a/g.yaml"
    )
    cli("new", "b/c/copy", "--copy", "a/g.yaml")
    assert "# mine" in Path("b/c/copy.yaml").read_text()
    assert aids.build("a/g.yaml").files[0].read_bytes() == aids.build("b/c/copy.yaml", root="a").files[0].read_bytes()


def test_a_starter_takes_a_language(cli):
    cli("new", "spiel", "--language", "DE_at")
    assert read("spiel.yaml").language == "de-at"
    assert "not a language code" in cli("new", "other", "--language", "German", status=2).stderr
    assert "--language" in cli("new", "other", "--copy", "spiel.yaml", "--language", "de", status=2).stderr


def test_the_schema_accepts_every_file_that_ships(cli):
    cli("new", "starter")
    cli("new", "ours", "--extends", "starter")
    printed_schema = json.loads(cli("schema").stdout)
    jsonschema.Draft7Validator.check_schema(printed_schema)
    shipped = (*(ROOT / "content").rglob("*.yaml"), *(ROOT / "docs" / "samples").glob("*.yaml"))
    for path in (*Path().glob("*.yaml"), *DATA.glob("*.yaml"), *shipped):
        # Editors read YAML 1.2, in which the keys "yes" and "no" are words.
        text = re.sub(r"\b(yes|no):", r'"\1":', path.read_text(encoding="utf-8"))
        jsonschema.Draft7Validator(printed_schema).validate(json.loads(json.dumps(yaml.safe_load(text))))


PLACES = {
    "game": lambda key: {key: None},
    "rule": lambda key: {"rules": [{"title": "a", key: None}]},
    "table": lambda key: {"rules": [{"table": {"rows": [["a"]], key: None}}]},
    "aid": lambda key: {"aids": [{key: None}]},
    "theme": lambda key: {"theme": {key: None}},
    "icon": lambda key: {"icons": {"anchor": {key: None}}},
}


@pytest.mark.parametrize("place", PLACES)
def test_the_schema_and_the_reader_know_the_same_keys(place):
    validator = jsonschema.Draft7Validator(schema(KINDS))
    tables = [mapping["properties"] for mapping in schema(KINDS)["definitions"].values()]
    for key in sorted({key for table in tables for key in table} - {"extends", "changes"} | {"nonsense"}):
        game = {"game": "G", "rules": ["a"]} | PLACES[place](key)
        errors = list(validator.iter_errors(game))
        for error in errors:
            errors += error.context
        schema_refuses = any(error.validator == "additionalProperties" for error in errors)
        faults = aids.check(write(yaml.safe_dump(game)))
        assert schema_refuses == any("unknown key" in fault.message for fault in faults), key


def test_every_key_in_the_schema_is_described():
    def properties(node):
        if isinstance(node, dict):
            yield from node.get("properties", {}).values()
        for child in node.values() if isinstance(node, dict) else node if isinstance(node, list) else ():
            yield from properties(child)

    found = list(properties(schema(KINDS)))
    assert len(found) > 80 and all(one["description"] and "](" not in one["description"] for one in found)
