"""Random games and house rules, with what should print after them. It uses nothing of the product.

No word is made twice, so one that is lost, or that outlives its change, can be told from all others.
"""

import copy
import dataclasses
import itertools
import json
import random
import re
from dataclasses import dataclass, field
from pathlib import Path

LETTERS = "bcdfghjklmnpqrstvwxz"
WORD = re.compile(rf"\bz[{LETTERS}]{{3}}\b")
AIDS = [{"id": "sheet"}, {"id": "card", "size": "a5", "brief": True}, {"id": "deck", "size": "a5", "each": "cards"}]


def words_in(text):
    return WORD.findall(text.lower())


def sentence(words):
    return " ".join(words) + "."


@dataclass
class Content:
    text: list = field(default_factory=list)
    notes: list = field(default_factory=list)
    headings: list = field(default_factory=list)
    rows: list = field(default_factory=list)
    stat: list = field(default_factory=list)
    """Its label and its value. A card shows it beside the brief."""

    def lines(self):
        return [self.text, *self.notes, self.headings, *self.rows, self.stat]

    def words(self):
        return [word for line in self.lines() for word in line if word]

    def as_body(self):
        body = [{"stats": dict([self.stat])}] if self.stat else []
        body += [{"text": sentence(self.text)}] if self.text else []
        if self.rows:
            body.append({"table": {"columns": self.headings, "rows": self.rows}})
        return body + [{"note": sentence(note)} for note in self.notes]


@dataclass(eq=False)
class Rule:
    id: str
    title: list
    full: Content
    brief: Content | None = None
    children: list = field(default_factory=list)
    is_struck: bool = False
    cost: list = field(default_factory=list)
    tags: list = field(default_factory=list)

    def words(self, in_brief=False):
        content = [*self.brief.words(), *filter(None, self.full.stat)] if in_brief and self.brief else self.full.words()
        return self.title + content + self.cost + self.tags

    def lines(self):
        return [self.title, self.cost, self.tags, *self.full.lines()]

    def is_sure_in_brief(self, word):
        """Whether the brief has it too, and plainly for the same thing: in a copy, or beside the same word."""
        if not self.brief or word not in self.brief.words():
            return False
        pairs = set(itertools.pairwise(self.full.text)) & set(itertools.pairwise(self.brief.text))
        return word not in self.brief.text or any(word in pair for pair in pairs)

    def as_written(self):
        written = {"id": self.id, "title": " ".join(self.title)}
        for block in self.full.as_body():
            written |= block
        if len(self.full.notes) > 1:
            written = {"id": self.id, "title": written["title"], "body": self.full.as_body()}
        if self.brief:
            written["brief"] = sentence(self.brief.text)
            if self.brief.text == self.full.text:
                del written["text"]
        if self.cost:
            written["cost"] = self.cost[0]
        if self.tags:
            written["tags"] = list(self.tags)
        if self.children:
            written["rules"] = [child.as_written() for child in self.children]
        return written


def descend(rules):
    for rule in rules:
        yield rule
        yield from descend(rule.children)


def words_under(rule):
    return [word for child in descend(rule.children) for word in child.words()]


class Story:
    """Writes a game and its changes into the working folder. `arrangement` is "one file", "chain" or "with"."""

    def __init__(self, seed, arrangement):
        self.random = random.Random(seed)
        self._unused = ("z" + "".join(letters) for letters in itertools.product(LETTERS, repeat=3))
        self._ids = (f"r{number}" for number in itertools.count())
        self.place = None
        self.authors = {}
        """For each word, the file and line of the change that brought it; None for the game's own."""
        self.wipes = set()
        """Pairs of places, where the second change took away words of the first."""
        self.came_with_parent = set()
        """Words that a list of changes may leave out: those under the titles of a new rule's children."""
        self.deletions = {}
        """For each word that was deleted with nothing in its place, the line that lost it."""
        self.deck = Rule("cards", self.new(2), Content(self.new(4)), children=[self.new_rule(1) for _ in range(2)])
        self.sections = [self.deck, self.new_rule(1)]
        for rule in descend(self.sections):
            is_brief_the_text = rule.brief and rule.brief.text == rule.full.text
            if not is_brief_the_text and self.chance(0.6):
                rule.cost, rule.tags, rule.full.stat = self.new(1), self.new(2), self.new(2)
        self.original_parents = {child: rule for rule in descend(self.sections) for child in rule.children}
        self.original_rules = {rule: rule.words() for rule in descend(self.sections)}
        game = {"game": "Test", "rules": [rule.as_written() for rule in self.sections], "aids": AIDS}
        Path("base.yaml").write_text(json.dumps(game))
        self.files = ["a.yaml"] if arrangement == "one file" else ["a.yaml", "b.yaml", "c.yaml"]
        for previous, name in itertools.pairwise(["base.yaml", *self.files]):
            lines = [f"extends: {previous if arrangement == 'chain' else 'base.yaml'}", "changes:"]
            earlier = {rule: (rule.brief, words_under(rule)) for rule in descend(self.sections) if rule.brief}
            for _ in range(self.random.randint(1, 12 // len(self.files))):
                self.place = f"{name}:{len(lines) + 1}"
                lines.append(f"  - {self.change()}")
            for rule, (brief, words) in earlier.items():
                unread = iter(words_under(rule))
                if rule.brief is brief and not all(word in unread for word in words):
                    rule.brief = None
            Path(name).write_text("\n".join(lines) + "\n")

    def words(self, piece):
        rules = self.deck.children if piece == "deck" else self.sections
        return [word for rule in descend(rules) for word in rule.words(in_brief=piece == "card")]

    def deleted_words(self):
        """Those that must print struck through, since their lines are still there."""
        lines = {id(line) for rule in descend(self.sections) for line in rule.lines()}
        return {word for word, line in self.deletions.items() if id(line) in lines}

    def struck_rules(self):
        return {rule for rule in descend(self.sections) if rule.is_struck}

    def new(self, count):
        words = list(itertools.islice(self._unused, count))
        self.authors |= dict.fromkeys(words, self.place)
        return words

    def chance(self, share=0.4):
        return self.random.random() < share

    def new_content(self):
        content = Content(text=self.new(4), notes=[self.new(3) for _ in range(self.random.choice([0, 0, 1, 2]))])
        if self.chance():
            content.headings, content.rows = self.new(2), [self.new(2), self.new(2)]
        return content

    def new_rule(self, depth=0):
        rule = Rule(next(self._ids), self.new(2), self.new_content())
        if self.chance(0.6):
            is_only_text = len(rule.full.notes) < 2 and self.chance()
            first, second, *_ = rule.full.text
            shorter = self.random.choice([[first, second, *self.new(1)], [*self.new(1), first, *self.new(1)]])
            rule.brief = Content(list(rule.full.text) if is_only_text else shorter)
        if depth and self.chance():
            rule.children = [self.new_rule(depth - 1) for _ in range(2)]
        return rule

    def siblings_of(self, rule):
        families = (self.sections, *(parent.children for parent in descend(self.sections)))
        return next(family for family in families if rule in family)

    def change(self):
        """Makes one change to the model, and returns it as written. A kind that can't apply returns None."""
        kinds = [self.edit_phrase, self.edit_cell, self.append, self.append, self.replace, self.replace]
        kinds += [self.add, self.remove, self.rename, self.give_rules, self.delete_word, self.set_beside]
        before, written = self.words("sheet"), None
        while not written:
            rules = [rule for rule in descend(self.sections) if not rule.is_struck]
            written = self.random.choice(kinds)(self.random.choice(rules))
        if "replace" in written or "remove" in written:
            lost = set(before) - set(self.words("sheet"))
            authors = {self.authors[word] for word in lost} - {None}
            if "remove" in written:  # a file may remove what it has changed
                authors = {author for author in authors if author.partition(":")[0] != self.place.partition(":")[0]}
            self.wipes |= {(author, self.place) for author in authors}
        return json.dumps(written)

    def with_new_brief(self, rule, written):
        """The old brief goes, and sometimes another is given."""
        rule.brief = Content(self.new(2)) if self.chance() else None
        return written | {"brief": sentence(rule.brief.text)} if rule.brief else written

    def edit_phrase(self, rule):
        old = self.random.choice(rule.words())
        return None if rule.full.stat == [old, ""] else self.edited(rule, old, self.new(1))

    def delete_word(self, rule):
        line = self.random.choice([rule.full.text, *rule.full.notes, rule.tags])
        if len(line) < 2 or (line is not rule.tags and any(line is other for other in self.deletions.values())):
            return None
        old = self.random.choice(line)
        self.deletions[old] = line
        return self.edited(rule, old, [])

    def edited(self, rule, old, new):
        written = {"edit": rule.id, "find": old, "to": "".join(new)}
        is_brief_right = old in rule.title or rule.is_sure_in_brief(old)
        for line in (*rule.lines(), *(rule.brief.lines() if rule.brief else ())):
            if old in line:
                at = line.index(old)
                line[at : at + 1] = new
        return written if is_brief_right else self.with_new_brief(rule, written)

    def edit_cell(self, rule):
        if not rule.full.rows:
            return None
        row, column = self.random.choice(rule.full.rows), self.random.randrange(2)
        if not row[column]:
            return None
        # A list of changes quotes a heading only with a cell, so a table that house rules brought keeps its cells.
        to = "" if column and not self.authors[rule.full.headings[column]] and self.chance(0.6) else self.new(1)[0]
        written = {"edit": rule.id, "row": row[0], "column": rule.full.headings[column], "to": to}
        if not to:
            self.deletions[row[column]] = row
        row[column] = to
        return self.with_new_brief(rule, written)

    def set_beside(self, rule):
        """Changes or deletes what a card shows beside the brief, which may repeat it."""
        kind, written = self.random.choice(["cost", "tags", "stats"]), {"replace": rule.id}
        if kind == "tags" and rule.tags:
            self.deletions[rule.tags.pop()] = rule.tags
            rule.brief = None
            return written | {"tags": list(rule.tags)}
        line = rule.cost if kind == "cost" else rule.full.stat
        if not (line and line[-1]) or not rule.full.text:
            return None
        if self.chance():
            written = {"append": rule.id}
        if line is rule.full.stat and self.chance():
            self.deletions[line[-1]] = line
            line[-1] = ""
        else:
            line[-1] = self.new(1)[0]
        rule.brief = None
        return written | ({"cost": line[0]} if line is rule.cost else {"stats": dict([line])})

    def append(self, rule):
        more, written = Content(), {"append": rule.id}
        kind = self.random.choice(["text", "text", "note", "table"])
        if kind == "text":
            more.text = self.new(3)
            written["text"] = sentence(more.text)
        elif kind == "note":
            more.notes = [self.new(3)]
            written["note"] = sentence(more.notes[0])
        else:
            more.headings, more.rows = rule.full.headings or self.new(2), [self.new(2)]
            written["table"] = {"rows": more.rows} if rule.full.rows else {"columns": more.headings, "rows": more.rows}
        if kind == "text" and self.chance():
            ending = self.new(2)
            written["brief"] = sentence(ending)
            rule.brief = rule.brief or dataclasses.replace(copy.deepcopy(rule.full), stat=[])
            rule.brief.text += ending
        elif rule.brief:
            extend(rule.brief, more)
        extend(rule.full, more)
        return written

    def reworded(self, words):
        """All new, or with just one word changed or deleted."""
        if len(words) < 3 or self.chance():
            return self.new(4)
        at = self.random.randrange(len(words))
        if len(words) == 4 and self.chance():
            self.deletions[words.pop(at)] = words
        else:
            words[at] = self.new(1)[0]
        return words

    def replace(self, rule):
        kind, written = self.random.choice(["text", "text", "rows", "note", "body", "title"]), {"replace": rule.id}
        if kind == "title":
            rule.title = self.new(2)
            return written | {"title": " ".join(rule.title)}
        if kind == "text":
            rule.full.text = self.reworded(rule.full.text)
            return self.with_new_brief(rule, written | {"text": sentence(rule.full.text)})
        if kind == "body":
            rule.full = self.new_content()
            return self.with_new_brief(rule, written | {"body": rule.full.as_body()})
        if kind == "rows" and rule.full.rows:
            first, *others = rule.full.rows
            if others and self.chance():
                self.deletions |= dict.fromkeys(filter(None, first), others[0])
                rule.full.rows = others
            else:
                rule.full.rows = [row for row in rule.full.rows if self.chance(0.6)] + [self.new(2)]
            written["table"] = {"rows": rule.full.rows}
        elif kind == "note" and len(rule.full.notes) < 2:
            rule.full.notes = [self.new(3)]
            written["note"] = sentence(rule.full.notes[0])
        else:
            return None
        rule.brief = None
        return written

    def add(self, rule):
        action, new = self.random.choice(["add", "before", "after", "top"]), self.new_rule(1)
        self.came_with_parent.update(word for child in new.children for word in child.full.words())
        if action == "top":
            self.sections.append(new)
            return {"add": "top", **new.as_written()}
        if action == "add":
            rule.children.append(new)
        else:
            siblings = self.siblings_of(rule)
            at = siblings.index(rule)
            siblings.insert(at if action == "before" else at + 1, new)
        return {action: rule.id, **new.as_written()}

    def remove(self, rule):
        if rule is self.deck or self.deck.children == [rule]:
            return None
        if self.chance():
            rule.full, rule.brief, rule.children, rule.is_struck = Content(), None, [], True
            rule.cost, rule.tags = [], []
            return {"remove": rule.id, "struck": True}
        self.siblings_of(rule).remove(rule)
        return {"remove": rule.id}

    def rename(self, rule):
        old, rule.id = rule.id, next(self._ids)
        return {"replace": old, "id": rule.id}

    def give_rules(self, rule):
        new = self.new_rule(1)
        if self.chance():
            rule.children.append(new)
            return {"append": rule.id, "rules": [new.as_written()]}
        retyped = [child for child in rule.children if not child.is_struck and self.chance(0.6)]
        for child in retyped:
            child.brief, child.children = None, []
            if self.chance():
                child.full.text = self.reworded(child.full.text)
        rule.children = [*retyped, new]
        return {"replace": rule.id, "rules": [child.as_written() for child in rule.children]}


def extend(content, more):
    more = copy.deepcopy(more)
    content.text += more.text
    content.notes += more.notes
    content.headings = content.headings or more.headings
    content.rows += more.rows


class Market:
    """A table by players with a value for each column, and changes to it. No figure or name is made twice."""

    COUNTS = (2, 3, 4)

    def __init__(self, seed, arrangement):
        self.random = random.Random(seed)
        self._figures = itertools.count(100)
        self._names = ("z" + "".join(letters) for letters in itertools.product(LETTERS, repeat=3))
        self.columns = ["first", "second"]
        self.headings = {name: next(self._names) for name in self.columns}
        self.row_names = {count: str(count) for count in self.COUNTS}
        self.figures = {(name, count): next(self._figures) for name in self.columns for count in self.COUNTS}
        self.original_figures = dict(self.figures)
        self.spare_headings = []
        values = {name: {"table": "market", "column": self.headings[name], "else": "some"} for name in self.columns}
        rules = [
            {"id": "both", "text": "Open {first} and {second}.", "brief": "{first} {second}"},
            {"id": "copied", "text": "Open {first}.", "brief": f"{self.figures['first', 2]} for two."},
            {"id": "market", "table": self.table()},
        ]
        Path("base.yaml").write_text(json.dumps({"game": "Test", "values": values, "rules": rules}))
        self.files = ["a.yaml"] if arrangement == "one file" else ["a.yaml", "b.yaml", "c.yaml"]
        kinds = [self.rename_column, self.rename_column, self.rename_row, self.edit_cell, self.retype]
        for previous, name in itertools.pairwise(["base.yaml", *self.files]):
            changes = [self.random.choice(kinds)() for _ in range(6 // len(self.files))]
            extends = previous if arrangement == "chain" else "base.yaml"
            Path(name).write_text(json.dumps({"extends": extends, "changes": changes}))

    def table(self):
        rows = [[self.row_names[row], *(self.figures[name, row] for name in self.columns)] for row in self.COUNTS]
        return {"columns": ["Players", *map(self.headings.get, self.columns)], "rows": rows}

    def rename_column(self):
        """Often to the heading that another once had."""
        name = self.random.choice(self.columns)
        old, self.headings[name] = self.headings[name], (self.spare_headings or [next(self._names)]).pop()
        self.spare_headings.append(old)
        return {"edit": "market", "find": old, "to": self.headings[name]}

    def rename_row(self):
        count = self.random.choice(self.COUNTS)
        old, self.row_names[count] = self.row_names[count], next(self._names)
        where = self.random.choice([{"find": old}, {"row": old, "column": "Players"}])
        return {"edit": "market", **where, "to": self.row_names[count]}

    def edit_cell(self):
        name, count = self.random.choice(list(self.figures))
        to = self.figures[name, count] = next(self._figures)
        return {"edit": "market", "row": self.row_names[count], "column": self.headings[name], "to": to}

    def retype(self):
        """With the columns in any order, and one of them under a new heading."""
        self.random.shuffle(self.columns)
        self.headings[self.random.choice(self.columns)] = next(self._names)
        return {"replace": "market", "table": self.table()}
