"""Aids: their keys, and the rules that they name, which are looked up once house rules have added theirs."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Literal, NamedTuple

from aids.diagnostics import Fault, Place, did_you_mean
from aids.files.reader import Reader
from aids.format.fields import (
    Choice,
    Color,
    CommaList,
    Count,
    Field,
    Keys,
    ListOf,
    Named,
    Names,
    Refer,
    Schema,
    Switch,
    Word,
)
from aids.format.icons import find_icon
from aids.format.ids import Index, slug
from aids.format.markup import Words
from aids.format.reading import choice, items, key_name, names
from aids.format.themes import read_theme, theme_field
from aids.geometry import PAGE, PAPERS, SIZES, Size, parse_size, size_name
from aids.impose import METHODS
from aids.model.art import Icon
from aids.model.blocks import stat_name
from aids.model.game import CARD_ARTS, MOST_COPIES, MOST_PANELS, MOST_SIDES, Aid, Rule, Target
from aids.model.text import Reference, Text
from aids.model.theme import Theme
from aids.yamltext.nodes import Node, Pairs, is_blank

_SIZE_NAMES = (*SIZES, PAGE)
MOST_COLUMNS = 12
MOST_CORNERS = 2
_LONGEST_ID = 60

EXCLUSIVE_KEYS = (("show", "front"), ("show", "back"), ("show", "each"), ("front", "each"))
DECK_KEYS = ("backs", "fit", "art", "corners")
_PLAIN_BACKS: tuple[Literal["title", "plain", "none"], ...] = ("title", "plain", "none")
"""Those that are no picture."""


class _Panels(Count[int]):
    """1 is a flat piece, by which house rules can undo a fold."""

    def refuse(self, reader: Reader, typed: str, place: Place) -> None:
        hint = "Two panels make a folder of 4 faces, and three a concertina of 6. For more pages, use --method booklet."
        reader.error(f'panels should be a whole number from 2 to {self.most}, not "{typed}"', place, hint)


class Methods(Field[tuple[str, ...]]):
    choices = METHODS

    def read(self, reader: Reader, node: Node | None) -> tuple[str, ...]:
        typed = names(reader, node, "a method")
        methods = (choice(reader, name, place, "method", self.choices) for name, place in typed)
        return tuple(dict.fromkeys(filter(None, methods)))

    def schema(self, refer: Refer) -> Schema:
        return self.shape.schema(refer)

    @property
    def shape(self) -> Field[Any]:
        return CommaList(Choice(self.choices, default=None).labelled("Way to print", new="duplex"))


class RuleNames(Names):
    control = "rules"


class OneRuleName(RuleNames):
    """It is read as a list, so that a second name is reported."""


class AidKeys(Keys):
    what = "an aid"

    id = Word("an id", help="its name in file names").labelled("Id", "Its name in the names of files.")
    title = Words("a title", help="its printed title").labelled("Title", common=True)
    size = Named("a size", lambda: _SIZE_NAMES, default="sheet", help="a [size](game-file.md#sizes)").labelled(
        "Size", "Choose one, or type measures such as 63 x 88 mm.", common=True
    )
    landscape = Switch(help="`true` turns it").labelled("Turn it sideways")
    sides = Count(
        1,
        MOST_SIDES,
        default=None,
        also="auto",
        help="a number. Default: `auto`, as few as hold the text at 8.5 pt. A booklet has at least that many pages",
    ).labelled("Sides", "Left alone, it takes as few as hold the text.")
    panels = _Panels(
        1,
        MOST_PANELS,
        default=1,
        help=f"2 to {MOST_PANELS}: one piece, [folded](printing.md#folded-pieces) to `size`, with two faces to each",
    ).labelled("Folded panels", "2 makes a folder, and 3 a concertina. The size is that of the folded piece.")
    show = RuleNames("a rule's id", help="ids of rules, flowing over the sides. Default: every rule").labelled(
        "Rules it shows", "They flow from side to side. With none ticked, it shows them all.", common=True
    )
    front = RuleNames("a rule's id", help="ids of rules for that side, in place of `show`").labelled(
        "On the front", "To place the rules yourself."
    )
    back = RuleNames("a rule's id", help=front.help).labelled("On the back")
    each = OneRuleName(
        "a rule's id", help="a rule's id: makes a [deck](decks.md) with one card for each of its children"
    ).labelled("A card for each rule in", "This makes it a deck.")
    hide = RuleNames("a rule's id", help="ids of rules to leave out").labelled("Leave out")
    brief = Switch(help="`true` uses the short forms").labelled("Use short forms", common=True)
    columns = Count(
        1,
        MOST_COLUMNS,
        default=None,
        also="auto",
        help="how many. Default: those that give lines of 35 to 60 characters",
    ).labelled("Columns", "Left alone, it takes as many as read well.")
    copies = Count(
        1, MOST_COPIES, default=1, also="players", help="finished pieces, or `players` for one each"
    ).labelled("Copies", "A number, or one for each player.", common=True)
    color = Color(
        help="the colour of its title band and plain backs, printed as named, and of its rules that name none. "
        "Default: the theme's"
    ).labelled("Colour", "Of its title band and plain backs.")
    colors = ListOf(
        Color().labelled("Colour", new="teal"),
        help="in place of `color`: one piece in each of these. With `--players`, in the first N. "
        "Too few for those players, or for `copies: players`, is an error",
    ).labelled("One in each colour", "Such as the players' colours.")
    theme = theme_field(
        "its own [theme](themes.md). Values without `extends` change the file's theme, and `--theme` overrules it. "
        "The kit's cover and the phone page keep the game's"
    ).labelled("Its own theme", "In place of the game's.")
    backs = Named("backs", lambda: _PLAIN_BACKS, default="title", help="a deck's [backs](decks.md#backs)").labelled(
        "Backs of a deck", "Each card's title, a plain back, none, or the name of a picture file."
    )
    fit = Choice(("all", "each"), default="all", help="`each` sizes each card's type by itself").labelled(
        "Type size of a deck", "One size for all cards, or the largest that fits each."
    )
    art = Choice(CARD_ARTS, default="whole", help="how a deck's cards show [their pictures](decks.md#art)").labelled(
        "Pictures of a deck", "Whole, cropped to one window, or over the full card."
    )
    corners = Names("a stat's label", help="one or two stats, set large in a card's lower corners").labelled(
        "Stats in the corners", "The labels of one or two, such as Attack and Health."
    )
    languages = Names(
        "a language", help="two codes: one side in [each language](translations.md#two-languages-on-one-piece)"
    ).labelled("Two languages", "Such as en and de: the first on its front, the second on its back.")
    methods = Methods(
        help="[ways to print it](printing.md#methods); each gives a PDF. Default: `single` for one side, else `duplex`"
    ).labelled("Ways to print it", "Each gives a PDF.")


class _EditKey(Keys):
    edit = Word("an id", help="the id of the aid whose keys to set; it keeps the others").labelled(
        "Aid to change", control="none"
    )


class ChangedAidKeys(_EditKey, AidKeys):
    """An aid in house rules."""


def aid_size(text: str, landscape: bool) -> Size | None:
    """An aid's trim; None for the paper itself. Raises ValueError with a message for the user."""
    if size_name(text) == PAGE:
        return None
    size = parse_size(text, SIZES)
    return size.portrait().turned() if landscape else size


def size_hint(text: str) -> str:
    choices = f"The sizes are {', '.join(_SIZE_NAMES)}, or measures such as 63 x 88 mm."
    near = f'For the whole paper, say "{PAGE}".' if size_name(text) in PAPERS else did_you_mean(text, _SIZE_NAMES)
    return f"{near} {choices}".strip()


class WrittenAid(NamedTuple):
    """An aid whose rules are not yet looked up: house rules may name rules that they are still to add."""

    aid: Aid
    """Without `show`, `front`, `back`, `each` and `hide`. `with_own_themes` gives it its `theme`."""
    rule_names: Mapping[str, tuple[tuple[str, Place], ...]]
    """For each of those keys that was given: its ids as they were typed, and where."""
    places: Mapping[str, Place]
    """Where the value of each given key stands."""

    @property
    def is_edit(self) -> bool:
        """Whether it sets only the given keys, on an aid that the game has."""
        return "edit" in self.places


def read_aids(reader: Reader, node: Node | None, keys: type[AidKeys]) -> tuple[WrittenAid, ...]:
    aids = tuple(_aid(keys.read(reader, item), item.place) for item in items(node))
    first_places: dict[str, Place] = {}
    for written in aids:
        aid = written.aid
        if aid.id in first_places and not written.is_edit:
            reader.error(f'duplicate id "{aid.id}": the aid on line {first_places[aid.id].line} has it too', aid.place)
        first_places.setdefault(aid.id, aid.place)
    return aids


def with_own_themes(
    reader: Reader, aids: tuple[WrittenAid, ...], node: Node | None, base: Theme
) -> tuple[WrittenAid, ...]:
    """`aids` were read from `node`, in a file whose theme is `base`."""
    themed = []
    for written, item in zip(aids, items(node), strict=True):
        pairs = item.pairs if isinstance(item, Pairs) else ()
        given = next((value for key, value in pairs if key_name(key.value) == "theme"), None)
        theme = None if is_blank(given) else read_theme(reader, given, base)
        themed.append(written._replace(aid=written.aid._replace(theme=theme)))
    return tuple(themed)


def _aid(given: AidKeys, place: Place) -> WrittenAid:
    if "edit" in given and "id" in given:
        hint = 'Remove "id", or "edit" for a new aid.'
        given.reader.error("an aid that is edited keeps its id", given.nodes.pop("id").place, hint)
    aid = Aid(
        title=given.title,
        landscape=given.landscape,
        id=_id(given),
        place=place,
        size=_size(given),
        sides=given.sides,
        brief=given.brief,
        columns=given.columns,
        copies=given.copies,
        copy_per_player=given.says("copies", "players"),
        methods=given.methods,
        color=given.color,
        colors=tuple(filter(None, given.colors)),
        backs=_backs(given),
        fits_each=given.fit == "each",
        art=given.art,
        corners=_corners(given),
        panels=given.panels,
        languages=tuple(code for code, _ in given.languages),
    )
    typed = {"show": given.show, "front": given.front, "back": given.back, "each": given.each, "hide": given.hide}
    rule_names = {key: tuple(typed[key]) for key in typed if not is_blank(given.nodes.get(key))}
    places = {key: value.place for key, value in given.nodes.items()}
    if aid.is_folded:
        # Panels settle the number of sides, so an edit that gives them sets the old number aside.
        places.setdefault("sides", places["panels"])
    return WrittenAid(aid, rule_names, places)


def _id(given: AidKeys) -> str:
    node = given.nodes.get("edit") or given.nodes.get("id")
    name = AidKeys.id.read(given.reader, node) or slug(given.title.plain)[:_LONGEST_ID] or "summary"
    if node and not (re.fullmatch(r"\w[\w .-]*", name) and len(name) <= _LONGEST_ID):
        hint = f"Use up to {_LONGEST_ID} letters, digits and hyphens."
        given.reader.error(f'the id "{name}" can\'t be part of a file name', node.place, hint)
    return "-".join(name.lower().split())


def _size(given: AidKeys) -> Size | None:
    try:
        return aid_size(given.size, given.landscape)
    except ValueError as error:
        given.reader.error(str(error), given.place_of("size"), size_hint(given.size))
        return SIZES["sheet"]


def _corners(given: AidKeys) -> tuple[Text, ...]:
    corners = tuple(Text.of(label, place) for label, place in given.corners)
    if len(corners) > MOST_CORNERS or len({stat_name(corner.plain) for corner in corners}) < len(corners):
        hint = "Name each once. The other stats print in a strip above them."
        given.reader.error("corners takes one or two stats", given.place_of("corners"), hint)
    return corners[:MOST_CORNERS]


def _backs(given: AidKeys) -> Literal["title", "plain", "none"] | Icon:
    if given.backs == "title":
        return "title"
    reader, place = given.reader, given.place_of("backs")
    if "." in given.backs:
        return find_icon(reader, given.backs, place) or "title"
    chosen = choice(reader, given.backs, place, "kind of backs", _PLAIN_BACKS)
    return next((backs for backs in _PLAIN_BACKS if backs == chosen), "title")


# Look up the rules that aids and references name.


def linked_references(references: Iterable[Reference], index: Index) -> tuple[dict[Reference, Target], list[Fault]]:
    targets, faults = {}, []
    for reference in references:
        found = index.find(reference.rule_id, reference.place)
        if isinstance(found, Fault):
            faults.append(found)
        else:
            targets[reference] = Target(found.path, found.name)
    return targets, faults


def linked_aid(written: WrittenAid, index: Index) -> tuple[Aid, list[Fault]]:
    """The aid with the paths of its rules."""
    aid, faults = _with_paths(written, index)
    return aid, [*faults, *_contradictions(aid, written)]


def edited_aid(old: Aid, edit: WrittenAid, index: Index) -> tuple[Aid, list[Fault]]:
    """`old` with the keys that `edit` gives. A new way of choosing rules takes the place of the old way."""
    new, faults = _with_paths(edit, index)
    given = edit.places.keys() - {"edit"}
    settings: dict[str, Any] = {}
    for first, second in EXCLUSIVE_KEYS:
        if getattr(new, first) is not None:
            settings[second] = None
        elif getattr(new, second) is not None:
            settings[first] = None
    if new.back is not None and old.show is not None and not new.is_deck:
        settings["front"] = tuple(path for path in old.show if path not in new.back)
    if new.backs == "none":
        settings |= {"back": None, "sides": None}
    if new.color or new.colors:
        settings |= {"color": None, "colors": ()}
    settings |= {key: getattr(new, key) for key in given - {"fit"}}
    if "fit" in given:
        settings["fits_each"] = new.fits_each
    if "copies" in given:
        settings["copy_per_player"] = new.copy_per_player
    aid = old._replace(**settings, place=new.place)
    if aid.size and aid.landscape:
        aid = aid._replace(size=aid.size.portrait().turned())
    elif aid.size and old.landscape and "size" not in given:
        aid = aid._replace(size=aid.size.portrait())
    return aid, [*faults, *_contradictions(aid, edit)]


def _with_paths(written: WrittenAid, index: Index) -> tuple[Aid, list[Fault]]:
    faults: list[Fault] = []
    paths: dict[str, tuple[str, ...]] = {}
    for key, rule_names in written.rule_names.items():
        found = [index.find(typed, place) for typed, place in rule_names]
        faults += [fault for fault in found if isinstance(fault, Fault)]
        paths[key] = tuple(dict.fromkeys(rule.path for rule in found if isinstance(rule, Rule)))
    each = paths.get("each", ())
    if len(each) > 1:
        faults.append(Fault("each takes one rule, whose children become the cards", written.places["each"]))
    aid = written.aid._replace(
        show=paths.get("show"),
        front=paths.get("front"),
        back=paths.get("back"),
        each=each[0] if each else None,
        hide=paths.get("hide", ()),
    )
    return aid, faults


def _contradictions(aid: Aid, written: WrittenAid) -> Iterator[Fault]:
    for first, second in EXCLUSIVE_KEYS:
        if getattr(aid, first) is not None and getattr(aid, second) is not None:
            hint = "Use show to flow over the sides, front and back to place rules, or each for a deck."
            yield Fault(
                f'an aid can\'t have both "{first}" and "{second}"', written.places.get(second, aid.place), hint
            )
    if aid.color and aid.colors:
        hint = 'Use "color" for one piece, or "colors" for a piece in each.'
        yield Fault('an aid can\'t have both "color" and "colors"', written.places.get("colors", aid.place), hint)
    for key in DECK_KEYS:
        is_said = key in written.places and (key != "corners" or written.aid.corners)  # an empty list says nothing
        if is_said and not aid.is_deck and "each" not in written.rule_names:
            hint = f'Remove "{key}", or make a deck with "each".'
            yield Fault(f'"{key}" is only for a deck', written.places[key], hint)
    sides_at = written.places.get("sides", aid.place)
    if aid.sides and aid.sides > 2 and (aid.is_deck or aid.front is not None):
        yield Fault("an aid with front, back or each has two sides at most", sides_at, "Use show.")
    if aid.is_deck and aid.backs == "none" and (aid.back or aid.sides == 2):
        other = "back" if aid.back else "sides: 2"
        place = written.places.get("backs", aid.place)
        yield Fault(f'a deck can\'t have both "backs: none" and "{other}"', place, "Remove one of them.")
    if aid.sides == 1 and aid.back:
        yield Fault("an aid with a back has two sides", sides_at, "Remove sides, or back.")
