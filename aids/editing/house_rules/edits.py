"""`edit` and `append` for the phrases in which a text has changed."""

from __future__ import annotations

from aids.diagnostics import Place, Source
from aids.editing.house_rules.phrases import Hits, rewording
from aids.editing.house_rules.rewriting import Proposal
from aids.editing.house_rules.trial import Trial
from aids.editing.typed import as_stored
from aids.load.inlines import read_inlines
from aids.load.reader import Reader
from aids.model.blocks import texts_in
from aids.model.game import Rule
from aids.model.text import Text
from aids.overlay.phrases import Phrase


def small_changes(trial: Trial, rule: Rule, old: str, new: str) -> list[Proposal]:
    """That make `new` of `old`, which is one of the rule's texts. None at all if it is written anew."""
    on_sheet = [text for text in (rule.title, *rule.tags, rule.cost, *texts_in(rule.body + rule.back)) if text]
    reader = Reader()
    reader.icons, reader.value_names = trial.bench.reader.icons, trial.bench.reader.value_names

    def hits(find: str) -> Hits:
        phrase = Phrase(Text.line(read_inlines(reader, find, Place(Source("")))), trial.title_of)
        in_brief = sum(map(phrase.count_in, texts_in(rule.brief)))
        return Hits(is_unique=in_brief < 2 and sum(map(phrase.count_in, on_sheet)) == 1, is_in_brief=bool(in_brief))

    found = rewording(old, new, hits)
    if found is None:
        return []
    edits = [Proposal("edit", {"find": swap.find, "to": swap.to}) for swap in found.swaps]
    return [*edits, Proposal("append", {"text": as_stored(found.ending)})] if found.ending else edits
