"""A game with one folded aid."""

from tests.support import write


def leaflet(panels, aid="size: poker", theme="plain", sections=None):
    """A section for each face, named F01q and so on, on lines 4 and after. The aid is on the last line."""
    count = 2 * panels if sections is None else sections
    rules = "".join(f"  - {{title: F{n:02}q, text: Some words.}}\n" for n in range(1, count + 1))
    return write(f"game: G\ntheme: {theme}\nrules:\n{rules}aids: [{{id: a, panels: {panels}, {aid}}}]\n")
