"""The keys of a flow's steps. A jump to no step is left to a lint: appended steps may name those of another file."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from aids.blocks.flow.value import MOST_STEPS, Exit, ExitKey, Flow, Step, linked, too_many_steps
from aids.diagnostics import Place, Source
from aids.files.reader import Reader
from aids.format.fields import Forms, Keys, ListOf, Nested, Word
from aids.format.ids import free_name, slug
from aids.format.markup import Paragraphs, Words
from aids.format.reading import is_name_in_braces, items, key_name, nearest_key
from aids.model.text import Text
from aids.yamltext.nodes import Node, Pairs, is_blank

EXIT_KEYS: tuple[ExitKey, ...] = ("next", "yes", "no")


class StepKeys(Keys):
    what = "a step"

    title = Words("a title", help="its name").labelled("Title", common=True)
    id = Word("an id", help="what other steps call it").labelled("Id", "What other steps call it.")
    text = Paragraphs("a step's text", help="what to do. It may hold a list").labelled("Text", common=True)
    next = Word('"next"', help="the step to go to. A question has none").labelled(
        "Then go to", common=True, control="step"
    )
    ask = Words("a question", help="a question, in place of a title or under one").labelled(
        "Question", "To be answered with yes or no.", common=True
    )
    yes = Word('"yes"', help="the id of the step that this answer leads to").labelled(
        "If yes", common=True, control="step"
    )
    no = Word('"no"', help=yes.help).labelled("If no", common=True, control="step")


FLOW = Forms(
    ListOf(Nested(StepKeys, short="text").labelled("Step", new={"title": "New step"})),
    help="[steps and questions](diagrams.md#flows), drawn with arrows",
).labelled(
    "Flow",
    "Steps and questions, drawn with arrows.",
    common=True,
    new=[{"title": "First step"}, {"title": "Second step"}],
    control="flow",
)


def read_flow(reader: Reader, node: Node) -> Flow | None:
    listed = items(node)
    if len(listed) > MOST_STEPS:
        reader.faults.append(too_many_steps(listed[MOST_STEPS].place))
        return None
    with reader.watch() as reading:
        givens = [_step_keys(reader, item) for item in listed]
        steps = [_read_step(reader, given, item.place) for given, item in zip(givens, listed, strict=True)]
        steps = _with_own_ids(reader, steps, givens)
    if not steps or any(fault.severity == "error" for fault in reading.faults):
        return None
    return Flow(node.place, linked(steps))


def step_names(reader: Reader, steps: Sequence[Mapping[str, Node]]) -> list[tuple[str, Text]]:
    """The id and the name of each step, whatever faults the flow has. `steps` have their values by key."""
    givens = [StepKeys(reader, nodes) for nodes in steps]
    nowhere = Place(Source(""))
    read = _with_own_ids(reader, [_read_step(reader, given, nowhere) for given in givens], givens)
    return [(step.id, step.name) for step in read]


def _step_keys(reader: Reader, item: Node) -> StepKeys:
    """Bare words are a step's text; so is "{anchor}", which YAML takes for a key with no value."""
    if not isinstance(item, Pairs) or is_name_in_braces(item):
        return StepKeys(reader, {"text": item})
    if len(item.pairs) == 1:
        ((key, _),) = item.pairs
        if key_name(key.value) not in StepKeys.declared:
            example = f"Write a step like this:\n- title: {key.value}\n  text: …"
            hint = nearest_key(key_name(key.value), StepKeys.declared) or example
            reader.error(f'unknown key "{key.value}" in a step', key.place, hint)
            return StepKeys(reader, {})
    return StepKeys.read(reader, item)


def _read_step(reader: Reader, given: StepKeys, place: Place) -> Step:
    """With an id only if one is typed."""
    with reader.watch() as reading:
        title, ask, text = given.title, given.ask, given.text
        step = Step("", place, title, text, ask, is_question=bool(ask), exits=_read_exits(reader, given, bool(ask)))
    if given.nodes and not step.wording and reading.was_clean:
        hint = 'Give it a "title", a "text" or an "ask". A key of the step above takes no dash.'
        reader.error("this step is empty", place, hint)
    return step._replace(id=slug(given.id or ""))


def _with_own_ids(reader: Reader, steps: Sequence[Step], givens: Sequence[StepKeys]) -> list[Step]:
    """An id that is typed twice is an error; a second "Move" is `move-2`."""
    taken: dict[str, Step] = {}
    for step, given in zip(steps, givens, strict=True):
        if step.id and (first := taken.setdefault(step.id, step)) is not step:
            message = f'duplicate id "{step.id}": the step on line {first.place.line} has it too'
            reader.error(message, given.place_of("id"))
    named = []
    for step in steps:
        if not step.id:
            own = free_name(_id_from(step.name), lambda name: name in taken)
            step = taken[own] = step._replace(id=own)
        named.append(step)
    return named


def _id_from(name: Text) -> str:
    """The names of its icons count only if it has no words."""
    return slug("".join(span.text for span in name.spans)) or slug(name.plain) or "step"


def _read_exits(reader: Reader, given: StepKeys, is_question: bool) -> tuple[Exit, ...]:
    exits = []
    for key in EXIT_KEYS:
        node = given.nodes.get(key)
        if node is None or is_blank(node):
            continue
        if key == "next" and is_question:
            reader.error('a question has no "next"', node.place, 'Name its steps with "yes" and "no".')
        elif key != "next" and not is_question:
            hint = 'Put the question after "ask:", or name the step to go to with "next".'
            reader.error(f'"{key}" needs a question', node.place, hint)
        elif typed := getattr(given, key):
            exits.append(Exit(key, slug(typed) or typed, node.place))
    return tuple(exits)
