"""Seeded games that mix every kind of block, and every key that places one."""

import random
from typing import NamedTuple

import yaml
from PIL import Image

from tests.support import write
from tests.support.generated import COLORS, ICONS, SMALL_WORDS, THEMES, WORDS

KINDS = ("table", "flow", "image", "track", "row", "chart", "grid", "pad", "note", "example", "stats")
FORMS = ("sheet", "card", "deck", "folded", "sheet", "card", "cramped")
"""A cramped aid has too little room for most games."""

_SHAPED = {
    "coin": {"shape": "disc", "color": "gold"},
    "vp": {"shape": "shield", "color": "purple"},
    "woods": {"shape": "hex", "color": "#9dbb7d", "icon": "forest"},
    "crate": {"shape": "square"},
}
_FORMULA = "2{coin} -> {crate:{woods}}"
_PICTURES = {"wide.png": (900, 450), "square.png": (700, 700), "tall.png": (600, 900)}
_CORNERS = ["Might", "Guard"]
_SYLLABLES = [consonant + vowel for consonant in "bdgklmnprstvz" for vowel in "aeiou"]


class Mixed(NamedTuple):
    game: dict
    ink_saver: bool
    texts: list[str]
    """All that must be printed, without markup."""

    def write(self, folder):
        for name, pixels in _PICTURES.items():
            if not (folder / name).exists():
                Image.new("RGB", pixels, "#b9c9a5").save(folder / name)
        return write(yaml.safe_dump(self.game, sort_keys=False, width=1000), folder / "game.yaml")


class _Writer(random.Random):
    """It notes each text that it writes. Titles and sentences have a name of their own, so that no loss is hidden."""

    def __init__(self, seed):
        super().__init__(seed)
        self.texts = []
        self.is_small = False

    def noted(self, text):
        self.texts.append(str(text))
        return text

    def some(self, chance, **keys):
        """Each key with that chance. Its value is a function, so that only what is used is noted."""
        return {key: value() for key, value in keys.items() if self.random() < chance}

    def name(self):
        first, second = divmod(len(self.texts) * 37 % len(_SYLLABLES) ** 2, len(_SYLLABLES))
        return self.noted(f"{_SYLLABLES[first]}{_SYLLABLES[second]}x".capitalize())

    def title(self):
        return " ".join([self.name(), *map(self.noted, self.sample(WORDS, self.choice((0, 0, 1, 2))))])

    def number(self):
        return self.noted(self.choice((2, 7, 15, 120)))

    def icon(self):
        return self.choice((*ICONS, *_SHAPED))

    def symbol(self):
        return f"{{{self.choice(list(_SHAPED))}:{self.number()}}}"

    def sentence(self):
        count = self.randint(2, 7 if self.is_small else 14)
        words = [self.noted(self.choice(SMALL_WORDS if self.random() < 0.45 else WORDS)) for _ in range(count)]
        if self.random() < 0.35:
            words.insert(self.randrange(count), self.symbol())
        return f"{self.name()} {' '.join(words)}."

    def text(self):
        sentences = [self.sentence() for _ in range(self.randint(1, 2 if self.is_small else 3))]
        return [*sentences, _FORMULA] if self.random() < 0.15 else " ".join(sentences)

    note = example = text

    def stats(self):
        values = (self.number, self.name, self.symbol)
        return {self.name(): self.choice(values)() for _ in range(self.randint(1, 4))}

    def cell_picture(self):
        return {"image": self.choice(list(_PICTURES)), **self.some(0.4, text=self.name)}

    def formula(self):
        """Often a lone icon."""
        icon = f"{{{self.icon()}}}"
        return self.choice((icon, icon, f"2{icon} → {icon}", f"{icon} : {{crate:{icon}}}"))

    def table(self):
        """Of words, figures, icons and pictures."""
        makers = (self.name, self.number, self.symbol, self.cell_picture, self.formula, lambda: "")
        kinds = [self.name, *self.choices(makers, k=self.randint(0, 1 if self.is_small else 3))]
        kinds.append(self.choice((self.sentence, self.title, self.number)))
        rows = [self.table_row(kinds) for _ in range(self.choice((2, 3) if self.is_small else (2, 4, 6, 14)))]
        headings = [self.name() for _ in kinds]
        grouped = [headings[0], {self.title(): headings[1:]}] if self.random() < 0.4 else headings
        options = self.some(
            0.3,
            widths=lambda: {self.choice(headings[:-1]): self.choice(("12mm", "18mm", "10%", "30%"))},
            align=lambda: {self.choice(headings): self.choice(("left", "center", "right"))},
            total=lambda: True,
            notes=lambda: {"": self.sentence()},
        )
        return {"columns": grouped, "rows": rows, **options}

    def table_row(self, kinds):
        if self.random() > 0.2:
            return [kind() for kind in kinds]
        span = self.randint(2, len(kinds))
        return [*(kind() for kind in kinds[:-span]), {"text": self.sentence(), "span": span}]

    def chart(self):
        """A table of codes, with a legend, colours and a note."""
        width, codes = self.randint(2, 4 if self.is_small else 9), ("A", "DR", "NE")
        rows = [[row + 1, *(codes[(row + at) % 3] for at in range(width))] for row in range(self.choice((3, 6)))]
        rows[1][1] += "*"
        rows[2][1] = "A/DR"
        self.texts += (str(cell) for row in rows for cell in row)
        return {
            "columns": [self.name(), {self.title(): [self.noted(f"{at + 1}:1") for at in range(width)]}],
            "rows": rows,
            "legend": {code: self.title() for code in codes},
            "colors": dict(zip(codes, self.sample(COLORS, 3), strict=True)),
            "notes": {"*": self.sentence()},
        }

    def pad(self):
        rows = [[self.title()] for _ in range(self.randint(2, 4 if self.is_small else 8))]
        return {"rows": rows, "blank": self.choice((1, 3, "players")), "total": self.random() < 0.6}

    def flow(self):
        """Only one answer of a question jumps, or the last step, so every step is reached."""
        ids = [f"step-{at}" for at in range(self.randint(2, 3 if self.is_small else 9))]
        steps = []
        for own in ids:
            target = self.choice([other for other in (*ids, "end") if other != own])
            if self.random() < 0.4:
                step = {"ask": self.sentence()[:-1] + "?", self.choice(("yes", "no")): target}
            else:
                step = self.some(0.6, title=self.title, text=self.text) or {"text": self.sentence()}
                if own == ids[-1] and self.random() < 0.4:
                    step["next"] = target
            steps.append({"id": own, **step})
        return steps

    def track(self):
        if self.random() < 0.3:
            makers = (self.name, self.name, self.symbol, lambda: f"{{{self.icon()}}}")
            spaces = [self.choice(makers)() for _ in range(self.randint(2, 7))]
            return {"spaces": spaces, **self.some(0.3, box=lambda: "18mm")}
        first, count = self.choice((0, 1)), self.choice((4, 6, 10) if self.is_small else (6, 10, 13, 20, 50))
        self.texts += map(str, range(first, first + count))
        track = {"from": first, "to": first + count - 1, **self.some(0.5, box=lambda: self.choice(("12mm", "16mm")))}
        if self.random() < 0.6:
            label = self.name()
            track |= {"labels": {1: self.name(), "2-3": label}, "colors": {label: self.choice(COLORS)}}
        return track

    def callouts(self):
        count = self.choice((1, 3, 4) if self.is_small else (2, 5, 9))
        return [{"text": self.title(), "at": [self.randint(0, 100), self.randint(0, 100)]} for _ in range(count)]

    def image(self):
        widths = ("14mm", "25mm", "40%") if self.is_small else ("14mm", "26mm", "70mm", "35%", "100%")
        options = self.some(
            0.45,
            width=lambda: self.choice(widths),
            side=lambda: self.choice(("left", "right")),
            caption=self.sentence,
            callouts=self.callouts,
        )
        return {"file": self.choice(list(_PICTURES)), **options}

    def row(self):
        kinds = [kind for kind in (*KINDS, "text", "text") if kind not in ("row", "grid")]
        cells = [self.block(kind) for kind in self.choices(kinds, k=2 if self.is_small else self.randint(2, 3))]
        if self.random() < 0.3:
            cells[-1] = {"body": [self.block("text"), cells[-1]]}
        return cells

    def block(self, kind):
        return {"table" if kind in ("chart", "pad") else kind: getattr(self, kind)()}

    def rule(self, kind):
        rule = {"title": self.title(), **self.some(0.3, icon=self.icon)}
        rule |= self.some(0.12, tags=lambda: [self.name()], span=lambda: "all")
        rule |= self.some(0.08, **{"break": lambda: self.choice(("column", "column", "side"))})
        if kind == "grid":
            entries = range(self.randint(2, 4 if self.is_small else 9))
            key = [{"title": self.title(), "icon": self.icon(), **self.some(0.6, text=self.sentence)} for _ in entries]
            return rule | {"layout": "grid", "rules": key}
        if self.is_small or self.random() < 0.6:
            return rule | self.some(0.6, text=self.text) | self.block(kind)
        other = self.choice(("text", "note", "example", "image", "stats"))
        return rule | {"body": [self.block(one) for one in self.sample((kind, other, "text"), 3)]}

    def illustrated_card(self, art):
        image = {"file": self.choice(list(_PICTURES))}
        image |= self.some(0.4, focus=lambda: [self.randint(0, 100), self.randint(0, 100)], caption=self.name)
        stats = {self.noted(label): self.choice((self.number, self.name, self.symbol))() for label in _CORNERS}
        card = {"title": self.title(), "image": image, "stats": stats | (self.stats() if self.random() < 0.3 else {})}
        card |= self.some(0.7, text=self.text, cost=self.symbol, tags=lambda: [self.name()], flavor=self.sentence)
        return card | ({"art": art} if art else {})

    def section(self, kinds):
        options = self.some(0.25, numbered=lambda: True, color=lambda: self.choice(COLORS))
        section = {"title": self.title(), **options, "rules": [self.rule(kind) for kind in kinds]}
        picture = next((rule["image"] for rule in section["rules"] if "image" in rule), None)
        if picture and ("numbered" in section or len(kinds) > 1):
            section["numbered"] = True
            for number, rule in enumerate(section["rules"], 1):
                rule["id"] = f"step-{len(self.texts)}-{number}"
                picture.setdefault("callouts", []).append({"rule": rule["id"], "at": [25 * number, 20 * number]})
        return section

    def sections(self, kinds):
        """Most rules are in a section, and some are sections themselves."""
        found = []
        while kinds:
            count = self.randint(1, 3)
            is_alone = count == 1 and self.random() < 0.7
            found.append(self.rule(kinds[0]) if is_alone else self.section(kinds[:count]))
            kinds = kinds[count:]
        return found

    def aid(self, form):
        if form == "sheet":
            return {"size": self.choice(("sheet", "sheet", "page", "half-sheet")), "landscape": self.random() < 0.2}
        if form == "folded":
            panels, size = self.choice(((2, "a6"), (2, "half-sheet"), (2, "page"), (3, "jumbo"), (4, "poker")))
            return {"size": size, "panels": panels, "landscape": self.random() < 0.2}
        if form == "cramped":
            return {"size": self.choice(("mini", "bridge")), **self.some(0.5, sides=lambda: 2)}
        if form == "deck":
            return {"size": self.choice(("poker", "tarot", "jumbo")), "each": "cards"}
        return {"size": self.choice(("a6", "jumbo", "tarot", "poker", "100x100mm")), "landscape": self.random() < 0.2}


def mixed(seed):
    """Consecutive seeds run through every form, theme and leading kind, with the ink-saver and without."""
    writer = _Writer(seed)
    form = FORMS[seed % len(FORMS)]
    aid = {"id": "aid", "title": "Reference", **writer.aid(form)}
    writer.is_small = form in ("card", "deck") or aid["size"] in ("a6", "jumbo", "poker")
    count = {"sheet": 6, "folded": 5}.get(form, 3)
    kinds = [KINDS[seed % len(KINDS)], *writer.sample(KINDS, count - 1)]
    if form == "deck":
        cards = [writer.rule(kind) | writer.some(0.4, cost=writer.symbol) for kind in kinds]
        rules = [{"title": "Cards", "rules": cards}]
        if seed // len(FORMS) % 4 != 3:
            cards += [
                writer.illustrated_card(art) for art in (None, "full", writer.choice(("whole", "window", "full")))
            ]
            aid |= {"art": writer.choice(("window", "full")), "corners": _CORNERS[: writer.randint(1, 2)]}
            aid |= writer.some(0.4, fit=lambda: "each", landscape=lambda: True)
    else:
        rules = writer.sections(kinds)
    theme = THEMES[seed % len(THEMES)]
    game = {"game": "Mixed", "players": "2-4", "theme": theme, "icons": _SHAPED, "rules": rules, "aids": [aid]}
    return Mixed(game, ink_saver=seed % 5 == 2, texts=writer.texts)
