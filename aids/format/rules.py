"""Rules, and the lists of blocks in them. The kinds of block are handed in."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from aids.diagnostics import Place, Spreadsheet, did_you_mean
from aids.files.reader import Reader
from aids.format.fields import (
    BlockList,
    Blocks,
    Choice,
    Color,
    Count,
    Forms,
    Keys,
    Kinds,
    ListOf,
    ListOfForms,
    Names,
    Nested,
    Switch,
    Word,
)
from aids.format.icons import IconName
from aids.format.ids import slug
from aids.format.markup import Paragraphs, Words
from aids.format.reading import is_name_in_braces, items, key_name, pairs
from aids.format.spreadsheet_keys import DeckFileKeys
from aids.format.values import Players
from aids.model.blocks import Block, TextBlock
from aids.model.game import CARD_ARTS, MOST_COPIES, Break, Label, Rule
from aids.model.text import NO_TEXT, Text
from aids.yamltext.nodes import Items, Node, Pairs, is_blank, is_empty

DEEPEST_RULE = 12
_BREAKS: Mapping[str, Break] = {"column": "column", "side": "side"}
_WHAT_IT_SAYS = "what it says: see [blocks](game-file.md#blocks)"


class BlockKeys(Keys):
    what = "a block"

    blocks = Blocks()


class RuleKeys(Keys):
    what = "a rule"

    title = Words("a title", help="its name").labelled("Title", common=True)
    id = Word(
        "an id",
        help="what aids and house rules call it. Default: the title in lower case, with hyphens. "
        "Where two share one, say `parent/child`; a section's id alone means the section",
    ).labelled("Id", "What aids, references and house rules call it.")
    text = Paragraphs("a rule's text", help=_WHAT_IT_SAYS)
    brief = Paragraphs(
        "a rule's brief",
        help="the short form, for aids with `brief: true`. It stands in for all the blocks but pictures and stats. "
        "A rule with no `text` prints it on every aid",
    ).labelled("Short form", "Printed in place of the whole rule, on aids that use short forms.", common=True)
    icon = IconName(help="its picture").labelled("Icon", common=True)
    color = Color(help='its colour, which its children inherit: a name such as `teal`, or `"#2f6b34"`').labelled(
        "Colour", "The rules inside it take it too.", common=True
    )
    tags = ListOf(Words("a tag").labelled("Tag", new="Tag"), help="small labels, such as `[City]`").labelled(
        "Tags", "Small labels beside the title.", common=True
    )
    keywords = Names(
        "a keyword", help="other words that players call it by, for the [phone page](on-screen.md#search). Not printed"
    ).labelled("Keywords", "Other words that players call it by. The phone page finds it by them; they don't print.")
    blocks = Blocks(help=_WHAT_IT_SAYS)
    body = Forms(BlockList(Nested(BlockKeys, short="text")), help=_WHAT_IT_SAYS).labelled("Content", common=True)
    rules: ListOfForms = ListOfForms(Nested(lambda: RuleKeys, short="text"), help="its children").labelled(
        "Rules", control="none"
    )
    numbered = Switch(help="`true` counts them").labelled("Number the rules inside it")
    layout = Choice(
        ("list", "grid", "notes"),
        default="list",
        help="of its children: `grid` for a [key of large icons](pictures.md#a-key-of-icons); "
        "`notes` for [notes under its table](tables.md#notes)",
    ).labelled("Rules inside it", "As a list, as a grid of large icons, or as notes under its table.")
    span = Choice(
        ("column", "all"),
        default="column",
        help="`all` sets it [across the columns](layout.md#placing-a-rule-yourself)",
    ).labelled("Width", "One column, or across all of them.")
    break_ = Choice(("none", "column", "side"), default="none", help="starts a new `column` or `side`").labelled(
        "Start a new", "It can begin a column, or a side."
    )
    players = Players(help="the [numbers of players](game-file.md#players-and-values) that it is for").labelled(
        "Only for players", "Such as 2, or 1-2, 5+."
    )
    from_ = Forms(
        Nested(DeckFileKeys, short="file"),
        help="a [spreadsheet](decks.md), whose rows become children after any `rules`",
    ).labelled("Cards from a spreadsheet", "Each row becomes a rule inside this one.")
    count = Count(0, MOST_COPIES, default=1, help="how many of its card a [deck](decks.md) has").labelled(
        "Copies of its card", "How many a deck has."
    )
    cost = Words("a cost", help="for its card's corner").labelled("Cost", "For the corner of its card.")
    back = Paragraphs("a card's back", help="text for its card's back").labelled("Back of its card")
    art = Choice(CARD_ARTS, default=None, help="how its card shows [its picture](decks.md#art)").labelled(
        "Picture on its card",
        "Whole, cropped to the deck's window, or over the full card. Left alone, as the deck says.",
    )
    house = Switch(help="`true` marks it as a house rule").labelled("Mark as a house rule")


def read_rules(reader: Reader, node: Node | None, kinds: Kinds, depth: int = 1) -> tuple[Rule, ...]:
    """A list of rules, still without paths."""
    if node is None or is_blank(node):
        return ()
    if depth > DEEPEST_RULE:
        reader.error(f"rules are nested too deeply: the limit is {DEEPEST_RULE} levels", node.place)
        return ()
    if not isinstance(node, Items):
        reader.error("rules should be a list", node.place, 'Start each rule with a dash: "- title: Setup".')
        return ()
    rules = []
    explicit_ids: dict[str, Place] = {}
    for item in node.items:
        given = _rule_keys(reader, item, kinds)
        if given is None:
            continue
        with reader.watch() as reading:
            rule = read_rule(given, item.place, kinds, depth)
        if not rule.has_content and given.nodes and reading.was_clean:
            reader.error("this rule is empty", item.place, "Give it a title or a text, or remove it.")
        if "id" in given and (first := explicit_ids.setdefault(rule.id, item.place)) is not item.place:
            where = f"in row {first.line}" if isinstance(first.source, Spreadsheet) else f"on line {first.line}"
            reader.error(f'duplicate id "{rule.id}": the rule {where} has it too', given.place_of("id"))
        rules.append(rule)
    return tuple(rules)


def read_rule(given: RuleKeys, place: Place, kinds: Kinds, depth: int) -> Rule:
    reader = given.reader
    return Rule(
        title=given.title,
        brief=(TextBlock(given.place_of("brief"), given.brief),) if given.brief else (),
        back=(TextBlock(given.place_of("back"), given.back),) if given.back else (),
        id=slug(given.id or "") or id_from_title(given.title),
        path="",
        place=place,
        body=_read_blocks(reader, given.nodes, kinds),
        icon=given.icon,
        color=given.color,
        tags=tuple(filter(None, given.tags)),
        keywords=tuple(dict(given.keywords)),
        rules=read_rules(reader, given.rules, kinds, depth + 1) + _rows_as_rules(reader, given.from_, kinds, depth + 1),
        numbered=given.numbered,
        labels=(Label(NO_TEXT),) if given.house else (),
        is_all_new=given.house,
        players=given.players,
        copies=given.count,
        cost=given.cost,
        art=given.art,
        layout=given.layout,
        spans_columns=given.span == "all",
        break_before=_BREAKS.get(given.break_),
    )


def _rows_as_rules(reader: Reader, node: Node | None, kinds: Kinds, depth: int) -> tuple[Rule, ...]:
    if node is None or is_blank(node):
        return ()
    # Few games have a spreadsheet, and its readers bring zipfile and decimal with them.
    from aids.format.spreadsheets.cards import read_cards
    from aids.format.spreadsheets.cells import emphasise_card

    found = read_cards(reader, node)
    if found is None:  # a stand-in keeps the deck from being reported as empty too
        return (Rule("card", "", node.place, title=Text.of("Card")),)
    rows, emphasis = found
    cards = read_rules(reader, rows, kinds, depth)
    return tuple(emphasise_card(card, emphasis) for card in cards) if emphasis else cards


def _rule_keys(reader: Reader, item: Node, kinds: Kinds) -> RuleKeys | None:
    """Bare words are a rule's text. None for "- Setup: Shuffle.", where a title stands as a key."""
    if not isinstance(item, Pairs):
        return RuleKeys(reader, {"text": item})
    if len(item.pairs) == 1:
        ((key, _),) = item.pairs
        if key_name(key.value) not in RuleKeys.names(kinds):
            example = f"Write a rule like this:\n- title: {key.value}\n  text: …"
            hint = did_you_mean(key_name(key.value), RuleKeys.names(kinds)) or example
            reader.error(f'unknown key "{key.value}" in a rule', key.place, hint)
            return None
    return RuleKeys.read(reader, item, kinds)


def id_from_title(title: Text) -> str:
    """From the title's words; the names of its icons count only if it has none."""
    return slug("".join(span.text for span in title.spans)) or slug(title.plain) or "rule"


# A rule's blocks.


def _read_blocks(reader: Reader, given: Mapping[str, Node], kinds: Kinds) -> tuple[Block, ...]:
    """The blocks among a rule's keys. Those that stand straight on it go before or after its `body`, as typed."""
    typed = [(kind, given[kind]) for kind in kinds if kind in given]
    if "body" in given:
        keys = list(given)
        keys_before = keys[: keys.index("body")]
        before = [(kind, node) for kind, node in typed if kind in keys_before]
        after = [(kind, node) for kind, node in typed if kind not in keys_before]
        typed = [*before, *_listed(reader, given["body"], kinds), *after]
    return tuple(filter(None, [kinds[kind].read(reader, node) for kind, node in typed]))


def read_body(reader: Reader, body: Node, kinds: Kinds) -> tuple[Block, ...]:
    """A list of blocks, for a block that holds others."""
    return _read_blocks(reader, {"body": body}, kinds)


def _listed(reader: Reader, body: Node | None, kinds: Kinds) -> Iterator[tuple[str, Node]]:
    """The kind and value of each block in a list. Bare words are text."""
    for item in items(body):
        if not isinstance(item, Pairs) or is_name_in_braces(item):
            yield "text", item
            continue
        for key, value in pairs(reader, item, "a block", key_name):
            if key_name(key.value) not in kinds:
                reader.error(
                    f'unknown kind of block "{key.value}"', key.place, _hint_for_unknown_kind(key.value, kinds)
                )
                continue
            if is_empty(value) and all(key_name(other.value) in kinds for other, _ in item.pairs):
                reader.warn(
                    f'this "{key.value}" is empty, so nothing prints for it', key.place, "Fill it, or remove it."
                )
            yield key_name(key.value), value


def _hint_for_unknown_kind(key: str, kinds: Kinds) -> str:
    if key_name(key) in RuleKeys.names(kinds):
        return f'"{key}" is a key of the rule itself: start it in the same column as "body".'
    for name, kind in kinds.items():
        if isinstance(kind.fields, Nested) and key_name(key) in kind.fields.keys.declared:
            advice = f'indent it under its block, further than the word "{name}"'
            return f'"{key}" is a key of {kind.fields.keys.what}: {advice}.'
    near = did_you_mean(key_name(key), kinds)
    return near or f"The kinds are: {', '.join(kinds)}. Text with a colon in it needs quotes."
