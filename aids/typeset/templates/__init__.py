"""One aid of a game to elements, laid out by the templates."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache

from aids.art.icons import icon_credit
from aids.diagnostics import Fault, InputError, Place, Source, warning
from aids.files import TEMPLATES
from aids.geometry import MM, Size
from aids.model.art import Icon
from aids.model.blocks import Block, stat_name
from aids.model.color import WHITE, contrast, ink_on, legible, mix
from aids.model.composed import CardPlaces, Part, PhoneLink
from aids.model.game import Aid, walk
from aids.model.resolved import ResolvedGame, ResolvedRule, Share, expansions_in, shares
from aids.model.text import NO_TEXT, Text
from aids.model.theme import Theme
from aids.typeset.templates.environment import Templates
from aids.typeset.templates.tags import NamedIcons, TagReader, Translator
from aids.typeset.templates.views import Handles, RuleView, printed_blocks

_TEMPLATES = {
    "flow": "aid.j2",
    "front": "aid.j2",
    "back": "aid.j2",
    "card": "card.j2",
    "card-back": "card-back.j2",
    "plain-back": "plain-back.j2",
}
_LARGEST_CARD = 100 * MM * 150 * MM
"""By area."""
_STRUCK_PAPER_SHARE = 0.3
_LEAST_ACCENT_CONTRAST = 3
_BACK_INK_CONTRAST = 7

_BODY_HINT = "In the theme's templates, place {{ rule.body }} for every rule: it holds all of a rule's blocks."
_HINTS = {
    "cost": "In the theme's templates, place {{ rule.cost }} for every rule.",
    "back": "A deck needs two sides for that, and {{ rule.back }} in its theme's card-back.j2.",
}


class Composed:
    def __init__(
        self, parts: tuple[Part, ...], authors: tuple[str, ...], literals: tuple[Text, ...], warnings: tuple[Fault, ...]
    ) -> None:
        self.parts = parts
        """A part that recurs, as a deck's shared back does, is one object."""
        self.authors = authors
        """Of the icons on it."""
        self.literals = literals
        """The templates' own words, where they go beyond ASCII: they too need a font."""
        self.warnings = warnings


def is_card(size: Size) -> bool:
    return size.width * size.height < _LARGEST_CARD


def compose(game: ResolvedGame, aid: Aid, size: Size) -> Composed:
    """Raises InputError for a broken template, or an aid with nothing on it."""
    all_shares = shares(game.rules, aid)
    if not any(share.rules for share in all_shares):
        hint = "A deck needs a rule with child rules." if aid.each else "Check its show, front and hide."
        raise InputError(Fault(f'the aid "{aid.id}" shows no rule', aid.place, hint))
    composed, uncredited = _composed(game, aid, size, all_shares, credited=())
    if uncredited:
        # The credit is a value of the templates, so it can name the icons that they name only on a second pass.
        composed, _ = _composed(game, aid, size, all_shares, uncredited)
    return composed


def _composed(
    game: ResolvedGame, aid: Aid, size: Size, all_shares: Sequence[Share[ResolvedRule]], credited: Iterable[str]
) -> tuple[Composed, set[str]]:
    """With the authors of the icons that the templates name, where the credit lacks them."""
    distinct_shares = {id(share): share for share in all_shares}
    handles = Handles(aid.brief, aid.art, _struck_color(game.theme), _band_inks(game.theme))
    handles.authors.update(credited)
    views = {key: _views(share, handles) for key, share in distinct_shares.items()}
    cards = [card for key, share in distinct_shares.items() if share.kind == "card" for card in views[key]]
    keys = {key: handles.text(_expansion_key(game, aid, size, share)) for key, share in distinct_shares.items()}
    values = _common_values(game, aid, size, handles, cards)

    templates, icons = _templates(game.theme.templates), NamedIcons(game)
    phone_link = None
    if game.url and not aid.is_deck:
        phone_link = PhoneLink(game.url, game.words["on-your-phone"], game.words["qr-code"])
    parts: dict[int, Part] = {}
    literals: list[Text] = []
    placed: set[Block] = set()
    placed_costs: set[str] = set()
    for key, share in distinct_shares.items():
        name = _TEMPLATES[share.kind]
        start = Place(templates.templates[name], 1)
        emitted = templates.render(name, values | {"rules": views[key], "side": share.kind, "expansions": keys[key]})
        translator = Translator(
            TagReader(handles.held, icons, templates.place, start), share.kind == "card", phone_link
        )
        try:
            part = translator.part(emitted)
        except RecursionError:
            raise InputError(Fault("this template nests its tags too deeply", start)) from None
        if part.places:
            part = part._replace(places=_with_deck_keys(part.places, share, aid))
        parts[key] = part._replace(header_color=part.header_color or share.color)
        literals += translator.literals
        if part.phone_link:
            literals.append(Text.of(part.phone_link.caption, game.place))
        placed |= translator.placed
        placed_costs |= translator.placed_costs
    shown = list({rule.path: rule for share in distinct_shares.values() for rule in walk(share.rules)}.values())
    composed = Composed(
        parts=tuple(parts[id(share)] for share in all_shares),
        authors=tuple(sorted(handles.authors)),
        literals=tuple(literals),
        warnings=tuple(_unplaced_content(shown, aid, placed, placed_costs)),
    )
    return composed, icons.authors - handles.authors


def _templates(own: Mapping[str, Source]) -> Templates:
    """The bundled templates, with a theme's `own` in place of those of the same names."""
    files = {path.name: (str(path), path.read_text(encoding="utf-8")) for path in sorted(TEMPLATES.glob("*.j2"))}
    files |= {name: (source.name, "\n".join(source.lines)) for name, source in own.items()}
    return _compiled(tuple(files.items()), has_own=bool(own))


# A live process compiles the templates again only when their text has changed. That saves 13 ms of a 70 ms rebuild.
@lru_cache(maxsize=4)
def _compiled(files: tuple[tuple[str, tuple[str, str]], ...], has_own: bool) -> Templates:
    sources = {name: Source(path, text) for name, (path, text) in files}
    if not has_own:
        return Templates(sources)
    from aids.typeset.templates.sandbox import Sandbox  # few themes have templates

    return Sandbox(sources)


def _with_deck_keys(places: CardPlaces, share: Share[ResolvedRule], aid: Aid) -> CardPlaces:
    """What a template says of `art` and `corners` comes first."""
    if share.kind != "card":
        return places._replace(art=places.art or "whole")
    return places._replace(
        art=places.art or share.rules[0].art or aid.art,
        corners=places.corners or tuple(stat_name(corner.plain) for corner in aid.corners),
    )


def _views(share: Share[ResolvedRule], handles: Handles) -> tuple[RuleView, ...]:
    if share.kind in ("card", "card-back"):
        return tuple(map(handles.card, share.rules))
    if share.color:
        return handles.rules(tuple(_recolored(rule, share.color) for rule in share.rules))
    return handles.rules(share.rules)


def _expansion_key(game: ResolvedGame, aid: Aid, size: Size, share: Share[ResolvedRule]) -> Text:
    """A card has just those whose marks it bears, so that a new expansion changes no card that it doesn't touch."""
    labels = sorted(game.expansions, key=lambda label: label.name)
    if not labels or (aid.is_deck and share.kind != "card"):
        return NO_TEXT
    if aid.is_deck or is_card(size):
        shown = (rule._replace(body=rule.blocks(aid.brief), brief=()) for rule in walk(share.rules))
        borne = expansions_in(text for rule in shown for text in rule.texts())
        labels = [label for label in labels if label.text.spoken in borne]
    inlines = [inline for label in labels for inline in (" · ", *label.with_icon.inlines)]
    return Text.line(inlines[1:])


def _recolored(rule: ResolvedRule, color: str) -> ResolvedRule:
    """A child that has a colour of its own keeps it."""
    children = (_recolored(child, color) if child.color == rule.color else child for child in rule.rules)
    return rule._replace(color=color, rules=tuple(children))


def _struck_color(theme: Theme) -> str:
    """The theme's muted colour, about as faint as can still be read."""
    paper = theme.colors["paper"]
    return legible(mix(theme.colors["muted"], paper, _STRUCK_PAPER_SHARE), paper)


def _with_players(title: Text, players: Text) -> Text:
    """Such as "Rules summary · 4 players"."""
    if not title or not players:
        return title or players
    return Text.line((*title.inlines, " · ", *players.inlines), title.place)


def _common_values(
    game: ResolvedGame, aid: Aid, size: Size, handles: Handles, cards: Iterable[RuleView]
) -> dict[str, object]:
    """What every template of the aid is given. The rules' handles must be out by now, for the icons' credit."""
    return {
        "game": {
            "title": handles.text(game.title),
            "publisher": handles.text(game.publisher),
            "notice": handles.text(game.notice),
            "version": handles.text(game.version),
            "players": handles.text(game.players),
            "logo": handles.icon(game.logo),
        },
        "aid": {
            "id": aid.id,
            "title": handles.text(_with_players(aid.title, game.players)),
            "columns": aid.columns or "",
            "fits_each": aid.fits_each,
            "back_picture": handles.icon(aid.backs) if isinstance(aid.backs, Icon) else "",
            "back_ink": _plain_back_ink(game.theme),
            "is_card": is_card(size),
            "is_short": all(card.is_short and not card.rules for card in cards if card.text),
            "width": round(size.width / MM, 1),
            "height": round(size.height / MM, 1),
        },
        "colors": dict(game.theme.colors),
        "credits": handles.text(Text.of(icon_credit(handles.authors, game.words))),
    }


def _band_inks(theme: Theme) -> tuple[str, ...]:
    return theme.colors["header-ink"], WHITE, theme.colors["ink"]


def _plain_back_ink(theme: Theme) -> str:
    """The accent, unless it would have to be shaded out of recognition to read on the header colour."""
    header, accent = theme.colors["header"], theme.colors["accent"]
    if contrast(accent, header) < _LEAST_ACCENT_CONTRAST:
        return ink_on(header, *_band_inks(theme))
    return legible(accent, header, _BACK_INK_CONTRAST)


# Content that an aid should show, and that its templates leave out.


def _unplaced_content(
    rules: Iterable[ResolvedRule], aid: Aid, placed: Collection[Block], placed_costs: Collection[str]
) -> list[Fault]:
    """One warning for each kind of content, at the first that is missing. `placed_costs` holds paths of rules."""
    by_kind: dict[str, list[tuple[ResolvedRule, Place]]] = {}
    for rule in rules:
        for kind, place in _missing_from(rule, aid, placed, placed_costs):
            by_kind.setdefault(kind, []).append((rule, place))
    warnings = []
    for kind, ((rule, place), *others) in by_kind.items():
        message = f'no template prints the {kind} of the rule "{rule.name.plain}" on the aid "{aid.id}"'
        if others:
            message += f", nor {len(others)} more of that kind"
        warnings.append(warning(message, place, _HINTS.get(kind, _BODY_HINT)))
    return warnings


def _missing_from(
    rule: ResolvedRule, aid: Aid, placed: Collection[Block], placed_costs: Collection[str]
) -> Iterator[tuple[str, Place]]:
    """The kind and the place of each thing."""
    if rule.cost and rule.path not in placed_costs:
        yield "cost", rule.cost.place or rule.place
    for block in printed_blocks(rule, aid.brief):
        if block not in placed:
            yield block.kind, block.place
    for block in rule.back:
        if block not in placed:
            yield "back", block.place
