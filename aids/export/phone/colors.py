"""A theme's colours as CSS, by day and by night, each shaded until its text reads."""

from __future__ import annotations

from aids.model.color import BLACK, WHITE, ink_on, legible, luminance, mix
from aids.model.theme import Theme

_NIGHT = "#111315"


class Palette:
    """Gives each colour a class, which sets `--fill`, `--on-fill` (words on it), `--text` and `--wash`."""

    def __init__(self, theme: Theme) -> None:
        self._colors = theme.colors
        self._names: dict[str, str] = {}

    def name(self, color: str | None) -> str:
        return self._names.setdefault(color, f"c{len(self._names)}") if color else ""

    def css(self) -> str:
        colors = self._colors
        day = self._scheme(colors["paper"], colors["ink"])
        is_dark = luminance(colors["paper"]) < 0.1
        night = day if is_dark else self._scheme(mix(_NIGHT, colors["header"], 0.16), mix(colors["paper"], BLACK, 0.1))
        return f"{day}\n@media (prefers-color-scheme: dark) {{\n{night}\n}}"

    def _scheme(self, paper: str, ink: str) -> str:
        colors, is_dark = self._colors, luminance(paper) < 0.18
        # Words also stand on stripes and washes: they are shaded for a ground further from the paper than any of those.
        ground = mix(paper, WHITE if is_dark else BLACK, 0.16)
        header_ink = ink_on(colors["header"], colors["header-ink"], WHITE)
        root = {
            "paper": paper,
            "ink": legible(ink, ground, 7),
            "muted": legible(colors["muted"], ground),
            "panel": mix(paper, ink, 0.08),
            "line": mix(paper, ink, 0.25),
            "header": colors["header"],
            "header-ink": header_ink,
            "accent": colors["accent"],
        }
        rules = [f":root {{color-scheme: {'dark' if is_dark else 'light'}; {_variables(root)}}}"]
        for color, name in self._names.items():
            fill = mix(color, paper, 0.3 if is_dark and luminance(color) > 0.4 else 0)
            own = {"fill": fill, "on-fill": ink_on(fill, WHITE), "text": legible(color, ground)}
            rules.append(f".{name} {{{_variables(own | {'wash': mix(paper, color, 0.11)})}}}")
        return "\n".join(rules)


def _variables(colors: dict[str, str]) -> str:
    return " ".join(f"--{name}: {color};" for name, color in colors.items())
