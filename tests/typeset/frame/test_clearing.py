import pytest

from aids.model.face import Line, Run, leaves
from tests.support import set_aids, write

STEPS = 40
TITLES = ["Ward", "Summon the Ancient Sleeper of the Deep", "Incomprehensibilities"]


def points_along(line):
    x, y = 0, 0
    for next_x, next_y in line.steps:
        for step in range(STEPS + 1):
            yield line.x + x + (next_x - x) * step / STEPS, line.y + y + (next_y - y) * step / STEPS
        x, y = next_x, next_y


@pytest.mark.parametrize("backs", ["title", "plain"])
@pytest.mark.parametrize("size", ["mini", "poker", "tarot, landscape: true"])
@pytest.mark.parametrize("theme", ["occult", "sci-fi"])
def test_no_ornament_runs_through_the_caption_of_a_back(theme, size, backs):
    cards = ", ".join(f"{{title: {title}, icon: sheep}}, {{title: {title} 2}}" for title in TITLES)
    (deck,) = set_aids(
        write(
            f"game: The Long Night of the Wandering Stars\ntheme: {theme}\nlogo: sheep\n"
            f"rules: [{{title: Deck, rules: [{cards}]}}]\naids: [{{size: {size}, each: deck, backs: {backs}}}]"
        )
    )
    backs_made = list({id(face): face for face in deck.faces[1::2]}.values())
    assert len(backs_made) == (1 if backs == "plain" else 6)
    for back in backs_made:
        marks = list(leaves(back.marks))
        points = [point for mark in marks if isinstance(mark, Line) for point in points_along(mark)]
        runs = [mark for mark in marks if isinstance(mark, Run)]
        assert points and runs
        for run in runs:
            top, bottom = run.y - 0.8 * run.size, run.y + 0.25 * run.size
            assert not any(run.x <= x <= run.x + run.width and top <= y <= bottom for x, y in points)
