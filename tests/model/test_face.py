from aids.model.face import Group, Line, Rect, Role, grouped, leaves, moved

FIRST, SECOND, THIRD = Rect(1, 2, 3, 4, "#ff0000"), Line(5, 6, ((7, 8),), "#00ff00"), Rect(9, 10, 1, 1, "#0000ff")
NESTED = [FIRST, Group(Role.ROW, (Group(Role.CELL, (SECOND,), link="scoring"), THIRD))]


def test_leaves_come_in_painting_order_from_any_depth():
    assert list(leaves(NESTED)) == [FIRST, SECOND, THIRD]


def test_moving_shifts_every_leaf_once_and_keeps_roles_and_links():
    assert moved(NESTED, 100, 20) == [
        Rect(101, 22, 3, 4, "#ff0000"),
        Group(
            Role.ROW,
            (Group(Role.CELL, (Line(105, 26, ((7, 8),), "#00ff00"),), link="scoring"), Rect(109, 30, 1, 1, "#0000ff")),
        ),
    ]


def test_no_marks_make_no_group():
    assert grouped(Role.HEADING, []) == []
    assert grouped(Role.HEADING, [FIRST]) == [Group(Role.HEADING, (FIRST,))]
