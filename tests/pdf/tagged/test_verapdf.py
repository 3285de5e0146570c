"""Screen PDFs, judged by veraPDF. It is slow to start, so it is given them all at once."""

import os
import random
import shutil
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest
import yaml
from pypdf import PdfWriter

import aids
from aids.blocks import KINDS
from aids.model.face import Role
from tests.support import DATA, ROOT, one_rule, write
from tests.support.fonts import make_font
from tests.support.generated import THEMES
from tests.support.marks import GROUND, ICON, group, tagged, words
from tests.support.mixed import FORMS, mixed

GAMES = [
    "eldritch-horror",
    "doom-of-the-eldar",
    *sorted((ROOT / "docs" / "samples").glob("*.yaml")),
    *sorted(DATA.glob("harbour-*.yaml")),
]


@pytest.fixture
def broken_rules(need):
    """For each PDF under the working folder, the rules of PDF/UA-1 that it breaks. `.ci/run` installs veraPDF."""
    program = Path(need("veraPDF", "verapdf", found=shutil.which("verapdf", path=ROOT / ".venv/verapdf/bin")))
    own_java = shutil.which("java", path=program.parent)
    # Java's optimizing compiler costs more than it saves in a run of seconds.
    environment = {**os.environ, "JAVA_OPTS": "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC"}
    if own_java:
        environment["JAVACMD"] = own_java

    def check():
        files = sorted(map(str, Path.cwd().rglob("*.pdf")))
        command = [program, "--flavour", "ua1", "--format", "xml", *files]
        done = subprocess.run(command, capture_output=True, env=environment)
        assert done.stdout, done.stderr
        found = {}
        for job in ElementTree.fromstring(done.stdout).iter("job"):
            report = job.find("validationReport")
            rules = [f"{rule.get('clause')}: {rule.findtext('description')}" for rule in report.iter("rule")]
            assert report.get("isCompliant") == ("false" if rules else "true")
            found[job.findtext("item/name")] = rules
        assert sorted(found) == files
        return {Path(file).relative_to(Path.cwd()).as_posix(): rules for file, rules in found.items() if rules}

    return check


def build_each_kind_of_block():
    write('<svg viewBox="0 0 9 3"><circle cx="4" cy="1" r="1"/></svg>', "dot.svg")
    samples = {kind: yaml.safe_load((DATA / "blocks" / f"{kind}.yaml").read_bytes()) for kind in KINDS}
    rules = [{"title": "All", "rules": [{"title": kind, kind: sample} for kind, sample in samples.items()]}]
    made = [{"id": "sheet", "size": "page"}, {"id": "deck", "size": "poker", "each": "all"}]
    path = write(yaml.safe_dump({"game": "Blocks <&>", "rules": rules, "aids": made}), "blocks.yaml")
    for theme in THEMES:
        aids.build(path, methods="screen", theme=theme, out=theme)


def build_with_users_fonts():
    for file in ("bars.ttf", "bars.otf"):
        make_font(file, {"ka": 300, "i": 700}, {"\u0915": "ka", "\u093f": "i"})
        text = "text: " + "\u0915\u093f \u0915 x\u0301 🎲 " * 40
        aids.build(one_rule(text, f"theme: {{fonts: {{fallback: {file}}}}}"), methods="screen", out=f"with-{file}")


def build_mixed_games():
    for seed, form in enumerate(FORMS):
        if form != "cramped":
            game = mixed(seed)
            aids.build(game.write(Path()), methods="screen", ink_saver=game.ink_saver, out=f"mixed-{seed}")


def any_marks(chance, depth=0):
    """Groups of every role, within one another in ways that make no sense."""
    marks = []
    for _ in range(chance.randint(0, 4)):
        if depth == 4 or chance.random() < 0.3:
            marks.append(chance.choice([GROUND, ICON, words("Words", chance.randint(1, 9)), words(" "), words("")]))
            continue
        fields = {name: chance.choice((1, 1, 2, 4)) for name in ("level", "column_span", "row_span")}
        fields |= {"alt": chance.choice(("", " ", "Name")), "link": chance.choice((None, "here", "elsewhere"))}
        role = chance.choice([*Role, Role.TABLE, Role.ROW, Role.CELL, Role.LIST, Role.ITEM])
        marks.append(group(role.name, *any_marks(chance, depth + 1), **fields))
    return marks


def any_table(chance):
    def cell():
        spans = {name: chance.choice((1, 1, 2, 3)) for name in ("column_span", "row_span")}
        return group(chance.choice(("CELL", "COLUMN_HEADING", "ROW_HEADING")), "Cell", **spans)

    return group("TABLE", *(group("ROW", *(cell() for _ in range(chance.randint(0, 4)))) for _ in range(4)))


def test_every_screen_pdf_is_pdf_ua(broken_rules):
    aids.build(GAMES, methods="screen")
    build_each_kind_of_block()
    aids.build(one_rule("text: Scan.", "url: https://example.org/(a)?b=1&c"), methods="screen", out="with-url")
    build_with_users_fonts()
    build_mixed_games()
    chance = random.Random(1)
    Path("any-marks.pdf").write_bytes(tagged(*(any_marks(chance) for _ in range(60))).read())
    Path("any-tables.pdf").write_bytes(tagged([any_table(chance) for _ in range(40)]).read())
    assert broken_rules() == {}


def test_a_file_that_loses_the_name_of_a_figure_fails(broken_rules):
    pdf = tagged([group("FIGURE", ICON, alt="Map")])
    Path("named.pdf").write_bytes(pdf.getvalue())
    writer = PdfWriter(clone_from=pdf, keep_initial_header=True)
    del writer.root_object["/StructTreeRoot"]["/K"]["/K"][0].get_object()["/Alt"]
    writer.write("unnamed.pdf")
    ((name, (rule,)),) = broken_rules().items()
    assert name == "unnamed.pdf" and rule.startswith("7.3: Figure")
