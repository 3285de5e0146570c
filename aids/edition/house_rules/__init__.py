"""House rules applied to a game, giving a game like any other."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import filterfalse
from typing import NamedTuple

from aids.diagnostics import Fault, Place, Source, did_you_mean, warning
from aids.edition.house_rules.claims import Claim, Claims, wipe_warnings
from aids.edition.house_rules.columns import ValueColumns
from aids.edition.house_rules.drafts import Drafts, Lookup, changes_to
from aids.edition.house_rules.marks import marked_text
from aids.edition.house_rules.revision import Revision
from aids.edition.tables import cases_of
from aids.format.aids import WrittenAid, edited_aid, linked_aid
from aids.format.changes import HouseRules, Patch
from aids.format.ids import Index, slug
from aids.model.game import Aid, Change, Game, mark_of
from aids.model.resolved import shown_rules
from aids.model.text import Text
from aids.model.values import MOST_PLAYERS, PlayerCounts, Value


class Overlaid(NamedTuple):
    games: list[Game]
    """The game as it stands before the first file and after each: the last is the one to print."""
    faults: list[Fault]
    notes: list[str]
    drafts: Drafts
    """The rules of the last game, with what was done to each."""


def overlay(game: Game, layers: list[HouseRules]) -> Overlaid:
    revision = Revision(game, layers)
    settings = _Settings(revision.drafts, revision.lookup)
    games = [game]
    notes: list[str] = []
    for layer, due in zip(layers, _in_turns(layers), strict=True):
        before = games[-1]
        columns = ValueColumns(before.values, revision.lookup)
        for patch, owner in due:
            revision.apply(patch, owner)
            columns.follow(patch)
        of_changes = {reference for patch in layer.patches for reference in patch.references}
        references = [reference for reference in layer.references if reference not in of_changes]
        references += (reference for patch, _ in due for reference in patch.references)
        revision.finish_file(layer._replace(references=tuple(references)))
        warnings, lost_figures = columns.losses(given_anew={value.name for value in layer.values})
        revision.faults += warnings
        revised = before._replace(
            rules=revision.drafts.frozen(),
            aids=tuple(revision.aids),
            targets=revision.lookup.targets(),
            values=columns.values(),
        )
        revised = settings.applied(layer, revised, before)
        revision.aids = list(revised.aids)
        lost_briefs = revision.drop_outdated_briefs(layer, before, revised)
        if lost_briefs:
            revised = revised._replace(rules=revision.drafts.frozen())
        notes += lost_figures + lost_briefs
        games.append(revised._replace(changes=(*changes_to(revision.touched), *settings.changes.values())))
    return Overlaid(
        games, revision.faults + settings.faults, notes + settings.notes + settings.url_notes, revision.drafts
    )


def _in_turns(layers: list[HouseRules]) -> Iterator[list[tuple[Patch, HouseRules]]]:
    """The changes to make in each file's turn, with their files: its own, then those that waited for it."""
    to_come = {layer.place.source for layer in layers}
    waiting: list[tuple[Patch, HouseRules]] = []
    for layer in layers:
        to_come.discard(layer.place.source)
        changes = [*((patch, layer) for patch in layer.patches), *waiting]
        waiting = [(patch, owner) for patch, owner in changes if patch.only_with & to_come]
        yield [(patch, owner) for patch, owner in changes if not patch.only_with & to_come]


class _Settings:
    """What files of house rules set beside their changes: aids, values, the theme and the small print.

    It keeps what the files so far have set, to tell when a later one wipes that out.
    """

    def __init__(self, drafts: Drafts, lookup: Lookup) -> None:
        self._drafts, self._lookup = drafts, lookup
        self.faults: list[Fault] = []
        self.notes: list[str] = []
        self.url_notes: list[str] = []
        """Of changes that came after the last file to give a url."""
        self.changes: dict[tuple[str, str], Change] = {}
        """To the game's values: by the value's name, and that of the expansion, if any."""
        self._expansions_claims = Claims()
        self._expansions_players: dict[Source, PlayerCounts] = {}
        self._aid_claims: dict[str, Claims] = {}
        self._value_claims = Claims()

    def applied(self, layer: HouseRules, game: Game, before: Game) -> Game:
        """`game` has the layer's changes already, and `before` has not."""
        if layer.label and layer.is_expansion:
            expansions = {label.name: label for label in (*game.expansions, layer.label)}
            game = game._replace(expansions=tuple(expansions.values()))
            self._claim_small_print(layer)
        return game._replace(
            aids=self._aids(layer, game, before),
            values={**game.values, **{value.name: self._value(value, layer, game, before) for value in layer.values}},
            players=self._players(layer) or game.players,
            logo=layer.logo or game.logo,
            theme=layer.theme,
            notice=layer.notice or game.notice,
            version=layer.version or game.version,
            url=self._url(layer, game),
        )

    def _url(self, layer: HouseRules, game: Game) -> str:
        if layer.url is not None:
            self.url_notes = []
            return layer.url
        if game.url and (layer.patches or layer.values):
            self.url_notes = [
                f"The QR code leads to {game.url}, which may lack the changes of house rules and expansions. "
                'Give the last of their files its own url, or url: "" for no code.'
            ]
        return game.url

    def _claim_small_print(self, layer: HouseRules) -> None:
        """A game has one of each, so two expansions that differ get a warning."""
        logo = layer.logo.markup if layer.logo else ""
        given = {
            "logo": (logo,),
            "notice": (layer.notice.plain,),
            "version": (layer.version.plain,),
            "url": (layer.url or "",),
        }
        for key, wording in given.items():
            if any(wording):
                wiped = self._expansions_claims.wipe([key], given.__getitem__)
                self.faults += wipe_warnings(wiped, f"the {key}", layer.place, layer.extended)
                self._expansions_claims.add(key, Claim(layer.place, wording))

    def _players(self, layer: HouseRules) -> PlayerCounts | None:
        """If one expansion brings a solo game and another a sixth player, the game takes both."""
        if not (layer.players and layer.is_expansion):
            return layer.players
        self._expansions_players[layer.place.source] = layer.players
        given = (counts for source, counts in self._expansions_players.items() if source not in layer.extended)
        together = PlayerCounts.of({players for counts in given for players in counts.each()})
        return PlayerCounts(together.ranges, layer.players.place)

    def _aids(self, layer: HouseRules, game: Game, before: Game) -> tuple[Aid, ...]:
        had_rules = {aid.id for aid in before.aids if any(shown_rules(before.rules, aid))}
        aids = {aid.id: aid for aid in game.aids if any(shown_rules(game.rules, aid)) or aid.id not in had_rules}
        earlier = {aid.id: aid for aid in game.aids}
        index = self._lookup.index_for_aids(game.rules if layer.aids else ())
        for written in layer.aids:
            left = self._without_removed_rules(written, layer)
            if written.is_edit and written.aid.id in had_rules - earlier.keys():  # a deck, gone with its rule
                continue
            if left and (aid := self._aid(left, earlier, index, layer)):
                has_lost_rules = left != written or aid.id in had_rules - aids.keys()
                aids[aid.id] = earlier[aid.id] = aid
                if has_lost_rules and not any(shown_rules(game.rules, aid)):
                    del aids[aid.id]
        for aid in before.aids:
            if aid.id not in aids:
                self.faults.append(
                    warning(f'the aid "{aid.id}" is left out: all of its rules are removed', layer.place)
                )
        if not aids:
            self.faults.append(Fault("these house rules remove everything that the aids show", layer.place))
        return tuple(aids.values())

    def _without_removed_rules(self, written: WrittenAid, layer: HouseRules) -> WrittenAid | None:
        """An aid may name a rule that its own file removes, ready for when that comes back. None for such a deck."""

        def is_removed(named: tuple[str, Place]) -> bool:
            name, _ = named
            draft = self._drafts.removed_by_id.get(slug(name.rpartition("/")[2]))
            is_by_this_file = draft and draft.removed_by and draft.removed_by.place.source is layer.place.source
            return bool(is_by_this_file) and not self._drafts.index.matches(name)

        if any(map(is_removed, written.rule_names.get("each", ()))):
            return None
        left = {key: tuple(filterfalse(is_removed, names)) for key, names in written.rule_names.items()}
        return written._replace(rule_names=left)

    def _aid(self, written: WrittenAid, earlier: dict[str, Aid], index: Index, layer: HouseRules) -> Aid | None:
        aid_id, place = written.aid.id, written.aid.place
        old = earlier.get(aid_id)
        claims = self._aid_claims.setdefault(aid_id, Claims())
        if not written.is_edit:
            aid, faults = linked_aid(written, index)
            wording = (aid.title.plain, str((aid.size, aid.sides, aid.show, aid.front, aid.back, aid.each)))
            wiped = claims.wipe_all(lambda part: wording)
            if layer.is_expansion:
                claims.add("id", Claim(place, wording))
            if old and (lost := _settings_left_out(old, aid, written)):
                self.notes.append(
                    f'{place}: this is a whole new aid "{aid_id}", without the old one\'s {", ".join(lost)}. '
                    f'To keep all that you don\'t name, write "edit: {aid_id}" in place of "id: {aid_id}".'
                )
        elif old:
            aid, faults = edited_aid(old, written, index)
            wiped = claims.wipe(written.places)
            for key in written.places.keys() - {"edit"}:
                claims.add(key, Claim(place))
        else:
            hint = f"{did_you_mean(aid_id, earlier)} The aids are: {', '.join(earlier)}.".strip()
            self.faults.append(Fault(f'there is no aid "{aid_id}" to edit', written.places["edit"], hint))
            return None
        self.faults += faults
        self.faults += wipe_warnings(wiped, f'the aid "{aid_id}"', place, layer.extended)
        return aid

    def _value(self, value: Value, layer: HouseRules, game: Game, before: Game) -> Value:
        wording = (value.as_written().plain,)
        wiped = self._value_claims.wipe([value.name], lambda name: wording)
        self.faults += wipe_warnings(wiped, f'the value "{value.name}"', value.place, layer.extended)
        self._value_claims.add(value.name, Claim(value.place, wording))
        old = game.values.get(value.name)
        if old is None:
            return value
        label = layer.label
        key = value.name, label.name if label else ""
        if layer.is_expansion and wording == (old.as_written().plain,):  # another may have brought the same
            twin = next((change for (name, _), change in reversed(self.changes.items()) if name == value.name), None)
            if not (twin and label):
                return old
            self.changes[key] = twin._replace(label=label, place=value.place)
            return old._replace(mark=mark_of([label], old.mark))
        was = self.changes[key].was if key in self.changes else old.as_written()
        title = Text.of(value.name.replace("-", " ").capitalize())
        mark = label.mark if label else None
        now = marked_text(was, value.as_written(), mark)
        self.changes[key] = Change("changed", None, title, label, value.place, was, now)
        figures = zip(_figures(old, before), _figures(value, game), strict=True)
        kept = (players for players, (earlier, later) in enumerate(figures, 1) if earlier == later)
        return value._replace(mark=mark, earlier_marks=tuple((players, old.mark_for(players)) for players in kept))


def _figures(value: Value, game: Game) -> Iterator[str]:
    """For each number of players, from one up."""
    cases = cases_of(value, game)
    for players in range(1, MOST_PLAYERS + 1):
        yield next((case.text for case in cases if case.players.includes(players)), value.otherwise).plain


def _settings_left_out(old: Aid, new: Aid, written: WrittenAid) -> list[str]:
    """The keys whose values the old aid had and the new one lacks, though it doesn't name them."""
    keys = ["title", "size", "sides", "show", "front", "back", "each", "hide", "brief", "columns", "copies", "methods"]
    keys += ["color", "colors", "theme"]
    keys += ["panels"] if old.is_folded else []
    return [
        key
        for key in keys
        if key not in written.places and getattr(old, key) and getattr(old, key) != getattr(new, key)
    ]
