"""A typesetter, for tests of text alone."""

from aids.typeset.text.typesetter import Typesetter
from tests.support import read, write


def typesetter_in(theme="plain", language="en", ink_saver=False, words="Words."):
    """A font of the theme's own keeps only the characters of `words`, and the Latin ones."""
    game = read(write(f"game: Test\ntheme: {theme}\nrules:\n  - text: {words}\n"))
    return Typesetter(game.theme._replace(ink_saver=ink_saver), language)
