"""Run templates that strangers may have written: no code, no other files, and bounded work."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from jinja2 import nodes
from jinja2.exceptions import SecurityError
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment

from aids.diagnostics import Source
from aids.typeset.templates.environment import Templates

MOST_STEPS = 2_000_000
"""Calls, includes and turns of a loop, in one rendering."""
_LARGEST_VALUE = 20_000_000
"""Characters of a text, or items of a list."""
_LARGEST_FACTOR = 1e9
# Left out: those that could build a huge text from a small one, or garble a handle.
_FILTERS = (
    *("abs", "count", "default", "escape", "first", "float", "int", "items", "last", "length", "list", "map", "max"),
    *("min", "reject", "rejectattr", "reverse", "safe", "select", "selectattr", "sort", "string", "trim", "unique"),
)
_TEXT_METHODS = ("startswith", "endswith", "split")


class Sandbox(Templates, ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset(("*", "**", "%", "+"))

    def __init__(self, templates: Mapping[str, Source]) -> None:
        super().__init__(templates)
        self.steps = 0
        self.filters = {name: self.filters[name] for name in _FILTERS}
        self.filters |= {"counted": self._counted, "step": self._step, "bounded": _bounded}
        del self.globals["lipsum"]

    def render(self, name: str, values: Mapping[str, object]) -> str:
        self.steps = 0
        return super().render(name, values)

    def _parse(self, source: str, name: str | None, filename: str | None) -> nodes.Template:
        tree = super()._parse(source, name, filename)
        _add_guards(tree)
        return tree

    def _step(self, value: Any = None) -> Any:
        self.steps += 1
        if self.steps > MOST_STEPS:
            raise SecurityError("it loops too long")
        return value

    def _counted(self, values: Iterable[Any]) -> Iterator[Any]:
        return map(self._step, values)

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        is_harmless = not isinstance(obj, str | int | float) or attr in _TEXT_METHODS
        return is_harmless and super().is_safe_attribute(obj, attr, value)

    def call(self, context: Context, obj: Any, /, *args: Any, **kwargs: Any) -> Any:
        self._step()
        for argument in (*args, *kwargs.values()):
            _bounded(argument)
        return _bounded(super().call(context, obj, *args, **kwargs))

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        are_small = all(isinstance(side, int | float) and abs(side) < _LARGEST_FACTOR for side in (left, right))
        if operator == "**" or not (are_small or operator == "+"):
            raise SecurityError(f'"{operator}" is not allowed on these values')
        return _bounded(super().call_binop(context, operator, left, right))


def _add_guards(tree: nodes.Template) -> None:
    """Pass whatever could repeat or grow without end through a filter that counts it."""
    for node in list(tree.find_all((nodes.For, nodes.Assign, nodes.AssignBlock, nodes.Include))):
        if isinstance(node, nodes.For):
            node.iter = _through("counted", node.iter)
        elif isinstance(node, nodes.Assign):
            node.node = _through("bounded", node.node)
        elif isinstance(node, nodes.Include):
            node.template = _through("step", node.template)
        elif isinstance(node, nodes.AssignBlock):
            node.filter = _through("bounded", node.filter)


def _through(filter_name: str, node: Any) -> nodes.Filter:
    """`node | filter_name`, with no arguments."""
    return nodes.Filter(node, filter_name, [], [], None, None, lineno=getattr(node, "lineno", 1))


def _bounded(value: Any) -> Any:
    if isinstance(value, str | list | tuple) and len(value) > _LARGEST_VALUE:
        raise SecurityError("it builds too much text")
    return value
