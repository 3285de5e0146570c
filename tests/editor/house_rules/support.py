"""A file of house rules that is edited in memory, and read as the form reads it."""

from pathlib import Path

from aids.edition.selection import GameFiles
from aids.editor.house_rules import applied, subject_data
from aids.editor.session import read_with
from aids.model.game import walk


class Ours:
    def __init__(self, text, files=None):
        self.file = Path("ours.yaml").absolute()
        self.files = files or GameFiles(self.file)
        self.text = text
        self._reading = None

    def do(self, *operations):
        """Returns the path of the last one's rule."""
        for operation in operations:
            edited = applied(self.files, self.file, self.text.encode(), operation)
            self.text, self._reading = edited.data.decode(), None
        return edited.rule

    @property
    def reading(self):
        self._reading = self._reading or read_with(self.files, {self.file: self.text.encode()})
        return self._reading

    @property
    def rules(self):
        return {rule.path: rule for rule in walk(self.reading.edition.game.rules)}

    @property
    def changes(self):
        """As they are written, without blank lines."""
        return "\n".join(line[2:] for line in self.text.partition("changes:")[2].splitlines() if line.strip())

    @property
    def errors(self):
        return [fault.message for fault in self.reading.faults if fault.severity == "error"]

    def data(self, path):
        return subject_data(self.files, self.file, self.text.encode(), path)
