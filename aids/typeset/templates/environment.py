"""Run templates, and say at which line one is broken."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, MutableMapping
from pickle import UnpicklingError
from typing import Any

import jinja2
from jinja2 import BaseLoader, Environment, StrictUndefined, TemplateNotFound, TemplateSyntaxError
from jinja2.bccache import FileSystemBytecodeCache

from aids.diagnostics import Fault, InputError, Place, Source

_TAG_OPENING = re.compile(r"<[a-z][a-z0-9]*(?=[\s/>]|$)")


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
        return FileSystemBytecodeCache(pattern=f"player-aids-own-{jinja2.__version__}-%s.cache")
    except (OSError, RuntimeError):
        return None


class Templates(Environment):
    """For the program's own. In a sandbox they would take a long phone page twice the time."""

    def __init__(self, templates: Mapping[str, Source]) -> None:
        loader = _Loader(templates)
        super().__init__(loader=loader, undefined=StrictUndefined, autoescape=True, optimized=False, auto_reload=False)
        self.templates = templates
        self.bytecode_cache = None if self.sandboxed else _bytecode_cache()

    def render(self, name: str, values: Mapping[str, object]) -> str:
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
