"""Run templates that strangers may have written: no code, no other files, and bounded work."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, MutableMapping
from functools import lru_cache
from pickle import UnpicklingError
from typing import Any

import jinja2
from jinja2 import BaseLoader, Environment, StrictUndefined, TemplateNotFound, TemplateSyntaxError, nodes
from jinja2.bccache import FileSystemBytecodeCache
from jinja2.exceptions import SecurityError
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment

from aids.diagnostics import Fault, InputError, Place, Source
from aids.files import TEMPLATES
from aids.typeset.templates.views import RuleView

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
_TAG_OPENING = re.compile(r"<[a-z][a-z0-9]*(?=[\s/>]|$)")
_VIEW_FIELDS = frozenset(RuleView._fields)


class _Loader(BaseLoader):
    def __init__(self, templates: Mapping[str, Source]) -> None:
        self.templates = templates

    def get_source(self, environment: Environment, template: str) -> tuple[str, str, Callable[[], bool]]:
        if template not in self.templates:
            raise TemplateNotFound(template, f'there is no template "{template}"')
        lines = self.templates[template].lines
        if not template.endswith(".html.j2"):
            # Each tag learns its line, so that a fault in what the template emits can point back here.
            file_number = list(self.templates).index(template)
            lines = [_with_at(line, f"{file_number}:{line_number}") for line_number, line in enumerate(lines, 1)]
        return "\n".join(lines), f"<template {template}>", lambda: True

    def load(
        self, environment: Environment, name: str, globals: MutableMapping[str, Any] | None = None
    ) -> jinja2.Template:
        try:
            return super().load(environment, name, globals)
        except (OSError, EOFError, UnpicklingError):  # a full disk or a damaged cache is no fault of the template
            environment.bytecode_cache = None
            return super().load(environment, name, globals)


def _with_at(line: str, at: str) -> str:
    return _TAG_OPENING.sub(lambda opening: f'{opening[0]} at="{at}"', line)


def _bytecode_cache() -> FileSystemBytecodeCache | None:
    """In the user's own temporary folder, if that can be written. It saves a cold build 15 ms."""
    try:
        return FileSystemBytecodeCache(pattern=f"player-aids-{jinja2.__version__}-%s.cache")
    except (OSError, RuntimeError):
        return None


class Sandbox(ImmutableSandboxedEnvironment):
    """The loops, includes and assignments of `guarded` templates are bounded too: a user may have written them."""

    intercepted_binops = frozenset(("*", "**", "%", "+"))

    def __init__(self, templates: Mapping[str, Source], guarded: bool) -> None:
        loader = _Loader(templates)
        super().__init__(loader=loader, undefined=StrictUndefined, autoescape=True, optimized=False, auto_reload=False)
        self.templates = templates
        self.guarded = guarded
        self.bytecode_cache = None if guarded else _bytecode_cache()
        self.steps = 0
        self.filters = {name: self.filters[name] for name in _FILTERS}
        self.filters |= {"counted": self._counted, "step": self._step, "bounded": _bounded}
        del self.globals["lipsum"]

    def render(self, name: str, values: Mapping[str, object]) -> str:
        self.steps = 0
        try:
            return self.get_template(name).render(values)
        except Exception as error:  # whatever a template does wrong is a fault of that file
            raise InputError(self._fault(name, error)) from None

    def place(self, at: str) -> Place | None:
        """Where a tag stands, from the `at` that the loader gave it."""
        mark = re.fullmatch(r"(?P<file>[0-9]{1,6}):(?P<line>[0-9]{1,9})", at)
        sources = list(self.templates.values())
        if not mark or int(mark["file"]) >= len(sources):
            return None
        return Place(sources[int(mark["file"])], int(mark["line"]))

    def _fault(self, name: str, error: Exception) -> Fault:
        if isinstance(error, RecursionError):
            reason = "it calls itself without end"
        else:
            reason = getattr(error, "message", None) or str(error)
        hint = "docs/themes.md lists the values and tags that templates may use."
        return Fault(f"this template is broken: {reason}", self._place_of_error(name, error), hint)

    def _place_of_error(self, name: str, error: Exception) -> Place:
        """The innermost line of a template that was running, starting from the template `name`."""
        line = 1
        if isinstance(error, TemplateSyntaxError):
            name, line = error.name or name, error.lineno
        trace = error.__traceback__
        while trace:
            if template := re.fullmatch("<template (?P<name>.+)>", trace.tb_frame.f_code.co_filename):
                name, line = template["name"], trace.tb_lineno
            trace = trace.tb_next
        return Place(self.templates[name], line)

    def _parse(self, source: str, name: str | None, filename: str | None) -> nodes.Template:
        tree = super()._parse(source, name, filename)
        if self.guarded:
            _add_guards(tree)
        return tree

    def _step(self, value: Any = None) -> Any:
        self.steps += 1
        if self.steps > MOST_STEPS:
            raise SecurityError("it loops too long")
        return value

    def _counted(self, values: Iterable[Any]) -> Iterator[Any]:
        return map(self._step, values)

    def getattr(self, obj: Any, attribute: str) -> Any:
        # By far the most frequent question, and safe. Answering it here saves 2.8 ms of a 50 ms live rebuild.
        if type(obj) is RuleView and attribute in _VIEW_FIELDS:
            return getattr(obj, attribute)
        return super().getattr(obj, attribute)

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


def sandbox(own: Mapping[str, Source]) -> Sandbox:
    """The bundled templates, with a theme's `own` in place of those of the same names."""
    files = {path.name: (str(path), path.read_text(encoding="utf-8")) for path in sorted(TEMPLATES.glob("*.j2"))}
    files |= {name: (source.name, "\n".join(source.lines)) for name, source in own.items()}
    return _sandbox(tuple(files.items()), guarded=bool(own))


# A live process compiles the templates again only when their text has changed. That saves 13 ms of a 70 ms rebuild.
@lru_cache(maxsize=4)
def _sandbox(files: tuple[tuple[str, tuple[str, str]], ...], guarded: bool) -> Sandbox:
    return Sandbox({name: Source(path, text) for name, (path, text) in files}, guarded)
