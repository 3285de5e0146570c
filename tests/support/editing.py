"""A game in the editor, without the server."""

from pathlib import Path

from aids.edition.selection import GameFiles
from aids.editor.forms import form_json, form_of, outline, outline_json
from aids.editor.operations import SetValue
from aids.editor.session import applied, read_with
from aids.model.game import walk


class Editing:
    """The text is never written: all is read from memory, as it is while the user types."""

    def __init__(self, text, file="game.yaml"):
        self.file = Path(file).absolute()
        self.files = GameFiles(self.file)
        self.data = self.original = text if isinstance(text, bytes) else text.encode()
        self._read = None

    def do(self, operation):
        edited = applied(self.files, self.file, self.data, self.original, operation)
        self.data, self._read = edited.data, None
        return edited.rule

    def set(self, path, *address_and_value):
        *address, value = address_and_value
        return self.do(SetValue(path, tuple(address), value))

    def values(self, path):
        return self.form(path)["root"]["value"]

    @property
    def text(self):
        return self.data.decode()

    @property
    def reading(self):
        self._read = self._read or read_with(self.files, {self.file: self.data})
        return self._read

    @property
    def game(self):
        return self.reading.edition.game

    @property
    def rules(self):
        return {rule.path: rule for rule in walk(self.game.rules)}

    @property
    def errors(self):
        return [fault.message for fault in self.reading.faults if fault.severity == "error"]

    def form(self, path):
        return form_json(form_of(self.reading.edition, self.file, self.data, self.original, path))

    def outline(self):
        return outline_json(outline(self.reading.edition, self.file, self.data, self.original))


def controls_in(control):
    """It, and all its parts at any depth."""
    yield control
    for part in control.get("parts", ()):
        yield from controls_in(part)
