"""A user's script. Run it in a copy of this folder: it ends with "All done." or with an error."""

from pathlib import Path

import aids
from aids import Fault, InputError, build, check

steps = []
report = aids.build(
    games=[Path("notepad.yaml")],
    out=Path("printed"),
    aids=["summary"],
    paper="letter",
    methods=["manual"],
    flip="short",
    offset=(0.5, -1.0),
    reverse=True,
    copies=2,
    bleed=2,
    size="poker",
    min_type=8,
    theme=Path("themes/base.yaml"),
    ink_saver=True,
    house_rules=[Path("notepad-extra.yaml")],
    formats=["pdf", "png", "html"],
    service="thegamecrafter",
    strict=True,
    progress=steps.append,
)
assert steps and all(isinstance(step, str) for step in steps)

# What a build returns, by position and by name.
made, summaries, notes, warnings = report
assert (made, summaries, notes, warnings) == (report.made, report.aids, report.notes, report.warnings)
assert notes and all(isinstance(note, str) for note in notes)
assert warnings == ()

written = []
for product in made:
    files, advice = product
    assert (files, advice) == (product.files, product.advice)
    assert isinstance(advice, str)
    written += files
assert tuple(written) == report.files
assert all(file.is_file() for file in written)
assert {"summary-manual.pdf", "summary-1.png", "index.html"} <= {file.name for file in written}
assert Path("printed/notepad/thegamecrafter") in {file.parent for file in written}

(summary,) = summaries
game, aid_id, size, faces, type_size, fullness = summary
assert (game, aid_id, size) == (summary.game, summary.id, summary.size)
assert (game, aid_id) == ("notepad", "summary") and isinstance(size, str)
assert (faces, type_size, fullness) == (summary.faces, summary.type_size, summary.fullness)
assert faces >= 1 and type_size >= 8 and 0 < fullness <= 1

# One value does for a list, and a string for a path.
report = build(
    "notepad.yaml",
    aids="summary",
    methods="single",
    formats="pdf",
    house_rules="notepad-extra.yaml",
    offset="0,0",
    theme="sci-fi",
)
assert report.files == (Path("output/notepad/summary-single.pdf"),)

before = set(Path().rglob("*"))
assert build("moon.yaml", out=None).aids[0].id == "summary"
assert set(Path().rglob("*")) == before

# Checking.
steps = []
faults = aids.check(
    files=["notepad.yaml"],
    house_rules=["notepad-extra.yaml"],
    paper="a4",
    theme="occult",
    press=False,
    progress=steps.append,
)
assert faults == () and steps
assert check(report.files[0]) == ()
assert check(report.files[0], press=True)

(fault,) = check("faulty.yaml")
assert isinstance(fault, Fault)
message, place, hint, severity = fault
assert (message, place, hint, severity) == (fault.message, fault.place, fault.hint, fault.severity)
assert "txet" in message and "text" in hint and severity == "error"
source, line, column = place
assert (source, line, column) == (place.source, place.line, place.column)
assert (source.name, line, column) == ("faulty.yaml", 4, 5)
assert str(place) == "faulty.yaml:4:5"
assert str(fault).startswith(f"faulty.yaml:4:5: error: {message}")

(doubt,) = build("doubtful.yaml", out=None).warnings
assert (doubt.severity, doubt.place.line) == ("warning", 4)

# Faults of our own.
assert tuple(Fault("no dice")) == ("no dice", None, "", "error")
ours = Fault("no dice", place, "Buy some.", "warning")
assert ours == Fault(message="no dice", place=place, hint="Buy some.", severity="warning")
assert str(ours).startswith("faulty.yaml:4:5: warning: no dice")
assert ours._replace(severity="error").severity == "error"
assert list(ours._asdict()) == ["message", "place", "hint", "severity"]
assert InputError(fault, ours).faults == (fault, ours)


def refusal(kind, *games, **options):
    try:
        build(*games, out="refused", **options)
    except kind as error:
        assert not Path("refused").exists()
        return error
    raise AssertionError(f"{games} with {options} was built")


error = refusal(aids.InputError, "faulty.yaml")
assert [one.message for one in error.faults] == [message]
assert message in str(error)
assert refusal(InputError, "doubtful.yaml", strict=True).faults
assert refusal(InputError, "no-such-game.yaml").faults
for wrong in ({"paper": "napkin"}, {"methods": ["carve"]}, {"flip": "over"}, {"formats": ["wax"]}, {"copies": 0}):
    refusal(ValueError, "notepad.yaml", **wrong)

print("All done.")
