"""Record what the program writes and says for a wide corpus, to prove that a restructuring changes none of it.

    python scripts/record_corpus.py before      # at the old commit
    python scripts/record_corpus.py after       # at the new one
    diff -r before after

Each case gets a folder, with the files that its command wrote and `said.txt`: the exit status and both streams.
"""

from __future__ import annotations

import contextlib
import os
import random
import re
import shlex
import shutil
import sys
import tempfile
from collections.abc import Iterator
from fnmatch import fnmatch
from pathlib import Path

import click
from click.testing import CliRunner
from PIL import Image

import aids
from aids.commands.cli import main as player_aids

ROOT = Path(__file__).resolve().parent.parent
sys.path.append(str(ROOT))
from tests.support.generated import generated  # noqa: E402

Case = tuple[str, str]
"""A name, and a command line."""

GENERATED_GAMES = 165
DAMAGED_GAMES = 120
METHODS = ("single", "duplex", "same-page", "fold", "manual", "booklet", "press", "screen")
SERVICES = ("drivethrucards", "thegamecrafter", "makeplayingcards", "tabletopsimulator")
MISFILLED_FILES = ("kelp.yaml", "ours.yaml", "decks.yaml", "styles.yaml", "themes/shore.yaml")
WRONG_VALUES = ("", '""', "nonsense", "0", "-1", "99999", "1.5", "true", "[a, b]", "[]", "{a: b}", "[[a]]")
LONG_TEXT = "Far too much to say. " * 200

FILES = {
    "dot.svg": '<svg viewBox="0 0 9 6"><circle cx="4" cy="3" r="3"/></svg>',
    "notes.md": "# Notes\n\n## Setup\n\n1. **Deal** five cards.\n2. **Bid** *once*.\n\n|a|b|\n|-|-|\n|1|2|\n",
    "pictures.yaml": """game: Pictures
theme: {fonts: {title: Play-Bold.ttf}}
icons: {photo: photo.png}
rules:
  - {title: Board, icon: dot.svg, text: "Lay it *out* by **the {photo} *old* way**.", image: photo.png, house: true}
  - {title: Dot, text: [One, Two], brief: Short., image: dot.svg, table: {rows: [[a, 1.5], [b, 20]]}}
  - {title: Cards, rules: [{title: A, icon: anchor, image: dot.svg}, {title: B, table: {rows: [[1, 2]]}}]}
aids: [{id: all, size: a5}, {id: short, size: a6, brief: true}, {id: deck, size: tarot, each: cards, back: dot}]
""",
    "changes.yaml": """extends: harbour-house-rules.yaml
label: Errata
color: teal
theme: {extends: occult, style: {band: line}}
changes:
  - {append: storms, table: {rows: [[7, C, C, X]], legend: {X: Wrecked}}}
  - {replace: winning, text: Hold 30 coins., image: dot.svg}
  - {add: top, title: Variants, rules: [Play in teams.]}
  - {before: sail, title: Row, tags: [Calm], text: Move 1.}
  - {replace: load, id: stow, tags: []}
aids: [{id: extra, size: a6, show: winning}]
""",
    "too-long.yaml": f"extends: harbour-lights.yaml\nchanges:\n  - append: sail\n    text: {LONG_TEXT}\n",
    "too-small.yaml": "extends: eldritch-horror\naids: [{id: summary, size: mini, sides: 1}]\n",
    "too-wide.yaml": f"game: G\nrules: [{{table: {{rows: [{['Unbreakable'] * 9}]}}}}]\naids: [{{size: mini}}]\n",
    "too-tall.yaml": f"game: G\nrules: [{{table: {{rows: [[{LONG_TEXT}]]}}}}]\naids: [{{size: mini}}]\n",
    "too-large.yaml": "game: G\nrules: [a]\naids: [{size: 300x400mm, methods: [fold, booklet]}]\n",
    "no-font.yaml": "extends: harbour-lights.yaml\nchanges:\n  - append: sail\n    text: 龍\n  - remove: nothing\n",
}


def bundled_cases() -> Iterator[Case]:
    yield "bundled-all", "build --format pdf --format html"
    yield "bundled-letter", "build --paper letter --flip short --offset 1,-2 --copies 3"
    yield "bundled-ink-saver", "build --ink-saver --theme plain --bleed 0"
    yield "bundled-large-print", "build --min-type 14"
    yield "bundled-resized", "build --size a5"
    yield "bundled-booklet", "build --method booklet --min-type 12"
    for path in sorted((ROOT / "content" / "house-rules").iterdir()):
        shutil.copy(path, path.name)
        yield f"bundled-{path.stem}", f"build {path.name} --format pdf --format html"


def method_cases() -> Iterator[Case]:
    for method in METHODS:
        yield f"method-{method}", f"build harbour-house-rules.yaml --method {method}"
        options = "--flip short --reverse --offset 9,9 --copies 9 --bleed 1"
        yield f"method-{method}-options", f"build harbour-lights.yaml --aid turn-card --method {method} {options}"
    for service in SERVICES:
        yield f"method-{service}", f"build harbour-lights.yaml --service {service}"
    yield "method-png", "build harbour-lights.yaml --aid turn-card --format png --format html"
    yield "method-pictures", "build pictures.yaml --method press --method duplex --format html"


def command_cases() -> Iterator[Case]:
    for name in FILES:
        if name.endswith(".yaml"):
            yield f"command-build-{Path(name).stem}", f"build {name} --format pdf --format html"
    yield "command-with", "build harbour-lights.yaml --with changes.yaml --with too-long.yaml"
    yield "command-strict", "build pictures.yaml --strict"
    yield "command-unknown-aid", "build harbour-lights.yaml --aid sumary"
    yield "command-usage", "build --method foldd"
    yield "command-list", "list"
    yield "command-list-game", "list changes.yaml"
    yield "command-calibrate", "calibrate --offset 1,1"
    yield "command-new", "new output/mine"
    yield "command-new-extends", "new output/ours --extends eldritch-horror"
    yield "command-new-copy", "new output/copy --copy pictures.yaml"
    yield "command-new-from", "new output/notes --from notes.md"
    yield "command-schema", "schema"


def generated_cases() -> Iterator[Case]:
    more = ("", "--ink-saver", "--format pdf --format html", "--min-type 11")
    for seed in range(GENERATED_GAMES):
        Path(f"game-{seed}.yaml").write_text(generated(seed), encoding="utf-8")
        yield f"generated-{seed}", f"build game-{seed}.yaml --aid aid {more[seed % len(more)]}"


def damaged_cases() -> Iterator[Case]:
    """The invented game and its house rules, each time with a few slips of the keyboard."""
    for seed in range(DAMAGED_GAMES):
        chance = random.Random(seed)
        text = Path("harbour-lights.yaml" if seed % 3 else "harbour-house-rules.yaml").read_text(encoding="utf-8")
        for _ in range(chance.randint(1, 3)):
            at = chance.randrange(len(text))
            text = text[:at] + chance.choice(["", "", ": ", " #", "**", "{x}", "\t", "[", "q"]) + text[at + 1 :]
        Path(f"damaged-{seed}.yaml").write_text(text, encoding="utf-8")
        yield f"damaged-{seed}", f"check damaged-{seed}.yaml"


def stored_cases() -> Iterator[Case]:
    """The files that hold the promises: between them they use every key."""
    shutil.copytree(ROOT / "tests" / "promises" / "format-1" / "kelp-coast", "stored")
    for path in sorted(Path("stored").glob("*.yaml")):
        yield f"stored-{path.stem}", f"build {path.as_posix()} --format pdf --format html"
        yield f"stored-{path.stem}-screen", f"build {path.as_posix()} --method screen --players 3"


def misfilled_cases() -> Iterator[Case]:
    """The stored files, each time with a wrong value for one key, or with that key misspelt."""
    chance = random.Random(0)
    for name in MISFILLED_FILES:
        text = Path("stored", name).read_text(encoding="utf-8")
        for number, pair in enumerate(re.finditer(r"(?P<key>[\w-]+): (?P<value>\[[^][\n]*]|[^][{},|\n]+)", text)):
            wrong = chance.choice([*(f"{pair['key']}: {value}" for value in WRONG_VALUES), f"x{pair[0]}"])
            path = Path("stored", name).with_stem(f"misfilled-{Path(name).stem}-{number}")
            path.write_text(text[: pair.start()] + wrong + text[pair.end() :], encoding="utf-8")
            arguments = "stored/kelp.yaml --aid none --theme" if name.startswith("themes") else ""
            yield path.stem, f"{'build' if arguments else 'list'} {arguments} {path.as_posix()}"


def further_cases(folder: Path) -> Iterator[Case]:
    shutil.copytree(folder, "further")
    for path in sorted(Path("further").rglob("*.yaml")):
        yield f"further-{path.parent.name}-{path.stem}", f"build {path.as_posix()} --format pdf --format html"


def lay_out_inputs() -> None:
    for path in (*(ROOT / "tests" / "data").glob("harbour-*.yaml"), ROOT / "fonts" / "play" / "Play-Bold.ttf"):
        shutil.copy(path, path.name)
    for name, text in FILES.items():
        Path(name).write_text(text, encoding="utf-8")
    Image.radial_gradient("L").convert("RGB").save("photo.png")


def record(command: str, folder: Path) -> None:
    result = CliRunner().invoke(player_aids, shlex.split(command))
    said = f"{command}\nstatus {result.exit_code} {result.exception!r}\n{result.stdout}\n{result.stderr}"
    shutil.rmtree(folder, ignore_errors=True)
    Path("output").mkdir(exist_ok=True)
    shutil.move("output", folder)
    checkout = str(Path(aids.__file__).parent.parent)
    (folder / "said.txt").write_text(said.replace(checkout, "CHECKOUT"), encoding="utf-8")


@click.command()
@click.argument("out", type=click.Path(path_type=Path, resolve_path=True))
@click.option("--only", default="*", metavar="PATTERN", help='Only the cases whose names match, such as "bundled-*".')
@click.option("--further", type=click.Path(path_type=Path, resolve_path=True), help="A folder of more games to build.")
def main(out: Path, only: str, further: Path | None) -> None:
    out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        os.environ.update(XDG_CONFIG_HOME=folder, LC_ALL="C.UTF-8")
        lay_out_inputs()
        cases = [*bundled_cases(), *method_cases(), *command_cases(), *generated_cases(), *damaged_cases()]
        cases += [*stored_cases(), *misfilled_cases()]
        if further:
            cases += further_cases(further)
        for name, command in cases:
            if fnmatch(name, only):
                record(command, out / name)


if __name__ == "__main__":
    main()
