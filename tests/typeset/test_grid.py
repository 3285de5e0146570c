"""`layout: grid`: a rule's children as a key of large icons."""

from collections import Counter
from itertools import combinations

import pytest
import yaml

import aids
from aids.model.face import Figure, Run, leaves
from tests.support import fault, printed, set_aids, write

ODD_CHILDREN = [
    {"title": "Plain", "text": "noicon", "cost": "dear", "tags": ["rare"]},
    {"icon": "sheep", "text": "untitled"},
    {"title": "Long", "icon": "wheat", "text": "many words " * 30 + "ending"},
    {"title": "Listed", "icon": "house", "text": "- apples\n- pears"},
    {"title": "Charted", "icon": "trade", "table": {"columns": ["Left", "Right"], "rows": [["port", "starboard"]]}},
    {"title": "Parent", "layout": "grid", "rules": [{"title": "Inner", "icon": "anchor", "note": "noted"}]},
]
ODD_WORDS = "Plain noicon dear rare untitled Long ending apples pears starboard Parent Inner noted"


def goods(count):
    return [{"title": f"Good{number}", "icon": "wheat", "text": "sells well"} for number in range(count)]


def game(children, aid=(), **keys):
    rules = [{"title": "Intro", "text": "Hello."}, {"title": "Goods", "layout": "grid", "rules": children, **keys}]
    return write(yaml.safe_dump({"game": "Test", "rules": rules, "aids": [{"id": "aid", **dict(aid)}]}))


def marks_of(face, kind):
    return [mark for mark in leaves(face.marks) if isinstance(mark, kind)]


@pytest.mark.parametrize("count", [2, 4, 5, 6, 7, 11, 13])
def test_rows_are_even_and_each_title_is_centred_under_its_icon(count):
    (typeset,) = set_aids(game(goods(count), {"size": "a6", "columns": 1, "sides": 1}))
    icons = marks_of(typeset.faces[0], Figure)
    titles = [run for run in marks_of(typeset.faces[0], Run) if run.text.strip()[4:].isdigit()]
    assert [title.text.strip() for title in titles] == [f"Good{number}" for number in range(count)]
    for icon, title in zip(icons, titles, strict=True):
        assert icon.x + icon.width / 2 == pytest.approx(title.x + title.width / 2, abs=0.1)
        assert icon.y + icon.height < title.y and icon.height > 2 * typeset.type_size
    lengths = Counter(round(title.y) for title in titles).values()
    assert max(lengths) - min(lengths) <= 1 < max(lengths)


@pytest.mark.parametrize("aid", [{}, {"size": "a6"}, {"size": "tarot", "sides": 2}])
def test_no_child_loses_a_word_or_overlaps_another(aid):
    path = game(ODD_CHILDREN, aid, numbered=True)
    assert not aids.check(path)
    (typeset,) = set_aids(path)
    text = " ".join(run.text for face in typeset.faces for run in marks_of(face, Run))
    assert [word for word in ODD_WORDS.split() if word not in text] == []
    for face in typeset.faces:
        for one, other in combinations(marks_of(face, Run), 2):
            if abs(one.y - other.y) < min(one.size, other.size) / 2:
                assert one.x + one.width <= other.x + 0.1 or other.x + other.width <= one.x + 0.1


def test_a_long_grid_breaks_between_rows():
    (typeset,) = set_aids(game(goods(30), {"size": "poker", "sides": 4}))
    counts = [len(marks_of(face, Figure)) for face in typeset.faces]
    assert sum(counts) == 30 and max(counts) < 30
    assert counts == [len([run for run in marks_of(face, Run) if "sells" in run.text]) for face in typeset.faces]


def test_a_grid_fills_the_back_of_a_card():
    (typeset,) = set_aids(game(goods(4), {"size": "poker", "front": ["intro"], "back": ["goods"]}))
    icons = marks_of(typeset.faces[1], Figure)
    assert len({icon.x for icon in icons}) == len({icon.y for icon in icons}) == 2
    assert min(icon.width for icon in icons) > typeset.size.width / 5


@pytest.mark.parametrize("size", ["poker", "a6", "a5"])
@pytest.mark.parametrize("text", ["Short.", "One.\n\nTwo.\n\nThree.", "Some words to lead in. " * 8])
def test_filling_a_face_never_costs_a_grid_its_type_size(size, text):
    aid = {"size": size, "show": ["goods"], "sides": 1}
    (typeset,) = set_aids(game(goods(2 if size == "poker" else 12), aid, text=text), theme="meadow")
    assert typeset.type_size >= 8.5


def test_each_child_is_the_topmost_region_at_its_icon():
    face = set_aids(game(goods(5)))[0].faces[0]
    for number, icon in enumerate(marks_of(face, Figure)):
        x, y = icon.x + icon.width / 2, icon.y + icon.height / 2
        under = [one for one in face.regions if one.box.x < x < one.box.right and one.box.y < y < one.box.bottom]
        assert under[-1].path == f"goods/good{number}"


def test_a_reference_says_where_a_child_is():
    path = game(goods(2), {"size": "poker", "front": ["intro"], "back": ["goods"]})
    write(path.read_text(encoding="utf-8").replace("Hello.", "See {see:good1}."))
    assert "See Good1 (back)." in printed(path)


def test_a_brief_makes_a_caption_of_a_long_rule():
    text = printed(game([ODD_CHILDREN[2] | {"brief": "terse"}], {"brief": True}))
    assert text.count("Long") == text.count("terse") == 1 and "ending" not in text


def test_house_rules_show_in_their_cells():
    changes = """
        changes:
          - {remove: good0, struck: true}
          - {edit: good1, find: well, to: badly}
          - {add: goods, title: Anchor, icon: anchor, text: sinks}
    """
    (typeset,) = set_aids(game(goods(2)), [write(changes, "ours.yaml")])
    text = " ".join(" ".join(run.text for run in marks_of(typeset.faces[0], Run)).split())
    assert "Good0 House rule: not used Good1 sells badly House rule Anchor sinks House rule" in text


def themed(template):
    write(template, "own/rule.j2")
    return write("templates: own\n", "own.yaml")


def test_a_template_that_knows_no_grids_lists_the_children():
    theme = themed("""
        {% macro section(rule) %}<p>{{ rule.body }}</p>{{ entries(rule.rules) }}{% endmacro %}
        {% macro entries(rules) %}
        {% for rule in rules %}<p>{{ rule.title }} {{ rule.body }}</p>{% endfor %}
        {% endmacro %}
    """)
    assert "Good0 sells well Good1 sells well" in printed(game(goods(2)), theme=theme)


@pytest.mark.parametrize(
    ("inside", "message"),
    [("<p>x</p>", "holds only <cell>"), ("<cell><entry><p>x</p></entry></cell>", "holds only paragraphs")],
)
def test_a_wrong_tag_in_a_grid_is_an_error(inside, message):
    theme = themed("{% macro section(rule) %}<grid>" + inside + "</grid>{% endmacro %}")
    assert message in fault(game(goods(2)), theme=theme).message
