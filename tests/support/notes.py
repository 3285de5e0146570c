from pathlib import Path

import yaml

from tests.support import read, write


def imported(cli, notes, *options, name="notes.md"):
    """The game file as PyYAML reads it, with every value a string, and what `new` said."""
    said = cli("new", "game", "--from", write(notes, name), *options).output
    read("game.yaml")
    return yaml.load(Path("game.yaml").read_text(encoding="utf-8"), yaml.BaseLoader), said


def section(cli, notes, *options):
    """The keys of the one rule that these notes give under a heading on line 2, less its title; and what `new` said."""
    game, said = imported(cli, f"# Pebble Race\n## Turn\n{notes}\n", *options)
    (rule,) = game["rules"]
    assert rule.pop("title") == "Turn"
    return rule, said
