"""The controls of a form, made from the fields and their data. The page draws them as they come."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from aids.blocks import KINDS
from aids.blocks.image.fields import IMAGE
from aids.edition.aid_lists import length_of, shortest_deck
from aids.edition.tables import tables_in
from aids.editor.consequences import names_of_steps
from aids.editor.data import Data, control_of, empty, fields_of, form_holding, tidy
from aids.format.aids import OneRuleName
from aids.format.documents import GameKeys
from aids.format.fields import BlockList, ByName, Choice, Count, Field, Forms, ListOf, Named, Nested, Number, Word
from aids.format.game import languages
from aids.format.ids import Index, free_name, slug
from aids.format.values import TableValueKeys
from aids.model.blocks import running_text
from aids.model.game import Game, Rule, walk
from aids.yamltext.text import Address

Control = dict[str, Any]
_WITHOUT_PARTS = ("grid", "point", "rules")
_LONGEST_NAME = 40
"""In characters, of the opening words that stand for a title."""


class Controls(NamedTuple):
    game: Game
    why_read_only: Callable[[Address], str | None]

    def of(self, field: Field[Any], data: Data, address: Address = (), key: str = "", around: Data = None) -> Control:
        """`around` is the data of the mapping that it is a key of; for a step's keys, that of the flow."""
        data = data or empty(field)
        shape, name = field.shape, control_of(field)
        control = {
            "control": name,
            "key": key,
            "label": field.label,
            "help": field.tip,
            "address": list(address),
            "value": data,
            "isCommon": field.is_common or not key,
            "readOnly": self.why_read_only(address),
            "placeholder": _placeholder(shape),
        }
        if name == "rules":
            return control | {"choices": self._rules(data)} | ({"most": 1} if isinstance(field, OneRuleName) else {})
        if name == "step":
            return control | {"control": "choice", "placeholder": "The next step", "choices": self._steps(around, data)}
        if name in _WITHOUT_PARTS:
            return control
        return control | self._holdings(field, data, address, around) | self._limits(shape)

    def _holdings(self, field: Field[Any], data: Data, address: Address, around: Data) -> Control:
        shape = field.shape
        if isinstance(shape, Forms):
            used = form_holding(field, data)
            starts = {form.label: self._new(form) for form in shape.parts if form is not used}
            others = [_offer(label, value) for label, value in starts.items() if value is not None]
            return {"parts": [self.of(used, data, address, around=around)], "adds": others}
        if isinstance(shape, Nested):
            around = around if isinstance(around, _Steps) else data
            keys = fields_of(shape).items()
            return {"parts": [self.of(inner, data.get(key), (*address, key), key, around) for key, inner in keys]}
        if isinstance(shape, BlockList):
            parts = [
                self.of(KINDS[kind].fields, value, (*address, index, kind), kind)
                for index, block in enumerate(data)
                for kind, value in block.items()
            ]
            fields = {kind: KINDS[kind].fields for kind in sorted(KINDS, key=lambda kind: kind == "stats")}
            return {
                "parts": parts,
                "adds": [_offer(each.label, {kind: self._new(each)}) for kind, each in fields.items()],
            }
        if isinstance(shape, ListOf):
            around = _Steps(names_of_steps(self.game, data)) if field.control == "flow" else None
            parts = [self.of(shape.item, item, (*address, index), around=around) for index, item in enumerate(data)]
            adds = self._aids(data) if address == ("aids",) else [_offer(shape.item.label, self._new(shape.item))]
            return {"parts": parts, "adds": adds}
        if isinstance(shape, ByName):
            return self._pairs(shape, data, address, around)
        return {}

    def _pairs(self, shape: ByName[Any], data: Data, address: Address, around: Data) -> Control:
        offered = list(dict.fromkeys(filter(None, shape.offers(around or {})))) if shape.offers else []
        name_field = Named("", lambda: offered) if offered else Word()
        name_field.labelled(shape.name_label, common=True)
        parts = []
        for index, pair in enumerate(data):
            name = self.of(name_field, pair["name"], (*address, index, "name"), "name")
            if offered:
                name["choices"] = [{"value": each, "label": each} for each in offered]
            value = self.of(shape.value, pair["value"], (*address, index, "value"), "value") | {"isCommon": True}
            group = {"control": "group", "label": pair["name"], "value": pair, "parts": [name, value]}
            parts.append(self.of(Word(), "", (*address, index)) | group)
        taken = [pair["name"] for pair in data]
        # What the user names for use in braces is in lower case, with hyphens.
        stem, gap = (slug(shape.value.label), "-") if shape.name_label == "Name" else (shape.name_label, " ")
        new_name = next((name for name in offered if name not in taken), None) or _free(stem, taken, gap)
        return {
            "parts": parts,
            "adds": [_offer(shape.value.label, {"name": new_name, "value": self._new(shape.value)})],
        }

    def _new(self, field: Field[Any]) -> Data:
        """None for a value from a table, while the game has no table that could give one."""
        if isinstance(field, Nested) and field.keys is TableValueKeys:
            for rule in self._rules_with_tables():
                table = tables_in(rule.body)[0]
                heading = table.full_heading(table.column_count - 1).plain
                if table.by_players and heading:
                    return {"table": Index(self.game.rules).name(rule), "column": heading, "else": "?"}
            return None
        return tidy(field, field.new)

    def _limits(self, field: Field[Any]) -> Control:
        if isinstance(field, Count | Number):
            other_word = [field.also] if isinstance(field, Count) and field.also else []
            return {"least": field.least, "most": field.most} | (
                {"choices": _choices(other_word)} if other_word else {}
            )
        if isinstance(field, Choice | Named):
            return {"choices": _choices(field.choices if isinstance(field, Choice) else field.offers())}
        if field is TableValueKeys.table:
            index = Index(self.game.rules)
            return {
                "choices": [{"value": index.name(rule), "label": name_of(rule)} for rule in self._rules_with_tables()]
            }
        if field is IMAGE:
            return {"choices": self._numbered_rules()}
        if field.key == GameKeys.language.key:
            return {"placeholder": "en", "choices": [{"value": code, "label": code} for code in languages()]}
        return {}

    def _numbered_rules(self) -> list[dict[str, str]]:
        """Those whose numbers a picture can show."""
        index = Index(self.game.rules)
        return [
            {"value": index.name(rule), "label": f"{name_of(parent)}: {number}. {name_of(rule)}"}
            for parent in walk(self.game.rules)
            if parent.numbered
            for number, rule in enumerate(parent.rules, 1)
        ]

    def _rules_with_tables(self) -> list[Rule]:
        return [rule for rule in walk(self.game.rules) if tables_in(rule.body)]

    def _rules(self, ticked: list[str]) -> list[dict[str, Any]]:
        index = Index(self.game.rules)
        as_typed = {index.path_named(name): name for name in ticked}
        return [
            {
                "value": as_typed.get(rule.path) or index.name(rule),
                "label": name_of(rule),
                "path": rule.path,
                "depth": rule.path.count("/"),
            }
            for rule in walk(self.game.rules)
        ]

    @staticmethod
    def _steps(steps: _Steps, chosen: str) -> list[dict[str, str]]:
        labels = {step_id: f"{number}. {_shortened(name)}" for number, (step_id, name) in enumerate(steps.names, 1)}
        labels.setdefault("end", "The end")
        return [{"value": chosen if slug(chosen) == key else key, "label": label} for key, label in labels.items()]

    def _aids(self, aids: Data) -> list[dict[str, Any]]:
        """Each builds as it is: small ones start with the shortest section."""
        index, sections = Index(self.game.rules), self.game.rules
        shortest, deck = min(sections, key=length_of, default=None), shortest_deck(walk(sections))
        starts: dict[str, Data] = {"Sheet": {}}
        if shortest:
            starts["Cards"] = {"size": "tarot", "show": [index.name(shortest)], "brief": "true"}
        if deck:
            starts["Deck"] = {"size": "poker", "each": [index.name(deck)]}
        starts["Folded piece"] = {"size": "a6", "panels": "2", "brief": "true"}
        taken = [aid.id for aid in self.game.aids] + [slug(aid.get("id") or aid.get("title", "")) for aid in aids]
        return [_offer(label, {"title": _free(label, taken, " "), **aid}) for label, aid in starts.items()]


class _Steps(NamedTuple):
    names: list[tuple[str, str]]
    """The id and the first words of each."""


def name_of(rule: Rule) -> str:
    """Its title, or else its opening words."""
    return rule.title.plain or _shortened((running_text(rule.body) or running_text(rule.brief) or rule.name).plain)


def _shortened(words: str) -> str:
    return words if len(words) <= _LONGEST_NAME else words[:_LONGEST_NAME].rstrip() + "…"


def _offer(label: str, value: Data) -> dict[str, Any]:
    return {"label": label, "value": value}


def _free(stem: str, taken: Iterable[str], gap: str) -> str:
    slugs = set(map(slug, taken))
    return free_name(stem, lambda name: slug(name) in slugs, gap)


def _choices(words: Iterable[str]) -> list[dict[str, str]]:
    return [{"value": word, "label": _in_words(word)} for word in words]


def _in_words(word: str) -> str:
    return word.replace("-", " ").capitalize()


def _placeholder(field: Field[Any]) -> str:
    if isinstance(field, Count) and field.also == "auto":
        return _in_words(field.also)
    return _in_words(str(field.default)) if field.default else ""
