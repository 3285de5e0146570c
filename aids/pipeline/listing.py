"""What there is to choose from: games, themes and sizes, and one game's aids and rules."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from aids.diagnostics import counted
from aids.geometry import PAGE, PAPERS, SIZES
from aids.impose import METHODS
from aids.load.documents import read_chain, title
from aids.load.ids import Index
from aids.load.locate import known_games
from aids.load.reader import Reader
from aids.load.themes import theme_names
from aids.model.blocks.text import running_text
from aids.model.game import Aid, walk
from aids.pipeline.games import read_game
from aids.resources import TEMPLATES


def everything() -> Iterator[str]:
    chains = {path.stem: read_chain(Reader(), path) for path in known_games()}
    yield "Games"
    yield from _table((name, title(chain[0]) if chain else "(has faults)") for name, chain in chains.items())
    yield from ("", "Themes", "  " + ", ".join(theme_names()), "", "Sizes")
    yield from _table([*((name, str(size)) for name, size in SIZES.items()), (PAGE, "the paper itself")])
    yield from ("", "Papers", "  " + ", ".join(PAPERS), "", "Methods", "  " + ", ".join(METHODS))
    yield from ("", "Themes and templates to copy from", f"  {TEMPLATES}")


def one_game(name: str, house_rules: tuple[str, ...]) -> Iterator[str]:
    game = read_game(name, house_rules).game
    index = Index(game.rules)
    yield from (game.title.plain, "", "Aids")
    yield from _table((aid.id, _about(aid)) for aid in game.aids)
    yield from ("", "Rules")
    yield from _table(
        ("  " * rule.path.count("/") + index.name(rule), rule.title.plain or running_text(rule.body).plain[:50])
        for rule in walk(game.rules)
    )


def _about(aid: Aid) -> str:
    size = next((name for name, size in SIZES.items() if size == aid.size), str(aid.size or PAGE))
    facts = (size, "a deck" if aid.each else "", counted(aid.sides, "side") if aid.sides else "", *aid.methods)
    return f"{aid.title.plain} ({', '.join(filter(None, facts))})".strip()


def _table(rows: Iterable[tuple[str, str]]) -> list[str]:
    listed = list(rows)
    width = min(max((len(name) for name, _ in listed), default=0), 40)
    return [f"  {name:{width}}  {about}".rstrip() for name, about in listed]
