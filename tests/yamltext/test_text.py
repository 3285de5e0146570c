"""What a file looks like after a change, byte for byte."""

from pathlib import Path

import pytest

from aids.diagnostics import InputError
from aids.files.reader import Reader
from aids.yamltext.text import Verbatim, YamlText
from aids.yamltext.tree import read_tree


def of(text):
    return YamlText.of(text.encode(), "game.yaml", leading_keys=["edit"])


@pytest.mark.parametrize(
    ("before", "address", "value", "after"),
    [
        ("a:   x  # c\n", ("a",), "y", "a:   y  # c\n"),
        ("a: 'x'\n", ("a",), "it's", "a: 'it''s'\n"),
        ("a: x  # c\nb: y", ("a",), "1\n2\n", "a: |  # c\n  1\n  2\nb: y"),
        ("a: |\n     x\n\n# c\n", ("a",), "y\n", "a: |\n     y\n\n# c\n"),
        ("a: x\n    # c\n", ("a",), "1\n2", 'a: "1\\n2"\n    # c\n'),
        ("a: # c\n", ("a",), "y", 'a: "y" # c\n'),
        ("a: {b, c: }\n", ("a",), {"b": "1", "c": "2"}, "a: {b: 1, c: 2 }\n"),
        ("a:\n- x  # c\n- y\n", ("a",), ["w", "x"], "a:\n- w\n- x  # c\n"),
        ("a: {b: x}\n", ("a", "c"), "1, 2", 'a: {b: x, c: "1, 2"}\n'),
        ("- title: T\n  # c\n  rules: []\n", (0, "tags"), ["a"], "- title: T\n  tags: [a]\n  # c\n  rules: []\n"),
        ("# c\n", ("a", "b"), True, "# c\na:\n  b: true\n"),
        ("```yaml\na: x\n\t\nb:\xa0y\n```\n", ("b",), "z", "```yaml\na: x\n\t\nb:\xa0z\n```\n"),
        ("```\na:\n- x\n\t\n- y\n```\n", ("a", 2), "z", "```\na:\n- x\n\t\n- y\n\n- z\n```\n"),
        ("a: [e\u0301\u2028🎲, x, \ufeffy]\n", ("a", 1), "z", "a: [e\u0301\u2028🎲, z, \ufeffy]\n"),
        ("---\na: x\n...\n", ("b",), "y", "---\na: x\nb: y\n...\n"),
        ("a: &n x\nb: *n\n", ("b",), "y", "a: &n x\nb: y\n"),
        ("a: &n [{coin}, x]\nb: *n\n", ("b", 1), "y", "a: &n [{coin}, x]\nb: [{coin}, y]\n"),
        ("a:  # c\n  - x  # d\n  # e\n  - '#'\n", ("a",), "y", "# d\n# e\na: y  # c\n"),
        ("- e: m  # c\n  f: x  # d\n", (0,), {"e": "m", "t": "y"}, "- e: m  # c\n  # d\n  t: y\n"),
        ('a: ["", "x: y", "z"]\n', ("a",), ["-1", "true", "w"], 'a: [-1, true, "w"]\n'),
        ("a:\n", ("a",), [["−1", {"text": "x", "span": "2"}]], "a:\n  - [−1, {text: x, span: 2}]\n"),
        ("a:\n", ("a",), [["x" * 70, "y" * 70]], f"a:\n  - [{'x' * 70}, {'y' * 70}]\n"),
        ("a:\n", ("a",), [{"text": "x", "at": ["3", "4.5"]}], "a:\n  - {text: x, at: [3, 4.5]}\n"),
        ("a: x\n", ("a",), "word: " * 20 + "end", f"a: >-\n  {'word: ' * 14}word:\n  {'word: ' * 5}end\n"),
        ("a: >-\n  x\n  y\n", ("a",), "z", "a: z\n"),
        ("a: &n {k: x}\nb:\n  <<: *n\n", ("b", "k"), "y", "a: &n {k: x}\nb:\n  <<: *n\n  k: y\n"),
        ("- text: x\n", (0, "title"), "T", "- title: T\n  text: x\n"),
        ("- title: T\n  text: x\n", (0, "id"), "t", "- title: T\n  id: t\n  text: x\n"),
        ("- edit: e\n  text: x\n", (0, "title"), "T", "- edit: e\n  title: T\n  text: x\n"),
        ("- {title: B}  # ours\n", (0,), Verbatim("{title: A}  # ours"), "- {title: A}  # ours\n"),
        ("a: |  # new\n  y\n", ("a",), Verbatim("x  # old"), "a: x  # old\n"),
        ("a: &unused\n  k: x\n", ("a",), "y", "a: &unused y\n"),
        ("a: x\n", ("a",), Verbatim("# c\n- y  # d"), "a:\n  # c\n  - y  # d\n"),
    ],
)
def test_setting_a_value(before, address, value, after):
    assert of(before).with_value(address, value).data.decode() == after


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("changes:", "changes:\n  - remove: x"),
        ("changes: []  # c\n", "changes:  # c\n  - remove: x\n"),
        ("changes:\n    # - edit: y\n", "changes:\n    - remove: x\n    # - edit: y\n"),
        ("changes:\n- a\n\n- b\n\n# end\n", "changes:\n- a\n\n- b\n\n- remove: x\n\n# end\n"),
        ("changes: [\n  a  # c\n  ]\n", "changes: [\n  a,  # c\n  {remove: x}\n  ]\n"),
        ("extends: g\n", "extends: g\nchanges:\n  - remove: x\n"),
    ],
)
def test_adding_an_item(before, after):
    assert of(before).with_inserted(("changes",), 9, {"remove": "x"}).text == after


@pytest.mark.parametrize(
    ("before", "address", "after"),
    [
        ("- a: x\n  b: y\n", (0, "a"), "- b: y\n"),
        ("# on a\n- a\n\n# on b\n- b\n\n# on c\n- c\n", (1,), "# on a\n- a\n\n# on c\n- c\n"),
        ("changes:\n  # - edit: y\n  - a\n", ("changes", 0), "changes:\n  # - edit: y\n"),
        ("- tags:  # c\n    - a\n", (0, "tags", 0), "- tags: []  # c\n"),
        ("a: [x, y, z]\n", ("a", 2), "a: [x, y]\n"),
        ("a: |\n  x\nb:\n  - y\n\n  # c\n", ("b",), "a: |\n  x\n\n# c\n"),
    ],
)
def test_removing(before, address, after):
    assert of(before).without(address).text == after


def test_a_moved_item_keeps_its_comments_and_its_style():
    before = of("a:\n  # why\n  - t: 'x'  # c\n  - rules: [{t: y}]\n")
    moved = before.with_moved(("a", 0), ("a", 1, "rules"), 1)
    assert moved.text == "a:\n  - rules:\n      - {t: y}\n      # why\n      - t: 'x'  # c\n"


def test_an_index_counts_as_before_the_move():
    assert of("[a, b, c]\n").with_moved((0,), (), 2).text == "[b, a, c]\n"


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda text: text.with_value(("a", "k"), "y"), r"game.yaml:1:11: .* another place too, as \*n"),
        (lambda text: text.without(("a",)), r"another place too, as \*n"),
        (lambda text: text.without(("b", "k")), "comes from another place"),
        (lambda text: text.with_moved(("c", 0), ("c", 0), 0), "into itself"),
        (lambda text: text.with_inserted(("a",), 0, "y"), "not a list"),
        (lambda text: text.with_value(("d",), "\ud83c"), "half of a character"),
        (lambda text: text.with_text("\ud83c"), "half of a character"),
    ],
)
def test_a_change_that_would_do_harm_is_refused(change, message):
    with pytest.raises(InputError, match=message):
        change(of("a: &n {k: x}\nb: {<<: *n}\nc: [[]]\n"))


@pytest.mark.parametrize("data", [b"a: b: c\n", b"a: *b\n", b"a: \xff", b"a: \x07", b"a: x\n---\nb: y", b"[" * 99])
def test_what_is_not_yaml_is_refused(data):
    with pytest.raises(InputError, match=r"game\.yaml"):
        YamlText.of(data, "game.yaml")


def test_finding_values():
    text = of("a:\n  - t: [e\u0301, x]  # c\n    u: |\n      y\n\n  - z\n")
    assert [text.address_at(2, 5), text.address_at(2, 12)] == [("a", 0), ("a", 0, "t", 1)]
    assert text.lines_of(("a", 0)) == range(2, 5)
    assert text.source_of(("a", 0)) == Verbatim("t: [e\u0301, x]  # c\nu: |\n  y")
    assert (text.value(("a", 0, "u")), text.has(("a", 2))) == ("y\n", False)


def test_a_whole_new_text_keeps_the_encoding_and_the_ends_of_unchanged_lines():
    before = YamlText.of("\ufeffa: 1\r\nb: 2\nc: 3\r\n".encode("utf-16-be"), "game.yaml")
    assert before.with_text("a: [\nb: 2\nc: 3\n").data == "\ufeffa: [\r\nb: 2\nc: 3\r\n".encode("utf-16-be")


@pytest.mark.parametrize("later", ['text: "Take: 2"', 'tags: ["a", b]', 'color: "#aa0000"', 'text: Say "go".'])
def test_a_quote_that_is_left_open_is_blamed_and_not_the_next_one(later):
    reader = Reader({Path("g.yaml"): f'rules:\n  - title: A\n    text: "Pay: 1\n  - title: B\n    {later}\n'.encode()})
    read_tree(reader, Path("g.yaml"))
    assert [(fault.place.line, fault.message) for fault in reader.faults] == [
        (3, "this quotation mark is never closed")
    ]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("a: 1\n\nb: 2\n\nc: 3\n\nd: 4\n", "a: 1\n\nc: 3\n\nb: 2\n\nd: 4\n"),
        ("a: 1\n\nb: 2\n\nc: 3\n", "a: 1\n\nc: 3\n\nb: 2\n"),
        ("a: 1\nb: 2\n\nc: 3\nd: 4\n", "a: 1\nc: 3\nb: 2\n\nd: 4\n"),
    ],
)
def test_a_key_that_moves_up_leaves_no_spare_blank_line(before, after):
    assert of(before).with_key_moved_up(("c",), "b").text == after
