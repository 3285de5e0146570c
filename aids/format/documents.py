"""The files that make up one game, and the keys at their top: its own file, then those that extend it, in order."""

import os
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple

from aids.diagnostics import Place, Source
from aids.files.games import find_game
from aids.files.reader import Reader
from aids.format.aids import AidKeys, ChangedAidKeys
from aids.format.fields import ByName, Color, Forms, Keys, ListOf, Nested, Switch, Word, format_field, has_known_format
from aids.format.icons import OWN_ICON, IconName
from aids.format.markup import Paragraphs, Words
from aids.format.reading import items, key_name, word
from aids.format.rules import RuleKeys
from aids.format.themes import theme_field
from aids.format.urls import Url
from aids.format.values import Players, Values
from aids.yamltext.nodes import Node, Pairs, Scalar
from aids.yamltext.tree import read_tree

_LONGEST_CHAIN = 50
"""Files that extend each other."""
KEYS_OF_HOUSE_RULES_ALONE = ("extends", "changes")
_REPLACES = "replaces the game's"
_ADDS = "changes or adds to the game's. A value is given whole, with all its player counts"


class GameKeys(Keys):
    what = "a game"
    required = ("game", "rules")

    game = Words("the game's title", help="the title").labelled("Title", common=True)
    publisher = Words("the publisher", help="a credit for the kit's cover").labelled(
        "Publisher", "A credit for the cover."
    )
    rules = RuleKeys.rules.with_help("its [rules](game-file.md#rules); the outermost are the sections")
    language = Word("the language", help="a [language](game-file.md#languages) code, such as `en` or `pt-BR`").labelled(
        "Language", 'For quotation marks, and words such as "Example".', common=True, control="named"
    )
    logo = IconName(help="an icon or a picture, for the title band and plain backs").labelled(
        "Logo", "For the title band and plain backs.", common=True
    )
    players = Players(help="how many may play").labelled("Players", "Such as 2-5.", common=True)
    values = Values(
        help="[named figures](game-file.md#players-and-values), also by `table`, `column` and `else`"
    ).labelled("Values", "Name a number once, and write {its-name} in any text.", common=True)
    format = format_field()
    version = Words("the version", help="printed small on every piece, to tell an old copy from a new one").labelled(
        "Version", "Printed small on every piece, to tell an old copy from a new one."
    )
    notice = Paragraphs("the notice", help="small print for the cover and the sheets").labelled(
        "Small print", "For the cover and the sheets."
    )
    url = Url(help="where its phone page is hosted, for [a QR code](on-screen.md#a-qr-code)").labelled(
        "Address of the phone page", "Where you host it, from https:// on. The cover and the sheets get its QR code."
    )
    theme = theme_field("a [theme](themes.md): a name, a path or values to change").labelled("Theme", common=True)
    icons = Forms(
        ByName("icons", OWN_ICON),
        help="your own names for [icons](pictures.md#icons), each with `icon`, `color` or `shape`",
    ).labelled("Own icons", "Name one, and write {its-name} in any text.", common=True)
    aids = Forms(
        ListOf(Nested(AidKeys).labelled("Aid")),
        help="its [aids](game-file.md#aids). Default: one, called `summary`, with every rule",
    ).labelled("Aids", common=True)


def _change_keys() -> type[Keys]:
    from aids.format.change_keys import ChangeKeys  # a game without house rules is spared them

    return ChangeKeys


class HouseRulesKeys(Keys):
    what = "house rules"

    extends = Forms(
        Word().labelled("Game"),
        ListOf(Word().labelled("File")).labelled("Several files"),
        help="the game: its name, or a path from this file. It may itself be a file of house rules, or a list of them",
    ).labelled("Game", control="none")
    expansion = Switch(help="`true` makes it [an expansion](house-rules.md#expansions)").labelled(
        "An expansion", "Its words are in its colour and led by its icon, with no underline or box."
    )
    label = Words(
        "a label", help='the label on what this file changes; `""` marks nothing, which suits errata'
    ).labelled("Label", "Printed beside what these house rules change.", common=True)
    color = Color(help="the colour of that label, and of its marks").labelled("Colour of the label", common=True)
    icon = IconName(help="an expansion's icon. Default: its label's first letter").labelled(
        "Icon of the expansion", "If you choose none, the label's first letter serves."
    )
    changes = Forms(ListOf(Nested(_change_keys)), help="[the changes](house-rules.md#the-changes), in order").labelled(
        "Changes", control="none"
    )
    language = GameKeys.language.with_help(_REPLACES)
    logo = GameKeys.logo.with_help(_REPLACES)
    players = GameKeys.players.with_help(_REPLACES)
    values = GameKeys.values.with_help(_ADDS)
    format = GameKeys.format.with_help("as in a game")
    version = GameKeys.version.with_help(_REPLACES)
    notice = GameKeys.notice.with_help(_REPLACES)
    url = GameKeys.url.with_help('replaces the game\'s; `""` or `none` removes it').labelled(
        GameKeys.url.label, 'For the QR code. Left empty, it is the game\'s. Write "none" for no code.'
    )
    theme = GameKeys.theme.with_help(_ADDS)
    icons = GameKeys.icons.with_help(_ADDS)
    aids = Forms(
        ListOf(Nested(ChangedAidKeys).labelled("Aid")),
        help="one with `edit: ID` sets the keys given on that aid, and keeps the rest; a new `color` displaces "
        "`colors`, and the reverse. One with an `id` is a whole aid: it is added, or takes the place of the game's",
    ).labelled("Aids", common=True)


class Document(NamedTuple):
    real_path: str
    place: Place
    given: dict[str, Node]
    is_game: bool
    extended: frozenset[Source] = frozenset()
    """The files that it extends, at any remove."""
    in_play: Mapping[str, Source] = MappingProxyType({})
    """All the files of its game, by real path."""


class _Family:
    """Reads files with all that they extend. A file that several extend is read once."""

    def __init__(self, reader: Reader) -> None:
        self._reader = reader
        self._read: dict[str, Document] = {}
        """By real path, each after those that it extends."""
        self._game: Document | None = None

    def documents(self) -> list[Document]:
        """The game first. A second copy of it, which some house rules may extend, is left out."""
        house_rules = [document for document in self._read.values() if not document.is_game]
        return [self._game, *house_rules] if self._game else house_rules

    def read(self, path: Path, named_at: Place | None = None, heirs: tuple[str, ...] = ()) -> Document | None:
        """None after a fault. `heirs` are the real paths of the files that led to it."""
        reader, real_path = self._reader, os.path.realpath(path)
        if real_path in heirs:
            cycle = " → ".join([*(Path(heir).name for heir in heirs), path.name])
            reader.error(f"the files extend each other in a cycle: {cycle}", named_at, "One must extend the game.")
            return None
        if len(heirs) == _LONGEST_CHAIN:
            reader.error(f"more than {_LONGEST_CHAIN} files extend each other", named_at)
            return None
        if real_path in self._read:
            return self._read[real_path]
        reader.admit_game(path)
        tree = read_tree(reader, path, named_at, anywhere=True)
        if tree is None or not has_known_format(reader, tree):
            return None
        document = _document(reader, real_path, tree)
        if document.is_game and named_at and self._game and title(document) != title(self._game):
            reader.error(f"these house rules are for {title(document)}, not {title(self._game)}", named_at)
            return None
        for found, place in named_files(reader, document.given.get("extends"), "extends"):
            parent = found and self.read(found, place, (*heirs, real_path))
            if not parent:
                return None
            document = document._replace(extended=document.extended | parent.extended | {parent.place.source})
        if document.is_game and not self._game:
            self._game = document
        self._read[real_path] = document
        return document


def named_files(reader: Reader, node: Node | None, key: str) -> list[tuple[Path | None, Place]]:
    """The games or house rules that a key names, one or a list. None stands for one that was reported."""
    names = [(word(reader, item, key), item.place) for item in items(node)]
    return [(find_game(reader, name, place), place) for name, place in names if name]


def read_chain(reader: Reader, path: Path) -> list[Document] | None:
    """The file and all that it extends, the furthest first. None after a fault."""
    family = _Family(reader)
    return family.documents() if family.read(path) else None


def is_house_rules(tree: Pairs) -> bool:
    return any(key_name(key.value) in KEYS_OF_HOUSE_RULES_ALONE for key, _ in tree.pairs)


def _document(reader: Reader, real_path: str, tree: Pairs) -> Document:
    if is_house_rules(tree):
        return Document(real_path, tree.place, HouseRulesKeys.read(reader, tree).nodes, is_game=False)
    return Document(real_path, tree.place, GameKeys.read(reader, tree).nodes, is_game=True)


def read_documents(reader: Reader, path: Path, house_rules: Iterable[Path]) -> list[Document] | None:
    """In the order in which they apply."""
    family = _Family(reader)
    first = family.read(path)
    furthest = family.documents()[0] if first else None
    others = [family.read(file) for file in house_rules]
    if furthest is None or None in others:
        return None
    if not furthest.is_game:
        hint = 'Add a line such as "extends: my-game.yaml", or build the game with --with and this file.'
        reader.error("these house rules don't say which game they change", furthest.place, hint)
        return None
    for other in others:
        if other and other.is_game:
            reader.error("this is a game, and --with takes house rules", other.place)
    documents = family.documents()
    in_play = {document.real_path: document.place.source for document in documents}
    return [document._replace(in_play=in_play) for document in documents]


def title(game: Document) -> str:
    node = game.given.get("game")
    return node.value if isinstance(node, Scalar) else Path(game.real_path).stem


# Tell a game or house rules from a theme, or from any other YAML that lies in the same folder.


class Heading(NamedTuple):
    is_house_rules: bool
    title: str
    """Of a game, as typed; else the file's name."""
    is_expansion: bool = False
    label: str = ""
    """Of house rules or an expansion, as typed."""


def read_heading(path: Path) -> Heading | None:
    """None for a file of any other kind. Its faults are reported when it is loaded."""
    reader = Reader()
    tree = read_tree(reader, path)
    given = {key_name(key.value): value for key, value in tree.pairs} if tree else {}
    names = set(given) if tree else _keys_at_the_margin(reader)
    if "game" in names:
        title = given.get("game")
        return Heading(is_house_rules=False, title=title.value if isinstance(title, Scalar) else path.name)
    if "extends" in names and ("changes" in names or _extends_a_game(path)):
        keys = HouseRulesKeys(reader, given)
        label = word(reader, given.get("label"), "a label") or ""
        return Heading(is_house_rules=True, title=path.name, is_expansion=keys.expansion, label=label)
    return None


def _keys_at_the_margin(reader: Reader) -> set[str]:
    """Of a file that is too faulty to parse."""
    lines = (line for source in reader.sources for line in source.lines)
    return {found["key"] for line in lines if (found := re.match(r"(?P<key>\w+):", line))}


def _extends_a_game(path: Path) -> bool:
    """Themes, and the settings of other programs, have an `extends` too."""
    chain = read_chain(Reader(), path)
    return chain is not None and "game" in chain[0].given
