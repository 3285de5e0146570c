"""Random changes to files of many styles: the data is as a model of our own says, and other lines keep their bytes."""

import copy
import random
import re
from pathlib import Path

import pytest
import yaml

from aids.diagnostics import InputError
from aids.files.reader import Reader
from aids.yamltext.nodes import Items, Scalar
from aids.yamltext.text import YamlText
from aids.yamltext.tree import read_tree

GAMES = sorted((Path(__file__).parents[2] / "content").rglob("*.yaml"))
PIECES = [
    *"\"':#{}[],&*!|>%@`?\\-~\t\n\n\n\r \x00\x07\x1b\x7f\x85\xa0\u2028\u2029\ufeff\uffff\u0301\u0303é🎲",
    *["null", "1:3", "- x", "---", "...", ": ", " #", "  ", "<<", "```", "+1", "e\u0301", "\u1100\u1161", "\r\n"],
    *["Draw", "two cards", "{health}", "**bold**"] * 6,
]
KEYS = ["title", "text", "brief", "tags", "rules", "table", "icon", "note"]
STORAGE = [("", "utf-8")] * 3 + [("\ufeff", "utf-8"), ("\ufeff", "utf-16-le"), ("\ufeff", "utf-16-be")]
LINE_ENDS = [["\n"], ["\n"], ["\r\n"], ["\r"], ["\n", "\r\n"]]


def typed(chance):
    return "".join(chance.choices(PIECES, k=chance.randrange(6)))


def new_value(chance, depth=0):
    kind = chance.choice(["text", "text", "text", "list", "mapping"]) if depth < 2 else "text"
    if kind == "list":
        return [new_value(chance, depth + 1) for _ in range(chance.randrange(3))]
    if kind == "mapping":
        return {key: new_value(chance, depth + 1) for key in chance.sample(KEYS, chance.randrange(3))}
    return typed(chance)


class Author:
    """Writes a file in a style of its own. No two words or comments in it are the same."""

    def __init__(self, chance):
        self.chance = chance
        self.indent = chance.choice([2, 4])
        self.list_indent = chance.choice([0, self.indent])
        self.words = 0

    def word(self):
        self.words += 1
        return self.chance.choice(["w", "w", "é", "🎲"]) + str(self.words)

    def comment(self):
        return self.chance.choice(["", "", f"  # {self.word()}"])

    def inline(self, depth=0):
        forms = ["{0}", "{0} {1}", "'{0}'", '"{0}: {1}"']
        if depth < 2 and self.chance.random() < 0.3:
            items = [self.inline(depth + 1) for _ in range(self.chance.randrange(4))]
            if self.chance.random() < 0.5:
                return f"[{', '.join(items)}]"
            return "{" + ", ".join(f"{key}: {item}" for key, item in zip(KEYS, items, strict=False)) + "}"
        return self.chance.choice(forms).format(self.word(), self.word())

    def entry(self, sign, column, depth):
        """The lines of a key or a dash, and of its value."""
        head, inner = " " * column + sign, " " * (column + self.indent)
        kinds = ["inline"] * 4 + ["empty", "block", "wrapped", "brackets"]
        kind = self.chance.choice(kinds + ["list", "mapping"] * (6 - 2 * depth))
        if kind == "inline":
            return [f"{head} {self.inline()}{self.comment()}"]
        if kind == "empty":
            return [head + self.comment()]
        if kind == "block":
            block_sign = self.chance.choice(["|", "|", "|-", ">", ">-"])
            return [f"{head} {block_sign}{self.comment()}", inner + self.word(), "", f"{inner}- {self.word()}"]
        if kind == "wrapped":
            return [f"{head} {self.word()}", inner + self.word() + self.comment()]
        if kind == "brackets":
            last = inner + self.inline(1) + self.chance.choice(["", ","]) + self.comment()
            return [f"{head} [", f"{inner}{self.inline(1)},{self.comment()}", last, f"{inner}]"]
        if sign == "-":
            lines = self.collection(kind, column + 2, depth + 1)
            return [f"{head} {lines[0].lstrip()}", *lines[1:]]
        indent = self.list_indent if kind == "list" else self.indent
        return [head + self.comment(), *self.collection(kind, column + indent, depth + 1)]

    def collection(self, kind, column, depth):
        lines = []
        for key in self.chance.sample(KEYS, self.chance.randint(1, 4)):
            if lines:
                lines += self.chance.choice([[], [], [""], [f"{' ' * column}# {self.word()}"], [f"# {self.word()}"]])
            lines += self.entry("-" if kind == "list" else f"{key}:", column, depth)
        return lines


def stored(chance, lines):
    ends = chance.choice(LINE_ENDS)
    text = "".join(line + chance.choice(ends) for line in lines)
    mark, encoding = chance.choice(STORAGE)
    return (mark + (text.rstrip("\r\n") if chance.random() < 0.2 else text)).encode(encoding), encoding


def addresses(data, address=()):
    yield address
    if not isinstance(data, str):
        for step in data if isinstance(data, dict) else range(len(data)):
            yield from addresses(data[step], (*address, step))


def at(data, address):
    for step in address:
        data = data[step]
    return data


def node_at(node, address):
    for step in address:
        node = node.value[step] if isinstance(step, int) else next(v for k, v in node.value if k.value == step)
    return node


def own_lines(text, address):
    """The numbers, from 0, of the lines that a value and its key stand on."""
    root = yaml.compose(text, yaml.CBaseLoader)
    parent, last = node_at(root, address[:-1]), node_at(root, address)
    first = last
    if isinstance(address[-1], str):
        first = next(key for key, _ in parent.value if key.value == address[-1])
    while not isinstance(last, yaml.ScalarNode) and not last.flow_style:
        last = last.value[-1] if isinstance(last, yaml.SequenceNode) else last.value[-1][1]
    stop = last.end_mark.line + 1 if last.end_mark.column else last.end_mark.line
    lines = set(range(first.start_mark.line, stop))
    if parent.flow_style or len(parent.value) == 1 or first.start_mark.line == parent.start_mark.line:
        # Its parent's comma, dash or colon may have to change too.
        lines |= {parent.start_mark.line} if not parent.flow_style else own_lines(text, address[:-1])
    return lines


def change(chance, before, model):
    """Makes one change to both. Gives the new text, and the addresses of the values whose lines may differ."""
    everywhere = list(addresses(model))[1:]
    address = chance.choice(everywhere)
    parent, old, value = at(model, address[:-1]), at(model, address), new_value(chance)
    lists = [place for place in everywhere if isinstance(at(model, place), list)]
    targets = [place for place in lists if place[: len(address)] != address]
    kind = chance.choice(["set", "add", "remove", "move"])
    if kind == "add" and isinstance(old, dict):
        key = f"new{len(old)}-{chance.randrange(1000)}"
        old[key] = value
        return before.with_value((*address, key), value), [], [address]
    if kind == "add" and isinstance(old, list):
        index = chance.randint(0, len(old))
        old.insert(index, value)
        return before.with_inserted(address, index, value), [], [address]
    if kind == "remove" and (len(address) > 1 or len(model) > 1):
        del parent[address[-1]]
        return before.without(address), [address], []
    if kind == "move" and isinstance(parent, list) and targets:
        target = chance.choice(targets)
        items, leaving = at(model, target), object()
        index = chance.randint(0, len(items))
        parent[address[-1]] = leaving
        items.insert(index, old)
        parent.remove(leaving)
        return before.with_moved(address, target, index), [address], [target]
    parent[address[-1]] = value
    return before.with_value(address, value), [address], []


def loaded(node):
    if isinstance(node, Scalar):
        return node.value
    if isinstance(node, Items):
        return [loaded(item) for item in node.items]
    return {key.value: loaded(value) for key, value in node.pairs}


def settled(data):
    """At the top of a file, a list without items may be a bare key."""
    return {key: value or "" for key, value in data.items()}


def lines_that_may_differ(text, changed, grown):
    lines, numbers = text.split("\n"), set()
    root = yaml.compose(text, yaml.CBaseLoader)
    for address in changed:
        own = own_lines(text, address)
        numbers |= own
        # Its own comments and one gap go with it, and the next entry may take over its dash.
        above, below = min(own) - 1, max(own) + 1
        while above >= 0 and re.fullmatch(r"\s*(#.*)?", lines[above]):
            above -= 1
        while below < len(lines) and re.fullmatch(r"| +#.*", lines[below]):
            below += 1
        numbers |= set(range(above + 1, below))
        parent = node_at(root, address[:-1])
        if len(parent.value) == 1 and address[:-1]:
            numbers |= own_lines(text, address[:-1])
        if re.match(r" *- ", lines[min(own)]) and parent.start_mark.line == min(own):
            numbers.add(below)
    for address in grown:
        node = node_at(root, address)
        numbers |= own_lines(text, address) if node.flow_style else {node.start_mark.line}
    return numbers


def check_changes(chance, data, encoding, count, file):
    for _ in range(count):
        text = re.sub(r"\r\n?", "\n", data.decode(encoding).lstrip("\ufeff"))
        model = copy.deepcopy(yaml.load(text + "\n", yaml.CBaseLoader))
        try:
            after, changed, grown = change(chance, YamlText.of(data, file), model)
        except InputError as error:
            if "a comment would be lost" not in str(error):
                raise
            continue
        new_text = after.data.decode(encoding)
        story = f"{text}\n==== {changed} {grown} ====\n{after.text}"

        # A block of text at the very end reads the same only with a last line end, which these files may lack.
        file.write_bytes(after.data + (b"" if after.text.endswith("\n") else "\n".encode(encoding)))
        reader = Reader()
        assert settled(loaded(read_tree(reader, file))) == settled(model), story
        assert not reader.faults, story
        assert settled(yaml.load(file.read_bytes(), yaml.CBaseLoader)) == settled(model), story

        assert new_text.startswith("\ufeff") == data.decode(encoding).startswith("\ufeff")
        may_differ = lines_that_may_differ(text, changed, grown)
        old_lines = data.decode(encoding).lstrip("\ufeff").splitlines(keepends=True)
        new_lines = iter(new_text.lstrip("\ufeff").splitlines(keepends=True))
        for number, line in enumerate(old_lines):
            if number not in may_differ:
                ends_file = not text.endswith("\n")
                is_kept = any(new == line or (ends_file and new.rstrip() == line.rstrip()) for new in new_lines)
                assert is_kept, f"line {number + 1} of\n{story}"
        data = after.data


@pytest.mark.parametrize("seed", range(8))
def test_generated_files(seed, tmp_path):
    chance = random.Random(seed)
    for _ in range(15):
        data, encoding = stored(chance, Author(chance).collection("mapping", 0, 0))
        check_changes(chance, data, encoding, 4, tmp_path / "game.yaml")


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.stem)
def test_bundled_games(game, tmp_path):
    chance = random.Random(game.stem)
    data, encoding = stored(chance, game.read_text(encoding="utf-8").splitlines())
    check_changes(chance, data, encoding, 8, tmp_path / "game.yaml")


@pytest.mark.parametrize("old", ["plain", "'single'", '"double"', "|\n    block", ">-\n    folded", ""])
def test_typed_text_reads_back_and_no_other_byte_changes(old):
    chance = random.Random(old)
    first_line, _, block = old.partition("\n")
    head, tail = b"rules: # all\r\n- text:", b"\r\n\r\n  # about the icon\r\n  icon: 'x'\r\n"
    value = f" {first_line}  # why\r\n{block}".rstrip().encode()
    before = YamlText.of(head + value + tail, "game.yaml")
    for _ in range(150):
        words = typed(chance)
        data = before.with_value(("rules", 0, "text"), words).data
        assert yaml.load(data, yaml.BaseLoader) == {"rules": [{"text": words, "icon": "x"}]}
        assert data.startswith(head)
        assert data.endswith(tail)
        assert data.split(b"\r\n")[1].endswith(b"  # why")
        assert b"\n" not in data.replace(b"\r\n", b"")


def test_a_value_put_back_from_its_own_source_brings_back_each_comment_once():
    chance = random.Random("source")
    for _ in range(20):
        text = "\n".join(Author(chance).collection("mapping", 0, 1)) + "\n"
        before = YamlText.of(text.encode(), "game.yaml")
        for address in list(addresses(yaml.load(text, yaml.CBaseLoader)))[1:]:
            old = before.value(address)
            changed = before.with_value((*address, "new"), "x") if isinstance(old, dict) else before
            if isinstance(old, str):
                changed = before.with_value(address, "x")
            restored = changed.with_value(address, before.source_of(address)).text
            assert yaml.load(restored, yaml.CBaseLoader) == yaml.load(text, yaml.CBaseLoader)
            assert sorted(re.findall("#.*", restored)) == sorted(re.findall("#.*", text)), (text, address)


@pytest.mark.parametrize("seed", range(4))
def test_every_comment_stays_when_a_value_is_rewritten_or_a_key_removed(seed):
    chance = random.Random(seed)
    for _ in range(25):
        text = "\n".join(Author(chance).collection("mapping", 0, 0)) + "\n"
        before, model = YamlText.of(text.encode(), "game.yaml"), yaml.load(text, yaml.CBaseLoader)
        for address in chance.choices(list(addresses(model))[1:], k=5):
            value = new_value(chance)
            rewritten = before.with_value(address, value).text
            assert at(yaml.load(rewritten, yaml.CBaseLoader), address) == value or not value
            for after in [rewritten, before.without(address).text] if isinstance(address[-1], str) else [rewritten]:
                assert comments_in(after) == comments_in(text), (text, address, after)


def comments_in(text):
    return sorted(re.findall(r"(?m)# [wé🎲]\d+$", text))


def test_a_long_text_is_wrapped_and_reads_back():
    chance = random.Random("long")
    pieces = ["Draw", "two", "cards:", "#1", "-", "2.", "{coin}", "\\", "", "'so'", "a\xa0b"]
    for _ in range(100):
        words = " ".join(["Go", *chance.choices(pieces, k=60), "on."])
        text = YamlText.of(b"- text: x\n", "game.yaml").with_value((0, "text"), words).text
        assert yaml.load(text, yaml.CBaseLoader) == [{"text": words}]
        assert max(map(len, text.split("\n"))) < 100
