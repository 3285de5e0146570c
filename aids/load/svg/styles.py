"""An SVG's CSS, worked out as a browser does on a light page. resvg knows only a little of it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import Element

import tinycss2  # type: ignore[import-untyped]

from aids.load.pictures import UnusablePictureError
from aids.records import NamedTuple

MOST_MATCHES = 1_000_000
"""Selectors times elements."""
_LONGEST_VALUE = 100_000
"""In characters, once its variables are put in."""
_DEEPEST_VARIABLE = 8
_TRUE_MEDIA = {"", "all", "screen", "(prefers-color-scheme:light)"}
_FALSE_MEDIA = {"print", "(prefers-color-scheme:dark)", "(forced-colors:active)", "(prefers-reduced-motion:reduce)"}
_VARIABLE = r"var\(\s*(--[\w-]+)\s*(?:,((?:[^()]|\([^()]*\))*))?\)"


class Styles(NamedTuple):
    declared: dict[Element, dict[str, str]]
    """What CSS gives each element, with its variables put in."""
    left_out: set[str]


def cascade(root: Element) -> Styles:
    """Raises UnusablePictureError if that is too much work."""
    sheets = [one for one in root.iter("style") if one.get("type", "") in ("", "text/css")]
    css = "\n".join(f"@media {sheet.get('media', '')} {{{sheet.text or ''}}}" for sheet in sheets)
    rules = list(_rules(tinycss2.parse_stylesheet(css, skip_comments=True, skip_whitespace=True)))
    matched = _matched(root, [rule for rule in rules if rule.type == "qualified-rule"]) if rules else {}
    declared: dict[Element, dict[str, str]] = {}

    def visit(element: Element, variables: dict[str, str]) -> None:
        found = [*matched.get(element, ()), *_declarations(element.get("style", ""))]
        values = {name: value for _, name, value in sorted(found, key=lambda one: one.is_important)}
        if own := {name: value for name, value in values.items() if name.startswith("--")}:
            variables = variables | own
        values = {name: value for name, value in element.items() if "var(" in value} | values
        declared[element] = {name: _with_variables(value, variables) for name, value in values.items()}
        for child in element:
            visit(child, variables)

    visit(root, {})
    return Styles(declared, {f"CSS @{rule.lower_at_keyword}" for rule in rules if rule.type == "at-rule"})


class _Declaration(NamedTuple):
    is_important: bool
    name: str
    value: str


def _declarations(css: Any) -> list[_Declaration]:
    return [
        _Declaration(
            one.important,
            one.name if one.name.startswith("--") else one.lower_name,
            tinycss2.serialize(one.value).strip(),
        )
        for one in tinycss2.parse_blocks_contents(css, skip_comments=True)
        if one.type == "declaration"
    ]


def _rules(nodes: list[Any]) -> Iterator[Any]:
    """The rules that apply, and the at-rules of which that can't be told."""
    for node in nodes:
        if node.type == "at-rule" and node.lower_at_keyword == "media":
            applies = _media_apply(tinycss2.serialize(node.prelude))
            if applies is None:
                yield node
            elif applies:
                yield from _rules(tinycss2.parse_rule_list(node.content or [], skip_comments=True))
        elif node.type == "qualified-rule" or (node.type == "at-rule" and node.lower_at_keyword != "charset"):
            yield node


def _media_apply(queries: str) -> bool | None:
    plain = re.sub(r"\s|\bonly\b", "", re.sub(r"\band\b", "&", queries.lower()))
    alternatives = [set(query.split("&")) for query in plain.split(",")]
    if any(conditions <= _TRUE_MEDIA for conditions in alternatives):
        return True
    return False if all(conditions & _FALSE_MEDIA for conditions in alternatives) else None


def _matched(root: Element, rules: list[Any]) -> dict[Element, list[_Declaration]]:
    """The weakest first."""
    import cssselect2  # type: ignore[import-untyped]

    matcher, count = cssselect2.Matcher(), 0
    for rule in rules:
        try:
            selectors = cssselect2.compile_selector_list(rule.prelude)
        except cssselect2.SelectorError:  # a browser skips the rule too
            continue
        declarations = _declarations(rule.content)
        for selector in selectors:
            matcher.add_selector(selector, declarations)
            # The matcher finds a selector with a class or an id by that name, and tries no other element.
            if not (selector.class_name or selector.id):
                count += 1 + len(declarations)
    if count * sum(1 for _ in root.iter()) > MOST_MATCHES:
        raise UnusablePictureError("it has too much CSS")
    matched, count = {}, 0
    for wrapper in cssselect2.ElementWrapper.from_xml_root(root).iter_subtree():
        found = [one for *_, pseudo, declarations in matcher.match(wrapper) if not pseudo for one in declarations]
        matched[wrapper.etree_element] = found
        count += len(found)
        if count > MOST_MATCHES:
            raise UnusablePictureError("it has too much CSS")
    return matched


def _with_variables(value: str, variables: dict[str, str]) -> str:
    for _ in range(_DEEPEST_VARIABLE):
        if "var(" not in value:
            break
        if sum(len(variables.get(name, "")) for name, _ in re.findall(_VARIABLE, value)) > _LONGEST_VALUE:
            raise UnusablePictureError("it has too much CSS")
        value = re.sub(_VARIABLE, lambda found: variables.get(found[1], found[2] or "inherit").strip(), value)
    return value
