"""Seeded games of many shapes, in made-up prose."""

import random

import yaml

SHAPES = ("short", "long", "tables", "nested", "deck")
SIZES = ("sheet", "half-sheet", "a5", "a6", "jumbo", "tarot", "poker", "bridge", "mini", "page", "100x100mm")
THEMES = ("plain", "occult", "sci-fi", "field", "meadow", "parchment")
SMALL_WORDS = [
    "a",
    "the",
    "to",
    "of",
    "in",
    "on",
    "or",
    "and",
    "if",
    "you",
    "may",
    "each",
    "your",
    "one",
    "then",
    "from",
]
WORDS = (  # noqa: SIM905
    "draw card player token move space roll discard gain lose pay supply turn round score hand board adjacent "
    "opponent reveal choose place remove attack defence resource immediately otherwise simultaneously market "
    "building victory marker shuffle clockwise additional territory production exhausted worker harvest"
).split()
ICONS = ("two-coins", "rolling-dices", "anchor", "crossed-swords", "compass", "hourglass", "card-draw", "meeple")
COLORS = ("#2f6b34", "#ffd54a", "#8f2320", "#9fd3ff", "#6a2456", "#777777", "#ff5500", "#101010")


class _Writer(random.Random):
    def title(self):
        return " ".join(self.sample(WORDS, self.choice((1, 1, 2, 2, 3)))).capitalize()

    def sentence(self):
        words = [self.choice(SMALL_WORDS if self.random() < 0.45 else WORDS) for _ in range(self.randint(4, 15))]
        at, chance = self.randrange(1, len(words)), self.random()
        if chance < 0.2:
            words[at] = f"**{words[at]}**"
        elif chance < 0.35:
            words[at] = f"{self.randint(1, 9)} {{{self.choice(ICONS)}}}"
        return " ".join(words).capitalize() + "."

    def text(self, most=3):
        if self.random() < 0.1:
            return [self.sentence() for _ in range(self.randint(2, 3))]
        return " ".join(self.sentence() for _ in range(self.randint(1, most)))

    def table(self, widest):
        width, height = self.randint(2, widest), self.choice((3, 4, 6, 6, 12, 30))
        rows = [[str(row + 1)] for row in range(height)]
        if self.random() < 0.4:
            legend = {code: self.title() for code in ("A", "B", "NE")}
            for at, row in enumerate(rows):
                row += [list(legend)[(at + column) % 3] for column in range(width - 1)]
            columns = ["Roll", *(f"{column}:1" for column in range(1, width))]
            return {
                "columns": columns,
                "rows": rows,
                "legend": legend,
                "colors": dict(zip(legend, self.sample(COLORS, 3), strict=True)),
            }
        kinds = [self.choice((self.title, lambda: str(self.choice((2, 15, 120))))) for _ in range(min(width, 4) - 1)]
        kinds[-1] = self.sentence if widest > 4 and self.random() < 0.4 else kinds[-1]
        header = ["No.", *(self.choice(WORDS[:18]).title() for _ in kinds)]
        return {"columns": header, "rows": [row + [kind() for kind in kinds] for row in rows]}

    def rules(self, count, depth, tables, widest):
        has_icons, found = self.random() < 0.5, []
        for _ in range(count):
            rule = {"title": self.title(), "text": self.text()}
            if has_icons:
                rule["icon"] = self.choice(ICONS)
            if self.random() < 0.12:
                rule["tags"] = [self.choice(WORDS[:18]).title()]
            if self.random() < 0.04:
                rule["house"] = True
            if self.random() < tables:
                rule["table"] = self.table(widest)
            if depth and self.random() < 0.6:
                rule["rules"] = self.rules(self.randint(1, 3), depth - 1, tables, widest)
            found.append(rule)
        return found


def generated(seed):
    """A game file's text. Consecutive seeds run through every shape, size and theme."""
    writer = _Writer(seed)
    shape, size, theme = SHAPES[seed % 5], SIZES[seed % 11], THEMES[seed % len(THEMES)]
    is_small = size in ("tarot", "poker", "bridge", "mini")
    widest = 2 if size == "mini" else 3 if is_small else 4 if size in ("a6", "jumbo", "100x100mm") else 9
    count, most = {"short": (2, 3), "long": (9, 7), "tables": (4, 2), "nested": (3, 2), "deck": (1, 3)}[shape]
    sections = []
    for number in range(count):
        children = writer.rules(writer.randint(2, most), 4 * (shape == "nested"), 0.6 * (shape == "tables"), widest)
        section = {"title": writer.title(), "id": f"s{number}", "numbered": writer.random() < 0.3, "rules": children}
        if writer.random() < 0.3:
            section["color"] = writer.choice(COLORS)
        sections.append(section)
    aid = {"id": "aid", "title": "Reference", "size": size, "landscape": seed % 7 == 3 and size != "mini"}
    if shape == "deck":
        aid["each"] = "s0"
        for card in sections[0]["rules"]:
            card["text"] = writer.sentence()
    game = {"game": writer.title(), "version": "2", "theme": theme, "rules": sections, "aids": [aid]}
    return yaml.safe_dump(game, sort_keys=False, width=1000)
